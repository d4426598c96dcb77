"""Each entry of the components drawn alone, to hold against the printed one."""

from collections.abc import Iterator

from PIL import Image

from engines.core import Part, count, listed
from engines.nocturion.views import (
    BLOCKS,
    NONE,
    PIECES,
    Beast,
    Heirloom,
    NocturionBox,
    Site,
    beast_text,
    effect_text,
    lasting_text,
    power_text,
)
from render.kit import SMALLEST, Canvas, Picture, Weight, inline
from render.nocturion import beasts, blocks, houses, palette, quests, seasons
from render.nocturion.palette import BLOOD, BONE, GAP, INNER, MARGIN, MIST, NIGHT
from render.nocturion.pieces import draw_crest

_CAPTION = 40
_CURSE = (340, 200)
_BLOCK = (200, 126)


def pictures_of(box: NocturionBox) -> Iterator[tuple[Part, Picture]]:
    parts = box.parts
    for index, block in enumerate(parts.blocks):
        alt = f"The {BLOCKS[index]} block takes a {block.dice[0]} or {block.dice[1]}."
        yield block, Picture.of(alt, draw_block, index, block.dice)
    yield parts.panel, Picture.of(f"The season panel. Winter: {listed(parts.panel.winter)}.", draw_panel, box.panel)
    for index, location in enumerate(parts.locations):
        alt = f"{location.name} produces {location.resource.title()}. {effect_text(location.effect)}"
        yield location, Picture.of(alt, draw_location, box, index)
    for index, house in enumerate(parts.houses):
        costs = (f"{piece}: {_price(heirloom)}." for piece, heirloom in zip(PIECES, house.heirlooms, strict=True))
        powers = (f"{power.name}: {power_text(box, power)}" for power in house.powers)
        yield house, Picture.of(" ".join((f"House {house.name}.", *costs, *powers)), draw_house, box, index)
    for index, quest in enumerate(parts.quests):
        alt = f"{quest.name}, level {quest.level}: {listed(quest.cost)} for {quest.points} VP."
        yield quest, Picture.of(f"{alt} {effect_text(quest.effect)}", draw_quest, box, index)
    for beast in parts.beasts:
        alt = f"{beast.name}: {beast.resource.title()}, {beast.points} VP, arrow {beast.arrow}. {beast_text(beast)}"
        yield beast, Picture.of(alt, draw_beast, beast)
    for curse in parts.curses:
        text = lasting_text(box, curse.lasting)
        yield curse, Picture.of(f"{curse.name}: {text}", draw_curse, curse.name, text, curse.copies)


def _price(heirloom: Heirloom) -> str:
    return f"{listed(heirloom.cost)} for {heirloom.points} VP"


def _framed(card: Image.Image, caption: str = "") -> Image.Image:
    canvas = Canvas.new(card.width + 2 * MARGIN, card.height + 2 * MARGIN + _CAPTION * bool(caption), NIGHT)
    canvas.paste(card, (MARGIN, MARGIN))
    if caption:
        at = (MARGIN + 4, MARGIN + card.height + _CAPTION / 2 + 4)
        canvas.text(caption, at, SMALLEST, MIST, Weight.MEDIUM, fit=card.width - 8)
    return canvas.image


def draw_block(block: int, faces: tuple[int, int]) -> Image.Image:
    canvas, middle = Canvas.over(blocks.frame(block, *_BLOCK)), _BLOCK[0] / 2
    canvas.text(blocks.title(block), (middle, 26), 29, BONE, Weight.BOLD, "mm")
    blocks.draw_faces(canvas, faces, (middle, 84), (), {})
    return _framed(canvas.image)


def draw_panel(spaces: tuple[int, ...]) -> Image.Image:
    return _framed(seasons.ring(spaces))


def draw_location(box: NocturionBox, index: int) -> Image.Image:
    site = Site(index, True, 0, NONE, 1, False, box.locations[index].effect)
    return _framed(blocks.tile(box, site, blocks.FULL, "", False))


def draw_house(box: NocturionBox, index: int) -> Image.Image:
    powers, head = houses.powers_panel(box, index, NONE, False), 66
    canvas = Canvas.new(INNER, head + quests.HEIRLOOM_HEIGHT + _CAPTION + 2 * GAP + powers.height, NIGHT)
    canvas.rect((0, 0, INNER, head), palette.HOUSE_COLOURS[index], 12)
    draw_crest(canvas, index, (35, head / 2), 54)
    canvas.text(f"House {box.houses[index].name}", (72, head / 2), 31, BONE, Weight.BLACK, fit=INNER - 84)
    for piece, heirloom in enumerate(box.houses[index].heirlooms):
        at = (piece * (INNER + GAP) / 3 + 8, head + GAP + quests.HEIRLOOM_HEIGHT + _CAPTION / 2)
        canvas.text(heirloom.name, at, SMALLEST, MIST, Weight.MEDIUM, fit=INNER / 3 - 16)
    canvas.paste(powers, (0, canvas.image.height - powers.height))
    canvas = Canvas.over(_framed(canvas.image))
    quests.draw_heirlooms(canvas, MARGIN + head + GAP, box, quests.Purse(index, (), (), None), (), {})
    return canvas.image


def draw_quest(box: NocturionBox, index: int) -> Image.Image:
    return _framed(quests.card(box, index, (), "", False, False), f"Level {box.quests[index].level}")


def draw_beast(beast: Beast) -> Image.Image:
    return _framed(beasts.upright(beast))


def draw_curse(name: str, text: str, copies: int) -> Image.Image:
    canvas, (width, height) = Canvas.new(*_CURSE, NIGHT), _CURSE
    canvas.rect((0, 0, width, height), palette.WINE, 14, BLOOD, 3)
    canvas.text(f"{inline('skull')} {name}", (14, 32), 31, BLOOD, Weight.BOLD, fit=width - 28)
    canvas.paragraph(text, (14, 62, width - 28, height - 74), 29, BONE, leading=1.15)
    return _framed(canvas.image, count(copies, "copy", "copies"))
