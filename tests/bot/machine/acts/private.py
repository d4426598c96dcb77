"""Games alone and daily games. Their tables are in `world.private`, since no server's act can reach them.

They have no weight, so only the runs of `test_private.py` take them.
"""

from functools import cache

from bot.daily import days
from bot.daily.dealer import Dealer
from bot.store.daily import Deal
from bot.store.records import Motion, Status
from bot.tables import alone, lifecycle, lobby, moves, votes
from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level, advise
from engines.core import Rng
from tests.bot.machine.registry import act
from tests.bot.machine.world import Unable


@cache
def _short_deal():
    """The last few turns of Nehemiah, so that a run can finish it."""
    game = GAMES["nehemiah"]
    state = game.start(2, 1)
    positions = [state.copy() for _ in play(game, state, [Level.EASY] * 2, Rng.seeded(1))]
    start = next(each for each in positions if each.turn == state.turn - 5)
    return Deal(game.save(start), start.box.data, start.waiting_for()[0], 20)


class _QuickDealer(Dealer):
    async def _make(self, day, game):
        return _short_deal()


@act(0)
async def begin_in_private(world, dice):
    member = world.somebody(dice, dice.choice((None, list(world.members)[:2])))
    if dice.random() < 0.6:
        world.tell(f"{member} sits down to the daily game")
        await _QuickDealer(world.host).sit(member.person, days.day_at(world.time.unix_time), "nehemiah")
        return
    game = dice.choice(("nehemiah", "nocturion", "nucleum"))
    world.tell(f"{member} opens a private lobby of {game}")
    await alone.open_lobby(world.host, member.person, game, dice.choice(GAMES[game].players))


@act(0)
async def play_in_private(world, dice):
    stored = world.rows("SELECT id FROM tables WHERE guild_id IS NULL AND status NOT IN ('finished', 'ended')")
    if not stored:
        raise Unable
    (table_id,) = dice.choice(stored[-2:])
    for _ in range(dice.choice((1, 4, 25))):
        if (table := world.private[table_id].table).status.over:
            return
        member, way = world.members[table.host_id], dice.choices(("moves", "undoes", "proposes"), (30, 2, 1))[0]
        async with world.edit(table, member, way) as change:
            await _step(change, member.id, way, dice)


async def _step(change, user_id, way, dice):
    table, seat = change.table, change.table.seat_of(user_id)
    click = moves.PanelClick(user_id, seat, table.epoch)
    if table.status is Status.LOBBY:
        await lobby.start(change, user_id)
    elif not change.running:
        lifecycle.resume(change, "Somebody")
    elif way == "undoes":
        await moves.undo_move(change, click)
    elif way == "proposes":
        motion = dice.choice((Motion.REWIND, Motion.SCORE, Motion.ABANDON, Motion.PAUSE))
        await votes.propose(change, user_id, motion, change.state.turn)
    else:
        move = advise(change.game, change.state, seat, Level.EASY, Rng.seeded(dice.getrandbits(32))).move
        moves.make_move(change, click, change.state.scope(seat, move), move.key())


@act(0)
async def clear_private_games(world, dice):
    world.tell("The daily clean-up runs")
    await alone.clear_abandoned(world.host)
    await world.store.daily.purge(days.last_closed(world.time.unix_time) + 1)
    world.did("cleared private games")
