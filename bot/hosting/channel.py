"""Whether a channel can hold a table, asked without logging in to the gateway."""

from dataclasses import dataclass

import discord

from bot.hosting.findings import Finding, Verdict
from bot.invite import TablePlace, Voice, invite_link, missing_permissions
from engines.core import listed

_COPY = "With Developer Mode on in Discord's settings, a channel's menu has Copy Channel ID."
_UNSUITABLE = "Give a server's text channel, a thread, a forum's post or a voice channel."


class UnusableChannel(Exception):
    """The message says why, and what to do."""


@dataclass(frozen=True)
class Place:
    channel: TablePlace
    granted: discord.Permissions

    def missing(self, *, for_threads: bool = False) -> list[str]:
        thread = for_threads or isinstance(self.channel, discord.Thread)
        voice = isinstance(self.channel, Voice)
        return missing_permissions(self.granted, thread=thread, new_thread=for_threads, voice=voice)

    def finding(self) -> Finding:
        grant = "Grant that to its role, under Edit Channel, Permissions."
        if missing := self.missing():
            return Verdict.PROBLEM, f"Channel: the bot lacks {listed(missing)} there. {grant}"
        if isinstance(self.channel, discord.TextChannel) and (missing := self.missing(for_threads=True)):
            return (
                Verdict.WARNING,
                f"Channel: a table works there, but one in a thread needs {listed(missing)}. {grant}",
            )
        return Verdict.OK, "Channel: the bot has every permission that it needs there."


async def find_place(client: discord.Client, channel_id: int) -> Place:
    try:
        channel = await client.fetch_channel(channel_id)
        if not isinstance(channel, TablePlace):
            raise UnusableChannel(f"{channel_id} is a {_kind(channel)}, which cannot hold a table. {_UNSUITABLE}")
        if isinstance(channel, discord.Thread) and channel.locked:
            raise UnusableChannel(f"The thread {channel_id} is locked. Unlock it, or give another channel.")
        guild = await client.fetch_guild(channel.guild.id)
        assert client.user is not None
        me = await guild.fetch_member(client.user.id)
        ruling = await guild.fetch_channel(channel.parent_id if isinstance(channel, discord.Thread) else channel.id)
    except discord.InvalidData:
        raise UnusableChannel(f"{channel_id} is of a kind that cannot hold a table. {_UNSUITABLE}") from None
    except discord.NotFound:
        raise UnusableChannel(
            f"There is no channel {channel_id}. Is that a server's or a message's id? {_COPY}"
        ) from None
    except discord.Forbidden:
        raise UnusableChannel(
            f"The bot cannot see the channel {channel_id}. Give it View Channel there, and Connect in a voice channel. "
            "In a private thread, mention it. If it is not among the server's members, invite it:\n"
            + invite_link(client.application_id or 0)
        ) from None
    assert not isinstance(ruling, discord.Thread)
    # A text channel's own method would count Attach Files as missing whenever Send Messages is.
    return Place(channel, discord.abc.GuildChannel.permissions_for(ruling, me))


def _kind(channel: object) -> str:
    kinds: dict[type, str] = {discord.CategoryChannel: "category", discord.ForumChannel: "forum"}
    return kinds.get(type(channel), "private conversation")
