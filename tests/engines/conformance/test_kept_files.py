"""The save, the component files and the rules page that this repository keeps for each of its own games."""

from pathlib import Path

import pytest

from bot.cli.rules import rules_page
from engines import GAMES
from tablekeeper.conformance.kept_saves import check_save
from tests.engines.conformance.make_save import SAVES

DOCS = Path(__file__).parents[3] / "docs" / "games"

pytestmark = pytest.mark.parametrize("own", GAMES.built_in)


def test_the_committed_save_loads_and_plays_on(own):
    path = SAVES / f"{own}.json"
    assert path.exists(), f"Run: python -m tests.engines.conformance.make_save {own}"
    check_save(own, path.read_bytes())


def test_the_rules_page_is_current(own):
    page, game = DOCS / f"{own}-rules.md", GAMES[own]
    is_current = page.exists() and page.read_text("utf-8") == rules_page(game, game.components)
    assert is_current, f"Run: tablekeeper rules {own} > docs/games/{own}-rules.md"


def test_each_releases_toml_file_reads_as_a_set_that_was_shipped(own):
    game = GAMES[own]
    shipped = [game.box_type.restore(file.read_bytes()) for file in game.shipped_folder.glob("*.json")]
    for file in SAVES.with_name("released").glob(f"{own}-*.toml"):
        assert game.read_components(file.read_bytes()) in shipped
