"""What Discord asks a host to publish."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policies:
    """Web addresses, which `/help` links. An empty one is left out."""

    privacy: str = ""
    terms: str = ""
