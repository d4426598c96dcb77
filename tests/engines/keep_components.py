"""Keeps the present components, so that their saves load in later versions: `python -m tests.engines.keep_components`.

A save names its components by a digest, which a new field in the schema changes. So old sets are kept under their
present digest too. Never delete a file that a release had.
"""

from engines import GAMES


def missing(game):
    kept = {file.stem: game.box_type.restore(file.read_bytes()) for file in game.shipped_folder.glob("*.json")}
    return {box.digest: box for box in (game.components, *kept.values()) if box.digest not in kept}


if __name__ == "__main__":
    for game in GAMES.values():
        for digest, box in missing(game).items():
            game.shipped_folder.mkdir(exist_ok=True)
            (file := game.shipped_folder / f"{digest}.json").write_bytes(box.data)
            print(f"Wrote {file}")
