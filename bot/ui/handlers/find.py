"""`/find`: the open seats, and alerts of new ones."""

from bot.matching import queue
from bot.matching.alerts import DAILY_LIMITS
from bot.matching.open_seats import open_to
from bot.tables import admission
from bot.tables.errors import Refused
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.cards.find import alerts_card, find_card
from bot.ui.controls.codec import Unreadable
from bot.ui.controls.find import (
    AlertGamesMenu,
    AlertLimitMenu,
    AlertPacesMenu,
    JoinFromAfar,
    ShowAlerts,
    ShowOpenSeats,
    StopAlerts,
)
from bot.ui.handlers.lobby import take_seat
from bot.ui.lookup import find_game
from bot.ui.router import all_picked, handles, picked
from bot.ui.visibility import Sight
from bot.ui.wording.refusals import refusal_text


@handles(ShowOpenSeats)
async def find(call: Call, asked: ShowOpenSeats) -> None:
    store, guild_id = call.store, call.guild_id
    if asked.game:
        find_game(asked.game)
    try:
        await admission.admit_player(store, guild_id, call.user_id)
        tables, why_none = await _visible_seats(call, asked), ""
    except Refused as refusal:
        tables, why_none = [], refusal_text(refusal.reason)
    own = await store.queue.place_of(guild_id, call.user_id)
    others = sum(len(each.people) for each in await store.queue.waiting(guild_id) if each != own)
    invitations = [] if own else await queue.invitations(store, guild_id, call.user_id)
    await call.show(find_card(asked, tables, invitations, own, others, why_none))


async def _visible_seats(call: Call, asked: ShowOpenSeats) -> list[Snapshot]:
    return [
        each
        async for each in open_to(call.host, call.guild_id, call.user_id, asked.game, asked.pace)
        if await call.access.sight_of(each.table.guild_id, each.table.channel_id) is Sight.VISIBLE
    ]


@handles(JoinFromAfar, Ack.PRIVATE)
async def join(call: Call, control: JoinFromAfar) -> None:
    """Somebody who queued alone at this pace has found what they waited for."""
    table = (await call.table(control.table)).table
    await take_seat(call, table.id, control.terms)
    ticket = await call.store.queue.place_of(call.guild_id, call.user_id)
    if ticket is not None and ticket.friend_id is None and ticket.wish.pace is table.pace:
        await queue.leave(call.store, call.guild_id, call.user_id, call.clock.unix_time())
        await call.tell(f"You have a seat in <#{table.channel_id}>, and have left the queue.")
    else:
        await call.tell(f"You have a seat in <#{table.channel_id}>.")


@handles(ShowAlerts)
async def alerts(call: Call, _: ShowAlerts) -> None:
    guild = await call.store.guilds.get(call.guild_id)
    await call.show(alerts_card(guild, await call.store.alerts.get(call.guild_id, call.user_id)))


@handles(AlertGamesMenu)
async def alert_games(call: Call, menu: AlertGamesMenu) -> None:
    await _change_alert(call, games=tuple(find_game(key).key for key in all_picked(call, menu)))


@handles(AlertPacesMenu)
async def alert_paces(call: Call, menu: AlertPacesMenu) -> None:
    paces = all_picked(call, menu)
    await _change_alert(call, pace=paces[0] if len(paces) == 1 else None)


@handles(AlertLimitMenu)
async def alert_limit(call: Call, menu: AlertLimitMenu) -> None:
    if (daily := picked(call, menu)) not in DAILY_LIMITS:
        raise Unreadable
    await _change_alert(call, daily=daily)


@handles(StopAlerts, Ack.PRIVATE)
async def stop_alerts(call: Call, control: StopAlerts) -> None:
    if (await call.store.alerts.get(control.guild, call.user_id)).games:
        await call.store.alerts.update(control.guild, call.user_id, games=())
    await call.tell("You get no more alerts from that server. `/find` there switches them on again.")


async def _change_alert(call: Call, **changes: object) -> None:
    await call.store.alerts.update(call.guild_id, call.user_id, **changes)
    await alerts(call, ShowAlerts())
