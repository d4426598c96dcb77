"""A test that takes `setup` runs for every game, player count and variant; `extreme`, for two of them; `key`, once."""

import os

import pytest

from engines import GAMES
from tablekeeper.conformance.playthroughs import extremes, setups


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    keys = [only] if (only := os.environ.get("TABLEKEEPER_TEST_GAME")) else list(GAMES)
    for name, cases in (("setup", setups), ("extreme", extremes)):
        if name in metafunc.fixturenames:
            metafunc.parametrize(name, [case for key in keys for case in cases(key)], ids=str)
    if "key" in metafunc.fixturenames:
        metafunc.parametrize("key", keys)
