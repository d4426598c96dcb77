"""A stretch of simulated play against the real process, and what was measured during it."""

import asyncio
import math
import time
from collections import Counter
from dataclasses import dataclass

from bot.store.packs import unpack_states
from engines import GAMES
from tests.standin.limits import DEADLINE
from tests.standin.players import Crowd, Party, gather_round
from tests.standin.process import until
from tests.standin.saves import outdated

TURN_BASED = [key for key, game in GAMES.items() if not game.realtime]
REAL_TIME = next(key for key, game in GAMES.items() if game.realtime)
REAL_TIME_RATE = 6
CURRENT_WITHIN = 5.0


def quantile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)] if values else math.nan


@dataclass
class Rush:
    seconds: float
    clicks: list
    current_after: float
    """Seconds from the last click until the last message showed what is saved."""
    cores: float
    loop_cores: float
    """The event loop's thread alone. The rest is mostly drawing and encoding."""
    stand_in_cores: float
    counted: int
    """Requests that counted toward the global limit."""
    requests: dict
    """By game, those of them in its channels and DMs, by route."""
    turns: Counter
    too_many: int
    megabytes: list
    """A sample a second."""

    @property
    def rate(self):
        return len(self.clicks) / self.seconds

    @property
    def acknowledgements(self):
        """One that never came counts as infinitely late."""
        return [(click.acknowledged_at or math.inf) - click.sent_at for click in self.clicks]

    @property
    def late(self):
        return sum(seconds > DEADLINE for seconds in self.acknowledgements)

    @property
    def redraws(self):
        moves = (click for click in self.clicks if click.data.get("custom_id", "").startswith("move:"))
        return [(click.redrawn_at or math.inf) - click.sent_at for click in moves]


class Hall:
    """Many turn-based tables of three people, a third for each game, and one real-time table of six."""

    def __init__(self, discord, tables):
        self.discord = discord
        self.turn_based = [Party(discord, TURN_BASED[number % len(TURN_BASED)], 3) for number in range(tables)]
        self.real_time = Party(discord, REAL_TIME, GAMES[REAL_TIME].players[-1])
        self.parties = [self.real_time, *self.turn_based]
        self._rushes = 0

    async def add_hard_computers(self):
        """One more table of each turn-based game, so that the search process runs too."""
        parties = [Party(self.discord, game, 2, hard=1) for game in TURN_BASED]
        await gather_round(parties)
        self.turn_based += parties
        self.parties += parties

    async def rush(self, bot, rate, seconds, *, redrawn=True):
        """`rate` is all the clicks a second. The real-time table has a fixed part of it."""
        discord, self._rushes = self.discord, self._rushes + 1
        crowds = [
            Crowd(self.turn_based, rate - REAL_TIME_RATE, seed=self._rushes, insistent=True),
            Crowd([self.real_time], REAL_TIME_RATE, seed=self._rushes + 1000, insistent=True),
        ]
        for party in self.parties:
            party.lose_patience()
        requests, turns = self._requests(), self._turns(bot)
        counted, too_many, megabytes = discord.counted, discord.refusals[429], []
        cpu, loop_cpu, own_cpu = bot.cpu_seconds(), _loop_seconds(bot), time.process_time()

        async def weigh():
            for _ in range(round(seconds)):
                await asyncio.sleep(1)
                megabytes.append(bot.megabytes())

        weighing = asyncio.create_task(weigh())
        await asyncio.gather(*(crowd.play(seconds) for crowd in crowds))
        weighing.cancel()
        cores = [
            (bot.cpu_seconds() - cpu) / seconds,
            (_loop_seconds(bot) - loop_cpu) / seconds,
            (time.process_time() - own_cpu) / seconds,
        ]
        clicks, counted = [click for crowd in crowds for click in crowd.clicks], discord.counted - counted
        last = max(click.sent_at for click in clicks)
        await until(
            lambda: time.monotonic() - last > DEADLINE or all(click.acknowledged_at for click in clicks), "answers"
        )
        current_after = await self.current(bot) - last if redrawn else math.nan
        requests = {game: now - requests[game] for game, now in self._requests().items()}
        turns, too_many = self._turns(bot) - turns, discord.refusals[429] - too_many
        return Rush(seconds, clicks, current_after, *cores, counted, requests, turns, too_many, megabytes)

    async def current(self, bot):
        """When the last message became current. The real-time table comes first, since its clock goes on."""
        latest = 0.0
        await asyncio.sleep(0.3)  # so that the last clicks are saved before the database is the judge
        for party in self.parties:
            await until(
                lambda party=party: not outdated(bot.query, party), lambda party=party: outdated(bot.query, party)
            )
            shown = (party.message, *map(party.panel, party.users))
            latest = max([latest, *(message.changed_at for message in shown if message)])
            await asyncio.sleep(0)
        return latest

    def _requests(self):
        requests = {game: Counter() for game in GAMES}
        for party in self.parties:
            requests[party.game] += party.channel.requests
            for dm in filter(None, (user.dm for user in party.users)):
                # A ping is a plain message that is then edited into the panel, and the old panel's deletion.
                pings = sum(min(dm.requests[route], dm.conversions) for route in ("post", "edit", "delete"))
                requests[party.game].update(ping=pings, other=dm.requests.total() - pings)
        return requests

    def _turns(self, bot):
        places = [party.channel.guild.id for party in self.parties]
        rows = bot.query(
            "SELECT game, (SELECT count(*) FROM checkpoints WHERE table_id = id), states "
            f"FROM tables LEFT JOIN packs ON table_id = id WHERE guild_id IN ({', '.join('?' * len(places))})",
            *places,
        )
        turns = Counter()
        for game, points, packed in rows:
            turns[game] += max(0, (len(unpack_states(packed).checkpoints) if packed else points) - 1)
        return turns


def _loop_seconds(bot):
    thread = next(each for each in bot.family()[0].threads() if each.id == bot.pid)
    return thread.user_time + thread.system_time
