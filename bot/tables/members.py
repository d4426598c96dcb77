"""What a server says of a member reaches their tables: a new name, a timeout, or that they are gone."""

from collections.abc import Callable
from contextlib import suppress

from bot.store.records import Person, Table
from bot.tables import news, seats
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.host import Host
from engines.core import BadSave


async def remove(host: Host, guild_id: int, user_id: int, why: str) -> None:
    """They can no longer play on this server. `why` goes on from "The player in seat 2"."""
    for roster in host.rosters:
        await roster.remove(guild_id, user_id)
    await host.store.queue.forget(user_id, guild_id)
    await _edit_tables(host, guild_id, user_id, lambda _: True, lambda change: seats.vacate(change, user_id, why))


async def update(host: Host, guild_id: int, person: Person, timed_out_until: float | None) -> None:
    """`timed_out_until` is a Unix time."""

    def outdated(table: Table) -> bool:
        return any(
            (seat.name, seat.timed_out_until) != (person.name, timed_out_until)
            for seat in table.seats
            if seat.user_id == person.id
        )

    def bring_up_to_date(change: Change) -> None:
        index, seat = change.seat(person.id)
        if timed_out_until not in (None, seat.timed_out_until):
            change.announce(news.TimedOut(index, timed_out_until))
        seat.name, seat.timed_out_until = person.name, timed_out_until

    await host.store.users.rename(guild_id, person)
    for roster in host.rosters:
        await roster.rename(guild_id, person)
    await _edit_tables(host, guild_id, person.id, outdated, bring_up_to_date)


async def _edit_tables(
    host: Host, guild_id: int, user_id: int, needed: Callable[[Table], bool], edit: Callable[[Change], None]
) -> None:
    for listing in await host.store.tables.of_player(user_id):
        with suppress(Refused, BadSave):
            if listing.guild_id == guild_id and (row := await host.store.tables.load(listing.id)) and needed(row[0]):
                async with host.edit(listing.id, needs_game=False) as change:
                    edit(change)
