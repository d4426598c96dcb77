"""The leaders that are kept and played later."""

import pytest

from engines.nehemiah.components.schema import TEMPLE, WALL, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import DONE, Direct, MoveCube, Recruit
from engines.nehemiah.position import Worker
from engines.nehemiah.steps import Task
from tests.engines.nehemiah.positions import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    any_turn,
    exhausted,
    free,
    give_cubes,
    move,
    neutral,
    on,
    play,
    position,
    purse,
    refused,
    standing,
)

LAST_CARD = [free(), free(), free(), standing(RED)]


def test_the_forester_adds_to_each_card_that_its_owner_uses():
    column = [exhausted(BLUE, "Wood supply"), exhausted(BLUE, "Use 1"), standing(RED, "1 wood")]
    state = position(leaders={RED: [Power.FORESTER]}, a=column)
    play(state, RED, "activate A3", "pay A1", "pay A2 A3")
    assert purse(state, RED) == (2 + 2 + 4 + 2, 0)


def test_the_treasurer_adds_nothing_to_fees_or_to_a_rivals_use():
    state = position(leaders={RED: [Power.TREASURER]}, a=[standing(RED, "2 gold"), standing(BLUE)])
    play(state, RED, "activate A1")
    play(state, BLUE, "rest A2", "pay A1")
    assert (state.players[RED].gold, state.players[BLUE].gold) == (4 + 3 + 1, 5)


def test_the_scribe_of_round_three_comes_after_the_last_turns():
    state = position(players=2, leaders={BLUE: [Power.SCRIBE]}, last_deal_of=3, a=LAST_CARD, e=[standing(BLUE)])
    give_cubes(state, WALL, 1, 1)
    play(state, RED, "rest A4")
    assert [any_turn(state), any_turn(state)] == [BLUE, RED]
    play(state, BLUE, "rest E1")
    play(state, BLUE, MoveCube(RED, WALL, TEMPLE))
    assert [points[:2] for points in state.outcome().points] == [(0, 4), (4, 0)]


def test_the_architect_is_asked_about_each_new_column():
    state = position(leaders={GREEN: [Power.ARCHITECT]}, a=LAST_CARD)
    state.decks[0] = (0, 1, 2, 3)
    play(state, RED, "rest A4")
    window, dealt = state.window(GREEN), state.cards[:4]
    assert (window.default, window.uses) == (DONE, {"architect": move("lead architect")})
    assert [ability.key for ability in state.abilities(GREEN)] == ["architect"]
    play(state, GREEN, "lead architect")
    refused(state, GREEN, "swap A1 B1")
    play(state, GREEN, "swap A1 A3")
    assert state.cards[:4] == [dealt[2], dealt[1], dealt[0], dealt[3]]
    assert (state.players[GREEN].leaders, list(state.waiting_for())) == ((), [BLUE])


def test_the_architect_cannot_swap_like_cards():
    state = position(leaders={GREEN: [Power.ARCHITECT]}, a=LAST_CARD)
    state.decks[0] = (0, 0, 0, 1)
    play(state, RED, "rest A4")
    play(state, GREEN, "lead architect")
    assert state.moves(GREEN) == [move("swap A1 A4"), move("swap A2 A4"), move("swap A3 A4"), DONE]


def test_a_declined_architect_is_kept_but_cannot_be_played_later_on_that_column():
    state = position(leaders={GREEN: [Power.ARCHITECT]}, a=LAST_CARD)
    play(state, RED, "rest A4")
    play(state, GREEN, "done")
    assert state.players[GREEN].leaders == (Power.ARCHITECT,)
    refused(state, GREEN, "lead architect")


def test_the_recruiter_is_an_option_that_holds_nobody_up_and_brings_no_neutral():
    state = position(players=2, leaders={BLUE: [Power.RECRUITER]})
    assert (list(state.waiting_for()), list(state.may_act()), state.window(BLUE)) == ([RED], [RED, BLUE], None)
    scope = state.scope(RED, move("send A1"))
    play(state, BLUE, "recruit A1")
    assert (on(state, "A1"), state.players[BLUE].neutrals, list(state.may_act())) == (Worker(BLUE), 6, [RED])
    assert state.scope(RED, move("send A2")) != scope


def test_no_leader_is_played_inside_an_action():
    state = position(leaders={BLUE: [Power.RECRUITER], RED: [Power.OVERSEER]}, a=[exhausted(BLUE), standing(RED)])
    play(state, RED, "activate A2")
    assert "at this moment" in refused(state, BLUE, "recruit B1")
    refused(state, RED, "lead overseer")


def test_the_overseer_counts_columns_with_an_own_exhausted_worker():
    columns = {"a": [exhausted(BLUE)] * 2, "b": [exhausted(BLUE)], "c": [neutral(BLUE)], "d": [standing(BLUE)]}
    state = position(players=2, leaders={BLUE: [Power.OVERSEER]}, **columns)
    play(state, BLUE, "lead overseer")
    assert (sum(state.players[BLUE].points), state.active) == (2, RED)


def test_stop_for_me_asks_clockwise_from_the_active_seat():
    held = {RED: [Power.RECRUITER], GREEN: [Power.OVERSEER]}
    state = position(active=BLUE, leaders=held, stops=(RED, GREEN), a=[exhausted(GREEN)])
    assert [state.can_stop(seat) for seat in range(4)] == [True, False, False, True]
    for seat in (GREEN, RED):
        assert (list(state.waiting_for()), state.window(seat).uses) == ([seat], {})
        play(state, seat, "done")
    assert list(state.waiting_for()) == [BLUE]


def test_stop_for_me_gives_a_last_chance_before_the_final_scoring():
    state = position(players=3, active=YELLOW, leaders={RED: [Power.OVERSEER]}, last_deal_of=3, a=[exhausted(RED)])
    state.turns_left, state.stops = 0, (RED,)
    play(state, YELLOW, "send B1")
    play(state, RED, "lead overseer")
    assert state.outcome().points[RED][-2] == 1


def test_the_foreman_swaps_workers_as_they_are_and_the_action_still_follows():
    state = position(leaders={RED: [Power.FOREMAN]}, a=[standing(RED)], b=[exhausted(BLUE)])
    assert play(state, RED, "lead foreman", "pick A1") == []
    play(state, RED, "swap A1 B1")
    assert (on(state, "A1"), on(state, "B1"), state.active) == (Worker(BLUE, exhausted=True), Worker(RED), RED)


def test_a_leader_in_hand_can_be_put_down_and_nobody_sees_it():
    state = position(leaders={RED: [Power.FOREMAN]}, a=[standing(RED)], b=[exhausted(BLUE)])
    moves, seen = state.moves(RED), state.view(BLUE)
    play(state, RED, "lead foreman", "pick A1")
    assert state.view(BLUE) == seen
    state.go_back(RED)
    state.go_back(RED)
    assert (state.moves(RED), state.can_go_back(RED)) == (moves, False)


def test_a_rivals_leader_makes_the_deciding_seat_choose_afresh():
    state = position(leaders={RED: [Power.GUIDE], BLUE: [Power.RECRUITER]}, a=[standing(RED)])
    play(state, RED, "lead guide", "pick A1")
    play(state, BLUE, "recruit B1")
    assert move("lead guide") in state.moves(RED)


def test_an_exhausted_worker_swapped_into_row_four_clears_without_the_card():
    state = position(leaders={RED: [Power.FOREMAN]}, a=LAST_CARD, b=[exhausted(BLUE)])
    play(state, RED, "lead foreman", "pick B1", "swap B1 A4")
    assert (state.workers[:4], purse(state, BLUE), state.players[BLUE].spare) == ([None] * 4, (2, 4), 6)
    assert list(state.waiting_for()) == [RED]


@pytest.mark.parametrize(("first", "second"), [("A4", "B1"), ("B1", "A4")])
def test_a_neutral_is_never_swapped_into_row_four(first, second):
    state = position(players=2, leaders={RED: [Power.FOREMAN]}, a=LAST_CARD, b=[neutral(RED), standing(BLUE)])
    play(state, RED, "lead foreman", f"pick {first}")
    refused(state, RED, f"swap {first} {second}")


def test_the_guide_works_after_the_action_and_leaves_a_gap_that_is_filled_first():
    state = position(leaders={RED: [Power.GUIDE]}, a=[standing(BLUE)])
    play(state, RED, "send A2", "lead guide", "pick A2", "swap A2 A4")
    assert (on(state, "A2"), on(state, "A4"), state.active) == (None, Worker(RED), BLUE)
    assert move("send A2") in state.moves(BLUE)


def test_ending_the_turn_keeps_the_guide():
    state = position(leaders={RED: [Power.GUIDE]})
    play(state, RED, "send A1", "done")
    assert (state.players[RED].leaders, state.active) == ((Power.GUIDE,), BLUE)


def test_a_stuck_player_is_offered_leaders_before_passing():
    state = position(leaders={RED: [Power.ENVOY]}, a=[exhausted(RED)] * 3, b=[exhausted(RED)] * 3, c=[standing(BLUE)])
    assert state.moves(RED) == [DONE, move("lead envoy")]
    assert "passes" in play(state, RED, "done")[0].text


def test_the_herald_sends_two_workers_and_no_neutral():
    state = position(players=2, leaders={RED: [Power.HERALD, Power.TASKMASTER]})
    play(state, RED, "lead herald", "send A1")
    refused(state, RED, "lead taskmaster")
    play(state, RED, "send A2")
    assert (state.players[RED].spare, state.players[RED].neutrals, state.active) == (4, 6, BLUE)


def test_the_taskmaster_finishes_one_activation_before_the_next():
    state = position(leaders={RED: [Power.TASKMASTER]}, a=LAST_CARD, b=[standing(RED, "3 gold")])
    play(state, RED, "lead taskmaster", "activate A4")
    assert (on(state, "A4"), state.active) == (None, RED)
    play(state, RED, "activate B1")
    assert (purse(state, RED), state.active) == ((3, 7), BLUE)


def test_the_second_activation_cannot_refresh_the_first():
    state = position(leaders={RED: [Power.TASKMASTER]}, a=[standing(RED)], b=[standing(RED, "Refresh 1")])
    play(state, RED, "lead taskmaster", "activate A1")
    refused(state, RED, "activate B1 A1")


@pytest.mark.parametrize(("round_", "task"), [(1, Task.CHOOSE_LEADER), (3, Task.SECOND_ACTIVATION)])
def test_the_end_of_an_early_round_costs_the_second_activation(round_, task):
    state = position(leaders={RED: [Power.TASKMASTER]}, last_deal_of=round_, a=LAST_CARD, b=[standing(RED)])
    play(state, RED, "lead taskmaster", "activate A4")
    assert state.steps[-1].task is task


def test_the_envoy_takes_a_rivals_card_for_no_fee_and_pays_for_those_above():
    column = [exhausted(BLUE), free(), free(), standing(BLUE, "3 gold")]
    state = position(leaders={RED: [Power.ENVOY], BLUE: [Power.TREASURER]}, a=column)
    play(state, RED, "lead envoy")
    refused(state, RED, "activate A1")
    play(state, RED, "activate A4", "pay A1")
    assert (purse(state, RED), purse(state, BLUE), state.workers[:4]) == ((3, 6), (2, 5), [None] * 4)


def test_the_governor_names_a_worker_and_its_owner_decides_the_rest():
    held = {BLUE: [Power.GOVERNOR], RED: [Power.HERALD, Power.FORESTER]}
    state = position(leaders=held, a=[exhausted(GREEN), standing(RED)], b=[standing(RED)])
    assert state.window(BLUE).uses == {"governor": Direct(RED)}
    play(state, BLUE, Direct(RED), "order A2")
    assert state.moves(RED) == [move("activate A2"), move("rest A2")]
    play(state, RED, "activate A2", "pay A1")
    assert (purse(state, RED), list(state.waiting_for()), state.steps[-1].task) == ((6, 3), [BLUE], Task.TURN)


def test_a_directed_player_places_the_neutral():
    state = position(players=2, leaders={BLUE: [Power.GOVERNOR]})
    play(state, BLUE, Direct(RED))
    refused(state, BLUE, "order A2")
    play(state, BLUE, "order C1")
    assert (on(state, "C1"), list(state.waiting_for()), state.steps[-1].task) == (Worker(RED), [RED], Task.NEUTRAL)


def test_the_governor_is_too_late_once_the_turn_has_begun():
    state = position(leaders={BLUE: [Power.GOVERNOR], RED: [Power.RECRUITER]})
    play(state, BLUE, "done")
    assert state.moves(BLUE) == [Direct(RED)]
    play(state, RED, Recruit(0))
    refused(state, BLUE, Direct(RED))


def test_the_overseer_is_asked_about_a_worker_exhausted_on_the_last_turn():
    state = position(leaders={RED: [Power.OVERSEER]}, last_deal_of=3, a=[standing(RED)])
    state.turns_left = 0
    play(state, RED, "activate A1")
    assert list(state.waiting_for()) == [RED]
    play(state, RED, state.window(RED).default)
    outcome = state.outcome()
    assert outcome.points[RED][outcome.sources.index("Leaders")] == 1


def test_an_overseer_with_nothing_to_count_does_not_hold_up_the_ending():
    state = position(leaders={RED: [Power.OVERSEER]}, last_deal_of=3)
    state.turns_left = 0
    play(state, RED, "send A1")
    assert state.outcome()


def test_the_rules_call_the_lost_second_activation_a_house_rule():
    texts = {topic.key: topic.text for topic in GAME.wording.topics(GAME.components)}
    assert "**House rule:** if the first ends round I or II, the second is lost" in texts["ruling-leaders"]
    assert "house rule" in texts["leader-taskmaster"]
