"""What people do to find a seat, by clicks."""

import discord

from tests.bot.harness import USER_MENU


async def enqueue(person, *picks, friend=None, channel=None, game="nehemiah", **asked):
    form = await person.press(await person.slash("find", channel, game=game, **asked), "Queue")
    for label in picks:
        form = await person.pick(form, label)
    if friend is not None:
        [menu] = [each for each in form.message.controls if each["type"] == USER_MENU]
        form = await person.use(form.message, menu, [str(friend.id)])
    return await person.press(form, "Queue")


async def subscribe(person, *picks):
    card = await person.press(await person.slash("find"), "Alerts")
    for label in picks:
        card = await person.pick(card, label)


async def erase(person):
    await person.press(await person.press(await person.slash("settings"), "Erase my data"), "Erase it all")


async def block(world, person, other):
    await world.bot.host.store.blocks.add(person.id, other.id)


async def quiet_now(world, person, hours=2):
    hour = discord.utils.utcnow().hour
    await world.bot.host.store.users.update(person.id, quiet_from=hour, quiet_until=(hour + hours) % 24)


async def seated(world, table_id=1):
    return {seat.name for seat in (await world.snapshot(table_id)).table.seats if seat.user_id}


async def status(world, table_id=1):
    return (await world.snapshot(table_id)).table.status.value
