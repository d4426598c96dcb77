"""What must hold in every position."""

from engines.core import ensure
from engines.nodwick.components.cards import FITS, KIND, KINDS
from engines.nodwick.position import SAND, Draft, Payment, Player, Position
from engines.nodwick.rules import offers
from engines.nodwick.rules.drafting import SIDE_LIMIT
from engines.nodwick.rules.trading import OFFER_LIMIT


def check(state: Position) -> None:
    cards = [*state.pile, *state.discards]
    for seat, player in enumerate(state.players):
        cards += player.hand + player.body
        _check_player(state, seat, player)
    cards.sort()
    ensure(tuple(cards) == state.box.cards, "every card is in exactly one place")

    glass = state.glass
    ensure(0 <= glass.holder < len(state.players), "a player holds the hourglass")
    ensure(glass.sand(state.clock) <= SAND + 1e-6, "the hourglass holds at most its sand")
    ensure(glass.received <= state.clock and state.last_heal <= state.clock, "nothing happened in the future")
    ensure(bool(state.unready) == (state.clock < state.starts_at), "play begins when all are ready, or on time")
    finishers = sum(player.finished is not None for player in state.players)
    ending = state.stalled or finishers >= state.box.endings[len(state.players)].finishers
    ensure(ending == (state.ends_at is not None), "the last sand runs once enough have finished, or after a stall")
    ensure(state.over == (state.ends_at is not None and state.clock >= state.ends_at), "the game ends with the sand")

    ensure(len({call.caller for call in state.calls}) == len(state.calls), "a seat has at most one call")
    for call in state.calls:
        ensure(call.wants and state.players[call.caller].finished is None, "a call is a trader's, and for something")
    for offer in state.offers:
        ensure(offer.id <= state.last_id and offer.to != offer.maker, "an offer has a number and goes to others")
        ensure(any(map(offer.is_open_to, state.partners(offer.maker))), "somebody could take each offer")
        ensure(0 < len(offer.shown) <= SIDE_LIMIT >= len(offer.wants), "an offer's sides are within the limit")


def _check_player(state: Position, seat: int, player: Player) -> None:
    hand, body, draft = player.hand, player.body, player.draft
    ensure(list(hand) == sorted(hand), "hands are sorted")
    ensure(len({KIND[part] for part in body}) == len(body), "a henchman has one part of each kind")
    ensure((len(body) == len(KINDS)) == (player.finished is not None), "a whole henchman is a finished one")
    own = [offer for offer in state.offers if offer.maker == seat]
    ensure(player.finished is None or not (own or draft), "a finisher does not trade")
    if own or player.stakes:
        ensure([offer.id for offer in own] == [stake.offer for stake in player.stakes], "each offer has its cards")
        ensure(len(own) <= OFFER_LIMIT, "a seat's offers are within the limit")
        backed = [(stake.cards, offer.shown) for stake, offer in zip(player.stakes, own, strict=True)]
        ensure(not offers.overdrawn(hand, backed), "offered cards are in their maker's hand")
        truthful = all(card in FITS[face] for cards, shown in backed for card, face in zip(cards, shown, strict=True))
        ensure(truthful, "an offer tells the truth")
    if draft is not None:
        ensure(all(pick.copy < hand.count(pick.face) for pick in draft.gives), "drafted cards are in hand")
    if isinstance(draft, Payment):
        offer = state.offer(draft.offer)
        ensure(offer is not None and offer.is_open_to(seat), "a payment is for an offer that is open to the seat")
    elif isinstance(draft, Draft):
        ensure(draft.to is None or draft.to in state.partners(seat), "a draft goes to somebody who trades")
