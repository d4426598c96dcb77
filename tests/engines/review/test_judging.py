import asyncio
import json
from functools import cache
from itertools import islice

import pytest
from msgspec.structs import replace

from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import Asset, Rng, Wording
from engines.nehemiah.moves import Abstain, Confirm, Good, SetBid
from engines.nehemiah.position import Bid
from engines.nucleum.moves import Build, PickPiece
from engines.review import explaining, trials
from engines.review.decisions import own_decisions
from engines.review.graph import graph_of
from engines.review.records import Reading, Turn
from engines.review.retracing import broken_off, position_at, retrace
from engines.review.reviewer import Reviewer
from tests.engines.review.recording import directly, record, verdicts

OF_TURNS = ["nehemiah", "nocturion", "nucleum"]


@cache
def simulated(key, first=Level.EASY, most=None):
    game = GAMES[key]
    state = game.start(3, 1, [option.key for option in game.options])

    def choose(seat, rng):
        return advise(game, state, seat, Level.EASY if seat else first, rng).move

    return game, list(islice(record(game, state, choose, Rng.seeded(1)), most))


@pytest.mark.parametrize("key", GAMES.built_in)
def test_every_logged_move_is_retraced(key):
    game, turns = simulated(key)
    for turn in turns:
        steps = retrace(game, game.components, turn, 0)
        assert [step.logged for step in steps] == [each for each in turn.moves if each.seat is not None]


def with_back(game, state, script):
    """A turn in which `script(state, seat)` may press Back before it gives a move, or None for easy's."""

    def choose(seat, rng):
        return script(state, seat) or advise(game, state, seat, Level.EASY, rng).move

    return next(record(game, state, choose, Rng.seeded(1)))


def test_a_step_that_was_taken_back_is_no_part_of_the_decision():
    game, turns = simulated("nucleum")
    turn = next(each for each in turns if any("PickPiece" in logged.key for logged in each.moves))
    dropped = []

    def script(state, seat):
        pieces = [move for move in state.moves(seat) if isinstance(move, PickPiece)]
        if pieces and not dropped:
            dropped.append(pieces[-1])
            return pieces[-1]
        if len(dropped) == 1:
            state.go_back(seat)
            dropped.append(move := next(move for move in state.moves(seat) if isinstance(move, PickPiece)))
            return move
        return None

    turn, seat = with_back(game, game.load(turn.start), script), turn.moves[0].seat
    played = next(each for each in own_decisions(retrace(game, game.components, turn, seat), seat))
    assert dropped[0] not in played.line
    at = played.line.index(dropped[1])
    assert isinstance(played.line[at + 1], Build)
    assert not position_at(game, game.components, turn, seat, played.entries[at]).can_go_back(seat)


def test_a_bid_that_was_emptied_and_set_anew_is_found_by_what_the_log_told():
    game = GAMES["nehemiah"]
    plan = [SetBid(Good.WOOD, 1), "back", SetBid(Good.GOLD, 1), Confirm()]

    def script(state, seat):
        if state.lot is None or seat or not plan:
            return Abstain() if state.lot else None
        if plan[0] == "back":
            state.go_back(seat)
            plan.pop(0)
        return plan.pop(0)

    turn = with_back(game, game.start(2, 1, ["leaders"]), script)
    steps = retrace(game, game.components, turn, 0)
    assert len(steps) == len(turn.moves)
    assert next(step.before.players[0].bid for step in steps if step.move == Confirm()) == Bid(gold=1)


def test_a_turn_that_was_reshuffled_by_a_rewind_counts_only_up_to_its_first_reveal():
    game, turns = simulated("nocturion")
    cut = 0
    for turn in turns:
        start = game.load(turn.start)
        start.reseed(5)
        steps = retrace(game, game.components, replace(turn, start=game.save(start)), 0)
        if len(steps) < len(turn.moves):
            cut += 1
            assert not any(step.reveals for step in steps[:-1])
            mover = turn.moves[-1].seat
            assert broken_off(game.key, game.components, [replace(turn, start=game.save(start)), turn], mover) == 1
    assert cut


def test_a_save_that_lacks_what_views_now_show_loses_no_move():
    game, turns = simulated("nehemiah")
    end = json.loads(turns[0].end)
    assert end["state"].pop("sales")
    older = replace(turns[0], end=json.dumps(end).encode())
    assert len(retrace(game, game.components, older, 0)) == len(older.moves)


@pytest.mark.parametrize("key", OF_TURNS)
def test_random_play_is_marked_and_what_was_hidden_changes_no_verdict(key):
    game, turns = simulated(key, Level.RANDOM, 9)

    async def with_other_draws(job, *args):
        if job is not trials.cases:
            return job(*args)
        found = job(*args)
        for case in found:
            case.played.start.reseed(7)
        return found

    found = verdicts(game, turns, 0, 0.02)
    assert found.costliest
    for moment in found.costliest:
        assert moment.played != moment.other
        assert min(moment.points, moment.chance) < 0
        turn = next(each for each in turns if each.number == moment.turn)
        assert 0 in position_at(game, game.components, turn, 0, moment.entry).waiting_for()
    assert verdicts(game, turns, 0, 0.02, with_other_draws) == found


def test_a_difference_within_the_noise_is_no_mistake():
    game, turns = simulated("nehemiah", Level.RANDOM, 16)

    async def noisy(job, *args):
        if job is not trials.try_lines:
            return job(*args)
        # Every other line is ahead on average, by a tenth of what it swings by from world to world.
        lines, tries = args[2], args[4]
        points = [(each % len(lines) > 0) * (2 + 20 * (-1) ** (each // len(lines))) for each in tries]
        return [trials.Worth(each, 0.3) for each in points], 10**6

    assert not verdicts(game, turns, 0, 0.02, noisy).costliest


@pytest.mark.parametrize("key", OF_TURNS)
def test_every_whole_action_has_words_and_assets_are_told_apart(key):
    game, turns = simulated(key, Level.RANDOM, 40)
    for step in (step for turn in turns for step in retrace(game, game.components, turn, 0)):
        if step.events:
            assert 0 < len(game.wording.deed(step.before, step.seat, step.move).split()) <= 12, step.move
        assets = game.wording.assets(step.before, step.seat)
        assert len({(each.name, each.suffix) for each in assets}) == len(assets)


def test_a_game_without_words_of_its_own_gets_its_labels_and_scores():
    game, turns = simulated("nehemiah")
    [step, *_] = retrace(game, game.components, turns[5], 0)
    label = game.wording.decision(step.before, step.seat).route(step.move)[-1].label
    assert Wording.deed(game.wording, step.before, step.seat, step.move).endswith(label)
    end = game.load(turns[-1].end)
    assert [each.amount for each in Wording.assets(game.wording, end, 0)] == list(end.outcome().scores)


def test_a_reason_names_the_gains_and_then_the_cost():
    differences = [
        Asset("C08 fulfilled", 1, 2, feat=True),
        Asset("Thaler", -3, 0.4, "Thaler"),
        Asset("curse", -2, -0.5),
        Asset("worker", 1, 0.1),
    ]
    assert explaining._phrases(differences, set()) == "C08 fulfilled sooner and 2 fewer curses, but 3 Thaler less"


def test_a_rivals_loss_is_not_read_as_part_of_the_seats_own_gain():
    differences = [Asset("point", 4, 1), Asset("cube", -2, -1, suffix="for Bob")]
    assert explaining._phrases(differences, set()) == "2 fewer cubes for Bob and 4 more points"


def test_neither_luck_nor_the_end_of_the_game_is_told_as_a_difference():
    game, turns = simulated("nehemiah")
    state, end = game.load(turns[-1].start), game.load(turns[-1].end)
    assert not explaining._differences(game, 0, [(end, state)] * 6)
    pairs = []
    for wood in 9, 0, 0, 0, 0, 0:
        pairs.append((richer := state.copy(), state))
        richer.players[0].gold += 2
        richer.players[0].wood += wood
    assert [(each.name, each.amount) for each in explaining._differences(game, 0, pairs)] == [("gold", 2)]


def test_the_trades_that_mattered_are_told_from_the_seats_side():
    game, turns = simulated("nodwick")
    found = verdicts(game, turns, 1)
    assert 0 < len(found.trades) <= 3 < found.judged
    assert not found.costliest
    assert all(" to {0}, " in each.played or " to {2}, " in each.played for each in found.trades)


def test_a_graph_ends_on_the_result_and_skips_a_damaged_save():
    game, turns = simulated("nehemiah")
    end = game.load(turns[-1].end)
    harmed = [turns[0], replace(turns[1], start=b"{"), *turns[2:]]
    graph = asyncio.run(Reviewer(game.key, harmed, end, directly).graph(end.outcome()))
    assert len(graph.readings) == len(turns)
    assert all(abs(sum(each.chances) - 100) <= 2 for each in graph.readings)
    assert graph.readings[-1].chances[end.outcome().winners[0]] >= 50


def test_a_turning_point_is_a_swing_that_lasts():
    game = GAMES["nehemiah"]
    end, own = game.start(2, 1), [50, 60, 50, 60, 50, 60, 20, 25, 20, 25]
    readings = [Reading(turn, 0, "", (each, 100 - each)) for turn, each in enumerate(own)]
    turns = [Turn(turn, b"", b"", (), ((0, "A rival's deed"), (1, f"Turn {turn}"))) for turn in range(len(own))]
    [point] = graph_of(game.key, readings, turns, end, end.score_now()).turning_points
    assert (point.seat, point.headline) == (1, (1, "Turn 5"))
