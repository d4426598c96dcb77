"""What an organiser can do to a league, beside what every event allows."""

from bot.events import entrants
from bot.events.change import EventChange
from bot.events.errors import EventRefused
from bot.events.league import matches, results, rules
from bot.events.league.news import LeagueNews, LeagueWhy
from bot.events.league.points import place_in
from bot.events.league.record import League
from bot.store.event_records import Entrant, Entry, Phase
from bot.store.records import Pace, Person
from bot.tables.paces import DAY

_LEAST_SIGN_UP = 3 * DAY


async def add(change: EventChange[League], person: Person, sender: int) -> Entrant:
    """They are only invited. Once they accept, they play from the next round."""
    change.require_open()
    rules.require_place(change.event, 1 + len(change.event.having(Entry.INVITED)))
    return await entrants.invite(change, person, sender, late=True)


def extend(change: EventChange[League], seconds: int) -> float:
    """Move the round's deadline or, between rounds, the next one's opening. Returns the new time.

    The matches that could not be opened are tried again.
    """
    league = change.event
    change.require_open()
    if league.deadline is None:
        rules.set_opening(change, league.opens_at + seconds)
        expected = league.playing() if league.terms.pace is Pace.LIVE else []
        change.notify(LeagueNews.MOVED, expected, subject=league.round + 1)
        return league.opens_at
    league.deadline = max(league.deadline, change.now) + seconds
    for match in league.matches_of(league.round):
        if matches.could_not_open(league, match):
            matches.open_match(change, match)
    return league.deadline


def correct(change: EventChange[League], number: int, player: int, place: int, *, tied: bool) -> None:
    """Move a player to a place, alone or `tied` with whoever has it, or with 0 to none. The rest keep their order."""
    league = change.event
    match = next((each for each in league.opened() if each.number == number), None)
    if match is None:
        raise EventRefused(LeagueWhy.NO_SUCH_MATCH, match=number)
    if (ranks := results.result(league, match)) is None:
        raise EventRefused(LeagueWhy.MATCH_NOT_OVER, match=number)
    if player not in ranks:
        raise EventRefused(LeagueWhy.NOT_IN_MATCH, match=number)
    rivals = {each: rank for each, rank in ranks.items() if each != player}
    ahead = {each: place_in(rivals, each) for each, rank in rivals.items() if rank is not None}
    # Doubled, so that there is room between two places.
    order = rivals | {each: 2 * at for each, at in ahead.items()} | {player: 2 * place - (not tied) if place else None}
    if place and (place_in(order, player) != place or (tied and place not in ahead.values())):
        raise EventRefused(LeagueWhy.NO_SUCH_PLACE, match=number)
    before, after = ({each: at[each] and place_in(at, each) for each in match.seats} for at in (ranks, order))
    if after == before:
        raise EventRefused(LeagueWhy.SAME_RESULT)
    match.corrected = after


def open_next_season(change: EventChange[League], organiser_id: int) -> League:
    """On the same terms, weekday and time of day, with nobody entered."""
    old = change.event
    if not old.phase.over:
        raise EventRefused(LeagueWhy.NOT_FINISHED)
    if old.followed:
        raise EventRefused(LeagueWhy.FOLLOWED)
    old.followed = True
    change.successor = League(
        guild_id=old.guild_id,
        channel_id=old.channel_id,
        organiser_id=organiser_id,
        title=old.title,
        games=old.games,
        starts_at=rules.next_slot(old, old.starts_at, 7, change.now + _LEAST_SIGN_UP),
        limit=old.limit,
        terms=old.terms,
        season=old.season + (old.phase is Phase.FINISHED),
    )
    return change.successor
