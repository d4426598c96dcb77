"""Where the bot's own routes may go. An interaction's token needs none of this."""

from discord import Permissions

from tests.standin.errors import Refusal
from tests.standin.world import BOT, PRIVATE_THREAD, VOICE


def reach(discord, channel_id, *needed):
    """The channel, if the bot can see it and has these permissions there."""
    if (channel := discord.channels.get(int(channel_id))) is None:
        raise Refusal(10003)
    if channel.guild is None:
        return channel
    granted = Permissions(channel.permissions)
    shut_out = channel.kind == PRIVATE_THREAD and BOT not in channel.members and not granted.manage_threads
    sees = granted.view_channel and (granted.connect or channel.kind != VOICE)
    if not channel.guild.has_bot or shut_out or not sees:
        raise Refusal(50001)
    if not all(getattr(granted, each) for each in needed):
        raise Refusal(50013)
    return channel


def admit_post(discord, channel_id, files):
    """The channel, if the bot may post there. That reopens an archived thread."""
    channel = reach(discord, channel_id)
    if channel.recipient and not any(guild.has_bot for guild in discord.guilds):
        raise Refusal(50278)
    if channel.recipient and not channel.recipient.dms_open:
        raise Refusal(50007)
    sending = "send_messages_in_threads" if channel.parent else "send_messages"
    reach(discord, channel_id, sending, *["attach_files"] * bool(files))
    if channel.locked:
        raise Refusal(160005)
    if channel.archived:
        discord.archive(channel, False)
    return channel


def require_active(channel):
    if channel.archived:
        raise Refusal(50083)
