"""The buttons that every event has for its players."""

from discord import ButtonStyle

from bot.events import entrants
from bot.events.errors import EventRefused, Why
from bot.store.event_records import Event
from bot.ui.call import Call
from bot.ui.card import Card, button
from bot.ui.cards.events.lists import log_card
from bot.ui.cards.events.parts import title
from bot.ui.cards.events.views import view_of
from bot.ui.controls.events import AskToLeave, LeaveEvent, ShowEvent, ShowEventLog, SignUp
from bot.ui.handlers.events.finding import find_event
from bot.ui.router import handles


async def tell_standing(call: Call, event: Event, *more: str) -> None:
    await call.tell(" ".join((view_of(event).line(event, event.entrant_of(call.user_id)), *more)))


@handles(SignUp)
async def sign_up(call: Call, control: SignUp) -> None:
    await find_event(call, control.event, Event)
    async with call.services.events.edit(control.event, Event) as change:
        await entrants.sign_up(change, call.person)
    await tell_standing(call, change.event)


@handles(AskToLeave)
async def ask_to_leave(call: Call, control: AskToLeave) -> None:
    event = await find_event(call, control.event, Event, anywhere=True)
    if event.entrant_of(call.user_id) is None:
        raise EventRefused(Why.NOT_ENTERED)
    confirm = button("Confirm", LeaveEvent(event.id), style=ButtonStyle.danger)
    await call.show(Card().text(f"Leave **{title(event)}** for good?").buttons(confirm))


@handles(LeaveEvent)
async def leave(call: Call, control: LeaveEvent) -> None:
    await find_event(call, control.event, Event, anywhere=True)
    async with call.services.events.edit(control.event, Event) as change:
        if (entrant := change.event.entrant_of(call.user_id)) is None:
            raise EventRefused(Why.NOT_ENTERED)
        await entrants.leave(change, entrant)
    await call.tell(f"You have left **{title(change.event)}**.")


@handles(ShowEvent)
async def show(call: Call, control: ShowEvent) -> None:
    event = await find_event(call, control.event, Event, anywhere=True)
    await call.show(view_of(event).card(event, False))


@handles(ShowEventLog)
async def show_log(call: Call, control: ShowEventLog) -> None:
    await call.show(log_card(await find_event(call, control.event, Event, anywhere=True), control.page))
