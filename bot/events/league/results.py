"""A league's results and standings, read from its record."""

from collections.abc import Iterable

from bot.events.league.points import Ranks, Standing, standings
from bot.events.league.record import League, Match
from bot.store.event_records import Event, Phase


def result(league: League, match: Match) -> Ranks | None:
    """None until it is over. A substitute's or a computer's place counts for nobody."""
    if match.corrected is not None:
        return match.corrected
    if match.walkover:
        return {player: None if player in match.dropouts else 1 for player in match.seats}
    if (table := league.table_of(match)) is None or not table.stage.over:
        return None
    finished = {each.entrant: each.rank for each in table.places if not each.left}
    return {player: None if player in match.dropouts else finished.get(player) for player in match.seats}


def table(league: League) -> list[Standing]:
    """Everybody who plays or has had a match, best first."""
    games, final, playing = [], None, league.playing()
    for match in league.opened():
        if league.is_final(match.round):
            final = result(league, match)
        elif (ranks := result(league, match)) is not None:
            games.append(ranks)
    seated = {player for match in league.opened() for player in match.seats}
    return standings(sorted(seated.union(playing)), games, seated.difference(playing), final)


def champions(league: League) -> list[int]:
    """A season in which no game had a result has none."""
    if league.phase is not Phase.FINISHED:
        return []
    return [row.player for row in table(league) if row.place == 1 and not row.out and (row.points or row.final == 1)]


def titles(events: Iterable[Event], user_id: int) -> list[League]:
    """The leagues among these that the user has won, the latest first."""
    leagues = (each for each in events if isinstance(each, League))
    won = [each for each in leagues if (entrant := each.entrant_of(user_id)) and entrant.number in champions(each)]
    return sorted(won, key=lambda league: -league.starts_at)
