"""Writes a seeded game of each title and variant as text: its moves and events, and at intervals what each seat reads.

`make playthroughs` writes them again. Read the difference before you commit it: it is what players will notice.
"""

import sys
from itertools import islice
from pathlib import Path

from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.core.phrases import fill

FOLDER = Path(__file__).parent
SEED = 1
NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
LEVELS = (Level.EASY, Level.HARD, Level.RANDOM, Level.EASY, Level.EASY, Level.EASY)
EFFORT = 0.1
LOOKS = 4
"""How often in a game every seat's text version is written out."""
DECISION_EVERY = 25
STEP_CAP = 20_000

SETUPS = {
    "nehemiah-2p": ("nehemiah", 2, ()),
    "nehemiah-4p-leaders": ("nehemiah", 4, ("leaders",)),
    "nodwick-3p": ("nodwick", 3, ()),
    "nodwick-6p-lenient": ("nodwick", 6, ("lenient",)),
    "nocturion-2p": ("nocturion", 2, ()),
    "nocturion-4p": ("nocturion", 4, ()),
    "nucleum-2p": ("nucleum", 2, ()),
    "nucleum-4p-gentle": ("nucleum", 4, ("gentle",)),
}


def playthrough(name):
    key, players, options = SETUPS[name]
    game = GAMES[key]
    state = game.start(players, SEED, options)
    levels = LEVELS[:players]
    history = [
        (played, state.copy()) for played in islice(play(game, state, levels, Rng.seeded(SEED), EFFORT), STEP_CAP)
    ]
    seats = ", ".join(f"{NAMES[seat]} ({level})" for seat, level in enumerate(levels))
    lines = [f"{game.title}, simulated from seed {SEED}. Options: {', '.join(options) or 'none'}. Seats: {seats}."]
    lines += _everything(game, game.start(players, SEED, options))
    for number, (played, after) in enumerate(history, 1):
        lines.append(
            f"{number}. " + ("time passes" if played.seat is None else f"{{{played.seat}}}: {played.move.key()}")
        )
        lines += map(_event, played.events)
        if number * LOOKS // len(history) > (number - 1) * LOOKS // len(history):
            lines += _everything(game, after)
        elif number % DECISION_EVERY == 0:
            lines += [line for seat in after.may_act()[:1] for line in _decision(game, after, seat)]
    outcome = state.outcome()
    lines.append(outcome.reason)
    for seat, points in enumerate(outcome.points):
        sources = ", ".join(f"{source} {each}" for source, each in zip(outcome.sources, points, strict=True))
        lines.append(f"Place {outcome.ranks[seat]}: {{{seat}}} with {outcome.scores[seat]} ({sources})")
    return "".join(f"{line.rstrip()}\n" for line in fill("\n".join(lines), NAMES.__getitem__).split("\n"))


def _event(event):
    notes = {
        "brief": event.brief,
        "only for": " ".join(NAMES[seat] for seat in event.audience or ()),
        "marks": " ".join(event.marks),
        "uses": "; ".join(event.uses),
        "reveals": "yes" * event.reveals,
    }
    return " ".join(["   ", event.text, *(f"<{name}: {note}>" for name, note in notes.items() if note)])


def _everything(game, state):
    yield from _block("The table", game.wording.status(state.view(None)))
    for seat in range(state.player_count):
        yield from _block(f"{{{seat}}}'s hand", game.wording.hand(state.view(seat)))
        yield from _block(f"{{{seat}}}'s text version", game.wording.describe(state.view(seat)))
        yield from _decision(game, state, seat)


def _decision(game, state, seat):
    if (decision := game.wording.decision(state, seat)) is None:
        return []
    lines = [*_question(decision), f"Explain: {decision.explain}", *(f"Not now: {each}" for each in decision.missing)]
    return _block(f"{{{seat}}}'s decision", "\n".join(lines))


def _question(decision):
    yield from filter(None, (decision.prompt, decision.warning and f"Warning: {decision.warning}"))
    for group in decision.groups:
        yield f"{group.title} ({group.layout.value}): {group.note}"
        for choice in group.choices:
            label = " ".join(filter(None, ("✓" * choice.selected, choice.emoji, choice.label)))
            leads_to = choice.move.key() if choice.move else "asks:" if choice.then else "disabled"
            yield f"  [{label}] {choice.detail} -> {leads_to}"
            yield from (f"    {line}" for line in (_question(choice.then) if choice.then else ()))


def _block(title, text):
    return [f"    ┌ {title}", *(f"    │ {line}" for line in text.split("\n"))]


if __name__ == "__main__":
    for name, (key, _, _) in SETUPS.items():
        if key in (sys.argv[1:] or [key]):
            (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
