"""The pictures: a few large things, so that they read on a phone."""

from plimsoll.components import Ferry
from plimsoll.position import Cargo, PlimsollView, weigh
from plimsoll.wording import harbour
from tablekeeper import (
    INK,
    SEATS,
    WHITE,
    Canvas,
    Image,
    Painter,
    Picture,
    Scene,
    Weight,
    changed_spark,
    listed,
    name_plate,
    seat_mark,
)

SEA, WAVE, HULL, GOLD = "#12384f", "#1b4d6a", "#f2e8d5", "#fbd93d"
WIDTH, LANE, SLOT = 1100, 260, 68


def draw_crate(canvas: Canvas, box: tuple[int, int, int, int], seat: int, weight: int) -> None:
    x, y, width, height = box
    canvas.rect(box, SEATS[seat].colour, height * 0.08, WHITE, 3)
    canvas.text(str(weight), (x + width / 2, y + height * 0.35), height // 2, SEATS[seat].ink, Weight.BLACK, "mm")
    canvas.paste(seat_mark(seat, height // 4, SEATS[seat].ink, None), (x + width / 2, y + height * 0.76), "mm")


def draw_ferry(canvas: Canvas, top: int, ferry: Ferry, cargo: Cargo, changed: bool) -> None:
    left, right, deck = (WIDTH - ferry.line * SLOT) // 2, (WIDTH + ferry.line * SLOT) // 2, top + 135
    for slot in range(weigh(cargo), ferry.line):
        canvas.rect((left + slot * SLOT + 4, deck - 64, SLOT - 8, 58), WAVE, 8, "#5f93b0", 3)
    x = left
    for crate in cargo:
        draw_crate(canvas, (x + 2, deck - 124, crate.weight * SLOT - 4, 120), crate.seat, crate.weight)
        x += crate.weight * SLOT
    canvas.polygon([(left - 60, deck), (right + 60, deck), (right + 10, deck + 100), (left - 10, deck + 100)], HULL)
    canvas.rect((0, deck + 86, WIDTH, 24), WAVE)
    canvas.text(ferry.name, (left, deck + 44), 46, INK, Weight.BLACK, fit=right - left - 370)
    canvas.text(f"{ferry.line - weigh(cargo)} to go", (right - 110, deck + 44), 46, INK, Weight.BOLD, "rm")
    canvas.pill(f"+{ferry.bonus}", (right + 10, deck + 44), 42, GOLD, "rm", outline=INK)
    if changed:
        canvas.paste(changed_spark(52), (right + 36, deck - 36), "mm")


def draw_harbour(
    ferries: tuple[Ferry, ...],
    cargo: tuple[Cargo, ...],
    scores: tuple[int, ...],
    names: tuple[str, ...],
    marks: list[str],
) -> Image:
    top = 30 + 96 * ((len(scores) + 1) // 2)
    canvas = Canvas.new(WIDTH, top + 3 * LANE, SEA)
    for seat, score in enumerate(scores):
        canvas.paste(name_plate(seat, names[seat], 520, 82, str(score)), (20 + seat % 2 * 540, 20 + seat // 2 * 96))
    for index, ferry in enumerate(ferries):
        draw_ferry(canvas, top + index * LANE, ferry, cargo[index], ferry.name in marks)
    return canvas.image


def draw_hand(seat: int, hand: tuple[int, ...]) -> Image:
    canvas = Canvas.new(770, 490, SEA)
    canvas.text("Your crates", (385, 70), 52, WHITE, Weight.BLACK, "mm")
    for index, weight in enumerate(hand):
        draw_crate(canvas, (35 + index * 240, 140, 220, 300), seat, weight)
    return canvas.image


def draw_aid(lines: dict[str, str]) -> Image:
    canvas = Canvas.new(WIDTH, 720, SEA)
    for index, (icon, text) in enumerate(lines.items()):
        canvas.icon(icon, (130, 130 + index * 230), 160, GOLD)
        canvas.paragraph(text, (250, 30 + index * 230, 810, 200), 52, WHITE, anchor="lm")
    return canvas.image


class PlimsollPainter(Painter[PlimsollView]):
    accent = 0x1B7FB5

    def table(self, scene: Scene[PlimsollView]) -> Picture:
        view, marks = scene.view, sorted(scene.marks)
        alt = " ".join(harbour(view))
        return Picture.of(alt, draw_harbour, view.box.ferries, view.cargo, view.scores, scene.names, marks)

    def panel(self, scene: Scene[PlimsollView], deciding: bool) -> list[Picture]:
        view = scene.view
        hand = Picture.of(f"Your crates: {listed(map(str, view.hand))}.", draw_hand, view.seat or 0, view.hand)
        return [self.table(scene), hand] if deciding else [hand]

    def closeups(self, scene: Scene[PlimsollView]) -> dict[str, Picture]:
        return {}

    def aid(self, scene: Scene[PlimsollView]) -> Picture:
        lines = {
            "package-variant-closed": "Load one crate onto any ferry, and draw another.",
            "ferry": "Exactly full, it sails. Each crate scores its weight, and you get the bonus.",
            "waves": f"Overloaded, it sinks. Its crates are lost, and you pay {scene.view.box.parts.fine}.",
        }
        return Picture.of(" ".join(lines.values()), draw_aid, lines)


PAINTER = PlimsollPainter()
