"""Undo gives exactly the position before the player's last move, and hides no reveal or other person's act."""

from dataclasses import dataclass

import msgspec

from engines.core import State
from tests.bot.machine.registry import on_change, on_deed


@dataclass
class _Made:
    user_id: int
    before: State
    others_drafted: bool = False


def _moves(world, snapshot):
    """Those that may still be taken back, oldest first."""
    return world.memory("moves").setdefault(snapshot.table.id, [])


def _position(snapshot, state):
    """Without what is no part of the game: the numbers of the controls, and Stop for me."""
    return snapshot.game.save(msgspec.structs.replace(state, serials=[0] * state.player_count, stops=()))


def _others_draft(made, member):
    for each in made:
        each.others_drafted |= each.user_id != member.id


@on_deed("moved")
def note_move(world, member, move, before, after):
    made = _moves(world, before)
    if move.draft:
        _others_draft(made, member)
    elif after.table.reveals > before.table.reveals or before.state.reveals(before.table.seat_of(member.id), move):
        made.clear()
    else:
        made[:] = [*(each for each in made if each.user_id == member.id), _Made(member.id, before.state)]


@on_deed("went back")
def note_back(world, member, before, state):
    made, seat = _moves(world, before), before.table.seat_of(member.id)
    _others_draft(made, member)
    if made and made[-1].user_id == member.id and _same(before, made[-1], state, seat):
        made.pop()


@on_change
def note_reveal(world, before, after):
    if before is not None and after.table.reveals > before.table.reveals:
        _moves(world, after).clear()


def _same(snapshot, made, state, seat):
    if made.others_drafted:
        return (state.turn, state.view(seat)) == (made.before.turn, made.before.view(seat))
    return _position(snapshot, state) == _position(snapshot, made.before)


@on_deed("undid")
def undo_is_exact(world, member, before, state):
    made = _moves(world, before)
    own = before.table.id, before.table.seat_of(member.id)
    if own in world.memory("played in advance"):
        made.clear()  # No act reports the moves of a queued turn.
        return
    assert made, "Undo went back over a reveal"
    assert made[-1].user_id == member.id, "Undo went back over another person's move"
    assert _same(before, made.pop(), state, before.table.seat_of(member.id)), (
        "Undo did not give the position before the last move"
    )
