import io
import pickle

import openpyxl
import pytest

from engines import GAMES, workbook
from engines.core import ComponentError
from engines.workbook.cells import Odd
from engines.workbook.marking import write_marked
from engines.workbook.opening import open_cells
from engines.workbook.reading import read_grids
from tests.engines.toy.game import TOY
from tests.engines.workbook.fair import FAIR, Edit, Fair


@pytest.mark.parametrize(
    ("sheet", "heading", "cell", "cause", "suggestion"),
    [
        ("Cards", "Points", "many", "should be a number", "from 0 to 99"),
        ("Cards", "Points", 100, "out of range", "from 0 to 99"),
        ("Cards", "Points", "1,5", "not a whole number", "whole number"),
        ("Cards", "Points", None, "empty", "a number from 0 to 99"),
        ("Cards", "Points", Odd("error", "#REF!"), "error", "value itself"),
        ("Cards", "Points", Odd("formula", "=1+1"), "no stored value", "save it"),
        ("Cards", "Name", Odd("date", "2027-03-01"), "date", "apostrophe"),
        ("Cards", "Name", True, "true or false", "apostrophe"),
        ("Cards", "Name", "@everyone", "could mention", "plain words"),
        ("Cards", "Cost", "wod, gold", "“wod” is not known", "Did you mean “wood”?"),
        ("Cards", "Cost", "600 wood", "600 entries", "at most 500"),
        ("Cards", "Reward", "2 coyns", "not known", "Did you mean “coins”?"),
        ("Cards", "Reward", "coins", "no number", "1 coin"),
        ("Cards", "Reward", 2, "does not say what", "VP, coins"),
        ("Cards", "Reward", "1 VP, 2 VP", "twice", "once"),
        ("Cards", "Reward", "then (1 VP", "never closed", "closing bracket"),
        ("Cards", "Tricks", "swap", "lacks “give”", "wood, gold"),
        ("Cards", "Tricks", "swop wood", "not known", "Did you mean “swap”?"),
        ("Cards", "No.", 1, "earlier row has this number", "Clear the number"),
        ("Cards", "Keep or remove", "remov", "not known", "Did you mean “remove”?"),
        ("Rules", "Places", 4.2, "made the number 4.2", "space after each comma"),
        ("Rules", "Rate", "1,500", "thousands or a fraction", "without the mark"),
        ("Stall helpers", "Belongs to", "Forje", "no row of Stalls", "Did you mean “Forge”?"),
        ("Cards", "Points", 11, "11 points are too many", "Use 10"),
        ("Cards", "Name", "Apple", "two are called Apple", "Rename"),
        ("Cards", "Copies", 3, "the deck has 11 cards", "even number"),
    ],
)
def test_a_fault_has_its_sheet_cell_cause_and_suggestion(sheet, heading, cell, cause, suggestion):
    row = 1 if sheet == "Rules" else 2
    edit = Edit().set(sheet, row, {heading: cell})
    (fault,) = edit.read().faults
    assert (fault.sheet, fault.cells) == (sheet, (edit.address(sheet, row, heading),))
    assert cause in fault.cause
    assert suggestion in fault.suggestion
    assert "@" not in str(fault)


def faulty():
    edit = Edit().set("Cards", 1, {"Points": "x", "Cost": "y"}).set("Stalls", 2, {"Name": None})
    edit.set("Cards", 2, {"Name": "=Bugle", "Points": 11, "Cost": "4 gold", "Reward": "1 VP"})
    return edit.set("Cards", 3, {"Points": 12}).set("Cards", 4, {"Points": 5})


def test_all_faults_come_at_once_even_those_that_the_game_finds_one_by_one():
    edit = faulty()
    reading = edit.read()
    cells = [(1, "Cost"), (1, "Points"), (2, "Cost"), (2, "Points"), (3, "Points")]
    expected = [edit.address("Cards", *cell) for cell in cells] + [edit.address("Stalls", 2, "Name")]
    assert [cell for fault in reading.faults for cell in fault.cells] == expected
    assert [card.points for card in reading.rest.parts.cards] == [1, 2, 3, 5]
    assert pickle.loads(pickle.dumps(reading)) == reading
    with pytest.raises(ComponentError, match=r"Cards C5 \(“Apple”, Cost\).*There are 5 more faults"):
        reading.unwrap()


def test_changes_that_are_right_only_together_are_no_fault_beside_another():
    edit = Edit().set("Cards", 1, {"Copies": 3, "Name": "Bell"}).set("Cards", 2, {"Copies": 3, "Name": "Apple"})
    assert edit.read().faults == ()
    assert [fault.cause for fault in edit.set("Cards", 2, {"Points": 11}).read().faults] == ["11 points are too many"]
    assert len(edit.set("Cards", 2, {"Points": "x"}).read().faults) == 1


def test_a_fault_of_several_rows_marks_them_all():
    edit = Edit().set("Cards", 1, {"Name": "Egg"}).set("Cards", 2, {"Points": 5}).set("Cards", 3, {"Name": "Egg"})
    (fault,) = edit.read().faults
    assert fault.cells == (edit.address("Cards", 1, "Name"), edit.address("Cards", 3, "Name"))


def test_too_many_rows_are_a_fault_of_those_that_were_added():
    edit = Edit()
    for row in (4, 5):
        edit.set("Stall helpers", row, {"Belongs to": 1, "Name": f"No {row}", "Wage": 1})
    (fault,) = edit.read().faults
    assert (fault.sheet, fault.cells, fault.suggestion) == ("Stall helpers", ("A8", "A9"), "Give it at most 3.")


def test_the_marked_copy_lists_and_marks_the_faults_and_can_be_mended():
    reading = faulty().set("Cards", 4, {"Name": Odd("date", "2027-03-01"), "Cost": Odd("formula", "=A1")}).read()
    data = write_marked("Fair", Fair, reading.grids, reading.faults)
    book = openpyxl.load_workbook(io.BytesIO(data))
    marked = {(page.title, cell.coordinate) for page in book for row in page for cell in row if cell.comment}
    assert marked == {(fault.sheet, cell) for fault in reading.faults for cell in fault.cells}
    assert all(book[sheet][cell].fill.fgColor.rgb.endswith("FFC7C2") for sheet, cell in marked)
    assert [row[1].value for row in book.worksheets[0].iter_rows(4)] == [fault.cells[0] for fault in reading.faults]
    assert not [cell for page in book for row in page for cell in row if cell.data_type == "f"]
    assert not [cell for page in book for row in page for cell in row if cell.data_type == "d"]
    again = read_grids(open_cells(data), FAIR)
    assert [(each.sheet, each.cells) for each in again.faults] == [(each.sheet, each.cells) for each in reading.faults]
    assert again.rest == reading.rest


def test_a_real_games_faults_are_found_at_their_cells():
    edit = Edit(GAMES["nodwick"].components)
    edit.set("Henchmen", 1, {"Name": "Al", "Head": "tpe", "Legs": "20 tape"}).set("Henchmen", 5, {"Soul": "kik"})
    expected = [edit.address("Henchmen", *cell) for cell in ((1, "Head"), (1, "Legs"), (5, "Soul"))]
    assert [cell for fault in edit.read().faults for cell in fault.cells] == expected


def test_a_toml_file_gets_all_the_faults_of_its_values():
    reading = workbook.read(b'hand_size = 9\nmotto = "@here"\nbset = "x"', TOY.components)
    assert [fault.entry for fault in reading.faults] == ["hand_size", "motto", "The file"]
    assert workbook.marked_copy(TOY, reading) is None


def test_another_games_workbook_is_refused():
    (fault,) = read_grids(Edit().only("Stalls").grids, TOY.components).faults
    assert "none of this game's sheets" in fault.cause


def test_each_word_that_is_used_twice_is_a_fault_of_its_own():
    edit = (
        Edit(GAMES["nehemiah"].components).set("Leaders", 4, {"Power": "priest"}).set("Leaders", 9, {"Power": "guide"})
    )
    assert [fault.cells for fault in edit.read().faults] == [(edit.address("Leaders", row, "Power"),) for row in (4, 9)]


@pytest.mark.parametrize(
    ("key", "sheet", "values", "words"),
    [
        (
            "nucleum",
            "Market tiles",
            {"End 1 action": "develop"},
            "“electricity” means nothing for develop. Use “reward”",
        ),
        ("nocturion", "Curses", {"Lasting rule change": 3}, "Remove “Lasting rule change”"),
        ("nehemiah", "Work cards", {"Of those, not used by 3 players": "9, 0, 0"}, "Lower “Of those, not used"),
    ],
)
def test_a_games_fault_is_put_in_the_workbooks_words(key, sheet, values, words):
    (fault,) = Edit(GAMES[key].components).only(sheet).set(sheet, 1, values).read().faults
    assert words in str(fault)
