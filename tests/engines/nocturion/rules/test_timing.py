"""Who is asked out of turn, and when."""

from engines.core import Ability, Window
from engines.nocturion import moves as m
from engines.nocturion.game import GAME
from engines.nocturion.steps import Task
from tests.engines.nocturion.positions import (
    ANN,
    BEN,
    CAT,
    WOOD,
    activate,
    altered,
    beast,
    draft,
    earned,
    empty,
    end_round,
    give,
    held,
    play,
    position,
    reroll,
    space,
    spot,
    task,
    use,
)


def test_a_trigger_opens_a_window_with_a_standing_answer():
    game = give(position(), BEN, beasts=["Timber Troll", "Gazer", "Kelpie"])
    activate(game, ANN, "Farm")
    (ability,) = game.abilities(BEN)
    assert ability == Ability(ability.key, "Timber Troll, on rivals' turns")
    assert game.window(BEN) == Window(m.DECLINE, {ability.key: use("Timber Troll")})
    assert game.may_act() == (BEN,), "no Instant or Discard ability interrupts an activation"
    play(game, BEN, m.DECLINE)
    assert (task(game), game.waiting_for()) == (Task.PORTAL, (ANN,))


def test_nobody_is_asked_for_another_resource_an_exhausted_beast_or_a_card_in_hand():
    game = give(position(), BEN, beasts=["Rust Golem"], exhausted=["Harpy"], hand=["Timber Troll"])
    game.marker = space("Autumn Gold")
    activate(game, ANN, "Farm")
    assert (task(game), game.waiting_for()) == (Task.PORTAL, (ANN,))


def test_gathering_nothing_triggers_nothing():
    game = give(position(marker="Winter Iron"), BEN, beasts=["Timber Troll"])
    empty(game, "Farm")
    activate(game, ANN, "Farm")
    assert game.waiting_for() == (ANN,)


def test_a_double_gathering_triggers_each_beast_once():
    game = give(position(marker="Autumn Gold"), BEN, beasts=["Timber Troll", "Harpy"])
    activate(game, ANN, "Farm")
    play(game, BEN, use("Timber Troll"), use("Harpy"))
    assert (held(game, BEN), earned(game, BEN), game.waiting_for()) == ([WOOD], 1, (ANN,))


def test_the_active_player_answers_first_and_then_the_others_in_turn_order():
    def harpies(parts):
        for name in ("Gazer", "Kelpie"):
            parts["beasts"][beast(name)] = parts["beasts"][beast("Harpy")] | {"name": name}

    game = position(3, marker="Autumn Gold", box=altered(harpies))
    for seat, name in enumerate(("Harpy", "Gazer", "Kelpie")):
        give(game, seat, beasts=[name])
    play(game, ANN, m.END_TURN)
    activate(game, BEN, "Farm")
    for seat in (BEN, CAT, ANN):
        assert (game.window(seat) is None) == (seat == BEN)
        play(game, seat, m.DECLINE)
    assert task(game) is Task.PORTAL


def test_a_declined_reaction_lets_the_blow_land():
    game = give(position(), BEN, beasts=["Gargoyle"])
    activate(game, ANN, "Graveyard", m.ACCEPT)
    assert game.players[BEN].curses == ()
    play(game, BEN, m.DECLINE)
    assert len(game.players[BEN].curses) == 1


def test_a_game_saved_inside_a_window_goes_on():
    game = give(position(), BEN, beasts=["Gargoyle"])
    activate(game, ANN, "Graveyard", m.ACCEPT)
    loaded = GAME.load(GAME.save(game))
    assert play(loaded, BEN, use("Gargoyle")) == play(game, BEN, use("Gargoyle"))
    assert loaded == game


def test_an_instant_ability_prompts_nobody():
    game = give(position(), BEN, beasts=["Iron Wyvern"])
    activate(game, ANN, "Watchtower")
    assert (game.waiting_for(), game.may_act(), game.window(BEN)) == ((ANN,), [ANN, BEN], None)
    assert (game.can_stop(ANN), game.can_stop(BEN)) == (False, True)


def test_an_ability_used_out_of_turn_outdates_the_waiting_players_buttons():
    game = give(give(position(), ANN, dice=[1]), BEN, heirlooms=1)
    farm = m.Activate(spot("Farm"), 1)
    scope = game.scope(ANN, farm)
    play(game, BEN, m.UsePower(0), m.Forage(spot("Farm")))
    assert game.scope(ANN, farm) != scope


def test_the_choices_of_an_instant_ability_have_a_deadline():
    game = give(position(), BEN, beasts=["Ash Phoenix"])
    play(game, BEN, use("Ash Phoenix"))
    assert game.window(BEN) == Window(None)
    assert "Your turn goes on" in game.refusal(ANN, m.END_TURN)


def test_stop_for_me_waits_after_each_whole_action():
    game = give(position(3), CAT, beasts=["Iron Wyvern"])
    game.stops = (BEN, CAT)
    activate(game, ANN, "Farm")
    assert task(game) is Task.PORTAL
    play(game, ANN, m.DECLINE)
    assert game.window(CAT) == Window(m.DECLINE), "Ben has nothing to use, and is not asked"
    play(game, CAT, m.DECLINE)
    play(game, ANN, m.END_TURN)
    play(game, CAT, use("Iron Wyvern"))
    assert (task(game), game.waiting_for()) == (Task.TURN, (BEN,))


def test_stop_for_me_works_in_the_draft_but_not_before_ones_own_pick():
    game = give(position(3), CAT, beasts=["Iron Wyvern"], heirlooms=3)
    game.stops = (CAT,)
    draft(game)
    reroll(game, 1, 2, 3, 4)
    play(game, ANN, m.Pick(1))
    play(game, CAT, m.DECLINE)
    play(game, BEN, m.Pick(2))
    assert (task(game), game.window(CAT)) == (Task.PICK, None)


def test_there_is_a_last_call_before_clean_up():
    game = give(position(), ANN, beasts=["Iron Wyvern"])
    game.stops = (ANN,)
    end_round(game)
    assert GAME.wording.decision(game, ANN).prompt.startswith("Last call")
    play(game, ANN, use("Iron Wyvern"))
    assert (game.round, game.first) == (3, ANN)


def test_a_portal_asks_whether_or_not_the_hand_can_be_paid():
    game = give(position(), ANN, hand=["Gazer"])
    game.players[BEN].hand, game.beast_deck = tuple(sorted(game.beast_deck)), ()
    activate(game, ANN, "Farm")
    assert game.moves(ANN) == [m.DECLINE]


def test_the_active_player_answers_first_even_to_a_deed_out_of_turn():
    def change(parts):
        parts["beasts"][beast("Gazer")] = parts["beasts"][beast("Banshee")] | {"name": "Gazer"}
        parts["beasts"][beast("Kelpie")]["effect"] = {"does": "summon"}

    game = give(position(3, box=altered(change)), BEN, beasts=["Kelpie"], hand=["Mimic"])
    give(give(game, ANN, beasts=["Banshee"]), CAT, beasts=["Gazer"])
    play(game, BEN, use("Kelpie"))
    play(game, ANN, use("Banshee"))
    assert game.waiting_for() == (CAT,)
