"""What is stored of a game night."""

from msgspec import field

from bot.store.event_records import Entry, Event, EventTable


def letter(table: int) -> str:
    """A night's tables go by letters, since each also has a number among all of the bot's tables."""
    earlier, last = divmod(table - 1, 26)
    return (letter(earlier) if earlier else "") + chr(ord("A") + last)


class Night(Event, kw_only=True):
    zone: str
    first_at: float
    """The start of the series. Each repeat is counted from it, so that a change of clocks shifts none."""
    empty_weeks: int = 0
    """How many nights in a row before this one had no table."""
    followed: bool = False
    """The next night of the series exists."""

    wishes: dict[int, list[str]] = field(default_factory=dict)
    """By entrant. Without any, every game on offer will do."""
    checking_in: bool = False
    queue: list[int] = field(default_factory=list)
    """The entrants who are here and want a table, those on the waiting list included."""
    splits_at: float | None = None
    """When the queue is next split into tables."""
    ends_at: float | None = None
    """Set while nobody plays or queues."""
    missed: bool = False
    """The bot was down until long after the start."""

    def ready(self) -> list[int]:
        """Those in the queue who have a place."""
        placed = {each.number for each in self.having(Entry.IN)}
        return [number for number in self.queue if number in placed]

    def open_tables(self) -> list[EventTable]:
        return [table for table in self.tables if not table.stage.over]
