"""Each entry of the components, drawn alone."""

import pytest

from engines.nehemiah.components.schema import Gift, Power
from engines.nehemiah.game import GAME
from render.kit import Scene
from render.nehemiah.painter import PAINTER
from tests.engines.nehemiah.components.test_vocabulary import benefactor_for_sale
from tests.engines.nehemiah.other_box import BOX, with_gifts
from tests.render.legibility import proofreading


@pytest.mark.parametrize("box", [GAME.components, BOX], ids=["ours", "theirs"])
def test_each_entry_has_a_legible_picture_of_its_own(box):
    parts, pictures = box.parts, dict(PAINTER.cards(box))
    assert set(pictures) == {*parts.cards, *parts.leaders, *parts.scoring, parts.gates}
    with proofreading() as complaints:
        drawn = {picture.draw().tobytes() for picture in pictures.values()}
    assert not complaints
    assert len(drawn) == len(pictures)


@pytest.mark.parametrize("gifts", [BOX.gifts[Power.BENEFACTOR], tuple(Gift)])
def test_a_leader_with_many_gifts_is_legible_alone_and_for_sale(gifts):
    box = with_gifts(*gifts)
    table = PAINTER.table(Scene(benefactor_for_sale(box).view(None), ("Ada", "Ben")))
    assert "cubes, 1 gate" in table.alt
    with proofreading() as complaints:
        table.draw()
        dict(PAINTER.cards(box))[box.parts.leaders[0]].draw()
    assert not complaints
