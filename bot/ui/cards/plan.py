"""A plan: the panel's picture, tabs and choices on an imagined position, and marked as such."""

from functools import partial

from discord import ButtonStyle

from bot.plans.line import LONGEST, Line
from bot.store.plans import Plan, PlanStep, QueuedTurn
from bot.ui.card import Button, Card, button
from bot.ui.cards.choices import NO_UNDO, ChoicePage
from bot.ui.cards.drawing import add_picture, painter_of
from bot.ui.cards.paging import add_page, board_start, text_pages
from bot.ui.cards.tabs import OpenTabs
from bot.ui.controls.base import ButtonControl, InPlace, MenuControl
from bot.ui.controls.moves import ScopedMove
from bot.ui.controls.plans import (
    AskToQueue,
    ChangePlan,
    OpenPlanTab,
    PlanAction,
    PlanHint,
    QueueTurn,
    ShowLine,
    ShowPlan,
    ShowPlanText,
    TryMenu,
    TryMove,
    TryToggles,
    TurnPlanPage,
)
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter, clip, paginate, size, small
from engines.core import Choice, who
from render.kit.picture import Scene
from render.plan import AMBER, planned

_HEADING = "📝 **Plan: not the real game**"
_LINES_A_PAGE = 900
"""Characters, so that a page of a line's steps fits a phone."""


def opened_in(plan: Plan) -> OpenPanel:
    return OpenPanel(plan.path, plan.page, plan.tab, plan.part)


class _PlanChoices(ChoicePage):
    def __init__(self, line: Line, formatter: Formatter) -> None:
        question = line.decision and line.decision.at(line.plan.path)
        super().__init__(line.snapshot, formatter, line.mover, question, opened_in(line.plan))
        self._table, self._serial = line.table.table.id, line.plan.serial

    def _reveal_note(self) -> str:
        return f"{NO_UNDO} A draw or a roll is only a guess."

    def _scoped(self, choice: Choice) -> ScopedMove:
        return ScopedMove(self._serial, super()._scoped(choice).key)

    def _move_control(self, scoped: ScopedMove) -> ButtonControl:
        return TryMove(self._table, *scoped)

    def _menu_control(self, row: int, *, several: bool) -> MenuControl[ScopedMove]:
        return TryToggles(self._table, self._serial, row) if several else TryMenu(self._table, row)

    def _page_control(self, page: int) -> ButtonControl:
        return TurnPlanPage(self._table, page)


def plan_card(line: Line, formatter: Formatter, *, pictures: bool) -> Card:
    plan, game, table_id = line.plan, line.table.game, line.table.table.id
    question = line.decision and line.decision.at(plan.path)
    card, choices = Card(None, game.key if pictures else ""), _PlanChoices(line, formatter)
    view = line.state.view(line.mover)
    top = "\n".join(filter(None, (_HEADING, small(_standing(line, formatter, pictures=pictures)))))
    request = "\n".join(filter(None, map(formatter.say, _request_lines(line))))
    if pictures:
        marks = frozenset(mark for step in plan.frames[-1].steps for mark in step.marks)
        tabs = OpenTabs(painter_of(game.key).tabs(Scene(view, formatter.names, marks).asked(question)), opened_in(plan))
        add_picture(card.text(top), formatter, planned(tabs.picture))
        choices.add_to(card.text(request, *choices.notes(pictured=True)))
        card.below(*tabs.buttons(partial(OpenPlanTab, table_id), steady=False))
    else:
        card.text(top, formatter.say(game.wording.hand(view)))
        notes = paginate(choices.notes(pictured=False), max(1, card.room - size(request) - 500))[0]
        if (room := card.room - size(request + notes) - 300) > 200:
            card.text(*board_start(formatter.say(game.wording.describe(view)).splitlines(), room))
        choices.add_to(card.text(request, notes))
    return card.below(*choices.page_buttons(), *_own_buttons(line, pictures=pictures))


def summary_card(line: Line, formatter: Formatter, page: int) -> Card:
    """What the line costs and scores, step by step."""
    seat, table_id, hand = line.plan.seat, line.table.table.id, line.table.game.wording.hand
    before, after = (hand(state.view(seat)).splitlines() for state in (line.start, line.state))
    lines = [_score(line)]
    for title, own, other in (("**Before**", before, after), ("**After**", after, before)):
        if changed := [each for each in own if each and each not in other]:
            lines += title, *changed
    lines += "", *(text for step in line.plan.steps for text in _step_lines(step, seat))
    pages = paginate(formatter.say("\n".join(lines)).splitlines(), _LINES_A_PAGE)
    card = add_page(Card(AMBER, line.table.game.key), "📝 Your plan so far", pages, page, partial(ShowLine, table_id))
    rivals = PlanAction.MOVE_RIVALS if line.plan.rivals_pass else PlanAction.RIVALS_PASS
    label = "Move for rivals" if line.plan.rivals_pass else "Let rivals pass"
    return card.below(_return_button(line), _action(label, line, rivals))


def plan_text_card(line: Line, formatter: Formatter, page: int) -> Card:
    pages = text_pages(formatter.say(line.table.game.wording.describe(line.state.view(line.mover))))
    card = add_page(Card(AMBER), "📝 Your plan as text", pages, page, partial(ShowPlanText, line.table.table.id))
    return card.below(_return_button(line))


def confirmation_card(line: Line, formatter: Formatter, turn: QueuedTurn, *, due: bool) -> Card:
    """All that a queued turn is checked against."""
    table_id, serial = line.table.table.id, line.plan.serial
    lines: list[str] = []
    for number, step in enumerate(turn.steps, 1):
        asked = step.question if number == 1 else ""
        told = (step.detail, *step.results, step.warning and f"⚠️ {step.warning}")
        lines += asked, f"{number}. **{step.name}**", *map(small, told)
    if turn.steps[-1].reveals:
        lines.append(small(f"{NO_UNDO} It stops at this reveal, which Undo cannot take back."))
    last = line.plan.steps[-1]
    if last.shown is turn.steps[-1] and last.turn == line.state.turn and last.seat in line.state.waiting_for():
        lines.append(small("The rest of the turn is left to you."))
    card = Card(AMBER, line.table.game.key)
    card.text("### Play this in the real game?" if due else "### Queue this for the real game?")
    card.text(clip(formatter.say("\n".join(filter(None, lines))), card.room - 300))
    confirm = button("Confirm", QueueTurn(table_id, serial, offered=False), style=ButtonStyle.success)
    if due:
        return card.text("You are up, so it is played at once.").below(confirm, _return_button(line))
    card.text("It is played for you only if every step still does just this. No rival sees it before.")
    return card.below(confirm, button("Ask me first", QueueTurn(table_id, serial, offered=True)), _return_button(line))


def queued_card(line: Line, status: str) -> Card:
    return Card(AMBER, line.table.game.key).text("### At the table", status).below(_return_button(line))


def _standing(line: Line, formatter: Formatter, *, pictures: bool) -> str:
    lines = ["⚠️ The table has moved on since." if line.outdated else "", _score(line)]
    latest = line.plan.frames[-1].steps
    if not pictures:
        lines += [clip(text, 200) for step in latest for text in step.told][-5:]
    if any(step.guess for step in line.plan.steps):
        lines.append("🎲 This rests on a guess. See Summary.")
    return formatter.say("\n".join(lines))


def _score(line: Line) -> str:
    before, after = (state.score_now().scores[line.plan.seat] for state in (line.start, line.state))
    return f"Your score, if it ended here: {after} ({after - before:+})"


def _request_lines(line: Line) -> list[str]:
    if line.decision is None:
        return [f"A plan holds {LONGEST} steps at most." if line.full else "The game would end here."]
    question = line.decision.at(line.plan.path)
    rival = line.mover != line.plan.seat
    return [
        f"**You move for {who(line.mover)}**, whose secrets are guesses." if rival else "",
        question.prompt,
        question.warning and f"⚠️ {question.warning}",
    ]


def _step_lines(step: PlanStep, seat: int) -> list[str]:
    guess = " 🎲 *a guess*" if step.guess else ""
    if step.shown is None:
        title = f"{who(step.seat)} passes." if step.declines else f"{who(step.seat)} has to choose."
        return [small(title + guess), *(small(text) for text in step.told if step.guess)]
    title = step.shown.name if step.seat == seat else f"{who(step.seat)}: {step.shown.name}"
    return [f"**{title}**{guess}", *map(small, filter(None, (step.shown.detail, *step.told)))]


def _own_buttons(line: Line, *, pictures: bool) -> list[Button]:
    """The most important first, since a full message leaves the last ones out."""
    plan, table = line.plan, line.table.table
    begun = len(plan.frames) > 1
    buttons = [_action("Back", line, PlanAction.BACK)] if begun or plan.path else []
    if line.mover != plan.seat:
        buttons.append(_action("Pass", line, PlanAction.PASS))
    if line.outdated:
        buttons.append(_action("Update", line, PlanAction.CATCH_UP))
    elif any(step.seat == plan.seat for step in plan.steps):
        buttons.append(button("Queue", AskToQueue(table.id)))
    if begun:
        buttons += button("Summary", ShowLine(table.id)), _action("Start over", line, PlanAction.START_OVER)
    elif plan.rivals_pass:
        buttons.append(_action("Move for rivals", line, PlanAction.MOVE_RIVALS))
    else:
        buttons.append(_action("Let rivals pass", line, PlanAction.RIVALS_PASS))
    if not begun and any(step.guess for step in plan.steps):
        buttons.append(button("Summary", ShowLine(table.id)))
    if not pictures:
        buttons.append(button("Text board", ShowPlanText(table.id)))
    if table.hints and line.decision is not None:
        buttons.append(button("Hint", PlanHint(table.id), emoji="💡"))
    return buttons


def _action(label: str, line: Line, action: PlanAction) -> Button:
    return button(label, ChangePlan(line.table.table.id, line.plan.serial, action))


def _return_button(line: Line) -> Button:
    return button("Back to the plan", InPlace(ShowPlan(line.table.table.id)))
