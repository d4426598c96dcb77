"""The geometry is checked here by sampling points, apart from the measure that the layout itself goes by."""

import math
from itertools import combinations

import pytest
from msgspec.structs import replace

from engines import GAMES
from engines.nucleum.components.board import lay_out
from engines.nucleum.components.schema import CityId, MapLink, UrbanSite
from render.kit import between
from render.nucleum.geography import LARGE, LARGE_OVERVIEW, SMALL, SMALL_OVERVIEW
from render.nucleum.geometry import cross
from render.nucleum.layout import CLOSE, OVERVIEW, layout_of

PARTS = GAMES["nucleum"].start(players=2, seed=1).box.parts


def with_link(side, first, second, spaces):
    return replace(side, links=(*side.links, MapLink((first, second), spaces, side.source)))


def with_seven_sites(side, *ids):
    full = (UrbanSite(side.source, red=True),) * 7
    return replace(side, cities=tuple(replace(c, urban=full, mining=()) if c.id in ids else c for c in side.cities))


def with_goerlitz(side):
    goerlitz = next(city for city in PARTS.large_map.cities if city.id is CityId.GOERLITZ)
    return with_link(replace(side, cities=(*side.cities, goerlitz)), CityId.BAUTZEN, CityId.GOERLITZ, 2)


SIDES = {
    "small": PARTS.small_map,
    "large": PARTS.large_map,
    "more sites": with_seven_sites(PARTS.large_map, CityId.FREIBERG, CityId.PRAHA),
    "another link": with_link(PARTS.large_map, CityId.BRUEX, CityId.AUSSIG, 2),
    "another city": with_goerlitz(PARTS.small_map),
}


@pytest.fixture(params=[*((side, CLOSE) for side in SIDES), ("small", OVERVIEW), ("large", OVERVIEW)])
def layout(request):
    side, plan = request.param
    return layout_of(lay_out(SIDES[side]), plan)


def cards(layout):
    return [(centre, (1, 0), size) for centre, size in zip(layout.centres, layout.sizes, strict=True)]


def rails(layout, spots):
    return [(spot.centre, spot.direction, layout.plan.rail) for spot in spots]


def outline(shape):
    (x, y), (dx, dy), (length, width) = shape
    steps = [step / 8 - 0.5 for step in range(9)]
    offsets = [(a * length, b * width) for a in steps for b in steps if 0.5 in (abs(a), abs(b))]
    return [(x + along * dx - across * dy, y + along * dy + across * dx) for along, across in offsets]


def holds(shape, point):
    (x, y), (dx, dy), (length, width) = shape
    east, south = point[0] - x, point[1] - y
    return abs(east * dx + south * dy) < length / 2 and abs(south * dx - east * dy) < width / 2


def test_no_links_cross(layout):
    assert not [pair for pair in combinations(layout.routes, 2) if cross(*map(layout.segment, pair))]


def test_no_city_or_railway_space_covers_another(layout):
    for first, second in combinations(cards(layout) + rails(layout, layout.spaces()), 2):
        if math.dist(first[0], second[0]) < 300:
            assert not any(holds(first, point) for point in outline(second))
            assert not any(holds(second, point) for point in outline(first))


def test_a_link_passes_under_nothing_but_its_own_cities_and_spaces(layout):
    for route, own in zip(layout.routes, layout.spots, strict=True):
        others = [card for place, card in enumerate(cards(layout)) if place not in route[:2]]
        others += rails(layout, (spot for spot in layout.spaces() if spot not in own))
        points = [between(*layout.segment(route), step / 30) for step in range(31)]
        assert not any(holds(shape, point) for shape in others for point in points)


def test_everything_is_on_the_map(layout):
    points = [point for shape in cards(layout) + rails(layout, layout.spaces()) for point in outline(shape)]
    width, height = layout.plan.size
    assert all(6 <= x <= width - 6 and 6 <= y <= height - 6 for x, y in points)


@pytest.mark.parametrize(
    ("side", "plan", "positions"),
    [
        ("small", CLOSE, SMALL),
        ("large", CLOSE, LARGE),
        ("small", OVERVIEW, SMALL_OVERVIEW),
        ("large", OVERVIEW, LARGE_OVERVIEW),
    ],
)
def test_the_printed_maps_need_no_untangling_and_keep_to_the_compass(side, plan, positions):
    layout = layout_of(lay_out(SIDES[side]), plan)
    assert layout.centres == [positions[name] for name in layout.names]
    eastwards = [positions[tag][0] for tag in ("PL", "CH", "FR", "DR", "BA", "ZI")]
    southwards = [positions[tag][1] for tag in ("RI", "DR", "GL", "BR", "PR")]
    assert eastwards == sorted(eastwards)
    assert southwards == sorted(southwards)


def test_untangling_gives_up_on_a_hopeless_map_after_a_fixed_amount_of_work():
    side = PARTS.large_map
    ids = tuple(city.id for city in side.cities)
    links = tuple(MapLink(pair, 1, side.source) for pair in list(combinations(ids, 2))[:30])
    layout = layout_of(lay_out(replace(side, links=links, ruhr=ids[:3], silesia=ids[:3])), CLOSE)
    assert layout.measured < 220_000
    assert layout.crowding(0)


def test_crossing_is_recognised():
    assert cross(((0, 0), (2, 2)), ((0, 2), (2, 0)))
    assert not cross(((0, 0), (2, 2)), ((2, 2), (4, 0)))
