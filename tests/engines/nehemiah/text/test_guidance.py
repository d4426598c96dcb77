"""What somebody who has not read the rules is told, at the moment when it matters."""

import pytest

from engines.core import who
from engines.nehemiah.components.schema import TEMPLE, WALL, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Abstain, Confirm, Good, MoveCube, SetBid
from engines.nehemiah.rules.rounds import IDLE_CIRCUITS
from engines.nehemiah.steps import Step, Task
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


def decision(state, seat=RED):
    return GAME.wording.decision(state, seat)


def log(events):
    return " ".join(event.text for event in events)


@pytest.mark.parametrize("options", [[], ["leaders"]])
def test_the_first_turn_of_each_player_gives_the_aim_and_later_ones_do_not(options):
    state, told = GAME.start(3, 1, options), []
    while len(told) < 7:
        seat = state.waiting_for()[0]
        if "**Send**" in (prompt := decision(state, seat).prompt):
            told.append("most cubes" in prompt)
        state.apply(seat, next(move for move in state.moves(seat) if not move.draft))
    assert told == [True] * 3 + [False] * 4


def test_a_send_button_never_reads_like_a_gain():
    state = position(a=[free("2 wood")], b=[free("Use 1")])
    first, second = decision(state).groups[0].choices[:2]
    assert (first.label, second.label) == ("Send A1", "Send B1")
    assert first.detail == "Once activated: take 2 wood."
    assert "when you activate it" in decision(state).prompt


def test_a_worker_that_a_rival_can_send_home_unused_is_pointed_out():
    column = [standing(RED), exhausted(RED), standing(GREEN)]
    assert decision(position(a=[*column, standing(RED)])).warning == ""
    warning = decision(position(a=[*column, standing(BLUE)])).warning
    assert warning == "{1} can clear column A, wasting your A1."


def test_a_clear_says_whose_workers_went_home_unused():
    state = position(a=[standing(BLUE), exhausted(GREEN), free(), standing(RED)])
    assert "Column A is cleared and its workers go home, {1}'s on A1 unused." in log(
        play(state, RED, "rest A4", "done")
    )


def test_a_card_that_cannot_be_used_says_why_on_its_button():
    state = position(a=[standing(RED, "Guard 2")])
    state.players[RED].wood = 1
    rest = next(choice for choice in decision(state).choices() if "A1" in choice.label)
    assert (rest.label, rest.detail) == (
        "Activate A1: cannot pay",
        "Guard 2 cannot be used (needs 2 wood, you have 1)",
    )


def test_with_nothing_to_pay_for_the_prompt_says_why_and_what_to_press():
    state = position(a=[exhausted(BLUE, "Temple 2"), standing(RED)])
    state.players[RED].gold = 2
    play(state, RED, "activate A2")
    assert "press **Done**" in decision(state).prompt
    assert "A1 (Temple 2): needs 3 gold with the fee, you have 2" in decision(state).prompt


def test_a_second_target_that_would_lapse_is_pointed_out():
    state = position(a=[exhausted(BLUE), standing(RED, "Use 2")], b=[standing(BLUE)])
    play(state, RED, "activate A2 B1")
    assert "It lapses if you first pay for one above A2" in decision(state).prompt


def test_each_of_the_scribes_moves_tells_the_points_that_it_shifts():
    state = position(2, leaders={RED: [Power.SCRIBE]})
    give_cubes(state, WALL, 1, 1)
    state.steps.append(Step(Task.MOVE_CUBE, RED))
    first = state.tables()[WALL][0]
    temple = state.tables()[TEMPLE][0]
    [choice] = [each for each in decision(state).choices() if each.move == MoveCube(BLUE, WALL, TEMPLE)]
    assert choice.detail == f"You +{first} points, {who(BLUE)} +{temple}"


def test_all_four_cards_are_tagged_for_the_architect():
    state = position(leaders={RED: [Power.ARCHITECT]}, a=[free(), free(), free(), standing(RED)])
    play(state, RED, "activate A4", "lead architect")
    assert {each.tag for each in decision(state).choices()} >= {"A1", "A2", "A3", "A4"}


def test_done_comes_after_all_that_it_declines():
    state = position(a=[exhausted(BLUE, "Use 1"), standing(RED)])
    play(state, RED, "activate A2")
    assert [choice.label for choice in decision(state).shown()] == ["A1: 2 gold → use a card", "Done"]


def test_a_stall_is_announced_before_columns_are_cleared():
    state = position()
    state.idle_turns = (IDLE_CIRCUITS - 1) * 4
    assert decision(state).warning == ""
    play(state, RED, "send A1")
    assert "columns A and B" in decision(state, BLUE).warning


def test_a_leader_is_about_to_expire_even_if_only_a_rival_can_end_the_round():
    state = position(leaders={RED: [Power.HERALD], GREEN: [Power.RECRUITER]}, last_deal_of=1)
    assert all("unplayed leaders are lost" in decision(state, seat).warning for seat in (RED, GREEN))


def test_a_leader_that_works_by_itself_needs_no_such_warning():
    state = position(leaders={RED: [Power.SCRIBE, Power.FORESTER]}, last_deal_of=1, a=[free()] * 3 + [standing(RED)])
    assert decision(state).warning == "Activating A4 ends round I, and the areas score."


def test_the_last_scribe_is_not_told_of_a_turn_that_is_over():
    state = position(leaders={RED: [Power.SCRIBE, Power.OVERSEER]}, last_deal_of=3, a=[exhausted(RED)], stops=(RED,))
    state.turns_left = 0
    give_cubes(state, WALL, 1)
    play(state, RED, "send B1")
    assert "final scoring" in decision(state).prompt
    play(state, RED, "done")
    assert "about to be scored" in GAME.wording.status(state.view(None))


def test_the_screens_come_down_at_the_end_and_not_before():
    state = position(players=2, last_deal_of=3)
    state.turns_left, state.players[BLUE].wood, state.players[BLUE].gold = 0, 5, 5
    assert state.view(None).screens == ()
    assert "{1} has 5 wood and 5 gold, worth 3 points" in log(play(state, RED, "send A1", "send B1"))
    assert [(screen.wood, screen.gold) for screen in state.view(None).screens] == [(2, 4), (5, 5)]


def auction():
    state = GAME.start(2, 1, ["leaders"])
    state.apply(state.first, state.moves(state.first)[0])
    return state


def test_a_bid_says_how_it_is_won_and_only_one_button_bids_nothing():
    state = auction()
    assert "largest total wins" in decision(state).prompt
    labels = [choice.label for choice in decision(state).shown()]
    assert labels == ["+1 worker", "+1 wood", "+1 gold", "Bid nothing", "Amounts…"]
    for _ in range(5):
        play(state, RED, decision(state).groups[0].choices[2].move)
    assert not decision(state).groups[0].choices[2].enabled
    assert decision(state).groups[-1].choices[0].label == "Bid 5 gold"


def test_a_sealed_bid_is_shown_to_its_maker_alone_and_the_winner_to_all():
    state = auction()
    name = state.box.names[state.lot]
    play(state, RED, SetBid(Good.GOLD, 2), Confirm())
    assert "Your sealed bid: **2 gold**" in GAME.wording.hand(state.view(RED))
    assert "2 gold" not in GAME.wording.hand(state.view(BLUE))
    assert f"{{0}} won the {name}" in [event.brief for event in play(state, BLUE, Abstain())]
    assert f"{{0}} won the {name} for 2 gold." in GAME.wording.describe(state.view(None))


def test_a_draft_that_time_overtakes_is_reported_to_its_maker_alone():
    state = auction()
    events = play(state, RED, SetBid(Good.GOLD, 2), state.window(RED).default)
    assert [event.audience for event in events if "2 gold was not sealed" in event.text] == [(RED,)]


def test_the_recap_tells_a_rival_of_a_fee_and_of_a_wasted_worker():
    state = position(a=[exhausted(BLUE, "Wall 1"), standing(GREEN), free(), standing(RED, "3 gold")])
    events = play(state, RED, "activate A4", "pay A1")

    def briefs(seat):
        return [event.brief for event in events if event.brief and event.visible_to(seat)]

    assert briefs(BLUE) == ["+3 gold", "paid {1} 1 gold", "+1 wall", "cleared A"]
    assert briefs(GREEN) == ["+3 gold", "+1 wall", "cleared A", "{3} lost A2"]


def test_a_hint_gives_a_reason_from_the_position():
    state = position(a=[standing(RED, "Wall 2"), free(), free(), standing(BLUE)])
    give_cubes(state, WALL, 0, 1)
    reason = GAME.wording.reason(state, RED, move("activate A1"))
    assert reason == "The wall would then pay you 6 instead of 0, before {1} can clear column A."


def test_the_sheet_of_cards_names_the_fee_of_a_use_card():
    sheet = GAME.wording.sheets()["Cards"](position(a=[free("Use 1")]).view(RED))
    assert "**Use 1**: Use any occupied card, for a fee of 1 gold." in sheet
