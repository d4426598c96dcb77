"""Whether a member can see a channel or a thread."""

from dataclasses import dataclass
from enum import Enum, auto

import discord
from cachetools import LRUCache, TTLCache

from bot.invite import Voice
from bot.tables.service_clock import ServiceClock
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.delivery.sender import Sender

_REMEMBERED = 10_000
_FRESH = 60
"""Seconds for which a refusal, or a thread's member, is believed."""


class Sight(Enum):
    VISIBLE = auto()
    HIDDEN = auto()
    """Also whenever Discord does not say."""
    DELETED = auto()


@dataclass(frozen=True)
class _Thread:
    """What never changes about one."""

    parent_id: int
    private: bool


class Visibility:
    def __init__(self, sender: Sender, clock: ServiceClock) -> None:
        self._sender = sender
        self._archived: LRUCache[int, _Thread | Sight] = LRUCache(_REMEMBERED)
        self._refused: TTLCache[int, bool] = TTLCache(_REMEMBERED, _FRESH, clock.unix_time)
        self._in_thread: TTLCache[tuple[int, int], bool] = TTLCache(_REMEMBERED, _FRESH, clock.unix_time)

    async def of(self, member: discord.Member, channel_id: int) -> Sight:
        """It takes a request only for an archived or a private thread, or a deleted channel."""
        guild, private = member.guild, False
        if (channel := guild.get_channel(channel_id)) is None:
            thread = await self._thread(guild, channel_id)
            if isinstance(thread, Sight):
                return Sight.VISIBLE if thread is Sight.HIDDEN and member.guild_permissions.administrator else thread
            if (channel := guild.get_channel(thread.parent_id)) is None:
                return Sight.DELETED
            private = thread.private
        granted = channel.permissions_for(member)
        sees = granted.view_channel and (granted.connect or not isinstance(channel, Voice))
        let_in = sees and (not private or granted.manage_threads or await self._joined(member, channel_id))
        return Sight.VISIBLE if let_in else Sight.HIDDEN

    async def open_to(self, guild: discord.Guild, readers_of: int, channel_id: int) -> bool:
        """Whether all who can see one channel can surely see another, or a thread."""
        if guild.get_channel(channel_id) is None:
            thread = await self._thread(guild, channel_id)
            if isinstance(thread, Sight) or thread.private:
                return False
            channel_id = thread.parent_id
        here, there = guild.get_channel(readers_of), guild.get_channel(channel_id)
        if here is None or there is None:
            return False
        rules = _who_may_view(there)
        public = there.permissions_for(guild.default_role).view_channel and all(rules.values())
        return public or rules == _who_may_view(here)

    async def _thread(self, guild: discord.Guild, thread_id: int) -> _Thread | Sight:
        if (active := guild.get_thread(thread_id)) is not None:
            return _Thread(active.parent_id, active.is_private())
        if thread_id not in self._archived and thread_id not in self._refused:
            try:
                await self._sender.wait_for_global_limit()
                found = await guild.fetch_channel(thread_id)
                if isinstance(found, discord.Thread):
                    self._archived[thread_id] = _Thread(found.parent_id, found.is_private())
            except discord.NotFound:
                self._archived[thread_id] = Sight.DELETED
            except (*NETWORK_ERRORS, discord.InvalidData):
                self._refused[thread_id] = True
        return self._archived.get(thread_id, Sight.HIDDEN)

    async def _joined(self, member: discord.Member, thread_id: int) -> bool:
        if (joined := self._in_thread.get((thread_id, member.id))) is None:
            joined = self._in_thread[thread_id, member.id] = await self._sender.is_in_thread(thread_id, member.id)
        return joined


def seen_from(board: discord.TextChannel, place: object) -> bool:
    """Whether all who can read one channel can see another, or a thread, as far as its roles and overwrites tell."""
    if isinstance(place, discord.Thread):
        place = None if place.is_private() else place.parent
    if not isinstance(place, discord.abc.GuildChannel):
        return False

    def named(channel: discord.abc.GuildChannel, *, let_in: bool) -> set[int]:
        return {target.id for target, overwrite in channel.overwrites.items() if overwrite.view_channel is let_in}

    roles = board.guild.roles
    guests = named(board, let_in=True) - {role.id for role in roles}
    open_to_guests = place.permissions_for(board.guild.default_role).view_channel
    return (
        all(place.permissions_for(role).view_channel for role in roles if board.permissions_for(role).view_channel)
        and named(place, let_in=False) - {board.guild.id} <= named(board, let_in=False)
        and (open_to_guests or guests <= named(place, let_in=True))
    )


def _who_may_view(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """The roles and members that the channel lets in or keeps out."""
    return {who.id: rule.view_channel for who, rule in channel.overwrites.items() if rule.view_channel is not None}
