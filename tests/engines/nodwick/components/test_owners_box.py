"""A box that uses all that the schema can say."""

import msgspec
import pytest

from bot.cli import main
from engines.computer.match import play as match
from engines.computer.players import Level
from engines.core import Rng
from engines.nodwick.components.box import Deck
from engines.nodwick.game import GAME
from engines.nodwick.rules.scoring import final_scores
from engines.nodwick.text.reference import topics
from tests.engines.nodwick.positions import CHEAP, finish, nearly_done, owners_box

BOX = owners_box()


@pytest.mark.parametrize("ending", BOX.parts.endings, ids=lambda ending: str(ending.players))
def test_its_endings_start_the_last_sand_and_pay_their_bonuses(ending):
    state = nearly_done(ending.players, box=Deck(msgspec.structs.replace(CHEAP.parts, endings=BOX.parts.endings)))
    for seat in range(ending.finishers):
        assert state.ends_at is None
        finish(state, seat)
        state.advance(6)
    assert state.ends_at is not None
    whole = 12
    earned = [score - whole for score in final_scores(state).scores[: ending.finishers]]
    assert earned == [*ending.bonuses, 0][: ending.finishers]


def test_the_rules_say_that_its_values_are_the_owners():
    pages = {topic.title: topic.text for topic in topics(BOX)}
    assert "with 1 finisher; bonuses by place 4 (from the owner's box)" in pages["Finishing bonuses"]
    assert "The deck holds 20." in pages[BOX.parts.items[0].name]
    for title in BOX.parts.items[0].name, "Tansy the Much Mended (black)":
        assert pages[title].endswith("From the owner's box.")
    assert not any("house values" in text for text in pages.values())


def test_every_level_heals_its_parts():
    state = GAME.start(4, 1, (), BOX)
    for _ in match(GAME, state, [Level.EASY, Level.HARD, Level.EXPERT, Level.HARD], Rng.seeded(1), 0.1):
        pass
    state.check()
    assert min(len(player.body) for player in state.players) >= 4
    assert not state.stalled


def test_it_survives_a_workbook(tmp_path, capsys):
    toml, book = tmp_path / "mine.toml", tmp_path / "mine.xlsx"
    toml.write_text(
        "".join(
            f"[[{sheet}]]\n" + "".join(f"{key} = {msgspec.json.encode(value).decode()}\n" for key, value in row.items())
            for sheet, rows in msgspec.to_builtins(BOX.parts).items()
            for row in rows
        )
    )
    assert main(["components", "export", "nodwick", "--components", str(toml), "--out", str(book)]) == 0
    assert GAME.read_components(book.read_bytes()).parts == BOX.parts
    assert main(["components", "check", str(book)]) == 0
    assert f"different from ours ({BOX.digest})" in capsys.readouterr().out
