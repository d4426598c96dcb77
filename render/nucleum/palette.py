"""The palette, and the icon of each thing."""

from engines.nucleum.views import Colour, Gain, Grade, Kind, Thing, Verb
from render.kit import INK, WHITE, Canvas, Point, Rect, Weight, ink_on, inline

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

THALER, WORKER, URANIUM, ACHIEVEMENT = "alpha-t-circle", "account-hard-hat", "radioactive", "medal"
POWER, NUCLEUM, PLANT = "lightning-bolt", "atom", "transmission-tower"
TECHNOLOGY, STEP, TILE, RAILWAY = "lightbulb-on", "chevron-double-up", "puzzle-plus", "train"
TOKENS = {THALER: "#eec24f", WORKER: "#f0b79a", URANIUM: GLOW, ACHIEVEMENT: "#c9b3f0"}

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
THINGS = {
    Thing.RESIDENCES: KINDS[Kind.RESIDENCE],
    Thing.FACTORIES: KINDS[Kind.FACTORY],
    Thing.LABORATORIES: KINDS[Kind.LABORATORY],
    Thing.GOVERNMENTS: KINDS[Kind.GOVERNMENT],
    Thing.BUILDINGS: VERBS[Verb.URBANIZE],
    Thing.MINES: KINDS[Kind.MINE],
    Thing.TURBINES: KINDS[Kind.TURBINE],
    Thing.INDUSTRY: VERBS[Verb.INDUSTRIALIZE],
    Thing.PIECES: "map-marker",
    Thing.CITIES: "city",
    Thing.RAILWAYS: RAILWAY,
    Thing.LINES: "fence",
    Thing.NETWORK: "graph",
    Thing.CONTRACTS: VERBS[Verb.CONTRACT],
    Thing.TECHNOLOGIES: TECHNOLOGY,
    Thing.ACHIEVEMENTS: ACHIEVEMENT,
    Thing.URANIUM: URANIUM,
}


def letter(colour: Colour) -> str:
    """What stands for a colour, for those who cannot tell it."""
    return inline("asterisk") if colour is Colour.WILD else colour[0].upper()


def shorthand(gain: Gain) -> str:
    """A gain in figures and icons, where words do not fit. The player aid has the key."""
    step = inline(STEP)
    parts = (
        (gain.vp, " VP"),
        (gain.thaler, inline(THALER)),
        (gain.workers, inline(WORKER)),
        (gain.uranium, inline(URANIUM)),
        (gain.achievements, inline(ACHIEVEMENT)),
        (gain.thaler_steps, step + inline(THALER)),
        (gain.worker_steps, step + inline(WORKER)),
        (gain.vp_steps, step + "VP"),
        (gain.any_steps, step + "any"),
    )
    texts = [f"{amount}{unit}" for amount, unit in parts if amount]
    if gain.technology:
        texts.append(f"{inline(TECHNOLOGY)}{gain.technology}")
    if gain.market_tile is not None or gain.special_tile:
        texts.append(inline(TILE))
    return " ".join(texts) or "–"


def token(canvas: Canvas, icon: str, centre: Point, radius: float) -> None:
    """A resource as a coloured counter."""
    canvas.circle(centre, radius, TOKENS[icon])
    if icon == THALER:
        canvas.text("T", centre, round(radius * 1.35), INK, Weight.BLACK, "mm")
    else:
        canvas.icon(icon, centre, radius * 1.5, INK)


def colour_disc(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.circle(centre, radius, COLOURS[colour], INK, max(2, round(radius / 9)))
    canvas.text(letter(colour), centre, round(radius * 1.2), ink_on(COLOURS[colour]), Weight.BLACK, "mm")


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
