"""The player aid: a turn, the actions, the end, and how to read the map."""

from engines.nucleum.views import Kind, NucleumBox, Piece, Site, Verb, signs
from render.kit import SMALLEST, WHITE, Canvas, Picture, Weight, split
from render.nucleum import palette
from render.nucleum.cities import Lot, Plant, cell_sprite
from render.nucleum.page import Header, Section, area, page
from render.nucleum.signs import phrase

_TURNS = (
    ("", "Play a tile", "both its actions, and fulfil a contract"),
    (signs.RAILWAY, "Railway", f"costs 1{signs.WORKER}; matching edges give actions"),
    (signs.RECHARGE, "Recharge", "income, a milestone, your tiles back"),
)
_ACTIONS = tuple(
    (signs.VERBS[verb], verb.title(), text)
    for verb, text in (
        (Verb.URBANIZE, f"pay {signs.THALER}: a building in your network"),
        (Verb.INDUSTRIALIZE, f"pay {signs.WORKER}: a mine or turbine"),
        (Verb.DEVELOP, "buy one or two tiles"),
        (Verb.CONTRACT, "take one, and its slot's reward"),
        (Verb.ENERGIZE, f"power a building over full lines, for {signs.ACHIEVEMENT}"),
    )
)
_SCORING = (
    (signs.POINTS, "At the end", "milestones, energized buildings, your"),
    ("", "", "goal, income tracks and leftovers score"),
)
_COUNTERS = (
    f"{signs.THALER} Thaler  {signs.WORKER} worker  {signs.URANIUM} uranium  {signs.ACHIEVEMENT} achievement  "
    f"{signs.TECHNOLOGY} tech"
)


class Lines(Section, frozen=True):
    title: str
    rows: tuple[tuple[str, str, str], ...]

    def draw(self, canvas: Canvas) -> None:
        places = split(area(canvas, self.title), len(self.rows), 1, 0)
        for (emoji, name, text), (x, y, width, height) in zip(self.rows, places, strict=True):
            phrase(canvas, emoji, (x, y + height / 2), 33, WHITE)
            canvas.text(name, (x + 50, y + height / 2), 30, WHITE, Weight.BOLD)
            phrase(canvas, text, (x + 244, y + height / 2), 29, WHITE, width - 244, weight=Weight.REGULAR)

    def alt(self) -> str:
        return " ".join(f"{name}: {text}." if name else text for _, name, text in self.rows)


class Key(Section, frozen=True):
    box: NucleumBox

    def draw(self, canvas: Canvas) -> None:
        def lot(kinds: tuple[Kind, ...], piece: Piece | None = None, red: bool = False) -> Lot:
            return Lot(Site(0, "", 0, kinds, red), piece)

        factory, mine, turbine = self.box.buildings[5], (Kind.MINE,), (Kind.TURBINE,)
        cells: dict[str, Lot | Plant] = {
            "free site": lot((Kind.RESIDENCE,)),
            "costs 2 more": lot((), red=True),
            f"needs {factory.need}": lot((), Piece(1, "", factory.icons, 2, factory)),
            "energized": lot((), Piece(1, "", factory.icons, 2, factory, energized=True)),
            "neutral": lot((), Piece(None, "", factory.icons, 0, factory)),
            "mine with 2": lot(mine, Piece(2, "", mine, 1, uranium=2)),
            "turbine": lot(turbine, Piece(3, "", turbine, 1)),
            "plant": Plant(False),
            "nucleum": Plant(False, nucleum=True),
        }
        x, y, width, height = area(canvas, "Key")
        for (name, cell), place in zip(cells.items(), split((x, y, width, height - 44), 9, 3, 4), strict=True):
            middle = place[1] + place[3] / 2
            canvas.rect(place, palette.CREAM, 10)
            canvas.paste(cell_sprite(cell), (place[0] + 36, middle), "mm")
            canvas.text(name, (place[0] + 76, middle), 29, palette.SEPIA, fit=place[2] - 80)
        phrase(canvas, _COUNTERS, (x + width / 2, y + height - 18), SMALLEST, WHITE, width, "m", Weight.MEDIUM)

    def alt(self) -> str:
        return "A key to the map's pieces and signs."


def draw_aid(box: NucleumBox) -> Picture:
    return page(
        Header("Nucleum: on your turn, do one of three"),
        (Lines("", _TURNS), 144),
        (Lines("Actions", _ACTIONS), 256),
        (Lines("", _SCORING), 86),
        (Key(box), 292),
    )
