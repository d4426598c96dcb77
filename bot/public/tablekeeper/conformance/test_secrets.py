"""Two states that differ only in what a seat may not know look the same to it, and to the computer in its place."""

from collections.abc import Iterable
from itertools import islice

from engines.computer.players import Level, advise
from engines.core import Rng, State
from tablekeeper.conformance.comparing import assert_same
from tablekeeper.conformance.playthroughs import (
    Position,
    Setup,
    everywhere,
    has_move,
    play_on,
    playthrough,
    samples,
    spaced,
    viewers,
)

SMALL_BUDGET = 150


def some_viewers(position: Position, state: State) -> Iterable[int | None]:
    """The spectators, a seat that acts, and each other seat in turn."""
    return dict.fromkeys([None, *state.may_act()[:1], position.seat, position.index % state.player_count])


def known(state: State, seat: int | None) -> dict[str, object]:
    facts: dict[str, object] = {
        "view": state.view(seat),
        "waiting_for": list(state.waiting_for()),
        "outcome": state.outcome(),
    }
    facts |= {"turn": state.turn, "mid_action": state.mid_action()}
    if seat is not None:
        facts |= {"moves": list(state.moves(seat)), "window": state.window(seat), "serial": state.serials[seat]}
        facts |= {"abilities": list(state.abilities(seat)), "can_stop": state.can_stop(seat)}
        facts |= {"can_go_back": state.can_go_back(seat)}
    return facts


def test_resampling_keeps_all_that_the_seat_knows(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            for seat in some_viewers(position, state):
                twin = state.resample(seat, Rng.seeded(position.index))
                twin.check()
                assert_same(known(state, seat), known(twin, seat), f"viewer {seat} cannot tell a resampled state apart")


def test_resampling_depends_only_on_what_the_seat_knows(setup: Setup) -> None:
    for position in samples(setup, 400):
        with position as state:
            for seat in some_viewers(position, state):
                twin = state.resample(seat, Rng.seeded("first"))
                assert_same(
                    state.resample(seat, Rng.seeded("second")),
                    twin.resample(seat, Rng.seeded("second")),
                    f"two states that viewer {seat} cannot tell apart resample alike (sort before shuffling)",
                )


def test_resampling_replaces_what_the_other_seats_hold(extreme: Setup) -> None:
    """Were it to keep their secrets, the other tests here would compare a state with itself."""
    changed: list[bool] = []
    for position in spaced(playthrough(extreme, "easy"), 40):
        with position as state:
            changed.append(state.resample(0, Rng.seeded(position.index)).view(1) != state.view(1))
    assert (sum(changed) > len(changed) / 2) != extreme.game.open_handed, (
        f"{sum(changed)} of {len(changed)} changed. A game sets `open_handed` exactly if no seat holds a secret."
    )


def test_choices_marks_and_refusals_betray_nothing(setup: Setup) -> None:
    wording = setup.game.wording
    tried = spaced([position.played()[1] for position in everywhere(setup) if has_move(position)], 40)
    for position in samples(setup, 160):
        with position as state:
            for seat in (seat for seat in some_viewers(position, state) if seat is not None):
                told = [
                    {
                        "decision": wording.decision(each, seat),
                        "reveals": {move: each.reveals(seat, move) for move in spaced(state.moves(seat), 10)},
                        "refusal": {move: each.refusal(seat, move) for move in tried},
                    }
                    for each in (state, state.resample(seat, Rng.seeded(position.index)))
                ]
                assert_same(told[0], told[1], f"what seat {seat} is told does not depend on what is hidden from it")


def test_texts_betray_nothing(setup: Setup) -> None:
    wording = setup.game.wording
    for position in samples(setup, 60):
        with position as state:
            for seat in some_viewers(position, state):
                texts = [
                    wording.describe,
                    *([wording.status] if seat is None else [wording.hand, *wording.sheets().values()]),
                ]
                view, twin = state.view(seat), state.resample(seat, Rng.seeded(position.index)).view(seat)
                assert_same(
                    [text(view) for text in texts], [text(twin) for text in texts], "texts follow the view alone"
                )


def test_a_move_that_reveals_nothing_gives_no_hint_by_its_events_or_by_who_is_asked_next(setup: Setup) -> None:
    for position in samples(setup, 800, has_move):
        with position as state:
            mover, move = position.played()
            for seat in some_viewers(position, state):
                pair = state.copy(), state.resample(seat, Rng.seeded(position.index))
                shows_own_private_steps = seat != mover and state.can_go_back(mover)
                if shows_own_private_steps or pair[1].refusal(mover, move) is not None:
                    continue
                events = [each.apply(mover, move) for each in pair]
                if any(event.reveals for each in events for event in each) or pair[0].outcome():
                    continue
                seen = [
                    {
                        "events": [
                            (event.text, event.marks)
                            for event in caused
                            if event.visible_to(seat) and (event.text or event.marks)
                        ],
                        "waiting_for": list(each.waiting_for()),
                        "view": each.view(seat),
                    }
                    for each, caused in zip(pair, events, strict=True)
                ]
                assert_same(
                    seen[0], seen[1], f"no event has `reveals`, so viewer {seat} learns nothing hidden from this move"
                )


def test_a_resampled_state_can_be_played_on(setup: Setup) -> None:
    for position in samples(setup, 150):
        with position as state:
            twin = state.resample(position.index % setup.players, Rng.seeded(position.index))
            list(islice(play_on(twin, Rng.seeded("on")), 40))
            twin.check()


def test_reseeding_at_a_checkpoint_keeps_the_position(setup: Setup) -> None:
    for position in samples(setup, 400, has_move):
        with position as state:
            turn = state.turn
            state.apply(*position.played())
            if state.turn != turn:
                one, other = state.copy(), state.copy()
                one.reseed(5)
                other.reseed(5)
                one.check()
                assert_same(one, other, "one seed reseeds one way")
                for seat in viewers(state):
                    assert_same(state.view(seat), one.view(seat), f"reseeding changes nothing that viewer {seat} sees")


def test_reseeding_and_resampling_change_what_is_to_come(setup: Setup) -> None:
    def story(state: State) -> list[object]:
        return list(islice(play_on(state, Rng.seeded("story")), 1200))

    reseeded = setup.start(1)
    reseeded.reseed(2)
    original = story(setup.start(1))
    assert story(reseeded) != original, "after reseed() the game draws and rolls the same as before"
    assert story(setup.start(1).resample(0, Rng.seeded(2))) != original, "resample() keeps the order of what is undrawn"


def test_the_computer_plays_legal_moves_that_do_not_depend_on_what_is_hidden(setup: Setup) -> None:
    game = setup.game
    levels = [(Level.EASY, 300, 1), (Level.HARD, 50, game.strategy.budget)]
    if expert := game.strategy.expert:
        levels.append((Level.EXPERT, 25, expert.budget))
    for level, per_game, budget in levels:
        effort = min(1.0, SMALL_BUDGET / budget)
        for position in samples(setup, per_game):
            with position as state:
                for seat in spaced(state.may_act(), 2):
                    twin = state.resample(seat, Rng.seeded("hidden"))
                    one, other = (advise(game, each, seat, level, Rng.seeded(7), effort) for each in (state, twin))
                    assert_same(one, other, f"what is hidden from {level} in seat {seat} cannot change its move")
                    if one.move is None:
                        assert seat not in state.waiting_for(), (
                            f"{level} has no answer to seat {seat}'s required decision"
                        )
                    else:
                        assert one.move in state.moves(seat), f"{level} plays an illegal move in seat {seat}"
                assert_same(state, position.state(), "thinking leaves the real state alone")
