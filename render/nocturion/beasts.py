"""Beast cards: upright in a hand, lying on a House's board, and as a line in a list."""

from collections.abc import Sequence

from PIL import Image

from engines.nocturion.views import CARDS_SHOWN, INDEX, Arrow, Beast, NocturionBox, beast_cue, beast_label, units
from render.kit import SMALLEST, Canvas, Colour, Point, Rect, Weight, faded, grid, inline, mix, sprite, tag, width_of
from render.nocturion import palette
from render.nocturion.palette import BLOOD, BONE, GAP, GILT, GROUND, HEIGHT, INNER, MARGIN, MIST, NIGHT, STONE
from render.nocturion.pieces import (
    BANNER_HEIGHT,
    STASH_HEIGHT,
    Tags,
    draw_changed,
    points_badge,
    sheet,
    stash_bar,
    token,
)

_UPRIGHT = ((INNER - 2 * GAP) // 3, 356)
LYING = ((INNER - GAP) // 2, 146)
LINE_HEIGHT = 44
SMALL_HEIGHT = 96
_HEADING = 44
_SLOTS = 4


def draw_beasts(
    box: NocturionBox,
    cards: tuple[int, ...],
    below: tuple[int, ...],
    exhausted: tuple[int, ...],
    stash: tuple[int, ...],
    tags: Tags,
    marks: frozenset[str],
    *,
    searching: bool,
    unpaid: tuple[int, ...] = (),
) -> Image.Image:
    """The hand above the summoned beasts or, in a search, what was found above the hand.

    `unpaid` are the cards whose resource the player lacks at a portal.
    """
    hidden = f"{CARDS_SHOWN} of {len(cards)} shown" if cards[CARDS_SHOWN:] else "Secret"
    canvas, shown = sheet("Your search" if searching else "Your hand", hidden), cards[:CARDS_SHOWN]
    if shown[3:]:
        y = draw_lying(canvas, BANNER_HEIGHT, box, shown, (), tags, marks)
    else:
        places = grid((MARGIN, BANNER_HEIGHT), _UPRIGHT, 3, 3, GAP)
        for card, place in zip(shown, places, strict=False):
            canvas.paste(upright(box.beasts[card]), place[:2])
            if card in unpaid:
                canvas.rect(place, faded(NIGHT, 0.35), 14)
                needs = f"Needs {units(1, INDEX[box.beasts[card].resource])}"
                canvas.pill(needs, (place[0] + place[2] / 2, place[1] + 98), SMALLEST, BLOOD, outline=NIGHT)
            _annotate(canvas, card, place, (place[0] + 10, place[1] + 10), tags, marks)
        for place in places[len(shown) :]:
            canvas.rect(place, None, 14, STONE)
        y = BANNER_HEIGHT + _UPRIGHT[1] + GAP
    if any(f"beast:{card}" in tags for card in below) and not _fits(y + STASH_HEIGHT + _HEADING):
        # A huge hand leaves no room for the beasts that the question is about.
        canvas, y = sheet("Your beasts"), BANNER_HEIGHT
    canvas.paste(stash_bar(stash, None), (MARGIN, y))
    if _fits(y := y + STASH_HEIGHT + _HEADING):
        heading = "Your hand" if searching else f"Summoned: {len(below)} of {_SLOTS}"
        canvas.text(heading, (MARGIN + 4, y - _HEADING / 2), 29, GILT, Weight.BOLD)
        draw_lying(canvas, y, box, below[:_SLOTS], exhausted, tags, marks)
    return canvas.image


def _fits(top: int) -> bool:
    return top + 2 * LYING[1] + GAP <= HEIGHT


def draw_lying(
    canvas: Canvas,
    top: int,
    box: NocturionBox,
    cards: Sequence[int],
    exhausted: Sequence[int],
    tags: Tags,
    marks: frozenset[str],
) -> int:
    """Two abreast, with the outlines of free slots. Returns where the next thing begins."""
    places = grid((MARGIN, top), LYING, max(_SLOTS, len(cards)), 2, GAP)
    for card, place in zip(cards, places, strict=False):
        canvas.paste(lying(box.beasts[card], card in exhausted), place[:2])
        _annotate(canvas, card, place, (place[0] + 2, place[1] + 2), tags, marks)
    for x, y, width, height in places[len(cards) :]:
        canvas.rect((x, y, width, height), None, 14, STONE)
        canvas.icon("paw", (x + width / 2, y + height / 2), 54, GROUND)
    return round(places[-1][1]) + LYING[1] + GAP


def _annotate(canvas: Canvas, card: int, area: Rect, corner: Point, tags: Tags, marks: frozenset[str]) -> None:
    if f"beast:{card}" in marks:
        draw_changed(canvas, area)
    if label := tags.get(f"beast:{card}"):
        canvas.paste(tag(label, 33), corner)


def _portrait(canvas: Canvas, area: Rect, beast: Beast, colour: Colour) -> None:
    """The beast's emblem against a full moon, above dark hills."""
    x, y, width, height = area
    scene, size = Canvas.new(width, height, mix(NIGHT, colour, 0.26)), min(width, height)
    centre = (width / 2, height * 0.47)
    scene.circle(centre, size * 0.5, mix(NIGHT, colour, 0.4))
    scene.circle(centre, size * 0.41, mix(colour, BONE, 0.35))
    ridge = (0.8, 0.72, 0.86, 0.8, 0.9, 0.88, 0.91, 0.78, 0.85, 0.7, 0.82)
    hills = [(width * step / 10, height * level) for step, level in enumerate(ridge)]
    scene.polygon([(0, height), *hills, (width, height)], NIGHT)
    scene.icon(palette.beast_icon(beast.name), centre, size * 0.6, NIGHT)
    mask = Canvas.new(width, height, "#000000")
    mask.rect((0, 0, width, height), "#ffffff", 9)
    canvas.image.paste(scene.image, (round(x), round(y)), mask.image.convert("L"))


def _arrow(beast: Beast) -> str:
    up = beast.arrow is Arrow.UP
    return f"{inline('dice-multiple')}{'+1' if up else '−1'}"


def _cue(beast: Beast, width: float) -> str:
    both = f"{inline(palette.TIMING_ICONS[beast.timing])} {beast_cue(beast)}"
    return both if width_of(both, SMALLEST) <= width else beast_cue(beast)


@sprite
def upright(beast: Beast) -> Image.Image:
    resource, (width, height) = INDEX[beast.resource], _UPRIGHT
    colour = palette.RESOURCE_COLOURS[resource]
    canvas = Canvas.new(width, height, NIGHT)
    canvas.rect((0, 0, width, height), STONE, 14, colour, 3)
    _portrait(canvas, (6, 6, width - 12, 180), beast, colour)
    canvas.paste(points_badge(beast.points, 58), (width - 8, 9), "rt")
    canvas.paste(token(resource, 56), (11, 154), "lm")
    canvas.text(_arrow(beast), (width - 14, 168), SMALLEST, BONE, Weight.BOLD, "rm")
    canvas.text(beast.name, (width / 2, 211), 31, BONE, Weight.BLACK, "mm", width - 14)
    canvas.text(_cue(beast, width - 10), (width / 2, 250), SMALLEST, GILT, anchor="mm", fit=width - 6)
    canvas.paragraph(beast_label(beast), (10, 272, width - 20, 76), 31, BONE, anchor="mm", leading=1.15)
    return canvas.image


@sprite
def lying(beast: Beast, exhausted: bool) -> Image.Image:
    resource, (width, height), left = INDEX[beast.resource], LYING, 120
    colour = palette.EDGE if exhausted else palette.RESOURCE_COLOURS[resource]
    ink, room = MIST if exhausted else BONE, width - left - 8
    canvas = Canvas.new(width, height, NIGHT)
    canvas.rect((0, 0, width, height), GROUND if exhausted else STONE, 14, colour, 3)
    _portrait(canvas, (6, 6, left - 14, height - 50), beast, colour)
    canvas.paste(token(resource, 36), (7, height - 24), "lm")
    canvas.text(_arrow(beast), (left - 6, height - 24), SMALLEST, ink, Weight.BOLD, "rm")
    canvas.text(beast.name, (left, 25), 29, ink, Weight.BOLD, fit=room - 42)
    canvas.paste(points_badge(beast.points, 44), (width - 4, 4), "rt")
    cue = f"{inline('sleep')} Exhausted" if exhausted else _cue(beast, room)
    canvas.text(cue, (left, 62), SMALLEST, BLOOD if exhausted else GILT, fit=room)
    canvas.paragraph(beast_label(beast), (left, 80, room, 62), 28, ink, leading=1.08)
    return canvas.image


@sprite
def small(beast: Beast) -> Image.Image:
    """For the hand under a House's board."""
    resource, width = INDEX[beast.resource], _UPRIGHT[0]
    canvas = Canvas.new(width, SMALL_HEIGHT, NIGHT)
    canvas.rect((0, 0, width, SMALL_HEIGHT), GROUND, 12, palette.EDGE)
    canvas.text(beast.name, (9, 23), 29, BONE, Weight.BOLD, fit=width - 16)
    canvas.paste(token(resource, 44), (8, 67), "lm")
    canvas.paste(points_badge(beast.points, 44), (58, 67), "lm")
    canvas.text(_arrow(beast), (width - 10, 67), SMALLEST, MIST, Weight.BOLD, "rm")
    return canvas.image


@sprite
def line(beast: Beast, exhausted: bool, label: str) -> Image.Image:
    """Its name and, where there is room, what it does. `label` is its tag."""
    canvas, width, middle = Canvas.new(LYING[0], LINE_HEIGHT + 4), LYING[0], LINE_HEIGHT / 2 + 2
    canvas.rect((4, 4, width - 8, LINE_HEIGHT - 4), NIGHT if exhausted else STONE, 10)
    canvas.paste(tag(label, SMALLEST) if label else token(INDEX[beast.resource], 34), (26, middle), "mm")
    used = 54 + canvas.text(beast.name, (54, middle), SMALLEST, MIST if exhausted else BONE, fit=width - 110)
    asleep = inline("sleep") * exhausted
    gist = f"{beast_label(beast)} {asleep}".strip()
    if used + width_of(gist, SMALLEST, Weight.MEDIUM) > width - 22:
        gist = asleep or inline(palette.EFFECT_ICONS[beast.effect.does])
    canvas.text(gist, (width - 12, middle), SMALLEST, BLOOD if exhausted else GILT, Weight.MEDIUM, "rm")
    return canvas.image
