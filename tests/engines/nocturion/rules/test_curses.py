"""Giving and removing curses, and what each kind does."""

import pytest

from engines.core import Rng
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.position import Earned
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    BOX,
    CAT,
    IRON,
    WOOD,
    activate,
    altered,
    beast,
    complete,
    curse,
    earned,
    end_round,
    give,
    held,
    next_curse,
    play,
    position,
    quest,
    task,
    use,
)


def test_there_are_18_curses_of_seven_kinds():
    assert (len(BOX.curse_deck), len({card.lasting.rule for card in BOX.curses})) == (18, 7)


def test_only_its_giver_reads_a_curse_and_must_then_give_it():
    game = position(3)
    next_curse(game, "Rot")
    events = activate(game, ANN, "Graveyard", m.ACCEPT)
    assert game.moves(ANN) == [m.Afflict(BEN), m.Afflict(CAT)]
    assert (game.view(ANN).drawn_curse, game.view(BEN).drawn_curse) == (curse("Rot"), NONE)
    assert not any("Rot" in event.text for event in events)
    assert len({game.resample(BEN, Rng.seeded(seed)).steps[-1].subject for seed in range(20)}) > 1
    play(game, ANN, m.Afflict(CAT))
    assert game.players[CAT].curses == (curse("Rot"),)


def test_an_empty_curse_deck_is_reshuffled():
    game = position()
    game.curse_deck, game.curse_discards = (), game.curse_deck
    activate(game, ANN, "Graveyard", m.ACCEPT)
    assert (len(game.curse_deck), game.curse_discards) == (17, ())


def test_the_church_removes_a_curse_and_gives_no_cup():
    game = give(position(), ANN, curses=["Rot"])
    activate(game, ANN, "Church")
    assert m.ACCEPT not in game.moves(ANN)
    play(game, ANN, m.Lift(curse("Rot")))
    assert (game.players[ANN].curses, game.cup) == ((), NONE)


def test_the_cup_shields_its_holder():
    game = position(3)
    activate(game, ANN, "Church", m.ACCEPT, m.END_TURN)
    activate(game, BEN, "Graveyard", m.ACCEPT)
    assert [len(player.curses) for player in game.players] == [0, 0, 1]


def test_with_nobody_to_curse_nothing_is_drawn():
    game = position()
    activate(game, ANN, "Church", m.ACCEPT, m.END_TURN)
    activate(game, BEN, "Graveyard")
    assert (task(game), len(game.curse_deck)) == (Task.TURN, 18)


def test_a_fourth_curse_replaces_an_old_one_and_by_default_the_oldest():
    game = give(position(), BEN, curses=["Rot", "Blight", "Dread"])
    next_curse(game, "Bloodthurst")
    activate(game, ANN, "Graveyard", m.ACCEPT)
    assert game.moves(BEN) == [m.Lift(curse(name)) for name in ("Rot", "Blight", "Dread")]
    assert game.window(BEN).default == m.Lift(curse("Rot"))
    play(game, BEN, m.Lift(curse("Blight")))
    assert game.players[BEN].curses == tuple(map(curse, ("Rot", "Dread", "Bloodthurst")))


def test_blight_stops_doubles():
    game = give(position(marker="Autumn Gold"), ANN, curses=["Blight"])
    activate(game, ANN, "Farm")
    assert held(game, ANN) == [WOOD]


def test_shackles_stop_arrows_but_not_abilities():
    game = give(position(), ANN, curses=["Shackles"], dice=[3], beasts=["Iron Wyvern"])
    assert "curse" in game.refusal(ANN, m.Nudge(beast("Iron Wyvern"), 3))
    assert use("Iron Wyvern") in game.moves(ANN)


def test_silence_stops_the_houses_exhaust_abilities():
    game = give(position(), ANN, curses=["Silence"], dice=[3], heirlooms=1)
    assert "curse" in game.refusal(ANN, m.UsePower(0))


@pytest.mark.parametrize(("copies", "kept"), [(1, 4), (2, 2)])
def test_rot_lowers_the_resource_limit_and_stacks(copies, kept):
    game = give(position(), ANN, curses=["Rot"] * copies, stash=[IRON] * 6)
    end_round(game)
    assert held(game, ANN) == [IRON] * kept
    assert len(game.players[ANN].curses) == copies, "curses outlast the round"


def test_dishonour_takes_a_point_off_each_quest():
    game = give(position(), ANN, curses=["Dishonour"])
    complete(game, ANN, "Night Patrol")
    assert earned(game, ANN, Earned.QUESTS) == BOX.quests[quest("Night Patrol")].points - 1


def test_a_custom_curse_can_take_points_off_summons_but_not_below_zero():
    box = altered(lambda parts: parts["curses"][curse("Rot")].update(lasting={"rule": "summon_points", "by": -2}))
    for name, points in (("Moon Owl", 1), ("Elder Treant", 0)):
        game = give(position(box=box), ANN, curses=["Rot"], hand=[name])
        activate(game, ANN, "Farm", m.Summon(beast(name)))
        assert earned(game, ANN, Earned.BEASTS) == points


def test_dread_lowers_the_hand_limit():
    game = give(position(), ANN, curses=["Dread"])
    end_round(game)
    assert [len(player.hand) for player in game.players] == [2, 3]
