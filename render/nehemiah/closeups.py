"""One thing at a time: what a player has, and one column."""

import msgspec
from PIL import Image

from engines.core import count
from engines.nehemiah.views import Effect, Power, Screen, Standing
from render.kit import WIDTH, Canvas, Weight, name_plate, split, sprite
from render.nehemiah import bands
from render.nehemiah.cards import CARD_HEIGHT, LANE_HEIGHT, LANE_TOP, PITCH, Face, draw_lane
from render.nehemiah.palette import FAINT, GAP, GROUND, INNER, MARGIN, PARCHMENT, RADIUS, STONE, UMBER
from render.nehemiah.pieces import cube, emblem, gate, portrait

_MOST_LEADERS = 4

Cell = tuple[Image.Image, str, str]
"""A sign, a figure, and what it counts."""


class Holdings(msgspec.Struct, frozen=True):
    """What lies in front of a screen, and changes only by its owner's doing."""

    seat: int
    name: str
    starts: bool
    supply: int
    gates: tuple[int, ...]
    aside: int
    leaders: tuple[tuple[Power, str], ...]


def draw_screen(own: Holdings, screen: Screen) -> Image.Image:
    things = bands.belongings(own.seat, screen, sum(own.gates), 92)
    cells = [(sign, str(amount), "spare workers" if label == "spare" else label) for sign, amount, label in things]
    return bands.under_sky("Your screen", "only you see it", [_plate(own), _cells(cells, 2, 132), *_public(own)]).image


def draw_player(player: Holdings, standings: tuple[Standing, ...]) -> Image.Image:
    seat = player.seat
    cells = [(emblem(Effect(x.area), 70), str(x.cubes[seat]), f"{x.area}: +{x.awards[seat]}") for x in standings]
    return bands.under_sky("In the open", "", [_plate(player), _cells(cells, 3, 132), *_public(player)], 600).image


def _plate(player: Holdings) -> Image.Image:
    canvas = Canvas.new(WIDTH, 72, GROUND)
    canvas.paste(name_plate(player.seat, player.name, INNER, 64, "plays first" * player.starts), (MARGIN, 0))
    return canvas.image


def _cells(cells: list[Cell], columns: int, height: int) -> Image.Image:
    canvas = Canvas.new(WIDTH, -(-len(cells) // columns) * (height + GAP), GROUND)
    boxes = split((MARGIN, 0, INNER, canvas.image.height - GAP), len(cells), columns, GAP)
    for (sign, figure, label), (x, y, width, _) in zip(cells, boxes, strict=True):
        canvas.rect((x, y, width, height), PARCHMENT, RADIUS)
        canvas.paste(sign, (x + 14, y + height / 2), "lm")
        left = x + sign.width + 28
        canvas.text(figure, (left, y + height * 0.36), round(height * 0.44), UMBER, Weight.BLACK, fit=x + width - left)
        canvas.text(label, (left, y + height * 0.77), 31, FAINT, fit=x + width - left - 4)
    return canvas.image


def _public(player: Holdings) -> list[Image.Image]:
    cells = [
        (cube(player.seat, 56), str(player.supply), "cubes in supply"),
        (gate(sum(player.gates), 64), count(len(player.gates), "gate"), f"worth {sum(player.gates)} at the end"),
    ]
    strips = [_cells(cells, 2, 96)]
    if player.leaders:
        strips.append(_retinue(player.leaders[:_MOST_LEADERS]))
    if player.aside:
        strips.append(bands.caption(f"{count(player.aside, 'worker')} away until the next round", 46, 31))
    return strips


@sprite
def _retinue(leaders: tuple[tuple[Power, str], ...]) -> Image.Image:
    canvas = Canvas.new(WIDTH, (len(leaders) + 1) // 2 * (64 + GAP), GROUND)
    boxes = split((MARGIN, 0, INNER, canvas.image.height - GAP), len(leaders), 2, GAP)
    for (power, name), (x, y, width, height) in zip(leaders, boxes, strict=True):
        canvas.rect((x, y, width, height), PARCHMENT, RADIUS)
        canvas.paste(portrait(power, 54), (x + 14, y + height / 2), "lm")
        canvas.text(name, (x + 84, y + height / 2), 35, UMBER, Weight.BOLD, fit=width - 92)
    return canvas.image


def draw_column(
    letter: str, faces: tuple[Face | None, ...], rules: tuple[str, ...], names: tuple[str, ...]
) -> Image.Image:
    top, left = bands.HEADER + 4, MARGIN + 224
    canvas, room = Canvas.new(WIDTH, top + LANE_HEIGHT + MARGIN, GROUND), WIDTH - left - MARGIN
    canvas.paste(bands.sky(f"Column {letter}", "row 4 clears it"), (0, 0))
    draw_lane(canvas, faces, (MARGIN, top), 200)
    if not any(faces):
        canvas.text("Its cards are gone.", (left, top + LANE_HEIGHT / 2), 35, PARCHMENT)
    for row, (face, rule) in enumerate(zip(filter(None, faces), rules, strict=True)):
        y, worker = top + LANE_TOP + row * PITCH, face.worker
        canvas.paragraph(rule, (left, y, room, CARD_HEIGHT - 52), 33, PARCHMENT, anchor="lm")
        if worker is None or worker.neutral:
            canvas.text("Exhausted neutral" if worker else "No worker", (left, y + 108), 29, STONE)
        else:
            note = "exhausted" if worker.exhausted else "standing"
            canvas.paste(name_plate(worker.owner, names[worker.owner], room, 50, note), (left, y + 85))
    return canvas.image
