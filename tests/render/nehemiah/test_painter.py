"""What the pictures of Nehemiah show."""

import pytest
from PIL import ImageChops

from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.nehemiah.components.schema import NOWHERE, WALL, Power
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import Abstain, Confirm, Good, SetBid
from engines.nehemiah.position import Bid
from render.kit import INK, WHITE, Scene, contrast, mix
from render.nehemiah import palette
from render.nehemiah.leaders import Row, draw_auction
from render.nehemiah.painter import PAINTER
from render.nehemiah.table import board_of
from tests.engines.nehemiah.positions import BLUE, GREEN, RED, exhausted, give_cubes, move, neutral, position, standing
from tests.render.legibility import proofreading

NAMES = ("Ada", "Ben", "Cleo", "Dev")


def scene(game, seat=None, marks=()):
    return Scene(game.view(seat), NAMES[: game.player_count], frozenset(marks))


def asked(game, seat):
    return scene(game, seat).asked(GAME.wording.decision(game, seat))


def pictures(game, seat):
    return [picture for tab in PAINTER.tabs(asked(game, seat)) for picture in tab.parts.values()]


def test_all_text_has_enough_contrast():
    grounds = [palette.PARCHMENT, palette.SPENT, palette.STONE]
    pairs = [(ink, ground) for ink in (palette.UMBER, palette.FAINT) for ground in grounds]
    pairs += [(palette.SUN, palette.OLIVE), (INK, palette.NEUTRAL), (palette.UMBER, palette.LANE)]
    for colour in palette.COLOURS.values():
        pairs += [(WHITE, colour), (colour, palette.PARCHMENT), (palette.FAINT, mix(palette.SPENT, colour, 0.16))]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize(("players", "options"), [(2, ["leaders"]), (3, []), (4, ["leaders"])])
def test_no_text_is_cut_off_or_faint(players, options):
    game = GAME.start(players, 1, options)
    with proofreading() as complaints:
        PAINTER.aid(scene(game)).draw()
        for step, _ in enumerate(play(GAME, game, [Level.EASY] * players, Rng.seeded(1))):
            if step % 70 == 0 or game.outcome():
                closeups = list(PAINTER.closeups(scene(game)).values())[::4]
                for picture in (PAINTER.table(scene(game)), *pictures(game, game.active), *closeups):
                    picture.draw()
    assert not complaints


def test_workers_differ_without_colour():
    occupants = [standing(RED), standing(BLUE), exhausted(RED), exhausted(BLUE), neutral(RED)]
    shapes = {
        PAINTER.table(scene(position(players=2, a=[each])))
        .draw()
        .convert("L")
        .point(lambda x: 255 * (x > 180))
        .tobytes()
        for each in occupants
    }
    assert len(shapes) == len(occupants)


@pytest.mark.parametrize("mark", ["A1", "E4", "wall:0", "guard:3"])
def test_a_change_is_marked_in_one_small_place(mark):
    game = position()
    plain, marked = (PAINTER.table(scene(game, marks=marks)).draw() for marks in ((), [mark]))
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert (right - left) * (bottom - top) < plain.width * plain.height / 12


def test_a_chain_is_priced_with_its_fees_before_the_worker_is_activated():
    game = position(a=[exhausted(BLUE, "Guard 1"), standing(GREEN, "Temple 1"), standing(RED, "Wall 2")])
    board = board_of(asked(game, RED))
    assert [(face.wood, face.gold, face.with_fee) for face in board.faces[:3]] == [
        (1, 2, True),
        (0, 1, False),
        (2, 0, False),
    ]
    assert (board.tags, board.chains) == ((2, 3, 4, 8, 12, 16), ((0, 2),))
    assert board_of(scene(game, BLUE)).chains == board_of(scene(game)).chains == ()


def test_the_target_of_a_paid_use_card_is_priced_with_both_fees():
    game = position(a=[exhausted(BLUE, "Use 1"), standing(RED)], b=[standing(BLUE, "Temple 1")])
    game.apply(RED, move("activate A2"))
    (targets,) = GAME.wording.decision(game, RED).narrower()
    assert board_of(scene(game, RED).asked(targets)).faces[4].gold == 3


def test_a_card_shows_the_foresters_extra_wood_to_the_holder():
    game = position(leaders={RED: [Power.FORESTER]}, a=[standing(RED, "2 wood")])
    assert [board_of(scene(game, seat)).faces[0].amount for seat in (RED, BLUE)] == [3, 2]


def test_a_waiting_player_sees_the_screen():
    picture = PAINTER.opening(scene(position(leaders={BLUE: [Power.HERALD]}), BLUE))
    assert picture.alt == "Your screen: 2 wood, 4 gold, 6 spare workers, 0 points and the Herald."


def test_an_auction_shows_the_leaders_then_ones_own_bid_and_then_the_winner():
    game = GAME.start(3, 1, ["leaders"])
    assert all(game.box.names[power] in PAINTER.opening(asked(game, game.first)).alt for power in game.on_offer)
    game.apply(game.first, game.moves(game.first)[0])
    name = game.box.names[game.lot]
    game.apply(RED, SetBid(Good.GOLD, 2))
    game.apply(RED, Confirm())
    sealed = PAINTER.opening(asked(game, RED))
    assert "Your sealed bid: 2 gold" in sealed.alt
    game.apply(BLUE, Abstain())
    assert PAINTER.opening(asked(game, RED)).key == sealed.key, "a rival's bid redraws the panel"
    game.apply(2, Abstain())
    assert f"{name}, won by {{0}}" in PAINTER.table(scene(game)).alt


def test_leaders_are_shown_even_in_a_game_that_was_saved_without_its_sales():
    game = position(leaders={BLUE: [Power.ENVOY]})
    assert "Envoy, won by {1}" in pictures(game, RED)[-1].alt


def test_the_most_leaders_and_cubes_and_the_last_turns_are_legible():
    game = position(leaders={RED: [Power.TASKMASTER, Power.GATEKEEPER, Power.TREASURER, Power.RECRUITER]})
    give_cubes(game, WALL, 11, 11, 11, 11)
    game.cards[4:8], game.turns_left, game.gates_built = [NOWHERE] * 4, 7, 8
    with proofreading() as complaints:
        for picture in (PAINTER.table(scene(game)), PAINTER.closeups(scene(game))["Column B"], *pictures(game, RED)):
            picture.draw()
    assert not complaints


def test_the_ending_shows_what_was_behind_the_screens():
    def ending(wood):
        game = position(last_deal_of=3)
        game.turns_left, game.players[BLUE].wood = 0, wood
        game.apply(RED, game.moves(RED)[0])
        return PAINTER.table(scene(game))

    one, two = ending(1), ending(2)
    assert one.alt == two.alt
    assert "{1} has 2 points" in one.alt
    assert one.draw().tobytes() != two.draw().tobytes()


@pytest.mark.parametrize("power", Power)
def test_every_leader_is_legible_for_sale_and_sold(power):
    card = power, GAME.components.names[power], GAME.components.leaders[power]
    rows = Row(*card, for_sale=True), Row(*card, owner=BLUE, owner_name="Ben", price=Bid(2, 3, 4).text)
    with proofreading() as complaints:
        draw_auction(1, rows, (("Ada", "sealed"), ("Ben", "bidding")))
    assert not complaints
