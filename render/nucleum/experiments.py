"""An experiment's technologies, and the choice of experiments."""

from engines.nucleum.views import (
    LETTERS,
    NUMERALS,
    NucleumBox,
    Technology,
    goal_text,
    ongoing_text,
    technology_tag,
    technology_text,
)
from render.kit import INK, WHITE, Canvas, Rect, Weight, inline, tag
from render.nucleum import palette
from render.nucleum.sections import Section, grid, grid_height, headed, label
from render.nucleum.tiles import small_tile

_ONCE, _ONGOING, _GOAL = ("#2a62ad", "numeric-1-circle"), ("#80552b", "infinity"), ("#7443a6", "flag-checkered")


def _kind(technology: Technology) -> tuple[str, str]:
    return _ONCE if technology.once else _ONGOING if technology.ongoing else _GOAL


class Technologies(Section, frozen=True):
    box: NucleumBox
    experiment: int
    unlocked: tuple[int, ...]
    legal: tuple[int, ...] = ()

    def draw(self) -> Canvas:
        experiment, height = self.box.parts.experiments[self.experiment], 90
        total = len(experiment.technologies)
        canvas = headed(experiment.name, grid_height(total, 1, height), f"{len(self.unlocked)} of {total} technologies")
        for index, place in enumerate(grid(total, 1, height)):
            self._row(canvas, place, index, experiment.technologies[index])
        return canvas

    def _row(self, canvas: Canvas, place: Rect, index: int, technology: Technology) -> None:
        x, y, width, height = place
        unlocked, (colour, icon) = index in self.unlocked, _kind(technology)
        ink, soft = (INK, palette.SEPIA) if unlocked else (WHITE, palette.MIST)
        canvas.rect(place, palette.CREAM if unlocked else palette.STEEL, 14)
        canvas.rect((x, y, 146, height), colour, 14)
        canvas.rect((x + 132, y, 14, height), colour)
        label(canvas, technology_tag(self.experiment, index), x + 8, y + height / 2, index in self.legal, 30, WHITE)
        canvas.icon(icon, (x + 117, y + height / 2), 38, WHITE)
        canvas.text(technology.name, (x + 162, y + 26), 31, ink, Weight.BOLD, fit=width - 370)
        if unlocked:
            canvas.text(
                f"{inline('check-bold')} unlocked", (x + width - 16, y + 26), 28, palette.MET, Weight.BOLD, "rm"
            )
        else:
            level = f"{inline(palette.TECHNOLOGY)} level {technology.level}"
            canvas.text(level, (x + width - 16, y + 26), 28, palette.BRASS, Weight.BOLD, "rm")
        effect = (x + 162, y + 43, width - 176, 46)
        canvas.paragraph(technology_text(technology), effect, 28, soft, anchor="lm", leading=1.0)

    def alt(self) -> str:
        experiment = self.box.parts.experiments[self.experiment]
        unlocked = ", ".join(experiment.technologies[index].name for index in self.unlocked) or "none"
        return f"The technologies of {experiment.name}. Unlocked: {unlocked}."


class Experiments(Section, frozen=True):
    box: NucleumBox
    free: tuple[int, ...]

    def draw(self) -> Canvas:
        height = 276
        rows = (numeral for numeral, row in zip(NUMERALS, self.box.rows, strict=True) if row.ability is None)
        turbine = f"Turbine {next(rows, '')}"
        canvas = headed("Experiments", grid_height(len(self.free), 1, height))
        for place, index in zip(grid(len(self.free), 1, height), self.free, strict=True):
            x, y, width, _ = place
            experiment = self.box.parts.experiments[index]
            canvas.rect(place, None, 16, palette.RIVET, 3)
            canvas.paste(tag(LETTERS[index], 36), (x + 16, y + 44), "lm")
            canvas.text(experiment.name, (x + 94, y + 44), 40, WHITE, Weight.BLACK, fit=width - 110)
            facts = (
                (turbine, ongoing_text(experiment.turbine.ability)),
                ("Last tech", goal_text(goal) if (goal := experiment.technologies[-1].goal) else ""),
            )
            for row, (source, text) in enumerate(facts):
                canvas.text(source, (x + 18, y + 106 + row * 44), 28, palette.BRASS, Weight.BOLD, fit=150)
                canvas.text(text, (x + 176, y + 106 + row * 44), 29, palette.MIST, Weight.MEDIUM, fit=width - 192)
            canvas.text("Tiles", (x + 18, y + 220), 28, palette.BRASS, Weight.BOLD)
            for column, tile in enumerate(self.box.kits[index].tiles):
                canvas.paste(small_tile(self.box.tiles[tile], 134, 80), (x + 176 + column * 146, y + 180))
        return canvas

    def alt(self) -> str:
        names = (f"{LETTERS[index]} {self.box.parts.experiments[index].name}" for index in self.free)
        return f"Experiments to choose from: {', '.join(names)}."
