"""Lists of events, and an event's log."""

import re
from collections.abc import Iterable

from bot.store.event_records import Event
from bot.ui.card import Card
from bot.ui.cards.events.parts import names, title
from bot.ui.cards.events.views import view_of
from bot.ui.cards.paging import add_page
from bot.ui.controls.base import InPlace
from bot.ui.controls.events import ShowEventLog
from bot.ui.text import audit_line, escape, paginate, small


def event_line(event: Event, user_id: int, link: str) -> str:
    status = view_of(event).line(event, event.entrant_of(user_id))
    return f"📅 **{title(event)}** · [event {event.id}]({link})\n{small(status)}"


def events_card(lines: Iterable[str]) -> Card:
    return Card().text("### Events", *lines)


def log_card(event: Event, page: int) -> Card:
    known = names(event)

    def named(action: str) -> str:
        return re.sub(r"\{#(\d+)\}", lambda found: escape(known.get(int(found[1]), "a player")), action)

    lines = [
        audit_line(each.user_id, "organiser", named(each.action), each.at, each.reason) for each in reversed(event.log)
    ]
    pages = paginate(lines or ["No organiser has changed anything."], 900)
    return add_page(Card(), f"Log of {title(event)}", pages, page, lambda to: InPlace(ShowEventLog(event.id, to)))
