"""`tablekeeper selftest` against the stand-in: passing, and with each fault."""

import asyncio
import re
import signal

import pytest
from discord import Permissions

from bot.cli import main
from bot.hosting.findings import Verdict
from bot.selftest import samples, server
from bot.selftest.checks import run_checks
from bot.selftest.report import Report
from engines import GAMES
from tests.standin import limits, world
from tests.standin.pictures import PictureFaults
from tests.standin.process import Process, until
from tests.standin.world import TOKEN, VOICE

PANELS = [f"{game.title}'s panel" for game in GAMES.values()]
EDITED = [*PANELS, "Private panel", "Panel by DM"]


class Host:
    """Runs the checks in this process, and has Ann press Test."""

    def __init__(self, discord):
        self.discord, self.channel, self.ann = discord, discord.add_channel(), discord.add_user("Ann")
        self.report, self.clicks, self.presses = Report(TOKEN), [], True
        discord.commands = [{"name": "play"}]
        discord.watchers.append(self._press)

    def _press(self, message):
        if self.presses and (button := message.button("Test")):
            self.clicks.append(self.discord.click(self.ann, message, button))

    async def run(self, channel=None, wait=60, token=TOKEN):
        await run_checks(token, (channel or self.channel).id, wait, self.report)

    def said(self, verdict):
        return {text.partition(":")[0]: text for each, text in self.report.findings if each is verdict}

    @property
    def problems(self):
        return self.said(Verdict.PROBLEM)

    @property
    def left(self):
        messages = [each for channel in self.discord.channels.values() for each in channel.messages.values()]
        return [*messages, *self.discord.emojis]


@pytest.fixture
def host(discord, first_day):
    return Host(discord)


async def test_the_command_passes_beside_a_running_bot_and_leaves_its_game_alone(discord, first_day, tmp_path):
    party = await first_day.game()
    host, folder = Host(discord), tmp_path / "elsewhere"
    folder.mkdir()
    messages, saved = host.left, first_day.query("SELECT * FROM tables")
    async with Process(discord, folder) as process:
        assert await process.run("selftest", "--channel", str(party.channel.id)) == 0
    print(process.output)
    for name in EDITED:
        for step in ("", ", kept picture", ", new picture"):
            assert re.search(f"^ok +{name}{step}: ", process.output, re.MULTILINE)
    for name in ("Thread", "Emojis", "Burst of edits", "Acknowledgement", "Clock", "Install settings"):
        assert re.search(f"^ok +{name}: ", process.output, re.MULTILINE)
    assert not discord.refusals[40060], "only one process answered the click"
    assert (host.left, first_day.query("SELECT * FROM tables")) == (messages, saved)
    [file] = folder.iterdir()
    report = file.read_text("utf-8")
    assert all(each in report for each in ("Burst of edits", "POST /api/v10/interactions/ID/[hidden]/callback: 200"))
    secrets = TOKEN, host.clicks[0].token, str(party.channel.id), str(host.ann.id), "Ann"
    assert not [each for each in secrets if each in report]
    await first_day.move(party)


async def test_ctrl_c_removes_what_was_posted(discord, host, bot):
    host.presses = False
    await bot.launch("selftest", "--channel", str(host.channel.id))
    await until(lambda: "Press Test" in bot.output, "the request for a click")
    assert len(host.left) > len(PANELS)
    assert await bot.stop(signal.SIGINT) == 130
    assert not host.left
    assert not bot.errors
    assert "Stopped before the end" in (bot.folder / "selftest-report.txt").read_text("utf-8")


async def test_a_failure_is_the_exit_status(discord, host, bot):
    assert await bot.run("selftest", "--channel", str(host.channel.guild.id)) == 1
    assert "There is no channel" in bot.output


@pytest.mark.parametrize("route", ["show", "delete"])
async def test_stopping_in_the_middle_of_a_request_leaves_nothing(discord, host, route):
    running, act = asyncio.create_task(host.run(wait=0)), getattr(discord, route)

    def stop_once(*given):
        if not running.cancelling():
            running.cancel()
        act(*given)

    setattr(discord, route, stop_once)
    await asyncio.wait([running])
    assert running.cancelled()
    assert not host.left


@pytest.mark.parametrize("fault", ["ignored", "dropped", "rejected"])
async def test_an_edit_that_does_not_take_its_picture(discord, host, fault):
    discord.picture_faults = PictureFaults(new=fault)
    await host.run()
    assert list(host.problems) == [*(f"{each}, new picture" for each in PANELS), "Private panel", "Panel by DM"]
    assert all("posts the message anew" in each for each in host.problems.values())
    assert not host.left


@pytest.mark.parametrize("fault", ["dropped", "rejected"])
@pytest.mark.parametrize("only_ephemeral", [False, True])
async def test_an_edit_that_loses_a_kept_picture(discord, host, fault, only_ephemeral):
    discord.picture_faults = PictureFaults(kept=fault, only_ephemeral=only_ephemeral)
    await host.run()
    assert list(host.problems) == [
        f"{each}, kept picture" for each in (["Private panel"] if only_ephemeral else EDITED)
    ]
    assert not host.left


async def test_a_message_that_reads_back_otherwise(discord, host):
    def reword(message):
        if explain := message.button("Explain"):
            explain["label"] = "Expl"

    discord.watchers.append(reword)
    await host.run(wait=0)
    assert "label 'Expl' in place of label 'Explain'" in host.problems[PANELS[0]]


@pytest.mark.parametrize(
    ("route", "code", "name", "remedy"),
    [
        ("post", 200000, PANELS[0], "AutoMod"),
        ("post", 50035, PANELS[0], "differs from its documentation"),
        ("edit", 10008, f"{PANELS[0]}, kept picture", "moderation bots"),
        ("get_message", 50013, PANELS[0], "doctor --channel"),
        ("create_thread", 160006, "Thread", "Close some"),
        ("create_emoji", 30008, "Emojis", "Emojis page"),
        ("respond", 10062, "Acknowledgement", "3 s"),
        ("respond", 40060, "Acknowledgement", "Another program"),
        ("open_dm", 20026, "Panel by DM", "spam"),
        ("open_dm", 40003, "Panel by DM", "try again"),
    ],
)
async def test_a_refusal_fails_only_its_check_and_has_a_remedy(discord, host, route, code, name, remedy):
    discord.fail(route, code, times=1)
    await host.run()
    assert list(host.problems) == [name]
    assert remedy in host.problems[name]
    assert f"code {code}" in host.problems[name]
    assert host.report.failed
    assert not host.left


async def test_closed_dms(host):
    host.ann.dms_open = False
    await host.run()
    assert list(host.problems) == ["Panel by DM"]
    assert "Privacy Settings" in host.problems["Panel by DM"]


async def test_an_emoji_that_cannot_be_shown(discord, host, monkeypatch):
    check = limits.check_emojis
    monkeypatch.setattr(limits, "check_emojis", lambda components, usable: check(components, {}))
    await host.run(wait=0)
    assert "emoji.id: BUTTON_COMPONENT_INVALID_EMOJI" in host.problems["Emojis"]
    assert not host.left


async def test_a_thread_that_stays_archived(discord, host, monkeypatch):
    archive = discord.archive
    monkeypatch.setattr(discord, "archive", lambda thread, archived=True: archive(thread))
    await host.run(wait=0)
    assert "did not reopen" in host.problems["Thread"]


async def test_a_tight_limit_is_measured_and_fails(discord, host, monkeypatch):
    discord.windows["edit"] = limits.Windows(4, 0.3)
    monkeypatch.setattr(server, "SLOWEST_EDIT", 0.01)
    await host.run(wait=0)
    assert "The route allows 4 in 0.3 s" in host.problems["Burst of edits"]


async def test_a_gateway_that_refuses(discord, host):
    discord.gateway.close_code = 4013
    await host.run()
    assert "code 4013" in host.problems["Gateway"]
    assert "Acknowledgement" in host.said(Verdict.NOT_TRIED)


async def test_the_click_arrives_on_the_servers_shard(discord, host):
    discord.gateway.shards = next(count for count in range(2, 99) if (host.channel.guild.id >> 22) % count)
    await host.run()
    assert "Acknowledgement" in host.said(Verdict.OK)
    assert discord.gateway.logins == 1


@pytest.mark.parametrize(("wait", "logins"), [(0, 0), (1, 1)])
async def test_without_a_click_those_checks_are_not_tried(discord, host, wait, logins):
    host.presses = False
    await host.run(wait=wait)
    assert list(host.said(Verdict.NOT_TRIED)) == ["Acknowledgement", "Private panel", "Panel by DM"]
    assert (host.report.failed, host.left, discord.gateway.logins) == (False, [], logins)


async def test_commands_that_were_never_registered(discord, host):
    discord.commands = []
    await host.run(wait=0)
    assert "Start the bot" in host.problems["Slash commands"]


async def test_a_game_that_raises_fails_only_its_own_check(host, monkeypatch):
    draw = samples.panel_card
    monkeypatch.setattr(
        samples, "panel_card", lambda *given, **named: 1 / 0 if given[0].game.realtime else draw(*given, **named)
    )
    await host.run(wait=0)
    assert list(host.problems) == ["Nodwick's panel"]


async def test_it_names_what_it_could_not_remove(discord, host):
    discord.fail("delete", 50001, times=1)
    await host.run(wait=0)
    [message] = host.left
    left, thread = (text for verdict, text in host.report.findings if verdict is Verdict.WARNING)
    assert f"/{host.channel.id}/{message.id}" in left
    assert "Manage Threads" in thread
    assert host.channel.guild.channels[-1].archived


async def test_with_manage_threads_the_thread_goes_too(discord, host, monkeypatch):
    monkeypatch.setattr(world, "MEMBER_PERMISSIONS", world.MEMBER_PERMISSIONS | Permissions(manage_threads=True).value)
    await host.run(wait=0)
    assert list(discord.channels) == [host.channel.id]
    assert not host.said(Verdict.WARNING)


@pytest.mark.parametrize("kind", ["thread", "voice"])
async def test_other_places_for_a_table(discord, host, kind):
    await host.run(discord.add_thread(host.channel) if kind == "thread" else discord.add_channel(VOICE))
    assert (host.problems, list(host.said(Verdict.NOT_TRIED)), host.left) == ({}, ["Thread"], [])


def denied(discord, *permissions):
    discord.deny(channel := discord.add_channel(), *permissions)
    return channel


def locked(discord):
    discord.archive(thread := discord.add_thread(discord.add_channel()), locked=True)
    return thread


@pytest.mark.parametrize(
    ("place", "said"),
    [
        (lambda discord: discord.add_channel().guild, "There is no channel"),
        (lambda discord: discord.add_channel(has_bot=False), "oauth2/authorize"),
        (lambda discord: denied(discord, "view_channel"), "View Channel"),
        (lambda discord: denied(discord, "send_messages"), "lacks Send Messages there"),
        (lambda discord: denied(discord, "attach_files", "embed_links"), "Embed Links and Attach Files"),
        (lambda discord: discord.add_thread(discord.add_channel(), private=True), "mention it"),
        (lambda discord: discord.add_channel(4), "is a category"),
        (lambda discord: discord.add_channel(15), "is a forum"),
        (lambda discord: discord.add_channel(99), "cannot hold a table"),
        (lambda discord: discord.dm_of(discord.add_user("Bob")), "private conversation"),
        (locked, "Unlock it"),
    ],
)
async def test_an_unusable_channel_is_explained_before_anything_is_posted(discord, host, place, said):
    await host.run(place(discord))
    [problem] = host.problems.values()
    assert said in problem
    assert not discord.requests["post"]


async def test_without_the_permission_for_threads_all_else_is_tried(discord, host):
    await host.run(denied(discord, "create_public_threads"))
    assert list(host.problems) == ["Thread"]
    assert "Create Public Threads" in host.problems["Thread"]


async def test_a_wrong_token(host):
    await host.run(token="not.the.token")
    assert "Reset Token" in "".join(host.problems.values())


async def test_a_post_that_gets_no_answer_is_named(discord, host, monkeypatch):
    def cut_off(*request):
        raise TimeoutError

    monkeypatch.setattr("bot.ui.delivery.sender.Sender.send", lambda *given, **named: asyncio.to_thread(cut_off))
    await host.run(wait=0)
    assert "did not answer" in host.problems[PANELS[0]]
    assert "may be there" in host.report.text()


def test_the_report_never_replaces_another_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    (tmp_path / "games.db").write_text("games")
    assert main(["selftest", "--channel", str(world.APPLICATION), "--report", "games.db"]) == 1
    assert "stays as it is" in capsys.readouterr().err
    assert (tmp_path / "games.db").read_text() == "games"
