"""Looking at a table: the board and its close-ups, the text version, the log, the replay and the export."""

from dataclasses import dataclass, replace

import msgspec

from bot.store.records import Entry, Status
from bot.tables.errors import Refused
from bot.tables.saves import read_state
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.card import Card, button, custom_id, option, page_buttons
from bot.ui.cards import parts
from bot.ui.layout import MENU_OPTIONS
from bot.ui.router import control, number, picked
from bot.ui.text import Formatter, paginate, small
from engines.core import BadSave, State
from engines.core.phrases import fill
from render.kit.picture import Scene

PAGE = 3000
_LOG_PAGE = 1800


def _viewer(snapshot: Snapshot, user_id: int) -> int | None:
    """The user's seat, or None for a spectator."""
    return snapshot.table.seat_of(user_id) if user_id in snapshot.table.people() else None


def paged(card: Card, title: str, pages: list[str], page: int, verb: str, *args: object) -> Card:
    page = min(max(page, 0), len(pages) - 1)
    return card.text(f"### {title}", pages[page]).below(*page_buttons(page, len(pages), verb, *args))


@control("board", Ack.PRIVATE)
async def board(call: Call, table_id: int, as_text: bool = False) -> None:
    snapshot = await call.table(table_id)
    if as_text or not await call.wants_pictures():
        await text(call, table_id, 0)
        return
    formatter, painter = await call.formatter(snapshot), parts.painter(snapshot.game.key)
    scene = replace(parts.scene(snapshot, formatter, None), marks=snapshot.marks(_viewer(snapshot, call.user_id)))
    pictures = [("The whole table", painter.table(scene)), *painter.closeups(scene).items()]
    chosen = min(max(number(picked(call)), 0), len(pictures) - 1) if call.values else 0
    card = parts.new_card(snapshot.game.key).text(f"### {snapshot.game.title} · {formatter.say(pictures[chosen][0])}")
    parts.show(card, formatter, pictures[chosen][1])
    card.text(formatter.say(snapshot.game.wording.status(scene.view)))
    options = (option(formatter.label(label, 100), at, picked=at == chosen) for at, (label, _) in enumerate(pictures))
    card.menu("Close-ups and players", options, custom_id("~board", table_id))
    await call.show(
        card.below(button("As text", "~text", table_id, 0), button("Log", "~log", table_id, -1, emoji="📜"))
    )


@control("text", Ack.PRIVATE)
async def text(call: Call, table_id: int, page: int) -> None:
    snapshot = await call.table(table_id)
    formatter, wording = Formatter(snapshot, call.clock, marks=False), snapshot.game.wording
    whole = formatter.say(wording.describe(snapshot.state.view(_viewer(snapshot, call.user_id))))
    pages = paginate(whole.splitlines(), PAGE)
    await call.show(
        paged(parts.new_card(snapshot.game.key), f"{snapshot.game.title} as text", pages, page, "~text", table_id)
    )


@control("sheet", Ack.PRIVATE)
async def sheet(call: Call, table_id: int, page: int) -> None:
    snapshot = await call.table(table_id)
    for title, write in snapshot.game.wording.sheets().items():
        whole = (await call.formatter(snapshot)).say(write(snapshot.state.view(_viewer(snapshot, call.user_id))))
        pages = paginate(whole.splitlines(), PAGE)
        await call.show(paged(parts.new_card(snapshot.game.key), title, pages, page, "~sheet", table_id))
        return
    raise Refused("This game has no such sheet.")


@control("log", Ack.PRIVATE)
async def log(call: Call, table_id: int, page: int) -> None:
    """Page -1 is the newest."""
    snapshot = await call.table(table_id)
    formatter, seat = await call.formatter(snapshot), _viewer(snapshot, call.user_id)
    lines, turn = [], 0
    for entry in await call.store.tables.entries(table_id):
        if entry.text and entry.visible_to(seat):
            if entry.turn != turn:
                lines.append(f"**Turn {(turn := entry.turn)}**")
            lines.append(parts.log_line(formatter, entry))
    pages = paginate(lines or ["Nothing has happened yet."], _LOG_PAGE)
    page = len(pages) - 1 if page < 0 else page
    card = paged(parts.new_card(snapshot.game.key), f"{snapshot.game.title}: the log", pages, page, "~log", table_id)
    if len(pages) > 2:
        step = -(-len(pages) // MENU_OPTIONS)
        jumps = (option(f"Page {at + 1}", at, picked=at == page) for at in range(0, len(pages), step))
        card.menu("Jump to a page", jumps, custom_id("~log-page", table_id))
    await call.show(card)


@control("~log-page", Ack.UPDATE)
async def log_page(call: Call, table_id: int) -> None:
    await log(call, table_id, number(picked(call)))


async def _finished(call: Call, table_id: int) -> Snapshot:
    snapshot = await call.table(table_id)
    if snapshot.table.status is not Status.FINISHED:
        raise Refused("Only a finished game can be replayed or exported, since any other still has its secrets.")
    return snapshot


@dataclass(frozen=True)
class _Moment:
    """Step 0 is the opening position, and each further one is the board after a turn."""

    step: int
    titles: list[str]
    """Of all the steps."""
    state: State
    logged: range
    """The log entries that led to it."""


async def _moment(call: Call, snapshot: Snapshot, step: int) -> _Moment:
    store, table = call.store.tables, snapshot.table
    turns = [turn for turn, _ in await store.turns(table.id)]
    step, state = min(max(step, 0), len(turns)), snapshot.state
    try:
        points = [await store.checkpoint(table.id, turn) for turn in turns[max(0, step - 1) : step + 1]]
        first, last = points[0], points[-1]
        assert first is not None
        assert last is not None
        if step < len(turns):
            state = await read_state(store, snapshot.game, table.id, last.state)
    except BadSave as error:
        raise Refused("The save of that turn is damaged. Try another.") from error
    titles = ["The opening", *(f"After turn {turn}" for turn in turns[:-1]), "The end"]
    end = last.logged if step < len(turns) else table.logged
    return _Moment(step, titles, state, range(first.logged + 1, end + 1))


@control("replay", Ack.PRIVATE)
async def replay(call: Call, table_id: int, step: int) -> None:
    snapshot = await _finished(call, table_id)
    moment, pictures = await _moment(call, snapshot, step), await call.wants_pictures()
    step, last, view = moment.step, len(moment.titles) - 1, moment.state.view(None)
    logged = await call.store.tables.entries(table_id)
    entries = [each for each in logged if each.number in moment.logged and each.visible_to(None)]
    formatter = Formatter(Snapshot(snapshot.table, moment.state, []), call.clock, marks=pictures)
    card = parts.new_card(snapshot.game.key).text(f"### {snapshot.game.title}: {moment.titles[step].lower()}")
    if pictures:
        marks = frozenset(mark for entry in entries for mark in entry.marks)
        parts.show(card, formatter, parts.painter(snapshot.game.key).table(Scene(view, formatter.names, marks)))
    card.text(parts.recap(formatter, entries, 20, 2500), small(formatter.say(snapshot.game.wording.status(view))))
    stops = [*range(0, last, -(-last // (MENU_OPTIONS - 1))), last]
    jumps = (option(moment.titles[at], at) for at in stops)
    card.menu("Jump to a turn…", jumps, custom_id("~replay-turn", table_id))
    card.buttons(
        button("Previous", "~replay", table_id, step - 1, emoji="◀️", on=step > 0),
        button("Next", "~replay", table_id, step + 1, emoji="▶️", on=step < last),
    )
    await call.show(
        card.below(
            button("As text", "~replay-text", table_id, step, 0),
            button("Log", "log", table_id, 0, emoji="📜"),
            button("Export", "export", table_id, emoji="📄"),
        )
    )


@control("~replay-text", Ack.UPDATE)
async def replay_text(call: Call, table_id: int, step: int, page: int) -> None:
    snapshot = await _finished(call, table_id)
    moment, game = await _moment(call, snapshot, step), snapshot.game
    formatter = Formatter(Snapshot(snapshot.table, moment.state, []), call.clock, marks=False)
    pages = paginate(formatter.say(game.wording.describe(moment.state.view(None))).splitlines(), PAGE)
    title = f"{game.title}: {moment.titles[moment.step].lower()}"
    card = paged(parts.new_card(game.key), title, pages, page, "~replay-text", table_id, moment.step)
    await call.show(card.below(button("Back to the replay", "~replay", table_id, moment.step)))


@control("~replay-turn", Ack.UPDATE)
async def replay_turn(call: Call, table_id: int) -> None:
    await replay(call, table_id, number(picked(call)))


@control("export", Ack.PRIVATE)
async def export(call: Call, table_id: int) -> None:
    snapshot = await _finished(call, table_id)
    table, names = snapshot.table, Formatter(snapshot, call.clock).names

    def exported(entry: Entry) -> dict[str, object]:
        text = fill(entry.text, names.__getitem__)
        return {"turn": entry.turn, "kind": entry.kind, "seat": entry.actor, "text": text, "audience": entry.audience}

    document = {
        "format": 1,
        "game": table.game,
        "options": table.options,
        "rated": table.rated,
        "seats": [{"name": name, "computer": seat.computer} for name, seat in zip(names, table.seats, strict=True)],
        "outcome": table.outcome,
        "log": [exported(entry) for entry in await call.store.tables.entries(table_id, moves=True) if entry.text],
        "components": msgspec.Raw(snapshot.state.box.data),
        "final": msgspec.Raw(snapshot.game.save(snapshot.state)),
    }
    file = f"{table.game}-{table.id}.json", msgspec.json.format(msgspec.json.encode(document), indent=1)
    await call.tell(f"Here is all of this game of {snapshot.game.title}.", file)
