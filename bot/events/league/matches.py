"""A match's table: opening it, taking a dropout out of it, and ending it at the deadline."""

from contextlib import suppress

from bot.events.change import EventChange
from bot.events.league.record import League, Match
from bot.store.event_records import Entry, EventTable
from bot.store.openings import Stage
from bot.store.records import Pace
from bot.tables import lifecycle, lobby, seats
from bot.tables.errors import Refused

_DEADLINE_PASSED = "The league's round reached its deadline."


def open_match(change: EventChange[League], match: Match) -> None:
    league, terms = change.event, change.event.terms
    people = [player for player in match.seats if player in league.playing()]
    match.dropouts = [player for player in match.seats if player not in people]
    if len(people) < 2:
        match.walkover = True
        return
    what = "the final" if league.is_final(match.round) else f"round {match.round}, match {match.number}"
    match.table = change.open_table(
        match.game,
        people,
        f"{league.name}: {what}",
        f"This is {what} of your league. If it is not over by the round's deadline, it is scored as it stands.",
        round=match.round,
        computers=len(match.dropouts),
        pace=terms.pace,
        turn_limit=terms.turn_limit,
        in_order=True,
        ready_check=terms.pace is Pace.LIVE,
    ).number


def could_not_open(league: League, match: Match) -> bool:
    """It has no table through no fault of its players, and the organiser has given it no result."""
    table = league.table_of(match)
    wanted = len(set(match.seats).intersection(league.playing())) > 1
    return table is not None and table.stage is Stage.FAILED and match.corrected is None and wanted


async def unseat_dropouts(change: EventChange[League], table: EventTable) -> None:
    for entrant in map(change.event.entrant, table.entrants):
        if entrant.entry is Entry.IN or entrant.user_id is None or table.table_id is None:
            continue
        with suppress(Refused):  # A table that cannot be changed now is ended at the deadline.
            if entrant.user_id in (await change.host.get(table.table_id)).table.people():
                async with change.host.edit(table.table_id) as game:
                    (seats.resign if game.started else lobby.leave)(game, entrant.user_id)


async def call_time(change: EventChange[League], table: EventTable) -> None:
    """A game is scored as it stands. One that has not begun, or cannot be read, has no result."""
    if table.table_id is None:
        await change.give_up(table)
        return
    with suppress(Refused):
        async with change.host.edit(table.table_id) as game:
            game.require_unfinished()
            if game.loaded is not None:
                lifecycle.finish_early(game, _DEADLINE_PASSED)
    with suppress(Refused):
        await change.host.end(table.table_id, _DEADLINE_PASSED)
