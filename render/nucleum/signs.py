"""Our sign for each resource and action, and lines of text that hold them."""

import re
from functools import lru_cache

from PIL import Image

from engines.nucleum.views import Kind, Verb, signs
from render.kit import INK, SMALLEST, SYMBOL_SIZE, Canvas, Picture, Point, Symbol, Weight, sprite, width_of
from render.nucleum import palette

_COUNTERS = {
    signs.THALER: ("Thaler", "alpha-t", "#eec24f"),
    signs.WORKER: ("worker", palette.WORKER, "#f0b79a"),
    signs.URANIUM: ("uranium", palette.URANIUM, palette.GLOW),
    signs.ACHIEVEMENT: ("achievement", palette.ACHIEVEMENT, "#c9b3f0"),
    signs.POINTS: ("VP", "trophy", "#ffe9a8"),
    signs.TECHNOLOGY: ("technology", palette.TECHNOLOGY, "#9fd8f5"),
    signs.NUCLEUM: ("nucleum", palette.NUCLEUM, palette.GLOW),
}
_VERB_COLOURS = dict(zip(Verb, ("#ffb8a8", "#c5cedd", "#8fdcc4", "#f3dfb0", palette.SPARK, "#e6c4f0"), strict=True))
_BADGES = {
    **{signs.VERBS[verb]: (verb.title(), palette.VERBS[verb], _VERB_COLOURS[verb]) for verb in Verb},
    **{signs.KINDS[kind]: (kind.title(), palette.KINDS[kind], palette.PAPER) for kind in Kind if kind in signs.KINDS},
    signs.RAILWAY: ("Railway", palette.RAILWAY, palette.BRASS),
    signs.RECHARGE: ("Recharge", "refresh", palette.BRASS),
    signs.DIRECTIVE: ("Special Directive", "crown", palette.BRASS),
}
_ALL = _COUNTERS | _BADGES
_SPLIT = re.compile(f"({'|'.join(_ALL)})")
_WORDS = tuple(
    (re.compile(words), sign)
    for words, sign in (
        (r"(\d+) Thaler steps?", rf"{signs.THALER} income +\1"),
        (r"(\d+) worker steps?", rf"{signs.WORKER} income +\1"),
        (r"(\d+) VP steps?", r"VP income +\1"),
        (r"(\d+) income steps?", r"any income +\1"),
        (r"level-(\d) tech", rf"{signs.TECHNOLOGY} level \1"),
        (r"(\d) Thaler", rf"\1{signs.THALER}"),
        (r"(\d) workers?", rf"\1{signs.WORKER}"),
        (r"(\d) uranium", rf"\1{signs.URANIUM}"),
        (r"(\d) achievements?", rf"\1{signs.ACHIEVEMENT}"),
        (r"(\d) power", rf"\1{signs.POWER}"),
        (r" \+ ", ", "),
    )
)


@sprite
def sign(emoji: str, size: int) -> Image.Image:
    """Resources are round, and actions and pieces square."""
    _, icon, colour = _ALL[emoji]
    canvas = Canvas.new(size, size)
    canvas.rect((0, 0, size, size), colour, size if emoji in _COUNTERS else size * 0.24, INK, max(1, size // 24))
    canvas.icon(icon, (size / 2, size / 2), size * (1.4 if emoji == signs.THALER else 0.76), INK)
    return canvas.image


SYMBOLS = tuple(Symbol(emoji, Picture.of(word, sign, emoji, SYMBOL_SIZE)) for emoji, (word, *_) in _ALL.items())


@lru_cache(maxsize=2048)
def signed(text: str) -> str:
    """With signs for the resources that it names."""
    for words, replacement in _WORDS:
        text = words.sub(replacement, text)
    return text


def phrase_width(text: str, size: int, weight: Weight = Weight.SEMIBOLD) -> int:
    return sum(size + 9 if part in _ALL else width_of(part, size, weight) for part in _SPLIT.split(text))


def phrase(
    canvas: Canvas,
    text: str,
    at: Point,
    size: int,
    colour: str,
    room: float = 9999,
    anchor: str = "l",
    weight: Weight = Weight.SEMIBOLD,
) -> float:
    """One line with our signs for its emoji, shrunk and then cut to its room. Returns its width."""
    while size > SMALLEST and phrase_width(text, size, weight) > room:
        size -= 1
    width = min(room, phrase_width(text, size, weight))
    x = at[0] - width * "lmr".index(anchor) / 2
    end = x + room
    for part in filter(None, _SPLIT.split(text)):
        if x + (size if part in _ALL else 1) > end:
            break
        if part in _ALL:
            canvas.paste(sign(part, size + 5), (x + 2, at[1]), "lm")
            x += size + 9
        else:
            x += canvas.text(part, (x, at[1]), size, colour, weight, fit=end - x + 1)
    return width
