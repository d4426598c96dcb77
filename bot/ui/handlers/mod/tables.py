"""What `/mod` does to one table."""

from bot.invite import TablePlace
from bot.store.records import Status
from bot.store.tables import ChannelTaken, Listing
from bot.tables import admission, lifecycle, seats, substitutes
from bot.tables.change import Change
from bot.tables.errors import Damaged
from bot.ui.call import Call
from bot.ui.errors import Declined
from bot.ui.fault_policy import MENTION_ME
from bot.ui.handlers.mod.audit import record_and_reply
from bot.ui.handlers.mod.checks import find_listing, require_usable
from bot.ui.handlers.mod.pending import confirm
from bot.ui.text import Formatter, game_title, safe_reason
from engines.core import listed, who

_MODERATOR = "A moderator"


def _name(listing: Listing) -> str:
    return f"table {listing.id} ({game_title(listing.game)})"


def _public_reason(why: str) -> str:
    return f"A moderator's reason: {safe_reason(why)}" if why.strip() else "A moderator decided that."


async def pause(call: Call, table_id: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    async with call.host.edit(listing.id) as change:
        lifecycle.pause(change, _public_reason(why), by_moderator=True)
    await record_and_reply(call, f"paused {_name(listing)}", why)


async def resume(call: Call, table_id: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    async with call.host.edit(listing.id) as change:
        lifecycle.resume(change, _MODERATOR, moderator=True)
        where = f"<#{listing.channel_id}>"
        if missing := call.missing_permissions(change.before):
            raise Declined(f"I need {listed(missing)} in {where}. Grant that first, or use `/mod move`.")
        if listing.status is Status.ASLEEP and await call.store.tables.in_channel(listing.channel_id or 0):
            raise Declined(f"{where} has another table now. Bring this one to a free channel with `/mod move` first.")
    await record_and_reply(call, f"resumed {_name(listing)}", why)


async def end(call: Call, table_id: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    if listing.status.over:
        raise Declined("That table is closed already.")

    async def confirmed(call: Call) -> None:
        await call.host.end(listing.id, _public_reason(why))
        await record_and_reply(call, f"ended {_name(listing)}", why)

    await confirm(call, f"End {_name(listing)} in <#{listing.channel_id}>, with no result? This is final.", confirmed)


async def replace(call: Call, table_id: int | None, player: int, substitute: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    snapshot, table = await call.host.get(listing.id), _name(listing)
    seated = snapshot.table.seat_of(player) is not None
    if substitute is None:
        question = f"Replace <@{player}> with the computer at {table}? Their panels stop working."
        action = f"replaced <@{player}> with the computer at {table}"
    elif seated:
        question = f"Remove <@{player}> from {table}, and ask <@{substitute}> to take over? Their panels stop working."
        action = f"replaced <@{player}> at {table}, and offered the seat to <@{substitute}>"
    else:
        question, action = f"Offer <@{substitute}> a seat at {table}?", f"offered <@{substitute}> a seat at {table}"

    async def carry_out(change: Change) -> None:
        if not seated and change.table.seat_of(player) is not None:
            raise Declined(f"<@{player}> has a seat there again, so nothing changed.")
        substitutes.replace(change, player, substitute, call.user_id)
        if substitute is not None:
            await admission.admit_player(call.store, call.guild_id, substitute, listing.id)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            await carry_out(change)
        await record_and_reply(call, action, why, "" if substitute is None else "They play only if they accept.")

    await carry_out(Change(snapshot, call.host.services))  # On a copy that is dropped, to refuse before asking.
    await confirm(call, question, confirmed)


async def skip(call: Call, table_id: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    snapshot = await call.host.get(listing.id)
    stalled = seats.stalled(snapshot)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            if seats.stalled(change) != stalled or change.state.turn != snapshot.state.turn:
                raise Declined("The table has moved on by itself, so nothing was skipped.")
            seats.let_computer_decide(change)
            change.announce(f"The computer decides for {listed(map(who, stalled))} this once. {_public_reason(why)}")
        await record_and_reply(call, f"had the computer make a stalled decision at {_name(listing)}", why)

    names = listed(map(Formatter(snapshot, call.clock).name, stalled))
    await confirm(call, f"Let the computer decide for {names} at {_name(listing)}, this once?", confirmed)


async def rewind(call: Call, table_id: int | None, turn: int, why: str) -> None:
    listing = await find_listing(call, table_id)
    snapshot = await call.host.get(listing.id)
    snapshot.require_unfinished()
    revealed = await lifecycle.secrets_since(call.store.tables, snapshot.table, turn)

    async def confirmed(call: Call) -> None:
        async with call.host.edit(listing.id) as change:
            await lifecycle.rewind(change, turn, _MODERATOR)
        await record_and_reply(call, f"rewound {_name(listing)} to turn {turn}", why)

    await confirm(
        call, f"Rewind {_name(listing)} to the start of turn {turn}? The moves since are dropped. {revealed}", confirmed
    )


async def move(call: Call, table_id: int | None, channel: TablePlace, why: str) -> None:
    listing = await find_listing(call, table_id)
    require_usable(channel)
    async with call.host.edit(listing.id, needs_game=False) as change:
        lifecycle.move(change, channel.id)
        if await call.store.tables.in_channel(channel.id):
            raise ChannelTaken  # The database lets a sleeping table in, since it holds no channel.
    await record_and_reply(call, f"moved {_name(listing)} to {channel.mention}", why)


async def repair(call: Call, table_id: int | None, why: str) -> None:
    listing = await find_listing(call, table_id)
    try:
        snapshot = await call.host.reload(listing.id)
    except Damaged:
        raise Declined(
            "Not even that table's seats can be read. Use `/mod end`, or ask the host for a backup."
        ) from None

    async def confirmed(call: Call) -> None:
        missing = call.missing_permissions(snapshot)
        async with call.host.edit(listing.id) as change:
            notes = (
                [f"It is back at turn {await lifecycle.restore(change, _MODERATOR)}, its last good one."]
                if change.damaged
                else []
            )
            if not missing:
                lifecycle.end_interruption(change)
        posted = await call.repost_messages(change.result())
        notes.append("Its table message is posted anew." if posted else "⚠️ I could not post its table message.")
        if missing:
            notes.append(f"⚠️ I still need **{listed(missing)}** in <#{listing.channel_id}>.")
        elif not posted and (table := (await call.host.get(listing.id)).table).interrupted:
            notes.append(table.why)
        elif not posted:
            notes.append(f"Try again in a moment, or use `/mod move`. {MENTION_ME if missing is None else ''}")
        done = "repaired" if posted and not missing else "tried to repair"
        await record_and_reply(call, f"{done} {_name(listing)}", why, *notes)

    if snapshot.damaged:
        snapshot.require_unfinished()
        await confirm(call, f"The save of {_name(listing)} is damaged. Go back to its last good turn?", confirmed)
    else:
        await confirmed(call)
