"""A table before Start."""

from collections.abc import Collection, Iterable
from typing import Any

from bot.store.records import Pace, Person, Seat, Status, Table
from bot.store.store import Store
from bot.tables import lifecycle, news, reasons, terms
from bot.tables.change import Change
from bot.tables.errors import Refused
from bot.tables.paces import DAY, TURN_LIMITS
from bot.tables.reasons import Reason
from bot.tables.seats import computer_name, leave_lobby
from bot.tables.snapshot import Snapshot
from engines.computer.players import Level
from engines.core import Box, Rng, State
from engines.workbook import tally

HINTS, UNRATED, INVITATION_ONLY = "+hints", "+unrated", "+invitation-only"
"""The switches that every game has, beside its own options."""
_MOST_INVITED = 20
_LATEST_START = 14 * DAY


def new_table(game: str, guild_id: int | None, channel_id: int | None, host: Person) -> Table:
    return Table(
        game=game,
        guild_id=guild_id,
        channel_id=channel_id,
        host_id=host.id,
        seats=[Seat(host.name, host.id)],
        holidays=True,
    )


async def set_up(change: Change, pace: Pace) -> None:
    """The first step of a new lobby. It keeps the server's present components, since those are what people join."""
    lifecycle.set_pace(change, pace)
    await _fix_components(change)


def copy_setup(change: Change, old: Table) -> None:
    """For a rematch: the same options and computers, with the other players invited."""
    table = change.table
    table.pace, table.options, table.hints, table.turn_limit = old.pace, list(old.options), old.hints, old.turn_limit
    table.invitation_only = old.invitation_only
    table.seats_wanted, table.starts_itself = old.seats_wanted, old.starts_itself and old.seats_wanted > 0
    table.rated = old.rated or not terms.can_be_rated(old)
    for seat in old.seats:
        if seat.user_id is None and seat.computer is not None and not (seat.resigned or seat.open):
            seat_computer(table, seat.computer)
    table.rematch_of = old.id
    same_box = table.own_box == old.own_box and (not old.own_box or table.components == old.components)
    if same_box and terms.has_holidays(table) == terms.has_holidays(old):
        table.rematch_terms = terms.key(table)
    table.invited = [seat.user_id for seat in old.seats if seat.user_id and seat.user_id != table.host_id]
    if table.invited:
        change.announce(news.RematchOpen(), table.invited)


def join(change: Change, person: Person, seen: str | None = None) -> None:
    """`seen` is the key of the terms that they were shown. Joining again accepts terms that have changed."""
    table = require_lobby(change)
    seen = terms.key(table) if seen is None else seen
    if (index := table.seat_of(person.id)) is not None:
        if index not in terms.yet_to_accept(table):
            raise Refused(Reason.ALREADY_JOINED)
        accept(change, person.id, seen)
        return
    require_may_join(change, person.id)
    table.seats.append(Seat(person.name, person.id, accepted=seen, ready=table.ready_by is not None))
    change.touch(len(table.seats) - 1)
    _ask_to_accept(change)


def require_may_join(snapshot: Snapshot, user_id: int) -> None:
    table = snapshot.table
    if table.keeps_out(user_id):
        raise Refused(Reason.REMOVED_FROM_LOBBY)
    if table.short_handed:
        raise Refused(Reason.SEATS_FIXED)
    if table.invitation_only and user_id not in table.invited:
        raise Refused(Reason.LOBBY_BY_INVITATION)
    _require_room(snapshot)


def accept(change: Change, user_id: int, seen: str) -> None:
    table = require_lobby(change)
    index, seat = change.seat(user_id)
    seat.accepted, seat.asked_to_accept = seen, False
    if index in terms.yet_to_accept(table):
        raise Refused(Reason.TERMS_CHANGED_AGAIN)
    change.touch(index)


def leave(change: Change, user_id: int) -> None:
    if (index := require_lobby(change).seat_of(user_id)) is None:
        raise Refused(Reason.NO_SEAT_TO_LEAVE)
    leave_lobby(change, index)
    change.touch()


def add_computer(change: Change, user_id: int, level: Level) -> None:
    table = _as_host(change, user_id)
    _require_room(change)
    seat_computer(table, level)


def remove(change: Change, user_id: int, target: str) -> None:
    """`target` is what `seat_key` gave, since seat numbers shift."""
    table = _as_host(change, user_id)
    index = next((index for index, seat in enumerate(table.seats) if seat_key(seat) == target), None)
    if index is None:
        raise Refused(Reason.SEAT_ALREADY_EMPTY)
    if (removed := table.seats[index].user_id) is not None:
        table.removed.append(removed)
        table.invited = [each for each in table.invited if each != removed]
    leave_lobby(change, index)
    change.actor = table.seat_of(user_id)
    _propose_terms(change, user_id)


def seat_key(seat: Seat) -> str:
    return str(seat.user_id or seat.name)


def invite(change: Change, user_id: int, guests: Iterable[int]) -> None:
    table = _as_host(change, user_id)
    new = [guest for guest in guests if guest not in table.invited and table.seat_of(guest) is None]
    if not new:
        raise Refused(Reason.ALREADY_INVITED)
    if len(table.invited) + len(new) > _MOST_INVITED:
        raise Refused(reasons.TooManyInvited(_MOST_INVITED))
    for guest in new:
        table.let_in(guest)
    change.announce(news.Invited(change.game.title), new)


def switches(table: Table) -> set[str]:
    common = {HINTS: table.hints, UNRATED: not table.rated, INVITATION_ONLY: table.invitation_only}
    return {*table.options, *(key for key, on in common.items() if on)}


def set_switches(change: Change, user_id: int, on: Collection[str]) -> None:
    table = _as_host(change, user_id)
    table.options = [option.key for option in change.game.options if option.key in on]
    table.hints, table.rated, table.invitation_only = HINTS in on, UNRATED not in on, INVITATION_ONLY in on
    call_off_ready_check(table)
    _propose_terms(change, user_id)


def set_pace(change: Change, user_id: int, pace: Pace, turn_limit: int = 0) -> None:
    table = _as_host(change, user_id)
    if turn_limit not in TURN_LIMITS or (turn_limit and change.game.realtime):
        raise Refused(Reason.TURN_LIMIT_NOT_OFFERED)
    lifecycle.set_pace(change, pace)
    table.turn_limit = turn_limit
    call_off_ready_check(table)
    _propose_terms(change, user_id)


def set_seats(change: Change, user_id: int, seats: int, *, starts_itself: bool) -> None:
    table = _as_host(change, user_id)
    if seats not in change.game.players or seats < len(table.seats):
        raise Refused(Reason.SEATS_NOT_OFFERED)
    table.seats_wanted, table.starts_itself = seats, starts_itself
    if not starts_itself:
        table.starts_at = None
    call_off_ready_check(table)


def set_time(change: Change, user_id: int, starts_at: float | None) -> None:
    """`starts_at` is a Unix time."""
    table = _as_host(change, user_id)
    require_time_on_offer(starts_at, change.writes.unix_time)
    table.starts_at = starts_at
    table.starts_itself = starts_at is not None or (table.starts_itself and table.seats_wanted > 0)
    call_off_ready_check(table)


def require_time_on_offer(starts_at: float | None, now: float) -> None:
    if starts_at is not None and not 0 < starts_at - now <= _LATEST_START:
        raise Refused(Reason.START_TIME_NOT_OFFERED)


def call_off_ready_check(table: Table) -> None:
    table.ready_by = None
    for seat in table.seats:
        seat.ready = False


def capacity(snapshot: Snapshot) -> int:
    return snapshot.table.seats_wanted or snapshot.game.players[-1]


def is_full(snapshot: Snapshot) -> bool:
    return len(snapshot.table.seats) >= capacity(snapshot)


def has_host(table: Table) -> bool:
    """At a table that the bot opened, nobody has a host's powers during a ready check."""
    return not table.opening or table.ready_by is None


async def start(change: Change, user_id: int) -> None:
    table, game = _as_host(change, user_id), change.game
    if (short := game.players[0] - len(table.seats)) > 0:
        raise Refused(reasons.TooFewPlayers(game.title, short))
    if waiting := terms.yet_to_accept(table):
        raise Refused(reasons.TermsNotAccepted(tuple(waiting)))
    await begin(change)


async def begin(change: Change) -> None:
    table, game = change.table, change.game
    call_off_ready_check(table)
    box = await (_fix_components(change) if table.components is None else fixed_box(change.services.store, change))
    table.rated, table.turns_played = table.rated and terms.can_be_rated(table), [(0, -1)] * len(table.seats)
    change.writes.box = box.digest, box.data
    seed = change.services.new_seed()
    actor = None if change.actor is None else table.seats[change.actor].user_id
    state = game.start(len(table.seats), seed, table.options, box)
    if table.in_order:
        table.seats = [table.seats[index - state.first_seat()] for index in range(len(table.seats))]
    else:
        Rng.seeded(seed, "seating").shuffle(table.seats)
    change.actor = None if actor is None else table.seat_of(actor)
    change.replace_state(state)
    change.set_status(Status.PLAYING)
    change.checkpoint()


def begin_at(change: Change, state: State, seat: int) -> None:
    """Starts a private table in mid-game, with its player at `seat` and the computers in their order around it."""
    seats = change.table.seats
    seats.insert(seat, seats.pop(0))
    change.actor, change.writes.box = seat, (state.box.digest, state.box.data)
    change.replace_state(state)
    change.set_status(Status.PLAYING)
    change.checkpoint()


async def start_coached(change: Change, user_id: int) -> None:
    change.table.hints = True
    while len(change.table.seats) < change.game.players[0]:
        seat_computer(change.table, Level.EASY)
    await start(change, user_id)


async def fixed_box(store: Store, snapshot: Snapshot) -> Box[Any]:
    """The components that a lobby opened with."""
    game, table = snapshot.game, snapshot.table
    box: Box[Any] = game.box_type.restore(await store.tables.box(table.id)) if table.own_box else game.components
    return box


async def keep_components(change: Change) -> None:
    if require_lobby(change).components is None:
        await _fix_components(change)


async def _fix_components(change: Change) -> Box[Any]:
    table, game = change.table, change.game
    own = (await change.services.store.boxes.present(table.guild_id, game.key)).data if table.guild_id else None
    box: Box[Any] = game.box_type.restore(own) if own else game.components
    table.own_box, table.components = own is not None, box.digest if own else ""
    if own:
        change.writes.box, table.sources = (box.digest, box.data), tally(box)
    return box


def _propose_terms(change: Change, host_id: int) -> None:
    if (index := change.table.seat_of(host_id)) is not None:
        change.table.seats[index].accepted = terms.key(change.table)
    _ask_to_accept(change)


def _ask_to_accept(change: Change) -> None:
    """A player is pinged once, however often the terms change before they answer."""
    waiting = (change.table.seats[index] for index in terms.yet_to_accept(change.table))
    unasked = [seat for seat in waiting if not seat.asked_to_accept]
    for seat in unasked:
        seat.asked_to_accept = True
    if unasked:
        change.announce(news.TermsChanged(), [seat.user_id for seat in unasked if seat.user_id])


def require_lobby(change: Snapshot) -> Table:
    if change.table.status is not Status.LOBBY:
        over = change.table.status.over
        raise Refused(Reason.LOBBY_CLOSED if over else Reason.ALREADY_STARTED)
    return change.table


def require_host(snapshot: Snapshot, user_id: int) -> Table:
    table = require_lobby(snapshot)
    if not has_host(table):
        raise Refused(Reason.TERMS_FIXED)
    if user_id != table.host_id:
        raise Refused(reasons.NotTheHost(table.seat_of(table.host_id or 0) or 0))
    return table


def _as_host(change: Change, user_id: int) -> Table:
    table = require_host(change, user_id)
    change.touch(table.seat_of(user_id))
    for seat in table.seats:
        if seat.user_id == user_id or (seat.user_id is not None and seat.accepted is None):
            seat.accepted = terms.key(table)
    return table


def _require_room(snapshot: Snapshot) -> None:
    if is_full(snapshot):
        raise Refused(reasons.TableFull(snapshot.game.title, capacity(snapshot)))


def seat_computer(table: Table, level: Level) -> None:
    table.seats.append(Seat(computer_name(table), computer=level))
