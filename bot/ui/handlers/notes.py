"""`/note`, and the note under More."""

from bot.tables import notes
from bot.ui.call import Call
from bot.ui.cards.notes import note_card
from bot.ui.controls.notes import DeleteNote, ShowNote
from bot.ui.lookup import find_table
from bot.ui.router import handles
from bot.ui.text import one_line, size


async def note(call: Call, typed: str, table: int | None) -> None:
    table_id, text = await find_table(call, table, to_play=True), one_line(typed, size(typed))
    await (_write(call, table_id, text) if text else show_note(call, ShowNote(table_id)))


@handles(ShowNote)
async def show_note(call: Call, control: ShowNote) -> None:
    snapshot = await call.table(control.table)
    index, _ = snapshot.seat(call.user_id)
    snapshot.require_unfinished()
    await call.show(note_card(snapshot, index))


@handles(DeleteNote)
async def delete_note(call: Call, control: DeleteNote) -> None:
    await _write(call, control.table, "")


async def _write(call: Call, table_id: int, text: str) -> None:
    await call.table(table_id)
    async with call.host.edit(table_id) as change:
        index, seat = change.seat(call.user_id)
        replaced = seat.note
        notes.write(change, call.user_id, text)
    await call.show(note_card(change, index, replaced))
