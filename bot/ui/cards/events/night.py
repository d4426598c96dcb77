"""A game night's message, from the sign-up to the summary, and its notices."""

from discord import ButtonStyle

from bot.events.night.record import Night, letter
from bot.events.night.rules import CHECK_IN, NightNews, fewest_players
from bot.store.event_records import Entrant, Entry, EventNotice, EventTable, Phase
from bot.store.openings import Stage
from bot.tables.paces import duration
from bot.ui.card import Button, Card, Option, PlainMessage, button
from bot.ui.cards.events.parts import heading, name_list, title
from bot.ui.controls.events import CheckIn, LeaveEvent, ShowEvent, SignUp, WishesMenu
from bot.ui.text import channel_link, game_title, size, small, timestamp
from engines.core import count, listed

_NAMES, _TABLES = 12, 5
"""As many as fit a phone's screen. The text version has the rest."""
_ALL = 100
_ROOM_FOR_THE_REST = 300


def card(night: Night, short: bool) -> Card:
    shown = Card().text(heading(night), _when(night))
    if night.phase is Phase.SIGN_UP:
        _signing_up(shown, night, _NAMES if short else _ALL)
    else:
        _tables(shown, night, _TABLES if short else _ALL)
    if night.phase is Phase.RUNNING:
        shown.text(*_queue(night))
    if night.phase.over:
        shown.text(small("The next night is open for sign-up." if night.followed else ""))
    elif len(night.games) > 1:
        options = (Option(game_title(game), game, _wished(night, game)) for game in night.games)
        shown.menu("Games you prefer", WishesMenu(night.id), options, several=True)
    cut = short and (len(night.tables) > _TABLES or (not night.tables and len(night.entrants) > _NAMES // 3))
    return shown.buttons(*_buttons(night), *[button("List", ShowEvent(night.id))] * cut)


def notice(night: Night, told: EventNotice) -> PlainMessage:
    if told.what == NightNews.REMINDER:
        text = f"**{title(night)}** starts {timestamp(told.until)}. Check in to get a seat."
        return PlainMessage(text, buttons=_buttons(night))
    text = (
        f"I could not open table {letter(told.subject)} of **{title(night)}**. Ask a moderator, and then queue again."
    )
    return PlainMessage(text, buttons=_buttons(night)[:1])


def line(night: Night, entrant: Entrant | None) -> str:
    start = timestamp(night.splits_at or night.starts_at)
    if night.phase.over:
        return "It is cancelled." if night.phase is Phase.CANCELLED else "It is over."
    if entrant is None or entrant.entry not in (Entry.IN, Entry.WAITING):
        taken = f"{len(night.having(Entry.IN))} of {night.limit} places are taken."
        return f"It starts {start}. {taken}" if night.phase is Phase.SIGN_UP else f"It is under way. {taken}"
    here = entrant.number in night.queue
    if entrant.entry is Entry.WAITING:
        place = night.having(Entry.WAITING).index(entrant) + 1
        hope = "You get the place of anybody who stays away." if here else "Check in all the same: places come free."
        return f"You are number {place} on the waiting list. {hope}"
    if not night.checking_in:
        return f"You are signed up. It starts {start}, and the check-in opens {duration(CHECK_IN)} before."
    if night.phase is Phase.SIGN_UP:
        return f"You are checked in. Tables open {start}." if here else f"🔔 **Check in now.** Tables open {start}."
    if here and _too_few(night):
        return f"You are in the queue. If too few others come, computers fill your table {start}."
    if here:
        return f"You are in the queue. Your table opens {start}."
    table = next((each for each in night.open_tables() if entrant.number in each.entrants), None)
    return f"You play at table {letter(table.number)}." if table else "It is under way, and you can queue for a table."


def description(night: Night) -> str:
    return f"On offer: {listed(map(game_title, night.games))}. To get a seat, sign up on my message in the channel."


def _when(night: Night) -> str:
    start = timestamp(night.starts_at, "f")
    if night.missed:
        return f"This night was missed, because I was offline on {start}."
    if night.phase is Phase.CANCELLED:
        return f"The night of {start} is cancelled."
    if night.phase is Phase.FINISHED:
        played = [table for table in night.tables if table.table_id is not None]
        players = count(len({number for table in played for number in table.entrants}), "player")
        return f"That was the night: {players} at {count(len(played), 'table')}." if played else "No table was played."
    if night.phase is Phase.RUNNING:
        return small(f"Under way since {timestamp(night.starts_at, 't')}")
    if night.checking_in:
        return f"**Check in now.** Tables open {timestamp(night.splits_at or night.starts_at)}."
    return f"**{start}**\n" + small(f"Starts {timestamp(night.starts_at)}" + " · every week" * night.repeats)


def _signing_up(shown: Card, night: Night, most: int) -> None:
    entered, waiting = night.having(Entry.IN), night.having(Entry.WAITING)
    shown.text(f"🎲 {listed(map(game_title, night.games))}")
    if night.checking_in:
        here = [each for each in entered if each.number in night.queue]
        awaited = [each for each in entered if each.number not in night.queue]
        people = [
            _group(night, f"Here, {len(here)} of {night.limit}", here, most),
            _group(night, "Not here yet", awaited, most // 2),
        ]
    else:
        people = [_group(night, f"Signed up, {len(entered)} of {night.limit}", entered, most)]
        people = people if entered else [f"All {night.limit} places are free."]
    shown.text(*people, _group(night, "Waiting list", waiting, most // 3))
    reminder = "" if night.checking_in else f"I remind you to check in, {duration(CHECK_IN)} before. "
    shown.text(small(f"{reminder}Games are live, and rated unless a computer has to fill a seat."))


def _group(night: Night, label: str, entrants: list[Entrant], most: int) -> str:
    return f"**{label}:** {name_list(night, entrants, most)}" if entrants else ""


def _tables(shown: Card, night: Night, most: int) -> None:
    """Those still playing come first while the night goes on."""
    tables = sorted(night.tables, key=lambda table: table.stage.over and not night.phase.over)
    lines: list[str] = []
    for text in (_table(night, table) for table in tables[:most]):
        if size("\n".join([*lines, text])) < shown.room - _ROOM_FOR_THE_REST * (1 if night.phase.over else 4):
            lines.append(text)
    shown.text(*lines, small(f"And {count(len(tables) - len(lines), 'more table')}" * (len(lines) < len(tables))))


def _table(night: Night, table: EventTable) -> str:
    name = f"{letter(table.number)}. {game_title(table.game)}"
    link = f"[{name}]({channel_link(night.guild_id, table.thread_id)})" if table.table_id else name
    seated = [night.entrant(number) for number in table.entrants if number not in table.left_out]
    company = name_list(night, seated) + (f", with {count(table.computers, 'computer')}" if table.computers else "")
    return f"**{link}** · {_outcome(night, table)}\n{small(company)}"


def _outcome(night: Night, table: EventTable) -> str:
    match table.stage:
        case Stage.WAITING:
            return "opening"
        case Stage.DELAYED | Stage.FAILED:
            return f"⚠️ {table.problem or 'It was not opened.'}"
        case Stage.LOBBY | Stage.PLAYING:
            return "still playing" if night.phase.over else "playing"
        case Stage.ENDED:
            return "no result"
    first = [place for place in table.places if place.rank == 1]
    if winners := [night.entrant(place.entrant) for place in first if place.entrant is not None]:
        return f"🏆 {name_list(night, winners)}, {count(first[0].score, 'point')}"
    return "finished" if first else "a computer won"


def _queue(night: Night) -> list[str]:
    waiting = _group(night, "Waiting list", night.having(Entry.WAITING), _NAMES // 4)
    if night.splits_at is not None:
        queue = _group(night, "In the queue", [night.entrant(number) for number in night.ready()], _NAMES // 2)
        then = "Unless more come, computers fill the table {}." if _too_few(night) else "The next table opens {}."
        return [queue, small(then.format(timestamp(night.splits_at))), waiting]
    if night.ends_at is not None:
        return [small(f"Unless somebody queues, the night ends {timestamp(night.ends_at)}.")]
    return [waiting, small("Came late, or finished early? Queue for a table.")]


def _too_few(night: Night) -> bool:
    return len(night.ready()) < fewest_players(night.games)


def _wished(night: Night, game: str) -> str:
    fans = sum(game in games for games in night.wishes.values())
    return f"{count(fans, 'person', 'people')} would like it" if fans else ""


def _buttons(night: Night) -> list[Button]:
    if night.phase.over:
        return []
    if not night.checking_in:
        label = "Sign up" if len(night.having(Entry.IN)) < night.limit else "Wait for a place"
        first = button(label, SignUp(night.id), style=ButtonStyle.success)
    else:
        label = "Check in" if night.phase is Phase.SIGN_UP else "Queue"
        first = button(label, CheckIn(night.id), style=ButtonStyle.success)
    return [first, button("Leave", LeaveEvent(night.id))]
