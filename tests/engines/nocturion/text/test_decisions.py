"""What a panel tells a player before they commit, and what the computer does with it."""

import pytest

from engines.core import Tone
from engines.nocturion import moves as m
from engines.nocturion.game import GAME
from engines.nocturion.text.labels import choice_for
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    BOX,
    CITY,
    GOLD,
    IRON,
    KNIGHTS,
    WOOD,
    activate,
    beast,
    draft,
    empty,
    give,
    play,
    position,
    reroll,
    space,
    spot,
)


def choice(game, move):
    return next(each for each in GAME.wording.decision(game, ANN).choices() if each.move == move)


def test_a_locations_button_tells_the_haul_the_season_and_the_ability():
    game = give(position(marker="Autumn Gold"), ANN, dice=[3])
    empty(game, "Market")
    farm, market = choice(game, m.Activate(spot("Farm"), 3)), choice(game, m.Activate(spot("Market"), 3))
    assert farm.label == "Farm: Wood +2"
    assert farm.detail == "Doubled; marker to Winter Wood, new year; search for a beast"
    assert (market.label, market.detail.split(";")[0]) == ("Market: empty", "Marker stays")


def test_the_panel_says_what_is_affordable_and_what_the_rest_lacks():
    game = give(position(), ANN, stash=[IRON, KNIGHTS, WOOD])
    decision = GAME.wording.decision(game, ANN)
    assert "You can afford your Helm." in decision.prompt
    assert "Torso, Tempest Plate: needs 1 Gold, you have 0." in decision.missing
    assert "Level 1 quests: need 1 heirloom, you have 0." in decision.missing


def test_the_panel_names_the_nearest_goal():
    prompt = GAME.wording.decision(give(position(), ANN, stash=[WOOD]), ANN).prompt
    assert "Nearest goal: your Torso, for which you lack 1 Gold." in prompt


def test_the_nearest_goal_counts_gold_that_can_stand_in():
    game = give(position(houses=("Goldmere", "Nightveil")), ANN, heirlooms=2, stash=[GOLD])
    assert GAME.wording.decision(game, ANN).prompt.endswith("lack 1 Iron and 1 Wood. Your Gold covers 1 of these.")
    assert game.refusal(ANN, m.Equip(2)).endswith("Your Gold covers 1 of these.")


def test_ending_the_turn_with_a_die_is_warned_of():
    game = give(position(), ANN, dice=[4])
    assert "lost" in GAME.wording.decision(game, ANN).warning
    assert (choice(game, m.END_TURN).label, choice(game, m.END_TURN).tone) == ("End turn, losing the 4", Tone.DANGER)
    play(game, ANN, m.SaveDie(4))
    assert not GAME.wording.decision(game, ANN).warning


def test_the_last_round_does_not_suggest_saving():
    game = give(position(), ANN, dice=[4])
    game.year = game.last_year
    decision = GAME.wording.decision(game, ANN)
    assert "save" not in decision.prompt
    assert "wasted" in decision.warning


def test_a_second_save_is_still_worth_a_resource_in_the_last_round():
    game = give(position(), ANN, dice=[4], saved=2)
    game.year = game.last_year
    assert "trade it for a resource" in GAME.wording.decision(game, ANN).warning


def test_a_refresh_that_could_only_help_a_rival_says_so():
    game = give(give(position(houses=("Wyrmholt", "Goldmere")), ANN, heirlooms=2), BEN, exhausted=["Gazer"])
    assert choice(game, m.UsePower(1)).label == "Use Second Wind on a rival"


def test_none_of_our_cards_is_cut_short_on_a_button():
    game = give(position(marker="Autumn Gold"), ANN, dice=[1, 6])
    game.year = game.last_year - 1
    moves = [*game.moves(ANN), *(m.Keep(card) for card in range(len(BOX.beasts))), *map(m.Lead, range(4))]
    moves += [m.Activate(spot, 2) for spot in range(9, 12)]
    assert not [each for move in moves if "…" in (each := choice_for(game, ANN, move)).label + each.detail]


def test_the_log_counts_in_the_singular_and_the_plural():
    game = position(marker="Spring Iron")
    assert "gathers 1 Knight." in activate(game, ANN, "Church", m.DECLINE)[0].text
    game.marker = space("Spring Iron")
    assert "gathers 2 Knights." in activate(game, ANN, "Barracks")[0].text


def test_the_text_version_names_everything_but_rivals_hands():
    game = give(give(position(), ANN, hand=["Gazer"]), BEN, hand=["Harpy"], exhausted=["Mimic"], curses=["Rot"])
    text = GAME.wording.describe(game.view(ANN))
    for name in (*CITY, *(BOX.quests[card].name for card in game.quests), "Gazer", "Exhausted beast: Mimic", "Rot"):
        assert name in text
    assert "Harpy" not in text


def prompt(game, seat=ANN):
    return GAME.wording.decision(game, seat).prompt


def test_the_first_question_says_how_the_game_is_won():
    game = GAME.start(2, seed=1)
    assert "most victory points" in prompt(game, game.first)
    assert not GAME.wording.hand(game.view(game.first))


def test_a_pick_says_what_the_die_would_fetch_and_what_is_wanted():
    game = position(marker="Autumn Gold")
    empty(game, "Market")
    draft(game)
    reroll(game, 3, 5)
    assert choice(game, m.Pick(3)).detail == "Now offers 2 Wood or 2 Knights; has a portal for beasts"
    assert choice(game, m.Pick(5)).detail == "Now offers 1 Wizard, 1 Knight or 1 Gold"
    assert "Nearest goal: your Helm" in prompt(game)


@pytest.mark.parametrize(
    ("place", "things", "ability"),
    [
        ("Farm", {"hand": ["Moon Owl", "Gazer"]}, "summon Moon Owl or search for a beast"),
        ("Farm", {"hand": ["Moon Owl", "Gargoyle"], "stash": [IRON]}, "summon one of 2 beasts or search for a beast"),
        ("Church", {}, "take the Holy Cup against curses"),
        ("Church", {"curses": ["Rot"]}, "lift a curse"),
        ("Tavern", {"saved": 2}, "take any resource"),
        ("Barracks", {}, "its ability is of no use now"),
        ("Barracks", {"beasts": ["Gazer"]}, "refresh or exhaust any beast"),
    ],
)
def test_a_locations_ability_is_told_as_it_would_turn_out(place, things, ability):
    game = give(position(), ANN, dice=[3, 5], **things)
    face = 3 if spot(place) < 3 else 5
    assert choice(game, m.Activate(spot(place), face)).detail.split("; ")[-1] == ability


def test_the_hammer_is_not_promised_by_the_move_that_begins_the_last_round():
    game = give(position(marker="Autumn Gold"), ANN, dice=[1])
    game.year = game.last_year - 1
    assert choice(game, m.Activate(spot("Lumber Mill"), 1)).detail.endswith("last round; its ability is of no use now")


def test_a_portal_says_why_no_beast_can_be_summoned():
    game = give(position(), ANN, hand=["Gazer"])
    activate(game, ANN, "Farm")
    assert prompt(game).endswith("Gazer: needs 1 Wizard, you have 0.")


def test_with_a_die_saved_no_prompt_offers_to_save_another():
    game = give(position(), ANN, dice=[5], saved=2)
    assert "trade it for a resource" in prompt(game)
    activate(game, ANN, "Tavern")
    assert prompt(game) == "**Tavern**: you may take any resource, since you have a die saved already."


def test_an_unused_ability_is_named_before_the_turn_ends():
    game = give(position(houses=("Goldmere", "Nightveil")), ANN, heirlooms=1, beasts=["Kelpie"])
    assert "can still use Tithe or Kelpie" in prompt(game)


def test_a_target_to_exhaust_shows_its_ability():
    game = give(position(), BEN, beasts=["Moon Owl"])
    activate(game, ANN, "Barracks")
    assert choice(game, m.Exhaust(beast("Moon Owl"))).detail == "Instant: Remove one of your curses."


def test_the_panel_lists_summoned_beasts_and_what_each_curse_does():
    game = give(position(), ANN, beasts=["Gazer"], exhausted=["Harpy"], curses=["Rot", "Rot"])
    assert GAME.wording.hand(game.view(ANN)).replace("\N{NO-BREAK SPACE}", " ").splitlines()[-2:] == [
        "Summoned: Gazer · Harpy (exhausted)",
        "💀 Rot ×2: Your resource limit is 2 lower.",
    ]


def test_the_log_says_what_an_unlocked_ability_does():
    events = play(give(position(), ANN, stash=[IRON, KNIGHTS]), ANN, m.Equip(0))
    assert events[-1].text == "{0} unlocks Forced March: “Exhaust: turn one of your dice to any face.”"


@pytest.mark.parametrize(
    ("guards", "text"), [([], "{0} exhausts {1}'s Gazer."), (["Shade Hound"], "{0} tries to exhaust {1}'s Gazer.")]
)
def test_an_attack_is_logged_as_an_attempt_only_if_it_might_be_cancelled(guards, text):
    game = give(position(), BEN, beasts=["Gazer", *guards])
    activate(game, ANN, "Barracks")
    assert [event.text for event in play(game, ANN, m.Exhaust(beast("Gazer")))] == [text]
