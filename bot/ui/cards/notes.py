"""A player's private note: whole, and as a line of their panel."""

from discord import ButtonStyle

from bot.tables.notes import LONGEST
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, button
from bot.ui.cards.drawing import new_card
from bot.ui.controls.base import InPlace
from bot.ui.controls.more import ShowMore
from bot.ui.controls.notes import DeleteNote
from bot.ui.emojis.symbols import finder_of
from bot.ui.text import clip, escape, small

_ONE_LINE = 36
"""The characters of small text that fit a phone's line."""


def note_line(snapshot: Snapshot, index: int, *, whole: bool) -> str:
    if not (note := snapshot.table.seats[index].note):
        return ""
    return (
        f"Your note: {_as_typed(snapshot, note)}"
        if whole
        else small(f"📝 {_as_typed(snapshot, clip(note, _ONE_LINE))}")
    )


def note_card(snapshot: Snapshot, index: int, replaced: str = "") -> Card:
    """`replaced` is shown once more, since a command may have meant another table."""
    table, note = snapshot.table, snapshot.table.seats[index].note
    card = new_card(table.game).text(
        f"### Your note · {snapshot.game.title}, table {table.id}",
        f"📝 {_as_typed(snapshot, note)}" if note else "You have no note here.",
        small(f"It was: {_as_typed(snapshot, replaced)}" if replaced not in ("", note) else ""),
        small(
            f"Write one with `/note text`, in up to {LONGEST} characters. Only you see it. "
            "Its beginning is on your panel when it is your turn."
        ),
    )
    delete = [button("Delete", DeleteNote(table.id), style=ButtonStyle.danger)] if note else []
    return card.below(*delete, button("More", InPlace(ShowMore(table.id))))


def _as_typed(snapshot: Snapshot, text: str) -> str:
    return finder_of(snapshot.table.game).shield(escape(text))
