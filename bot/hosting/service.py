"""The bot's life as a process, from the first checks to a clean stop."""

import asyncio
import logging
from contextlib import AsyncExitStack

import discord

from bot.app import create_bot
from bot.hosting.account import PORTAL, UNREACHABLE, BadToken, LoginError, logged_in, look_up, unreachable
from bot.hosting.health import Health
from bot.hosting.memory import kept_small
from bot.hosting.signals import until_signalled
from bot.invite import invite_link
from bot.settings import Settings
from bot.store.lock import exclusive
from bot.store.schema import migrate, require_sqlite
from bot.timing import Timing

log = logging.getLogger(__name__)

HEARTBEAT = 15.0
BAD_TOKEN, BAD_INTENTS, FORBIDDEN_INTENTS = 4004, 4013, 4014


async def serve(settings: Settings) -> None:
    """Returns after Ctrl+C or SIGTERM. Raises LoginError, DatabaseError or SettingsError for a host to read."""
    for name in settings.unknown:
        log.warning("%s in .env is not a setting, and is ignored", name)
    require_sqlite()
    with exclusive(settings.database):
        # A database that cannot be used is refused before Discord hears of us.
        if settings.database.exists():
            migrate(settings.database)
        await until_signalled(_run(settings))
    log.info("Stopped. Every game is saved.")


async def _run(settings: Settings) -> None:
    async with AsyncExitStack() as stack:
        health = Health()
        if settings.health_port is not None:
            await stack.enter_async_context(health.served(settings.health_host, settings.health_port))
        await _prepare_login(settings.token)
        log.info("Starting on %s", settings.database.resolve())
        timing = Timing(heartbeat=HEARTBEAT, drawing_processes=settings.drawing_processes)
        client = health.client = create_bot(
            settings.database, shard_count=None, timing=timing, policies=settings.policies
        )
        await stack.enter_async_context(kept_small())
        try:
            async with client:
                await client.start(settings.token)
        except discord.LoginFailure:
            raise BadToken from None
        except discord.PrivilegedIntentsRequired:
            raise _closed(FORBIDDEN_INTENTS) from None
        except discord.ConnectionClosed as error:
            raise _closed(error.code) from None
        except UNREACHABLE as error:
            raise unreachable(error, settings.token) from error


async def _prepare_login(token: str) -> None:
    async with logged_in(token) as client:
        account = await look_up(client)
    print(f"Invite {account.name} to a server with this link:\n{invite_link(account.application_id)}", flush=True)
    for trouble in (*account.obstacles, *account.pitfalls):
        log.warning(trouble)
    if wait := account.logins.wait():
        log.warning(
            "Only %d of today's %d logins are left, so this one waits %.0f s. Is the bot restarting in a loop?",
            account.logins.remaining,
            account.logins.allowed,
            wait,
        )
        await asyncio.sleep(wait)


def _closed(code: int) -> LoginError:
    if code == BAD_TOKEN:
        return BadToken()
    if code in (BAD_INTENTS, FORBIDDEN_INTENTS):
        return LoginError(
            f"Discord refused the bot's intents (code {code}). Tablekeeper asks for no privileged intent, so install "
            f"its latest version, and look for a notice on the application's Bot page at {PORTAL}."
        )
    return LoginError(f"Discord closed the connection for good (code {code}). Start the bot again.")
