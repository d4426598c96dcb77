from itertools import islice

import pytest
from msgspec.structs import replace

from engines.computer.match import play
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nucleum import steps
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import Action, Gain, Verb
from engines.nucleum.computer import easy
from engines.nucleum.game import GAME
from engines.nucleum.moves import Build, Fulfil, Unlock
from tests.engines.nucleum.positions import BOX, contract, give, play_tile, position
from tests.engines.nucleum.wide import WIDE

EXPERT = GAME.strategy.expert


def positions(players, seed, level=Level.EASY, box=None):
    state = GAME.start(players, seed, components=box)
    yield state
    for _ in play(GAME, state, [level] * players, Rng.seeded(seed)):
        if state.steps:
            yield state


def expert_move(state, effort=0.2):
    return advise(GAME, state, state.waiting_for()[0], Level.EXPERT, Rng.seeded(1), effort).move


def with_experiments(change):
    return NucleumBox(replace(BOX.parts, experiments=tuple(map(change, BOX.parts.experiments))))


def finish_turn(state, effort=1.0):
    seat, moves = state.active, []
    while not moves or easy.within_turn(state):
        mover = state.waiting_for()[0]
        moves.append(
            advise(GAME, state, mover, Level.EXPERT if mover == seat else Level.EASY, Rng.seeded(1), effort).move
        )
        state.apply(mover, moves[-1])
    return moves


def test_it_chooses_its_experiment_by_judgement_and_not_by_lot():
    state = GAME.start(4, 1)
    advice = {advise(GAME, state, 3, Level.EXPERT, Rng.seeded(seed)) for seed in range(4)}
    assert len(advice) == 1
    assert advice.pop().gain > 0


def test_it_does_not_end_its_turn_on_a_contract_that_it_could_fulfil():
    state = position(contracts=(contract("C08"), None, None, None), railways=5)
    play_tile(state, "SA4")
    assert Fulfil(contract("C08")) in finish_turn(state)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_move_at_any_step_is_played_on_to_the_seats_next_turn(players):
    rng = Rng.seeded(players)
    for state in islice(positions(players, 3, Level.RANDOM), players, 400, 17):
        [seat] = state.waiting_for()
        before = GAME.save(state)
        assert set(EXPERT.candidates(state, seat)) <= set(state.moves(seat))
        assert sum(EXPERT.chances(state)) == pytest.approx(1)
        after = state.copy()
        after.play(seat, rng.choice(state.moves(seat)))
        EXPERT.look_ahead(state, after, seat, rng)
        assert after.steps[-1:] in ([], [steps.StartingTurn(seat)])
        assert GAME.save(state) == before


def test_it_weighs_the_answers_to_every_kind_of_decision():
    unweighed = {
        steps.ChoosingExperiment, steps.StartingTurn, steps.Acting, steps.Laying, steps.Doing, steps.Placing,
        steps.Signing, steps.Routing, steps.Fuelling, steps.Buying, steps.PayingFees, steps.Storing, steps.Advancing,
        steps.Researching, steps.Marking, steps.Installing, steps.MarkingLast,
    }  # fmt: skip
    for seed in range(12):
        for state in positions(4, seed, Level.RANDOM if seed % 2 else Level.EASY):
            seat, kind = state.waiting_for()[0], type(state.steps[-1])
            if kind in unweighed and len(EXPERT.candidates(state, seat)) > 1:
                advice = advise(GAME, state, seat, Level.EXPERT, Rng.seeded(1), 0.5)
                assert advice.move in state.moves(seat)
                unweighed -= {kind} if advice.gain is not None else set()
            if not unweighed:
                return
    pytest.fail(f"It never weighed {unweighed}")


def test_it_takes_its_matched_action_on_a_rivals_turn():
    state = position()
    free = BOX.actions.index(Action(Verb.URBANIZE, thaler_off=2))
    state.steps[-1:] = steps.EndingTurn(0), steps.Acting(2, (free,), steps.Origin.RAILWAY)
    while easy.within_turn(state):
        state.apply(2, move := expert_move(state))
    assert isinstance(move, Build)


def test_names_do_not_change_its_play():
    def renamed(experiment):
        technologies = tuple(replace(each, name=each.name[::-1]) for each in experiment.technologies)
        return replace(experiment, name=experiment.name[::-1], technologies=technologies)

    games = zip(positions(2, 5), positions(2, 5, box=with_experiments(renamed)), strict=True)
    for ours, theirs in islice(games, 0, None, 25):
        assert expert_move(ours) == expert_move(theirs)
        assert EXPERT.chances(ours) == EXPERT.chances(theirs)


@pytest.mark.parametrize("rich", [0, 1, 2])
def test_it_unlocks_whichever_technology_a_file_makes_the_best(rich):
    def altered(experiment):
        technologies = list(experiment.technologies)
        windfall = Action(Verb.SUBSIDIZE, gain=Gain(vp=20, thaler=10))
        technologies[rich] = replace(technologies[rich], once=windfall, ongoing=None)
        return replace(experiment, technologies=tuple(technologies))

    state = position(box=with_experiments(altered))
    state.steps[-1] = steps.EndingTurn(0)
    give(state, Gain(technology=1))
    assert expert_move(state) == Unlock(rich)


def test_with_altered_cards_and_a_small_budget_it_outscores_easy():
    state = GAME.start(2, 1, components=WIDE)
    for _ in play(GAME, state, [Level.EXPERT, Level.EASY], Rng.seeded(1), 0.25):
        pass
    expert, other = state.outcome().scores
    assert expert > other > 100
