"""`/daily`."""

from bot.daily import days
from bot.tables.errors import Refused
from bot.tables.reasons import Reason
from bot.ui.call import Ack, Call
from bot.ui.card import Card
from bot.ui.cards.daily import Today, daily_card, share_lines
from bot.ui.controls.daily import DailyGameMenu, PlayDaily, ShareDaily, ShowDaily, TakePart
from bot.ui.errors import Declined
from bot.ui.handlers.stats import post_for_user
from bot.ui.lookup import find_game
from bot.ui.router import handles, picked


@handles(ShowDaily)
async def daily(call: Call, control: ShowDaily) -> None:
    day, store, user_id, guild_id = _today(call), call.store, call.user_id, call.interaction.guild_id
    game = find_game(control.game or days.featured(day)).key
    today = Today(
        day,
        game,
        tried=await call.services.dealer.has_tried(user_id, day, game),
        under_way=await store.private_games.daily_under_way(user_id, day, game) is not None,
        result=await store.daily.result(user_id, day, game),
        streak=await store.daily.streak(user_id, day) or await store.daily.streak(user_id, day - 1),
        summary_channel=(await store.guilds.get(guild_id)).daily_channel_id if guild_id else None,
        takes_part=await store.daily.takes_part(guild_id or 0, user_id),
    )
    await call.show(daily_card(today))


@handles(DailyGameMenu)
async def choose_game(call: Call, menu: DailyGameMenu) -> None:
    await daily(call, ShowDaily(picked(call, menu)))


@handles(PlayDaily, Ack.LATER)
async def play(call: Call, control: PlayDaily) -> None:
    """A button of another day shows today's offer, so that nobody spends a first try unawares."""
    find_game(control.game)
    if control.day != _today(call):
        await daily(call, ShowDaily(control.game))
        return
    call.acknowledge(new=True, private=call.interaction.guild_id is not None)
    with call.one_job():
        call.show_panel(await call.services.dealer.sit(call.person, control.day, control.game))


@handles(ShareDaily, Ack.PRIVATE)
async def share(call: Call, control: ShareDaily) -> None:
    """On a server it is posted in the channel. In a DM it is plain text, which can be copied."""
    if (result := await call.store.daily.result(call.user_id, control.day, control.game)) is None:
        raise Declined("You have no result for that day. `/daily` has today's games.")
    lines = share_lines(result, await call.store.daily.streak(call.user_id, control.day))
    if call.interaction.guild_id is None:
        await call.tell("\n".join(lines))
    else:
        await _require_not_barred(call)
        await post_for_user(call, Card().text(*lines))


@handles(TakePart)
async def take_part(call: Call, control: TakePart) -> None:
    if control.on:
        await _require_not_barred(call)
        if (await call.store.guilds.get(call.guild_id)).daily_channel_id is None:
            raise Declined("This server has no daily summary. A moderator can set one up with `/mod settings`.")
        if not await call.store.daily.results_on(call.guild_id, closed := days.last_closed(call.clock.unix_time())):
            # A day that was over before they joined is not posted for their sake.
            await call.store.daily.note_summary(call.guild_id, closed)
    await call.store.daily.set_taking_part(call.guild_id, call.user_id, control.on)
    call.services.summaries.wake()
    await daily(call, ShowDaily(control.game))


async def _require_not_barred(call: Call) -> None:
    if call.user_id in (await call.store.guilds.get(call.guild_id)).barred:
        raise Refused(Reason.BARRED)


def _today(call: Call) -> int:
    return days.day_at(call.clock.unix_time())
