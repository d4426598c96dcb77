"""Where programs start."""

import secrets
from collections.abc import Callable
from pathlib import Path

from bot.client import Tablekeeper
from bot.policies import Policies
from bot.timing import Timing

_USUAL_TIMING = Timing()
_NO_POLICIES = Policies()


def secret_seed() -> int:
    return secrets.randbits(128)


def create_bot(
    database: Path,
    *,
    shard_count: int | None = 1,
    timing: Timing = _USUAL_TIMING,
    seeds: Callable[[], int] = secret_seed,
    policies: Policies = _NO_POLICIES,
) -> Tablekeeper:
    """A client that is not connected yet. It opens the database when it logs in, and `close()` releases everything.

    With `shard_count=None`, Discord chooses the number of shards. `seeds` gives each new or rewound game its seed.
    """
    return Tablekeeper(Path(database), shard_count, timing, seeds, policies)
