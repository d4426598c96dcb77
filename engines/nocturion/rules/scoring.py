"""The final scores."""

from engines.core import Outcome
from engines.nocturion.position import Earned, Position

TIEBREAK = "most VP on summoned beasts, then fewest resources"


def final_scores(state: Position, reason: str) -> Outcome:
    box, players = state.box, state.players
    points = {source.name.title(): [player.points[source] for player in players] for source in Earned}
    points["Bloodthurst"] = [-player.bloodthurst_loss(box) for player in players]
    tiebreaks = [
        (sum(box.beasts[beast].points for beast in player.beasts), -min(sum(player.stash), player.stash_limit(box)))
        for player in players
    ]
    return Outcome.ranked(reason, points, tiebreaks, tiebreak=TIEBREAK, stalled=state.stalled)
