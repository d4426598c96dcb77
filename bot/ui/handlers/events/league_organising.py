"""`/event league`, and the commands by which an organiser runs one. Each is logged."""

import discord
import msgspec

from bot.events import entrants
from bot.events.league import organising, schedule
from bot.events.league.record import Format, League, Terms
from bot.store.event_records import Entrant, Entry, named
from bot.store.records import Pace, Person
from bot.tables.paces import DAY, HOUR, MINUTE, duration
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.events.league.matches import match_text
from bot.ui.cards.events.league.terms import heading, summary
from bot.ui.cards.events.parts import name_list
from bot.ui.errors import Declined
from bot.ui.handlers.events.creating import check_place, confirm_time
from bot.ui.handlers.events.finding import find_event
from bot.ui.handlers.events.night import TITLE_LIMIT
from bot.ui.handlers.mod.pending import confirm
from bot.ui.lookup import find_game
from bot.ui.text import escape, one_line, ordinal, safe_reason, small, timestamp
from bot.ui.visibility import Sight
from engines.core import AnyGame

_TABLE_SIZE = 4
_ROUND_LENGTH = {Pace.LIVE: 7 * DAY, Pace.DAYS: 14 * DAY}
_TURN_LIMIT = {Pace.LIVE: 5 * MINUTE, Pace.DAYS: 12 * HOUR}


class Wishes(msgspec.Struct, frozen=True):
    """The options of `/event league`. None leaves it to the bot."""

    games: list[str]
    title: str
    limit: int
    format: Format
    rounds: int
    final: bool
    pace: Pace | None
    table_size: int | None
    round_length: int | None
    turn_limit: int | None


async def announce(call: Call, typed: str, wishes: Wishes) -> None:
    games = [find_game(key) for key in dict.fromkeys(wishes.games)]
    usual_title = f"{games[0].title} league" if len(games) == 1 else "League"
    draft = League(
        guild_id=call.guild_id,
        channel_id=call.thread_parent or call.channel_id,
        organiser_id=call.user_id,
        title=one_line(wishes.title, TITLE_LIMIT) or usual_title,
        games=[game.key for game in games],
        starts_at=0,
        limit=wishes.limit,
        terms=_terms(wishes, games, (await call.store.users.get(call.user_id)).timezone),
    )
    await check_place(call, draft.games, schedule.most_tables(draft))

    async def create(call: Call, starts_at: float) -> League:
        await check_place(call, draft.games, schedule.most_tables(draft))
        async with call.services.events.create(msgspec.structs.replace(draft, starts_at=starts_at)) as change:
            change.log(call.user_id, "announced it")
        return change.event

    await confirm_time(call, typed, [heading(draft), *summary(draft), f"{draft.limit} places."], create)


def _terms(wishes: Wishes, games: list[AnyGame], zone: str) -> Terms:
    pace = wishes.pace or (Pace.LIVE if any(game.realtime for game in games) else Pace.DAYS)
    for game in games:
        fewest, most = game.players[0], game.players[-1]
        if game.realtime and pace is Pace.DAYS:
            raise Declined(f"{game.title} runs in real time, so its league must be live.")
        if wishes.limit < fewest:
            raise Declined(f"{game.title} needs {fewest} players. Raise the `limit`.")
        if most < 2:
            raise Declined(f"{game.title} is played alone, so it cannot have a league.")
        if wishes.table_size is not None and wishes.table_size not in game.players:
            raise Declined(f"{game.title} seats {fewest} to {most}. Choose another `table_size`.")
    if wishes.rounds + wishes.final < len(games):
        raise Declined(f"Each round has one game, so {len(games)} games need at least {len(games)} `rounds`.")
    length = wishes.round_length or _ROUND_LENGTH[pace]
    if pace is Pace.DAYS and length < DAY:
        raise Declined("A round over days needs a day or more. Choose a longer `round_length`, or the `pace` Live.")
    turn_limit = _TURN_LIMIT[pace] if wishes.turn_limit is None else wishes.turn_limit
    if turn_limit and (turn_limit >= HOUR) != (pace is Pace.DAYS):
        raise Declined("A `turn_limit` is minutes in a live league, and 12 hours or more over days.")
    if turn_limit >= length:
        raise Declined("The `turn_limit` must be shorter than the `round_length`.")
    return Terms(
        pace=pace,
        format=wishes.format,
        rounds=wishes.rounds,
        table_size=wishes.table_size or _TABLE_SIZE,
        round_length=length,
        turn_limit=turn_limit,
        final=wishes.final,
        zone=zone,
    )


def _entrant(league: League, user_id: int) -> Entrant:
    if (entrant := league.entrant_of(user_id)) is None:
        raise Declined(f"<@{user_id}> is not in **{escape(league.name)}**.")
    return entrant


async def add(call: Call, event_id: int | None, member: discord.Member) -> None:
    league = await find_event(call, event_id, League)
    if member.bot:
        raise Declined("A bot's account cannot play in a league.")
    if await call.services.visibility.of(member, league.channel_id) is not Sight.VISIBLE:
        raise Declined(f"{member.mention} cannot see <#{league.channel_id}>, where the league is played.")
    async with call.services.events.edit(league.id, League) as change:
        entrant = await organising.add(change, Person(member.id, member.display_name), call.user_id)
        change.log(call.user_id, f"invited {named(entrant.number)}")
    then = "play from the next round" if league.round else "are in"
    await call.tell(f"I have invited {member.mention}. Once they press Sign up, they {then}.")


async def drop(call: Call, event_id: int | None, user_id: int, why: str) -> None:
    league = await find_event(call, event_id, League)
    if _entrant(league, user_id).entry is Entry.OUT:
        raise Declined(f"<@{user_id}> has left already.")
    name = name_list(league, [_entrant(league, user_id)])

    async def confirmed(call: Call) -> None:
        async with call.services.events.edit(league.id, League) as change:
            await entrants.leave(change, entrant := _entrant(change.event, user_id))
            change.log(call.user_id, f"dropped {named(entrant.number)}", safe_reason(why))
        await call.show(Card().text(f"{name} is out of the league."))

    then = " A computer plays their seats, which rank last." if league.round else ""
    await confirm(call, f"Drop {name} from **{escape(league.name)}**?{then}", confirmed)


async def extend(call: Call, event_id: int | None, seconds: int, why: str) -> None:
    league = await find_event(call, event_id, League)
    if not seconds:
        raise Declined("Say by how many `days` or `hours`.")
    async with call.services.events.edit(league.id, League) as change:
        playing, round = change.event.deadline is not None, change.event.round
        moment = timestamp(organising.extend(change, seconds), "f")
        what = f"the deadline of round {round}" if playing else f"the opening of round {round + 1}"
        change.log(call.user_id, f"moved {what} by {duration(seconds)}, to {moment}", safe_reason(why))
    await call.tell(f"The deadline is now {moment}." if playing else f"The round now opens on {moment}.")


async def correct(
    call: Call, event_id: int | None, number: int, user_id: int, place: int, tied: bool, why: str
) -> None:
    league = await find_event(call, event_id, League)
    async with call.services.events.edit(league.id, League) as change:
        player = _entrant(change.event, user_id).number
        organising.correct(change, number, player, place, tied=tied)
        now = f"{'joint ' * tied}{ordinal(place)}" if place else "unplaced"
        change.log(call.user_id, f"corrected match {number}: {named(player)} is {now}", safe_reason(why))
    result = match_text(change.event, change.event.matches[number - 1])
    await call.show(Card().text(result, small("The standings follow. Ratings stay as the game left them.")))
