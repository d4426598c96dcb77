"""`/event night`, and a night's own controls."""

from bot.events.night import rules
from bot.events.night.record import Night
from bot.ui.call import Call
from bot.ui.controls.events import CheckIn, WishesMenu
from bot.ui.delivery.scheduled_events import can_list
from bot.ui.errors import Declined
from bot.ui.handlers.events.creating import check_place, confirm_time
from bot.ui.handlers.events.entering import tell_standing
from bot.ui.handlers.events.finding import find_event
from bot.ui.layout import MENU_OPTIONS
from bot.ui.lookup import find_game
from bot.ui.router import all_picked, handles
from bot.ui.text import escape, game_title, one_line, small
from engines import GAMES
from engines.core import listed

TITLE_LIMIT = 40


async def announce(call: Call, typed: str, picked: list[str], limit: int, weekly: bool, title: str) -> None:
    """With no games picked, all that the server allows are on offer."""
    allowed = [game for game in (await call.store.guilds.get(call.guild_id)).games if game in GAMES] or list(GAMES)
    games = list(dict.fromkeys(picked)) or [game for game in allowed if GAMES[game].players[0] <= limit] or allowed
    games, title = games[:MENU_OPTIONS], one_line(title, TITLE_LIMIT) or "Game night"
    for game in map(find_game, games):
        if limit < game.players[0]:
            raise Declined(f"{game.title} needs {game.players[0]} players. Raise the `limit`, or offer another game.")
    tables = rules.tables_needed(limit, games)
    channel_id = await check_place(call, games, tables)

    async def create(call: Call, starts_at: float) -> Night:
        night = Night(
            guild_id=call.guild_id,
            channel_id=await check_place(call, games, tables),
            organiser_id=call.user_id,
            title=title,
            games=games,
            starts_at=starts_at,
            limit=limit,
            repeats=weekly,
            zone=(await call.store.users.get(call.user_id)).timezone,
            first_at=starts_at,
        )
        async with call.services.events.create(night) as change:
            change.log(call.user_id, "announced it")
        return night

    guild = call.interaction.guild
    unlisted = "With Create Events, and in a public channel, I would also list it among the server's events."
    preview = [
        f"### {escape(title)}",
        f"🎲 {listed(map(game_title, games))}",
        f"{limit} places, every week." if weekly else f"{limit} places.",
        small("" if guild is not None and can_list(guild, channel_id) else unlisted),
    ]
    await confirm_time(call, typed, preview, create)


@handles(CheckIn)
async def check_in(call: Call, control: CheckIn) -> None:
    await find_event(call, control.event, Night)
    async with call.services.events.edit(control.event, Night) as change:
        await rules.check_in(change, call.person)
    await tell_standing(call, change.event)


@handles(WishesMenu)
async def wish(call: Call, menu: WishesMenu) -> None:
    night = await find_event(call, menu.event, Night)
    games = [game for game in all_picked(call, menu) if game in night.games]
    async with call.services.events.edit(menu.event, Night) as change:
        await rules.wish(change, call.person, games)
    wished = f"You get {listed(map(game_title, games), 'or')} if the numbers allow." if games else "Any game will do."
    await tell_standing(call, change.event, wished)
