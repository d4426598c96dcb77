"""What a seat may see, and the names that pictures need to show it."""

from enum import StrEnum

import msgspec

from engines.core import View
from engines.nocturion.components.box import INDEX, NONE, NocturionBox, Price, doubled_block, restocked_block
from engines.nocturion.components.schema import Arrow, Beast, Does, Effect, Heirloom, Resource, Timing
from engines.nocturion.components.terms import (
    BLOCKS,
    PIECES,
    RESOURCE_EMOJI,
    RESOURCE_NAMES,
    SEASONS,
    beast_cue,
    beast_label,
    beast_text,
    effect_label,
    effect_text,
    lasting_text,
    power_label,
    power_text,
    short_label,
    units,
)
from engines.nocturion.position import Player, Position
from engines.nocturion.steps import Task

__all__ = [
    "BLOCKS", "CARDS_SHOWN", "INDEX", "NONE", "PIECES", "RESOURCE_EMOJI", "RESOURCE_NAMES", "SEASONS", "Arrow", "Beast",
    "Court", "Does", "Effect", "Focus", "Goal", "Heirloom", "NocturionBox", "NocturionView", "Phase",
    "Resource", "Site", "Task", "Timing", "beast_cue", "beast_label", "beast_text", "effect_label", "effect_text",
    "lasting_text", "power_label", "power_text", "short_label", "units",
]  # fmt: skip


class Phase(StrEnum):
    HOUSES = "Choosing Houses"
    DRAFT = "Dice draft"
    ACTIONS = "Actions"
    CLEAN_UP = "Clean-up"
    OVER = "Game over"


class Site(msgspec.Struct, frozen=True):
    """A location where it lies in the city."""

    location: int
    stocked: bool
    die: int
    placer: int
    gives: int
    """How many resources activating it now would gather for the player whose turn it is."""
    new_year: bool
    ability: Effect | None
    """What its ability comes to for the viewer: None if it is of no use. Spectators get the printed one."""


class Goal(msgspec.Struct, frozen=True):
    """An heirloom or a quest that a seat could buy next. The other of the two fields is NONE."""

    piece: int
    quest: int
    points: int
    missing: Price
    short: int
    """How many resources are still needed, once wild Gold has stood in."""


class Focus(StrEnum):
    """What a question is about, and so which picture goes with it."""

    CITY = "city"
    QUESTS = "quests"
    BOARD = "board"
    BEASTS = "beasts"
    RIVALS = "rivals"


CARDS_SHOWN = 8
"""Of a hand, which outgrows this only with a server's own components."""


class Court(msgspec.Struct, frozen=True):
    """What everyone sees of a player."""

    house: int
    score: int
    """With Bloodthurst taken off."""
    stash: tuple[int, ...]
    stash_limit: int
    dice: tuple[int, ...]
    saved: int
    heirlooms: tuple[int, ...]
    power_spent: bool
    beasts: tuple[int, ...]
    exhausted: tuple[int, ...]
    curses: tuple[int, ...]
    quests: int
    hand_size: int
    first: bool
    hammer: bool
    cup: bool
    extra_picks: int


class NocturionView(View, frozen=True, kw_only=True):
    box: NocturionBox
    phase: Phase
    round: int
    year: int
    last_year: int
    marker: int
    doubled_block: int
    restocked_block: int
    active: int
    asked: int
    task: Task | None
    sites: tuple[Site, ...]
    pool: tuple[int, ...]
    reserve: tuple[int, ...]
    quests: tuple[int, ...]
    quest_decks: tuple[int, ...]
    beast_deck: int
    beast_discards: tuple[int, ...]
    curse_deck: int
    courts: tuple[Court, ...]
    winners: tuple[int, ...]

    hand: tuple[int, ...]
    found: tuple[int, ...]
    """The beasts of the viewer's own search."""
    drawn_curse: int
    unpaid: tuple[int, ...]
    """At the viewer's own portal, the beasts in hand that the stash cannot pay for."""
    goals: tuple[Goal, ...]
    """The nearest first."""


def view_of(
    state: Position, seat: int | None, sites: tuple[Site, ...], goals: tuple[Goal, ...], unpaid: tuple[int, ...]
) -> NocturionView:
    """The rules supply what looks ahead: the `sites`, the `goals` and what is `unpaid`."""
    step = state.steps[-1] if state.steps else None
    own = step if step and step.seat == seat else None
    player = None if seat is None else state.players[seat]
    outcome = state.outcome()
    return NocturionView(
        seat=seat,
        box=state.box,
        phase=_phase(state),
        round=state.round,
        year=state.year,
        last_year=state.last_year,
        marker=state.marker,
        doubled_block=doubled_block(state.marker),
        restocked_block=restocked_block(state.marker),
        active=state.active,
        asked=step.seat if step else NONE,
        task=step.task if step else None,
        sites=sites,
        pool=state.pool,
        reserve=tuple(state.reserve),
        quests=state.quests,
        quest_decks=tuple(map(len, state.quest_decks)),
        beast_deck=len(state.beast_deck),
        beast_discards=state.beast_discards,
        curse_deck=len(state.curse_deck),
        courts=tuple(_court(state, each, other) for each, other in enumerate(state.players)),
        winners=outcome.winners if outcome else (),
        hand=player.hand if player else (),
        found=own.cards if own else (),
        drawn_curse=own.subject if own and own.task is Task.AFFLICT else NONE,
        unpaid=unpaid,
        goals=goals,
    )


def _phase(state: Position) -> Phase:
    tasks = {step.task for step in state.steps}
    if not tasks:
        return Phase.OVER
    if Task.LEAD in tasks:
        return Phase.HOUSES
    if Task.END_ROUND in tasks:
        return Phase.CLEAN_UP
    return Phase.DRAFT if Task.START_TURN in tasks and Task.TURN not in tasks else Phase.ACTIONS


def _court(state: Position, seat: int, player: Player) -> Court:
    return Court(
        house=player.house,
        score=player.score(state.box),
        stash=player.stash,
        stash_limit=player.stash_limit(state.box),
        dice=player.dice,
        saved=player.saved,
        heirlooms=player.heirlooms,
        power_spent=player.power_spent,
        beasts=player.beasts,
        exhausted=player.exhausted,
        curses=player.curses,
        quests=len(player.quests),
        hand_size=len(player.hand),
        first=state.first == seat,
        hammer=state.hammer == seat,
        cup=state.cup == seat,
        extra_picks=player.extra_picks,
    )
