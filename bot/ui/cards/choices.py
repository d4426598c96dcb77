"""A decision's choices as buttons and menus."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, Option, button
from bot.ui.controls.base import ButtonControl
from bot.ui.controls.moves import MakeMove, MoveMenu, ScopedMove, ToggleMenu, Unavailable
from bot.ui.layout import Row
from bot.ui.text import Formatter, small
from engines.core import Choice, Layout, Move, Tone

_NO_UNDO = "🔒"
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.PRIMARY: ButtonStyle.primary,
    Tone.GOOD: ButtonStyle.success,
    Tone.DANGER: ButtonStyle.danger,
}


class ChoicePage:
    """One page of a seat's choices."""

    def __init__(self, snapshot: Snapshot, formatter: Formatter, seat: int, rows: Sequence[Row]) -> None:
        self._snapshot, self._formatter, self._seat, self._rows = snapshot, formatter, seat, rows
        self._panel = snapshot.table.id, seat, snapshot.table.epoch
        state = snapshot.state
        moves = () if snapshot.game.realtime else (choice.move for row in rows for choice in row.choices)
        self._revealing = {
            move for move in moves if move and state.refusal(seat, move) is None and state.reveals(seat, move)
        }

    def notes(self) -> list[str]:
        """What the buttons have no room for."""
        buttons = (choice for row in self._rows if row.layout is Layout.BUTTONS for choice in row.choices)
        notes = [self._formatter.say(f"**{choice.label}**: {choice.detail}") for choice in buttons if choice.detail]
        if self._revealing:
            notes.append(f"{_NO_UNDO} Cannot be undone: it reveals something.")
        return [small(note) for note in notes]

    def add_to(self, card: Card) -> None:
        taken: set[ButtonControl] = set()
        for number, row in enumerate(self._rows):
            if row.layout is Layout.BUTTONS:
                card.buttons(*(self._button(choice, taken) for choice in row.choices))
                continue
            several = row.layout is Layout.TOGGLES
            options = {
                (value := self._scoped(choice.move)): Option(
                    self._label(choice, 100),
                    value,
                    self._formatter.label(choice.detail, 100),
                    emoji=choice.emoji,
                    picked=choice.selected,
                )
                for choice in row.choices
                if choice.move is not None
            }
            menu = ToggleMenu(*self._panel, number) if several else MoveMenu(*self._panel, number)
            card.menu(self._formatter.label(row.title, 150), menu, options.values(), several=several)

    def _button(self, choice: Choice, taken: set[ButtonControl]) -> Button:
        control: MakeMove | Unavailable = Unavailable(len(taken))
        if choice.move is not None:
            control = MakeMove(*self._panel, *self._scoped(choice.move))
            while control in taken:
                # Ids must differ on a message, so a move offered twice gets a space, which parsing its key ignores.
                control = replace(control, key=control.key + " ")
        taken.add(control)
        return button(
            self._label(choice, 80), control, emoji=choice.emoji, style=_STYLES[choice.tone], on=bool(choice.move)
        )

    def _scoped(self, move: Move) -> ScopedMove:
        return ScopedMove(self._snapshot.state.scope(self._seat, move), move.key())

    def _label(self, choice: Choice, limit: int) -> str:
        if choice.move in self._revealing:
            return f"{self._formatter.label(choice.label, limit - 3)} {_NO_UNDO}"
        return self._formatter.label(choice.label, limit)
