"""Decides what it means for a table when one of its messages cannot be delivered."""

import logging

import discord

from bot.invite import invitation, is_outside, missing_in_channel
from bot.store.records import Status, Table
from bot.tables import lifecycle
from bot.tables.host import Host
from bot.tables.snapshot import Snapshot
from bot.ui.delivery.faults import NO_SHARED_SERVER, Fault, classify
from bot.ui.membership import Membership
from bot.ui.recipients import Recipients
from engines.core import listed, who

log = logging.getLogger(__name__)

FAULT_ADVICE = {
    Fault.CHANNEL_GONE: "Its channel is gone. A moderator can bring it to another with `/mod move`.",
    Fault.THREAD_LOCKED: "Its thread is locked. A moderator can unlock it and use `/mod repair`, or `/mod move`.",
    Fault.TOO_MANY_THREADS: "The server has too many active threads. A moderator can archive some, or use `/mod move`.",
    Fault.FILTERED: (
        "A filter blocked its message, perhaps for a player's name. A moderator can check AutoMod, then `/mod repair`."
    ),
}
MENTION_ME = "If it is a private thread, mention me there to let me in."
_OTHER_ADVICE = "Discord refuses its messages. A moderator can try `/mod repair` or `/mod move`."


class FaultPolicy:
    """Delivery's `FaultListener`."""

    def __init__(self, client: discord.Client, host: Host, recipients: Recipients, membership: Membership) -> None:
        self._client, self._host, self._recipients, self._membership = client, host, recipients, membership
        self._told_of_quarantine = False

    async def channel_failed(self, snapshot: Snapshot, fault: Fault) -> None:
        if snapshot.table.status in (Status.PLAYING, Status.LOBBY):
            async with self._host.edit(snapshot.table.id) as change:
                lifecycle.interrupt(change, self._advice(fault, change.table))

    async def dm_failed(self, snapshot: Snapshot, user_id: int, error: Exception) -> bool:
        guild_id, fault = snapshot.table.guild_id, classify(error)
        if is_outside(self._client, guild_id) or await self._host.store.guilds.has_left(guild_id or 0):
            return False  # DMs will work once the bot is invited to the server.
        if fault is Fault.QUARANTINED:
            self._quarantined()
        if fault is not Fault.DM_REFUSED:
            return guild_id is not None
        await self._recipients.mark_dms_closed(user_id)
        if isinstance(error, discord.HTTPException) and error.code == NO_SHARED_SERVER:
            await self._membership.check(snapshot.table, user_id)
        return True

    async def panel_not_sent(self, snapshot: Snapshot, user_id: int) -> None:
        """Say how to play in the channel: once at each table, and only to a player who wants DMs."""
        table = snapshot.table
        index = table.seat_of(user_id)
        if index is None or table.seats[index].told_of_dms or table.status.over or not table.seats[index].in_person:
            return
        if await self._recipients.wants_dms(user_id):
            async with self._host.edit(table.id) as change:
                change.table.seats[index].told_of_dms = True
                change.announce(
                    f"I cannot DM {who(index)}. Press Your hand, or use `/hand`, to play right here.", [user_id]
                )

    def _quarantined(self) -> None:
        self._recipients.rest_all_dms()
        if not self._told_of_quarantine:
            self._told_of_quarantine = True
            log.warning(
                "Discord suspects this application of spam, and blocks its DMs (code 20026). Games go on in their "
                "channels, and DMs are tried again each hour. Its owner can appeal to Discord's support."
            )

    def _advice(self, fault: Fault, table: Table) -> str:
        if fault is not Fault.FORBIDDEN:
            return FAULT_ADVICE.get(fault, _OTHER_ADVICE)
        if is_outside(self._client, table.guild_id):
            return invitation(self._client)
        where = f"<#{table.channel_id}>"
        if missing := missing_in_channel(self._client, table.channel_id):
            return f"I need {listed(missing)} in {where}. A moderator can grant that, then `/mod repair`."
        if isinstance(self._client.get_channel(table.channel_id or 0), discord.abc.GuildChannel):
            return f"Discord keeps me out of {where}, though I have its permissions. Try `/mod repair` or `/mod move`."
        return f"I cannot get into {where}. {MENTION_ME} Then a moderator can use `/mod repair`, or `/mod move`."
