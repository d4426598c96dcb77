from bot.tables.paces import HOUR
from tests.bot.harness import open_world


async def erase(person):
    await person.press(await person.press(await person.slash("settings"), "Erase my data"), "Erase it all")


async def test_erasing_a_user_leaves_no_trace_and_their_games_go_on(tmp_path):
    async with open_world(tmp_path) as world:
        gone, bob = people = await world.start("nehemiah", ["Zebedee", "Bob"])
        await world.score_now(gone, bob)
        await world.start("nehemiah", people)
        await gone.slash("learn", game="nucleum")
        await world.person("Mo", moderator=True).slash("mod pause")
        await erase(gone)
        await world.restart()
        dump = repr(
            [
                world.sql(f"SELECT * FROM {name}")
                for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
            ]
        )
        assert "Zebedee" not in dump
        assert str(gone.id) not in dump
        assert "Former player" in (await bob.slash("board", text=True)).text
        assert "1 game" in (await bob.slash("stats")).text


async def test_erasing_posts_no_old_game_again(tmp_path):
    async with open_world(tmp_path) as world:
        gone, bob = await world.start("nehemiah")
        await world.score_now(gone, bob)
        await world.wait(2 * HOUR)
        before = world.messages(), bob.dms
        await erase(gone)
        await world.restart(clean=False)
        assert (world.messages(), bob.dms) == before


async def test_an_erased_player_who_stayed_to_the_end_did_not_leave(tmp_path):
    async with open_world(tmp_path) as world:
        gone, bob = await world.start("nehemiah")
        await world.score_now(gone, bob)
        await erase(gone)
        await bob.slash_in_dm("hand", table=1)
        await world.person("Mo", moderator=True).slash("mod repair", table=1)
        assert "Former player" in bob.panel.text
        assert "left the game" not in bob.panel.text
        assert "None" not in world.table.text


async def test_a_game_goes_on_when_the_player_in_turn_erases_their_data_in_mid_vote(tmp_path):
    async with open_world(tmp_path) as world:
        gone, *others = await world.in_turn(await world.start("nehemiah", ["Ann", "Bob", "Cy"]))
        await gone.more("Abandon")
        await erase(gone)
        await others[0].press(world.table, "No")
        await world.play_until(others, lambda snapshot: snapshot.state.turn > 4)
        await world.score_now(*others)
        assert "3rd" in next(line for line in others[0].panel.text.splitlines() if "Former player" in line)


def traces(world, person, name):
    """The SQL tables that hold the person's id or name."""
    names = [each for (each,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    dumps = {each: repr(world.sql(f"SELECT * FROM {each}")) for each in names}
    return {each for each, dump in dumps.items() if str(person.id) in dump or name in dump}


async def test_writes_in_flight_bring_nobody_back_and_the_open_panel_loses_its_moves(tmp_path):
    async with open_world(tmp_path) as world:
        people = await world.start("nehemiah", ["Zebedee", "Bob"])
        gone, bob = await world.in_turn(people)
        name = "Zebedee" if gone is people[0] else "Bob"
        for number in range(3):
            await world.start("nehemiah", people, channel=world.guild.create_text_channel(f"room-{number}"))
        panel = (await gone.slash("hand")).message
        settings = (await gone.slash("settings")).message
        question = (await gone.press(await gone.slash("settings"), "Erase my data")).message
        world.close_dms(gone)
        menu, option = settings.option("Text instead")
        gone.send_click(settings, menu, ["dms", option["value"]])
        await gone.use(question, question.button("Erase it all"))
        assert panel.moves
        assert not world.fresh(panel).moves
        await bob.move((await bob.slash("hand")).message)
        await world.restart()
        assert not traces(world, gone, name)


async def test_erasing_lifts_no_removal_and_the_moderators_keep_their_log(tmp_path):
    async with open_world(tmp_path) as world:
        gone, _, cy = await world.start("nehemiah", ["Zebedee", "Bob", "Cy"])
        mod = world.person("Mo", moderator=True)
        await mod.confirm("replace", player=gone.member)
        await erase(gone)
        await erase(cy)
        await world.restart()
        assert traces(world, gone, "Zebedee") == {"audit"}
        assert f"<@{gone.id}>" in (await mod.slash("mod log")).text
        for person in (gone, cy):
            assert "removed from this table" in (await person.press(world.table, "Take a seat")).said
        await mod.confirm("end")
        assert not (await world.snapshot()).table.shut_out


async def test_erasing_keeps_a_table_whose_record_is_unreadable_and_the_others_results(tmp_path):
    async with open_world(tmp_path) as world:
        gone, bob = await world.start("nehemiah", ["Zebedee", "Bob"])
        await world.score_now(gone, bob)
        await world.restart(meanwhile=lambda: world.sql("UPDATE tables SET record = substr(record, 2)"))
        await erase(gone)
        assert not traces(world, gone, "Zebedee")
        assert {"tables", "results"} <= traces(world, bob, "Bob")
        assert b"Zebedee" not in b"".join(each.read_bytes() for each in tmp_path.glob("tablekeeper.db*"))
