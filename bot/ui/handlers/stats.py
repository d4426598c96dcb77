"""`/stats` and `/leaderboard`, in private or posted to the channel."""

import asyncio
from collections.abc import Awaitable, Callable
from math import ceil

import discord

from bot.events.league.record import League
from bot.events.league.results import titles
from bot.store.results import Result
from bot.store.tables import Listing
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.stats import PLAYERS_A_PAGE, Record, leaderboard_card, posted_stats_card, stats_card
from bot.ui.controls.records import PostLeaderboard, PostStats, ShowLeaderboard, ShowStats
from bot.ui.delivery.sender import nonce_of
from bot.ui.errors import Declined
from bot.ui.layout import batches, nearest_index
from bot.ui.lookup import find_game
from bot.ui.router import handles
from bot.ui.text import game_title, small
from bot.ui.visibility import Sight

_NAME_AGE = 600
"""Seconds after which the server is asked again for a name on a leaderboard."""
_TABLES_AT_ONCE = 200


@handles(ShowStats)
async def stats(call: Call, control: ShowStats) -> None:
    results, won = await _history(call, control.user, control.game)
    visible = results
    if control.user != call.user_id:
        visible = await _at_tables(call, results, call.access.sees)
        won = [each for each in won if await call.access.sight_of(each.guild_id, each.channel_id) is Sight.VISIBLE]
    record = await _record(call, control.user, results, visible, won)
    await call.show(await asyncio.to_thread(stats_card, control, record, call.user_id))


@handles(PostStats)
async def post_stats(call: Call, control: PostStats) -> None:
    """It counts only what all of the channel's readers could look up themselves."""
    results, won = await _history(call, control.user, control.game)
    results = await _at_tables(call, results, lambda listing: _open_to_readers(call, listing.channel_id))
    won = [each for each in won if await _open_to_readers(call, each.channel_id)]
    if not results and not won:
        raise Declined("There is nothing to post: some who read this channel cannot see where those games were played.")
    await post_for_user(call, posted_stats_card(control.user, await _record(call, control.user, results, results, won)))


async def _at_tables(call: Call, results: list[Result], allowed: Callable[[Listing], Awaitable[bool]]) -> list[Result]:
    """A few at a time, since the answers mostly come from memory, and other clicks would wait for all of them."""
    kept: set[int] = set()
    for batch in batches(results, _TABLES_AT_ONCE):
        listings = await call.store.tables.listings([each.table_id for each in batch])
        kept |= {each.id for each in listings if await allowed(each)}
    return [each for each in results if each.table_id in kept]


async def _history(call: Call, user_id: int, game: str) -> tuple[list[Result], list[League]]:
    results = [each for each in await call.store.results.history(call.guild_id, user_id) if game in ("", each.game)]
    entered = await call.services.events.readable(await call.store.events.entered(call.guild_id, user_id, "league"))
    won = [each for each in await asyncio.to_thread(titles, entered, user_id) if game in ("", *each.games)]
    if not results and not won:
        raise Declined(
            f"<@{user_id}> has finished no game{f' of {game_title(game)}' if game else ''} on this server yet."
        )
    return results, won


async def _record(call: Call, user_id: int, results: list[Result], visible: list[Result], won: list[League]) -> Record:
    played = dict.fromkeys(each.game for each in results)
    places = {key: await call.store.results.place(call.guild_id, key, user_id) for key in played}
    rivals = await call.store.results.head_to_head(user_id, [each.table_id for each in visible])
    return Record(results, places, visible, rivals, won)


async def _open_to_readers(call: Call, channel_id: int | None) -> bool:
    guild = call.interaction.guild
    if channel_id is None or guild is None:
        return False
    readers_of = call.thread_parent or call.channel_id
    return channel_id == call.channel_id or await call.services.visibility.open_to(guild, readers_of, channel_id)


@handles(ShowLeaderboard)
async def leaderboard(call: Call, control: ShowLeaderboard) -> None:
    await call.show(await _leaderboard(call, control.game, control.page, posted=False))


@handles(PostLeaderboard)
async def post_leaderboard(call: Call, control: PostLeaderboard) -> None:
    await post_for_user(call, await _leaderboard(call, control.game, control.page, posted=True))


async def _leaderboard(call: Call, game: str, page: int, *, posted: bool) -> Card:
    name = find_game(game).title
    pages = ceil(await call.store.results.rated_players(call.guild_id, game) / PLAYERS_A_PAGE)
    if not pages:
        raise Declined(
            f"No rated game of {name} has finished here. A game is rated if only people play, with no hints."
        )
    page = nearest_index(page, range(pages))
    standings = await call.store.results.standings(call.guild_id, game, page * PLAYERS_A_PAGE, PLAYERS_A_PAGE)
    shown = [each.user_id for each in standings]
    found = await asyncio.gather(*(call.services.membership.find(call.guild_id, each, _NAME_AGE) for each in shown))
    names = {each.member.id: each.member.display_name for each in found if each and each.member}
    return leaderboard_card(game, standings, page, pages, names, posted=posted)


async def post_for_user(call: Call, card: Card) -> None:
    """In place of the private message, so that one command posts once."""
    granted, clicked = call.interaction.permissions, call.interaction.message
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise Declined("You cannot send messages here, so I cannot post this for you.")
    call.require_permissions()
    card.text(small(f"Posted by <@{call.user_id}>"))
    await call.sender.send(call.channel_id, card, silent=True, nonce=nonce_of("posted", clicked.id if clicked else 0))
    await call.show(Card().text("It is posted."))
