"""Who in a queue plays with whom. It reads no clock and no database."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice
from math import inf
from typing import NamedTuple

from bot.store.records import Pace

_RATING_STEP, _HOURS_STEP = 100, 3
"""A gap of so many points weighs as much as so many hours of the day in which one of two is asleep."""
_MOST_TRIES = 2000
"""For one party's table, so that a tangle of blocks cannot hold the bot up."""


@dataclass(frozen=True, eq=False)
class Party:
    """One person, or two friends."""

    people: frozenset[int]
    pace: Pace
    sizes: Mapping[str, frozenset[int]]
    """By game, the numbers of seats that they take."""
    channel: int
    """Where they queued."""
    sees: frozenset[int]
    """The channels that they all can see."""
    waited: int = 0
    """In steps, within which waits count as equal."""
    avoids: frozenset[int] = frozenset()
    ratings: Mapping[str, float] = field(default_factory=dict)
    awake: frozenset[int] = frozenset(range(24))
    """Hours of UTC."""
    takes_computers: bool = False
    patient: bool = True
    """Before they play with computers, they let others who wait for that game answer too."""


class Match(NamedTuple):
    game: str
    channel: int
    parties: tuple[Party, ...]
    computers: int = 0


def match(parties: Sequence[Party]) -> list[Match]:
    """The tables to open. `parties` come in the order in which they queued, and people come before computers."""
    left, matches = list(parties), []
    for tables in (_full_tables, _tables_with_computers):
        while (best := min(tables(left), key=_rank, default=None)) is not None:
            matches.append(best)
            left = [each for each in left if each not in best.parties]
    return matches


def could_meet(one: Party, other: Party) -> bool:
    shared = one.sizes.keys() & other.sizes.keys() and (one.channel in other.sees or other.channel in one.sees)
    return one is not other and one.pace is other.pace and bool(shared) and _get_along(one, other)


def _rank(table: Match) -> tuple[list[float], float]:
    """The longest waits first, a larger table before a part of it, and then the best fit."""
    waits = sorted(float(-party.waited) for party in table.parties for _ in party.people)
    misfits = [_misfit(table.game, *pair) for pair in combinations(table.parties, 2)]
    return [*waits, inf], sum(misfits) / max(1, len(misfits))


def _misfit(game: str, one: Party, other: Party) -> float:
    gap = abs(one.ratings.get(game, 0) - other.ratings.get(game, 0))
    return gap / _RATING_STEP + (24 - len(one.awake & other.awake)) / _HOURS_STEP


def _get_along(one: Party, other: Party) -> bool:
    return one.people.isdisjoint(other.avoids | other.people) and other.people.isdisjoint(one.avoids)


def _pools(parties: Sequence[Party]) -> dict[tuple[str, int, int, Pace], list[Party]]:
    """By game, seats, channel and pace, those who would sit at such a table."""
    pools = defaultdict(list)
    for channel in dict.fromkeys(party.channel for party in parties):
        for party in parties:
            for game, sizes in party.sizes.items() if channel in party.sees else ():
                for size in sorted(sizes):
                    pools[game, size, channel, party.pace].append(party)
    return pools


def _full_tables(parties: Sequence[Party]) -> Iterator[Match]:
    for (game, size, channel, _), pool in _pools(parties).items():
        if _heads(pool) < size:
            continue
        longest = -1
        for first in sorted(pool, key=lambda party: -party.waited):
            if first.waited < longest:
                break
            groups = (group for group in _groups(game, first, pool, size) if _heads(group) == size)
            if group := next((each for each in groups if any(party.channel == channel for party in each)), None):
                longest = first.waited
                yield Match(game, channel, group)


def _tables_with_computers(parties: Sequence[Party]) -> Iterator[Match]:
    willing, others = ([each for each in parties if each.takes_computers is on] for on in (True, False))
    for (game, size, channel, _), pool in _pools(willing).items():
        for first in pool:
            holds_on = first.patient and any(could_meet(first, other) for other in others)
            if first.channel == channel and len(first.people) <= size and not holds_on:
                group = max(_groups(game, first, pool, size), key=_heads)
                yield Match(game, channel, group, size - _heads(group))


def _groups(game: str, first: Party, pool: Sequence[Party], size: int) -> Iterator[tuple[Party, ...]]:
    """Those of up to `size` people around one party, with its best companions first."""

    def grown(group: tuple[Party, ...], rest: Sequence[Party]) -> Iterator[tuple[Party, ...]]:
        yield group
        room = size - _heads(group)
        fitting = [each for each in rest if len(each.people) <= room and _get_along(group[-1], each)]
        for index, party in enumerate(fitting):
            yield from grown((*group, party), fitting[index + 1 :])

    companions = sorted(pool, key=lambda party: (-party.waited, _misfit(game, first, party)))
    return islice(grown((first,), companions), _MOST_TRIES)


def _heads(parties: Sequence[Party]) -> int:
    return sum(len(party.people) for party in parties)
