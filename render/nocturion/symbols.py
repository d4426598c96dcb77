"""The signs that buttons and lines share with the pictures."""

from PIL import Image

from engines.nocturion.views import RESOURCE_EMOJI, RESOURCE_NAMES
from render.kit import SYMBOL_SIZE, Canvas, Colour, Picture, Symbol
from render.nocturion.palette import BLOOD, BONE, EDGE, GILT, NIGHT
from render.nocturion.pieces import token

_SIGNS = (
    ("🎲", "die", "dice-multiple", BONE),
    ("💎", "heirloom", "diamond-stone", GILT),
    ("📜", "quest", "script-text", BONE),
    ("🐾", "beast", "paw", BONE),
    ("✨", "House ability", "shield-star", GILT),
    ("🌀", "search", "magnify", BONE),
    ("💤", "exhaust", "sleep", BLOOD),
    ("🔄", "refresh", "autorenew", BONE),
    ("💀", "curse", "skull", BLOOD),
    ("🕯️", "lift a curse", "candle", GILT),
    ("🔨", "Hammer", "hammer", GILT),
    ("🏆", "Cup", "trophy", GILT),
)


def draw_sign(icon: str, colour: Colour) -> Image.Image:
    canvas, middle = Canvas.new(SYMBOL_SIZE, SYMBOL_SIZE), SYMBOL_SIZE / 2
    canvas.rect((0, 0, SYMBOL_SIZE, SYMBOL_SIZE), NIGHT, 30, EDGE, 6)
    canvas.icon(icon, (middle, middle), SYMBOL_SIZE * 0.8, colour)
    return canvas.image


SYMBOLS = (
    *(
        Symbol(emoji, Picture.of(RESOURCE_NAMES[resource], token, resource, SYMBOL_SIZE))
        for resource, emoji in enumerate(RESOURCE_EMOJI)
    ),
    *(Symbol(emoji, Picture.of(word, draw_sign, icon, colour)) for emoji, word, icon, colour in _SIGNS),
)
