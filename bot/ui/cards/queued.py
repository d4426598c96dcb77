"""What a player's own panel says of their queued turn."""

from discord import ButtonStyle

from bot.store.plans import Fate, QueuedTurn
from bot.tables import queued
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, button
from bot.ui.controls.plans import CancelQueued, PlayQueued
from bot.ui.text import Formatter, small

_BRIEF = 90
"""Characters of the steps, which is two lines on a phone."""
_STOPPED = {
    Fate.REWOUND: "Your queued move was dropped, since the game was rewound.",
    Fate.HANDED_OVER: "Your queued move was dropped, since the computer took your seat.",
    Fate.NOT_ASKED: "Your queued move was not played: the question that it answers did not come.",
    Fate.ILLEGAL: "Your queued move was not played: “{step}” is no longer possible. {now}",
    Fate.DIFFERENT: "Your queued move was not played: “{step}” has changed.\nThen: {was}\nNow: {now}",
    Fate.INTERRUPTED: "Your queued move was not played: {now} would decide before “{step}”.",
}


def why_not_played(snapshot: Snapshot, formatter: Formatter, seat: int) -> str:
    """For that player alone."""
    turn = snapshot.queued.get(seat)
    if turn is None or turn.fate not in _STOPPED:
        return ""
    step, was, now = turn.steps[turn.failed].name, turn.was or "nothing more", turn.now or "nothing more"
    return formatter.say(_STOPPED[turn.fate].format(step=step, was=was, now=now))


def queued_text(snapshot: Snapshot, formatter: Formatter, seat: int, *, whole: bool) -> str:
    turn = snapshot.queued.get(seat)
    if turn is None or turn.fate in _STOPPED:
        return small(why_not_played(snapshot, formatter, seat))
    steps = formatter.say(_steps(turn, whole))
    if turn.fate is Fate.PLAYED:
        return small(f"Played as you queued it: {steps}")
    if queued.is_due(snapshot, seat):
        return small(f"Your plan still holds: {steps}")
    return small(f"Queued, to be offered: {steps}" if turn.offered else f"Queued: {steps}")


def queued_buttons(snapshot: Snapshot, seat: int) -> list[Button]:
    table = snapshot.table
    if not queued.is_waiting(snapshot, seat):
        return []
    if queued.is_due(snapshot, seat):
        play = PlayQueued(table.id, seat, table.epoch, snapshot.state.serials[seat])
        return [button("Play my plan", play, style=ButtonStyle.success), button("Cancel", CancelQueued(table.id))]
    return [button("Cancel", CancelQueued(table.id))]


def _steps(turn: QueuedTurn, whole: bool) -> str:
    names = [step.name for step in turn.steps]
    kept = len(names)
    while not whole and kept > 1 and len(" · ".join(names[:kept])) > _BRIEF:
        kept -= 1
    return " · ".join(names[:kept]) + (f" and {len(names) - kept} more" if kept < len(names) else "")
