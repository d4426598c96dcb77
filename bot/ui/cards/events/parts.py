"""What the messages of all events are made of."""

from collections.abc import Iterable

from bot.store.event_records import Entrant, Event
from bot.ui.names import look_alikes
from bot.ui.text import NAME_LIMIT, channel_link, clip, escape, plain_name
from engines.core import listed


def title(event: Event) -> str:
    return escape(event.title)


def heading(event: Event) -> str:
    return f"### {title(event)}"


def names(event: Event) -> dict[int, str]:
    """By entrant, not yet escaped. Names that look alike get their entrant's number."""
    plain = [plain_name(each.name, each.number - 1) for each in event.entrants]
    return {
        each.number: f"{clip(name, NAME_LIMIT - 3)} {each.number}" if alike else name
        for each, name, alike in zip(event.entrants, plain, look_alikes(plain), strict=True)
    }


def name_list(event: Event, entrants: Iterable[Entrant], most: int = 16) -> str:
    known = names(event)
    shown = [escape(known[each.number]) for each in entrants]
    return listed(shown if len(shown) <= most else [*shown[: most - 1], f"{len(shown) - most + 1} more"])


def event_link(event: Event, message_id: int = 0) -> str:
    return channel_link(event.guild_id, event.channel_id) + (f"/{message_id}" * bool(message_id))
