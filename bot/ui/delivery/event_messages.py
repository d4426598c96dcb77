"""One writer for each event: its message, its notices and its scheduled event, all drawn from its row."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

import discord

from bot.events.errors import EventRefused
from bot.lines import Claim, Urgency
from bot.store.database import NotSaved
from bot.store.event_records import Event
from bot.store.events import Delivered, EventStore
from bot.tables.paces import MINUTE
from bot.tables.service_clock import ServiceClock
from bot.tasks import Chore, Tasks
from bot.ui.card import Card
from bot.ui.cards.events.views import notice_message, view_of
from bot.ui.delivery import scheduled_events
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.delivery.pictures import PictureLost, Uploads, uploads
from bot.ui.delivery.sender import Sender, nonce_of
from bot.ui.delivery.token import Token
from bot.ui.recipients import Recipients

log = logging.getLogger(__name__)

_LONGEST_RETRY = 15.0
_WHILE_REFUSED = 10 * MINUTE
"""Between tries in a channel that refuses the bot. Refused requests count toward a ban."""


@dataclass(frozen=True)
class EventDelivery:
    client: discord.Client
    load: Callable[[int], Awaitable[Event]]
    store: EventStore
    clock: ServiceClock
    sender: Sender
    recipients: Recipients
    edit_gap: float


class EventMessages:
    def __init__(self, services: EventDelivery) -> None:
        self._services, self._tasks = services, Tasks()
        self._writers: dict[int, _Writer] = {}

    async def open(self) -> None:
        """Redraw all that may be behind, or may have been deleted while the bot was away."""
        for event_id in await self._services.store.open_or_unshown():
            self._writer(event_id).redraw()

    async def close(self) -> None:
        """The next start sends what is left."""
        await self._tasks.close()

    def changed(self, event_id: int) -> None:
        self._writer(event_id).chore.wake()

    def clicked(self, event_id: int, token: Token) -> None:
        """Edits through a click's token are exempt from the limits on old messages."""
        self._writer(event_id).tokens[token.message_id or 0] = token

    async def deleted(self, message_id: int) -> None:
        for event_id in await self._services.store.with_message(message_id):
            self._writer(event_id).redraw()

    def _writer(self, event_id: int) -> "_Writer":
        if event_id not in self._writers:
            self._writers[event_id] = _Writer(self._services, self._tasks, event_id)
        return self._writers[event_id]


@contextmanager
def _unless_turned_down(event: Event) -> Iterator[None]:
    """One message that a filter blocks, perhaps for a nickname, must not hold up those after it."""
    try:
        yield
    except discord.HTTPException as error:
        if classify(error) not in (Fault.FILTERED, Fault.REJECTED):
            raise
        log.warning("Event %d: a message was turned down with %s", event.id, describe(error))


class _Writer:
    def __init__(self, services: EventDelivery, tasks: Tasks, event_id: int) -> None:
        self._services, self._sender, self._event_id = services, services.sender, event_id
        self.chore = Chore(tasks, services.clock.sleep, self._run, Claim(Urgency.ONLOOKER, event_id))
        self.tokens: dict[int, Token] = {}
        """By the clicked message."""
        self._digest = ""
        self._uploads: Uploads = {}
        self._unsure = False
        """A message may have been posted that the row does not know of."""
        self._ready_at = 0.0
        self._failures = self._salt = 0
        self._schedule_tried = False

    def redraw(self) -> None:
        self._digest, self._unsure = "", True
        self.chore.wake()

    async def _run(self) -> float | None:
        services = self._services
        if (wait := self._ready_at - services.clock.unix_time()) > 0:
            return wait
        try:
            event = await services.load(self._event_id)
        except EventRefused:
            return None
        try:
            await self._deliver(event)
        except (*NETWORK_ERRORS, NotSaved) as error:
            fault, self._unsure = classify(error), True
            log.warning("Event %d: a message failed with %s (%s)", event.id, describe(error), fault.name)
            self._failures = min(self._failures + 1, 10)
            if fault is Fault.TEMPORARY:
                return min(2.0**self._failures, _LONGEST_RETRY)
            if not event.phase.over:
                return _WHILE_REFUSED
            with suppress(NotSaved):
                await services.store.note(
                    event.id, replace(await services.store.delivered(event.id), shown=event.version)
                )
        self._failures = 0
        if event.phase.over:
            self.tokens = {}
        return None

    async def _deliver(self, event: Event) -> None:
        services = self._services
        delivered = await services.store.delivered(event.id)
        with _unless_turned_down(event):
            await self._draw(event, delivered)
        await self._tell(event, delivered)
        if (description := view_of(event).scheduled) and not (self._schedule_tried and not event.phase.over):
            await self._sender.wait_for_global_limit()
            delivered.scheduled_id = await scheduled_events.keep(
                services.client, event, description(event), delivered.scheduled_id
            )
            self._schedule_tried = True
        if delivered.shown != event.version or self._unsure:
            delivered.shown, self._unsure = event.version, False
            await services.store.note(event.id, delivered)

    async def _draw(self, event: Event, delivered: Delivered) -> None:
        """If a picture cannot be drawn or is rejected, the message goes out as text."""
        try:
            await self._show(event, delivered, view_of(event).card(event, True))
        except Exception as error:
            if not isinstance(error, (*NETWORK_ERRORS, NotSaved)):
                log.exception("Event %d: its message could not be drawn", event.id)
            elif classify(error) is not Fault.REJECTED:
                raise
            await self._show(event, delivered, view_of(event).card(event, False))

    async def _show(self, event: Event, delivered: Delivered, card: Card) -> None:
        anew = not delivered.message_id or delivered.edition != event.edition
        if not anew and card.digest == self._digest:
            return
        if not anew:
            try:
                await self._edit(delivered, card)
                return
            except PictureLost:
                self._unsure = False  # Or the new message would be edited, and lose its picture too.
            except discord.HTTPException as error:
                if classify(error) is not Fault.MESSAGE_GONE:
                    raise
                if event.phase.over and isinstance(error, discord.NotFound):
                    return  # Somebody has tidied it away.
        await self._post(event, delivered, card)

    async def _edit(self, delivered: Delivered, card: Card) -> None:
        held, self._uploads, self._digest = self._uploads, {}, ""
        token = self.tokens.get(delivered.message_id)
        self.tokens = {delivered.message_id: token} if token else {}
        if token is not None and await token.usable():
            try:
                self._shown(card, await self._sender.edit_response(token.interaction, card, held))
                return
            except discord.HTTPException:
                self.tokens, held = {}, {}
        self._shown(card, await self._sender.edit(delivered.channel_id, delivered.message_id, card, held))

    async def _post(self, event: Event, delivered: Delivered, card: Card) -> None:
        old = delivered.channel_id, delivered.message_id
        nonce = nonce_of("event", event.id, *old, event.edition, self._salt)
        try:
            message = await self._sender.send(event.channel_id, card, silent=bool(old[1]), nonce=nonce)
        except discord.NotFound:
            self._salt += 1  # Discord also answers so to the nonce of a deleted message.
            raise
        delivered.channel_id, delivered.message_id, delivered.edition = event.channel_id, message.id, event.edition
        await self._services.store.note(event.id, delivered)
        self._shown(card, message)
        if old[1]:
            await self._sender.delete(*old)
        if self._unsure:
            await self._edit(delivered, card)  # A repeated nonce returns the first message, which may be behind.

    def _shown(self, card: Card, message: discord.Message) -> None:
        self._digest, self._uploads = card.digest, uploads(card, message)
        self._ready_at = self._services.clock.unix_time() + self._services.edit_gap

    async def _tell(self, event: Event, delivered: Delivered) -> None:
        services = self._services
        for notice in event.notices:
            if notice.number <= delivered.told or notice.until <= services.clock.unix_time():
                continue
            if (plain := notice_message(event, notice)) is not None:
                users = [each.user_id for each in event.entrants if each.number in notice.entrants and each.user_id]
                mentions = await services.recipients.wanting_ping(users)
                nonce = nonce_of("event", event.id, "notice", notice.number)
                with _unless_turned_down(event):
                    await self._sender.send_plain(
                        event.channel_id, replace(plain, mentions=mentions), nonce=nonce, silent=not mentions
                    )
            delivered.told = notice.number
            await services.store.note(event.id, delivered)
