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
