from itertools import islice

import pytest

from engines.computer.match import play as match
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nodwick.components.cards import Reveal, without
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, CallTime, Decline, Flip, Heal, Pass, Send, SendFor
from tests.engines.nodwick.positions import A, B, C, busy_game, card, cards, costing, offer, pass_glass, play, position

LEVELS = pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
BOX = costing(blue_head="tape, tape, kick, kick", red_head="tape", green_legs="power, power")


def choice(state, seat, level):
    return advise(GAME, state, seat, level, Rng.seeded(1)).move


@LEVELS
def test_it_heals_the_dearer_part(level):
    assert choice(position("", "blue head, red head, tape, tape, kick, kick", box=BOX), B, level) == Heal(0)


def sells(state, part, price, reveal=Reveal.NOTHING, seller=A):
    """Whether the easy computer in B's seat takes the part for the price."""
    number = offer(state, seller, part, price, to=B, reveal=reveal)
    move = choice(state, B, Level.EASY)
    play(state, B, move)
    return move == Accept(number, cards(price))


def test_it_pays_less_and_then_nothing_for_the_hidden_cards_of_one_who_sold_it_junk():
    junk = "red head, teal head, white head, green head"
    state = position(junk, "staff, kick" + ", power" * 7, "purple head", bodies=["", "blue head"])
    assert sells(state, "red head", "staff")
    assert not sells(state, "teal head", "kick")
    assert sells(state, "teal head", "power")
    assert sells(state, "white head", "power")
    assert not sells(state, "green head", "power")
    assert sells(state, "purple head", "power", seller=C)


def test_three_hidden_cards_do_not_buy_a_card_that_it_needs():
    state = position("red legs, teal legs, white legs", "blue head, tape, tape, kick", box=BOX)
    assert not sells(state, "red legs, teal legs, white legs", "kick")


def test_a_colour_alone_counts_as_its_worst_part():
    state = position("red legs", "staff", bodies=["", "blue head"])
    assert not sells(state, "red legs", "staff", Reveal.COLOUR)


def test_only_buyer_and_seller_know_what_was_sold_face_down():
    state = position("red head", "staff", bodies=["", "blue head"])
    assert sells(state, "red head", "staff")
    known = [bool(state.resample(seat, Rng.seeded(1)).players[B].purchases) for seat in (A, B, C, None)]
    assert known == [True, True, False, False]


def test_hard_holds_out_for_a_dearer_part_until_time_is_short():
    state = position("", "red head, tape, kick, staff, glasses, power", box=BOX)
    assert choice(state, B, Level.EASY) == Heal(card("red head"))
    assert choice(state, B, Level.HARD) != Heal(card("red head"))
    state.advance(300)
    assert choice(state, B, Level.HARD) == Heal(card("red head"))


def last_part_wanted(hand, *others):
    """B lacks only a head, and the rivals, who have theirs, hold every card that is not in sight."""
    box = costing(blue_head="tape, tape, kick, kick, power", red_head="staff, staff")
    body = "blue torso, blue legs, blue arms, blue spleen, blue soul"
    heads = ["white head", "green head", "yellow head"]
    seen = without(box.cards, cards(", ".join((hand, body, *heads, *others))))
    bodies = [heads[0], body, heads[1], heads[2]]
    return position(
        others[0],
        hand,
        *others[1:],
        bodies=bodies,
        box=box,
        discards=", ".join(box.names[each].lower() for each in seen),
    )


def first_offer(state, seat):
    while not state.offers:
        play(state, seat, choice(state, seat, Level.HARD))
    return state.offers[0]


def test_hard_asks_for_the_very_part_that_its_cards_would_heal():
    state = last_part_wanted("tape, tape, kick, kick, power, red soul", "blue head", "red head", "glasses")
    assert first_offer(state, B).wants[0] == card("blue head")


def test_hard_does_not_ask_for_a_card_that_it_gives():
    state, made = GAME.start(4, 5), 0
    for played in islice(match(GAME, state, [Level.HARD] * 4, Rng.seeded(5)), 400):
        if isinstance(played.move, Send | SendFor) and (stakes := state.players[played.seat].stakes):
            made += 1
            assert set(stakes[-1].cards).isdisjoint(state.offer(stakes[-1].offer).wants)
    assert made > 10


@LEVELS
def test_it_takes_a_good_offer_and_declines_a_bad_one(level):
    state = position("kick, red head", "blue head, tape, tape, kick, staff", box=BOX)
    bad = offer(state, A, "red head", "tape, tape", to=B)
    assert choice(state, B, level) == Decline(bad)
    good = offer(state, A, "kick", "staff")
    assert choice(state, B, level) == Accept(good, cards("staff"))


@LEVELS
def test_it_answers_a_call_with_a_spare_card_and_names_its_price(level):
    state = position("", "blue head, tape, tape, kick, staff", box=BOX)
    offer(state, A, "", "staff")
    while not state.offers:
        play(state, B, choice(state, B, level))
    assert (state.offers[0].to, state.offers[0].shown[0]) == (A, card("staff"))
    assert card("kick") in state.offers[0].wants


@LEVELS
def test_it_flips_a_low_glass_passes_it_and_calls_time(level):
    state = position(sand=5)
    pass_glass(state)
    assert choice(state, B, level) == Flip(1)
    play(state, B, Flip(1))
    assert choice(state, B, level) == Pass(1)
    state.advance(58)
    assert choice(state, A, level) == CallTime(1)


@LEVELS
def test_it_gets_out_of_any_draft_that_a_person_left(level):
    tried = 0
    for step, (real, seat, _, _) in enumerate(islice(busy_game(5, 2), 900)):
        if step % 6 == 0 and real.players[seat].draft is not None:
            state, tried = real.copy(), tried + 1
            for _ in range(25):
                if state.players[seat].draft is not None:
                    play(state, seat, choice(state, seat, level))
            assert state.players[seat].draft is None
    assert tried > 20


def test_computers_trade_at_a_human_pace_without_flooding_the_table():
    state, most, clicks = GAME.start(6, 4), 0, 0
    for played in match(GAME, state, [Level.EASY, Level.HARD] * 3, Rng.seeded(4)):
        most, clicks = max(most, len(state.offers)), clicks + (played.move is not None)
    assert most <= 12
    assert state.clock * 6 / clicks > 4
    assert state.trades > 10
    assert not state.outcome().stalled
