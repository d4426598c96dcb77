"""The four experiments, and one's technologies."""

from engines.nucleum.views import Experiment, goal_text, ongoing_text, signs, technology_text
from render.kit import INK, SMALLEST, WHITE, Canvas, Weight, inline, seat_mark, split
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, badge
from render.nucleum.signs import phrase, signed


class Experiments(Section, frozen=True):
    experiments: tuple[Experiment, ...]
    owners: tuple[int | None, ...]
    tags: tuple[str, ...]

    def draw(self, canvas: Canvas) -> None:
        for index, box in enumerate(split(area(canvas), len(self.experiments), 1, GAP)):
            (x, y, width, _), experiment, owner = box, self.experiments[index], self.owners[index]
            ink, faint = (INK, palette.SEPIA) if owner is None else (WHITE, palette.MIST)
            canvas.rect(box, palette.CREAM if owner is None else palette.STEEL, 14)
            if owner is None:
                badge(canvas, str(index + 1), (x + 40, y + 36), bool(self.tags[index]))
            else:
                canvas.paste(seat_mark(owner, 46), (x + 40, y + 36), "mm")
            canvas.text(experiment.name, (x + 80, y + 36), 40, ink, Weight.BLACK, fit=width - 96)
            lasting = [ongoing_text(each.ongoing) for each in experiment.technologies if each.ongoing]
            goals = [goal_text(each.goal) for each in experiment.technologies if each.goal]
            lines = [(signs.TECHNOLOGY, text) for text in (*lasting[:1], *lasting[1:][-1:])]
            for row, (emoji, text) in enumerate((*lines, *((signs.POINTS, each) for each in goals[:1]))):
                phrase(canvas, f"{emoji} {signed(text)}", (x + 20, y + 85 + row * 37), 28, faint, width - 32)

    def alt(self) -> str:
        return f"Experiments, with technologies and goals: {', '.join(each.name for each in self.experiments)}."


class Technologies(Section, frozen=True):
    experiment: Experiment
    special_tiles: tuple[str, ...]
    unlocked: tuple[int, ...]
    tags: tuple[str, ...]

    def draw(self, canvas: Canvas) -> None:
        technologies = self.experiment.technologies
        for index, box in enumerate(split(area(canvas), len(technologies), 1, 6)):
            (x, y, width, height), each, have = box, technologies[index], index in self.unlocked
            lit = have or bool(self.tags[index])
            ink = INK if lit else WHITE
            canvas.rect(box, "#d6f0d0" if have else palette.CREAM if lit else palette.STEEL, 12)
            badge(
                canvas,
                inline("check-bold") if have else str(index + 1),
                (x + 36, y + height / 2),
                bool(self.tags[index]),
                ink,
            )
            top, level = y + height * 0.28, f"{signs.TECHNOLOGY} level {each.level}"
            taken = phrase(canvas, level, (x + width - 10, top), SMALLEST, ink, anchor="r")
            canvas.text(each.name, (x + 74, top), 31, ink, Weight.BOLD, fit=width - taken - 96)
            effect = technology_text(each)
            for number, name in enumerate(self.special_tiles, 1):
                effect = effect.replace(f"special tile {number}", f"tile {name.replace('(', '').replace(')', '')}")
            effect = signed(effect).replace("At the end", "End")
            phrase(canvas, effect, (x + 74, y + height * 0.73), 28, ink, width - 82, weight=Weight.MEDIUM)

    def alt(self) -> str:
        names = ", ".join(self.experiment.technologies[index].name for index in self.unlocked)
        return f"The technologies of {self.experiment.name}. Unlocked: {names or 'none'}."
