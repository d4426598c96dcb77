"""A henchman, part by part, in a space of 200 by 250."""

import math
from collections.abc import Callable

from PIL import Image

from engines.nodwick.views import COLOUR, KIND, Card, Cards, Deck
from render.kit import WHITE, Canvas, Colour, Point, mix, sprite
from render.nodwick.palette import CHALK, GOLD, LEATHER, OUTLINE, PAINTS, ROSE, SKIN, TAPE, Paint
from render.nodwick.pen import Pen, arc

SPACE = (200, 250)
HEAD, TORSO, LEGS, ARMS, SPLEEN, SOUL = range(6)
QUIPS = (
    "Needs to get ahead",
    "A gutless wonder",
    "No leg to stand on",
    "Mostly armless",
    "Nothing to vent",
    "Soulless, but keen",
)
OPENERS = (
    "Some assembly required",
    "Not all there",
    "Gone to pieces",
    "Had better days",
    "Just a flesh wound",
    "Pull yourself together",
)
"""By seat, for a henchman with no part yet."""


def paint_of(box: Deck, part: Card) -> Paint:
    return PAINTS[box.parts.henchmen[COLOUR[part]].colour]


def quip(body: Cards, seat: int = 0) -> str:
    missing = [kind for kind in range(len(QUIPS)) if all(KIND[part] != kind for part in body)]
    if not missing:
        return "Good as new. Nearly."
    return QUIPS[missing[len(body) % len(missing)]] if body else OPENERS[seat]


def _hat(pen: Pen, style: int, fill: Colour) -> None:
    """Each henchman has his own, so that heads differ without colour."""
    dome = arc((92, 46), 30, 24, 180, 360)
    if style == 0:
        pen.shape([(62, 46), (70, 22), (46, 14), (84, 10), (112, 22), (122, 46)], fill)
        pen.oval((44, 15), 6, 6, WHITE)
    elif style == 1:
        for side in (-1, 1):
            pen.shape([(92 + 26 * side, 40), (92 + 42 * side, 28), (92 + 40 * side, 9), (92 + 20 * side, 28)], WHITE)
        pen.shape(dome, fill)
    elif style == 2:
        pen.blob([(70, 46), (50, 14), (80, 4), (108, 4), (134, 14), (114, 46)], fill)
        pen.shape([(66, 34), (118, 34), (118, 46), (66, 46)], fill)
    elif style == 3:
        pen.limb([(84, 34), (72, 16), (54, 10)], 6, ROSE)
        pen.shape([(54, 46), (90, 16), (134, 46)], fill)
    elif style == 4:
        pen.shape([(62, 48), (58, 24), (73, 31), (77, 11), (90, 27), (102, 9), (108, 29), (125, 20), (121, 46)], fill)
    elif style == 5:
        pen.shape([(63, 46), (46, 20), (78, 30), (92, 11), (104, 30), (134, 20), (121, 46)], fill)
        for bell in (46, 20), (92, 10), (134, 20):
            pen.oval(bell, 5, 5, WHITE)
    elif style == 6:
        pen.limb([(66, 36), (38, 30)], 5, LEATHER)
        pen.shape([(66, 16), (118, 16), (122, 46), (62, 46)], fill)
    else:
        pen.limb([(92, 26), (92, 16), (98, 11)], 1, OUTLINE)
        pen.oval((101, 11), 7, 7, GOLD)
        pen.shape(dome, fill)
    if style in (1, 6, 7):
        pen.limb([(58, 45), (126, 45)], 4, fill)


def head(pen: Pen, paint: Paint, style: int, *, awake: bool = False) -> None:
    """He opens his eyes only once he has a soul."""
    pen.oval((62, 66), 6, 8, SKIN)
    pen.oval((92, 63), 30, 29, SKIN)
    _hat(pen, style, paint.fill)
    for x in 83, 103:
        if awake:
            pen.oval((x, 59), 7, 8, WHITE)
            pen.dot((x + 2, 58 if x < 90 else 61), 3)
        else:
            pen.stroke([(x - 4, 54), (x + 4, 62)])
            pen.stroke([(x - 4, 62), (x + 4, 54)])
    pen.stroke([(76, 77), (86, 87), (99, 82)] if awake else [(77, 81), (86, 77), (97, 83)])
    pen.blob([(94, 66), (116, 61), (138, 70), (130, 81), (96, 78)], mix(SKIN, ROSE, 0.35))


def torso(pen: Pen, paint: Paint, style: int) -> None:
    hem = [(124 - 8 * step, 172 - 6 * (step % 2)) for step in range(9)]
    pen.shape([(66, 100), (80, 93), (104, 93), (118, 100), *hem], paint.fill)
    pen.shape([(62, 145), (122, 145), (123, 155), (61, 155)], LEATHER)
    pen.shape([(86, 143), (98, 143), (98, 157), (86, 157)], GOLD)
    pen.letter(paint.letter, (92, 124), 28, paint.ink)


def legs(pen: Pen, paint: Paint, style: int) -> None:
    for side in (-1, 1):
        pen.limb([(92 + 13 * side, 178), (92 + 20 * side, 200), (92 + 15 * side, 222)], 17, paint.fill)
        heel = 92 + 4 * side
        outline = ((0, 219), (24, 219), (24, 229), (43, 231), (42, 244), (0, 244))
        pen.shape([(heel + across * side, down) for across, down in outline], LEATHER)
    pen.shape([(68, 166), (116, 166), (117, 184), (67, 184)], paint.fill)


def arms(pen: Pen, paint: Paint, style: int, *, gap: float = 0) -> None:
    left = pen.shifted(gap, -gap / 2)
    left.limb([(62, 106), (38, 120), (38, 146)], 15, paint.fill)
    left.oval((48, 155), 4, 6, SKIN)
    left.oval((37, 158), 10, 11, SKIN)
    pen.limb([(122, 108), (152, 130), (161, 106)], 15, paint.fill)
    pen.oval((153, 92), 4, 6, SKIN)
    pen.oval((164, 95), 10, 11, SKIN)


def spleen(pen: Pen, paint: Paint, style: int) -> None:
    """Nobody knows where it goes, so it comes along in a jar."""
    pen.blob(
        [(148, 190), (148, 196), (146, 244), (152, 245), (190, 245), (196, 244), (194, 196), (194, 190)], "#e2f3f7"
    )
    pen.blob([(152, 206), (166, 196), (174, 210), (190, 208), (192, 238), (156, 242)], paint.fill)
    for x in 164, 176:
        pen.dot((x, 220), 2.4, paint.ink)
    pen.stroke([(165, 228), (170, 232), (175, 228)], 2, paint.ink)
    pen.shape([(151, 181), (191, 181), (191, 191), (151, 191)], TAPE)


def soul(pen: Pen, paint: Paint, style: int) -> None:
    tail = [(190, 64), (182, 57), (176, 65), (169, 57), (162, 65), (156, 57), (148, 64)]
    pen.shape([*arc((169, 37), 21, 21, 180, 360), *tail], paint.fill)
    for x in 162, 176:
        pen.dot((x, 36), 3.2, paint.ink)
    pen.dot((169, 46), 3, paint.ink)
    pen.stroke(arc((169, 9), 14, 4, 0, 360), 5.5)
    pen.stroke(arc((169, 9), 14, 4, 0, 360), 2.5, GOLD)


DRAW: tuple[Callable[[Pen, Paint, int], None], ...] = (head, torso, legs, arms, spleen, soul)
BOUNDS = (
    (36, 2, 104, 94),
    (56, 90, 72, 86),
    (50, 162, 84, 86),
    (68, 70, 110, 80),
    (142, 178, 58, 70),
    (142, 0, 54, 68),
)
"""By kind, where the part lies when it is drawn alone."""
SEAMS = {HEAD: ((92, 94), -8, 36), LEGS: ((78, 172), -28, 26), ARMS: ((64, 106), 62, 26)}
"""By kind: where a strip of tape holds the part on, at what angle, and how long it is."""


def _tape(pen: Pen, centre: Point, degrees: float, length: float) -> None:
    cos, sin, half = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), length / 2
    torn = [(-half, -5), (half, -5), (half - 3, 0), (half, 5), (-half, 5), (-half + 3, 0)]
    pen.shape([(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in torn], TAPE)


@sprite
def figure(box: Deck, body: Cards, height: int, ground: Colour) -> Image.Image:
    """The healed parts, taped together over the chalk outline of the rest."""
    scale = height / SPACE[1]
    canvas = Canvas.new(SPACE[0] * scale, height, ground)
    pen, healed = Pen(canvas, (0, 0), scale), {KIND[part]: part for part in body}
    for kind, draw in enumerate(DRAW):
        if kind not in healed:
            draw(Pen(canvas, (0, 0), scale, CHALK), Paint(CHALK, ""), 0)
    if SOUL in healed:
        pen.stroke([(169, 58), (176, 74), (164, 92)], 2)
    if SPLEEN in healed:
        pen.limb([(120, 150), (150, 146), (174, 160), (171, 182)], 3, ROSE)
    for kind in (LEGS, ARMS, TORSO, HEAD, SPLEEN, SOUL):
        if (part := healed.get(kind)) is None:
            continue
        if kind == HEAD:
            head(pen, paint_of(box, part), COLOUR[part], awake=SOUL in healed)
        else:
            DRAW[kind](pen, paint_of(box, part), COLOUR[part])
    for kind, seam in SEAMS.items():
        if kind in healed:
            _tape(pen, *seam)
    if ARMS in healed:
        _tape(pen, (121, 107), -66, 26)
    return canvas.image


def portrait(box: Deck, part: Card, width: int, height: int) -> Image.Image:
    """One part alone, for its card."""
    return likeness(KIND[part], paint_of(box, part), COLOUR[part], width, height)


@sprite
def likeness(kind: int, paint: Paint, style: int, width: int, height: int) -> Image.Image:
    x, y, across, down = BOUNDS[kind]
    scale, canvas = min(width / across, height / down), Canvas.new(width, height)
    pen = Pen(canvas, (width / 2 - (x + across / 2) * scale, height / 2 - (y + down / 2) * scale), scale)
    if kind == ARMS:
        arms(pen, paint, style, gap=46)
    else:
        DRAW[kind](pen, paint, style)
    return canvas.image


@sprite
def under_a_sheet(width: int, ground: Colour) -> Image.Image:
    """A finished henchman, face down and snoring."""
    scale = width / 300
    canvas = Canvas.new(width, 130 * scale, ground)
    pen = Pen(canvas, (0, 0), scale)
    for x in 50, 240:
        pen.shape([(x, 104), (x + 12, 104), (x + 12, 127), (x, 127)], LEATHER)
    pen.limb([(236, 76), (268, 70), (270, 42)], 12, SKIN)
    pen.shape([(260, 50), (260, 24), (297, 24), (296, 36), (281, 39), (281, 50)], LEATHER)
    pen.shape([(240, 68), (276, 68), (277, 102), (265, 102), (261, 86), (240, 86)], LEATHER)
    pen.shape([(14, 98), (288, 98), (288, 109), (14, 109)], mix(LEATHER, WHITE, 0.3))
    hills = [(22, 104), (22, 100), (24, 44), (78, 40), (86, 66), (130, 46), (170, 22), (196, 60), (246, 58), (246, 104)]
    pen.blob([*hills, (240, 104), (28, 104)], WHITE)
    pen.limb([(84, 92), (86, 108), (88, 114)], 9, SKIN)
    pen.oval((89, 118), 8, 8, SKIN)
    _tape(pen, (120, 78), 80, 52)
    _tape(pen, (200, 80), 100, 48)
    for index, size in enumerate((3, 5, 7)):
        x, y = 44 + 19 * index, 33 - 9 * index
        pen.stroke([(x - size, y - size), (x + size, y - size)])
        pen.stroke([(x + size, y - size), (x - size, y + size)])
        pen.stroke([(x - size, y + size), (x + size, y + size)])
    return canvas.image
