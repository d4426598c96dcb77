"""Divides a picture into boxes."""

from render.kit.shapes import Point

Rect = tuple[float, float, float, float]
"""x, y, width and height."""


def grid(corner: Point, size: Point, count: int, columns: int, gap: float) -> list[Rect]:
    """Boxes of one size, in reading order from the top left `corner`."""
    places = (divmod(index, columns) for index in range(count))
    return [(corner[0] + column * (size[0] + gap), corner[1] + row * (size[1] + gap), *size) for row, column in places]


def split(box: Rect, count: int, columns: int, gap: float) -> list[Rect]:
    """Equal boxes that fill `box`, in reading order."""
    x, y, width, height = box
    rows = max(1, -(-count // columns))
    return grid((x, y), ((width + gap) / columns - gap, (height + gap) / rows - gap), count, columns, gap)


def inset(box: Rect, margin: float) -> Rect:
    return box[0] + margin, box[1] + margin, box[2] - 2 * margin, box[3] - 2 * margin


def centre(box: Rect) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2
