"""What a set of components would change, a screen at a time. It draws cards to measure them, so call it in a thread."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from discord import ButtonStyle
from msgspec.structs import asdict

from bot.store.boxes import Report
from bot.ui.card import Card, Option, button
from bot.ui.cards.components.proposal import Proposal, rows_of, screens
from bot.ui.cards.drawing import painter_of
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.components import ChangeMenu, Decide, Origin, TurnChangePage
from bot.ui.layout import MENU_OPTIONS, nearest_index
from bot.ui.text import clip, small
from bot.ui.wording.components import tally_text
from engines.core import Box, Part, count
from engines.workbook import Change, changes, tally
from render.kit.picture import Picture
from render.kit.spread import room_for, spread

_ROWS, _ROWS_WITH_PICTURE, _ROWS_TO_SHARE = 17, 8, 3
_LONGEST = 500
_TITLES = {Origin.UPLOAD: "your file", Origin.EARLIER: "go back", Origin.STANDARD: "reset"}


@dataclass
class _Page:
    part: str
    lines: list[str] = field(default_factory=list)
    cards: list[Picture] = field(default_factory=list)


def changes_card(proposal: Proposal, at: int, *, pictures: bool) -> Card:
    game, new, place = proposal.game, proposal.new, (proposal.game.key, proposal.origin, proposal.seal)
    changed = _change_pages(game.key, proposal.old, new, pictures)
    pages = [*(remarks := list(_remarks(proposal.report))), *changed]
    if changed and len(remarks) == 1 and rows_of(remarks[0].lines) <= _ROWS_TO_SHARE:
        pages[:2] = [replace(changed[0], lines=[*changed[0].lines, *remarks[0].lines])]
    at = nearest_index(at, pages)
    seen = not changed or at >= len(pages) - len(changed)
    card = Card(None).text(f"### {game.title}: {_TITLES[proposal.origin]}", small(_outlook(proposal)))
    if pages:
        if cards := pages[at].cards:
            card.picture(picture := spread(cards), picture.alt)
        card.text(*pages[at].lines, "" if seen else small("The changes follow."))
        if len(pages) > len(parts := _parts(pages, at)) > 1:
            card.menu("Jump to…", ChangeMenu(*place), parts)
        card.buttons(*page_buttons(at, len(pages), partial(TurnChangePage, *place)))
    if new is not None:
        confirm = button("Confirm", Decide(*place, confirmed=True), style=ButtonStyle.success, on=seen)
        card.buttons(confirm, button("Cancel", Decide(*place, confirmed=False)))
    return card


def summary(proposal: Proposal) -> str:
    """For the moderation log."""
    sheets = Counter(change.sheet for change in _changes(proposal.old, proposal.new))
    parts = ", ".join(f"{number} in {sheet}" for sheet, number in sheets.most_common())
    return f"{count(sheets.total(), 'change')}: {parts}" if sheets else ""


def confirmed_lines(proposal: Proposal) -> list[str]:
    kept = proposal.report.kept
    return [
        tally_text(tally(proposal.new)) if proposal.new else "",
        clip(f"**Keeping ours ({len(kept)}):** {'; '.join(kept)}", _LONGEST) if kept else "",
        small("Open lobbies and running games keep their components. To undo this, `/mod components` has Go back."),
    ]


def _outlook(proposal: Proposal) -> str:
    if proposal.new is None:
        return "It changes nothing."
    changed = count(len(_changes(proposal.old, proposal.new)), "change") if proposal.old else "A new set"
    return f"{changed}, once you confirm."


def _parts(pages: Sequence[_Page], at: int) -> list[Option[int]]:
    """The first page of each part. If a menu cannot hold all, those around the open page."""
    starts = [index for index, page in enumerate(pages) if not index or page.part != pages[index - 1].part]
    first = max(0, min(bisect(starts, at) - MENU_OPTIONS // 2, len(starts) - MENU_OPTIONS))
    return [Option(pages[index].part, index) for index in starts[first : first + MENU_OPTIONS]]


def _remarks(report: Report) -> Iterator[_Page]:
    """What the file does not change, though its owner may expect it to."""
    lists = {"Please note": report.notes, "Left out for their faults": report.skipped, "Keeping ours": report.kept}
    blocks = [
        "\n".join((f"**{title}**", *lines))
        for title, entries in lists.items()
        for lines in screens((f"- {clip(each, _LONGEST)}" for each in entries), _ROWS - 1)
    ]
    return (_Page("What stays as it is", lines) for lines in screens(blocks, _ROWS))


@lru_cache(maxsize=8)
def _changes(old: Box[Any] | None, new: Box[Any] | None) -> Sequence[Change]:
    return changes(old, new) if old and new else ()


@lru_cache(maxsize=8)
def _change_pages(key: str, old: Box[Any] | None, new: Box[Any] | None, pictures: bool) -> Sequence[_Page]:
    if not (old and new):
        return ()
    # Two cards may be equal, so they go by identity. The cached changes may hold the parts of another copy of the set.
    drawn = {id(part): picture for part, picture in painter_of(key).cards(new)}
    by_card: dict[int, tuple[Picture | None, list[Change]]] = {}
    for index, change in enumerate(changes(old, new)):
        # A card's own change and those of its rows on other sheets go together, under one picture.
        card = next((id(each) for each in _showing(change) if id(each) in drawn), -index)
        by_card.setdefault(card, (drawn.get(card), []))[1].append(change)
    pages: list[_Page] = []
    for sheet, cards in groupby(by_card.values(), lambda card: card[1][0].sheet):
        pages += (_with_pictures if pictures else _in_words)(sheet, list(cards))
    return pages


def _showing(change: Change) -> list[Part]:
    """The parts whose picture would show it: the entry, a changed part in its row, or one that holds it."""
    if change.new is None:
        return []
    fields = asdict(change.new).items()
    inner = [each for name, each in fields if isinstance(each, Part) and each != getattr(change.old, name, None)]
    return [change.new, *inner, *change.within]


def _with_pictures(sheet: str, cards: Sequence[tuple[Picture | None, list[Change]]]) -> list[_Page]:
    pages: list[_Page] = []
    room = next((room_for(picture) for picture, _ in cards if picture), 0)
    for picture, changed in cards:
        if picture is None:
            continue
        lines = [_line(change) for change in changed]
        if pages and len((page := pages[-1]).cards) < room and rows_of([*page.lines, *lines]) <= _ROWS_WITH_PICTURE:
            page.cards.append(picture)
            page.lines += lines
        else:
            pages += (_Page(sheet, part, [picture]) for part in screens(lines, _ROWS_WITH_PICTURE))
    for page in pages:
        page.lines.insert(0, small(sheet))
    return pages + _in_words(sheet, [card for card in cards if card[0] is None])


def _in_words(sheet: str, cards: Sequence[tuple[Picture | None, list[Change]]]) -> list[_Page]:
    lines: list[str] = []
    for picture, changed in cards:
        lines += (_line(change) for change in changed)
        lines[-1] += f"\n{small(clip(picture.alt, _LONGEST))}" if picture else ""
    return [_Page(sheet, [small(sheet), *part]) for part in screens(lines, _ROWS)]


def _line(change: Change) -> str:
    name = change.label or change.sheet
    verb = " added" if change.old is None else " removed" if change.new is None else ""
    return clip(f"**{name}**{verb} · {'; '.join(change.details)}", 3000)
