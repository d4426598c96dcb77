from collections import Counter

import pytest

from engines.core import ComponentError
from engines.nodwick.components.cards import ITEMS, PARTS
from engines.nodwick.game import GAME
from tests.engines.nodwick.positions import BOX


def test_the_deck_has_the_printed_counts():
    copies = Counter(BOX.cards)
    assert len(BOX.cards) == 105
    assert [copies[part] for part in PARTS] == [1] * 48
    assert [copies[item] for item in ITEMS] == [12, 11, 10, 9, 8, 7]


def test_every_henchman_costs_the_same_and_scarcer_items_are_needed_less():
    assert len({sum(map(len, man.costs)) for man in BOX.parts.henchmen}) == 1
    needed = Counter(item for cost in BOX.costs for item in cost)
    assert [item for item, _ in needed.most_common()] == list(ITEMS)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('head = ["staff", "staff", "power"]', 'head = ["glue"]', "Bodkin, head: there is no item 'glue'"),
        ('head = ["staff", "staff", "power"]', "head = []", "it costs 0 cards"),
        ('head = ["staff", "staff", "power"]', f"head = {['tape'] * 9}", "Bodkin, head: it costs 9 cards"),
        ("copies = 8", "copies = 1", "holds only 1"),
        ('colour = "teal"', 'colour = "blue"', "two have the colour 'blue'"),
        ('id = "tape"', 'id = "sticky tape"', "does not fit"),
        ('name = "Wilf"', f'name = "{"W" * 25}"', "Shorten it"),
        ("players = 3\nfinishers = 2", "players = 3\nfinishers = 4", "can never finish"),
        ("players = 3", "players = 4", "each player count once"),
        ("bonuses = [1, 0]", "bonuses = [0, 1]", "largest bonus first"),
    ],
)
def test_a_wrong_file_is_refused_with_the_entry_and_the_cause(old, new, complaint):
    text = GAME.component_file.read_text("utf-8")
    assert old in text
    with pytest.raises(ComponentError, match=complaint):
        GAME.read_components(text.replace(old, new, 1).encode())
