"""The expert at a table and behind the hints. How well it plays is for `tests/benchmarks/expert.py`."""

import asyncio
from dataclasses import dataclass, field

import pytest

from bot.store.records import Kind
from bot.tables.workers import Worker
from engines import GAMES
from engines.computer.players import Level
from engines.core import Advice
from engines.nehemiah.components.schema import Power
from tests.bot.harness import open_world


@dataclass
class Spy:
    asked: list = field(default_factory=list)
    """Each seat that the expert advised, with whether it was awaited and the move."""
    overrule: object = None
    """Given the state and the seat, it may return the advice that takes the place of the expert's."""


@pytest.fixture
def spy(monkeypatch):
    """Searches run here, and not in a process."""
    spy = Spy()

    async def run(_, seconds, job, *args):
        await asyncio.sleep(0)
        return job(*args)

    def watched(advise):
        def watching(expert, state, seat, *args):
            awaited = seat in state.waiting_for()
            advice = (spy.overrule and spy.overrule(state, seat)) or advise(expert, state, seat, *args)
            spy.asked.append((seat, awaited, advice.move))
            return advice

        return watching

    monkeypatch.setattr(Worker, "run", run)
    for kind in (type(GAMES[key].strategy.expert) for key in GAMES.built_in):
        monkeypatch.setattr(kind, "advise", watched(kind.advise))
    return spy


async def against_experts(world, game, options=()):
    [ann] = await world.lobby(game, ["Ann"], options=options)
    for _ in range(GAMES[game].players[0] - 1):
        await ann.press(world.table, "Add expert computer")
    assert "expert computer" in world.table.text
    await ann.press(world.table, "Start")
    return ann, (await world.snapshot()).table.seat_of(ann.id)


async def moves_of(world, seat):
    entries = await world.bot.host.store.tables.entries(1, moves=True)
    return [entry.text for entry in entries if entry.kind is Kind.MOVE and entry.actor == seat]


@pytest.mark.parametrize("game", GAMES.built_in)
async def test_an_expert_from_the_lobby_plays_its_own_moves_also_after_a_restart(tmp_path, spy, game):
    async with open_world(tmp_path) as world:
        ann, own = await against_experts(world, game)
        await world.restart()
        seat, pause = int(not own), 4 * GAMES[game].realtime
        assert (await world.snapshot()).table.seats[seat].computer is Level.EXPERT
        spy.asked.clear()

        def advised():
            return [move.key() for each, _, move in spy.asked if each == seat and move is not None]

        await world.play_until([ann], lambda _: len(advised()) >= 5, pause=pause)
        played = iter(await moves_of(world, seat))
        assert all(key in played for key in advised()[:5])


async def test_the_expert_plays_in_the_search_process(tmp_path, caplog):
    async with open_world(tmp_path) as world:
        ann, _ = await against_experts(world, "nehemiah")
        await world.play_until([ann], lambda snapshot: snapshot.state.turn > 4)
        assert world.bot.host.searches._worker._pool is not None
        assert "failed" not in caplog.text


@pytest.mark.parametrize(("game", "options"), [("nocturion", []), ("nehemiah", [["Construction leaders"]])])
@pytest.mark.parametrize("acts", [False, True])
async def test_the_expert_weighs_a_power_out_of_turn_once_and_holds_nobody_up(tmp_path, spy, game, options, acts):
    async with open_world(tmp_path) as world:
        ann, own = await against_experts(world, game, options)
        seat, powers = 1 - own, []

        def overrule(state, mover):
            if mover in state.waiting_for():
                return None
            powers.append(state.moves(mover)[0])
            return Advice(powers[0] if acts and len(powers) == 1 else None)

        def has_power(state):
            if game == "nehemiah" and state.turn > 3 and list(state.waiting_for()) == [own]:
                state.players[seat].leaders = (Power.GOVERNOR,)  # The easy computer would not keep one.
            return list(state.waiting_for()) == [own] and seat in state.may_act()

        spy.overrule = overrule
        await world.skip_to(has_power)
        entries = await world.bot.host.store.tables.entries(1, moves=True)
        last = [(entry.actor, entry.text) for entry in entries if entry.kind is Kind.MOVE][-3:]
        assert powers
        assert ((seat, powers[0].key()) in last) == acts
        asked, step = len(powers), (await world.snapshot()).table.step
        await world.wait(5)
        assert len(powers) == asked
        assert not (await ann.move()).said
        assert (await world.snapshot()).table.step > step


@pytest.mark.parametrize("game", ["nehemiah", "nocturion", "nucleum"])
async def test_a_hint_is_the_experts_move_even_against_easy_computers(tmp_path, spy, game):
    async with open_world(tmp_path) as world:
        [ann] = await world.start(game, ["Ann"], computers=1, options=[["Hints"]])
        snapshot = await world.snapshot()
        own = snapshot.table.seat_of(ann.id)
        await world.skip_to(
            lambda state: state.turn > 4 and list(state.waiting_for()) == [own] and state.moves(own)[1:]
        )
        state = (await world.snapshot()).state
        decision = snapshot.game.wording.decision(state, own)
        assert not spy.asked
        hints = []
        for move in state.moves(own)[0], state.moves(own)[-1]:
            spy.overrule = lambda *_, move=move: Advice(move)
            hints.append((await ann.use(ann.panel, {"type": 2, "custom_id": "hint:1"})).said.replace("\u00a0", " "))
            assert decision.route(move)[-1].label in hints[-1]
        assert [seat for seat, *_ in spy.asked] == [own, own]
        assert hints[0] != hints[1]
