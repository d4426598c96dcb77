"""What an owner's box may hold that ours does not."""

import json

import pytest

from bot.cli import main
from engines import workbook
from engines.computer.players import Level
from engines.computer.trial import trial_games
from engines.nehemiah.components.schema import GUARD, ROWS, WALL, Gift, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Auction, Confirm, MoveCube
from tests.engines.nehemiah.computer.test_bidding import bid
from tests.engines.nehemiah.other_box import BOX, with_gifts
from tests.engines.nehemiah.positions import BLUE, RED, give_cubes, play


def benefactor_for_sale(box):
    games = (GAME.start(2, seed, ["leaders"], box) for seed in range(999))
    state = next(state for state in games if state.first == RED and Power.BENEFACTOR in state.on_offer)
    play(state, RED, Auction(Power.BENEFACTOR))
    return state


def hire(state):
    play(state, RED, Confirm())
    events = play(state, BLUE, Confirm())
    state.check()
    return " ".join(event.text for event in events)


def topics(box):
    return {topic.key: topic.text for topic in GAME.wording.topics(box)}


@pytest.mark.parametrize(
    ("gifts", "cubes", "gates", "brief", "told"),
    [
        ("wall temple gate", (1, 1, 0), (1,), "1 wall + 1 temple cubes, 1 gate", "takes a gate worth 1 point"),
        ("guard guard", (0, 0, 2), (), "2 guard cubes", "puts 1 cube on guard"),
        ("gate gate", (0, 0, 0), (1, 2), "2 gates", "takes 2 gates worth 3 points"),
    ],
)
def test_one_leader_may_give_any_cubes_and_gates(gifts, cubes, gates, brief, told):
    box = with_gifts(*map(Gift, gifts.split()))
    state = benefactor_for_sale(box)
    assert brief in GAME.wording.describe(state.view(None))
    assert told in hire(state)
    assert (state.players[RED].cubes, state.players[RED].gates, state.players[RED].leaders) == (cubes, gates, ())


def test_it_gives_its_cubes_when_no_gate_is_left_and_asks_where_a_missing_one_comes_from():
    state = benefactor_for_sale(BOX)
    state.gates_built, state.players[BLUE].gates = len(BOX.gates), BOX.gates
    give_cubes(state, GUARD, 9)
    assert "no gate is left" in hire(state)
    play(state, RED, MoveCube(RED, GUARD, WALL))
    assert state.players[RED].cubes == (1, 0, 8)


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.EXPERT])
def test_the_computers_bid_more_for_a_leader_that_gives_more(level):
    poor, rich = with_gifts(Gift.GATE), with_gifts(Gift.WALL, Gift.TEMPLE, Gift.GUARD, Gift.GATE)
    assert bid(benefactor_for_sale(rich), level).total > bid(benefactor_for_sale(poor), level).total


def test_the_rules_pages_describe_the_box_and_say_whose_it_is():
    pages = topics(BOX)
    assert "Put 1 cube on the wall and 1 cube in the temple." in pages["leader-benefactor"]
    assert "Take the top gate for free" in pages["leader-benefactor"]
    assert "The deck has 2 of it." in pages["leader-herald"]
    assert "leader-gatekeeper" not in pages
    assert "25, 22 and 25 cards, for rounds of 2, 5 and 6 clears" in pages["decks"]
    assert "Pay 1 wood and 2 gold to take the top gate." in pages["card-11"]
    assert all("owner's box" in pages[key] for key in ("leader-herald", "gates", "setup", "tables", "card-1"))
    assert not any("owner's box" in text for text in topics(GAME.components).values())


def test_whole_games_leave_the_odd_cards_of_each_deck_undealt():
    ended = [state for state in trial_games(GAME, BOX) if state.outcome()]
    assert len(ended) >= 6
    for state in ended:
        assert list(map(len, state.decks)) == [len(deck) % ROWS for deck in BOX.decks[state.player_count]]


def test_the_box_comes_back_from_its_workbook_and_passes_the_check(tmp_path, capsys):
    entered, exported = tmp_path / "entered.xlsx", tmp_path / "exported.xlsx"
    entered.write_bytes(workbook.write(GAME, BOX))
    assert not main(["components", "export", "nehemiah", "--components", str(entered), "--out", str(exported)])
    assert GAME.read_components(exported.read_bytes()).parts == BOX.parts
    assert not main(["components", "check", str(exported)])
    assert "Artaxerxes" in capsys.readouterr().out


def test_components_that_were_stored_before_leaders_had_gifts_play_as_they_did():
    stored = json.loads(GAME.components.data)
    for leader in stored["leaders"]:
        del leader["gives"]
    assert GAME.box_type.restore(json.dumps(stored).encode()).gifts == {
        Power.BENEFACTOR: (Gift.WALL, Gift.TEMPLE),
        Power.GATEKEEPER: (Gift.GATE,),
    }
