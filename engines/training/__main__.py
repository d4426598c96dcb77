"""Trains the experts' models from simulated self-play, and writes each over its `model.json`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import msgspec

from engines import GAMES
from engines.computer.calibration import calibration_text
from engines.computer.players import expert_of
from engines.training.trainer import Trainer


def main() -> None:
    learners = [key for key, game in GAMES.items() if game.strategy.expert]
    parser = argparse.ArgumentParser(prog="python -m engines.training", description=__doc__)
    parser.add_argument("game", nargs="?", choices=learners, help="(default: every game that has an expert)")
    parser.add_argument("--seed", type=int, default=0, help="(default: 0)")
    parser.add_argument("--jobs", type=int, default=2, help="processes to use (default: 2)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the played games there, and reuse them")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool:
        for key in [arguments.game] if arguments.game else learners:
            game = GAMES[key]
            model, tenths = Trainer(game, arguments.seed, arguments.keep, partial(pool.map, chunksize=8)).train()
            expert_of(game).model_file.write_bytes(msgspec.json.encode(model) + b"\n")
            print(f"{game.title}, on held-out games\n{calibration_text(tenths)}")


if __name__ == "__main__":
    main()
