"""Heirlooms, the Houses' abilities, and quests with their eight abilities."""

import pytest

from engines.nocturion import moves as m
from engines.nocturion.components.box import INDEX, NONE
from engines.nocturion.components.schema import Does
from engines.nocturion.position import Earned
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    ARCHERS,
    BEN,
    BOX,
    GOLD,
    IRON,
    KNIGHTS,
    WIZARD,
    WOOD,
    activate,
    beast,
    complete,
    earned,
    end_round,
    face_up,
    give,
    held,
    house,
    play,
    position,
    quest,
    spot,
    task,
)

HOUSES = [card.name for card in BOX.houses]


def leading(name, **things):
    return give(position(houses=(name, next(other for other in HOUSES if other != name))), ANN, **things)


def quests_that(does):
    return pytest.mark.parametrize("name", [card.name for card in BOX.quests if card.effect.does is does])


@pytest.mark.parametrize("piece", range(3))
@pytest.mark.parametrize("name", HOUSES)
def test_any_heirloom_may_come_first(name, piece):
    heirloom = BOX.houses[house(name)].heirlooms[piece]
    assert "needs" in leading(name).refusal(ANN, m.Equip(piece))
    game = leading(name, stash=[INDEX[resource] for resource in heirloom.cost] * 2)
    play(game, ANN, m.Equip(piece))
    assert (len(held(game, ANN)), game.players[ANN].score(BOX)) == (len(heirloom.cost), heirloom.points)
    assert game.refusal(ANN, m.Equip(piece))


@pytest.mark.parametrize("name", HOUSES)
@pytest.mark.parametrize(("heirlooms", "picks"), [(2, 2), (3, 3)])
def test_every_house_drafts_an_extra_die_with_three_heirlooms(name, heirlooms, picks):
    game = leading(name, heirlooms=heirlooms)
    end_round(game)
    assert len(game.pool) + sum(len(player.dice) for player in game.players) == picks


def test_kinship_makes_summons_free():
    game = leading("Wyrmholt", heirlooms=1, hand=["Gargoyle"], stash=[IRON])
    activate(game, ANN, "Farm", m.Summon(beast("Gargoyle")))
    assert held(game, ANN) == [IRON, WOOD]


def test_second_wind_refreshes_a_beast():
    assert leading("Wyrmholt", heirlooms=1, exhausted=["Gazer"]).refusal(ANN, m.UsePower(1))
    game = leading("Wyrmholt", heirlooms=2, exhausted=["Gazer"])
    play(game, ANN, m.UsePower(1))
    assert game.players[ANN].exhausted == ()


def test_tithe_takes_gold_even_on_another_players_turn():
    game = leading("Goldmere", heirlooms=1)
    play(game, ANN, m.END_TURN, m.UsePower(0))
    assert (held(game, ANN), game.waiting_for()) == ([GOLD], (BEN,))


def test_deep_purse_pays_gold_only_for_what_is_lacking():
    game = leading("Goldmere", heirlooms=2, stash=[WOOD, GOLD])
    face_up(game, "Fill the Granary")
    assert game.refusal(ANN, m.Fulfil(quest("Fill the Granary"))), "its own Gold cannot pay twice"
    give(game, ANN, stash=[GOLD, GOLD])
    play(game, ANN, m.Fulfil(quest("Fill the Granary")))
    assert held(game, ANN) == [GOLD]


def test_forced_march_turns_a_die():
    game = leading("Stormhold", heirlooms=1, dice=[2])
    play(game, ANN, m.UsePower(0), m.TurnDie(2, 6))
    assert game.players[ANN].dice == (6,)


def test_renown_adds_to_each_quest():
    game = leading("Stormhold", heirlooms=2)
    complete(game, ANN, "Night Patrol")
    assert earned(game, ANN, Earned.QUESTS) == BOX.quests[quest("Night Patrol")].points + 2


def test_pilfer_takes_a_token_without_gathering():
    game = give(leading("Nightveil", heirlooms=1), BEN, beasts=["Timber Troll"])
    marker = game.marker
    play(game, ANN, m.UsePower(0), m.Forage(spot("Farm")))
    assert (held(game, ANN), game.stocked[spot("Farm")]) == ([WOOD], False)
    assert (game.marker, game.waiting_for()) == (marker, (ANN,))


def test_hex_curses_and_uses_up_the_houses_one_token():
    game = leading("Nightveil", heirlooms=2)
    play(game, ANN, m.UsePower(1))
    assert (len(game.players[BEN].curses), earned(game, ANN)) == (1, 2)
    assert "already" in game.refusal(ANN, m.UsePower(0))


def test_there_are_eight_quests_a_level_and_eight_abilities():
    assert [sum(card.level == level for card in BOX.quests) for level in (1, 2, 3)] == [8] * 3
    assert len({card.effect.does for card in BOX.quests}) == 8


def test_a_level_two_quest_needs_two_heirlooms():
    for heirlooms, refusal in ((1, "Hold the Pass: needs 2 heirlooms, you have 1."), (2, None)):
        game = leading("Nightveil", heirlooms=heirlooms, stash=[KNIGHTS, KNIGHTS, IRON])
        face_up(game, "Hold the Pass")
        assert game.refusal(ANN, m.Fulfil(quest("Hold the Pass"))) == refusal


@pytest.mark.parametrize("card", BOX.quests, ids=lambda card: card.name)
def test_a_quest_is_paid_scored_and_replaced_after_its_ability(card):
    game = leading("Nightveil")
    complete(game, ANN, card.name)
    if task(game) is not Task.TURN:
        assert NONE in game.quests
        play(game, ANN, m.DECLINE)
    assert (held(game, ANN), earned(game, ANN, Earned.QUESTS)) == ([], card.points)
    assert {NONE, quest(card.name)}.isdisjoint(game.quests)


def test_quests_are_not_reshuffled():
    game = position()
    face_up(game, "Tend the Groves")
    game.players[BEN].quests, game.quest_decks = game.quest_decks[0], ((), *game.quest_decks[1:])
    complete(game, ANN, "Tend the Groves")
    assert game.quests.count(NONE) == 1


@quests_that(Does.SUMMON)
def test_a_free_summon_gives_its_points_and_obeys_the_limit(name):
    game = give(position(), ANN, hand=["Gargoyle"], beasts=["Harpy"], exhausted=["Gazer", "Mimic", "Kelpie"])
    complete(game, ANN, name, m.Summon(beast("Gargoyle"), beast("Harpy")))
    assert earned(game, ANN, Earned.BEASTS) == 3


@quests_that(Does.HOARD)
def test_points_per_two_resources_count_after_paying(name):
    game = give(position(), ANN, stash=[ARCHERS] * 5)
    complete(game, ANN, name)
    assert earned(game, ANN) == 2


@quests_that(Does.EQUIP)
def test_a_free_heirloom_gives_its_points(name):
    game = give(position(), ANN, heirlooms=2)
    before = earned(game, ANN, Earned.HEIRLOOMS)
    complete(game, ANN, name, m.Equip(2))
    assert earned(game, ANN, Earned.HEIRLOOMS) - before == BOX.houses[house("Stormhold")].legs.points


@quests_that(Does.CHOOSE)
def test_any_one_resource(name):
    game = position()
    complete(game, ANN, name, m.Take(WIZARD))
    assert held(game, ANN) == [WIZARD]


@quests_that(Does.EXHAUST)
@pytest.mark.parametrize("second", [m.Exhaust(beast("Kelpie")), m.DECLINE])
def test_exhausting_up_to_two_gives_no_effect(name, second):
    game = give(position(), BEN, beasts=["Elder Treant", "Kelpie", "Gazer"])
    complete(game, ANN, name, m.Exhaust(beast("Elder Treant")), second)
    assert len(game.players[BEN].exhausted) == (1 if second == m.DECLINE else 2)
    assert (held(game, BEN), task(game)) == ([], Task.TURN)


@quests_that(Does.KIN)
def test_points_per_own_beast_of_the_resource(name):
    resource = BOX.quests[quest(name)].effect.resource
    kin = [card.name for card in BOX.beasts if card.resource is resource]
    game = give(
        give(position(), ANN, beasts=[kin[0], "Harpy"], exhausted=[kin[1]], hand=[kin[2]]), BEN, beasts=[kin[3]]
    )
    complete(game, ANN, name)
    assert earned(game, ANN) == 2


@quests_that(Does.ROLL)
def test_rolling_a_die_to_save(name):
    game = position()
    complete(game, ANN, name, m.ACCEPT)
    assert game.players[ANN].saved


@quests_that(Does.CASH_IN)
def test_cashing_in_takes_an_own_beast_in_either_state(name):
    game = give(give(position(), ANN, exhausted=["Gazer"], beasts=["Elder Treant"]), BEN, beasts=["Moon Owl"])
    complete(game, ANN, name)
    assert game.moves(ANN) == [m.Discard(beast("Elder Treant")), m.Discard(beast("Gazer")), m.DECLINE]
    play(game, ANN, m.Discard(beast("Gazer")))
    assert (earned(game, ANN), game.beast_discards, task(game)) == (3, (beast("Gazer"),), Task.TURN)
