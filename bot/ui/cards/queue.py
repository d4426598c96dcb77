"""The queue: its form, and a place in it."""

from discord import ButtonStyle

from bot.matching.queue import stamp
from bot.matching.wishes import QUEUE_TIMES, could_take_fewer, games_on_offer, games_wished
from bot.store.guilds import Guild
from bot.store.queue import Ticket
from bot.store.records import Pace
from bot.tables.allowance import DAYS_A_YEAR
from bot.tables.paces import duration
from bot.ui.card import Button, Card, Option, button
from bot.ui.controls.base import InPlace
from bot.ui.controls.find import (
    EnterQueue,
    LeaveQueue,
    QueueAlone,
    QueueFriendMenu,
    QueueGamesMenu,
    QueuePaceMenu,
    QueueSizesMenu,
    QueueStayMenu,
    QueueWithFriend,
    Settle,
    ShowOpenSeats,
)
from bot.ui.text import escape, game_title, plain_name, small, timestamp
from engines import GAMES
from engines.core import listed


def form_card(guild: Guild, ticket: Ticket) -> Card:
    wish = ticket.wish
    company = f"With <@{ticket.friend_id}>, once they agree." if ticket.friend_id else ""
    card = Card().text("### Queue for a table", company, small(f"{_terms(wish.pace)}."))
    games = (
        Option(game_title(key), key, "Live only" * GAMES[key].realtime, picked=key in wish.games)
        for key in games_on_offer(guild)
    )
    card.menu("Any game", QueueGamesMenu(), games, several=True)
    card.menu("Pace", QueuePaceMenu(), (Option(each.label, each, picked=each is wish.pace) for each in Pace))
    sizes = sorted({*wish.sizes, *(size for key in games_wished(guild, wish) for size in GAMES[key].players)})
    options = (Option(f"{size} players", size, picked=size in wish.sizes) for size in sizes)
    card.menu("Any number of players", QueueSizesMenu(), options, several=True)
    stays = QUEUE_TIMES[wish.pace].patience
    card.menu(
        "How long",
        QueueStayMenu(),
        (Option(f"Wait {duration(each)}", each, picked=each == wish.patience) for each in stays),
    )
    card.user_menu("Bring a friend", QueueFriendMenu(), most=1)
    return card.below(
        button("Queue", EnterQueue(), style=ButtonStyle.success),
        *[button("Go alone", QueueAlone())] * (ticket.friend_id is not None),
        button("Back", InPlace(ShowOpenSeats())),
    )


def place_card(guild: Guild, ticket: Ticket, *, pinged: bool) -> Card:
    """`pinged` is whether the reader's settings let a ping through now."""
    card = Card().text("### You are in the queue", wish_text(ticket), f"It ends {timestamp(ticket.until)}.")
    if ticket.awaits_friend:
        card.text(f"First <@{ticket.friend_id}> must agree, on my invitation or under `/find`.")
    elif ticket.friend_id is not None:
        card.text(f"<@{ticket.user_id}> and <@{ticket.friend_id}> get one table.")
    how = "I ping you in its thread." if pinged else "Your settings hold pings back, so watch `/games`."
    card.text(small(f"When enough people match, I open a table. {how} I also tell you of new lobbies that fit."))
    return card.below(*offer_buttons(guild, ticket), button("Leave the queue", LeaveQueue(ticket.guild_id)))


def matched_card() -> Card:
    return Card().text("### A table is found", "I am opening its thread. `/games` has the link.")


def wish_text(ticket: Ticket) -> str:
    wish = ticket.wish
    sizes = f"{listed(map(str, wish.sizes), 'or')} players" if wish.sizes else "Any number of players"
    parts = listed(map(game_title, wish.games), "or") or "Any game", wish.pace.label, sizes
    extras = ["Fewer will do"] * ticket.takes_fewer + ["Computers will do"] * (ticket.computers_since is not None)
    return " · ".join((*parts, *extras))


def offer_buttons(guild: Guild, ticket: Ticket) -> list[Button]:
    if not ticket.offered:
        return []
    fewer = button("Start with fewer", Settle(ticket.guild_id, computers=False), style=ButtonStyle.primary)
    computers = button("Start with computers", Settle(ticket.guild_id, computers=True), style=ButtonStyle.primary)
    return [fewer] * could_take_fewer(guild, ticket) + [computers] * (ticket.computers_since is None)


def invitation_text(ticket: Ticket) -> str:
    name = escape(plain_name(ticket.name, 0))
    return f"Will you queue for a table with **{name}**?\n{small(f'{wish_text(ticket)} · {_terms(ticket.wish.pace)}')}"


def _terms(pace: Pace) -> str:
    holidays = f" {DAYS_A_YEAR} days of holiday a year," if pace is Pace.DAYS else ""
    return f"Standard rules, no turn limit,{holidays} rated unless a computer plays"


def friend_button(ticket: Ticket) -> Button:
    return button("Queue together", QueueWithFriend(ticket.user_id, stamp(ticket)), style=ButtonStyle.success)
