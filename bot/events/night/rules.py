"""The course of an evening: the reminder, the check-in, the tables, the queue for more, and the end."""

import asyncio
from contextlib import suppress
from enum import Enum, StrEnum, auto
from functools import partial
from itertools import count

from bot.events import entrants
from bot.events.change import EventChange
from bot.events.errors import EventRefused
from bot.events.night.record import Night, letter
from bot.events.night.split import split
from bot.events.rules import Rules
from bot.store.event_records import Entrant, Entry, EventTable, Phase
from bot.store.records import Person
from bot.tables import admission
from bot.tables.errors import Refused
from bot.tables.paces import HOUR, MINUTE
from bot.times import weeks_later
from engines import GAMES

CHECK_IN = 30 * MINUTE
"""Before the start. The one reminder opens it."""
AFTER_OUTAGE = 10 * MINUTE
"""What is left of the check-in, at least, when the bot comes back during it."""
MISSED_AFTER = 2 * HOUR
GATHERING = 3 * MINUTE
"""From when the queue could fill a table, so that a whole table that finishes can play on together."""
ALONE = 10 * MINUTE
"""Until computers fill the table of those who are too few."""
OPENING_PATIENCE = 15 * MINUTE
IDLE = 20 * MINUTE
LONGEST = 6 * HOUR
MOST_EMPTY_WEEKS = 3
_SPLIT_AT_ONCE = 12
"""People. Splitting more takes long enough to hold up clicks, so it is done in a thread."""

NightChange = EventChange[Night]


class NightWhy(Enum):
    CHECK_IN_NOT_OPEN = auto()
    ALREADY_QUEUED = auto()
    STILL_PLAYING = auto()


class NightNews(StrEnum):
    REMINDER = "reminder"
    NO_TABLE = "no-table"


class NightRules(Rules[Night]):
    key, record = "night", Night

    async def settle(self, change: NightChange) -> None:
        night = change.event
        if night.phase is Phase.SIGN_UP:
            await _before_the_start(change)
        if night.phase is Phase.RUNNING:
            await _during_the_evening(change)
        if night.phase.over and night.repeats and not night.followed:
            _repeat(change)

    def next_alarm(self, night: Night) -> float | None:
        if night.phase is Phase.SIGN_UP:
            return night.splits_at if night.checking_in else night.starts_at - CHECK_IN
        patience = (table.asked_at + OPENING_PATIENCE for table in _unopened(night))
        return min(filter(None, (night.splits_at, night.ends_at, night.starts_at + LONGEST, *patience)))

    async def entered(self, change: NightChange, entrant: Entrant) -> None:
        """Whoever signs up once the check-in is open is here."""
        if change.event.checking_in:
            change.event.queue.append(entrant.number)

    async def left(self, change: NightChange, entrant: Entrant) -> None:
        """A game that they are playing goes on."""
        night = change.event
        night.queue = [number for number in night.queue if number != entrant.number]
        night.wishes.pop(entrant.number, None)


async def wish(change: NightChange, person: Person, games: list[str]) -> None:
    """It signs them up, if they are not."""
    change.require_open()
    entrant = _entered(change.event, person) or await entrants.sign_up(change, person, late=True)
    change.event.wishes[entrant.number] = [game for game in change.event.games if game in games]


async def check_in(change: NightChange, person: Person) -> None:
    """For the first tables, and for a later one. It signs them up, if they are not."""
    night = change.event
    change.require_open()
    if not night.checking_in:
        raise EventRefused(NightWhy.CHECK_IN_NOT_OPEN, minutes=CHECK_IN // MINUTE)
    if (known := night.entrant_of(person.id)) is not None:
        if known.number in night.queue:
            raise EventRefused(NightWhy.ALREADY_QUEUED)
        for table in night.open_tables():
            if known.number in table.entrants and await _plays_at(change, table, person.id):
                raise EventRefused(NightWhy.STILL_PLAYING, table=letter(table.number))
    if (entrant := _entered(night, person)) is None:
        await entrants.sign_up(change, person, late=True)
    else:
        await admission.admit_player(change.store, night.guild_id, person.id)
        night.queue.append(entrant.number)


def tables_needed(limit: int, games: list[str]) -> int:
    """For a full night. Each further game can leave one more table part empty."""
    smallest = min(GAMES[game].players[-1] for game in games)
    return min(-(-limit // smallest) + len(games) - 1, max(1, limit // fewest_players(games)))


def fewest_players(games: list[str]) -> int:
    return min((GAMES[game].players[0] for game in games if game in GAMES), default=1)


def _entered(night: Night, person: Person) -> Entrant | None:
    entrant = night.entrant_of(person.id)
    return entrant if entrant is not None and entrant.entry in (Entry.IN, Entry.WAITING) else None


async def _plays_at(change: NightChange, table: EventTable, user_id: int) -> bool:
    """Somebody who has resigned is free."""
    if table.table_id is None:
        return True
    with suppress(Refused):
        played = (await change.host.get(table.table_id)).table
        return user_id in played.people() and not played.status.over
    return False


async def _before_the_start(change: NightChange) -> None:
    night, now = change.event, change.now
    if now < night.starts_at - CHECK_IN:
        return
    if now > night.starts_at + MISSED_AFTER:
        night.phase, night.missed = Phase.CANCELLED, True
        return
    night.splits_at = night.splits_at or night.starts_at
    if change.downtime > MINUTE or (not night.checking_in and night.entrants):
        night.splits_at = max(night.splits_at, now + AFTER_OUTAGE)
    if not night.checking_in:
        night.checking_in = True
        if expected := [each.number for each in night.having(Entry.IN, Entry.WAITING)]:
            change.notify(NightNews.REMINDER, expected, lasts=night.splits_at - now)
    if now >= night.splits_at:
        night.phase, night.splits_at = Phase.RUNNING, None
        for entrant in night.entrants:
            if entrant.number not in night.queue:
                entrant.entry = Entry.OUT
        entrants.move_up(night)
        if len(night.ready()) >= fewest_players(night.games):
            await _open_tables(change)
        change.post_anew()
        change.downtime = 0


async def _during_the_evening(change: NightChange) -> None:
    night, now = change.event, change.now
    await _watch_openings(change)
    if change.downtime > MINUTE:
        # Nobody could queue meanwhile, and those who had may have gone.
        night.splits_at = night.ends_at = None
        night.queue = night.queue if change.downtime < IDLE else []
    wait = GATHERING if len(night.ready()) >= fewest_players(night.games) else ALONE
    night.splits_at = min(night.splits_at or now + wait, now + wait) if night.ready() else None
    closing = now >= night.starts_at + LONGEST
    if night.splits_at is not None and now >= night.splits_at and not closing:
        await _open_tables(change)
    night.ends_at = None if night.ready() or night.open_tables() else night.ends_at or now + IDLE
    if closing or (night.ends_at is not None and now >= night.ends_at):
        night.queue = []
        change.finish()
        if night.tables:
            change.post_anew()


async def _watch_openings(change: NightChange) -> None:
    for table in _unopened(change.event):
        if change.downtime:
            table.asked_at += change.downtime
        if change.now >= table.asked_at + OPENING_PATIENCE:
            await change.give_up(table)
            table.asked_at = change.now
            if table.stage.over:
                still_in = [each.number for each in change.event.having(Entry.IN) if each.number in table.entrants]
                change.notify(NightNews.NO_TABLE, still_in, subject=table.number, lasts=HOUR)


def _unopened(night: Night) -> list[EventTable]:
    return [table for table in night.open_tables() if table.table_id is None]


async def _open_tables(change: NightChange) -> None:
    night = change.event
    ready, allowed = night.ready(), (await change.store.guilds.get(night.guild_id)).games
    installed = [game for game in night.games if game in GAMES]
    games = [game for game in installed if game in allowed] or installed
    night.queue, night.splits_at = [number for number in night.queue if number not in ready], None
    if not games:
        return
    sizes = {game: GAMES[game].players for game in games}
    job = partial(split, ready, sizes, night.wishes, await change.apart())
    for seating in job() if len(ready) <= _SPLIT_AT_ONCE else await asyncio.to_thread(job):
        label = letter(len(night.tables) + 1)
        name = f"{night.title}, table {label}: {GAMES[seating.game].title}"
        note = f"This is table {label} of the game night."
        change.open_table(seating.game, seating.people, name, note, computers=seating.computers)


def _repeat(change: NightChange) -> None:
    """Nobody is carried over, since they asked for one night only."""
    night = change.event
    called_off = night.phase is Phase.CANCELLED
    empty_weeks = 0 if night.tables else night.empty_weeks + (not called_off)
    if empty_weeks >= MOST_EMPTY_WEEKS:
        night.repeats = False
        return
    starts = (weeks_later(night.first_at, night.zone, weeks) for weeks in count(1))
    night.followed = True
    change.successor = Night(
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        organiser_id=night.organiser_id,
        title=night.title,
        games=list(night.games),
        starts_at=next(at for at in starts if at > max(night.starts_at + HOUR, change.now)),
        limit=night.limit,
        repeats=True,
        zone=night.zone,
        first_at=night.first_at,
        empty_weeks=empty_weeks,
    )
