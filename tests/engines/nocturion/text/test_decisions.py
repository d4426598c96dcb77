"""What a panel tells a player before they commit, and what the computer does with it."""

import pytest

from engines.core import Layout, Rng, Tone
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
    next_curse,
    play,
    position,
    reroll,
    space,
    spot,
    use,
)


def choice(game, move):
    return next(each for each in GAME.wording.decision(game, ANN).choices() if each.move == move)


def test_a_locations_button_tells_the_haul_the_season_and_the_ability():
    game = give(position(marker="Autumn Gold"), ANN, dice=[3])
    empty(game, "Market")
    farm, market = choice(game, m.Activate(spot("Farm"), 3)), choice(game, m.Activate(spot("Market"), 3))
    assert (farm.emoji, farm.label, farm.tag, farm.place) == ("🪵", "Farm +2", "Farm", "spot:0")
    assert farm.detail == "2 Wood; marker to Winter Wood, new year; draw 3 beasts and keep 1"
    assert (market.label, market.detail.split("; ")[:2]) == ("Market", ["Empty", "marker stays"])


def test_the_panel_says_what_is_affordable_and_what_the_rest_lacks():
    game = give(position(), ANN, stash=[IRON, KNIGHTS, WOOD])
    decision = GAME.wording.decision(game, ANN)
    assert "You can afford your Helm." in GAME.wording.hand(game.view(ANN))
    assert "Torso: you lack 1 Gold." in decision.missing
    assert "Level 1 quests: need 1 heirloom." in decision.missing


def test_explain_gives_a_reason_once_and_names_only_the_nearest_goals():
    game = give(position(), ANN, heirlooms=2, beasts=["Gloom Stag", "Timber Troll", "Barrow Wight"], dice=[3])
    game.players[ANN].exhausted = (beast("Gloom Stag"), beast("Timber Troll"))
    lines = GAME.wording.decision(game, ANN).missing
    assert sum("you lack" in line for line in lines) == 2
    assert lines[-1] == "Exhausted: Gloom Stag and Timber Troll."
    assert not any("Barrow Wight" in line for line in lines)


def test_a_reaction_says_that_it_exhausts_the_beast():
    game = give(position(), ANN, beasts=["Timber Troll"])
    activate(game, ANN, "Farm")
    assert prompt(game).endswith("Wood. **Exhaust a beast** to react?")


def test_the_text_version_names_the_nearest_goal():
    text = GAME.wording.hand(give(position(), ANN, stash=[WOOD]).view(ANN))
    assert "Nearest goal: your Torso, for which you lack 1 Gold." in text


def test_the_nearest_goal_counts_gold_that_can_stand_in():
    game = give(position(houses=("Goldmere", "Nightveil")), ANN, heirlooms=2, stash=[GOLD])
    assert GAME.wording.hand(game.view(ANN)).endswith("lack 1 Knight and 1 Archer. Your Gold covers 1 of these.")
    assert game.refusal(ANN, m.Equip(2)).endswith("Your Gold covers 1 of these.")


def test_ending_the_turn_with_a_die_is_warned_of():
    game = give(position(), ANN, dice=[4])
    first, _ = GAME.wording.decision(game, ANN).route(m.END_TURN)
    assert "lost" in first.then.prompt
    assert (choice(game, m.END_TURN).label, choice(game, m.END_TURN).tone) == ("End turn, losing the 4", Tone.DANGER)
    play(game, ANN, m.SaveDie(4))
    assert len(GAME.wording.decision(game, ANN).route(m.END_TURN)) == 1


def test_the_last_round_does_not_suggest_saving():
    game = give(position(), ANN, dice=[4])
    game.year = game.last_year
    decision = GAME.wording.decision(game, ANN)
    assert "save" not in decision.prompt
    assert (choice(game, m.SaveDie(4)).label, decision.warning) == ("Save 4 in vain", "This is your last turn.")


@pytest.mark.parametrize(("years_left", "idle", "warned"), [(1, 0, True), (0, 0, False), (1, 3, False), (2, 3, True)])
def test_discards_are_warned_of_only_if_another_round_follows(years_left, idle, warned):
    game = give(position(), ANN, stash=[WOOD] * 8)
    game.year, game.idle_rounds = game.last_year - years_left, idle
    assert ("2 over your stash limit" in GAME.wording.decision(game, ANN).warning) == warned


def test_the_locations_that_would_end_the_game_are_named():
    game = give(position(marker="Autumn Knights"), ANN, dice=[3])
    game.year = game.last_year - 1
    assert GAME.wording.decision(game, ANN).warning == "Farm or Church makes this the last round."


def test_two_dice_are_chosen_first_and_their_locations_second():
    decision = GAME.wording.decision(give(position(), ANN, dice=[2, 3]), ANN)
    die, place = decision.route(m.Activate(spot("Watchtower"), 2))
    assert (die.label, place.tag) == ("Use 2", "Watchtower")
    assert set(die.then.tags()) == {"spot:9", "spot:10", "spot:11"}


def test_a_purchase_is_always_offered_beside_the_quests():
    game = give(position(), ANN, dice=[2], stash=[IRON, KNIGHTS])
    opener, _ = GAME.wording.decision(game, ANN).route(m.Equip(0))
    assert (GAME.wording.decision(game, ANN).focus, opener.then.focus) == ("city", "quests")
    assert "**Forced March**" in opener.then.groups[0].note
    play(game, ANN, m.SaveDie(2))
    assert GAME.wording.decision(game, ANN).tags() == {"piece:0": "Helm"}


@pytest.mark.parametrize("cards", [["Kelpie"], ["Kelpie", "Elder Treant", "Ash Phoenix", "Iron Wyvern"]])
def test_powers_on_a_waiting_panel_take_one_row(cards):
    [group] = GAME.wording.decision(give(position(), BEN, beasts=cards), BEN).groups
    assert (len(group.choices), group.layout is Layout.MENU) == (len(cards), len(cards) > 1)


@pytest.mark.parametrize(("guard", "briefs"), [([], ["Cursed {1}: Rot"]), (["Gargoyle"], ["Warded off the curse"])])
def test_the_recap_tells_of_a_curse_only_if_it_lands(guard, briefs):
    game = give(position(), BEN, beasts=guard)
    next_curse(game, "Rot")
    activate(game, ANN, "Graveyard")
    events = play(game, ANN, m.ACCEPT) + play(game, BEN, *map(use, guard))
    assert [(event.brief, event.by) for event in events if event.brief] == [(briefs[0], BEN if guard else ANN)]


def test_a_hint_says_what_the_haul_is_for():
    game = give(position(), ANN, dice=[5], stash=[IRON])
    reason = GAME.wording.reason(game, ANN, m.Activate(spot("Barracks"), 5))
    assert reason == "The Barracks gives 1 Knight, which completes the price of your Helm."


def test_every_legal_move_of_a_game_has_a_reason():
    game, rng = GAME.start(3, seed=2), Rng.seeded(2)
    while game.steps:
        [seat] = game.waiting_for()
        for move in game.moves(seat):
            reason = GAME.wording.reason(game, seat, move)
            assert reason.endswith((".", ".”")), reason
            assert reason.startswith("Passing") == (move == m.DECLINE)
        game.apply(seat, GAME.strategy.easy(game, seat, rng))


def test_a_second_save_is_still_worth_a_resource_in_the_last_round():
    game = give(position(), ANN, dice=[4], saved=2)
    game.year = game.last_year
    assert choice(game, m.SaveDie(4)).label == "Trade 4 for any resource"


def test_a_refresh_that_could_only_help_a_rival_says_so():
    game = give(give(position(houses=("Wyrmholt", "Goldmere")), ANN, heirlooms=2), BEN, exhausted=["Gazer"])
    assert choice(game, m.UsePower(1)).label == "Second Wind: Help a rival"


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


def test_a_pick_says_what_the_die_would_fetch():
    game = position(marker="Autumn Gold")
    empty(game, "Market")
    draft(game)
    reroll(game, 3, 5)
    assert choice(game, m.Pick(3)).detail == "North: 2 Wood or 2 Knights now; has a portal"
    assert choice(game, m.Pick(5)).detail == "East: 1 Wizard, 1 Knight or 1 Gold now"


@pytest.mark.parametrize(
    ("place", "things", "ability"),
    [
        ("Farm", {"hand": ["Moon Owl", "Gazer"]}, "summon Moon Owl or search"),
        ("Farm", {"hand": ["Moon Owl", "Gargoyle"], "stash": [IRON]}, "summon one of 2 beasts or search"),
        ("Church", {}, "take the Holy Cup against curses"),
        ("Church", {"curses": ["Rot"]}, "lift one of your curses"),
        ("Tavern", {"saved": 2}, "take any 1 resource"),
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
    assert prompt(game) == "**Farm**: you can pay for no beast to summon."
    assert GAME.wording.decision(game, ANN).missing == ("Gazer: needs 1 Wizard, you have 0.",)


def test_with_a_die_saved_no_prompt_offers_to_save_another():
    game = give(position(), ANN, dice=[5], saved=2)
    assert choice(game, m.SaveDie(5)).label.startswith("Trade")
    activate(game, ANN, "Tavern")
    assert prompt(game) == "**Tavern**: you may take any resource, since you have a die saved already."


def test_an_unused_ability_is_named_before_the_turn_ends():
    game = give(position(houses=("Goldmere", "Nightveil")), ANN, heirlooms=1, beasts=["Kelpie"])
    labels = [each.label for each in GAME.wording.decision(game, ANN).shown()]
    assert labels == ["Tithe: +1 Gold", "Discard Kelpie: Save a new die", "End turn"]


def test_a_target_to_exhaust_shows_its_ability():
    game = give(position(), BEN, beasts=["Moon Owl"])
    activate(game, ANN, "Barracks")
    assert choice(game, m.Exhaust(beast("Moon Owl"))).detail == "{1}'s. Instant: Lift one of your curses."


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
