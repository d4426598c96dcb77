"""Sends the letters of the queue and the alerts: by DM, or else in a channel that their reader can see."""

import logging
from collections.abc import Collection
from dataclasses import replace

import discord

from bot.matching import alerts, queue
from bot.matching.open_seats import may_sit, open_to_all
from bot.store.alerts import Post
from bot.store.letters import About, Letter
from bot.tables import admission, pings
from bot.tables.errors import Refused
from bot.tables.host import Host
from bot.tables.paces import MINUTE
from bot.tables.quiet_hours import next_ping_time
from bot.ui.card import PlainMessage
from bot.ui.cards import letters as cards
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.sender import Sender, nonce_of
from bot.ui.membership import Membership
from bot.ui.recipients import Recipients
from bot.ui.visibility import Sight, Visibility, seen_from

log = logging.getLogger(__name__)

_FRESH = 5 * MINUTE
"""Seconds for which a member's roles are believed."""


class _Later(Exception):
    def __init__(self, due: float) -> None:
        super().__init__(due)
        self.due = due


class LetterSender:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        sender: Sender,
        recipients: Recipients,
        membership: Membership,
        visibility: Visibility,
    ) -> None:
        self._client, self._host, self._store, self._sender = client, host, host.store, sender
        self._recipients, self._membership, self._visibility = recipients, membership, visibility

    async def sees(self, guild_id: int, user_id: int, channels: Collection[int]) -> frozenset[int] | None:
        """None if Discord does not say, or they are timed out."""
        sighting = await self._membership.find(guild_id, user_id, _FRESH)
        if sighting is None or (sighting.member is not None and self._membership.timeout_end(sighting.member)):
            return None
        if (member := sighting.member) is None:
            return frozenset()
        return frozenset([each for each in channels if await self._visibility.of(member, each) is Sight.VISIBLE])

    async def deliver(self) -> float | None:
        """Send what is due, one letter at a time. Returns the Unix time at which the next is."""
        rows, clock = self._store.letters, self._host.clock
        for post in await self._store.alerts.outdated_posts():
            await self._sender.delete(post.channel_id, post.message_id)
            await self._store.alerts.drop_post(post.table_id)
        while (first := await rows.first()) is not None and first[1] <= clock.unix_time():
            number, _, letter = first
            try:
                counts = not await self._store.guilds.has_left(letter.guild_id) and await self._send(number, letter)
            except _Later as later:
                await rows.put_off(number, later.due)
                continue
            except Refused:
                counts = False
            except NETWORK_ERRORS as error:
                log.warning("Letter %d could not be sent (%s)", number, describe(error))
                if classify(error) is Fault.TEMPORARY:
                    await rows.put_off(number, clock.unix_time() + MINUTE)
                    continue
                counts = False
            await (rows.count(number, clock.unix_time()) if counts else rows.drop(number))
        return None if first is None else first[1]

    async def _send(self, number: int, letter: Letter) -> bool:
        """Whether it counts toward a limit. What is no longer true is not sent."""
        if letter.user_id is None:
            return await self._post(number, letter)
        user_id, guild_id, now = letter.user_id, letter.guild_id, self._host.clock.unix_time()
        if (message := await self._compose(letter, user_id)) is None:
            return False
        if letter.about is About.ALERT and (due := next_ping_time(await self._store.users.get(user_id), now)) > now:
            raise _Later(due)
        if (seen := await self.sees(guild_id, user_id, [letter.channel_id])) is None:
            raise _Later(now + _FRESH)
        if not seen and letter.about in (About.ALERT, About.FRIEND):
            return False
        nonce, pinged = nonce_of("letter", guild_id, number), await self._recipients.wanting_ping([user_id])
        # Only those who have asked for something get a DM.
        if letter.about is not About.FRIEND and await self._by_dm(user_id, message, nonce, silent=not pinged):
            return letter.about is About.ALERT
        if seen and pinged:
            await self._sender.send_plain(letter.channel_id, replace(message, mentions=pinged), nonce=nonce)
        return bool(seen and pinged) and letter.about is About.ALERT

    async def _compose(self, letter: Letter, user_id: int) -> PlainMessage | None:
        store, guild_id = self._store, letter.guild_id
        match letter.about:
            case About.FRIEND:
                asking = await queue.invitations(store, guild_id, user_id)
                return next((cards.friend_letter(each) for each in asking if each.user_id == letter.sender), None)
            case About.OFFER:
                ticket = await store.queue.place_of(guild_id, user_id)
                guild = await store.guilds.get(guild_id)
                return cards.offer_letter(guild, ticket) if ticket and ticket.offered else None
            case About.LAPSED:
                return None if await store.queue.place_of(guild_id, user_id) else cards.lapsed_letter(letter)
            case About.NO_TABLE:
                return cards.no_table_letter(letter)
            case About.FOUND:
                # The ready check pings the others in its thread.
                snapshot = await self._host.get(letter.table_id or 0)
                unaware = snapshot.table.ready_by and not await self._recipients.wanting_ping([user_id])
                return cards.found_letter(snapshot) if unaware else None
            case About.ALERT | About.POST:
                return await self._alert(letter, user_id)

    async def _alert(self, letter: Letter, user_id: int) -> PlainMessage | None:
        store, now = self._store, self._host.clock.unix_time()
        snapshot, alert = await self._host.get(letter.table_id or 0), await store.alerts.get(letter.guild_id, user_id)
        await admission.admit_player(store, letter.guild_id, user_id)
        wanted = (
            open_to_all(snapshot)
            and snapshot.table.channel_id == letter.channel_id
            and len(await store.letters.counted(letter, now)) < alert.daily
            and await alerts.wants(store, snapshot, user_id)
            and await may_sit(store, snapshot, user_id, now)
        )
        return cards.alert_letter(snapshot, subscribed=bool(alert.games)) if wanted else None

    async def _by_dm(self, user_id: int, message: PlainMessage, nonce: str, *, silent: bool) -> bool:
        recipients = self._recipients
        if not await recipients.takes_dms(user_id):
            return False
        try:
            if (channel_id := await recipients.dm_channel(user_id)) is None:
                await recipients.set_dm_channel(user_id, channel_id := await self._sender.open_dm(user_id))
            await self._sender.send_plain(channel_id, message, nonce=nonce, silent=silent)
        except discord.HTTPException as error:
            if (fault := classify(error)) is Fault.TEMPORARY:
                raise
            if fault is Fault.QUARANTINED:
                recipients.rest_all_dms()
            elif fault is Fault.DM_REFUSED:
                await recipients.mark_dms_closed(user_id)
            return False
        if gap := self._host.services.timing.edit_gap:
            await self._host.clock.sleep(gap)  # Discord takes a burst of DMs for spam.
        return True

    async def _post(self, number: int, letter: Letter) -> bool:
        """Whether it pinged the role. A lobby is posted only if the post's readers can see its channel."""
        store, now = self._store, self._host.clock.unix_time()
        snapshot, guild = await self._host.get(letter.table_id or 0), await store.guilds.get(letter.guild_id)
        place, board = (self._client.get_channel(each or 0) for each in (snapshot.table.channel_id, letter.channel_id))
        if not (open_to_all(snapshot) and isinstance(board, discord.TextChannel) and seen_from(board, place)):
            return False
        role = (
            guild.tables_role_id
            if pings.within(alerts.ROLE_PINGS, await store.letters.counted(letter, now), now)
            else None
        )
        if role is None and board is place:
            return False
        nonce = nonce_of("letter", letter.guild_id, number)
        sent = await self._sender.send_plain(
            board.id, cards.table_post(snapshot, role), nonce=nonce, silent=role is None
        )
        await store.alerts.note_post(Post(snapshot.table.id, board.id, sent.id))
        return role is not None
