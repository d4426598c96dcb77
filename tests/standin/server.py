"""A stand-in for Discord on loopback, for testing the real process over real sockets."""

import asyncio
import random
import re
from collections import Counter
from dataclasses import dataclass
from email.utils import formatdate

import msgspec
from aiohttp import web

from tests.standin import limits
from tests.standin.community import Community
from tests.standin.errors import Refusal
from tests.standin.pictures import PictureFaults
from tests.standin.routes import ROUTES
from tests.standin.world import TOKEN, Clock

API = "/api/v10"


@dataclass
class Weather:
    """What goes wrong with requests. Each share is between 0 and 1."""

    latency: float = 0.0
    """Seconds for the round trip."""
    errors: float = 0.0
    """Answered with a 500, 502, 503 or 504."""
    limited: float = 0.0
    """Answered with a 429."""
    dropped: float = 0.0
    """Cut off: half of them before the request takes effect, and half after."""


@dataclass
class _Failure:
    route: str
    refusal: Refusal
    times: float
    where: object


class StandIn(Community):
    def __init__(self, seed=0):
        super().__init__(Weather())
        self.url = ""
        self.picture_faults = PictureFaults()
        self.emojis = {}
        """The application's, by id."""
        self.deadline, self.token_life = limits.DEADLINE, limits.TOKEN_LIFE
        self.strict_menus = True
        """Whether a menu that is required and yet may be left empty is refused. The first release sends those."""
        self.application = {}
        """Overrides what Discord says of the application."""
        self.requests = Counter()
        self.refusals = Counter()
        """By Discord's error code, or 429."""
        self.injected = Counter()
        self.malformed = []
        """Requests that Discord would refuse in any weather, and that the bot should never make."""
        self.counted = 0
        """Requests that counted toward the global limit."""
        self.largest_upload = 0
        self._global, self._routes = limits.Windows(*limits.GLOBAL_RATE), limits.Windows(*limits.ROUTE_RATE)
        self.windows = {
            "create_thread": limits.Windows(*limits.THREAD_RATE),
            "create_emoji": limits.Windows(*limits.EMOJI_RATE),
        }
        """The routes that have a limit of their own, by their function's name."""
        self._failures = []
        self._rng = random.Random(seed)

    async def __aenter__(self):
        app = web.Application(client_max_size=100 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", API + "/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url, self.gateway.url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *error):
        self.gateway.drop()
        await self._runner.cleanup()
        Clock.ahead = 0.0

    def fail(self, route, code, *, times=float("inf"), where=None, fields=None):
        """Refuse a route, named as in `routes.py`: everywhere, or in the channel `where`."""
        assert route in {handler.__name__ for _, _, handler in ROUTES}
        self._failures.append(_Failure(route, Refusal(code, fields, provoked=True), times, where))

    def mend(self):
        self._failures.clear()
        self.picture_faults = PictureFaults()

    def lift_limits(self):
        """The global one, and those on messages."""
        self._global.limit = self._routes.limit = 10_000

    def set_host_clock(self, *, fast_by):
        """In seconds. It is Discord's clock that moves, the other way."""
        Clock.ahead = -fast_by

    async def _serve(self, request):
        try:
            data = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        weather, chance = self.weather, self._rng.random
        if weather.latency:
            await asyncio.sleep(weather.latency / 2)
        if chance() < weather.errors:
            self.injected["errors"] += 1
            response = web.Response(status=self._rng.choice((500, 502, 503, 504)), text="upstream failed")
        elif chance() < weather.limited:
            self.injected["limited"] += 1
            response = _too_many(self._rng.uniform(0.1, 1.5), everywhere=chance() < 0.1)
        elif chance() < weather.dropped:
            self.injected["dropped"] += 1
            response = self._answer(request, data) if chance() < 0.5 else web.Response()
            if request.transport is not None:
                request.transport.abort()
        else:
            response = self._answer(request, data)
        if weather.latency:
            await asyncio.sleep(weather.latency / 2)
        response.headers["Date"] = formatdate(Clock.now(), usegmt=True)
        return response

    def _answer(self, request, data):
        path, headers = request.path.removeprefix(API), {}
        try:
            handler, parts = _find(request.method, path)
            self.requests[handler.__name__] += 1
            if not path.startswith(("/interactions/", "/webhooks/")):
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refusal(401)
                self.counted += 1
                remaining, wait = self._global.take(None)
                if remaining < 0:
                    self.refusals[429] += 1
                    return _too_many(wait, everywhere=True)
            if path.startswith("/channels/") and int(parts[0]) in self.channels:
                self.channels[int(parts[0])].requests[handler.__name__] += 1
            if path.startswith(("/channels/", "/webhooks/")) or handler.__name__ in self.windows:
                windows = self.windows.get(handler.__name__, self._routes)
                key = parts[1] if path.startswith("/webhooks/") else (handler, parts[0])
                remaining, wait = windows.take(key)
                headers = {
                    "X-RateLimit-Limit": str(windows.limit),
                    "X-RateLimit-Remaining": str(max(remaining, 0)),
                    "X-RateLimit-Reset-After": f"{wait + 0.0005:.3f}",
                    "X-RateLimit-Reset": f"{Clock.now() + wait:.3f}",
                    "X-RateLimit-Bucket": handler.__name__,
                }
                if remaining < 0:
                    self.refusals[429] += 1
                    return _too_many(wait, headers=headers)
            body, files = _parse(request.headers.get("Content-Type", ""), data)
            self.largest_upload = max([self.largest_upload, *(size for _, size in files)])
            for failure in self._failures:
                here = failure.where is None or str(failure.where.id) in parts
                if failure.route == handler.__name__ and failure.times and here:
                    failure.times -= 1
                    raise failure.refusal
            result = handler(self, body, files, *parts)
        except Refusal as refusal:
            self.refusals[refusal.code] += 1
            if (refusal.code in (40005, 50006, 50035) or refusal.status == 405) and not refusal.provoked:
                self.malformed.append(f"{request.method} {path}: {refusal.json()}")
            later = {"retry_after": 60.0, "global": False} if refusal.status == 429 else {}
            return _json(refusal.json() | later, refusal.status, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)


def _find(method, path):
    for allowed, pattern, handler in ROUTES:
        if allowed == method and (match := pattern.fullmatch(path)):
            return handler, match.groups()
    raise Refusal(405)


def _parse(content_type, data):
    """The JSON, and each upload's name and size. Splitting is several times cheaper than aiohttp's reader."""
    if not content_type.startswith("multipart/"):
        return (msgspec.json.decode(data) if data else {}), []
    body, files = {}, []
    for part in data.split(b"--" + content_type.partition("boundary=")[2].strip('"').encode())[1:-1]:
        start = part.index(b"\r\n\r\n") + 4
        if name := re.search(rb'filename="([^"]*)"', part[:start]):
            files.append((name[1].decode(), len(part) - start - 2))
        else:
            body = msgspec.json.decode(part[start:])
    return body, files


def _json(data, status, headers):
    # discord.py reads JSON only under exactly this content type, and retries a 429 only if it has a Via.
    headers = headers | {"Content-Type": "application/json", "Via": "1.1 standin"}
    return web.Response(body=msgspec.json.encode(data), status=status, headers=headers)


def _too_many(wait, *, everywhere=False, headers=None):
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": everywhere}
    return _json(body, 429, headers or {})
