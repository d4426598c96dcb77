"""The milestone track, and the endgame conditions."""

from engines.nucleum.views import Condition, NucleumBox, milestone_standing, milestone_text, signs
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, seat_mark, split
from render.nucleum import palette
from render.nucleum.page import Section, area, badge
from render.nucleum.signs import phrase

_CONDITIONS = ("Tiles\nrun out", "Contracts\nrun out", "Third\nKing's Day", "All 8\ntechs", "70 VP")


class Milestones(Section, frozen=True):
    box: NucleumBox
    goals: tuple[int, ...]
    nucleums: tuple[bool, ...]
    markers: tuple[tuple[int, ...], ...]
    """By seat."""
    tallies: tuple[int, ...]
    """The viewer's, if there is one."""
    tagged: tuple[int, ...]

    def draw(self, canvas: Canvas) -> None:
        for segment, (x, y, width, height) in enumerate(split(area(canvas), len(self.goals), 1, 6)):
            milestone = self.box.parts.milestones[self.goals[segment]]
            canvas.rect((x, y, width, height), palette.STEEL, 12)
            note = milestone_standing(milestone, self.tallies[segment]) if self.tallies else ""
            taken = phrase(canvas, note, (x + width - 10, y + 25), SMALLEST, palette.MIST, anchor="r")
            title = f"VP {milestone_text(milestone)}"
            phrase(canvas, title, (x + 10, y + 25), 31, WHITE, width - taken - 30, weight=Weight.BOLD)
            spaces = [space for space, each in self.box.segment_of.items() if each == segment]
            spaces = spaces if segment else [0, *spaces]
            places = split((x + 8, y + 50, width - 82, height - 58), max(7, len(spaces)), max(7, len(spaces)), 5)
            for space, place in zip(spaces, places, strict=False):
                self._space(canvas, space, place)
            at = (x + width - 38, y + height / 2 + 21)
            if segment >= len(self.nucleums):
                phrase(canvas, f"{signs.TECHNOLOGY}3", at, 30, WHITE, anchor="m")
            elif self.nucleums[segment]:
                phrase(canvas, signs.NUCLEUM, at, 48, WHITE, anchor="m")

    def _space(self, canvas: Canvas, space: int, box: Rect) -> None:
        x, y, width, height = box
        fill = palette.RED_GROUND if not space else palette.PAPER if self.box.tier_of[space] % 2 else palette.CREAM
        canvas.rect(box, fill, 8)
        owners = [seat for seat, markers in enumerate(self.markers) if space in markers]
        middle = x + width / 2 + 12 * bool(owners)
        badge(canvas, str(space), (middle, y + 27), space in self.tagged, size=30 if space in self.tagged else 36)
        canvas.text(
            f"×{self.box.multiplier(space)}" if space else "−3",
            (middle, y + height - 21),
            SMALLEST,
            palette.SEPIA,
            anchor="mm",
        )
        for row, seat in enumerate(owners):
            canvas.paste(seat_mark(seat, 32, None, INK), (x + 17, y + height * (row + 0.5) / len(owners)), "mm")

    def alt(self) -> str:
        return f"Milestones score {'; '.join(milestone_text(self.box.parts.milestones[each]) for each in self.goals)}."


class Endgame(Section, frozen=True):
    conditions: tuple[int | None, ...]
    needed: int
    kings_days: int
    changed: bool

    def draw(self, canvas: Canvas) -> None:
        box = area(canvas, f"Any {self.needed} end the game", f"King's Days: {self.kings_days} of 3", self.changed)
        for text, seat, place in zip(_CONDITIONS, self.conditions, split(box, 5, 5, 6), strict=True):
            met = seat is not None
            canvas.rect(place, palette.BRASS if met else None, 10, palette.BRASS if met else palette.RIVET, 3)
            canvas.paragraph(text, place, SMALLEST, INK if met else palette.MIST, Weight.SEMIBOLD, "mm", 1.1)
            if seat is not None:
                canvas.paste(seat_mark(seat, 28), (place[0] + place[2] - 8, place[1] + 6), "mm")

    def alt(self) -> str:
        met = (each for each, seat in zip(Condition, self.conditions, strict=True) if seat is not None)
        return f"Endgame conditions met: {', '.join(met) or 'none'}."
