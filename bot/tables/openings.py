"""Makes the table of an opening: for given people, on given terms, with no host to wait for."""

from collections.abc import Iterable

from bot.store.openings import Opening, Plan
from bot.store.records import Pace, Person, Placing, Seat, Table
from bot.store.store import Store
from bot.tables import admission, lobby, ranking, reasons, starting
from bot.tables.errors import Refused
from bot.tables.host import Host
from engines.computer.players import Level


async def admit(store: Store, guild_id: int, channel_id: int, games: Iterable[str], tables: int) -> None:
    """Whether the server allows so many more tables of these games in this channel's threads."""
    guild = await store.guilds.get(guild_id)
    for game in games:
        admission.require_allowed(guild, game, channel_id, None)
    promised = sum(each.plan.guild_id == guild_id for each in await store.openings.pending())
    room = max(0, guild.most_tables - promised - await admission.open_tables(store, guild_id))
    if room < tables:
        raise Refused(reasons.NoRoomForTables(tables, room, guild.most_tables))


async def seatable(store: Store, plan: Plan) -> list[Person]:
    """Whoever has blocked another sits out, since otherwise a block could push a rival out of a game."""
    barred = (await store.guilds.get(plan.guild_id)).barred
    people = [each for each in plan.people if each.id not in barred]
    for person in people[::-1]:
        if {each.id for each in people}.intersection(await store.blocks.blocked_by(person.id)):
            people.remove(person)
    return people


async def open_table(host: Host, opening: Opening, people: list[Person], thread_id: int) -> None:
    """Raises `PlanChanged` unless the opening still waits for a table for these people."""
    plan = opening.plan
    table = Table(
        game=plan.game,
        guild_id=plan.guild_id,
        channel_id=thread_id,
        host_id=people[0].id,
        seats=[Seat(each.name, each.id) for each in people],
        opening=opening.key,
        in_order=plan.in_order,
        short_handed=plan.short_handed,
        starts_itself=True,
        rated=plan.rated,
        holidays=plan.holidays,
    )
    async with host.create(table) as change:
        table, game = change.table, change.game
        change.actor, table.seats[0].clicked_at = None, 0.0
        await lobby.set_up(change, Pace.LIVE if game.realtime else plan.pace)
        table.turn_limit = 0 if game.realtime else plan.turn_limit
        table.options = [option.key for option in game.options if option.key in plan.options]
        table.seats_wanted = min(max(len(plan.people) + plan.computers, game.players[0]), game.players[-1])
        for _ in range(min(plan.computers, table.seats_wanted - len(people))):
            lobby.seat_computer(table, Level.EASY)
        if plan.ready_check:
            starting.call_ready_check(change, plan.note)
        else:
            await starting.start_as_seated(change, plan.note)


async def result(store: Store, opening: Opening) -> list[Placing]:
    """Empty unless its game has finished."""
    stored = await store.tables.load(opening.table_id or 0)
    if stored is None or stored[0].outcome is None:
        return []
    return ranking.placings(stored[0], stored[0].outcome)
