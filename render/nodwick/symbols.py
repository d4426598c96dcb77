"""The signs for cards and actions, the same in texts and on pictures."""

from PIL import Image

from engines.nodwick.views import ITEM_EMOJI, ITEMS, KIND_EMOJI, KINDS
from render.kit import SYMBOL_SIZE, Canvas, Picture, Symbol, sprite
from render.nodwick.cards import kind_sign, token, unknown_sign
from render.nodwick.palette import GOLD, OUTLINE

_ITEMS = ("Tape", "Glasses", "Thoughts", "Kick", "Staff", "Power")
_ACTIONS = (
    ("⏳", "hourglass", "timer-sand"),
    ("🔄", "flip", "autorenew"),
    ("⏰", "time", "alarm"),
    ("🤝", "trade", "handshake"),
    ("📣", "call", "bullhorn"),
    ("👍", "useful", "thumb-up"),
)


@sprite
def badge(icon: str, size: int) -> Image.Image:
    canvas = Canvas.new(size, size)
    canvas.circle((size / 2, size / 2), size / 2, GOLD, OUTLINE, max(2, size // 18))
    canvas.icon(icon, (size / 2, size / 2), size * 0.7, OUTLINE)
    return canvas.image


SYMBOLS = (
    *(
        Symbol(emoji, Picture.of(name, token, item, SYMBOL_SIZE))
        for emoji, name, item in zip(ITEM_EMOJI, _ITEMS, ITEMS, strict=True)
    ),
    *(Symbol(KIND_EMOJI[at], Picture.of(kind.value, kind_sign, at, SYMBOL_SIZE)) for at, kind in enumerate(KINDS)),
    Symbol("🧩", Picture.of("part", unknown_sign, "puzzle", SYMBOL_SIZE)),
    Symbol("🎴", Picture.of("card", unknown_sign, "help", SYMBOL_SIZE)),
    Symbol("👎", Picture.of("costly", unknown_sign, "thumb-down", SYMBOL_SIZE)),
    *(Symbol(emoji, Picture.of(name, badge, icon, SYMBOL_SIZE)) for emoji, name, icon in _ACTIONS),
)
