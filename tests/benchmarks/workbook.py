"""The CPU time of writing, reading and refusing workbooks: `python -m tests.benchmarks.workbook`."""

import os

from engines import GAMES, workbook
from tests.engines.workbook.fair import FAIR
from tests.engines.workbook.files import zipped
from tests.engines.workbook.test_limits import OVER, PARTS, with_rows

_STYLES = PARTS["xl/styles.xml"].replace(b"</cellXfs>", b"<xf/>" * 990_000 + b"</cellXfs>")
WITHIN = {
    "990,000 empty cells": lambda: with_rows((b"<row>" + b"<c/>" * 1000 + b"</row>") * 990),
    "990,000 styles": lambda: zipped(PARTS | {"xl/styles.xml": _STYLES}),
}
"""They are within every limit, and built to be slow."""


def timed(work, *arguments):
    """With the process that opens the file."""
    before = sum(os.times()[:4])
    result = work(*arguments)
    return result, f"{sum(os.times()[:4]) - before:.1f} s"


def main():
    for key, game in GAMES.items():
        data, writing = timed(workbook.write, game, game.components)
        _, reading = timed(workbook.read, data, game.components)
        print(f"{key}: {len(data) // 1000} kB, writing {writing}, reading {reading}")
    for name, build in (OVER | WITHIN).items():
        reading, seconds = timed(workbook.read, build(), FAIR)
        print(f"{name}: {seconds}", *(fault.cause for fault in reading.faults), sep=", ")


if __name__ == "__main__":
    main()
