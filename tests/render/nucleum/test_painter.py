from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from engines import GAMES
from engines.nucleum.components.schema import MapLink, Tier
from engines.nucleum.views import Colour, Focus, Gain, NucleumBox, Tally, Thing
from render.kit.encoding import LARGEST, encode
from render.nucleum.geography import HEIGHT, OVERVIEW, WIDTH
from render.nucleum.layout import layout_of
from render.nucleum.painter import PAINTER
from render.nucleum.pictures import Pictures
from tests.render.legibility import proofreading
from tests.render.nucleum.scenes import crowded, game, scene, steps


def whole_map(view, *marks):
    return Pictures(scene(view, *marks)).choices().draw()


def centre_of_difference(first, second):
    left, top, right, bottom = ImageChops.difference(first, second).getbbox()
    return (left + right) / 2 / OVERVIEW, (top + bottom) / 2 / OVERVIEW


def test_all_text_is_whole_and_has_contrast():
    late = scene(game(4)[-30].view(0))
    pictures = [picture for view in steps(4).values() for picture in PAINTER.panel(scene(view), True)]
    pictures += [PAINTER.table(scene(game(2)[0].view(None)))]
    pictures += [PAINTER.table(scene(crowded(late.view))), PAINTER.aid(late), *PAINTER.closeups(late).values()]
    with proofreading() as complaints:
        images = [picture.draw() for picture in pictures]
    assert not complaints
    assert max(image.height / image.width for image in images) < 1.75


def test_every_tile_contract_and_technology_fits_its_card():
    view = game(4)[-1].view(0)
    box, player = view.box, view.players[0]

    def showing(**changes):
        return Pictures(scene(replace(view, players=(replace(player, **changes), *view.players[1:]))))

    tiles, contracts = range(len(box.tiles)), range(len(box.contracts))
    sections = [showing(pool=tuple(tiles[n : n + size])).pool(0) for size in (9, 16, 35) for n in tiles[::size]]
    sections += [showing(contracts=(*contracts[n : n + 4], None, None, None)[:4]).contracts(0) for n in contracts[::4]]
    purple = [index for index in contracts if box.contracts[index].category]
    sections += [Pictures(scene(replace(view, purple=tuple(purple[n::5])))).purple() for n in range(5)]
    for experiment in range(4):
        sections += [showing().technologies(0, experiment), showing(experiment=experiment).industry(0)]
    with proofreading() as complaints:
        for section in sections:
            section.draw()
    assert not complaints


def test_a_full_map_is_sent_at_its_full_size():
    image = PAINTER.table(scene(crowded(game(4)[-1].view(None)))).draw()
    data = encode(image)
    assert len(data) <= LARGEST
    assert Image.open(BytesIO(data)).size == image.size


def test_a_mark_lands_on_the_railway_space_and_the_city_that_it_names():
    view = crowded(game(4)[-1].view(None))
    layout, plain = layout_of(view.board), whole_map(view)
    space, site = view.board.spaces[11], view.board.sites[20]
    marked = centre_of_difference(plain, whole_map(view, f"space:{space.tag}"))
    assert marked == pytest.approx(layout.spaces()[space.index].centre, abs=10)
    marked = centre_of_difference(plain, whole_map(view, f"site:{site.tag}"))
    assert marked == pytest.approx(layout.centres[site.city], abs=layout.sizes[site.city][0] / 2)


@pytest.mark.parametrize("players", [2, 4])
def test_each_legal_choice_is_tagged(players):
    for view in steps(players).values():
        keys = [picture.key for picture in PAINTER.panel(scene(view), True)]
        # An income track has no tag, as its button names it.
        for name in (name for name in view.legal if not name.startswith("track:")):
            without = replace(view, legal=tuple(other for other in view.legal if other != name))
            assert [picture.key for picture in PAINTER.panel(scene(without), True)] != keys, name


def test_the_railway_list_names_the_legal_spaces():
    view = steps(4)[Focus.MAP, "space"]
    space = view.board.spaces[0]
    close_up, listing = PAINTER.panel(scene(replace(view, legal=(f"space:{space.tag}",))), True)
    assert listing.alt.endswith(f"Free railway spaces: {space.tag} {view.board.links[space.link].name}.")
    assert close_up.draw().width < WIDTH * OVERVIEW * 0.65


def test_a_few_legal_sites_are_shown_on_a_part_of_the_map():
    view = steps(4)[Focus.MAP, "site"]
    free = next(site for site in view.board.sites if view.pieces[site.index] is None)
    _, close_up = PAINTER.panel(scene(replace(view, legal=(f"site:{free.tag}",))), True)
    assert close_up.draw().width < WIDTH * OVERVIEW * 0.65


def test_the_table_opens_a_turn_or_a_matched_action_and_is_not_sent_again_between_actions():
    view = game(4)[3].view(0)
    between, table = replace(view, legal=()), PAINTER.table(scene(view)).key
    assert PAINTER.panel(scene(view), True)[-1].key == table
    assert PAINTER.panel(scene(replace(between, active=1)), True)[-1].key == table
    assert len(PAINTER.panel(scene(between), True)) == 1


def test_choosing_a_piece_reuses_one_map_for_all_seats():
    state = game(4)[100]
    views = (replace(state.view(seat), focus=Focus.BUILDINGS, active=seat) for seat in range(4))
    assert len({PAINTER.panel(scene(view, f"coal:{view.seat % 2}"), True)[-1].key for view in views}) == 1


def test_a_waiting_players_picture_ignores_the_map_and_the_side_board():
    view = game(4)[100].view(0)
    later = replace(crowded(view), market=view.market[::-1], round=view.round + 1)
    [before], [after] = PAINTER.panel(scene(view), False), PAINTER.panel(scene(later, "market", "player:0"), False)
    assert before.key == after.key


def test_a_map_that_cannot_lie_flat_is_still_drawn():
    parts = game(2)[0].box.parts
    side = parts.small_map
    ids = [city.id for city in side.cities]
    links = tuple(MapLink((first, second), 3, side.source) for first in ids[:3] for second in ids[3:7])
    box = NucleumBox(replace(parts, small_map=replace(side, links=links)))
    view = crowded(GAMES["nucleum"].start(players=2, seed=1, components=box).view(None))
    assert whole_map(view).size == (WIDTH * OVERVIEW, HEIGHT * OVERVIEW)
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in layout_of(view.board).centres)


def test_the_wordiest_components_are_drawn_whole():
    parts = game(2)[0].box.parts
    reward = Gain(achievements=9, worker_steps=9, technology=3)
    tally = Tally(Thing.GOVERNMENTS, energized=True, colour=Colour.PURPLE)
    tiers = tuple(Tier(9, tuple(range(start, start + 6))) for start in range(31, 61, 6))
    box = NucleumBox(
        replace(
            parts,
            contracts=tuple(replace(each, count=60, tally=tally, reward=reward) for each in parts.contracts),
            milestones=tuple(replace(each, tally=tally, per=9) for each in parts.milestones),
            side_board=replace(parts.side_board, tiers=tiers, segment_ends=(31, 32, 33, 60)),
        )
    )
    closeups = PAINTER.closeups(scene(GAMES["nucleum"].start(players=4, seed=1, components=box).view(0)))
    with proofreading() as complaints:
        for label in ("Market and contracts", "Milestones and endgame"):
            closeups[label].draw()
    assert not complaints


def test_the_market_shows_a_buyer_their_own_prices():
    view = replace(steps(4)[Focus.MARKET, "market"], prices=(7,) * 5)
    assert " for 7" in PAINTER.panel(scene(view), True)[0].alt
    assert " for 7" not in PAINTER.closeups(scene(view))["Market and contracts"].alt
