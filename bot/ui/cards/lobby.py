"""The lobby, and its ready check."""

from discord import ButtonStyle

from bot.store.records import Pace, Status, Table
from bot.tables import lobby, starting, terms
from bot.tables.allowance import DAYS_A_YEAR
from bot.tables.paces import TIME_LIMITS, duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, button
from bot.ui.cards.drawing import painter_of
from bot.ui.cards.status import seat_note
from bot.ui.controls.lobby import (
    AcceptTerms,
    AddComputer,
    JoinOnTerms,
    Leave,
    Ready,
    ShowSetup,
    Start,
)
from bot.ui.controls.rules import ShowRules
from bot.ui.text import Formatter, escape, small, timestamp
from bot.ui.wording.components import tally_text
from engines.computer.players import Level
from engines.core import AnyGame, count, listed
from engines.workbook import tally

_STRONGER = Level.HARD, Level.EXPERT


def lobby_card(snapshot: Snapshot, formatter: Formatter) -> Card:
    table, game = snapshot.table, snapshot.game
    card = Card(painter_of(table.game).accent)  # Its emoji are not the game's symbols.
    if table.status is not Status.LOBBY:
        return add_closed(card, snapshot)
    if table.ready_by is not None:
        return _ready_check(card, snapshot, formatter, table.ready_by)
    fewest, most, seated = game.players[0], lobby.capacity(snapshot), len(table.seats)
    card.text(f"## {game.title}", game.tagline, small(f"{fewest} to {game.players[-1]} players · {game.length}"))
    card.divider()
    lines, undecided = [], terms.yet_to_accept(table)
    for index, seat in enumerate(table.seats):
        note = "host" if seat.user_id is not None and seat.user_id == table.host_id else seat_note(seat)
        lines.append(
            f"{'🤖' if seat.computer else '👤'} **{escape(formatter.names[index])}**" + (f" · {note}" if note else "")
        )
    if table.starts_itself:
        lines.append(_when_it_starts(snapshot))
    elif seated < fewest:
        lines.append(f"Needs {count(fewest - seated, 'more player')}: a friend can join, or the host adds a computer.")
    elif not undecided:
        lines.append(
            "Ready when the host presses Start." + (f" Room for {most - seated} more." if seated < most else "")
        )
    if undecided:
        names = listed(f"**{escape(formatter.names[index])}**" for index in undecided)
        lines.append(f"Waiting for {names} to accept the new terms.")
        lines.append(f"**{terms_text(snapshot)}**")
    closes = formatter.when(table.active_at + TIME_LIMITS[table.pace].lobby)
    facts = (
        f"Table {table.id}",
        "" if undecided else terms_text(snapshot),
        "" if table.starts_at else f"Closes {closes}",
    )
    card.text(*lines, small(" · ".join(filter(None, facts))))
    if undecided:
        card.buttons(button("Accept", AcceptTerms(table.id, terms.key(table)), style=ButtonStyle.primary))
    card.buttons(
        button("Join", JoinOnTerms(table.id, terms.key(table)), style=ButtonStyle.primary, on=seated < most),
        button("Add computer", AddComputer(table.id, Level.EASY), on=seated < most),
        button("Start", Start(table.id), style=ButtonStyle.success),
    )
    card.buttons(
        *(button(f"Add {level} computer", AddComputer(table.id, level), on=seated < most) for level in _STRONGER)
    )
    card.divider().text(small(_components_text(snapshot)), small(credit_text(game)))
    return card.below(
        button("Leave", Leave(table.id)),
        button("Options", ShowSetup(table.id), emoji="⚙️"),
        button("Rules", ShowRules(table.game, table.id), emoji="📖"),
    )


def _components_text(snapshot: Snapshot) -> str:
    table, game = snapshot.table, snapshot.game
    if table.own_box:
        return tally_text(table.sources) if table.sources else ""
    return (table.components is not None and tally_text(tally(game.components))) or game.house_note


def _when_it_starts(snapshot: Snapshot) -> str:
    table, most = snapshot.table, lobby.capacity(snapshot)
    taken = f"{len(table.seats)} of {most} seats taken."
    if table.starts_at is None:
        return f"{taken} It starts by itself when full."
    return f"{taken} It starts {timestamp(table.starts_at, 'f')}, with {snapshot.game.players[0]} or more."


def add_closed(card: Card, snapshot: Snapshot) -> Card:
    why = snapshot.table.why
    return card.text(f"## {snapshot.game.title}", f"This lobby is closed. {why} Open a new one with `/play`.")


def credit_text(game: AnyGame) -> str:
    return f"{game.credit.rstrip('.')}. This edition is unofficial."


def _ready_check(card: Card, snapshot: Snapshot, formatter: Formatter, ends: float) -> Card:
    table, missing = snapshot.table, starting.not_ready(snapshot.table)
    lines = (
        f"{'🤖' if seat.computer else '⏳' if index in missing else '✅'} **{escape(formatter.names[index])}**"
        for index, seat in enumerate(table.seats)
    )
    card.text(f"## {snapshot.game.title}", f"Ready? The check ends {formatter.when(ends)}.").divider()
    card.text(*lines, small(f"Table {table.id} · {terms_text(snapshot)}"))
    join = button("Join", JoinOnTerms(table.id, terms.key(table)), style=ButtonStyle.primary)
    free = not (lobby.is_full(snapshot) or table.short_handed)
    card.buttons(ready_button(table), *[join] * free, button("Leave", Leave(table.id)))
    options = button("Options", ShowSetup(table.id), emoji="⚙️")
    return card.below(*[options] * lobby.has_host(table), button("Rules", ShowRules(table.game, table.id), emoji="📖"))


def ready_button(table: Table) -> Button:
    return button("Ready", Ready(table.id, terms.key(table)), style=ButtonStyle.success)


def terms_text(snapshot: Snapshot) -> str:
    table = snapshot.table
    parts = [
        "In real time" if snapshot.game.realtime else pace_text(table.pace, table.turn_limit),
        holidays_text(table),
        *(each.label for each in snapshot.game.options if each.key in table.options),
        "Rated" if table.rated and terms.can_be_rated(table) else "Not rated",
        "Hints" if table.hints else "",
        "This server's own components" if table.own_box else "",
        "By invitation only" if table.invitation_only else "",
    ]
    return " · ".join(filter(None, parts))


def holidays_text(table: Table) -> str:
    return f"{DAYS_A_YEAR} days of holiday a year" if terms.has_holidays(table) else ""


def pace_text(pace: Pace, limit: int) -> str:
    return f"{pace.label}, {duration(limit)} a turn" if limit else pace.label
