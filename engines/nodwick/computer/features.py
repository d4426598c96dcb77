"""A position as numbers, for the learned evaluation."""

from engines.core import Sketch
from engines.nodwick.components.cards import KINDS
from engines.nodwick.computer.outlook import Outlook, Terms
from engines.nodwick.position import SAND, Position
from engines.nodwick.rules.scoring import standings

FEATURES = (
    *Terms._fields,
    "points",
    "places at their price",
    "cards to come at their price",
    "empty places",
    "places beyond the time left",
    "finished",
    "passes left",
)
LAST_SAND = 0.9
"""The progress at which the last sand starts."""


def sketch(state: Position) -> Sketch:
    return Sketch(progress(state), [_seat(state, seat, points) for seat, (_, points) in enumerate(standings(state))])


def progress(state: Position) -> float:
    """By the henchmen that are nearest to ending the game, and then by the last sand."""
    if state.ends_at is not None:
        return 1 - (1 - LAST_SAND) * min(1.0, (state.ends_at - state.clock) / SAND)
    finishers = state.box.endings[state.player_count].finishers
    healed = sorted(len(player.body) for player in state.players)[-finishers:]
    return LAST_SAND * sum(healed) / (finishers * len(KINDS))


def _seat(state: Position, seat: int, points: int) -> tuple[float, ...]:
    player, outlook = state.players[seat], Outlook(state, seat)
    time = outlook.time * bool(outlook.missing)
    return (
        *outlook.terms(player.hand, player.body),
        points,
        outlook.missing * outlook.place_price,
        outlook.passes * outlook.card_price,
        outlook.missing * outlook.hope,
        max(0.0, outlook.missing - outlook.passes / 3) * time,
        player.finished is not None,
        outlook.passes * time,
    )
