"""The open offers and calls: how they come, stay and go."""

from msgspec.structs import replace

from engines.core import TABLE, Event, who
from engines.core.rules import Log
from engines.nodwick.components.cards import CARDS, Card, Cards, Faces, cover, lacking, only_payment, without
from engines.nodwick.components.terms import spelled
from engines.nodwick.position import Closed, Draft, Fate, Offer, Payment, Pick, Player, Position, Quote

REMEMBERED = 24
SLOT_REST = 5.0
"""How long a button stays empty after its offer closes, so that a late click does not take the next one."""


def staked(player: Player, offer: int) -> Cards:
    return next(stake.cards for stake in player.stakes if stake.offer == offer)


def overdrawn(hand: Cards, offered: list[tuple[Cards, Faces]]) -> list[Card]:
    """The cards that a hand lacks to back all these offers.

    A card that is shown in full may stand in several offers. One that is concealed lies apart for its offer alone.
    """
    concealed: list[Card] = []
    in_full: list[Card] = []
    for cards, shown in offered:
        concealed += [card for card, face in zip(cards, shown, strict=True) if face != card]
        in_full += lacking(in_full, [face for face in shown if face in CARDS])
    return lacking(hand, concealed + in_full)


def close(state: Position, offer: Offer, fate: Fate, by: int, log: Log) -> None:
    """Each other seat that was choosing a payment for it is told."""
    maker = state.players[offer.maker]
    maker.stakes = tuple(stake for stake in maker.stakes if stake.offer != offer.id)
    state.offers = tuple(other for other in state.offers if other.id != offer.id)
    state.closed = (*state.closed[1 - REMEMBERED :], Closed(offer, fate, by, state.clock))
    for seat, player in enumerate(state.players):
        if isinstance(player.draft, Payment) and player.draft.offer == offer.id:
            player.draft = None
            if seat != by:
                text = why_not_open(state, offer.id, seat)
                log.append(Event(text, (seat,), brief="Too late: that offer is gone", by=TABLE))


def why_not_open(state: Position, number: int, seat: int) -> str:
    for closed in state.closed:
        if closed.offer.id == number:
            if closed.fate is Fate.LAPSED:
                return f"Offer #{number} has lapsed."
            if closed.by == seat:
                return f"You have {closed.fate.value} offer #{number} already."
            if closed.fate is Fate.TAKEN:
                return f"{who(closed.by)} was first to take offer #{number}."
            return f"{who(closed.by)} has {closed.fate.value} offer #{number}."
    return f"Offer #{number} is not open."


def lapse(state: Position, offer: Offer, cause: str, log: Log) -> None:
    log.append(Event(f"Offer #{offer.id} by {who(offer.maker)} lapses: {cause}."))
    log.append(Event("", (offer.maker,), brief="An offer of yours has lapsed", by=TABLE))
    close(state, offer, Fate.LAPSED, offer.maker, log)


def follow_hand(state: Position, seat: int, log: Log) -> None:
    """After a hand has changed: offers whose cards are gone lapse, and the draft lets go of them."""
    player = state.players[seat]
    backed: list[tuple[Cards, Faces]] = []
    for offer in state.offers:
        if offer.maker == seat:
            backed.append((staked(player, offer.id), offer.shown))
            if overdrawn(player.hand, backed):
                backed.pop()
                lapse(state, offer, "its cards are gone", log)
    if player.draft is not None and player.draft.gives:
        drafted = player.draft.cards
        player.draft = replace(player.draft, gives=_still_held(player.draft.gives, player.hand))
        if gone := without(drafted, player.draft.cards):
            log.append(Event(f"Gone from your hand, and so unticked: {spelled(state.box.names, gone)}.", (seat,)))
    fill_slots(state, seat)


def _still_held(picks: tuple[Pick, ...], hand: Cards) -> tuple[Pick, ...]:
    if all(pick.copy < hand.count(pick.face) for pick in picks):
        return picks
    kept: list[Pick] = []
    for pick in picks:
        copy = sum(other.face == pick.face for other in kept)
        if copy < hand.count(pick.face):
            kept.append(Pick(pick.face, copy, pick.reveal))
    return tuple(kept)


def can_meet(player: Player, offer: Offer) -> bool:
    return cover(offer.wants, player.hand) is not None


def keep_quotes(state: Position, seat: int) -> None:
    """Before a hand changes: note how its controls would take each offer that leaves the taker a choice of card."""
    player = state.players[seat]
    loose = [offer for offer in state.offers if offer.wants and offer.wants[-1] not in CARDS and offer.is_open_to(seat)]
    earlier = [quote for quote in player.quotes if state.offer(quote.offer)]
    present = [Quote(offer.id, only_payment(offer.wants, player.hand)) for offer in loose if can_meet(player, offer)]
    player.quotes = tuple(dict.fromkeys(earlier + present))


def fill_slots(state: Position, seat: int) -> None:
    """Give a free button to each offer that the seat can meet. An offer keeps its button for as long as it is open."""
    player = state.players[seat]
    if player.finished is not None:
        return
    for offer in state.offers:
        if offer.id not in player.slots and offer.is_open_to(seat) and can_meet(player, offer):
            free = [slot for slot, held in enumerate(player.slots) if _is_free(state, seat, held)]
            if not free:
                return
            slot = min(free, key=player.slots.__getitem__)
            player.slots = (*player.slots[:slot], offer.id, *player.slots[slot + 1 :])


def _is_free(state: Position, seat: int, held: int) -> bool:
    if offer := state.offer(held):
        return seat in offer.declined
    return not any(closed.offer.id == held and state.clock < closed.when + SLOT_REST for closed in state.closed)


def drop_call(state: Position, seat: int) -> None:
    state.calls = tuple(call for call in state.calls if call.caller != seat)


def leave_market(state: Position, seat: int, log: Log) -> None:
    """A finisher trades no more, so their offers are cancelled, and any that only they could take."""
    for offer in state.offers:
        if seat == offer.maker or not any(map(offer.is_open_to, state.partners(offer.maker))):
            lapse(state, offer, f"{who(seat)} trades no more", log)
    state.calls = tuple(call for call in state.calls if call.caller != seat and state.partners(call.caller))
    for other, player in enumerate(state.players):
        if other == seat:
            player.draft = None
        elif isinstance(player.draft, Draft) and (player.draft.to == seat or not state.partners(other)):
            player.draft = None
            text = f"Your draft is dropped: {who(seat)} trades no more."
            log.append(Event(text, (other,), brief="Draft dropped: nobody to take it", by=TABLE))
