"""simulate, render, rules and components, as a person at a terminal uses them."""

import json
import subprocess
import sys

import openpyxl
import pytest
from PIL import Image

from bot.cli import TRACEBACK, main
from engines import GAMES
from engines.core import Topic
from render import PAINTERS
from render.kit.picture import Scene
from tests.engines.toy.game import TOY_FILE, ToyState, ToyWording, register

GAME = next(iter(GAMES))


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder, and gives its status, output and complaints."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(TRACEBACK, raising=False)

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def toy(monkeypatch):
    register(monkeypatch)


def test_the_version_and_the_help_load_neither_discord_nor_pillow():
    script = "import sys, bot.cli; bot.cli.build_parser().format_help(); print({'discord', 'PIL'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
    version = subprocess.run([sys.executable, "-m", "bot", "--version"], capture_output=True, text=True)
    assert version.stdout.startswith("tablekeeper ")


def test_simulate_gives_the_fixed_json_fields(command, toy):
    status, out, err = command("simulate Toy --seats hard,EASY,random --games 6 --seed 3 --option festival --json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert (report["games"], report["finished"], report["moves"], report["options"]) == (6, 6, 54, ["festival"])
    assert len(report["wins"]) == 3
    assert sum(report["wins"]) == pytest.approx(6)
    assert report["digest"] in command("simulate toy --seats hard,easy,random --games 6 --seed 3")[1]


def test_simulate_reports_in_words(command, toy):
    out = command("simulate toy --seats hard,easy,easy --games 3 --check --effort 0.5")[1]
    for part in ("3 simulated games", "95% interval", "Level", "Host", "lanterns lit", "The deck ran out", "CPU time"):
        assert part in out


def test_simulate_gives_the_same_report_from_any_number_of_processes(command):
    line = f"simulate {GAME} --seats easy,random --games 3 --json --jobs"
    assert command(f"{line} 2") == command(f"{line} 1")


def test_simulate_plays_with_your_components(command, toy, tmp_path):
    (tmp_path / "mine.toml").write_text(TOY_FILE.replace("copies = 3", "copies = 0"), "utf-16")
    assert "Never used: paper_star" in command("simulate toy --games 5 --components mine.toml")[1]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("simulate chess", "invalid choice: 'chess'"),
        ("simulate toy --seats easy,genius", "'genius' is no level"),
        ("simulate toy --seats easy", "for 2 to 3 players, not 1"),
        ("simulate toy --games 0", "at least 1"),
        ("simulate toy --effort nan", "above 0"),
        ("simulate toy --option moon", "no option 'moon'"),
        ("simulate toy --components absent.toml", "absent.toml: No such file"),
        (f"render {GAME} --players 9 --out a.png", "not 9"),
        (f"render {GAME} --players 3 --seat 3 --out a.png", "seats 0 to 2"),
        (f"render {GAME} --moves -1 --out a.png", "at least 0"),
        (f"render {GAME} --out a.txt", ".png, .webp"),
        (f"render {GAME} --closeup nowhere --out a.png", "No close-up matches 'nowhere'. Choose from"),
        ("components check absent.toml", "absent.toml: No such file"),
        ("components check .", "directory"),
    ],
)
def test_a_wrong_command_gets_a_clear_answer_and_writes_nothing(command, toy, tmp_path, line, complaint):
    status, out, err = command(line)
    assert status in (1, 2)
    assert complaint in err
    assert "fault in Tablekeeper" not in err
    assert (out, list(tmp_path.iterdir())) == ("", [])


def test_a_fault_shows_its_traceback_only_on_request(command, toy, monkeypatch):
    monkeypatch.setattr(ToyState, "measures", lambda _: 1 / 0)
    status, _, err = command("simulate toy --games 1")
    assert status == 1
    assert f"Set {TRACEBACK}=1" in err
    monkeypatch.setenv(TRACEBACK, "1")
    with pytest.raises(ZeroDivisionError):
        command("simulate toy --games 1")


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("new/a.WEBP", "WEBP"), ("a.jpg", "JPEG")])
def test_render_writes_by_the_extension(command, name, kind):
    assert command(f"render {GAME} --out {name}")[0] == 0
    with Image.open(name) as image:
        assert image.format == kind


def test_render_repeats_and_follows_its_arguments(command, tmp_path):
    def picture(more):
        assert command(f"render {GAME} --players 3 --seed 1 --moves 12 --out a.jpg {more}")[0] == 0
        return (tmp_path / "a.jpg").read_bytes()

    others = ["--seed 2", "--moves 0", "--seat 0", "--seat 1", "--aid", "--closeup ben"]
    assert len({picture(more) for more in ["", "", *others]}) == 1 + len(others)


def test_render_draws_the_picture_that_a_panel_opens_at(command):
    game = GAMES[GAME]
    seat = (state := game.start(3, 1)).may_act()[0]
    scene = Scene(state.view(seat), ("Ada", "Ben", "Cleo")).asked(game.wording.decision(state, seat))
    command(f"render {GAME} --players 3 --seed 1 --seat {seat} --out a.png")
    with Image.open("a.png") as image:
        assert image.tobytes() == PAINTERS[GAME].opening(scene).draw().convert("RGB").tobytes()


def test_render_past_the_end_draws_the_final_position(command):
    status, _, err = command(f"render {GAME} --moves 100000 --out a.jpg")
    assert status == 0
    assert "final position" in err


def test_rules_groups_topics_by_section_and_keeps_their_line_breaks(command, toy, monkeypatch):
    topics = [
        Topic("a", "A", "Rules", "One\ntwo\n- x\n- y\nend"),
        Topic("b", "B", "Cards", "b"),
        Topic("c", "C", "Rules", "c"),
    ]
    monkeypatch.setattr(ToyWording, "topics", lambda *_: topics)
    out = command("rules toy")[1]
    assert out.endswith("## Rules\n\n### A\n\nOne\\\ntwo\n- x\n- y\n\nend\n\n### C\n\nc\n\n## Cards\n\n### B\n\nb\n")
    assert "unofficial" in out


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_file_passes_its_check_without_naming_the_game(command, tmp_path, game):
    exported = command(f"components export {game}")[1]
    assert exported.startswith("#")
    (tmp_path / "mine.toml").write_text(exported, "utf-16", newline="\r\n")
    status, out, err = command("components check mine.toml")
    assert (status, err) == (0, "")
    assert f"{GAMES[game].title} components passed" in out
    assert "the same as ours" in out


def test_export_never_overwrites_a_file(command, toy, tmp_path):
    assert command("components export toy --out mine.toml")[0] == 0
    status, _, err = command(f"components export {GAME} --out mine.toml")
    assert (status, (tmp_path / "mine.toml").read_text("utf-8")) == (1, TOY_FILE)
    assert "exists" in err


@pytest.mark.parametrize(
    ("text", "more", "complaint"),
    [
        (TOY_FILE.replace("points = 3", "pionts = 3"), "", "cards 2 (“Oil Lamp”): there is no key “pionts”. Did you"),
        ("recipe = 1", "", "Name the game with --game"),
        ("recipe = 1", "--game toy", "no key “recipe”"),
        ("#" * 1_000_000, "", "larger than"),
    ],
    ids=["misspelt", "no game", "named game", "huge"],
)
def test_check_says_what_is_wrong(command, toy, tmp_path, text, more, complaint):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    status, _, err = command(f"components check mine.toml {more}")
    assert status == 1
    assert err.startswith("tablekeeper: mine.toml: ")
    assert complaint in err


def edited_workbook(command, tmp_path, **cells):
    assert command("components export nodwick --out mine.XLSX")[0] == 0
    book = openpyxl.load_workbook(tmp_path / "mine.XLSX")
    for cell, value in cells.items():
        book["Henchmen"][cell] = value
    book.save(tmp_path / "mine.XLSX")


def test_every_command_that_takes_a_component_file_takes_a_workbook(command, tmp_path):
    edited_workbook(command, tmp_path, B5="Zebedee", D6="a dragon", K6="keep ours")
    kept = "Henchmen: “Osric” keeps our values."
    status, out, _ = command("components check mine.XLSX")
    assert status == 0
    assert all(each in out for each in (kept, "→ Zebedee", "1 from your box"))
    status, out, err = command("rules nodwick --components mine.XLSX")
    assert ("Zebedee" in out, err.strip()) == (True, kept)
    assert command("render nodwick --components mine.XLSX --out table.png")[0] == 0
    assert command("components export nodwick --components mine.XLSX --out again.xlsx")[0] == 0
    line = "simulate nodwick --games 1 --json"
    files = ("", "--components mine.XLSX", "--components again.xlsx")
    ours, mine, again = (json.loads(command(f"{line} {each}")[1])["digest"] for each in files)
    assert ours != mine == again


def test_check_lists_all_faults_and_marks_them_in_a_new_copy(command, tmp_path):
    edited_workbook(command, tmp_path, D5="tpe", C7="mauve")
    (tmp_path / "mine-faults.xlsx").write_text("repairs")
    status, _, err = command("components check mine.XLSX")
    assert status == 1
    assert all(each in err for each in ("2 faults", "Henchmen D5", "Henchmen C7", "mine-faults-2.xlsx"))
    assert (tmp_path / "mine-faults.xlsx").read_text() == "repairs"
    assert openpyxl.load_workbook(tmp_path / "mine-faults-2.xlsx")["Henchmen"]["C7"].comment
    assert "2 faults" in command("rules nodwick --components mine.XLSX")[2]


@pytest.mark.parametrize("more", ["--out mine.ods", "--components mine.xlsx"])
def test_export_writes_no_toml_where_a_workbook_was_meant(command, tmp_path, more):
    status, out, err = command(f"components export nodwick {more}")
    assert (status, out, list(tmp_path.iterdir())) == (1, "", [])
    assert ".xlsx" in err
