"""Setting up, the draft, saving dice, clean-up and the end."""

import pytest

from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.game import GAME
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    CAT,
    DAN,
    GOLD,
    IRON,
    WOOD,
    activate,
    beast,
    draft,
    end_round,
    give,
    held,
    house,
    play,
    position,
    reroll,
    spot,
    task,
)


def test_houses_are_chosen_clockwise_before_the_hands_are_dealt():
    game = GAME.start(3, seed=2)
    for seat, name in zip(game.clockwise(game.first), ("Goldmere", "Nightveil", "Wyrmholt"), strict=True):
        assert [player.hand for player in game.players] == [()] * 3
        assert game.waiting_for() == (seat,)
        play(game, seat, m.Lead(house(name)))
        assert m.Lead(house(name)) not in game.moves(game.active)
    assert [len(player.hand) for player in game.players] == [3] * 3
    assert len(game.pool) == 3


def test_the_rulebooks_draft_with_two_extra_dice():
    mike, ann, mark, constantinos = range(4)
    game = give(give(position(4), ann, heirlooms=3), constantinos, heirlooms=3)
    draft(game)
    reroll(game, 1, 1, 2, 4, 5, 5)
    for seat, face in ((mike, 4), (ann, 1), (mark, 5), (constantinos, 2), (ann, 5)):
        play(game, seat, m.Pick(face))
    assert [player.dice for player in game.players] == [(4,), (1, 5), (5,), (1, 2)]
    assert (game.pool, task(game), game.active) == ((), Task.TURN, mike)


def test_a_third_die_becomes_a_resource_and_goes_back():
    game = give(position(), ANN, dice=[3], heirlooms=3)
    draft(game)
    reroll(game, 1, 2, 4)
    play(game, ANN, m.Pick(1))
    play(game, BEN, m.Pick(2))
    assert game.window(ANN) is None, "it is her own pick, with no deadline of its own"
    play(game, ANN, m.Take(GOLD))
    assert (game.players[ANN].dice, held(game, ANN), game.pool) == ((1, 3), [GOLD], ())


def test_there_are_only_eight_dice_and_a_missed_pick_gives_a_resource():
    game = position(4)
    for seat in range(4):
        give(game, seat, dice=[1] if seat else [], heirlooms=3)
    draft(game)
    reroll(game, 2, 3, 4, 5, 6)
    for seat, face in enumerate((2, 3, 4, 5)):
        play(game, seat, m.Pick(face))
    for seat in (BEN, CAT, DAN):
        play(game, seat, m.Take(IRON))
    assert [len(player.dice) for player in game.players] == [2] * 4


def test_a_saved_die_rests_until_the_next_round():
    game = give(position(), ANN, dice=[4], beasts=["Harpy"])
    play(game, ANN, m.SaveDie(4))
    assert game.refusal(ANN, m.Activate(spot("Warehouse"), 4))
    assert game.refusal(ANN, m.Nudge(beast("Harpy"), 4))
    end_round(game)
    assert 4 in game.players[ANN].dice
    assert game.players[ANN].saved == 0


def test_a_second_save_gives_one_resource_and_the_die_is_gone():
    game = give(position(), ANN, dice=[2], saved=5)
    play(game, ANN, m.SaveDie(2), m.Take(WOOD))
    assert (game.players[ANN].dice, game.players[ANN].saved, held(game, ANN)) == ((), 5, [WOOD])
    assert game.refusal(ANN, m.SaveDie(2))


def test_an_unused_die_is_lost():
    game = give(position(), ANN, dice=[2])
    play(game, ANN, m.END_TURN)
    assert game.players[ANN].dice == ()


def test_clean_up_resets_the_table_and_passes_the_crown():
    game = give(position(), ANN, exhausted=["Gazer"], hand=["Harpy"], heirlooms=1)
    game.players[ANN].power_spent = True
    activate(game, ANN, "Church", m.ACCEPT)
    end_round(game)
    ann = game.players[ANN]
    assert (ann.exhausted, ann.power_spent, len(ann.hand)) == ((), False, 3)
    assert (game.cup, game.placed, game.first, game.round) == (NONE, [0] * 12, BEN, 3)


def test_clean_up_trims_stash_and_hand():
    game = give(position(), ANN, stash=[IRON] * 4 + [GOLD] * 4, hand=["Harpy", "Gazer", "Mimic", "Kelpie"])
    end_round(game)
    assert game.window(ANN).default is None, "at the deadline the computer chooses"
    play(game, ANN, m.Give(IRON), m.Give(GOLD), m.Discard(beast("Mimic")))
    assert (held(game, ANN), game.beast_discards) == ([IRON] * 3 + [GOLD] * 3, (beast("Mimic"),))


def test_all_discard_before_anyone_draws_and_the_first_player_draws_first():
    game = give(position(3), CAT, hand=["Harpy", "Gazer", "Mimic", "Kelpie"])
    game.players[BEN].hand, game.beast_deck = tuple(sorted(game.beast_deck[:3])), game.beast_deck[3:]
    spare, game.beast_deck = game.beast_deck, ()
    for seat in range(3):
        game.apply(seat, m.END_TURN)
    game.apply(CAT, m.Discard(beast("Mimic")))
    assert game.players[ANN].hand == (beast("Mimic"),)
    game.beast_deck = spare
    game.check()


@pytest.mark.parametrize(("players", "year"), [(2, 4), (3, 6), (4, 8)])
def test_the_round_that_reaches_the_last_year_is_played_out(players, year):
    game = position(players, marker="Autumn Gold")
    game.year = year - 1
    activate(game, ANN, "Watchtower", m.END_TURN)
    for seat in range(1, players):
        assert game.outcome() is None
        play(game, seat, m.END_TURN)
    assert game.year == year
    assert not game.outcome().stalled


def test_three_rounds_without_movement_add_a_year_and_can_end_the_game():
    game = position()
    game.idle_rounds = 1
    while game.outcome() is None:
        assert game.year == 1 + (game.round - 2) // 3
        moves = game.moves(game.active)
        play(game, game.active, m.END_TURN if m.END_TURN in moves else moves[0])
    assert (game.round, game.outcome().stalled) == (10, True)


def finish(game):
    game.year = game.last_year
    end_round(game)
    return game.outcome()


@pytest.mark.parametrize(("copies", "score"), [(0, 35), (1, 34), (2, 31), (3, 28)])
def test_bloodthurst_costs_one_four_or_seven(copies, score):
    assert finish(give(position(), ANN, vp=35, curses=["Bloodthurst"] * copies)).scores[ANN] == score


def test_a_score_may_be_negative():
    assert finish(give(position(), ANN, curses=["Bloodthurst"])).scores == (-1, 0)


def test_a_tie_goes_to_the_better_beasts_before_the_fewer_resources():
    game = give(give(position(), ANN, beasts=["Gazer"], stash=[IRON]), BEN, beasts=["Harpy"])
    assert finish(game).winners == (ANN,)
    assert finish(give(position(), ANN, stash=[IRON])).winners == (BEN,)


def test_resources_break_a_tie_only_after_the_trim():
    game = give(give(position(3), ANN, vp=5, stash=[IRON] * 5 + [WOOD] * 4), BEN, vp=5, stash=[GOLD] * 6)
    assert finish(game).winners == (ANN, BEN)
    assert len(held(game, ANN)) == 6
