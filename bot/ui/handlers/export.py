"""A finished game as a JSON file."""

import asyncio

import msgspec

from bot.store.records import Entry
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.controls.replay import Export
from bot.ui.errors import Declined
from bot.ui.lookup import finished_table
from bot.ui.router import handles
from bot.ui.text import Formatter, timestamp
from engines.core.phrases import fill


@handles(Export, Ack.PRIVATE)
async def export(call: Call, control: Export) -> None:
    snapshot = await finished_table(call, control.table)
    table, formatter = snapshot.table, Formatter(snapshot, call.clock)
    if table.daily is not None and call.clock.unix_time() < table.daily.closes_at:
        when = timestamp(table.daily.closes_at)
        raise Declined(f"The file would give away a deal that others are still playing. You can export it {when}.")
    entries = await call.store.tables.entries(control.table, moves=True)
    file = f"{table.game}-{table.id}.json", await asyncio.to_thread(_document, snapshot, formatter, entries)
    await call.tell(f"Here is all of this game of {snapshot.game.title}.", file)


def _document(snapshot: Snapshot, formatter: Formatter, entries: list[Entry]) -> bytes:
    table, names = snapshot.table, formatter.names

    def exported(entry: Entry) -> dict[str, object]:
        text = fill(entry.text, formatter.at(entry.number).names.__getitem__)
        return {"turn": entry.turn, "kind": entry.kind, "seat": entry.actor, "text": text, "audience": entry.audience}

    document = {
        "format": 1,
        "game": table.game,
        "options": table.options,
        "rated": table.changes_ratings,
        "seats": [{"name": name, "computer": seat.computer} for name, seat in zip(names, table.seats, strict=True)],
        "departures": [{"name": gone.person.name, "seat": gone.seat, "rank": len(names)} for gone in table.departures],
        "outcome": table.outcome,
        "log": [exported(entry) for entry in entries if entry.text],
        "components": msgspec.Raw(snapshot.state.box.data),
        "final": msgspec.Raw(snapshot.game.save(snapshot.state)),
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=1)
