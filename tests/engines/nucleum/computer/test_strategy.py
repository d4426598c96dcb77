from statistics import mean, median

import pytest

from engines.computer.match import play
from engines.computer.players import Level, advise
from engines.core import BrokenInvariant, Rng
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.computer import hard
from engines.nucleum.game import GAME
from engines.nucleum.moves import Fulfil, PickBuilding, PickPlant
from tests.engines.nucleum.clicks import clicks_per_turn
from tests.engines.nucleum.positions import BOX, city, contract, give_action, play_tile, position, put, put_lines, site


def played(levels, seed, box=None, moves=None):
    state = GAME.start(len(levels), seed, components=box)
    steps = zip(range(moves or 10_000), play(GAME, state, levels, Rng.seeded(seed)), strict=False)
    return state, [event.text for _, step in steps for event in step.events]


def test_easy_plays_a_game_of_the_real_length_and_gets_things_done():
    measures = [played([Level.EASY] * 4, seed)[0].measures() for seed in range(4)]
    average = {name: mean(each[name] for each in measures) for name in measures[0]}
    assert 18 <= average["turns per player"] <= 30
    assert 3 <= average["recharges per player"] <= 5
    for name in ("railways", "own buildings energized", "contracts fulfilled", "technologies"):
        assert average[f"{name} per player"] >= 3


def test_a_turn_takes_at_most_eight_clicks_at_the_median():
    assert median(clicks_per_turn(4, 1)) <= 8


def test_easy_takes_any_experiment_in_any_seat():
    state = GAME.start(4, 1)
    assert {advise(GAME, state, 3, Level.EASY, Rng.seeded(seed)).move for seed in range(30)} == set(state.moves(3))


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_the_computer_does_not_end_its_turn_on_a_contract_that_it_could_fulfil(level):
    state = position(contracts=(contract("C08"), None, None, None), railways=5)
    play_tile(state, "SA4")
    moves = []
    while state.active == 0:
        moves.append(advise(GAME, state, 0, level, Rng.seeded(1)).move)
        state.apply(0, moves[-1])
    assert Fulfil(contract("C08")) in moves


def test_easy_takes_over_a_half_chosen_energize_with_the_cheapest_plant():
    state = position(thaler=9)
    put_lines(state, 1, "Brüx–Glashütte", "Dresden–Glashütte", "Riesa–Dresden")
    put(state, 0, "Residence I", "DR1")
    put(state, 0, "Mine I", "BR1", uranium=1)
    give_action(state, Action(Verb.ENERGIZE))
    state.apply(0, PickBuilding(site(state, "DR1")))
    assert advise(GAME, state, 0, Level.EASY, Rng.seeded(1)).move == PickPlant(city(state, "Glashütte"), 1)


def test_hard_says_what_its_move_gains_and_keeps_near_its_budget(monkeypatch):
    state, _ = played([Level.EASY] * 2, 1, moves=2)
    visits, look_ahead = [], hard.look_ahead
    monkeypatch.setattr(hard, "look_ahead", lambda *args: visits.append(found := look_ahead(*args)) or found)
    assert advise(GAME, state, 0, Level.HARD, Rng.seeded(1)).gain >= 0
    assert sum(visited for _, visited in visits[:-1]) < GAME.strategy.budget
    visits.clear()
    assert advise(GAME, state, 0, Level.HARD, Rng.seeded(1), effort=0.001).move in state.moves(0)
    assert len(visits) == 1


def test_a_restored_box_plays_and_reads_the_same():
    restored = NucleumBox.restore(BOX.data)
    assert restored is not BOX
    assert played([Level.EASY] * 2, 1, restored)[1] == played([Level.EASY] * 2, 1)[1]


@pytest.mark.parametrize(
    ("field", "damage"),
    [
        ("workers", lambda old: old + 1),
        ("stock", lambda old: (9, *old[1:])),
        ("pool", lambda old: (*old, 0, 0)),
        ("fulfilled", lambda old: (*old, 5, 5)),
        ("sites", lambda old: (None,) * 20),
        ("networks", lambda old: ()),
        ("powers", lambda old: (*old, 0)),
        ("markers", lambda old: (*old, 0, 0)),
        ("vp", lambda old: 99),
    ],
)
def test_the_invariants_notice_damage_even_after_they_have_passed(field, damage):
    state, _ = played([Level.EASY] * 2, 1, moves=60)
    state.check()
    setattr(state.players[0], field, damage(getattr(state.players[0], field)))
    with pytest.raises(BrokenInvariant):
        state.check()
