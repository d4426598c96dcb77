"""Opening a table, and the buttons of its lobby."""

import asyncio
import logging
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot import times
from bot.store.records import Pace, Status, Table
from bot.store.tables import ChannelTaken
from bot.tables import admission, lobby, starting
from bot.ui.call import Ack, Call
from bot.ui.card import button
from bot.ui.cards.drawing import new_card
from bot.ui.cards.status import table_link
from bot.ui.controls.base import ButtonControl
from bot.ui.controls.codec import Unreadable
from bot.ui.controls.lobby import (
    AcceptTerms,
    AddComputer,
    Join,
    JoinOnTerms,
    Leave,
    OpenPlannedThread,
    OpenThread,
    Ready,
    Rematch,
    RematchInThread,
    Start,
)
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe
from bot.ui.errors import Declined
from bot.ui.fault_policy import FAULT_ADVICE
from bot.ui.lookup import find_game, require_seats
from bot.ui.router import handles
from bot.ui.text import one_line, timestamp
from bot.ui.typed_time import read_time
from engines.core import listed

log = logging.getLogger(__name__)


class Asked(NamedTuple):
    """What a new lobby is to be."""

    game: str
    pace: Pace | None
    seats: int = 0
    starts_at: int = 0
    rematch_of: Table | None = None

    def in_thread(self) -> ButtonControl:
        if self.rematch_of is not None:
            return RematchInThread(self.rematch_of.id)
        if self.seats or self.starts_at:
            return OpenPlannedThread(self.game, self.pace, self.seats, self.starts_at)
        return OpenThread(self.game, self.pace)


async def play(call: Call, game: str, pace: Pace | None, seats: int = 0, start: str = "") -> None:
    require_seats(find_game(game), seats)
    moments = await read_time(call, start) if start else [0.0]
    if len(moments) > 1:
        zone = (await call.store.users.get(call.user_id)).timezone
        meanings = listed((times.written(each, zone) for each in moments), "or")
        raise Declined(f"That could be {meanings}. Say which, as in `3 jan 7pm`.")
    await _play(call, Asked(game, pace, seats, int(moments[0])))


async def _play(call: Call, asked: Asked) -> None:
    game, rematch_of = asked.game, asked.rematch_of
    find_game(game)
    lobby.require_time_on_offer(asked.starts_at or None, call.clock.unix_time())
    call.require_permissions()
    await _require_let_in(call)
    await admission.admit_player(call.store, call.guild_id, call.user_id)
    try:
        if await call.store.tables.in_channel(call.channel_id):
            raise ChannelTaken
        await _open(call, asked, call.channel_id, call.thread_parent)
    except ChannelTaken:
        if rematch_of is not None and await _join_rematch(call, rematch_of):
            return
        if not isinstance(call.interaction.channel, discord.TextChannel):
            raise Declined("There is a table here already. Use `/play` in another channel or thread.") from None
        await admission.admit_table(call.store, call.guild_id, game, call.channel_id, None)
        offer = button("Open a thread", asked.in_thread(), emoji="🧵", style=ButtonStyle.primary)
        await call.show(new_card(game).text("This channel has a table already. Play in a thread?").buttons(offer))


async def _require_let_in(call: Call) -> None:
    """Commands work in a private thread that the bot is not in, but nothing that it sends by itself does."""
    thread = call.interaction.channel
    if not isinstance(thread, discord.Thread) or not thread.is_private() or thread.me is not None:
        return
    try:
        async with asyncio.timeout(1):  # The command is not acknowledged yet.
            await call.sender.wait_for_global_limit()
            await call.interaction.client.fetch_channel(thread.id)
    except NETWORK_ERRORS as error:
        if classify(error) is Fault.FORBIDDEN:
            raise Declined("I am not in this private thread. Mention me here to let me in, and try again.") from None


async def _open(call: Call, asked: Asked, channel_id: int, parent_id: int | None) -> None:
    game, pace, seats, starts_at, rematch_of = asked
    guild = await admission.admit_table(call.store, call.guild_id, game, channel_id, parent_id)
    async with call.host.create(lobby.new_table(game, call.guild_id, channel_id, call.person)) as change:
        await lobby.set_up(change, pace or (Pace.LIVE if change.game.realtime else guild.pace))
        if rematch_of is not None:
            lobby.copy_setup(change, rematch_of)
        if seats:
            lobby.set_seats(change, call.user_id, seats, starts_itself=True)
        if starts_at:
            lobby.set_time(change, call.user_id, starts_at)
    if channel_id == call.channel_id:
        # This must come before the writer first runs, or it posts the lobby as a message and not as the answer.
        call.show_table(change.result())


@handles(OpenThread)
async def thread(call: Call, control: OpenThread) -> None:
    await _open_thread(call, Asked(control.game, control.pace))


@handles(OpenPlannedThread)
async def planned_thread(call: Call, control: OpenPlannedThread) -> None:
    lobby.require_time_on_offer(control.starts_at or None, call.clock.unix_time())
    await _open_thread(call, Asked(control.game, control.pace, control.seats, control.starts_at))


async def _open_thread(call: Call, asked: Asked) -> None:
    game = asked.game
    channel, title = call.interaction.channel, find_game(game).title
    if not isinstance(channel, discord.TextChannel):
        raise Unreadable
    call.require_permissions(new_thread=True)
    with call.one_job():
        await admission.admit_player(call.store, call.guild_id, call.user_id)
        await admission.admit_table(call.store, call.guild_id, game, channel.id, None)
        await call.sender.wait_for_global_limit()
        try:
            opened = await channel.create_thread(
                name=f"{title} with {one_line(call.person.name, 32)}",
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080,
            )
        except discord.RateLimited as error:
            when = timestamp(call.clock.true_time() + error.retry_after)
            raise Declined(
                f"Discord lets me open the next thread {when}. Or open one, and use `/play` in it."
            ) from None
        except discord.HTTPException as error:
            log.warning("A thread could not be opened: %s", describe(error))
            why = FAULT_ADVICE.get(classify(error), "Try again, or use another channel.")
            raise Declined(f"I could not open a thread. {why}") from error
        await _open(call, asked, opened.id, channel.id)
        await call.show(new_card(game).text(f"Your lobby is open in {opened.mention}."))


@handles(Rematch, Ack.LATER)
async def rematch(call: Call, control: Rematch) -> None:
    table = await _played_table(call, control.table)
    if not await _join_rematch(call, table):
        await _play(call, Asked(table.game, table.pace, rematch_of=table))


@handles(RematchInThread)
async def rematch_in_thread(call: Call, control: RematchInThread) -> None:
    table = await _played_table(call, control.table)
    if not await _join_rematch(call, table):
        await _open_thread(call, Asked(table.game, table.pace, rematch_of=table))


async def _played_table(call: Call, table_id: int) -> Table:
    snapshot = await call.table(table_id)
    snapshot.seat(call.user_id)
    if call.interaction.guild_id != snapshot.table.guild_id:
        raise Declined(f"Press Rematch at the table, so that everybody sees it: {table_link(snapshot.table)}")
    return snapshot.table


async def _join_rematch(call: Call, old: Table) -> bool:
    """Whether somebody had opened the rematch already."""
    listing = await call.store.tables.rematch_of(call.guild_id, old.id)
    if listing is None:
        return False
    if listing.status is not Status.LOBBY:
        raise Declined(f"The rematch has started already, in <#{listing.channel_id}>.")
    table = (await call.host.get(listing.id)).table
    if table.seat_of(call.user_id) is None:
        await take_seat(call, table.id, table.rematch_terms)
    await call.tell(f"You have a seat in the rematch's lobby, in <#{listing.channel_id}>.")
    return True


async def _redraw_lobby_afterwards(call: Call, table_id: int) -> None:
    """The clicked message is the table's. It is redrawn at once if the click changes it."""
    snapshot, message = await call.table(table_id), call.interaction.message
    if message is not None and not message.flags.ephemeral and call.channel_id == snapshot.table.channel_id:
        call.redraw_table_afterwards(snapshot)


@handles(Join)
async def join(call: Call, control: Join) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    await take_seat(call, control.table)


@handles(JoinOnTerms)
async def join_on_terms(call: Call, control: JoinOnTerms) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    await take_seat(call, control.table, control.terms)


async def take_seat(call: Call, table_id: int, seen: str | None = None) -> None:
    await admission.admit_player(call.store, call.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        await admission.require_unblocked(call.store, change.table, call.user_id)
        lobby.join(change, call.person, seen)


@handles(AcceptTerms)
async def accept(call: Call, control: AcceptTerms) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    async with call.host.edit(control.table) as change:
        lobby.accept(change, call.user_id, control.terms)


@handles(Ready)
async def ready(call: Call, control: Ready) -> None:
    """Its button is on the lobby, and on the plain message that called the check."""
    if call.interaction.message is not None and call.interaction.message.content:
        await call.table(control.table)
    else:
        await _redraw_lobby_afterwards(call, control.table)
    async with call.host.edit(control.table) as change:
        starting.be_ready(change, call.user_id, control.terms)
    if call.afterwards is None:
        await call.tell("You are ready.")


@handles(Leave)
async def leave(call: Call, control: Leave) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    async with call.host.edit(control.table) as change:
        lobby.leave(change, call.user_id)


@handles(AddComputer)
async def computer(call: Call, control: AddComputer) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    async with call.host.edit(control.table) as change:
        lobby.add_computer(change, call.user_id, control.level)


@handles(Start)
async def start(call: Call, control: Start) -> None:
    await _redraw_lobby_afterwards(call, control.table)
    call.require_permissions()
    async with call.host.edit(control.table) as change:
        await lobby.start(change, call.user_id)
