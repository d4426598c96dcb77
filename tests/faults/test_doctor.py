"""What `doctor` finds, and the machines on which the bot refuses to start."""

import argparse
import asyncio
import shutil
import sqlite3
import ssl
import subprocess
import sys

import pytest
from discord.http import Route

from bot.app import create_bot
from bot.cli import doctor
from bot.cli.arguments import channel_id
from bot.hosting.account import LoginError, logged_in
from bot.hosting.service import serve
from bot.settings import NAMES, load_settings
from bot.store.schema import DatabaseError, require_sqlite
from tests.standin.routes import install_settings
from tests.standin.world import TOKEN


@pytest.fixture
def examine(first_day, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("TABLEKEEPER_PRIVACY_URL", "https://example.com/privacy")
    monkeypatch.setattr("bot.hosting.logs.start_logging", lambda *settings: None)

    async def examine(channel=None):
        """The status, and all that is not ok."""
        status = await asyncio.to_thread(doctor.run, argparse.Namespace(channel=channel and channel.id))
        lines = capsys.readouterr().out.replace("\n" + " " * 9, " ").splitlines()
        return status, "\n".join(each for each in lines if not each.startswith("ok"))

    return examine


async def test_all_is_well(discord, examine):
    assert await examine(discord.add_channel()) == (0, "")
    assert not discord.gateway.logins


@pytest.mark.parametrize(
    ("application", "status", "said"),
    [
        (install_settings(["applications.commands"], 0), 0, "commands without the bot"),
        (install_settings(permissions=3072), 0, "does not grant Embed Links, Attach Files"),
        ({"integration_types_config": {"0": {}, "1": {}}}, 0, "untick User Install"),
        ({"integration_types_config": {"1": {}}}, 1, "Tick Guild Install"),
    ],
)
async def test_install_settings_that_fail(discord, examine, application, status, said):
    discord.application = application
    found = await examine()
    assert found[0] == status
    assert said in found[1]


@pytest.mark.parametrize(
    "application", [{"install_params": None, "integration_types_config": {"0": {}}}, install_settings(permissions=8)]
)
async def test_install_settings_that_work(discord, examine, application):
    discord.application = application
    assert await examine() == (0, "")


@pytest.mark.parametrize(("seconds", "said"), [(840, "s fast"), (-840, "s slow")])
async def test_a_wrong_clock(discord, examine, seconds, said):
    discord.set_host_clock(fast_by=seconds)
    assert said in (await examine())[1]


async def test_no_privacy_policy(examine, monkeypatch):
    monkeypatch.delenv("TABLEKEEPER_PRIVACY_URL")
    status, said = await examine()
    assert (status, said.split()[0]) == (0, "warning")
    assert "TABLEKEEPER_PRIVACY_URL" in said


@pytest.mark.parametrize(
    ("permission", "status", "said"),
    [
        ("attach_files", 1, "lacks Attach Files"),
        ("view_channel", 1, "cannot see"),
        ("create_public_threads", 0, "thread"),
    ],
)
async def test_a_channels_permissions(discord, examine, permission, status, said):
    discord.deny(channel := discord.add_channel(), permission)
    found = await examine(channel)
    assert found[0] == status
    assert said in found[1]


@pytest.mark.parametrize(
    "form", ["{}", " <#{}>", "https://discord.com/channels/1/{}", "https://discord.com/channels/1/{}/2"]
)
def test_a_channel_is_given_by_id_mention_or_link(form):
    assert channel_id(form.format(10**17)) == 10**17


@pytest.mark.parametrize("text", ["#general", "", "12", "9" * 19, "-100000000000000000"])
def test_anything_else_is_no_channel(text):
    with pytest.raises(argparse.ArgumentTypeError, match="Copy Channel ID"):
        channel_id(text)


async def test_an_old_sqlite_is_refused_everywhere(discord, examine, monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    status, said = await examine()
    assert status == 1
    assert "SQLite 3.35 or newer" in said
    discord.requests.clear()
    with pytest.raises(DatabaseError, match=r"3\.35"):
        await serve(load_settings())
    assert not discord.requests
    async with create_bot(tmp_path / "games.db") as client:
        with pytest.raises(DatabaseError, match=r"3\.35"):
            await client.login(TOKEN)
    assert not list(tmp_path.iterdir())


def test_an_sqlite_without_json_is_refused(monkeypatch):
    connection = sqlite3.connect(":memory:")
    connection.execute("CREATE TABLE json_each (it_is_no_function)")
    monkeypatch.setattr(sqlite3, "connect", lambda name: connection)
    with pytest.raises(DatabaseError, match="built without"):
        require_sqlite()


async def test_no_certificates(examine, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert "no authorities" in (await examine())[1]


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes the certificate")
@pytest.mark.parametrize(
    ("system", "remedy"), [("darwin", "Install Certificates.command"), ("linux", "ca-certificates")]
)
async def test_a_certificate_that_cannot_be_verified_gets_its_remedy(tmp_path, monkeypatch, system, remedy):
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    making = f"openssl req -x509 {key} -out cert.pem -subj /CN=127.0.0.1".split()
    await asyncio.to_thread(subprocess.run, making, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    async with await asyncio.start_server(lambda reader, writer: writer.close(), "127.0.0.1", 0, ssl=tls) as server:
        monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        monkeypatch.setattr(sys, "platform", system)
        with pytest.raises(LoginError, match=remedy) as raised:
            async with logged_in(TOKEN):
                pass
    assert "network" not in str(raised.value)
