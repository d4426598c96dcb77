"""What a TOML file changes is marked as the owner's, as in a workbook."""

import pytest
from msgspec.structs import replace

from engines import GAMES, workbook
from engines.core import Source
from engines.workbook.sources import with_sources
from tests.engines.workbook.fair import FAIR, HOUSE, RULEBOOK, Edit, Fair, Helper, Oven

APPLE, BELL, CANDLE, DRUM = FAIR.parts.cards
OWNER = Source.OWNER


def fair(**changes):
    return Fair(replace(FAIR.parts, **changes))


def sources(*cards, base=FAIR, shipped=(FAIR,)):
    return [card.source for card in with_sources(fair(cards=cards), base, shipped).parts.cards]


def test_an_edited_printed_entry_no_longer_passes_as_printed():
    game = GAMES["nehemiah"]
    text, ours = game.component_file.read_text("utf-8"), game.components
    [index] = [index for index, leader in enumerate(ours.parts.leaders) if leader.name == "Priest"]
    assert ours.parts.leaders[index].source is RULEBOOK
    data = text.replace('name = "Priest"', 'name = "Patron"').encode()
    box = game.read_components(data)
    assert box.parts.leaders[index] == replace(ours.parts.leaders[index], name="Patron", source=OWNER)
    assert len(workbook.changes(ours, box)) == 1
    assert game.read_components(data, box) == box
    assert game.read_components(text.encode(), box) == ours


def test_the_same_edit_gives_the_same_set_as_a_workbook():
    typed = fair(cards=(replace(APPLE, copies=4), replace(BELL, points=9), CANDLE, DRUM))
    book = Edit().set("Cards", 1, {"Copies": 4}).set("Cards", 2, {"Points": 9}).loaded()
    assert with_sources(typed, FAIR, [FAIR]) == book != typed


def test_a_row_on_another_sheet_marks_the_entry_that_speaks_for_it():
    bakery, forge = FAIR.parts.stalls
    hot, hired = replace(bakery, oven=Oven(HOUSE, 5)), replace(forge, helpers=(Helper("Cy", 4),))
    box = with_sources(fair(stalls=(hot, hired)), FAIR, [FAIR])
    assert box == fair(stalls=(replace(hot, oven=Oven(OWNER, 5)), replace(hired, source=OWNER)))


def test_an_entry_that_only_moved_keeps_its_source_and_an_added_one_is_the_owners():
    assert sources(replace(BELL, name="Easel"), DRUM, BELL) == [OWNER, HOUSE, RULEBOOK]


def test_an_entry_with_our_values_may_name_another_source():
    assert sources(replace(APPLE, source=OWNER), replace(BELL, source=HOUSE)) == [OWNER, HOUSE]


def test_an_entry_that_was_made_the_twin_of_another_is_the_owners():
    game = GAMES["nucleum"]
    ours = game.components
    first, second, *rest = ours.parts.contracts
    twin = next(each for each in rest if (each.grade, each.category) == (first.grade, first.category))
    box = with_sources(game.box_type(replace(ours.parts, contracts=(twin, second, *rest))), ours, [ours])
    assert box.parts.contracts == (replace(twin, source=OWNER), second, *rest)


def test_what_a_server_stored_unmarked_stays_as_it_is():
    stored = fair(cards=(APPLE, replace(BELL, points=9)))
    assert sources(*stored.parts.cards, base=stored) == [HOUSE, RULEBOOK]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_values_of_any_release_are_not_the_owners(game):
    shipped = list(game.shipped())
    assert len(shipped) >= len(list(game.shipped_folder.glob("*.json")))
    assert [with_sources(each, game.components, shipped) for each in shipped] == shipped
