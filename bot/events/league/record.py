"""What is stored of a league. Points are never stored: they follow from the matches, so none can count twice."""

from enum import StrEnum

import msgspec

from bot.store.event_records import Entry, Event, EventTable
from bot.store.records import Pace
from bot.tables.paces import DAY, HOUR

FEWEST_PLAYERS, MOST_PLAYERS, MOST_ROUNDS = 3, 64, 12
LONGEST_LIVE_ROUND = 6 * HOUR


class Format(StrEnum):
    FIXED = "fixed"
    SWISS = "swiss"


class Match(msgspec.Struct):
    number: int
    round: int
    game: str
    seats: list[int]
    """Entrants, in the order of play."""
    table: int | None = None
    """Its number among the event's tables."""
    walkover: bool = False
    """It had fewer than two people when its round opened."""
    dropouts: list[int] = []
    """Those who had left by then."""
    corrected: dict[int, int | None] | None = None
    """An organiser's result, which stands in for the table's."""


class Terms(msgspec.Struct, frozen=True, kw_only=True):
    """What players sign up to. The next season has the same."""

    pace: Pace
    format: Format
    rounds: int
    """Not counting the final."""
    table_size: int
    round_length: int
    turn_limit: int
    final: bool
    zone: str = "UTC"
    """Live rounds that are days apart keep their time of day in it."""

    @property
    def back_to_back(self) -> bool:
        """A round opens when the one before it ends, and not at a set time."""
        return self.pace is Pace.DAYS or self.round_length < DAY

    @property
    def time_to_play(self) -> int:
        return min(self.round_length, LONGEST_LIVE_ROUND) if self.pace is Pace.LIVE else self.round_length


class League(Event, kw_only=True):
    terms: Terms
    season: int = 1
    followed: bool = False
    """The next season has been opened."""
    seed: int = 0

    matches: list[Match] = msgspec.field(default_factory=list)
    roster: list[int] = msgspec.field(default_factory=list)
    """The entrants for whom a fixed schedule has seats."""
    balanced: bool = False
    """The schedule is one in which every pair meets equally often, so it cannot be drawn again."""

    round: int = 0
    """The last that has opened."""
    opens_at: float = 0.0
    """When the next round opens or, while one is played, when that was due."""
    deadline: float | None = None
    """Set while a round is played."""
    remind_at: float | None = None
    reviewed_at: float = 0.0
    """When the deadline was last enforced."""

    @property
    def name(self) -> str:
        return self.title if self.season == 1 else f"{self.title}, season {self.season}"

    @property
    def last_round(self) -> int:
        return self.terms.rounds + self.terms.final

    def is_final(self, round: int) -> bool:
        return round > self.terms.rounds

    def game_of(self, round: int) -> str:
        return self.games[(round - 1) % len(self.games)]

    def playing(self) -> list[int]:
        return [each.number for each in self.having(Entry.IN)]

    def matches_of(self, round: int) -> list[Match]:
        return [match for match in self.matches if match.round == round]

    def opened(self) -> list[Match]:
        return [match for match in self.matches if match.round <= self.round]

    def table_of(self, match: Match) -> EventTable | None:
        return None if match.table is None else self.tables[match.table - 1]
