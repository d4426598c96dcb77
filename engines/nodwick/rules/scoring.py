"""Points for healed parts, for matching colours and for finishing early."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core import Outcome, count
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import Cards, colour_bonus
from engines.nodwick.position import STALL, Position, later

CLOSE_FINISH = 5.0


def part_points(box: Deck, body: Cards) -> int:
    """One point for each Piffany card shown on a healed part."""
    return sum(len(box.costs[part]) for part in body)


def places(finishes: Sequence[float | None]) -> list[int | None]:
    """By seat, from 0. Those within five seconds of a group's earliest share its place, and use up the next ones."""
    found: list[int | None] = [None] * len(finishes)
    place, leader = 0, None
    for rank, (moment, seat) in enumerate(sorted((at, seat) for seat, at in enumerate(finishes) if at is not None)):
        if leader is None or moment > later(leader, CLOSE_FINISH):
            place, leader = rank, moment
        found[seat] = place
    return found


def finish_bonuses(box: Deck, finishes: Sequence[float | None]) -> list[int]:
    bonuses = box.endings[len(finishes)].bonuses
    return [0 if place is None or place >= len(bonuses) else bonuses[place] for place in places(finishes)]


def standings(state: Position) -> list[tuple[int | None, int]]:
    """By seat, its place among the finishers and its points so far."""
    finishes = [player.finished for player in state.players]
    return [
        (place, part_points(state.box, player.body) + colour_bonus(player.body) + bonus)
        for player, place, bonus in zip(
            state.players, places(finishes), finish_bonuses(state.box, finishes), strict=True
        )
    ]


def final_scores(state: Position) -> Outcome:
    players = state.players
    if state.stalled:
        reason = f"Nobody healed for {STALL / 60:.0f} minutes, and the last sand ran out."
    elif state.over:
        reason = "Enough henchmen were complete."
    else:
        reason = "The game was scored before its end."
    points = {
        "Healed parts": [part_points(state.box, player.body) for player in players],
        "Matching colour": [colour_bonus(player.body) for player in players],
        "Early finish": finish_bonuses(state.box, [player.finished for player in players]),
    }
    hands = [(len(player.hand),) for player in players]
    outcome = Outcome.ranked(reason, points, hands, stalled=state.stalled)
    return replace(outcome, tiebreak=_tiebreak(outcome.scores, [len(player.hand) for player in players]))


def _tiebreak(scores: Sequence[int], hands: Sequence[int]) -> str:
    """With the hand sizes of those who tie, in the order of their places."""
    ties = []
    for score in sorted({score for score in scores if scores.count(score) > 1}, reverse=True):
        sizes = sorted((size for each, size in zip(scores, hands, strict=True) if each == score), reverse=True)
        ties.append(f"{' against '.join(map(str, sizes))} at {count(score, 'point')}")
    return f"most cards in hand ({'; '.join(ties)})" if ties else "most cards in hand"
