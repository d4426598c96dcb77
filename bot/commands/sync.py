"""Registers the commands with Discord, which allows only so many changes a day."""

import logging

from discord import app_commands

from bot.store.database import Database
from bot.ui.delivery.faults import faulty_fields
from engines.core import fingerprint

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree, database: Database) -> None:
    commands = tree.get_commands()
    digest = fingerprint([tree.client.application_id, *(command.to_dict(tree) for command in commands)])
    registered = {command.name for command in await tree.fetch_commands()}
    if registered != {command.name for command in commands} or await database.meta("commands") != digest:
        try:
            await tree.sync()
        except app_commands.CommandSyncFailure as error:
            faulty = {path.partition(".")[0] for path in faulty_fields(error)}
            names = [f"/{command.name}" for index, command in enumerate(commands) if str(index) in faulty]
            log.warning("Discord rejected %s, so no command was registered.", ", ".join(names) or "the commands")
            raise
        await database.set_meta("commands", digest)
        log.info("Registered %d slash commands", len(commands))
