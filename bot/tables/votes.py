"""What a table decides together.

Whatever destroys a game, or a part of it, needs everybody: a player for whom the computer stands in can object too,
but their silence counts as consent in the end. A change of terms needs a yes from everybody, and silence is no.
The rest needs a majority of those who answer.
"""

from bot.store.records import Kind, Motion, Pace, Seat, Vote
from bot.tables import lifecycle, news, ranking, reasons, seats
from bot.tables.allowance import DAYS_A_YEAR
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.paces import DAY, MINUTE, TIME_LIMITS, about
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from engines.core import who

DESTRUCTIVE = (Motion.ABANDON, Motion.SCORE, Motion.REWIND)
ON_TERMS = (Motion.PACE, Motion.HOLIDAYS)
UNANIMOUS = (*DESTRUCTIVE, *ON_TERMS)
ON_ABSENCE = (Motion.STAND_IN, Motion.SUBSTITUTE)
_PACES = tuple(Pace)


def other_pace(snapshot: Snapshot) -> int:
    """The subject of a motion to change the pace."""
    return 1 - _PACES.index(snapshot.table.pace)


def voters(snapshot: Snapshot, vote: Vote) -> list[int]:
    if vote.motion in UNANIMOUS:
        return [index for index, seat in enumerate(snapshot.table.seats) if seat.user_id in snapshot.table.people()]
    return [seat for seat in snapshot.table.present() if vote.motion not in ON_ABSENCE or seat != vote.subject]


def absent(snapshot: Snapshot, now: float) -> list[int]:
    """The seats whose grace period has run out."""
    return [
        index
        for index, seat in enumerate(snapshot.table.seats)
        if seat.grace_ends is not None and seat.grace_ends <= now
    ]


def why_blocked(snapshot: Snapshot, motion: Motion, seat: int, now: float) -> reasons.AnyReason | None:
    """Why this seat cannot open such a vote now, if it cannot."""
    table = snapshot.table
    if table.paused_by_moderator:
        return Reason.NO_VOTES_IN_MODERATORS_PAUSE
    # A vote on absence goes first, or the absent player's silence could keep every other vote open against it.
    if table.vote is not None and (motion not in ON_ABSENCE or table.vote.motion in ON_ABSENCE):
        return reasons.OtherVoteOpen(table.vote.question)
    wait = table.seats[seat].may_propose_at - now
    asked = len(table.people()) if motion in UNANIMOUS else len(table.present()) - (motion in ON_ABSENCE)
    if wait > 0 and asked > 1:
        return reasons.ProposedTooSoon(about(wait))
    return None


async def propose(change: Change, user_id: int, motion: Motion, subject: int = 0) -> None:
    change.require_unfinished()
    table = change.table
    index, seat = change.seat(user_id)
    if (reason := why_blocked(change, motion, index, change.now)) is not None:
        raise Refused(reason)
    if table.first_try and motion in (Motion.REWIND, Motion.SCORE):
        raise Refused(Reason.NOT_IN_FIRST_TRY)
    question = await _question(change, motion, subject)
    vote = Vote(table.logged, motion, subject, question, change.now, {index: True})
    vote.position = _position(change)
    if index not in voters(change, vote) or not seat.in_person:
        raise Refused(Reason.PROPOSER_NOT_IN_PERSON)
    others = [each for other in voters(change, vote) if other != index and (each := table.seats[other].user_id)]
    for other in others:
        user = await change.services.store.users.get(other)
        vote.closes_at = max(vote.closes_at, seats.deadline_after(change, user, TIME_LIMITS[table.pace].vote))
    table.vote = vote
    change.touch()
    await count(change)
    if table.vote is not None:
        _hold_back(seat, change.now)
        change.announce(f"{who(index)} asks: {question}", others)
        vote.number = table.logged


def _hold_back(seat: Seat, now: float) -> None:
    """Each vote pings the table, so the wait for a player's next one doubles, until a day passes without any."""
    if now > seat.may_propose_at + DAY:
        seat.proposals = 0
    seat.may_propose_at = now + min(DAY, MINUTE * 2**seat.proposals)
    seat.proposals += 1


def cast(change: Change, user_id: int, number: int, yes: bool) -> None:
    index, _ = change.seat(user_id)
    vote = change.table.vote
    if vote is None or vote.number != number:
        raise Refused(Reason.VOTE_OVER)
    if index not in voters(change, vote):
        own = vote.motion in ON_ABSENCE and vote.subject == index
        raise Refused(Reason.VOTE_ON_OWN_SEAT if own else Reason.VOTER_NOT_IN_PERSON)
    vote.ballots[index] = yes
    change.touch()


async def count(change: Change) -> None:
    """Close the vote as soon as its result is certain."""
    vote = change.table.vote
    if vote is None:
        return
    if vote.motion in ON_ABSENCE and vote.subject not in absent(change, change.now):
        change.table.vote = None
        change.note(f"The vote on the seat of {who(vote.subject)} is off.")
        return
    if _moved_on(change, vote):
        change.table.vote = None
        change.note("The game has moved on, so the vote is off.")
        return
    everybody, (yes, no) = len(voters(change, vote)), _tally(change, vote)
    if (no or yes == everybody) if vote.motion in UNANIMOUS else (2 * yes > everybody or 2 * no >= everybody):
        await close(change)


async def close(change: Change) -> None:
    vote, change.table.vote = change.table.vote, None
    assert vote is not None
    yes, no = _tally(change, vote)
    needed = voters(change, vote) if vote.motion in ON_TERMS else change.table.present()
    objection = no or any(seat not in vote.ballots for seat in needed)
    if yes <= no or (vote.motion in UNANIMOUS and objection):
        change.announce(f"The table did not agree to this: {vote.question}")
        return
    if yes == len(voters(change, vote)) > 1:
        for seat in change.table.seats:
            seat.proposals = 0
    try:
        await _carry_out(change, vote)
    except Refused as refusal:
        change.announce(news.AgreedButRefused(refusal.reason))


def _moved_on(change: Change, vote: Vote) -> bool:
    """Those who agree to a score agree to this very position."""
    if vote.motion is Motion.SCORE and not change.game.realtime:
        played = any(entry.kind is Kind.EVENT and entry.number > vote.number for entry in change.recent)
        if played or change.writes.back_to is not None:
            return True
    return vote.motion in (Motion.SCORE, Motion.REWIND) and vote.position != _position(change)


def _position(snapshot: Snapshot) -> tuple[int, int]:
    """A real-time game never stands still, so its votes stay open."""
    return (0, 0) if snapshot.game.realtime or snapshot.damaged else (snapshot.state.turn, snapshot.table.reveals)


def _tally(snapshot: Snapshot, vote: Vote) -> tuple[int, int]:
    ballots = [vote.ballots.get(seat) for seat in voters(snapshot, vote)]
    return ballots.count(True), ballots.count(False)


async def _question(change: Change, motion: Motion, subject: int) -> str:
    match motion:
        case Motion.PAUSE:
            change.require_running()
            return "Pause the game?"
        case Motion.PACE:
            if subject != other_pace(change) or change.game.realtime:
                raise Refused(Reason.PACE_NOT_OFFERED)
            dropped = " The turn limit would be off." if change.table.turn_limit else ""
            gains_holidays = change.table.holidays and _PACES[subject] is Pace.DAYS
            away = f" Each player could be away for {DAYS_A_YEAR} days a year." if gains_holidays else ""
            return f"Change the pace to {_PACES[subject].label.lower()}?{dropped}{away}"
        case Motion.HOLIDAYS:
            if change.table.holidays or change.table.pace is not Pace.DAYS:
                raise Refused(Reason.HOLIDAYS_NOT_OFFERED)
            return f"Allow holidays here, of up to {DAYS_A_YEAR} days a year for each player?"
        case Motion.ABANDON:
            return "Abandon the game, with no result?"
        case Motion.SCORE:
            if change.table.rated and ranking.barely_played(change):
                return "End the game here and score it as it stands? It is too short to be rated."
            return "End the game here and score it as it stands?"
        case Motion.REWIND:
            secrets = await lifecycle.secrets_since(change.services.store.tables, change.table, subject)
            return f"Rewind to the start of turn {subject}? {secrets}"
        case Motion.STAND_IN | Motion.SUBSTITUTE:
            if subject not in absent(change, change.now):
                raise Refused(Reason.GRACE_NOT_OVER)
            if motion is Motion.STAND_IN:
                return f"Let the computer stand in for {who(subject)}?"
            return f"Open the seat of {who(subject)} to a substitute?"


async def _carry_out(change: Change, vote: Vote) -> None:
    alone = len(voters(change, vote)) == 1
    match vote.motion:
        case Motion.PAUSE:
            lifecycle.pause(
                change, "Its only player is taking a break." if alone else "The table agreed to take a break."
            )
        case Motion.PACE:
            limit = change.table.turn_limit
            lifecycle.set_pace(change, _PACES[vote.subject])
            dropped = " The turn limit is off." if limit != change.table.turn_limit else ""
            change.announce(f"The pace is now {change.table.pace.label.lower()}.{dropped}")
        case Motion.HOLIDAYS:
            change.table.holidays = True
            change.announce("Holidays now hold at this table.")
        case Motion.ABANDON:
            lifecycle.end(change, "Its only player abandoned it." if alone else "The table agreed to abandon it.")
        case Motion.SCORE:
            why = "Its only player scored it early." if alone else "The table agreed to score it early."
            lifecycle.finish_early(change, why)
        case Motion.REWIND:
            await lifecycle.rewind(
                change, vote.subject, who(voters(change, vote)[0]) if alone else "By agreement, the table"
            )
        case Motion.STAND_IN:
            seats.stand_in(change, vote.subject, "The table has voted.")
        case Motion.SUBSTITUTE:
            seats.open_seat(change, vote.subject)
