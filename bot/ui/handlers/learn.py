"""`/learn`: a private, coached game."""

from bot.store.private_games import Purpose
from bot.tables import lifecycle, lobby
from bot.tables.errors import Damaged
from bot.ui.call import Call
from bot.ui.lookup import find_game
from engines.core import who


async def start_learning(call: Call, game: str) -> None:
    """Go on with the user's coached game of this title, or start one."""
    find_game(game)
    with call.one_job():
        purposes = await call.store.private_games.unfinished(call.user_id)
        for listing in await call.store.tables.of_player(call.user_id):
            if purposes.get(listing.id) is Purpose.COACHED and listing.game == game:
                try:
                    async with call.host.edit(listing.id) as change:
                        if not change.running:
                            lifecycle.resume(change, who(change.seat(call.user_id)[0]))
                    break
                except Damaged:
                    await call.host.end(listing.id, "Its save is damaged.")
        else:
            async with call.host.create(lobby.new_table(game, None, None, call.person)) as change:
                await lobby.start_coached(change, call.user_id)
    call.show_panel(change.result())
