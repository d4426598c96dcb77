"""A game reads its file however it was saved, and either refuses a strange file or plays with it."""

import re
from typing import Any

from engines import GAMES
from engines.computer.limits import check_topics
from engines.computer.players import Level
from engines.computer.trial import try_game
from engines.core import AnyGame, Box, ComponentError, Rng
from engines.core.toml_file import LARGEST
from tablekeeper.conformance.playthroughs import DEPTH, setups
from tablekeeper.conformance.tampering import tampered
from tablekeeper.conformance.test_pictures import pictures


def test_the_shipped_file_reads_the_same_from_notepad_and_with_capital_keys(key: str) -> None:
    game = GAMES[key]
    text = re.sub(r"\b\w+ =", lambda found: found[0].upper(), game.component_file.read_text("utf-8"))
    data = text.replace("\n", " \r\n").encode("utf-16")
    assert len(data) < LARGEST * 2 / 3, "an owner needs room for comments"
    assert game.read_components(data) == game.components


def box_or_refusal(game: AnyGame, seed: int) -> tuple[Box[Any] | None, str]:
    """The parts' box, or None if they were refused as they should be."""
    parts, note = tampered(game.components, seed)
    try:
        return None if parts is None else game.box_type(parts), note
    except ComponentError as error:
        refusal = error
    except Exception as error:
        error.add_note(f"prepare() must raise only ComponentError, here for {note} (tampered(box, {seed})).")
        raise
    assert all(refusal.args), f"an entry, a cause and a suggestion are needed for {note}"
    assert len(str(refusal)) < 1500, note
    return None, note


def play_with(game: AnyGame, box: Box[Any], seed: int) -> None:
    setup = setups(game.key)[seed % len(setups(game.key))]
    check_topics(game, box)
    for level in (Level.RANDOM, Level.EASY):
        state = game.start(setup.players, seed, setup.options, box)
        try_game(game, state, level, Rng.seeded(seed))
    shown = pictures(game.key, state, None) | pictures(game.key, state, (state.may_act() or [0])[0])
    for name, picture in shown.items():
        assert len(picture.alt) <= 1024, f"the alt text of the {name} is too long"
        if not name.startswith("close-up"):
            picture.draw()


def test_a_strange_file_is_refused_or_can_be_played_and_drawn(key: str) -> None:
    game = GAMES[key]
    outcomes = {seed: box_or_refusal(game, seed) for seed in range(40 * DEPTH)}
    accepted = [(seed, box, note) for seed, (box, note) in outcomes.items() if box and box != game.components]
    assert 0 < len(accepted) < len(outcomes)
    for seed, box, note in accepted[: 3 * DEPTH]:
        try:
            play_with(game, box, seed)
        except Exception as error:
            error.add_note(f"prepare() accepted {note} (tampered(box, {seed})): refuse it, or cope with it.")
            raise
