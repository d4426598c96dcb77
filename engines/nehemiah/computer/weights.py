"""What each term of the expert's rules of thumb is worth, in points. `engines.training.nehemiah` fits them."""

from functools import cache
from pathlib import Path

import msgspec

Terms = tuple[float, ...]

FILE = Path(__file__).with_name("weights.json")


class Weights(msgspec.Struct, frozen=True):
    """For each kind of terms that `playout.Rater` has, in its order."""

    send: Terms
    lie_down: Terms
    card: Terms
    neutral: Terms


@cache
def fitted() -> dict[str, Weights]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, Weights])


def table_kind(players: int) -> str:
    """Terms weigh otherwise beside one rival and the neutrals."""
    return "duel" if players == 2 else "crowd"
