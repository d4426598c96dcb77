"""What both the table message and a panel say about the table: its seats, a pause and a vote."""

from discord import ButtonStyle

from bot.store.records import Seat, Status, Table
from bot.tables import holidays, lifecycle, votes
from bot.tables.errors import Damaged
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, button
from bot.ui.controls.seats import CastVote, Resume, TakeWin
from bot.ui.text import Formatter, channel_link, small, timestamp
from bot.ui.wording.refusals import refusal_text
from engines.core import listed


def table_link(table: Table) -> str:
    """A link to the channel, since the table message may be posted anew."""
    return channel_link(table.guild_id, table.channel_id)


def seat_note(seat: Seat) -> str:
    if seat.user_id is None and seat.computer and not seat.resigned:
        return f"{seat.computer} computer"
    notes = {"resigned": seat.resigned, "computer standing in": seat.computer and not seat.resigned, "open": seat.open}
    return ", ".join(note for note, applies in notes.items() if applies)


def why_stopped(snapshot: Snapshot, formatter: Formatter) -> str:
    """Why a started game is not running, if it is not over."""
    table = snapshot.table
    if snapshot.damaged and not table.status.over:
        return f"⚠️ {refusal_text(Damaged(table).reason)}"
    if table.resumes_at is not None and (away := lifecycle.not_back(table)):
        names, when = listed(map(formatter.name, away)), formatter.when(table.resumes_at)
        return f"⏸️ **Paused.** Waiting for **{names}** to resume. It goes on {when} at the latest."
    titles = {
        Status.PAUSED: "⏸️ **Paused.**",
        Status.ASLEEP: "💤 **Asleep.**",
        Status.ENDED: "**Ended with no result.**",
    }
    return f"{titles[table.status]} {table.why}" if table.status in titles else ""


def resume_button(table: Table) -> list[Button]:
    stopped = table.status in (Status.PAUSED, Status.ASLEEP) and not table.paused_by_moderator
    return [button("Resume", Resume(table.id), emoji="▶️", style=ButtonStyle.success)] if stopped else []


def win_button(snapshot: Snapshot) -> list[Button]:
    offered = lifecycle.may_take_win(snapshot) is not None
    return [button("Take the win", TakeWin(snapshot.table.id), style=ButtonStyle.success)] if offered else []


def vote_text(snapshot: Snapshot, formatter: Formatter) -> str:
    vote = snapshot.table.vote
    if vote is None:
        return ""
    rule = "Everybody must agree" if vote.motion in votes.UNANIMOUS else "A majority of those who answer decides"
    silent = listed(formatter.name(seat) for seat in votes.voters(snapshot, vote) if seat not in vote.ballots)
    closes = (
        "It waits for a holiday to end"
        if holidays.holding_the_vote(snapshot)
        else f"Closes {formatter.when(vote.closes_at)}"
    )
    return f"🗳️ **{formatter.say(vote.question)}**\n" + small(f"{rule}. {closes}. Yet to vote: {silent}")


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
    times = []
    if since := [seat.awaited_since for seat in seats if seat.awaited_since is not None]:
        times.append(f"Asked {formatter.when(min(since))}")
    if deadlines := [seat.deadline for seat in seats if seat.deadline is not None and seat.away is None]:
        times.append(f"Time runs out {formatter.when(min(deadlines))}")
    elif graces := [seat.grace_ends for seat in seats if seat.grace_ends is not None]:
        times.append(f"Grace ends {formatter.when(min(graces))}")
    elif returns := [seat.away.until for seat in seats if seat.away is not None]:
        times.append(f"On holiday until {timestamp(max(returns), 'f')}")
    elif since and not snapshot.game.realtime:
        times.append("No time limit")
    if why := state.why_awaited(waiting[0]):
        sentence = f"Waiting for **{names}**: {why}"
    elif state.window(waiting[0]) is not None:
        sentence = f"Waiting for **{names}** to answer"
    else:
        sentence = f"Waiting for **{names}** to play"
    return "\n".join(filter(None, (sentence, small(" · ".join(times)))))
