"""The real `tablekeeper` process, pointed at a stand-in."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

from tests.standin.world import TOKEN

LAUNCHER = Path(__file__).with_name("launcher.py")
PATIENCE = 90.0
"""Seconds. It is only ever used up by a test that fails, so it is generous."""


async def until(condition, what, patience=PATIENCE):
    """Wait for `condition()` to be true, and return its value. `what` may be a function, to be called on failure."""
    end = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > end:
            raise AssertionError(f"Waited {patience:.0f} s for {what() if callable(what) else what}")
        await asyncio.sleep(0.02)
    return value


class Process:
    """As a context manager, it makes sure that the process does not outlive the block."""

    def __init__(self, discord, folder, *, python=sys.executable, script=LAUNCHER, nursery=False, **settings):
        self.discord, self.folder = discord, Path(folder)
        self.database = self.folder / "tablekeeper.db"
        self.settings = {"DISCORD_TOKEN": TOKEN, "TABLEKEEPER_DATABASE": str(self.database), **settings}
        self.lines = []
        """All that it printed or logged, in all its lives."""
        self.pid = self.status = None
        self._command, self._nursery = (python, "-P", str(script), discord.url), nursery
        self._child = self._reader = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, traceback):
        if self._child is not None:
            with suppress(ProcessLookupError):
                os.killpg(self._child.pid, signal.SIGKILL)
            await self._reader
        if error is not None:
            error.add_note("The process said:\n" + "\n".join(self.lines[-60:]))

    @property
    def output(self):
        return "\n".join(self.lines)

    @property
    def errors(self):
        return [line for line in self.lines if " ERROR " in line or line.startswith("Traceback")]

    async def launch(self, *arguments):
        self.pid = self.status = None
        if not self._nursery:
            await self._spawn(*arguments)
            self.pid = self._child.pid
            return
        if self._child is None:
            await self._spawn("--nursery")
        self._child.stdin.write(b"\n")
        await until(lambda: self.pid, "a fork")

    async def start(self):
        """Run the bot, and wait until it is connected and has its commands."""
        logins = self.discord.gateway.logins
        await self.launch("run")
        await until(
            lambda: self.status is not None or (self.discord.gateway.logins > logins and self.discord.commands),
            "the bot to log in",
        )
        assert self.status is None, f"The bot ended with status {self.status}"

    async def run(self, *arguments):
        """Run a command to its end, and return its status."""
        await self.launch(*arguments)
        return await self.ended()

    async def stop(self, number=signal.SIGTERM):
        os.kill(self.pid, number)
        return await self.ended()

    async def ended(self):
        await until(lambda: self.status is not None, "the process to end")
        return self.status

    def query(self, sql, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
            return connection.execute(sql, values).fetchall()

    def family(self):
        process = psutil.Process(self.pid)
        return [process, *process.children(recursive=True)]

    def megabytes(self):
        """Resident, with its search and drawing processes."""
        return sum(each.memory_info().rss for each in self.family()) / 1e6

    def cpu_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in self.family())

    async def _spawn(self, *arguments):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TABLEKEEPER_")}
        self._child = await asyncio.create_subprocess_exec(
            *self._command,
            *arguments,
            cwd=self.folder,
            env=inherited | self.settings,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
            limit=1 << 20,
        )
        self._reader = asyncio.create_task(self._read(self._child))

    async def _read(self, child):
        """A search process shares the pipe, so its end also shows that no orphan is left."""
        async for data in child.stdout:
            line = data.decode(errors="replace").rstrip()
            match line.partition("nursery: ")[2].split():
                case ["started", pid]:
                    self.pid = int(pid)
                case ["ended", status]:
                    self.status = int(status)
                case _:
                    self.lines.append(line)
        self.status = await child.wait()
