"""The optional endpoint for monitoring: /health, and /metrics for Prometheus."""

import asyncio
import logging
import math
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.client import Tablekeeper
from bot.settings import SettingsError

log = logging.getLogger(__name__)

QUANTILES = (0.5, 0.9, 0.99)


class Health(Collector):
    def __init__(self) -> None:
        self.client: Tablekeeper | None = None

    @asynccontextmanager
    async def served(self, host: str, port: int) -> AsyncIterator[None]:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        app = web.Application()
        app.router.add_get("/health", self._health)
        app.router.add_get("/metrics", make_aiohttp_handler(registry))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except (OSError, UnicodeError) as error:
                raise SettingsError(
                    f"The health endpoint cannot listen on {host}:{port} ({error}). "
                    "Change TABLEKEEPER_HEALTH_HOST or TABLEKEEPER_HEALTH_PORT."
                ) from error
            log.info("Serving /health and /metrics on %s:%d", host, port)
            yield
        finally:
            await runner.cleanup()

    def collect(self) -> Iterator[Metric]:
        client = self._started()
        yield GaugeMetricFamily("tablekeeper_connected", "1 while players can reach the bot", self._connected())
        if client is None:
            return
        yield GaugeMetricFamily("tablekeeper_servers", "Servers that the bot is in", len(client.guilds))
        yield GaugeMetricFamily("tablekeeper_resident_tables", "Tables in memory", client.host.resident)
        waiting = client.services.sender.scheduler
        yield GaugeMetricFamily(
            "tablekeeper_waiting_requests", "Held back by Discord's limit", waiting.waiting + waiting.door.waiting
        )
        if math.isfinite(client.latency):
            yield GaugeMetricFamily("tablekeeper_gateway_seconds", "The last heartbeat's round trip", client.latency)
        for name, count in sorted(client.meter.counts.items()):
            yield CounterMetricFamily(_metric(name), "Since the bot started", count)
        for name, recent in sorted(client.meter.seconds.items()):
            family = GaugeMetricFamily(f"{_metric(name)}_seconds", "Of the last 1,000", labels=["quantile"])
            ordered = sorted(recent)
            for quantile in QUANTILES if ordered else ():
                family.add_metric([str(quantile)], ordered[int(quantile * len(ordered))])
            yield family

    def _started(self) -> Tablekeeper | None:
        """A client has its host from its login on."""
        client = self.client
        return client if client is not None and hasattr(client, "host") and not client.is_closed() else None

    def _connected(self) -> bool:
        client = self._started()
        return client is not None and client.host.clock.running

    async def _health(self, request: web.Request) -> web.Response:
        checks = {"discord": self._connected(), "database": await self._database_answers()}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def _database_answers(self) -> bool:
        if (client := self._started()) is None:
            return False
        try:
            async with asyncio.timeout(4):
                await client.host.store.database.meta("clock")
        except Exception as error:
            log.warning("The database failed its health check: %r", error)
            return False
        return True


def _metric(name: str) -> str:
    return f"tablekeeper_{re.sub('[^a-z0-9]+', '_', name.lower())}"
