"""Leaving a seat, taking one, warning the absent and resuming."""

from bot.store.records import Status
from bot.tables import admission, lifecycle, seats, substitutes
from engines.core import who
from tests.bot.machine.acts.where import running, stopped, under_way, with_seat
from tests.bot.machine.registry import act
from tests.bot.machine.world import CHANNELS, GUILD


@act(2, at=under_way)
async def resign(world, dice, snapshot):
    member = world.somebody(dice, snapshot.table.people())
    async with world.edit(snapshot.table, member, "resigns") as change:
        seats.resign(change, member.id)


@act(at=stopped)
async def give_up_waiting(world, dice, snapshot):
    for _ in snapshot.table.people():
        await resign(world, dice, world.tables[snapshot.table.id])


@act(2, at=under_way)
async def hand_over(world, dice, snapshot):
    member = world.somebody(dice, snapshot.table.people())
    async with world.edit(snapshot.table, member, "hands the seat to the computer") as change:
        seats.hand_over(change, member.id)


@act(4, at=with_seat(lambda seat: seat.user_id and seat.computer and not seat.resigned))
async def take_back(world, dice, snapshot):
    member = world.somebody(dice, [seat.user_id for seat in snapshot.table.seats if seat.computer])
    async with world.edit(snapshot.table, member, "takes the seat back") as change:
        await admission.admit_player(world.store, GUILD, member.id, snapshot.table.id)
        seats.take_back(change, member.id)


@act(4, at=with_seat(lambda seat: seat.open))
async def sit_in(world, dice, snapshot):
    table = snapshot.table
    offered = [seat.offer.user_id for seat in table.seats if seat.offer]
    member = world.somebody(dice, offered if offered and dice.random() < 0.5 else None)
    async with world.edit(table, member, "takes an open seat") as change:
        await admission.admit_player(world.store, GUILD, member.id, table.id)
        await admission.require_unblocked(world.store, change.table, member.id)
        substitutes.take_open_seat(change, member.person)


@act(4, at=running)
async def warn(world, dice, snapshot):
    table = snapshot.table
    index = dice.choice(seats.can_be_warned(table.seats, snapshot.game.realtime) or [0])
    member = world.somebody(dice, [each for each in table.people() if table.seat_of(each) != index])
    async with world.edit(table, member, f"warns seat {index}") as change:
        await seats.report_absent(change, member.id, index)


@act(at=lambda snapshot: under_way(snapshot) and len(snapshot.table.people()) == 1)
async def take_win(world, dice, snapshot):
    member = world.somebody(dice, snapshot.table.people())
    async with world.edit(snapshot.table, member, "takes the win") as change:
        lifecycle.take_win(change, member.id)


@act(6, at=stopped)
async def resume(world, dice, snapshot):
    table = snapshot.table
    member = world.somebody(dice, table.people())
    channel = dice.choice(CHANNELS) if table.status is Status.ASLEEP else table.channel_id
    async with world.edit(table, member, f"resumes in channel {channel}") as change:
        await admission.admit_player(world.store, GUILD, member.id, table.id)
        index, _ = change.seat(member.id)
        change.touch(index)
        if channel != table.channel_id:
            lifecycle.move(change, channel)
        lifecycle.resume(change, who(index))
