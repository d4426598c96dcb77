"""The picture for a die: each block as a row behind its faces, and under them what the resources are for."""

from typing import NamedTuple

from PIL import Image

from engines.nocturion.views import NONE, Goal, NocturionBox, Site
from render.kit import SMALLEST, WIDTH, Canvas, Weight, changed_spark, width_of
from render.nocturion import blocks, quests, seasons
from render.nocturion.blocks import FULL, PAD, ROW_HEAD, TILE_WIDTH
from render.nocturion.palette import BONE, GILT, INNER, MARGIN
from render.nocturion.pieces import BANNER_HEIGHT, STASH_HEIGHT, Tags, die, sheet, stash_bar

_ROW = FULL + 2 * PAD
_GAP = 4
_TOP = BANNER_HEIGHT + seasons.STRIP_HEIGHT
_FOOT = _TOP + 4 * (_ROW + _GAP) + 2


class City(NamedTuple):
    box: NocturionBox
    sites: tuple[Site, ...]
    marker: int
    year: int
    last_year: int
    faces: tuple[int, ...]
    """The dice whose reach is lit."""
    marks: frozenset[str]

    def reaches(self, spot: int) -> bool:
        return not self.sites[spot].die and any(spot in self.box.spots_for[face] for face in self.faces)


def draw_city(
    city: City, dice: tuple[int, ...], seat: int, purse: quests.Purse | None, goals: tuple[Goal, ...], tags: Tags
) -> Image.Image:
    """`dice` are that seat's or, for NONE, the pool's."""
    title = "Last round" if city.year == city.last_year else f"Year {city.year} of {city.last_year}"
    canvas = sheet(title)
    if "year" in city.marks:
        canvas.paste(changed_spark(30), (MARGIN + 56 + width_of(title, 36, Weight.BLACK), 30), "lm")
    draw_dice(canvas, dice, seat)
    seasons.draw_strip(canvas, BANNER_HEIGHT - 2, city.box.panel, city.marker)
    named = any(place.startswith("spot:") for place in tags)
    for block, parts in enumerate(city.box.parts.blocks):
        y = _TOP + block * (_ROW + _GAP)
        canvas.paste(blocks.frame(block, INNER, _ROW), (MARGIN, y))
        blocks.draw_faces(canvas, parts.dice, (MARGIN + ROW_HEAD / 2, y + 50), city.faces, tags)
        canvas.text(blocks.title(block), (MARGIN + ROW_HEAD / 2, y + 106), SMALLEST, BONE, anchor="mm")
        for place, spot in enumerate(range(3 * block, 3 * block + 3)):
            corner, label = (MARGIN + ROW_HEAD + place * (TILE_WIDTH + PAD), y + PAD), tags.get(f"spot:{spot}", "")
            lit, changed = bool(label) if named else city.reaches(spot), f"spot:{spot}" in city.marks
            blocks.draw_site(canvas, corner, city.box, city.sites[spot], FULL, label, lit=lit, changed=changed)
    if purse is None:
        return canvas.image.crop((0, 0, WIDTH, _FOOT + MARGIN))
    canvas.paste(stash_bar(purse.stash, purse.limit), (MARGIN, _FOOT))
    for row, goal in enumerate(goals):
        top = _FOOT + STASH_HEIGHT + _GAP + row * (quests.GOAL_HEIGHT + _GAP)
        canvas.paste(quests.goal_line(city.box, purse, goal), (MARGIN, top))
    return canvas.image


def draw_dice(canvas: Canvas, dice: tuple[int, ...], seat: int) -> None:
    """At the right of the banner."""
    pitch = 54 if len(dice) < 8 else 50
    for index, face in enumerate(reversed(dice)):
        canvas.paste(die(face, pitch - 4, seat), (WIDTH - MARGIN - index * pitch, 31), "rm")
    if dice:
        at = (WIDTH - MARGIN - len(dice) * pitch - 6, 30)
        canvas.text("Pool" if seat == NONE else "To place", at, 30, GILT, Weight.BOLD, "rm")
