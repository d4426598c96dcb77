"""The signs of the pictures, for buttons and lines of text."""

from PIL import Image

from engines.nehemiah.views import EMOJI, LEADER, NEUTRAL, POINTS, REST, WORKER, Effect, Worker
from render.kit import SYMBOL_SIZE, Canvas, Picture, Symbol
from render.nehemiah.palette import PARCHMENT
from render.nehemiah.pieces import emblem, pawn, portrait, trophy

_INSIDE = SYMBOL_SIZE - 22


def _on_tile(sign: Image.Image) -> Image.Image:
    """The signs are made for parchment, and would be lost on a dark theme."""
    canvas = Canvas.new(SYMBOL_SIZE, SYMBOL_SIZE)
    canvas.rect((0, 0, SYMBOL_SIZE, SYMBOL_SIZE), PARCHMENT, 26)
    canvas.paste(sign, (SYMBOL_SIZE / 2, SYMBOL_SIZE / 2), "mm")
    return canvas.image


def _effect(effect: Effect) -> Image.Image:
    return emblem(effect, SYMBOL_SIZE) if effect in (Effect.WOOD, Effect.GOLD) else _on_tile(emblem(effect, _INSIDE))


def _worker(worker: Worker) -> Image.Image:
    return _on_tile(pawn(worker, _INSIDE, plain=not worker.neutral))


def _points() -> Image.Image:
    return _on_tile(trophy(_INSIDE))


def _leader() -> Image.Image:
    return portrait(None, SYMBOL_SIZE)


SYMBOLS = (
    *(Symbol(emoji, Picture.of(effect.value, _effect, effect)) for effect, emoji in EMOJI.items()),
    Symbol(WORKER, Picture.of("worker", _worker, Worker(0))),
    Symbol(REST, Picture.of("exhausted", _worker, Worker(0, exhausted=True))),
    Symbol(NEUTRAL, Picture.of("neutral", _worker, Worker(0, exhausted=True, neutral=True))),
    Symbol(POINTS, Picture.of("points", _points)),
    Symbol(LEADER, Picture.of("leader", _leader)),
)
