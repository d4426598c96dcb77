import pytest
from msgspec.structs import replace

from engines import workbook
from engines.core import Source
from tests.engines.toy.game import TOY
from tests.engines.workbook.fair import FAIR, Edit, Effect, Gain, Good, Helper, Oven

NEW_CARD = {"Name": "Easel", "Points": 5, "Copies": 2}


def names(box):
    return [card.name for card in box.parts.cards]


def other_base():
    """Another server's set, with a card changed, one removed and two added."""
    edit = Edit().set("Cards", 1, {"Keep or remove": "remove"}).set("Cards", 2, {"Points": 9})
    edit.set("Cards", 5, NEW_CARD | {"Name": "Yarn"}).set("Cards", 6, NEW_CARD | {"Name": "Zither"})
    return edit.set("Stall helpers", 1, {"Belongs to": "Forge"}).loaded()


def test_a_changed_value_is_marked_as_the_owners_and_nothing_else_is():
    box = Edit().set("Cards", 1, {"Points": 7}).set("Cards", 2, {"Copies": 4}).loaded()
    apple, bell, *rest = FAIR.parts.cards
    expected = replace(apple, points=7, source=Source.OWNER), replace(bell, copies=4, copies_source=Source.OWNER)
    assert box.parts == replace(FAIR.parts, cards=(*expected, *rest))
    assert workbook.tally(FAIR) == workbook.Tally(published=3, owner=0, house=9)
    assert workbook.tally(box) == workbook.Tally(published=3, owner=2, house=7)


def test_an_owner_can_confirm_that_ours_is_right():
    box = Edit().set("Cards", 1, {"Source": "My Box"}).loaded()
    assert [str(change) for change in workbook.changes(FAIR, box)] == ["Cards, Apple. Source: house → my box"]


def test_a_row_with_no_source_marks_the_one_that_it_belongs_to():
    box = Edit().set("Stall helpers", 3, {"Wage": 9}).only("Stall helpers", 3).loaded()
    assert [stall.source for stall in box.parts.stalls] == [Source.HOUSE, Source.OWNER]
    change = workbook.changes(FAIR, box)[-1]
    assert (change.old, change.new, change.within) == (Helper("Cy", 3), Helper("Cy", 9), (box.parts.stalls[1],))
    assert str(change) == "Stall helpers, Cy of Forge. Wage: 3 → 9"


def test_what_a_file_lacks_stays_as_the_base_has_it():
    first = Edit().set("Cards", 1, {"Points": 7}).set("Rules", 1, {"Rate": 2}).loaded()
    reading = Edit().set("Cards", 3, {"Points": 8}).only("Cards", 3).without_column("Cards", "Tricks").read(first)
    assert [card.points for card in reading.box.parts.cards] == [7, 2, 8, 4]
    assert reading.box.parts.cards[2].tricks == FAIR.parts.cards[2].tricks
    assert reading.box.parts.rules == first.parts.rules
    assert reading.notes == ("Cards: 3 rows that the file lacks stay.",)


def test_an_emptied_cell_removes_what_was_there():
    empty = {"Effect": None, "Effect good": None, "Effect amount": None}
    box = Edit().set("Cards", 1, {"Reward": None}).set("Cards", 2, empty).set("Stalls", 1, {"Oven": None}).loaded()
    assert (box.parts.cards[0].reward, box.parts.cards[1].effect, box.parts.stalls[0].oven) == (Gain(), None, None)


def test_a_part_is_added_by_filling_its_cells():
    edit = Edit().set("Cards", 4, {"Effect": "drop", "Effect good": "gold"}).set("Stalls", 2, {"Oven": "yes"})
    box = edit.loaded()
    assert (box.parts.cards[3].effect, box.parts.stalls[1].oven) == (Effect("drop", Good.GOLD), Oven(Source.OWNER))


def test_cards_are_added_and_removed_and_the_others_are_no_change():
    box = Edit().set("Cards", 2, {"Keep or remove": "Remove"}).set("Cards", 9, NEW_CARD).loaded()
    assert names(box) == ["Apple", "Candle", "Drum", "Easel"]
    assert [card.source for card in box.parts.cards] == [Source.HOUSE] * 3 + [Source.OWNER]
    removed, added = workbook.changes(FAIR, box)
    assert (removed.label, removed.new, added.old) == ("Bell", None, None)
    assert str(added) == "Cards, Easel added. Name: Easel; Points: 5; Copies: 2"


@pytest.mark.parametrize("partial", [False, True])
@pytest.mark.parametrize("values", [{"Keep or remove": "remove"}, {"Name": "Bugle"}, {"Points": 9}])
def test_loading_a_file_again_changes_nothing(values, partial):
    edit = Edit().set("Cards", 2, values).set("Cards", 3, {"Points": 6}).set("Cards", 5, NEW_CARD)
    edit = edit.only("Cards", 2, 3, 5) if partial else edit
    once = edit.loaded()
    assert edit.loaded(once) == once


def test_a_finished_file_gives_the_same_set_on_any_server():
    edit = Edit().set("Cards", 3, {"Keep or remove": "remove"}).set("Cards", 4, {"Points": 1}).set("Cards", 5, NEW_CARD)
    edit.set("Stalls", 1, {"Name": "Mill"}).set("Stall helpers", 4, {"Belongs to": "mill", "Name": "Di", "Wage": 1})
    assert edit.loaded(other_base()) == edit.loaded()
    assert [helper.name for helper in edit.loaded().parts.stalls[0].helpers] == ["Ann", "Bo", "Di"]
    assert Edit(edit.loaded()).loaded(other_base()) == edit.loaded()


def test_a_row_finds_its_card_after_the_numbers_have_shifted():
    box = Edit().set("Cards", 3, {"Name": "Cymbal"}).only("Cards", 3).loaded(other_base())
    assert names(box) == ["Bell", "Cymbal", "Drum", "Yarn", "Zither"]


def test_a_row_whose_card_is_gone_does_not_replace_another():
    shorter = Edit().set("Cards", 1, {"Keep or remove": "remove"}).loaded()
    (fault,) = Edit().set("Cards", 1, {"Name": "Anvil"}).only("Cards", 1).read(shorter).faults
    assert "added or removed since" in fault.cause


def test_rows_with_no_numbers_go_by_their_names():
    edit = Edit().set("Cards", 3, {"Points": 9}).only("Cards", 3)
    box = edit.without_column("Cards", "No.").without_column("Cards", "Check code").loaded()
    assert [card.points for card in box.parts.cards] == [1, 2, 9, 4]
    assert (box.parts.cards[2].source, box.parts.cards[2].copies_source) == (Source.OWNER, Source.HOUSE)


def test_a_card_that_cannot_be_said_keeps_ours_and_is_named():
    edit = Edit().set("Cards", 1, {"Reward": "a dragon", "Points": 9}).set("Cards", 3, {"Points": 9})
    reading = edit.read()
    assert "keep ours" in reading.faults[0].suggestion
    assert reading.skipped == ("Cards: “Apple”",)
    kept = edit.set("Cards", 1, {"Keep or remove": "keep ours", "Source": "my box"}).read()
    assert kept.kept == ("Cards: “Apple”",)
    assert kept.box == reading.rest
    assert kept.box.parts.cards[0] == FAIR.parts.cards[0]
    assert kept.box.parts.cards[2].points == 9


def test_a_toml_file_may_hold_only_some_sections():
    first = TOY.read_components(b"hand_size = 1")
    assert first.parts == replace(TOY.components.parts, hand_size=1)
    assert TOY.read_components(b'motto = "Hi"', first).parts == replace(first.parts, motto="Hi")
