"""Keeps each day's deals, and seats people at them."""

import asyncio
import hmac
import logging

from bot.daily import days
from bot.daily.deal import RIVALS, make_deal
from bot.store.daily import Deal, note_try
from bot.store.records import Daily, Person
from bot.tables import lifecycle, lobby
from bot.tables.errors import Damaged, Refused
from bot.tables.host import Host
from bot.tables.paces import MINUTE
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from bot.tables.workers import Worker
from engines.core import who

log = logging.getLogger(__name__)

_LONGEST = 2 * MINUTE
_REST = 10 * MINUTE
"""After a deal failed, so that clicks cannot keep a core busy."""


class Dealer:
    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store.daily
        self._worker, self._dealing = Worker(), asyncio.Lock()
        self._resting: dict[str, float] = {}

    async def close(self) -> None:
        await self._worker.close()

    async def has_tried(self, user_id: int, day: int, game: str) -> bool:
        return await self._store.has_try(day, await self._keyed("try", day, game, user_id))

    async def sit(self, person: Person, day: int, game: str) -> Snapshot:
        """Go on with the person's try at this deal, or begin one. The caller allows each person one call at a time."""
        host = self._host
        if (table_id := await host.store.private_games.daily_under_way(person.id, day, game)) is not None:
            try:
                async with host.edit(table_id) as change:
                    if not change.running and not change.table.status.over:
                        lifecycle.resume(change, who(change.seat(person.id)[0]))
                return change.result()
            except Damaged:
                await host.end(table_id, "Its save is damaged.")
        deal, first = await self._deal(day, game), not await self.has_tried(person.id, day, game)
        async with host.create(lobby.new_table(game, None, None, person)) as change:
            table = change.table
            table.alone, table.rated, table.hints = True, False, not first
            table.daily = Daily(day, deal.par, days.closes_at(day), first)
            if first:
                change.writes.statements.append(note_try(day, await self._keyed("try", day, game, person.id)))
            state = change.game.load(deal.state, change.game.box_type.restore(deal.box))
            while len(table.seats) < state.player_count:
                lobby.seat_computer(table, RIVALS)
            lobby.begin_at(change, state, deal.seat)
        return change.result()

    async def _deal(self, day: int, game: str) -> Deal:
        if (deal := await self._store.deal(day, game)) is not None:
            return deal
        async with self._dealing:
            if (deal := await self._store.deal(day, game)) is None:
                await self._store.save_deal(day, game, deal := await self._make(day, game))
        return deal

    async def _make(self, day: int, game: str) -> Deal:
        """In a process of its own, so that no table's computer waits for it."""
        clock, seed = self._host.clock, await self._keyed("deal", day, game)
        if clock.unix_time() < self._resting.get(game, 0):
            raise Refused(Reason.NO_DAILY_DEAL)
        try:
            return await self._worker.run(_LONGEST, make_deal, game, seed, self._host.services.timing.effort)
        except Exception as error:
            log.warning("The daily deal of %s could not be made: %r", game, error)
            self._resting[game] = clock.unix_time() + _REST
            raise Refused(Reason.NO_DAILY_DEAL) from error
        finally:
            await self._worker.close()

    async def _keyed(self, *parts: int | str) -> str:
        return hmac.new(await self._store.secret(), "/".join(map(str, parts)).encode(), "sha256").hexdigest()
