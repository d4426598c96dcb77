"""Nodwick as a title."""

from collections.abc import Sequence

from engines.core import Game, Option, Rng
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import CARDS
from engines.nodwick.computer.strategy import NodwickStrategy
from engines.nodwick.moves import NodwickMove
from engines.nodwick.rules import hourglass, setup
from engines.nodwick.state import NodwickState
from engines.nodwick.text.wording import NodwickWording


class Nodwick(Game[NodwickState, Deck]):
    key = "nodwick"
    title = "Nodwick"
    tagline = "Trade all at once, against the hourglass, to tape a henchman back together."
    credit = "Designed by Frank Branham, published by Jolly Roger Games, after the comic by Aaron Williams"
    house_note = (
        "The parts' costs, the henchmen's names, four of their colours and most finishing bonuses are house values, "
        "not the printed ones."
    )
    length = "about 10 minutes"
    players = range(3, 7)
    realtime = True
    options = (Option("lenient", "Piffany's lenient rule", "A player who is caught by a call of Time still draws."),)

    state_type = NodwickState
    move_type = NodwickMove
    box_type = Deck
    wording = NodwickWording()
    strategy = NodwickStrategy()

    def set_up(self, players: int, options: frozenset[str], box: Deck, rng: Rng) -> NodwickState:
        return setup.set_up(NodwickState, players, options, box, rng)

    def catalogue(self, box: Deck, options: frozenset[str]) -> Sequence[str]:
        return [*map(box.use_of, CARDS), *hourglass.USES]


GAME = Nodwick()
