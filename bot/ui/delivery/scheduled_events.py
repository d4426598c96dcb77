"""An event's entry in the server's own list of events. Discord starts and ends such an entry by itself."""

import logging
from datetime import UTC, datetime, timedelta

import discord

from bot.store.event_records import Event, Phase
from bot.ui.cards.events.parts import event_link
from bot.ui.delivery.faults import Fault, classify, describe

log = logging.getLogger(__name__)

_LENGTH = timedelta(hours=4)


def can_list(guild: discord.Guild, channel_id: int) -> bool:
    """The whole server sees the list, so an event in a private channel stays out of it."""
    channel = guild.get_channel(channel_id)
    public = channel is not None and channel.permissions_for(guild.default_role).view_channel
    return public and guild.me.guild_permissions.create_events


async def keep(client: discord.Client, event: Event, description: str, known_id: int) -> int:
    """Make the entry, or delete that of an event that is over. Returns its id, or 0."""
    if (guild := client.get_guild(event.guild_id)) is None:
        return known_id
    try:
        if known_id and event.phase.over:
            await client.http.delete_scheduled_event(guild.id, known_id)
            return 0
        if not known_id and event.phase is Phase.SIGN_UP and can_list(guild, event.channel_id):
            return await _make(guild, event, description)
    except discord.HTTPException as error:
        if classify(error) is Fault.TEMPORARY:
            raise
        log.info("Event %d: its scheduled event was refused with %s", event.id, describe(error))
    return 0 if event.phase.over else known_id


async def _make(guild: discord.Guild, event: Event, description: str) -> int:
    """An entry has no nonce, so the list is searched for one that was made just before a crash."""
    start, location = datetime.fromtimestamp(int(event.starts_at), UTC), event_link(event)
    for entry in await guild.fetch_scheduled_events(with_counts=False):
        if (entry.name, entry.start_time, entry.location) == (event.title, start, location):
            return entry.id
    if start <= discord.utils.utcnow():
        return 0
    entry = await guild.create_scheduled_event(
        name=event.title,
        description=description,
        start_time=start,
        end_time=start + _LENGTH,
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        location=location,
    )
    return entry.id
