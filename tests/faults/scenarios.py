"""Faults, visited on the real process while simulated players play every game.

Each scenario takes a size, asserts what must hold, and returns a sentence on what happened. Nothing here asserts a
speed: CI runs them small, and `tests.benchmarks.faults` at full size.
"""

import asyncio
import random
import signal
import time
from contextlib import asynccontextmanager, suppress

import psutil

from engines import GAMES
from tests.faults.ledger import Ledger
from tests.standin.players import Crowd, Party, gather_round
from tests.standin.process import Process, until
from tests.standin.saves import outdated
from tests.standin.server import StandIn, Weather
from tests.standin.world import TOKEN

CLICKS_PER_TABLE = 2.5
TURN_BASED = [key for key, game in GAMES.items() if not game.realtime]


class Evening:
    def __init__(self, discord, bot, parties):
        self.discord, self.bot, self.parties = discord, bot, parties
        self.ledger = Ledger(discord, bot)
        self.crowd = Crowd(parties, CLICKS_PER_TABLE * len(parties))
        self.rng = random.Random(1)
        self.traced = 0

    @asynccontextmanager
    async def playing(self):
        play = asyncio.create_task(self.crowd.play())
        try:
            yield
        finally:
            play.cancel()
            with suppress(asyncio.CancelledError):
                await play

    def changes(self, party):
        [(changes,)] = self.bot.query("SELECT total(version) FROM tables WHERE channel_id = ?", party.channel.id)
        return changes

    async def heals(self):
        """With nobody clicking, every message must become current. Returns the seconds that this took."""
        began = time.monotonic()
        for party in self.parties:
            await until(
                lambda party=party: not outdated(self.bot.query, party),
                lambda party=party: f"this to heal: {outdated(self.bot.query, party)}",
            )
        return time.monotonic() - began

    async def goes_on(self):
        """Every table must answer clicks again, and save what they do."""
        clicked, before = len(self.crowd.clicks), [self.changes(party) for party in self.parties]
        for party in self.parties:
            party.lose_patience()

        def has_moved(party, changes):
            theirs = (click for click in self.crowd.clicks[clicked:] if click.user in party.users)
            return any(click.redrawn_at and not click.replies for click in theirs) and self.changes(party) > changes

        async with self.playing():
            for party, changes in zip(self.parties, before, strict=True):
                await until(lambda party=party, changes=changes: has_moved(party, changes), f"{party.game} to go on")

    async def recovers(self):
        seconds = await self.heals()
        await self.goes_on()
        return seconds

    async def restart(self):
        self.discord.gateway.logins_left = 1000  # or the bot would take this for a crash loop, and wait
        await self.bot.start()
        for party in self.parties:
            party.lose_patience()


@asynccontextmanager
async def an_evening(folder, games, *, hard=0, deadline=3.0, drawers=0):
    """A table of each game in play. At the end the bot is stopped, and its database and log are audited."""
    settings = {"NURSERY_GAMES": ",".join(games), "TABLEKEEPER_DRAWING_PROCESSES": str(drawers)}
    async with StandIn() as discord, Process(discord, folder, nursery=True, **settings) as bot:
        discord.deadline = deadline
        parties = [
            Party(discord, game, max(GAMES[game].players[0], 3) - hard, computers=["hard"] * hard) for game in games
        ]
        evening = Evening(discord, bot, parties)
        await bot.start()
        await gather_round(parties)
        yield evening
        assert await bot.stop() == 0
        evening.traced = evening.ledger.audit()
        assert not discord.malformed, discord.malformed
        # discord.py logs a lost gateway as an error. Ours must never fail unexpectedly.
        assert not [line for line in bot.errors if " ERROR " in line and " discord.shard: " not in line]
        output = bot.output
        assert not any(token in output for token in (TOKEN, *discord.interactions))


async def _a_random_moment(evening):
    """Most of a bot's life is idle, so most moments follow a click closely: one of the first few to be answered."""
    rng, clicks, before = evening.rng, evening.crowd.clicks, len(evening.crowd.clicks)
    if rng.random() < 0.2:
        await asyncio.sleep(rng.uniform(0, 1.5))
        return
    answers, end = rng.randint(1, 5), time.monotonic() + 4
    await until(lambda: sum(bool(each.redrawn_at) for each in clicks[before:]) >= answers or time.monotonic() > end, "")
    clicked = asyncio.Event()
    evening.discord.listeners.append(lambda click: clicked.set())
    with suppress(TimeoutError):
        await asyncio.wait_for(clicked.wait(), 1)
    evening.discord.listeners.pop()
    await asyncio.sleep(rng.expovariate(1 / 0.02))


async def kills(evening, count):
    bot, slowest, interrupted = evening.bot, 0.0, 0
    for number in range(1, count + 1):
        async with evening.playing():
            await _a_random_moment(evening)
            interrupted += any(not (click.redrawn_at or click.given_up) for click in evening.crowd.clicks[-3:])
            assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
        evening.ledger.check_nothing_lost()
        await evening.restart()
        if number % 10 == 0 or number == count:
            slowest = max(slowest, await evening.recovers())
    return f"{count} kills, {interrupted} between a click and its redraw; all current {slowest:.1f} s after a login"


async def stops(evening, count):
    slowest = 0.0
    for _ in range(count):
        async with evening.playing():
            await asyncio.sleep(evening.rng.uniform(0.3, 1.5))
            began = time.monotonic()
            assert await evening.bot.stop(signal.SIGTERM) == 0
        slowest = max(slowest, time.monotonic() - began)
        evening.ledger.check_nothing_lost()
        await evening.restart()
    await evening.recovers()
    return f"{count} stops in mid-play, each with status 0 within {slowest:.1f} s"


async def gateway_drops(evening, count, *, lost_sessions=True):
    gateway = evening.discord.gateway
    for number in range(1, count + 1):
        async with evening.playing():
            await asyncio.sleep(evening.rng.uniform(0.2, 1.2))
            gateway.drop(resumable=not (lost_sessions and number % 5 == 0))
            await until(lambda: gateway.connected, "the bot to reconnect")
    seconds = await evening.recovers()
    assert gateway.resumes
    return f"{count} drops: {gateway.resumes} resumes, {gateway.logins - 1} new logins; current after {seconds:.1f} s"


async def bad_weather(evening, weather, seconds):
    discord = evening.discord
    discord.weather = weather
    async with evening.playing():
        await asyncio.sleep(seconds)
        await until(discord.injected.total, "a request to fail")
    discord.weather = Weather()
    healed = await evening.recovers()
    return f"{discord.injected.total()} requests failed in {seconds} s; current {healed:.1f} s after it ended"


async def full_disk(evening, seconds):
    """With its file size limit at 0, the kernel fails each of the process's writes, as it does on a full disk."""
    process, parties = psutil.Process(evening.bot.pid), evening.parties
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    clicked = len(evening.crowd.clicks)

    def refusals():
        replies = (reply.text for click in evening.crowd.clicks[clicked:] for reply in click.replies)
        return sum("disk is full" in text and "Nothing changed" in text for text in replies)

    async with evening.playing():
        await until(refusals, "a move to be refused")
        before = [evening.changes(party) for party in parties]
        await asyncio.sleep(seconds)
    assert [evening.changes(party) for party in parties] == before
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    await evening.recovers()
    return f"{refusals()} moves refused with the reason in {seconds} s; play went on without a restart"


def _workers(bot):
    with suppress(psutil.Error):
        return [each for each in bot.family()[1:] if "spawn_main" in " ".join(each.cmdline())]


async def dead_drawers(evening, count):
    """A picture that was given up would be logged as an error, which fails the evening."""
    for _ in range(count):
        async with evening.playing():
            [drawer] = await until(lambda: _workers(evening.bot), "a drawing process")
            await _a_random_moment(evening)
            drawer.kill()
            await until(
                lambda drawer=drawer: [each for each in _workers(evening.bot) or () if each != drawer], "a new one"
            )
        await evening.recovers()
    assert all(party.message.pictures for party in evening.parties)
    return f"{count} drawing processes killed; a new one took over each time, and every message kept its picture"


async def dead_searches(evening, count):
    bot = evening.bot

    def searchers():
        return _workers(bot)

    def computer_moves():
        [(moves,)] = bot.query(
            "SELECT count(*) FROM log WHERE kind = 'move' AND json_extract(CAST(entry AS TEXT), '$.actor') = 2"
        )
        return moves

    async with evening.playing():
        for _ in range(count):
            [searcher, *_] = await until(searchers, "a search process")
            await asyncio.sleep(evening.rng.uniform(0, 1.5))
            searcher.kill()
            moves = computer_moves()
            await until(lambda moves=moves: computer_moves() > moves, "the computer to move")
        await until(lambda: [each for each in searchers() or () if each != searcher], "a new search process")
    await evening.recovers()
    return f"{count} search processes killed; the computer moved on each time, and a new process took over"


async def flood(evening, seconds, rate=100):
    """Somebody at the first table sends clicks and commands without a pause, while the other tables play."""
    discord, party, rng = evening.discord, evening.parties[0], evening.rng
    pest, others, sent = party.users[0], Crowd(evening.parties[1:], evening.crowd.rate), []

    def turned_away():
        return sum("too fast" in reply.text for each in sent for reply in each.replies)

    async def pester():
        for _ in range(round(seconds * rate)):
            panel = party.panel(pest)
            if rng.random() < 0.5:
                sent.append(discord.slash(pest, party.channel, rng.choice(("board", "hand", "games", "help"))))
            else:
                sent.append(discord.click(pest, panel, rng.choice(panel.controls("move:") or panel.controls("more:"))))
            await asyncio.sleep(1 / rate)

    await asyncio.gather(pester(), others.play(seconds))
    await until(turned_away, "the flood to be slowed")
    await until(lambda: all(click.acknowledged_at for click in others.clicks), "the others' clicks to be acknowledged")
    assert not any("too fast" in reply.text for click in others.clicks for reply in click.replies)
    await until(lambda: time.monotonic() - sent[-1].sent_at > 1.5, "the pest's allowance to return")
    await evening.recovers()
    slowest = max((click.acknowledged_at - click.sent_at for click in others.clicks), default=0)
    return (
        f"{turned_away()} of one user's {len(sent)} interactions in {seconds} s turned away; "
        f"all {len(others.clicks)} clicks of others acknowledged within {slowest * 1000:.0f} ms"
    )
