"""The permissions that the bot needs, and the link that grants them."""

import discord

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NAMES, True))

Voice = discord.VoiceChannel | discord.StageChannel
"""Each has a chat, which only those who may connect can use."""
TablePlace = discord.TextChannel | discord.Thread | Voice
AllowedPlace = discord.TextChannel | discord.ForumChannel | Voice
"""What a server may allow tables in, with its threads."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands"))


def is_outside(client: discord.Client, guild_id: int | None) -> bool:
    """Whether the bot is no member of this server. Discord's own Add App link may install only its commands."""
    return guild_id is not None and client.get_guild(guild_id) is None


def invitation(client: discord.Client) -> str:
    return (
        "This server has my commands, but I am not a member, so I cannot host games here yet. "
        f"Somebody with Manage Server can [add me](<{invite_link(client.application_id or 0)}>)."
    )


def missing_permissions(
    granted: discord.Permissions, *, thread: bool, new_thread: bool = False, voice: bool = False
) -> list[str]:
    """What a table in this place lacks, as Discord's settings name it."""
    unneeded = {"send_messages" if thread else "send_messages_in_threads"}
    if not new_thread:
        unneeded.add("create_public_threads")
    names = _NAMES | ({"connect": "Connect"} if voice else {})
    return [name for flag, name in names.items() if flag not in unneeded and not getattr(granted, flag)]


def missing_in(channel: discord.abc.GuildChannel | discord.Thread) -> list[str]:
    granted = channel.permissions_for(channel.guild.me)
    return missing_permissions(granted, thread=isinstance(channel, discord.Thread), voice=isinstance(channel, Voice))


def missing_in_channel(client: discord.Client, channel_id: int | None) -> list[str] | None:
    """What a table in this channel lacks, or None if the bot cannot see the channel."""
    channel = client.get_channel(channel_id or 0)
    return missing_in(channel) if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else None
