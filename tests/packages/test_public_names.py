"""`import tablekeeper`."""

import re
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import tablekeeper
from bot.app import create_bot
from engines import GAMES

ROOT = Path(__file__).parents[2]


def test_every_name_exists_and_is_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    table = page[page.index("| For | Names |") : page.index("## The bot")]
    assert set(re.findall(r"`(\w+)`", table)) == set(tablekeeper.__all__)
    assert all(hasattr(tablekeeper, name) for name in tablekeeper.__all__)
    assert tablekeeper.create_bot is create_bot
    assert tablekeeper.GAMES is GAMES
    with pytest.raises(AttributeError, match="'tablekeeper' has no attribute 'nothing'"):
        _ = tablekeeper.nothing


def test_playing_loads_neither_discord_nor_pictures_nor_other_packages(installed, python):
    script = "import sys, tablekeeper; tablekeeper.GAMES['nehemiah'].start(2, 1); print(*sys.modules)"
    assert not {"discord", "PIL", "render", "bot", "plimsoll", "pytest"} & set(python(installed, "-c", script).split())


def test_the_wheel_has_it_at_the_top_level_with_the_suite(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {"tablekeeper/__init__.py", "tablekeeper/py.typed", "tablekeeper/conformance/test_play.py"} <= names
    assert "bot/app.py" in names
    assert not any(name.startswith("bot/public") for name in names)
