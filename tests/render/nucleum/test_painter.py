import dataclasses

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from engines import GAMES
from engines.nucleum.components.schema import MapLink, Tally, Thing, Tier
from engines.nucleum.moves import PickRailway
from engines.nucleum.views import Colour, Gain, NucleumBox, Verb, signs
from render.kit.legibility import faults, lettering
from render.nucleum.geography import WINDOW
from render.nucleum.layout import CLOSE, OVERVIEW, layout_of
from render.nucleum.map import REGIONS, draw_map, position_of, window_on
from render.nucleum.painter import PAINTER
from render.nucleum.pictures import Pictures
from tests.engines.nucleum.positions import click, decision, position, put_lines, tile
from tests.engines.nucleum.text.test_fuel import mixing
from tests.render.legibility import proofreading
from tests.render.nucleum.scenes import crowded, game, questions, scene


def parts(asked):
    return [picture for tab in PAINTER.tabs(asked) for picture in tab.parts.values()]


@pytest.mark.parametrize("players", [2, 4])
def test_every_kind_of_question_opens_a_whole_picture_with_its_tags(players):
    with proofreading() as complaints:
        for kind, asked in questions(players).items():
            image = PAINTER.opening(asked).draw()
            assert not faults(image), kind
            assert lettering(image).tags >= set(asked.tags.values()), kind
    assert not complaints


def test_the_fuel_pictures_show_every_connected_plant_and_then_the_coal_to_buy():
    state = mixing()
    put_lines(state, 1, *(link.name for link in state.board.links if state.rails[link.spaces[0]] is None))
    plants = PAINTER.opening(scene(state.view(0)).asked(decision(state)))
    click(state, "GL: 2 uranium")
    coal = PAINTER.opening(scene(state.view(0)).asked(decision(state)))
    with proofreading() as complaints:
        assert lettering(plants.draw()).tags == {"PL", "GR", "RI", "ZI", "GL"}
        assert not faults(plants.draw()) + faults(coal.draw())
    assert not complaints
    assert "burns 1 uranium, and 2 more at 1 Thaler each" in plants.alt
    assert "You have 4 of 7 power: 3 coal to buy" in coal.alt


def test_all_other_text_is_whole_and_has_contrast():
    late = scene(game(4)[-30].view(0))
    pictures = [PAINTER.table(scene(game(2)[0].view(None))), PAINTER.table(scene(crowded(late.view)))]
    pictures += [PAINTER.aid(late), Pictures(late).works(1), *parts(scene(crowded(late.view)))]
    with proofreading() as complaints:
        assert not [fault for picture in pictures for fault in faults(picture.draw())]
    assert not complaints


def test_every_tile_contract_and_technology_fits_its_card():
    view = game(4)[-1].view(0)
    box, player = view.box, view.players[0]
    tiles, contracts = range(len(box.tiles)), range(len(box.contracts))

    def showing(**changes):
        return Pictures(scene(replace(view, players=(replace(player, **changes), *view.players[1:]))))

    pictures = [showing(pool=tuple(tiles[n : n + size])).board(0) for size in (6, 12) for n in tiles[::size]]
    progress = dict.fromkeys(contracts, 1)
    pictures += [
        showing(contracts=(*contracts[n : n + 4], None, None)[:4], progress=progress).board(0) for n in contracts[::4]
    ]
    for experiment in range(4):
        pictures += [showing(experiment=experiment).technologies(0), showing(experiment=experiment).industry(0)]
    with proofreading() as complaints:
        for picture in pictures:
            picture.draw()
    assert not complaints


@pytest.mark.parametrize("size", [5, 8, 10, 30])
def test_a_pool_of_any_size_has_a_tag_for_each_button(size):
    state = position(pool=tuple(range(28, 28 + size)))
    asked = scene(state.view(0)).asked(decision(state))
    with proofreading() as complaints:
        image = PAINTER.opening(asked).draw()
    assert not complaints
    assert lettering(image).tags == ({str(number + 1) for number in range(size)} if size <= 10 else set())


def test_the_market_the_contracts_and_the_next_rival_are_each_one_tab_away():
    tabs = {tab.label: next(iter(tab.parts.values())).alt for tab in PAINTER.tabs(scene(game(4)[100].view(1)))}
    assert "Market: " in tabs["Market"]
    assert "Contracts on offer: C" in tabs["Market"]
    assert tabs["Rivals"].startswith("Cleo")


@pytest.mark.parametrize("players", [2, 4])
def test_each_part_of_the_map_opens_close_up_with_all_its_spaces_in_sight(players):
    state = position(players)
    state.apply(0, PickRailway(tile("SA1")))
    view, spots = state.view(0), layout_of(state.board, CLOSE).spaces()
    for region in decision(state).groups[-1].choices:
        shown = position_of(view, frozenset(), region.then.tags())
        left, top = window_on(shown)
        for x, y in (spots[space].centre for space in shown.tagged_spaces):
            assert left + 30 < x < left + WINDOW[0] - 30
            assert top + 30 < y < top + WINDOW[1] - 30


@pytest.mark.parametrize("players", [2, 4])
def test_every_city_is_whole_in_some_part_of_the_map(players):
    layout = layout_of(game(players)[0].board, CLOSE)
    for name, centre, size in list(zip(layout.names, layout.centres, layout.sizes, strict=True))[: layout.coal]:
        assert any(
            all(
                corner[axis] <= centre[axis] - size[axis] / 2 <= corner[axis] + WINDOW[axis] - size[axis]
                for axis in (0, 1)
            )
            for corner in REGIONS.values()
        ), name


def test_a_mark_lands_on_the_railway_space_and_the_city_that_it_names():
    view = crowded(game(4)[-1].view(None))
    layout, space, site = layout_of(view.board, OVERVIEW), view.board.spaces[12], view.board.sites[20]

    def marked(mark):
        plain, changed = (draw_map(position_of(view, frozenset(marks), {}), None) for marks in ((), [mark]))
        left, top, right, bottom = ImageChops.difference(plain, changed).getbbox()
        return (left + right) / 2, (top + bottom) / 2

    assert marked(f"space:{space.tag}") == pytest.approx(layout.spaces()[space.index].centre, abs=10)
    assert marked(f"site:{site.tag}") == pytest.approx(layout.centres[site.city], abs=10)


def test_a_waiting_players_picture_ignores_the_map_and_the_side_board():
    view = game(4)[100].view(0)
    later = replace(crowded(view), market=view.market[::-1], round=view.round + 1)
    assert PAINTER.opening(scene(view)).key == PAINTER.opening(scene(later, "market", "player:0")).key


def test_a_map_that_cannot_lie_flat_is_still_drawn():
    components = game(2)[0].box.parts
    side = components.small_map
    ids = [city.id for city in side.cities]
    links = tuple(MapLink((first, second), 3, side.source) for first in ids[:3] for second in ids[3:7])
    box = NucleumBox(replace(components, small_map=replace(side, links=links)))
    view = crowded(GAMES["nucleum"].start(players=2, seed=1, components=box).view(None))
    assert not faults(PAINTER.table(scene(view)).draw())
    assert all(0 < x < WINDOW[0] and 0 < y < WINDOW[1] for x, y in layout_of(view.board, OVERVIEW).centres)


def test_the_wordiest_components_are_drawn_legibly():
    components = game(2)[0].box.parts
    reward = Gain(achievements=9, worker_steps=9, technology=3)
    tally = Tally(Thing.GOVERNMENTS, energized=True, colour=Colour.PURPLE)
    tiers = tuple(Tier(9, tuple(range(start, start + 6))) for start in range(31, 61, 6))
    box = NucleumBox(
        replace(
            components,
            contracts=tuple(replace(each, count=60, tally=tally, reward=reward) for each in components.contracts),
            milestones=tuple(replace(each, tally=tally, per=9) for each in components.milestones),
            side_board=replace(components.side_board, tiers=tiers, segment_ends=(31, 32, 33, 60)),
        )
    )
    show = Pictures(scene(GAMES["nucleum"].start(players=4, seed=1, components=box).view(0)))
    assert not faults(show.side_board().draw())
    assert not faults(show.milestones().draw())


def test_the_market_shows_a_buyer_their_own_prices():
    asked = next(each for kind, each in questions(4).items() if kind[1] is Verb.DEVELOP)
    asked = dataclasses.replace(asked, view=replace(asked.view, prices=(7,) * 5))
    assert " for 7" in PAINTER.opening(asked).alt
    assert " for 7" not in PAINTER.closeups(asked)["Market and contracts"].alt


def test_every_resource_and_action_has_its_symbol():
    used = {*signs.VERBS.values(), *signs.KINDS.values(), *signs.TRACK_SIGNS, signs.URANIUM, signs.ACHIEVEMENT}
    assert used <= {symbol.emoji for symbol in PAINTER.symbols}
