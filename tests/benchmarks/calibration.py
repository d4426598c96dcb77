"""How true the shipped models' chances are between equals, in games that nothing was fitted or tuned on.

python -m tests.benchmarks.calibration [GAME] [--games N]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from engines import GAMES
from engines.computer.calibration import calibration, calibration_text
from engines.computer.players import expert_of
from engines.training.self_play import lesson, sample
from tests.benchmarks.expert import SEED


def forecasts(key, number):
    """Played as the last batch of training was, at every player count and variant."""
    expert = expert_of(GAMES[key])
    if (played := sample(key, expert.recipe.batches[-1], None, f"{SEED}/calibration", number)) is None:
        return None
    sketches, outcome = lesson(key, played)
    return [expert.model.chances(sketch) for sketch in sketches], outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool:
        for key in [arguments.game] if arguments.game else GAMES:
            games = list(filter(None, pool.map(partial(forecasts, key), range(arguments.games), chunksize=10)))
            print(f"\n{GAMES[key].title}, {len(games)} games\n{calibration_text(calibration(games))}", flush=True)


if __name__ == "__main__":
    main()
