"""Who meets whom, in which seat, for every size of league."""

from collections import Counter
from itertools import combinations

import pytest

from bot.events.league import pairing
from bot.events.league.pairing import (
    balanced_tables,
    fewest_repeats,
    fixed_rounds,
    meetings,
    repeats,
    swiss_round,
    table_sizes,
)
from bot.events.league.seating import rotate_seats
from engines import GAMES

SIZES = range(3, 65)
RANGES = sorted({game.players for game in GAMES.values()}, key=tuple)
FOUR = range(2, 5)


def flat(rounds):
    return [table for tables in rounds for table in tables]


def seat_counts(tables):
    return Counter((player, seat) for table in tables for seat, player in enumerate(table))


@pytest.mark.parametrize("legal", RANGES, ids=str)
def test_every_size_splits_into_legal_tables_that_differ_by_one_at_most(legal):
    for players in SIZES:
        for wanted in legal:
            sizes = table_sizes(players, wanted, legal)
            assert sum(sizes) == players
            assert all(size in legal for size in sizes), (players, wanted)
            assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(("wanted", "legal"), [(4, FOUR), (5, range(3, 7))], ids=str)
def test_a_fixed_schedule_of_any_size_is_near_the_bound_and_rotates_seats(wanted, legal):
    for count in SIZES:
        players, sizes = list(range(count)), [table_sizes(count, wanted, legal)] * 4
        rounds = fixed_rounds(players, sizes, seed=count)
        rotate_seats(tables := flat(rounds))
        assert all(sorted(flat(each)) == players for each in rounds)
        assert [list(map(len, each)) for each in rounds] == sizes
        assert 0 <= repeats(tables) - fewest_repeats(sizes) <= (0 if count >= 2 * wanted**2 else 6), count
        if len(set(sizes[0])) == 1 and sizes[0][0] >= 4:
            assert max(seat_counts(tables).values()) == 1, count
        assert max(seat_counts(tables).values()) <= 2, count


@pytest.mark.parametrize(("count", "size", "times"), [(5, 4, 3), (7, 4, 2), (13, 4, 1), (7, 3, 1), (11, 5, 2)])
def test_in_a_balanced_schedule_every_pair_meets_equally_often_and_has_each_seat_once(count, size, times):
    tables = balanced_tables(range(count), size, seed=1)
    assert meetings(tables) == {frozenset(pair): times for pair in combinations(range(count), 2)}
    assert seat_counts(tables) == {(player, seat): 1 for player in range(count) for seat in range(size)}


def test_sixteen_players_meet_each_other_once_in_five_rounds():
    met = meetings(flat(fixed_rounds(range(16), [[4] * 4] * 5, seed=1)))
    assert (len(met), set(met.values())) == (120, {1})


def test_a_seed_decides_the_schedule():
    one, again, other = (fixed_rounds(range(11), [[4, 4, 3]] * 3, seed) for seed in (1, 1, 2))
    assert one == again != other


def test_blocked_pairs_are_kept_apart():
    apart = {frozenset(pair) for pair in ((0, 1), (2, 3), (0, 4))}
    fixed = flat(fixed_rounds(range(8), [[4, 4]] * 4, 1, apart))
    swiss = swiss_round({player: -player for player in range(8)}, [4, 4], 1, apart)
    assert apart.isdisjoint(meetings(fixed + swiss))


def test_swiss_rounds_of_any_size_seat_everybody_and_avoid_rematches(monkeypatch):
    monkeypatch.setattr(pairing, "_SWAPS_A_SEAT", 100)
    for count in SIZES:
        points, sizes = dict.fromkeys(range(count), 0), table_sizes(count, 4, FOUR)
        first = swiss_round(points, sizes, 1)
        points = {player: 12 - 4 * seat for table in first for seat, player in enumerate(table)}
        rotate_seats(second := swiss_round(points, sizes, 2, played=first), first)
        assert sorted(flat(second)) == list(range(count))
        assert repeats(first + second) == fewest_repeats([sizes] * 2), count


def test_a_swiss_round_seats_equal_points_together():
    first = [list(range(start, start + 4)) for start in range(0, 32, 4)]
    second = swiss_round({player: player % 4 for player in range(32)}, [4] * 8, 1, played=first)
    assert [{player % 4 for player in table} for table in second] == [{points} for points in (3, 3, 2, 2, 1, 1, 0, 0)]
