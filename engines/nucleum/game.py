"""The title."""

from collections.abc import Sequence

from engines.core import Game, Option, Rng
from engines.nucleum.components.box import NucleumBox, contract_tag, technology_tag
from engines.nucleum.computer.strategy import NucleumStrategy
from engines.nucleum.moves import NucleumMove
from engines.nucleum.rules.setup import set_up
from engines.nucleum.state import NucleumState
from engines.nucleum.text.wording import NucleumWording

GENTLE = "gentle"


class Nucleum(Game[NucleumState, NucleumBox]):
    key = "nucleum"
    title = "Nucleum"
    tagline = "Lay railways, mine uranium and light up the cities of Saxony and Bohemia."
    credit = "Designed by Simone Luciani and Dávid Turczi, and published by Board&Dice"
    house_note = "Most action tiles, contracts and technologies, and some sites of the map, are house values."
    length = "about 2 hours"
    players = range(2, 5)
    open_handed = True
    options = (Option(GENTLE, "Gentle start", "Everyone starts with one more worker, as suggested for beginners."),)

    state_type = NucleumState
    move_type = NucleumMove
    box_type = NucleumBox
    wording = NucleumWording()
    strategy = NucleumStrategy()

    def set_up(self, players: int, options: frozenset[str], box: NucleumBox, rng: Rng) -> NucleumState:
        return set_up(NucleumState, players, int(GENTLE in options), box, rng)

    def catalogue(self, box: NucleumBox, options: frozenset[str]) -> Sequence[str]:
        parts = box.parts
        return [
            *(f"tile: {tile.tag}" for tile in box.tiles),
            *(f"contract: {contract_tag(index)}" for index in range(len(parts.contracts))),
            *(
                f"technology: {technology_tag(index, number)}"
                for index, experiment in enumerate(parts.experiments)
                for number in range(len(experiment.technologies))
            ),
            *(f"neutral: {number + 1}" for number in range(len(parts.neutrals))),
            *(f"milestone: {number + 1}" for number in range(len(parts.milestones))),
        ]


GAME = Nucleum()
