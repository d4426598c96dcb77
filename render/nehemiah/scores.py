"""The three areas in full, and the pile of gates."""

from PIL import Image

from engines.nehemiah.views import Effect, Standing, cube_mark
from render.kit import INK, WHITE, WIDTH, Canvas, Weight, changed_spark, mix, player_name, seat_mark, sprite
from render.nehemiah import bands
from render.nehemiah.palette import COLOURS, FAINT, GAP, GROUND, INNER, LANE, MARGIN, PARCHMENT, RADIUS, SUN, UMBER
from render.nehemiah.pieces import cube, emblem, gate, trophy

_ROW = 46
_TITLE = 46


def draw_scores(
    progress: tuple[str, str],
    standings: tuple[Standing, ...],
    gates_left: tuple[int, ...],
    names: tuple[str, ...],
    marks: frozenset[str],
) -> Image.Image:
    boards = [
        _board(standing, names, tuple(seat for seat in range(len(names)) if cube_mark(area, seat) in marks))
        for area, standing in enumerate(standings)
    ]
    return bands.under_sky(*progress, [*boards, _gates(gates_left, changed="gates" in marks)]).image


@sprite
def _board(standing: Standing, names: tuple[str, ...], changed: tuple[int, ...]) -> Image.Image:
    """Each seat's cubes, and the points that they would score now."""
    effect, height = Effect(standing.area), _TITLE + _ROW * len(names) + 4
    canvas, colour, right = Canvas.new(WIDTH, height + GAP, GROUND), COLOURS[effect], WIDTH - MARGIN - 14
    canvas.rect((MARGIN, 0, INNER, height), PARCHMENT, RADIUS)
    canvas.rect((MARGIN + 56, 3, INNER - 59, _TITLE - 5), colour, RADIUS - 3)
    canvas.paste(emblem(effect, 42), (MARGIN + 29, 24), "mm")
    canvas.text(effect.title(), (MARGIN + 70, 24), 33, WHITE, Weight.BLACK)
    canvas.text(f"places pay {' · '.join(map(str, standing.table))}", (right, 24), 29, WHITE, anchor="rm")
    pitch = min(34, 330 / max(1, *standing.cubes))
    for seat, (cubes, award) in enumerate(zip(standing.cubes, standing.awards, strict=True)):
        y = _TITLE + _ROW * (seat + 0.5)
        canvas.rect((MARGIN + 6, y - 21, INNER - 12, 42), mix(PARCHMENT, colour, 0.09), 10)
        canvas.paste(seat_mark(seat, 34, edge=INK), (MARGIN + 29, y), "mm")
        canvas.text(player_name(names[seat], seat), (MARGIN + 58, y), 31, UMBER, fit=190)
        canvas.text(str(cubes), (290, y), 35, UMBER if cubes else FAINT, Weight.BLACK, "mm")
        for index in range(cubes):
            canvas.paste(cube(seat, 31), (322 + index * pitch, y), "lm")
        if award:
            used = canvas.text(f"{award} now", (right, y), 31, UMBER, Weight.BOLD, "rm")
            canvas.paste(trophy(32), (right - used - 5, y), "rm")
        elif cubes and len(set(standing.cubes)) == 1:
            canvas.text("all tied: 0", (right, y), 29, FAINT, anchor="rm")
        if seat in changed:
            canvas.paste(changed_spark(28), (340 + cubes * pitch, y), "mm")
    return canvas.image


@sprite
def _gates(left: tuple[int, ...], *, changed: bool) -> Image.Image:
    canvas = Canvas.new(WIDTH, 70, GROUND)
    x = 34 + canvas.text("Next gates" if left else "All gates are built", (18, 32), 31, PARCHMENT, Weight.BOLD)
    pitch = min(62, (WIDTH - x - 44) // max(1, len(left)))
    for index, points in enumerate(left):
        canvas.paste(gate(points, pitch - 4, LANE if index else SUN), (x + index * pitch, 30), "lm")
    if changed:
        canvas.paste(changed_spark(28), (x + len(left) * pitch + 4, 32), "lm")
    return canvas.image
