"""On a race whose true chances are known: each step adds a seat's speed and some luck to its points."""

import random

import msgspec
import pytest

from engines.computer.calibration import calibration
from engines.core import Model, Outcome, Recipe, Sketch
from engines.training.fitting import Rows, fit
from engines.training.self_play import Lesson

STEPS = 8
FEATURES = "points", "speed", "decoy"


def race(rng, worth):
    speeds = [rng.uniform(-2, 2) for _ in range(rng.choice([2, 3, 4]))]
    points, sketches = [0.0] * len(speeds), []
    for step in range(STEPS):
        sketches.append(Sketch(step / STEPS, [(*each, rng.random()) for each in zip(points, speeds, strict=True)]))
        points = [had + worth(speed) + rng.gauss(0, 3) for had, speed in zip(points, speeds, strict=True)]
    return Lesson(sketches, Outcome.ranked("", {"": [round(each) for each in points]}))


def races(seed, games, worth=lambda speed: speed):
    rng = random.Random(seed)
    return [race(rng, worth) for _ in range(games)]


def test_it_learns_what_each_feature_is_worth_early_and_late_and_its_chances_come_true():
    model = fit(FEATURES, Rows(races(1, 2000)), Recipe(()), seed=0)
    assert model.early == pytest.approx((1, STEPS, 0), abs=0.4)
    assert model.late == pytest.approx((1, 0, 0), abs=0.4)
    tenths = calibration((map(model.chances, sketches), outcome) for sketches, outcome in races(2, 2000))
    assert len(tenths) == 10
    assert all(abs(tenth.predicted - tenth.actual) < 0.06 for tenth in tenths)


def test_a_hidden_layer_learns_a_bend_and_the_seed_repeats_it():
    rows = Rows(races(1, 1500, worth=abs))
    model = fit(FEATURES, rows, Recipe((), hidden=8), seed=0)
    slow, still, fast = model.leads(Sketch(0.2, [(0, -2, 0.5), (0, 0, 0.5), (0, 2, 0.5)]))
    assert min(slow, fast) > still + 8
    assert fit(FEATURES, rows, Recipe((), hidden=8), seed=0) == model
    assert msgspec.json.decode(msgspec.json.encode(model), type=Model) == model
