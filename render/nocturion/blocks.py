"""A block of the city and its locations, as the panel and the table both show them."""

from collections.abc import Collection

from PIL import Image

from engines.nocturion.views import BLOCKS, NocturionBox, Site, units
from render.kit import SMALLEST, Canvas, Point, Weight, inline, mix, seat_mark, sprite, tag, width_of
from render.nocturion import palette
from render.nocturion.palette import BONE, GILT, INNER, MIST, NIGHT, STONE
from render.nocturion.pieces import Tags, die, draw_changed, draw_name, effect_words, token

PAD = 5
TILE_WIDTH = 226
FULL, BRIEF = 126, 88
"""A tile's height with its ability, and without."""
ROW_HEAD = INNER - 3 * (TILE_WIDTH + PAD)
_DIE = 56


@sprite
def frame(block: int, width: int, height: int) -> Image.Image:
    """It wears the colour of the season in which it gives double."""
    canvas, colour = Canvas.new(width, height, NIGHT), palette.SEASON_COLOURS[block]
    canvas.rect((0, 0, width, height), mix(NIGHT, colour, 0.45), 15, mix(colour, BONE, 0.15), 2)
    return canvas.image


def title(block: int) -> str:
    return f"{inline(palette.SEASON_ICONS[block])} {BLOCKS[block]}"


def draw_faces(canvas: Canvas, faces: tuple[int, int], middle: Point, held: Collection[int], tags: Tags) -> None:
    """The faces that a block takes. Where some dice are `held`, the other faces are dim."""
    for side, face in zip((-1, 1), faces, strict=True):
        at = (middle[0] + side * (_DIE / 2 + 3), middle[1])
        if label := tags.get(f"die:{face}"):
            canvas.paste(tag(label, 35), at, "mm")
        else:
            canvas.paste(die(face, _DIE, dim=bool(held) and face not in held), at, "mm")


def draw_site(
    canvas: Canvas, corner: Point, box: NocturionBox, site: Site, height: int, label: str, *, lit: bool, changed: bool
) -> None:
    canvas.paste(tile(box, site, height, label, lit), corner)
    if changed:
        draw_changed(canvas, (*corner, TILE_WIDTH, height))


@sprite
def tile(box: NocturionBox, site: Site, height: int, label: str, lit: bool) -> Image.Image:
    location, resource, width = box.locations[site.location], box.produces[site.location], TILE_WIDTH
    fill, ink, quiet = mix(STONE, NIGHT, 0.7 if site.die else 0), BONE, MIST
    if lit:
        fill, ink, quiet = palette.PARCHMENT, palette.SEPIA, palette.SEPIA
    canvas, middle = Canvas.new(width, height), 67 if height == FULL else 63
    canvas.rect((0, 0, width, height), fill, 11)
    canvas.icon(palette.location_icon(location.name), (width - 21, 22), 32, mix(fill, ink, 0.55))
    draw_name(canvas, location.name, label, (8, 23 if height == FULL else 21), 29, ink, width - 46)
    canvas.paste(token(resource, 44, site.stocked or site.gives > 0), (8, middle + bool(label) * 2), "lm")
    haul = f"+{units(site.gives, resource)}"
    if site.die:
        canvas.paste(die(site.die, 44, site.placer), (width - 8, middle), "rm")
        canvas.paste(seat_mark(site.placer, 34), (width - 58, middle), "rm")
    elif site.gives > 1:
        canvas.pill(haul, (55, middle + 1), SMALLEST, GILT, "lm", outline=NIGHT)
    elif site.gives:
        canvas.text(haul, (58, middle + 1), 30, ink, Weight.BOLD, fit=width - 62)
    else:
        canvas.text("empty", (58, middle + 1), 29, quiet, Weight.MEDIUM)
    if height == FULL:
        words = effect_words(site.ability or location.effect, SMALLEST, width - 14)
        canvas.text(words, (8, height - 19), SMALLEST, quiet, Weight.MEDIUM, fit=width - 10)
        if location.effect and not site.ability:
            end = min(width - 6, 10 + width_of(words, SMALLEST, Weight.MEDIUM))
            canvas.line([(6, height - 17), (end, height - 17)], quiet, 3)
    return canvas.image
