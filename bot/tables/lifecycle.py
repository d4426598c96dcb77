"""Pausing, resuming, rewinding and ending a game."""

import msgspec

from bot.store.records import Pace, Status, Table
from bot.store.tables import TableStore
from bot.tables import news, ranking, reasons
from bot.tables.change import Change
from bot.tables.errors import Damaged, Refused
from bot.tables.paces import DAY, HOUR, about
from bot.tables.reasons import Reason
from bot.tables.saves import read_state
from bot.tables.snapshot import Snapshot
from engines.core import BadSave, Outcome

_SHORT_PAUSE = HOUR
"""After a longer one, a real-time game waits for its players, since it would run on without them."""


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
        _excuse_others(change)
        change.set_status(Status.PLAYING)
        change.note("The game goes on.")


def wait_for_players(change: Change) -> None:
    change.set_status(Status.PAUSED, "It is ready to go on.")


def put_to_sleep(change: Change, why: str) -> None:
    table = change.table
    if table.paused_by_moderator:
        why = table.why
    change.set_status(Status.ASLEEP, why)
    if not table.private:
        change.announce(news.FellAsleep(why, table.paused_by_moderator))


def resume(change: Change, by: str, *, moderator: bool = False) -> None:
    change.require_unfinished()
    if change.damaged:
        raise Damaged(change.table)
    if change.running:
        raise Refused(Reason.ALREADY_RUNNING)
    if change.table.paused_by_moderator and not moderator:
        raise Refused(Reason.ONLY_MODERATOR_RESUMES)
    table = change.table
    table.paused_by_moderator, table.active_at = False, change.now
    if table.resumes_at is not None:
        if moderator or not not_back(table):
            go_on(change)
        return
    lasted = _excuse_others(change)
    if change.game.realtime and lasted > _SHORT_PAUSE and not moderator and not_back(table):
        change.set_status(Status.PAUSED, "It goes on when everybody is back.")
        table.resumes_at = change.now + lasted
        change.announce(news.ResumeAsked(by, about(lasted)), _players_to_call_back(change))
    else:
        change.set_status(Status.PLAYING)
        change.announce(f"{by} resumes the game.", _players_to_call_back(change))


def not_back(table: Table) -> list[int]:
    """The seats whose players have done nothing since the game was resumed."""
    return [index for index in table.present() if table.seats[index].excused_until]


def go_on(change: Change) -> None:
    """The wait for the players of a real-time game is over."""
    change.set_status(Status.PLAYING)
    change.announce("The game goes on.", _players_to_call_back(change))


def _excuse_others(change: Change) -> float:
    """Nobody can know when a pause will end, so they get as long as it lasted to come back, up to a day."""
    table = change.table
    lasted = DAY if table.status is Status.ASLEEP else min(DAY, change.now - table.ticked_at)
    for index in table.present():
        if index != change.actor:
            table.seats[index].excused_until = max(table.seats[index].excused_until, change.now + lasted)
    return lasted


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
    change.reset_clocks()


def end(change: Change, why: str) -> None:
    if change.table.status.over:
        raise Refused(Reason.ALREADY_CLOSED)
    change.set_status(Status.ENDED, why)
    change.announce(f"The game has ended with no result. {why}")


def finish(change: Change, outcome: Outcome) -> None:
    table = change.table
    table.outcome = ranking.ranked(table, outcome)
    table.barely_played = table.rated and ranking.barely_played(change)
    change.set_status(Status.FINISHED)
    if not table.private:
        change.writes.placings = ranking.placings(table, table.outcome)


def finish_early(change: Change, reason: str) -> None:
    finish(change, msgspec.structs.replace(change.state.score_now(), reason=reason))


def may_take_win(snapshot: Snapshot) -> int | None:
    """The seat that can end the game as its winner, since every rival has left."""
    able = snapshot.loaded is not None and not snapshot.table.paused_by_moderator
    return ranking.last_one_left(snapshot.table) if able else None


def take_win(change: Change, user_id: int) -> None:
    change.require_unfinished()
    index, _ = change.seat(user_id)
    if may_take_win(change) != index:
        raise Refused(Reason.NO_WIN_TO_TAKE)
    change.touch(index)
    award_win(change)


def award_win(change: Change) -> None:
    finish_early(change, "Everybody else left the game.")


def follow_seats(change: Change) -> None:
    """What follows when seats change hands, whatever the cause. Every change ends with this."""
    table, before = change.table, change.before
    if table.status.over or not before.started:
        return
    if change.loaded is not None:
        for index, (seat, old) in enumerate(zip(table.seats, before.table.seats, strict=True)):
            stepped_in = seat.computer_decides and not old.computer_decides
            if stepped_in or (seat.user_id, seat.computer) != (old.user_id, old.computer):
                change.drop_draft(index)
    if not table.people() and not _awaits_substitute(change):
        if change.damaged or table.private:
            end(change, "Everybody left.")
        else:
            finish_early(change, "Everybody left the game.")
    elif len(table.people()) < len(before.table.people()) and not any(seat.offer for seat in table.seats):
        _offer_win(change)


def _offer_win(change: Change) -> None:
    if (winner := may_take_win(change)) is not None:
        change.announce(news.WinOffered(winner), change.table.people())


def _awaits_substitute(snapshot: Snapshot) -> bool:
    """A seat is open, and the game goes on meanwhile or a moderator has it in hand."""
    table = snapshot.table
    return any(seat.open for seat in table.seats) and (snapshot.running or table.paused_by_moderator)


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
    change.rewound = True
    for seat in range(len(table.seats)):
        change.drop_draft(seat)
    change.forget_undo()
    table.vote, table.rewound = None, True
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
