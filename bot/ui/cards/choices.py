"""A decision's choices as buttons and menus."""

from collections.abc import Callable, Iterable, Sequence

from discord import ButtonStyle

from bot.tables.snapshot import Snapshot
from bot.ui import layout
from bot.ui.card import Button, Card, Option, button
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.base import ButtonControl, MenuControl
from bot.ui.controls.moves import MakeMove, MoveMenu, ScopedMove, ToggleMenu, TurnChoicePage, Unavailable, question_key
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter, small
from engines.core import LABEL_LIMIT, Choice, Decision, Layout, Move, Tone

NO_UNDO = "🔒"
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary,
    Tone.PRIMARY: ButtonStyle.primary,
    Tone.GOOD: ButtonStyle.success,
    Tone.DANGER: ButtonStyle.danger,
}


def revealing(snapshot: Snapshot, seat: int, choices: Iterable[Choice]) -> set[Move]:
    """The moves among these that Undo could not take back."""
    state, moves = snapshot.state, () if snapshot.game.realtime else (choice.move for choice in choices)
    return {move for move in moves if move and state.refusal(seat, move) is None and state.reveals(seat, move)}


class ChoicePage:
    """The page of a seat's choices that is open. A plan's subclass gives them other controls."""

    def __init__(
        self, snapshot: Snapshot, formatter: Formatter, seat: int, question: Decision | None, opened: OpenPanel
    ) -> None:
        self._snapshot, self._formatter, self._seat = snapshot, formatter, seat
        self._panel = snapshot.table.id, seat, snapshot.table.epoch
        pages = layout.pages(question) if question else [[]]
        self._page, self._pages = layout.nearest_index(opened.page, pages), len(pages)
        self._rows = pages[self._page]
        narrower = question.narrower() if question else []
        self._paths = {id(each): (*opened.path, index) for index, each in enumerate(narrower)}
        self._choices = [choice for row in self._rows for choice in row.choices]
        self._revealing = revealing(snapshot, seat, self._choices)
        self._all_reveal = all(choice.move in self._revealing for choice in self._choices if choice.enabled)

    def notes(self, *, pictured: bool) -> list[str]:
        """What the buttons have no room for. With `pictured`, the picture shows the choices that have a place."""
        buttons = (choice for row in self._rows if row.layout is Layout.BUTTONS for choice in row.choices)
        listed = (choice for choice in buttons if choice.detail and not (pictured and choice.place))
        notes = [self._formatter.say(f"**{choice.label}**: {choice.detail}") for choice in listed]
        if self._revealing:
            notes.append(self._reveal_note())
        return [small(note) for note in notes]

    def page_buttons(self) -> list[Button]:
        return page_buttons(self._page, self._pages, self._page_control)

    def add_to(self, card: Card, say: Callable[[str], str] | None = None, beside: Sequence[Button] = ()) -> None:
        """`say` fills in the rows' notes. The buttons `beside` start the last row if that is one of buttons."""
        taken: set[ButtonControl] = set()
        for number, row in enumerate(self._rows):
            card.text((say or self._formatter.say)(row.note))
            if row.layout is Layout.BUTTONS:
                first = beside if row is self._rows[-1] else ()
                card.buttons(*first, *(self._button(choice, taken) for choice in row.choices))
                continue
            several = row.layout is Layout.TOGGLES
            options = {(option := self._option(choice)).value: option for choice in row.choices if choice.enabled}
            menu = self._menu_control(number, several=several)
            card.menu(self._formatter.label(row.title, 150), menu, options.values(), several=several)
        if not self._rows or self._rows[-1].layout is not Layout.BUTTONS:
            card.buttons(*beside)

    def _reveal_note(self) -> str:
        return f"{NO_UNDO} No Undo after this." if self._all_reveal else f"{NO_UNDO} means no Undo."

    def _move_control(self, scoped: ScopedMove) -> ButtonControl:
        return MakeMove(*self._panel, *scoped)

    def _menu_control(self, row: int, *, several: bool) -> MenuControl[ScopedMove]:
        return ToggleMenu(*self._panel, row) if several else MoveMenu(*self._panel, row)

    def _page_control(self, page: int) -> ButtonControl:
        return TurnChoicePage(*self._panel, page)

    def _option(self, choice: Choice) -> Option[ScopedMove]:
        label, emoji = self._formatter.signed(self._label(choice, 100), choice.emoji)
        return Option(label, self._scoped(choice), self._formatter.label(choice.detail, 100), emoji, choice.selected)

    def _button(self, choice: Choice, taken: set[ButtonControl]) -> Button:
        control: ButtonControl = Unavailable(len(taken))
        if choice.enabled:
            scoped = self._scoped(choice)
            while (control := self._move_control(scoped)) in taken:
                # Ids must differ on a message, so a move offered twice gets a space, which parsing its key ignores.
                scoped = ScopedMove(scoped.scope, scoped.key + " ")
        taken.add(control)
        label, emoji = self._formatter.signed(self._label(choice, LABEL_LIMIT), choice.emoji)
        return button(label, control, emoji=emoji, style=_STYLES[choice.tone], on=choice.enabled)

    def _scoped(self, choice: Choice) -> ScopedMove:
        state = self._snapshot.state
        if choice.move is None:
            return ScopedMove(state.serials[self._seat], question_key(self._paths[id(choice.then)]))
        return ScopedMove(state.scope(self._seat, choice.move), choice.move.key())

    def _label(self, choice: Choice, limit: int) -> str:
        if choice.move in self._revealing and not self._all_reveal:
            return f"{self._formatter.label(choice.label, limit - 2)} {NO_UNDO}"
        return self._formatter.label(choice.label, limit)
