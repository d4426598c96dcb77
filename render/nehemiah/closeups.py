"""The smaller pictures: a screen, an auction, one column, and one player's public area."""

from PIL import Image

from engines.core import count
from engines.nehemiah.views import COLUMNS, NOWHERE, ROWS, Effect, NehemiahView, Screen, Worker, card_rule
from render.kit import INK, Canvas, Weight, inline, name_plate, player_name, seat_mark
from render.nehemiah import bands
from render.nehemiah.bands import Named
from render.nehemiah.palette import FAINT, GROUND, INNER, MARGIN, PARCHMENT, SKY, STONE, SUN, UMBER, WIDTH
from render.nehemiah.pieces import CARD_RADIUS, LANE_HEIGHT, LANE_TOP, PITCH, emblem, gate, pawn
from render.nehemiah.table import draw_lane, named


def draw_screen(seat: int, name: str, screen: Screen, gates: int, leaders: tuple[Named, ...]) -> Image.Image:
    top = Canvas.new(WIDTH, 80, GROUND)
    top.paste(name_plate(seat, name, 560, 64), (MARGIN, MARGIN))
    top.text("Behind your screen", (WIDTH - 24, 46), 36, SUN, Weight.BOLD, "rm")
    strips = [top.image, bands.purse(seat, screen, gates), *map(bands.leader_row, leaders)]
    return Canvas.stacked(strips, GROUND).image


def draw_leaders(lot: tuple[Named, ...], on_offer: tuple[Named, ...], round_: int) -> Image.Image:
    sale = [band for leader in lot for band in (bands.leader_row(leader, True), bands.caption("Still on offer"))]
    title = bands.header("AUCTION", f"Round {'I' * round_} of III")
    return Canvas.stacked([title, *sale, *map(bands.leader_row, on_offer)], GROUND, below=4).image


def draw_column(view: NehemiahView, names: tuple[str, ...], column: int) -> Image.Image:
    width, left, top = 720, MARGIN + 230, 88
    canvas, room = Canvas.new(width, top + LANE_HEIGHT + MARGIN, GROUND), width - left - MARGIN
    canvas.rect((0, 0, width, 74), SKY)
    canvas.text(f"Column {COLUMNS[column]}", (24, 37), 42, UMBER, Weight.BLACK)
    draw_lane(canvas, view, column * ROWS, (MARGIN, top), 200)
    if view.cards[column * ROWS] == NOWHERE:
        canvas.text("Its cards are gone.", (left, top + LANE_HEIGHT / 2), 30, PARCHMENT)
        return canvas.image
    for row in range(ROWS):
        slot, y = column * ROWS + row, top + LANE_TOP + row * PITCH
        canvas.paragraph(card_rule(view.box.cards[view.cards[slot]]), (left, y, room, 100), 30, PARCHMENT, anchor="lm")
        worker = view.workers[slot]
        if worker is None or worker.neutral:
            canvas.text("Exhausted neutral" if worker else "No worker", (left, y + 122), 28, STONE)
        else:
            note = "exhausted" if worker.exhausted else "standing"
            canvas.paste(name_plate(worker.owner, names[worker.owner], room, 46, note), (left, y + 100))
    return canvas.image


def draw_player(view: NehemiahView, name: str, seat: int) -> Image.Image:
    player, starter = view.players[seat], f"{inline('flag')} Starting player"
    canvas = Canvas.new(WIDTH, 556, GROUND)
    canvas.rect((0, 0, WIDTH, 104), SKY)
    canvas.paste(seat_mark(seat, 60, edge=INK), (24, 52), "lm")
    canvas.text(player_name(name, seat), (102, 52), 46, UMBER, Weight.BLACK, fit=560)
    canvas.text(starter if seat == view.first else "", (WIDTH - 24, 52), 32, UMBER, anchor="rm")
    canvas.rect((MARGIN, 120, INNER, 426), PARCHMENT, CARD_RADIUS)
    labels = [*(standing.area.title() for standing in view.areas), "Supply", "Gates", "Workers"]
    rows = [158 + 70 * index for index in range(len(labels))]
    for label, y in zip(labels, rows, strict=True):
        canvas.text(label, (MARGIN + 84, y), 36, UMBER, Weight.BOLD)
    left = MARGIN + 260
    for cubes, y in zip([*(standing.cubes[seat] for standing in view.areas), player.supply], rows, strict=False):
        canvas.text(str(cubes), (left, y), 36, UMBER, Weight.BLACK)
        for index in range(cubes):
            canvas.paste(bands.cube(seat, 36), (left + 60 + index * min(42, 420 / cubes), y), "lm")
    for standing, y in zip(view.areas, rows, strict=False):
        canvas.paste(emblem(Effect(standing.area), 50), (MARGIN + 44, y), "mm")
        canvas.text(f"{count(standing.awards[seat], 'point')} now", (WIDTH - MARGIN - 20, y), 32, FAINT, anchor="rm")
    canvas.icon("cube-outline", (MARGIN + 44, rows[3]), 50, FAINT)
    canvas.paste(emblem(Effect.GATE, 50), (MARGIN + 44, rows[4]), "mm")
    canvas.text("" if player.gates else "none", (left, rows[4]), 32, FAINT)
    for index, points in enumerate(player.gates):
        canvas.paste(gate(points, 54), (left + 56 * index, rows[4]), "lm")
    canvas.paste(pawn(Worker(seat), 54), (MARGIN + 44, rows[5]), "mm")
    canvas.text(_workers(view, seat), (left, rows[5]), 32, UMBER, Weight.MEDIUM, fit=INNER - 280)
    return Canvas.stacked([canvas.image, *map(bands.leader_row, named(view, *player.leaders))], GROUND, below=4).image


def _workers(view: NehemiahView, seat: int) -> str:
    standing, exhausted = (view.workers.count(Worker(seat, lying)) for lying in (False, True))
    aside = view.players[seat].aside
    return f"{standing} standing, {exhausted} exhausted" + (f", {aside} set aside" if aside else "")
