"""Activating locations, the season marker, and the seven location abilities."""

import pytest

from engines.core import IllegalMove
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.game import GAME
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    BOX,
    CAT,
    CITY,
    GOLD,
    IRON,
    WIZARD,
    WOOD,
    activate,
    beast,
    empty,
    end_round,
    give,
    held,
    location,
    play,
    position,
    space,
    spot,
    task,
)


def test_every_location_starts_with_one_token():
    game = GAME.start(3, seed=4)
    assert game.stocked == [True] * 12
    assert game.reserve == [8] * 6
    assert (game.year, game.marker) == (1, NONE)


@pytest.mark.parametrize("face", [2, 4])
def test_the_left_block_takes_a_two_or_a_four(face):
    game = give(position(), ANN, dice=[face])
    assert {move.spot for move in game.moves(ANN) if isinstance(move, m.Activate)} == {9, 10, 11}


def test_a_face_on_two_blocks_may_go_to_either():
    game = give(position(), ANN, dice=[6])
    assert {move.spot for move in game.moves(ANN) if isinstance(move, m.Activate)} == {3, 4, 5, 6, 7, 8}
    with pytest.raises(IllegalMove, match="does not take a 6"):
        game.apply(ANN, m.Activate(spot("Farm"), 6))


def test_a_location_takes_one_die_a_round():
    game = give(position(), ANN, dice=[2, 4])
    activate(game, ANN, "Watchtower")
    assert "already has a die" in game.refusal(ANN, m.Activate(spot("Watchtower"), 4))


def test_all_through_the_first_round_the_marker_goes_to_winter():
    game = position(4, marker=None)
    game.round, spaces = 1, []
    for seat, name in enumerate(("Market", "Barracks", "Watchtower", "Foundry")):
        activate(game, seat, name)
        spaces.append(game.marker)
        play(game, seat, *[m.DECLINE] * (task(game) is not Task.TURN), m.END_TURN)
    assert spaces == [space(f"Winter {resource}") for resource in ("Gold", "Knights", "Archers", "Iron")]
    assert (game.round, game.year) == (2, 1)


@pytest.mark.parametrize("start", ["Winter Wood", "Summer Gold", "Autumn Wood"])
def test_a_first_round_saved_with_the_marker_anywhere_goes_on_in_winter_of_the_first_year(start):
    game = position(marker=start)
    game.round = 1
    game = GAME.load(GAME.save(game))
    activate(game, ANN, "Farm")
    assert (game.marker, game.year, held(game, ANN)) == (space("Winter Wood"), 1, [WOOD, WOOD])


def test_a_marker_first_moved_in_a_later_round_enters_in_winter_and_adds_no_year():
    game = position(marker=None)
    activate(game, ANN, "Watchtower")
    assert (game.marker, game.year) == (space("Winter Archers"), 1)


@pytest.mark.parametrize(
    ("start", "end", "year"), [("Winter Wood", "Spring Wood", 1), ("Autumn Wood", "Winter Wood", 2)]
)
def test_the_marker_goes_strictly_ahead_and_a_lap_is_a_year(start, end, year):
    game = position(marker=start)
    activate(game, ANN, "Farm")
    assert (game.marker, game.year) == (space(end), year)


def test_the_year_stops_at_the_last():
    game = position(marker="Autumn Wood")
    game.year = game.last_year
    activate(game, ANN, "Farm")
    assert game.year == game.last_year


@pytest.mark.parametrize(("start", "gathered"), [("Autumn Gold", [WOOD, WOOD]), ("Winter Gold", [WOOD])])
def test_gathering_doubles_by_where_the_marker_lands(start, gathered):
    game = position(marker=start)
    activate(game, ANN, "Farm")
    assert held(game, ANN) == gathered
    assert not game.stocked[spot("Farm")]


def test_a_double_needs_a_token_in_the_reserve():
    game = give(position(marker="Autumn Gold"), BEN, stash=[WOOD] * 8)
    activate(game, ANN, "Farm")
    assert held(game, ANN) == [WOOD]


def test_an_empty_location_leaves_the_marker_gives_nothing_and_still_has_its_ability():
    game = position(marker="Winter Iron")
    empty(game, "Farm", "Foundry")
    activate(game, ANN, "Farm")
    assert (game.marker, held(game, ANN), task(game)) == (space("Winter Iron"), [], Task.PORTAL)
    assert game.stocked[spot("Foundry")], "the opposite block is restocked even though the marker stayed"


def test_an_empty_location_in_the_restocked_block_is_gathered():
    game = position(marker="Summer Iron")
    empty(game, "Farm")
    activate(game, ANN, "Farm")
    assert (game.marker, held(game, ANN)) == (space("Summer Iron"), [WOOD])


def test_restocking_fills_locations_with_dice_too_as_far_as_the_reserve_goes():
    game = position(marker="Winter Iron")
    empty(game, "Warehouse", "Mage Tower")
    give(game, BEN, stash=[WIZARD] * 9)
    activate(game, ANN, "Warehouse", m.DECLINE)
    game.marker = space("Spring Iron")
    activate(game, ANN, "Tavern")
    assert game.stocked[9:] == [True, False, True]


@pytest.mark.parametrize("name", [name for name in CITY if name != "Watchtower"])
def test_a_locations_ability_may_be_declined(name):
    game = give(position(), BEN, beasts=["Moon Owl"])
    activate(game, ANN, name, m.DECLINE)
    assert task(game) is Task.TURN
    assert set(held(game, ANN)) == {BOX.produces[location(name)]}


@pytest.mark.parametrize(("name", "gathered"), [("Market", GOLD), ("Foundry", IRON)])
def test_an_exchange_may_give_what_was_just_gathered(name, gathered):
    game = position()
    activate(game, ANN, name, m.Swap(gathered, WIZARD))
    assert held(game, ANN) == [WIZARD]


def test_the_tavern_rolls_a_die_and_saves_it():
    game = position()
    events = activate(game, ANN, "Tavern", m.ACCEPT)
    assert 1 <= game.players[ANN].saved <= 6
    assert events[-1].reveals


def test_the_tavern_gives_a_resource_when_a_die_is_saved_already():
    game = give(position(), ANN, saved=3)
    activate(game, ANN, "Tavern", m.ACCEPT, m.Take(IRON))
    assert (game.players[ANN].saved, held(game, ANN)) == (3, [IRON, GOLD])


def test_the_tavern_gives_a_resource_when_no_die_is_free():
    game = position(4)
    for seat in range(4):
        give(game, seat, dice=[5, 5])
    activate(game, ANN, "Tavern", m.ACCEPT, m.Take(IRON))
    assert game.players[ANN].saved == 0


def test_the_barracks_refreshes_or_exhausts_anyones_beast():
    game = give(give(position(), ANN, exhausted=["Gazer"]), BEN, beasts=["Moon Owl"], exhausted=["Kelpie"])
    activate(game, ANN, "Barracks")
    assert set(game.moves(ANN)) == {
        m.Refresh(beast("Gazer")),
        m.Refresh(beast("Kelpie")),
        m.Exhaust(beast("Moon Owl")),
        m.DECLINE,
    }
    other = game.copy()
    play(game, ANN, m.Refresh(beast("Gazer")))
    play(other, ANN, m.Exhaust(beast("Moon Owl")))
    assert game.players[ANN].exhausted == ()
    assert other.players[BEN].active_beasts() == []


@pytest.mark.parametrize("holder", [ANN, CAT])
def test_the_hammers_holder_starts_the_next_round(holder):
    game = position(3)
    while game.active != holder:
        play(game, game.active, m.END_TURN)
    activate(game, holder, "Lumber Mill", m.ACCEPT)
    end_round(game)
    assert (game.first, game.hammer) == (holder, NONE)


def test_nobody_is_offered_the_hammer_in_the_last_round():
    game = give(position(), BEN, beasts=["Iron Wyvern"])
    game.year = game.last_year
    activate(game, ANN, "Lumber Mill")
    assert (task(game), game.may_act()) == (Task.TURN, [ANN])


def test_the_hammer_is_taken_from_whoever_holds_it():
    game = position()
    game.hammer = BEN
    activate(game, ANN, "Lumber Mill", m.ACCEPT)
    assert game.hammer == ANN
