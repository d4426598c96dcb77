"""The private draft of an offer, or of the payment for one."""

from functools import lru_cache

from msgspec.structs import replace

from engines.core.rules import Action, Actions, Log
from engines.nodwick.components.cards import (
    ANY_CARD,
    ANY_PART,
    COLOUR,
    FITS,
    HENCHMEN,
    ITEMS,
    KIND,
    KINDS,
    OF_COLOUR,
    OF_KIND,
    PARTS,
    Cards,
    Face,
    Faces,
    part_of,
    pays,
    reveals_of,
)
from engines.nodwick.components.terms import spelled
from engines.nodwick.moves import (
    Accept,
    Address,
    Answer,
    Ask,
    Consider,
    Decline,
    Edit,
    Give,
    NodwickMove,
    Pay,
    Send,
    SendFor,
    Show,
    Tint,
    Want,
)
from engines.nodwick.position import Draft, Offer, Payment, Pick, Position
from engines.nodwick.rules import trading

SIDE_LIMIT = 10
"""The most cards on either side of one offer."""
WANTABLE = (*ITEMS, *OF_KIND, ANY_PART, ANY_CARD)
MORE_ROWS = 25 - len(WANTABLE)
"""The rows that one menu has left for wanting several of a kind."""
COLOURS = (None, *range(HENCHMEN))
ADDRESSES = {seat: Address(seat) for seat in (None, *range(6))}


def picks_of(cards: Cards) -> tuple[Pick, ...]:
    return tuple(Pick(card, index - cards.index(card)) for index, card in enumerate(cards))


def main_colour(body: Cards) -> int | None:
    colours = [COLOUR[part] for part in body]
    return max(colours, key=colours.count, default=None)


@lru_cache(maxsize=512)
def asks(body: Cards) -> tuple[Ask, ...]:
    """The wants that an offer can start from. They depend only on the henchman, so that their menu stays put."""
    colour, healed = main_colour(body), [KIND[part] for part in body]
    missing = [kind for kind in range(len(KINDS)) if kind not in healed]
    matching = OF_COLOUR if colour is None else [part_of(colour, kind) for kind in missing]
    return tuple(map(Ask, (*ITEMS, *(OF_KIND[kind] for kind in missing), *matching, ANY_PART, ANY_CARD, None)))


@lru_cache(maxsize=512)
def give_toggles(hand: Cards, gives: tuple[Pick, ...] | None) -> tuple[Give, ...]:
    """A toggle for each card in hand or, given the picks of a full side, for those alone."""
    return tuple(Give(pick.face, pick.copy) for pick in gives or picks_of(hand))


_WANTS = {face: tuple(Want(face, copy) for copy in range(MORE_ROWS + 1)) for face in WANTABLE}


@lru_cache(maxsize=512)
def _want_rows(repeats: Faces) -> tuple[Want, ...]:
    rows: list[Want] = []
    for face, wants in _WANTS.items():
        rows += wants[: repeats.count(face) + 1]
    return tuple(rows)


def want_toggles(draft: Draft) -> tuple[Want, ...]:
    """Every row of the list or, once the side is full, only those that are on."""
    if len(draft.asks) >= SIDE_LIMIT:
        return tuple(Want(pick.face, pick.copy) for pick in draft.asks)
    return _want_rows(draft.repeats)


def _toggle_want(draft: Draft, face: Face, copy: int) -> Draft:
    """Ticking a face's last row adds another. No row ever goes, so that one pick may switch several at once."""
    grows = copy == draft.repeats.count(face) and len(draft.repeats) < MORE_ROWS
    repeats = (*draft.repeats, face) if grows else draft.repeats
    return replace(draft, asks=_toggled(draft.asks, face, copy), repeats=repeats)


@lru_cache(maxsize=1024)
def other_reveals(pick: Pick) -> tuple[Show, ...]:
    return tuple(Show(pick.face, pick.copy, reveal) for reveal in reveals_of(pick.face) if reveal is not pick.reveal)


@lru_cache(maxsize=512)
def _sends_for(sent: int, present: int | None) -> tuple[SendFor, ...]:
    return tuple(SendFor(sent, colour) for colour in COLOURS if colour != present)


@lru_cache(maxsize=512)
def tints(asks: tuple[Pick, ...], colour: int | None) -> tuple[Tint, ...]:
    """Each of several wanted parts may have its own colour. A single one gets it as the draft is sent."""
    several = sum(pick.face in (*OF_KIND, ANY_PART) for pick in asks) > 1
    return tuple(
        Tint(pick.face, pick.copy, other)
        for pick in asks
        if pick.face in OF_KIND and (several or pick.colour is not None)
        for other in (COLOURS if colour is None else COLOURS[1:])
        if other != (colour if pick.colour is None else pick.colour)
    )


def offer_moves(state: Position, seat: int, draft: Draft) -> list[NodwickMove]:
    player = state.players[seat]
    found: list[NodwickMove] = [*want_toggles(draft), *_gives(player.hand, draft)]
    if draft.asks_for_parts:
        found += _sends_for(player.sent, draft.colour)
    found += tints(draft.asks, draft.colour)
    found += [ADDRESSES[to] for to in (None, *state.partners(seat)) if to != draft.to]
    for pick in draft.gives:
        found += other_reveals(pick)
    if draft.gives or draft.asks:
        found.append(Send(player.sent))
    return found


def _gives(hand: Cards, draft: Draft) -> tuple[Give, ...]:
    return give_toggles(hand, draft.gives if len(draft.gives) >= SIDE_LIMIT else None)


def payable(hand: Cards, offer: Offer) -> list[Pick]:
    fitting = frozenset[int]().union(*(FITS[want] for want in offer.wants))
    return [pick for pick in picks_of(hand) if pick.face in fitting and pick.copy < len(offer.wants)]


def payment_moves(state: Position, seat: int, payment: Payment) -> list[NodwickMove]:
    """A single card is chosen and paid in one click."""
    offer = state.offer(payment.offer)
    assert offer is not None
    picks = payable(state.players[seat].hand, offer)
    if len(offer.wants) == 1:
        return [*(Accept(offer.id, (pick.face,)) for pick in picks), Decline(offer.id)]
    found: list[NodwickMove] = [Pay(offer.id, pick.face, pick.copy) for pick in picks]
    if pays(offer.wants, payment.cards):
        found.append(Accept(offer.id, payment.cards))
    return [*found, Decline(offer.id)]


def _why_not_start(state: Position, seat: int) -> str | None:
    return trading.why_not_trade(state, seat) or (None if state.players[seat].draft is None else trading.DRAFTING)


def why_not_ask(state: Position, seat: int, move: Ask) -> str | None:
    if reason := _why_not_start(state, seat):
        return reason
    return None if move in asks(state.players[seat].body) else "Start with another card, and then change the draft."


def ask(state: Position, seat: int, move: Ask, log: Log) -> None:
    if move.want is None:
        draft = Draft()
    elif move.want in PARTS:
        draft = _toggle_want(Draft(colour=COLOUR[move.want]), OF_KIND[KIND[move.want]], 0)
    elif move.want in OF_COLOUR:
        draft = _toggle_want(Draft(colour=OF_COLOUR.index(move.want)), ANY_PART, 0)
    else:
        draft = _toggle_want(Draft(), move.want, 0)
    state.players[seat].draft = draft


def why_not_send_for(state: Position, seat: int, move: SendFor) -> str | None:
    draft = state.players[seat].draft
    if (reason := trading.why_not_send(state, seat, Send(move.number))) or not isinstance(draft, Draft):
        return reason
    if not draft.asks_for_parts:
        return "Your draft wants no part whose colour is left to name."
    return None if move.colour in COLOURS and move.colour != draft.colour else "Name another colour, or press Send."


def send_for(state: Position, seat: int, move: SendFor, log: Log) -> None:
    """Naming the colour is the click that sends, since no menu could list all 48 parts."""
    player = state.players[seat]
    assert isinstance(player.draft, Draft)
    player.draft = replace(player.draft, colour=move.colour)
    trading.send(state, seat, Send(move.number), log)


def why_not_answer(state: Position, seat: int, move: Answer) -> str | None:
    call = next((call for call in state.calls if call.id == move.call and call.caller != seat), None)
    if call is None:
        return "That call has ended."
    if not trading.called_cards(state.players[seat], call):
        return f"The call is for {spelled(state.box.names, call.wants)}, and you hold none of that."
    return _why_not_start(state, seat)


def answer(state: Position, seat: int, move: Answer, log: Log) -> None:
    player, call = state.players[seat], next(call for call in state.calls if call.id == move.call)
    player.draft = Draft(gives=picks_of(trading.called_cards(player, call)), to=call.caller)


def why_not_consider(state: Position, seat: int, move: Consider) -> str | None:
    offer = state.offer(move.offer)
    if (reason := trading.why_not_respond(state, seat, move.offer) or _why_not_start(state, seat)) or offer is None:
        return reason
    ways = trading.ways_to_take(state.players[seat], offer)
    if not ways:
        return f"Offer #{offer.id} wants {spelled(state.box.names, offer.wants)} from your hand."
    return None if move in ways else f"Only one payment fits offer #{offer.id}, so take it directly."


def consider(state: Position, seat: int, move: Consider, log: Log) -> None:
    state.players[seat].draft = Payment(move.offer)


def why_not_pay(state: Position, seat: int, move: Pay) -> str | None:
    payment = state.players[seat].draft
    if reason := trading.why_not_respond(state, seat, move.offer):
        return reason
    if isinstance(payment, Payment) and move in payment_moves(state, seat, payment):
        return None
    return f"That card is no choice of payment for offer #{move.offer}."


def why_not_edit(state: Position, seat: int, move: Edit) -> str | None:
    player = state.players[seat]
    draft = player.draft
    if not isinstance(draft, Draft):
        return "That draft has been sent or dropped."
    match move:
        case Want():
            allowed, reason = move in want_toggles(draft), f"An offer wants at most {SIDE_LIMIT} cards."
        case Give():
            allowed, reason = move in _gives(player.hand, draft), f"Give up to {SIDE_LIMIT} cards that you hold."
        case Tint():
            allowed, reason = move in tints(draft.asks, draft.colour), "Want several parts, and name another colour."
        case Address():
            allowed = move.seat != draft.to and (move.seat is None or move.seat in state.partners(seat))
            reason = "Choose another player who still trades, or the whole table."
        case _:
            allowed = any(move in other_reveals(pick) for pick in draft.gives)
            reason = "Choose another way to show a card that you give."
    return None if allowed else reason


def edit(state: Position, seat: int, move: Edit, log: Log) -> None:
    player = state.players[seat]
    draft = player.draft
    assert draft is not None
    match move:
        case Want() if isinstance(draft, Draft):
            player.draft = _toggle_want(draft, move.face, move.copy)
        case Tint() if isinstance(draft, Draft):
            others = _toggled(draft.asks, move.face, move.copy)
            tinted = Pick(move.face, move.copy, colour=move.colour)
            player.draft = replace(draft, asks=tuple(sorted((*others, tinted))))
        case Give() | Pay():
            player.draft = replace(draft, gives=_toggled(draft.gives, move.card, move.copy))
        case Address():
            player.draft = replace(draft, to=move.seat)
        case Show():
            others = _toggled(draft.gives, move.card, move.copy)
            player.draft = replace(draft, gives=tuple(sorted((*others, Pick(move.card, move.copy, move.reveal)))))


def _toggled(picks: tuple[Pick, ...], face: Face, copy: int) -> tuple[Pick, ...]:
    others = [pick for pick in picks if pick.face != face or pick.copy != copy]
    return tuple(others if len(others) < len(picks) else sorted((*picks, Pick(face, copy))))


ACTIONS: Actions = {
    Ask: Action(ask, why_not_ask),
    Answer: Action(answer, why_not_answer),
    Consider: Action(consider, why_not_consider),
    SendFor: Action(send_for, why_not_send_for),
    Pay: Action(edit, why_not_pay),
    **dict.fromkeys((Give, Want, Tint, Address, Show), Action(edit, why_not_edit)),
}
