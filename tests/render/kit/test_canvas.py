from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from render.kit import INK, WHITE, Canvas, mark_changed, name_plate, sprite, tag
from render.kit.cache import clear_sprites
from render.kit.canvas import SHADOW
from render.kit.shapes import rounded_mask


def test_a_circle_has_a_smooth_edge():
    canvas = Canvas.new(60, 60, "#000000")
    canvas.circle((30, 30), 25, WHITE)
    assert canvas.image.getpixel((30, 30)) == (255, 255, 255)
    assert len(canvas.image.getcolors()) > 8


def test_an_outline_lies_inside_its_box():
    canvas = Canvas.new(200, 100)
    canvas.rect((10, 20, 150, 60), None, 12, INK, 3)
    assert canvas.image.getbbox() == (10, 20, 160, 80)
    assert [canvas.image.getpixel((80, y))[3] for y in (20, 22, 23, 50)] == [255, 255, 0, 0]


def test_a_translucent_colour_blends_on_either_kind_of_canvas():
    for canvas in (Canvas.new(9, 9, "#000000"), Canvas.new(9, 9)):
        canvas.rect((0, 0, 9, 9), "#000000")
        canvas.rect((0, 0, 9, 9), "#ffffff80")
        assert canvas.image.convert("RGBA").getpixel((4, 4)) == (128, 128, 128, 255)


def test_drawing_may_cross_the_edge():
    canvas = Canvas.new(40, 40)
    canvas.line([(-20, -20), (60, 60)], INK, 6)
    canvas.paste(tag("A", 20), (0, 40), "mm")
    assert canvas.image.getpixel((20, 20))[3] == canvas.image.getpixel((0, 39))[3] == 255


def test_a_sprite_is_drawn_once():
    drawn = []

    @sprite
    def square(side):
        drawn.append(side)
        return Image.new("L", (side, side))

    assert square(3) is square(3) is not square(4)
    assert drawn == [3, 4]


def test_two_threads_draw_what_one_does():
    def draw(number):
        canvas = Canvas.new(300, 120, WHITE)
        canvas.paste(name_plate(number % 6, f"山 Ann {number}", 280, 40 + number), (10, 10))
        canvas.icon("factory", (40, 95), 20 + number, INK)
        mark_changed(canvas, (100, 80, 40, 30))
        return canvas.image.tobytes()

    alone = list(map(draw, range(24)))
    clear_sprites()
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(draw, range(24))) == alone


def test_strips_stack_from_the_top():
    strips = [Canvas.new(10, 4, WHITE).image, Canvas.new(10, 6, "#ff0000").image]
    image = Canvas.stacked(strips, "#000000", above=2, below=1).image
    assert [image.getpixel((0, y)) for y in (1, 2, 6, 12)] == [(0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize("ground", [WHITE, None])
@pytest.mark.parametrize(("radius", "width", "shadow"), [(0, 2, 0), (14, 3, 5), (4, 9, 2), (63, 2, 4), (90, 3, 0)])
def test_a_rectangle_is_what_whole_masks_would_paint(ground, radius, width, shadow):
    quick, plain = Canvas.new(160, 200, ground), Canvas.new(160, 200, ground)
    quick.rect((10, 10, 130, 170), "#336699", radius, INK, width, shadow)
    if shadow:
        plain.stamp(rounded_mask(130, 170, radius), 10, 10 + shadow, SHADOW)
    plain.stamp(rounded_mask(130, 170, radius), 10, 10, "#336699")
    plain.stamp(rounded_mask(130, 170, radius, width), 10, 10, INK)
    assert max(high for _, high in ImageChops.difference(quick.image, plain.image).getextrema()) <= 16, (
        "one shade, at most"
    )
