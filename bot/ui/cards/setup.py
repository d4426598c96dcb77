"""The options that a lobby's host sets."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.store.records import Pace, Table
from bot.tables import lobby
from bot.tables.paces import HOUR, MINUTE, TIME_LIMITS, TURN_LIMITS, duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option
from bot.ui.cards.drawing import new_card
from bot.ui.cards.lobby import pace_text, terms_text
from bot.ui.cards.status import seat_note
from bot.ui.controls.lobby import (
    InviteMenu,
    OptionsMenu,
    PaceChoice,
    PaceMenu,
    RemoveMenu,
    SeatsChoice,
    SeatsMenu,
    TimeMenu,
)
from bot.ui.text import Formatter, small

_QUARTER = 15 * MINUTE
_TIMES = 23


def setup_card(snapshot: Snapshot, formatter: Formatter, now: float, zone: str) -> Card:
    """`now` is the Unix time, and `zone` the host's."""
    table, game = snapshot.table, snapshot.game
    on = lobby.switches(table)
    switches = [
        *((each.key, each.label, each.description) for each in game.options),
        (lobby.HINTS, "Hints", "A Hint button suggests a move. The game is then not rated."),
        (lobby.UNRATED, "Friendly game", "It changes nobody's rating."),
        (lobby.INVITATION_ONLY, "By invitation only", "Only those whom you invite can join."),
    ]
    card = new_card(table.game).text(
        f"### {game.title}: options", terms_text(snapshot), small("Those who have joined must accept a change.")
    )
    options = (Option(label, key, detail, picked=key in on) for key, label, detail in switches)
    card.menu("Variants and options", OptionsMenu(table.id), options, several=True)
    if not game.realtime:
        paces = (
            Option(
                pace_text(pace, limit),
                PaceChoice(pace, limit),
                "The computer plays a turn that runs over." if limit else _pace_detail(pace),
                picked=(pace, limit) == (table.pace, table.turn_limit),
            )
            for pace in Pace
            for limit in TURN_LIMITS
            if not limit or (limit >= HOUR) == (pace is Pace.DAYS)
        )
        card.menu("Pace", PaceMenu(table.id), paces)
    card.menu("Seats", SeatsMenu(table.id), _seats(snapshot))
    card.menu("Set a time to start", TimeMenu(table.id), _times(table, now, zone))
    card.user_menu("Invite people", InviteMenu(table.id), most=5)
    others = [
        Option(formatter.names[index], lobby.seat_key(seat), seat_note(seat))
        for index, seat in enumerate(table.seats)
        if seat.user_id != table.host_id
    ]
    return card.menu("Remove from the lobby", RemoveMenu(table.id), others)


def _seats(snapshot: Snapshot) -> Iterator[Option[SeatsChoice]]:
    table = snapshot.table
    now = SeatsChoice(lobby.capacity(snapshot), table.starts_itself)
    itself = "starts at its time" if table.starts_at else "starts when full"
    for starts_itself, how in ((True, itself), (False, "I press Start")):
        for seats in snapshot.game.players:
            if seats >= len(table.seats):
                choice = SeatsChoice(seats, starts_itself)
                yield Option(f"{seats} seats, {how}", choice, picked=choice == now)


def _times(table: Table, now: float, zone: str) -> Iterator[Option[int]]:
    """The next four quarters of an hour, and then the full hours."""
    first = int(now // _QUARTER + 1) * _QUARTER
    quarters = (datetime.fromtimestamp(at, ZoneInfo(zone)) for at in range(first, first + _TIMES * HOUR, _QUARTER))
    times = [each for index, each in enumerate(quarters) if index < 4 or not each.minute][:_TIMES]
    if table.starts_at is not None:
        yield Option("No set time", 0)
        times = sorted({*times, datetime.fromtimestamp(table.starts_at, ZoneInfo(zone))})
    for each in times:
        at = int(each.timestamp())
        yield Option(f"Starts {each:%a %H:%M}", at, f"{each:%d %B}, {zone}", picked=at == table.starts_at)


def _pace_detail(pace: Pace) -> str:
    return f"No turn limit. You have {duration(TIME_LIMITS[pace].window)} to act out of turn."
