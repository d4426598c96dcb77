"""The findings, printed as they come, and the file that a host can attach to a bug report."""

import asyncio
import logging
import platform
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass
from importlib import metadata
from types import SimpleNamespace

import aiohttp
import discord

from bot.hosting.findings import Finding, Verdict, as_line
from bot.hosting.logs import Redacting
from bot.selftest.remedies import Failed, NotTried, explain

log = logging.getLogger(__name__)

HEADING = "Tablekeeper self-test"
_WIDTH = 10
_FOLDERS = re.compile(r'(?<=File ").*[\\/](?=[^\\/\n]+[\\/][^\\/\n]+", line)')
"""In a traceback, where they may name the host."""
_PATIENCE = 90.0
"""Seconds for one check."""


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    status: int
    started: float
    ended: float
    limit: str
    """Of the route's window, as is `resets_in`. Empty if Discord did not say."""
    resets_in: str

    def __str__(self) -> str:
        window = f", limit {self.limit}, reset in {self.resets_in} s" if self.limit else ""
        return f"{self.method} {self.path}: {self.status} in {self.ended - self.started:.2f} s{window}"


class Report(logging.Handler):
    """As a handler, it keeps the log for the file."""

    def __init__(self, token: str) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self.requests: list[Request] = []
        self._log: list[str] = []
        self._redacting = Redacting(token)
        self.setFormatter(self._redacting)

    def add(self, verdict: Verdict, text: str) -> None:
        self.findings.append((verdict, text))
        print(as_line((verdict, text), _WIDTH), flush=True)

    async def check(self, name: str, work: Awaitable[str]) -> bool:
        """The work says what it saw, or raises. Returns whether it passed."""
        try:
            async with asyncio.timeout(_PATIENCE):
                verdict, seen = Verdict.OK, await work
        except NotTried as why:
            verdict, seen = Verdict.NOT_TRIED, str(why)
        except Exception as error:
            if not isinstance(error, Failed):
                log.debug("%s failed", name, exc_info=True)
            verdict, seen = Verdict.PROBLEM, explain(error)
        self.add(verdict, f"{name}: {seen}")
        return verdict is Verdict.OK

    def skip(self, why: str, *names: str) -> None:
        for name in names:
            self.add(Verdict.NOT_TRIED, f"{name}: {why}")

    @property
    def failed(self) -> bool:
        return any(verdict is Verdict.PROBLEM for verdict, _ in self.findings)

    @property
    def summary(self) -> str:
        counts = Counter(verdict for verdict, _ in self.findings)
        said = {Verdict.OK: "passed", Verdict.PROBLEM: "failed", Verdict.WARNING: "with a warning"}
        return ", ".join(f"{counts[each]} {said.get(each, each)}" for each in Verdict if counts[each])

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._asked)
        trace.on_request_end.append(self._answered)

    def emit(self, record: logging.LogRecord) -> None:
        self._log.append(self.format(record))

    def text(self) -> str:
        """With no token, and no id of a server, a channel or a person."""
        heading = f"{HEADING}, {time.strftime('%Y-%m-%d %H:%M', time.gmtime())} UTC"
        versions = (
            f"Tablekeeper {_version()}, discord.py {discord.__version__}, Python {platform.python_version()}, "
            f"SQLite {sqlite3.sqlite_version}, {platform.system()} on {platform.machine()}"
        )
        findings = (as_line(each, _WIDTH) for each in self.findings)
        parts = (heading, versions), findings, ("Requests", *map(str, self.requests)), ("Log", *self._log)
        text = self._redacting.hide("\n\n".join(map("\n".join, parts)))
        return _FOLDERS.sub("", re.sub(r"\d{15,}", "ID", text)) + "\n"

    async def _asked(self, _: aiohttp.ClientSession, request: SimpleNamespace, __: object) -> None:
        request.started = time.monotonic()

    async def _answered(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        limit, resets_in = (end.response.headers.get(f"X-RateLimit-{name}", "") for name in ("Limit", "Reset-After"))
        times = request.started, time.monotonic()
        self.requests.append(Request(end.method, end.url.path, end.response.status, *times, limit, resets_in))


def _version() -> str:
    return next((each.version for each in metadata.distributions(name="tablekeeper")), "(not installed)")
