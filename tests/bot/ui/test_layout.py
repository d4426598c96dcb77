"""Every panel fits a message, and every move can be reached."""

import random

import msgspec
import pytest

from bot.store.records import Entry, Kind, Motion, Seat, Status, Table, UndoPoint, Vote
from bot.tables.moves import control_value
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.ui.cards.panel import panel_card
from bot.ui.cards.table import table_card
from bot.ui.layout import PAGE_COMPONENTS, pages
from bot.ui.open_panels import OpenPanel
from bot.ui.text import Formatter, clip, escape, one_line, paginate, plain_name, size
from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Choice, Decision, Group, Move, Rng
from tests.bot.harness import walk


class Pick(Move):
    number: int


def test_hundreds_of_choices_are_all_reachable():
    choices = tuple(Choice(Pick(number), str(number)) for number in range(700))
    laid_out = pages(Decision("", (Group("Few", choices[:7]), Group("Many", choices[7:])), ""))
    assert [choice for page in laid_out for row in page for choice in row.choices] == list(choices)
    assert all(sum(row.components for row in page) <= PAGE_COMPONENTS for page in laid_out)


def crowded(game, state, entries):
    """The worst case: long names full of markup, a vote, Undo, hints and a long recap."""
    seats = [Seat("*_" * 16, user_id=index + 1, deadline=1.0, grace_ends=1.0) for index in range(state.player_count)]
    table = Table(
        id=10**7, game=game.key, guild_id=10**18, channel_id=10**18, host_id=1, seats=seats, step=1, epoch=999
    )
    table = msgspec.structs.replace(table, status=Status.PLAYING, hints=True, undo=[UndoPoint(1, 1, True)])
    table.vote = Vote(1, Motion.ABANDON, 0, "Abandon the game, with no result?", 9.0, {})
    return Snapshot(table, state, entries[-60:])


def ways_to_open(question, path=()):
    yield from (OpenPanel(path, page) for page in range(len(pages(question))))
    for index, narrower in enumerate(question.narrower()):
        yield from ways_to_open(narrower, (*path, index))


@pytest.mark.parametrize("key", GAMES)
async def test_panels_keep_to_discords_limits_and_offer_every_move(key):
    game, rng, clock = GAMES[key], random.Random(1), ServiceClock(lambda: 1.8e9, None, None)
    state, entries = game.start(game.players[-1], 1, [option.key for option in game.options]), []
    for played in play(game, state, [Level.EASY, *[Level.RANDOM] * 5][: state.player_count], Rng.seeded(1)):
        entries += [Entry(len(entries) + 1, Kind.EVENT, 1, each.text, None, each.audience) for each in played.events]
        if rng.random() > 0.08 or not state.may_act():
            continue
        snapshot, seat = crowded(game, state, entries), rng.choice(state.may_act())
        snapshot.table.undo_seat, formatter, offered = seat, Formatter(snapshot, clock), ""
        decision = game.wording.decision(state, seat)
        for opened in ways_to_open(decision):
            card = panel_card(snapshot, formatter, seat + 1, opened, pictures=rng.random() < 0.5)
            parts = list(walk(card.view().to_components()))
            ids, text = (
                [part["custom_id"] for part in parts if "custom_id" in part],
                [part.get("content", "") for part in parts],
            )
            assert len(parts) <= 40
            assert size("".join(text)) <= 4000
            assert formatter.say(decision.at(opened.path).prompt) in "".join(text)
            assert len(set(ids)) == len(ids)
            assert max(map(len, ids)) <= 100
            assert {"Explain", "More"} <= {part.get("label") for part in parts}
            offered += "\n".join([*ids, *(each["value"] for part in parts for each in part.get("options", ()))])
        assert all(control_value(snapshot, seat, move) in offered for move in state.moves(seat))
        assert table_card(snapshot, formatter, pictures=True).view().content_length() <= 4000


@pytest.mark.parametrize(
    "raw",
    ["@here", "<@&1>", "<t:1:R>", "# big", "||x||", "[a](b)", "https://a.example", "discord.gg/x", ":smile:", "`x`"],
)
def test_markup_is_broken_up_but_reads_the_same(raw):
    assert raw not in escape(raw).replace("\\#", "")
    assert escape(raw).replace("\\", "").replace("\u200b", "") == raw


def test_names_lose_only_what_could_break_a_line():
    assert one_line(" a\n\u202eb\x00" + "\u0301" * 50, 20) == "a b" + "\u0301" * 3
    assert one_line("李雷 👩\u200d🔧", 20) == "李雷 👩\u200d🔧"
    assert clip("🎲" * 50, 8) == "🎲🎲🎲…"


def test_pages_lose_no_line():
    lines = [f"line {number}" for number in range(500)]
    assert "\n".join(paginate(lines, 200)).splitlines() == lines
    assert max(map(size, paginate(lines, 200))) <= 200


@pytest.mark.parametrize("raw", ["\u3164", "\u2800 \u2800", "\uffa0\u115f", "\ufe0f", "\u200d \u200c"])
def test_an_invisible_name_gives_way_to_the_seats_number(raw):
    assert plain_name(raw, 1) == "Player 2"


def test_a_persian_name_keeps_its_half_space():
    assert plain_name("علی\u200cرضا", 0) == "علی\u200cرضا"
