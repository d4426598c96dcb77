"""The players: a summary each on the table, and all of them side by side."""

from collections.abc import Sequence

from PIL import Image

from engines.nocturion.views import Court, NocturionBox
from render.kit import SMALLEST, Canvas, Weight, changed_spark, fit, grid, inline, name_plate, sprite
from render.nocturion import beasts
from render.nocturion.palette import BLOOD, BONE, GAP, GILT, GROUND, HEIGHT, INNER, MARGIN, MIST, NIGHT
from render.nocturion.pieces import Tags, die, draw_stash, sheet

SUMMARY = ((INNER - GAP) // 2, 108)
_HEAD = 104


def score_text(court: Court) -> str:
    return f"{court.score} VP".replace("-", "−")


def honours(court: Court) -> list[tuple[str, str]]:
    """The icon and the word for each token that the player holds."""
    held = {("crown", "First"): court.first, ("hammer", "Hammer"): court.hammer, ("trophy", "Cup"): court.cup}
    held["dice-multiple", f"+{court.extra_picks}"] = court.extra_picks > 0
    return [honour for honour, has in held.items() if has]


def draw_dice(canvas: Canvas, seat: int, court: Court, right: float, middle: float) -> float:
    """From the right. Returns where they end."""
    if court.saved:
        canvas.paste(die(court.saved, 44), (right, middle), "rm")
        canvas.icon("lock", (right - 57, middle), 28, BONE)
        right -= 72
    for face in reversed(court.dice):
        canvas.paste(die(face, 44, seat), (right, middle), "rm")
        right -= 48
    return right


@sprite
def summary(seat: int, name: str, court: Court, acting: bool) -> Image.Image:
    (width, height), canvas = SUMMARY, Canvas.new(*SUMMARY, NIGHT)
    canvas.rect((0, 0, width, height), GROUND, 12, BONE if acting else None, 3)
    right = draw_dice(canvas, seat, court, width - 6, 31)
    figure = score_text(court) if right > 290 else str(court.score)
    canvas.paste(name_plate(seat, name, round(right) - 6, 50, figure), (6, 6))
    right = width - 8
    facts = [("diamond-stone", len(court.heirlooms), GILT), ("paw", len(court.beasts), MIST)]
    facts = [("skull", len(court.curses), BLOOD), *reversed(facts)]
    # A full stash takes the room of the least important.
    kinds = sum(map(bool, court.stash))
    for icon, number, ink in [fact for fact in facts if fact[1]][-max(1, 7 - kinds) :]:
        right -= 5 + canvas.text(f"{inline(icon)}{number}", (right, 81), SMALLEST, ink, Weight.BOLD, "rm")
    draw_stash(canvas, court.stash, (8, 81), 34, right - 10)
    return canvas.image


def draw_everyone(
    box: NocturionBox, courts: Sequence[Court], names: Sequence[str], tags: Tags, marks: frozenset[str]
) -> Image.Image:
    """All that can be robbed, cursed, exhausted or refreshed. Two players leave room for whole cards."""
    canvas, pitch = sheet(), (HEIGHT - 2 * GAP) // len(courts)
    for seat, court in enumerate(courts):
        top = GAP + seat * pitch + 3
        canvas.rect((MARGIN, top, INNER, pitch - 6 if courts[2:] else _HEAD), GROUND, 14)
        canvas.paste(_head(box, seat, names[seat], court), (MARGIN, top))
        if f"seat:{seat}" in marks:
            canvas.paste(changed_spark(28), (MARGIN + 380, top + 10), "mm")
        if not courts[2:]:
            beasts.draw_lying(canvas, top + _HEAD + 5, box, court.beasts, court.exhausted, tags, marks)
            continue
        places = grid((MARGIN + 4, top + _HEAD - 1), (beasts.LYING[0], beasts.LINE_HEIGHT + 3), 4, 2, 0)
        for card, place in zip(court.beasts, places, strict=False):
            label = tags.get(f"beast:{card}", "")
            canvas.paste(beasts.line(box.beasts[card], card in court.exhausted, label), place[:2])
        if not court.beasts:
            canvas.text("No beasts", (MARGIN + 12, top + _HEAD + 22), SMALLEST, MIST, Weight.MEDIUM)
    return canvas.image


@sprite
def _head(box: NocturionBox, seat: int, name: str, court: Court) -> Image.Image:
    canvas = Canvas.new(INNER, _HEAD)
    canvas.paste(name_plate(seat, name, 380, 52, score_text(court)), (5, 5))
    right = draw_dice(canvas, seat, court, INNER - 8, 31)
    tokens = "".join(inline(icon) for icon, _ in honours(court))
    worn = f"{inline('diamond-stone')}{len(court.heirlooms)} {tokens}"
    canvas.text(worn, (400, 31), 32, GILT, Weight.BOLD, fit=right - 400)
    draw_stash(canvas, court.stash, (8, 81), 40, 376)
    if court.curses:
        curses = ", ".join(box.curses[curse].name for curse in court.curses)
        text = f"{inline('skull')} {curses}"
        if fit(text, SMALLEST, INNER - 410)[0] != text:
            text = f"{inline('skull')} {len(court.curses)} curses"
        canvas.text(text, (400, 81), SMALLEST, BLOOD)
    return canvas.image
