"""What one seat may see, and the component types that the pictures need."""

from collections.abc import Sequence
from enum import StrEnum

import msgspec

from engines.core import Outcome, View
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.components.schema import (
    AREAS,
    LAST_ROW,
    NOWHERE,
    ROUNDS,
    ROWS,
    Area,
    Card,
    Effect,
    Leader,
    Power,
    Scoring,
)
from engines.nehemiah.components.terms import (
    COLUMNS,
    EMOJI,
    LEADER,
    NEUTRAL,
    POINTS,
    REST,
    TAGS,
    WORKER,
    LeaderFace,
    card_rule,
)
from engines.nehemiah.position import Bid, Position, Sale, Worker, cube_mark
from engines.nehemiah.steps import Task

__all__ = [
    "AREAS", "COLUMNS", "EMOJI", "LAST_ROW", "LEADER", "NEUTRAL", "NOWHERE", "POINTS", "REST", "ROUNDS", "ROWS", "TAGS",
    "WORKER", "Area", "Bid", "Card", "Effect", "Leader", "LeaderFace", "NehemiahBox", "NehemiahView", "Power", "Public",
    "Sale", "Scoring", "Screen", "Standing", "Subject", "Task", "Worker", "card_rule", "cube_mark", "view_of",
]  # fmt: skip


class Subject(StrEnum):
    """As `Decision.focus`: what a question is about."""

    WORK = ""
    TARGETS = "targets"
    """The tagged cards cost a fee."""
    PAID_TARGETS = "paid targets"
    """They cost two, since the Use card is paid for as well."""
    AREAS = "areas"
    LEADERS = "leaders"
    SCREEN = "screen"


class Public(msgspec.Struct, frozen=True):
    """What lies in front of a player's screen."""

    supply: int
    gates: tuple[int, ...]
    leaders: tuple[Power, ...]
    aside: int
    neutrals: int
    sealed: bool


class Screen(msgspec.Struct, frozen=True):
    wood: int
    gold: int
    spare: int
    points: int
    """Scored so far, without gates."""
    bid: Bid
    """Drafted or sealed."""


class Standing(msgspec.Struct, frozen=True):
    """One area. `cubes` and `awards`, the points if it scored now, go by seat."""

    area: Area
    table: tuple[int, ...]
    cubes: tuple[int, ...]
    awards: tuple[int, ...]


class NehemiahView(View, frozen=True, kw_only=True):
    box: NehemiahBox
    with_leaders: bool
    round: int
    deals_left: int
    """The columns that this round's deck can still replace. The clear after those ends the round."""
    turns_left: int | None
    first: int
    active: int
    task: Task
    deciding: int
    cards: tuple[int, ...]
    workers: tuple[Worker | None, ...]
    areas: tuple[Standing, ...]
    gates_left: tuple[int, ...]
    players: tuple[Public, ...]
    on_offer: tuple[Power, ...]
    lot: Power | None
    sales: tuple[Sale, ...]
    screen: Screen | None
    screens: tuple[Screen, ...]
    """By seat, once the game is over."""
    chains: tuple[tuple[int, ...], ...]
    """For each worker that the seat is activating or could activate: the slots that it may pay for, then its own."""
    outcome: Outcome | None


def view_of(
    state: Position, seat: int | None, awards: Sequence[tuple[int, ...]], chains: tuple[tuple[int, ...], ...]
) -> NehemiahView:
    """`awards` is what each area would score now."""
    outcome = state.outcome()
    screens = tuple(Screen(x.wood, x.gold, x.spare, sum(x.points), x.bid) for x in state.players)
    return NehemiahView(
        seat=seat,
        box=state.box,
        with_leaders=state.with_leaders,
        round=state.round,
        deals_left=len(state.decks[state.round - 1]) // ROWS,
        turns_left=state.turns_left,
        first=state.first,
        active=state.active,
        task=state.steps[-1].task,
        deciding=state.steps[-1].seat,
        cards=tuple(state.cards),
        workers=tuple(state.workers),
        areas=tuple(
            Standing(AREAS[area], table, state.influence(area), awards[area])
            for area, table in enumerate(state.tables())
        ),
        gates_left=state.box.gates[state.gates_built :],
        players=tuple(Public(x.supply, x.gates, x.leaders, x.aside, x.neutrals, x.sealed) for x in state.players),
        on_offer=state.on_offer,
        lot=state.lot,
        sales=state.sales,
        screen=None if seat is None else screens[seat],
        screens=screens if outcome else (),
        chains=chains,
        outcome=outcome,
    )
