"""`/find`: the seats that the asker may take, and their alerts."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.matching.alerts import DAILY_LIMITS
from bot.matching.wishes import games_on_offer
from bot.store.alerts import Alert
from bot.store.guilds import Guild
from bot.store.queue import Ticket
from bot.store.records import Pace
from bot.tables import lobby, terms
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, Option, button
from bot.ui.cards.lobby import terms_text
from bot.ui.cards.paging import page_buttons
from bot.ui.cards.queue import friend_button, invitation_text
from bot.ui.controls.base import InPlace
from bot.ui.controls.find import (
    AlertGamesMenu,
    AlertLimitMenu,
    AlertPacesMenu,
    JoinFromAfar,
    ShowAlerts,
    ShowOpenSeats,
    ShowQueue,
)
from bot.ui.controls.seats import TakeOpenSeat
from bot.ui.layout import batches, nearest_index
from bot.ui.text import escape, game_title, plain_name, small, timestamp
from engines.core import count, listed

_TABLES_A_PAGE = 3


def find_card(
    asked: ShowOpenSeats,
    tables: Sequence[Snapshot],
    invitations: Sequence[Ticket],
    own: Ticket | None,
    others: int,
    why_none: str,
) -> Card:
    """`others` wait in the queue. `why_none` says why the asker can sit down nowhere."""
    card = Card().text("### Open seats")
    for ticket in invitations[:1]:
        card.text(invitation_text(ticket)).buttons(friend_button(ticket))
    pages = batches(tables, _TABLES_A_PAGE) if tables else [()]
    page = nearest_index(asked.page, pages)
    for snapshot in pages[page]:
        card.divider().text(
            f"**{snapshot.game.title}** in <#{snapshot.table.channel_id}>", _who(snapshot), small(facts(snapshot))
        )
        card.buttons(join_button(snapshot))
    if not tables:
        card.text(why_none or "No table has a seat for you just now. Queue, and I open one when enough people match.")
    status = f"You are in the queue until {timestamp(own.until, 'f')}." if own else ""
    card.text(small(status), small(f"In the queue: {count(others, 'other player')}." if others else ""))
    style = ButtonStyle.secondary if tables else ButtonStyle.primary
    card.below(
        button("Your place" if own else "Queue", InPlace(ShowQueue(asked.game, asked.pace)), style=style),
        button("Alerts", InPlace(ShowAlerts()), emoji="🔔"),
        button("Refresh", InPlace(ShowOpenSeats(asked.game, asked.pace, page))),
    )
    return card.below(*page_buttons(page, len(pages), lambda to: InPlace(ShowOpenSeats(asked.game, asked.pace, to))))


def join_button(snapshot: Snapshot) -> Button:
    table = snapshot.table
    if snapshot.started:
        return button("Join as a substitute", TakeOpenSeat(table.id), style=ButtonStyle.primary)
    return button("Join", JoinFromAfar(table.id, terms.key(table)), style=ButtonStyle.primary)


def facts(snapshot: Snapshot) -> str:
    """Its terms, and when it starts."""
    table = snapshot.table
    if snapshot.started:
        start = "Under way" if snapshot.running else "Paused"
    elif table.starts_at is not None:
        start = f"Starts {timestamp(table.starts_at)}"
    else:
        start = "Starts when full" if table.starts_itself else "The host starts it"
    return f"{terms_text(snapshot)} · {start}"


def _who(snapshot: Snapshot) -> str:
    seats = snapshot.table.seats
    names = listed(escape(plain_name(seat.name, index)) for index, seat in enumerate(seats) if not seat.open)
    if snapshot.started:
        return f"Needs a substitute, with {names}" if names else "Needs a substitute"
    return f"{len(seats)} of {lobby.capacity(snapshot)} seats: {names}"


def alerts_card(guild: Guild, alert: Alert) -> Card:
    state = (
        "I tell you of new tables on this server" if alert.games else "Pick games, and I tell you of their new tables"
    )
    card = Card().text(
        "### Alerts", f"{state}.", small("By DM, or else in the table's channel. Never in your quiet hours.")
    )
    games = (Option(game_title(key), key, picked=key in alert.games) for key in games_on_offer(guild))
    card.menu("No games", AlertGamesMenu(), games, several=True)
    card.menu(
        "Any pace",
        AlertPacesMenu(),
        (Option(each.label, each, picked=each is alert.pace) for each in Pace),
        several=True,
    )
    limits = (Option(f"At most {most} a day", most, picked=most == alert.daily) for most in DAILY_LIMITS)
    return card.menu("Daily limit", AlertLimitMenu(), limits).below(button("Back", InPlace(ShowOpenSeats())))
