import pytest

from bot.ui.layout import pages
from engines.computer.limits import check_events, check_texts
from engines.core import Layout, Rng
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, CallTime, Consider, Discard, Flip, Heal, Pass, Withdraw
from engines.nodwick.rules.flow import ACTIONS
from tests.engines.nodwick.positions import (
    BOX,
    A,
    B,
    C,
    busy_game,
    card,
    cards,
    costing,
    crowded,
    finish,
    named,
    nearly_done,
    offer,
    pass_glass,
    play,
    position,
)


def decision(state, seat=A):
    return GAME.wording.decision(state, seat)


def click(state, seat, label):
    return play(state, seat, next(each.move for each in decision(state, seat).choices() if each.label == label))


def buttons(state, seat=A):
    return [
        each.move for group in decision(state, seat).groups if group.layout is Layout.BUTTONS for each in group.choices
    ]


def shape(state, seat=A):
    (page,) = pages(decision(state, seat))
    return [(row.layout, row.components) for row in page]


def test_healing_discarding_and_the_hourglass_are_one_button_each():
    state = position("", "blue head, tape, kick, kick")
    pass_glass(state)
    wanted = {Pass(1), Flip(1), CallTime(1), Heal(card("blue head")), Discard(*cards("kick, kick"))}
    assert wanted <= set(buttons(state, B))


def test_asking_with_a_payment_takes_three_clicks_and_taking_it_one():
    state = position("tape", "kick, power")
    for label in ("Life-Force Kickstarter", "Tape", "Send offer"):
        click(state, A, label)
    click(state, B, "#1 ⚡→🩹")
    assert state.players[A].hand == cards("kick")


def test_twenty_five_cards_and_ten_offers_fit_one_page_in_the_same_slots():
    state = crowded()
    assert (len(state.players[A].hand), len(state.offers)) == (25, 10)
    assert shape(state) == shape(position())
    assert sum(isinstance(move, Accept | Consider) for move in state.moves(A)) == 10
    assert all(f"#{each.id} " in decision(state).prompt for each in state.offers)
    check_texts(GAME, state, A)


def test_fifteen_offers_overflow_to_a_later_page_and_move_no_control():
    state = crowded()
    for seat in range(1, 6):
        offer(state, seat, BOX.names[state.players[seat].hand[0]], "glasses")
    first, second = pages(decision(state))
    assert [row.title for row in first[4:]] == [group.title for group in decision(crowded()).groups[4:]]
    assert len(second) == 1
    check_texts(GAME, state, A)


def test_a_draft_from_twenty_five_cards_fits_one_page_under_the_hourglass():
    state = crowded()
    for label in ("A head", "Tape", "Tape (2)", "Blue legs"):
        click(state, A, label)
    assert len(pages(decision(state))) == 1
    assert [each.label for each in decision(state).groups[0].choices] == ["Pass", "Flip", "Time!"]


def test_an_offer_keeps_its_button_and_a_freed_button_rests():
    state = position("tape", "kick", "power")
    numbers = [offer(state, B, "kick", "tape") for _ in range(3)]
    before = buttons(state)[-3:]
    assert [move.offer for move in before] == numbers
    play(state, B, Withdraw(numbers[0]))
    late = offer(state, C, "power", "tape")
    assert buttons(state)[-3:] == [None, *before[1:]]
    state.advance(3)
    pass_glass(state)
    assert buttons(state)[-3].offer == late


def test_a_click_stays_good_while_others_act():
    state = position("blue head, tape, kick, kick", "power, red legs, tape")
    offer(state, B, "power", "kick")
    shown = [(move, state.scope(A, move)) for move in state.moves(A)]
    play(state, B, Heal(card("red legs")))
    offer(state, B, "power", "staff")
    state.advance(5)
    assert all(state.refusal(A, move) is None and state.scope(A, move) == scope for move, scope in shown)


def test_the_panel_says_what_can_be_healed_and_what_is_missing():
    state = position("blue head, red legs, tape", box=costing(red_legs="tape, kick, kick"))
    shown = decision(state)
    assert "**Heal now:** blue head" in shown.prompt
    assert "⚡⚡ for red legs · no torso, arms, spleen or soul in hand" in shown.prompt
    assert "Red legs: you still need 2 ⚡ Kick" in shown.missing


def test_each_step_of_a_first_trade_says_what_to_do_next():
    state = position("", "blue head, kick")
    for advice, label in ("under **Trade**", "Tape"), ("under **You give…**", "Kick"), ("**Send offer**", "Send offer"):
        assert advice in decision(state, B).prompt
        click(state, B, label)
    assert "**Pass** it to draw" in decision(state, A).prompt


def test_an_offer_says_whether_its_cards_are_of_use():
    state = position("blue head, kick", "tape, red soul, staff", bodies=["green soul"])
    for goods in ("tape", "red soul", "staff"):
        offer(state, B, goods, "kick")
    verdicts = [line.partition(" · ")[2] for line in decision(state).prompt.splitlines() if line.startswith("#")]
    assert verdicts == ["**useful**", "healed already", ""]


def test_the_discard_button_spares_the_pair_that_a_part_needs():
    state = position("blue head, tape, tape, power, power", box=costing(blue_head="tape, tape, kick"))
    assert Discard(*cards("power, power")) in buttons(state)


def test_a_finisher_keeps_the_time_button_even_with_no_move():
    state = nearly_done(pile="red head, kick")
    finish(state, B)
    assert not state.moves(B)
    assert CallTime(0) in buttons(state, B)


def test_the_text_version_is_enough_to_play_by():
    state = position("blue head", "red legs", box=costing(red_legs="kick, power"), bodies=["", "green soul"])
    offer(state, B, "red legs", "a head")
    text = named(GAME.wording.describe(state.view(A)))
    for fact in ("You have the hourglass", "green soul (1)", "Red legs: costs Kick and Power", "You still need Tape"):
        assert fact in text


@pytest.mark.parametrize("players", [3, 6])
def test_a_busy_game_keeps_every_invariant_limit_and_secret(players):
    kinds, rng = set(), Rng.seeded("guesses")
    for step, (state, seat, move, events) in enumerate(busy_game(players, 1, ["lenient"][: players % 2])):
        kinds.add(type(move))
        state.check()
        check_events(events, players)
        assert move.draft or state.refusal(seat, move), "a doubled click is refused"
        if step % 5 == 0:
            check_texts(GAME, state, seat)
            check_texts(GAME, state, None)
            twin = state.resample(seat, rng)
            twin.check()
            assert decision(twin, seat) == decision(state, seat)
    assert len(kinds) >= len(ACTIONS) - 2
