from collections import Counter

import pytest

from engines.core import Source
from engines.nucleum.components.schema import Grade, Kind
from engines.nucleum.game import GAME
from engines.nucleum.position import RUBBLE
from tests.engines.nucleum.positions import BOX, click, find


def test_the_box_holds_the_full_set():
    parts = BOX.parts
    assert (len(parts.tiles), sum(tile.dotted for tile in parts.tiles)) == (50, 20)
    assert list(Counter(each.grade for each in parts.contracts).values()) == [4, 13, 18, 15]
    assert Counter(each.category for each in parts.contracts if each.grade is Grade.PURPLE) == {1: 5, 2: 5, 3: 5}
    assert (len(parts.neutrals), len(parts.milestones), len(parts.setup_cards)) == (10, 8, 13)
    assert [(len(kit.tiles), len(kit.special_tiles)) for kit in BOX.kits] == [(5, 0), (5, 2), (5, 0), (5, 0)]
    for experiment in parts.experiments:
        assert [each.level for each in experiment.technologies] == [1, 1, 1, 2, 2, 2, 3, 3]
    assert sum(tile.source is Source.PUBLISHED for tile in parts.tiles) == 8


@pytest.mark.parametrize(
    ("players", "cities", "links", "tiles", "silver", "gold", "wagons"),
    [(2, 17, 23, 30, 6, 10, [4, 4]), (3, 19, 26, 35, 9, 12, [6, 5]), (4, 19, 26, 45, 12, 16, [7, 6])],
)
def test_setup_follows_the_player_count(players, cities, links, tiles, silver, gold, wagons):
    view = GAME.start(players, 3).view(None)
    assert (len(view.board.cities), len(view.board.links), len(view.board.plants)) == (cities, links, 5)
    assert (view.tiles_left + 5, view.silver_left + 2, view.gold_left + 2) == (tiles, silver, gold)
    assert [coal.cheap for coal in view.coal] == wagons
    assert [BOX.contracts[each].category for each in view.purple] == [1, 2, 3]
    for player in view.players:
        assert (player.thaler, player.workers, player.reserve, player.income) == (4, 2, 16, (1, 1, 1))
        assert player.contracts[:3] == (None,) * 3
        assert BOX.contracts[player.contracts[3]].grade is Grade.INITIAL


def test_a_gentle_start_gives_a_third_worker():
    assert [(each.workers, each.reserve) for each in GAME.start(2, 1, ["gentle"]).players] == [(3, 15)] * 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rubble_follows_the_first_setup_card_and_fits_the_box(players):
    layouts = set()
    for seed in range(80):
        state = GAME.start(players, seed)
        blocked = [site for site in state.board.sites if state.occupants[site.index] == RUBBLE]
        assert sum(site.urban for site in blocked) <= 5
        assert sum(Kind.MINE in site.icons for site in blocked) <= 3
        assert [site.tag for site in blocked if Kind.TURBINE in site.icons] == ["GR6", "ZI4", "GL5"] * (players == 3)
        assert bool(blocked) == (players < 4)
        assert 2 <= len(state.neutrals) <= 4
        layouts.add((state.nucleums, tuple(site.tag for site in blocked if Kind.MINE in site.icons)))
    assert len(layouts) >= (4 if players == 4 else 9)


def test_a_neutral_building_prefers_a_red_site_and_otherwise_matches_an_icon():
    for seed in range(40):
        state = GAME.start(4, seed)
        for site in (state.board.sites[index] for index in state.neutrals):
            reds = [each for each in state.board.cities[site.city].urban if state.board.sites[each].red]
            assert site.red or set(site.icons) & set(state.building_at(site.index).icons)
            assert site.red or all(state.occupants[each] is not None for each in reds)


def test_experiments_are_chosen_from_the_last_player_and_the_fourth_is_dealt():
    state = GAME.start(4, 1)
    for seat, label in ((3, "3 Trading"), (2, "1 Coal"), (1, "4 Uranium")):
        assert state.waiting_for() == (seat,)
        assert state.window(seat) is None
        click(state, label)
    assert state.roles() == ["Experiment B", "Experiment D", "Experiment A", "Experiment C"]
    assert (state.round, state.waiting_for()) == (1, (0,))
    assert find(state, "SB5").detail.startswith("Special Directive")
