"""Cards drawn alone, and other components than ours in the pictures of a game."""

from msgspec.structs import replace

from render.kit.legibility import lettering
from render.nucleum.painter import PAINTER
from render.nucleum.pictures import Pictures
from tests.engines.nucleum.positions import BOX, contract, position
from tests.engines.nucleum.wide import CONTRACTS, WIDE
from tests.render.legibility import proofreading
from tests.render.nucleum.scenes import scene


def wide_pictures():
    tags = [*map(contract, CONTRACTS)]
    state = position(box=WIDE, pool=(0, 1, 2, 3, 4, 5), contracts=tuple(tags[:4]))
    state.offer, state.market = (*tags[4:], None, None), (0, 1, 2, 3, 4)
    show = Pictures(scene(state.view(0)))
    return [show.board(0), show.side_board(), show.technologies(0), show.industry(0), show.milestones()]


def test_every_card_and_tile_has_a_picture_of_its_own():
    parts, cards = BOX.parts, dict(PAINTER.cards(BOX))
    entries = [*parts.tiles, *parts.contracts, *parts.neutrals, *parts.milestones, *parts.setup_cards]
    entries += [*BOX.buildings, *BOX.rows]
    for each in parts.experiments:
        entries += [*each.tiles, *each.special_tiles, *each.technologies, each.turbine]
    assert set(cards) == set(entries)
    assert len({picture.key for picture in cards.values()}) == len(cards)
    assert cards[parts.contracts[7]].alt == "C08, silver: 5 railways; → 2 VP + level-1 tech."


def test_a_card_drawn_alone_is_whole_however_much_it_says():
    ours, wide = dict(PAINTER.cards(BOX)), dict(PAINTER.cards(WIDE))
    pictures = [wide[part] for part in wide if part not in ours] + list(ours.values())[::6]
    with proofreading() as complaints:
        for picture in pictures:
            picture.draw()
    assert not complaints


def test_wordy_cards_fit_a_games_pictures_in_shorthand():
    with proofreading() as complaints:
        for picture in wide_pictures():
            picture.draw()
    assert not complaints


def test_what_even_shorthand_cannot_fit_is_visibly_cut():
    wordy = WIDE.contracts[contract("C18")]
    wordy = replace(wordy, also=wordy.requirements * 3)
    box = type(WIDE)(replace(WIDE.parts, contracts=(*WIDE.contracts, wordy)))
    state = position(box=box, contracts=(len(WIDE.contracts), None, None, None))
    assert lettering(Pictures(scene(state.view(0))).board(0).draw()).cut
