"""Opening a table, and the buttons of its lobby."""

import discord
from discord import ButtonStyle

from bot.store.records import Pace, Status, Table
from bot.store.tables import ChannelTaken
from bot.tables import admission, lifecycle, lobby
from bot.ui.call import Ack, Call
from bot.ui.card import button
from bot.ui.cards.drawing import new_card
from bot.ui.cards.status import table_link
from bot.ui.delivery.faults import classify
from bot.ui.errors import Declined
from bot.ui.fault_policy import FAULT_ADVICE
from bot.ui.lookup import find_game
from bot.ui.router import Unreadable, control
from bot.ui.text import one_line
from engines.computer.players import Level

_SERVER_PACE = "-"


async def play(call: Call, game: str, pace: Pace | None, old: Table | None = None) -> None:
    find_game(game)
    call.require_permissions()
    await admission.admit_player(call.store, call.guild_id, call.user_id)
    try:
        if await call.store.tables.in_channel(call.channel_id):
            raise ChannelTaken
        await _open(call, game, pace, call.channel_id, call.thread_parent, old)
    except ChannelTaken:
        waiting = await call.store.tables.in_channel(call.channel_id)
        if old is not None and waiting is not None and (waiting.status, waiting.game) == (Status.LOBBY, game):
            await _join(call, waiting.id)
            await call.tell("You have a seat in the rematch's lobby.")
            return
        if not isinstance(call.interaction.channel, discord.TextChannel):
            raise Declined("There is a table here already. Use `/play` in another channel or thread.") from None
        await admission.admit_table(call.store, call.guild_id, game, call.channel_id, None)
        offer = button("Open a thread", "~thread", game, pace or _SERVER_PACE, emoji="🧵", style=ButtonStyle.primary)
        await call.show(new_card(game).text("This channel has a table already. Play in a thread?").buttons(offer))


async def _open(
    call: Call, game: str, pace: Pace | None, channel_id: int, parent_id: int | None, old: Table | None = None
) -> None:
    guild = await admission.admit_table(call.store, call.guild_id, game, channel_id, parent_id)
    async with call.host.create(lobby.new_table(game, call.guild_id, channel_id, call.person)) as change:
        lifecycle.set_pace(change, pace or (Pace.LIVE if change.game.realtime else guild.pace))
        if old is not None:
            lobby.copy_setup(change, old)
    if channel_id == call.channel_id:
        # Before the writer's first step, so that the lobby is this interaction's response.
        call.show_table(change.result())


@control("~thread", Ack.UPDATE)
async def thread(call: Call, game: str, pace: str) -> None:
    channel, title = call.interaction.channel, find_game(game).title
    if not isinstance(channel, discord.TextChannel) or pace not in (_SERVER_PACE, *Pace):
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
        except discord.HTTPException as error:
            why = FAULT_ADVICE.get(classify(error), "Try again, or use another channel.")
            raise Declined(f"I could not open a thread. {why}") from error
        await _open(call, game, None if pace == _SERVER_PACE else Pace(pace), opened.id, channel.id)
        await call.show(new_card(game).text(f"Your lobby is open in {opened.mention}."))


@control("rematch", Ack.LATER)
async def rematch(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    snapshot.seat(call.user_id)
    table = snapshot.table
    if call.interaction.guild_id != table.guild_id:
        raise Declined(f"Press Rematch at the table, so that everybody sees it: {table_link(table)}")
    await play(call, table.game, table.pace, table)


async def _redraw_lobby_afterwards(call: Call, table_id: int) -> None:
    """The clicked message is the table's. It is redrawn at once if the click changes it."""
    snapshot, message = await call.table(table_id), call.interaction.message
    if message is not None and not message.flags.ephemeral and call.channel_id == snapshot.table.channel_id:
        call.redraw_table_afterwards(snapshot)


@control("join", Ack.UPDATE)
async def join(call: Call, table_id: int) -> None:
    await _redraw_lobby_afterwards(call, table_id)
    await _join(call, table_id)


async def _join(call: Call, table_id: int) -> None:
    await admission.admit_player(call.store, call.guild_id, call.user_id, table_id)
    async with call.host.edit(table_id) as change:
        lobby.join(change, call.person)


@control("leave", Ack.UPDATE)
async def leave(call: Call, table_id: int) -> None:
    await _redraw_lobby_afterwards(call, table_id)
    async with call.host.edit(table_id) as change:
        lobby.leave(change, call.user_id)


@control("computer", Ack.UPDATE)
async def computer(call: Call, table_id: int, level: Level) -> None:
    await _redraw_lobby_afterwards(call, table_id)
    async with call.host.edit(table_id) as change:
        lobby.add_computer(change, call.user_id, level)


@control("start", Ack.UPDATE)
async def start(call: Call, table_id: int) -> None:
    await _redraw_lobby_afterwards(call, table_id)
    call.require_permissions()
    async with call.host.edit(table_id) as change:
        await lobby.start(change, call.user_id)
