"""Action tiles: two halves, each with its coloured edge and its action."""

from PIL import Image

from engines.nucleum.views import NOTHING, Action, ActionTile, Colour, Verb, action_text, modifiers
from render.kit import INK, WHITE, Canvas, Weight, ink_on, sprite, width_of
from render.nucleum import palette

TILE_HEIGHT = 148

_SUBSIDIES = (
    ("achievements", palette.ACHIEVEMENT),
    ("uranium", palette.URANIUM),
    ("thaler_steps", palette.STEP),
    ("worker_steps", palette.STEP),
    ("vp_steps", palette.STEP),
    ("any_steps", palette.STEP),
)


def action_icon(action: Action) -> str:
    gain = action.gain if action.do is Verb.SUBSIDIZE else NOTHING
    return next((icon for field, icon in _SUBSIDIES if getattr(gain, field)), palette.VERBS[action.do])


@sprite
def action_tile(tile: ActionTile, width: int) -> Image.Image:
    """A narrow one has no room for the icons."""
    if tile.directive:
        return _directive(width)
    half, block = TILE_HEIGHT // 2, 46
    canvas = Canvas.new(width, TILE_HEIGHT, palette.CREAM)
    for row, end in enumerate(tile.ends):
        top, left = row * half, block + 10
        _edge(canvas, end.edge, top, block, half)
        if width > 260:
            canvas.icon(action_icon(end.action), (left + 21, top + half / 2), 44, INK)
            left += 50
        _action(canvas, end.action, left, top, width - left - 8, half)
    canvas.rect((block, 0, 2, TILE_HEIGHT), INK)
    canvas.rect((0, half - 1, width, 3), INK)
    return _rounded(canvas, 14)


@sprite
def small_tile(tile: ActionTile, width: int, height: int) -> Image.Image:
    """Only the icons, on the colours of their edges."""
    canvas = Canvas.new(width, height, INK)
    if tile.directive:
        canvas.icon("crown", (width / 2, height / 2), height * 0.7, palette.BRASS)
    for column, end in enumerate(tile.ends):
        fill, x = palette.COLOURS[end.edge], (column + 0.5) * width / 2
        canvas.rect((column * (width / 2 + 1), 0, width / 2 - 1, height), fill)
        canvas.icon(action_icon(end.action), (x, height * 0.36), min(width * 0.4, height * 0.55), ink_on(fill))
        canvas.text(
            palette.letter(end.edge), (x, height * 0.78), round(height * 0.28), ink_on(fill), Weight.BLACK, "mm"
        )
    return _rounded(canvas, 10)


def _edge(canvas: Canvas, colour: Colour, top: int, width: int, height: int) -> None:
    fill = palette.COLOURS[colour]
    canvas.rect((0, top, width, height), fill)
    if colour is Colour.WILD:
        palette.rainbow(canvas, (0, top, width, height))
        canvas.circle((width / 2, top + height / 2), 20, fill)
    canvas.text(palette.letter(colour), (width / 2 + 1, top + height / 2), 30, ink_on(fill), Weight.BLACK, "mm")


def _action(canvas: Canvas, action: Action, left: int, top: int, width: int, height: int) -> None:
    if action.do is Verb.SUBSIDIZE:
        text = action_text(action)
        if width_of(text, 23) <= width:
            canvas.text(text, (left, top + height / 2), 29, INK, fit=width)
        else:
            canvas.paragraph(text, (left, top + 3, width, height - 6), 28, INK, Weight.SEMIBOLD, "lm", 1.0)
        return
    extras = ", ".join(modifiers(action))
    canvas.text(action.do.title(), (left, top + height / 2 - 15 * bool(extras)), 31, INK, Weight.BOLD, fit=width)
    if extras:
        canvas.text(
            extras.removesuffix(" each"), (left, top + height / 2 + 17), 26, palette.MET, Weight.BOLD, fit=width
        )


def _directive(width: int) -> Image.Image:
    canvas = Canvas.new(width, TILE_HEIGHT, "#0b0d12")
    canvas.text("Special Directive", (width / 2, 30), 30, palette.BRASS, Weight.BOLD, "mm", width - 20)
    for index, verb in enumerate(verb for verb in Verb if verb is not Verb.SUBSIDIZE):
        canvas.icon(palette.VERBS[verb], (width / 2 + (index - 2) * width / 5.8, 75), width / 7.4, WHITE)
    canvas.text("any one, −1 Thaler", (width / 2, 120), 26, WHITE, anchor="mm", fit=width - 20)
    return _rounded(canvas, 14)


def _rounded(canvas: Canvas, radius: int) -> Image.Image:
    """Tiles lie only on iron, so painting over the corners rounds them."""
    width, height = canvas.image.size
    canvas.rect((-8, -8, width + 16, height + 16), None, radius + 8, palette.IRON, 8)
    canvas.rect((0, 0, width, height), None, radius, "#8591a8", 2)
    return canvas.image
