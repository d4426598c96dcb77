import io
from itertools import islice

import msgspec
import openpyxl
import pytest
from msgspec import inspect
from msgspec.structs import replace

from engines import GAMES, workbook
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.workbook.layout import layout_of
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from engines.workbook.writing import write_workbook
from tablekeeper.conformance.playthroughs import DEPTH
from tests.engines.toy.game import TOY
from tests.engines.workbook.fair import FAIR, Edit, Fair, exported
from tests.engines.workbook.files import read_here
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


@pytest.mark.parametrize("key", GAMES)
def test_exported_and_read_back_it_plays_the_very_same_games(key):
    game = GAMES[key]
    box = read_here(workbook.write(game), game.components).unwrap()
    assert box is not game.components

    def played(components):
        state = game.start(game.players[-1], 1, [option.key for option in game.options], components)
        steps = play(game, state, [Level.RANDOM] * state.player_count, Rng.seeded(key))
        return list(islice(steps, 300 * DEPTH)), game.save(state)

    assert played(box) == played(game.components)


@pytest.mark.parametrize("key", GAMES)
def test_a_games_words_name_only_what_its_schema_has(key):
    layout, found = layout_of(type(BOXES[key])), set()
    for name, definition in msgspec.json.schema(BOXES[key].schema)["$defs"].items():
        words = definition.get("properties", definition.get("enum"))
        found |= {name, *words, *(f"{name}.{word}" for word in words)}
    sheets = layout.words.sheets
    assert {*sheets.headings, *sheets.spellings, *sheets.meanings, *sheets.sources, *sheets.spread} <= found
    assert {*sheets.names, *sheets.notes} <= {sheet.place for sheet in layout.sheets}


def test_a_text_that_looks_like_a_formula_stays_a_text():
    names = ["=1+1", "+1", "-x", "1/2"]
    cards = tuple(replace(card, name=name) for card, name in zip(FAIR.parts.cards, names, strict=True))
    data = write_workbook("Fair", Fair(replace(FAIR.parts, cards=cards)))
    cells = openpyxl.load_workbook(io.BytesIO(data))["Cards"]["B"][4:8]
    assert [(cell.value, cell.data_type, cell.number_format) for cell in cells] == [(name, "s", "@") for name in names]
    assert [cell.quotePrefix for cell in cells] == [True, True, True, False]


def test_a_sheet_has_an_example_drop_downs_and_its_house_values_marked():
    page = openpyxl.load_workbook(io.BytesIO(exported()))["Cards"]
    letters = {cell.value: cell.column_letter for cell in page[4]}
    assert page["A3"].value == "Example"
    (rule,) = (rule for rule in page.data_validations.dataValidation if f"{letters['Effect']}5" in rule.sqref)
    assert (rule.type, rule.formula1) == ("list", '"drop,take"')
    assert [page[f"{letters[each]}6"].style for each in ("Points", "Copies")] == ["Value number", "House value number"]


@pytest.mark.parametrize("cell", ["2 mines; 3 factories, energized", "2 Mine; 3 energized factories"])
def test_a_requirement_is_a_number_and_what_it_counts(cell):
    box = Edit(BOXES["nucleum"]).only("Contracts").set("Contracts", 50, {"Also requires": cell}).loaded()
    also = box.parts.contracts[-1].also
    assert [(each.count, each.tally.of, each.tally.energized) for each in also] == [
        (2, "mines", False),
        (3, "factories", True),
    ]
    assert workbook.changes(BOXES["nucleum"], box)[0].details == (
        "Also requires: nothing → 2 mines; 3 factories, energized",
    )
