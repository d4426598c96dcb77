"""What things are roughly worth, in VP."""

from collections.abc import Iterator

from engines.core import add_up
from engines.nocturion.components.box import GOLD, NONE, SPACES, Price
from engines.nocturion.components.schema import Does, Effect, Modifier, Timing
from engines.nocturion.position import Player
from engines.nocturion.rules.quests import open_quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task

_SPACES_PER_PLAYER = 4.2
"""How far the season marker goes in a round, on average."""

_EFFECTS = {
    Does.GAIN: 1.3, Does.CHOOSE: 1.9, Does.ECHO: 1.3, Does.EXCHANGE: 0.8, Does.SELL: 0.3, Does.STEAL: 1.8,
    Does.FORAGE: 1.8, Does.POINTS: 1.0, Does.HOARD: 0.6, Does.KIN: 0.6, Does.ROLL: 2.8, Does.TURN_DIE: 0.9,
    Does.HAMMER: 0.3, Does.CHURCH: 0.2, Does.CURSE: 0.9, Does.CLEANSE: 0.3, Does.CANCEL: 0.8, Does.PORTAL: 1.5,
    Does.SUMMON: 3.0, Does.SEARCH: 0.3, Does.CASH_IN: 1.8, Does.EXHAUST: 0.2, Does.REFRESH: 0.5,
    Does.REFRESH_OR_EXHAUST: 0.3, Does.EQUIP: 4.0, Does.EXTRA_DIE: 2.8,
}  # fmt: skip
_BURDENS = {Modifier.NO_DOUBLES: 0.45, Modifier.NO_POWERS: 0.7, Modifier.QUEST_POINTS: 0.35, Modifier.NO_ARROWS: 0.25}


def rounds_left(state: NocturionState) -> float:
    """The rounds still to come after this one."""
    if state.year == state.last_year:
        return 0.0
    spaces = (state.last_year - state.year) * SPACES - max(state.marker, 0)
    return max(0.5, spaces / (_SPACES_PER_PLAYER * len(state.players)))


def effect_worth(effect: Effect | None) -> float:
    return _EFFECTS[effect.does] * effect.amount if effect else 0.0


def beast_worth(state: NocturionState, card: int, rounds: float) -> float:
    """What a summoned beast's ability and arrow will still bring."""
    beast = state.box.beasts[card]
    use = effect_worth(beast.effect) + beast.bonus
    if beast.timing is Timing.DISCARD:
        return use + 0.1 * rounds
    if beast.timing is Timing.ON_SUMMON:
        return 0.0 if beast.discards else 0.15 * rounds
    often = 0.7 if beast.timing is Timing.INSTANT else 0.1 if beast.effect.does is Does.CANCEL else 0.35
    return 0.1 * rounds + use * min(1.0, often * rounds) if beast.discards else (0.1 + use * often) * rounds


def arrival_worth(state: NocturionState, card: int, rounds: float) -> float:
    """All that summoning a beast brings."""
    beast = state.box.beasts[card]
    once = effect_worth(beast.effect) + beast.bonus if beast.timing is Timing.ON_SUMMON else 0.0
    return beast.points + once + beast_worth(state, card, rounds)


def curse_cost(state: NocturionState, player: Player, curse: int, rounds: float) -> float:
    rule = state.box.curses[curse].lasting.rule
    if rule is Modifier.BLOODTHURST:
        return 3.0 if player.curses.count(curse) > 1 else 1.5
    return _BURDENS.get(rule, 0.1) * rounds


def goals(state: NocturionState, player: Player, rounds: float) -> Iterator[tuple[Price, float]]:
    """The heirlooms and quests that the player could buy next, each with its worth."""
    box, worn = state.box, player.heirlooms
    if len(worn) < 3:
        unlocking = min(6.0, 1.1 * rounds)
        for piece, heirloom in enumerate(box.houses[player.house].heirlooms):
            if piece not in worn:
                yield box.heirloom_prices[player.house][piece], heirloom.points + unlocking
    for card in state.quests[: 3 * len(worn)]:
        if card != NONE:
            yield box.quest_prices[card], quest_worth(state, player, card)


def quest_worth(state: NocturionState, player: Player, card: int) -> float:
    quest = state.box.quests[card]
    if quest.effect and quest.effect.does is Does.EQUIP and len(player.heirlooms) == 3:
        return quest.points
    return quest.points + effect_worth(quest.effect)


def resource_worths(state: NocturionState, player: Player, rounds: float) -> tuple[list[float], list[float]]:
    """By resource: what one more would be worth, and what losing one would cost."""
    stash, spare = player.stash, min(0.9, 0.1 + 0.4 * rounds)
    more, less = [spare] * len(stash), [spare] * len(stash)
    wild = player.modifier(state.box, Modifier.WILD_GOLD)
    for price, worth in goals(state, player, rounds):
        short = player.lacks(price, wild)
        if short > 2 * rounds + 2:
            continue
        closer, further = worth / (short + 1), worth / (short + 2)
        for resource, amount in price:
            if stash[resource] < amount and short and closer > more[resource]:
                more[resource] = closer
            if stash[resource] <= amount and further > less[resource]:
                less[resource] = further
    if wild:
        more[GOLD], less[GOLD] = max(more), max(less)
    return more, less


def _extra_picks(state: NocturionState, seat: int) -> int:
    """As a draft opens, the picks that an ability gave for this round only."""
    picks = sum(step.task is Task.PICK and step.seat == seat for step in state.steps)
    return max(0, picks - 1 - state.players[seat].modifier(state.box, Modifier.EXTRA_DIE))


def assets_worth(state: NocturionState, seat: int, rounds: float) -> float:
    """The VP that a player's assets should still bring. The weights began as a fit to easy's games."""
    box, player = state.box, state.players[seat]
    worn, wild, soon = len(player.heirlooms), player.modifier(box, Modifier.WILD_GOLD), min(rounds, 3)
    prices = box.heirloom_prices[player.house]
    gaps = [player.lacks(price, wild) for piece, price in enumerate(prices) if piece not in player.heirlooms]
    quests = [
        quest_worth(state, player, card) / (1 + player.lacks(box.quest_prices[card], wild))
        for card in open_quests(state, player)
        if card != NONE
    ]
    return (
        rounds * (0.65 * worn - 0.1 * min(gaps, default=0))
        + 1.1 * sum(player.stash)
        + 0.1 * soon * sum(map(bool, player.stash))
        + 0.1 * max(quests, default=0.0)
        + 0.75 * add_up(beast_worth(state, card, rounds) for card in player.beasts)
        + 0.4 * max((arrival_worth(state, card, rounds) for card in player.hand), default=0.0)
        - 0.5 * add_up(curse_cost(state, player, curse, soon) for curse in player.curses)
        + 3.0 * (len(player.dice) + _extra_picks(state, seat))
    )
