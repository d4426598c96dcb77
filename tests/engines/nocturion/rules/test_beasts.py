"""Summoning, searching, arrows, and the ability of each beast."""

import pytest

from engines.core import IllegalMove
from engines.nocturion import moves as m
from engines.nocturion.components.box import INDEX
from engines.nocturion.components.schema import Timing
from engines.nocturion.position import Earned
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    BOX,
    CAT,
    GOLD,
    IRON,
    KNIGHTS,
    WIZARD,
    WOOD,
    activate,
    beast,
    complete,
    curse,
    earned,
    empty,
    give,
    held,
    play,
    position,
    space,
    task,
    use,
)

FOUR = ["Gazer", "Moon Owl", "Gargoyle", "Pale Unicorn"]


def summon(game, name, *moves):
    """Pay for the beast at the Farm's portal, with the Farm empty."""
    empty(game, "Farm")
    game.marker, resource = space("Spring Iron"), BOX.affinity[beast(name)]
    give(game, ANN, hand=[name], stash=[] if resource == WOOD else [resource])
    activate(game, ANN, "Farm", m.Summon(beast(name)), *moves)
    return game


def test_the_deck_has_28_beasts_with_many_abilities_of_all_five_timings():
    assert len(BOX.beasts) == 28
    assert {card.timing for card in BOX.beasts} == set(Timing)
    assert len({card.effect.does for card in BOX.beasts}) >= 14


def test_ann_summons_the_hatchling_dragon_for_free():
    game = give(position(), ANN, dice=[1, 5], hand=["Hatchling Dragon"])
    activate(game, ANN, "Farm", m.Summon(beast("Hatchling Dragon")), m.DECLINE)
    ann = game.players[ANN]
    assert (held(game, ANN), ann.score(BOX), ann.beasts, ann.dice) == ([WOOD], 3, (beast("Hatchling Dragon"),), (5,))


def test_mike_searches_and_keeps_the_gazer():
    game = give(position(marker="Winter Gold"), ANN, dice=[4], hand=["Harpy", "Mimic", "Kelpie"])
    top = tuple(map(beast, ("Banshee", "Gazer", "Basilisk")))
    rest = tuple(card for card in game.beast_deck if card not in top)
    game.beast_deck = top + rest
    activate(game, ANN, "Warehouse", m.SEARCH)
    assert (game.view(ANN).found, game.view(BEN).found) == (top, ())
    events = play(game, ANN, m.Keep(beast("Gazer")))
    assert (held(game, ANN), len(game.players[ANN].hand), game.players[ANN].beasts) == ([IRON], 4, ())
    assert game.beast_deck == (*rest, top[0], top[2])
    assert not any("Gazer" in event.text for event in events if event.visible_to(BEN))


def test_a_search_reshuffles_in_mid_draw():
    game = position()
    last, game.beast_deck, game.beast_discards = game.beast_deck[0], game.beast_deck[:1], game.beast_deck[1:]
    activate(game, ANN, "Farm", m.SEARCH)
    assert game.view(ANN).found[0] == last
    assert (len(game.view(ANN).found), game.beast_discards) == (3, ())


def test_with_no_beast_to_draw_there_is_no_search():
    game = position()
    game.players[ANN].hand, game.beast_deck = tuple(sorted(game.beast_deck)), ()
    activate(game, ANN, "Farm")
    assert m.SEARCH not in game.moves(ANN)


@pytest.mark.parametrize("card", BOX.beasts, ids=lambda card: card.name)
def test_a_summon_costs_the_beasts_resource_and_gives_its_points(card):
    game = summon(position(), card.name)
    assert (held(game, ANN), earned(game, ANN, Earned.BEASTS)) == ([], card.points)


def test_a_summon_that_cannot_be_paid_is_refused():
    game = give(position(), ANN, hand=["Gazer"])
    activate(game, ANN, "Farm")
    with pytest.raises(IllegalMove, match="needs 1 Wizard, you have 0"):
        game.apply(ANN, m.Summon(beast("Gazer")))


def test_four_exhausted_beasts_allow_only_a_search():
    game = give(position(), ANN, exhausted=FOUR, hand=["Elder Treant"])
    activate(game, ANN, "Farm")
    assert game.moves(ANN) == [m.SEARCH, m.DECLINE]


def test_a_fifth_beast_replaces_an_active_one_and_no_points_are_lost():
    game = give(position(), ANN, beasts=["Ash Phoenix"], exhausted=FOUR[:3], hand=["Elder Treant"], vp=10)
    activate(game, ANN, "Farm")
    assert game.moves(ANN) == [m.Summon(beast("Elder Treant"), beast("Ash Phoenix")), m.SEARCH, m.DECLINE]
    play(game, ANN, game.moves(ANN)[0])
    assert game.players[ANN].beasts[0] == beast("Elder Treant")
    assert (game.players[ANN].score(BOX), held(game, ANN), task(game)) == (11, [WOOD], Task.TURN)


def test_an_arrow_stops_at_six_and_at_one():
    game = give(position(), ANN, dice=[1, 6], beasts=["Harpy", "Gazer"])
    for name, face in (("Harpy", 6), ("Gazer", 1)):
        with pytest.raises(IllegalMove, match="above 6 or below 1"):
            game.apply(ANN, m.Nudge(beast(name), face))
    assert game.players[ANN].exhausted == ()


def test_two_arrows_add_up_and_neither_ability_happens():
    game = give(position(), ANN, dice=[3], beasts=["Elder Treant", "Iron Wyvern"])
    play(game, ANN, m.Nudge(beast("Elder Treant"), 3), m.Nudge(beast("Iron Wyvern"), 4))
    assert (game.players[ANN].dice, game.players[ANN].active_beasts(), held(game, ANN)) == ((5,), [], [])
    assert "exhausted" in game.refusal(ANN, use("Elder Treant")), "a Discard ability needs an active beast too"


def test_no_ability_works_from_the_hand():
    assert "not on your board" in give(position(), ANN, hand=["Elder Treant"]).refusal(ANN, use("Elder Treant"))


def test_a_beast_works_at_most_twice_a_turn():
    game = give(position(houses=("Wyrmholt", "Goldmere")), ANN, beasts=["Vampire Bat"], heirlooms=2, stash=[IRON] * 4)
    play(game, ANN, use("Vampire Bat"), m.UsePower(1), use("Vampire Bat"))
    activate(game, ANN, "Barracks", m.Refresh(beast("Vampire Bat")))
    assert "twice" in game.refusal(ANN, use("Vampire Bat"))
    play(game, ANN, m.END_TURN)
    assert use("Vampire Bat") in game.moves(ANN)


# On Summon


def test_hatchling_dragon_takes_gold_and_is_exhausted():
    game = summon(position(), "Hatchling Dragon", use("Hatchling Dragon"))
    assert (held(game, ANN), game.players[ANN].active_beasts()) == ([GOLD], [])


def test_an_on_summon_ability_works_only_at_its_own_summoning():
    game = summon(give(position(), ANN, beasts=["Hatchling Dragon"]), "Storm Griffin")
    assert game.moves(ANN) == [use("Storm Griffin"), m.DECLINE]
    play(game, ANN, m.DECLINE)
    assert "trigger" in game.refusal(ANN, use("Storm Griffin"))


def test_gazer_searches():
    assert len(summon(position(), "Gazer", use("Gazer")).view(ANN).found) == 3


def test_green_hunter_curses():
    assert len(summon(position(), "Green Hunter", use("Green Hunter")).players[BEN].curses) == 1


def test_pale_unicorn_removes_a_curse():
    game = summon(give(position(), ANN, curses=["Rot"]), "Pale Unicorn", use("Pale Unicorn"))
    assert game.players[ANN].curses == ()


def test_storm_griffin_saves_a_die():
    assert summon(position(), "Storm Griffin", use("Storm Griffin")).players[ANN].saved


def test_bridge_ogre_robs_a_rival_with_two_resources():
    game = give(give(position(3), BEN, stash=[GOLD]), CAT, stash=[GOLD, WIZARD])
    summon(game, "Bridge Ogre", use("Bridge Ogre"))
    assert game.moves(ANN) == [m.Steal(CAT, WIZARD), m.Steal(CAT, GOLD)]
    play(game, ANN, m.Steal(CAT, WIZARD))
    assert (held(game, ANN), held(game, CAT)) == ([WIZARD], [GOLD])


# On Gather


@pytest.mark.parametrize("owner", [ANN, BEN])
@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Timber Troll", "Farm"),
        ("Rust Golem", "Warehouse"),
        ("Barrow Wight", "Church"),
        ("Gloom Stag", "Wild Grove"),
        ("Mana Moth", "Graveyard"),
    ],
)
def test_these_take_a_share_of_anyones_gathering(name, place, owner):
    game = give(position(), owner, beasts=[name])
    activate(game, ANN, place)
    before = held(game, owner)
    play(game, owner, use(name))
    assert held(game, owner) == [*before, INDEX[BOX.beasts[beast(name)].watches]]


def test_hoard_wyrm_scores_on_gold():
    game = give(position(), BEN, beasts=["Hoard Wyrm"])
    activate(game, ANN, "Market")
    play(game, BEN, use("Hoard Wyrm"))
    assert earned(game, BEN) == 1


def test_harpy_scores_only_on_a_double():
    game = give(position(marker="Winter Iron"), BEN, beasts=["Harpy"])
    activate(game, ANN, "Watchtower")
    assert game.waiting_for() == (ANN,)
    activate(game, ANN, "Church")
    play(game, BEN, use("Harpy"))
    assert earned(game, BEN) == 1


# Reactions


def test_gargoyle_cancels_a_curse():
    game = give(position(), BEN, beasts=["Gargoyle"])
    activate(game, ANN, "Graveyard", m.ACCEPT)
    play(game, BEN, use("Gargoyle"))
    assert (game.players[BEN].curses, len(game.curse_discards), earned(game, BEN)) == ((), 1, 1)


def test_shade_hound_cancels_an_exhaustion():
    game = give(position(), BEN, beasts=["Shade Hound", "Gazer"])
    activate(game, ANN, "Barracks", m.Exhaust(beast("Gazer")))
    play(game, BEN, use("Shade Hound"))
    assert (game.players[BEN].active_beasts(), earned(game, BEN)) == ([beast("Gazer")], 1)


def test_shade_hound_cancels_a_theft():
    game = summon(give(position(), BEN, beasts=["Shade Hound"], stash=[GOLD, GOLD]), "Bridge Ogre", use("Bridge Ogre"))
    play(game, BEN, use("Shade Hound"))
    assert (held(game, ANN), held(game, BEN)) == ([], [GOLD, GOLD])


def test_carrion_crow_scores_on_a_rivals_quest():
    game = give(position(), BEN, beasts=["Carrion Crow"])
    complete(game, ANN, "Tend the Groves")
    play(game, BEN, use("Carrion Crow"))
    assert earned(game, BEN) == 1


def test_mimic_takes_iron_on_a_rivals_heirloom():
    game = give(give(position(), BEN, beasts=["Mimic"]), ANN, stash=[IRON, KNIGHTS])
    play(game, ANN, m.Equip(0))
    play(game, BEN, use("Mimic"))
    assert held(game, BEN) == [IRON]


def test_banshee_scores_on_a_rivals_summon_but_not_its_owners():
    game = summon(give(position(), BEN, beasts=["Banshee"]), "Moon Owl")
    play(game, BEN, use("Banshee"))
    assert earned(game, BEN) == 1
    assert task(summon(give(position(), ANN, beasts=["Banshee"]), "Moon Owl")) is Task.TURN


# Discard and Instant: all are tried on another player's turn


def bens(name, *moves, **more):
    game = give(give(position(), ANN, beasts=["Gazer", "Harpy"]), BEN, beasts=[name], **more)
    play(game, BEN, use(name), *moves)
    discarded = BOX.beasts[beast(name)].timing is Timing.DISCARD
    assert beast(name) in (game.beast_discards if discarded else game.players[BEN].exhausted)
    assert (task(game), game.waiting_for()) == (Task.TURN, (ANN,))
    return game


def test_ash_phoenix_takes_any_two():
    assert held(bens("Ash Phoenix", m.Take(IRON), m.Take(GOLD)), BEN) == [IRON, GOLD]


def test_elder_treant_takes_two_wood_or_what_there_is():
    assert held(bens("Elder Treant"), BEN) == [WOOD] * 2
    assert held(bens("Elder Treant", stash=[WOOD] * 7), BEN) == [WOOD] * 8


def test_basilisk_exhausts_two():
    game = bens("Basilisk", m.Exhaust(beast("Gazer")), m.Exhaust(beast("Harpy")))
    assert (game.players[ANN].active_beasts(), earned(game, BEN)) == ([], 1)


def test_kelpie_saves_a_die():
    assert bens("Kelpie").players[BEN].saved


def test_plague_rat_curses():
    game = bens("Plague Rat")
    assert (len(game.players[ANN].curses), earned(game, BEN)) == (1, 1)


def test_goblin_pedlar_exchanges():
    assert held(bens("Goblin Pedlar", m.Swap(IRON, GOLD), stash=[IRON]), BEN) == [GOLD]


def test_marsh_wisp_turns_a_die():
    assert bens("Marsh Wisp", m.TurnDie(1, 5), dice=[1]).players[BEN].dice == (5,)


def test_vampire_bat_sells_a_resource():
    game = bens("Vampire Bat", m.Give(IRON), stash=[IRON, WOOD])
    assert (held(game, BEN), earned(game, BEN)) == ([WOOD], 2)


def test_iron_wyvern_takes_the_hammer():
    assert bens("Iron Wyvern").hammer == BEN


def test_moon_owl_removes_a_curse():
    assert bens("Moon Owl", m.Lift(curse("Rot")), curses=["Rot", "Dread"]).players[BEN].curses == (curse("Dread"),)


def test_basilisk_gives_its_point_with_no_beast_to_exhaust():
    game = give(position(), ANN, beasts=["Basilisk"])
    play(game, ANN, use("Basilisk"))
    assert (earned(game, ANN), game.players[ANN].beasts, task(game)) == (1, (), Task.TURN)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Goblin Pedlar", "You have nothing to exchange."),
        ("Marsh Wisp", "You have no die to turn."),
        ("Vampire Bat", "You have no resource to pay."),
        ("Moon Owl", "You have no curse."),
        ("Plague Rat", "No rival can be cursed."),
    ],
)
def test_an_ability_without_a_target_is_refused_with_the_cause(name, reason):
    game = give(position(), ANN, beasts=[name])
    game.cup = BEN
    assert game.refusal(ANN, use(name)) == reason
