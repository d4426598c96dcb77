"""Writes a game's mid-game save: `python -m tests.engines.conformance.make_save GAME`.

Once a game is released its save stays as it is, and a change to the state's shape comes with a migration.
"""

import argparse
from pathlib import Path

from engines import GAMES
from tablekeeper.conformance.kept_saves import make_save

SAVES = Path(__file__).with_name("saves")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    key = parser.parse_args().game
    SAVES.mkdir(exist_ok=True)
    (SAVES / f"{key}.json").write_bytes(make_save(key))
    print(f"Wrote {SAVES / key}.json")
