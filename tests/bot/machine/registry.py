"""How a file of acts or of checks joins the machine."""

from collections.abc import Callable
from dataclasses import dataclass

ACTS, ON_CHANGE, ON_DEED, AFTER_STEP = {}, [], {}, []


@dataclass(frozen=True)
class Act:
    run: Callable
    weight: int
    at: Callable | None


def act(weight=1, at=None):
    """`async (world, dice)`. With `at`, it also gets a table: nearly always one whose snapshot `at` accepts."""

    def register(run):
        assert run.__name__ not in ACTS
        ACTS[run.__name__] = Act(run, weight, at)
        return run

    return register


def on_change(check):
    """`(world, before, after)`, for each saved change of a table. A new table has no `before`."""
    ON_CHANGE.append(check)
    return check


def on_deed(name):
    """`(world, ...)`, whenever an act reports this with `world.did`."""

    def register(check):
        ON_DEED.setdefault(name, []).append(check)
        return check

    return register


def after_step(check):
    """`async (world)`, once the host is at rest."""
    AFTER_STEP.append(check)
    return check
