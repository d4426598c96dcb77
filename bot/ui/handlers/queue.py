"""The queue for a table."""

from contextlib import suppress

from bot.matching import queue
from bot.matching.wishes import games_wished
from bot.tables.errors import Refused
from bot.ui.call import Ack, Call
from bot.ui.card import Card
from bot.ui.cards.queue import form_card, matched_card, place_card
from bot.ui.controls.find import (
    EnterQueue,
    LeaveQueue,
    QueueAlone,
    QueueFriendMenu,
    QueueGamesMenu,
    QueuePaceMenu,
    QueueSizesMenu,
    QueueStayMenu,
    QueueWithFriend,
    Settle,
    ShowQueue,
)
from bot.ui.errors import Declined
from bot.ui.lookup import find_game
from bot.ui.router import all_picked, handles, picked
from bot.ui.visibility import Sight


@handles(ShowQueue)
async def show(call: Call, control: ShowQueue) -> None:
    if await call.store.queue.place_of(call.guild_id, call.user_id) is not None:
        await _show_place(call, call.guild_id)
        return
    asked = {"games": (find_game(control.game).key,) if control.game else None, "pace": control.pace}
    if changes := {name: value for name, value in asked.items() if value}:
        await queue.change_wish(call.store, call.guild_id, call.person, **changes)
    guild = await call.store.guilds.get(call.guild_id)
    await call.show(form_card(guild, await queue.draft(call.store, call.guild_id, call.person)))


@handles(QueueGamesMenu)
async def games(call: Call, menu: QueueGamesMenu) -> None:
    await _change(call, games=tuple(find_game(key).key for key in all_picked(call, menu)))


@handles(QueuePaceMenu)
async def pace(call: Call, menu: QueuePaceMenu) -> None:
    await _change(call, pace=picked(call, menu))


@handles(QueueSizesMenu)
async def sizes(call: Call, menu: QueueSizesMenu) -> None:
    await _change(call, sizes=tuple(sorted(set(all_picked(call, menu)))))


@handles(QueueStayMenu)
async def stay(call: Call, menu: QueueStayMenu) -> None:
    await _change(call, patience=picked(call, menu))


@handles(QueueFriendMenu)
async def friend(call: Call, menu: QueueFriendMenu) -> None:
    (friend_id,) = call.only_people([picked(call, menu)])
    await queue.choose_friend(call.store, call.guild_id, call.person, friend_id)
    await show(call, ShowQueue())


@handles(QueueAlone)
async def alone(call: Call, _: QueueAlone) -> None:
    await queue.choose_friend(call.store, call.guild_id, call.person, None)
    await show(call, ShowQueue())


@handles(EnterQueue)
async def enter(call: Call, _: EnterQueue) -> None:
    await queue.enter(call.store, call.guild_id, call.person, await _channel(call), call.clock.unix_time())
    await _serve(call, call.guild_id)


async def _channel(call: Call) -> int:
    """For the table's thread: the server's for open tables, this one, or else another that allows games."""
    guild_id, guild = call.guild_id, await call.store.guilds.get(call.guild_id)
    games = games_wished(guild, (await queue.draft(call.store, guild_id, call.person)).wish)
    here = call.thread_parent or call.channel_id
    for channel_id in filter(None, (guild.tables_channel_id, here, *guild.channels)):
        if await call.access.sight_of(guild_id, channel_id) is Sight.VISIBLE:
            with suppress(Declined, Refused):
                await call.services.opener.check(guild_id, channel_id, games)
                return channel_id
    await call.services.opener.check(guild_id, here, games)
    return here


@handles(QueueWithFriend, Ack.LATER)
async def together(call: Call, control: QueueWithFriend) -> None:
    _acknowledge(call)
    for ticket in await queue.invitations(call.store, call.guild_id, call.user_id):
        hidden = await call.access.sight_of(call.guild_id, ticket.channel_id) is not Sight.VISIBLE
        if ticket.user_id == control.user and hidden:
            raise Declined("You cannot see the channel where your friend queued. Ask them to queue in another.")
    await queue.join_friend(call.store, call.guild_id, call.person, control.user, control.since)
    await _serve(call, call.guild_id)


@handles(Settle, Ack.LATER)
async def settle(call: Call, control: Settle) -> None:
    _acknowledge(call)
    await queue.settle(call.store, control.guild, call.user_id, call.clock.unix_time(), computers=control.computers)
    await _serve(call, control.guild)


@handles(LeaveQueue, Ack.LATER)
async def leave(call: Call, control: LeaveQueue) -> None:
    _acknowledge(call)
    await queue.leave(call.store, control.guild, call.user_id, call.clock.unix_time())
    await call.services.finder.serve(control.guild)
    await call.show(Card().text("You have left the queue."))


def _acknowledge(call: Call) -> None:
    """A private card is redrawn, and a letter gets a private answer."""
    clicked = call.interaction.message
    call.acknowledge(new=clicked is None or not clicked.flags.ephemeral)


async def _change(call: Call, **changes: object) -> None:
    await queue.change_wish(call.store, call.guild_id, call.person, **changes)
    await show(call, ShowQueue())


async def _serve(call: Call, guild_id: int) -> None:
    before = await call.store.queue.place_of(guild_id, call.user_id)
    await call.services.finder.serve(guild_id)
    if before is not None and before.until <= call.clock.unix_time():
        raise Declined("That place in the queue has just ended. Use `/find` to try again.")
    await _show_place(call, guild_id)


async def _show_place(call: Call, guild_id: int) -> None:
    if (ticket := await call.store.queue.place_of(guild_id, call.user_id)) is None:
        await call.show(matched_card())
        return
    pinged = bool(await call.services.recipients.wanting_ping([call.user_id]))
    await call.show(place_card(await call.store.guilds.get(guild_id), ticket, pinged=pinged))
