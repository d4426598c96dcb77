"""Games are found through entry points, and one that cannot be hosted is reported and skipped."""

import sys
import tomllib
from pathlib import Path

import pytest

from engines import GAMES
from engines.core.installed import GROUP, Games

VARIANT = """
from plimsoll.game import Plimsoll

class Variant(Plimsoll):
    key = "other"
    {}

GAME = Variant()
"""


def add_package(folder, name, code, entries):
    (folder / f"{name}.py").write_text(code)
    (about := folder / f"{name}-1.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    (about / "entry_points.txt").write_text("\n".join([f"[{GROUP}]", *entries]))


@pytest.fixture
def find(installed, tmp_path, monkeypatch):
    def find(code, key="other"):
        add_package(tmp_path, "stranger", code, [f"{key} = stranger:GAME"])
        monkeypatch.syspath_prepend(installed)
        monkeypatch.syspath_prepend(tmp_path)
        return Games(nehemiah="engines.nehemiah.game:GAME")

    list(GAMES)  # found before the packages are on the path, so that other tests never meet them
    yield find
    for name in [name for name in sys.modules if name.startswith(("stranger", "plimsoll"))]:
        del sys.modules[name]


def test_a_sound_package_comes_after_our_own_games(find):
    games = find(VARIANT.format(""))
    assert [key for key in games if key in ("nehemiah", "other", "plimsoll")] == ["nehemiah", "other", "plimsoll"]
    assert games["other"].key == "other"
    assert games.painters()["other"] == "plimsoll.painter:PAINTER"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('no licence')", "no licence"),
        ("", "has no attribute 'GAME'"),
        ("GAME = 5", "not an instance of tablekeeper.Game"),
        (VARIANT.format("key = 'another'"), "own key is 'another'"),
        (VARIANT.format("wording = None"), "does not set wording"),
        (VARIANT.format("title = 'W' * 200"), "title must be a text of at most 80"),
        (VARIANT.format("players = range(2, 9)"), "within 1 to 6"),
        (VARIANT.format("painter = ''"), "names no painter"),
        (VARIANT.format("painter = 'plimsoll.brush:PAINTER'"), "No module named 'plimsoll.brush'"),
        (VARIANT.format("painter = 'plimsoll.painter:PlimsollPainter'"), "not an instance of tablekeeper.Painter"),
        (VARIANT.format("component_file = __import__('pathlib').Path(__file__)"), "stranger.py: "),
        (VARIANT.format("component_file = __import__('pathlib').Path('absent.toml')"), "absent.toml"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_broken_package_is_skipped_with_its_cause(find, code, cause):
    games = find(code)
    [skipped] = [each for each in games.skipped if each.package == "stranger"]
    assert cause in str(skipped)
    assert "other" not in games
    assert "other" not in games.painters()
    assert "plimsoll" in games


@pytest.mark.parametrize("key", ["a:b", "Other", "x" * 33, "two words"])
def test_a_key_must_fit_a_custom_id(find, key):
    games = find(VARIANT.format(f"key = {key!r}"), key)
    assert key not in games
    assert any("a key is" in each.cause for each in games.skipped)


def test_a_package_that_claims_our_key_is_not_even_imported(find):
    games = find(VARIANT.format("key = 'nehemiah'"), "nehemiah")
    assert any("its key is taken" in each.cause for each in games.skipped)
    assert games["nehemiah"] is GAMES["nehemiah"]
    assert "stranger" not in sys.modules


def test_of_two_packages_with_one_key_the_first_by_name_wins(find):
    games = find(VARIANT.format("key = 'plimsoll'"), "plimsoll")
    assert [each.package for each in games.skipped if each.key == "plimsoll"] == ["tablekeeper-plimsoll"]
    assert type(games["plimsoll"]).__name__ == "Variant"


def test_our_entry_points_name_the_built_in_games():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["entry-points"][GROUP] == GAMES._paths


def test_the_command_line_says_why_a_game_is_skipped(tmp_path, python):
    add_package(tmp_path, "stranger", "import no_such_library", ["other = stranger:GAME"])
    report = "The game 'other' of the package stranger is skipped: ModuleNotFoundError"
    assert report in python(tmp_path, "-m", "bot", "rules", "other", status=2)
    assert f"warning  {report}" in python(tmp_path, "-m", "bot", "doctor", status=1)


def test_the_bot_hosts_more_games_than_discord_lists_and_logs_a_broken_one(installed, tmp_path, python):
    code = "from plimsoll.game import Plimsoll\n"
    for n in range(30):
        code += f"G{n} = Plimsoll(); G{n}.key, G{n}.title = 'harbour{n}', 'Harbour {n}'\n"
    add_package(tmp_path, "fleet", code, [f"harbour{n} = fleet:G{n}" for n in range(31)])
    assert "'harbour30' of the package fleet is skipped" in python(installed, "-m", "tests.packages.scenes", "crowd")
