"""Every message names who is awaited and until when, and no two players can be mistaken for each other."""

import re

from bot.ui.cards.status import awaited_text, vote_text, why_stopped
from bot.ui.text import Formatter
from tests.bot.machine.registry import after_step

_LOOK_ALIKES = str.maketrans("а", "a")


def _shows(world, text, moment):
    """Whether the text has the time on the wall at which the service clock will read `moment`."""
    unix_time = world.time.unix_time + moment - world.clock.now()
    return any(abs(int(stamp) - unix_time) <= 1 for stamp in re.findall(r"<t:(\d+):", text))


@after_step
async def names_differ(world):
    for snapshot in world.changed_tables():
        names = Formatter(snapshot, world.clock).names
        plain = {re.sub(r"\W", "", name.casefold().translate(_LOOK_ALIKES)) for name in names}
        assert len(plain - {"", "you"}) == len(names), "Two players can be mistaken for each other"


@after_step
async def the_awaited_are_named(world):
    for snapshot in world.changed_tables():
        table, formatter = snapshot.table, Formatter(snapshot, world.clock)
        if table.vote is not None:
            assert _shows(world, vote_text(snapshot, formatter), table.vote.closes_at), "A vote does not say its end"
        if snapshot.running:
            text, waiting = awaited_text(snapshot, formatter), snapshot.state.waiting_for()
            for index in range(len(table.seats)):
                assert (formatter.name(index) in text) == (index in waiting), "The wrong people are named as awaited"
            if deadlines := [table.seats[each].deadline for each in waiting if table.seats[each].deadline]:
                assert _shows(world, text, min(deadlines)), "The deadline is not shown"
        elif snapshot.started and not table.status.over:
            assert why_stopped(snapshot, formatter), "A stopped table does not say why"
