"""Erasing leaves nothing of the person, and takes nothing from others: no result, removal or bar."""

from tests.bot.machine.checks.consent import seated
from tests.bot.machine.registry import after_step, on_change, on_deed

_DECIDED_BY_OTHERS = {("guilds", "record"), ("blocks", "blocked_id")}


@on_deed("erased")
def nothing_is_left(world, member):
    traces = [str(member.id)]
    if member.name == str(member) and not world.memory("names taken").get(member.name):
        traces.append(member.name)
    columns = world.rows(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    )
    for table, column in sorted(set(columns) - _DECIDED_BY_OTHERS):
        for trace in traces:
            found = world.rows(f'SELECT 1 FROM "{table}" WHERE instr(CAST("{column}" AS BLOB), ?)', trace.encode())
            assert not found, f"Erasing left {trace} in {table}.{column}"
    results = world.memory("results")
    for key in [key for key in results if key[1] == member.id]:
        del results[key]


@on_deed("seen on the server")
def note_name(world, member):
    if member.name != str(member):
        world.memory("names taken")[member.name.split()[0]] = True


@after_step
async def results_stay(world):
    known = world.memory("results")
    now = {row[:2]: row[2:] for row in world.rows("SELECT table_id, user_id, rank, score, rating_change FROM results")}
    assert known.items() <= now.items(), "Somebody's result was changed or lost"
    known.update(now)


@on_deed("removed")
def note_removal(world, table, member):
    world.memory("removed")[table.id, member.id] = True


@on_deed("let in")
def note_pardon(world, table, member):
    world.memory("removed").pop((table.id, member.id), None)


@on_change
def the_removed_stay_out(world, before, after):
    for user_id in seated(after) - seated(before):
        assert (after.table.id, user_id) not in world.memory("removed"), "Somebody who was removed is back"
