"""The course of a season: rounds open by themselves, and end with their last game or at their deadline."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.events.change import EventChange
from bot.events.errors import EventRefused
from bot.events.league import matches, results, schedule
from bot.events.league.news import LeagueNews, LeagueWhy
from bot.events.league.record import FEWEST_PLAYERS, League
from bot.events.rules import Rules
from bot.store.event_records import Entrant, Phase
from bot.store.records import Pace
from bot.tables.paces import DAY, MINUTE

BREAK = 5 * MINUTE
"""Between live rounds that follow each other."""
NOTICE = 15 * MINUTE
"""Players are reminded so long before a live round. One that the bot misses by more is put off."""


class LeagueRules(Rules[League]):
    key, record = "league", League

    async def settle(self, change: EventChange[League]) -> None:
        league = change.event
        if league.deadline is not None:
            league.deadline += change.downtime
        elif league.phase is Phase.SIGN_UP and not league.opens_at:
            set_opening(change, league.starts_at)
        while not league.phase.over and await (_try_opening if league.deadline is None else _try_closing)(change):
            pass

    def next_alarm(self, event: League) -> float | None:
        if event.deadline is None:
            return event.remind_at or event.opens_at
        return event.deadline if event.reviewed_at < event.deadline else event.reviewed_at + MINUTE

    async def entered(self, change: EventChange[League], entrant: Entrant) -> None:
        require_place(change.event, 0)


def require_place(league: League, more: int) -> None:
    """Whether the rest of the season has room for those who play now, and so many `more`."""
    if league.round >= league.terms.rounds:
        raise EventRefused(LeagueWhy.NO_ROUND_LEFT)
    if league.balanced and schedule.free_places(league) < more:
        raise EventRefused(LeagueWhy.NO_PLACE_IN_SCHEDULE)


def set_opening(change: EventChange[League], at: float) -> None:
    league = change.event
    league.opens_at = at
    league.remind_at = max(change.now, at - NOTICE) if league.terms.pace is Pace.LIVE else None
    if league.phase is Phase.SIGN_UP:
        league.starts_at = at


def next_slot(league: League, at: float, days: int, after: float) -> float:
    """The first time `after` that is a multiple of so many days later, at the same time of day."""
    slot = datetime.fromtimestamp(at, ZoneInfo(league.terms.zone)) + timedelta(days)
    while slot.timestamp() <= after:
        slot += timedelta(days)
    return slot.timestamp()


async def _try_opening(change: EventChange[League]) -> bool:
    league = change.event
    if league.terms.pace is Pace.LIVE and change.now > league.opens_at + NOTICE:
        set_opening(change, next_slot(league, league.opens_at, 1, change.now + NOTICE))
        change.notify(LeagueNews.MOVED, league.playing(), subject=league.round + 1)
    if league.remind_at is not None and change.now >= league.remind_at:
        league.remind_at = None
        if change.now < league.opens_at and league.playing():
            called = schedule.finalists(league) if league.is_final(league.round + 1) else league.playing()
            change.notify(LeagueNews.REMINDER, called, subject=league.round + 1, lasts=league.opens_at - change.now)
    if change.now < league.opens_at:
        return False
    if league.phase is Phase.SIGN_UP and len(league.playing()) < FEWEST_PLAYERS:
        league.phase = Phase.CANCELLED
        change.notify(LeagueNews.TOO_FEW, league.playing())
    elif len(league.playing()) < 2:
        _finish(change)
    else:
        await _open_round(change)
    return True


async def _open_round(change: EventChange[League]) -> None:
    league = change.event
    if league.phase is Phase.SIGN_UP:
        league.phase, league.seed = Phase.RUNNING, change.host.services.new_seed() % 2**32
    await schedule.draw_next(league, await change.apart())
    league.round += 1
    league.deadline = change.now + league.terms.time_to_play
    for match in league.matches_of(league.round):
        matches.open_match(change, match)
    change.post_anew()


async def _try_closing(change: EventChange[League]) -> bool:
    league, terms = change.event, change.event.terms
    assert league.deadline is not None
    due, current = change.now >= league.deadline, league.matches_of(league.round)
    tables = [table for table in map(league.table_of, current) if table is not None]
    for table in tables:
        if not table.stage.over:
            await matches.unseat_dropouts(change, table)
            if due:
                league.reviewed_at = change.now
                await matches.call_time(change, table)
    mendable = not due and any(matches.could_not_open(league, match) for match in current)
    if mendable or not all(table.stage.over for table in tables):
        return False
    league.deadline = None
    if league.round == league.last_round or len(league.playing()) < 2:
        _finish(change)
    elif terms.back_to_back:
        set_opening(change, change.now + BREAK * (terms.pace is Pace.LIVE))
    else:
        set_opening(change, next_slot(league, league.opens_at, terms.round_length // DAY, change.now + NOTICE))
    return True


def _finish(change: EventChange[League]) -> None:
    change.finish()
    change.post_anew()
    change.notify(LeagueNews.WON, results.champions(change.event))
