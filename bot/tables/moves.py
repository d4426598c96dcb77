"""A player's moves, Back and Undo."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.store.records import Answer
from bot.tables import reasons, undo
from bot.tables.change import Change
from bot.tables.errors import Refused, Stale
from bot.tables.reasons import Reason
from bot.tables.snapshot import Snapshot
from engines.core import IllegalMove, Layout, MalformedMove, Move, Topic

_TWO_TIPS = 200
"""The characters that a panel can spare for two tips. If they are longer, the second waits."""


@dataclass(frozen=True)
class PanelClick:
    """Who clicked, and which panel the control was drawn for."""

    user_id: int
    seat: int
    epoch: int


def make_move(change: Change, click: PanelClick, scope: int, key: str) -> Move:
    _check_click(change, click)
    try:
        move = change.game.parse_move(key)
    except MalformedMove:
        raise Stale from None
    if scope != change.state.scope(click.seat, move):
        raise Stale
    play(change, click.seat, move)
    return move


def set_toggles(change: Change, click: PanelClick, offered: Collection[str], picked: Collection[str]) -> None:
    """Make a draft's set match a menu's picks. Both collections hold `scope:key` values."""
    _check_click(change, click)
    decision = change.game.wording.decision(change.state, click.seat)
    toggles = [
        (choice.move, choice.selected, value in picked)
        for group in (decision.groups if decision else ())
        if group.layout is Layout.TOGGLES
        for choice in group.choices
        if choice.move is not None and (value := control_value(change, click.seat, choice.move)) in offered
    ]
    if not toggles:
        raise Stale
    # Switching off comes first, to make room under any limit.
    for move, selected, wanted in sorted(toggles, key=lambda toggle: toggle[2]):
        if selected != wanted:
            play(change, click.seat, move)


def control_value(snapshot: Snapshot, seat: int, move: Move) -> str:
    return f"{snapshot.state.scope(seat, move)}:{move.key()}"


def go_back(change: Change, click: PanelClick, serial: int) -> None:
    _check_click(change, click)
    if serial != change.state.serials[click.seat] or not change.state.can_go_back(click.seat):
        raise Stale
    change.state.go_back(click.seat)
    change.table.step += 1
    undo.after_back(change, click.seat)


async def undo_move(change: Change, click: PanelClick) -> None:
    _check_click(change, click)
    await undo.take_back(change, click.seat)


def set_answer(change: Change, user_id: int, ability: str, answer: Answer) -> None:
    change.require_unfinished()
    index, seat = change.seat(user_id)
    if ability not in {each.key for each in change.state.abilities(index)}:
        raise Refused(Reason.POWER_NOT_HELD)
    seat.answers[ability] = answer
    change.touch(index)


def set_stop(change: Change, user_id: int, on: bool) -> None:
    change.require_unfinished()
    index, seat = change.seat(user_id)
    seat.stop = on
    change.apply_stop_settings()
    change.touch(index)


def tips(snapshot: Snapshot, topics: Collection[str]) -> list[Topic]:
    """In a coached game, those of a decision's ideas that are new to the player."""
    fresh = [key for key in topics if key not in snapshot.table.taught] if snapshot.table.coached else []
    if not fresh:
        return []
    by_key = {topic.key: topic for topic in snapshot.game.wording.topics(snapshot.state.box)}
    both = [by_key[key] for key in fresh[:2]]
    return both if sum(len(each.title + each.tip) for each in both) <= _TWO_TIPS else both[:1]


def require_current(snapshot: Snapshot, click: PanelClick, serial: int | None = None) -> None:
    """The clicked panel is the user's own, and shows the decision with this serial."""
    index, seat = snapshot.seat(click.user_id)
    if index != click.seat:
        raise Refused(Reason.OTHER_PLAYERS_PANEL)
    snapshot.require_running()
    if not seat.in_person:
        raise Refused(Reason.COMPUTER_HAS_SEAT)
    if click.epoch != snapshot.table.epoch or serial not in (None, snapshot.state.serials[index]):
        raise Stale


def _check_click(change: Change, click: PanelClick) -> None:
    require_current(change, click)
    change.touch(click.seat)


def play(change: Change, index: int, move: Move) -> None:
    """A person's own move, whether clicked or queued."""
    table, seat = change.table, change.table.seats[index]
    if table.coached and not move.draft and (decision := change.game.wording.decision(change.state, index)):
        table.taught += [topic.key for topic in tips(change, decision.topics)]
    undo.before_move(change, index, move)
    logged = table.logged
    try:
        events = change.play(index, move)
    except IllegalMove as error:
        if move.draft and _is_selected(change, index, move):
            return
        raise Refused(reasons.AgainstTheRules(str(error))) from None
    if move.draft:
        return
    seat.moved_after, seat.remark = logged, ""
    if events and not change.game.realtime and not _acted_this_turn(change, index):
        seat.seen = logged
    if events or not change.state.can_go_back(index):
        seat.grace_ends, seat.grace_left, seat.open = None, None, False
        if table.undo:
            table.undo[-1].done = True


def _acted_this_turn(change: Change, seat: int) -> bool:
    """Whether the seat was already acting in this turn, in which case its recap keeps the turn's earlier steps."""
    earlier = [entry for entry in change.before.recent[-1:] if entry.actor == seat]
    return bool(earlier) and earlier[0].turn == change.before.state.turn


def _is_selected(change: Change, seat: int, move: Move) -> bool:
    """Picking a field's present value again is harmless."""
    decision = change.game.wording.decision(change.state, seat)
    return decision is not None and any(choice.selected and choice.move == move for choice in decision.choices())
