"""The computer. It is handed a guess at the hidden crates, never the real ones."""

from plimsoll.state import PlimsollState
from tablekeeper import Advice, Move, Rng, Strategy, best_move, play_on


def lead(state: PlimsollState, seat: int) -> float:
    """Points ahead of the average rival. A crate that is still in the harbour counts half."""
    worth = [2 * sum(points) for points in zip(state.freight, state.bonuses, state.fines, strict=True)]
    for cargo in state.cargo if state.steps else ():
        for crate in cargo:
            worth[crate.seat] += crate.weight
    return (worth[seat] - (sum(worth) - worth[seat]) / (state.player_count - 1)) / 2


def greedy(state: PlimsollState, seat: int) -> Move:
    def lead_after(move: Move) -> float:
        after = state.copy()
        after.play(seat, move)
        return lead(after, seat)

    return max(state.moves(seat), key=lead_after)


class PlimsollStrategy(Strategy[PlimsollState]):
    budget = 600

    def easy(self, state: PlimsollState, seat: int, rng: Rng) -> Move:
        return greedy(state, seat)

    def hard(self, state: PlimsollState, seat: int, rng: Rng, budget: int) -> Advice:
        def look_ahead(position: PlimsollState, luck: Rng) -> tuple[float, int]:
            visited = play_on(position, greedy, lambda later: later.turn <= state.turn + state.player_count)
            return lead(position, seat), visited

        return best_move(state, seat, state.moves(seat), look_ahead, rng, budget)
