"""What pictures cost: `python -m tests.benchmarks.drawing`.

First, three tables of three easy computers play whole games side by side. After each move it makes every panel's
picture, and the table's if the action is complete, and draws and encodes those that changed. The bot draws fewer, since
it skips states. Every tenth file is compared with what was drawn.

Then come the table's pictures after runs of consecutive moves, early, halfway and late in a game with the most players.
"Warm" draws a board whose sprites are all cached. "After a move" draws it for the first time, just after the board
before it. Both include working out what the picture shows.
"""

from io import BytesIO
from itertools import groupby, zip_longest
from statistics import fmean, mode
from time import process_time

from PIL import Image, ImageChops

from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from render import PAINTERS
from render.kit.encoding import encode
from render.kit.picture import Scene
from tests.benchmarks.measuring import chosen_games, cpu_seconds, print_table, verdict

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
RUN = 8
TABLES, SEATS = 3, 3
TIME_TARGET = 0.5
SIZE_TARGET = 250_000


def moves_of(game, seed):
    """For each move, the pictures that it changes, and the seconds that making all of them took."""
    state, painter, shown = game.start(SEATS, seed), PAINTERS[game.key], {}
    names, marks = tuple(f"{name} {seed}" for name in NAMES[:SEATS]), {seat: set() for seat in (None, *range(SEATS))}
    for played in play(game, state, [Level.EASY] * SEATS, Rng.seeded(seed)):
        for seat, own in marks.items():
            own.update(mark for event in played.events if event.visible_to(seat) for mark in event.marks)
        marks.get(played.seat, set()).clear()
        began, pictures = process_time(), {}
        for seat in range(SEATS):
            decision = game.wording.decision(state, seat) if game.realtime or seat in state.waiting_for() else None
            pictures[seat] = painter.opening(Scene(state.view(seat), names, frozenset(marks[seat])).asked(decision))
        if not state.mid_action():
            pictures[None] = painter.table(Scene(state.view(None), names, frozenset(marks[None])))
            marks[None].clear()
        changed = [picture for seat, picture in pictures.items() if picture.key != shown.get(seat)]
        shown |= {seat: picture.key for seat, picture in pictures.items()}
        yield changed, process_time() - began


def measure_moves(game):
    making, drawing, encoding, sizes, errors = [], [], [], [], []
    for moves in zip_longest(*(moves_of(game, seed) for seed in range(TABLES))):
        for pictures, seconds in filter(None, moves):
            making.append(seconds)
            for picture in pictures:
                began, image, drawn = process_time(), picture.draw(), process_time()
                file = encode(image, picture.series)
                encoding.append(process_time() - drawn)
                drawing.append(drawn - began)
                sizes.append(len(file))
                if len(sizes) % 10 == 1:
                    errors.append(share_off(image, Image.open(BytesIO(file))))
    return (
        game.title,
        f"{len(sizes) / len(making):.2f}",
        *(f"{fmean(times) * 1000:.1f}" for times in (drawing, encoding)),
        f"{sum(making + drawing + encoding) / len(making) * 1000:.1f}",
        f"{fmean(sizes) / 1000:.0f} / {max(sizes) / 1000:.0f}",
        f"{fmean(errors):.3%}",
    )


def share_off(drawn, sent):
    """The share of pixels whose error, as a grey, is over 16 of 255."""
    counts = ImageChops.difference(drawn.convert("RGB"), sent.convert("RGB")).convert("L").histogram()
    return sum(counts[17:]) / sum(counts)


def runs(game):
    players = game.players[-1]
    state, scenes, marks = game.start(players, 1), [], set()
    for played in play(game, state, [Level.EASY] * players, Rng.seeded(1)):
        marks.update(mark for event in played.events if event.visible_to(None) for mark in event.marks)
        if not state.mid_action():
            scenes.append(Scene(state.view(None), NAMES[:players], frozenset(marks)))
            marks.clear()
    changed = [next(same) for _, same in groupby(scenes, lambda scene: PAINTERS[game.key].table(scene).key)]
    return [changed[start : start + RUN + 1] for start in (0, len(changed) // 2, max(0, len(changed) - RUN - 1))]


def lossless(image):
    image.save(BytesIO(), "WEBP", lossless=True, method=0)


def measure(game):
    def draw(scene):
        return PAINTERS[game.key].table(scene).draw()

    fresh, warm, encoding, sizes, shapes = [], [], [], [], []
    for first, *scenes in runs(game):
        draw(first)
        for scene in scenes:
            fresh.append(cpu_seconds(draw, scene))
            warm.append(cpu_seconds(draw, scene))
            image = draw(scene)
            encoding.append(cpu_seconds(lossless, image))
            sizes.append(len(encode(image, game.key)))
            shapes.append(image.size)
    ratio = fmean(warm) / fmean(encoding)
    return (
        game.title,
        "{} × {}".format(*mode(shapes)),
        *(f"{fmean(times) * 1000:.1f}" for times in (encoding, warm, fresh)),
        f"{ratio:.2f}× (at most {TIME_TARGET}×: {verdict(ratio <= TIME_TARGET)})",
        f"{fmean(fresh) / fmean(encoding):.2f}×",
        f"{max(sizes) / 1000:.0f} kB (at most {SIZE_TARGET // 1000}: {verdict(max(sizes) <= SIZE_TARGET)})",
    )


def main():
    games = chosen_games(__doc__)
    header = "Game", "Pictures a move", "Draw, ms", "Encode, ms", "A move, ms", "kB, mean / most", "Pixels off"
    print_table("The pictures of whole games", header, [measure_moves(game) for game in games])
    header = (
        "Board",
        "Pixels",
        "WebP, ms",
        "Warm, ms",
        "After a move, ms",
        "Warm to WebP",
        "After a move to WebP",
        "Largest sent",
    )
    print_table("Drawing a board", header, [measure(game) for game in games])


if __name__ == "__main__":
    main()
