"""Work in bulk that falls due beside live play. Each burst says when it has begun, and when it is done."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass

from tests.benchmarks import archive
from tests.benchmarks.rush import TURN_BASED
from tests.standin.players import Party
from tests.standin.process import until

SLOW_TABLES, SERVERS, ENTRANTS, REVIEWS = 1000, 100, 64, 20
PINGS_AFTER = 170
"""Seconds from the reposts, which take about two minutes."""


@dataclass
class Burst:
    name: str
    done_so_far: Callable[[], int]
    total: int
    began_at: float | None = None
    took: float | None = None

    def over(self):
        done, now = self.done_so_far(), time.monotonic()
        if done and self.began_at is None:
            self.began_at = now - 1  # It is asked once a second.
        if done >= self.total:
            self.took = now - self.began_at
        return self.took is not None


class SlowTables:
    """Games over days. First all their messages are posted anew, and later each pings a player."""

    def __init__(self, discord):
        servers = [discord.add_channel() for _ in range(SERVERS)]
        self.places = [
            archive.Place(
                discord.add_channel(beside=servers[number % SERVERS]),
                [discord.dm_of(discord.add_user(f"Slow{number}{letter}")) for letter in "abc"],
            )
            for number in range(SLOW_TABLES)
        ]

    def reposts(self, bot, originals):
        archive.add_slow_tables(bot.database, originals, self.places, ping_in=PINGS_AFTER)
        channels = [each for place in self.places for each in (place.channel, *place.dms)]
        return Burst("1,000 tables are posted anew", lambda: sum(bool(c.messages) for c in channels), len(channels))

    def pings(self):
        def pinged():
            return sum(any(dm.conversions for dm in place.dms) for place in self.places)

        return Burst("1,000 pings fall due", pinged, len(self.places))


class League:
    def __init__(self, discord):
        self._discord, self._channel = discord, discord.add_channel()
        self._people = [discord.add_user(f"Entrant{each}") for each in range(ENTRANTS)]

    async def announce(self, bot, minutes):
        """Returns the seconds until its first round."""
        discord, channel, organiser = self._discord, self._channel, self._people[0]
        asked = discord.slash(organiser, channel, "event league", when=f"in {minutes} minutes", game="nucleum")
        preview = await until(lambda: next((m for m in asked.replies if m.button("Confirm")), None), "a preview")
        discord.click(organiser, preview, preview.button("Confirm"))
        message = await until(
            lambda: next((m for m in channel.messages.values() if m.button("Sign up")), None), "the league"
        )
        for person in self._people:
            await discord.click(person, message, message.button("Sign up")).answered.wait()
        await until(lambda: f"{ENTRANTS} of {ENTRANTS}" in message.text, "everybody to be signed up")
        [(starts_at,)] = bot.query("SELECT wake_at FROM events")
        return starts_at - time.time()

    def round(self):
        def panels():
            return sum(any(m.pictures for m in each.dm.messages.values()) for each in self._people if each.dm)

        return Burst(f"A league's round of {ENTRANTS} opens", panels, ENTRANTS)


class Reviews:
    """People who each finish a game against three easy computers, and later all ask for its review at once."""

    def __init__(self, discord):
        self._discord = discord
        games = (TURN_BASED[each % len(TURN_BASED)] for each in range(REVIEWS))
        self._parties = [Party(discord, game, 1, computers=["easy"] * 3) for game in games]

    async def play(self):
        async def finish(party, rng):
            while not self._closing(party):
                party.act(rng)
                await asyncio.sleep(0.25)

        await asyncio.gather(*(finish(party, random.Random(seed)) for seed, party in enumerate(self._parties)))

    def ask(self):
        asked = []
        for party in self._parties:
            closing = self._closing(party)
            asked.append(self._discord.click(party.users[0], closing, closing.button("Review")))

        def ready():
            return sum(any(message.pictures for message in each.replies) for each in asked)

        return Burst(f"{REVIEWS} reviews run", ready, REVIEWS, began_at=time.monotonic())

    def _closing(self, party):
        return next((each for each in party.channel.messages.values() if each.button("Review")), None)
