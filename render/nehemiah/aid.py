"""The player aid."""

from PIL import Image

from engines.nehemiah.views import Effect, Worker
from render.kit import WIDTH, Canvas, Weight, split
from render.nehemiah import bands
from render.nehemiah.cards import CARD_HEIGHT, LANE_HEIGHT, LANE_TOP, PITCH, Face, draw_lane
from render.nehemiah.palette import GAP, GROUND, INNER, MARGIN, OLIVE, PARCHMENT, RADIUS, SUN, UMBER
from render.nehemiah.pieces import emblem, pawn

_ACTIONS = (
    (Worker(0), "Send a worker", "to reserve a card,"),
    (Worker(0, exhausted=True), "or activate one", "to use its card."),
)
_EXAMPLE = (
    (
        Face("A1", Effect.GOLD, 2, 0, 1, Worker(1, exhausted=True), with_fee=True),
        "Above, lying down: use it too",
        "Pay its owner a fee of 1 gold.",
    ),
    (Face("A2", Effect.TEMPLE, 1, 0, 1, Worker(2)), "Above, standing: not yet", "Its worker must lie down first."),
    (
        Face("A3", Effect.WALL, 2, 2, 0, Worker(0, exhausted=True)),
        "You activate this worker",
        "Pay 2 wood for 2 cubes on the wall. Then look at the cards above.",
    ),
    (
        Face("A4", Effect.WOOD, 1, 0, 0, Worker(3)),
        "Row 4 clears the column",
        "Once it is activated, all four workers go home, used or not.",
    ),
)


def draw_aid() -> Image.Image:
    return bands.under_sky("NEHEMIAH", "player aid", [_actions(), _example(), _scoring()]).image


def _actions() -> Image.Image:
    canvas = Canvas.new(WIDTH, 102, GROUND)
    for (worker, heading, text), box in zip(_ACTIONS, split((MARGIN, 0, INNER, 96), 2, 2, GAP), strict=True):
        canvas.rect(box, PARCHMENT, RADIUS)
        canvas.paste(pawn(worker, 76), (box[0] + 50, 48), "mm")
        canvas.text(heading, (box[0] + 100, 30), 35, OLIVE, Weight.BLACK)
        canvas.text(text, (box[0] + 100, 69), 31, UMBER, Weight.MEDIUM)
    return canvas.image


def _example() -> Image.Image:
    canvas, left = Canvas.new(WIDTH, LANE_HEIGHT, GROUND), MARGIN + 216
    room = WIDTH - MARGIN - left
    draw_lane(canvas, tuple(face for face, _, _ in _EXAMPLE), (MARGIN, 0), 200)
    for row, (face, heading, text) in enumerate(_EXAMPLE):
        y, own = LANE_TOP + row * PITCH, face.worker and face.worker.owner == 0
        canvas.rect((left, y, room, CARD_HEIGHT), SUN if own else PARCHMENT, RADIUS)
        canvas.text(heading, (left + 16, y + 30), 35, OLIVE, Weight.BLACK)
        canvas.paragraph(text, (left + 16, y + 52, room - 28, 80), 31, UMBER, anchor="lm")
    return canvas.image


def _scoring() -> Image.Image:
    canvas = Canvas.new(WIDTH, 106, GROUND)
    canvas.rect((MARGIN, 2, INNER, 96), PARCHMENT, RADIUS)
    for index, effect in enumerate((Effect.WALL, Effect.TEMPLE, Effect.GUARD)):
        canvas.paste(emblem(effect, 60), (MARGIN + 44 + index * 64, 50), "mm")
    canvas.text("Most cubes score, in 3 rounds", (MARGIN + 232, 31), 35, OLIVE, Weight.BLACK)
    canvas.text("Gates and leftover goods add points.", (MARGIN + 232, 71), 31, UMBER, Weight.MEDIUM)
    return canvas.image
