"""All that is stored about one user, for them to download. It holds no game's secrets, and nothing about others."""

import asyncio
from typing import Any

import msgspec

from bot.store.messages import OF_USER
from bot.store.records import Table
from bot.store.reviews import Tenure
from bot.store.store import Store
from engines.core import BadSave

FORMAT = 1

QUERIES = {
    "results": "SELECT json_object('table', table_id, 'server', guild_id, 'game', game, 'at', at, 'rank', rank,"
    " 'players', players, 'score', score, 'rating_change', rating_change) FROM results WHERE user_id = ?",
    "ratings": "SELECT json_object('server', guild_id, 'game', game, 'name', name, 'mu', mu, 'sigma', sigma,"
    " 'games', games) FROM ratings WHERE user_id = ?",
    "bests": "SELECT json_object('game', game, 'players', players, 'level', level, 'options', options,"
    " 'score', score) FROM bests WHERE user_id = ?",
    "daily_results": "SELECT json_object('day', date(day * 86400, 'unixepoch'), 'game', game, 'score', score,"
    " 'computer', par) FROM daily_results WHERE user_id = ?",
    "daily_members": "SELECT json_object('server', guild_id) FROM daily_members WHERE user_id = ?",
    "blocks": "SELECT json_object('blocked', blocked_id) FROM blocks WHERE user_id = ?",
    "invitations": "SELECT json_object('at', at, 'direction', iif(sender = ?1, 'sent', 'received'))"
    " FROM invitations WHERE sender = ?1 OR recipient = ?1",
    "opening_people": "SELECT json_object('server', guild_id, 'table', table_id, 'name', name, 'left_out', left_out)"
    " FROM opening_people JOIN openings ON id = opening_id WHERE user_id = ?",
    "event_people": "SELECT json_object('event', id, 'kind', kind, 'server', guild_id,"
    " 'title', json_extract(text, '$.title'),"
    " 'organiser', json_extract(text, '$.organiser_id') IS ?1, 'entry', json(entry),"
    " 'wishes', json_extract(text, printf('$.wishes.%d', json_extract(entry, '$.number'))),"
    " 'log', (SELECT json_group_array(json(value)) FROM json_each(text, '$.log')"
    " WHERE json_extract(value, '$.user_id') = ?1))"
    " FROM (SELECT *, (SELECT value FROM json_each(text, '$.entrants')"
    " WHERE json_extract(value, '$.user_id') = ?1) AS entry"
    " FROM (SELECT id, kind, guild_id, iif(json_valid(CAST(record AS TEXT)), CAST(record AS TEXT), '{}') AS text"
    " FROM events JOIN event_people ON event_id = id WHERE user_id = ?1))",
    "queue": "SELECT iif(user_id = ?1, json_object('server', guild_id, 'name', name, 'wish', json(CAST(wish AS TEXT)),"
    " 'since', since, 'until', until, 'friend', friend_id),"
    " json_object('server', guild_id, 'name', friend_name, 'as_friend', json('true')))"
    " FROM queue WHERE user_id = ?1 OR friend_id = ?1 AND since IS NOT NULL",
    "alerts": "SELECT json_set(CAST(record AS TEXT), '$.server', guild_id) FROM alerts WHERE user_id = ?",
    "letters": "SELECT json_object('server', guild_id, 'about', kind, 'table', table_id, 'due', due,"
    " 'sent_at', sent_at) FROM letters WHERE user_id = ?1 OR sender = ?1",
    "plans": "SELECT json_object('table', table_id) FROM plans WHERE user_id = ?",
    "queued_turns": "SELECT json_object('table', table_id, 'fate',"
    " coalesce(json_extract(CAST(record AS TEXT), '$.fate'), 'waiting')) FROM queued_turns WHERE user_id = ?",
    "messages": "SELECT json_object('table', table_id, 'channel', channel_id, 'message', message_id)"
    f" FROM messages WHERE {OF_USER}",
    "pending_boxes": "SELECT json_object('server', guild_id, 'game', game, 'at', at) FROM pending_boxes"
    " WHERE user_id = ?",
    "audit": "SELECT json_object('server', guild_id, 'at', at, 'action', action, 'reason', reason)"
    " FROM audit WHERE user_id = ?",
    "guilds": "SELECT json_object('barred_on_server', guilds.id)"
    " FROM guilds, json_each(CAST(record AS TEXT), '$.barred') WHERE json_each.value = ?",
}
"""By the database's table: the user's rows in it, as JSON."""


async def personal_data(store: Store, user_id: int) -> bytes:
    document: dict[str, Any] = {"format": FORMAT, "user": user_id}
    document["settings"] = msgspec.structs.asdict(await store.users.get(user_id))
    document["tables"] = [await _at_table(store, each, user_id) for each in await store.tables.ids_naming_user(user_id)]
    for name, query in QUERIES.items():
        document[name] = [msgspec.Raw(row) for (row,) in await store.database.rows(query, user_id)]
    return await asyncio.to_thread(lambda: msgspec.json.format(msgspec.json.encode(document), indent=1))


async def _at_table(store: Store, table_id: int, user_id: int) -> dict[str, Any]:
    try:
        stored = await store.tables.record(table_id)
    except BadSave:
        stored = None
    if stored is None:
        return {"table": table_id, "readable": False}
    review = (tenure := Tenure.of(stored, user_id)) and await store.reviews.verdicts(table_id, tenure)
    return {"table": table_id, **_in_record(stored, user_id), "review": review}


def _in_record(table: Table, user_id: int) -> dict[str, Any]:
    seat = table.seat_of(user_id)
    return {
        "game": table.game,
        "server": table.guild_id,
        "channel": table.channel_id,
        "status": table.status,
        "seat": None if seat is None else msgspec.structs.replace(table.seats[seat], offer=None),
        "host": table.host_id == user_id,
        "invited": user_id in table.invited,
        "removed": user_id in table.removed,
        "former_seats": [gone.seat for gone in table.departures if gone.person.id == user_id],
        "former_names": [past.name for past in table.past_names if past.user_id == user_id],
    }
