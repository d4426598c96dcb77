"""The pictures that hold the map: the table's, with the scores, and a panel's."""

import msgspec
from PIL import Image

from engines.nucleum.views import End, Verb, action_text, signs
from render.kit import WHITE, WIDTH, Canvas, Weight, changed_spark, inline, name_plate, split
from render.nucleum import palette
from render.nucleum.geography import WINDOW
from render.nucleum.map import Corner, Position, draw_map
from render.nucleum.page import BODY, HEADER, MARGIN, Header, Section, strip
from render.nucleum.signs import phrase, signed
from render.nucleum.tiles import edge


class Standing(msgspec.Struct, frozen=True):
    name: str
    vp: int
    deciding: bool
    changed: bool


class Standings(Section, frozen=True):
    seats: tuple[Standing, ...]

    def draw(self, canvas: Canvas) -> None:
        canvas.rect((0, 0, WIDTH, 3), palette.BRASS)
        places = split((8, 9, WIDTH - 16, canvas.image.height - 15), len(self.seats), 2, 6)
        for seat, (each, (x, y, width, height)) in enumerate(zip(self.seats, places, strict=True)):
            tall = min(64, round(height)) // 2 * 2
            top = y + (height - tall) / 2
            canvas.paste(name_plate(seat, each.name, round(width) - 30, max(49, tall), f"{each.vp} VP"), (x + 30, top))
            if each.deciding:
                canvas.text(inline("play"), (x + 13, y + height / 2), 36, WHITE, anchor="mm")
            elif each.changed:
                canvas.paste(changed_spark(26), (x + 13, y + height / 2), "mm")


class Domino(Section, frozen=True):
    """The tile in hand, in a line under the map."""

    ends: tuple[End, ...]

    def draw(self, canvas: Canvas) -> None:
        height = canvas.image.height
        for side, end in enumerate(self.ends):
            canvas.rect((side * (WIDTH / 2 + 2), 2, WIDTH / 2 - 2, height), palette.STEEL)
            edge(canvas, end.edge, (side * (WIDTH - 56), 2, 56, height - 2))
            emoji = "" if end.action.do is Verb.SUBSIDIZE else f"{signs.VERBS[end.action.do]} "
            text = emoji + signed(action_text(end.action)).replace(" each", "").replace("double reward", "×2")
            at = (WIDTH / 2 + (side - 0.5) * (WIDTH / 2 - 56), height / 2 + 1)
            phrase(canvas, text, at, 29, WHITE, WIDTH / 2 - 56 - MARGIN, "m", Weight.BOLD)


def draw_table(position: Position, standings: Standings) -> Image.Image:
    return Canvas.stacked([draw_map(position, None), strip(standings, WIDTH - WINDOW[1])], palette.IRON).image


def draw_map_page(header: Header, position: Position, corner: Corner | None, footer: Section) -> Image.Image:
    strips = [strip(header, HEADER), draw_map(position, corner), strip(footer, BODY - WINDOW[1])]
    return Canvas.stacked(strips, palette.IRON).image
