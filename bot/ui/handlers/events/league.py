"""A league's buttons."""

from bot.events.league import organising, schedule
from bot.events.league.export import matches_csv, standings_csv
from bot.events.league.record import League
from bot.ui.call import Ack, Call
from bot.ui.cards.events.league.matches import matches_card
from bot.ui.cards.events.league.standings import standings_card
from bot.ui.cards.events.league.terms import rules_card
from bot.ui.cards.events.parts import names
from bot.ui.controls.league import ExportLeague, NextSeason, ShowLeagueRules, ShowMatches, ShowStandings
from bot.ui.errors import Declined
from bot.ui.handlers.events.finding import find_event, require_organiser
from bot.ui.router import handles
from bot.ui.text import escape, timestamp


async def _started(call: Call, event_id: int | None) -> tuple[League, int | None]:
    """With the user's number in it."""
    league = await find_event(call, event_id, League, anywhere=True)
    if not league.round:
        raise Declined("This league has had no round yet.")
    entrant = league.entrant_of(call.user_id)
    return league, entrant.number if entrant else None


@handles(ShowStandings)
async def standings(call: Call, control: ShowStandings) -> None:
    league, viewer = await _started(call, control.event)
    await call.show(standings_card(league, control, viewer, pictures=await call.wants_pictures()))


@handles(ShowMatches)
async def matches(call: Call, control: ShowMatches) -> None:
    league, viewer = await _started(call, control.event)
    await call.show(matches_card(league, control.page, viewer))


@handles(ShowLeagueRules)
async def rules(call: Call, control: ShowLeagueRules) -> None:
    await call.show(rules_card(await find_event(call, control.event, League, anywhere=True)))


@handles(ExportLeague, Ack.PRIVATE)
async def export(call: Call, control: ExportLeague) -> None:
    league, _ = await _started(call, control.event)
    known, name = names(league), escape(league.name)
    await call.tell(f"The standings of **{name}**.", (f"league-{league.id}.csv", standings_csv(league, known)))
    await call.tell("Every match, seat by seat.", (f"league-{league.id}-matches.csv", matches_csv(league, known)))


@handles(NextSeason)
async def next_season(call: Call, control: NextSeason) -> None:
    old = await find_event(call, control.event, League)
    require_organiser(call, old)
    await call.services.opener.check(old.guild_id, old.channel_id, old.games, tables=schedule.most_tables(old))
    await call.services.events.require_room(old.guild_id)
    async with call.services.events.edit(old.id, League) as change:
        new = organising.open_next_season(change, call.user_id)
        change.log(call.user_id, f"announced season {new.season}")
    await call.tell(
        f"**{escape(new.name)}** is open for sign-up, as event {new.id}, and starts on "
        f"{timestamp(new.starts_at, 'F')}. `/event extend` puts that off."
    )
