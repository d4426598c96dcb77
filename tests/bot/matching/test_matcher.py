import random
from itertools import combinations

from bot.matching.matcher import Party, match
from bot.store.records import Pace


def party(*people, sizes=(2,), games="g", pace=Pace.LIVE, channel=1, sees=(1,), avoids=(), rating=1000, **more):
    return Party(
        frozenset(people),
        pace,
        dict.fromkeys(games, frozenset(sizes)),
        channel,
        frozenset(sees),
        avoids=frozenset(avoids),
        ratings=dict.fromkeys(games, rating),
        **more,
    )


def tables(*parties):
    return [sorted(person for each in table.parties for person in each.people) for table in match(parties)]


def test_the_longest_wait_comes_before_a_near_rating():
    assert tables(party(1, waited=3), party(2, waited=2, rating=2000), party(3)) == [[1, 2]]


def test_among_equal_waits_near_ratings_meet():
    assert tables(party(1), party(2, rating=1900), party(3, rating=1850), party(4, rating=1100)) == [[2, 3], [1, 4]]


def test_among_equal_waits_those_awake_together_meet():
    day, night = frozenset(range(8, 23)), frozenset([*range(11), *range(20, 24)])
    assert tables(party(1, awake=day), party(2, awake=night), party(3, awake=day)) == [[1, 3]]


def test_a_block_holds_both_ways_and_holds_nobody_else_up():
    assert tables(party(1, avoids=[2]), party(2)) == tables(party(1), party(2, avoids=[1])) == []
    three = {"sizes": [3]}
    waiting = party(1, waited=9, **three), party(2, waited=5, avoids=[3, 4], **three), party(3, **three)
    assert tables(*waiting, party(4, **three)) == [[1, 3, 4]]


def test_friends_stay_together_and_the_larger_table_wins():
    assert tables(party(1, sizes=[2, 3]), party(2, 3, sizes=[3]), party(4, sizes=[2])) == [[1, 2, 3]]


def test_game_pace_size_and_channel_must_all_fit():
    for other in ({"games": "h"}, {"pace": Pace.DAYS}, {"sizes": [3]}, {"channel": 2, "sees": [2]}):
        assert not tables(party(1), party(2, **other))
    [table] = match([party(1, channel=2, sees=[1, 2]), party(2)])
    assert table.channel == 1


def test_computers_sit_only_with_those_who_take_them_once_others_could_answer():
    willing = {"sizes": [4], "takes_computers": True}
    assert not tables(party(1, **willing), party(2, sizes=[4]))
    assert tables(party(1, patient=False, **willing), party(2, sizes=[4])) == [[1]]
    [table] = match([party(1, **willing), party(2, **willing)])
    assert (len(table.parties), table.computers) == (2, 2)


def legal(group, game, channel, size):
    people = {person for each in group for person in each.people}
    fit = all(size in each.sizes.get(game, ()) and channel in each.sees and not each.avoids & people for each in group)
    return fit and len({each.pace for each in group}) == 1 and channel in {each.channel for each in group}


def test_in_random_queues_every_table_is_legal_and_none_is_overlooked():
    rng, opened = random.Random(1), 0
    for _ in range(150):
        parties = [
            party(
                *[number, number + 100][: rng.choice((1, 1, 1, 2))],
                sizes=rng.sample((2, 3, 4), rng.randint(1, 2)),
                games=rng.choice(("g", "h", "gh")),
                pace=rng.choice(list(Pace)),
                channel=(channel := rng.choice((1, 2))),
                sees=(channel, rng.choice((1, 2))),
                avoids=set(rng.sample(range(10), 2)) - {number},
                waited=rng.randrange(3),
            )
            for number in range(10)
        ]
        for table in match(parties):
            opened += 1
            assert legal(table.parties, table.game, table.channel, sum(len(each.people) for each in table.parties))
            for each in table.parties:
                parties.remove(each)
        for group in (each for size in range(1, 5) for each in combinations(parties, size)):
            size = sum(len(each.people) for each in group)
            assert not any(legal(group, game, channel, size) for game in "gh" for channel in (1, 2))
    assert opened > 100
