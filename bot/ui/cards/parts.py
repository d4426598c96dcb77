"""Pieces that several messages share."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.store.records import Entry, Kind, Seat, Status, Table
from bot.tables import lifecycle, votes
from bot.tables.errors import Damaged
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, button
from bot.ui.text import Formatter, ordinal, size, small
from engines.core import count, listed
from render import PAINTERS
from render.kit.picture import Painter, Picture, Scene

ALT_LIMIT = 1024
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def painter(game: str) -> Painter[Any]:
    return PAINTERS[game]


def new_card(game: str) -> Card:
    return Card(painter(game).accent)


def scene(snapshot: Snapshot, formatter: Formatter, seat: int | None) -> Scene[Any]:
    return Scene(snapshot.state.view(seat), formatter.names, snapshot.marks(seat))


def show(card: Card, formatter: Formatter, picture: Picture) -> None:
    card.picture(picture, formatter.label(picture.alt, ALT_LIMIT))


def link(table: Table) -> str:
    """To the channel, which outlasts any one message."""
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def recap(formatter: Formatter, entries: Sequence[Entry], most: int, room: int) -> str:
    """The last entries that fit, in small print."""
    told = [entry for entry in entries if entry.text]
    lines: list[str] = []
    for entry in reversed(told[-most:]):
        line = f"-# {log_line(formatter, entry)}"
        if (room := room - size(line) - 1) < 60:
            break
        lines.insert(0, line)
    if lines and (earlier := len(told) - len(lines)):
        lines.insert(0, small(f"{count(earlier, 'earlier event')} in the Log, under More"))
    return "\n".join(lines)


def log_line(formatter: Formatter, entry: Entry) -> str:
    return formatter.say(f"*{entry.text}*" if entry.kind is Kind.NOTE else entry.text)


def seat_note(seat: Seat) -> str:
    if seat.user_id is None and seat.computer and not seat.resigned:
        return f"{seat.computer} computer"
    notes = {"resigned": seat.resigned, "computer standing in": seat.computer and not seat.resigned, "open": seat.open}
    return ", ".join(note for note, applies in notes.items() if applies)


def standstill(snapshot: Snapshot) -> str:
    """Why a started game is not running, if it is not over."""
    table = snapshot.table
    if snapshot.damaged and not table.status.over:
        return f"⚠️ {Damaged(table)}"
    titles = {
        Status.PAUSED: "⏸️ **Paused.**",
        Status.ASLEEP: "💤 **Asleep.**",
        Status.ENDED: "**Ended with no result.**",
    }
    return f"{titles[table.status]} {table.why}" if table.status in titles else ""


def resume_button(table: Table) -> list[Button]:
    stopped = table.status in (Status.PAUSED, Status.ASLEEP) and not table.held
    return [button("Resume", "resume", table.id, emoji="▶️", style=ButtonStyle.success)] if stopped else []


def vote_text(snapshot: Snapshot, formatter: Formatter) -> str:
    vote = snapshot.table.vote
    if vote is None:
        return ""
    rule = "Everybody must agree" if vote.motion in votes.UNANIMOUS else "A majority of those who answer decides"
    silent = listed(formatter.name(seat) for seat in votes.voters(snapshot, vote) if seat not in vote.ballots)
    return f"🗳️ **{formatter.say(vote.question)}**\n" + small(
        f"{rule}. Closes {formatter.when(vote.closes_at)}. Yet to vote: {silent}"
    )


def vote_buttons(table: Table) -> list[Button]:
    if table.vote is None:
        return []
    return [
        button("Yes", "vote", table.id, table.vote.number, 1, style=ButtonStyle.success),
        button("No", "vote", table.id, table.vote.number, 0, style=ButtonStyle.danger),
    ]


def standings(snapshot: Snapshot, formatter: Formatter, rating_changes: dict[int, float]) -> str:
    table, outcome = snapshot.table, snapshot.table.outcome
    assert outcome is not None
    lines: list[str] = []
    for index in sorted(range(len(table.seats)), key=outcome.ranks.__getitem__):
        seat, rank = table.seats[index], outcome.ranks[index]
        total = count(outcome.scores[index], "point")
        line = f"{_MEDALS.get(rank, '▫️')} {ordinal(rank)} {formatter.name(index)}: **{total}**"
        if lifecycle.has_left(table, seat):
            line += " (left the game)"
        if seat.user_id in rating_changes:
            line += f" · rating {round(rating_changes[seat.user_id]):+}"
        sources = zip(outcome.sources, outcome.points[index], strict=True)
        lines += line, small(" · ".join(f"{source} {points}" for source, points in sources if points))
    if outcome.tiebreak and len(set(outcome.scores)) < len(outcome.scores):
        lines.append(small(f"Tie-break: {outcome.tiebreak}"))
    return "\n".join(filter(None, lines))
