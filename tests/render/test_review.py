import pytest

from render.kit.legibility import faults
from render.review import BEST, Chart, Pin, Swing, chances_graph


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("readings", [1, 2, 40])
def test_a_graph_fits_a_phone_however_short_or_crowded(players, readings):
    chances = [
        tuple(100 * (seat == at % players) if at > 30 else 100 // players for seat in range(players))
        for at in range(readings)
    ]
    crowded = readings > 2
    chart = Chart(
        tuple(map(float, range(readings))),
        tuple(f"Round {at // 4}" for at in range(readings)),
        tuple(chances),
        tuple(Swing(37 + at / 2, at % players, 100, "Round 12, {1}: " + "long " * 20) for at in range(3 * crowded)),
        tuple(Pin(readings - 1, label) for label in ("1", "2", "3", BEST)),
        viewer=players - 1,
        steadied=crowded,
    )
    assert not faults(chances_graph("", ("W" * 32,) * players, chart).draw())
