"""Opens a thread for each opening, one after another, and tells the opening's owner how its table fares."""

import logging
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Final

import discord

from bot.invite import missing_permissions
from bot.lines import Claim, Urgency
from bot.store.openings import Opening, Plan, PlanChanged, hear, request
from bot.store.records import Status
from bot.store.tables import ChannelTaken
from bot.tables import admission, openings
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from bot.tasks import Chore, Tasks
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Sender
from bot.ui.errors import Declined
from bot.ui.text import one_line
from bot.ui.wording.refusals import refusal_text
from engines import GAMES
from engines.core import listed

log = logging.getLogger(__name__)

Watcher = Callable[[Opening], Awaitable[None]]

_RETRY = 60.0
_SOON = 10.0
"""After a request with no answer. It leaves the gateway time to tell of a thread that was made after all."""
_WEEK: Final = 10080
_CHANNEL_GONE = "Its channel is gone."
_THREAD_REFUSED = {
    Fault.TOO_MANY_THREADS: "The server has too many active threads. A moderator can archive some.",
    Fault.FILTERED: "A filter blocked the thread's name. A moderator can check AutoMod.",
}


class _Impossible(Exception):
    """Waiting will not help. The message says why."""


class Opener:
    def __init__(self, client: discord.Client, host: Host, sender: Sender, tasks: Tasks) -> None:
        self._client, self._host, self._sender, self._store = client, host, sender, host.store
        self._watchers: dict[str, Watcher] = {}
        self._opening = Chore(tasks, host.clock.sleep, self._open_pending, Claim(Urgency.ONLOOKER))
        self._telling = Chore(tasks, host.clock.sleep, self._tell_owners)
        self._statuses: dict[int, Status] = {}
        self._not_before: dict[str, float] = {}
        """By key, when an opening that Discord turned down is next tried."""

    async def check(self, guild_id: int, channel_id: int, games: Iterable[str], tables: int = 1) -> None:
        """Raises `Declined` or `Refused` unless so many tables could now be opened in the channel's threads."""
        self._usable(guild_id, channel_id)
        await openings.admit(self._store, guild_id, channel_id, games, tables)

    async def open(self, key: str, plan: Plan) -> bool:
        """False if the key is known already."""
        async with self._store.database.transaction() as db:
            new = await request(db, key, plan)
        self.wake()
        return new

    def watch(self, prefix: str, watcher: Watcher) -> None:
        """It is called for each new stage of an opening with such a key, and again until it has returned."""
        self._watchers[prefix] = watcher

    def wake(self) -> None:
        self._opening.wake()
        self._telling.wake()

    def changed(self, snapshot: Snapshot, only: Collection[int] | None = None, *, recovering: bool = False) -> None:
        table = snapshot.table
        if table.opening and self._statuses.get(table.id) is not table.status:
            self._statuses[table.id] = table.status
            self._telling.wake()

    def forget(self, table_id: int) -> None:
        self._statuses.pop(table_id, None)

    async def _tell_owners(self) -> float | None:
        retry = None
        for opening in await self._store.openings.unheard():
            try:
                for prefix, watcher in self._watchers.items():
                    if opening.key.startswith(prefix):
                        await watcher(opening)
            except Exception:
                log.exception("The news of opening %s will be told again", opening.key)
                retry = _RETRY
                continue
            async with self._store.database.transaction() as db:
                await hear(db, opening)
        return retry

    async def _open_pending(self) -> float | None:
        clock = self._host.clock
        if not (clock.running and self._client.is_ready()):
            return None
        waits = {}
        for key in [each.key for each in await self._store.openings.pending()]:
            if (not_before := self._not_before.get(key, 0.0)) > clock.now():
                waits[key] = not_before
            elif (wait := await self._attempt(key)) is not None:
                waits[key] = clock.now() + wait
        self._not_before = waits
        return max(0.0, min(waits.values()) - clock.now()) + 0.01 if waits else None

    async def _attempt(self, key: str) -> float | None:
        """The seconds until the next attempt, if one is needed."""
        rows, opening = self._store.openings, await self._store.openings.get(key)
        if opening is None or opening.stage.over:
            return None
        try:
            await self._open(opening)
        except _Impossible as error:
            await rows.cancel(key, str(error))
            self._telling.wake()
        except (Declined, Refused) as error:
            problem = refusal_text(error.reason) if isinstance(error, Refused) else str(error)
            if problem != opening.problem:
                await rows.delay(key, problem)
                self._telling.wake()
            return _RETRY
        except ChannelTaken:
            await rows.note_thread(key, None)
            return 0.0
        except PlanChanged:
            return 0.0
        except NETWORK_ERRORS as error:
            log.warning("The thread of opening %s will be asked for again (%s)", key, describe(error))
            return error.retry_after if isinstance(error, discord.RateLimited) else _SOON
        else:
            # A new table draws and sends a picture for each player, and the tables in play must not wait for that.
            if gap := 2 * self._host.services.timing.edit_gap:
                await self._host.clock.sleep(gap)
        return None

    async def _open(self, opening: Opening) -> None:
        plan, guild = opening.plan, self._client.get_guild(opening.plan.guild_id)
        if guild is None or guild.unavailable:
            raise Declined("I cannot reach its server.")
        if guild.get_channel(plan.channel_id) is None:
            raise _Impossible(_CHANNEL_GONE)
        if plan.game not in GAMES:
            raise _Impossible("Its game is not installed on this bot.")
        try:
            admission.require_allowed(await self._store.guilds.get(guild.id), plan.game, plan.channel_id, None)
        except Refused as refusal:
            raise _Impossible(refusal_text(refusal.reason)) from None
        if not (people := await openings.seatable(self._store, plan)):
            raise _Impossible("None of its players can be seated.")
        channel = self._usable(guild.id, plan.channel_id)
        await admission.require_room(self._store, guild.id)
        await openings.open_table(
            self._host, opening, people, opening.thread_id or await self._thread(opening, channel)
        )

    async def _thread(self, opening: Opening, channel: discord.TextChannel) -> int:
        rows, name = self._store.openings, one_line(opening.plan.name, 100)
        thread_id = await self._left_behind(channel, name) if opening.thread_asked else None
        if thread_id is None:
            await rows.note_thread(opening.key, None)
            await self._sender.wait_for_global_limit()
            try:
                kind = discord.ChannelType.public_thread
                thread_id = (await channel.create_thread(name=name, type=kind, auto_archive_duration=_WEEK)).id
            except discord.HTTPException as error:
                if (fault := classify(error)) is Fault.TEMPORARY:
                    raise
                if fault is Fault.CHANNEL_GONE:
                    raise _Impossible(_CHANNEL_GONE) from error
                raise Declined(_THREAD_REFUSED.get(fault, f"Discord refuses a thread in <#{channel.id}>.")) from error
        await rows.note_thread(opening.key, thread_id)
        return thread_id

    async def _left_behind(self, channel: discord.TextChannel, name: str) -> int | None:
        """A thread that Discord made for an earlier attempt, whose answer never came or was never saved."""
        for thread in channel.threads:
            ours = thread.owner_id == channel.guild.me.id and thread.name == name
            if ours and not await self._store.openings.thread_is_used(thread.id):
                return thread.id
        return None

    def _usable(self, guild_id: int, channel_id: int) -> discord.TextChannel:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel) or channel.is_news() or channel.guild.id != guild_id:
            raise Declined(f"I cannot open threads in <#{channel_id}>. Use an ordinary text channel.")
        if missing := missing_permissions(channel.permissions_for(channel.guild.me), thread=True, new_thread=True):
            raise Declined(f"To open tables in <#{channel_id}>, I need {listed(missing)}. A moderator can grant that.")
        return channel
