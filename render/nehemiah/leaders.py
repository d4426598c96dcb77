"""This round's leaders: for sale, on offer, and who won which for how much."""

import msgspec
from PIL import Image

from engines.nehemiah.views import LeaderFace, NehemiahView, Power, Screen
from render.kit import INK, WIDTH, Canvas, Scene, Weight, inline, player_name, seat_mark, sprite, tag
from render.nehemiah import bands
from render.nehemiah.palette import FAINT, GROUND, INNER, MARGIN, OLIVE, PARCHMENT, RADIUS, SPENT, SUN, UMBER
from render.nehemiah.pieces import portrait

MOST_ROWS = 5
_ROW = 132


class Row(msgspec.Struct, frozen=True):
    power: Power
    name: str
    face: LeaderFace
    for_sale: bool = False
    tagged: bool = False
    owner: int | None = None
    owner_name: str = ""
    price: str = ""
    spent: bool = False


def rows_of(scene: Scene[NehemiahView]) -> tuple[Row, ...]:
    view, names, faces = scene.view, scene.view.box.names, scene.view.box.leaders
    rows = [Row(view.lot, names[view.lot], faces[view.lot], for_sale=True)] if view.lot else []
    rows += [Row(power, names[power], faces[power], tagged=power in scene.tags) for power in view.on_offer]
    held = [(seat, power) for seat, player in enumerate(view.players) for power in player.leaders]
    for sale in reversed(view.sales):
        seat, power = sale.buyer, sale.power
        if kept := (seat, power) in held:
            held.remove((seat, power))
        buyer, price = scene.names[seat], sale.price.text
        rows.append(Row(power, names[power], faces[power], False, False, seat, buyer, price, not kept))
    # A game that was saved without its sales still has its leaders.
    return (*rows, *(Row(x, names[x], faces[x], owner=seat, owner_name=scene.names[seat]) for seat, x in held))


def bid_note(view: NehemiahView) -> str:
    if not view.lot or view.seat is None or view.screen is None:
        return ""
    bid = view.screen.bid
    if view.players[view.seat].sealed:
        return f"Your sealed bid: {bid.text}"
    return f"Not sealed yet: {bid.text}" if bid.total else "You have not bid yet"


def draw_leaders(round_: int, rows: tuple[Row, ...], bid: str, seat: int, screen: Screen, gates: int) -> Image.Image:
    return _draw(round_, rows, [*([_bid(bid)] if bid else []), bands.purse(seat, screen, gates)])


def draw_auction(round_: int, rows: tuple[Row, ...], plates: tuple[bands.Plate, ...]) -> Image.Image:
    return _draw(round_, rows, [bands.players(plates)])


def _draw(round_: int, rows: tuple[Row, ...], foot: list[Image.Image]) -> Image.Image:
    shown = [*map(_row, rows)] or [bands.caption("Nobody holds a leader.", 90, 33)]
    return bands.under_sky("Leaders", f"for round {'I' * round_}", [*shown, *foot]).image


@sprite
def _bid(text: str) -> Image.Image:
    canvas = Canvas.new(WIDTH, 56, GROUND)
    canvas.text(f"{inline('email-lock')} {text}", (WIDTH / 2, 24), 35, SUN, Weight.BOLD, "mm", INNER)
    return canvas.image


@sprite
def _row(row: Row) -> Image.Image:
    canvas, face, left = Canvas.new(WIDTH, _ROW, GROUND), row.face, MARGIN + 112
    room, sold = WIDTH - MARGIN - 12 - left, row.owner is not None
    ground = SUN if row.for_sale else SPENT if row.spent else PARCHMENT
    canvas.rect((MARGIN, 0, INNER, _ROW - 7), ground, RADIUS)
    canvas.paste(portrait(row.power, 90), (MARGIN + 56, 62), "mm")
    first, second = (26, 65) if sold else (38, 91)
    if row.tagged:
        canvas.paste(label := tag(row.name, 31), (left - 4, first), "lm")
        used = label.width
    else:
        used = canvas.text(row.name, (left, first), 37, UMBER, Weight.BLACK, fit=300)
    if row.for_sale:
        room -= canvas.pill("For sale", (left + room, first), 27, OLIVE, "rm") + 4
    timing = "used" if row.spent else face.timing
    canvas.text(timing, (left + used + 14, first + 2), 28, FAINT, Weight.MEDIUM, fit=max(0, room - used - 14))
    canvas.text(face.brief, (left, second), 33, UMBER, Weight.MEDIUM, fit=WIDTH - MARGIN - 12 - left)
    if row.owner is not None:
        canvas.paste(seat_mark(row.owner, 30, edge=INK), (left, 103), "lm")
        used = 44 + canvas.text(
            player_name(row.owner_name, row.owner), (left + 36, 103), 29, UMBER, Weight.BOLD, fit=150
        )
        canvas.text(f"paid {row.price}" if row.price else "holds it", (left + used, 103), 29, FAINT, fit=room - used)
    return canvas.image
