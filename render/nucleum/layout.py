"""The position of every city and railway space, for any board that a component file describes."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from engines.core import Rng
from engines.nucleum.views import COAL_AREAS, Board, City
from render.kit import Point
from render.nucleum import geography
from render.nucleum.cities import card_size
from render.nucleum.geometry import Segment, box_to_segment, cross, exit_distance, to_box, to_segment
from render.nucleum.plates import plate_size

_CROSSING = 150
_PATIENCE = 200_000
"""How many distances untangling may measure. A count, unlike a clock, gives the same map on every machine."""


class Plan(NamedTuple):
    """The measures of one way to draw the map."""

    size: tuple[int, int]
    city: Callable[[City], Point]
    rail: Point
    others: tuple[Point, ...]
    """The sizes of the coal areas and, if there is one, of the key."""
    clearance: int


CLOSE = Plan((geography.WIDTH, geography.HEIGHT), card_size, (76, 38), ((172, 96), (172, 96), (230, 150)), 12)
OVERVIEW = Plan(geography.WINDOW, plate_size, (34, 24), ((76, 64), (100, 64)), 6)
_POSITIONS = {
    CLOSE: (geography.SMALL, geography.LARGE),
    OVERVIEW: (geography.SMALL_OVERVIEW, geography.LARGE_OVERVIEW),
}


class Route(NamedTuple):
    """A link or, without spaces, a coal import rail. Its ends are places."""

    start: int
    end: int
    spaces: int


class Spot(NamedTuple):
    centre: Point
    direction: Point
    """A unit vector, from its link's first city to the second."""


class Layout:
    """Places are the cities by index, then the coal areas, then the map's key."""

    def __init__(self, board: Board, plan: Plan) -> None:
        self.plan, self.coal = plan, len(board.cities)
        self.names = [*(city.tag for city in board.cities), *(*COAL_AREAS, "key")[: len(plan.others)]]
        self.centres = [_POSITIONS[plan][len(board.cities) > 17][name] for name in self.names]
        self.sizes = [*map(plan.city, board.cities), *plan.others]
        self._length, self._width = plan.rail
        self._pitch = self._length + 3
        self.routes = [Route(*link.cities, len(link.spaces)) for link in board.links]
        self.routes += [Route(self.coal + area, end, 0) for area, ends in enumerate(board.coal_cities) for end in ends]
        self.spots = [self._spots(route) for route in self.routes]
        self.measured = 0

    def segment(self, route: Route) -> Segment:
        return self.centres[route.start], self.centres[route.end]

    def stretch(self, route: Route) -> Segment:
        """The part of a route that its cities do not cover, and a little more."""
        (dx, dy), begin, finish = self._free_run(route)
        x, y = self.centres[route.start]
        begin, finish = max(0, begin - self._width), min(math.dist(*self.segment(route)), finish + self._width)
        return (x + dx * begin, y + dy * begin), (x + dx * finish, y + dy * finish)

    def spaces(self) -> list[Spot]:
        """By railway space."""
        return [spot for spots in self.spots for spot in spots]

    def clearance(self, point: Point) -> float:
        """How far a point is from everything that is drawn."""
        return min(
            *(to_box(point, centre, size) for centre, size in zip(self.centres, self.sizes, strict=True)),
            *(to_segment(point, self.segment(route)) - 6 for route in self.routes),
            *(math.dist(point, spot.centre) - self._length / 2 for spots in self.spots for spot in spots),
        )

    def crowding(self, place: int, enough: float = math.inf) -> float:
        """By how many pixels a place and its routes overlap, cross or lack room. Zero on a clean map.

        The count stops once it exceeds `enough`.
        """
        own = (index for index, route in enumerate(self.routes) if place in route[:2])
        total = 0.0
        for fault in chain(self._place_faults(place), *map(self._route_faults, own)):
            self.measured += 1
            if fault > 0 and (total := total + fault) > enough:
                break
        return total

    def move(self, place: int, centre: Point) -> None:
        self.centres[place] = centre
        for index, route in enumerate(self.routes):
            if place in route[:2]:
                self.spots[index] = self._spots(route)

    def untangle(self) -> None:
        """Nudge crowded places about, the same way every time. Links that no flat map can hold will still cross."""
        rng = Rng.seeded("layout")
        crowded: list[int] = []
        known: dict[int, float] = {}
        for attempt in count():
            if self.measured > _PATIENCE or (attempt % 100 == 0 and not (crowded := self._crowded())):
                return
            place, reach = crowded[rng.below(len(crowded))], (8, 24, 60, 200)[rng.below(4)]
            if place not in known:
                known[place] = self.crowding(place)
            # A small harmless step is kept too, as it may make way for a neighbour.
            allowed, (x, y) = known[place] - (reach > 8), self.centres[place]
            self.move(place, (x + rng.below(2 * reach + 1) - reach, y + rng.below(2 * reach + 1) - reach))
            if allowed < 0 or self._outside(place) > 0 or (after := self.crowding(place, allowed)) > allowed:
                self.move(place, (x, y))
            else:
                known = {place: after}

    def _crowded(self) -> list[int]:
        """The crowded places, and those that they are linked to."""
        places = {place for place in range(len(self.names)) if self.crowding(place, 0)}
        return sorted(places.union(*(route[:2] for route in self.routes if places.intersection(route[:2]))))

    def _free_run(self, route: Route) -> tuple[Point, float, float]:
        """A route's direction, and the distances along it between which it is clear of its own two cities."""
        start, end = self.segment(route)
        length = math.dist(start, end) or 1
        direction = ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
        # A slanting railway reaches a card with its corner first.
        corner = (abs(direction[1]) * self._width * 0.8, abs(direction[0]) * self._width * 0.8)
        first, last = ((self.sizes[place][0] + corner[0], self.sizes[place][1] + corner[1]) for place in route[:2])
        return direction, exit_distance(first, direction), length - exit_distance(last, direction)

    def _spots(self, route: Route) -> list[Spot]:
        (dx, dy), begin, finish = self._free_run(route)
        x, y = self.centres[route.start]
        steps = ((begin + finish) / 2 + (index - (route.spaces - 1) / 2) * self._pitch for index in range(route.spaces))
        return [Spot((x + dx * step, y + dy * step), (dx, dy)) for step in steps]

    def _outside(self, place: int) -> float:
        (x, y), (width, height) = self.centres[place], self.sizes[place]
        beyond = (width / 2 - x, x + width / 2 - self.plan.size[0], height / 2 - y, y + height / 2 - self.plan.size[1])
        return sum(max(0, side + self.plan.clearance + 2) for side in beyond)

    def _place_faults(self, place: int) -> Iterator[float]:
        centre, size = self.centres[place], self.sizes[place]
        yield 10 * self._outside(place)
        for other, (width, height) in enumerate(self.sizes):
            if other != place:
                yield 3 * (
                    self.plan.clearance - to_box(centre, self.centres[other], (size[0] + width, size[1] + height))
                )
        for route in self.routes:
            if place not in route[:2]:
                yield self._obstruction(place, route)

    def _obstruction(self, place: int, route: Route) -> float:
        room = self.plan.clearance + (self._width / 2 if route.spaces else 0)
        return room - box_to_segment(self.centres[place], self.sizes[place], self.segment(route))

    def _route_faults(self, index: int) -> Iterator[float]:
        route, segment = self.routes[index], self.segment(self.routes[index])
        _, begin, finish = self._free_run(route)
        yield 2 * (route.spaces * self._pitch + self.plan.clearance - (finish - begin))
        yield from (self._obstruction(place, route) for place in range(len(self.names)) if place not in route[:2])
        for other_index, other in enumerate(self.routes):
            line = self.segment(other)
            if other_index == index:
                continue
            if route.start in other[:2] or route.end in other[:2]:
                for spots, beside in ((self.spots[index], line), (self.spots[other_index], segment)):
                    yield from (
                        self._width + 2 * self.plan.clearance - to_segment(spot.centre, beside) for spot in spots
                    )
            else:
                yield _CROSSING * cross(segment, line)


@lru_cache(maxsize=32)
def layout_of(board: Board, plan: Plan) -> Layout:
    """Shared, so nobody may move its places."""
    layout = Layout(board, plan)
    layout.untangle()
    return layout
