from bot.store.records import Entry, Kind, Seat, Table
from bot.tables.service_clock import ServiceClock
from bot.tables.snapshot import Snapshot
from bot.ui.cards.recap import brief_recap
from bot.ui.text import Formatter
from engines.core import TABLE

ANN, BOB, CY = range(3)


def recap(*told, reader=ANN):
    entries = [Entry(number, Kind.EVENT, 1, "In full.", **fields) for number, fields in enumerate(told)]
    seats = [Seat("Ann"), Seat("Bob"), Seat("*Cy*")]
    snapshot = Snapshot(Table(game="nehemiah", guild_id=1, channel_id=1, host_id=1, seats=seats), None, entries)
    formatter = Formatter(snapshot, ServiceClock(lambda: 0.0, None, None), marks=False)
    return [line.removeprefix("-# ") for line in brief_recap(snapshot, formatter, entries, reader).splitlines()]


def test_each_rival_gets_one_line_and_the_reader_none():
    assert recap(
        {"actor": ANN, "brief": "Gate"},
        {"actor": BOB, "brief": "+2 wood"},
        {"actor": BOB},
        {"actor": BOB, "brief": "Wall", "by": CY},
        {"actor": BOB, "brief": "+2 wood"},
        {"actor": CY, "brief": "{0} drew a card", "by": TABLE},
    ) == ["Bob: +2 wood ×2", r"\*Cy\*: Wall", "You drew a card"]


def test_a_full_line_keeps_what_was_done_to_the_reader_and_then_the_weightiest():
    assert recap(
        {"actor": BOB, "brief": "Fulfilled a quest", "weight": 3},
        {"actor": BOB, "brief": "Cursed {0}"},
        {"actor": BOB, "brief": "Gathered two Iron"},
    ) == ["Bob: Fulfilled a quest · Cursed you"]


def test_a_log_without_briefs_gives_each_rivals_last_event():
    assert recap({"actor": BOB}, {"actor": BOB}, {"actor": ANN}) == ["In full."]
