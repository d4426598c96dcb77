"""A component file that could not be played is refused with its entry and cause."""

import pytest

from engines.core import ComponentError
from engines.nucleum.game import GAME

TEXT = GAME.component_file.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "entry", "cause"),
    [
        ("silver = 12", "silver = 14", "setups, 4 players", "silver is 14"),
        ("players = 3", "players = 2", "setups", "2 players 2 times"),
        ('nucleum = "grimma"', 'nucleum = "riesa"', "setup_cards, entry 1", "no nucleum fits"),
        ('["leipzig", "grimma"]', '["leipzig", "karlsbad"]', "small_map", "karlsbad is not among"),
        ('["leipzig", "grimma"]', '["leipzig", "leipzig"]', "small_map, link 1", "2 times"),
        ("spaces = 1, red = [1]", "spaces = 1, red = [2]", "small_map, link", "not on it"),
        ('"energize", power = 1 } },\n', '"energize", double = true } },\n', "tiles, entry 1 (M01)", "means nothing"),
        ("reward = { technology = 1 }", "reward = { special_tile = 1 }", "contracts, entry 1", "special tile"),
        ("gain = { workers = 2, special_tile = 2 }", "gain = { special_tile = 1 }", "experiment B", "2 times"),
        ('"subsidize", gain = { thaler = 1 }', '"energize"', "technology 2 (Metered Supply)", "itself off"),
        ("thaler_off = 2, anywhere = true", "gain = { technology = 1 }", "(City Planning)", "to every action"),
        ("counts = [5, 7, 9]", "counts = [5, 7]", "(Grand Grid), vp", "3 entries"),
        ('{ of = "railways" }', '{ of = "railways", energized = true }', "contracts", "no filter"),
        ("spaces = [7, 8, 9]", "spaces = [7, 6, 9]", "side_board", "do not rise"),
        ("[6, 12, 22, 40]", "[6, 12, 23, 40]", "segment_ends", "miss the track"),
        ("under_slot = [1, 1,", "under_slot = [0, 1,", "under_slot", "out of range"),
        ("vp = [0, 1, 2,", "vp = [1, 2,", "income, vp", "14 entries"),
        ("category = 1, ", "", "contracts", "category"),
        ('icons = ["residence"], cost = 2', 'icons = ["factory"], cost = 2', "building 1", "out of order"),
    ],
)
def test_a_wrong_file_is_refused(old, new, entry, cause):
    assert old in TEXT
    with pytest.raises(ComponentError) as refused:
        GAME.read_components(TEXT.replace(old, new, 1).encode())
    assert entry in refused.value.entry
    assert cause in refused.value.cause


def test_an_owners_values_are_played():
    box = GAME.read_components(TEXT.replace("thaler = 4, workers = 2", "thaler = 7, workers = 2").encode())
    assert GAME.start(2, 1, components=box).players[0].thaler == 7
    assert any("7 Thaler and 2 workers each" in topic.text for topic in GAME.wording.topics(box))
