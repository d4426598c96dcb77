from itertools import islice

import pytest

from engines.computer.match import play as match
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nodwick.components.cards import Reveal, lacking
from engines.nodwick.computer.memory import recall
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, CallTime, Decline, Discard, Flip, Heal, Pass, Withdraw
from tests.engines.nodwick.computer.test_strategy import last_part_wanted
from tests.engines.nodwick.positions import (
    A,
    B,
    C,
    busy_game,
    card,
    cards,
    costing,
    finish,
    nearly_done,
    offer,
    pass_glass,
    play,
    position,
)

EXPERT = GAME.strategy.expert
BOX = costing(blue_head="tape, tape, kick, kick", red_head="tape", green_legs="power, power")


def choice(state, seat, effort=1.0):
    return advise(GAME, state, seat, Level.EXPERT, Rng.seeded(1), effort).move


def guesses(state, seat=C):
    return [recall(state, seat, Rng.seeded(seed)) for seed in range(12)]


def test_it_remembers_a_card_that_was_offered_or_traded_openly():
    state = position("red legs, teal arms, staff", "kick, power")
    play(state, A, Withdraw(offer(state, A, "red legs", "tape")))
    play(state, B, Accept(offer(state, A, "teal arms", "kick"), cards("kick")))
    for world in guesses(state):
        assert not lacking(world.players[A].hand, cards("red legs, kick"))
        assert card("teal arms") in world.players[B].hand


@pytest.mark.parametrize("sold", ["red legs", "teal arms"])
def test_a_card_that_left_face_down_may_have_been_any(sold):
    state = position("red legs, teal arms", "kick")
    play(state, A, Withdraw(offer(state, A, "red legs", "tape")))
    play(state, B, Accept(offer(state, A, sold, "kick", reveal=Reveal.NOTHING), cards("kick")))
    assert [player.seen for player in state.players[:2]] == [cards("kick"), ()]


def test_it_knows_which_cards_were_shuffled_into_the_pile():
    state = position("tape", pile="kick", discards="red legs, teal arms, staff")
    pass_glass(state)
    assert {tuple(sorted(world.pile)) for world in guesses(state)} == {cards("red legs, teal arms, staff")}


def test_its_memory_is_true_and_its_guesses_are_whole_games():
    remembered = 0
    for step, (state, seat, _, _) in enumerate(islice(busy_game(4, 3), 900)):
        assert not any(lacking(player.hand, player.seen) for player in state.players)
        if step % 10 == 0:
            world = recall(state.resample(seat, Rng.seeded(step)), seat, Rng.seeded(step))
            world.check()
            assert world.view(seat) == state.view(seat)
            remembered += sum(len(player.seen) for player in world.players)
    assert remembered > 100


def test_it_takes_a_good_offer_and_declines_a_bad_one():
    state = position("kick, red head", "blue head, tape, tape, kick, staff", box=BOX)
    bad = offer(state, A, "red head", "tape, tape", to=B)
    assert choice(state, B) == Decline(bad)
    good = offer(state, A, "kick", "staff")
    assert choice(state, B) == Accept(good, cards("staff"))


def test_it_offers_what_a_rival_wants_for_the_very_part_that_its_cards_would_heal():
    state = last_part_wanted("tape, tape, kick, kick, power, red soul", "blue head", "red head", "glasses")
    while not state.offers:
        play(state, B, choice(state, B))
    assert card("blue head") in state.offers[0].wants
    assert isinstance(advise(GAME, state, A, Level.EASY, Rng.seeded(1)).move, Accept)


def test_it_keeps_a_place_for_a_dearer_part_until_time_is_short():
    box = costing(**{f"{colour}_head": "kick, staff, power, glasses" for colour in ("blue", "white", "teal")})
    state = position("", "red head, blue head, tape, kick, staff, power", box=box)
    assert choice(state, B) != Heal(card("red head"))
    state.advance(300)
    assert choice(state, B) == Heal(card("red head"))


def test_it_discards_junk_only_while_there_is_a_card_to_draw():
    def move(pile):
        return choice(position("", "red head, red legs", bodies=["", "blue head, blue legs"], pile=pile), B)

    assert move(None) == Discard(*cards("red head, red legs"))
    assert not isinstance(move(""), Discard)


def test_it_flips_a_low_glass_keeps_nobody_waiting_and_calls_time():
    state = position("", "blue head, tape, tape, kick, kick", sand=5, box=BOX)
    pass_glass(state)
    assert choice(state, B) == Flip(1)
    play(state, B, Flip(1))
    assert choice(state, B) == Pass(1)
    state.advance(58)
    assert choice(state, C) == CallTime(1)


def test_it_gets_out_of_any_draft_that_a_person_left():
    tried = 0
    for step, (real, seat, _, _) in enumerate(islice(busy_game(5, 2), 900)):
        if step % 6 == 0 and real.players[seat].draft is not None:
            state, tried = real.copy(), tried + 1
            for _ in range(25):
                if state.players[seat].draft is not None:
                    play(state, seat, choice(state, seat, 0.1))
            assert state.players[seat].draft is None
    assert tried > 20


def test_experts_trade_and_finish_at_a_human_pace():
    state, clicks = GAME.start(5, 4), 0
    for played in match(GAME, state, [Level.EXPERT] * 5, Rng.seeded(4), 0.2):
        clicks += played.move is not None
    assert state.clock * 5 / clicks > 3
    assert state.trades > 5
    assert not state.outcome().stalled


def test_a_trade_that_completes_a_part_raises_the_buyers_chances():
    state = position("kick", "blue head, tape, tape, kick, staff", box=BOX)
    number = offer(state, A, "kick", "staff")
    before = EXPERT.chances(state)
    play(state, B, Accept(number, cards("staff")))
    assert EXPERT.chances(state)[B] > before[B]


def test_chances_ignore_a_draft_and_run_out_with_the_last_sand():
    state = nearly_done(box=costing(white_soul="kick"))
    before = EXPERT.chances(state)
    offer(state, C, "tape", "kick")
    assert EXPERT.chances(state) == before
    finish(state, A)
    state.advance(6)
    finish(state, B)
    early = EXPERT.chances(state)
    state.advance(state.ends_at - state.clock - 0.1)
    late = EXPERT.chances(state)
    assert late[3] < early[3]
    assert late[A] > 0.7
