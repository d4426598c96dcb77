"""Whatever is done to a workbook, the reader gives a set that reads back, or faults that are safe to show and mark."""

import random
import re

import pytest

from engines import GAMES, workbook
from engines.core import ComponentError
from engines.core.plain_text import hazard
from engines.workbook.cells import Grid, Odd
from engines.workbook.marking import write_marked
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from tablekeeper.conformance.playthroughs import DEPTH
from tests.engines.workbook.fair import FAIR, Edit, exported
from tests.engines.workbook.files import parts_of, read_here, zipped

BOXES = {"fair": FAIR} | {key: game.components for key, game in GAMES.items()}
PIECES = (
    *"(),;:=×x/\"'+-#@*<>_`“”²٣é山\n\u202e\u0301",
    *("", " ", "0", "1", "2", "-1", "1.5", "1,5", "999", "9" * 400, "none", "nothing", "and", "yes", "no", "@everyone"),
    *("remove", "keep ours", "my box", "Example", "No.", "No. of 0", "No. of 9999", "Belongs to", "=A1", "((", "inf"),
)
CELLS = (True, False, 0.0, 1.0, 2.0, 3.0, -1.0, 1.5, 1e14, 1e-9, Odd("date", "1:30:00"), Odd("error", "#REF!"))
XML = (b"", b"<", b'"', b"0", b"-1", b"99999999999", b"1e999", b"nan", b"&#0;", b"<f>", b"<f/>", b"XFD", b"d", b"\xff")


def garbled(rng, text, others):
    words = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(words))
        words[at : at + rng.randrange(3)] = [rng.choice([rng.choice(PIECES), f" {rng.choice(others)} "])]
    return "".join(words)[:1000]


def damage(rng, grids):
    grid = rng.choice([each for each in grids if each.rows] or [Grid("", {1: {}})])
    row, other = rng.choices(list(grid.rows), k=2)
    at, cells = rng.choice([*grid.rows[row], rng.randint(1, 20)]), grid.rows[row]
    column = [each[at] for each in grid.rows.values() if at in each] or ["x"]
    match rng.randrange(14):
        case 0:
            del grid.rows[row]
        case 1:
            grid.rows[max(grid.rows) + 1] = {key: each for key, each in cells.items() if key > rng.randrange(2)}
        case 2:
            grid.rows[row], grid.rows[other] = grid.rows[other], cells
        case 3:
            grid.rows = {line: {key: each[key] for key in each if key != at} for line, each in grid.rows.items()}
        case 4:
            grid.name = rng.choice([garbled(rng, grid.name, [grid.name]), rng.choice(grids).name])[:100]
        case 5:
            cells.pop(at, None)
        case 6:
            cells[max(1, max(cells, default=0) - 2)] = rng.choice(["remove", "keep ours"])
        case 7:
            cells[at] = rng.choice(CELLS)
        case 8 | 9 | 10:
            cells[at] = rng.choice(column)
        case _:
            cells[at] = garbled(rng, str(cells.get(at, "")), column).strip() or "x"
    grid.rows = {line: each for line, each in grid.rows.items() if each}


def check(reading, base):
    assert (reading.box is None) == bool(reading.faults)
    new = reading.box or reading.rest
    changes = workbook.changes(base, new) if new else []
    for text in (*reading.faults, *reading.notes, *reading.kept, *reading.skipped, *changes):
        assert not hazard(str(text)), str(text)
    for fault in reading.faults:
        assert fault.cause
        assert fault.suggestion
        assert not re.search(r"cannot use it \(\w+Error", fault.cause), fault
    if new:
        assert type(base).restore(new.data) == new
        assert changes or new == base or workbook.tally(new) == workbook.tally(base)


def try_cells(key, seed):
    rng, base = random.Random(f"{key} {seed}"), BOXES[key]
    grids = Edit(base).grids[1:]
    grids = rng.sample(grids, rng.choice([1, 2, len(grids)]))
    for _ in range(rng.choice([1, 1, 2, 4, 12])):
        damage(rng, grids)
    reading = read_grids(grids, base)
    check(reading, base)
    if seed % 20 == 0 and key != "nucleum" and any(fault.cells for fault in reading.faults):
        copy = read_grids(open_cells(write_marked(key, type(base), grids, reading.faults)), base)
        assert copy.faults, "A marked copy must not pass unmended."
    return reading.box is not None


def try_bytes(seed):
    rng, parts = random.Random(seed), parts_of(exported())
    name = rng.choice(sorted(parts))
    tokens = re.findall(rb"\w+|\W", re.sub(rb"20\d\d-[\d:T-]+", b"2026-01-01T00:00:00", parts[name]))
    for _ in range(rng.randint(1, 3)):
        at = rng.choice(
            [index for index, token in enumerate(tokens) if rng.random() < 0.01 or token[-1:].isdigit()] or [0]
        )
        tokens[at : at + rng.choice([1, 1, 1, 1, 9])] = [rng.choice(rng.choice([XML, tokens]))]
    parts[name] = b"".join(tokens)
    if rng.random() < 0.1:
        del parts[name]
    data = bytearray(zipped(parts))
    for _ in range(rng.choice([0, 0, 0, 1, 5])):
        data[-rng.randint(1, 1000)] = rng.randrange(256)
    try:
        reading = read_here(bytes(data))
    except ComponentError as error:
        assert not hazard(str(error))  # noqa: PT017
        return False
    check(reading, FAIR)
    return reading.box is not None


@pytest.mark.parametrize("key", BOXES)
def test_damaged_cells(key):
    assert {try_cells(key, seed) for seed in range((200 if key == "fair" else 20) * DEPTH)} == {True, False}


def test_damaged_bytes():
    assert {try_bytes(seed) for seed in range(30 * DEPTH)} == {True, False}
