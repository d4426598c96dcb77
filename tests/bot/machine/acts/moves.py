"""Moves, Back, Undo and standing answers."""

from contextlib import suppress

from bot.store.records import Answer
from bot.tables import moves
from bot.tables.errors import Refused
from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.machine.acts.where import running
from tests.bot.machine.registry import act
from tests.bot.machine.world import Unable


def _player(world, dice, snapshot, seats):
    if not running(snapshot):
        raise Unable
    table = snapshot.table
    member = world.somebody(dice, [table.seats[each].user_id for each in seats(snapshot.state)])
    seat = table.seat_of(member.id) or 0
    return member, seat, moves.PanelClick(member.id, seat, table.epoch)


async def _move(world, dice, snapshot, *, sensibly):
    member, seat, click = _player(
        world, dice, snapshot, lambda state: (sensibly and state.waiting_for()) or state.may_act()
    )
    state = snapshot.state
    if seat not in state.may_act():
        raise Unable
    advised = sensibly and advise(snapshot.game, state, seat, Level.EASY, Rng.seeded(dice.getrandbits(32))).move
    chosen = advised or dice.choice(state.moves(seat))
    async with world.edit(snapshot.table, member, f"plays {chosen.key()}") as change:
        moves.make_move(change, click, state.scope(seat, chosen), chosen.key())
    world.did("moved", member, chosen, snapshot, change)


@act(10, at=running)
async def move(world, dice, snapshot):
    await _move(world, dice, snapshot, sensibly=dice.random() < 0.5)


@act(5, at=running)
async def play_on(world, dice, snapshot):
    """Many moves in one step, so that games get far enough to be rated, and some to their end."""
    table_id, misses = snapshot.table.id, 0
    for _ in range(dice.choices((4, 15, 60, 600), (50, 30, 19, 1))[0]):
        try:
            await _move(world, dice, world.tables[table_id], sensibly=True)
        except Unable:
            if (misses := misses + 1) > 3:
                return
        await world.time.run(4 if snapshot.game.realtime else 0, 10)


@act(3, at=running)
async def go_back(world, dice, snapshot):
    member, seat, click = _player(world, dice, snapshot, lambda state: filter(state.can_go_back, state.may_act()))
    async with world.edit(snapshot.table, member, "goes back") as change:
        moves.go_back(change, click, snapshot.state.serials[seat])
        state = change.state.copy()
    world.did("went back", member, snapshot, state)


@act(6, at=lambda snapshot: running(snapshot) and not snapshot.game.realtime)
async def undo(world, dice, snapshot):
    offered = snapshot.table.undo_seat
    member, _, click = _player(
        world, dice, snapshot, lambda state: range(state.player_count) if offered is None else [offered]
    )
    async with world.edit(snapshot.table, member, "undoes") as change:
        await moves.undo_move(change, click)
        state = change.state.copy()  # Before computers and standing answers reply.
    world.did("undid", member, snapshot, state)


@act(4, at=running)
async def think_again(world, dice, snapshot):
    """A few moves, and back over some of them."""
    for step in [move] * dice.randint(2, 5) + dice.choices((undo, undo, go_back), k=3):
        with suppress(Refused, Unable):
            await step(world, dice, world.tables[snapshot.table.id])


@act(at=running)
async def set_answer(world, dice, snapshot):
    member, seat, _ = _player(world, dice, snapshot, lambda state: filter(state.abilities, range(state.player_count)))
    if not (abilities := snapshot.state.abilities(seat)):
        raise Unable
    key, answer = dice.choice(abilities).key, dice.choice(list(Answer))
    async with world.edit(snapshot.table, member, f"answers {answer} for {key}") as change:
        moves.set_answer(change, member.id, key, answer)


@act(at=running)
async def set_stop(world, dice, snapshot):
    member, on = world.somebody(dice, snapshot.table.people()), dice.random() < 0.7
    async with world.edit(snapshot.table, member, f"sets Stop for me to {on}") as change:
        moves.set_stop(change, member.id, on)
