"""A host of tables with no Discord, and a clock that a test moves."""

import asyncio
from contextlib import asynccontextmanager

from bot.store.database import Database
from bot.store.records import Pace, Person
from bot.store.store import Store
from bot.tables import clocks, lobby, moves, votes
from bot.tables.change import TableServices
from bot.tables.host import Host
from bot.tables.service_clock import ServiceClock
from bot.timing import Timing
from bot.ui.wording.news import news_text
from engines.computer.players import Level, advise
from engines.core import Rng

TABLE = 1


class Driver:
    """Acts at one table, by seat."""

    def __init__(self, path, seed):
        self.path, self.seed, self.time, self.rng = path, seed, 1.8e9, Rng.seeded(seed)

    async def open(self):
        self.database = await Database.open(self.path)
        clock = ServiceClock(lambda: self.time, lambda _: asyncio.Event().wait(), None)
        self.host = Host(TableServices(Store(self.database), clock, Timing(), lambda: self.seed, news_text))
        clock.start()

    async def close(self):
        await self.host.close()
        await self.database.close()

    async def restart(self):
        await self.close()
        await self.open()
        self.now = await self.host.get(TABLE)

    @property
    def table(self):
        return self.now.table

    @property
    def state(self):
        return self.now.state

    @property
    def in_turn(self):
        return self.state.waiting_for()[0]

    @asynccontextmanager
    async def edit(self):
        async with self.host.edit(TABLE) as change:
            yield change
        self.now = change.result()

    async def start(self, game, people=2, computers=0, *, options=(), pace=Pace.LIVE, limit=0):
        async with self.host.create(lobby.new_table(game, 1, 1, Person(1, "P1"))) as change:
            await lobby.set_up(change, pace)
            lobby.set_switches(change, 1, options)
            lobby.set_pace(change, 1, pace, limit)
        async with self.edit() as change:
            for user_id in range(2, people + 1):
                lobby.join(change, Person(user_id, f"P{user_id}"))
            for _ in range(computers):
                lobby.add_computer(change, 1, Level.EASY)
        async with self.edit() as change:
            await lobby.start(change, 1)

    async def act(self, action, seat, *args):
        """Call a function of `bot.tables` that takes a change and a user."""
        async with self.edit() as change:
            if (pending := action(change, change.table.seats[seat].user_id, *args)) is not None:
                await pending

    async def agree(self, motion, subject=0):
        first, *others = self.table.present()
        await self.act(votes.propose, first, motion, subject)
        for seat in others:
            if self.table.vote is not None:
                await self.act(votes.cast, seat, self.table.vote.number, True)

    def click(self, seat):
        return moves.PanelClick(self.table.seats[seat].user_id, seat, self.table.epoch)

    async def move(self, seat=None, move=None):
        """By default, the easy computer's move for the seat that is awaited."""
        seat = self.in_turn if seat is None else seat
        move = move or advise(self.now.game, self.state, seat, Level.EASY, self.rng).move
        async with self.edit() as change:
            moves.make_move(change, self.click(seat), change.state.scope(seat, move), move.key())

    async def play_until(self, reached):
        while not reached():
            await self.move()

    async def skip_to(self, reached):
        """Quicker than `play_until`, but with no Undo. `reached` gets the state."""
        async with self.edit() as change:
            while not reached(state := change.state):
                seat = state.waiting_for()[0]
                change.play(seat, advise(change.game, state, seat, Level.EASY, self.rng).move)

    async def back(self, seat):
        async with self.edit() as change:
            moves.go_back(change, self.click(seat), change.state.serials[seat])

    async def undo(self, seat):
        async with self.edit() as change:
            await moves.undo_move(change, self.click(seat))

    async def wait(self, seconds):
        """Let time pass, and each alarm ring."""
        end = self.time + seconds
        while (alarm := await self.host.store.tables.next_alarm(-1)) is not None and alarm <= end:
            self.time = max(self.time, alarm)
            async with self.edit() as change:
                await clocks.handle_due(change)
        self.time = end

    def saved(self):
        return self.now.game.save(self.state)

    def told(self, words):
        return [notice for notice in self.table.notices if words in notice.text]


@asynccontextmanager
async def table_of(tmp_path, *args, seed=1, **kwargs):
    driver = Driver(tmp_path / "tables.db", seed)
    await driver.open()
    try:
        await driver.start(*args, **kwargs)
        yield driver
    finally:
        await driver.close()
