"""A seat's panel: the question, the choices in rows, and why others are missing."""

from collections.abc import Iterator, Sequence

from engines.core import Decision, Group, Layout, Move, count, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE, RESOURCES
from engines.nocturion.components.terms import PIECES, RESOURCE_NAMES, units
from engines.nocturion.rules import abilities, beasts, dice, flow, quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task
from engines.nocturion.text import prompts
from engines.nocturion.text.labels import choice_for
from engines.nocturion.text.phrases import beast_facts, clipped
from engines.nocturion.text.questions import OPTIONAL, QUESTIONS

_MOST_PLACE_BUTTONS = 6
_MOST_BUTTONS_OF_A_KIND = 5


def decision(state: NocturionState, seat: int) -> Decision | None:
    moves = state.moves(seat)
    if not moves:
        return None
    step = state.steps[-1]
    question = QUESTIONS[step.task] if step.seat == seat else OPTIONAL
    prompt = prompts.prompt(state, step, moves) if step.seat == seat else question.prompt
    own_turn = step.task is Task.TURN and step.seat == seat
    topics = question.topics + (("abilities",) if own_turn and state.players[seat].beasts else ())
    return Decision(
        clipped(prompt, 1200),
        tuple(_groups(state, seat, moves)),
        question.explain,
        tuple(_missing(state, seat, step)),
        topics,
        prompts.warning(state, seat) if own_turn else "",
    )


def _row(state: NocturionState, move: Move) -> tuple[int, str]:
    """The place and title of the group that a move belongs to."""
    match move:
        case m.Activate(_, face):
            return 0, f"Put your {face} on…"
        case m.Equip() | m.Fulfil():
            return 1, "Equip an heirloom or complete a quest"
        case m.UseBeast() | m.UsePower():
            return 2, "Use an ability"
        case m.Nudge():
            return 3, "Change a die with a beast's arrow"
        case m.SaveDie() | m.EndTurn() | m.Decline() | m.Search():
            return 4, "Or else"
        case m.Swap(give, _):
            return 0, f"Give {units(1, give)} for…"
        case m.TurnDie(face, _):
            return 0, f"Turn your {face} into…"
        case m.Refresh():
            return 0, "Refresh a beast"
        case m.Exhaust():
            return 1, "Exhaust a beast"
        case m.Summon(beast, replacing) if replacing != NONE:
            card = state.box.beasts[beast]
            return 0, f"Summon {card.name} ({beast_facts(card)})…"
    return 0, "Choose"


def _groups(state: NocturionState, seat: int, moves: Sequence[Move]) -> Iterator[Group]:
    rows: dict[tuple[int, str], list[Move]] = {}
    for move in moves:
        rows.setdefault(_row(state, move), []).append(move)
    for (_, title), row in sorted(rows.items(), key=lambda item: item[0][0]):
        first, alike = row[0], sum(type(move) is type(row[0]) for move in moves)
        crowded = (
            isinstance(first, m.Nudge)
            or (isinstance(first, m.Activate) and alike > _MOST_PLACE_BUTTONS)
            or (isinstance(first, m.Swap | m.Fulfil | m.Exhaust | m.Refresh) and alike > _MOST_BUTTONS_OF_A_KIND)
            or (isinstance(first, m.Summon) and first.replacing != NONE)
        )
        yield Group(
            title, tuple(choice_for(state, seat, move) for move in row), Layout.MENU if crowded else Layout.AUTO
        )


def _missing(state: NocturionState, seat: int, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[seat]
    if step.task in flow.BETWEEN_ACTIONS or step.task is Task.STOP:
        if step.task is Task.TURN and step.seat == seat:
            yield from _missing_actions(state, step)
        yield from _missing_abilities(state, seat)
    elif step.task in (Task.PORTAL, Task.SUMMON):
        yield from filter(None, (beasts.why_not_summon(state, step, beast) for beast in player.hand[:8]))
        if step.task is Task.PORTAL and not (state.beast_deck or state.beast_discards):
            yield "Search: no beast is left to draw."
    elif step.task in (Task.CHOOSE, Task.EXCHANGE):
        yield from (f"{RESOURCE_NAMES[each]}: the reserve has none." for each in RESOURCES if not state.reserve[each])
    elif step.task is Task.AFFLICT and state.cup not in (NONE, seat):
        yield f"{who(state.cup)} holds the Holy Cup."
    elif step.task is Task.CHURCH and player.curses:
        yield f"The Holy Cup: only for a player without curses, and you have {box.curses[player.curses[0]].name}."


def _missing_actions(state: NocturionState, step: Step) -> Iterator[str]:
    box, player = state.box, state.players[step.seat]
    for spot in sorted({spot for face in player.dice for spot in box.spots_for[face] if state.placed[spot]}):
        yield f"{box.locations[state.city[spot]].name}: it has a die on it already."
    unworn = [piece for piece in range(len(PIECES)) if piece not in player.heirlooms]
    yield from filter(None, (quests.why_not_equip(state, step, m.Equip(piece)) for piece in unworn))
    face_up = [quest for quest in quests.open_quests(state, player) if quest != NONE]
    yield from filter(None, (quests.why_not_fulfil(state, step, m.Fulfil(quest)) for quest in face_up))
    if unworn:
        level = len(player.heirlooms) + 1
        yield f"Level {level} quests: need {count(level, 'heirloom')}, you have {level - 1}."
    for beast in player.active_beasts():
        reasons = [dice.why_not_nudge(state, step, m.Nudge(beast, face)) for face in player.dice]
        if reasons and all(reasons):
            yield f"{box.beasts[beast].name}'s arrow: {reasons[0]}"


def _missing_abilities(state: NocturionState, seat: int) -> Iterator[str]:
    box, player = state.box, state.players[seat]
    for power in box.house_powers[player.house][len(player.heirlooms)]:
        if reason := abilities.why_not_use_power(state, seat, m.UsePower(power)):
            yield f"{box.houses[player.house].powers[power].name}: {reason}"
    for beast in player.beasts:
        if reason := abilities.why_not_use_beast(state, seat, m.UseBeast(beast)):
            yield f"{box.beasts[beast].name}: {reason}"
