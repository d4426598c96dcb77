"""One step of a finished game's replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from bot.store.records import Entry, Kind
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option, button
from bot.ui.cards.drawing import add_picture, new_card, painter_of, table_picture
from bot.ui.cards.paging import add_page, text_pages
from bot.ui.cards.recap import recap_text
from bot.ui.cards.review import review_button
from bot.ui.cards.standings import standings_text, verdict_text
from bot.ui.controls.base import InPlace
from bot.ui.controls.board import ShowTurnInLog
from bot.ui.controls.replay import Export, ReplayStepMenu, ShowReplay, ShowReplayText
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import Formatter
from engines.core import State
from render.kit.picture import Scene

_BESIDE_PICTURE, _AS_TEXT = (5, 360), (20, 2000)
"""The most events of a step that are told, and their characters."""


@dataclass(frozen=True)
class ReplayStep:
    """Step 0 is the opening position, and each further one is the board after a turn."""

    number: int
    titles: list[str]
    """Of all the steps."""
    state: State
    logged: range
    """The log entries that led to it."""


def replay_card(
    snapshot: Snapshot, formatter: Formatter, step: ReplayStep, entries: Sequence[Entry], *, pictures: bool
) -> Card:
    table_id, last, view = snapshot.table.id, len(step.titles) - 1, step.state.view(None)
    card = Card(None, snapshot.game.key).text(f"### {snapshot.game.title}: {step.titles[step.number].lower()}")
    if pictures:
        marks = frozenset(mark for entry in entries for mark in entry.marks)
        scene, painter = Scene(view, formatter.names, marks), painter_of(snapshot.game.key)
        add_picture(card, formatter, table_picture(snapshot, scene) if step.number == last else painter.table(scene))
    if step.number == last:
        card.text(verdict_text(snapshot, formatter), standings_text(snapshot, formatter, {}, by_source=not pictures))
    else:
        card.text(formatter.say(snapshot.game.wording.status(view)))
    if step.number < last or not pictures:
        card.text(recap_text(formatter, entries, *(_BESIDE_PICTURE if pictures else _AS_TEXT), log="the Log"))
    turn = next((entry.turn for entry in entries if entry.kind is Kind.EVENT), step.state.turn)
    stops = [*range(0, last, ceil(last / (MENU_OPTIONS - 1))), last]
    jumps = (Option(step.titles[at], at) for at in stops)
    card.menu("Jump to a turn…", ReplayStepMenu(table_id), jumps)
    card.buttons(
        button("Previous", InPlace(ShowReplay(table_id, step.number - 1)), emoji="◀️", on=step.number > 0),
        button("Next", InPlace(ShowReplay(table_id, step.number + 1)), emoji="▶️", on=step.number < last),
        *review_button(snapshot),
    )
    return card.below(
        button("As text", ShowReplayText(table_id, step.number)),
        button("Log", ShowTurnInLog(table_id, turn), emoji="📜"),
        button("Export", Export(table_id), emoji="📄"),
    )


def replay_text_card(snapshot: Snapshot, formatter: Formatter, step: ReplayStep, page: int) -> Card:
    game, table_id = snapshot.game, snapshot.table.id
    pages = text_pages(formatter.say(game.wording.describe(step.state.view(None))))
    title = f"{game.title}: {step.titles[step.number].lower()}"
    card = add_page(new_card(game.key), title, pages, page, partial(ShowReplayText, table_id, step.number))
    return card.below(button("Back to the replay", InPlace(ShowReplay(table_id, step.number))))
