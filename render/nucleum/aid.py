"""The player aid: a turn, the actions, the end, and how to read the map."""

from engines.nucleum.views import RED_COST, Action, Colour, End, Kind, NucleumBox, Piece, Rail, Site, Verb
from render.kit import INK, WHITE, Canvas, Picture, Weight, changed_spark, inline
from render.nucleum import palette
from render.nucleum.cities import Lot, Plant, cell_sprite
from render.nucleum.railways import rail_tile
from render.nucleum.sections import HEADING, INNER, MARGIN, Section, grid, grid_height, headed, stacked

_TURNS = (
    ("Play a tile", "Take both its actions. You may fulfil one contract."),
    ("Lay a railway", "Costs a worker. Matching colours give their actions."),
    ("Recharge", "Income, a milestone, and your tiles come back."),
)
_ACTIONS = {
    Verb.URBANIZE: "Pay Thaler: a building in your network",
    Verb.INDUSTRIALIZE: "Pay workers: a mine or turbine in your network",
    Verb.DEVELOP: "Buy one or two tiles from the market",
    Verb.CONTRACT: "Take a contract and its slot's reward",
    Verb.ENERGIZE: "Power a building: coal gives 1, uranium 2",
}
_ENDING = (
    "Two endgame conditions (three with 2 players) start the last rounds. Then score milestones, "
    "energized buildings (double in Praha), your goal technology, income tracks and leftovers."
)


class Turns(Section, frozen=True):
    def draw(self) -> Canvas:
        canvas = headed("Nucleum: on your turn", 166, "do one of these")
        for place, (title, text) in zip(grid(3, 3, 166), _TURNS, strict=True):
            x, y, width, _ = place
            canvas.rect(place, palette.CREAM, 14)
            canvas.text(title, (x + 14, y + 32), 34, INK, Weight.BLACK)
            canvas.paragraph(text, (x + 14, y + 58, width - 24, 100), 28, INK, leading=1.14)
        return canvas

    def alt(self) -> str:
        return "Nucleum player aid. On your turn do one. " + " ".join(f"{title}: {text}" for title, text in _TURNS)


class Actions(Section, frozen=True):
    def draw(self) -> Canvas:
        canvas = headed("Actions", 52 * len(_ACTIONS) - 6, "fuel and power travel over completed lines")
        for row, (verb, text) in enumerate(_ACTIONS.items()):
            y = HEADING + row * 52 + 23
            canvas.rect((MARGIN, y - 23, INNER, 46), palette.STEEL, 10)
            canvas.icon(palette.VERBS[verb], (MARGIN + 28, y), 36, palette.BRASS)
            canvas.text(verb.title(), (MARGIN + 56, y), 30, WHITE, Weight.BOLD)
            canvas.text(text, (MARGIN + 256, y), 29, WHITE, Weight.REGULAR, fit=INNER - 266)
        return canvas

    def alt(self) -> str:
        return " ".join(f"{verb.title()}: {text}." for verb, text in _ACTIONS.items())


class Key(Section, frozen=True):
    box: NucleumBox

    def draw(self) -> Canvas:
        def lot(kinds: tuple[Kind, ...], piece: Piece | None = None, red: bool = False, rubble: bool = False) -> Lot:
            return Lot(Site(0, "", 0, kinds, red), piece, rubble)

        factory, mine, turbine = self.box.buildings[5], (Kind.MINE,), (Kind.TURBINE,)
        cells: dict[str, Lot | Plant] = {
            "free site": lot((Kind.RESIDENCE,)),
            f"any type, +{RED_COST} Thaler": lot((), red=True),
            "rubble": lot((), rubble=True),
            f"needs {factory.need} power": lot((), Piece(1, "", factory.icons, 2, factory)),
            "energized": lot((), Piece(1, "", factory.icons, 2, factory, energized=True)),
            "neutral": lot((), Piece(None, "", factory.icons, 0, factory)),
            "mine with 2 uranium": lot(mine, Piece(2, "", mine, 1, uranium=2)),
            "turbine": lot(turbine, Piece(3, "", turbine, 1)),
            "power plant": Plant("", None),
            "plant with nucleum": Plant("", None, nucleum=True),
        }
        ends = (End(Colour.GREEN, Action(Verb.DEVELOP)), End(Colour.WILD, Action(Verb.DEVELOP)))
        samples = {name: cell_sprite(cell, 1.3) for name, cell in cells.items()}
        samples["railway, with edges"] = rail_tile(Rail(0, ends, False), (1, 0), False, 1.3)
        samples["completed line"] = rail_tile(Rail(0, ends, True), (1, 0), False, 1.3)
        height = grid_height(len(samples), 6, 136)
        canvas = headed("Key", height + 128)
        for (x, y, width, _), (name, sample) in zip(grid(len(samples), 6, 136), samples.items(), strict=True):
            canvas.rect((x, y, width, 82), palette.CREAM, 12)
            canvas.paste(sample, (x + width / 2, y + 41), "mm")
            canvas.paragraph(name, (x - 5, y + 86, width + 10, 58), 26, WHITE, anchor="mt", leading=1.05)
        self._signs(canvas, HEADING + height + 34)
        return canvas

    def _signs(self, canvas: Canvas, top: float) -> None:
        kinds = (Kind.RESIDENCE, Kind.FACTORY, Kind.LABORATORY, Kind.GOVERNMENT)
        signs = [
            *((palette.KINDS[kind], kind.title()) for kind in kinds),
            *zip(palette.TOKENS, ("Thaler", "worker", "uranium", "achievement"), strict=True),
            (palette.STEP, "income step"),
            (palette.TECHNOLOGY, "technology"),
            ("asterisk", "any colour"),
        ]
        for index, (icon, word) in enumerate(signs):
            row, column = divmod(index, 4)
            at = (MARGIN + column * INNER / 4, top + row * 38)
            canvas.text(f"{inline(icon)} {word}", at, 28, WHITE, Weight.MEDIUM)
        canvas.paste(changed_spark(30), (MARGIN + 0.75 * INNER, top + 76), "lm")
        canvas.text("changed", (MARGIN + 0.75 * INNER + 38, top + 76), 28, WHITE, Weight.MEDIUM)

    def alt(self) -> str:
        return "A key to the map's pieces and icons."


class Ending(Section, frozen=True):
    def draw(self) -> Canvas:
        canvas = headed("The end", 104)
        canvas.paragraph(_ENDING, (MARGIN, HEADING - 4, INNER, 110), 29, WHITE, Weight.REGULAR, leading=1.2)
        return canvas

    def alt(self) -> str:
        return _ENDING


def draw_aid(box: NucleumBox) -> Picture:
    return stacked(Turns(), Actions(), Ending(), Key(box))
