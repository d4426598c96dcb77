"""The messages in a table's channel. Anyone can read them, so they are built from the spectators' view."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.store.records import Notice
from bot.tables.holidays import holding_the_vote
from bot.tables.paces import duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, PlainMessage, button
from bot.ui.cards.alone import add_last_words
from bot.ui.cards.drawing import add_picture, crowns_another, scene_for, table_picture
from bot.ui.cards.lobby import holidays_text, lobby_card, ready_button
from bot.ui.cards.recap import brief_recap, latest_turns, since_last_move
from bot.ui.cards.review import review_button
from bot.ui.cards.standings import standings_text, verdict_text
from bot.ui.cards.status import (
    awaited_text,
    resume_button,
    seat_note,
    table_link,
    vote_buttons,
    vote_text,
    why_stopped,
    win_button,
)
from bot.ui.cards.steady import seat_lines, with_short_names
from bot.ui.controls.board import ShowBoard, ShowLog
from bot.ui.controls.lobby import Rematch
from bot.ui.controls.more import ShowMore
from bot.ui.controls.moves import OpenHand
from bot.ui.controls.replay import Export, ShowReplay
from bot.ui.controls.seats import TakeOpenSeat
from bot.ui.controls.settings import ShowBlocks
from bot.ui.text import Formatter, small, timestamp
from engines.core import count
from render.kit.chart import score_chart

_TURNS = 3


def table_card(snapshot: Snapshot, formatter: Formatter, *, pictures: bool) -> Card:
    table, game = snapshot.table, snapshot.game
    if not snapshot.started:
        return lobby_card(snapshot, formatter)
    card = Card(None, table.game).text(f"## {game.title} · Table {table.id}", small(_table_facts(snapshot, formatter)))
    if snapshot.loaded is None:
        return card.text(why_stopped(snapshot, formatter))
    scene = scene_for(snapshot, formatter, None)
    if crowns_another(snapshot):
        card.text(verdict_text(snapshot, formatter))
    if pictures:
        add_picture(card, formatter, table_picture(snapshot, scene))
    if game.realtime and not table.status.over:
        return _with_steady_controls(card, snapshot, formatter, game.wording.status(scene.view))
    card.text(
        awaited_text(snapshot, formatter)
        if snapshot.running
        else why_stopped(snapshot, formatter) or "The game is over.",
        formatter.say(game.wording.status(scene.view)),
        brief_recap(snapshot, formatter, latest_turns(snapshot, _TURNS), None),
        vote_text(snapshot, formatter),
    )
    if table.status.over:
        return card.below(
            button("Board", ShowBoard(table.id), emoji="🔍"), button("Log", ShowLog(table.id), emoji="📜")
        )
    return card.buttons(*_rare_buttons(snapshot)).below(*_usual_buttons(snapshot))


def _with_steady_controls(card: Card, snapshot: Snapshot, formatter: Formatter, status: str) -> Card:
    """In real time the message changes under the thumb, so whatever comes and goes is below its buttons."""
    first, _, rest = with_short_names(formatter).say(status).partition("\n")
    card.text(first, *seat_lines(snapshot, formatter)).below(*_usual_buttons(snapshot))
    card.text(rest, why_stopped(snapshot, formatter), vote_text(snapshot, formatter))
    return card.below(*_rare_buttons(snapshot))


def _usual_buttons(snapshot: Snapshot) -> list[Button]:
    table = snapshot.table
    return [
        _hand_button(snapshot),
        button("Board", ShowBoard(table.id), emoji="🔍"),
        button("More", ShowMore(table.id)),
    ]


def _rare_buttons(snapshot: Snapshot) -> list[Button]:
    table = snapshot.table
    vacancy = [button("Take a seat", TakeOpenSeat(table.id), style=ButtonStyle.success)]
    return [
        *vote_buttons(table),
        *resume_button(table),
        *win_button(snapshot),
        *vacancy * any(s.open for s in table.seats),
    ]


def closing_card(snapshot: Snapshot, formatter: Formatter, rating_changes: dict[int, float], *, pictures: bool) -> Card:
    table, outcome = snapshot.table, snapshot.table.outcome
    assert outcome is not None
    card = Card(None, snapshot.game.key).text(
        f"## {snapshot.game.title}: Final scores", verdict_text(snapshot, formatter)
    )
    if pictures:
        add_picture(card, formatter, score_chart(snapshot.game.title, formatter.names, outcome))
    card.text(standings_text(snapshot, formatter, rating_changes, by_source=not pictures))
    if table.private:
        rematch = add_last_words(card, snapshot)
    else:
        rematch = [button("Rematch", Rematch(table.id), emoji="🔁", style=ButtonStyle.primary)]
    export = [button("Export", Export(table.id))] * (table.daily is None)
    return card.below(*rematch, *review_button(snapshot), button("Replay", ShowReplay(table.id)), *export)


def own_result_card(
    snapshot: Snapshot, formatter: Formatter, rating_changes: dict[int, float], *, in_words: bool
) -> Card:
    """What a panel in the channel ends on. The closing message is beside it, but has its details in a picture."""
    table = snapshot.table
    heading = f"**{snapshot.game.title} · Game over** · [Table\u00a0{table.id}]({table_link(table)})"
    standings = standings_text(snapshot, formatter, rating_changes, by_source=True) if in_words else ""
    card = Card(None, snapshot.game.key).text(heading, verdict_text(snapshot, formatter), standings)
    return card.below(*review_button(snapshot), button("Replay", ShowReplay(table.id), emoji="🎞️"))


def notice_message(snapshot: Snapshot, formatter: Formatter, notice: Notice, mentions: Sequence[int]) -> PlainMessage:
    table, buttons, footer = snapshot.table, [], f"{snapshot.game.title}, table {snapshot.table.id}"
    if table.vote is not None and table.vote.number == notice.number:
        closes = (
            "waits for a holiday to end"
            if holding_the_vote(snapshot)
            else f"closes {formatter.when(table.vote.closes_at)}"
        )
        buttons, footer = vote_buttons(table), f"{footer} · The vote {closes}"
    elif notice.sender is not None:
        accept = [button("Take a seat", TakeOpenSeat(table.id), style=ButtonStyle.success)] if snapshot.started else []
        buttons = [*accept, button("Block the sender", ShowBlocks(notice.sender))]
    elif table.ready_by is not None and notice == table.notices[-1]:
        buttons = [ready_button(table)]
    elif notice.mentions and snapshot.running:
        buttons = [*win_button(snapshot), _hand_button(snapshot)]
    return PlainMessage(f"{formatter.say(notice.text)}\n-# {footer}", mentions, buttons, table.game)


def ping_message(snapshot: Snapshot, formatter: Formatter, index: int) -> PlainMessage:
    """Built from the spectators' view, since it goes to the channel where DMs do not reach a player."""
    table, seat = snapshot.table, snapshot.table.seats[index]
    still = "still " if seat.reminders > 1 else ""
    deadline = f" Time runs out {formatter.when(seat.deadline)}." if seat.deadline and not seat.away else ""
    call = f"{snapshot.game.title} is {still}waiting for you at [table {table.id}]({table_link(table)}).{deadline}"
    public = [entry for entry in since_last_move(snapshot, index) if entry.visible_to(None)]
    recap = brief_recap(snapshot, formatter, public, index)
    return PlainMessage(f"{call}\n{recap}", [seat.user_id] if seat.user_id else [], [_hand_button(snapshot)])


def _hand_button(snapshot: Snapshot) -> Button:
    return button("Your hand", OpenHand(snapshot.table.id), emoji="🃏", style=ButtonStyle.primary)


def _table_facts(snapshot: Snapshot, formatter: Formatter) -> str:
    table = snapshot.table
    facts = [table.pace.label, f"{duration(table.turn_limit)} a turn" if table.turn_limit else ""]
    facts.append("Rated" if table.changes_ratings else "")
    facts.append("Server's components" if table.own_box else "House values")
    if any(seat.open for seat in table.seats):  # A substitute must see every term.
        facts += [each.label for each in snapshot.game.options if each.key in table.options] + ["Hints"] * table.hints
        facts.append(holidays_text(table))
    computers = [bool(seat.computer) and not (seat.user_id or seat.resigned or seat.open) for seat in table.seats]
    levels = Counter(seat.computer for seat, own in zip(table.seats, computers, strict=True) if own)
    facts += (count(number, f"{level} computer") for level, number in levels.items())
    notes = ["" if own else seat_note(seat) for seat, own in zip(table.seats, computers, strict=True)]
    for note in dict.fromkeys(filter(None, notes)):
        names = ", ".join(formatter.name(index) for index, each in enumerate(notes) if each == note)
        facts.append(f"{names}: {note}")
    for index, seat in enumerate(table.seats):
        if seat.grace_ends is not None and snapshot.running:
            facts.append(f"{formatter.name(index)}: warned, grace ends {formatter.when(seat.grace_ends)}")
        if seat.away is not None:
            facts.append(f"{formatter.name(index)}: on holiday until {timestamp(seat.away.until, 'f')}")
    return " · ".join(filter(None, facts))
