"""Our sign for each resource and action, and lines of text that hold them."""

import re
from functools import lru_cache

from PIL import Image

from engines.nucleum.views import Kind, Verb, signs
from render.kit import INK, SMALLEST, SYMBOL_SIZE, Canvas, Picture, Point, Symbol, Weight, inline, sprite, width_of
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
_SHORTHAND = tuple(
    (re.compile(words), short)
    for words, short in (
        (r"a market tile \((\S+) off\)", rf"{signs.VERBS[Verb.DEVELOP]}−\1"),
        (r"a market tile at its price", signs.VERBS[Verb.DEVELOP]),
        (r"Pay (\S+) for", r"\1:"),
        (r"When you |When a | level| each", ""),
        (r" income ", inline(palette.STEP)),
        (r"\bResidences?\b", signs.KINDS[Kind.RESIDENCE]),
        (r"\bFactor(y|ies)\b", signs.KINDS[Kind.FACTORY]),
        (r"\bLaborator(y|ies)\b", signs.KINDS[Kind.LABORATORY]),
        (r"\bGovernments?\b", inline(palette.KINDS[Kind.GOVERNMENT])),
        (r"\bbuildings?\b", signs.VERBS[Verb.URBANIZE]),
        (r"\bmines?\b", signs.KINDS[Kind.MINE]),
        (r"\bturbines?\b", signs.KINDS[Kind.TURBINE]),
        (r"\brailways?\b", signs.RAILWAY),
        (r"\benergized\b", signs.POWER),
        (r"(?<=white) cities|(?<=green) cities|(?<=orange) cities|(?<=purple) cities|\bcity (?=colour)", ""),
        (r" with an?\b", ":"),
        (r",| and\b", ""),
        (r" or ", "/"),
        (r"(\d) VP", rf"\1{signs.POINTS}"),
        (r"\bVP", signs.POINTS),
        (rf"\+(?=\d)|(?<=coal) |(?<=\d) (?={'|'.join(_ALL)})", ""),
    )
)
"""Tried in this order on a line that is too long."""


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


@lru_cache(maxsize=2048)
def _abridged(text: str, room: float, weight: Weight) -> str:
    """With as much shorthand as it takes to fit at the smallest size, and cut if all of it is not enough."""
    for words, short in _SHORTHAND:
        if phrase_width(text, SMALLEST, weight) > room:
            text = words.sub(short, text)
    while " " in text and phrase_width(text, SMALLEST, weight) > room:
        text = f"{text.rpartition(' ')[0]}…"
    return text


def wrapped(text: str, size: int, room: float, weight: Weight = Weight.SEMIBOLD) -> list[str]:
    """A text with signs, as lines."""
    lines: list[str] = []
    for word in text.split():
        if lines and phrase_width(f"{lines[-1]} {word}", size, weight) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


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
    """One line with our signs for its emoji, shrunk and then abridged to its room. Returns its width."""
    if phrase_width(text, SMALLEST, weight) > room:
        text = _abridged(text, room, weight)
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
