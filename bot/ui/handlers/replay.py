"""Stepping through a finished game."""

from dataclasses import dataclass

from bot.tables.saves import read_state
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards.drawing import add_picture, new_card, painter_of
from bot.ui.cards.paging import TEXT_PAGE, paged
from bot.ui.cards.recap import recap_text
from bot.ui.errors import Declined
from bot.ui.layout import MENU_OPTIONS
from bot.ui.lookup import finished_table
from bot.ui.router import control, number, picked
from bot.ui.text import Formatter, paginate, small
from engines.core import BadSave, State
from render.kit.picture import Scene


@dataclass(frozen=True)
class _Moment:
    """Step 0 is the opening position, and each further one is the board after a turn."""

    step: int
    titles: list[str]
    """Of all the steps."""
    state: State
    logged: range
    """The log entries that led to it."""


async def _moment(call: Call, snapshot: Snapshot, step: int) -> _Moment:
    store, table = call.store.tables, snapshot.table
    turns = [turn for turn, _ in await store.turns(table.id)]
    step, state = min(max(step, 0), len(turns)), snapshot.state
    try:
        points = [await store.checkpoint(table.id, turn) for turn in turns[max(0, step - 1) : step + 1]]
        first, last = points[0], points[-1]
        assert first is not None
        assert last is not None
        if step < len(turns):
            state = await read_state(store, snapshot.game, table.id, last.state)
    except BadSave as error:
        raise Declined("The save of that turn is damaged. Try another.") from error
    titles = ["The opening", *(f"After turn {turn}" for turn in turns[:-1]), "The end"]
    end = last.logged if step < len(turns) else table.logged
    return _Moment(step, titles, state, range(first.logged + 1, end + 1))


@control("replay", Ack.PRIVATE)
async def replay(call: Call, table_id: int, step: int) -> None:
    snapshot = await finished_table(call, table_id)
    moment, pictures = await _moment(call, snapshot, step), await call.wants_pictures()
    step, last, view = moment.step, len(moment.titles) - 1, moment.state.view(None)
    logged = await call.store.tables.entries(table_id)
    entries = [each for each in logged if each.number in moment.logged and each.visible_to(None)]
    formatter = Formatter(Snapshot(snapshot.table, moment.state, []), call.clock, marks=pictures)
    card = new_card(snapshot.game.key).text(f"### {snapshot.game.title}: {moment.titles[step].lower()}")
    if pictures:
        marks = frozenset(mark for entry in entries for mark in entry.marks)
        add_picture(card, formatter, painter_of(snapshot.game.key).table(Scene(view, formatter.names, marks)))
    card.text(recap_text(formatter, entries, 20, 2500), small(formatter.say(snapshot.game.wording.status(view))))
    stops = [*range(0, last, -(-last // (MENU_OPTIONS - 1))), last]
    jumps = (option(moment.titles[at], at) for at in stops)
    card.menu("Jump to a turn…", jumps, custom_id("~replay-turn", table_id))
    card.buttons(
        button("Previous", "~replay", table_id, step - 1, emoji="◀️", on=step > 0),
        button("Next", "~replay", table_id, step + 1, emoji="▶️", on=step < last),
    )
    await call.show(
        card.below(
            button("As text", "~replay-text", table_id, step, 0),
            button("Log", "log", table_id, 0, emoji="📜"),
            button("Export", "export", table_id, emoji="📄"),
        )
    )


@control("~replay-text", Ack.UPDATE)
async def replay_text(call: Call, table_id: int, step: int, page: int) -> None:
    snapshot = await finished_table(call, table_id)
    moment, game = await _moment(call, snapshot, step), snapshot.game
    formatter = Formatter(Snapshot(snapshot.table, moment.state, []), call.clock, marks=False)
    pages = paginate(formatter.say(game.wording.describe(moment.state.view(None))).splitlines(), TEXT_PAGE)
    title = f"{game.title}: {moment.titles[moment.step].lower()}"
    card = paged(new_card(game.key), title, pages, page, "~replay-text", table_id, moment.step)
    await call.show(card.below(button("Back to the replay", "~replay", table_id, moment.step)))


@control("~replay-turn", Ack.UPDATE)
async def replay_turn(call: Call, table_id: int) -> None:
    await replay(call, table_id, number(picked(call)))
