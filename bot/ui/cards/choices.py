"""A decision's choices as buttons and menus."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables.moves import control_value
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, button, custom_id, option
from bot.ui.layout import Row
from bot.ui.text import Formatter, small
from engines.core import Choice, Layout, Tone

BARRIER = "🔒"
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.PRIMARY: ButtonStyle.primary,
    Tone.GOOD: ButtonStyle.success,
    Tone.DANGER: ButtonStyle.danger,
}


class ChoicePage:
    """Its custom ids are `move:table:seat:epoch:` and then `scope:key`, or a menu's kind and number."""

    def __init__(self, snapshot: Snapshot, formatter: Formatter, seat: int, rows: Sequence[Row]) -> None:
        self._snapshot, self._formatter, self._seat, self._rows = snapshot, formatter, seat, rows
        self.prefix = custom_id("move", snapshot.table.id, seat, snapshot.table.epoch)
        state = snapshot.state
        moves = () if snapshot.game.realtime else (choice.move for row in rows for choice in row.choices)
        self._barriers = {
            move for move in moves if move and state.refusal(seat, move) is None and state.reveals(seat, move)
        }

    def notes(self) -> list[str]:
        """What the buttons have no room for."""
        buttons = (choice for row in self._rows if row.layout is Layout.BUTTONS for choice in row.choices)
        notes = [self._formatter.say(f"**{choice.label}**: {choice.detail}") for choice in buttons if choice.detail]
        if self._barriers:
            notes.append(f"{BARRIER} Cannot be undone: it reveals something.")
        return [small(note) for note in notes]

    def add_to(self, card: Card) -> None:
        taken: set[str] = set()
        for number, row in enumerate(self._rows):
            if row.layout is Layout.BUTTONS:
                card.buttons(*(self._button(choice, taken) for choice in row.choices))
                continue
            several = row.layout is Layout.TOGGLES
            options = {
                (value := control_value(self._snapshot, self._seat, choice.move)): option(
                    self._label(choice, 100),
                    value,
                    self._formatter.label(choice.detail, 100),
                    emoji=choice.emoji,
                    picked=choice.selected,
                )
                for choice in row.choices
                if choice.move is not None
            }
            id_ = custom_id(self.prefix, "set" if several else "menu", number)
            card.menu(self._formatter.label(row.title, 150), options.values(), id_, several=several)

    def _button(self, choice: Choice, taken: set[str]) -> Button:
        if choice.move is None:
            id_ = custom_id("off", len(taken))
        else:
            id_ = custom_id(self.prefix, control_value(self._snapshot, self._seat, choice.move))
        while id_ in taken:
            id_ += " "  # The same move twice on a page. Its key still reads the same.
        taken.add(id_)
        return button(
            self._label(choice, 80), id_, emoji=choice.emoji, style=_STYLES[choice.tone], on=bool(choice.move)
        )

    def _label(self, choice: Choice, limit: int) -> str:
        if choice.move in self._barriers:
            return f"{self._formatter.label(choice.label, limit - 3)} {BARRIER}"
        return self._formatter.label(choice.label, limit)
