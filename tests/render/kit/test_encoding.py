import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw

from engines import GAMES
from render import PAINTERS
from render.kit.encoding import EXTENSION, LARGEST, encode
from render.kit.picture import Scene
from render.plan import planned


def sent(image, series):
    return Image.open(BytesIO(encode(image, series)))


def worst_error(image, series):
    return max(most for _, most in ImageChops.difference(image, sent(image, series).convert("RGB")).getextrema())


def swatches(seed, count):
    rng, image = random.Random(seed), Image.new("RGB", (20 * count, 200))
    for index in range(count):
        image.paste(tuple(rng.randbytes(3)), (20 * index, 0, 20 * index + 20, 200))
    return image


@pytest.mark.parametrize("frame", [lambda picture: picture, planned], ids=["plain", "planned"])
@pytest.mark.parametrize("key", GAMES)
def test_a_board_keeps_its_size_and_its_colours(key, frame):
    players = GAMES[key].players[-1]
    scene = Scene(GAMES[key].start(players, 1).view(None), tuple("ABCDEF"[:players]))
    board = frame(PAINTERS[key].table(scene)).draw().convert("RGB")
    decoded = Image.open(BytesIO(encode(board, key)))
    assert (decoded.format.lower(), decoded.size) == (EXTENSION, board.size)
    errors = ImageChops.difference(board, decoded.convert("RGB")).convert("L").histogram()
    assert sum(errors[17:]) < sum(errors) / 500


def test_a_series_takes_in_new_colours_and_keeps_the_old_ones_in_place():
    first, second = swatches(1, 20), swatches(2, 20)
    before = sent(first, "growing").getpalette()
    assert worst_error(second, "growing") <= 3
    after = sent(second, "growing").getpalette()
    assert after[: len(before)] == before
    assert sent(first, "growing").getpalette() == after


def test_a_full_palette_spoils_no_picture():
    assert max(worst_error(swatches(seed, 40), "crowded") for seed in range(12)) <= 16


@pytest.mark.parametrize("offset", range(6))
def test_the_thin_lines_of_a_graph_keep_their_colours(offset):
    pen = ImageDraw.Draw(graph := Image.new("RGB", (852, 600), "#1b2030"))
    pen.line([(100, 300 + offset), (300, 300 + offset)], "#c62828", 1)
    pen.line([(500 + offset, 100), (500 + offset, 300)], "#3dbb84", 1)
    pen.line([(100 + offset, 350), (300 + offset, 550)], "#f28a1e", 2)
    assert worst_error(graph, f"graph {offset}") == 0


def test_the_file_is_a_sound_png():
    sent(swatches(1, 3), "sound").verify()


def test_even_noise_fits_the_limit():
    noise = Image.frombytes("RGB", (800, 800), random.Random(1).randbytes(3 * 800 * 800))
    assert len(encode(noise)) <= LARGEST


def test_a_single_pixel_can_be_encoded():
    assert Image.open(BytesIO(encode(Image.new("RGB", (1, 1))))).size == (1, 1)
