"""The title."""

from collections.abc import Sequence

from engines.core import Game, Option, Rng
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.computer.strategy import NehemiahStrategy
from engines.nehemiah.moves import NehemiahMove
from engines.nehemiah.rules import setup
from engines.nehemiah.state import NehemiahState
from engines.nehemiah.text.wording import NehemiahWording

LEADERS = "leaders"


class Nehemiah(Game[NehemiahState, NehemiahBox]):
    key = "nehemiah"
    title = "Nehemiah"
    tagline = "Rebuild Jerusalem: queue for work, pay to share a rival's labour, and win three majorities."
    credit = "Designed by Łukasz Woźniak and published by Gry Leonardo"
    house_note = "The mix of the decks, most of the scoring tables and the leaders' names are house values."
    length = "about 45 minutes"
    players = range(2, 5)
    options = (Option(LEADERS, "Construction leaders", "Each round opens with sealed auctions for special powers."),)

    state_type = NehemiahState
    move_type = NehemiahMove
    box_type = NehemiahBox
    wording = NehemiahWording()
    strategy = NehemiahStrategy()

    def set_up(self, players: int, options: frozenset[str], box: NehemiahBox, rng: Rng) -> NehemiahState:
        return setup.set_up(NehemiahState, players, LEADERS in options, box, rng)

    def catalogue(self, box: NehemiahBox, options: frozenset[str]) -> Sequence[str]:
        cards = [box.card_uses[face][0] for face, card in enumerate(box.cards) if any(card.copies)]
        powers = dict.fromkeys(box.leader_deck) if LEADERS in options else {}
        return cards + [box.leader_uses[power][0] for power in powers]


GAME = Nehemiah()
