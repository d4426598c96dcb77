"""Installs Tablekeeper outside the checkout, as hosts would, and runs it: `python -m tests.shipping [WAY...]`.

It ships the last commit, needs a package index, and takes a few minutes, so `make test` leaves it out.
"""

import argparse
import asyncio
import json
import os
import random
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from PIL import Image

from engines import GAMES
from tests.standin.players import Party, gather_round
from tests.standin.process import Process, until
from tests.standin.server import StandIn

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    done = subprocess.run([str(each) for each in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def environment(python, folder):
    run(python, "-m", "venv", folder / "venv")
    return folder / "venv/bin"


def from_wheel(python, folder):
    programs = environment(python, folder)
    run("git", "clone", ROOT, folder / "clone")
    run(programs / "pip", "wheel", "--no-deps", "--wheel-dir", folder, folder / "clone")
    shutil.rmtree(folder / "clone")
    [wheel] = folder.glob("*.whl")
    run(programs / "pip", "install", f"{wheel}[conformance,demo]")
    try_everything(programs, folder)


def from_git(python, folder):
    # The pip that comes with Python 3.11 refuses a URL without a host in this form.
    url = ROOT.as_uri().replace("file:///", "file://localhost/")
    programs = environment(python, folder)
    run(programs / "pip", "install", f"tablekeeper[conformance,demo] @ git+{url}")
    try_everything(programs, folder)


def from_dockerfile(python, folder):
    """Replays the steps that need no engine, with the image's folders moved into `folder`."""
    run("git", "clone", ROOT, context := folder / "context")
    sent = [line[1:] for line in (context / ".dockerignore").read_text().splitlines() if line.startswith("!")]
    text = (context / "Dockerfile").read_text().replace("\\\n", " ")
    for path in ("/opt/tablekeeper", "/source", "/data"):
        text = text.replace(path, f"{folder}{path}")
    steps = {}
    for instruction, _, rest in (line.partition(" ") for line in text.splitlines() if line):
        steps[instruction] = rest
        if instruction == "WORKDIR":
            Path(rest).mkdir(parents=True)
        elif instruction == "COPY" and not rest.startswith("--from"):
            *sources, target = rest.split()
            assert set(sources) <= set(sent), f".dockerignore leaves out some of {sources}"
            run("cp", "-r", *(context / source for source in sources), Path(steps["WORKDIR"], target))
        elif instruction == "RUN" and not rest.startswith("useradd"):
            run("sh", "-c", rest.replace("python -m venv", f"{python} -m venv"), cwd=steps["WORKDIR"])
    shutil.rmtree(folder / "source")
    shutil.rmtree(context)
    settings = dict(os.path.expandvars(each).split("=", 1) for each in shlex.split(steps["ENV"]))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        settings["TABLEKEEPER_HEALTH_PORT"] = str(spare.getsockname()[1])
    health_check = json.loads(steps["HEALTHCHECK"].partition("CMD ")[2])

    def healthy():
        return subprocess.run(health_check, env=settings, capture_output=True).returncode == 0

    assert [*json.loads(steps["ENTRYPOINT"]), *json.loads(steps["CMD"])] == ["tablekeeper", "run"]
    run("tablekeeper", "--version", env=settings)
    assert not healthy()
    asyncio.run(try_bot(folder / "opt/tablekeeper/bin", Path(steps["WORKDIR"]), healthy, **settings))


def try_everything(programs, folder):
    command = programs / "tablekeeper"
    for package in ("bot", "tablekeeper"):
        assert str(folder) in run(programs / "python", "-c", f"import {package} as p; print(p.__file__)", cwd=folder)
    for key, game in GAMES.items():
        seats = ",".join(["expert"] + ["easy"] * (game.players[0] - 1))
        report = run(command, "simulate", key, "--seats", seats, "--games", 1, "--effort", 0.02, "--json", cwd=folder)
        assert json.loads(report)["finished"] == 1
        run(command, "components", "export", key, "--out", f"{key}.xlsx", cwd=folder)
        run(command, "render", key, "--moves", 20, "--out", f"{key}.png", cwd=folder)
        assert Image.open(folder / f"{key}.png").width > 300
    assert "the same as ours" in run(command, "components", "check", "nehemiah.xlsx", cwd=folder)
    asyncio.run(try_bot(programs, folder))
    with subprocess.Popen([command, "demo", "--no-browser"], cwd=folder, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = demo.stdout.readline().split()[-1].partition("#")[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Tablekeeper demo" in direct.open(f"{address}app.js").read()
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    run(programs / "pip", "install", ROOT / "docs/example-game")
    run(command, "conformance", "plimsoll", cwd=folder)


async def try_bot(programs, folder, healthy=lambda: True, **settings):
    """A move in each game, with its pictures, and a whole game against the expert."""
    settings["TABLEKEEPER_DRAWING_PROCESSES"] = "1"
    async with StandIn() as discord, Process(discord, folder, python=programs / "python", **settings) as bot:
        parties, rng = [Party(discord, key, game.players[0]) for key, game in GAMES.items()], random.Random(1)
        discord.deadline = 60
        await bot.start()
        await gather_round(parties)
        for party in parties:
            click = await until(lambda party=party: party.act(rng), "a choice")
            await until(lambda click=click: click.redrawn_at, "a redraw")
            await until(lambda party=party: party.message.attachments, "a picture")
        await play_the_expert(discord, rng)
        assert len(bot.family()) >= 3, "A drawing process and a search process should be running."
        assert await asyncio.to_thread(healthy)
        assert await bot.stop() == 0
        # A process that fails is only warned of, since the bot then draws by itself, or lets easy move.
        assert not bot.errors + [line for line in bot.lines if " WARNING " in line]


async def play_the_expert(discord, rng):
    party = Party(discord, "nehemiah", 1, computers=["expert"])
    await gather_round([party])

    def over():
        return any("Final scores" in message.text for message in party.channel.messages.values())

    await until(lambda: over() or (party.table and party.act(rng) and False), "the final scores", patience=600)


WAYS = {"wheel": from_wheel, "git": from_git, "dockerfile": from_dockerfile}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", metavar="WAY", nargs="*", help=f"{', '.join(WAYS)} (default: all)")
    parser.add_argument("--python", default=sys.executable, help="the Python to install into (default: this one)")
    arguments = parser.parse_args()
    if unknown := set(arguments.ways) - set(WAYS):
        parser.error(f"no such way: {', '.join(unknown)}")
    os.environ.pop("PYTHONPATH", None)
    for way in arguments.ways or WAYS:
        with tempfile.TemporaryDirectory() as folder:
            WAYS[way](arguments.python, Path(folder).resolve())
        print(f"{way}, {run(arguments.python, '--version').strip()}: works", flush=True)


if __name__ == "__main__":
    main()
