"""What a player reads, and how many clicks a turn takes."""

import random

import pytest

from engines.nehemiah.components.schema import TEMPLE, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import DONE, Activate, Borrow, Chain, Place
from engines.nehemiah.steps import Task
from tests.engines.nehemiah.positions import BLUE, RED, exhausted, free, give_cubes, move, play, position, standing


def decision(state, seat=RED):
    return GAME.wording.decision(state, seat)


def label(state, said):
    return [(choice.label, choice.detail) for choice in decision(state).route(move(said))]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_sending_is_one_click_and_activating_at_most_two_plus_one_for_each_paid_card(players):
    """A two-player turn also places the neutral, which is a second worker and one more click."""
    rng, used = random.Random(players), set()
    for seed in range(12):
        state = GAME.start(players, seed)
        while state.outcome() is None:
            seat, turn, clicks, fees = state.active, state.turn, [], 0
            while state.turn == turn and state.outcome() is None:
                neutral = state.steps[-1].task is Task.NEUTRAL
                choice = rng.choice(list(decision(state, seat).choices()))
                events = state.apply(seat, choice.move)
                clicks += [] if neutral else [choice.move]
                fees += sum(" gold for " in event.text and " pays " in event.text for event in events)
                used.update(name for event in events for name in event.uses)
            assert len(clicks) <= (1 if isinstance(clicks[0], Place) else 2 + fees)
            assert all(isinstance(each, Chain | Borrow) or each == DONE for each in clicks[1:])
    assert used == set(GAME.catalogue(GAME.components, frozenset()))


def test_a_label_says_what_a_choice_costs_and_gives():
    state = position(
        a=[exhausted(BLUE, "Guard 1"), standing(RED, "Wall 2")], b=[free()] * 3 + [standing(RED, "3 gold")]
    )
    assert label(state, "activate A2") == [("Activate A2", "2 wood → 2 wall cubes")]
    assert label(state, "activate B4") == [("Activate B4, clear B", "+3 gold")]
    play(state, RED, "rest A2")
    assert label(state, "pay A1") == [("A1: 1 wood + 2 gold → 1 guard", "1 wood + 2 gold → 1 guard cube · fee to {1}")]


def test_a_use_card_asks_for_one_of_its_targets_with_their_fees():
    state = position(a=[standing(RED, "Use 1")], b=[standing(BLUE, "2 wood")])
    assert label(state, "activate A1 B1") == [
        ("Activate A1", "1 gold → use 1 occupied card"),
        ("B1", "1 gold → 2 wood · fee to {1}"),
    ]


def test_cubes_are_never_taken_from_another_area_unasked():
    state = position(a=[standing(RED, "Wall 1")])
    give_cubes(state, TEMPLE, 11)
    route = decision(state).route(Activate(0, (TEMPLE,)))
    assert [choice.label for choice in route] == ["Activate A1", "1 from temple"]


def test_explain_says_why_a_choice_is_missing():
    state = position(a=[standing(RED, "Gate")], b=[standing(BLUE)] * 4)
    state.players[RED].wood = 1
    assert decision(state).missing == ("Column B: it is full", "A1 (Gate): needs 2 wood, you have 1")


def test_explain_says_which_cards_above_do_not_qualify():
    state = position(a=[standing(BLUE), exhausted(BLUE), standing(RED)])
    play(state, RED, "activate A3")
    assert decision(state).missing == ("A1 (1 wood): it holds no exhausted worker",)


def test_the_taskmaster_warns_before_the_second_activation_is_lost():
    state = position(leaders={RED: [Power.TASKMASTER]}, last_deal_of=2, a=[standing(RED)] * 4)
    assert decision(state).warning.startswith("Activating A4 ends round II")
    play(state, RED, "lead taskmaster")
    assert "second activation is lost" in decision(state).warning


def test_the_taskmaster_warns_of_a_lone_worker():
    state = position(leaders={RED: [Power.TASKMASTER]}, a=[standing(RED)])
    play(state, RED, "lead taskmaster")
    assert "only one standing worker" in decision(state).warning


def test_the_last_turn_reminds_of_unplayed_leaders():
    state = position(leaders={RED: [Power.RECRUITER]}, last_deal_of=3)
    state.turns_left = 3
    assert decision(state).warning == "This is your last turn. Play your leaders before it ends."


def test_the_text_version_tells_the_board_and_only_ones_own_screen():
    state = position(a=[exhausted(BLUE, "Wall 2")])
    state.players[BLUE].gold = 37
    text = GAME.wording.describe(state.view(RED))
    assert "A1, Wall 2. Pay 2 wood to put 2 cubes on the wall. An exhausted worker of {1}." in text
    assert "Behind your screen: 2 wood, 4 gold, 6 spare workers" in text
    assert "37" not in text
    assert "37 gold" in GAME.wording.describe(state.view(BLUE))
