import random
from itertools import combinations, count

import pytest

from bot.events.night.split import split

SMALL, LARGE, ODD = range(2, 5), range(3, 7), (3, 5)


def checked(people, sizes, wishes=None, apart=()):
    tables = split(people, sizes, wishes or {}, apart)
    assert sorted(person for table in tables for person in table.people) == sorted(people)
    assert all(len(table.people) + table.computers in sizes[table.game] for table in tables)
    assert not any(set(pair) <= set(table.people) for pair in apart for table in tables)
    return tables


def fewest_computers(people, counts):
    sums = {0}
    for _ in range(people):
        sums |= {total + size for total in sums for size in counts}
    return next(extra for extra in count() if people + extra in sums)


@pytest.mark.parametrize("counts", [SMALL, LARGE, ODD])
def test_any_number_of_people_gets_the_fewest_computers_and_even_tables(counts):
    for people in range(65):
        tables = checked(range(people), {"game": counts})
        assert sum(table.computers for table in tables) == fewest_computers(people, counts)
        if people and counts is not ODD:
            seated = [len(table.people) for table in tables]
            assert len(tables) == -(-people // counts[-1])
            assert max(seated) - min(seated) <= 1


def test_wishes_and_a_few_blocks_cost_no_computer():
    rng, sizes = random.Random(1), {"a": SMALL, "b": LARGE, "c": SMALL}
    for people in map(range, (*range(4, 33), 40, 51, 64)):
        wishes = {each: rng.sample(sorted(sizes), rng.randint(0, 2)) for each in people}
        apart = [rng.sample(people, 2) for _ in range(len(people) // 4)]
        tables = checked(people, sizes, wishes, apart)
        assert not any(table.computers for table in tables)
        unhappy = [each for table in tables for each in table.people if table.game not in (wishes[each] or sizes)]
        assert len(unhappy) <= 2


def test_a_wish_gives_way_before_a_computer_is_seated():
    [table] = checked([1, 2, 3], {"a": SMALL, "b": SMALL}, {1: ["a"], 2: ["b"], 3: ["b"]})
    assert (table.game, table.computers) == ("b", 0)


def test_a_wish_is_worth_another_table():
    tables = checked([1, 2, 3, 4], {"a": SMALL, "b": SMALL}, {1: ["a"], 2: ["b"], 3: ["a"]})
    assert [(table.game, table.people) for table in tables] == [("a", (1, 3)), ("b", (2, 4))]


def test_people_who_all_block_each_other_each_get_a_table():
    tables = checked(range(5), {"game": LARGE}, apart=list(combinations(range(5), 2)))
    assert [table.computers for table in tables] == [2] * 5
