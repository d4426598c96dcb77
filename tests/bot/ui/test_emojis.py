"""Our symbols as application emojis: uploaded once, shown everywhere, and never at the cost of a message."""

import json
import re

import pytest
from discord import PartialEmoji
from PIL import Image
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.ui.card import TEXT_LIMIT, Card, Option, button
from bot.ui.controls.board import ShowLog
from bot.ui.controls.moves import MakeMove, MoveMenu, ScopedMove
from bot.ui.emojis import uploads
from bot.ui.emojis.swap import GameEmojis
from bot.ui.emojis.symbols import SymbolFinder
from bot.ui.text import SEAT_MARKS, Formatter, size
from render import PAINTERS
from render.kit.picture import SYMBOL_SIZE, Picture, Symbol
from tests.bot.harness import open_world, walk

FINDER = SymbolFinder({"🪙": "gold", "👷": "worker", "⚙": "gear"})
GOLD = PartialEmoji(name="gold_tk0123abcd", id=10**18)
GEAR = PartialEmoji(name="gear_tk0123abcd", id=10**18 + 1)
EMOJIS = GameEmojis(FINDER, {"🪙": GOLD, "⚙": GEAR})
CODE = re.compile(r"<:\w+:(\d+)>")
LIST = "/applications/*/emojis"


def square(colour):
    return Image.new("RGBA", (SYMBOL_SIZE, SYMBOL_SIZE), colour)


@pytest.fixture
def paint(monkeypatch):
    """Leaves the games one symbol besides the seats', which every choice carries."""
    signed = Formatter.signed
    monkeypatch.setattr(Formatter, "signed", lambda formatter, label, _: signed(formatter, label, "🧰"))

    def paint_it(colour, emoji="🧰"):
        symbol = Symbol(emoji, Picture.of("labourer", square, colour))
        for key, painter in PAINTERS.items():
            monkeypatch.setattr(type(painter), "symbols", [symbol] * (key == "nehemiah"))

    paint_it("red")
    return paint_it


@pytest.fixture
def opened(tmp_path, monkeypatch, paint):
    """A world that refuses a control with an unknown emoji, as Discord does and simcord does not."""
    check_faults = router._check_faults

    def check(backend, method, path):
        check_faults(backend, method, path)
        sent = backend.http_requests[-1].json
        if on_controls(sent if isinstance(sent, dict) else {}) - set(backend.application_emojis):
            raise BackendError(400, 50035, "Invalid Form Body")

    monkeypatch.setattr(router, "_check_faults", check)
    return lambda gap=0: open_world(tmp_path, emoji_gap=gap)


def on_controls(payload):
    parts = [each for part in walk(payload.get("components") or ()) for each in (part, *part.get("options", ()))]
    return {int(part["emoji"]["id"]) for part in parts if (part.get("emoji") or {}).get("id")}


def held(world):
    return {each.name: each.id for each in world.env.backend.application_emojis.values()}


def labourers(world):
    return [number for name, number in held(world).items() if name.startswith("labourer_")]


def uploads_made(world):
    return sum(each.method == "POST" and each.path.endswith("/emojis") for each in world.requests)


async def first_panel(world):
    you, _ = await world.in_turn(await world.start("nehemiah"))
    return you, you.panel


async def test_symbols_are_uploaded_once_and_shown_in_text_and_on_controls(opened):
    async with opened() as world:
        you, panel = await first_panel(world)
        assert on_controls(panel.payload) == set(labourers(world)) != set()
        for message in (panel, world.table):
            assert set(map(int, CODE.findall(message.text))) & set(held(world).values())
            assert not any(mark in message.text for mark in SEAT_MARKS)
        assert not [each for each in world.notified(you) if CODE.search(each.json.get("content") or "")]
        await world.restart()
        await world.wait(4000)
        assert uploads_made(world) == len(held(world)) == len(SEAT_MARKS) + 1
        assert on_controls((await you.slash("hand")).message.payload) == set(labourers(world))


async def test_a_changed_picture_is_uploaded_and_the_old_one_stays_until_its_room_is_needed(opened, paint, monkeypatch):
    async with opened() as world:
        backend = world.env.backend
        others = [backend.create_application_emoji(name) for name in ("party", "theirs_tk0123abcd")]
        others[1].user_id = world.person("Host").id
        you, _ = await first_panel(world)
        await world.restart(meanwhile=lambda: paint("blue"))
        _, blue = labourers(world)
        assert on_controls((await you.slash("hand")).message.payload) == {blue}
        monkeypatch.setattr(uploads, "MOST_EMOJIS", len(held(world)))
        await world.restart(meanwhile=lambda: paint("green"))
        assert (len(labourers(world)), labourers(world)[0]) == (2, blue)
        monkeypatch.setattr(uploads, "MOST_EMOJIS", 1)
        await world.restart()
        assert blue not in labourers(world)
        assert {each.name for each in others} <= set(held(world))


async def test_plain_emoji_stand_in_until_the_paced_uploads_get_through(opened):
    async with opened(gap=10) as world:
        you, panel = await first_panel(world)
        assert (held(world), on_controls(panel.payload), bool(panel.moves)) == ({}, set(), True)
        for _ in range(4):
            await world.wait(10)
        assert 0 < len(held(world)) <= 2
        world.fail("POST", LIST, 0, status=503)
        await world.wait(200)
        assert len(held(world)) <= 2
        assert (await you.slash("hand")).message.moves
        world.mend()
        await world.wait(600)
        assert on_controls((await you.slash("hand")).message.payload) == set(labourers(world)) != set()


async def test_a_picture_that_is_refused_holds_up_no_other(opened):
    async with opened(gap=1) as world:
        world.fail("POST", LIST, 50035, status=400, times=1)
        await world.wait(30)
        assert len(held(world)) == len(SEAT_MARKS)
        await world.wait(70)
        assert len(held(world)) == len(SEAT_MARKS) + 1


async def test_a_deleted_emoji_loses_no_message_or_picture_and_comes_back(opened):
    async with opened() as world:
        [old] = labourers(world)
        world.env.backend.delete_application_emoji(old)
        you, panel = await first_panel(world)
        for message in (panel, (await you.slash("hand")).message):
            assert (on_controls(message.payload), bool(message.moves), len(message.pictures)) == (set(), True, 1)
        await world.wait(61)
        assert on_controls((await you.slash("hand")).message.payload) == set(labourers(world)) != set()
        assert world.bot.services.sender.refused_reuses == 0


async def test_an_emoji_that_is_deleted_unnoticed_comes_back_within_the_hour(opened):
    async with opened() as world:
        names = set(held(world))
        world.env.backend.application_emojis.clear()
        await world.wait(3700)
        assert set(held(world)) == names


async def test_a_lobby_keeps_its_own_emoji(opened, paint):
    paint("red", "👤")
    async with opened() as world:
        await world.lobby("nehemiah")
        assert "👤" in world.table.text


async def test_the_text_version_has_words_and_a_nickname_keeps_its_emoji(opened):
    async with opened() as world:
        name = f"{SEAT_MARKS[3]} Ann"
        you, _ = await world.in_turn(await world.start("nehemiah", [name, f"{name}e"]))
        assert name in world.table.text
        await you.pick(await you.slash("settings"), "Text instead")
        panel = (await you.slash("hand")).message
        assert (CODE.findall(panel.text), on_controls(panel.payload)) == ([], set())
        assert "(labourer)" in json.dumps(panel.moves)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("2 🪙, ⚙️ and 👷", f"2 {GOLD}, {GEAR} and 👷"),
        ("`🪙` ```\n🪙\n``` [🪙](https://example.org) 🪙", f"`🪙` ```\n🪙\n``` [🪙](https://example.org) {GOLD}"),
        (r"A\`n 🪙 B\`", rf"A\`n {GOLD} B\`"),
        ("⚙️\u200d🔥 🔥\u200d⚙️", "⚙️\u200d🔥 🔥\u200d⚙️"),
    ],
)
def test_only_symbols_that_discord_would_draw_are_swapped(text, shown):
    assert EMOJIS.in_text(text, 2000) == shown


def test_labels_and_the_hosts_own_buttons_stay_as_they_are():
    card = Card().buttons(
        button("Pay 🪙", MakeMove(1, 0, 0, 0, "pay"), emoji="🪙"), button("Log", ShowLog(1), emoji="🪙")
    )
    card.menu("🪙", MoveMenu(1, 0, 0, 0), [Option("Pay", ScopedMove(0, "pay"), "🪙", "⚙️")])
    _, _, pay, log, _, menu = walk(card.view(EMOJIS).to_components())
    assert (pay["label"], pay["emoji"]["id"], log["emoji"]["name"]) == ("Pay 🪙", GOLD.id, "🪙")
    assert (menu["options"][0]["description"], menu["options"][0]["emoji"]["id"]) == ("🪙", GEAR.id)
    assert not on_controls({"components": card.view().to_components()})


@pytest.mark.parametrize("coins", [1, 90, 110, 1900, 2100])
def test_a_full_message_keeps_every_word(coins):
    card = Card(None).text("⚙️ first").text("🪙" * coins)
    plain, shown = ([part["content"] for part in card.view(each).to_components()] for each in (None, EMOJIS))
    assert sum(map(size, shown)) <= TEXT_LIMIT
    assert [text.replace(str(GOLD), "🪙").replace(str(GEAR), "⚙️") for text in shown] == plain
    assert (str(GOLD) in shown[1], str(GEAR) in shown[0]) == (coins < 100, coins < 2000)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Pay 2 🪙.", "Pay 2 gold."),
        ("+2🪙 for 👷1", "+2 gold for worker 1"),
        ("🪙 2 gold · 👷 **3** workers", "2 gold · **3** workers"),
        ("2 🪙 gold, 1 gold 🪙, Workers: 3 👷", "2 gold, 1 gold, Workers: 3"),
        ("1 gold, 2 🪙 and a 🪙 golden gate", "1 gold, 2 gold and a gold golden gate"),
        ("🪙🪙", "gold gold"),
        ("2 🪙 3 🪙", "2 gold 3 gold"),
        ("2 🪙\n3 gold", "2 gold\n3 gold"),
    ],
)
def test_a_symbol_is_read_as_its_word_once(text, said):
    assert FINDER.in_words(text) == said
