"""`/mod list`."""

from functools import partial

from bot.store.tables import Listing
from bot.tables.errors import Damaged, NotInstalled
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.paging import page_buttons
from bot.ui.controls.mod import PendingStep
from bot.ui.errors import Declined
from bot.ui.handlers.mod.checks import UNFINISHED
from bot.ui.handlers.mod.pending import hold_step
from bot.ui.layout import batches, nearest_index
from bot.ui.text import Formatter, game_title, small
from engines.core import listed

_TABLES_A_PAGE = 5


async def list_tables(call: Call, page: int) -> None:
    unfinished = await call.store.tables.of_guild(call.guild_id, UNFINISHED)
    listings = [each for each in unfinished if await call.access.sees(each, moderating=True)]
    if not listings:
        raise Declined("This server has no open or sleeping tables, in the channels that you can see.")
    pages = batches(listings, _TABLES_A_PAGE)
    page = nearest_index(page, pages)
    card = Card().text("### Tables on this server")
    for listing in pages[page]:
        heading = f"**Table {listing.id}** · {game_title(listing.game)} · <#{listing.channel_id}>"
        card.divider().text(heading, *await _summary(call, listing))
    await call.show(card.below(*page_buttons(page, len(pages), partial(PendingStep, hold_step(call, list_tables)))))


async def _summary(call: Call, listing: Listing) -> list[str]:
    try:
        snapshot = await call.host.get(listing.id)
    except NotInstalled:
        return ["⏸️ Paused: its game is not installed. To free its channel, use `/mod move` or `/mod end`."]
    except Damaged:
        return ["⚠️ It does not load. Close it with `/mod end`."]
    formatter, table = Formatter(snapshot, call.clock), snapshot.table
    if snapshot.damaged:
        state = "⚠️ Its save is damaged. Use `/mod repair`."
    elif not snapshot.started:
        state = "In the lobby"
    elif snapshot.running:
        waiting = listed(map(formatter.name, snapshot.state.waiting_for()))
        state = f"Turn {snapshot.state.turn}" + (f", waiting for {waiting}" if waiting else "")
    else:
        state = f"{table.status.capitalize()} at turn {snapshot.state.turn}. {table.why}"
    players = ", ".join(map(formatter.name, range(len(table.seats))))
    return [state, small(f"{players}\nLast played {formatter.when(table.active_at)}")]
