"""What comes before any event is announced: the checks, and the organiser's confirmation of the time."""

from collections.abc import Awaitable, Callable, Sequence

from discord import ButtonStyle

from bot import times
from bot.store.event_records import Event
from bot.ui.call import Call
from bot.ui.card import Card, button
from bot.ui.cards.events.parts import title
from bot.ui.controls.mod import PendingStep
from bot.ui.errors import Declined
from bot.ui.handlers.mod.pending import hold_step
from bot.ui.lookup import find_game
from bot.ui.text import small, timestamp
from bot.ui.typed_time import read_time
from bot.zones import zone_name


async def check_place(call: Call, games: Sequence[str], tables: int) -> int:
    """Refuses unless that many tables of these games could open here now. Returns the channel for their threads."""
    channel_id = call.thread_parent or call.channel_id
    for game in games:
        find_game(game)
    await call.services.opener.check(call.guild_id, channel_id, games, tables=tables)
    await call.services.events.require_room(call.guild_id)
    return channel_id


async def confirm_time(
    call: Call, typed: str, preview: Sequence[str], create: Callable[[Call, float], Awaitable[Event]]
) -> None:
    meanings, zone = await read_time(call, typed), (await call.store.users.get(call.user_id)).timezone

    async def chosen(call: Call, index: int) -> None:
        if not 0 <= index < len(meanings):
            await call.show(Card().text("Nothing was announced."))
            return
        if meanings[index] <= call.clock.unix_time():
            raise Declined("That time has passed meanwhile. Use the command again.")
        event = await create(call, meanings[index])
        await call.show(Card().text(f"**{title(event)}** is announced in <#{event.channel_id}>, as event {event.id}."))

    key, card = hold_step(call, chosen), Card().text(*preview)
    if len(meanings) == 1:
        card.text(f"**{times.written(meanings[0], zone)}**, {timestamp(meanings[0])}")
        buttons = [button("Confirm", PendingStep(key, 0), style=ButtonStyle.success)]
    else:
        card.text("**Which time do you mean?**")
        buttons = [button(times.written(at, zone), PendingStep(key, index)) for index, at in enumerate(meanings)]
    card.text(small(f"Your time zone is {zone_name(zone)}. `/settings timezone` changes it."))
    await call.show(card.buttons(*buttons, button("Cancel", PendingStep(key, -1))))
