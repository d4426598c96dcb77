"""A component file that could break a game is refused, and any effect works in any place."""

import pytest

from engines.computer.limits import check_texts
from engines.computer.match import play as play_out
from engines.computer.players import Level
from engines.core import ComponentError, Rng
from engines.nocturion.components.schema import Does
from engines.nocturion.game import GAME
from tests.engines.nocturion.positions import altered, beast


def entry(*path, **fields):
    def change(parts):
        for key in path:
            parts = parts[key]
        parts.update(fields)

    return change


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (entry("blocks", 3, dice=[2, 2]), "no block takes a 4"),
        (entry("panel", spring=["wood"] * 6), "each resource once"),
        (entry("last_years", 0, players=3), "players is missing"),
        (entry("beasts", 1, name="harpy"), "two are called"),
        (entry("beasts", beast("Moon Owl"), discards=True), "Moon Owl: an Instant beast is exhausted"),
        (entry("houses", 0, "powers", 0, own_turn=True), "Kinship: a lasting power holds in every turn"),
        (entry("beasts", 0, effect={"does": "gain"}), "names no resource"),
        (entry("beasts", 0, effect={"does": "roll", "amount": 2}), "takes no amount"),
        (entry("beasts", 0, effect={"does": "roll", "resource": "iron"}), "takes no resource"),
        (entry("beasts", 0, timing="reaction"), "does not fit the timing"),
        (entry("beasts", 0, watches="iron"), "only an on_gather beast"),
        (entry("beasts", beast("Mimic"), effect={"does": "cancel"}), "nothing to cancel"),
        (entry("locations", 0, effect={"does": "echo"}), "just gathered"),
        (entry("houses", 0, "powers", 0, effect={"does": "roll"}), "either an effect or a lasting rule"),
        (entry("houses", 0, "powers", 0, bonus=1), "pays no bonus"),
        (entry("curses", 0, lasting={"rule": "extra_die", "by": -1}), "takes no number"),
        (entry("curses", 0, lasting={"rule": "hand_limit", "by": 0}), "does nothing"),
        (lambda parts: parts.update(quests=parts["quests"][:17]), "level 3 has 1"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(change, message):
    with pytest.raises(ComponentError, match=message):
        altered(change)


@pytest.mark.parametrize("does", [does for does in Does if does not in (Does.ECHO, Does.CANCEL)])
def test_a_game_ends_even_when_half_of_all_cards_have_one_effect(does):
    def spread(parts):
        effect = {"does": does, "resource": "gold" if does in (Does.GAIN, Does.KIN) else None}
        cards = [*parts["locations"][::2], *parts["quests"][::2]]
        cards += [power for house in parts["houses"] for power in house["powers"] if power["effect"]]
        cards += parts["beasts"][1::2]
        for card in parts["beasts"][1::4]:
            card["discards"] = card["timing"] != "instant"
        for card in cards:
            card["effect"] = effect
        for last in parts["last_years"]:
            last["year"] = 4

    game = GAME.start(3, 1, components=altered(spread))
    game.stops = (0, 1)
    for played in play_out(GAME, game, [Level.EASY, Level.RANDOM, Level.EASY], Rng.seeded(does)):
        game.check()
        assert sum(game.serials) < 3000
        if sum(game.serials) % 10 == 0:
            check_texts(GAME, game, (game.waiting_for() or (played.seat,))[0])
    assert game.outcome()
