"""The whole table: the city, the quests and every player.

What the acting player can reach or afford is public and lit for all, so one picture serves the table and the panel.
"""

from PIL import Image

from engines.nocturion.views import NONE, NocturionView, Phase
from render.kit import Canvas, Weight, changed_spark, grid, inline, sprite
from render.nocturion import city, courts, quests
from render.nocturion.palette import BONE, GAP, GROUND, INNER, MARGIN, NIGHT
from render.nocturion.pieces import BANNER_HEIGHT, die, sheet

_POOL_HEIGHT = 63


def draw_table(
    view: NocturionView, names: tuple[str, ...], reach: tuple[int, ...], marks: tuple[str, ...]
) -> Image.Image:
    rows = (len(view.courts) + 1) // 2
    below = GAP + quests.STRIP_HEIGHT + rows * (courts.SUMMARY_HEIGHT + GAP)
    canvas, y = _with_city(view, reach, marks, below)
    if view.winners:
        victors = [(seat, names[seat], view.courts[seat]) for seat in view.winners]
        courts.draw_victors(canvas, (MARGIN, y, INNER, quests.STRIP_HEIGHT), victors, view.box)
    else:
        affordable = () if view.active == NONE else view.courts[view.active].affordable_quests
        quests.draw_strip(canvas, y, view.box, view.quests, affordable, marks)
    y += quests.STRIP_HEIGHT + GAP
    places = grid((MARGIN, y), (courts.SUMMARY_WIDTH, courts.SUMMARY_HEIGHT), len(view.courts), 2, GAP)
    for seat, court in enumerate(view.courts):
        standing = "winner" if seat in view.winners else "acting" if seat == view.active else ""
        corner = places[seat][:2]
        canvas.paste(courts.summary(seat, names[seat], court, standing), corner)
        if f"seat:{seat}" in marks:
            canvas.paste(changed_spark(20), (corner[0] + courts.SUMMARY_WIDTH - 5, corner[1] + 5), "mm")
    if len(view.courts) % 2:
        canvas.paste(
            courts.key(), (MARGIN + courts.SUMMARY_WIDTH + GAP, y + (rows - 1) * (courts.SUMMARY_HEIGHT + GAP))
        )
    return canvas.image


def city_alone(view: NocturionView, reach: tuple[int, ...], marks: tuple[str, ...]) -> Image.Image:
    return _with_city(view, reach, marks, 0)[0].image


def _with_city(view: NocturionView, reach: tuple[int, ...], marks: tuple[str, ...], below: int) -> tuple[Canvas, int]:
    """A picture with the pool and the city, and where the room for more begins."""
    pool = _POOL_HEIGHT + GAP if view.pool else 0
    canvas = sheet(pool + city.HEIGHT + below, "Nocturion", _moment(view))
    if view.pool:
        canvas.paste(_pool(view.pool), (MARGIN, BANNER_HEIGHT))
    city.draw_city(canvas, BANNER_HEIGHT + pool, view, reach, marks)
    return canvas, BANNER_HEIGHT + pool + city.HEIGHT + GAP


def _moment(view: NocturionView) -> str:
    if view.phase in (Phase.HOUSES, Phase.OVER):
        return view.phase.value
    return f"{'Last round' if view.year == view.last_year else f'Round {view.round}'} · {view.phase.value}"


@sprite
def _pool(faces: tuple[int, ...]) -> Image.Image:
    canvas = Canvas.new(INNER, _POOL_HEIGHT, NIGHT)
    canvas.rect((0, 0, INNER, _POOL_HEIGHT), GROUND, 15)
    canvas.text(f"{inline('dice-multiple')} Pool", (18, _POOL_HEIGHT / 2), 27, BONE, Weight.BOLD)
    for index, face in enumerate(faces):
        canvas.paste(die(face, 50), (153 + 59 * index, _POOL_HEIGHT / 2), "lm")
    return canvas.image
