"""A page of a league's standings."""

from typing import NamedTuple

from PIL import Image

from engines.core import count
from render.kit import INK, SHORTEST, SMALLEST, WHITE, WIDTH, Canvas, Picture, Weight, mix, player_name

LINES_A_PAGE = 12

_GROUND, _PANEL, _MUTED, _FAINT, _BAR = "#1b2030", "#272e42", "#b9c1d6", "#8c95ad", "#39497c"
_MEDALS = {1: "#ffd45e", 2: "#cfd6e6", 3: "#e0a070"}
_MARGIN, _HEADING, _TALLEST = 20, 132, 96
_NAME, _RECENT, _WINS, _POINTS = 100, 606, 662, WIDTH - _MARGIN - 14
_RECENT_GAMES, _CHIP = 4, 44


class Line(NamedTuple):
    place: int
    name: str
    points: str
    share: float
    """Of the most points that anybody has."""
    places: tuple[int | None, ...]
    """In each game, with None for one that was not finished."""
    out: bool = False
    finalist: bool = False


def standings_picture(stage: str, part: str, lines: tuple[Line, ...], *, crowned: bool = False) -> Picture:
    """Of up to `LINES_A_PAGE` lines, and `part` says which. With `crowned`, the first places get medals."""
    told = "; ".join(f"{line.place}. {line.name}, {line.points}" for line in lines)
    alt = f"Standings of {count(len(lines), 'player')}, with their points. {stage}. {told}."
    return Picture.of(alt.replace("{", "(").replace("}", ")"), _draw, stage, part, lines, crowned)


def _draw(stage: str, part: str, lines: tuple[Line, ...], crowned: bool) -> Image.Image:
    row = min(_TALLEST, max(58, (SHORTEST - _HEADING - _MARGIN) / len(lines)))
    canvas = Canvas.new(WIDTH, max(SHORTEST, _HEADING + row * len(lines) + _MARGIN), _GROUND)
    taken = canvas.text(part, (WIDTH - _MARGIN, 44), 30, _MUTED, anchor="rm")
    canvas.text(stage, (_MARGIN, 44), 45, WHITE, Weight.BLACK, fit=WIDTH - 3 * _MARGIN - taken)
    for label, x, anchor in (("Latest", _RECENT, "rm"), ("Won", _WINS, "mm"), ("Points", _POINTS, "rm")):
        canvas.text(label, (x, _HEADING - 24), SMALLEST, _FAINT, anchor=anchor)
    chips = min(_RECENT_GAMES, max(len(line.places) for line in lines))
    for index, line in enumerate(lines):
        _line(canvas, line, _HEADING + index * row, row - 6, chips, crowned)
    return canvas.image


def _line(canvas: Canvas, line: Line, top: float, height: float, chips: int, crowned: bool) -> None:
    middle, width, ink = top + height / 2, WIDTH - 2 * _MARGIN, _FAINT if line.out else WHITE
    medal = _MEDALS.get(line.place) if crowned and not line.out else None
    canvas.rect((_MARGIN, top, width, height), _PANEL, 12)
    if line.share and not line.out:
        canvas.rect((_MARGIN, top, max(24, width * line.share), height), _BAR, 12)
    if line.out:
        canvas.text("out", (_MARGIN + 38, middle), SMALLEST, _FAINT, Weight.BOLD, "mm")
    elif medal and line.place == 1:
        canvas.icon("crown", (_MARGIN + 38, middle), 50, medal)
    else:
        canvas.text(str(line.place), (_MARGIN + 38, middle), 34, medal or _MUTED, Weight.BOLD, "mm")
    room = _RECENT - chips * _CHIP - _NAME - 8 - 40 * line.finalist
    taken = canvas.text(player_name(line.name, line.place - 1), (_NAME, middle), 36, ink, Weight.BOLD, fit=room)
    if line.finalist:
        canvas.icon("star", (_NAME + taken + 22, middle), 32, _MEDALS[1])
    for index, place in enumerate(line.places[-_RECENT_GAMES:]):
        x, won = _RECENT - (chips - index - 0.5) * _CHIP, place == 1
        canvas.circle((x, middle), 20, _MEDALS[1] if won else mix(_GROUND, _PANEL, 0.2))
        canvas.text(str(place or "–"), (x, middle), SMALLEST, INK if won else _MUTED, Weight.BOLD, "mm")
    canvas.text(str(line.places.count(1)), (_WINS, middle), 34, _FAINT if line.out else _MUTED, Weight.BOLD, "mm")
    canvas.text(line.points, (_POINTS, middle), 40, medal or ink, Weight.BLACK, "rm", 118)
