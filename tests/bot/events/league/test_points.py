"""League points, ties, and the picture of the standings."""

import pytest

from bot.events.league.points import points_in, standings, written
from render.kit.legibility import faults
from render.league import LINES_A_PAGE, Line, standings_picture


def points(*ranks):
    return [written(points_in(dict(enumerate(ranks)), player)) for player in range(len(ranks))]


def order(*args, **kwargs):
    return [(row.place, row.player) for row in standings(*args, **kwargs)]


@pytest.mark.parametrize("size", range(2, 7))
def test_a_win_and_an_average_seat_are_worth_the_same_at_any_table(size):
    each = list(map(float, points(*range(1, size + 1))))
    assert (each[0], each[-1], sum(each) / size) == (12, 0, pytest.approx(6))


def test_a_tie_splits_the_points_and_leaving_earns_none():
    assert points(1, 2, 3, 4) == ["12", "8", "4", "0"]
    assert points(1, 1, 3, 4) == ["10", "10", "4", "0"]
    assert points(3, None, 2, None) == ["8", "0", "12", "0"]


def test_level_points_go_to_wins_then_the_games_between_them_then_the_rivals():
    by_wins = [{1: 1, 3: 2, 4: 3}, {1: 3, 3: 1, 4: 2}, {2: 2, 3: 1, 4: 3}, {2: 2, 3: 1, 4: 3}]
    assert order([2, 1, 3, 4], by_wins)[1:3] == [(2, 1), (3, 2)]
    between = [{1: 2, 2: 1}, {1: 1, 3: 2}, {2: 2, 4: 1}, {4: 1, 3: 2}]
    assert order([1, 2, 3, 4], between)[1:3] == [(2, 2), (3, 1)]
    by_rivals = [{1: 1, 3: 2}, {2: 1, 4: 2}, {4: 1, 5: 2, 3: 3}, {1: 2, 6: 1}, {2: 2, 6: 1}]
    ranked = [player for _, player in order([1, 2, 3, 4, 5, 6], by_rivals)]
    assert ranked.index(2) < ranked.index(1)
    assert order([1, 2, 3], [{1: 1, 2: 1, 3: 3}]) == [(1, 1), (1, 2), (3, 3)]


def test_the_final_decides_the_top_places_and_a_dropout_is_last():
    games = [{1: 1, 2: 2, 3: 3, 4: 4}]
    assert order([1, 2, 3, 4], games, out=[1], final={2: 2, 3: 1}) == [(1, 3), (2, 2), (3, 4), (4, 1)]


@pytest.mark.parametrize("count", [1, 7, LINES_A_PAGE])
def test_a_page_of_standings_can_be_read_on_a_phone(count):
    lines = tuple(Line(64 - at, "W{0}" * 8, "141.6", 1, (1, None, 6) * 4, at == 2, at < 2) for at in range(count))
    picture = standings_picture("Round 12 of 12", "49 to 60 of 64", lines, crowned=True)
    assert faults(picture.draw()) == []
    assert "141.6" in picture.alt
