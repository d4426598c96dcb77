"""The messages of the queue and the alerts. They may notify, so they are plain."""

from bot.store.guilds import Guild
from bot.store.letters import Letter
from bot.store.queue import Ticket
from bot.tables.snapshot import Snapshot
from bot.ui.card import PlainMessage, button
from bot.ui.cards.find import facts, join_button
from bot.ui.cards.lobby import ready_button
from bot.ui.cards.queue import friend_button, invitation_text, offer_buttons, wish_text
from bot.ui.cards.status import table_link
from bot.ui.controls.find import LeaveQueue, StopAlerts
from bot.ui.controls.settings import ShowBlocks
from bot.ui.text import small, timestamp


def friend_letter(ticket: Ticket) -> PlainMessage:
    block = button("Block the sender", ShowBlocks(ticket.user_id))
    return PlainMessage(invitation_text(ticket), buttons=[friend_button(ticket), block])


def offer_letter(guild: Guild, ticket: Ticket) -> PlainMessage:
    facts = f"{wish_text(ticket)} · Your place in <#{ticket.channel_id}> ends {timestamp(ticket.until)}"
    buttons = [*offer_buttons(guild, ticket), button("Leave the queue", LeaveQueue(ticket.guild_id))]
    return PlainMessage(
        f"Your table has not filled yet. Start sooner, or just keep waiting.\n{small(facts)}", (), buttons
    )


def lapsed_letter(letter: Letter) -> PlainMessage:
    return PlainMessage(
        f"Your place in the queue has ended with no table. Use `/find` in <#{letter.channel_id}> to try again."
    )


def no_table_letter(letter: Letter) -> PlainMessage:
    return PlainMessage(
        f"The queue found you a table, but I could not open it. {letter.problem} Use `/find` to try again."
    )


def found_letter(snapshot: Snapshot) -> PlainMessage:
    table = snapshot.table
    text = f"The queue has found your table of {snapshot.game.title}, in <#{table.channel_id}>."
    return PlainMessage(f"{text}\n{small(facts(snapshot))}", buttons=[ready_button(table)])


def alert_letter(snapshot: Snapshot, *, subscribed: bool) -> PlainMessage:
    table = snapshot.table
    text = f"A table of {snapshot.game.title} has a seat for you: [join it]({table_link(table)})."
    stop = button("Stop these alerts", StopAlerts(table.guild_id or 0))
    return PlainMessage(f"{text}\n{small(facts(snapshot))}", buttons=[stop] * subscribed)


def table_post(snapshot: Snapshot, role_id: int | None) -> PlainMessage:
    text = f"**{snapshot.game.title}** is looking for players in <#{snapshot.table.channel_id}>."
    return PlainMessage(f"{text}\n{small(facts(snapshot))}", buttons=[join_button(snapshot)], role_id=role_id)
