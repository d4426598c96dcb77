"""A plan's controls, and a queued turn's. `serial` is the plan's, so that an old or doubled click changes nothing."""

from enum import StrEnum

from bot.ui.controls.base import ButtonControl, MenuControl, PrivateView, control
from bot.ui.controls.moves import ScopedMove


class PlanAction(StrEnum):
    BACK = "back"
    START_OVER = "restart"
    CATCH_UP = "update"
    PASS = "pass"
    RIVALS_PASS = "auto"
    MOVE_RIVALS = "rivals"


@control("plan")
class ShowPlan(PrivateView):
    table: int


@control("try")
class TryMove(ButtonControl):
    table: int
    serial: int
    key: str


@control("try")
class TryMenu(MenuControl[ScopedMove]):
    table: int
    row: int


@control("try-set")
class TryToggles(MenuControl[ScopedMove]):
    table: int
    serial: int
    row: int


@control("plan-do")
class ChangePlan(ButtonControl):
    table: int
    serial: int
    action: PlanAction


@control("plan-page")
class TurnPlanPage(ButtonControl):
    table: int
    page: int


@control("plan-tab")
class OpenPlanTab(ButtonControl):
    table: int
    tab: int
    part: int


@control("plan-line")
class ShowLine(ButtonControl):
    table: int
    page: int = 0


@control("plan-text")
class ShowPlanText(ButtonControl):
    table: int
    page: int = 0


@control("plan-hint")
class PlanHint(ButtonControl):
    table: int


@control("plan-queue")
class AskToQueue(ButtonControl):
    table: int


@control("plan-confirm")
class QueueTurn(ButtonControl):
    table: int
    serial: int
    offered: bool


@control("unqueue")
class CancelQueued(ButtonControl):
    table: int


@control("move:*:*:*:queued")
class PlayQueued(ButtonControl):
    """On the real panel, where it advances a real decision."""

    table: int
    seat: int
    epoch: int
    serial: int
