"""Tokens, dice and the other small things that every picture shares."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engines.nocturion.views import INDEX, NONE, Effect, Resource, effect_label, short_label
from render.kit import (
    SEATS,
    SMALLEST,
    WIDTH,
    Canvas,
    Colour,
    Point,
    Rect,
    Weight,
    inline,
    inset,
    mark_changed,
    mix,
    sprite,
    tag,
    width_of,
)
from render.nocturion.palette import (
    BLOOD,
    BONE,
    EDGE,
    EFFECT_ICONS,
    GILT,
    GROUND,
    HEIGHT,
    HOUSE_COLOURS,
    HOUSE_ICONS,
    INNER,
    MARGIN,
    MIST,
    NIGHT,
    RESOURCE_COLOURS,
    RESOURCE_ICONS,
    SKY,
)

Tags = Mapping[str, str]
BANNER_HEIGHT = 66
STASH_HEIGHT = 56
_CLOSEST = 0.85
"""How near two tokens of a cost may lie, in diameters, with both emblems still whole."""
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_ROOFS = ((26, 20, 12), (17, 35, 20), (33, 15, 11), (21, 26, 0), (14, 41, 23), (30, 18, 14), (20, 29, 9))
"""The width, height and gable of each building in the skyline."""


@sprite
def token(resource: int, size: int, present: bool = True) -> Image.Image:
    """A resource or, as a bare outline, the place for one."""
    canvas, centre, colour = Canvas.new(size, size), (size / 2, size / 2), RESOURCE_COLOURS[resource]
    if present:
        canvas.circle(centre, size / 2, colour, mix(colour, NIGHT, 0.6), max(2, size // 20))
    else:
        canvas.circle(centre, size / 2, None, EDGE, 2)
    canvas.icon(RESOURCE_ICONS[resource], centre, size * 0.68, NIGHT if present else mix(EDGE, MIST, 0.35))
    return canvas.image


@sprite
def die(face: int, size: int, seat: int = NONE, *, dim: bool = False) -> Image.Image:
    fill, ink = (GROUND, MIST) if dim else (BONE, NIGHT) if seat == NONE else (SEATS[seat].colour, SEATS[seat].ink)
    canvas = Canvas.new(size, size)
    canvas.rect((0, 0, size, size), fill, size * 0.2, EDGE if dim else BONE)
    for pip in _PIPS[face]:
        canvas.circle((size * (0.26 + 0.24 * (pip % 3)), size * (0.26 + 0.24 * (pip // 3))), size * 0.095, ink)
    return canvas.image


def shield(canvas: Canvas, centre: Point, size: float, fill: Colour, outline: Colour) -> None:
    x, y = centre
    half = [(0, -0.5), (0.47, -0.42), (0.47, 0.12), (0.41, 0.26), (0.25, 0.4), (0, 0.5)]
    points = [*half, *((-across, down) for across, down in reversed(half[1:-1]))]
    canvas.polygon([(x + across * size, y + down * size) for across, down in points], fill, outline, max(2, size / 26))


@sprite
def points_badge(points: int, size: int) -> Image.Image:
    """Victory points, on a gilt shield."""
    canvas = Canvas.new(size, size + 4)
    shield(canvas, (size / 2, size / 2 + 2), size - 2, GILT, NIGHT)
    canvas.text(str(points), (size / 2, size * 0.49), round(size * 0.62), NIGHT, Weight.BLACK, "mm")
    return canvas.image


def draw_cost(
    canvas: Canvas, cost: Sequence[Resource], at: Point, size: int, width: float, stash: Sequence[int] = ()
) -> None:
    """One token for each resource, no wider than `width`, with a tick on those that the stash holds."""
    size = min(size, int(width / (1 + _CLOSEST * (len(cost) - 1))))
    pitch = min(size + 3, (width - size) / max(1, len(cost) - 1))
    for index, resource in enumerate(cost):
        canvas.paste(token(INDEX[resource], size), (at[0] + index * pitch, at[1]), "lm")
    for index, resource in enumerate(cost):
        if stash and cost[:index].count(resource) < stash[INDEX[resource]]:
            canvas.paste(_tick(), (at[0] + index * pitch + size * 0.72, at[1] + size * 0.3), "mm")


@sprite
def _tick() -> Image.Image:
    canvas = Canvas.new(26, 26)
    canvas.circle((13, 13), 13, NIGHT, BONE, 2)
    canvas.icon("check-bold", (13, 13), 19, BONE)
    return canvas.image


def effect_words(effect: Effect | None, size: int, width: float) -> str:
    """With its icon, unless that would shrink the words, and in fewer words if they are too wide alone."""
    words = effect_label(effect)
    if effect and width_of(words, size, Weight.MEDIUM) > width:
        words = short_label(effect)
    both = f"{inline(EFFECT_ICONS[effect.does])} {words}" if effect else words
    return both if width_of(both, size, Weight.MEDIUM) <= width else words


def draw_name(canvas: Canvas, name: str, tagged: str, at: Point, size: int, ink: Colour, width: float) -> None:
    """A name that its button repeats becomes that button's tag."""
    if tagged:
        canvas.paste(tag(tagged, SMALLEST), (at[0] - 7, at[1]), "lm")
    else:
        canvas.text(name, at, size, ink, Weight.BOLD, fit=width)


def draw_stash(canvas: Canvas, stash: Sequence[int], at: Point, size: int, width: float) -> None:
    """Only the resources that it holds."""
    held = [(resource, amount) for resource, amount in enumerate(stash) if amount]
    pitch = min(size * 2.1, width / max(1, len(held)))
    for index, (resource, amount) in enumerate(held):
        x = at[0] + index * pitch
        canvas.paste(token(resource, size), (x, at[1]), "lm")
        canvas.text(str(amount), (x + size + 3, at[1]), max(SMALLEST, round(size * 0.75)), BONE, Weight.BOLD)
    if not held:
        canvas.text("No resources", (at[0] + 2, at[1]), SMALLEST, MIST, Weight.MEDIUM)


@sprite
def stash_bar(stash: tuple[int, ...], limit: int | None) -> Image.Image:
    """`limit` is None where no round follows."""
    canvas, middle, total = Canvas.new(INNER, STASH_HEIGHT, NIGHT), STASH_HEIGHT / 2, sum(stash)
    canvas.rect((0, 0, INNER, STASH_HEIGHT), GROUND, 14)
    canvas.text("Stash", (12, middle), 29, MIST)
    draw_stash(canvas, stash, (104, middle), 46, 560)
    if limit is not None:
        ink = BLOOD if total > limit else MIST
        canvas.text(f"{total} of {limit}", (INNER - 14, middle), 29, ink, Weight.BOLD, "rm")
    return canvas.image


def draw_crest(canvas: Canvas, house: int, centre: Point, size: int) -> None:
    shield(canvas, centre, size, mix(HOUSE_COLOURS[house], NIGHT, 0.5), GILT)
    canvas.icon(HOUSE_ICONS[house], (centre[0], centre[1] - size * 0.03), size * 0.55, GILT)


def draw_changed(canvas: Canvas, area: Rect) -> None:
    """Inside the area, since neighbours lie close."""
    mark_changed(canvas, inset(area, 4), 9, 4)


@sprite
def _skyline() -> Image.Image:
    canvas = Canvas.new(WIDTH, BANNER_HEIGHT, SKY)
    for star in range(26):
        canvas.circle((star * 125 % WIDTH, 6 + star * 22 % 30), 1 + star % 2 / 2, mix(SKY, BONE, 0.28))
    x, ground = 0, BANNER_HEIGHT
    for width, height, gable in _ROOFS * 6:
        eaves = ground - height * 0.45
        roof = [(x, eaves), (x + width / 2, eaves - gable * 0.55), (x + width, eaves)]
        canvas.polygon([(x, ground), *roof, (x + width, ground)], NIGHT, NIGHT, 1)
        x += width
        if x >= WIDTH:
            break
    return canvas.image


@sprite
def _banner(title: str, note: str) -> Image.Image:
    canvas = Canvas.over(_skyline())
    canvas.icon("moon-waning-crescent", (MARGIN + 19, 30), 42, GILT)
    used = canvas.text(title, (MARGIN + 46, 30), 36, BONE, Weight.BLACK, fit=465)
    canvas.text(note, (WIDTH - MARGIN, 30), 30, GILT, Weight.BOLD, "rm", WIDTH - 2 * MARGIN - used - 60)
    return canvas.image


def sheet(title: str = "", note: str = "") -> Canvas:
    """An empty picture, with a title against the night sky. All have one size, so that a tab moves no button."""
    canvas = Canvas.new(WIDTH, HEIGHT, NIGHT)
    if title:
        canvas.paste(_banner(title, note), (0, 0))
    return canvas
