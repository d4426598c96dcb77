"""A work card, and the tower that a column of them lies on."""

from itertools import pairwise

import msgspec
from PIL import Image

from engines.nehemiah.views import NOWHERE, ROWS, TAGS, Card, Effect, NehemiahView, Worker
from render.kit import WHITE, Canvas, Point, Weight, mix, sprite
from render.nehemiah import scenery
from render.nehemiah.palette import COLOURS, GROUND, LANE, OLIVE, PARCHMENT, RADIUS, SPENT, SUN, UMBER
from render.nehemiah.pieces import emblem, gate, pawn

CARD_HEIGHT = 136
PITCH = CARD_HEIGHT + 8
LANE_PAD = 3
LANE_TOP = 14
LANE_HEIGHT = LANE_TOP + ROWS * PITCH
_TITLE = 36
_HORIZON = 100


class Face(msgspec.Struct, frozen=True):
    """A card as it is for one viewer now."""

    label: str
    effect: Effect
    amount: int
    """For a gate, its points, or 0 when none is left."""
    wood: int
    gold: int
    worker: Worker | None = None
    with_fee: bool = False


def face_at(view: NehemiahView, slot: int, fees: int = 0) -> Face | None:
    """The viewer's leaders count in the gain, and the fees in the price."""
    if view.cards[slot] == NOWHERE:
        return None
    card = view.box.cards[view.cards[slot]]
    amount = sum(view.gates_left[:1]) if card.effect is Effect.GATE else card.amount
    if card.effect in (Effect.WOOD, Effect.GOLD) and view.seat is not None:
        amount = card.goods_given(view.players[view.seat].leaders)
    gold = card.gold + fees + (card.effect is Effect.USE)
    return Face(TAGS[slot], card.effect, amount, card.wood, gold, view.workers[slot], fees > 0)


def draw_lane(canvas: Canvas, faces: tuple[Face | None, ...], at: Point, width: int) -> None:
    """One column, with cards of this width."""
    canvas.paste(_lane(width, dealt=any(faces)), at)
    for row, face in enumerate(faces):
        if face:
            x, y = at[0] + LANE_PAD, at[1] + LANE_TOP + row * PITCH
            canvas.paste(
                _card(face.effect, face.amount, face.wood, face.gold, _posture(face), face.with_fee, width), (x, y)
            )
            canvas.text(face.label, (x + 7, y + _TITLE / 2), 27, WHITE, Weight.MEDIUM)
            if face.worker:
                canvas.paste(pawn(face.worker, 66), (x + _workplace(width), y + _HORIZON + 2), "mb")


def card_alone(card: Card, width: int) -> Image.Image:
    """As it is printed. A gate's points belong to the pile, so it shows none."""
    amount = None if card.effect is Effect.GATE else card.amount
    return _card(card.effect, amount, card.wood, card.gold + (card.effect is Effect.USE), None, False, width)


def _posture(face: Face) -> bool | None:
    """Whether the worker lies down, or None without one. Cards are cached by this, and not by whose it is."""
    return face.worker.exhausted if face.worker else None


def _workplace(width: int) -> int:
    return width - 35 - (width - 156) // 4


@sprite
def _card(
    effect: Effect, amount: int | None, wood: int, gold: int, spent: bool | None, with_fee: bool, width: int
) -> Image.Image:
    """The gain stands at the left, above its price. At the right, a worker takes the place of the scenery."""
    canvas, colour = Canvas.new(width, CARD_HEIGHT, LANE), COLOURS[effect]
    ground = SPENT if spent else PARCHMENT
    canvas.rect((0, 0, width, CARD_HEIGHT), OLIVE if with_fee else mix(ground, colour, 0.16), RADIUS)
    canvas.rect((0, 0, width, _TITLE + RADIUS), colour, RADIUS)
    canvas.rect((0, _TITLE, width, _HORIZON - _TITLE), ground)
    canvas.text(effect.title(), (width - 4, _TITLE / 2), 28, WHITE, Weight.BOLD, "rm", width - 56)
    if spent is None:
        scenery.workplace(canvas, effect, (_workplace(width) - 2, _HORIZON), mix(ground, colour, 0.16), ground)
    left, middle = 4 + (width - 156) // 3, (_TITLE + _HORIZON) / 2
    if amount is None:
        canvas.paste(emblem(effect, 58), (left + 42, middle), "mm")
    elif effect is Effect.GATE:
        canvas.paste(gate(amount, 58), (left + 42, middle), "mm")
    else:
        used = canvas.text(str(amount), (left + 2, middle), 44 if amount < 10 else 30, UMBER, Weight.BLACK)
        canvas.paste(emblem(effect, 50), (left + max(30, used + 4), middle), "lm")
    x, y = left + 2, (_HORIZON + CARD_HEIGHT) / 2
    for price, good in ((wood, Effect.WOOD), (gold, Effect.GOLD)):
        if price:
            x += canvas.text(f"−{price}", (x, y), 30, SUN if with_fee else UMBER, Weight.BOLD) + 1
            canvas.paste(emblem(good, 30), (x, y), "lm")
            x += 35
    return canvas.image


@sprite
def link(size: int) -> Image.Image:
    """Joins a worker to the cards above that it can pay for."""
    canvas, half = Canvas.new(size, size), size / 2
    canvas.circle((half, half), half, SUN, GROUND, 3)
    canvas.icon("link-variant", (half, half), size * 0.68, GROUND)
    return canvas.image


@sprite
def _lane(card_width: int, *, dealt: bool) -> Image.Image:
    """A column without cards is bricked up."""
    width = card_width + 2 * LANE_PAD
    canvas = Canvas.new(width, LANE_HEIGHT, GROUND)
    canvas.rect((0, 9, width, LANE_HEIGHT - 12), LANE, RADIUS)
    canvas.rect((0, 9, width, RADIUS), LANE)
    scenery.battlements(canvas, (0, 0, width, 9), LANE, 5)
    for row, y in enumerate(() if dealt else range(LANE_TOP, LANE_HEIGHT - 40, 41)):
        joints = (0, 1 / 3, 2 / 3, 1) if row % 2 else (0, 1 / 6, 1 / 2, 5 / 6, 1)
        for start, end in pairwise(joints):
            brick = (LANE_PAD + 2 + start * card_width, y, (end - start) * card_width - 4, 37)
            canvas.rect(brick, mix(LANE, PARCHMENT, 0.22), 4)
    return canvas.image
