"""The pieces: goods, workers, cubes, gates and leaders."""

from PIL import Image

from engines.nehemiah.views import Effect, Power, Worker
from render.kit import INK, SEATS, SMALLEST, WHITE, Canvas, Weight, ink_on, mix, seat_mark, smooth, sprite, star
from render.nehemiah.palette import COLOURS, ICONS, NEUTRAL, OLIVE, PARCHMENT, PORTRAITS, SUN, UMBER


@sprite
def emblem(effect: Effect, size: int) -> Image.Image:
    canvas, colour, half = Canvas.new(size, size), COLOURS[effect], size / 2
    if effect is Effect.WOOD:
        for x, y in ((0.26, 0.71), (0.74, 0.71), (0.5, 0.3)):
            canvas.circle((x * size, y * size), size * 0.255, "#e0ac6c", colour, max(2, size // 14))
            canvas.circle((x * size, y * size), size * 0.11, None, colour, max(1, size // 30))
    elif effect is Effect.GOLD:
        canvas.circle((half, half), size * 0.46, "#f2bd2e", colour, max(2, size // 14))
        canvas.circle((half, half), size * 0.31, "#ffe07d", colour, max(1, size // 36))
        canvas.polygon(star((half, half), size * 0.2, 8, 0.5), colour)
    elif effect is Effect.TEMPLE:
        _temple(canvas, size)
    elif effect is Effect.GATE:
        _gatehouse(canvas, size, colour)
        canvas.rect((size * 0.33, size * 0.42, size * 0.34, size * 0.4), PARCHMENT, size * 0.17)
        canvas.rect((size * 0.33, size * 0.62, size * 0.34, size * 0.31), PARCHMENT)
    else:
        canvas.icon(ICONS[effect], (half, half), size, colour)
    return canvas.image


def _temple(canvas: Canvas, size: int) -> None:
    pillars = [(x, 0.38, 0.12, 0.36) for x in (0.14, 0.34, 0.54, 0.74)]
    steps = [(0.1, 0.76, 0.8, 0.08), (0.02, 0.85, 0.96, 0.08)]
    for x, y, across, down in [(0.26, 0.08, 0.48, 0.13), (0.06, 0.23, 0.88, 0.13), *pillars, *steps]:
        canvas.rect((x * size, y * size, across * size, down * size), COLOURS[Effect.TEMPLE])


def _gatehouse(canvas: Canvas, size: int, colour: str) -> None:
    canvas.rect((size * 0.06, size * 0.24, size * 0.88, size * 0.69), colour)
    for x in (0.06, 0.39, 0.72):
        canvas.rect((x * size, size * 0.08, size * 0.22, size * 0.2), colour)


@sprite
def gate(points: int, size: int, colour: str = COLOURS[Effect.GATE]) -> Image.Image:
    canvas = Canvas.new(size, size)
    _gatehouse(canvas, size, colour)
    figures = max(SMALLEST, round(size * (0.62 if points < 10 else 0.5)))
    canvas.text(str(points), (size / 2, size * 0.59), figures, ink_on(colour), Weight.BLACK, "mm")
    return canvas.image


@sprite
def pawn(worker: Worker, size: int, *, plain: bool = False) -> Image.Image:
    """A robed figure with its seat's shape on the chest. Exhausted, it lies on its side. A `plain` one is nobody's."""
    style, large = SEATS[worker.owner], 2 * size
    figure, colour = Canvas.new(large, large), WHITE if plain else NEUTRAL if worker.neutral else style.colour
    half = [(0.5, 0.33), (0.8, 0.34), (0.8, 0.62), (0.82, 0.88), (0.82, 0.97), (0.74, 0.97), (0.5, 0.97)]
    right = smooth([(x * large, y * large) for x, y in half], 3)
    rim = max(3, large // 28)
    figure.polygon([*right, *((large - x, y) for x, y in reversed(right))], colour, INK, rim)
    figure.circle((size, large * 0.2), large * 0.19, colour, INK, rim)
    image = figure.image.reduce(2)
    if worker.exhausted:
        image = image.rotate(90, translate=(0, round(size * 0.16)))
    canvas, chest = Canvas(image), (size * 0.68, size * 0.66) if worker.exhausted else (size * 0.5, size * 0.68)
    if worker.neutral:
        canvas.icon("alpha-n", chest, size * 0.7, INK)
    elif not plain:
        canvas.paste(seat_mark(worker.owner, round(size * 0.42), style.ink, None), chest, "mm")
    if worker.exhausted:
        canvas.icon("sleep", (size * 0.2, size * 0.22), size * 0.36, UMBER)
    return canvas.image


@sprite
def cube(seat: int, size: int) -> Image.Image:
    canvas, colour = Canvas.new(size, size), SEATS[seat].colour
    canvas.rect((0, 0, size, size), mix(colour, INK, 0.3), size / 6)
    canvas.rect((0, 0, size * 0.76, size * 0.76), colour, size / 6)
    canvas.rect((0, 0, size, size), None, size / 6, INK)
    return canvas.image


@sprite
def trophy(size: int) -> Image.Image:
    canvas = Canvas.new(size, size)
    canvas.icon("trophy", (size / 2, size / 2), size, COLOURS[Effect.GOLD])
    return canvas.image


@sprite
def portrait(power: Power | None, size: int) -> Image.Image:
    """Without a power, the sign for any leader."""
    canvas, half = Canvas.new(size, size), size / 2
    canvas.circle((half, half), half, OLIVE, SUN, max(3, size // 20))
    canvas.icon(PORTRAITS[power] if power else "script-text", (half, half), size * 0.6, SUN)
    return canvas.image
