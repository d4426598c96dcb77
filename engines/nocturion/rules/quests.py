"""Equipping heirlooms, and going on the quests that they open."""

from engines.core import Event, Move, count
from engines.core.rules import Log
from engines.nocturion.components.box import FACE_UP_QUESTS, GOLD, NONE, Price
from engines.nocturion.components.schema import Modifier, Trigger
from engines.nocturion.components.terms import PIECES, power_text
from engines.nocturion.moves import Equip, Fulfil
from engines.nocturion.position import Earned, Player, Position, put, sorted_with
from engines.nocturion.rules.choices import automatic, choice
from engines.nocturion.rules.events import MAJOR, SEAT_MARKS, WHO, seat_event
from engines.nocturion.rules.resources import earn, pay
from engines.nocturion.steps import Step, Task, step_for
from engines.nocturion.views import Goal


def open_quests(state: Position, player: Player) -> tuple[int, ...]:
    """The slots, some perhaps empty, of the levels that the player's heirlooms open."""
    return state.quests[: FACE_UP_QUESTS * len(player.heirlooms)]


def affordable(state: Position, player: Player) -> list[Move]:
    moves: list[Move] = []
    box, house = state.box, player.house
    wild = player.stash[GOLD] and player.modifier(box, Modifier.WILD_GOLD)
    missing = 0 if wild else player.kinds_missing()
    for piece, kinds in enumerate(box.heirloom_kinds[house]):
        if kinds & missing or piece in player.heirlooms:
            continue
        if not player.lacks(box.heirloom_prices[house][piece], wild):
            moves.append(Equip(piece))
    for quest in open_quests(state, player):
        if quest != NONE and not box.quest_kinds[quest] & missing and not player.lacks(box.quest_prices[quest], wild):
            moves.append(Fulfil(quest))
    return moves


def goals(state: Position, seat: int) -> tuple[Goal, ...]:
    """The heirlooms and quests that are open to the seat: the nearest first, and of those the richest."""
    box, player = state.box, state.players[seat]
    if player.house == NONE:
        return ()
    wild, house = player.modifier(box, Modifier.WILD_GOLD), box.houses[player.house]
    found = [
        Goal(piece, NONE, house.heirlooms[piece].points, player.missing(price), player.lacks(price, wild))
        for piece, price in enumerate(box.heirloom_prices[player.house])
        if piece not in player.heirlooms
    ]
    for quest in open_quests(state, player):
        if quest != NONE:
            price, points = box.quest_prices[quest], quest_points(state, seat, quest)
            found.append(Goal(NONE, quest, points, player.missing(price), player.lacks(price, wild)))
    return tuple(sorted(found, key=lambda goal: (goal.short, -goal.points)))


def _why_not_pay(state: Position, player: Player, name: str, price: Price) -> str | None:
    wild = player.modifier(state.box, Modifier.WILD_GOLD)
    if player.lacks(price, wild):
        return f"{name}: {player.shortfall(price)}.{player.gold_note(price, wild)}"
    return None


def why_not_equip(state: Position, step: Step, move: Equip) -> str | None:
    player = state.players[step.seat]
    if move.piece not in range(len(PIECES)) or move.piece in player.heirlooms:
        return "You have no such heirloom left to equip."
    name = f"{PIECES[move.piece]}, {state.box.houses[player.house].heirlooms[move.piece].name}"
    return _why_not_pay(state, player, name, state.box.heirloom_prices[player.house][move.piece])


def equip(state: Position, step: Step, move: Equip, log: Log) -> None:
    price = state.box.heirloom_prices[state.players[step.seat].house][move.piece]
    _put_on(state, step.seat, move.piece, pay(state, step.seat, price), log)


def _unworn(state: Position, step: Step) -> list[Move]:
    return [Equip(piece) for piece in range(len(PIECES)) if piece not in state.players[step.seat].heirlooms]


def _equip_for_free(state: Position, step: Step, move: Equip, log: Log) -> None:
    _put_on(state, step.seat, move.piece, "free", log)


def _put_on(state: Position, seat: int, piece: int, paid: str, log: Log) -> None:
    player = state.players[seat]
    house = state.box.houses[player.house]
    heirloom = house.heirlooms[piece]
    player.heirlooms = sorted_with(player.heirlooms, piece)
    earn(state, seat, Earned.HEIRLOOMS, heirloom.points)
    deed = f"equips the {heirloom.name} for {paid} and gains {heirloom.points} VP"
    brief = f"{PIECES[piece]} +{heirloom.points} VP"
    log.append(seat_event(seat, deed, brief, MAJOR, uses=(f"heirloom: {heirloom.name}",)))
    for power in house.powers:
        if power.heirlooms == len(player.heirlooms):
            text = f"{WHO[seat]} unlocks {power.name}: “{power_text(state.box, power)}”"
            log.append(Event(text, None, SEAT_MARKS[seat], False, (f"power: {power.name}",) if power.lasting else ()))
    state.announce(Trigger.RIVAL_HEIRLOOM, seat)


def quest_points(state: Position, seat: int, quest: int) -> int:
    return max(0, state.box.quests[quest].points + state.players[seat].modifier(state.box, Modifier.QUEST_POINTS))


def why_not_fulfil(state: Position, step: Step, move: Fulfil) -> str | None:
    if move.quest == NONE or move.quest not in state.quests:
        return "That quest is not face up."
    player, quest = state.players[step.seat], state.box.quests[move.quest]
    if move.quest not in open_quests(state, player):
        return f"{quest.name}: needs {count(quest.level, 'heirloom')}, you have {len(player.heirlooms)}."
    return _why_not_pay(state, player, quest.name, state.box.quest_prices[move.quest])


def fulfil(state: Position, step: Step, move: Fulfil, log: Log) -> None:
    """Pay, score, use the ability, and only then reveal the next quest."""
    quest, slot = state.box.quests[move.quest], state.quests.index(move.quest)
    paid = pay(state, step.seat, state.box.quest_prices[move.quest])
    points = quest_points(state, step.seat, move.quest)
    earn(state, step.seat, Earned.QUESTS, points)
    state.quests = put(state.quests, slot, NONE)
    state.players[step.seat].quests += (move.quest,)
    deed = f"completes {quest.name} for {paid} and gains {points} VP"
    log.append(seat_event(step.seat, deed, f"Quest +{points} VP", MAJOR, uses=(f"quest: {quest.name}",)))
    state.announce(Trigger.RIVAL_QUEST, step.seat)
    state.steps.append(Step(Task.REVEAL_QUEST, subject=slot))
    if quest.effect:
        state.steps.append(step_for(quest.effect, step.seat, quest.name, optional=True))


def _deck_for(state: Position, step: Step) -> tuple[int, ...]:
    return state.quest_decks[step.subject // FACE_UP_QUESTS]


def _reveal(state: Position, step: Step, log: Log) -> None:
    level, deck = step.subject // FACE_UP_QUESTS, _deck_for(state, step)
    state.quests = put(state.quests, step.subject, deck[0])
    state.quest_decks = (*state.quest_decks[:level], deck[1:], *state.quest_decks[level + 1 :])
    text = f"A new level {level + 1} quest appears: {state.box.quests[deck[0]].name}."
    log.append(Event(text, None, (f"quest:{step.subject}",), True))


RULES = {
    Task.EQUIP: choice(_unworn, {Equip: _equip_for_free}),
    Task.REVEAL_QUEST: automatic(_reveal, _deck_for),
}
