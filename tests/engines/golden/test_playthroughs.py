from difflib import unified_diff
from itertools import islice

import pytest

from engines import GAMES
from tests.engines.golden.record import FOLDER, SETUPS, playthrough


@pytest.mark.parametrize("name", SETUPS)
def test_a_seeded_game_goes_as_it_is_written_down(name):
    written, played = (FOLDER / f"{name}.txt").read_text(encoding="utf-8"), playthrough(name)
    if written != played:
        difference = unified_diff(written.splitlines(), played.splitlines(), f"{name}.txt", "now", lineterm="")
        lines = ["If this change is meant, run `make playthroughs`.", *islice(difference, 80)]
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize("key", sorted({key for key, _, _ in SETUPS.values()}))
def test_every_variant_has_a_playthrough(key):
    played = {options for game, _, options in SETUPS.values() if game == key}
    assert played >= {(), *((option.key,) for option in GAMES[key].options)}
