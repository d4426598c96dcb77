import msgspec
import pytest

from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import PARTS, Reveal
from engines.nodwick.components.schema import Colour
from engines.nodwick.moves import Heal
from render.kit import Scene
from render.nodwick.cards import CHIP
from render.nodwick.market import GIVES
from render.nodwick.painter import PAINTER
from tests.engines.nodwick.positions import (
    BOX,
    A,
    B,
    card,
    crowded,
    every_length,
    finish,
    nearly_done,
    offer,
    owners_box,
    pass_glass,
    play,
    position,
)
from tests.render.legibility import proofreading

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")


def scene(state, seat=None, marks=()):
    return Scene(state.view(seat), NAMES, frozenset(marks))


def everything(state, seat):
    return [
        PAINTER.table(scene(state)),
        *(picture for tab in PAINTER.tabs(scene(state, seat)) for picture in tab.parts.values()),
        *PAINTER.closeups(scene(state, seat)).values(),
    ]


def test_all_text_is_whole_and_has_contrast():
    ending = nearly_done(5)
    finish(ending, A)
    offer(ending, B, "tape", to=2, reveal=Reveal.NOTHING)
    offer(ending, B, "", "any part, any part, kick, power, a soul")
    with proofreading() as complaints:
        for picture in (*everything(crowded(), A), *everything(ending, B), PAINTER.aid(scene(ending))):
            picture.draw()
    assert not complaints


def test_the_winner_stands_out_legibly_even_when_unfinished():
    state = position(bodies=["", "blue head"])
    gold = []
    for seconds in (0, 400):
        state.advance(seconds)
        with proofreading() as complaints:
            tile = PAINTER.table(scene(state)).draw().crop((430, 54, 844, 358))
        assert not complaints
        gold.append(max(tile.getcolors(1 << 16))[1] == (0xFF, 0xD1, 0x66))
    assert gold == [False, True]


def test_the_market_shows_whom_an_offer_is_for():
    def market(to):
        state = position("tape")
        offer(state, A, "tape", "kick", to=to)
        return PAINTER.closeups(scene(state))["Offers and calls"].draw().tobytes()

    assert len({market(to) for to in (None, 1, 2)}) == 3


def test_every_part_in_hand_and_every_offer_is_on_some_page():
    state = crowded()
    hand, market, _ = PAINTER.tabs(scene(state, A))
    parts = [held.part for picture in hand.parts.values() for held in picture.args[-2]]
    assert sorted(parts) == [each for each in state.players[A].hand if each in PARTS]
    numbers = [deal.number for picture in market.parts.values() for deal in picture.args[1]]
    assert sorted(numbers) == [each.id for each in state.offers]


def test_the_other_colours_of_a_custom_file_are_legible_too():
    henchmen = [
        msgspec.structs.replace(man, colour=hue) for man, hue in zip(BOX.parts.henchmen, reversed(Colour), strict=False)
    ]
    state = nearly_done(box=Deck(msgspec.structs.replace(BOX.parts, henchmen=tuple(henchmen))))
    with proofreading() as complaints:
        for picture in everything(state, A)[:2]:
            picture.draw()
    assert not complaints


@pytest.mark.parametrize("kind", ["head", "torso", "legs", "arms", "spleen", "soul"])
def test_each_healed_part_shows_on_the_figure_in_its_colour(kind):
    def blue_pixels():
        figure = PAINTER.opening(scene(state, A)).draw().crop((12, 122, 186, 342))
        return sum(number for number, colour in figure.getcolors(1 << 16) if colour == (0x25, 0x63, 0xC9))

    state = position(f"blue {kind}, tape")
    assert blue_pixels() == 0
    play(state, A, Heal(card(f"blue {kind}")))
    assert blue_pixels() > 200


def test_the_hand_is_not_drawn_again_for_offers_sand_or_others_moves():
    state = position("tape", "kick")
    before = PAINTER.opening(scene(state, B)).key
    offer(state, A, "tape", "kick")
    events = pass_glass(state)
    state.advance(9)
    assert PAINTER.opening(scene(state, B, [mark for each in events for mark in each.marks])).key == before


def test_a_drawn_card_and_a_healed_part_are_marked():
    state = position("blue head, tape")
    marks = [mark for event in play(state, A, Heal(card("blue head"))) for mark in event.marks]
    for picture in (
        lambda *seen: PAINTER.table(scene(state, None, *seen)),
        lambda *seen: PAINTER.opening(scene(state, A, *seen)),
    ):
        assert picture(marks).draw().tobytes() != picture().draw().tobytes()


def test_a_concealed_card_and_a_face_down_henchman_leave_no_trace():
    def keys(secret):
        body = f"{secret} head, blue torso, blue legs, blue arms, blue spleen"
        state = position("blue soul, tape", f"{secret} legs", bodies=[body])
        finish(state, A)
        offer(state, B, f"{secret} legs", "kick", reveal=Reveal.PART)
        return [(each.key, each.alt) for each in everything(state, 2)]

    assert keys("red") == keys("teal")


@pytest.mark.parametrize("box", [BOX, owners_box()], ids=["ours", "an owner's"])
def test_each_henchman_and_piffany_card_is_drawn_alone_whatever_it_costs(box):
    pictures = dict(PAINTER.cards(box))
    assert list(pictures) == [*box.parts.items, *box.parts.henchmen]
    with proofreading() as complaints:
        assert len({picture.draw().tobytes() for picture in pictures.values()}) == len(pictures)
    assert not complaints


def test_the_longest_cost_stays_on_its_card_in_the_market():
    def beside_the_card(part):
        state = position("tape", part, box=every_length())
        offer(state, B, part, "tape")
        image = PAINTER.closeups(scene(state, A))["Offers and calls"].draw()
        return image.crop((GIVES + CHIP[0], 0, *image.size)).tobytes()

    assert beside_the_card("teal soul") == beside_the_card("blue soul")
