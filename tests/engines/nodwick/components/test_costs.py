"""A part may cost from one to eight Piffany cards, in any mix."""

import pytest

from engines.computer.limits import check_texts
from engines.computer.players import Level, advise
from engines.core import Rng
from engines.nodwick.components.cards import HENCHMEN, KINDS, part_of
from engines.nodwick.game import GAME
from engines.nodwick.moves import Heal
from engines.nodwick.text.reference import topics
from tests.engines.nodwick.positions import A, B, card, every_length, offer, play, position
from tests.engines.nodwick.text.test_panel import assert_steady

BOX = every_length()


def named(cards):
    return ", ".join(BOX.names[each].lower() for each in cards)


@pytest.mark.parametrize("colour", range(HENCHMEN))
def test_each_cost_is_told_paid_and_scored(colour):
    for part in (part_of(colour, kind) for kind in range(len(KINDS))):
        state = position(named((part, *BOX.costs[part])), box=BOX)
        check_texts(GAME, state, A)
        play(state, A, Heal(part))
        assert state.discards == BOX.costs[part]
        assert state.score_now().scores[A] == len(BOX.costs[part]) + 1 == colour + 2


def test_the_longest_cost_fits_the_panel_when_it_is_missing_or_offered():
    state = position("teal soul", "teal spleen", box=BOX)
    offer(state, B, "teal spleen")
    for seat in A, B:
        check_texts(GAME, state, seat)
        assert_steady(GAME.wording.decision(state, seat))


def test_the_rules_spell_the_longest_cost_out():
    (page,) = (topic for topic in topics(BOX) if topic.title == "Tansy (teal)")
    assert "**Head**, 8 points: 8 💭 Thoughts" in page.text


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.EXPERT])
def test_the_computer_prefers_a_part_of_eight_cards_to_one_of_two(level):
    state = position("", "teal head, orange head" + ", thoughts" * 8, box=BOX)
    assert advise(GAME, state, B, level, Rng.seeded(1)).move == Heal(card("teal head"))
