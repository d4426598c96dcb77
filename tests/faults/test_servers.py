"""Installs, threads, voice channels and DMs, as a real server has them."""

import pytest

from bot.store.records import Status
from tests.faults.first_day import newest
from tests.standin.players import Party
from tests.standin.process import until
from tests.standin.world import APPLICATION, BOT, VOICE


async def test_commands_without_the_bot_give_the_invite_link_and_work_once_it_joins(discord, first_day):
    channel, ann = discord.add_channel(has_bot=False), discord.add_user("Ann")
    channel.guild.system_channel = channel
    await first_day.start()
    for name, options in ("play", {"game": "nehemiah"}), ("help", {}), ("mod move", {"channel": channel}):
        assert (await first_day.slash(ann, channel, name, **options)).count(f"client_id={APPLICATION}") == 1
    assert not first_day.query("SELECT id FROM tables")
    discord.invite_bot(channel.guild)
    await until(lambda: any("Hello" in each.text for each in channel.messages.values()), "the welcome")
    assert "Ann" in await first_day.slash(ann, channel, "play", game="nehemiah")


async def test_a_server_where_no_channel_allows_a_game_is_told_what_to_grant(discord, first_day, caplog):
    channel = discord.add_channel(has_bot=False)
    channel.guild.system_channel = channel
    discord.deny(channel, "attach_files")
    await first_day.start()
    discord.invite_bot(channel.guild)
    await until(lambda: channel.messages, "the welcome")
    assert "grant me Attach Files" in newest(channel).text
    assert "lacks Attach Files" in caplog.text


async def test_nobodys_dms_count_as_closed_while_the_bot_is_no_member(discord, first_day):
    party = await first_day.game()
    party.channel.guild.has_bot = False
    first_day.client._connection._remove_guild(first_day.client.guilds[0])
    first_day.client.services.dispatcher.messages(await first_day.client.host.get(1)).repost()
    await first_day.settle()
    assert discord.refusals[50278]
    assert await first_day.closed_dms() == 0


async def test_a_private_thread_needs_a_mention_and_repair_claims_only_what_worked(discord, first_day):
    thread, ann = discord.add_thread(discord.add_channel(), private=True), discord.add_user("Ann")
    await first_day.start()
    assert "Mention me here" in await first_day.slash(ann, thread, "play", game="nehemiah")
    discord.mention_bot(thread)
    await first_day.slash(ann, thread, "play", game="nehemiah")
    for label in "Add computer", "Start":
        await first_day.press(ann, newest(thread), label)
    thread.members.remove(BOT)
    said = await first_day.slash(ann, thread, "mod repair")
    assert "tried to repair" in said
    assert "mention me there" in said
    assert "posted anew" not in said
    assert (await first_day.client.host.get(1)).table.status is Status.PAUSED
    discord.mention_bot(thread)
    assert "You repaired" in await first_day.slash(ann, thread, "mod repair")
    assert (await first_day.client.host.get(1)).running


async def test_a_voice_channels_chat_can_be_allowed_and_moved_to(discord, first_day):
    voice, ann = discord.add_channel(VOICE), discord.add_user("Ann")
    thread = discord.add_thread(text := discord.add_channel(beside=voice))
    await first_day.start()
    for channel in voice, text:
        assert f"<#{voice.id}>" in await first_day.slash(ann, text, "mod settings", allow_channel=channel)
    await first_day.slash(ann, thread, "play", game="nehemiah")
    discord.deny(voice, "connect")
    assert "I need Connect" in await first_day.slash(ann, voice, "play", game="nehemiah")
    assert "Connect" in await first_day.slash(ann, thread, "mod move", channel=voice)
    discord.deny(voice)
    assert "You moved" in await first_day.slash(ann, thread, "mod move", channel=voice)
    assert any(each.button("Join") for each in voice.messages.values())


async def test_threads_open_until_their_window_is_used_up(discord, first_day):
    channel, users = discord.add_channel(), [discord.add_user(name) for name in ("Ann", "Bob", "Cy", "Di")]
    discord.windows["create_thread"].limit = 2
    await first_day.start()
    await first_day.slash(users[0], channel, "play", game="nehemiah")
    said = []
    for user in users[1:]:
        await first_day.slash(user, channel, "play", game="nehemiah")
        offer = newest(channel, user)
        said.append(await first_day.press(user, offer, "Open a thread") or offer.text)
    assert ["lobby is open" in each for each in said] == [True, True, False]
    assert "the next thread <t:" in said[2]


@pytest.mark.parametrize(("code", "closed"), [(50007, 2), (50278, 2), (50035, 0), (20026, 0), (200000, 0)])
async def test_only_two_errors_close_dms_but_every_player_is_reached(discord, first_day, caplog, code, closed):
    party = Party(discord, "nehemiah", 2)
    await first_day.start()
    for user in party.users:
        discord.fail("post", code, where=discord.dm_of(user))
    while not party.table:
        await first_day.answer(party.act(first_day.rng))
    assert await first_day.closed_dms() == closed
    assert sum("I cannot DM" in each.text for each in party.channel.messages.values()) == 2
    assert caplog.text.count("suspects this application of spam") == (code == 20026)
    async with first_day.client.host.edit(1) as change:
        awaited = next(seat for seat in change.table.seats if seat.awaited_since is not None)
        awaited.pings += 1
    await first_day.settle()
    pings = [each.text for each in party.channel.messages.values() if "I cannot DM" not in each.text]
    assert any(f"<@{awaited.user_id}>" in each.partition(" ")[0] for each in pings)


async def test_dms_that_are_opened_too_fast_follow_later(discord, first_day):
    discord.fail("open_dm", 40003, times=1)
    await first_day.game()
    assert discord.refusals[40003] == 1
    assert await first_day.closed_dms() == 0


async def test_an_emoji_that_discord_rejects_holds_up_no_message(discord, first_day):
    party = await first_day.game(emoji_gap=0)
    await until(lambda: len(discord.emojis) > 20, "the emojis, whose window is an hour long")
    invalid = {"components.3.components.0.emoji.name": ("BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")}
    discord.fail("edit_reply", 50035, times=2, fields=invalid)
    await first_day.slash(party.users[0], party.channel, "hand")
    panel = newest(party.channel, party.users[0])
    assert panel.pictures
    assert not any("emoji" in each for each in panel.controls())
