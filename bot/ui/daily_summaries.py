"""Posts each server's one summary of a day's games, once no first try of that day can count any more."""

import logging

import discord

from bot.daily import days
from bot.tables.host import Host
from bot.tables.paces import MINUTE
from bot.tasks import Chore, Tasks
from bot.ui.cards.daily import summary_card
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Sender, nonce_of
from bot.ui.membership import Membership

log = logging.getLogger(__name__)


class DailySummaries:
    def __init__(
        self, client: discord.Client, host: Host, sender: Sender, membership: Membership, tasks: Tasks
    ) -> None:
        self._client, self._store, self._clock = client, host.store, host.clock
        self._sender, self._membership = sender, membership
        self.wake = Chore(tasks, host.clock.sleep, self._post_all).wake

    async def _post_all(self) -> float | None:
        if not (self._clock.running and self._client.is_ready() and await self._store.daily.has_members()):
            return None
        day, again = days.last_closed(self._clock.unix_time()), False
        for guild_id in await self._store.daily.not_summed_up(day):
            try:
                await self._post(guild_id, day)
            except NETWORK_ERRORS as error:
                log.warning("The daily summary of server %d could not be sent (%s)", guild_id, describe(error))
                if classify(error) is Fault.TEMPORARY:
                    again = True
                    continue
            await self._store.daily.note_summary(guild_id, day)
        return MINUTE if again else max(0.0, days.closes_at(day + 1) - self._clock.unix_time()) + 1

    async def _post(self, guild_id: int, day: int) -> None:
        guild, daily = await self._store.guilds.get(guild_id), self._store.daily
        if guild.daily_channel_id is None:
            return
        results, streaks = await daily.results_on(guild_id, day), {}
        for user_id in {each.user_id for each in results}.difference(guild.barred):
            sighting = await self._membership.find(guild_id, user_id)
            if sighting is not None and sighting.member is None:
                await daily.set_taking_part(guild_id, user_id, False)
            else:
                streaks[user_id] = await daily.streak(user_id, day)
        if shown := [each for each in results if each.user_id in streaks]:
            card, nonce = summary_card(day, shown, streaks), nonce_of("daily", guild_id, day)
            await self._sender.send(guild.daily_channel_id, card, silent=True, nonce=nonce)
