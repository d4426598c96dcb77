"""The strips that the pictures are stacked from, each as wide as the picture."""

from PIL import Image

from engines.nehemiah.views import ROUNDS, Effect, NehemiahView, Screen, Standing, Task, Worker, cube_mark
from render.kit import (
    INK,
    WHITE,
    WIDTH,
    Canvas,
    Weight,
    changed_spark,
    grid,
    inline,
    name_plate,
    seat_mark,
    split,
    sprite,
)
from render.nehemiah import scenery
from render.nehemiah.palette import (
    COLOURS,
    FAINT,
    GAP,
    GROUND,
    INNER,
    MARGIN,
    PARCHMENT,
    PORTRAITS,
    RADIUS,
    SUN,
    UMBER,
)
from render.nehemiah.pieces import emblem, pawn, trophy

HEADER = 54
AREAS_HEIGHT = 92
PURSE = 78
_AREA_WIDTH = (INNER - 2 * GAP) // 3
_PLATE = 50

Plate = tuple[str, str]
"""A player's name, and what stands beside it."""


def progress(view: NehemiahView) -> tuple[str, str]:
    heading = f"Round {'I' * view.round} of III"
    if view.outcome:
        return "Game over", "the work is done"
    if view.task is Task.MOVE_CUBE:
        return heading, "about to be scored"
    if view.turns_left is not None:
        return heading, f"{view.turns_left + 1} turns left" if view.turns_left else "the last turn"
    goal = "last turns" if view.round == ROUNDS else "scoring"
    return heading, f"{goal} in {view.deals_left + 1} clears" if view.deals_left else f"{goal} at next clear"


@sprite
def sky(heading: str, note: str, height: int = HEADER) -> Image.Image:
    """The city at dusk, behind its battlements. It grows to fill what a picture leaves over."""
    canvas, foot, tall = scenery.evening(WIDTH, height), height - 5, height > 2 * HEADER
    merlon = 14 if tall else 6
    if height > 3 * HEADER:
        scenery.city(canvas, (WIDTH / 2, foot), min(226, height - 72))
    else:
        scenery.city(canvas, (390, foot), min(64, height - 10))
    canvas.rect((0, foot, WIDTH, 5), GROUND)
    scenery.battlements(canvas, (0, foot - merlon, WIDTH, merlon), GROUND, 24)
    y = 34 if tall else 23
    canvas.text(heading, (16, y), 34, UMBER, Weight.BLACK)
    canvas.text(note, (WIDTH - 16, y), 31, UMBER, anchor="rm")
    return canvas.image


def under_sky(heading: str, note: str, strips: list[Image.Image], height: int = WIDTH) -> Canvas:
    return Canvas.stacked([sky(heading, note, height - sum(strip.height for strip in strips)), *strips], GROUND)


def areas(standings: tuple[Standing, ...], marks: frozenset[str]) -> Image.Image:
    """Each seat's cubes in the three areas, with the most on gold."""
    canvas = Canvas.new(WIDTH, AREAS_HEIGHT, GROUND)
    for index, standing in enumerate(standings):
        x, seats = MARGIN + index * (_AREA_WIDTH + GAP), len(standing.cubes)
        canvas.paste(_area(Effect(standing.area), standing.table, standing.cubes), (x, 0))
        for seat in range(seats):
            if cube_mark(index, seat) in marks:
                canvas.paste(changed_spark(24), (x + (seat + 1) * _AREA_WIDTH / seats - 10, 41), "mm")
    return canvas.image


@sprite
def _area(effect: Effect, table: tuple[int, ...], cubes: tuple[int, ...]) -> Image.Image:
    canvas = Canvas.new(_AREA_WIDTH, AREAS_HEIGHT - 6, GROUND)
    canvas.rect((0, 0, _AREA_WIDTH, AREAS_HEIGHT - 6), PARCHMENT, RADIUS)
    canvas.rect((42, 2, _AREA_WIDTH - 44, 36), COLOURS[effect], RADIUS - 2)
    canvas.paste(emblem(effect, 34), (22, 21), "mm")
    canvas.text(effect.title(), (52, 20), 29, WHITE, Weight.BLACK)
    canvas.text(f"{inline('trophy')}{table[0]}", (_AREA_WIDTH - 10, 20), 27, WHITE, Weight.BOLD, "rm")
    for seat, (x, y, width, height) in enumerate(split((2, 41, _AREA_WIDTH - 4, 42), len(cubes), len(cubes), 0)):
        if cubes[seat] == max(cubes) > min(cubes):
            canvas.rect((x, y, width, height), SUN, 10, UMBER, 2)
        middle, small = x + width / 2, cubes[seat] > 9
        canvas.paste(
            seat_mark(seat, 24 if small else 30, edge=INK), (middle - (7 if small else 0), y + height / 2), "rm"
        )
        at = (middle + (-7 if small else 3), y + height / 2)
        canvas.text(str(cubes[seat]), at, 28 if small else 35, UMBER if cubes[seat] else FAINT, Weight.BOLD)
    return canvas.image


def belongings(seat: int, screen: Screen, gates: int, size: int) -> list[tuple[Image.Image, int, str]]:
    points = screen.points + gates
    return [
        (emblem(Effect.WOOD, size), screen.wood, "wood"),
        (emblem(Effect.GOLD, size), screen.gold, "gold"),
        (pawn(Worker(seat), size), screen.spare, "spare"),
        (trophy(size), points, "point" if points == 1 else "points"),
    ]


@sprite
def purse(seat: int, screen: Screen, gates: int) -> Image.Image:
    """What is behind the screen."""
    canvas = Canvas.new(WIDTH, PURSE, GROUND)
    canvas.rect((MARGIN, 2, INNER, PURSE - 10), PARCHMENT, RADIUS)
    x, y = MARGIN + 12, PURSE / 2 - 3
    for (image, amount, label), width in zip(belongings(seat, screen, gates, 50), (204, 190, 198, 224), strict=True):
        canvas.paste(image, (x, y), "lm")
        used = canvas.text(str(amount), (x + 54, y), 46 if amount < 10 else 38, UMBER, Weight.BLACK)
        canvas.text(label, (x + 60 + used, y + 3), 29, FAINT)
        x += width
    return canvas.image


@sprite
def caption(text: str, height: int = 38, size: int = 27) -> Image.Image:
    canvas = Canvas.new(WIDTH, height, GROUND)
    canvas.text(text, (WIDTH / 2, height / 2 - 1), size, PARCHMENT, Weight.MEDIUM, "mm", INNER)
    return canvas.image


def plates_of(view: NehemiahView, names: tuple[str, ...]) -> tuple[Plate, ...]:
    """Who is up, the leaders held, and the points in sight: gates, and what the cubes would score now."""
    plates = []
    for seat, (name, player) in enumerate(zip(names, view.players, strict=True)):
        points = sum(player.gates) + sum(standing.awards[seat] for standing in view.areas)
        signs = [inline("play")] * (seat == view.deciding) + [inline(PORTRAITS[x]) for x in player.leaders[:2]]
        note = " ".join([*signs, f"+{points}{inline('trophy')} now"])
        plates.append((name, ("sealed" if player.sealed else "bidding") if view.lot else note))
    return tuple(plates)


@sprite
def players(plates: tuple[Plate, ...]) -> Image.Image:
    width = (INNER - GAP) // 2
    canvas = Canvas.new(WIDTH, (len(plates) + 1) // 2 * (_PLATE + GAP) + 2, GROUND)
    for seat, box in enumerate(grid((MARGIN, 2), (width, _PLATE), len(plates), 2, GAP)):
        canvas.paste(name_plate(seat, plates[seat][0], width, _PLATE, plates[seat][1]), box[:2])
    return canvas.image
