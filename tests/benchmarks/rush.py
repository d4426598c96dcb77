"""A stretch of simulated play against the real process, and what was measured during it."""

import asyncio
import math
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from engines import GAMES
from tests.benchmarks.handovers import Handovers
from tests.standin.limits import DEADLINE
from tests.standin.players import Crowd, Party, gather_round
from tests.standin.process import until
from tests.standin.saves import outdated

TURN_BASED = [key for key, game in GAMES.items() if not game.realtime]
REAL_TIME = next(key for key, game in GAMES.items() if game.realtime)
REAL_TIME_RATE = 6
TABS = 0.15
"""The share of the clicks on a panel that open a tab."""
HANDED_OVER_WITHIN, CURRENT_WITHIN = 2.0, 5.0
_SETTLING = 15


def quantile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)] if values else math.nan


def ms(values, *shares):
    return " / ".join("never" if (v := quantile(values, share)) == math.inf else f"{v * 1000:,.0f}" for share in shares)


@dataclass
class Rush:
    seconds: float
    clicks: list
    handovers: list
    current_after: float
    """Seconds from the last click until the last message showed what is saved. Unknown for another version."""
    cores: float
    loop_cores: float
    """The event loop's thread alone."""
    stand_in_cores: float
    requests: Counter
    """Those that counted toward the global limit, by what they were for."""
    too_many: int
    megabytes: list
    """A sample a second."""

    def since(self, moment):
        """Only its latencies are cut."""
        clicks = [each for each in self.clicks if each.sent_at >= moment]
        return replace(self, clicks=clicks, handovers=[each for each in self.handovers if each.clicked_at >= moment])

    @property
    def rate(self):
        return len(self.clicks) / self.seconds

    @property
    def waits(self):
        """Seconds from each click, by what came. What never came counts as infinitely late."""
        on_panels = (each for each in self.clicks if each.data.get("custom_id", "").startswith(("move:", "tab:")))
        return {
            "Acknowledged": [(each.acknowledged_at or math.inf) - each.sent_at for each in self.clicks],
            "Redrawn": [(each.redrawn_at or math.inf) - each.sent_at for each in on_panels],
            "Next player's panel": [each.panel_at - each.clicked_at for each in self.handovers],
            "Table message": [each.table_at - each.clicked_at for each in self.handovers],
        }

    @property
    def late(self):
        return sum(seconds > DEADLINE for seconds in self.waits["Acknowledged"])

    def holds(self, rate, measures):
        quick = all(quantile(self.waits[each], 0.99) <= HANDED_OVER_WITHIN for each in measures)
        return quick and not self.late and not self.current_after > CURRENT_WITHIN and self.rate > 0.85 * rate


class Hall:
    """Many turn-based tables of three people, a third for each game, and one real-time table of six."""

    def __init__(self, discord, tables, *, this_version=True):
        self.discord, self.this_version = discord, this_version
        self.turn_based = [Party(discord, TURN_BASED[each % len(TURN_BASED)], 3, tabs=TABS) for each in range(tables)]
        self.real_time = Party(discord, REAL_TIME, GAMES[REAL_TIME].players[-1])
        self.parties = [self.real_time, *self.turn_based]
        self.measures = ["Redrawn", "Next player's panel", *["Table message"] * this_version]
        """Those that a rate must hold. The first release's table message skips whoever is awaited out of turn."""
        self._rushes = 0

    async def add_experts(self):
        """One more table of each turn-based game, so that the search process runs too."""
        parties = [Party(self.discord, game, 2, computers=["expert"], tabs=TABS) for game in TURN_BASED]
        await gather_round(parties)
        self.turn_based += parties
        self.parties += parties

    async def rush(self, bot, rate, seconds, done=lambda: False):
        """`rate` is all the clicks a second, of which the real-time table has a fixed part. `done` ends it sooner."""
        discord, self._rushes = self.discord, self._rushes + 1
        crowds = [
            Crowd(self.turn_based, rate - REAL_TIME_RATE, seed=self._rushes, insistent=True),
            Crowd([self.real_time], REAL_TIME_RATE, seed=self._rushes + 1000, insistent=True),
        ]
        for party in self.parties:
            party.lose_patience()
        requests, too_many, megabytes = self._requests(), discord.refusals[429], []
        began, cpu = time.monotonic(), _cpu_seconds(bot)
        with Handovers(discord, bot.database, self.turn_based) as handovers:
            playing = asyncio.gather(*(crowd.play(seconds) for crowd in crowds))
            while not (playing.done() or done()):
                await asyncio.wait([playing], timeout=1)
                megabytes.append(bot.megabytes())
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            seconds, requests = time.monotonic() - began, self._requests() - requests
            cores = [(after - before) / seconds for before, after in zip(cpu, _cpu_seconds(bot), strict=True)]
            clicks = [click for crowd in crowds for click in crowd.clicks]
            last = max(click.sent_at for click in clicks)
            await until(
                lambda: (
                    time.monotonic() - last > _SETTLING
                    or (handovers.settled and all(each.answered.is_set() for each in clicks[-100:]))
                ),
                "answers",
            )
            await asyncio.sleep(max(0, last + DEADLINE - time.monotonic()))
        current_after = await self.current(bot) - last if self.this_version else math.nan
        too_many = discord.refusals[429] - too_many
        return Rush(seconds, clicks, handovers.all, current_after, *cores, requests, too_many, megabytes)

    async def current(self, bot):
        """When the last message of a game of turns became current. In real time, the clock keeps changing them."""
        latest = 0.0
        for party in self.turn_based:
            await until(
                lambda party=party: not outdated(bot.query, party), lambda party=party: outdated(bot.query, party)
            )
            shown = (party.message, *map(party.panel, party.users))
            latest = max([latest, *(message.changed_at for message in shown if message)])
            await asyncio.sleep(0)
        return latest

    def _requests(self):
        requests = Counter({"Real time": self.real_time.channel.requests.total()})
        requests["Table messages"] = sum(party.channel.requests.total() for party in self.turn_based)
        requests["DMs"] = sum(user.dm.requests.total() for party in self.parties for user in party.users if user.dm)
        requests["Others"] = self.discord.counted - requests.total()
        return requests


def _cpu_seconds(bot):
    """Of all the bot's processes, of its event loop, and of the stand-in."""
    loop = next(each for each in bot.family()[0].threads() if each.id == bot.pid)
    return bot.cpu_seconds(), loop.user_time + loop.system_time, time.process_time()
