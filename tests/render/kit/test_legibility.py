import ast
from pathlib import Path

import pytest

from render import PAINTERS
from render.kit import INK, SHORTEST, SMALLEST, WHITE, WIDTH, Canvas, scaled, sprite, tag
from render.kit.legibility import faults, lettering

ROOT = Path(__file__).parents[3]


def sheet(size=SMALLEST, width=WIDTH, height=WIDTH):
    canvas = Canvas.new(width, height, WHITE)
    canvas.text("Wood", (20, 40), size, INK)
    return canvas


@pytest.mark.parametrize(
    ("height", "fits"), [(SHORTEST - 1, False), (SHORTEST, True), (WIDTH, True), (WIDTH + 1, False)]
)
def test_a_shape_lies_between_a_square_and_eleven_to_seven(height, fits):
    assert ["shape" in fault for fault in faults(sheet(height=height).image)] == [True] * (not fits)


def test_text_is_judged_at_the_width_of_a_phone():
    assert not faults(sheet().image)
    assert faults(sheet(SMALLEST - 1).image) == ["'Wood' is 8.7 px high at a width of 284 px, and 9 is the least"]
    assert faults(sheet(SMALLEST, 2 * WIDTH, 2 * WIDTH).image)


@sprite
def small_print():
    return sheet(12, 100, 60).image


def test_lettering_survives_the_cache_pasting_and_copying():
    for _ in range(3):
        canvas = sheet()
        canvas.paste(small_print(), (0, 100))
        canvas.paste(tag("A1", 33), (0, 200))
        found = lettering(Canvas.over(canvas.image).image)
        assert (found.smallest, found.tags) == ((12, "Wood"), {"A1"})


def test_drawing_on_a_copy_leaves_the_originals_lettering():
    base = sheet().image
    Canvas.over(base).text("tiny", (0, 100), 8, INK)
    assert not faults(base)


def test_scaling_scales_the_lettering():
    canvas = sheet()
    canvas.paste(scaled(sheet(40, 200, 100).image, 0.5), (0, 100))
    assert lettering(canvas.image).smallest == (20, "Wood")
    assert not faults(scaled(sheet().image, 0.5))


def test_fitting_cuts_a_text_before_it_gets_too_small():
    canvas = sheet()
    canvas.text("A name that is far too long", (0, 100), 30, INK, fit=120)
    assert not faults(canvas.image)
    assert [text[-1] for text in lettering(canvas.image).cut] == ["…"]


@pytest.mark.parametrize("game", PAINTERS.built_in)
def test_no_game_resizes_a_picture_behind_the_checks_back(game):
    files = list((ROOT / "render" / game).rglob("*.py"))
    resizing = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("resize", "thumbnail")
    ]
    assert files
    assert not resizing, "use `scaled`"
