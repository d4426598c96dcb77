from bot.tables import lifecycle, pings, seats
from bot.tables.paces import DAY, HOUR
from tests.bot.harness import USER_MENU, open_world
from tests.bot.ui.test_erasing import erase, traces


async def pick_users(person, reply, *user_ids, menu=0):
    control = [each for each in reply.message.controls if each["type"] == USER_MENU][menu]
    return await person.use(reply.message, control, [str(each) for each in user_ids])


async def invite_and_leave(world, host, guest):
    await host.slash("play", game="nehemiah")
    reply = await pick_users(host, await host.press(world.table, "Options"), guest.id)
    await host.press(world.table, "Leave")
    return reply


async def test_invitations_are_limited_across_lobbies_restarts_and_erasing(tmp_path):
    async with open_world(tmp_path) as world:
        pest, ann = world.person("Pest"), world.person("Ann")
        said = [(await invite_and_leave(world, pest, ann)).said for _ in range(3)]
        assert ["did not ping" in each for each in said] == [False, False, True]
        await world.restart()
        await invite_and_leave(world, pest, ann)
        assert len(world.notified(ann)) == 2
        for _ in range(6):
            await erase(pest)
            await invite_and_leave(world, pest, ann)
        assert len(world.notified(ann)) == pings.TO_ONE[0][0]
        await world.wait(HOUR)
        assert not (await invite_and_leave(world, pest, ann)).said
        await erase(pest)
        assert not traces(world, pest, "Pest")


async def test_a_blocked_person_cannot_ping_or_sit_down_with_the_blocker(tmp_path):
    async with open_world(tmp_path) as world:
        pest, ann = world.person("Pest"), world.person("Ann")
        await invite_and_leave(world, pest, ann)
        await ann.press(await ann.press(world.said("You are invited")[-1], "Block the sender"), "Block them")
        await erase(pest)
        await world.wait(DAY)
        await world.restart()
        await invite_and_leave(world, pest, ann)
        assert len(world.notified(ann)) == 1
        assert await world.bot.host.store.blocks.any_among([pest.id, ann.id])
        await ann.slash("play", game="nehemiah")
        assert "cannot sit at this table" in (await pest.press(world.table, "Join")).said
        card = await ann.press(await ann.slash("settings"), "Blocked people")
        assert f"<@{pest.id}>" in card.text
        assert "yourself" in (await pick_users(ann, card, ann.id)).said
        assert "nobody" in (await pick_users(ann, card, pest.id, menu=1)).text
        assert not (await pest.press(world.table, "Join")).said


async def test_the_bot_cannot_be_invited(tmp_path):
    async with open_world(tmp_path) as world:
        (ann,) = await world.lobby("nehemiah", ["Ann"])
        assert "cannot play" in (await pick_users(ann, await ann.press(world.table, "Options"), world.bot.user.id)).said
        assert not (await world.snapshot()).table.invited


async def test_pings_at_a_table_are_limited_and_a_warning_still_gets_through(tmp_path):
    async with open_world(tmp_path) as world:
        awaited, _ = await world.in_turn(await world.start("nehemiah", pace="days"))
        most, since = pings.AT_A_TABLE[0][0], len(world.requests)
        for round_ in range(2 * most):
            async with world.edit() as change:
                lifecycle.pause(change, "")
            async with world.edit() as change:
                lifecycle.resume(change, "Somebody")
                change.announce("Look here.", [awaited.id])
            if round_ == most:
                await world.restart()
        assert most <= len(world.notified(awaited, since)) <= 2 * most
        since = len(world.requests)
        async with world.edit() as change:
            await seats.warn(change, change.table.seat_of(awaited.id))
        assert len(world.notified(awaited, since)) == 1
