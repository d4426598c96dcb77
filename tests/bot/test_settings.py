from pathlib import Path

import pytest

from bot.settings import NAMES, SettingsError, load_settings


@pytest.fixture(autouse=True)
def bare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)


def test_the_example_file_gives_the_defaults():
    example = Path(__file__).parents[2] / ".env.example"
    settings = load_settings(example)
    assert settings == load_settings()
    assert (settings.token, settings.health_host, settings.health_port) == ("", "127.0.0.1", None)
    assert all(name in example.read_text() for name in NAMES)


@pytest.mark.parametrize(("cores", "processes"), [(1, 0), (2, 1), (4, 3), (64, 3)])
def test_pictures_get_the_cores_that_the_bot_may_use_and_can_spare(monkeypatch, cores, processes):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(cores)), raising=False)
    assert load_settings().drawing_processes == processes
    monkeypatch.setenv("TABLEKEEPER_DRAWING_PROCESSES", "0")
    assert load_settings().drawing_processes == 0


@pytest.mark.parametrize("text", ["-1", "17", "two", "1.5", "9" * 5000], ids=lambda text: text[:4])
def test_a_bad_number_of_drawing_processes_is_refused(monkeypatch, text):
    monkeypatch.setenv("TABLEKEEPER_DRAWING_PROCESSES", text)
    with pytest.raises(SettingsError, match="Set a number from 0 to 16"):
        load_settings()


def test_the_environment_overrides_the_file_unless_it_is_empty(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=from.the.file\nTABLEKEEPER_DATABASE=file.db\n")
    monkeypatch.setenv("TABLEKEEPER_DATABASE", "environment.db")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load_settings()
    assert (settings.token, settings.database) == ("from.the.file", Path("environment.db"))
    assert "from.the.file" not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_files_written_on_windows_are_read(encoding):
    Path(".env").write_bytes("DISCORD_TOKEN=a.b.c\r\n".encode(encoding))
    assert load_settings().token == "a.b.c"


def test_an_older_encoding_is_harmless_in_a_comment_and_refused_in_a_value():
    Path(".env").write_bytes("# für den Klub\nDISCORD_TOKEN=a.b.c\n".encode("cp1252"))
    assert load_settings().token == "a.b.c"
    Path(".env").write_bytes("TABLEKEEPER_DATABASE=Jürgen.db\n".encode("cp1252"))
    with pytest.raises(SettingsError, match=r"TABLEKEEPER_DATABASE.*UTF-8"):
        load_settings()


@pytest.mark.parametrize("pasted", [" a.b.c\n", '"a.b.c"', "Bot a.b.c"])
def test_a_carelessly_pasted_token_is_tidied(monkeypatch, pasted):
    monkeypatch.setenv("DISCORD_TOKEN", pasted)
    assert load_settings().token == "a.b.c"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABLEKEEPER_HEALTH_PORT", "eighty"),
        ("TABLEKEEPER_HEALTH_PORT", "70000"),
        ("TABLEKEEPER_LOG_LEVEL", "loud"),
        ("TABLEKEEPER_DATABASE", "."),
        ("TABLEKEEPER_DATABASE", "data/"),
    ],
)
def test_a_wrong_value_names_its_setting(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=name):
        load_settings()


@pytest.mark.parametrize(
    ("line", "path"),
    [
        (r"TABLEKEEPER_DATABASE=C:\bots\tablekeeper.db", r"C:\bots\tablekeeper.db"),
        (r"TABLEKEEPER_DATABASE='C:\bots\tablekeeper.db'", r"C:\bots\tablekeeper.db"),
        (r'TABLEKEEPER_DATABASE="C:\\bots\\tablekeeper.db"', r"C:\bots\tablekeeper.db"),
        (r"TABLEKEEPER_DATABASE=\\nas\c$\games.db", r"\\nas\c$\games.db"),
        ('export TABLEKEEPER_DATABASE = "our games.db"  # ours', "our games.db"),
        ("TABLEKEEPER_DATABASE=Ann's games.db", "Ann's games.db"),
        ("FOLDER=data\nTABLEKEEPER_DATABASE=${FOLDER}/games.db", "data/games.db"),
        ("another program: its own line\n#TABLEKEEPER_DATABASE: old\nTABLEKEEPER_DATABASE=games.db", "games.db"),
        ("TABLEKEEPER_DATABASE=old.db\rTABLEKEEPER_DATABASE=games.db", "games.db"),
        ("TABLEKEEPER_TRACEBACK=1", "tablekeeper.db"),
    ],
)
def test_a_database_is_read_as_meant(line, path):
    Path(".env").write_bytes(line.encode())
    assert load_settings().database == Path(path)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (r'TABLEKEEPER_DATABASE="C:\bots\tablekeeper.db"', "backslash"),
        (r'TABLEKEEPER_DATABASE="C:\new\games.db"', "backslash"),
        (r"TABLEKEEPER_DATABASE='\\nas\games.db'", "backslash"),
        ("TABLEKEEPER_DATABASE=“games.db”", "curly quotes"),
        ('TABLEKEEPER_DATABASE="games.db', "not closed"),
        ('OTHER="x\nTABLEKEEPER_DATABASE=games.db\nMORE=y"', "not closed"),
        ('TABLEKEEPER_DATABASE=games.db"', "no quotes"),
        ("TABLEKEEPER_DATABASE=games.db# ours", "no comment"),
        ("TABLEKEEPER_DATABASE=$HOME/games.db", "not filled in"),
        (r"TABLEKEEPER_DATABASE=%APPDATA%\games.db", "not filled in"),
        ("TABLEKEEPER_DATABASE=${NO_SUCH_FOLDER}/games.db", "not set"),
        ("TABLEKEEPER_DATABASE: games.db", "=value"),
        ("TABLEKEEPER_DATABASE:games.db", "=value"),
        ("TABLEKEEPER_DATABASE games.db", "=value"),
        ("set TABLEKEEPER_DATABASE=games.db", "=value"),
        ('$env:TABLEKEEPER_DATABASE="games.db"', "=value"),
        ("tablekeeper_database=games.db", "capitals"),
        ("TABLEKEEPER_DB=games.db", "Did you mean"),
        ("DISCORD_TOKEN=", "overrides the value on line 1"),
        ("DISCORD_TOKEN: very.secret.token", "=value"),
    ],
)
def test_a_line_that_would_be_misread_is_refused_with_its_number_and_no_secret(line, cause):
    Path(".env").write_text(f"DISCORD_TOKEN=very.secret.token\n\n{line}\n", encoding="utf-8")
    with pytest.raises(SettingsError, match=rf"Line 3 of \.env: .*{cause}") as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("name", ["DISCORD_TOKEN", "TABLEKEEPER_DATABASE"])
def test_a_setting_in_a_misnamed_file_is_pointed_out_until_it_is_set(name):
    Path(".env.txt").write_text(f"{name}=a.b.c\n")
    with pytest.raises(SettingsError, match=rf"{name} is set in \.env\.txt"):
        load_settings()
    Path(".env").write_text(f"{name}=d.e.f\n")
    assert "d.e.f" in ((settings := load_settings()).token, settings.database.name)
