"""Develop: buying action tiles from the market."""

from collections.abc import Iterator

from engines import core
from engines.core import Actions, Event, Log, Rule, skip_unless
from engines.nucleum.components.schema import Action, Trigger, Verb
from engines.nucleum.components.terms import Condition, amounts_text
from engines.nucleum.moves import Buy, NucleumMove, Pass
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.rules.endgame import meet_condition
from engines.nucleum.rules.passing import passing
from engines.nucleum.rules.resources import pay, why_not_pay
from engines.nucleum.rules.rewards import reward, trigger_powers
from engines.nucleum.steps import Acting, Buying, Doing

SECOND_TILE = 2


def price(state: Position, slot: int, discount: int, second: bool = False) -> int:
    return max(0, state.box.parts.side_board.market[slot] + SECOND_TILE * second - discount)


def _affordable(state: Position, player: Player, discount: int, second: bool) -> Iterator[NucleumMove]:
    funds = player.funds
    for slot, tile in enumerate(state.market):
        if tile is not None and price(state, slot, discount, second) <= funds:
            yield Buy(slot)


def first_tiles(state: Position, player: Player, action: Action) -> Iterator[NucleumMove]:
    return _affordable(state, player, action.thaler_off, second=False)


def further_tiles(state: Position, step: Buying) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [*_affordable(state, player, step.discount, step.second), Pass()]


def price_in(state: Position, step: Acting | Doing | Buying, slot: int) -> int:
    if isinstance(step, Buying):
        return price(state, slot, step.discount, step.second)
    assert step.action is not None
    return price(state, slot, state.action(state.players[step.seat], step.action).thaler_off)


def why_not_buy(state: Position, step: Acting | Doing | Buying, move: Buy) -> str | None:
    player = state.players[step.seat]
    if not isinstance(step, Buying) and (step.action is None or state.box.actions[step.action].do is not Verb.DEVELOP):
        return "Buying a tile takes a Develop action."
    if not 0 <= move.slot < len(state.market) or state.market[move.slot] is None:
        return "No tile lies there."
    return why_not_pay(player, price_in(state, step, move.slot))


def buy(state: Position, step: Acting | Doing | Buying, move: Buy, log: Log) -> None:
    player = state.players[step.seat]
    tile, thaler = state.market[move.slot], price_in(state, step, move.slot)
    assert tile is not None
    pay(state, player, thaler, 0, log)
    state.market = changed(state.market, move.slot, None)
    state.last_progress = state.turn
    player.pool = (*player.pool, tile)
    text = f"{SEATS[player.seat]} buys [{state.box.tiles[tile].name}] for {amounts_text(thaler, none='free')}."
    log.append(Event(text, marks=("market", *OWN_BOARD[player.seat]), brief="Bought a tile", weight=2))
    if isinstance(step, Buying):
        state.steps.pop()
        refill_market(state, step, log)
    else:
        assert step.action is not None
        action = state.action(player, step.action)
        state.spend_action(step.action)
        unused = max(0, action.thaler_off - price(state, move.slot, 0))
        state.steps.append(Buying(player.seat, unused, second=True))
        reward(state, player, action.gain, "from the action", log)
    if not isinstance(step, Buying) or step.second:
        trigger_powers(state, player, Trigger.DEVELOP, log)


def can_buy(state: Position, step: Buying) -> bool:
    return next(_affordable(state, state.players[step.seat], step.discount, step.second), None) is not None


def refill_market(state: Position, step: Buying, log: Log) -> None:
    """The tiles slide right, and new ones enter on the left."""
    player = state.players[step.seat]
    kept = [tile for tile in state.market if tile is not None]
    gaps = len(state.market) - len(kept)
    drawn, state.tile_pile = state.tile_pile[:gaps], state.tile_pile[gaps:]
    state.market = (*[None] * (gaps - len(drawn)), *reversed(drawn), *kept)
    if drawn:
        log.append(Event("", marks=("market",), reveals=True))
        if not state.tile_pile:
            meet_condition(state, player, Condition.TILES, log)


_BUY = core.Action(buy, why_not_buy, keeps_step=True)

FIRST_MOVES: Actions = {Buy: _BUY}

RULES = {
    Buying: Rule(
        asks="buy a tile or pass",
        offers=further_tiles,
        actions={Buy: _BUY, Pass: passing(refill_market)},
        settle=skip_unless(can_buy, refill_market),
    ),
}
