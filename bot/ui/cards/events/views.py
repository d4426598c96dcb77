"""How each kind of event is shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from discord import ButtonStyle

from bot.events.change import E, News
from bot.events.league.record import League
from bot.events.night.record import Night
from bot.store.event_records import Entrant, Event, EventNotice
from bot.ui.card import Card, PlainMessage, button
from bot.ui.cards.events import night
from bot.ui.cards.events.league import message as league
from bot.ui.cards.events.parts import name_list, title
from bot.ui.controls.events import LeaveEvent, ShowEvent, SignUp
from bot.ui.text import timestamp


@dataclass(frozen=True)
class View(Generic[E]):
    card: Callable[[E, bool], Card]
    """With False it is the text version, which has every fact."""
    notice: Callable[[E, EventNotice], PlainMessage]
    line: Callable[[E, Entrant | None], str]
    """How things stand, for this entrant or for anybody."""
    scheduled: Callable[[E], str] | None = None
    """The description of its scheduled event, if it is to have one."""


VIEWS: dict[type[Event], View[Any]] = {
    Night: View(night.card, night.notice, night.line, night.description),
    League: View(league.card, league.notice, league.line),
}


def view_of(event: Event) -> View[Any]:
    return VIEWS[type(event)]


def notice_message(event: Event, notice: EventNotice) -> PlainMessage | None:
    """Without its mentions. None if it is about somebody who has left since."""
    about = [each for each in event.entrants if each.number in (*notice.entrants, notice.subject) and each.user_id]
    facts = {"title": title(event), "start": timestamp(event.starts_at, "f"), "names": name_list(event, about)}
    match notice.what:
        case News.INVITED:
            text = "An organiser invites {names} to **{title}**."
            buttons = [
                button("Sign up", SignUp(event.id), style=ButtonStyle.success),
                button("No, thanks", LeaveEvent(event.id)),
                button("Details", ShowEvent(event.id)),
            ]
            return PlainMessage(text.format(**facts), buttons=buttons) if about else None
        case News.MOVED_UP:
            text = "A place at **{title}** of {start} has come free for {names}."
            return PlainMessage(text.format(**facts)) if about else None
        case News.CANCELLED:
            return PlainMessage("**{title}** of {start} is cancelled.".format(**facts))
    return view_of(event).notice(event, notice)
