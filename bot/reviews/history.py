"""A finished table's checkpoints and log, as a review reads them."""

import asyncio
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from bot.store.records import Checkpoint, Entry, Kind
from bot.store.reviews import Tenure
from bot.store.tables import TableStore
from bot.tables.snapshot import Snapshot
from engines.core import TABLE, BadSave, who
from engines.review.records import Logged, Turn

# The log does not say who made a move, but its notes do. Stored logs keep their wording, so these only ever grow.
_AWAY = "^{seat} (resigns|hands the seat to the computer)|The computer stands in for {seat}"
_BACK = "^{seat} (is back|takes over seat)"
_FOR_THIS_TURN = "^{seat} (ran out of time|did not answer in time)|^The computer decides for [^.]*{seat}"


async def read_turns(
    store: TableStore, snapshot: Snapshot, tenure: Tenure | None, only: int | None = None
) -> list[Turn]:
    """All of them or, with no `tenure`, `only` one. A damaged checkpoint loses the moves on both its sides."""
    table = snapshot.table
    numbers = [turn for turn, _ in await store.turns(table.id) if only is None or turn >= only]
    points: list[Checkpoint | None] = []
    for number in numbers if only is None else numbers[:2]:
        points.append(None)
        with suppress(BadSave):
            points[-1] = await store.checkpoint(table.id, number)
    if len(points) == len(numbers):
        points.append(Checkpoint(0, table.logged, 0, snapshot.game.save(snapshot.state)))
    bounds = [point.logged for point in points if point] or [0]
    entries = await store.entries(table.id, moves=True, numbers=range(bounds[0] if only else 0, bounds[-1] + 1))
    return await asyncio.to_thread(_turns, points, entries, tenure, only, snapshot.game.realtime)


def _turns(
    points: Sequence[Checkpoint | None],
    entries: Sequence[Entry],
    tenure: Tenure | None,
    only: int | None,
    realtime: bool,
) -> list[Turn]:
    own, logged = set(_in_person(entries, tenure) if tenure else ()), [entry.number for entry in entries]
    turns = []
    for start, end in pairwise(points):
        if start is not None and only in (None, start.turn):
            last = end or start
            within = entries[bisect_right(logged, start.logged) : bisect_right(logged, last.logged)]
            headlines = _headlines(within, realtime=realtime)
            turns.append(Turn(start.turn, start.state, last.state, _moves(within, own), headlines))
    return turns


def _in_person(entries: Sequence[Entry], tenure: Tenure) -> Iterator[int]:
    """The entries at which the person had the seat, and no computer played it for them."""
    away, back, for_this_turn = (
        re.compile(each.format(seat=re.escape(who(tenure.seat)))) for each in (_AWAY, _BACK, _FOR_THIS_TURN)
    )
    absent, lost_turn = False, None
    for entry in entries:
        if entry.kind is Kind.NOTE:
            absent = bool(away.search(entry.text)) or (absent and not back.search(entry.text))
            lost_turn = entry.turn if for_this_turn.search(entry.text) else lost_turn
        elif entry.turn != lost_turn:
            lost_turn = None
            if not absent and any(entry.number in span for span in tenure.spans):
                yield entry.number


def _moves(entries: Sequence[Entry], own: set[int]) -> tuple[Logged, ...]:
    moves: list[Logged] = []
    for entry in entries:
        if entry.kind is Kind.MOVE:
            moves.append(Logged(entry.number, entry.actor, entry.text, (), entry.heading, entry.number in own))
        elif entry.kind is Kind.EVENT:
            if not moves or moves[-1].seat != entry.actor:
                moves.append(Logged(entry.number, None, "", (), entry.heading))
            moves[-1] = replace(moves[-1], told=(*moves[-1].told, entry.text), stage=entry.heading)
    return tuple(moves)


def _headlines(entries: Sequence[Entry], *, realtime: bool) -> tuple[tuple[int, str], ...]:
    briefs = sorted(
        (each for each in reversed(entries) if each.brief and each.visible_to(None)), key=lambda each: -each.weight
    )
    if not (briefs or realtime):
        return tuple((each.actor, "") for each in entries if each.kind is Kind.MOVE and each.actor is not None)[:1]
    seats = (each.actor if each.by is None else each.by for each in briefs)
    return tuple((TABLE if seat is None else seat, each.brief) for seat, each in zip(seats, briefs, strict=True))
