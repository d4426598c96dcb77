"""Trial games, and the limits that they hold a game to."""

import pytest

from engines.computer import trial
from engines.computer.limits import check_decision
from engines.core import BrokenInvariant, Choice, ComponentError, Decision, Group, Layout, who
from tests.engines.toy.game import TOY, TOY_FILE, Light, ToyWording, register


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    register(monkeypatch)


def try_file(text):
    return list(trial.trial_games(TOY, TOY.read_components(text.encode())))


def test_a_good_file_is_played_at_each_player_count():
    states = try_file(TOY_FILE.replace("Oil Lamp", "Torch"))
    assert {state.player_count for state in states} == set(TOY.players)
    assert {state.box.parts.cards[1].name for state in states} == {"Torch"}


def test_a_file_that_fails_at_one_player_count_is_refused():
    with pytest.raises(ComponentError, match="A trial game with 3 players: it failed with IndexError"):
        try_file(TOY_FILE.replace("copies = 6", "copies = 1"))


def test_a_game_that_does_not_end_is_refused(monkeypatch):
    monkeypatch.setattr(trial, "STEP_CAP", 5)
    with pytest.raises(ComponentError, match="had not ended after 5 moves"):
        try_file(TOY_FILE)


def test_a_text_that_would_break_a_message_is_refused(monkeypatch):
    monkeypatch.setattr(ToyWording, "status", lambda *_: "**" + "x" * 699)
    with pytest.raises(ComponentError, match="the status has 701 characters") as caught:
        try_file(TOY_FILE)
    assert "*" not in str(caught.value)


LEGAL = Choice(Light(0), "Candle")


@pytest.mark.parametrize(
    ("choices", "layout", "fault"),
    [
        ([], Layout.AUTO, "no choice offers the legal move"),
        ([LEGAL, Choice(Light(1), "Lamp")], Layout.AUTO, "offers the illegal move"),
        ([Choice(Light(0), "x" * 61 + who(1))], Layout.AUTO, "81 characters"),
        ([Choice(Light(0), who(2))], Layout.AUTO, "a seat that does not exist"),
        ([Choice(Light(0), " ")], Layout.AUTO, "a label is empty"),
        ([Choice(Light(0), "**Candle**")], Layout.AUTO, "bold"),
        ([Choice(Light(0), "Candle", "x" * 101)], Layout.MENU, "101 characters"),
        ([LEGAL, *[Choice(None, "Empty")] * 10], Layout.BUTTONS, "11 choices"),
        ([LEGAL], Layout.FIELD, "no draft move"),
    ],
)
def test_a_decision_past_a_limit_is_caught(choices, layout, fault):
    state = TOY.start(2, 1)
    state.hands[0] = [0, 0]
    with pytest.raises(BrokenInvariant, match=fault):
        check_decision(TOY, Decision("Light one.", (Group("Cards", tuple(choices), layout),), "Why."), state, 0)
