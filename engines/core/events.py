"""What a move or the passing of time caused."""

import msgspec

TABLE = -1
"""As `Event.by`: nobody did it, as when a round is scored."""


class Event(msgspec.Struct, frozen=True, gc=False):
    text: str
    """One sentence for the log, naming seats by `who(seat)`. Empty where only the other fields matter."""
    audience: tuple[int, ...] | None = None
    """The seats that may read it; None is everyone, spectators too."""
    marks: tuple[str, ...] = ()
    """The places that changed, by names that the game's pictures know."""
    reveals: bool = False
    """Somebody learned something hidden, or a die was rolled, so Undo stops here."""
    uses: tuple[str, ...] = ()
    """The entries of `Game.catalogue` that were used, for balance reports."""
    brief: str = ""
    """For the one line that a recap gives each rival: what changed, in at most 34 characters, without the doer's name.

    `who(seat)` reads "you" to that seat, as in "Cursed you". Without a brief, the event is only in the log.
    """
    by: int | None = None
    """Whose line the brief belongs in, or `TABLE`. None is the seat that moved."""
    weight: int = 1
    """Where a line has no room for all its briefs, it keeps those that name the reader, and then the weightiest."""

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience
