"""The palette, and the icon of each thing."""

from engines.nucleum.views import Colour, Grade, Kind, Verb
from render.kit import INK, SMALLEST, WHITE, Canvas, Point, Rect, Weight, ink_on, inline

IRON, STEEL, RIVET = "#1c222d", "#2b3444", "#465268"
BRASS, MIST = "#e9bd66", "#bcc5d6"
CREAM, PAPER, LINEN = "#fbf5e6", "#eadfc4", "#d9cba8"
SEPIA = "#5c4a30"
RED_GROUND, RED_INK = "#f8d9d0", "#a3231a"
NEUTRAL = "#c3c6cc"
SPARK, GLOW = "#ffd83d", "#b5f23d"
MET = "#1d6b3a"

COLOURS = {
    Colour.WHITE: WHITE,
    Colour.ORANGE: "#f59a38",
    Colour.GREEN: "#2c7a3f",
    Colour.PURPLE: "#7443a6",
    Colour.WILD: "#3a3f4c",
}
GRADES = {Grade.INITIAL: "#c9a888", Grade.SILVER: "#cdd3dc", Grade.GOLD: "#eec24f", Grade.PURPLE: "#7443a6"}

WORKER, URANIUM, ACHIEVEMENT = "account-hard-hat", "radioactive", "medal"
POWER, NUCLEUM, PLANT = "lightning-bolt", "atom", "transmission-tower"
TECHNOLOGY, STEP, TILE, RAILWAY = "lightbulb", "chevron-double-up", "puzzle-plus", "train"

KINDS = {
    Kind.RESIDENCE: "home",
    Kind.FACTORY: "factory",
    Kind.LABORATORY: "flask-empty",
    Kind.GOVERNMENT: "bank",
    Kind.MINE: "pickaxe",
    Kind.TURBINE: "fan",
}
VERBS = {
    Verb.URBANIZE: "home-city",
    Verb.INDUSTRIALIZE: "hammer-wrench",
    Verb.DEVELOP: TILE,
    Verb.CONTRACT: "file-sign",
    Verb.ENERGIZE: POWER,
    Verb.SUBSIDIZE: "hand-coin",
}


def letter(colour: Colour) -> str:
    """What stands for a colour, for those who cannot tell it."""
    return inline("asterisk") if colour is Colour.WILD else colour[0].upper()


def colour_disc(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.circle(centre, radius, COLOURS[colour], INK, 2)
    canvas.text(letter(colour), centre, SMALLEST, ink_on(COLOURS[colour]), Weight.BLACK, "mm")


def wagon(canvas: Canvas, centre: Point, width: float, colour: str) -> None:
    """A coal wagon, for a dark ground."""

    def at(across: float, down: float) -> Point:
        return centre[0] + across * width, centre[1] + down * width

    heap = ((-0.4, -0.2), (-0.24, -0.36), (-0.12, -0.3), (0.04, -0.44), (0.2, -0.32), (0.28, -0.34), (0.4, -0.2))
    canvas.polygon([at(*point) for point in heap], "#8591a8")
    canvas.polygon([at(-0.5, -0.16), at(0.5, -0.16), at(0.38, 0.2), at(-0.38, 0.2)], colour)
    for across in (-0.23, 0.23):
        canvas.circle(at(across, 0.27), width * 0.14, colour, IRON, max(1, round(width / 24)))


def rainbow(canvas: Canvas, box: Rect) -> None:
    """The four city colours side by side, for what matches them all."""
    x, y, width, height = box
    for index, colour in enumerate((Colour.GREEN, Colour.WHITE, Colour.ORANGE, Colour.PURPLE)):
        canvas.rect((x + index * width / 4, y, width / 4, height), COLOURS[colour])
