"""A new railway on its space, both ways round, between what its two edges would touch."""

import msgspec

from engines.nucleum.views import RED_COST, Colour, End, Match, Verb, action_text, signs, verb_text
from render.kit import INK, SEATS, SMALLEST, WHITE, Canvas, Rect, Weight, ink_on, seat_mark, split
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, badge
from render.nucleum.scenery import SAXONY
from render.nucleum.signs import phrase, sign, signed
from render.nucleum.tiles import edge

_SIDE = 196


class Neighbour(msgspec.Struct, frozen=True):
    """What lies at one end of the space: the city, a railway, or an empty space on the way to the city."""

    city: str
    colour: Colour | None
    owner: int | None = None


class Way(msgspec.Struct, frozen=True):
    tag: str
    ends: tuple[End, ...]
    matches: tuple[Match, ...]


class Ways(Section, frozen=True):
    seat: int
    red: bool
    neighbours: tuple[Neighbour, ...]
    ways: tuple[Way, ...]

    def draw(self, canvas: Canvas) -> None:
        for way, box in zip(self.ways, split(area(canvas), 2, 1, GAP), strict=True):
            x, y, width, height = box
            canvas.rect(box, SAXONY, 16)
            badge(canvas, way.tag, (x + 46, y + 42), True, size=40)
            cost = f"costs the tile, 1{signs.WORKER}" + f" and {RED_COST}{signs.THALER}" * self.red
            phrase(canvas, cost, (x + width - 16, y + 42), 30, INK, anchor="r")
            half = width / 2 - _SIDE - 16
            for side, (end, neighbour) in enumerate(zip(way.ends, self.neighbours, strict=True)):
                _neighbour(canvas, neighbour, (x + 10 + side * (width - _SIDE - 20), y + 88, _SIDE, 136), side)
                _half(canvas, end, (x + width / 2 - half * (1 - side), y + 88, half, 136), side)
                if any(each.side == side for each in way.matches):
                    at = (x + width / 2 + (half + 3) * (2 * side - 1), y + 92)
                    canvas.circle(at, 25, palette.MET, WHITE, 3)
                    canvas.icon("check-bold", at, 34, WHITE)
            self._gains(canvas, way, (x + 18, y + 236, width - 36, height - 244))

    def _gains(self, canvas: Canvas, way: Way, box: Rect) -> None:
        x, y, width, height = box
        seats = list(dict.fromkeys((self.seat, *(each.seat for each in way.matches))))
        for row, seat in enumerate(seats):
            middle = y + height * (row + 0.5) / len(seats)
            actions = [each.action for each in way.matches if each.seat == seat]
            words = action_text if len(actions) < 3 else verb_text
            gives = ", ".join(signed(words(each)) for each in actions) or "no action"
            canvas.paste(seat_mark(seat, 38, None, INK), (x, middle), "lm")
            phrase(
                canvas, f"{'You get' if seat == self.seat else 'gets'}: {gives}", (x + 48, middle), 35, INK, width - 48
            )

    def alt(self) -> str:
        first = self.neighbours[0].city
        return " ".join(f"{way.tag}: the {way.ends[0].edge} edge faces {first}." for way in self.ways)


def _neighbour(canvas: Canvas, neighbour: Neighbour, box: Rect, side: int) -> None:
    x, y, width, height = box
    centre = x + width / 2
    if neighbour.colour is None:
        canvas.rect(box, None, 12, palette.SEPIA, 3)
        canvas.text("empty, then", (centre, y + 48), SMALLEST, palette.SEPIA, anchor="mm")
        canvas.text(neighbour.city, (centre, y + 88), SMALLEST, palette.SEPIA, anchor="mm", fit=width - 8)
    elif neighbour.owner is None:
        fill = palette.COLOURS[neighbour.colour]
        canvas.rect(box, fill, 12, INK, 3)
        canvas.text(neighbour.city, (centre, y + 42), 33, ink_on(fill), Weight.BOLD, "mm", width - 14)
        palette.colour_disc(canvas, neighbour.colour, (centre, y + 94), 24)
    else:
        owner = SEATS[neighbour.owner]
        canvas.rect(box, owner.colour, 4)
        edge(canvas, neighbour.colour, (x + (width - 44) * (1 - side), y, 44, height))
        canvas.rect((x + (44 if side else width - 47), y, 3, height), INK)
        canvas.paste(
            seat_mark(neighbour.owner, 64, owner.ink, None), (centre + 22 * (2 * side - 1), y + height / 2), "mm"
        )
        canvas.rect(box, None, 4, INK, 3)


def _half(canvas: Canvas, end: End, box: Rect, side: int) -> None:
    x, y, width, height = box
    canvas.rect(box, palette.CREAM)
    edge(canvas, end.edge, (x + (width - 36) * side, y, 36, height))
    canvas.rect(box, None, 0, INK, 3)
    centre = x + width / 2 + 18 * (1 - 2 * side)
    canvas.paste(sign(signs.VERBS[end.action.do], 68), (centre, y + 50), "mm")
    name = "Industry" if end.action.do is Verb.INDUSTRIALIZE else verb_text(end.action)
    canvas.text(name, (centre, y + 108), 29, INK, Weight.BOLD, "mm", width - 46)
