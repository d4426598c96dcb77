"""The tables at which an act makes sense."""

from bot.store.records import Status


def in_lobby(snapshot):
    return snapshot.table.status is Status.LOBBY


def running(snapshot):
    return snapshot.table.status is Status.PLAYING


def stopped(snapshot):
    return snapshot.table.status in (Status.PAUSED, Status.ASLEEP)


def under_way(snapshot):
    return running(snapshot) or stopped(snapshot)


def not_over(snapshot):
    return not snapshot.table.status.over


def with_seat(test):
    return lambda snapshot: under_way(snapshot) and any(map(test, snapshot.table.seats))
