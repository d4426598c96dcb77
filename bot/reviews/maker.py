"""Makes each review once, in the gaps that play leaves in the search process, and keeps it."""

import asyncio
import logging
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from bot.lines import Claim, Room, Urgency
from bot.reviews.history import read_turns
from bot.store.database import NotSaved
from bot.store.records import Status
from bot.store.reviews import Tenure
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from bot.tables.workers import WorkerFailed
from bot.tasks import Tasks
from engines.core import State
from engines.review.records import Graph, Moment, Turn, Verdicts
from engines.review.retracing import position_at
from engines.review.reviewer import Reviewer

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")

STEPS = 10


@dataclass(frozen=True)
class Review:
    """As one user sees it. For somebody who had no seat, it is just the graph."""

    graph: Graph
    tenure: Tenure | None = None
    verdicts: Verdicts = field(default_factory=lambda: Verdicts(0))


@dataclass
class Making:
    table_id: int
    steps_done: int = 0
    over: bool = False
    review: Review | None = None
    """Still None once it is over, if it failed or the bot is stopping."""
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def further_than(self, steps: int) -> None:
        while self.steps_done <= steps and not self.over:
            await self._changed.wait()

    def note(self, share: float) -> None:
        self.steps_done = max(self.steps_done, int(share * STEPS))
        self._changed.set()
        self._changed.clear()


class Reviews:
    def __init__(self, host: Host) -> None:
        self._host, self._store, self._tasks = host, host.store.reviews, Tasks()
        self._making: dict[int, Making] = {}
        self._under_way = Room(2, math.inf)
        """If all shared the search process at once, none would be ready before the last."""

    async def close(self) -> None:
        await self._tasks.close()

    async def stored(self, snapshot: Snapshot, user_id: int) -> Review | None:
        table = snapshot.table
        if table.status is not Status.FINISHED:
            raise Refused(Reason.REVIEW_ONLY_WHEN_FINISHED)
        if snapshot.game.strategy.expert is None:
            raise Refused(Reason.NO_EXPERT)
        if (graph := await self._store.graph(table.id)) is None:
            return None
        if (tenure := Tenure.of(table, user_id)) is None:
            return Review(graph)
        verdicts = await self._store.verdicts(table.id, tenure)
        return None if verdicts is None else Review(graph, tenure, verdicts)

    async def make(self, snapshot: Snapshot, user_id: int) -> Making:
        """For a review that is not `stored`. It goes on even if nobody watches, and each user has one at a time."""
        turns = await read_turns(self._host.store.tables, snapshot, Tenure.of(snapshot.table, user_id))
        if not turns:
            raise Refused(Reason.NO_SAVES_TO_REVIEW)
        if (making := self._making.get(user_id)) is None:
            making = self._making[user_id] = Making(snapshot.table.id)
            task = self._tasks.start(self._make_in_turn(snapshot, turns, user_id, making))
            task.add_done_callback(lambda _: self._end(user_id))
        if making.table_id != snapshot.table.id:
            raise Refused(Reason.ANOTHER_REVIEW)
        return making

    async def position(self, snapshot: Snapshot, seat: int, moment: Moment) -> State | None:
        """None if the save of its turn has been damaged, or its moves are no longer legal."""
        for turn in await read_turns(self._host.store.tables, snapshot, None, moment.turn):
            return position_at(snapshot.game, snapshot.state.box, turn, seat, moment.entry)
        return None

    def _end(self, user_id: int) -> None:
        making = self._making.pop(user_id)
        making.over = True
        making.note(1.0)

    async def _make_in_turn(self, snapshot: Snapshot, turns: list[Turn], user_id: int, making: Making) -> None:
        async with self._under_way.entered(Claim(Urgency.LIVE, snapshot.table.guild_id or user_id)):
            await self._make(snapshot, turns, user_id, making)

    async def _make(self, snapshot: Snapshot, turns: list[Turn], user_id: int, making: Making) -> None:
        host, table = self._host, snapshot.table
        assert table.outcome is not None
        tenure = Tenure.of(table, user_id)

        async def run(job: Callable[[*Args], T], /, *args: *Args) -> T:
            return await host.searches.run(Urgency.UPKEEP, table.guild_id or user_id, job, *args)

        reviewer = Reviewer(table.game, turns, snapshot.state, run, host.services.timing.effort, making.note)
        try:
            if (graph := await self._store.graph(table.id)) is None:
                await self._store.save_graph(table.id, graph := await reviewer.graph(table.outcome))
            if tenure is None:
                making.review = Review(graph)
                return
            if (verdicts := await self._store.verdicts(table.id, tenure)) is None:
                verdicts = await reviewer.verdicts(tenure.seat)
                await self._store.save_verdicts(table.id, user_id, tenure, verdicts)
            making.review = Review(graph, tenure, verdicts)
        except (WorkerFailed, NotSaved) as error:
            log.warning("Table %d: a review could not be made (%s)", table.id, error)
