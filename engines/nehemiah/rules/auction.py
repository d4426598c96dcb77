"""The sealed auctions for construction leaders."""

from msgspec.structs import replace

from engines.core import TABLE, Event, Move, listed, who
from engines.core.rules import Action, FreeMoves, Log, Rule
from engines.core.tuples import without
from engines.nehemiah.moves import Abstain, Auction, Confirm, Good, SetBid
from engines.nehemiah.position import Bid, Player, Position, Sale
from engines.nehemiah.rules import hiring
from engines.nehemiah.steps import Step, Task

_MENU_SIZE = 25


def open_auctions(state: Position, log: Log) -> None:
    """Reveal one leader more than there are players. Each player opens one auction, starting with the active one."""
    state.auctions_due, state.sales = False, ()
    if state.round > 1:
        for player in state.players:
            player.spare += player.aside
            player.aside = 0
            player.gain(1, 1)
        log.append(Event("Workers spent on leaders come back, and everyone receives 1 wood and 1 gold."))
    size = len(state.players) + 1
    state.on_offer, state.leader_deck = state.leader_deck[:size], state.leader_deck[size:]
    log.append(Event(f"Leaders for hire: {listed(state.box.names[x] for x in state.on_offer)}.", reveals=True))
    state.steps.append(Step(Task.BEGIN_TURN, state.active))
    state.steps += [Step(Task.CHOOSE_LEADER, seat) for seat in reversed(state.clockwise(state.active))]


def _put_up(state: Position, step: Step, move: Auction, log: Log) -> None:
    seat, power = step.seat, move.power
    state.on_offer = without(state.on_offer, power)
    state.lot = power
    state.steps.append(Step(Task.BID, seat))
    log.append(Event(f"{who(seat)} puts the {state.box.names[power]} up for auction."))


def bidders(state: Position) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if not player.sealed]


def available(player: Player, good: Good) -> int:
    return player.spare if good is Good.WORKERS else player.wood if good is Good.WOOD else player.gold


def drafted(player: Player, good: Good) -> int:
    amount: int = getattr(player.bid, good)
    return amount


def amounts(player: Player, good: Good) -> range:
    """What a field offers. A purse too large for one menu is reached in steps, around the drafted amount."""
    most = available(player, good)
    least = max(0, min(drafted(player, good) - _MENU_SIZE // 2, most + 1 - _MENU_SIZE))
    return range(least, min(most + 1, least + _MENU_SIZE))


def _bid_moves(state: Position, seat: int) -> list[Move]:
    player = state.players[seat]
    if player.sealed:
        return []
    fields = [SetBid(good, each) for good in Good for each in amounts(player, good) if each != drafted(player, good)]
    return [*fields, Confirm(), Abstain()]


def why_not_bid(state: Position, seat: int, move: Move) -> str | None:
    """Judges any move during an auction."""
    player = state.players[seat]
    if player.sealed:
        return "Your bid is sealed."
    if isinstance(move, Confirm | Abstain):
        return None
    if not isinstance(move, SetBid):
        return "An auction is on: set your bid and confirm it."
    if move.amount == drafted(player, move.good):
        return "Your bid says that already."
    if move.amount not in (offered := amounts(player, move.good)):
        return f"Choose from {offered[0]} to {offered[-1]} {move.good}."
    return None


def _set_bid(state: Position, seat: int, move: SetBid, log: Log) -> None:
    player = state.players[seat]
    player.bid = replace(player.bid, **{move.good.value: move.amount})


def _seal(state: Position, seat: int, move: Confirm | Abstain, log: Log) -> None:
    player = state.players[seat]
    player.sealed = True
    log.append(Event(f"{who(seat)} seals a bid."))
    if isinstance(move, Abstain) and player.bid.total:
        text = f"You bid nothing, as your draft of {player.bid.text} was not sealed."
        log.append(Event(text, (seat,), brief="your unsealed bid did not count", by=TABLE, weight=2))
        player.bid = Bid()
    if not bidders(state):
        _sell(state, state.steps.pop().seat, log)


def strength(bid: Bid) -> tuple[int, int, int]:
    """The largest sum, then most workers, then most wood."""
    return bid.total, bid.workers, bid.wood


def winner(state: Position, opener: int) -> int:
    """Of equal bids, the first clockwise from the opener."""
    return max(state.clockwise(opener), key=lambda seat: strength(state.players[seat].bid))


def pay(buyer: Player, bid: Bid) -> None:
    buyer.spare -= bid.workers
    buyer.aside += bid.workers
    buyer.gain(-bid.wood, -bid.gold)


def _sell(state: Position, opener: int, log: Log) -> None:
    power, seat = state.lot, winner(state, opener)
    assert power is not None
    shown = listed(f"{who(each)} bids {state.players[each].bid.text}" for each in state.clockwise(opener))
    log.append(Event(f"{shown}.", reveals=True, brief=f"{who(seat)} won the {state.box.names[power]}", by=TABLE))
    buyer = state.players[seat]
    state.sales += (Sale(power, seat, buyer.bid),)
    pay(buyer, buyer.bid)
    for player in state.players:
        player.bid, player.sealed = Bid(), False
    state.lot = None
    hiring.hire(state, seat, power, log)


_BIDS = FreeMoves(
    _bid_moves,
    {SetBid: Action(_set_bid, why_not_bid), Confirm: Action(_seal, why_not_bid), Abstain: Action(_seal, why_not_bid)},
)

RULES = {
    Task.CHOOSE_LEADER: Rule(
        asks="choose one of the leaders on offer",
        offers=lambda state, step: [Auction(power) for power in dict.fromkeys(state.on_offer)],
        actions={Auction: Action(_put_up)},
    ),
    Task.BID: Rule(free=_BIDS),
}
