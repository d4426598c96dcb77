"""`/mod components`: a server's own component files."""

import discord

from bot.tables.workers import WorkerFailed
from bot.ui.call import Call
from bot.ui.errors import Declined
from bot.ui.handlers.mod.audit import record_and_reply
from bot.ui.handlers.mod.pending import confirm
from bot.ui.lookup import find_game
from bot.ui.text import escape
from engines.computer.trial import try_components
from engines.core import ComponentError
from engines.core.toml_file import LARGEST

_TRIAL_SECONDS = 60


async def components(call: Call, key: str, file: discord.Attachment | None, reset: bool) -> None:
    game = find_game(key)
    kept = "Open lobbies and running games keep the components that they began with."

    async def go_back(call: Call) -> None:
        await call.store.guilds.set_box(call.guild_id, key, None)
        await record_and_reply(call, f"went back to the standard components of {game.title}", "", kept)

    if reset and file is not None:
        raise Declined("Give either a file or `reset`, not both.")
    if reset:
        await confirm(
            call, f"Drop this server's own {game.title} components, and go back to the standard ones?", go_back
        )
    elif file is None:
        text = "Edit this file to match your box, then upload it with `/mod components` and its `file` option."
        await call.tell(text, (f"{key}.toml", game.component_file.read_bytes()))
    else:
        box = game.box_type.restore(await _run_trial_games(call, key, file))
        await call.store.guilds.set_box(call.guild_id, key, (box.digest, box.data))
        await record_and_reply(call, f"loaded this server's own components for {game.title}", "", kept)


async def _run_trial_games(call: Call, key: str, file: discord.Attachment) -> bytes:
    if file.size > LARGEST:
        raise Declined(
            f"That file has {file.size:,} bytes, and a component file may have {LARGEST:,}. Nothing changed."
        )
    with call.one_job():
        try:
            return await call.services.component_checker.run(_TRIAL_SECONDS, try_components, key, await file.read())
        except ComponentError as error:
            raise Declined(f"I cannot use that file, so nothing changed.\n{escape(str(error))}") from None
        except WorkerFailed:
            raise Declined("Trial games with that file did not finish in time, so nothing changed.") from None
