"""Runs the `tablekeeper` command against a stand-in: `python -P launcher.py URL ARGUMENT...`.

With `--nursery` as its only argument it imports the bot and draws the NURSERY_GAMES once, and then forks a fresh
`tablekeeper run` for each line on its input, which makes a restart cheap. It imports nothing from `tests`, so that it
can drive an installed copy.
"""

import os
import sys
import threading
import time
import warnings
from contextlib import suppress


def point_at(url):
    import discord.gateway
    import discord.http
    import yarl

    address = yarl.URL(url)
    if address.host != "127.0.0.1":
        raise SystemExit(f"{url} is not on loopback.")
    discord.http.Route.BASE = str(address / "api/v10")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = address.with_scheme("ws") / "gateway"


def end_with(parent):
    """A test that is killed must not leave a bot behind."""

    def watch():
        with suppress(ProcessLookupError):
            while True:
                os.kill(parent, 0)
                time.sleep(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def tell(news):
    """In one write, since what is left of a killed bot may be writing too."""
    os.write(1, f"nursery: {news}\n".encode())


def nursery(main):
    import bot.hosting.service  # noqa: F401
    from engines import GAMES
    from render import PAINTERS
    from render.kit.picture import Scene

    for key in filter(None, os.environ.get("NURSERY_GAMES", "").split(",")):
        state = GAMES[key].start(3, 1)
        PAINTERS[key].table(Scene(state.view(None), ("A", "B", "C"), frozenset())).draw()
        for picture in [PAINTERS[key].opening(Scene(state.view(0), ("A", "B", "C")))]:
            picture.draw()
    test = os.getppid()
    warnings.simplefilter("ignore", DeprecationWarning)
    while sys.stdin.readline():
        if (child := os.fork()) == 0:
            tell(f"started {os.getpid()}")
            end_with(test)
            raise SystemExit(main(["run"]))
        tell(f"ended {os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}")


if __name__ == "__main__":
    point_at(sys.argv[1])
    from bot.cli import main

    if sys.argv[2:] == ["--nursery"]:
        nursery(main)
    else:
        end_with(os.getppid())
        raise SystemExit(main(sys.argv[2:]))
