"""Action tiles: two halves, each with its coloured edge and its action."""

import msgspec
from PIL import Image

from engines.nucleum.views import Action, ActionTile, Colour, Verb, action_text, modifiers, signs
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, ink_on, inline, split, sprite
from render.nucleum import palette
from render.nucleum.page import GAP, Section, area, badge, vacant
from render.nucleum.signs import phrase, phrase_width, sign, signed

_MOST_SHOWN = 15
_GREYED = "#cfcabd"
_BRIEFLY = {
    Verb.URBANIZE: "place a building",
    Verb.INDUSTRIALIZE: "mine or turbine",
    Verb.DEVELOP: "buy tiles",
    Verb.CONTRACT: "take on a goal",
    Verb.ENERGIZE: "power a building",
}


def extras(action: Action) -> str:
    return signed(", ".join(modifiers(action)).replace(" each", "").replace("double reward", "reward ×2"))


@sprite
def action_tile(tile: ActionTile, width: int, height: int, barred: tuple[Action, ...] = ()) -> Image.Image:
    """It says as much as it has room for. Barred actions are greyed and crossed."""
    canvas, half = Canvas.new(width, height, "#0b0d12"), height // 2
    if tile.directive:
        title = f"{signs.DIRECTIVE} {'Special ' * (width > 320)}Directive"
        phrase(canvas, title, (width / 2, height * 0.3), 31, palette.BRASS, width - 12, "m", Weight.BOLD)
        offer = f"any {'action' if width > 260 else 'one'}, −1{signs.THALER}"
        phrase(canvas, offer, (width / 2, height * 0.72), 29, WHITE, width - 12, "m")
    for row, end in enumerate(tile.ends):
        box = (0, row * half, width, height - half)
        canvas.rect(box, _GREYED if end.action in barred else palette.CREAM)
        edge(canvas, end.edge, (0, row * half, 38, height - half))
        _half(canvas, end.action, (44, box[1], width - 48, half), end.action in barred)
    if tile.ends:
        canvas.rect((38, 0, 2, height), INK)
        canvas.rect((0, half - 1, width, 3), INK)
    # Tiles lie only on iron, so painting over the corners rounds them.
    canvas.rect((-8, -8, width + 16, height + 16), None, 20, palette.IRON, 8)
    canvas.rect((0, 0, width, height), None, 12, "#8591a8", 2)
    return canvas.image


def edge(canvas: Canvas, colour: Colour, box: Rect) -> None:
    x, y, width, height = box
    fill = palette.COLOURS[colour]
    canvas.rect(box, fill)
    if colour is Colour.WILD:
        palette.rainbow(canvas, box)
        canvas.circle((x + width / 2, y + height / 2), 17, fill)
    canvas.text(palette.letter(colour), (x + width / 2, y + height / 2), SMALLEST, ink_on(fill), Weight.BLACK, "mm")


def _half(canvas: Canvas, action: Action, box: Rect, barred: bool) -> None:
    x, y, width, height = box
    middle, size = y + height / 2, min(56, round(height) - 8)
    if action.do is Verb.SUBSIDIZE:
        text = signed(action_text(action))
        short = text.replace(" for any", ":").replace(" for", ":")
        wordings = (text, short, short.replace(" income ", inline(palette.STEP)))
        text = next((each for each in wordings if phrase_width(each, SMALLEST) <= width - 2), wordings[-1])
        phrase(canvas, text, (x + 2, middle), min(33, round(height) - 8), INK, width - 2)
        return
    canvas.paste(sign(signs.VERBS[action.do], size), (x, middle), "lm")
    if barred:
        canvas.line([(x + 2, middle + size / 2 - 2), (x + size - 2, middle - size / 2 + 2)], palette.RED_INK, 6)
    left, room, name, more = x + size + 8, width - size - 8, action.do.title(), extras(action)
    if height >= 62 and room > 220:
        second, colour = (more, palette.MET) if more else (_BRIEFLY[action.do], palette.SEPIA)
        if barred:
            second, colour = "not possible now", INK
        canvas.text(name, (left, middle - 15), 31, INK, Weight.BOLD, fit=room)
        phrase(canvas, second, (left, middle + 16), SMALLEST, colour, room, weight=Weight.MEDIUM)
        return
    wordings = (f"{name} {more}".strip(), more, more.replace("reward ", ""))
    text = next((each for each in wordings if phrase_width(each, SMALLEST) <= room), wordings[-1])
    phrase(canvas, text, (left, middle), 31, INK, room)


class Held(msgspec.Struct, frozen=True):
    tile: ActionTile
    tag: str = ""
    barred: tuple[Action, ...] = ()


class Pool(Section, frozen=True):
    tiles: tuple[Held, ...]
    title: str = ""

    def draw(self, canvas: Canvas) -> None:
        box, total = area(canvas, self.title), len(self.tiles)
        if not total:
            vacant(canvas, box, "No tile left: a Recharge brings the played ones back")
            return
        most_rows = max(1, int(box[3] + GAP) // 86)
        columns = 2 if total <= 2 * most_rows else 3
        room = min(_MOST_SHOWN, columns * most_rows)
        rows = max(min(2, most_rows), -(-min(total, room) // columns))
        places = split(box, rows * columns, columns, GAP)
        shown = self.tiles if total <= room else self.tiles[: room - 1]
        gutter = 58 * any(each.tag for each in self.tiles)
        for each, (x, y, width, height) in zip(shown, places, strict=False):
            canvas.paste(action_tile(each.tile, round(width) - gutter, round(height), each.barred), (x + gutter, y))
            if each.tag:
                badge(canvas, each.tag, (x + 27, y + height / 2), True, size=33 if len(each.tag) < 2 else SMALLEST)
        if total > room:
            vacant(canvas, places[-1], f"{total - len(shown)} more")

    def alt(self) -> str:
        return f"Tiles: {'; '.join(each.tile.name for each in self.tiles) or 'none'}."


class Market(Section, frozen=True):
    tiles: tuple[Held | None, ...]
    prices: tuple[int, ...]
    left: int
    changed: bool

    def draw(self, canvas: Canvas) -> None:
        box = area(canvas, "Tiles for sale", f"{self.left} left to draw", self.changed)
        places = split(box, 6, 2, GAP)
        for each, price, (x, y, width, height) in zip(self.tiles, self.prices, places, strict=False):
            if each is None:
                vacant(canvas, (x, y, width, height))
                continue
            canvas.paste(action_tile(each.tile, round(width) - 70, round(height)), (x + 70, y))
            if each.tag:
                badge(canvas, each.tag, (x + 33, y + height * 0.28), True)
            at = (x + 33, y + height * (0.74 if each.tag else 0.5))
            phrase(canvas, f"{price}{signs.THALER}" if price else "free", at, 31, WHITE, 68, "m", Weight.BOLD)

    def alt(self) -> str:
        pairs = zip(self.tiles, self.prices, strict=True)
        return f"Market: {'; '.join(f'{each.tile.name} for {price}' for each, price in pairs if each)}."
