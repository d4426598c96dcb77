"""The title, which the package's entry point names."""

from plimsoll.components import PLAYERS, PlimsollBox
from plimsoll.computer import PlimsollStrategy
from plimsoll.position import PlimsollMove, Step
from plimsoll.state import PlimsollState
from plimsoll.wording import PlimsollWording
from tablekeeper import Game, Rng


class Plimsoll(Game[PlimsollState, PlimsollBox]):
    key = "plimsoll"
    title = "Plimsoll"
    tagline = "Fill a ferry exactly to its line, or sink it with your rivals' cargo aboard."
    credit = "Made for Tablekeeper, as its example game."
    house_note = "There is no printed edition, so every value is a house value."
    length = "about 10 minutes"
    players = PLAYERS

    state_type = PlimsollState
    move_type = PlimsollMove
    box_type = PlimsollBox
    wording = PlimsollWording()
    strategy = PlimsollStrategy()
    painter = "plimsoll.painter:PAINTER"

    def set_up(self, players: int, options: frozenset[str], box: PlimsollBox, rng: Rng) -> PlimsollState:
        state = PlimsollState(
            box=box,
            rng=rng,
            serials=[1] * players,
            steps=[Step("load", 0)],
            pile=list(rng.shuffled(box.weights)),
            hands=[()] * players,
            cargo=[()] * len(box.ferries),
            gone=[],
            freight=[0] * players,
            bonuses=[0] * players,
            fines=[0] * players,
        )
        for seat in range(players):
            state.deal(seat)
        return state

    def catalogue(self, box: PlimsollBox, options: frozenset[str]) -> list[str]:
        return [f"ferry: {ferry.name}" for ferry in box.ferries]


GAME = Plimsoll()
