"""Each card and tile of a box, drawn alone and with nothing abridged, to hold against the real one."""

from collections.abc import Iterator

from PIL import Image

from engines.core import Part, capitalized, count
from engines.nucleum.views import (
    LETTERS,
    NUMERALS,
    ActionTile,
    Building,
    NucleumBox,
    building_vp_text,
    contract_tag,
    gain_text,
    icons_text,
    milestone_text,
    ongoing_text,
    requirement_text,
    setup_lines,
    technology_tag,
    technology_text,
)
from render.kit import INK, SMALLEST, Canvas, Picture, Weight, ink_on
from render.nucleum import palette
from render.nucleum.page import MARGIN
from render.nucleum.signs import phrase, signed, wrapped
from render.nucleum.tiles import action_tile

CARD, BAND, LINE, TILE, SIZE = 640, 58, 44, 170, 32
_ONCE, _ONGOING, _GOAL = "#2f6296", "#7a5230", "#7443a6"
"""Blue, brown and purple, as the rulebook tells the kinds of technology apart."""

Entries = Iterator[tuple[Part, Picture]]


def pictures_of(box: NucleumBox) -> Entries:
    parts = box.parts
    for face, tile in zip(parts.tiles, box.tiles, strict=False):
        yield face, _tile(tile, "dotted" if face.dotted else "undotted")
    for index, contract in enumerate(parts.contracts):
        note = contract.grade + f", category {contract.category}" * bool(contract.category)
        lines = requirement_text(contract), f"→ {gain_text(contract.reward)}"
        yield contract, _card(contract_tag(index), note, palette.GRADES[contract.grade], *lines)
    for number, neutral in enumerate(parts.neutrals, 1):
        yield neutral, _card(icons_text(neutral.icons), f"neutral {number}", palette.NEUTRAL, *_powering(neutral))
    for number, milestone in enumerate(parts.milestones, 1):
        yield milestone, _card(f"Milestone {number}", "", palette.BRASS, f"1 VP {milestone_text(milestone)}")
    for number, card in enumerate(parts.setup_cards, 1):
        yield card, _card(f"Setup card {number}", "", palette.LINEN, *setup_lines(card))
    yield from _player_board(box)
    for index in range(len(parts.experiments)):
        yield from _experiment(box, index)


def _powering(building: Building) -> tuple[str, str]:
    return f"needs {building.need} power", f"→ {gain_text(building.benefit)}"


def _player_board(box: NucleumBox) -> Entries:
    for name, each in zip(box.piece_names, box.buildings, strict=False):
        yield each, _card(name, f"costs {each.cost} Thaler", palette.RIVET, *_powering(each), building_vp_text(each))
    for numeral, row in zip(NUMERALS, box.rows, strict=True):
        ability = ongoing_text(row.ability) if row.ability else "The turbine has the experiment's tile"
        lines = f"The mine holds {row.capacity} uranium", ability, f"Both: {gain_text(row.pair)}"
        yield row, _card(f"Mine and Turbine {numeral}", f"{count(row.workers, 'worker')} each", palette.RIVET, *lines)


def _experiment(box: NucleumBox, index: int) -> Entries:
    experiment, kit = box.parts.experiments[index], box.kits[index]
    for faces, tiles, note in (
        (experiment.tiles, kit.tiles, "starting tile"),
        (experiment.special_tiles, kit.special_tiles, "special tile"),
    ):
        for face, tile in zip(faces, tiles, strict=False):
            yield face, _tile(box.tiles[tile], note)
    for number, each in enumerate(experiment.technologies):
        title = f"{technology_tag(index, number)} {each.name}"
        colour = _ONCE if each.once else _ONGOING if each.ongoing else _GOAL
        yield each, _card(title, f"level {each.level}", colour, technology_text(each))
    turbine = experiment.turbine
    yield turbine, _card(f"Turbine tile {LETTERS[index]}", "", palette.RIVET, ongoing_text(turbine.ability))


def _card(title: str, note: str, colour: str, *texts: str) -> Picture:
    alt = f"{title}{f', {note}' * bool(note)}: {'; '.join(texts)}."
    return Picture.of(alt, draw_card, title, note, colour, texts)


def _tile(tile: ActionTile, note: str) -> Picture:
    return Picture.of(f"{tile.tag}, {note}: {tile.name}. Edges: {' and '.join(tile.edges)}.", draw_tile, tile, note)


def draw_card(title: str, note: str, colour: str, texts: tuple[str, ...]) -> Image.Image:
    room = CARD - 4 * MARGIN
    lines = [line for text in texts for line in wrapped(signed(capitalized(text)), SIZE, room)]
    height = max(TILE, len(lines) * LINE + 2 * MARGIN)
    canvas = _titled(title, note, colour, height)
    canvas.rect((MARGIN, MARGIN + BAND, CARD - 2 * MARGIN, height), palette.CREAM, 12)
    for row, line in enumerate(lines):
        y = MARGIN + BAND + height / 2 + (row + 0.5 - len(lines) / 2) * LINE
        phrase(canvas, line, (2 * MARGIN, y), SIZE, INK, room)
    return canvas.image


def draw_tile(tile: ActionTile, note: str) -> Image.Image:
    canvas = _titled(tile.tag, note, palette.RIVET, TILE)
    canvas.paste(action_tile(tile, CARD - 2 * MARGIN, TILE), (MARGIN, MARGIN + BAND))
    return canvas.image


def _titled(title: str, note: str, colour: str, height: int) -> Canvas:
    canvas, ink, middle = Canvas.new(CARD, BAND + height + 2 * MARGIN, palette.IRON), ink_on(colour), MARGIN + 26
    canvas.rect((MARGIN, MARGIN, CARD - 2 * MARGIN, BAND - 6), colour, 12)
    taken = phrase(canvas, signed(note), (CARD - 2 * MARGIN, middle), SMALLEST, ink, anchor="r")
    canvas.text(title, (2 * MARGIN, middle), 34, ink, Weight.BLACK, fit=CARD - 5 * MARGIN - taken)
    return canvas
