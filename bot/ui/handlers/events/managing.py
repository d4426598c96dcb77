"""What an organiser can do with any event."""

from discord import ButtonStyle

from bot.events import entrants
from bot.events.errors import EventRefused, Why
from bot.store.event_records import Event
from bot.ui.call import Call
from bot.ui.card import Card, button
from bot.ui.cards.events.lists import events_card, log_card
from bot.ui.cards.events.parts import title
from bot.ui.controls.mod import PendingStep
from bot.ui.errors import Declined
from bot.ui.handlers.events.finding import event_lines, find_event, visible_events
from bot.ui.handlers.mod.pending import hold_step
from bot.ui.text import safe_reason, small

_LISTED = 10
_KEEP, _THIS_ONE, _ALL = range(3)


async def list_events(call: Call) -> None:
    if not (events := await visible_events(call.services, call.access, call.guild_id)):
        raise Declined("This server has no events that you can see. Announce one with `/event night`.")
    await call.show(events_card(await event_lines(call, events[:_LISTED])))


async def show_here(call: Call, event_id: int | None) -> None:
    """Its later tables and notices follow the message."""
    event, channel_id = await find_event(call, event_id, Event), call.thread_parent or call.channel_id
    await call.services.opener.check(call.guild_id, channel_id, [], tables=0)
    async with call.services.events.edit(event.id, Event) as change:
        if change.event.channel_id != channel_id:
            change.event.channel_id = channel_id
            change.log(call.user_id, f"moved it to <#{channel_id}>")
        change.post_anew()
    await call.show(Card().text(f"**{title(event)}** is posted in <#{channel_id}>."))


async def show_log(call: Call, event_id: int | None) -> None:
    await call.show(log_card(await find_event(call, event_id, Event), 0))


async def cancel(call: Call, event_id: int | None, why: str) -> None:
    event = await find_event(call, event_id, Event)
    if event.phase.over:
        raise EventRefused(Why.OVER)

    async def chosen(call: Call, which: int) -> None:
        if which == _KEEP:
            await call.show(Card().text("Nothing changed."))
            return
        async with call.services.events.edit(event.id, Event) as change:
            await entrants.cancel(change)
            change.event.repeats &= which == _THIS_ONE
            change.log(call.user_id, "cancelled it", safe_reason(why))
        await call.show(Card().text(f"**{title(event)}** is cancelled."))

    key = hold_step(call, chosen)
    ways = {"Only this one": _THIS_ONE, "This and all later ones": _ALL} if event.repeats else {"Confirm": _ALL}
    buttons = [button(label, PendingStep(key, which), style=ButtonStyle.danger) for label, which in ways.items()]
    question = f"Cancel **{title(event)}**?", small("Those who signed up are told. Games under way go on.")
    await call.show(Card().text(*question).buttons(*buttons, button("Keep it", PendingStep(key, _KEEP))))
