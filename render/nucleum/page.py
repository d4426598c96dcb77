"""Every picture of a panel is one square page: a header, and under it sections that are drawn and cached apart."""

import msgspec
from PIL import Image

from engines.nucleum.views import signs
from render.kit import (
    INK,
    SEATS,
    SMALLEST,
    WHITE,
    WIDTH,
    Canvas,
    Picture,
    Point,
    Rect,
    Weight,
    changed_spark,
    player_name,
    seat_mark,
    sprite,
    tag,
)
from render.nucleum import palette
from render.nucleum.signs import phrase, phrase_width

MARGIN, GAP, HEADER, HEADING = 14, 10, 72, 42
INNER, BODY = WIDTH - 2 * MARGIN, WIDTH - HEADER
TAG = 33


class Section(msgspec.Struct, frozen=True, tag=True):
    """A strip of the page. Its fields are all that it shows, and so its key in the cache."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def alt(self) -> str:
        raise NotImplementedError


class Header(Section, frozen=True):
    """The page's title and, in the colour of the seat that it is about, what that seat holds."""

    title: str
    seat: int | None = None
    holdings: tuple[int, ...] = ()
    """Thaler, workers, uranium, achievements and VP."""
    named: bool = False
    """The title is a nickname."""
    changed: bool = False

    def draw(self, canvas: Canvas) -> None:
        middle, left, right = HEADER / 2 - 3, MARGIN + 2.0, WIDTH - MARGIN - 2.0
        canvas.rect((0, 0, WIDTH, HEADER), palette.STEEL)
        canvas.rect((0, HEADER - 6, WIDTH, 6), palette.BRASS if self.seat is None else SEATS[self.seat].colour)
        if self.seat is not None:
            canvas.paste(seat_mark(self.seat, 42), (left, middle), "lm")
            if self.changed:
                canvas.paste(changed_spark(24), (left + 40, 14), "mm")
            left += 52
            units = (signs.THALER, signs.WORKER, signs.URANIUM, signs.ACHIEVEMENT, " VP")
            purse = "  ".join(f"{amount}{unit}" for amount, unit in zip(self.holdings, units, strict=True))
            right -= phrase(canvas, purse, (right, middle), 36, WHITE, 520, "r", Weight.BOLD) + 16
        title = player_name(self.title, self.seat or 0) if self.named else self.title
        canvas.text(title, (left, middle), 36, WHITE if self.named else palette.BRASS, Weight.BLACK, fit=right - left)

    def alt(self) -> str:
        title = player_name(self.title, self.seat or 0) if self.named else self.title
        held = ": {} Thaler, {} workers, {} uranium, {} achievements, {} VP" if self.holdings else ""
        return f"{title}{held.format(*self.holdings)}."


class Caption(Section, frozen=True):
    text: str

    def draw(self, canvas: Canvas) -> None:
        phrase(canvas, self.text, (WIDTH / 2, canvas.image.height / 2), 28, palette.MIST, INNER, "m")

    def alt(self) -> str:
        return ""


def page(header: Header, *sections: tuple[Section, int]) -> Picture:
    """Each section comes with its height."""
    parts = ((header, HEADER), *sections)
    return Picture.of(" ".join(filter(None, (section.alt() for section, _ in parts))), _draw, parts)


def _draw(parts: tuple[tuple[Section, int], ...]) -> Image.Image:
    canvas, y = Canvas.new(WIDTH, WIDTH, palette.IRON), 0
    for section, height in parts:
        canvas.paste(strip(section, height), (0, y))
        y += height
    return canvas.image


@sprite
def strip(section: Section, height: int) -> Image.Image:
    canvas = Canvas.new(WIDTH, height, palette.IRON)
    section.draw(canvas)
    return canvas.image


def area(canvas: Canvas, title: str = "", note: str = "", changed: bool = False) -> Rect:
    """A section's room, under its heading if it has one."""
    if not title:
        return MARGIN, GAP, INNER, canvas.image.height - GAP - 4
    y, right = HEADING / 2 + 3, WIDTH - MARGIN + 0.0
    left = MARGIN + canvas.text(title.upper(), (MARGIN, y), SMALLEST, palette.BRASS, Weight.BLACK) + 12
    if changed:
        canvas.paste(changed_spark(32), (left, y), "lm")
        left += 44
    if note:
        room = right - left
        phrase(canvas, note, (right, y), SMALLEST, palette.MIST, room, "r", Weight.MEDIUM)
        right -= phrase_width(note, SMALLEST, Weight.MEDIUM) + 12
    canvas.rect((left, y - 1, right - left, 2), palette.RIVET)
    return MARGIN, HEADING + 2, INNER, canvas.image.height - HEADING - 6


def badge(canvas: Canvas, text: str, at: Point, tagged: bool, ink: str = INK, size: int = TAG) -> None:
    """A thing's name or number, centred: as a tag if it can be chosen."""
    if tagged:
        canvas.paste(tag(text, size), at, "mm")
    else:
        canvas.text(text, at, max(SMALLEST, size - 3), ink, Weight.BOLD, "mm")


def vacant(canvas: Canvas, box: Rect, text: str = "") -> None:
    """A place with nothing in it."""
    x, y, width, height = box
    canvas.rect(box, None, 12, palette.RIVET, 3)
    phrase(canvas, text, (x + width / 2, y + height / 2), 29, palette.MIST, width - 16, "m", Weight.MEDIUM)
