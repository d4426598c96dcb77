"""All that is wrong with a file, a page at a time."""

from functools import partial

from bot.store.boxes import Report
from bot.ui.card import Card, button
from bot.ui.cards.components.proposal import Proposal, screens
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.components import Origin, TurnChangePage, TurnFaultPage
from bot.ui.layout import nearest_index
from bot.ui.text import clip, small
from engines.core import capitalized, count
from engines.workbook import Fault

_ROWS = 16
_LONGEST = 500
_RED = 0xD93025


def faults_card(proposal: Proposal, page: int) -> Card:
    game, report, pages = proposal.game, proposal.report, _pages(proposal.report)
    page = nearest_index(page, pages)
    total = count(len(report.faults) + report.more_faults, "fault")
    cut = f" The first {len(report.faults):,} are listed." * bool(report.more_faults)
    card = Card(_RED).text(f"### {game.title}: {total}", small(f"Nothing has changed.{cut}"))
    for fault in pages[page]:
        card.divider().text(fault)
    card.below(*page_buttons(page, len(pages), partial(TurnFaultPage, game.key, proposal.seal)))
    if proposal.new is not None:
        card.below(button("Go on without those rows", TurnChangePage(game.key, Origin.UPLOAD, proposal.seal, 0)))
    return card


def fault_file(report: Report) -> bytes | None:
    """For a file that has no cells to mark, if its faults take several pages."""
    return "".join(f"{fault}\n" for fault in report.faults).encode() if len(_pages(report)) > 1 else None


def _pages(report: Report) -> list[list[str]]:
    return screens(map(_text, report.faults), _ROWS)


def _text(fault: Fault) -> str:
    cause = capitalized(fault.cause)
    return f"**{fault.place}**\n" + clip(f"{cause}. {fault.suggestion}", _LONGEST)
