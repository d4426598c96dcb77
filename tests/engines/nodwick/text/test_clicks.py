"""How few clicks things take, and that a click stays good."""

from itertools import islice

import pytest

from bot.ui.layout import pages
from engines.nodwick.components.cards import ITEMS, KIND, OF_KIND, PARTS
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, Ask, CallTime, Consider, Give, Pass, Send, SendFor
from engines.nodwick.rules.healing import fits
from tests.engines.nodwick.positions import A, B, C, busy_game, cards, crowded, offer, play, position


def first_page(state, seat):
    rows = pages(GAME.wording.decision(state, seat))[0]
    return [choice.move for row in rows for choice in row.choices if choice.move]


def after(state, seat, move):
    state = state.copy()
    state.apply(seat, move)
    return state


def asked_in_three_clicks(state, seat):
    """Every set of wants that some three clicks, none of them a page turn, put on the table with a payment."""
    found = set()
    for ask in (move for move in first_page(state, seat) if isinstance(move, Ask)):
        drafting = after(state, seat, ask)
        paying = after(drafting, seat, next(move for move in first_page(drafting, seat) if isinstance(move, Give)))
        sends = [move for move in first_page(paying, seat) if isinstance(move, Send | SendFor)]
        found |= {after(paying, seat, send).offers[-1].wants for send in sends}
    return found


def positions():
    yield crowded(), A
    for players in (3, 6):
        moments = ((state, seat) for state, seat, _, _ in busy_game(players, 3) if state.players[seat].hand)
        yield from islice(((state, seat) for state, seat in moments if Ask(None) in state.moves(seat)), 0, 400, 25)


def test_any_card_of_use_can_be_asked_for_with_a_payment_in_three_clicks():
    sizes = []
    for state, seat in positions():
        body = state.players[seat].body
        parts = [part for part in PARTS if fits(body, part)]
        useful = {(face,) for face in (*ITEMS, *parts, *(OF_KIND[KIND[part]] for part in parts))}
        assert useful <= asked_in_three_clicks(state, seat)
        sizes.append(len(body))
    assert len(sizes) > 20
    assert len(set(sizes)) > 3


def test_the_colours_say_what_each_part_costs_or_why_no_rival_holds_it():
    state = position("blue head, kick", bodies=["", "red head"], discards="teal head")
    play(state, A, Ask(OF_KIND[0]))
    details = {each.label: each.detail for each in GAME.wording.decision(state, A).choices()}
    assert details["Call for green head"] == "Scores 1; you lack Tape"
    assert details["Call for blue head"] == "You hold it"
    assert details["Call for red head"] == "Nobody holds it: it is healed"
    assert details["Call for teal head"] == "Nobody holds it: it is discarded"


def test_a_take_keeps_the_payment_that_it_showed_when_a_trade_brings_a_second():
    state = position("blue head, tape", "kick", "red legs")
    number = offer(state, B, "kick", "any part")
    take = Accept(number, cards("blue head"))
    assert take in first_page(state, A)
    play(state, C, Accept(offer(state, A, "tape", "legs"), cards("red legs")))
    assert {take, Consider(number)} <= set(first_page(state, A))
    assert state.refusal(A, Accept(number, cards("red legs")))
    play(state, A, take)
    assert state.players[A].hand == cards("red legs, kick")


def test_a_take_never_pays_with_another_card_than_it_showed():
    state = position("blue head", "kick", "red legs")
    take = Accept(offer(state, B, "kick", "any part"), cards("blue head"))
    play(state, C, Accept(offer(state, A, "blue head", "legs"), cards("red legs")))
    assert "wants any part" in state.refusal(A, take)


def test_a_choice_of_payments_still_opens_when_a_trade_leaves_only_one():
    state = position("blue head, red legs", "kick", "tape")
    number = offer(state, B, "kick", "any part")
    play(state, C, Accept(offer(state, A, "red legs", "tape"), cards("tape")))
    play(state, A, Consider(number))
    assert Accept(number, cards("blue head")) in state.moves(A)


@pytest.mark.parametrize("draw", ["own pass", "lenient call of Time"])
def test_a_take_outlives_a_drawn_card(draw):
    state = position("blue head", "kick", pile="red legs", options=["lenient"], sand=1)
    take = Accept(offer(state, B, "kick", "any part"), cards("blue head"))
    state.advance(9)
    play(state, *((A, Pass(0)) if draw == "own pass" else (C, CallTime(0))))
    assert state.players[A].hand == cards("blue head, red legs")
    assert state.refusal(A, take) is None
