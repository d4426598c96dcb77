import pytest

from engines import GAMES
from engines.core import Outcome
from render.kit import SEATS
from render.kit.chart import score_chart
from render.kit.colours import channels
from render.kit.legibility import faults, lettering

NAMES = ("Ada", "Ben", "Cleopatra", "Dev", "Eli", "Fay")


def test_the_chart_is_in_rank_order():
    picture = score_chart("Nodwick", ("Ann", "Bo"), Outcome.ranked("Done.", {"Loot": [3, 9], "Debts": [-2, 0]}))
    assert "1. Bo, 9 points; 2. Ann, 1 point" in picture.alt
    assert "Loot 9, 3; Debts 0, -2" in picture.alt
    image = picture.draw()
    bars = [image.getpixel((460, y)) for y in range(image.height)]
    red, blue = (bars.index(channels(SEATS[seat].colour)[:3]) for seat in (0, 1))
    assert blue < red


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_games_sources_are_read_whole_at_any_number_of_players(game, players):
    sources = game.start(game.players[-1], 1).score_now().sources
    outcome = Outcome.ranked("Done.", {source: range(-10, 20 * players - 10, 20) for source in sources})
    picture = score_chart(game.title, NAMES[:players], outcome)
    image = picture.draw()
    assert not faults(image)
    assert not lettering(image).cut
    assert all(source in picture.alt for source in sources)


@pytest.mark.parametrize("points", [0, -40, 12345])
@pytest.mark.parametrize(("players", "sources"), [(1, 1), (2, 20), (6, 20)])
def test_any_scores_make_a_legible_chart(players, sources, points):
    outcome = Outcome.ranked("Done.", {f"A source with a long name {n}": [points] * players for n in range(sources)})
    assert not faults(score_chart("Nucleum", ("W" * 32,) * players, outcome).draw())


def test_the_smallest_of_too_many_sources_share_a_row():
    outcome = Outcome.ranked("Done.", {f"Source {n}": [n] * 6 for n in range(1, 13)})
    assert score_chart("Big", NAMES, outcome).alt.endswith("12, 12; All the rest 10, 10, 10, 10, 10, 10.")
