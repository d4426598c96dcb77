"""Making, taking, declining and withdrawing offers, and calling for cards."""

from collections.abc import Iterable

from msgspec.structs import replace

from engines.core import TABLE, Event, who
from engines.core.rules import Action, Actions, Log
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import (
    CARDS,
    FITS,
    Cards,
    Face,
    Faces,
    cover,
    joined,
    lacking,
    only_payment,
    pays,
    without,
)
from engines.nodwick.components.terms import in_brief, spelled
from engines.nodwick.moves import Accept, Answer, Consider, Decline, Hush, NodwickMove, Send, Withdraw
from engines.nodwick.position import Call, Draft, Fate, Offer, Payment, Player, Position, Purchase, Stake
from engines.nodwick.rules import memory, offers

OFFER_LIMIT = 3
DRAFTING = "Send the trade that you are drafting first, or go back."


def offer_text(box: Deck, shown: Faces, wants: Faces, *, emoji: bool = True) -> str:
    """Gives "Tape for a head"."""
    price = f"for {spelled(box.names, wants, emoji=emoji)}" if wants else "as a gift"
    return f"{spelled(box.names, shown, shown=True, emoji=emoji)} {price}"


def demand(made: Iterable[Offer], calls: Iterable[Call], seat: int) -> list[Face]:
    """What the seat's rivals have asked for."""
    wanted = {face for offer in made if offer.maker != seat for face in offer.wants}
    return sorted(wanted.union(face for call in calls if call.caller != seat for face in call.wants))


def why_not_trade(state: Position, seat: int) -> str | None:
    if state.players[seat].finished is not None:
        return "Your henchman is complete, so you may no longer trade."
    return None if state.partners(seat) else "Everyone else has finished, so nobody can trade with you."


def way_to_take(player: Player, offer: Offer) -> Accept | Consider | None:
    if not offers.can_meet(player, offer):
        return None
    payment = only_payment(offer.wants, player.hand)
    return Consider(offer.id) if payment is None else Accept(offer.id, payment)


def ways_to_take(player: Player, offer: Offer) -> list[Accept | Consider]:
    """The way that fits the hand now, and then those that the player was shown earlier and can still go."""
    if (present := way_to_take(player, offer)) is None:
        return []
    ways = [present]
    for quote in player.quotes:
        if quote.offer == offer.id and not lacking(player.hand, quote.payment or ()):
            way = Consider(offer.id) if quote.payment is None else Accept(offer.id, quote.payment)
            if way != present:
                ways.append(way)
    return ways


def called_cards(player: Player, call: Call) -> Cards:
    """As many of the cards called for as the player holds."""
    left, found = player.hand, []
    for want in call.wants:
        if covered := cover((want,), left):
            found += covered[0]
            left = tuple(covered[1])
    return tuple(sorted(found))


def moves(state: Position, seat: int) -> list[NodwickMove]:
    """The answers to what is on the table, for a seat that may trade and has no draft."""
    player = state.players[seat]
    found: list[NodwickMove] = []
    for offer in state.offers:
        if offer.maker == seat:
            found.append(Withdraw(offer.id))
        elif offer.is_open_to(seat):
            found += ways_to_take(player, offer)
            found.append(Decline(offer.id))
    for call in state.calls:
        if call.caller == seat:
            found.append(Hush(call.id))
        elif any(not FITS[want].isdisjoint(player.hand) for want in call.wants):
            found.append(Answer(call.id))
    return found


def why_not_respond(state: Position, seat: int, number: int) -> str | None:
    """Why the seat can neither take nor decline an offer."""
    offer, draft = state.offer(number), state.players[seat].draft
    if offer is None:
        return offers.why_not_open(state, number, seat)
    if reason := why_not_trade(state, seat):
        return reason
    if not offer.is_open_to(seat):
        return f"You have declined offer #{number}." if seat in offer.declined else f"Offer #{number} is not for you."
    return None if draft is None or (isinstance(draft, Payment) and draft.offer == number) else DRAFTING


def why_not_accept(state: Position, seat: int, move: Accept) -> str | None:
    offer, player = state.offer(move.offer), state.players[seat]
    if (reason := why_not_respond(state, seat, move.offer)) or offer is None:
        return reason
    if not pays(offer.wants, move.payment) or lacking(player.hand, move.payment):
        return f"Offer #{offer.id} wants {spelled(state.box.names, offer.wants) or 'nothing'} from your hand."
    if player.draft is None:
        allowed = move in ways_to_take(player, offer)
    else:
        allowed = len(move.payment) == 1 or move.payment == player.draft.cards
    return None if allowed else f"Choose your payment for offer #{offer.id} again."


def accept(state: Position, seat: int, move: Accept, log: Log) -> None:
    """Both hands change in one step."""
    offer, names = state.offer(move.offer), state.box.names
    assert offer is not None
    taker, maker = state.players[seat], state.players[offer.maker]
    goods = offers.staked(maker, offer.id)
    for party in seat, offer.maker:
        offers.keep_quotes(state, party)
    taker.hand = joined(without(taker.hand, move.payment), goods)
    maker.hand = joined(without(maker.hand, goods), move.payment)
    for player, given, got in (taker, offer.wants, offer.shown), (maker, offer.shown, offer.wants):
        memory.note_gone(player, given)
        memory.note_gained(player, got)
    concealed = [card for card, face in zip(goods, offer.shown, strict=True) if card != face]
    taker.purchases += tuple(Purchase(offer.maker, card) for card in concealed)
    state.trades += 1
    deal = offer_text(state.box, offer.shown, offer.wants)
    text = f"🤝 {who(seat)} takes offer #{offer.id} from {who(offer.maker)}: {deal}."
    log.append(Event(text, reveals=True, brief=f"Traded with {who(offer.maker)}"))
    for receiver, cards, faces in (seat, goods, offer.shown), (offer.maker, move.payment, offer.wants):
        news = "" if all(face in CARDS for face in faces) else f"You receive {spelled(names, cards)}."
        if cards:
            marks = tuple(f"hand {receiver} {card}" for card in cards)
            log.append(Event(news, (receiver,), marks, brief=f"You got {in_brief(names, cards)}", by=TABLE))
        _end_answered_call(state, receiver, faces)
    offers.close(state, offer, Fate.TAKEN, seat, log)
    offers.follow_hand(state, offer.maker, log)
    offers.follow_hand(state, seat, log)


def _end_answered_call(state: Position, seat: int, received: Faces) -> None:
    """Only a face that everyone saw ends a call. Otherwise its end would give a concealed card away."""
    for call in state.calls:
        if call.caller == seat and any(FITS[face] <= FITS[want] for face in received for want in call.wants):
            offers.drop_call(state, seat)


def why_not_decline(state: Position, seat: int, move: Decline) -> str | None:
    return why_not_respond(state, seat, move.offer)


def decline(state: Position, seat: int, move: Decline, log: Log) -> None:
    """An offer closes when everyone who could take it has said no."""
    offer = state.offer(move.offer)
    assert offer is not None
    declined = replace(offer, declined=(*offer.declined, seat))
    state.players[seat].draft = None
    log.append(Event(f"{who(seat)} declines offer #{offer.id} from {who(offer.maker)}."))
    if any(declined.is_open_to(other) for other in state.partners(offer.maker)):
        state.offers = tuple(declined if other is offer else other for other in state.offers)
    else:
        log.append(Event("", (offer.maker,), brief="Your offer was declined", by=TABLE))
        offers.close(state, declined, Fate.DECLINED, seat, log)


def why_not_withdraw(state: Position, seat: int, move: Withdraw) -> str | None:
    offer = state.offer(move.offer)
    if offer is None:
        return offers.why_not_open(state, move.offer, seat)
    if offer.maker != seat:
        return f"Offer #{offer.id} is not yours."
    return None if state.players[seat].draft is None else DRAFTING


def withdraw(state: Position, seat: int, move: Withdraw, log: Log) -> None:
    offer = state.offer(move.offer)
    assert offer is not None
    log.append(Event(f"{who(seat)} withdraws offer #{offer.id}."))
    offers.close(state, offer, Fate.WITHDRAWN, seat, log)


def why_not_stop_calling(state: Position, seat: int, move: Hush) -> str | None:
    if not any(call.id == move.call and call.caller == seat for call in state.calls):
        return "That call of yours has ended."
    return None if state.players[seat].draft is None else DRAFTING


def stop_calling(state: Position, seat: int, move: Hush, log: Log) -> None:
    offers.drop_call(state, seat)
    log.append(Event(f"{who(seat)} stops calling."))


def replaced_offers(state: Position, seat: int, draft: Draft) -> list[Offer]:
    """The seat's offers that make way for this one: those that need its cards, and the oldest beyond the limit."""
    player = state.players[seat]
    backed, leaving = [(draft.cards, draft.shown)], []
    for offer in reversed(state.offers):
        if offer.maker == seat:
            backed.append((offers.staked(player, offer.id), offer.shown))
            if len(backed) > OFFER_LIMIT or offers.overdrawn(player.hand, backed):
                backed.pop()
                leaving.append(offer)
    return leaving[::-1]


def why_not_send(state: Position, seat: int, move: Send) -> str | None:
    player = state.players[seat]
    if not isinstance(player.draft, Draft) or move.number != player.sent:
        return "That draft has been sent or dropped."
    return None if player.draft.gives or player.draft.asks else "Choose something to give, or something to call for."


def send(state: Position, seat: int, move: Send, log: Log) -> None:
    player = state.players[seat]
    draft = player.draft
    assert isinstance(draft, Draft)
    player.draft = None
    player.sent += 1
    state.last_id += 1
    if draft.gives:
        _offer(state, seat, draft, log)
    else:
        _call(state, seat, draft.wants, log)


def _call(state: Position, seat: int, wants: Faces, log: Log) -> None:
    offers.drop_call(state, seat)
    state.calls += (Call(state.last_id, seat, wants, state.clock),)
    log.append(Event(f"📣 {who(seat)} calls for {spelled(state.box.names, wants)}."))


def _offer(state: Position, seat: int, draft: Draft, log: Log) -> None:
    for old in replaced_offers(state, seat, draft):
        withdraw(state, seat, Withdraw(old.id), log)
    # Sorted by face, so that the order of the cards says no more than their faces do.
    shown, cards = zip(*sorted(zip(draft.shown, draft.cards, strict=True)), strict=True)
    offer = Offer(state.last_id, seat, draft.to, shown, draft.wants, state.clock)
    state.offers += (offer,)
    memory.note_shown(state.players[seat], shown)
    state.players[seat].stakes += (Stake(offer.id, cards),)
    for other in state.partners(seat):
        offers.fill_slots(state, other)
    to = "the table" if offer.to is None else who(offer.to)
    text = f"{who(seat)} offers {to} {offer_text(state.box, offer.shown, offer.wants)} (#{offer.id})."
    log.append(Event(text, reveals=True))


ACTIONS: Actions = {
    Accept: Action(accept, why_not_accept),
    Decline: Action(decline, why_not_decline),
    Withdraw: Action(withdraw, why_not_withdraw),
    Hush: Action(stop_calling, why_not_stop_calling),
    Send: Action(send, why_not_send),
}
