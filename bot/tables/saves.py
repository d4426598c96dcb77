"""Reads tables from the store."""

import logging

from bot.store.records import Kind, PastName, Table
from bot.store.tables import TableStore
from bot.tables.errors import Damaged, Refused
from bot.tables.reasons import Reason
from bot.tables.snapshot import RECENT, Snapshot
from engines import GAMES
from engines.core import AnyGame, BadSave, State, who

log = logging.getLogger(__name__)


async def read_snapshot(store: TableStore, table_id: int) -> Snapshot:
    """If the state is damaged or the game is not installed, the table loads without its state."""
    try:
        stored = await store.load(table_id)
    except BadSave as error:
        log.warning("%s", error)
        if (listing := await store.listing(table_id)) is not None:
            raise Damaged(listing) from error
        stored = None
    if stored is None:
        raise Refused(Reason.NO_SUCH_TABLE)
    table, saved = stored
    if table.departures and not table.past_names:
        table.past_names = await _first_players(store, table)
    state = None
    if table.step and table.game in GAMES:
        try:
            state = await read_state(store, GAMES[table.game], table_id, saved or b"")
        except BadSave as error:
            log.warning("Table %d does not load: %s", table_id, error)
    return Snapshot(table, state, await store.entries(table_id, last=RECENT), await store.queued(table))


async def _first_players(store: TableStore, table: Table) -> list[PastName]:
    """A record of format 1 does not say when a seat first changed hands, but its log does."""
    notes, names = [each for each in await store.entries(table.id) if each.kind is Kind.NOTE], []
    for gone in (each for each in table.departures if not each.substitute):
        told = f"The player in seat {gone.seat + 1} ", f"{who(gone.seat)} takes over seat "
        if number := next((note.number for note in notes if note.text.startswith(told)), 0):
            names.append(PastName(gone.seat, number - 1, gone.person.name, gone.person.id))
    return names


async def read_state(store: TableStore, game: AnyGame, table_id: int, saved: bytes) -> State:
    box = await store.box(table_id)
    try:
        state: State = game.load(saved, game.box_type.restore(box))
        state.check()
    except BadSave:
        raise
    except Exception as error:
        # Damage that still decodes can fail in any way. The details stay out of the log, since they may show a hand.
        raise BadSave(f"Its contents are not a possible game ({type(error).__name__}).") from error
    return state
