import pytest

from engines.nodwick.components.cards import PARTS
from engines.nodwick.moves import Discard, Heal
from tests.engines.nodwick.positions import BOX, A, B, card, cards, costing, pass_glass, play, position, told


def test_anyone_heals_by_paying_the_cost_and_draws_two():
    state = position("", "blue head, tape, kick, power, power, red legs", box=costing(blue_head="tape, kick"))
    play(state, B, Heal(card("blue head")))
    assert (len(state.players[B].hand), state.discards) == (5, cards("tape, kick"))
    assert (state.players[B].body, state.turn) == (cards("blue head"), 2)


@pytest.mark.parametrize("part", PARTS, ids=BOX.names.__getitem__)
def test_each_part_needs_every_card_that_it_shows(part):
    def holding(items):
        return position(", ".join(BOX.names[each].lower() for each in (part, *items)), box=BOX)

    cost = BOX.costs[part]
    assert BOX.names[cost[-1]] in holding(cost[:-1]).refusal(A, Heal(part))
    state = holding(cost)
    play(state, A, Heal(part))
    assert state.score_now().points[A] == (len(cost), 1, 0)


def test_a_second_head_is_refused_and_nothing_is_paid():
    state = position("green head, tape", bodies=["blue head"])
    assert "already" in state.refusal(A, Heal(card("green head")))
    assert Heal(card("green head")) not in state.moves(A)


@pytest.mark.parametrize("pair", ["tape, tape", "blue head, blue legs"])
def test_a_pair_is_discarded_for_one_card(pair):
    state = position("", pair)
    play(state, B, Discard(*cards(pair)))
    assert (len(state.players[B].hand), state.discards) == (1, cards(pair))


@pytest.mark.parametrize("pair", ["tape, glasses", "blue head, green head", "blue head, tape"])
def test_anything_else_is_no_pair(pair):
    assert position(pair).refusal(A, Discard(*cards(pair))).startswith("A pair is")


def test_a_doubled_discard_counts_once_and_spoils_no_other_button():
    state = position("tape, tape, tape, tape, kick, kick")
    play(state, A, Discard(*cards("tape, tape")))
    assert state.refusal(A, Discard(*cards("tape, tape")))
    play(state, A, Discard(*cards("kick, kick")))
    play(state, A, Discard(*cards("tape, tape"), 1))


def test_with_both_piles_empty_the_glass_moves_and_nothing_is_drawn():
    state = position(pile="")
    assert "Both piles are empty" in told(pass_glass(state), B)
    assert (state.glass.holder, state.players[A].hand) == (B, ())


def test_a_heal_pays_first_and_recycles_in_the_middle_of_its_draw():
    state = position("blue head, tape", pile="power")
    play(state, A, Heal(card("blue head")))
    assert (state.players[A].hand, state.pile, state.discards) == (cards("tape, power"), (), ())


def test_the_last_card_recycles_the_discards_at_once_and_shuffles_them():
    heap = ", ".join(BOX.names[part] for part in range(12))
    state = position(pile="power", discards=heap)
    pass_glass(state)
    assert (state.discards, sorted(state.pile)) == ((), list(range(12)))
    assert list(state.pile) not in (list(range(12)), list(range(11, -1, -1)))


def test_a_draw_from_an_empty_pile_recycles_what_has_been_discarded_since():
    state = position("kick, kick", pile="")
    play(state, A, Discard(*cards("kick, kick")))
    assert (state.players[A].hand, state.pile) == (cards("kick"), cards("kick"))


def test_only_the_drawer_reads_what_was_drawn():
    events = pass_glass(position(pile="red soul, power"))
    assert "Power" in told(events, A)
    assert "Power" not in told(events, B) + told(events, None)
