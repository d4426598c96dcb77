"""`tablekeeper render`: a picture of a simulated game."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.cli.arguments import Subparsers, add_set_up, at_least, folded, start
from bot.cli.errors import CommandError
from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import AnyGame, Rng, State
from engines.core.phrases import fill

if TYPE_CHECKING:
    from render.kit.picture import Picture

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun")
FORMATS: dict[str, dict[str, Any]] = {
    ".png": {"optimize": True},
    ".webp": {"lossless": True},
    ".jpg": {"quality": 92, "subsampling": 0},
    ".jpeg": {"quality": 92, "subsampling": 0},
}


def register(subparsers: Subparsers) -> None:
    summary = "draw a game after some moves of the easy computer"
    parser = subparsers.add_parser("render", help=summary, description=f"{summary.capitalize()}.")
    add_set_up(parser)
    parser.add_argument("--players", metavar="N", type=at_least(1), help="how many (default: 4, or the game's most)")
    parser.add_argument("--moves", metavar="K", type=at_least(0), default=0, help="how many to play (default: 0)")
    parser.add_argument("--seat", metavar="I", type=at_least(0), help="that seat's panel, from 0, instead of the table")
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--closeup", metavar="LABEL", help="a close-up, by its label or a part of it")
    other.add_argument("--tab", metavar="LABEL", help="a tab of the seat's panel, by its label or a part of it")
    other.add_argument("--aid", action="store_true", help="the player aid")
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help=f"ends in {', '.join(FORMATS)}")
    parser.set_defaults(handler=run)


def run(arguments: argparse.Namespace) -> None:
    from render import PAINTERS
    from render.kit.picture import Scene

    game, seat, out = GAMES[arguments.game], arguments.seat, arguments.out
    if (settings := FORMATS.get(out.suffix.lower())) is None:
        raise CommandError(f"{out}: the extension chooses the format, so end the name in {', '.join(FORMATS)}.")
    players = arguments.players or min(4, game.players[-1])
    state = start(game, players, arguments)
    if seat is not None and seat >= players:
        raise CommandError(f"There is no seat {seat}: {players} players sit in seats 0 to {players - 1}.")
    marks = _play(game, state, arguments.moves, arguments.seed, seat)
    painter, scene = PAINTERS[game.key], Scene(state.view(seat), NAMES[:players], marks)
    if seat is not None:
        scene = scene.asked(game.wording.decision(state, seat))
    if arguments.aid:
        picture = painter.aid(scene)
    elif arguments.closeup is not None:
        picture = _closeup(painter.closeups(scene), arguments.closeup)
    elif arguments.tab is not None:
        if seat is None:
            raise CommandError("Tabs belong to a player's panel, so name a seat with --seat.")
        parts = {f"{tab.label}: {title}": part for tab in painter.tabs(scene) for title, part in tab.parts.items()}
        picture = _closeup(parts, arguments.tab)
    else:
        picture = painter.table(scene) if seat is None else painter.opening(scene)
    image = picture.draw().convert("RGB")
    out.parent.mkdir(parents=True, exist_ok=True)
    image.save(out, **settings)
    print(f"Wrote {out} ({image.width} × {image.height}).")


def _play(game: AnyGame, state: State, moves: int, seed: int, viewer: int | None) -> frozenset[str]:
    """Play on, and return the marks since the viewer last acted or, for the table, those of the latest player."""
    from tqdm import tqdm

    steps = play(game, state, [Level.EASY] * state.player_count, Rng.seeded("render", seed))
    marks: set[str] = set()
    mover, done = None, 0
    with tqdm(total=moves, unit="move", leave=False, delay=1, file=sys.stderr, disable=None) as bar:
        while done < moves and (played := next(steps, None)):
            fresh = {mark for event in played.events if event.visible_to(viewer) for mark in event.marks}
            if played.seat is not None:
                if played.seat == viewer or (viewer is None and fresh and played.seat != mover):
                    marks, mover = set(), played.seat
                done += 1
                bar.update()
            marks |= fresh
    if done < moves:
        print(f"The game ended after {done} moves, so this is its final position.", file=sys.stderr)
    return frozenset(marks)


def _closeup(closeups: dict[str, "Picture"], wanted: str) -> "Picture":
    named = {fill(label, NAMES.__getitem__): picture for label, picture in closeups.items()}
    exact = [label for label in named if folded(label) == folded(wanted)]
    matches = exact or [label for label in named if folded(wanted) in folded(label)]
    if len(matches) != 1:
        problem = "Several close-ups match" if matches else "No close-up matches"
        raise CommandError(f"{problem} {wanted!r}. Choose from: {'; '.join(matches or named)}.")
    return named[matches[0]]
