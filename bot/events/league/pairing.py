"""Who shares a table. Pure and seeded: players are numbers, and a round is a list of tables."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, permutations

Tables = list[list[int]]
Pairs = Collection[frozenset[int]]

_APART = 1000.0
"""The cost of seating two people who should be kept apart, where a pair's second meeting costs 1."""
_WIDEST_GAP = 0.09
"""The cost of seating the leader with the last. A swap changes at most ten pairs, so it never outweighs a rematch."""
_SWAPS_A_SEAT = 500
_FIXED_HEAT, _SWISS_HEAT = (0.4, 0.12), (0.3, 0.0001)


def table_sizes(players: int, wanted: int, legal: range) -> list[int]:
    """They differ by one at most, and pass `wanted` only to keep a table from being too small.

    Where no split is legal, as for three people at a game of exactly two, a table is short.
    """
    tables = math.ceil(players / wanted)
    if players // tables < max(2, legal[0]) and tables > 1 and math.ceil(players / (tables - 1)) <= legal[-1]:
        tables -= 1
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def meetings(tables: Iterable[Sequence[int]]) -> Counter[frozenset[int]]:
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables: Iterable[Sequence[int]]) -> int:
    """How uneven the meetings are: a pair's second counts 1, its third 2 more, and so on."""
    return sum(math.comb(times, 2) for times in meetings(tables).values())


def fewest_repeats(sizes: Sequence[Sequence[int]]) -> int:
    """A bound that no schedule with these rounds can beat, though not every one can be reached.

    At best the meetings spread evenly over all pairs, and each table over the tables of any other round.
    """
    over_pairs = _spread(sum(math.comb(size, 2) for each in sizes for size in each), math.comb(sum(sizes[0]), 2))
    over_tables = sum(
        max(sum(_spread(size, len(other)) for size in one) for one, other in permutations(two))
        for two in combinations(sizes, 2)
    )
    return max(over_pairs, over_tables)


def _spread(things: int, boxes: int) -> int:
    """The fewest pairs of things that share a box."""
    each, fuller = divmod(things, boxes)
    return fuller * math.comb(each + 1, 2) + (boxes - fuller) * math.comb(each, 2)


def balanced_tables(players: Sequence[int], size: int, seed: int) -> Tables | None:
    """As many tables as players, at which every pair meets equally often and everybody has each seat once.

    Table i seats the players i + d for each d of a difference set. Few numbers have one: 5, 7 and 13 at tables of four.
    """
    count = len(players)
    if not 2 < size < count or size * (size - 1) % (count - 1):
        return None
    order = random.Random(seed).sample(players, count)
    for rest in combinations(range(2, count), size - 2):
        steps = (0, 1, *rest)
        gaps = Counter((one - other) % count for one, other in permutations(steps, 2))
        if len(gaps) == count - 1 and len(set(gaps.values())) == 1:
            return [[order[(table + step) % count] for step in steps] for table in range(count)]
    return None


def fixed_rounds(
    players: Sequence[int], sizes: Sequence[Sequence[int]], seed: int, apart: Pairs = (), played: Tables | None = None
) -> list[Tables]:
    """Everybody plays once a round, at tables of these sizes, and pairs meet as evenly as the search can make them."""
    rng = random.Random(seed)
    order = rng.sample(players, len(players))
    rounds = [_shifted(each, shift) for shift, each in enumerate(sizes)]
    _anneal(rounds, _costs(order, apart, played or []), rng, _FIXED_HEAT, fewest_repeats(sizes))
    return [[[order[index] for index in table] for table in tables] for tables in rounds]


def swiss_round(
    points: Mapping[int, float], sizes: Sequence[int], seed: int, apart: Pairs = (), played: Tables | None = None
) -> Tables:
    """As few rematches as the search finds, and then the nearest points. The strongest table comes first."""
    rng = random.Random(seed)
    order = sorted(rng.sample(list(points), len(points)), key=lambda player: -points[player])
    costs, widest = _costs(order, apart, played or []), points[order[0]] - points[order[-1]] or 1
    for one, other in permutations(range(len(order)), 2):
        costs[one][other] += _WIDEST_GAP * ((points[order[one]] - points[order[other]]) / widest) ** 2
    rounds = [[list(range(end - size, end)) for size, end in zip(sizes, accumulate(sizes), strict=True)]]
    _anneal(rounds, costs, rng, _SWISS_HEAT, 0)
    return [[order[index] for index in table] for table in sorted(rounds[0], key=min)]


def _shifted(sizes: Sequence[int], shift: int) -> Tables:
    """Each seat's players move on by their own number of tables. With a prime number of tables, nobody meets twice."""
    tables: Tables = [[] for _ in sizes]
    for index in range(sum(sizes)):
        seat, table = divmod(index, len(sizes))
        tables[(table + seat * shift) % len(sizes)].append(index)
    return sorted(tables, key=len, reverse=True)


def _costs(order: Sequence[int], apart: Pairs, played: Tables) -> list[list[float]]:
    """Of seating two players together once more, by their indexes in `order`."""
    met = meetings(played)
    return [[met[pair] + _APART * (pair in apart) for pair in (frozenset((a, b)) for b in order)] for a in order]


def _anneal(
    rounds: list[Tables], costs: list[list[float]], rng: random.Random, heat: tuple[float, float], enough: float
) -> None:
    """Swap players within a round, taking a worse swap ever more rarely, and leave the best schedule that was seen."""
    total = 0.0
    for tables in rounds:
        for one, other in (pair for table in tables for pair in combinations(table, 2)):
            total += costs[one][other]
            costs[one][other] = costs[other][one] = costs[one][other] + 1
    seats = [[(table, seat) for table in tables for seat in range(len(table))] for tables in rounds if len(tables) > 1]
    best, kept = total, _copy(rounds)
    players, draw = len(costs), rng.random
    swaps = _SWAPS_A_SEAT * players * len(seats)
    temperature, cooling = heat[0], (heat[1] / heat[0]) ** (1 / max(1, swaps))
    for _ in range(swaps):
        if best <= enough:
            break
        temperature *= cooling
        places = seats[int(draw() * len(seats))]
        (here, seat), (there, other_seat) = places[int(draw() * players)], places[int(draw() * players)]
        if here is there:
            continue
        one, other = here[seat], there[other_seat]
        mine, theirs = costs[one], costs[other]
        change = len(here) + len(there) - 2 - 2 * mine[other]
        for each in here:
            change += theirs[each] - mine[each]
        for each in there:
            change += mine[each] - theirs[each]
        if change > 0 and draw() >= math.exp(-change / temperature):
            continue
        _replace(costs, here, seat, other)
        _replace(costs, there, other_seat, one)
        if (total := total + change) < best - 1e-9:
            best, kept = total, _copy(rounds)
    rounds[:] = kept


def _replace(costs: list[list[float]], table: list[int], seat: int, new: int) -> None:
    old, table[seat] = table[seat], new
    for each in table:
        if each != new:
            costs[old][each] = costs[each][old] = costs[old][each] - 1
            costs[new][each] = costs[each][new] = costs[new][each] + 1


def _copy(rounds: list[Tables]) -> list[Tables]:
    return [[list(table) for table in tables] for tables in rounds]
