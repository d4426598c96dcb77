from render.kit import Picture, centre, grid, inset, split


def test_a_grid_runs_in_reading_order():
    assert grid((10, 20), (30, 40), 3, 2, 5) == [(10, 20, 30, 40), (45, 20, 30, 40), (10, 65, 30, 40)]


def test_split_boxes_fill_the_whole():
    boxes = split(inset((0, 0, 120, 70), 10), 4, 2, 10)
    assert boxes[-1] == (65, 40, 45, 20)
    assert centre(boxes[0]) == (32.5, 20)


def test_a_long_alt_text_is_cut_with_room_for_names():
    alt = Picture.of("{0} has a card. " * 200, print).alt
    assert 900 < len(alt.replace("{0}", "N" * 20)) <= 1024
    assert alt.endswith("…")
