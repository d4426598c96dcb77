"""Nocturion as a title."""

from collections.abc import Sequence

from engines.core import Game, Rng
from engines.nocturion.components.box import NocturionBox
from engines.nocturion.computer.strategy import NocturionStrategy
from engines.nocturion.moves import NocturionMove
from engines.nocturion.rules import setup
from engines.nocturion.state import NocturionState
from engines.nocturion.text.wording import NocturionWording


class NocturionGame(Game[NocturionState, NocturionBox]):
    key = "nocturion"
    title = "Nocturion"
    tagline = "Draft dice, summon beasts and race for quests as the seasons circle a dark city."
    credit = "Designed by Giorgos Skourtis and published by Vesuvius Media."
    house_note = (
        "The rulebook shows almost no cards, so the locations, Houses, quests, beasts and curses are mostly ours."
    )
    length = "about 45 minutes"
    players = range(2, 5)

    state_type = NocturionState
    move_type = NocturionMove
    box_type = NocturionBox
    wording = NocturionWording()
    strategy = NocturionStrategy()

    def set_up(self, players: int, options: frozenset[str], box: NocturionBox, rng: Rng) -> NocturionState:
        return setup.set_up(NocturionState, players, box, rng)

    def catalogue(self, box: NocturionBox, options: frozenset[str]) -> Sequence[str]:
        names = [
            *(f"location: {location.name}" for location in box.locations),
            *(f"heirloom: {heirloom.name}" for house in box.houses for heirloom in house.heirlooms),
            *(f"power: {power.name}" for house in box.houses for power in house.powers),
            *(f"quest: {quest.name}" for quest in box.quests),
            *(f"{use}: {beast.name}" for beast in box.beasts for use in ("beast", "ability")),
            *(f"curse: {curse.name}" for curse in box.curses),
        ]
        return list(dict.fromkeys(names))


GAME = NocturionGame()
