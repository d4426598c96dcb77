"""Trying turns out in a plan, and queuing the first of them."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.plans.advance import Obstacle, first_turn
from bot.plans.keeping import line_of
from bot.plans.line import Line
from bot.store.plans import QueuedTurn
from bot.tables import queued
from bot.tables.foresight import occasion_of
from bot.tables.moves import PanelClick
from bot.ui import layout
from bot.ui.call import Ack, Call
from bot.ui.cards.plan import confirmation_card, plan_card, plan_text_card, queued_card, summary_card
from bot.ui.cards.queued import queued_text
from bot.ui.controls.moves import question_path
from bot.ui.controls.plans import (
    AskToQueue,
    CancelQueued,
    ChangePlan,
    OpenPlanTab,
    PlanAction,
    PlanHint,
    PlayQueued,
    QueueTurn,
    ShowLine,
    ShowPlan,
    ShowPlanText,
    TryMenu,
    TryMove,
    TryToggles,
    TurnPlanPage,
)
from bot.ui.errors import Declined
from bot.ui.handlers.advice import hint_for, require_hints
from bot.ui.lookup import table_of_panel
from bot.ui.router import all_picked, handles, picked
from engines.core import IllegalMove, MalformedMove

_STALE = "That button was out of date, so nothing changed. This is your plan as it stands."
_OBSTACLES = {
    Obstacle.OUTDATED: "The table has moved on, so nothing was queued. Press Update in the plan, and look it over.",
    Obstacle.NO_STEPS: "Make a move of your own in the plan first.",
    Obstacle.AFTER_A_REVEAL: "Something hidden is revealed before your first step, so it would rest on a guess. "
    "You can queue it once that has happened at the table.",
    Obstacle.UNCONFIRMED: "Confirm your choice in the plan first. Then it can be queued.",
}
_ACTIONS: dict[PlanAction, Callable[[Line], Line]] = {
    PlanAction.BACK: Line.back,
    PlanAction.START_OVER: Line.start_over,
    PlanAction.CATCH_UP: Line.caught_up,
    PlanAction.PASS: Line.pass_for_rival,
    PlanAction.RIVALS_PASS: lambda line: line.with_rivals(passing=True),
    PlanAction.MOVE_RIVALS: lambda line: line.with_rivals(passing=False),
}


@handles(ShowPlan)
async def show_plan(call: Call, control: ShowPlan) -> None:
    await _show(call, await _line(call, control.table))


@handles(TryMove)
async def try_move(call: Call, control: TryMove) -> None:
    await _change(call, control.table, control.serial, lambda line: _choose(line, control.key))


@handles(TryMenu)
async def try_picked(call: Call, menu: TryMenu) -> None:
    serial, key = picked(call, menu)
    await _change(call, menu.table, serial, lambda line: _choose(line, key))


@handles(TryToggles)
async def try_toggles(call: Call, menu: TryToggles) -> None:
    wanted = {each.key for each in all_picked(call, menu)}

    def toggle(line: Line) -> Line:
        pages = layout.pages(line.decision.at(line.plan.path)) if line.decision else [[]]
        rows = pages[layout.nearest_index(line.plan.page, pages)][menu.row : menu.row + 1]
        # Switching off comes first, to make room under any limit.
        for choice in sorted((choice for row in rows for choice in row.choices), key=lambda each: not each.selected):
            if choice.move is not None and choice.selected != (choice.move.key() in wanted):
                line = line.play(choice.move)
        return line

    await _change(call, menu.table, menu.serial, toggle)


def _choose(line: Line, key: str) -> Line:
    if (path := question_path(key)) is not None:
        return line.opened(path)
    move = line.table.game.parse_move(key)
    unchanged = line.decision and any(choice.selected and choice.move == move for choice in line.decision.choices())
    return line if unchanged else line.play(move)


@handles(ChangePlan)
async def change_plan(call: Call, control: ChangePlan) -> None:
    await _change(call, control.table, control.serial, _ACTIONS[control.action])


@handles(TurnPlanPage)
async def turn_page(call: Call, control: TurnPlanPage) -> None:
    await _change(call, control.table, None, lambda line: Line(line.table, replace(line.plan, page=control.page)))


@handles(OpenPlanTab)
async def open_tab(call: Call, control: OpenPlanTab) -> None:
    tab, part = control.tab, control.part
    await _change(call, control.table, None, lambda line: Line(line.table, replace(line.plan, tab=tab, part=part)))


@handles(ShowLine)
async def show_line(call: Call, control: ShowLine) -> None:
    line = await _line(call, control.table)
    await call.show(summary_card(line, await call.formatter(line.table), control.page))


@handles(ShowPlanText)
async def show_text(call: Call, control: ShowPlanText) -> None:
    line = await _line(call, control.table)
    await call.show(plan_text_card(line, await call.formatter(line.table), control.page))


@handles(PlanHint, Ack.PRIVATE)
async def hint(call: Call, control: PlanHint) -> None:
    line = await _line(call, control.table)
    require_hints(line.table)
    line.table.require_running()
    await call.tell(await hint_for(call, line.snapshot, line.mover, lambda: line.plan.path))


@handles(AskToQueue)
async def ask_to_queue(call: Call, control: AskToQueue) -> None:
    line = await _line(call, control.table)
    turn = await _first_turn(call, line)
    state, seat = line.table.state, line.plan.seat
    due = line.table.running and seat in state.waiting_for() and occasion_of(state, seat) == turn.occasion
    await call.show(confirmation_card(line, await call.formatter(line.table), turn, due=due))


@handles(QueueTurn)
async def queue_turn(call: Call, control: QueueTurn) -> None:
    line = await _line(call, control.table)
    if line.plan.serial != control.serial:
        await _show(call, line)
        raise Declined(_STALE)
    turn = replace(await _first_turn(call, line), offered=control.offered)
    table = await call.host.queue_turn(control.table, call.user_id, turn, lambda now: not Line(now, line.plan).outdated)
    status = queued_text(table, await call.formatter(table), line.plan.seat, whole=True)
    await call.show(queued_card(line, status.replace("-# ", "") or "It was played."))


@handles(CancelQueued)
async def cancel_queued(call: Call, control: CancelQueued) -> None:
    await table_of_panel(call, control.table)
    await call.host.queue_turn(control.table, call.user_id, None)


@handles(PlayQueued)
async def play_queued(call: Call, control: PlayQueued) -> None:
    await table_of_panel(call, control.table)
    async with call.host.edit(control.table) as change:
        queued.play_offered(change, PanelClick(call.user_id, control.seat, control.epoch), control.serial)
    call.meter.count("moves")


async def _line(call: Call, table_id: int) -> Line:
    table = await call.table(table_id)
    table.seat(call.user_id)
    table.require_unfinished()
    if table.game.realtime:
        raise Declined("A game in real time has no turns to plan.")
    return await line_of(call.store.plans, table, call.user_id)


async def _first_turn(call: Call, line: Line) -> QueuedTurn:
    if isinstance(turn := first_turn(line, call.user_id), Obstacle):
        await _show(call, line)
        raise Declined(_OBSTACLES[turn])
    return turn


async def _show(call: Call, line: Line) -> None:
    await call.show(plan_card(line, await call.formatter(line.table), pictures=await call.wants_pictures()))


async def _change(call: Call, table_id: int, serial: int | None, to: Callable[[Line], Line]) -> None:
    """With no serial, it suits any position."""
    line, problem = await _line(call, table_id), _STALE
    if serial in (None, line.plan.serial):
        try:
            changed = to(line)
        except (IllegalMove, MalformedMove) as error:
            problem = str(error) if isinstance(error, IllegalMove) else _STALE
        else:
            if await call.store.plans.save(table_id, call.user_id, changed.plan, after=line.plan.serial):
                await _show(call, changed)
                return
    await _show(call, await _line(call, table_id))
    raise Declined(problem)
