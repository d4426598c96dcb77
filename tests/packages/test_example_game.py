"""The example game, installed by pip as a host would install it."""

import re
import shutil
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_it_passes_the_shipped_suite_and_keeps_a_save(installed, python, tmp_path):
    command = ("-m", "bot", "conformance", "plimsoll", "--save", "kept.json")
    assert int(re.search(r"(\d+) passed", python(installed, *command))[1]) > 100
    kept = tmp_path / "kept.json"
    kept.write_text(kept.read_text().replace('"hands"', '"palms"'))
    assert "BadSave" in python(installed, *command, "--only", "with_its_components", status=1)


def test_the_shipped_suite_catches_a_leaked_hand(installed, python, tmp_path):
    state = shutil.copytree(installed, tmp_path / "leaky") / "plimsoll/state.py"
    state.write_text(state.read_text().replace("hand=() if seat is None", "hand=self.hands[0] if seat is None"))
    said = python(tmp_path / "leaky", "-m", "bot", "conformance", "plimsoll", "--only", "keeps_all_that", status=1)
    assert "cannot tell a resampled state apart" in said


def test_it_is_played_to_the_end_by_clicks_across_a_restart(installed, python):
    assert "Final scores" in python(installed, "-m", "tests.packages.scenes", "whole_game")


def test_uploads_hints_and_the_expert_level_cope_with_no_expert_and_no_card_pictures(installed, python):
    python(installed, "-m", "tests.packages.scenes", "without_expert_or_cards")


def test_a_search_process_finds_it(installed, python):
    python(installed, "-m", "tests.packages.scenes", "search_process")


def test_it_imports_only_the_public_package():
    code = "\n".join(path.read_text("utf-8") for path in (DOCS / "example-game/plimsoll").glob("*.py"))
    modules = set(re.findall(r"^\s*(?:from|import) (plimsoll|[\w.]+)", code, re.MULTILINE))
    assert modules == {"tablekeeper", "plimsoll", "typing", "copy"}


def test_the_guide_quotes_its_real_code():
    guide = (DOCS / "adding-a-game.md").read_text("utf-8")
    snippets = re.findall(r"\((example-game/[^)]+)\)\n\n```\w+\n(.*?)```", guide, re.DOTALL)
    assert len(snippets) == len(re.findall("```(?:python|toml)", guide)) > 0
    for name, snippet in snippets:
        assert snippet in (DOCS / name).read_text("utf-8"), f"the guide's quotation of {name} is out of date"
