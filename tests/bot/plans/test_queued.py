"""Where queued turns meet the rest of a table, and plans of whole games."""

import pytest
from msgspec.structs import replace

from bot.plans.advance import Obstacle, first_turn
from bot.plans.keeping import line_of
from bot.plans.line import Line
from bot.store.plans import Fate, QueuedTurn
from bot.store.records import Motion, Pace
from bot.tables import erasing, lifecycle, seats
from bot.tables.foresight import checked
from bot.tables.service_clock import ServiceClock
from bot.ui.cards.plan import confirmation_card, plan_card, summary_card
from bot.ui.text import Formatter, size
from engines import GAMES
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.nehemiah.moves import Confirm, Good, Place, SetBid
from engines.nucleum.moves import PickRailway
from tests.bot.harness import walk
from tests.bot.tables.driver import TABLE, table_of
from tests.bot.ui.test_layout import crowded


async def queue_place(table, seat, *, offered=False, edit=lambda step: step):
    user_id = table.table.seats[seat].user_id
    line = await line_of(table.host.store.plans, table.now, user_id)
    turn = first_turn(line.play(Place(8)), user_id)
    turn = replace(turn, offered=offered, steps=tuple(map(edit, turn.steps)))
    table.now = await table.host.queue_turn(TABLE, user_id, turn)
    return user_id


def last_seat(table):
    return table.state.clockwise(table.in_turn)[-1]


async def stored(table):
    return [await table.database.value(f"SELECT count(*) FROM {name}") for name in ("plans", "queued_turns")]


async def test_a_rivals_undo_keeps_it_and_a_rewind_drops_it(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as table:
        await queue_place(table, seat := last_seat(table))
        await table.move(first := table.in_turn, Place(0))
        await table.undo(first)
        assert table.now.queued[seat].fate is Fate.WAITING
        await table.move(first, Place(0))
        async with table.edit() as change:
            await lifecycle.rewind(change, 1, "A moderator")
        await table.restart()
        assert table.now.queued[seat].fate is Fate.REWOUND


@pytest.mark.parametrize("how", ["vacate", "resign", "erase", "end"])
async def test_plan_and_queued_turn_go_with_the_seat(tmp_path, how):
    async with table_of(tmp_path, "nehemiah", 3) as table:
        user_id = await queue_place(table, seat := last_seat(table))
        assert await stored(table) == [1, 1]
        if how == "erase":
            await erasing.erase_user(table.host, user_id)
        elif how == "end":
            await table.agree(Motion.ABANDON)
        else:
            await table.act(*((seats.vacate, seat, "left") if how == "vacate" else (seats.resign, seat)))
        assert await stored(table) == [0, 0]
        assert not (await table.host.get(TABLE)).queued


async def test_it_is_dropped_when_the_computer_takes_the_seat(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as table:
        await queue_place(table, seat := last_seat(table))
        await table.act(seats.hand_over, seat)
        await table.act(seats.take_back, seat)
        assert table.now.queued[seat].fate is Fate.HANDED_OVER


async def test_an_offer_stops_no_clock_and_goes_when_time_runs_out(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3, pace=Pace.LIVE, limit=120) as table:
        await queue_place(table, seat := last_seat(table), offered=True)
        await table.move(move=Place(0))
        await table.move(move=Place(1))
        assert (table.in_turn, table.now.queued[seat].fate) == (seat, Fate.WAITING)
        await table.wait(121)
        assert table.in_turn != seat
        assert not table.now.queued


@pytest.mark.parametrize("other", [{"detail": "Free"}, {"results": ("You gain 9 gold.",)}, {"key": '"Gone"'}])
async def test_nothing_is_played_unless_it_does_what_was_shown(tmp_path, other):
    async with table_of(tmp_path, "nehemiah", 3) as table:
        await queue_place(table, seat := last_seat(table), edit=lambda step: replace(step, **other))
        await table.move(move=Place(0))
        await table.move(move=Place(1))
        assert table.now.queued[seat].fate in (Fate.DIFFERENT, Fate.ILLEGAL)
        assert (table.in_turn, table.state.workers[8]) == (seat, None)


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if not game.realtime])
def test_plans_from_all_over_a_game_fit_a_message_and_their_first_turn_holds_or_falls_whole(key):
    game, rng, clock = GAMES[key], Rng.seeded(2), ServiceClock(lambda: 1.8e9, None, None)
    state, held = game.start(3, 1, [option.key for option in game.options]), 0
    for number, _ in enumerate(play(game, state, [Level.EASY] * 3, Rng.seeded(1))):
        if number % 25 or not state.waiting_for():
            continue
        table, seat = crowded(game, state, []), rng.below(3)
        line, formatter = Line.begin(table, seat, rivals_pass=number % 100 > 0), Formatter(table, clock)
        for _ in range(8):
            if moves := line.state.moves(line.mover):
                line = line.play(rng.choice(moves))
        line.state.check()
        cards = [plan_card(line, formatter, pictures=each) for each in (True, False)]
        cards.append(summary_card(line, formatter, 0))
        if isinstance(turn := first_turn(line, seat + 1), QueuedTurn):
            cards.append(confirmation_card(line, formatter, turn, due=False))
            assert not any(step.reveals for step in turn.steps[:-1])
            if line.plan.steps[0].shown is turn.steps[0] and seat in state.waiting_for():
                assert checked(game, state, seat, turn).fate is Fate.WAITING
                spoilt = replace(turn, steps=(*turn.steps[:-1], replace(turn.steps[-1], detail="Other")))
                assert checked(game, state, seat, spoilt).fate is Fate.DIFFERENT
                held += 1
        else:
            assert turn is not Obstacle.OUTDATED
        for parts in (list(walk(card.view().to_components())) for card in cards):
            ids = [part["custom_id"] for part in parts if "custom_id" in part]
            assert len(parts) <= 40
            assert size("".join(part.get("content", "") for part in parts)) <= 4000
            assert len(set(ids)) == len(ids)
            assert not [each for each in ids if each.startswith("move:") or len(each) > 100]
    assert held


def test_a_plan_begins_in_the_middle_of_a_railway():
    game, rng = GAMES["nucleum"], Rng.seeded(1)
    state = game.start(2, 1)
    while not (railways := [each for each in state.moves(state.waiting_for()[0]) if isinstance(each, PickRailway)]):
        state.apply(state.waiting_for()[0], rng.choice(state.moves(state.waiting_for()[0])))
    [seat], table = state.waiting_for(), crowded(game, state, [])
    rivals_plan = Line.begin(table, 1 - seat).plan
    state.apply(seat, railways[0])
    assert not Line(table, rivals_plan).outdated
    assert not Line.begin(table, seat).outdated


async def test_it_waits_out_a_pause(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3) as table:
        await table.agree(Motion.PAUSE)
        await queue_place(table, seat := table.in_turn)
        assert table.state.workers[8] is None
        async with table.edit() as change:
            lifecycle.resume(change, "A player")
        assert (table.now.queued[seat].fate, table.state.workers[8].owner) == (Fate.PLAYED, seat)


async def test_a_rivals_draft_does_not_show_as_the_table_moving_on(tmp_path):
    async with table_of(tmp_path, "nehemiah", 3, options=["leaders"]) as table:
        await table.move()
        line = Line.begin(table.now, 0)
        await table.move(1, SetBid(Good.GOLD, 1))
        assert not Line(table.now, line.plan).outdated
        await table.move(1, Confirm())
        assert Line(table.now, line.plan).outdated
