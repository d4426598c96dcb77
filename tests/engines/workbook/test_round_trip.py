import pytest
from msgspec import inspect

from engines import GAMES, workbook
from engines.workbook.layout import layout_of
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from engines.workbook.writing import write_workbook
from tablekeeper.conformance.playthroughs import DEPTH
from tests.engines.toy.game import TOY
from tests.engines.workbook.fair import FAIR
from tests.engines.workbook.values import Values

BOXES = {key: game.components for key, game in GAMES.items()} | {"toy": TOY.components, "fair": FAIR}


@pytest.mark.parametrize("key", BOXES)
def test_every_value_that_a_column_can_hold_reads_back(key):
    layout, values = layout_of(type(BOXES[key])), Values(key)
    for column in (column for sheet in layout.sheets for column in sheet.columns):
        for _ in range(60 * DEPTH):
            value = values.of(column.kind)
            cell = layout.phrases.write(column.kind, value)
            assert layout.parser.read(column.kind, cell) == value, (column.heading, cell)


@pytest.mark.parametrize("key", BOXES)
def test_any_set_that_fits_the_schema_reads_back_over_any_other(key):
    kind = type("Unchecked", (type(BOXES[key]),), {"prepare": lambda self: None})
    values = Values(key)
    for _ in range(DEPTH * (10 if key == "fair" else 1)):
        box = kind(values.of(inspect.type_info(kind.schema)))
        grids = open_cells(write_workbook(key, box))
        for base in (box, kind(BOXES[key].parts), kind(values.of(inspect.type_info(kind.schema)))):
            reading = read_grids(grids, base)
            assert reading.faults == ()
            assert reading.box.parts == box.parts
            assert reading.box.digest == box.digest


def test_a_game_reads_its_own_workbook():
    assert TOY.read_components(workbook.write(TOY)).digest == TOY.components.digest
