"""Everything that Nucleum says to people."""

from collections.abc import Callable, Mapping, Sequence

from engines.core import Asset, Decision, Move, Topic, Wording, count
from engines.nucleum.components.box import NucleumBox, contract_tag
from engines.nucleum.components.signs import ACHIEVEMENT, DONE, POINTS, THALER, URANIUM, VERBS, WORKER
from engines.nucleum.components.terms import gain_text, progress_text
from engines.nucleum.state import NucleumState
from engines.nucleum.text import contrast
from engines.nucleum.text.decisions import decision
from engines.nucleum.text.describing import describe, projection
from engines.nucleum.text.reasons import reason
from engines.nucleum.text.reference import reference
from engines.nucleum.text.rulebook import RULEBOOK
from engines.nucleum.text.rulings import RULINGS
from engines.nucleum.views import NucleumView, PlayerView, Verb


class NucleumWording(Wording[NucleumState, NucleumView, NucleumBox]):
    def decision(self, state: NucleumState, seat: int) -> Decision | None:
        return decision(state, seat)

    def status(self, view: NucleumView) -> str:
        if view.deciding is None:
            return f"**Game over** after {count(view.round, 'round')}"
        if view.last_round is not None:
            return f"**Round {view.round}**, {'the last' if view.round == view.last_round else 'one more follows'}"
        met = sum(seat is not None for seat in view.conditions)
        if view.round:
            return f"**Round {view.round}** · {met} of {view.conditions_needed} endgame conditions"
        return "**Choosing experiments**"

    def reason(self, state: NucleumState, seat: int, move: Move) -> str:
        return reason(state, state.players[seat], move)

    def deed(self, state: NucleumState, seat: int, move: Move) -> str:
        return contrast.deed(state, state.players[seat], move)

    def assets(self, state: NucleumState, seat: int) -> Sequence[Asset]:
        return contrast.assets(state, seat)

    def hand(self, view: NucleumView) -> str:
        if view.seat is None:
            return ""
        player = view.players[view.seat]
        holdings = (
            f"{THALER} {player.thaler} Thaler",
            f"{WORKER} {count(player.workers, 'worker')}",
            f"{URANIUM} {player.uranium} uranium",
            f"{ACHIEVEMENT} {count(player.achievements, 'achievement')}",
            f"{POINTS} {player.vp} VP",
        )
        purse = " ".join(map(_unbroken, holdings))
        held = (_contract_line(view, player, index) for index in player.contracts if index is not None)
        return "\n".join((purse, *held))

    def describe(self, view: NucleumView) -> str:
        return describe(view)

    def topics(self, box: NucleumBox) -> Sequence[Topic]:
        return (*RULEBOOK, *RULINGS, *reference(box))

    def sheets(self) -> Mapping[str, Callable[[NucleumView], str]]:
        return {"Projected score": projection}


def _unbroken(text: str) -> str:
    """So that a phone does not part a number from its icon."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _contract_line(view: NucleumView, player: PlayerView, index: int) -> str:
    contract, reached = view.box.contracts[index], player.progress[index]
    emoji = DONE if reached >= contract.needed else VERBS[Verb.CONTRACT]
    return f"{emoji} {contract_tag(index)}: {progress_text(contract, reached)} → {gain_text(contract.reward)}"
