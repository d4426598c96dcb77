"""The whole table in one picture."""

import msgspec
from PIL import Image

from engines.nehemiah.views import LAST_ROW, NOWHERE, ROUNDS, ROWS, TAGS, NehemiahView, Power, Task, cube_mark
from render.kit import INK, Canvas, Point, Rect, Weight, changed_spark, grid, inline, mark_changed, tag
from render.nehemiah import bands, ending
from render.nehemiah.bands import AREA_WIDTH, PLAYER_WIDTH, Named
from render.nehemiah.palette import FAINT, GAP, GROUND, INNER, MARGIN, WIDTH
from render.nehemiah.pieces import CARD_HEIGHT, CARD_RADIUS, LANE_HEIGHT, LANE_PAD, LANE_TOP, PITCH, draw_card, lane

_LANE_GAP = 8
_LEADERS_IN_A_ROW = 4


class _Sheet(msgspec.Struct):
    """A picture that is filled from the top down. Frames and then tags go on last, so that nothing covers them."""

    canvas: Canvas
    marks: frozenset[str]
    y: int = 0
    changed: list[Rect] = []
    tags: list[tuple[int, Point]] = []

    def add(self, band: Image.Image) -> None:
        self.canvas.paste(band, (0, self.y))
        self.y += band.height

    def note(self, mark: str, box: Rect) -> None:
        if mark in self.marks:
            self.changed.append(box)


def named(view: NehemiahView, *powers: Power | None) -> tuple[Named, ...]:
    return tuple((power, view.box.names[power]) for power in powers if power)


def progress(view: NehemiahView) -> tuple[str, str]:
    heading = f"Round {'I' * view.round} of III"
    if view.outcome:
        return "Game over", "the work is done"
    if view.task is Task.MOVE_CUBE:
        return heading, "about to be scored"
    if view.turns_left is not None:
        return heading, f"{view.turns_left + 1} turns left" if view.turns_left else "the last turn"
    goal = "last turns" if view.round == ROUNDS else "scoring"
    return heading, f"{goal} in {view.deals_left + 1} clears" if view.deals_left else f"{goal} at next clear"


def draw_table(view: NehemiahView, names: tuple[str, ...], marks: frozenset[str]) -> Image.Image:
    top = [bands.header("NEHEMIAH", *progress(view))]
    if for_hire := named(view, view.lot, *view.on_offer):
        top.append(bands.leader_shelf(for_hire, view.lot is not None))
    return _draw(view, marks, top, [_player_strip(view, seat, name) for seat, name in enumerate(names)], [])


def draw_playing_area(view: NehemiahView, marks: frozenset[str]) -> Image.Image:
    """For the deciding seat, with its own screen in place of the players' names."""
    foot = []
    if view.seat is not None and view.screen:
        foot.append(bands.slim_purse(view.seat, view.screen, sum(view.players[view.seat].gates)))
    return _draw(view, marks, [bands.slim_header(*progress(view))], [], foot)


def draw_ending(view: NehemiahView, names: tuple[str, ...]) -> Image.Image:
    builders = tuple(seat for seat, player in enumerate(view.players) for _ in player.gates)
    top = [ending.finished_city(builders), *ending.standings(view, names)]
    sheet = _Sheet(Canvas.new(WIDTH, sum(band.height for band in top) + _areas_height(view), GROUND), frozenset())
    for band in top:
        sheet.add(band)
    _draw_areas(sheet, view)
    return sheet.canvas.image


def _draw(
    view: NehemiahView,
    marks: frozenset[str],
    top: list[Image.Image],
    strips: list[Image.Image],
    foot: list[Image.Image],
) -> Image.Image:
    held = [(seat, leader) for seat, player in enumerate(view.players) for leader in named(view, *player.leaders)]
    rows = range(0, len(held), _LEADERS_IN_A_ROW)
    foot = [*(bands.retinues(tuple(held[start : start + _LEADERS_IN_A_ROW])) for start in rows), *foot]
    gates, strips_height = bands.gate_row(view.gates_left), sum(strip.height + GAP for strip in strips[::2])
    height = sum(band.height for band in (*top, gates, *foot)) + _areas_height(view) + LANE_HEIGHT + strips_height
    sheet = _Sheet(Canvas.new(WIDTH, height, GROUND), marks)
    for band in top:
        sheet.add(band)
    _draw_areas(sheet, view)
    _draw_columns(sheet, view)
    sheet.note("gates", (MARGIN, sheet.y + 11, 124 + 48 * min(8, len(view.gates_left)) if view.gates_left else 226, 46))
    sheet.add(gates)
    places = grid((MARGIN, sheet.y), (PLAYER_WIDTH, strips[0].height if strips else 0), len(strips), 2, GAP)
    for strip, place in zip(strips, places, strict=True):
        sheet.canvas.paste(strip, place[:2])
    sheet.y += strips_height
    for band in foot:
        sheet.add(band)
    for box in sheet.changed:
        mark_changed(sheet.canvas, box, CARD_RADIUS, 4)
    for slot, at in sheet.tags:
        sheet.canvas.paste(tag(TAGS[slot], 28), at, "rb")
    return sheet.canvas.image


def _areas_height(view: NehemiahView) -> int:
    return bands.area_board(view.areas[0]).height + GAP


def _draw_areas(sheet: _Sheet, view: NehemiahView) -> None:
    """From the right, so that no board covers the spark on its neighbour's edge. The viewer's own row is outlined."""
    for index, standing in reversed(list(enumerate(view.areas))):
        x = MARGIN + index * (AREA_WIDTH + GAP)
        sheet.canvas.paste(bands.area_board(standing), (x, sheet.y))
        for seat in range(len(standing.cubes)):
            y = sheet.y + bands.area_row(seat)
            if seat == view.seat:
                sheet.canvas.rect((x + 6, y - 19, AREA_WIDTH - 12, 38), None, 9, INK, 3)
            if cube_mark(index, seat) in sheet.marks:
                sheet.canvas.paste(changed_spark(26), (x + AREA_WIDTH, y), "mm")
    sheet.y += _areas_height(view)


def _draw_columns(sheet: _Sheet, view: NehemiahView) -> None:
    step = (INNER + _LANE_GAP) // (len(view.cards) // ROWS)
    width = step - _LANE_GAP - 2 * LANE_PAD
    for top in range(0, len(view.cards), ROWS):
        x, slots = MARGIN + top // ROWS * step + LANE_PAD, range(top, top + ROWS)
        draw_lane(sheet.canvas, view, top, (x - LANE_PAD, sheet.y), width)
        all_new = sheet.marks.issuperset(TAGS[slot] for slot in slots)
        if all_new:
            sheet.changed.append((x, sheet.y + LANE_TOP, width, LAST_ROW * PITCH + CARD_HEIGHT))
        for row, slot in enumerate(slots):
            y = sheet.y + LANE_TOP + row * PITCH
            if view.cards[top] != NOWHERE and not all_new:
                sheet.note(TAGS[slot], (x, y, width, CARD_HEIGHT))
            if slot in view.choosable:
                sheet.tags.append((slot, (x + width + 10, y + CARD_HEIGHT + 8)))
    sheet.y += LANE_HEIGHT


def draw_lane(canvas: Canvas, view: NehemiahView, top: int, at: Point, width: int) -> None:
    """The column that begins at the slot `top`, with cards of this width."""
    dealt = view.cards[top] != NOWHERE
    canvas.paste(lane(width, dealt=dealt), at)
    for row, slot in enumerate(range(top, top + ROWS) if dealt else ()):
        x, y = at[0] + LANE_PAD, at[1] + LANE_TOP + row * PITCH
        card = view.box.cards[view.cards[slot]]
        draw_card(canvas, card, view.workers[slot], (x, y), width, choosable=slot in view.choosable)
        canvas.text(TAGS[slot], (x + width - 9, y + CARD_HEIGHT - 21), 28, FAINT, Weight.BOLD, "rm")


def _player_strip(view: NehemiahView, seat: int, name: str) -> Image.Image:
    player = view.players[seat]
    if view.lot:
        note = "sealed" if player.sealed else "bidding"
    else:
        note = f"{inline('play')} to play" if seat == view.deciding else ""
    if seat == view.first:
        note = f"{note} {inline('flag')}".strip()
    return bands.player_strip(seat, name, note, sum(player.gates))
