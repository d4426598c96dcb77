"""What Energize chooses among: the buildings that wait for power, and the fuel."""

import msgspec

from engines.nucleum.views import COAL_AREAS, MOST_TARGETS, Coal, Piece, building_vp_text, gain_text, signs
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, split
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, badge
from render.nucleum.signs import phrase, signed


class Target(msgspec.Struct, frozen=True):
    site: str
    city: str
    piece: Piece
    tagged: bool
    double: bool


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
    rows = [y + height * share for share in ((0.29, 0.73) if wide else (0.21, 0.54, 0.84))]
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
