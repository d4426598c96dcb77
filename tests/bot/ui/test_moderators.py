import discord
import pytest
import simcord

from bot.store.records import Status
from tests.bot.harness import open_world


async def test_mod_needs_manage_messages_and_never_reaches_another_server(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        with pytest.raises(simcord.SetupError):
            await ann.slash("mod list")
        abroad = world.env.create_guild("Abroad")
        stranger, there = world.person("Zed", abroad, moderator=True), abroad.create_text_channel("there")
        extra = {"rewind": {"turn": 1}, "move": {"channel": there}, "replace": {"player": stranger.member}}
        for command in ("pause", "resume", "end", "replace", "skip", "rewind", "move", "repair"):
            reply = await stranger.slash(f"mod {command}", there, table=1, **extra.get(command, {}))
            assert "no table 1 on this server" in reply.said
        assert "no open" in (await stranger.slash("mod list", there)).said
        assert "no such table" in (await stranger.slash("board", there, table=1)).said
        assert await stranger.member.autocomplete(there, "mod end", "table", "") == []


async def test_pause_holds_until_a_moderator_resumes_and_all_is_logged(tmp_path):
    async with open_world(tmp_path) as world:
        first, _ = await world.in_turn(await world.start("nehemiah"))
        mod, office = world.person("Mo", moderator=True), world.guild.create_text_channel("office")
        await mod.slash("mod settings", log_channel=office)
        assert [each["value"] for each in await mod.suggestions("mod pause", "table", "nehe")] == [1]
        await mod.slash("mod pause", office, table=1, reason="@everyone {0} **lunch**")
        assert "@\u200beveryone {\u200b0} \\*\\*lunch" in world.table.text
        assert "only a moderator" in (await first.use(world.table, {"type": 2, "custom_id": "resume:1"})).said
        assert "Paused" in (await mod.slash("mod list", office)).text
        await mod.slash("mod resume")
        assert not (await first.move()).said
        log = (await mod.slash("mod log")).text
        assert (
            log.index("resumed table 1") < log.index("paused table 1") < log.index("lunch") < log.index("log channel")
        )
        assert len(world.said(f"<@{mod.id}>", office)) == 3


async def test_what_destroys_asks_first_and_only_its_moderator_can_confirm(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        mod = world.person("Mo", moderator=True)
        question = await mod.slash("mod end")
        assert "lapsed" in (await ann.use(world.table, question.message.button("Confirm"))).said
        await mod.press(question, "Cancel")
        assert "lapsed" in (await mod.press(question, "Confirm")).said
        assert (await world.snapshot()).running
        await mod.confirm("end", reason="tidying")
        assert "tidying" in ann.panel.text
        assert (await world.snapshot()).table.status is Status.ENDED


async def test_skip_rewind_and_replace_show_no_secret(tmp_path):
    async with open_world(tmp_path) as world:
        first, second = await world.in_turn(await world.start("nehemiah"))
        mod, newcomer = world.person("Mo", moderator=True), world.person("Di")
        replies = [await mod.confirm("skip")]
        assert (await world.snapshot()).state.turn == 2
        assert "no turn 9" in (await mod.slash("mod rewind", turn=9)).said
        replies.append(await mod.confirm("rewind", turn=1))
        assert world.said("Nothing hidden was revealed")
        replies.append(await mod.confirm("replace", player=first.member, substitute=newcomer.member))
        await newcomer.press(world.table, "Take a seat")
        assert "More" in newcomer.panel.labels
        assert not first.panel.moves
        replies.append(await mod.confirm("replace", player=second.member))
        assert "Take a seat" in world.table.labels
        assert "You were removed" in (await second.press(world.table, "Take a seat")).said
        replies += [await mod.slash("mod list"), await mod.slash("mod repair"), await mod.slash("mod log")]
        assert not any("wood" in reply.text or reply.message.pictures for reply in replies)


async def test_a_barred_user_loses_their_seat_and_cannot_come_back(tmp_path):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        mod, annex = world.person("Mo", moderator=True), world.guild.create_text_channel("annex")
        await mod.confirm("bar", user=ann.member)
        assert not ann.panel.controls
        assert "barred" in (await ann.press(world.table, "Take a seat")).said
        assert "barred" in (await ann.slash("play", annex, game="nucleum")).said
        await mod.slash("mod unbar", user=ann.member)
        assert not (await ann.press(world.table, "Take a seat")).said


async def test_settings_limit_channels_games_and_tables(tmp_path):
    async with open_world(tmp_path) as world:
        mod, ann, bob = world.person("Mo", moderator=True), world.person("Ann"), world.person("Bob")
        annex, attic = (world.guild.create_text_channel(name) for name in ("annex", "attic"))
        await mod.slash("mod settings", allow_channel=annex, disallow_game="nucleum", tables_per_user=1, pace="days")
        assert f"<#{annex.id}>" in (await ann.slash("play", game="nehemiah")).said
        assert "allows only" in (await ann.slash("play", annex, game="nucleum")).said
        assert "Over days" in (await ann.slash("play", annex, game="nehemiah")).text
        await mod.slash("mod settings", clear="channels", tables_per_server=2)
        assert "1 table per player" in (await ann.slash("play", game="nodwick")).said
        assert "In real time" in (await bob.slash("play", game="nodwick")).text
        assert "1 table per player" in (await ann.press(world.table, "Join")).said
        assert "2 tables at once" in (await mod.slash("play", attic, game="nehemiah")).said


async def test_a_corrupt_save_stops_only_its_table_and_repair_restores_the_last_good_turn(tmp_path):
    async with open_world(tmp_path) as world:
        people, annex = await world.start("nehemiah"), world.guild.create_text_channel("annex")
        others = await world.start("nehemiah", ["Cy", "Di"], channel=annex)
        await world.play_until(people, lambda snapshot: snapshot.state.turn == 5)
        first, mod = (await world.in_turn(people))[0], world.person("Mo", moderator=True)
        old = first.panel

        def damage():
            world.sql("UPDATE tables SET state = substr(state, 1, 90) WHERE id = 1")
            world.sql("UPDATE checkpoints SET state = x'00' WHERE table_id = 1 AND turn = 5")

        await world.restart(meanwhile=damage)
        assert "/mod repair" in (await first.move(old)).said
        assert not (await (await world.in_turn(others, 2))[0].move()).said
        assert "damaged" in (await mod.slash("mod list")).text
        assert "back at turn 4" in (await mod.confirm("repair")).text
        await world.play_until(people, lambda snapshot: snapshot.state.turn == 7)


@pytest.mark.parametrize("column", ["state", "record"])
async def test_end_works_on_a_table_that_does_not_load(tmp_path, column):
    async with open_world(tmp_path) as world:
        ann, _ = await world.start("nehemiah")
        await world.restart(meanwhile=lambda: world.sql(f"UPDATE tables SET {column} = 'junk'"))
        await world.wait(3600)
        await world.person("Mo", moderator=True).confirm("end")
        assert "Join" in (await ann.slash("play", game="nehemiah")).message.labels


async def test_repair_names_the_missing_permission(tmp_path):
    async with open_world(tmp_path) as world:
        await world.start("nehemiah")
        mod = world.person("Mo", moderator=True)
        world.take_away(discord.Permissions(attach_files=True, embed_links=True))
        assert "Embed Links and Attach Files" in (await mod.slash("mod repair")).text
