"""What a printed card may do although none of ours does: its rule, its words, and the computer's use of it."""

import pytest

from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nocturion import moves as m
from engines.nocturion.components.terms import beast_label, beast_text, effect_text, power_text
from engines.nocturion.game import GAME
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    ARCHERS,
    BEN,
    IRON,
    WOOD,
    activate,
    beast,
    complete,
    earned,
    end_round,
    face_up,
    give,
    play,
    position,
    printed_box,
    quest,
    task,
    use,
)

BOX = printed_box()
LEVELS = (Level.EASY, Level.HARD, Level.EXPERT)


def picks(game, seat):
    """Those made and those to come, as a round begins."""
    return len(game.players[seat].dice) + sum(step.task is Task.PICK and step.seat == seat for step in game.steps)


def finish_turn(game, level):
    rng, seat = Rng.seeded(1), game.active
    while game.has_turn(seat):
        mover = game.waiting_for()[0]
        play(game, mover, advise(GAME, game, mover, level, rng, effort=0.3).move)


def test_a_quest_adds_a_die_to_the_next_draft_only():
    game = position(box=BOX)
    complete(game, ANN, "Mend the Walls")
    assert "Drafts 1 extra die next round." in GAME.wording.describe(game.view(BEN))
    end_round(game)
    assert (picks(game, ANN), picks(game, BEN)) == (2, 1)
    while task(game) is Task.PICK:
        play(game, game.active, game.moves(game.active)[0])
    end_round(game)
    assert picks(game, ANN) == 1


def test_an_extra_die_is_not_given_in_the_last_round():
    game = position(box=BOX)
    game.year = game.last_year
    complete(game, ANN, "Mend the Walls")
    assert not game.players[ANN].extra_picks


def test_a_beast_refreshes_another_and_never_itself():
    game = give(position(box=BOX), ANN, beasts=["Moon Owl"])
    assert game.refusal(ANN, use("Moon Owl")) == "No beast is exhausted."
    give(game, ANN, exhausted=["Harpy"])
    play(game, ANN, use("Moon Owl"))
    assert (game.players[ANN].exhausted, task(game)) == ((beast("Moon Owl"),), Task.TURN)


def test_two_beasts_that_refresh_each_other_stop_after_two_uses_each():
    game = give(position(box=BOX), ANN, beasts=["Moon Owl"], exhausted=["Iron Wyvern"])
    play(game, ANN, *[use("Moon Owl"), use("Iron Wyvern")] * 2)
    assert game.moves(ANN) == [m.END_TURN]


def test_a_triggered_ability_may_discard_its_beast():
    game = give(position(box=BOX), BEN, beasts=["Gloom Stag"])
    activate(game, ANN, "Watchtower")
    assert "**Discard a beast** to react?" in GAME.wording.decision(game, BEN).prompt
    play(game, BEN, use("Gloom Stag"))
    ben = game.players[BEN]
    assert (ben.stash[ARCHERS], ben.beasts, game.beast_discards) == (2, (), (beast("Gloom Stag"),))


def test_a_house_ability_may_be_kept_to_its_own_turn():
    game = give(position(box=BOX), BEN, heirlooms=1)
    assert game.refusal(BEN, m.UsePower(0)) == "That ability works only in your own turn."
    assert (list(game.may_act()), game.can_stop(BEN)) == ([ANN], False)
    play(game, ANN, m.END_TURN)
    play(game, BEN, m.UsePower(0))


def test_a_single_curse_can_be_given_and_then_no_other():
    game = give(position(box=BOX), ANN, beasts=["Plague Rat"])
    activate(game, ANN, "Graveyard", m.ACCEPT)
    assert (game.players[BEN].curses, game.refusal(ANN, use("Plague Rat"))) == ((0,), "No rival can be cursed.")


def test_each_has_its_words():
    stag = BOX.beasts[beast("Gloom Stag")]
    assert effect_text(BOX.quests[quest("Mend the Walls")].effect) == "Draft an extra die next round."
    assert beast_text(stag) == "When anyone gathers Archers, discard this beast to take 2 too."
    assert beast_label(stag) == "Discard: +2 Archers"
    assert beast_text(BOX.beasts[beast("Moon Owl")]) == "Refresh a beast."
    assert power_text(BOX, BOX.houses[3].powers[0]) == "Exhaust in your turn: take the resource lying on any location."


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_prefers_an_extra_die_to_two_points(level):
    game = give(position(box=BOX), ANN, heirlooms=3, stash=[IRON, WOOD])
    game.quests, game.quest_decks = rival_offer(game)
    finish_turn(game, level)
    assert game.players[ANN].extra_picks


def rival_offer(game):
    """The level 1 row with both quests that cost Iron and Wood."""
    wanted = [quest("Mend the Walls"), quest("Night Patrol")]
    level = [*wanted, *(card for card in (*game.quests[:3], *game.quest_decks[0]) if card not in wanted)]
    return (*level[:3], *game.quests[3:]), (tuple(level[3:]), *game.quest_decks[1:])


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_refreshes_its_own_beast_for_a_second_use(level):
    game = give(position(box=BOX), ANN, beasts=["Moon Owl"], exhausted=["Vampire Bat"], stash=[WOOD])
    game.year = game.last_year
    finish_turn(game, level)
    assert earned(game, ANN) == 2


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_pays_the_longest_cost(level):
    game = give(position(box=BOX), ANN, heirlooms=3, stash=[IRON] * 4 + [WOOD] * 4)
    face_up(game, "Slay the Titan")
    finish_turn(game, level)
    assert quest("Slay the Titan") in game.players[ANN].quests
