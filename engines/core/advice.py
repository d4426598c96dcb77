"""What a computer player answers."""

import msgspec

from engines.core.moves import Move


class Advice(msgspec.Struct, frozen=True):
    move: Move | None
    """None lets an optional decision be."""
    gain: float | None = None
    """Roughly how many points better it looks than the next best move, where that was estimated."""
