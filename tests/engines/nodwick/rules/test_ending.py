import pytest

from engines.nodwick.components.cards import part_of
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, Ask, CallTime, Decline, Discard, Flip, Heal, Pass
from engines.nodwick.rules.scoring import colour_bonus, finish_bonuses
from tests.engines.nodwick.positions import (
    BOX,
    A,
    B,
    C,
    D,
    card,
    cards,
    costing,
    finish,
    nearly_done,
    offer,
    pass_glass,
    play,
    position,
)


def test_the_commonest_colour_counts_once():
    assert colour_bonus(cards("blue head, blue torso, blue legs, blue arms, blue spleen, orange soul")) == 5
    assert colour_bonus(cards("white head, white torso, green legs, green arms, orange soul")) == 2


def test_an_unfinished_henchman_scores_and_the_larger_hand_breaks_a_tie():
    box = costing(
        **dict.fromkeys(("blue_torso", "green_legs", "red_torso", "teal_legs"), "tape, kick"),
        **dict.fromkeys(("white_arms", "orange_arms"), "tape, kick, power"),
    )
    bodies = ["blue head, blue torso, green legs, white arms", "red head, red torso, teal legs, orange arms"]
    outcome = position("kick, " * 4 + "kick", "tape, tape, tape", bodies=bodies, box=box).score_now()
    assert (outcome.points[A], outcome.scores[B], outcome.winners) == ((8, 2, 0), 10, (A,))
    assert position("kick", "tape", bodies=bodies, box=box).score_now().winners == (A, B)


@pytest.mark.parametrize(
    ("finishes", "bonuses"),
    [
        ([100, 103, 120, None, None, None], [2, 2, 0, 0, 0, 0]),
        ([8, 4, 0, None, None], [0, 2, 2, 0, 0]),
        ([100.1, 105.1, None, None, None], [2, 2, 0, 0, 0]),
        ([100, 105.001, 109, 130, None], [2, 1, 1, 0, 0]),
        ([50, None, 10, 53], [0, 0, 1, 0]),
        ([10, 11, 12], [1, 1, 1]),
    ],
)
def test_close_finishes_share_the_higher_bonus(finishes, bonuses):
    assert finish_bonuses(BOX, finishes) == bonuses


@pytest.mark.parametrize(("players", "needed"), [(3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_last_sand_starts_with_enough_finishers_and_that_heal_still_draws(players, needed):
    state = nearly_done(players)
    for seat in range(needed):
        assert state.ends_at is None
        finish(state, seat)
        assert len(state.players[seat].hand) == 2
    assert state.ends_at == 60


def test_a_finisher_trades_no_more_but_still_passes_and_discards():
    state = nearly_done()
    offer(state, A, "tape", "kick")
    offer(state, B, "tape", to=A)
    gift = offer(state, C, "tape")
    finish(state, A)
    assert [each.id for each in state.offers] == [gift]
    assert "no longer trade" in state.refusal(A, Accept(gift, ()))
    assert state.refusal(A, Ask(None))
    play(state, A, Discard(*cards("power, power")))
    pass_glass(state)
    assert len(state.players[A].hand) == 2


def test_an_offer_lapses_when_the_last_player_who_could_take_it_finishes():
    state = nearly_done()
    number = offer(state, A, "tape")
    for seat in (B, C):
        play(state, seat, Decline(number))
    finish(state, D)
    assert not state.offers


def test_the_last_sand_does_not_tell_finishers_to_draw_or_count_past_the_goal():
    state = nearly_done()
    for seat in (A, B, C):
        finish(state, seat)
    assert "keep drawing" not in GAME.wording.decision(state, A).prompt
    assert "3 henchmen complete" in GAME.wording.describe(state.view(None))


def test_a_finished_henchman_lies_face_down_until_scoring():
    state = nearly_done()
    finish(state, A)
    for viewer in (None, B):
        assert (state.view(viewer).seats[A].body, state.view(viewer).seats[A].points) == ((), None)
        assert "blue" not in GAME.wording.describe(state.view(viewer))
    finish(state, B)
    state.advance(60)
    assert (len(state.view(None).seats[A].body), state.view(None).seats[A].points) == (6, 13)


def test_the_last_sand_allows_only_trades_and_heals():
    state = nearly_done(sand=30)
    pass_glass(state)
    finish(state, A)
    finish(state, B)
    assert all("last sand" in state.refusal(B, move) for move in (Pass(1), Flip(1), CallTime(1), Discard(53, 53)))
    state.advance(10)
    play(state, D, Accept(offer(state, C, "tape", "tape"), cards("tape")))
    finish(state, C)
    assert state.players[C].hand == ()
    state.advance(19.9)
    assert state.outcome() is None
    state.advance(0.1)
    assert [row[2] for row in state.outcome().points] == [1, 1, 0, 0]
    assert state.refusal(D, Heal(part_of(D, 5))) == "The game is over."


def test_the_last_sand_lasts_at_least_eight_seconds():
    state = nearly_done(sand=1)
    finish(state, A)
    finish(state, B)
    assert state.next_wake() == 8


def test_the_game_ends_at_once_when_everyone_has_finished():
    state = nearly_done(3)
    for seat in (A, B, C):
        finish(state, seat)
    assert state.outcome().winners == (A, B)


def test_five_minutes_without_a_heal_start_the_last_sand():
    state = position("blue head, tape")
    state.advance(100)
    play(state, A, Heal(card("blue head")))
    state.advance(299.9)
    assert state.ends_at is None
    state.advance(0.1)
    assert state.ends_at is not None
    state.advance(60)
    assert state.outcome().stalled
