"""What `/mod` does to tables. Discord decides who may use it. Nothing here reads a seat's view."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.invite import missing_permissions
from bot.store.guilds import AuditEntry
from bot.store.records import Person, Status
from bot.store.tables import ChannelTaken, Listing
from bot.tables import admission, lifecycle, seats
from bot.tables.change import Change
from bot.tables.errors import Damaged, Refused
from bot.ui.call import Ack, Call
from bot.ui.card import Card, button, page_buttons
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.handlers.personal import title
from bot.ui.handlers.reading import paged
from bot.ui.layout import batches
from bot.ui.router import control
from bot.ui.text import Formatter, paginate, reason, small, timestamp
from engines.core import listed, who

UNFINISHED = [status for status in Status if not status.over]
_BY = "A moderator"
_GOOD_FOR = 600
_TABLES_A_PAGE = 5


async def find(call: Call, table_id: int | None) -> Listing:
    """Only ever a table of this server."""
    tables = call.store.tables
    listing = await (tables.in_channel(call.channel_id) if table_id is None else tables.listing(table_id))
    if listing is None and table_id is None:
        sleeping = await tables.of_guild(call.guild_id, [Status.ASLEEP])
        listing = next((each for each in sleeping if each.channel_id == call.channel_id), None)
    if listing is None or listing.guild_id != call.guild_id:
        where = "in this channel" if table_id is None else f"{table_id} on this server"
        raise Refused(f"There is no table {where}. `/mod list` shows them all.")
    return listing


async def record(call: Call, action: str, why: str) -> None:
    """Enter an action in the server's log, and post it in its log channel."""
    why = reason(why)
    await call.store.guilds.record(call.guild_id, AuditEntry(call.clock.unix_time(), call.user_id, action, why))
    if channel_id := (await call.store.guilds.get(call.guild_id)).log_channel_id:
        with suppress(*NETWORK_ERRORS):
            await call.sender.send(channel_id, Card().text(f"<@{call.user_id}> {action}.", small(why)))


async def done(call: Call, action: str, why: str, *notes: str) -> None:
    await record(call, action, why)
    await call.show(Card().text(f"You {action}.", *notes))


def _entrust(call: Call, step: Callable[[Call, int], Awaitable[None]]) -> str:
    """A key for a control. Its step waits in memory, so only the moderator whom Discord let through can take it."""
    pending, now, key = call.services.pending, call.clock.unix_time(), secrets.token_hex(8)
    for lapsed in [each for each, (_, until, _) in pending.items() if until < now]:
        del pending[lapsed]
    pending[key] = call.user_id, now + _GOOD_FOR, step
    return key


@control("~mod", Ack.UPDATE)
async def entrusted(call: Call, key: str, number: int) -> None:
    user_id, until, step = call.services.pending.get(key, (0, 0.0, None))
    if step is None or user_id != call.user_id or until < call.clock.unix_time():
        raise Refused("That button was used already, or has lapsed. Use the command again.")
    del call.services.pending[key]
    await step(call, number)


async def confirm(call: Call, question: str, confirmed: Callable[[Call], Awaitable[None]]) -> None:
    key = _entrust(call, lambda call, yes: confirmed(call) if yes else call.show(Card().text("Nothing changed.")))
    buttons = button("Confirm", "~mod", key, 1, style=ButtonStyle.danger), button("Cancel", "~mod", key, 0)
    await call.show(Card().text(question).buttons(*buttons))


def _name(listing: Listing) -> str:
    return f"table {listing.id} ({title(listing.game)})"


def _public(why: str) -> str:
    return f"A moderator's reason: {reason(why)}" if why.strip() else "A moderator decided that."


async def list_tables(call: Call, page: int) -> None:
    listings = await call.store.tables.of_guild(call.guild_id, UNFINISHED)
    if not listings:
        raise Refused("This server has no open or sleeping tables.")
    pages = batches(listings, _TABLES_A_PAGE)
    page = min(max(page, 0), len(pages) - 1)
    card = Card().text("### Tables on this server")
    for listing in pages[page]:
        heading = f"**Table {listing.id}** · {title(listing.game)} · <#{listing.channel_id}>"
        card.divider().text(heading, *await _summary(call, listing))
    await call.show(card.below(*page_buttons(page, len(pages), "~mod", _entrust(call, list_tables))))


async def _summary(call: Call, listing: Listing) -> list[str]:
    try:
        snapshot = await call.host.get(listing.id)
    except Damaged:
        return ["⚠️ It does not load. Close it with `/mod end`."]
    formatter, table = Formatter(snapshot, call.clock), snapshot.table
    if snapshot.damaged:
        state = "⚠️ Its save is damaged. Use `/mod repair`."
    elif not snapshot.started:
        state = "In the lobby"
    elif snapshot.running:
        waiting = listed(map(formatter.name, snapshot.state.waiting_for()))
        state = f"Turn {snapshot.state.turn}" + (f", waiting for {waiting}" if waiting else "")
    else:
        state = f"{table.status.capitalize()} at turn {snapshot.state.turn}. {table.why}"
    players = ", ".join(map(formatter.name, range(len(table.seats))))
    return [state, small(f"{players}\nLast played {formatter.when(table.active_at)}")]


async def pause(call: Call, table_id: int | None, why: str) -> None:
    listing = await find(call, table_id)
    async with call.host.edit(listing.id) as change:
        lifecycle.pause(change, _public(why), held=True)
    await done(call, f"paused {_name(listing)}", why)


async def resume(call: Call, table_id: int | None, why: str) -> None:
    listing = await find(call, table_id)
    async with call.host.edit(listing.id) as change:
        lifecycle.resume(change, _BY, moderator=True)
        where = f"<#{listing.channel_id}>"
        if missing := call.missing_permissions(change.before):
            raise Refused(f"I need {listed(missing)} in {where}. Grant that first, or use `/mod move`.")
        if listing.status is Status.ASLEEP and await call.store.tables.in_channel(listing.channel_id or 0):
            raise Refused(f"{where} has another table now. Bring this one to a free channel with `/mod move` first.")
    await done(call, f"resumed {_name(listing)}", why)


async def end(call: Call, table_id: int | None, why: str) -> None:
    listing = await find(call, table_id)
    if listing.status.over:
        raise Refused("That table is closed already.")

    async def confirmed(call: Call) -> None:
        await call.host.end(listing.id, _public(why))
        await done(call, f"ended {_name(listing)}", why)

    await confirm(call, f"End {_name(listing)} in <#{listing.channel_id}>, with no result? This is final.", confirmed)


async def replace(call: Call, table_id: int | None, player: int, substitute: Person | None, why: str) -> None:
    listing = await find(call, table_id)
    snapshot = await call.host.get(listing.id)
    if snapshot.table.seat_of(player) is None:
        raise Refused(f"<@{player}> has no seat at {_name(listing)}.")
    successor = f"<@{substitute.id}>" if substitute else "the computer"

    async def carry_out(change: Change) -> None:
        seats.replace(change, player, substitute)
        if substitute is not None:
            await admission.admit_player(call.store, call.guild_id, substitute.id, listing.id)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            await carry_out(change)
        await done(call, f"replaced <@{player}> with {successor} at {_name(listing)}", why)

    await carry_out(Change(snapshot, call.host.services))  # On a copy that is dropped, to refuse before asking.
    await confirm(
        call, f"Replace <@{player}> with {successor} at {_name(listing)}? Their panels stop working.", confirmed
    )


async def skip(call: Call, table_id: int | None, why: str) -> None:
    listing = await find(call, table_id)
    snapshot = await call.host.get(listing.id)
    stalled = seats.stalled(snapshot)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            if seats.stalled(change) != stalled or change.state.turn != snapshot.state.turn:
                raise Refused("The table has moved on by itself, so nothing was skipped.")
            seats.cover(change)
            change.announce(f"The computer decides for {listed(map(who, stalled))} this once. {_public(why)}")
        await done(call, f"had the computer make a stalled decision at {_name(listing)}", why)

    names = listed(map(Formatter(snapshot, call.clock).name, stalled))
    await confirm(call, f"Let the computer decide for {names} at {_name(listing)}, this once?", confirmed)


async def rewind(call: Call, table_id: int | None, turn: int, why: str) -> None:
    listing = await find(call, table_id)
    snapshot = await call.host.get(listing.id)
    snapshot.require_unfinished()
    revealed = await lifecycle.secrets_since(call.store.tables, snapshot.table, turn)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            await lifecycle.rewind(change, turn, _BY)
        await done(call, f"rewound {_name(listing)} to turn {turn}", why)

    await confirm(
        call, f"Rewind {_name(listing)} to the start of turn {turn}? The moves since are dropped. {revealed}", confirmed
    )


async def move(call: Call, table_id: int | None, channel: discord.TextChannel | discord.Thread, why: str) -> None:
    listing = await find(call, table_id)
    require_usable(channel)
    async with call.host.edit(listing.id) as change:
        lifecycle.move(change, channel.id)
        if await call.store.tables.in_channel(channel.id):
            raise ChannelTaken  # The database lets a sleeping table in, since it holds no channel.
    await done(call, f"moved {_name(listing)} to {channel.mention}", why)


def require_usable(channel: discord.TextChannel | discord.Thread) -> None:
    granted = channel.permissions_for(channel.guild.me)
    if missing := missing_permissions(granted, thread=isinstance(channel, discord.Thread)):
        raise Refused(f"I need {listed(missing)} in {channel.mention}. Grant that, or choose another channel.")


async def repair(call: Call, table_id: int | None, why: str) -> None:
    listing = await find(call, table_id)
    try:
        snapshot = await call.host.reload(listing.id)
    except Damaged:
        raise Refused(
            "Not even that table's seats can be read. Use `/mod end`, or ask the host for a backup."
        ) from None

    async def confirmed(call: Call) -> None:
        missing = call.missing_permissions(snapshot)
        async with call.host.edit(listing.id) as change:
            notes = (
                [f"It is back at turn {await lifecycle.restore(change, _BY)}, its last good one."]
                if change.damaged
                else []
            )
            if not missing:
                lifecycle.heal(change)
        call.repost_messages(change.result())
        if missing:
            notes.append(f"⚠️ I still need **{listed(missing)}** in <#{listing.channel_id}>.")
        elif missing is None:
            notes.append("⚠️ I cannot check its channel. Unless that is just an archived thread, use `/mod move`.")
        await done(call, f"repaired {_name(listing)}", why, "Its messages are posted anew.", *notes)

    if snapshot.damaged:
        snapshot.require_unfinished()
        await confirm(call, f"The save of {_name(listing)} is damaged. Go back to its last good turn?", confirmed)
    else:
        await confirmed(call)


async def bar(call: Call, user_id: int, why: str) -> None:
    async def confirmed(call: Call) -> None:
        await call.store.guilds.update(call.guild_id, lambda guild: guild.bar(user_id, True))
        for listing in await call.store.tables.of_player(user_id):
            if listing.guild_id == call.guild_id:
                with suppress(Refused):
                    async with call.host.edit(listing.id) as change:
                        seats.vacate(change, user_id, "can no longer play here")
        await done(call, f"barred <@{user_id}> from games", why)

    await confirm(call, f"Bar <@{user_id}> from games on this server? The computer takes over their seats.", confirmed)


async def unbar(call: Call, user_id: int, why: str) -> None:
    if user_id not in (await call.store.guilds.get(call.guild_id)).barred:
        raise Refused(f"<@{user_id}> is not barred.")
    await call.store.guilds.update(call.guild_id, lambda guild: guild.bar(user_id, False))
    await done(call, f"lifted the bar on <@{user_id}>", why)


async def log(call: Call, page: int) -> None:
    lines = [
        f"{f'<@{entry.user_id}>' if entry.user_id else 'A former moderator'} {entry.action}.\n"
        + small(timestamp(entry.at, "f") + (f" · {entry.reason}" if entry.reason else ""))
        for entry in await call.store.guilds.audit_log(call.guild_id)
    ]
    pages = paginate(lines or ["No moderator has done anything yet."], 1800)
    await call.show(paged(Card(), "Moderation log", pages, page, "~mod", _entrust(call, log)))
