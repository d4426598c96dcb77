"""What Energize chooses among: the buildings that wait for power, and the fuel."""

import msgspec

from engines.nucleum.views import (
    COAL_AREAS,
    MOST_TARGETS,
    URANIUM_POWER,
    Coal,
    Piece,
    Source,
    building_vp_text,
    gain_text,
    signs,
)
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, split
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, badge
from render.nucleum.signs import phrase, signed

_WARNING = "#ffb3ab"


class Target(msgspec.Struct, frozen=True):
    site: str
    city: str
    piece: Piece
    tagged: bool
    double: bool
    obstacle: str = ""


class Targets(Section, frozen=True):
    targets: tuple[Target, ...]

    def draw(self, canvas: Canvas) -> None:
        shown = self.targets[:MOST_TARGETS]
        columns = 1 if len(shown) <= 5 else 2
        for target, box in zip(shown, split(area(canvas), max(4, len(shown)), columns, GAP), strict=False):
            _target(canvas, target, box, wide=columns == 1)

    def alt(self) -> str:
        return f"Waiting for power: {'; '.join(f'{each.site} {each.piece.name}' for each in self.targets)}."


def _target(canvas: Canvas, target: Target, box: Rect, wide: bool) -> None:
    x, y, width, height = box
    face, piece = target.piece.building, target.piece
    assert face is not None
    ink = INK if target.tagged else WHITE
    canvas.rect(box, palette.CREAM if target.tagged else palette.STEEL, 12)
    rows = [y + height * share for share in ((0.29, 0.73) if wide and not target.obstacle else (0.21, 0.54, 0.84))]
    badge(
        canvas,
        target.site,
        (x + (62 if wide else 54), y + height / 2 if wide else rows[0]),
        target.tagged,
        ink,
        33 if wide else SMALLEST,
    )
    need = f"{'needs ' * wide}{face.need}{signs.POWER}"
    left = x + (128 if wide else 106)
    room = (
        x + width - left - 20 - phrase(canvas, need, (x + width - 10, rows[0]), 33, ink, anchor="r", weight=Weight.BOLD)
    )
    name = "Neutral" if piece.owner is None else piece.name
    canvas.text(f"{name} in {target.city}" if wide else name, (left, rows[0]), 33, ink, Weight.BOLD, fit=room)
    gives = signed(gain_text(face.benefit))
    scores = building_vp_text(face).partition(" in its")[0] + " ×2" * target.double if piece.owner is not None else ""
    if wide:
        text = ", ".join(filter(None, (f"gives {face.need}{signs.ACHIEVEMENT}", gives, scores)))
        phrase(canvas, text, (left, rows[1]), 31, ink, x + width - left - 10, weight=Weight.MEDIUM)
        if target.obstacle:
            phrase(canvas, signed(target.obstacle), (left, rows[2]), 29, _WARNING, x + width - left - 10)
    else:
        phrase(canvas, gives, (x + 12, rows[1]), 28, ink, width - 20, weight=Weight.MEDIUM)
        phrase(
            canvas,
            f"{face.need}{signs.ACHIEVEMENT}  {scores}",
            (x + 12, rows[2]),
            28,
            ink,
            width - 20,
            weight=Weight.MEDIUM,
        )


class Plant(msgspec.Struct, frozen=True):
    tag: str
    name: str
    source: Source
    lit: bool


class Plants(Section, frozen=True):
    """What each connected plant can burn for one building."""

    target: Target
    plants: tuple[Plant, ...]
    own_power: int
    uranium: int | None
    """Once that is chosen."""

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = area(canvas)
        _target(canvas, self.target, (x, y, width, 124), wide=True)
        rows = split((x, y + 124 + GAP, width, height - 124 - GAP), max(3, len(self.plants)), 1, GAP)
        for plant, box in zip(self.plants, rows, strict=False):
            self._plant(canvas, plant, box)
        if self.uranium is not None:
            left, top, _, tall = rows[1]
            phrase(canvas, signed(self._rest()), (left + width / 2, top + tall), 40, WHITE, width, "m", Weight.BOLD)

    def _plant(self, canvas: Canvas, plant: Plant, box: Rect) -> None:
        x, y, width, height = box
        ink, top = INK if plant.lit else WHITE, y + height * 0.28
        canvas.rect(box, palette.CREAM if plant.lit else palette.STEEL, 12)
        badge(canvas, plant.tag, (x + 62, y + height / 2), plant.lit and self.uranium is None, ink)
        taken = phrase(canvas, _coal_text(plant.source), (x + width - 10, top), 30, ink, anchor="r")
        canvas.text(plant.name, (x + 128, top), 33, ink, Weight.BOLD, fit=width - 150 - taken)
        burns = signed(_uranium_text(plant.source))
        phrase(canvas, burns, (x + 128, y + height * 0.72), 30, ink, width - 138, weight=Weight.MEDIUM)

    def _rest(self) -> str:
        assert self.target.piece.building is not None
        need, made = self.target.piece.building.need, self.own_power + URANIUM_POWER * (self.uranium or 0)
        rest = f"{need - made} coal to buy" if need > made else "no coal is needed"
        return f"You have {made} of {need} power: {rest}"

    def alt(self) -> str:
        plants = (f"{each.name}: {_coal_text(each.source)}, {_uranium_text(each.source)}." for each in self.plants)
        rest = () if self.uranium is None else (f"{self._rest()}.",)
        return " ".join((f"Fuel for {self.target.site} {self.target.piece.name}.", *plants, *rest))


def _coal_text(source: Source) -> str:
    areas = [name for name, arrives in zip(COAL_AREAS, source.coal, strict=True) if arrives]
    return f"{' or '.join(areas)} coal" if areas else "no coal arrives"


def _uranium_text(source: Source) -> str:
    if not source.uranium:
        return "none of your uranium reaches it" if source.nucleum else "no nucleum, so no uranium"
    if source.uranium <= source.without_fee:
        return f"burns up to {source.uranium} uranium"
    return f"burns {source.without_fee} uranium, and {source.uranium - source.without_fee} more at 1 Thaler each"


class Fuel(Section, frozen=True):
    coal: tuple[Coal, ...]
    power: int

    def draw(self, canvas: Canvas) -> None:
        own = f", you add {self.power}{signs.POWER}" * bool(self.power)
        box = area(canvas, "Fuel", f"coal gives 1{signs.POWER}, {signs.URANIUM} gives 2{signs.POWER}{own}")
        for name, coal, place in zip(COAL_AREAS, self.coal, split(box, 2, 2, GAP), strict=True):
            x, y, _, height = place
            canvas.rect(place, palette.STEEL, 12)
            palette.wagon(canvas, (x + 48, y + height / 2 + 3), 66, palette.BRASS)
            phrase(
                canvas,
                f"{name} coal {coal.price}{signs.THALER}",
                (x + 96, y + height * 0.3),
                33,
                WHITE,
                weight=Weight.BOLD,
            )
            left = coal.cheap or coal.dear
            more = f"{left} left, then {coal.price + 1}{signs.THALER}" if left else "any amount"
            phrase(canvas, more, (x + 96, y + height * 0.74), SMALLEST, palette.MIST)

    def alt(self) -> str:
        return " ".join(f"{name} coal costs {coal.price}." for name, coal in zip(COAL_AREAS, self.coal, strict=True))
