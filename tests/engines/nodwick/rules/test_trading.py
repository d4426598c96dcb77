from itertools import combinations

import pytest

from engines.core import IllegalMove, Rng
from engines.nodwick.components.cards import ANY_CARD, ANY_PART, COLOUR, ITEMS, OF_KIND, Reveal, only_payment, pays
from engines.nodwick.game import GAME
from engines.nodwick.moves import (
    Accept,
    Answer,
    Ask,
    Consider,
    Decline,
    Discard,
    Give,
    Heal,
    Hush,
    Pay,
    Send,
    SendFor,
    Show,
    Want,
    Withdraw,
)
from tests.engines.nodwick.positions import A, B, C, D, card, cards, named, offer, play, position, told


def hands(state):
    return [player.hand for player in state.players[:2]]


def test_a_blind_swap_of_one_for_one():
    state = position("red soul", "power")
    number = offer(state, A, "red soul", "any card", reveal=Reveal.NOTHING)
    events = play(state, B, Accept(number, cards("power")))
    assert hands(state) == [cards("power"), cards("red soul")]
    assert "You receive red soul" in told(events, B)
    assert "Power" in told(events, A)
    assert told(events, C) == "🤝 B takes offer #1 from A: a hidden card for any card."


def test_three_items_for_one_part():
    state = position("tape, tape, kick", "blue head")
    play(state, B, Accept(offer(state, A, "tape, tape, kick", "a head"), cards("blue head")))
    assert hands(state) == [cards("blue head"), cards("tape, tape, kick")]


def test_a_gift_needs_the_receivers_consent():
    state = position("tape")
    number = offer(state, A, "tape", to=B)
    assert hands(state) == [cards("tape"), ()]
    assert "not for you" in state.refusal(C, Accept(number, ()))
    play(state, B, Accept(number, ()))
    assert hands(state) == [(), cards("tape")]


@pytest.mark.parametrize(
    ("reveal", "seen", "unseen"),
    [
        (Reveal.ALL, "blue spleen", ()),
        (Reveal.COLOUR, "a blue part", ("blue spleen", "costs Tape")),
        (Reveal.PART, "a spleen", ("blue spleen", "costs Tape", "offers a blue")),
        (Reveal.NOTHING, "hidden", ("blue spleen", "costs Tape", "offers a blue", "offers a spleen")),
    ],
)
def test_the_table_learns_just_what_the_offerer_reveals(reveal, seen, unseen):
    state = position("blue spleen", "kick")
    offer(state, A, "blue spleen", "kick", reveal=reveal)
    decision, view, words = GAME.wording.decision(state, B), state.view(B), GAME.wording
    texts = [decision.groups[1].note, words.describe(state.view(None)), words.sheets()["Market"](view)]
    assert all(seen in text for text in texts)
    everything = " ".join((*texts, words.describe(view), *(each.label + each.detail for each in decision.choices())))
    assert not any(secret in everything for secret in unseen)
    assert "blue spleen" in GAME.wording.decision(state, A).groups[1].note


def test_a_piffany_card_has_no_colour_or_part_to_show():
    state = position("tape")
    play(state, A, Ask(None))
    play(state, A, Give(card("tape")))
    assert [move.reveal for move in state.moves(A) if isinstance(move, Show)] == [Reveal.NOTHING]


def test_a_second_taker_learns_who_got_there_first_and_keeps_the_cards():
    state = position("tape", "kick", "kick")
    take = Accept(offer(state, A, "tape", "kick"), cards("kick"))
    play(state, C, take)
    assert named(state.refusal(B, take)) == "C was first to take offer #1."
    assert state.refusal(C, take) == "You have taken offer #1 already."
    assert state.players[B].hand == cards("kick")


def test_a_player_who_was_choosing_a_payment_is_told_too():
    state = position("tape", "kick, power", "staff")
    number = offer(state, A, "tape", "any card")
    play(state, B, Consider(number))
    assert "C was first" in told(play(state, C, Accept(number, cards("staff"))), B)
    assert state.players[B].draft is None


def test_an_offer_lapses_when_its_cards_are_gone_and_not_before():
    state = position("blue head, tape, tape, tape", "kick", pile="red soul, red legs, red arms")
    number = offer(state, A, "tape", "kick")
    play(state, A, Heal(card("blue head")))
    assert state.offer(number)
    assert "lapses" in told(play(state, A, Discard(*cards("tape, tape"))), B)
    assert state.refusal(B, Accept(number, cards("kick"))) == "Offer #1 has lapsed."


def test_one_card_in_two_offers_is_traded_once():
    state = position("tape", "kick", "power")
    first, second = offer(state, A, "tape", "kick"), offer(state, A, "tape", "power")
    play(state, C, Accept(second, cards("power")))
    with pytest.raises(IllegalMove, match="lapsed"):
        state.apply(B, Accept(first, cards("kick")))


def test_a_concealed_card_stands_in_one_offer_and_the_draft_warns_of_it():
    state = position("blue head")
    offer(state, A, "blue head", "kick", reveal=Reveal.COLOUR)
    play(state, A, Ask(card("power")))
    play(state, A, Give(card("blue head")))
    assert GAME.wording.decision(state, A).prompt == "**Send** ends 1 older offer."
    play(state, A, Send(1))
    assert [each.id for each in state.offers] == [2]


def test_a_fourth_offer_withdraws_the_oldest():
    state = position("tape")
    for want in ("kick", "power", "staff", "glasses"):
        offer(state, A, "tape", want)
    assert [each.id for each in state.offers] == [2, 3, 4]


def test_an_offer_closes_once_all_who_could_take_it_decline():
    state = position("tape")
    number = offer(state, A, "tape")
    for seat in (B, C):
        play(state, seat, Decline(number))
    assert "declined" in state.refusal(B, Accept(number, ()))
    assert state.refusal(D, Accept(number, ())) is None
    play(state, D, Decline(number))
    assert not state.offers


def test_only_its_maker_withdraws_an_offer():
    state = position("tape")
    number = offer(state, A, "tape")
    assert state.refusal(B, Withdraw(number))
    play(state, A, Withdraw(number))
    assert named(state.refusal(B, Accept(number, ()))) == "A has withdrawn offer #1."


def test_several_fitting_payments_are_chosen_card_by_card():
    state = position("tape", "red head, red legs, blue soul, kick")
    number = offer(state, A, "tape", "any part, any part")
    assert state.refusal(B, Accept(number, cards("red head, red legs")))
    play(state, B, Consider(number))
    assert state.refusal(B, Pay(number, card("kick")))
    for name in ("red head", "blue soul"):
        play(state, B, Pay(number, card(name)))
    play(state, B, Accept(number, cards("red head, blue soul")))
    assert hands(state) == [cards("red head, blue soul"), cards("red legs, kick, tape")]


def test_a_payment_is_the_only_one_exactly_when_no_other_fits():
    rng, faces, found = Rng.seeded("payments"), [*ITEMS[:2], *OF_KIND[:2], ANY_PART, ANY_CARD], set()
    for _ in range(600):
        hand = tuple(sorted({rng.below(14) for _ in range(rng.below(4))})) + tuple(
            sorted(rng.choice(ITEMS[:3]) for _ in range(rng.below(4)))
        )
        wants = tuple(sorted(rng.choice(faces) for _ in range(1 + rng.below(3))))
        fitting = {payment for payment in combinations(hand, len(wants)) if pays(wants, payment)}
        assert only_payment(wants, hand) == (next(iter(fitting)) if len(fitting) == 1 else None)
        found.add(min(2, len(fitting)))
    assert found == {0, 1, 2}


def test_an_offer_can_want_one_exact_part():
    state = position("tape", "red head, blue head")
    for move in Ask(card("a head")), Give(card("tape")), SendFor(0, COLOUR[card("red head")]):
        play(state, A, move)
    assert Accept(1, cards("red head")) in state.moves(B)


def test_one_pick_may_untick_one_copy_of_a_want_and_tick_another():
    state = position()
    for move in Ask(card("tape")), Want(card("tape"), 0), Want(card("tape"), 1):
        play(state, A, move)
    assert state.players[A].draft.wants == cards("tape")


def test_a_doubled_send_makes_one_offer_and_never_sends_a_later_draft():
    state = position("tape")
    offer(state, A, "tape", "kick")
    assert state.refusal(A, Send(0))
    play(state, A, Ask(card("power")))
    assert state.refusal(A, Send(0))


def test_a_draft_lets_go_of_a_card_that_is_traded_away():
    state = position("tape, tape", "kick")
    number = offer(state, A, "tape", "kick")
    for move in Ask(None), Give(card("tape"), 0), Give(card("tape"), 1):
        play(state, A, move)
    events = play(state, B, Accept(number, cards("kick")))
    assert state.players[A].draft.cards == cards("tape")
    assert "unticked: 🩹 Tape" in told(events, A)
    assert "unticked" not in told(events, B)


def test_a_call_is_answered_by_an_offer_and_ends_when_it_is_met():
    state = position("tape", "kick")
    call = offer(state, A, "", "kick")
    assert state.refusal(C, Answer(call))
    for move in Answer(call), Want(card("tape")), Send(0):
        play(state, B, move)
    assert state.offers[0].to == A
    play(state, A, Accept(2, cards("tape")))
    assert not state.calls


def test_a_call_does_not_end_in_a_way_that_betrays_a_concealed_card():
    state = position("", "kick")
    call = offer(state, A, "", "kick")
    play(state, A, Accept(offer(state, B, "kick", reveal=Reveal.NOTHING), ()))
    assert state.calls
    play(state, A, Hush(call))
    assert not state.calls
