"""An ability is offered exactly when its effect would not be skipped."""

import pytest

from engines.nocturion.components.schema import Does, Effect
from engines.nocturion.rules.effects import can_happen
from engines.nocturion.steps import step_for
from tests.engines.nocturion.positions import ANN, BEN, BOX, CITY, IRON, WOOD, empty, give, position


def bare():
    game = position()
    empty(game, *CITY)
    game.reserve = [0] * len(game.reserve)
    game.beast_deck = game.curse_deck = ()
    game.hammer = game.cup = ANN
    return game


def rich():
    own = next(beast.name for beast in BOX.beasts if beast.resource == "iron")
    hand, tired = [beast.name for beast in BOX.beasts if beast.name != own][:2]
    game = give(position(), ANN, dice=[3], stash=[IRON, WOOD], beasts=[own], hand=[hand], exhausted=[tired])
    give(game, ANN, curses=[BOX.curses[0].name])
    return give(game, BEN, stash=[IRON, WOOD])


@pytest.mark.parametrize("build", [bare, rich])
@pytest.mark.parametrize("does", [does for does in Does if does is not Does.CANCEL])
def test_an_effect_can_happen_exactly_if_its_rule_asks_or_does_something(does, build):
    game, step, log = build(), step_for(Effect(does), ANN, "A card", resource=IRON), []
    expected, before = can_happen(game, step), game.steps.copy()
    game.steps.append(step)
    game.rules[step.task].settle(game, step, log)
    skipped = game.steps == before and not log
    assert expected != skipped
