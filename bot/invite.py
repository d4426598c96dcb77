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


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands"))


def missing_permissions(granted: discord.Permissions, *, thread: bool, new_thread: bool = False) -> list[str]:
    """What a table in this place lacks, as Discord's settings name it."""
    unneeded = {"send_messages" if thread else "send_messages_in_threads"}
    if not new_thread:
        unneeded.add("create_public_threads")
    return [name for flag, name in _NAMES.items() if flag not in unneeded and not getattr(granted, flag)]


def missing_in_channel(client: discord.Client, channel_id: int | None) -> list[str] | None:
    """What a table in this channel lacks, or None if the bot cannot see the channel."""
    channel = client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    return missing_permissions(channel.permissions_for(channel.guild.me), thread=isinstance(channel, discord.Thread))
