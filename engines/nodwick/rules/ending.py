"""Finishing a henchman, and the last run of sand."""

from msgspec.structs import replace

from engines.core import Event, who
from engines.core.rules import Log
from engines.nodwick.position import STALL, Position, later
from engines.nodwick.rules import offers

LAST_CHANCE = 8.0
"""The least that the last run of sand lasts, so that a close finish stays possible."""


def finish(state: Position, seat: int, log: Log) -> None:
    state.players[seat].finished = state.clock
    log.append(Event(f"🎉 {who(seat)} has a whole henchman, and turns him face down!", brief="Finished!", weight=3))
    offers.leave_market(state, seat, log)
    finishers = sum(player.finished is not None for player in state.players)
    if finishers == state.player_count:
        end(state, log)
    elif state.ends_at is None and finishers >= state.box.endings[state.player_count].finishers:
        start_last_sand(state, "That was the last henchman needed", log)


def stall(state: Position, log: Log) -> None:
    state.stalled = True
    start_last_sand(state, f"Nobody has healed for {STALL / 60:.0f} minutes", log)


def start_last_sand(state: Position, cause: str, log: Log) -> None:
    state.ends_at = max(state.glass.empty_at, later(state.clock, LAST_CHANCE))
    state.glass = replace(state.glass, may_flip=False)
    state.turn += 1
    log.append(Event(f"⌛ {cause}: the last sand runs for {state.ends_at - state.clock:.0f} seconds. Trade and heal!"))


def end(state: Position, log: Log) -> None:
    state.over = True
    state.ends_at = state.clock
    state.offers, state.calls = (), ()
    for player in state.players:
        player.stakes, player.draft = (), None
    log.append(Event("The game is over, and all the henchmen are turned face up.", reveals=True))
