"""The finished city, and the players in their order."""

from PIL import Image

from engines.nehemiah.views import Effect, NehemiahView
from render.kit import INK, SEATS, WIDTH, Canvas, Weight, inline, mix, name_plate, seat_mark, sprite
from render.nehemiah import bands, scenery
from render.nehemiah.palette import GAP, GROUND, INNER, LANE, MARGIN, OLIVE, PARCHMENT, RADIUS, SKY, STONE, SUN, UMBER
from render.nehemiah.pieces import emblem, gate

_HEIGHT = 400
_WALL_TOP = 272
_ROW = 76


def draw_ending(view: NehemiahView, names: tuple[str, ...]) -> Image.Image:
    assert view.outcome
    builders = tuple(seat for seat, player in enumerate(view.players) for _ in player.gates)
    rows = [_row(view, seat, names[seat]) for seat in sorted(range(len(names)), key=view.outcome.ranks.__getitem__)]
    return Canvas.stacked([_finished_city(builders), *rows, bands.areas(view.areas, frozenset())], GROUND).image


def _row(view: NehemiahView, seat: int, name: str) -> Image.Image:
    """What was behind the screen, the gates' points and the total."""
    assert view.outcome
    canvas, middle = Canvas.new(WIDTH, _ROW + GAP, GROUND), _ROW / 2
    won, screen = seat in view.outcome.winners, view.screens[seat]
    canvas.rect((MARGIN, 0, INNER, _ROW), SUN if won else PARCHMENT, RADIUS)
    place = inline("crown") if won else str(view.outcome.ranks[seat])
    canvas.text(place, (MARGIN + 40, middle), 46, UMBER, Weight.BLACK, "mm")
    canvas.paste(name_plate(seat, name, 320, 58), (MARGIN + 80, middle), "lm")
    for x, good, amount in ((420, Effect.WOOD, screen.wood), (526, Effect.GOLD, screen.gold)):
        canvas.paste(emblem(good, 44), (x, middle), "lm")
        canvas.text(str(amount), (x + 50, middle), 36, UMBER, Weight.BOLD, fit=60)
    if points := sum(view.players[seat].gates):
        canvas.paste(gate(points, 54), (660, middle), "mm")
    total = f"{inline('trophy')} {view.outcome.scores[seat]}"
    canvas.text(total, (WIDTH - MARGIN - 18, middle), 50, UMBER, Weight.BLACK, "rm", 160)
    return canvas.image


@sprite
def _finished_city(builders: tuple[int, ...]) -> Image.Image:
    """The wall stands, and each gate in it bears its builder's sign."""
    canvas = scenery.evening(WIDTH, _HEIGHT)
    hills = mix(SKY, OLIVE, 0.22)
    for centre in ((60, 560), (800, 570)):
        canvas.circle(centre, 380, hills)
    scenery.city(canvas, (WIDTH / 2, _WALL_TOP + 16), 190)
    canvas.rect((0, _WALL_TOP, WIDTH, _HEIGHT), STONE)
    scenery.battlements(canvas, (0, _WALL_TOP - 18, WIDTH, 18), STONE, 24)
    for row, y in enumerate(range(_WALL_TOP + 8, _HEIGHT - 30, 26)):
        for x in range(row * 57 % 130 - 20, WIDTH, 130):
            canvas.rect((x, y, 50, 20), mix(STONE, LANE, 0.5), 3)
    floor = _HEIGHT - GAP
    for x in (46, WIDTH - 46):
        scenery.tower(canvas, (x, floor), 210, LANE, UMBER)
    pitch = min(150, 680 / max(1, len(builders)))
    for index, seat in enumerate(builders):
        middle = WIDTH / 2 + (index - (len(builders) - 1) / 2) * pitch
        canvas.rect((middle - 31, floor - 92, 62, 130), SEATS[seat].colour, 31, INK, 3)
        canvas.paste(seat_mark(seat, 36, SEATS[seat].ink, None), (middle, floor - 44), "mm")
    canvas.rect((0, floor, WIDTH, GAP), GROUND)
    canvas.text("NEHEMIAH", (24, 46), 48, UMBER, Weight.BLACK)
    canvas.text("The wall is rebuilt", (WIDTH - 24, 44), 36, UMBER, Weight.BOLD, "rm")
    return canvas.image
