"""Splits people into tables, leaving nobody out."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

_BLOCK, _COMPUTER, _UNWISHED, _TABLE = 10**15, 10**12, 10**9, 10**6
"""What each costs. One outweighs any number of those after it."""
_MOST_MOVED = 3


class Seating(NamedTuple):
    game: str
    people: tuple[int, ...]
    computers: int


def split(
    people: Sequence[int],
    sizes: Mapping[str, Sequence[int]],
    wishes: Mapping[int, Collection[str]],
    apart: Iterable[Collection[int]] = (),
) -> list[Seating]:
    """`sizes` has each game's player counts. Somebody with no wishes plays anything.

    No pair that is `apart` shares a table. After that it wants, in this order: the fewest computers, the fewest people
    at a game that they did not wish for, the fewest tables, and even tables. It improves two first guesses until no
    exchange between two tables helps, so it can miss the very best.
    """
    search = _Search(people, sizes, wishes, apart)
    best = min((search.improved(guess) for guess in (search.by_size(), search.by_wish())), key=search.total)
    return sorted((search.seating(group) for group in best), key=lambda each: people.index(each.people[0]))


def _members(group: int) -> list[int]:
    return [1 << index for index in range(group.bit_length()) if group >> index & 1]


class _Search:
    """A group of people is an int, with one bit for each."""

    def __init__(
        self,
        people: Sequence[int],
        sizes: Mapping[str, Sequence[int]],
        wishes: Mapping[int, Collection[str]],
        apart: Iterable[Collection[int]],
    ) -> None:
        self._bits = bits = {person: 1 << index for index, person in enumerate(people)}
        self._sizes = sizes
        self._largest = max(max(counts) for counts in sizes.values())
        self._fans = {game: sum(bits[each] for each in people if game in (wishes.get(each) or sizes)) for game in sizes}
        self._apart = [sum(bits[each] for each in pair) for pair in apart if all(each in bits for each in pair)]
        self._computers = [
            {game: min(n for n in counts if n >= size) - size for game, counts in sizes.items() if max(counts) >= size}
            for size in range(self._largest + 1)
        ]
        """By the number of people, the games that can seat them, and the computers that each needs."""
        self._rate, self._members = cache(self._best_game), cache(_members)

    def seating(self, group: int) -> Seating:
        game = self._rate(group)[1]
        people = tuple(person for person, bit in self._bits.items() if bit & group)
        return Seating(game, people, self._computers[len(people)][game])

    def total(self, groups: list[int]) -> int:
        return sum(self._cost(group, 1) for group in groups)

    def by_size(self) -> list[int]:
        """The sizes that need the fewest computers, with like wishes side by side."""
        order = sorted(self._bits.values(), key=lambda bit: [not bit & fans for fans in self._fans.values()])
        return self._cut(order, self._sizes)

    def by_wish(self) -> list[int]:
        """The most wished game first, for all who wish it."""
        groups, rest = [], sum(self._bits.values())
        for game in sorted(self._fans, key=lambda game: -self._fans[game].bit_count()):
            groups += self._cut(_members(rest & self._fans[game]), [game])
            rest &= ~self._fans[game]
        return groups + self._cut(_members(rest), self._sizes)

    def improved(self, groups: list[int]) -> list[int]:
        """Leaning toward uneven tables first empties the small ones. Leaning back evens out the rest."""
        for lean in (-1, 1):
            while (better := self._sweep(groups, lean)) != groups:
                groups = better
        return groups

    def _sweep(self, groups: list[int], lean: int) -> list[int]:
        groups = [*groups, 0]
        for one, other in combinations(range(len(groups)), 2):
            groups[one], groups[other] = min(
                self._exchanges(groups[one], groups[other]),
                key=lambda pair: self._cost(pair[0], lean) + self._cost(pair[1], lean),
            )
        return [group for group in groups if group]

    def _exchanges(self, one: int, other: int) -> Iterator[tuple[int, int]]:
        yield one, other
        for first in self._members(one):
            for second in self._members(other):
                yield one ^ first ^ second, other ^ first ^ second
        for source, target in ((one, other), (other, one)):
            for count in range(1, min(_MOST_MOVED, self._largest - target.bit_count()) + 1):
                for moved in map(sum, combinations(self._members(source), count)):
                    yield one ^ moved, other ^ moved

    def _cost(self, group: int, lean: int) -> int:
        return self._rate(group)[0] + lean * group.bit_count() ** 2 if group else 0

    def _best_game(self, group: int) -> tuple[int, str]:
        """The cost and the game. Between equals, the game that was offered first."""
        fixed = _TABLE + _BLOCK * sum(pair & group == pair for pair in self._apart)
        costs = (
            (fixed + _COMPUTER * computers + _UNWISHED * (group & ~self._fans[game]).bit_count(), game)
            for game, computers in self._computers[group.bit_count()].items()
        )
        return min(costs, key=lambda each: each[0])

    def _cut(self, members: list[int], games: Collection[str]) -> list[int]:
        """Into runs that these games can seat, with the fewest computers and then the fewest tables."""
        best: list[tuple[int, list[int]]] = [(0, [])]
        for end in range(1, len(members) + 1):
            best.append(
                min(
                    (cost + _TABLE + _COMPUTER * computers, [*groups, sum(members[end - size : end])])
                    for size in range(1, min(end, self._largest) + 1)
                    for cost, groups in [best[end - size]]
                    for game, computers in self._computers[size].items()
                    if game in games
                )
            )
        return best[-1][1]
