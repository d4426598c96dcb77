"""Who may see a game: its players, and those who can see its channel."""

import discord

from bot.store.records import Table
from bot.store.tables import Listing, TableStore
from bot.ui.errors import Declined
from bot.ui.membership import Membership
from bot.ui.text import timestamp
from bot.ui.visibility import Sight, Visibility


class Access:
    """What the user of one interaction may see."""

    def __init__(
        self, interaction: discord.Interaction, tables: TableStore, membership: Membership, visibility: Visibility
    ) -> None:
        self._interaction, self._tables = interaction, tables
        self._membership, self._visibility = membership, visibility
        self._played: set[int] | None = None

    async def sees(self, listing: Listing, *, moderating: bool = False) -> bool:
        """A moderator also sees the tables whose channel was deleted, in order to move or end them."""
        if self._played is None:
            self._played = await self._tables.ids_played_by(self._interaction.user.id)
        if listing.id in self._played:
            return True
        sight = await self.sight_of(listing.guild_id, listing.channel_id)
        return sight is Sight.VISIBLE or (moderating and sight is Sight.DELETED)

    async def sight_of(self, guild_id: int | None, channel_id: int | None) -> Sight:
        """A server's channels are seen only from that server."""
        interaction = self._interaction
        if guild_id != interaction.guild_id or channel_id is None or not isinstance(interaction.user, discord.Member):
            return Sight.HIDDEN
        if channel_id == interaction.channel_id:
            return Sight.VISIBLE
        return await self._visibility.of(interaction.user, channel_id)

    async def require_good_standing(self, table: Table) -> None:
        """On the server itself, Discord keeps out the banned and the timed out. By DM, it is up to the bot."""
        if table.guild_id is None or table.status.over:
            return
        if (sighting := await self._membership.find(table.guild_id, self._interaction.user.id)) is None:
            return
        if sighting.member is None:
            raise Declined("You are no longer on this table's server, so you cannot play at it.")
        if (until := self._membership.timeout_end(sighting.member)) is not None:
            raise Declined(
                f"You are timed out on this table's server until {timestamp(until, 'f')}. "
                "You keep your seat, but cannot play until then."
            )
