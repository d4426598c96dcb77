"""The computer plays as a sensible person would."""

import pytest

from engines.core import Rng
from engines.nocturion.components.box import INDEX
from engines.nocturion.game import GAME
from engines.nocturion.position import Earned
from tests.engines.nocturion.positions import (
    ANN,
    ARCHERS,
    BOX,
    IRON,
    KNIGHTS,
    empty,
    face_up,
    give,
    play,
    position,
    quest,
    space,
)


@pytest.mark.parametrize("card", BOX.quests, ids=lambda card: card.name)
def test_easy_does_not_sit_on_the_price_of_a_quest(card):
    game, rng = give(position(), ANN, heirlooms=3, stash=[INDEX[each] for each in card.cost]), Rng.seeded(1)
    face_up(game, card.name)
    while game.active == ANN and game.round == 2:
        play(game, ANN, GAME.strategy.easy(game.copy(), ANN, rng))
    assert game.players[ANN].quests


def test_easy_gathers_what_its_heirloom_lacks_and_equips_it():
    game, rng = give(position(marker="Winter Iron"), ANN, dice=[5], stash=[IRON], saved=1), Rng.seeded(1)
    empty(game, "Tavern")
    while game.active == ANN:
        play(game, ANN, GAME.strategy.easy(game.copy(), ANN, rng))
    assert game.players[ANN].heirlooms == (0,)


def test_hard_exchanges_its_way_to_a_big_quest_in_the_last_round():
    game, rng = give(position(), ANN, dice=[3], heirlooms=3, stash=[KNIGHTS, ARCHERS, ARCHERS, IRON]), Rng.seeded(1)
    game.year = game.last_year
    face_up(game, "Break the Siege")
    empty(game, "Farm", "Lumber Mill")
    game.marker, game.players[ANN].power_spent = space("Winter Iron"), True
    while game.active == ANN:
        play(game, ANN, GAME.strategy.hard(game.resample(ANN, rng), ANN, rng, GAME.strategy.budget).move)
    assert game.players[ANN].points[Earned.QUESTS] >= BOX.quests[quest("Break the Siege")].points


@pytest.mark.parametrize("seed", range(3))
def test_easy_chooses_its_house_by_lot(seed):
    game = GAME.start(4, seed)
    assert len({GAME.strategy.easy(game, game.first, Rng.seeded(draw)) for draw in range(40)}) == 4
