import logging
import subprocess
import sys

import pytest

from bot.hosting.logs import Redacting
from engines import GAMES
from engines.core import BadSave

GAME = next(iter(GAMES.values()))


def logged(text, exc_info=None):
    return Redacting("the.bot.token").format(logging.LogRecord("bot", logging.ERROR, "", 1, text, (), exc_info))


@pytest.mark.parametrize(
    "text",
    [
        "Authorization: Bot the.bot.token",
        "PATCH /api/v10/webhooks/123/token-1_a/messages/@original failed",
        "POST /api/v10/interactions/123/token-1_a/callback failed",
        "{'key': 'aW50ZXJhY3Rpb246token'}",
    ],
)
def test_no_token_is_logged_in_a_message_or_a_traceback(text):
    assert "token" not in logged(text)
    try:
        raise OSError(text)
    except OSError:
        line = logged("A request failed", sys.exc_info())
    assert "token" not in line.partition("OSError: ")[2]
    assert "[hidden]" in line


def test_an_error_inside_a_game_is_located_but_not_quoted():
    secret = "three " + "aces"
    try:
        try:
            GAME.start(GAME.players[0], 1, [secret])
        except ValueError as error:
            raise RuntimeError("The table did not start") from error
    except RuntimeError:
        line = logged("Failed", sys.exc_info())
    assert secret not in line
    assert "ValueError: [hidden]" in line
    assert "game.py" in line
    assert "RuntimeError: The table did not start" in line


def test_why_a_save_does_not_load_is_logged():
    with pytest.raises(BadSave) as caught:
        GAME.load(b"{}", GAME.components)
    assert str(caught.value) in logged("Failed", (caught.type, caught.value, caught.tb))


def test_a_host_is_not_warned_of_the_voice_libraries_that_the_bot_does_not_use():
    script = (
        "import discord, logging; from bot.hosting.logs import start_logging; start_logging('info');"
        "discord.Client(intents=discord.Intents(guilds=True)); logging.getLogger('discord.client').warning('other')"
    )
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr
    assert "other" in log
    assert "voice" not in log
