"""What a turn offers besides its tiles: the actions in hand, and a Recharge."""

from engines.core import capitalized
from engines.nucleum.views import PURPOSES, Action, Verb, action_text, amounts_text, signs, verb_text
from render.kit import INK, SMALLEST, WHITE, Canvas, Weight, split
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, vacant
from render.nucleum.signs import phrase, sign, signed
from render.nucleum.tiles import extras


class Actions(Section, frozen=True):
    actions: tuple[Action, ...]
    barred: tuple[Action, ...]

    def draw(self, canvas: Canvas) -> None:
        box = area(canvas)
        if not self.actions:
            vacant(canvas, box, "Your actions are done")
        for action, place in zip(self.actions, split(box, max(2, len(self.actions)), 1, GAP), strict=False):
            x, y, width, height = place
            barred, size, middle = action in self.barred, min(120, round(height) - 16), y + height / 2
            canvas.rect(place, palette.STEEL if barred else palette.CREAM, 14)
            canvas.paste(sign(signs.VERBS[action.do], size), (x + 16, middle), "lm")
            left, large = x + size + 36, min(48, round(height * 0.42))
            title = f"{verb_text(action)}  {extras(action)}"
            under = signed(action_text(action)) if action.do is Verb.SUBSIDIZE else PURPOSES[action.do]
            if action.do is Verb.SUBSIDIZE:
                title, under = capitalized(under), "a subsidy"
            ink, room = WHITE if barred else INK, x + width - left - 12
            phrase(canvas, title, (left, middle - large * 0.5), large, ink, room, weight=Weight.BOLD)
            under, ink = ("not possible now", palette.MIST) if barred else (under, palette.SEPIA)
            phrase(canvas, under, (left, middle + large * 0.58), max(SMALLEST, large - 13), ink, room)

    def alt(self) -> str:
        return f"Actions: {'; '.join(map(action_text, self.actions)) or 'none left'}."


class Recharging(Section, frozen=True):
    income: tuple[int, int, int]
    played: int
    slots: int
    marker: str

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = box = area(canvas)
        canvas.rect(box, palette.STEEL, 12)
        canvas.paste(sign(signs.RECHARGE, 56), (x + 10, y + height / 2), "lm")
        top, (thaler, workers, vp) = y + height * 0.28, self.income
        pay = signed(amounts_text(thaler, workers, vp=vp)).replace(",", " ").replace(" and", " ")
        taken = phrase(
            canvas, f"{self.played} of {self.slots} played", (x + width - 12, top), SMALLEST, palette.MIST, anchor="r"
        )
        phrase(canvas, f"Recharge pays {pay}", (x + 78, top), 31, WHITE, width - taken - 100, weight=Weight.BOLD)
        colour = "#ffb3ab" if "−" in self.marker else palette.MIST
        phrase(canvas, self.marker, (x + 78, y + height * 0.74), SMALLEST, colour, width - 90, weight=Weight.MEDIUM)

    def alt(self) -> str:
        thaler, workers, vp = self.income
        return f"A Recharge pays {amounts_text(thaler, workers, vp=vp)}. {self.marker}."
