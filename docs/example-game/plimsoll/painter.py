"""The pictures: a few large things, so that they read on a phone."""

from plimsoll.components import Ferry
from plimsoll.position import Cargo, PlimsollView, weigh
from plimsoll.wording import SAILS, SINKS, harbour
from tablekeeper import (
    INK,
    SEATS,
    SYMBOL_SIZE,
    WHITE,
    WIDTH,
    Canvas,
    Image,
    Painter,
    Picture,
    Scene,
    Struct,
    Symbol,
    Tab,
    Weight,
    changed_spark,
    listed,
    name_plate,
    seat_mark,
    sprite,
    tag,
)

SEA, WAVE, HULL, GOLD, FOAM = "#12384f", "#1b4d6a", "#f2e8d5", "#fbd93d", "#8fd3f4"
STRIP, LANE, SLOT = 160, 184, 48
HEIGHT = STRIP + 3 * LANE


class Lane(Struct, frozen=True):
    ferry: Ferry
    cargo: Cargo
    changed: bool
    tag: str


@sprite
def draw_sign(icon: str, colour: str, size: int) -> Image:
    canvas = Canvas.new(size, size)
    canvas.circle((size / 2, size / 2), size / 2, colour)
    canvas.icon(icon, (size / 2, size / 2), size * 0.72, INK)
    return canvas.image


def draw_crate(canvas: Canvas, box: tuple[int, int, int, int], seat: int, weight: int) -> None:
    x, y, width, height = box
    canvas.rect(box, SEATS[seat].colour, height * 0.08, WHITE, 3)
    canvas.text(str(weight), (x + width / 2, y + height * 0.35), height // 2, SEATS[seat].ink, Weight.BLACK, "mm")
    canvas.paste(seat_mark(seat, height // 4, SEATS[seat].ink, None), (x + width / 2, y + height * 0.76), "mm")


def draw_lane(canvas: Canvas, top: int, lane: Lane) -> None:
    ferry, left, deck = lane.ferry, 130, top + 96
    for slot in range(weigh(lane.cargo), ferry.line):
        canvas.rect((left + slot * SLOT + 3, deck - 46, SLOT - 6, 42), WAVE, 8, "#5f93b0", 3)
    x = left
    for crate in lane.cargo:
        draw_crate(canvas, (x + 2, deck - 88, crate.weight * SLOT - 4, 86), crate.seat, crate.weight)
        x += crate.weight * SLOT
    right = left + max(ferry.line, 10) * SLOT
    canvas.polygon([(left - 36, deck), (right + 36, deck), (right + 6, deck + 72), (left - 6, deck + 72)], HULL)
    canvas.rect((0, deck + 64, WIDTH, 16), WAVE)
    canvas.text(ferry.name, (left, deck + 32), 36, INK, Weight.BLACK, fit=right - left - 290)
    canvas.text(f"{ferry.line - weigh(lane.cargo)} to go", (right - 124, deck + 32), 36, INK, Weight.BOLD, "rm")
    canvas.paste(draw_sign("ferry", GOLD, 48), (right - 84, deck + 32), "mm")
    canvas.text(f"+{ferry.bonus}", (right - 54, deck + 32), 36, INK, Weight.BLACK, fit=70)
    if lane.tag:
        canvas.paste(tag(lane.tag, 42), (50, deck + 20), "mm")
    if lane.changed:
        canvas.paste(changed_spark(44), (left - 34, deck - 44), "mm")


def harbour_canvas(lanes: list[Lane]) -> Canvas:
    canvas = Canvas.new(WIDTH, HEIGHT, SEA)
    for index, lane in enumerate(lanes):
        draw_lane(canvas, STRIP + index * LANE, lane)
    return canvas


def draw_table(lanes: list[Lane], scores: tuple[int, ...], names: tuple[str, ...]) -> Image:
    canvas = harbour_canvas(lanes)
    for seat, score in enumerate(scores):
        canvas.paste(name_plate(seat, names[seat], 402, 62, str(score)), (16 + seat % 2 * 418, 14 + seat // 2 * 72))
    return canvas.image


def draw_loading(lanes: list[Lane], seat: int, hand: tuple[int, ...]) -> Image:
    canvas = harbour_canvas(lanes)
    canvas.text("Your crates", (30, 76), 45, WHITE, Weight.BLACK)
    for index, weight in enumerate(hand):
        draw_crate(canvas, (340 + index * 150, 18, 130, 116), seat, weight)
    return canvas.image


def draw_hand(seat: int, hand: tuple[int, ...]) -> Image:
    canvas = Canvas.new(WIDTH, HEIGHT, SEA)
    canvas.text("Your crates", (WIDTH / 2, 130), 60, WHITE, Weight.BLACK, "mm")
    for index, weight in enumerate(hand):
        draw_crate(canvas, (36 + index * 268, 240, 244, 340), seat, weight)
    return canvas.image


def draw_aid(lines: list[tuple[str, str, str]]) -> Image:
    canvas = Canvas.new(WIDTH, 600, SEA)
    for index, (icon, colour, text) in enumerate(lines):
        canvas.paste(draw_sign(icon, colour, 130), (100, 110 + index * 190), "mm")
        canvas.paragraph(text, (200, 25 + index * 190, 620, 170), 42, WHITE, anchor="lm")
    return canvas.image


def lanes_of(scene: Scene[PlimsollView]) -> list[Lane]:
    return [
        Lane(ferry, cargo, ferry.name in scene.marks, scene.tags.get(ferry.name, ""))
        for ferry, cargo in zip(scene.view.box.ferries, scene.view.cargo, strict=True)
    ]


class PlimsollPainter(Painter[PlimsollView]):
    accent = 0x1B7FB5
    symbols = (
        Symbol(SAILS, Picture.of("sails", draw_sign, "ferry", GOLD, SYMBOL_SIZE)),
        Symbol(SINKS, Picture.of("sinks", draw_sign, "waves", FOAM, SYMBOL_SIZE)),
    )

    def table(self, scene: Scene[PlimsollView]) -> Picture:
        return Picture.of(" ".join(harbour(scene.view)), draw_table, lanes_of(scene), scene.view.scores, scene.names)

    def tabs(self, scene: Scene[PlimsollView]) -> list[Tab]:
        view, seat = scene.view, scene.view.seat or 0
        crates = f"Your crates: {listed(map(str, view.hand))}."
        loading = Picture.of(" ".join((crates, *harbour(view))), draw_loading, lanes_of(scene), seat, view.hand)
        return [
            Tab("Harbour", {"The harbour": loading}, opens=scene.deciding),
            Tab("Crates", {"Your crates": Picture.of(crates, draw_hand, seat, view.hand)}, opens=not scene.deciding),
            Tab("Scores", {"The scores": self.table(scene)}),
        ]

    def aid(self, scene: Scene[PlimsollView]) -> Picture:
        lines = [
            ("package-variant-closed", HULL, "Load one crate onto any ferry, and draw another."),
            ("ferry", GOLD, "Exactly full, it sails. Each crate scores its weight, and you get the bonus."),
            ("waves", FOAM, f"Overloaded, it sinks. Its crates are lost, and you pay {scene.view.box.parts.fine}."),
        ]
        return Picture.of(" ".join(text for _, _, text in lines), draw_aid, lines)


PAINTER = PlimsollPainter()
