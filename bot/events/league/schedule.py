"""Draws a league's matches. The searches run in a thread, so that clicks go on meanwhile."""

import asyncio
import random
from collections.abc import Iterable
from itertools import combinations

from bot.events.league import pairing, results
from bot.events.league.pairing import Pairs, Tables
from bot.events.league.record import Format, League, Match
from bot.events.league.seating import rotate_seats
from bot.store.records import Pace
from engines import GAMES


def sizes(league: League, round: int, players: int) -> list[int]:
    return pairing.table_sizes(players, table_size(league, round), _legal(league, round))


def table_size(league: League, round: int) -> int:
    legal = _legal(league, round)
    return max(2, legal[0], min(league.terms.table_size, legal[-1]))


def most_tables(league: League) -> int:
    """In one round, if every place is taken."""
    return max(len(sizes(league, round, league.limit)) for round in range(1, league.terms.rounds + 1))


def _legal(league: League, round: int) -> range:
    """A game that is no longer installed gets its matches all the same, and opening them says what is wrong."""
    game = GAMES.get(league.game_of(round))
    return game.players if game else range(2, league.terms.table_size + 1)


def may_be_balanced(league: League) -> bool:
    """Such a schedule can give somebody two matches in one round, which only works over days."""
    terms = league.terms
    one_game_over_days = len(league.games) == 1 and terms.pace is Pace.DAYS
    return terms.format is Format.FIXED and one_game_over_days and terms.rounds == table_size(league, 1)


def free_places(league: League) -> int:
    """Dropouts' places in the schedule, less the newcomers who will take them."""
    return len(league.roster) - len(league.playing())


async def draw_next(league: League, apart: Pairs) -> None:
    """Make sure that the next round has its matches, with everybody who plays now."""
    round = league.round + 1
    if league.is_final(round):
        _schedule(league, [[finalists(league)]])
    elif league.terms.format is Format.SWISS:
        _schedule(league, [await asyncio.to_thread(_swiss, league, apart)])
    else:
        _pass_places_on(league)
        pairs = (frozenset(pair) for match in league.matches_of(round) for pair in combinations(match.seats, 2))
        if free_places(league) < 0 or (not league.balanced and any(pair in apart for pair in pairs)):
            balanced = None if league.round or apart else await asyncio.to_thread(_balanced, league)
            _schedule(league, balanced or await asyncio.to_thread(_fixed, league, apart))
            league.roster, league.balanced = league.playing(), balanced is not None


def _schedule(league: League, rounds: Iterable[Tables]) -> None:
    league.matches = league.opened()
    for round, tables in enumerate(rounds, league.round + 1):
        for seats in tables:
            league.matches.append(Match(len(league.matches) + 1, round, league.game_of(round), seats))


def _played(league: League) -> Tables:
    return [match.seats for match in league.opened()]


def _balanced(league: League) -> list[Tables] | None:
    players, rounds = league.playing(), league.terms.rounds
    tables = pairing.balanced_tables(players, rounds, league.seed) if may_be_balanced(league) else None
    if tables is None:
        return None
    return [[each for at, each in enumerate(tables) if at * rounds // len(tables) == round] for round in range(rounds)]


def _fixed(league: League, apart: Pairs) -> list[Tables]:
    players, played = league.playing(), _played(league)
    left = [sizes(league, round, len(players)) for round in range(league.round + 1, league.terms.rounds + 1)]
    rounds = pairing.fixed_rounds(players, left, league.seed + league.round, apart, played)
    rotate_seats([table for tables in rounds for table in tables], played)
    return rounds


def _swiss(league: League, apart: Pairs) -> Tables:
    points, played = {row.player: float(row.points) for row in results.table(league) if not row.out}, _played(league)
    wanted = sizes(league, league.round + 1, len(points))
    tables = pairing.swiss_round(points, wanted, league.seed + league.round, apart, played)
    rotate_seats(tables, played)
    return tables


def finalists(league: League) -> list[int]:
    """The leader plays first. A lot orders those who share a place."""
    rows = [row for row in results.table(league) if not row.out]
    random.Random(league.seed).shuffle(rows)
    return [row.player for row in sorted(rows, key=lambda row: row.place)][: table_size(league, league.last_round)]


def _pass_places_on(league: League) -> None:
    """Newcomers take over the matches that dropouts still had to play."""
    playing = league.playing()
    vacant = [player for player in league.roster if player not in playing]
    heirs = dict(zip(vacant, (player for player in playing if player not in league.roster), strict=False))
    league.roster = [heirs.get(player, player) for player in league.roster]
    for match in league.matches[len(league.opened()) :]:
        match.seats = [heirs.get(player, player) for player in match.seats]
