"""Saves workbooks through LibreOffice into `saved/`: `python -m tests.engines.workbook.resave`.

A game's file is named after the version. Keep those of releases, since owners keep theirs.
"""

import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

from engines import GAMES, workbook
from tests.engines.workbook.files import SAVED, book_of, saved, tables


def with_formulas(rows):
    def formula(cell):
        return f'=TRIM(" {cell}")' if isinstance(cell, str) else '=""' if cell is None else f"={cell}/10*10+0.1-0.1"

    return [rows[0], *([formula(cell) for cell in row] for row in rows[1:])]


def main():
    files = {f"{key}-{version('tablekeeper')}": workbook.write(game) for key, game in GAMES.items()}
    files["fair"] = saved(book_of({name: with_formulas(rows) for name, rows in tables().items()}))
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.xlsx") for name in files]
        for path, data in zip(paths, files.values(), strict=True):
            path.write_bytes(data)
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        subprocess.run(
            ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", SAVED, *paths], check=True
        )


if __name__ == "__main__":
    main()
