"""Each entry of the components drawn alone, to hold against the printed one."""

from collections.abc import Iterator

from PIL import Image

from engines.core import Part, count, listed
from engines.nehemiah.views import Card, Effect, Leader, LeaderFace, NehemiahBox, Scoring, card_rule
from render.kit import WHITE, WIDTH, Canvas, Picture, Weight, split
from render.nehemiah.cards import CARD_HEIGHT, card_alone
from render.nehemiah.palette import COLOURS, FAINT, GAP, GROUND, INNER, MARGIN, PARCHMENT, RADIUS, STONE, UMBER
from render.nehemiah.pieces import emblem, gate, portrait, trophy

_CARD_WIDTH = 200
_PLACES = ("1st", "2nd", "3rd", "4th")
_GATES_IN_A_ROW = 8


def pictures_of(box: NehemiahBox) -> Iterator[tuple[Part, Picture]]:
    parts = box.parts
    for card in parts.cards:
        yield card, Picture.of(" ".join((f"{card.name}.", card_rule(card), *_copies(card))), draw_card, card)
    for leader in parts.leaders:
        face = box.leaders[leader.power]
        yield leader, Picture.of(f"{leader.name}. {face.timing}: {face.rule}", draw_leader, leader, face)
    for table in parts.scoring:
        alt = f"{table.area.title()}, {_when(table)}: the places pay {listed(map(str, table.points))}."
        yield table, Picture.of(alt, draw_scoring, table)
    yield parts.gates, Picture.of(f"Gates, from the top: {listed(map(str, box.gates))}.", draw_gates, box.gates)


def _copies(card: Card) -> tuple[str, str]:
    fewer = (copies - removed for copies, removed in zip(card.copies, card.removed_for_three, strict=True))
    return (
        f"In decks I, II, III: {', '.join(map(str, card.copies))}.",
        f"With 3 players: {', '.join(map(str, fewer))}.",
    )


def _when(table: Scoring) -> str:
    rounds = listed("I" * each for each in table.rounds)
    return f"{table.players} players, {'round' if len(table.rounds) == 1 else 'rounds'} {rounds}"


def draw_card(card: Card) -> Image.Image:
    canvas, left = Canvas.new(WIDTH, CARD_HEIGHT + 2 * MARGIN + 56, GROUND), MARGIN + _CARD_WIDTH + 18
    room, foot = WIDTH - MARGIN - left, MARGIN + CARD_HEIGHT + 32
    canvas.paste(card_alone(card, _CARD_WIDTH), (MARGIN, MARGIN))
    canvas.text(card.name, (left, MARGIN + 22), 37, PARCHMENT, Weight.BLACK, fit=room)
    canvas.paragraph(card_rule(card), (left, MARGIN + 50, room, CARD_HEIGHT - 46), 31, PARCHMENT)
    canvas.text(" ".join(_copies(card)), (MARGIN, foot), 29, STONE, fit=INNER)
    return canvas.image


def draw_leader(leader: Leader, face: LeaderFace) -> Image.Image:
    canvas, left = Canvas.new(WIDTH, 330, GROUND), MARGIN + 122
    right = WIDTH - MARGIN - 16
    canvas.rect((MARGIN, MARGIN, INNER, 330 - 2 * MARGIN), PARCHMENT, RADIUS)
    canvas.paste(portrait(leader.power, 90), (MARGIN + 60, MARGIN + 58), "mm")
    used = canvas.text(count(leader.copies, "copy", "copies"), (right, MARGIN + 36), 29, FAINT, anchor="rm")
    canvas.text(leader.name, (left, MARGIN + 36), 37, UMBER, Weight.BLACK, fit=right - left - used - 12)
    canvas.text(face.timing, (left, MARGIN + 80), 29, FAINT, Weight.MEDIUM)
    canvas.paragraph(face.rule, (MARGIN + 16, MARGIN + 116, INNER - 32, 204 - 2 * MARGIN), 31, UMBER)
    return canvas.image


def draw_scoring(table: Scoring) -> Image.Image:
    canvas, effect = Canvas.new(WIDTH, 150 + 2 * MARGIN, GROUND), Effect(table.area)
    canvas.rect((MARGIN, MARGIN, INNER, 150), PARCHMENT, RADIUS)
    canvas.rect((MARGIN + 64, MARGIN + 4, INNER - 68, 52), COLOURS[effect], RADIUS - 3)
    canvas.paste(emblem(effect, 48), (MARGIN + 33, MARGIN + 31), "mm")
    canvas.text(effect.title(), (MARGIN + 78, MARGIN + 30), 35, WHITE, Weight.BLACK)
    canvas.text(_when(table), (WIDTH - MARGIN - 16, MARGIN + 30), 29, WHITE, anchor="rm")
    cells = split((MARGIN + 16, MARGIN + 60, INNER - 32, 86), len(_PLACES), len(_PLACES), GAP)
    for place, points, (x, y, _, height) in zip(_PLACES, table.points, cells, strict=False):
        middle = y + height / 2
        x += canvas.text(place, (x, middle), 29, FAINT) + 10
        x += canvas.text(str(points), (x, middle), 44, UMBER, Weight.BLACK) + 4
        canvas.paste(trophy(36), (x, middle), "lm")
    return canvas.image


def draw_gates(points: tuple[int, ...]) -> Image.Image:
    pitch = INNER // _GATES_IN_A_ROW
    canvas = Canvas.new(WIDTH, 60 + -(-len(points) // _GATES_IN_A_ROW) * pitch + MARGIN, GROUND)
    canvas.text("Gates, from the top of the pile", (MARGIN + 4, 30), 33, PARCHMENT, Weight.BOLD)
    for index, worth in enumerate(points):
        row, column = divmod(index, _GATES_IN_A_ROW)
        canvas.paste(gate(worth, pitch - 8, PARCHMENT), (MARGIN + 4 + column * pitch, 60 + row * pitch))
    return canvas.image
