"""Every game's pictures can be drawn, sent and described, and show only the view."""

from collections.abc import Sequence
from itertools import pairwise

from engines import GAMES
from engines.computer.limits import check_text
from engines.core import Event, Rng, State, who
from render import PAINTERS
from render.kit.encoding import LARGEST, encode
from render.kit.picture import Picture, Scene
from tablekeeper.conformance.comparing import assert_same
from tablekeeper.conformance.playthroughs import DEPTH, Position, Setup, playthrough, samples, spaced

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
ODD_NAMES = ("W" * 32, "𝓩𝓸𝓮 🦊‍🔥 山田太郎 محمد", "​\n", "**@everyone** {0} {9} %s", "Z̴̵̶̷̸̡̢̧a̴̵̶l̷̸g̡o", "")


def pictures(
    key: str, state: State, seat: int | None, names: tuple[str, ...] = NAMES, marks: frozenset[str] = frozenset()
) -> dict[str, Picture]:
    """All that this viewer can be shown, by a name for messages."""
    painter, scene = PAINTERS[key], Scene(state.view(seat), names[: state.player_count], marks)
    shown = {f"close-up {label}": picture for label, picture in painter.closeups(scene).items()}
    if seat is None:
        return {"table": painter.table(scene), "aid": painter.aid(scene), **shown}
    tabs = painter.tabs(scene.asked(GAMES[key].wording.decision(state, seat)))
    assert all(tab.parts for tab in tabs), "a tab has no picture"
    return {**{f"tab {tab.label}, {title}": each for tab in tabs for title, each in tab.parts.items()}, **shown}


def marks_of(positions: Sequence[Position], seat: int | None) -> frozenset[str]:
    return frozenset(
        mark for each in positions for event in each.events if event.visible_to(seat) for mark in event.marks
    )


def test_pictures_have_alt_text_and_betray_nothing(setup: Setup) -> None:
    for position in samples(setup, 60):
        with position as state:
            for seat in {None, *state.may_act()[:1], position.index % setup.players}:
                shown = pictures(setup.key, state, seat)
                for name, picture in shown.items():
                    check_text(f"the alt text of the {name}", picture.alt, 1024, setup.players)
                    check_text("a close-up's label", name.removeprefix("close-up "), 100, setup.players)
                assert sum(name.startswith("close-up") for name in shown) <= 24
                twin = pictures(setup.key, state.resample(seat, Rng.seeded(position.index)), seat)
                one, other = ({name: (each.key, each.alt) for name, each in found.items()} for found in (shown, twin))
                assert_same(
                    one,
                    other,
                    f"viewer {seat}'s pictures do not depend on what is hidden from it",
                )


def test_a_late_position_with_odd_names_can_be_drawn_and_sent(extreme: Setup) -> None:
    positions = playthrough(extreme, "easy")
    late = len(positions) * 9 // 10
    with positions[late] as state:
        shown: dict[str, tuple[str, Picture]] = {}
        for seat in (None, *state.may_act()[:1], extreme.players - 1):
            found = pictures(extreme.key, state, seat, ODD_NAMES, marks_of(positions[late - 12 : late], seat))
            closeups = [name for name in found if name.startswith("close-up")]
            wanted = [*(name for name in found if name not in closeups), *spaced(closeups, 2 * DEPTH)]
            shown |= {found[name].key: (name, found[name]) for name in wanted}
        for name, picture in shown.values():
            image = picture.draw()
            check_text(f"the alt text of the {name}", picture.alt.replace("{9}", ""), 1024, extreme.players)
            assert len(encode(image)) <= LARGEST, f"the {name} is too large"


def test_drawing_another_picture_does_not_change_this_one(extreme: Setup) -> None:
    positions = playthrough(extreme, "easy")
    painter = PAINTERS[extreme.key]
    first, last = (Scene(each.state().view(None), NAMES[: extreme.players]) for each in (positions[0], positions[-1]))
    before = painter.table(first).draw().tobytes()
    assert painter.table(last).key != painter.table(first).key
    has_changed = painter.table(last).draw().tobytes() != before
    assert has_changed, "the ending looks like the opening"
    is_same = painter.table(first).draw().tobytes() == before
    assert is_same, "a picture was drawn onto a cached image"


def test_a_waiting_players_picture_stays_the_same_while_others_play(extreme: Setup) -> None:
    """Others may pay or rob the seat, and a round may end, so one change in ten goes unexplained."""
    painter, positions = PAINTERS[extreme.key], playthrough(extreme, "random")
    changes, steps = [], [pair for pair in pairwise(positions) if pair[0].seat not in (None, 0)]
    steps = spaced([pair for pair in steps if not any(concerns(event, 0) for event in pair[0].events)], 80 * DEPTH)
    for before, after in steps:
        panels = []
        for position, marks in ((before, frozenset()), (after, marks_of([before], 0))):
            with position as state:
                panels.append(painter.opening(Scene(state.view(0), NAMES[: extreme.players], marks)).key)
        if panels[0] != panels[1]:
            changes.append(before.move)
    assert steps
    assert len(changes) <= len(steps) / 10, f"{len(changes)} of {len(steps)} moves of others changed seat 0's panel"


def concerns(event: Event, seat: int) -> bool:
    return who(seat) in event.text or seat in (event.audience or ())
