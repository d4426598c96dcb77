"""Recharge: income, a milestone marker and its rewards, and King's Day."""

from bisect import bisect_right

from engines import core
from engines.core import TABLE, Event, Log, Rule, by_itself, count, listed, skip_unless
from engines.nucleum.components.schema import Gain, Trigger
from engines.nucleum.components.terms import Condition, amounts_text
from engines.nucleum.moves import NucleumMove, Pass, PlaceMarker, PlaceNucleum, Recharge
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.rules.endgame import KINGS_DAYS, meet_condition, score
from engines.nucleum.rules.passing import passing
from engines.nucleum.rules.resources import gain_workers
from engines.nucleum.rules.rewards import reward, trigger_powers
from engines.nucleum.steps import (
    EndingTurn,
    Installing,
    Marking,
    MarkingLast,
    Researching,
    Retrieving,
    StartingTurn,
)

BAILOUT = Gain(thaler=2, workers=1)
TOP_SPACE_VP = 9
TOP_SEGMENT = 3
TOP_SEGMENT_LEVEL = 3
KINGS_PRIZES = (6, 2)


def income(state: Position, markers: tuple[int, ...], tiles: int) -> tuple[int, int, int]:
    """Thaler, workers and VP: each track pays as far as its marker has passed and played tiles cover."""
    if not tiles:
        return 0, 0, 0
    tracks = state.box.parts.income
    covered = bisect_right(tracks.under_slot, tiles)
    thaler, workers, vp = (min(marker, covered) - 1 for marker in markers)
    points = tracks.thaler_vp[thaler] + tracks.workers_vp[workers] + tracks.vp[vp]
    return tracks.thaler[thaler], tracks.workers[workers], points


def recharge(state: Position, step: StartingTurn, move: Recharge, log: Log) -> None:
    player = state.players[step.seat]
    seat = player.seat
    state.steps += EndingTurn(seat), Retrieving(seat), Marking(seat)
    thaler, workers, vp = income(state, player.income, len(player.played))
    text = f"{SEATS[seat]} recharges, and gains {amounts_text(thaler, workers, vp=vp, none='no income')}."
    log.append(Event(text, marks=OWN_BOARD[seat], brief="Recharged" + f", +{vp} VP" * bool(vp), weight=4))
    player.thaler += thaler
    gain_workers(player, workers, log)
    player.income_vp += vp
    score(state, player, vp, log)
    trigger_powers(state, player, Trigger.RECHARGE, log)


# The milestone marker


def marker_spaces(state: Position, player: Player) -> list[int]:
    """From the highest: those within the player's achievements, in tiers where it has no marker yet."""
    tier_of, achievements = state.box.tier_of, player.achievements
    if not achievements:
        return []
    used = [tier_of[space] for space in player.markers if space]
    return [space for space, tier in reversed(tier_of.items()) if space <= achievements and tier not in used]


def markers(state: Position, step: Marking | MarkingLast) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [*map(PlaceMarker, marker_spaces(state, player)), PlaceMarker(0) if isinstance(step, Marking) else Pass()]


def can_mark(state: Position, step: Marking | MarkingLast) -> bool:
    return bool(marker_spaces(state, state.players[step.seat]))


def mark_zero(state: Position, step: Marking, log: Log) -> None:
    place_marker(state, step, PlaceMarker(0), log)


def why_not_mark(state: Position, step: Marking | MarkingLast, move: PlaceMarker) -> str | None:
    player = state.players[step.seat]
    if move.space in marker_spaces(state, player) or (move.space == 0 and isinstance(step, Marking)):
        return None
    if move.space not in state.box.tier_of:
        return "You cannot put a marker on that space."
    if move.space > player.achievements:
        return f"That needs {count(move.space, 'achievement')}; you have {player.achievements}."
    return "You already have a marker in that tier."


def place_marker(state: Position, step: Marking | MarkingLast, move: PlaceMarker, log: Log) -> None:
    player = state.players[step.seat]
    space, seat, last = move.space, player.seat, isinstance(step, MarkingLast)
    player.markers = (*player.markers, space)
    player.achievements = 0
    segment = state.box.segment_of.get(space)
    uses = () if segment is None else (f"milestone: {state.milestones[segment] + 1}",)
    text = f"{SEATS[seat]} places {'a final' if last else 'a'} milestone marker on space {space}."
    log.append(
        Event(text, marks=("milestones", *OWN_BOARD[seat]), uses=uses, brief=f"Marker on {space}", by=seat, weight=2)
    )
    if space == state.box.top_space:
        reward(state, player, Gain(vp=TOP_SPACE_VP), "for the top space", log)
    if last:
        state.turn += 1
    elif segment is None:
        reward(state, player, BAILOUT, "as a bailout", log)
    elif segment == TOP_SEGMENT:
        state.steps.append(Researching(seat, TOP_SEGMENT_LEVEL))
    elif state.segment_nucleums[segment] and free_plants(state):
        state.steps.append(Installing(seat))


def settle_last_marking(state: Position, step: MarkingLast, log: Log) -> bool:
    if can_mark(state, step):
        state.active = step.seat
        return False
    state.steps.pop()
    return True


def leave_last_marker(state: Position, step: MarkingLast, log: Log) -> None:
    player = state.players[step.seat]
    state.turn += 1
    player.achievements = 0
    log.append(Event(f"{SEATS[player.seat]} places no final milestone marker."))


# The nucleum


def free_plants(state: Position) -> list[int]:
    board = state.board
    return [
        city for city in board.plants if board.cities[city].nucleum_bonus is not None and city not in state.nucleums
    ]


def nucleum_plants(state: Position, step: Installing) -> list[NucleumMove]:
    return [*map(PlaceNucleum, free_plants(state)), Pass()]


def why_not_install(state: Position, step: Installing, move: PlaceNucleum) -> str | None:
    return None if move.plant in free_plants(state) else "That is no plant with a free space for a nucleum."


def install(state: Position, step: Installing, move: PlaceNucleum, log: Log) -> None:
    player = state.players[step.seat]
    city = state.board.cities[move.plant]
    assert city.nucleum_bonus is not None
    state.nucleums = (*state.nucleums, move.plant)
    state.segment_nucleums = changed(state.segment_nucleums, state.box.segment_of[player.markers[-1]], False)
    text = f"{SEATS[player.seat]} places a nucleum in {city.name}."
    log.append(Event(text, marks=(f"plant:{city.tag}", "milestones"), brief=f"Nucleum in {city.name}", weight=3))
    reward(state, player, city.nucleum_bonus, "for the nucleum", log)


def leave_nucleum(state: Position, step: Installing, log: Log) -> None:
    log.append(Event(f"{SEATS[step.seat]} leaves the nucleum beside the milestone track."))


# Taking the tiles back, and King's Day


def retrieve(state: Position, step: Retrieving, log: Log) -> None:
    player = state.players[step.seat]
    player.recharges += 1
    if state.kings_days < KINGS_DAYS and all(each.recharges > state.kings_days for each in state.players):
        _kings_day(state, log)
        if state.kings_days == KINGS_DAYS:
            state.last_progress = state.turn
            meet_condition(state, player, Condition.RECHARGES, log)
    player.achievements = 0
    player.pool, player.played = player.pool + player.played, ()


def kings_prizes(state: Position) -> list[int]:
    """By seat. Each owner of a marker on the highest occupied space gets the first prize, and so on."""
    spaces = sorted({space for player in state.players for space in player.markers if space}, reverse=True)
    ranked = list(zip(spaces, KINGS_PRIZES, strict=False))
    return [sum(prize for space, prize in ranked if space in player.markers) for player in state.players]


def _kings_day(state: Position, log: Log) -> None:
    state.kings_days += 1
    prizes = kings_prizes(state)
    winners = [player for player in state.in_turn_order() if prizes[player.seat]]
    results = listed(f"{SEATS[player.seat]} scores {prizes[player.seat]} VP" for player in winners)
    log.append(Event(f"King's Day {state.kings_days}: {results or 'nobody scores'}.", marks=("milestones",)))
    for player in winners:
        log.append(Event("", brief=f"King's Day: {SEATS[player.seat]} +{prizes[player.seat]} VP", by=TABLE))
        player.royal_vp += prizes[player.seat]
        score(state, player, prizes[player.seat], log)


_PLACE_MARKER = core.Action(place_marker, why_not_mark)

RULES = {
    Marking: Rule(
        asks="place a milestone marker",
        offers=markers,
        actions={PlaceMarker: _PLACE_MARKER},
        settle=skip_unless(can_mark, mark_zero),
    ),
    Installing: Rule(
        asks="place a nucleum",
        offers=nucleum_plants,
        actions={PlaceNucleum: core.Action(install, why_not_install), Pass: passing(leave_nucleum)},
    ),
    Retrieving: Rule(settle=by_itself(retrieve)),
    MarkingLast: Rule(
        asks="place a final milestone marker",
        offers=markers,
        actions={PlaceMarker: _PLACE_MARKER, Pass: passing(leave_last_marker)},
        settle=settle_last_marking,
    ),
}
