"""The shipped components, and what a file of one's own may change."""

import random

import pytest
from msgspec.structs import replace

from engines.core import ComponentError
from engines.nehemiah.components.schema import Power
from engines.nehemiah.game import GAME


def edited(old, new):
    text = GAME.component_file.read_text(encoding="utf-8")
    assert old in text
    return GAME.read_components(text.replace(old, new, 1).encode())


def test_the_printed_counts():
    box = GAME.components
    assert (len(box.cards), len(box.leader_deck), set(box.leader_deck)) == (16, 15, set(Power))
    assert [len(deck) for deck in box.decks[4]] == [32, 20, 20]
    assert [len(deck) for deck in box.decks[3]] == [28, 16, 16]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("removed_for_three = [1, 0, 0]", "removed_for_three = [1, 0, 1]", "more copies than a deck has"),
        ('effect = "gate"\namount = 1', 'effect = "gate"\namount = 2', "at most 1"),
        ('effect = "use"\namount = 1', 'effect = "use"\namount = 1\ngold = 1', "only its fees"),
        ('name = "Wall 1"', 'name = "wall 2"', "two entries have this name"),
        ('name = "Wall 1"', 'name = "A very long stretch of wall"', "at most 18 characters"),
        ("points = [4, 2]", "points = [2, 4]", "the largest first"),
        ("points = [4, 2]", "points = [4, 2]\nrounds = [1, 2]", "round 3 has 0 tables"),
        ('power = "priest"', 'power = "priest"\ngives = ["gate"]', "gives nothing else"),
        ('power = "priest"', 'power = "scribe"', "scribe has 2 entries"),
        ('power = "priest"', 'copies = 0\npower = "priest"', "four players reveal 15"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(old, new, complaint):
    with pytest.raises(ComponentError, match=complaint):
        edited(old, new)


def test_a_deck_that_cannot_fill_the_table_is_refused():
    parts = GAME.components.parts
    cards = tuple(replace(card, copies=(1, *card.copies[1:])) for card in parts.cards)
    with pytest.raises(ComponentError, match="deck I has 16 cards with 2 players"):
        GAME.box_type(replace(parts, cards=cards))


def test_a_scoring_table_may_differ_by_round():
    third = (
        'points = [4, 2]\nrounds = [1, 2]\nsource = "house"\n[[scoring]]\narea = "wall"\nplayers = 2\nrounds = [3]\n'
    )
    box = edited("points = [4, 2]", third + "points = [9]")
    assert (box.tables[2, 2][0], box.tables[2, 3][0]) == ((4, 2), (9, 0))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_end_with_several_copies_of_each_leader_and_stops_switched_at_will(players):
    text = GAME.component_file.read_text(encoding="utf-8").replace("[[leaders]]", "[[leaders]]\ncopies = 3")
    box, rng = GAME.read_components(text.encode()), random.Random(players)
    for seed in range(4):
        state = GAME.start(players, seed, ["leaders"], box)
        while state.outcome() is None:
            state.stops = tuple(seat for seat in range(players) if rng.random() < 0.7)
            seat = rng.choice(state.may_act())
            moves = state.moves(seat)
            assert len(set(moves)) == len(moves)
            state.apply(seat, state.window(seat).default if state.lot else rng.choice(moves))
            state.check()
        assert state.round == 3
