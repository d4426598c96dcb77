"""The game at a glance: the city round its season panel, or the victors, and every player."""

from collections.abc import Sequence

from PIL import Image

from engines.nocturion.views import NONE, Court, NocturionBox
from render.kit import SMALLEST, WIDTH, Canvas, Point, Rect, Weight, changed_spark, grid, name_plate
from render.nocturion import blocks, courts, palette, seasons
from render.nocturion.blocks import BRIEF, PAD, ROW_HEAD, TILE_WIDTH
from render.nocturion.city import City, draw_dice
from render.nocturion.palette import BONE, GAP, GILT, INNER, MARGIN
from render.nocturion.pieces import BANNER_HEIGHT, die, draw_crest, sheet

_ROW = BRIEF + 2 * PAD
_COLUMN = TILE_WIDTH + 2 * PAD
_COLUMN_HEAD = 57
_MIDDLE = BANNER_HEIGHT + _ROW + PAD
_SOUTH = _MIDDLE + seasons.RING + PAD
_PLAYERS = _SOUTH + _ROW + GAP
_BLOCKS: tuple[Rect, ...] = (
    (MARGIN, BANNER_HEIGHT, INNER, _ROW),
    (WIDTH - MARGIN - _COLUMN, _MIDDLE, _COLUMN, seasons.RING),
    (MARGIN, _SOUTH, INNER, _ROW),
    (MARGIN, _MIDDLE, _COLUMN, seasons.RING),
)


def draw_table(
    city: City, moment: str, pool: tuple[int, ...], players: Sequence[Court], names: Sequence[str], active: int
) -> Image.Image:
    canvas = sheet("Nocturion", "" if pool else moment)
    draw_dice(canvas, pool, NONE)
    for block in range(len(_BLOCKS)):
        _draw_block(canvas, block, city.box.parts.blocks[block].dice)
    for spot, site in enumerate(city.sites):
        lit, changed = city.reaches(spot), f"spot:{spot}" in city.marks
        blocks.draw_site(canvas, _tile_corner(spot), city.box, site, BRIEF, "", lit=lit, changed=changed)
    corner, years = ((WIDTH - seasons.RING) / 2, _MIDDLE), (city.year, city.last_year)
    seasons.draw_ring(canvas, corner, city.box.panel, city.marker, years, new_year="year" in city.marks)
    return _with_players(canvas, players, names, (active,), city.marks)


def draw_ending(
    box: NocturionBox, players: Sequence[Court], names: Sequence[str], winners: tuple[int, ...]
) -> Image.Image:
    """Several winners stand side by side."""
    canvas, width = sheet("Nocturion", "Game over"), (INNER + GAP) // len(winners) - GAP
    for index, seat in enumerate(winners):
        x, house, top = MARGIN + index * (width + GAP), players[seat].house, BANNER_HEIGHT
        middle = x + width / 2
        canvas.rect((x, top, width, _PLAYERS - GAP - top), palette.HOUSE_COLOURS[house], 15, GILT, 3)
        draw_crest(canvas, house, (middle, top + 190), min(290, width - 30))
        title = box.houses[house].name if winners[1:] else f"House {box.houses[house].name} prevails"
        canvas.text(title, (middle, top + 395), 34 if winners[2:] else 52, BONE, Weight.BLACK, "mm", width - 14)
        score = "" if winners[2:] else courts.score_text(players[seat])
        plate = name_plate(seat, names[seat], min(width - 18, 560), 52 if winners[1:] else 70, score)
        canvas.paste(plate, (middle, top + 475), "mm")
    return _with_players(canvas, players, names, (), frozenset())


def _with_players(
    canvas: Canvas, players: Sequence[Court], names: Sequence[str], acting: tuple[int, ...], marks: frozenset[str]
) -> Image.Image:
    places = grid((MARGIN, _PLAYERS), courts.SUMMARY, len(players), 2, GAP)
    for seat, (x, y, width, _) in enumerate(places):
        canvas.paste(courts.summary(seat, names[seat], players[seat], seat in acting), (x, y))
        if f"seat:{seat}" in marks:
            canvas.paste(changed_spark(26), (x + width - 5, y + 5), "mm")
    return canvas.image.crop((0, 0, WIDTH, round(places[-1][1]) + courts.SUMMARY[1] + MARGIN))


def _draw_block(canvas: Canvas, block: int, faces: tuple[int, int]) -> None:
    x, y, width, height = _BLOCKS[block]
    canvas.paste(blocks.frame(block, round(width), round(height)), (x, y))
    left = x + 9 if block % 2 else x + ROW_HEAD / 2 - 46
    for index, face in enumerate(faces):
        canvas.paste(die(face, 44), (left + 48 * index, y + 8))
    at = (x + 170, y + 30) if block % 2 else (x + ROW_HEAD / 2, y + 75)
    canvas.text(blocks.title(block), at, SMALLEST, BONE, anchor="mm")


def _tile_corner(spot: int) -> Point:
    """Spots go clockwise round the city, which is the order of a short restocking."""
    block, place = divmod(spot, 3)
    x, y, _, _ = _BLOCKS[block]
    place = place if block < 2 else 2 - place
    if block % 2:
        return x + PAD, y + _COLUMN_HEAD + place * (BRIEF + PAD)
    return x + ROW_HEAD + place * (TILE_WIDTH + PAD), y + PAD
