"""What both the table message and a panel say about the table: its seats, a pause and a vote."""

from discord import ButtonStyle

from bot.store.records import Seat, Status, Table
from bot.tables import votes
from bot.tables.errors import Damaged
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, button
from bot.ui.controls.seats import CastVote, Resume
from bot.ui.text import Formatter, small
from bot.ui.wording.refusals import refusal_text
from engines.core import listed


def table_link(table: Table) -> str:
    """A link to the channel, since the table message may be posted anew."""
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def seat_note(seat: Seat) -> str:
    if seat.user_id is None and seat.computer and not seat.resigned:
        return f"{seat.computer} computer"
    notes = {"resigned": seat.resigned, "computer standing in": seat.computer and not seat.resigned, "open": seat.open}
    return ", ".join(note for note, applies in notes.items() if applies)


def why_stopped(snapshot: Snapshot) -> str:
    """Why a started game is not running, if it is not over."""
    table = snapshot.table
    if snapshot.damaged and not table.status.over:
        return f"⚠️ {refusal_text(Damaged(table).reason)}"
    titles = {
        Status.PAUSED: "⏸️ **Paused.**",
        Status.ASLEEP: "💤 **Asleep.**",
        Status.ENDED: "**Ended with no result.**",
    }
    return f"{titles[table.status]} {table.why}" if table.status in titles else ""


def resume_button(table: Table) -> list[Button]:
    stopped = table.status in (Status.PAUSED, Status.ASLEEP) and not table.paused_by_moderator
    return [button("Resume", Resume(table.id), emoji="▶️", style=ButtonStyle.success)] if stopped else []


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
        button("Yes", CastVote(table.id, table.vote.number, yes=True), style=ButtonStyle.success),
        button("No", CastVote(table.id, table.vote.number, yes=False), style=ButtonStyle.danger),
    ]


def awaited_text(snapshot: Snapshot, formatter: Formatter) -> str:
    """Who holds a running table up, why, since when and until when."""
    state = snapshot.state
    waiting = state.waiting_for()
    if not waiting:
        return "Everybody plays at once."
    names, seats = listed(map(formatter.name, waiting)), [snapshot.table.seats[seat] for seat in waiting]
    out_of_turn = state.window(waiting[0]) is not None
    times = []
    if since := [seat.awaited_since for seat in seats if seat.awaited_since is not None]:
        times.append(f"Asked {formatter.when(min(since))}")
    if deadlines := [seat.deadline for seat in seats if seat.deadline is not None]:
        times.append(f"Time runs out {formatter.when(min(deadlines))}")
    sentence = f"Waiting for **{names}** to answer" if out_of_turn else f"Waiting for **{names}** to play"
    return "\n".join(filter(None, (sentence, small(" · ".join(times)))))
