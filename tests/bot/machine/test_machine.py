"""The machine finds no fault, gets deep enough to mean it, and does find two faults of the first release."""

from bot.store.records import Kind
from bot.tables import lifecycle, undo
from tests.bot.machine.machine import explore
from tests.bot.machine.run import replay, report, shrink

DEEP = (
    *("game: nehemiah", "game: nocturion", "game: nodwick", "game: nucleum"),
    *("table: paused", "table: asleep", "table: finished", "rated results", "played to the end"),
    *("act: undo", "act: vote", "act: erase", "act: restart", "window", "time ran out"),
    *("grace period over", "substitute"),
)


def test_tables_stay_fair_whatever_happens():
    def enough(findings):
        return findings.faults or (findings.reached["runs"] >= 12 and all(findings.reached[state] for state in DEEP))

    findings = explore(seed=1, runs=72, steps=100, enough=enough)
    assert not findings.faults, report(*shrink(*findings.faults[0], seconds=10))
    assert [state for state in DEEP if not findings.reached[state]] == []


def first_fault(seed):
    """A new act or a changed game gives each seed other runs, so the next seeds are tried too."""
    for each in range(seed, seed + 30):
        if faults := explore(each, runs=5, steps=100, enough=lambda findings: findings.faults).faults:
            return faults[0]
    raise AssertionError("The machine found nothing")


def test_it_finds_an_undo_that_goes_back_too_far(monkeypatch):
    before_move = undo.before_move

    def as_released(change, index, move):
        """A move that logs no event never closes its point."""
        point = undo.last_point(change, index)
        own = [entry for entry in change.recent if entry.kind is Kind.EVENT and entry.actor == index]
        if move.draft or point is None or any(entry.number > point.logged for entry in own):
            before_move(change, index, move)

    monkeypatch.setattr(undo, "before_move", as_released)
    run, fault = first_fault(seed=3)
    assert str(fault).startswith("Undo did not give the position before the last move")
    monkeypatch.undo()
    assert replay(run.seed, run.script)[1] is None


def test_it_finds_a_paused_table_that_everybody_left(monkeypatch):
    follow_seats = lifecycle.follow_seats
    monkeypatch.setattr(lifecycle, "follow_seats", lambda change: change.running and follow_seats(change))
    run, fault = first_fault(seed=2)
    assert str(fault).startswith("A paused table holds its channel, and nobody can resume it")
    monkeypatch.undo()
    assert replay(run.seed, run.script)[1] is None
