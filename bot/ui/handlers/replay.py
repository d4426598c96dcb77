"""Stepping through a finished game."""

from bot.tables.saves import read_state
from bot.tables.snapshot import Snapshot
from bot.ui.call import Call
from bot.ui.cards.replay import ReplayStep, replay_card, replay_text_card
from bot.ui.controls.replay import ReplayStepMenu, ShowReplay, ShowReplayText
from bot.ui.errors import Declined
from bot.ui.layout import nearest_index
from bot.ui.lookup import finished_table
from bot.ui.router import handles, picked
from bot.ui.text import Formatter
from engines.core import BadSave


async def _load_step(call: Call, snapshot: Snapshot, step: int) -> ReplayStep:
    store, table = call.store.tables, snapshot.table
    turns = [turn for turn, _ in await store.turns(table.id)]
    titles = ["The opening", *(f"After turn {turn}" for turn in turns[:-1]), "The end"]
    step, state = nearest_index(step, titles), snapshot.state
    try:
        points = [await store.checkpoint(table.id, turn) for turn in turns[max(0, step - 1) : step + 1]]
        first, last = points[0], points[-1]
        assert first is not None
        assert last is not None
        if step < len(turns):
            state = await read_state(store, snapshot.game, table.id, last.state)
    except BadSave as error:
        raise Declined("The save of that turn is damaged. Try another.") from error
    end = last.logged if step < len(turns) else table.logged
    return ReplayStep(step, titles, state, range(first.logged + 1, end + 1))


@handles(ShowReplay)
async def replay(call: Call, control: ShowReplay) -> None:
    snapshot = await finished_table(call, control.table)
    step, pictures = await _load_step(call, snapshot, control.step), await call.wants_pictures()
    logged = await call.store.tables.entries(control.table, numbers=step.logged)
    entries = [each for each in logged if each.visible_to(None)]
    formatter = Formatter(Snapshot(snapshot.table, step.state, []), call.clock, marks=pictures).at(step.logged.stop - 1)
    await call.show(replay_card(snapshot, formatter, step, entries, pictures=pictures))


@handles(ShowReplayText)
async def replay_text(call: Call, control: ShowReplayText) -> None:
    snapshot = await finished_table(call, control.table)
    step = await _load_step(call, snapshot, control.step)
    formatter = Formatter(Snapshot(snapshot.table, step.state, []), call.clock, marks=False).at(step.logged.stop - 1)
    await call.show(replay_text_card(snapshot, formatter, step, control.page))


@handles(ReplayStepMenu)
async def jump_to_step(call: Call, menu: ReplayStepMenu) -> None:
    await replay(call, ShowReplay(menu.table, picked(call, menu)))
