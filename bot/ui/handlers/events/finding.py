"""Finds the event that a command or a control names, and says who may manage it."""

from bot.events.change import E
from bot.events.errors import EventRefused, Why
from bot.store.event_records import Event
from bot.ui.access import Access
from bot.ui.call import Call, Services
from bot.ui.cards.events.lists import event_line
from bot.ui.cards.events.parts import event_link
from bot.ui.errors import Declined
from bot.ui.visibility import Sight

_LISTED = 25


async def find_event(call: Call, event_id: int | None, kind: type[E], *, anywhere: bool = False) -> E:
    """To somebody who cannot see its channel, it is as if there were none. `anywhere` excepts its entrants."""
    event = await call.services.events.get(await _only_open(call, kind) if event_id is None else event_id, kind)
    if not (anywhere and event.entrant_of(call.user_id)) and not await _sees(call.access, event):
        raise EventRefused(Why.NO_SUCH_EVENT)
    if call.interaction.message is not None and (token := call.update_token()) is not None:
        call.services.event_messages.clicked(event.id, token)
    return event


async def visible_events(services: Services, access: Access, guild_id: int) -> list[Event]:
    """The open ones, and then the latest."""
    events = await services.events.readable(await services.store.events.of_guild(guild_id, limit=_LISTED))
    return [each for each in events if await _sees(access, each)]


async def event_lines(call: Call, events: list[Event]) -> list[str]:
    links = [event_link(each, (await call.store.events.delivered(each.id)).message_id) for each in events]
    return [event_line(event, call.user_id, link) for event, link in zip(events, links, strict=True)]


def require_organiser(call: Call, event: Event) -> None:
    """For a button. Discord itself decides who may use a command."""
    if call.user_id != event.organiser_id and not call.interaction.permissions.manage_events:
        raise Declined("Only this event's organiser, or somebody with Manage Events, can do that.")


async def _sees(access: Access, event: Event) -> bool:
    """An event whose channel was deleted can still be moved or cancelled."""
    return await access.sight_of(event.guild_id, event.channel_id) is not Sight.HIDDEN


async def _only_open(call: Call, kind: type[Event]) -> int:
    events = await visible_events(call.services, call.access, call.guild_id)
    events = [each for each in events if isinstance(each, kind) and not each.phase.over]
    events = [each for each in events if each.channel_id == (call.thread_parent or call.channel_id)] or events
    if len(events) != 1:
        raise Declined("Choose the `event` that you mean. `/event list` shows them.")
    return events[0].id
