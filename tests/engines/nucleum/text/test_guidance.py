"""A newcomer is told what comes next, and is warned before a choice wastes something."""

import pytest

from engines.computer.players import Level, advise
from engines.core import Layout, Rng
from engines.nucleum.components.schema import Action, Gain, Verb
from engines.nucleum.game import GAME
from engines.nucleum.moves import Buy, PickRailway
from engines.nucleum.text.consequences import forfeited
from tests.engines.nucleum.positions import (
    click,
    contract,
    decision,
    find,
    give,
    give_action,
    play_tile,
    position,
    put,
    put_lines,
    tile,
)


def menus(state):
    return {group.title: [choice.label for choice in group.choices] for group in decision(state).groups}


def test_the_first_turn_says_how_to_score():
    state = position()
    assert "To score:" in decision(state).prompt
    put(state, 0, "Factory I", "LE5")
    assert "To score:" not in decision(state).prompt


def test_a_turn_starts_with_which_buildings_fuel_reaches_and_which_actions_are_barred():
    state = position()
    put(state, 0, "Factory I", "LE5")
    assert "Fuel" not in decision(state).prompt
    assert {action.do for action in state.view(0).barred} == {Verb.INDUSTRIALIZE, Verb.ENERGIZE}
    assert find(state, "SA4").detail.endswith("No Energize now")
    put_lines(state, 1, "Leipzig–Grimma")
    assert decision(state).prompt.endswith("Fuel can reach your Factory I.")
    assert {action.do for action in state.view(0).barred} == {Verb.INDUSTRIALIZE}


def test_a_tile_that_would_do_nothing_says_so():
    assert find(position(thaler=0, workers=0), "SA4").detail.endswith("You could use none of it now")


def test_tiles_are_short_rows_of_numbers_or_else_one_menu():
    rows = decision(position(pool=tuple(range(10)))).groups[:-2]
    assert [len(row.choices) for row in rows] == [4, 4, 2]
    question = decision(position(pool=(*range(10), tile("SA5"))))
    assert [group.layout for group in question.groups[:-1]] == [Layout.MENU, Layout.MENU]


def test_a_conversion_is_in_sight_though_the_picture_has_the_prices():
    state = position(thaler=1)
    give_action(state, Action(Verb.DEVELOP))
    assert decision(state).warning == "Tile 1, Tile 2: converts 1 worker."


@pytest.mark.parametrize("players", [2, 4])
def test_a_hint_gives_a_reason_for_any_move(players):
    state, rng, seen = GAME.start(players, 5), Rng.seeded(5), set()
    while state.outcome() is None:
        (seat,) = state.waiting_for()
        for move in state.moves(seat):
            if (kind := (type(move), type(state.steps[-1]))) not in seen:
                seen.add(kind)
                assert 10 < len(GAME.wording.reason(state.copy(), seat, move)) <= 200, move
        state.apply(seat, advise(GAME, state, seat, Level.EASY, rng).move)


def test_a_contract_has_a_page_of_its_own():
    [page] = (topic for topic in GAME.wording.topics(GAME.components) if "C06" in topic.keywords)
    assert page.title == "C06: 2 Residences"
    assert "C07" not in page.text


def test_an_action_that_is_not_offered_is_named_with_its_reason():
    state = position()
    play_tile(state, "SA4")
    assert "**Energize is not possible now.** No building" in decision(state).prompt


def test_a_first_site_warns_that_it_leaves_the_other_action_nowhere_to_go():
    state = position()
    click(state, "SA3", "Urbanize", "Factory I:")
    assert find(state, "RI2").detail.startswith("You would lose Industrialize")
    assert "lose" not in find(state, "PL1").detail
    assert click(state, "RI2")[-1] == "{0} cannot use Industrialize."


def test_a_purchase_warns_that_it_leaves_no_money_for_the_other_action():
    state = position(thaler=2, workers=0)
    play_tile(state, "M34")
    click(state, "Develop")
    assert find(state, "Tile 3").detail.startswith("You would lose Urbanize")
    assert "lose" not in find(state, "Tile 5").detail
    assert decision(state).warning == "Tile 1, Tile 2, Tile 3, Tile 4: you would lose Urbanize."


@pytest.mark.parametrize("players", [2, 4])
def test_every_warning_of_a_lost_action_comes_true(players):
    state, rng, warnings = GAME.start(players, 5), Rng.seeded(5), 0
    while state.outcome() is None:
        (seat,) = state.waiting_for()
        for move in (move for move in state.moves(seat) if not isinstance(move, Buy) and forfeited(state, move)):
            warnings += 1
            assert any(f"{{{seat}}} cannot use" in event.text for event in state.copy().apply(seat, move))
        state.apply(seat, advise(GAME, state, seat, Level.EASY, rng).move)
    assert warnings


def test_sites_that_fuel_reaches_come_first_and_say_which_contract_they_serve():
    state = position(contracts=(None, None, None, contract("C03")))
    give_action(state, Action(Verb.URBANIZE))
    click(state, "Factory I:")
    assert list(menus(state)) == ["Where fuel reaches…", "Elsewhere…"]
    assert [label[:3] for label in menus(state)["Where fuel reaches…"]] == ["PL1", "PL2", "RI2", "RI3"]
    assert "Green city, counts for C03" in find(state, "RI2").detail
    assert "counts" not in find(state, "PL1").detail


def test_a_railway_is_a_space_and_then_a_way_round_with_the_useful_spaces_in_front():
    state = position()
    put(state, 0, "Factory I", "LE5")
    state.apply(0, PickRailway(tile("SA1")))
    front, regions = decision(state).groups
    assert len(front.choices) == 4
    assert (front.choices[0].tag, front.choices[0].emoji) == ("1", "⚡")
    assert "Brings fuel to LE5" in front.choices[0].then.prompt
    assert not any("no action" in choice.label for choice in front.choices)
    spaces = [space for region in regions.choices for space in region.then.shown()]
    assert all(len(list(space.then.shown())) == 2 for space in spaces)
    ways = [way.move for space in spaces for way in space.then.shown()]
    assert (len(ways), set(ways)) == (len(state.moves(0)), set(state.moves(0)))


def test_an_income_step_says_what_its_track_would_pay_or_when_it_rises():
    state = position(income=(4, 11, 14))
    give(state, Gain(any_steps=3))
    assert find(state, "Thaler").detail == "Rises to 9 Thaler and 1 VP, with 4 tiles played"
    assert find(state, "Worker").detail.endswith("with 7 tiles played · 6 VP at the end")
    assert find(state, "VP").detail == "Rises to 21 VP, with 8 tiles played · 2 VP now · 10 VP at the end"
    state = position()
    give(state, Gain(any_steps=1))
    assert find(state, "Worker").detail == "No rise yet: 3 workers after 1 more step"


def test_energizing_names_the_buildings_final_vp():
    state = position()
    put(state, 0, "Factory I", "RI2")
    give_action(state, Action(Verb.ENERGIZE))
    assert "· 2 VP at the end" in find(state, "RI2").detail


def test_a_finished_game_shows_the_final_scores_and_not_those_of_play():
    state = position(vp=10)
    put(state, 0, "Factory III", "PR3", energized=True)
    assert state.view(None).players[0].vp == 10
    state.steps = []
    assert state.view(None).players[0].vp == 10 + 12 + 1
    assert GAME.wording.status(state.view(None)) == "**Game over** after 1 round"


def test_a_buyer_sees_the_prices_that_the_buttons_ask():
    state = position(thaler=9)
    give_action(state, Action(Verb.DEVELOP, thaler_off=1))
    assert (state.view(0).prices, state.view(1).prices) == ((1, 1, 0, 0, 0), ())
    click(state, "Tile 1")
    assert state.view(0).prices[1:] == (4, 3, 3, 2)
