"""A restart loses nothing that anybody was shown."""

from tests.bot.machine.registry import after_step, on_deed


@on_deed("restarted")
def tables_are_as_they_were(world, loaded):
    for table_id, snapshot in loaded.items():
        shown = world.tables[table_id]
        assert snapshot.table == shown.table, "A restart changed a table's record"
        if shown.started:
            assert snapshot.loaded is not None, "A game does not load"
            assert snapshot.state.view(None) == shown.state.view(None), "A restart changed a game"
        assert all(entry in snapshot.recent for entry in shown.recent[-20:]), "A restart changed a log"


@after_step
async def games_are_sound(world):
    for snapshot in world.changed_tables():
        if snapshot.started:
            snapshot.state.check()
