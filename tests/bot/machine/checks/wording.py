"""Every message names who is awaited and until when, and no two players can be mistaken for each other."""

import re

from bot.ui.cards.panel import panel_card
from bot.ui.cards.status import awaited_text, vote_text, why_stopped
from bot.ui.cards.table import notice_message, table_card
from bot.ui.open_panels import OpenPanel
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


def _text(card):
    return "\n".join(getattr(item, "content", "") for item in card.view().walk_children())


@after_step
async def messages_say_so(world):
    """Of the panels, one in each step, since they are slow to build."""
    for snapshot in world.changed_tables():
        table, formatter = snapshot.table, Formatter(snapshot, world.clock)
        awaited = awaited_text(snapshot, formatter) if snapshot.running and not snapshot.game.realtime else ""
        texts = [_text(table_card(snapshot, formatter, pictures=False))]
        assert awaited in texts[0], "The table's message does not say who is awaited"
        index = world.reached["steps"] % max(1, len(table.seats))
        if snapshot.started and (seat := table.seats[index]).user_id and not seat.resigned:
            texts.append(_text(panel_card(snapshot, formatter, seat.user_id, OpenPanel(), pictures=False)))
            if snapshot.running and not snapshot.game.realtime and index not in snapshot.state.waiting_for():
                assert awaited in texts[1], "A waiting player's panel does not say who is awaited"
            elif snapshot.running and seat.deadline is not None:
                assert _shows(world, texts[1], seat.deadline), "A player's panel does not show their deadline"
        texts += [notice_message(snapshot, formatter, notice, ()).text for notice in table.notices[-2:]]
        assert not any("@everyone" in text for text in texts), "A name pings"
