"""Pausing, resuming, rewinding and ending a game."""

import msgspec

from bot.store.records import Pace, Person, Placing, Seat, Status, Table
from bot.store.tables import TableStore
from bot.tables import news, reasons
from bot.tables.change import Change
from bot.tables.errors import Damaged, Refused
from bot.tables.paces import HOUR
from bot.tables.reasons import Reason
from bot.tables.saves import read_state
from engines.core import BadSave, Outcome


def pause(change: Change, why: str, *, by_moderator: bool = False) -> None:
    change.require_unfinished()
    if change.table.status is not Status.PLAYING and (change.table.paused_by_moderator or not by_moderator):
        raise Refused(reasons.AlreadyStopped(change.table.status))
    change.table.paused_by_moderator = by_moderator
    if by_moderator:
        change.table.vote = None
    change.set_status(Status.ASLEEP if change.table.status is Status.ASLEEP else Status.PAUSED, why)
    change.announce(f"The game is paused. {why}")


def interrupt(change: Change, why: str) -> None:
    """Pause for a cause outside the game, such as a deleted channel. A lobby closes instead."""
    if change.table.status is Status.PLAYING:
        change.set_status(Status.PAUSED, why)
        change.table.interrupted = True
        change.note(f"The game is paused. {why}")
    elif change.table.status is Status.LOBBY:
        change.set_status(Status.ENDED, why)


def end_interruption(change: Change) -> None:
    """What interrupted the table is mended. A real-time game still waits until its players are back."""
    if not change.table.interrupted:
        return
    change.table.active_at = change.now
    if change.damaged or change.game.realtime:
        wait_for_players(change)
    else:
        change.set_status(Status.PLAYING)
        change.note("The game goes on.")


def wait_for_players(change: Change) -> None:
    change.set_status(Status.PAUSED, "It is ready to go on.")


def put_to_sleep(change: Change, why: str) -> None:
    table = change.table
    if table.paused_by_moderator:
        why = table.why
    change.set_status(Status.ASLEEP, why)
    if not table.coached:
        change.announce(news.FellAsleep(why, table.paused_by_moderator))


def resume(change: Change, by: str, *, moderator: bool = False) -> None:
    change.require_unfinished()
    if change.damaged:
        raise Damaged(change.table)
    if change.running:
        raise Refused(Reason.ALREADY_RUNNING)
    if change.table.paused_by_moderator and not moderator:
        raise Refused(Reason.ONLY_MODERATOR_RESUMES)
    change.table.paused_by_moderator = False
    change.set_status(Status.PLAYING)
    change.table.active_at = change.now
    change.announce(f"{by} resumes the game.", _players_to_call_back(change))


def _players_to_call_back(change: Change) -> list[int]:
    """A real-time game needs everybody at once. In a game of turns, the player in turn is pinged anyway."""
    seats = (seat for index, seat in enumerate(change.table.seats) if seat.in_person and index != change.actor)
    return [seat.user_id for seat in seats if seat.user_id] if change.game.realtime else []


def move(change: Change, channel_id: int) -> None:
    if change.table.status.over:
        raise Refused(Reason.CLOSED_TABLE_CANNOT_MOVE)
    if change.table.channel_id == channel_id:
        raise Refused(Reason.ALREADY_IN_CHANNEL)
    change.table.channel_id = channel_id
    end_interruption(change)
    change.announce(news.Moved(channel_id), change.table.people())


def set_pace(change: Change, pace: Pace) -> None:
    if change.game.realtime and pace is Pace.DAYS:
        raise Refused(reasons.LiveOnly(change.game.title))
    table = change.table
    if table.pace is not pace and (table.turn_limit >= HOUR) != (pace is Pace.DAYS):
        table.turn_limit = 0
    table.pace = pace
    change.lift_warnings()
    change.restart_waits()


def end(change: Change, why: str) -> None:
    if change.table.status.over:
        raise Refused(Reason.ALREADY_CLOSED)
    change.set_status(Status.ENDED, why)
    change.announce(f"The game has ended with no result. {why}")


def finish(change: Change, outcome: Outcome) -> None:
    """Seats that were given up rank last, whatever the computer scored for them: lowest those given up for good."""
    table, last = change.table, len(change.table.seats) + 1
    left = [has_left(table, seat) for seat in table.seats]
    for_good = [gone and seat.user_id not in table.people() for gone, seat in zip(left, table.seats, strict=True)]
    keys = list(zip(left, for_good, outcome.ranks, strict=True))
    ranks = tuple(1 + sum(other < key for other in keys) for key in keys)
    table.outcome = msgspec.structs.replace(outcome, ranks=ranks)
    change.set_status(Status.FINISHED)
    if not table.coached:
        change.writes.placings = [
            Placing(Person(seat.user_id, seat.name), last if seat.resigned else rank, score, seat.substitute, gone)
            for seat, rank, score, gone in zip(table.seats, ranks, outcome.scores, left, strict=True)
            if seat.user_id is not None
        ] + [Placing(gone.person, last, outcome.scores[gone.seat], gone.substitute, True) for gone in table.departures]


def has_left(table: Table, seat: Seat) -> bool:
    return seat.resigned or (table.rated and seat.computer is not None)


async def secrets_since(store: TableStore, table: Table, turn: int) -> str:
    """Whether anything hidden was revealed since a turn began, as a sentence."""
    turns = dict(await store.turns(table.id))
    if turn not in turns:
        raise Refused(reasons.NoSuchTurn(turn, max(turns, default=0)))
    if table.reveals > turns[turn]:
        return "Hidden things were revealed since then. What is still undrawn is reshuffled."
    return "Nothing hidden was revealed since then."


async def rewind(change: Change, turn: int, by: str) -> None:
    change.require_unfinished()
    store, table = change.services.store.tables, change.table
    secrets = await secrets_since(store, table, turn)
    try:
        point = await store.checkpoint(table.id, turn)
        assert point is not None
        state = await read_state(store, change.game, table.id, point.state)
    except BadSave as error:
        raise Refused(reasons.TurnDamaged(turn)) from error
    state.reseed(change.services.new_seed())
    change.replace_state(state, point.logged)
    change.forget_undo()
    table.vote = None
    change.announce(f"{by} rewinds the game to the start of turn {turn}. {secrets}")


async def restore(change: Change, by: str) -> int:
    """Go back to the last turn whose save is sound, and return it."""
    for turn, _ in reversed(await change.services.store.tables.turns(change.table.id)):
        try:
            await rewind(change, turn, by)
        except Refused:
            continue
        if change.running and change.game.realtime:
            wait_for_players(change)
        return turn
    raise Refused(Reason.NO_READABLE_TURN)
