"""Each step's moves, as buttons and menus with their labels."""

from collections.abc import Sequence
from typing import TypeVar

from engines.core import Choice, Decision, Group, Layout, Move, Tone, count, who
from engines.nehemiah.components.schema import AREAS, LAST_ROW, ROWS, Effect, Power
from engines.nehemiah.components.terms import EMOJI, LEADER, NEUTRAL, POINTS, TAGS, card_rule, goods
from engines.nehemiah.moves import (
    DONE,
    Activate,
    Auction,
    Borrow,
    Chain,
    Direct,
    Lead,
    MoveCube,
    Offer,
    Order,
    Pick,
    Place,
    Recruit,
    Rest,
    Swap,
)
from engines.nehemiah.position import Position, added
from engines.nehemiah.rules import hiring, leaders, scoring
from engines.nehemiah.steps import Task
from engines.nehemiah.text import bid_choices
from engines.nehemiah.text.card_choices import CardChoices, clearing, named

M = TypeVar("M", bound=Move)

_DONE_LABELS = {Task.TURN: "Pass", Task.CHAIN: "Done", Task.AFTER_ACTION: "End turn", Task.INTERRUPT: "Not now"}
_FEW_LONG_LABELS = 4
_MENU_TITLES = {
    Pick: "Pick a worker…",
    Swap: "Pick the other place…",
    Order: "Give an order…",
    MoveCube: "Move a cube…",
    Offer: "Take points…",
}


def groups(state: Position, seat: int, moves: Sequence[Move]) -> tuple[Group, ...]:
    if state.lot is not None:
        return bid_choices.groups(state.players[seat])

    def only(kind: type[M]) -> list[M]:
        return [move for move in moves if isinstance(move, kind)]

    uses = CardChoices(state, seat)
    work = [
        *uses.activations(only(Activate), only(Rest)),
        *uses.second_target(only(Borrow)),
        *uses.chains(only(Chain)),
    ]
    plays = [_leader(state, seat, move) for move in moves if isinstance(move, Lead | Direct | Auction)]
    plays += _recruiter(state, only(Recruit))
    details = tuple(choice for move in moves if (choice := _leader_choice(state, seat, move)))
    long = len(details) > _FEW_LONG_LABELS and not details[0].tag
    title = _MENU_TITLES[type(details[0].move)] if details and details[0].move else ""
    # The Architect's six swaps fill two rows of a phone.
    row = 3 if state.focus and state.focus.power is Power.ARCHITECT else len(details)
    if DONE in moves:
        (work or plays).append(Choice(DONE, _DONE_LABELS.get(state.steps[-1].task, "Decline")))
    found = [
        Group("Send a worker", tuple(_placement(state, move) for move in only(Place))),
        Group("Activate a worker…", tuple(work)),
        Group(title, details[:row], Layout.MENU if long else Layout.AUTO),
        Group(title, details[row:]),
        Group("Leaders", tuple(plays)),
    ]
    return tuple(group for group in found if group.choices)


def _on_card(move: Move, slot: int, label: str, detail: str, emoji: str = "", tone: Tone = Tone.PRIMARY) -> Choice:
    return Choice(move, label, detail, emoji, tone, place=TAGS[slot], tag=TAGS[slot])


def _placement(state: Position, move: Place | Recruit) -> Choice:
    slot, rule = move.slot, card_rule(state.card(move.slot))
    if state.steps[-1].task is Task.NEUTRAL:
        return _on_card(move, slot, TAGS[slot], f"Blocks {state.card(slot).name}", NEUTRAL)
    return _on_card(move, slot, f"Send {TAGS[slot]}", f"Once activated: {rule[0].lower()}{rule[1:]}")


def _recruiter(state: Position, moves: list[Recruit]) -> list[Choice]:
    if not moves:
        return []
    name, face = state.box.names[Power.RECRUITER], state.box.leaders[Power.RECRUITER]
    places = Group("Send a worker", tuple(_placement(state, move) for move in moves))
    question = Decision(f"**{name}:** Send an extra worker.", (places,), f"{name}: {face.rule}")
    return [Choice(None, f"Play {name}", face.brief, LEADER, then=question)]


def _leader(state: Position, seat: int, move: Lead | Direct | Auction) -> Choice:
    names = state.box.names
    if isinstance(move, Direct):
        return Choice(
            move, f"{names[Power.GOVERNOR]}: direct {who(move.victim)}", state.box.leaders[Power.GOVERNOR].brief, LEADER
        )
    face, name = state.box.leaders[move.power], names[move.power]
    if isinstance(move, Auction):
        return Choice(move, name, face.summary, tone=Tone.PRIMARY, place=move.power.value, tag=name)
    if move.power is Power.OVERSEER:
        return Choice(move, f"{name}: +{count(leaders.overseen_columns(state, seat), 'point')}", emoji=LEADER)
    return Choice(move, f"Play {name}", face.brief, LEADER)


def _leader_choice(state: Position, seat: int, move: Move) -> Choice | None:
    match move:
        case Pick(slot):
            return _on_card(move, slot, TAGS[slot], _occupied(state, slot))
        case Swap(first, second) if state.focus and state.focus.power is Power.ARCHITECT:
            detail = f"{state.card(first).name} and {state.card(second).name}"
            tagged = second if second % ROWS == LAST_ROW and first % ROWS == 0 else first
            return _on_card(move, tagged, f"{TAGS[first]} ⇄ {TAGS[second]}", detail)
        case Swap(first, second):
            ends = [(first, second), (second, first)]
            clears = "".join(clearing(to) for at, to in ends if (x := state.workers[at]) and x.exhausted)
            return _on_card(move, second, TAGS[second] + clears, _occupied(state, second))
        case Order(slot) if state.workers[slot]:
            label, emoji = f"Activate {TAGS[slot]}{clearing(slot)}", EMOJI[state.card(slot).effect]
            return _on_card(move, slot, label, named(state, slot), emoji, Tone.GOOD)
        case Order(slot):
            return _on_card(move, slot, f"Send {TAGS[slot]}", named(state, slot))
        case MoveCube(owner, source, target):
            label = f"{AREAS[source].title()} → {AREAS[target]}: {who(owner)}"
            if state.steps[-1].task is Task.GIFT:
                label = f"From the {AREAS[source]}"
            return Choice(move, label, _swing(state, seat, move), EMOJI[Effect(AREAS[target])])
        case Offer(wood, gold):
            pairs = wood + gold
            label = f"{hiring.POINTS_PER_PAIR * pairs} points for {goods(wood, gold)}"
            return Choice(move, label, f"{count(pairs, 'worker')} away this round", POINTS)
    return None


def _swing(state: Position, seat: int, move: MoveCube) -> str:
    """How the move would change the points of a scoring now, for the seat and for the rival whom it touches most."""
    changes = [0] * len(state.players)
    for area, more in ((move.source, -1), (move.target, 1)):
        cubes, table = state.influence(area), state.tables()[area]
        before, after = scoring.awards(cubes, table), scoring.awards(added(cubes, move.owner, more), table)
        changes = [change + new - old for change, new, old in zip(changes, after, before, strict=True)]
    rival = max((each for each in range(len(changes)) if each != seat), key=lambda each: abs(changes[each]))
    return f"You {changes[seat]:+} points, {who(rival)} {changes[rival]:+}".replace("-", "−")


def _occupied(state: Position, slot: int) -> str:
    worker, name = state.workers[slot], state.card(slot).name
    if worker is None:
        return name
    owner = "neutral" if worker.neutral else f"{who(worker.owner)}, {'exhausted' if worker.exhausted else 'standing'}"
    return f"{name}: {owner}"
