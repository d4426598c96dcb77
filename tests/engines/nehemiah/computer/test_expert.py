"""The expert, at each kind of decision and with small budgets."""

from statistics import fmean

import pytest

from engines.computer.match import play as play_out
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nehemiah.components.schema import GUARD, TEMPLE, WALL, Power
from engines.nehemiah.computer import playout, weights
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Auction, MoveCube, Offer, Place
from engines.nehemiah.position import Bid
from engines.nehemiah.rules import hiring
from engines.nehemiah.steps import Task
from tests.engines.nehemiah.computer.test_bidding import auction_of, bid
from tests.engines.nehemiah.other_box import BOX
from tests.engines.nehemiah.positions import (
    BLUE,
    GREEN,
    RED,
    exhausted,
    free,
    give_cubes,
    move,
    play,
    position,
    standing,
)

EXPERT = GAME.strategy.expert


def choice(state, seat, effort=0.3):
    return advise(GAME, state, seat, Level.EXPERT, Rng.seeded(1), effort).move


def test_its_model_and_weights_fit_its_terms():
    assert EXPERT.model.features == EXPERT.features
    state = position(2, a=[standing(RED)], b=[free(), free(), free(), standing(RED)])
    rater = playout.Rater(state, RED)
    lengths = [rater.send(4), rater.lie_down(0), rater.card(0, (), 0), rater.neutral(4)]
    assert len(rater.lie_down(7)) == len(rater.lie_down(0))
    for each in weights.fitted().values():
        assert [*map(len, (each.send, each.lie_down, each.card, each.neutral))] == [*map(len, lengths)]


def test_the_terms_that_are_fitted_are_those_that_are_rated():
    state, rng = GAME.start(2, 1), Rng.seeded(1)
    for _ in range(60):
        seat = state.waiting_for()[0]
        rater = playout.Rater(state, seat)
        for each in state.moves(seat):
            pairs = (zip(getattr(rater.weights, kind), x, strict=True) for kind, x in rater.terms(each).items())
            assert sum(a * b for pair in pairs for a, b in pair) == pytest.approx(rater.rate(each))
        state.play(seat, playout.choose(state, seat, rng))


@pytest.mark.parametrize("options", [(), ["leaders"]])
def test_its_count_of_the_screens_gives_the_true_final_scores(options):
    state, rng = GAME.start(3, 1, options), Rng.seeded(1)
    while state.turns_left is None:
        seat = state.waiting_for()[0]
        state.play(seat, playout.choose(state, seat, rng))
    assert EXPERT.imagine(state.resample(RED, rng), RED, rng).score_now().scores == state.score_now().scores


def test_what_is_really_behind_a_screen_or_in_a_deck_never_changes_its_move():
    state = position(a=[exhausted(BLUE, "Temple 2"), standing(RED)], b=[standing(BLUE, "Gate")])
    other = state.copy()
    other.players[BLUE].wood, other.decks[0] = 9, other.decks[0][::-1]
    assert len({advise(GAME, each, RED, Level.EXPERT, Rng.seeded(1), 0.3) for each in (state, other)}) == 1


def test_it_uses_a_good_card_before_a_rival_can_clear_it():
    column = [standing(RED, "Wall 2"), exhausted(GREEN, "3 gold"), exhausted(GREEN, "3 gold"), standing(BLUE, "Gate")]
    assert choice(position(a=column), RED, 1) == move("activate A1")


def test_it_pays_for_cubes_above():
    state = position(a=[exhausted(BLUE, "Wall 2"), standing(RED)])
    play(state, RED, "activate A2")
    assert choice(state, RED) == move("pay A1")


def test_its_last_turn_takes_the_majority_that_is_open():
    state = position(active=GREEN, last_deal_of=3, a=[standing(GREEN, "Wall 1")], b=[standing(GREEN, "Temple 1")])
    state.turns_left = 0
    give_cubes(state, WALL, 5, 5, 5, 1)
    give_cubes(state, TEMPLE, 2, 2, 0, 2)
    assert choice(state, GREEN) == move("activate B1")


def test_its_neutral_does_not_uncover_a_fine_card_for_the_rival():
    poor = [free("Refresh 1")] * 4
    state = position(2, a=poor, b=[free("Refresh 1"), free("Use 2"), *poor[2:]], c=poor, d=poor, e=poor)
    play(state, RED, "send A1")
    assert state.steps[-1].task is Task.NEUTRAL
    assert choice(state, RED, 1) in [Place(slot) for slot in (8, 12, 16)]


def test_it_puts_up_a_leader_and_bids_by_what_it_is_worth():
    state = GAME.start(2, 1, ["leaders"])
    assert choice(state, state.first) in map(Auction, state.on_offer)
    strong, weak = (bid(auction_of(power), Level.EXPERT).total for power in (Power.BENEFACTOR, Power.ARCHITECT))
    assert strong > weak


@pytest.mark.parametrize("power", Power)
def test_it_settles_on_one_bid_for_each_leader_whatever_its_luck(power):
    assert len({bid(auction_of(power, 3), Level.EXPERT, seed) for seed in range(2)}) == 1


def test_it_bids_nothing_for_a_gate_when_none_is_left():
    state = auction_of(Power.GATEKEEPER)
    state.gates_built = len(state.box.gates)
    assert bid(state, Level.EXPERT) == Bid()


def test_it_gives_the_priest_some_workers_and_keeps_enough():
    state = position(active=GREEN, leaders={}, last_deal_of=3)
    hiring.hire(state, GREEN, Power.PRIEST, [])
    offer = choice(state, GREEN)
    assert isinstance(offer, Offer)
    assert 2 <= offer.wood + offer.gold < state.players[GREEN].spare


def test_it_plays_the_overseer_on_a_rivals_turn_only_when_that_pays():
    held, one = {GREEN: [Power.OVERSEER]}, [exhausted(GREEN)]
    assert choice(position(leaders=held, a=one), GREEN) is None
    doomed = [*one, free(), free(), standing(RED, "3 gold")]
    assert choice(position(leaders=held, a=doomed, b=doomed, c=doomed, d=one, e=one), GREEN) == move("lead overseer")


def test_its_scribe_takes_an_empty_area_with_a_cube_that_it_can_spare():
    state = position(2, leaders={RED: [Power.SCRIBE]}, last_deal_of=3)
    state.turns_left = 0
    give_cubes(state, WALL, 2, 2)
    give_cubes(state, TEMPLE, 5, 1)
    play(state, RED, "send A1", "send B1")
    assert choice(state, RED) == MoveCube(RED, TEMPLE, GUARD)


def lead_with_other_components(players, options, seed, effort):
    state = GAME.start(players, seed, options, BOX)
    for _ in play_out(GAME, state, [Level.EXPERT, *[Level.EASY] * (players - 1)], Rng.seeded(seed), effort):
        pass
    own, *others = state.outcome().scores
    return own - fmean(others)


def test_its_rules_of_thumb_alone_lead_easy_with_other_components():
    assert fmean(lead_with_other_components(2 + seed % 3, (), seed, 0.001) for seed in range(24)) > 0


def test_its_search_and_its_bids_lead_easy_with_other_components():
    assert fmean(lead_with_other_components(2, ["leaders"], seed, 0.05) for seed in range(2)) > 0
