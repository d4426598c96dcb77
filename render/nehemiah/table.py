"""The columns under the three areas: for the table with everyone's names, and for a seat with its screen."""

import msgspec
from PIL import Image

from engines.nehemiah.views import LAST_ROW, ROWS, TAGS, NehemiahView, Screen, Standing, Subject
from render.kit import WIDTH, Canvas, Rect, Scene, inline, mark_changed, tag
from render.nehemiah import bands
from render.nehemiah.cards import CARD_HEIGHT, LANE_HEIGHT, LANE_PAD, LANE_TOP, PITCH, Face, draw_lane, face_at, link
from render.nehemiah.palette import GROUND, INNER, MARGIN, RADIUS, SUN

_LANE_GAP = 4
_FEES = {Subject.TARGETS.value: 1, Subject.PAID_TARGETS.value: 2}
_CLEARS = f"{inline('broom')} Row 4 clears its column"


class Board(msgspec.Struct, frozen=True):
    """All that the picture shows above its foot."""

    progress: tuple[str, str]
    areas: tuple[Standing, ...]
    faces: tuple[Face | None, ...]
    marks: frozenset[str]
    tags: tuple[int, ...]
    chains: tuple[tuple[int, ...], ...]


def board_of(scene: Scene[NehemiahView]) -> Board:
    view = scene.view
    tags = tuple(slot for slot in range(len(view.cards)) if TAGS[slot] in scene.tags)
    chains: tuple[tuple[int, ...], ...]
    if scene.focus in _FEES:
        chains, fees = (), dict.fromkeys(tags, _FEES[scene.focus])
    else:
        chains = tuple(chain for chain in view.chains if len(chain) > 1)
        fees = {slot: 1 for chain in chains for slot in chain[:-1]}
    faces = tuple(face_at(view, slot, fees.get(slot, 0)) for slot in range(len(view.cards)))
    return Board(bands.progress(view), view.areas, faces, scene.marks, tags, chains)


def draw_table(board: Board, plates: tuple[bands.Plate, ...]) -> Image.Image:
    return _draw(board, [bands.players(plates)])


def draw_work(board: Board, seat: int, screen: Screen, gates: int) -> Image.Image:
    note = f"{_CLEARS}  ·  {inline('sleep')} exhausted"
    if any(face and face.with_fee for face in board.faces):
        note = f"{inline('link-variant')} Dark prices include the fee  ·  {_CLEARS.removesuffix(' its column')}"
    return _draw(board, [bands.caption(note), bands.purse(seat, screen, gates)])


def _draw(board: Board, foot: list[Image.Image]) -> Image.Image:
    """Frames, chains and then tags go on last, so that nothing covers them."""
    top = WIDTH - sum(strip.height for strip in foot) - LANE_HEIGHT
    canvas, y = Canvas.new(WIDTH, WIDTH, GROUND), top + LANE_HEIGHT
    canvas.paste(bands.sky(*board.progress, top - bands.AREAS_HEIGHT), (0, 0))
    canvas.paste(bands.areas(board.areas, board.marks), (0, top - bands.AREAS_HEIGHT))
    for strip in foot:
        canvas.paste(strip, (0, y))
        y += strip.height
    step = (INNER + _LANE_GAP) // (len(board.faces) // ROWS)
    width = step - _LANE_GAP - 2 * LANE_PAD

    def box(slot: int) -> Rect:
        return MARGIN + slot // ROWS * step + LANE_PAD, top + LANE_TOP + slot % ROWS * PITCH, width, CARD_HEIGHT

    changed: list[Rect] = []
    for first in range(0, len(board.faces), ROWS):
        draw_lane(canvas, board.faces[first : first + ROWS], (box(first)[0] - LANE_PAD, top), width)
        boxes = [box(slot) for slot in range(first, first + ROWS) if TAGS[slot] in board.marks]
        changed += [(*boxes[0][:3], LAST_ROW * PITCH + CARD_HEIGHT)] if len(boxes) == ROWS else boxes
    for each in changed:
        mark_changed(canvas, each, RADIUS, 4)
    for chain in board.chains:
        _draw_chain(canvas, [box(slot) for slot in chain])
    for slot in board.tags:
        canvas.paste(tag(TAGS[slot], 27), (box(slot)[0] - 11, box(slot)[1] - 8))
    return canvas.image


def _draw_chain(canvas: Canvas, boxes: list[Rect]) -> None:
    """A rope up the column's edge, from the worker to the price of each card that it reaches."""
    *above, (x, y, width, _) = boxes
    edge, start = x + width + 3, above[0][1] + CARD_HEIGHT - 18
    canvas.rect((edge - 6, start, 12, y + 80 - start), SUN, 6, GROUND, 2)
    canvas.circle((edge, y + 76), 11, SUN, GROUND, 3)
    for _, top, _, height in above:
        canvas.paste(link(30), (edge - 5, top + height - 17), "mm")
