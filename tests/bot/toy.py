"""The example game as a table's game, with a narrower question and a tab in parts, for tests of the panel itself."""

from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.tables.computers import computer_rng
from bot.tables.host import Host
from engines import GAMES
from engines.computer.players import Level, advise
from engines.core import Choice, Group
from render import PAINTERS
from render.kit import Tab
from tests.bot.harness import open_world

with pytest.MonkeyPatch.context() as paths:
    paths.syspath_prepend(Path(__file__).parents[2] / "docs/example-game")
    from plimsoll.game import Plimsoll
    from plimsoll.painter import PlimsollPainter
    from plimsoll.wording import PlimsollWording

TOY = "nehemiah"
"""It borrows a key, since the slash commands' choices are fixed on import."""


class FerryFirst(PlimsollWording):
    def decision(self, state, seat):
        if (whole := super().decision(state, seat)) is None:
            return None
        ferries = tuple(
            Choice(
                None,
                group.title,
                then=replace(
                    whole, prompt=f"Which crate for the {group.title}?", groups=(group,), explain=f"On {group.title}."
                ),
            )
            for group in whole.groups
        )
        return replace(whole, prompt="Which ferry?", groups=(Group("Ferries", ferries),))


class Toy(Plimsoll):
    key = TOY
    wording = FerryFirst()
    component_file = Plimsoll().component_file


class ToyPainter(PlimsollPainter):
    def tabs(self, scene):
        harbour, crates, scores = super().tabs(scene)
        return [harbour, crates, Tab("Scores", {**scores.parts, "The aid": self.aid(scene)})]


async def _advise_here(host, snapshot, seat):
    return advise(snapshot.game, snapshot.state, seat, Level.HARD, computer_rng(snapshot, seat), 0.05)


@asynccontextmanager
async def toy_world(tmp_path, **settings):
    with (
        patch.dict(GAMES._loaded, {TOY: Toy()}),
        patch.dict(PAINTERS._loaded, {TOY: ToyPainter()}),
        patch.object(Host, "advice", _advise_here),
    ):
        async with open_world(tmp_path, **settings) as world:
            yield world
