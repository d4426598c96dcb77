"""`/mod components`, as moderators use it."""

import io
import json
import re
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import msgspec
import openpyxl
import pytest

from bot.store.boxes import UPLOAD_KEPT, Report
from bot.store.records import Table
from bot.tables.workers import WorkerFailed
from bot.ui.cards.components.changes import changes_card
from bot.ui.cards.components.proposal import Proposal
from bot.ui.controls.components import Origin
from engines import GAMES, workbook
from engines.computer.limits import check_topics
from engines.core import ComponentError
from render.kit import legibility
from tests.bot.harness import open_world, walk
from tests.bot.released.test_old_controls import released

NODWICK = GAMES["nodwick"]
HEADINGS = 4


@asynccontextmanager
async def quick_world(tmp_path, **options):
    """Files are read in this process, and get no trial games. The first test takes the whole way."""

    async def run(worker, seconds, job, *args):
        return job(*args)

    def open_cells(data):
        from engines.workbook.opening import open_cells

        return open_cells(data)

    with (
        patch("bot.tables.workers.Worker.run", run),
        patch("bot.component_files.trial_games", return_value=()),
        patch("engines.workbook.reading.read_cells", open_cells),
    ):
        async with open_world(tmp_path, **options) as world:
            yield world, world.person("Mo", moderator=True)


def edited(data=None, sheet="Henchmen", only=False, **rows):
    """`row2={"Name": "Pip"}` types into the second card's row. With `only`, all else is deleted."""
    book = openpyxl.load_workbook(io.BytesIO(data or workbook.write(NODWICK)))
    page = book[sheet]
    columns = {cell.value: cell.column for cell in page[HEADINGS]}
    typed = {HEADINGS + int(name.removeprefix("row")): cells for name, cells in rows.items()}
    for row, cells in typed.items():
        for heading, value in cells.items():
            page.cell(row, columns[heading]).value = value
    if only:
        for row in sorted(set(range(HEADINGS + 1, page.max_row + 1)) - set(typed), reverse=True):
            page.delete_rows(row)
        for other in set(book.worksheets) - {page}:
            book.remove(other)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def named(name, row=1):
    return edited(only=True, **{f"row{row}": {"Name": name}})


def last_file(world):
    return list(world.env.backend.cdn._blobs.values())[-1]


async def upload(mod, data, channel=None, game="nodwick", name="mine.xlsx"):
    return await mod.slash("mod components", channel, game=game, file=(name, data))


async def overview(mod, channel=None):
    return await mod.slash("mod components", channel, game="nodwick")


async def pages(mod, reply):
    seen = [reply.message]
    while any(label.startswith("Next") for label in seen[-1].labels):
        seen.append((await mod.press(seen[-1], "Next")).message)
    return seen


async def present(world, guild=None):
    stored = await world.bot.host.store.boxes.present((guild or world.guild).id, "nodwick")
    return NODWICK.box_type.restore(stored.data) if stored.data else NODWICK.components


async def names(world):
    return [man.name for man in (await present(world)).parts.henchmen[:2]]


async def test_a_workbook_goes_out_comes_back_and_takes_effect_only_once_confirmed(tmp_path):
    async with open_world(tmp_path, drawn=True) as world:
        mod, office = world.person("Mo", moderator=True), world.guild.create_text_channel("office")
        await mod.slash("mod settings", log_channel=office)
        await world.start("nodwick", computers=1)
        assert (await overview(mod)).message.labels == ["TOML"]
        shown = await upload(mod, edited(last_file(world), row1={"Name": "Pip", "Head": "3 tape"}))
        assert "Name: Bodkin → Pip" in shown.text
        assert shown.message.pictures[0]["description"].startswith("Pip, the blue henchman")
        assert await present(world) == NODWICK.components

        await world.restart(clean=False)
        assert "1 from the owner's box" in (await mod.press(shown, "Confirm")).text
        assert "1 change: 1 in Henchmen" in world.said("loaded this server's own components", office)[0].text
        assert "1 change: 1 in Henchmen" in (await mod.slash("mod log")).text
        assert "owner's box" in (await mod.slash("rules", game="nodwick", topic="Pip")).text
        assert not world.sql("SELECT * FROM pending_boxes")

        annex = world.guild.create_text_channel("annex")
        await world.start("nodwick", ["Cy"], computers=2, channel=annex)
        await mod.confirm("components", game="nodwick", reset=True)
        await world.restart()
        assert (await world.snapshot(1)).state.box == NODWICK.components == await present(world)
        assert (await world.snapshot(2)).state.box.parts.henchmen[0].name == "Pip"


async def test_partial_files_add_up_and_the_finished_one_works_on_another_server(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        await mod.press(await upload(mod, named("Pip")), "Confirm")
        await mod.press(await upload(mod, named("Quill", row=2)), "Confirm")
        assert await names(world) == ["Pip", "Quill"]
        await overview(mod)
        finished = last_file(world)
        assert "changes nothing" in (await upload(mod, finished)).text

        abroad = world.env.create_guild("Abroad")
        zed, there = world.person("Zed", abroad, moderator=True), abroad.create_text_channel("there")
        await zed.press(await upload(zed, named("Rook", row=3), there), "Confirm")
        await zed.press(await upload(zed, finished, there), "Confirm")
        assert await present(world, abroad) == await present(world)


async def test_toml_still_goes_out_and_comes_back(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        await mod.press(await overview(mod), "TOML")
        ours = last_file(world)
        assert ours == NODWICK.component_file.read_bytes()
        theirs = ours.decode().replace('"Bodkin"', '"Pip"').encode("utf-16")
        await mod.press(await upload(mod, theirs, name="mine.toml"), "Confirm")
        assert await names(world) == ["Pip", "Osric"]
        assert workbook.tally(await present(world)).owner == 1
        broken = await upload(mod, b"x = [", name="mine.toml")
        assert ("1 fault" in broken.text, broken.message.labels, broken.said) == (True, [], "")
        many = await upload(mod, ours.replace(b"\nname =", b"\nnmae ="), name="mine.toml")
        assert "in one list" in many.said
        assert last_file(world).decode().count("nmae") >= len(NODWICK.components.parts.henchmen)
        assert "not both" in (await mod.slash("mod components", game="nodwick", file=("a", ours), reset=True)).said


async def test_all_faults_come_at_once_with_a_marked_copy_and_the_rest_can_be_used(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        wrong = {f"row{row}": {"Head": "2 tpae", "Soul": "@everyone"} for row in range(2, 9)}
        reply = await upload(mod, edited(row1={"Name": "Pip"}, **wrong))
        assert "14 faults" in reply.text
        marked = openpyxl.load_workbook(io.BytesIO(last_file(world)))
        assert "tape" in marked["Henchmen"]["D6"].comment.text
        await world.restart()
        seen = await pages(mod, reply)
        text = "\n".join(page.text for page in seen)
        assert len(seen) > 1
        assert all(f"Henchmen {column}{row}" in text for column in "DI" for row in range(6, 13))
        assert "@everyone" not in text
        assert not any("Confirm" in page.labels for page in seen)

        rest = await mod.press(seen[-1], "Go on without")
        assert "Left out for their faults" in rest.text
        assert "Osric" in rest.text
        assert "Confirm" not in rest.message.labels
        await mod.press((await pages(mod, rest))[-1], "Confirm")
        assert await names(world) == ["Pip", "Osric"]


async def test_a_set_that_fails_its_trial_cannot_be_confirmed(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        with patch(
            "bot.component_files.trial_games", side_effect=ComponentError("A trial game", "it hung", "Undo it.")
        ):
            reply = await upload(mod, named("Pip"))
        assert ("It hung. Undo it." in reply.text, reply.message.labels) == (True, [])
        with patch("bot.tables.workers.Worker.run", side_effect=WorkerFailed):
            assert "nothing changed" in (await upload(mod, named("Pip"))).said
        assert await present(world) == NODWICK.components


async def test_the_cards_that_keep_ours_are_named(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        reply = await upload(mod, edited(row1={"Name": "Pip"}, row2={"Head": "?", "Keep or remove": "keep ours"}))
        for text in reply.text, (await mod.press(reply, "Confirm")).text:
            assert "Osric" in text.partition("Keeping ours")[2]
        assert (await present(world)).parts.henchmen[1] == NODWICK.components.parts.henchmen[1]


@pytest.mark.parametrize(("name", "size"), [("mine.xlsx", workbook.LARGEST + 1), ("MINE.TOML", 300_001)])
async def test_an_oversize_file_is_refused_unread(tmp_path, name, size):
    async with quick_world(tmp_path) as (_, mod):
        with patch.object(discord.Attachment, "read") as read:
            assert f"{size:,} bytes" in (await upload(mod, b" " * size, name=name)).said
        read.assert_not_called()


@pytest.mark.parametrize("pictures", [True, False])
async def test_every_change_is_on_a_page_with_its_card(tmp_path, pictures):
    async with quick_world(tmp_path) as (world, mod):
        if not pictures:
            await mod.pick(await mod.slash("settings"), "Text instead")
        data = edited(
            workbook.write(GAMES["nocturion"]), "Beasts", **{f"row{n}": {"Name": f"Imp {n}"} for n in range(1, 10)}
        )
        seen = await pages(mod, await upload(mod, edited(data, "Quests", row1={"Name": "Errand"}), game="nocturion"))
        for name in (*(f"Imp {n}" for n in range(1, 10)), "Errand"):
            [page] = [each for each in seen if f"→ {name}" in each.text]
            assert len(page.pictures) == pictures
            card = page.pictures[0]["description"] if pictures else page.text
            assert f"{name}{', level' if name == 'Errand' else ':'}" in card
        assert "Errand" in (await mod.pick(seen[0], "Quests")).text
        assert "Nothing changed" in (await mod.press(seen[0], "Cancel")).text
        assert not world.sql("SELECT * FROM pending_boxes")


async def test_going_back_swaps_the_last_two_sets_and_undoes_a_reset(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        assert "standard components already" in (await mod.slash("mod components", game="nodwick", reset=True)).said
        for name in "Pip", "Quill":
            await mod.press(await upload(mod, named(name)), "Confirm")
        await world.bot.host.store.boxes.purge(0)
        back = await mod.press(await overview(mod), "Go back")
        assert "Quill → Pip" in back.text
        assert "earlier components" in (await mod.press(back, "Confirm")).text
        assert "out of date" in (await mod.press(back, "Confirm")).said
        assert (await names(world))[0] == "Pip"
        await mod.press(await mod.press(await overview(mod), "Reset"), "Confirm")
        assert not world.sql("SELECT * FROM guild_boxes")
        await mod.press(await mod.press(await overview(mod), "Go back"), "Confirm")
        assert (await names(world))[0] == "Pip"


async def test_a_set_that_the_game_no_longer_takes_can_be_reset(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        await mod.press(await upload(mod, named("Pip")), "Confirm")
        world.sql("UPDATE boxes SET data = ?", b"{}")
        assert "Use `reset`" in (await overview(mod)).said
        await mod.confirm("components", game="nodwick", reset=True)
        assert "no longer takes" in (await mod.press(await overview(mod), "Go back")).said


async def test_of_two_moderators_the_second_is_told_and_loses_nothing_of_the_first(tmp_path):
    async with quick_world(tmp_path) as (world, mo):
        max_ = world.person("Max", moderator=True)
        first, second = await upload(mo, named("Pip")), await upload(max_, named("Quill", row=2))
        for mod, reply in (mo, first), (max_, second):
            mod.send_click(reply.message, reply.message.button("Confirm"))
        await world.env.settle()
        assert await names(world) in (["Pip", "Osric"], ["Bodkin", "Quill"])
        assert len(world.sql("SELECT * FROM audit")) == 1
        late, reply, data = (
            (max_, second, named("Quill", 2)) if "Pip" in await names(world) else (mo, first, named("Pip"))
        )
        assert "Upload it again" in (await late.press(reply, "Confirm")).said
        await late.press(await upload(late, data), "Confirm")
        assert await names(world) == ["Pip", "Quill"]


async def test_an_older_message_cannot_confirm_a_newer_file(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        old, _ = await upload(mod, named("Pip")), await upload(mod, named("Quill"))
        assert "out of date" in (await mod.press(old, "Confirm")).said
        await mod.press(await mod.press(await overview(mod), "Your last upload"), "Confirm")
        assert (await names(world))[0] == "Quill"


async def test_an_upload_goes_after_a_week_or_with_its_moderators_data(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        reply, boxes = await upload(mod, named("Pip")), world.bot.host.store.boxes
        [(at,)] = world.sql("SELECT at FROM pending_boxes")
        await boxes.purge(at + UPLOAD_KEPT - 1)
        assert world.sql("SELECT * FROM pending_boxes")
        await boxes.purge(at + UPLOAD_KEPT)
        assert "No file of yours" in (await mod.press(reply, "Confirm")).said
        await upload(mod, named("Pip"))
        await mod.press(await mod.press(await mod.slash("settings"), "Erase my data"), "Erase it all")
        assert not world.sql("SELECT * FROM pending_boxes")


async def test_each_click_needs_the_right_to_use_the_command(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        backend, guild = world.env.backend, world.guild.id
        command = next(int(each["id"]) for each in backend.commands[None].values() if each["name"] == "mod")

        def delegate(*entries):
            rules = [{"id": str(id_), "type": kind, "permission": allowed} for id_, kind, allowed in entries]
            backend.set_command_permissions(guild, command, rules)

        both = edited(row1={"Name": "Pip"}, row2={"Name": "Quill"})
        home, reply = await overview(mod), await upload(mod, both)
        [role] = backend.get_guild(guild).members[mod.id].role_ids
        delegate((role, 1, True), (mod.id, 2, False))
        assert "may use `/mod`" in (await mod.press(reply, "Confirm")).said

        delegate()
        backend.get_guild(guild).roles[role].permissions = 0
        for shown, label in (reply, "Next"), (reply, "Confirm"), (reply, "Cancel"), (home, "TOML"):
            assert "may use `/mod`" in (await mod.press(shown, label)).said
        assert await present(world) == NODWICK.components

        delegate((guild, 1, False), (role, 1, True))
        await mod.press(reply, "Confirm")
        assert await names(world) == ["Pip", "Quill"]


async def test_an_open_lobby_keeps_its_components_its_line_and_its_rules(tmp_path):
    async with quick_world(tmp_path) as (world, mod):
        ours, annex = workbook.tally(NODWICK.components), world.guild.create_text_channel("annex")
        [ann] = await world.lobby("nodwick", ["Ann"], computers=2)
        await mod.press(await upload(mod, named("Pip")), "Confirm")
        [bob] = await world.lobby("nodwick", ["Bob"], computers=2, channel=annex)
        await mod.press(await upload(mod, named("Quill", row=2)), "Confirm")
        await world.restart()
        printed = f"Components: {ours.published} printed"
        for number, host, channel, line, first in (
            (1, ann, world.channel, f"{printed}, {ours.house} house values", "Bodkin"),
            (2, bob, annex, f"{printed}, 1 from the owner's box, {ours.house - 1} house values", "Pip"),
        ):
            await host.press(world.table_in(channel), "Add computer")
            assert line in world.table_in(channel).text
            rules = await host.pick(await host.press(world.table_in(channel), "Rules"), "Henchmen")
            assert (rules.text.startswith(f"### {first}"), bool(rules.message.option("Osric"))) == (True, True)
            await host.press(world.table_in(channel), "Start")
            assert [man.name for man in (await world.snapshot(number)).state.box.parts.henchmen[:2]] == [first, "Osric"]


async def test_a_lobby_from_the_first_release_does_not_get_a_file_that_came_later(tmp_path):
    async with released(tmp_path) as release:
        world = release.world
        [(number, key)] = world.sql("SELECT id, game FROM tables WHERE status = 'lobby'")
        game, mod = GAMES[key], world.person("Max", moderator=True)
        theirs = game.component_file.read_bytes().replace(b'source = "house"', b'source = "owner"', 1)
        await mod.press(await upload(mod, theirs, release.channels["lobby"], key, "mine.toml"), "Confirm")
        await release.click("Ann", "lobby table", "start")
        assert (await world.snapshot(number)).state.box == game.components


def test_what_format_3_stores_of_an_upload_and_of_a_lobby_still_reads():
    fault = '{"cause":"c","suggestion":"s","sheet":"Beasts","cells":["C7"],"entry":"e"}'
    stored = f'{{"faults":[{fault}],"more_faults":1,"kept":["k"],"notes":["n"],"skipped":["x"]}}'
    expected = Report((workbook.Fault("c", "s", "Beasts", ("C7",), "e"),), 1, ("k",), ("n",), ("x",))
    assert msgspec.json.decode(stored, type=Report) == expected
    record = (
        '{"game":"g","guild_id":1,"channel_id":1,"host_id":1,"seats":[],"sources":{"published":1,"owner":2,"house":3}}'
    )
    assert msgspec.json.decode(record, type=Table).sources == workbook.Tally(1, 2, 3)


def all_from_the_box(game):
    return game.box_type.restore(
        re.sub(rb'source":"(house|rulebook|published)"', b'source":"owner"', game.components.data)
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_say_of_each_house_value_that_it_is_now_from_the_owners_box(game):
    ours, theirs = (
        {each.key: each for each in game.wording.topics(box)} for box in (game.components, all_from_the_box(game))
    )
    marked = [
        key
        for key, each in ours.items()
        if each.section not in ("Rules", "Rulings", "House values")
        and re.search("house (value|design)", each.text.lower())
    ]
    assert marked
    assert [key for key in marked if "owner's box" not in theirs[key].text] == []
    check_topics(game, all_from_the_box(game))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_whole_box_can_be_leafed_through_and_each_kind_of_card_read_on_a_phone(game):
    proposal = Proposal(game, Origin.UPLOAD, "seal", "", game.components, all_from_the_box(game), Report())
    seen, waiting = set(), {0}
    while waiting:
        seen.add(page := waiting.pop())
        card = changes_card(proposal, page, pictures=True)
        options = [each for part in walk(card.view().to_components()) for each in part.get("options", ())]
        waiting |= {int(each["value"]) for each in options} - seen
        assert [fault for picture in card.pictures for fault in legibility.faults(picture.draw())] == []
    last = workbook.changes(game.components, proposal.new)[-1].sheet
    assert last in json.dumps(changes_card(proposal, max(seen), pictures=True).view().to_components())


def test_two_identical_cards_are_each_shown_with_their_own_tag():
    game = GAMES["nucleum"]
    parts = msgspec.json.decode(game.components.data)
    parts["contracts"][7]["count"] += 1
    parts["contracts"][8] = parts["contracts"][7]
    twins = game.box_type.restore(msgspec.json.encode(parts))
    proposal = Proposal(game, Origin.UPLOAD, "seal", "", game.components, twins, Report())
    shown = json.dumps(changes_card(proposal, 0, pictures=False).view().to_components())
    assert re.findall(r"no\. \d+|C\d\d", shown) == ["no. 8", "C08", "no. 9", "C09"]
