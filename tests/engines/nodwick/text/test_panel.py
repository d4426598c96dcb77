import pytest

from bot.ui.layout import pages
from engines.computer.limits import check_events, check_texts
from engines.core import Layout, Rng
from engines.nodwick.game import GAME
from engines.nodwick.moves import Accept, CallTime, Consider, Discard, Flip, Heal, Pass, Withdraw
from engines.nodwick.rules.flow import ACTIONS
from engines.nodwick.text.short_lines import LINE, span
from render.nodwick.symbols import SYMBOLS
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

SIGNS = {symbol.emoji for symbol in SYMBOLS}


def decision(state, seat=A):
    return GAME.wording.decision(state, seat)


def click(state, seat, label):
    return play(state, seat, next(each.move for each in decision(state, seat).choices() if each.label == label))


def buttons(state, seat=A):
    return [
        each.move for group in decision(state, seat).groups if group.layout is Layout.BUTTONS for each in group.choices
    ]


def assert_steady(whole):
    for question in whole.questions():
        (page,) = pages(question)
        labels = [[each.label for each in row.choices] if row.layout is Layout.BUTTONS else "menu" for row in page]
        assert labels[:-1] == [["Pass", "Flip", "Time!"], ["Heal", "Take A", "Take B", "Take C"], *["menu"] * 3]
        assert labels[-1] in (["Send"], ["Ready"])
        assert [len(row.note.splitlines()) for row in page] == [1, 3, 0, 0, 0, 0]
        notes = [line for row in page for line in row.note.splitlines()]
        assert all(span(line) <= LINE for line in (question.prompt, *notes)), (question.prompt, notes)
        assert all(line[0] in SIGNS for line in notes)
        assert SIGNS.isdisjoint(question.prompt)
        assert len(question.explain.split()) <= 45
        assert len(question.missing) <= 4


def lines(state, seat=A):
    return [named(line) for line in decision(state, seat).groups[1].note.splitlines()]


def test_healing_and_the_hourglass_are_one_button_each():
    state = position("", "blue head, tape, kick, kick")
    pass_glass(state)
    assert {Pass(1), Flip(1), CallTime(1), Heal(card("blue head"))} <= set(buttons(state, B))


def test_the_heal_button_asks_which_part_when_there_are_two():
    state = position("blue head, red head, tape")
    assert [each.label for each in decision(state).route(Heal(card("red head")))] == ["Heal", "Heal red head: +2"]


def test_asking_with_a_payment_takes_three_clicks_and_taking_it_one():
    state = position("tape", "kick, power")
    for label in ("Life-Force Kickstarter", "Give Tape", "Send"):
        click(state, A, label)
    assert lines(state, A)[0] == "🤝 You offer 🩹 Tape for ⚡ Kick"
    assert lines(state, B)[0] == "🤝 **A** Get 🩹 Tape for ⚡ Kick"
    click(state, B, "Take A")
    assert state.players[A].hand == cards("kick")


def test_one_offer_can_want_the_blue_head_and_the_green_legs():
    state = position("tape", "blue head, green legs", "blue legs, green head")
    for label in ("A head", "Want legs", "Want blue head", "Want green legs", "Give Tape", "Send"):
        click(state, A, label)
    assert not any(isinstance(move, Accept | Consider) for move in state.moves(C))
    click(state, B, "Take A")
    assert state.players[A].hand == cards("blue head, green legs")


def test_fifteen_offers_lead_on_to_a_further_menu_in_the_same_place():
    state = crowded()
    for seat in range(1, 6):
        offer(state, seat, BOX.names[state.players[seat].hand[0]], "glasses")
    assert sum(isinstance(move, Accept | Consider) for move in state.moves(A)) == 15
    assert "More choices…" in [each.label for each in decision(state).shown()]
    assert_steady(decision(state))
    check_texts(GAME, state, A)


def test_a_draft_reaches_every_card_of_a_hand_too_large_for_one_menu():
    state = crowded()
    pass_glass(state)
    assert len(state.players[A].hand) == 26
    for label in ("A head", "Give Tape", "Give Tape (2)", "Give blue legs"):
        click(state, A, label)
    assert_steady(decision(state))
    check_texts(GAME, state, A)


def test_an_offer_keeps_its_button_and_a_freed_button_rests():
    state = position("tape", "kick", "power")
    numbers = [offer(state, B, "kick", "tape") for _ in range(3)]
    before = buttons(state)[4:7]
    assert [move.offer for move in before] == numbers
    play(state, B, Withdraw(numbers[0]))
    late = offer(state, C, "power", "tape")
    assert buttons(state)[4:7] == [None, *before[1:]]
    state.advance(5)
    pass_glass(state)
    assert buttons(state)[4].offer == late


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
    assert shown.prompt == "**Heal** your blue head now."
    click(state, A, "Heal")
    assert any(each.startswith("Heal red legs: you still need") for each in decision(state).missing)


def test_an_offer_that_is_too_dear_is_not_called_no_offer():
    state = position("tape", "kick")
    number = offer(state, B, "kick", "power")
    assert lines(state)[0].startswith("🤝 Can't pay: ⚡ Kick for")
    assert f"Taking #{number}: you cannot pay" in decision(state).missing


@pytest.mark.parametrize(("seconds", "advised"), [(5, False), (45, True)])
def test_a_flip_is_advised_only_when_it_adds_sand(seconds, advised):
    state = position("tape", "kick")
    state.advance(seconds)
    pass_glass(state)
    assert ("Flip" in decision(state, B).prompt) == advised


def test_a_player_who_is_caught_is_told_what_it_cost():
    state = position("tape", "kick")
    state.advance(61)
    assert [each.brief for each in click(state, B, "Time!") if each.audience == (A,)] == [
        "Your sand ran out: no card for you"
    ]


def test_a_draft_tells_of_the_hourglass_and_outlasts_the_pass():
    state = position("kick", pile="staff")
    click(state, A, "Tape")
    assert decision(state).prompt == "**Pass** to draw. Your draft stays."
    click(state, A, "Pass")
    assert decision(state).prompt == "Now tick what you give for it."


def test_each_step_of_a_first_trade_says_what_to_do_next():
    state = position("", "blue head, kick")
    for advice, label in ("**Trade** for Tape", "Tape"), ("Now tick", "Give Kick"), ("**Send** your", "Send"):
        assert advice in decision(state, B).prompt
        click(state, B, label)
    assert "**Pass** the glass" in decision(state, A).prompt


def test_an_offer_says_whether_it_helps_or_hurts():
    state = position(
        "blue head, kick, kick, staff",
        "tape, red soul",
        bodies=["green soul"],
        box=costing(blue_head="tape, kick, kick"),
    )
    for goods, price in ("tape", "staff"), ("red soul", "kick"), ("red soul", "staff"):
        offer(state, B, goods, price)
    assert [line[0] for line in lines(state)] == ["👍", "👎", "🤝"]
    pass_glass(state)
    assert "**Take A**" in decision(state).prompt


def test_the_pair_that_a_part_needs_is_listed_last():
    state = position("blue head, tape, tape, power, power", box=costing(blue_head="tape, tape, kick"))
    pairs = [(each.label, each.detail) for each in decision(state).shown() if isinstance(each.move, Discard)]
    assert pairs == [("Discard 2 Power", "Both are spare"), ("Discard 2 Tape", "You could still use one of them")]


def test_the_time_without_a_heal_is_counted_down():
    state = position("tape")
    assert "Unless somebody heals, the last sand starts at 300 s." in named(GAME.wording.describe(state.view(A)))
    assert "No heal" not in GAME.wording.status(state.view(None))
    state.advance(210)
    assert named(decision(state).prompt) == "No heal? **Last sand** at 300 s"
    assert decision(state).prompt in GAME.wording.status(state.view(None))


def test_the_tie_break_gives_the_hand_sizes():
    state = position(
        "tape", "kick, kick, power", "", "staff", bodies=["blue head", "red head", "", "teal head, teal arms"]
    )
    assert state.score_now().tiebreak == "most cards in hand (3 against 1 at 2 points)"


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
    assert SIGNS.isdisjoint(text)


@pytest.mark.parametrize("players", [3, 6])
def test_a_busy_game_keeps_every_invariant_limit_and_secret(players):
    kinds, rng = set(), Rng.seeded("guesses")
    for step, (state, seat, move, events) in enumerate(busy_game(players, 1, ["lenient"][: players % 2])):
        kinds.add(type(move))
        state.check()
        check_events(events, players)
        assert move.draft or state.refusal(seat, move), "a doubled click is refused"
        if step % 2 == 0 and not state.over:
            assert_steady(decision(state, seat))
        if step % 5 == 0:
            check_texts(GAME, state, seat)
            check_texts(GAME, state, None)
            twin = state.resample(seat, rng)
            twin.check()
            assert decision(twin, seat) == decision(state, seat)
    assert len(kinds) >= len(ACTIONS) - 2
