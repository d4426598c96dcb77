"""The whole vocabulary in a workbook, through the command line."""

from bot.cli import main
from engines import workbook
from engines.nucleum.game import GAME
from tests.engines.nucleum.wide import WIDE


def test_the_whole_vocabulary_is_exported_and_passes_the_check(tmp_path, capsys):
    entered, exported = tmp_path / "entered.xlsx", tmp_path / "exported.xlsx"
    entered.write_bytes(workbook.write(GAME, WIDE))
    assert not main(["components", "export", "nucleum", "--components", str(entered), "--out", str(exported)])
    assert not main(["components", "check", str(exported)])
    assert f"different from ours ({WIDE.digest})" in capsys.readouterr().out
