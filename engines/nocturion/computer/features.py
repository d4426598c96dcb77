"""A position as numbers: what each seat holds and what its cards do, weighed by the time that is left to use it."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, fsum, sqrt
from typing import Any

from msgspec.structs import astuple

from engines.core import Sketch
from engines.nocturion.components.box import BEAST_LIMIT, FACE_UP_QUESTS, GOLD, NONE, SPACES, NocturionBox
from engines.nocturion.components.schema import LONGEST_COST, Arrow, Beast, Does, Effect, Modifier, Timing, Trigger
from engines.nocturion.computer.values import effect_worth
from engines.nocturion.position import Player, Position
from engines.nocturion.rules.rounds import is_last
from engines.nocturion.steps import Task

Numbers = tuple[float, ...]

_SPACES_PER_DIE = 3.0
_LONGEST = 11.0
"""Rounds in a usual game."""
_TURNS = (Task.TURN, Task.START_TURN)

_KINDS = {
    "income": (Does.GAIN, Does.ECHO),
    "choice": (Does.CHOOSE, Does.FORAGE, Does.STEAL, Does.EQUIP),
    "exchange": (Does.EXCHANGE,),
    "points": (Does.POINTS, Does.HOARD, Does.KIN, Does.CASH_IN),
    "sale": (Does.SELL,),
    "die": (Does.ROLL, Does.EXTRA_DIE),
    "aim": (Does.TURN_DIE,),
    "hammer": (Does.HAMMER,),
    "attack": (Does.CURSE, Does.EXHAUST),
    "defence": (Does.CLEANSE, Does.CANCEL, Does.CHURCH),
    "beasts": (Does.PORTAL, Does.SUMMON, Does.SEARCH, Does.REFRESH, Does.REFRESH_OR_EXHAUST),
}
_KIND_OF = {does: index for index, kind in enumerate(_KINDS.values()) for does in kind}
_ABILITIES = ("all", *_KINDS)
"""The sum of all gives a kind that no shipped card has a worth too."""
_RULES = (
    Modifier.EXTRA_DIE, Modifier.FREE_SUMMONS, Modifier.WILD_GOLD, Modifier.QUEST_POINTS, Modifier.STASH_LIMIT,
    Modifier.HAND_LIMIT, Modifier.NO_DOUBLES, Modifier.NO_ARROWS,
)  # fmt: skip
_CHANCES = {
    Trigger.GATHER: 0.75, Trigger.DOUBLE_GATHER: 0.25, Trigger.CURSED: 0.05, Trigger.ATTACKED: 0.03,
    Trigger.RIVAL_QUEST: 0.4, Trigger.RIVAL_SUMMON: 0.55, Trigger.RIVAL_HEIRLOOM: 0.2,
}  # fmt: skip
"""That one player sets off a trigger in a round."""

_NOW = (
    "score", "to play", "dice", "saved die", "saved die's reach", "next place", "first next", "over the limit",
    "bloodthurst", "quest in reach", "quest in hand", "heirloom in reach", "ready powers", "ready instants",
    "ready arrows", "ready listeners", "ready instants, turn over", "resources to play",
)  # fmt: skip
_GOALS = (
    "resources", "kinds", "triples", "wild gold", "heirloom paid", "heirloom 1 short", "heirloom 2 short",
    "heirlooms lack", "heirloom points", "quest paid", "quest 1 short", "quest 2 short", "best quest", "all quests",
    "next level's quest", "1 heirloom", "2 heirlooms", "3 heirlooms", "quests to come",
)  # fmt: skip
_CARDS = (
    "beasts", "full board", "weakest beast", "both arrows", "richest beast", "discards", "discards' resources",
    "discards' dice", "hand's points", "hand's best", "hand's second", "hand's income", "hand's payable", "curses",
    "extra die soon",
)  # fmt: skip
_INCOME = (
    *(f"beasts: {kind}" for kind in _ABILITIES),
    *(f"powers: {kind}" for kind in _ABILITIES),
    *(f"rule: {rule}" for rule in _RULES),
    *(f"locked: {kind}" for kind in _ABILITIES),
    *(f"locked: {rule}" for rule in _RULES[:4]),
)
FEATURES = (
    *_NOW,
    *(f"next turn: {name}" for name in (*_GOALS, *_CARDS)),
    *(f"later: {name}" for name in _GOALS),
    *(f"each round: {name}" for name in _INCOME),
)


def sketch(state: Position) -> Sketch:
    box, players, count = state.box, state.players, len(state.players)
    dice, to_play = [len(player.dice) for player in players], [state.round == 0] * count
    for step in state.steps:
        if step.task is Task.PICK:
            dice[step.seat] += 1
        elif step.task in _TURNS:
            to_play[step.seat] = True
    unplayed = sum(dice)
    if is_last(state) and (state.year == state.last_year or not unplayed):
        rounds = 0.0
    else:
        spaces = (state.last_year - state.year) * SPACES - max(state.marker, 0)
        rounds = _rounds_left(spaces, unplayed, count, sum([len(player.heirlooms) == 3 for player in players]))
    first = state.hammer if state.hammer != NONE else state.first + (state.round > 0)
    quests_left = (len(box.quests) - sum([len(player.quests) for player in players])) / count
    seats = []
    for seat, player in enumerate(players):
        table = state.quests, quests_left, count, rounds, (seat - first) % count, to_play[seat], dice[seat], unplayed
        if player.house != NONE:
            seats.append(_seat(box, astuple(player), *table))
        else:
            free = sorted(set(range(len(box.houses))).difference(each.house for each in players))
            choices = [_seat(box, astuple(Player(house=house)), *table) for house in free]
            seats.append(tuple(fsum(column) / len(free) for column in zip(*choices, strict=True)))
    return Sketch(max(0.0, 1 - (rounds + sum(to_play) / count) / _LONGEST), seats)


@lru_cache(maxsize=4096)
def _rounds_left(spaces: int, dice: int, players: int, extra_dice: int) -> float:
    """After this one: the sum of the chances that the marker is still short of the last year as each round ends."""
    rounds, thrown, extra = 0.0, float(dice), float(extra_dice)
    while (short := (spaces - 0.5 - _SPACES_PER_DIE * thrown) / (0.05 + 1.2 * sqrt(thrown))) > -6:
        rounds += 1 / (1 + exp(-short))
        thrown += 1.1 * players + extra
        extra += 0.15 * (players - extra)
    return round(rounds, 3)


@lru_cache(maxsize=512)
def _seat(
    box: NocturionBox,
    fields: tuple[Any, ...],
    quests: tuple[int, ...],
    quests_left: float,
    players: int,
    rounds: float,
    place: int,
    to_play: bool,
    dice: int,
    unplayed: int,
) -> Numbers:
    player = Player(*fields)
    worn, held, stash = len(player.heirlooms), sum(player.stash), player.stash
    income, limit, wild, loss, powers, arrows, extra = _income(
        box, player.house, worn, player.curses, player.beasts, players
    )
    goals, by_short, nearest = _goals(box, player.house, player.heirlooms, stash, wild, quests)
    over = max(0, held - limit)
    goals = (held - (0 if to_play else over), *goals, worn * min(quests_left, 3.0))
    board = _board(box, player.beasts, players)
    hand = _hand(box, player.hand, players)
    payable = max([worth for worth, cost in hand[-1] if stash[cost]], default=0.0)
    instants, listeners, ready = _ready(box, player.beasts, player.exhausted, players)
    turns = rounds + (to_play and min(1.0, 0.3 + dice))
    again, soon, later = min(1.0, rounds), min(1.0, rounds + to_play * min(dice, 1)), min(6.0, max(0.0, turns - 1))
    return (
        sum(player.points) - loss,
        to_play,
        dice,
        again * ((player.saved > 0) + player.extra_picks),
        again * len(box.spots_for[player.saved]) if player.saved else 0.0,
        again * place / (players - 1),
        again * (place == 0),
        again * over,
        loss * min(1.0, rounds / 4),
        to_play * max(by_short[: dice + 1]),
        to_play * by_short[0],
        to_play * (nearest <= dice) * (1 + later),
        to_play * powers * (not player.power_spent),
        to_play * instants,
        arrows * min(ready, 2) * min(dice, 1),
        listeners * min(1.0, unplayed / (1.5 * players)),
        instants * (not to_play),
        to_play * held,
        *[soon * each for each in (*goals, *board, *hand[0], payable, len(player.curses), extra * again)],
        *[later * each for each in goals],
        *[rounds * each for each in income],
    )


def _by_kind(abilities: Iterable[tuple[Effect, int, float]]) -> list[float]:
    """Of effects, each with its bonus and its share."""
    worths = [0.0] * len(_KINDS)
    for effect, bonus, share in abilities:
        worths[_KIND_OF[effect.does]] += share * effect_worth(effect)
        worths[_KIND_OF[Does.POINTS]] += share * bonus
    return [fsum(worths), *worths]


@lru_cache(maxsize=1024)
def _uses_a_round(box: NocturionBox, card: int, players: int) -> float:
    beast, trigger = box.beasts[card], box.triggers[card]
    if trigger is None or trigger is Trigger.SUMMONED:
        return float(beast.timing is Timing.INSTANT)
    if beast.discards:
        return 0.0
    chance = _CHANCES[trigger] * (0.28 if beast.watches else 1.0)
    return 1 - (1 - chance) ** (players - (beast.timing is Timing.REACTION))


def _is_kept_for_later(beast: Beast) -> bool:
    return beast.is_discarded and beast.timing is not Timing.ON_SUMMON


def _use_worth(beast: Beast) -> float:
    return effect_worth(beast.effect) + beast.bonus


@lru_cache(maxsize=1024)
def _round_worth(box: NocturionBox, card: int, players: int) -> float:
    return _uses_a_round(box, card, players) * _use_worth(box.beasts[card])


@lru_cache(maxsize=1024)
def _income(
    box: NocturionBox, house: int, worn: int, curses: tuple[int, ...], beasts: tuple[int, ...], players: int
) -> tuple[Numbers, int, int, int, float, bool, int]:
    """`_INCOME`, then the stash's limit, wild Gold, Bloodthurst, the best power, working arrows and extra dice."""
    player = Player(house=house, heirlooms=tuple(range(worn)), curses=curses)
    rules = {rule: player.modifier(box, rule) for rule in Modifier}
    rules[Modifier.QUEST_POINTS] += rules[Modifier.SUMMON_POINTS]
    rules[Modifier.NO_ARROWS] = min(1, rules[Modifier.NO_ARROWS], len(beasts))
    rules[Modifier.NO_DOUBLES] = min(1, rules[Modifier.NO_DOUBLES])
    powers = box.houses[house].powers
    usable = [(each.effect, each.bonus) for each in powers if each.effect and each.heirlooms <= worn]
    usable.sort(key=lambda power: -effect_worth(power[0]) - power[1])
    share = 0.2 if rules[Modifier.NO_POWERS] else 1.0
    # A House has one use a round, so a second power adds only a choice.
    own = _by_kind((*power, share * 0.3**rank) for rank, power in enumerate(usable))
    locked = [(each, 0.7 ** (each.heirlooms - worn)) for each in powers if each.heirlooms > worn]
    numbers = (
        *_by_kind((box.beasts[b].effect, box.beasts[b].bonus, _uses_a_round(box, b, players)) for b in beasts),
        *own,
        *(rules[rule] for rule in _RULES),
        *_by_kind((each.effect, each.bonus, near) for each, near in locked if each.effect),
        *(
            fsum(near * each.lasting.by for each, near in locked if each.lasting and each.lasting.rule is rule)
            for rule in _RULES[:4]
        ),
    )
    return (
        numbers,
        player.stash_limit(box),
        rules[Modifier.WILD_GOLD],
        player.bloodthurst_loss(box),
        0.0 if rules[Modifier.NO_POWERS] else own[0],
        not rules[Modifier.NO_ARROWS],
        rules[Modifier.EXTRA_DIE],
    )


@lru_cache(maxsize=256)
def _quest_worths(box: NocturionBox, all_worn: bool) -> Numbers:
    return tuple(
        quest.points
        + (0 if all_worn and quest.effect and quest.effect.does is Does.EQUIP else effect_worth(quest.effect))
        for quest in box.quests
    )


@lru_cache(maxsize=2048)
def _goals(
    box: NocturionBox, house: int, worn: tuple[int, ...], stash: tuple[int, ...], wild: int, quests: tuple[int, ...]
) -> tuple[Numbers, Numbers, int]:
    """Most of `_GOALS`, the best quest's worth by what it lacks, and what the nearest heirloom lacks."""
    lacks, level = Player(stash=stash).lacks, len(worn)
    nearest, points, needed = LONGEST_COST + 1, 0, [0] * len(stash)
    for piece, price in enumerate(box.heirloom_prices[house]):
        if piece not in worn:
            nearest = min(nearest, lacks(price, wild))
            points += box.houses[house].heirlooms[piece].points
            for resource, amount in price:
                needed[resource] += amount
    worths, by_short = _quest_worths(box, level == 3), [0.0] * (LONGEST_COST + 1)
    best = total = beyond = 0.0
    for slot, card in enumerate(quests[: FACE_UP_QUESTS * (level + 1)]):
        if card != NONE:
            short, worth = lacks(box.quest_prices[card], wild), worths[card]
            near = worth * 0.6**short
            if slot >= FACE_UP_QUESTS * level:
                beyond = max(beyond, near * 0.6**nearest)
            else:
                by_short[short], best, total = max(by_short[short], worth), max(best, near), total + near
    numbers = (
        len(stash) - stash.count(0),
        sum([amount - 2 for amount in stash if amount > 2]),
        stash[GOLD] if wild else 0,
        nearest == 0,
        nearest == 1,
        nearest == 2,
        lacks(tuple(enumerate(needed)), wild) if level < 3 else 0,
        points,
        *by_short[:3],
        best,
        total,
        beyond,
        level >= 1,
        level >= 2,
        level >= 3,
    )
    return numbers, tuple(by_short), nearest


@lru_cache(maxsize=1024)
def _board(box: NocturionBox, cards: tuple[int, ...], players: int) -> Numbers:
    beasts, full = [box.beasts[card] for card in cards], len(cards) == BEAST_LIMIT
    kept = _by_kind((beast.effect, beast.bonus, 1.0) for beast in beasts if _is_kept_for_later(beast))
    return (
        len(cards),
        full,
        min(_round_worth(box, card, players) for card in cards) if full else 0.0,
        len({beast.arrow for beast in beasts}) == len(Arrow),
        max((beast.points for beast in beasts), default=0),
        kept[0],
        kept[1 + _KIND_OF[Does.GAIN]] + kept[1 + _KIND_OF[Does.CHOOSE]],
        kept[1 + _KIND_OF[Does.ROLL]],
    )


@lru_cache(maxsize=1024)
def _ready(box: NocturionBox, cards: tuple[int, ...], spent: tuple[int, ...], players: int) -> tuple[float, float, int]:
    """The worth of the active Instants and of the active beasts that await a trigger, and how many are active."""
    active = [card for card in cards if card not in spent]
    instants = fsum(_round_worth(box, card, players) for card in active if card in box.any_time)
    return instants, fsum(_round_worth(box, card, players) for card in active) - instants, len(active)


@lru_cache(maxsize=256)
def _arrivals(box: NocturionBox, players: int) -> tuple[tuple[float, float, float], ...]:
    """By beast: its VP, all that it brings once, and what it brings each round. The last is a card not yet drawn."""
    rows = [
        (
            beast.points,
            beast.points + _use_worth(beast) * (beast.timing is Timing.ON_SUMMON or beast.is_discarded),
            _round_worth(box, card, players),
        )
        for card, beast in enumerate(box.beasts)
    ]
    points, once, income = (fsum(column) / len(rows) for column in zip(*rows, strict=True))
    return (*rows, (points, once, income))


@lru_cache(maxsize=1024)
def _hand(box: NocturionBox, cards: tuple[int, ...], players: int) -> tuple[Numbers, tuple[tuple[float, int], ...]]:
    """The hand's part of `_CARDS`, and each card's worth with its cost."""
    arrivals = _arrivals(box, players)
    points, once, income = zip(
        *(arrivals[card] for card in (*cards, NONE, NONE, NONE)[: max(3, len(cards))]), strict=True
    )
    costs = tuple((arrivals[card][1], box.affinity[card]) for card in cards)
    return (max(points), *sorted(once, reverse=True)[:2], max(income)), costs
