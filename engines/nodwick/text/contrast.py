"""For a review: what each party of a trade gave and got."""

from engines.core import Move, who
from engines.nodwick.components.cards import Cards
from engines.nodwick.components.terms import spelled
from engines.nodwick.moves import Accept
from engines.nodwick.position import Position
from engines.nodwick.rules.offers import staked


def trade(state: Position, seat: int, move: Move) -> dict[int, str]:
    if not isinstance(move, Accept) or (offer := state.offer(move.offer)) is None:
        return {}
    goods = staked(state.players[offer.maker], offer.id)
    return {
        seat: _side(state, offer.maker, move.payment, goods),
        offer.maker: _side(state, seat, goods, move.payment),
    }


def _side(state: Position, partner: int, given: Cards, received: Cards) -> str:
    gave, got = (spelled(state.box.names, cards) or "nothing" for cards in (given, received))
    return f"gave {gave} to {who(partner)}, and got {got}"
