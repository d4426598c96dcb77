"""The expert uses every kind of decision, and remembers what was public."""

import pytest

from engines.computer.match import play as play_out
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nocturion import moves as m
from engines.nocturion.game import GAME
from engines.nocturion.steps import Step, Task
from tests.engines.nocturion.positions import (
    ANN,
    ARCHERS,
    BEN,
    BOX,
    CAT,
    CITY,
    GOLD,
    IRON,
    KNIGHTS,
    WIZARD,
    WOOD,
    activate,
    altered,
    beast,
    draft,
    empty,
    face_up,
    give,
    play,
    position,
    quest,
    reroll,
    task,
    use,
)

EXPERT = GAME.strategy.expert


def choice(game, seat, seed=1):
    return advise(GAME, game, seat, Level.EXPERT, Rng.seeded(seed)).move


def finish_turn(game, seat):
    moves = []
    while game.has_turn(seat):
        moves.append(choice(game, seat))
        play(game, seat, moves[-1])
    return moves


def last_round(game):
    game.year = game.last_year
    return game


@pytest.mark.parametrize("favoured", range(4))
def test_it_chooses_the_house_whose_heirlooms_are_far_the_best(favoured):
    def favour(data):
        for piece in ("helm", "torso", "legs"):
            data["houses"][favoured][piece].update(cost=["wood"], points=9)

    game = GAME.start(3, 1, components=altered(favour))
    assert choice(game, game.first) == m.Lead(favoured)


def test_it_turns_a_die_with_two_arrows_to_complete_a_quest():
    game = last_round(position(houses=("Wyrmholt", "Nightveil")))
    give(game, ANN, dice=[3], heirlooms=3, stash=[KNIGHTS, KNIGHTS, ARCHERS, IRON], beasts=["Mimic", "Harpy"])
    face_up(game, "Slay the Titan")
    empty(game, *(name for name in CITY if name != "Graveyard"))
    game.players[ANN].power_spent = True
    moves = finish_turn(game, ANN)
    assert quest("Slay the Titan") in game.players[ANN].quests
    assert sum(isinstance(move, m.Nudge) for move in moves) == 2


def test_it_picks_the_die_that_its_last_quest_needs():
    game = give(position(houses=("Wyrmholt", "Nightveil")), ANN, heirlooms=2, stash=[KNIGHTS, KNIGHTS])
    face_up(game, "Hold the Pass")
    draft(last_round(game))
    reroll(game, 2, 5)
    assert choice(game, ANN) == m.Pick(2)


def test_it_lifts_a_curse_in_a_rivals_turn():
    game = give(last_round(position(3)), ANN, beasts=["Moon Owl"], curses=["Bloodthurst"])
    play(game, ANN, m.END_TURN)
    assert choice(game, ANN) == use("Moon Owl")


@pytest.mark.parametrize("last_call", [False, True])
def test_at_a_stop_it_acts_or_passes(last_call):
    game = give(last_round(position()), ANN, beasts=["Moon Owl", "Goblin Pedlar"], stash=[WOOD])
    game.stops = (ANN,)
    play(game, ANN, m.END_TURN)
    if last_call:
        play(game, BEN, m.END_TURN)
    else:
        activate(game, BEN, "Watchtower")
    assert (task(game), choice(game, ANN)) == (Task.STOP, m.DECLINE)
    give(game, ANN, curses=["Bloodthurst"])
    assert choice(game, ANN) == use("Moon Owl")


def test_it_steals_before_a_rival_can_spend():
    def thieving(data):
        data["beasts"][beast("Moon Owl")]["effect"] = {"does": "steal"}

    game = last_round(position(box=altered(thieving)))
    give(game, ANN, heirlooms=3, stash=[KNIGHTS, KNIGHTS, ARCHERS, IRON, WIZARD])
    give(game, BEN, beasts=["Moon Owl"])
    face_up(game, "Slay the Titan")
    assert choice(game, BEN) == use("Moon Owl")


def test_an_ability_that_can_wait_costs_no_search_out_of_turn():
    game = give(position(3), CAT, heirlooms=1, beasts=["Goblin Pedlar"], stash=[GOLD])
    assert game.moves(CAT)
    assert (EXPERT.candidates(game, CAT), choice(game, CAT)) == ([], None)


@pytest.mark.parametrize("seed", range(3))
def test_it_takes_the_only_resource_that_would_give_a_rival_a_quest(seed):
    game = give(last_round(position(marker="Winter Iron")), ANN, dice=[5])
    give(game, BEN, dice=[5], heirlooms=3, stash=[KNIGHTS, KNIGHTS, ARCHERS, IRON], curses=["Silence"])
    game.cup = BEN
    face_up(game, "Slay the Titan")
    assert choice(game, ANN, seed) == m.Activate(CITY.index("Graveyard"), 5)


def test_it_knows_that_a_rival_drew_the_only_discards():
    names = [card.name for card in BOX.beasts]
    game = give(give(position(3), ANN, hand=names[:3]), CAT, hand=names[3:6])
    drawn = tuple(map(beast, names[6:9]))
    game.players[ANN].hand += tuple(card for card in game.beast_deck if card not in drawn)
    game.beast_deck, game.beast_discards = (), drawn
    game.steps = [Step(Task.END_ROUND)]
    game.settle([])
    assert game.players[BEN].hand == drawn
    assert all(EXPERT.imagine(game, ANN, Rng.seeded(seed)).players[BEN].hand == drawn for seed in range(5))
    assert any(game.resample(ANN, Rng.seeded(seed)).players[BEN].hand != drawn for seed in range(5))


def test_what_it_remembers_does_not_tell_which_card_a_search_kept():
    def after_keeping(index):
        game = give(position(), BEN, hand=[card.name for card in BOX.beasts[3:]])
        game.beast_deck, game.beast_discards = (0,), (1, 2)
        activate(game, ANN, "Farm", m.SEARCH, m.Keep(index))
        return EXPERT.imagine(game, BEN, Rng.seeded(1))

    assert after_keeping(0) == after_keeping(1)


def test_its_count_of_redrawn_cards_stays_true_through_a_game():
    game = GAME.start(4, 2)
    for _ in play_out(GAME, game, [Level.EASY] * 4, Rng.seeded(2)):
        for player in game.players if game.reshuffles else ():
            assert player.redrawn == tuple(sorted(filter(None, (game.reshuffles[card] for card in player.hand))))
    assert max(game.reshuffles) > 1
    EXPERT.imagine(game, ANN, Rng.seeded(1)).check()
