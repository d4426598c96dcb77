"""What the pictures of Nehemiah show."""

import pytest
from PIL import ImageChops

from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.nehemiah.components.schema import NOWHERE, WALL, Power
from engines.nehemiah.game import GAME
from render.kit import INK, WHITE, Scene, contrast, mix
from render.nehemiah import palette
from render.nehemiah.painter import PAINTER
from tests.engines.nehemiah.positions import BLUE, GREEN, RED, exhausted, give_cubes, neutral, position, standing
from tests.render.legibility import proofreading

NAMES = ("Ada", "Ben", "Cleo", "Dev")


def scene(game, seat=None, marks=()):
    return Scene(game.view(seat), NAMES[: game.player_count], frozenset(marks))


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
                own = scene(game, game.active)
                panels = [*PAINTER.panel(own, deciding=True), *PAINTER.panel(own, deciding=False)]
                for picture in (PAINTER.table(scene(game)), *panels, *list(PAINTER.closeups(own).values())[::4]):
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


@pytest.mark.parametrize("mark", ["A1", "E4", "wall:0", "guard:3", "gates"])
def test_a_change_is_marked_in_one_small_place(mark):
    game = position()
    plain, marked = (PAINTER.table(scene(game, marks=marks)).draw() for marks in ((), [mark]))
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert (right - left) * (bottom - top) < plain.width * plain.height / 12


def test_the_deciding_seat_sees_which_cards_it_can_choose():
    game = position(a=[standing(RED), standing(BLUE)])
    assert game.view(RED).choosable == (0, 2, 4, 8, 12, 16)
    assert game.view(BLUE).choosable == game.view(None).choosable == ()


def test_a_waiting_player_sees_the_screen_alone():
    (picture,) = PAINTER.panel(scene(position(leaders={BLUE: [Power.HERALD]}), BLUE), deciding=False)
    assert picture.alt == "Your screen: 2 wood, 4 gold, 6 spare workers, 0 points and the Herald."


def test_an_auction_leads_with_the_leaders():
    game = GAME.start(4, 1, ["leaders"])
    leaders, board = PAINTER.panel(scene(game, game.first), deciding=True)
    assert all(game.box.names[power] in leaders.alt for power in game.on_offer)
    assert all(0.6 < image.width / image.height < 1.7 for image in (leaders.draw(), board.draw()))


def test_a_rivals_sealed_bid_redraws_nothing_on_the_panel():
    game = GAME.start(3, 1, ["leaders"])
    game.apply(game.first, game.moves(game.first)[0])
    before = [picture.key for picture in PAINTER.panel(scene(game, RED), deciding=True)]
    game.apply(BLUE, game.window(BLUE).default)
    assert [picture.key for picture in PAINTER.panel(scene(game, RED), deciding=True)] == before


def test_a_deciding_seat_sees_the_leaders_that_its_rivals_hold():
    def board(leaders):
        return PAINTER.panel(scene(position(leaders=leaders), RED), deciding=True)[0].draw().tobytes()

    assert len({board({}), board({BLUE: [Power.ENVOY]}), board({GREEN: [Power.ENVOY]})}) == 3


def test_the_most_leaders_and_cubes_and_the_last_turns_are_legible():
    game = position(leaders={RED: [Power.TASKMASTER, Power.GATEKEEPER, Power.TREASURER, Power.RECRUITER]})
    give_cubes(game, WALL, 11, 11, 11, 11)
    game.cards[4:8], game.turns_left, game.gates_built = [NOWHERE] * 4, 7, 8
    with proofreading() as complaints:
        for picture in (PAINTER.table(scene(game)), PAINTER.closeups(scene(game))["Column B"]):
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


def test_every_leader_can_be_drawn():
    game = position(leaders={RED: list(Power)})
    empty_handed = PAINTER.closeups(scene(game))["{1}"].draw()
    assert PAINTER.closeups(scene(game))["{0}"].draw().height > empty_handed.height + 100 * len(Power)
