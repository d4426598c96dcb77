"""`/play` and `/stats` in a DM: private games against computers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables import alone, lobby
from bot.tables.change import Change
from bot.ui.call import Ack, Call
from bot.ui.cards.alone import WHAT_COUNTS, bests_card
from bot.ui.controls.alone import CloseLobby, LevelMenu, PlayAgain, PlayersMenu, ShowBests, StartAlone, VariantsMenu
from bot.ui.controls.codec import Unreadable
from bot.ui.errors import Declined
from bot.ui.lookup import find_game, require_seats
from bot.ui.router import all_picked, handles, picked


async def play(call: Call, game: str, seats: int, start: str) -> None:
    require_seats(find_game(game), seats)
    if start:
        raise Declined("A private game starts when you press Start, so leave out `start`.")
    with call.one_job():
        call.show_panel(await alone.open_lobby(call.host, call.person, game, seats))


@handles(PlayAgain, Ack.LATER)
async def play_again(call: Call, control: PlayAgain) -> None:
    old = (await call.table(control.table)).table
    with call.one_job():
        setup = len(old.seats), alone.level_of(old), lobby.switches(old)
        call.show_panel(await alone.open_lobby(call.host, call.person, old.game, *setup))


@asynccontextmanager
async def _edit(call: Call, table_id: int) -> AsyncIterator[Change]:
    """The lobby is its player's panel, and so turns into the game in place."""
    snapshot = await call.table(table_id)
    if not snapshot.table.alone:
        raise Unreadable
    call.redraw_panel_afterwards(snapshot)
    async with call.host.edit(table_id) as change:
        yield change


@handles(PlayersMenu)
async def set_players(call: Call, menu: PlayersMenu) -> None:
    async with _edit(call, menu.table) as change:
        alone.set_rivals(change, call.user_id, picked(call, menu), alone.level_of(change.table))


@handles(LevelMenu)
async def set_level(call: Call, menu: LevelMenu) -> None:
    async with _edit(call, menu.table) as change:
        alone.set_rivals(change, call.user_id, len(change.table.seats), picked(call, menu))


@handles(VariantsMenu)
async def set_variants(call: Call, menu: VariantsMenu) -> None:
    async with _edit(call, menu.table) as change:
        alone.set_switches(change, call.user_id, all_picked(call, menu))


@handles(StartAlone)
async def start(call: Call, control: StartAlone) -> None:
    async with _edit(call, control.table) as change:
        await lobby.start(change, call.user_id)


@handles(CloseLobby)
async def close(call: Call, control: CloseLobby) -> None:
    async with _edit(call, control.table) as change:
        alone.close_lobby(change, call.user_id)


@handles(ShowBests)
async def bests(call: Call, control: ShowBests) -> None:
    every = await call.store.private_games.bests(call.user_id)
    if not (found := {setup: score for setup, score in every.items() if control.game in ("", setup.game)}):
        raise Declined(f"You have no such score yet. Use `/play` in a DM with me. {WHAT_COUNTS}")
    await call.show(bests_card(found, control))
