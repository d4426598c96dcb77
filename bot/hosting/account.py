"""What Discord says of a token, asked without logging in to the gateway."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from bot.hosting import certificates
from bot.invite import missing_permissions
from engines.core import listed

PORTAL = "https://discord.com/developers/applications"
TOKEN_HELP = f"""\
To get a token:
  1. Open {PORTAL} and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Write DISCORD_TOKEN=<the token> in a file named .env in this folder, or set it in the environment.
To play in your browser with no token, run `make demo` or `tablekeeper demo`."""
PATIENCE = 30.0
UNREACHABLE = (aiohttp.ClientError, OSError, TimeoutError, discord.HTTPException, discord.GatewayNotFound)


class LoginError(Exception):
    """The message says why the bot cannot log in, and what to do."""


class BadToken(LoginError):
    def __init__(self, problem: str = "Discord refused DISCORD_TOKEN. It may be mistyped, or it was reset.") -> None:
        super().__init__(f"{problem}\n\n{TOKEN_HELP}")


@dataclass(frozen=True)
class Logins:
    """Discord allows a bot so many logins a day, and resets its token when they run out."""

    allowed: int
    remaining: int
    renewed_in: float
    shards: int

    def wait(self) -> float:
        """Seconds to wait first. Once a tenth are spent, the rest but a tenth are spread over the rest of the day."""
        tenth = self.allowed // 10
        if self.remaining > self.allowed - tenth:
            return 0.0
        return self.renewed_in / max(1.0, (self.remaining - tenth) / self.shards)


@dataclass(frozen=True)
class Account:
    application_id: int
    name: str
    public: bool
    obstacles: tuple[str, ...]
    """Settings of the application with which the bot cannot work."""
    pitfalls: tuple[str, ...]
    """Settings with which Discord's own Add App link installs a bot that cannot work."""
    logins: Logins


@asynccontextmanager
async def logged_in(token: str, **options: Any) -> AsyncIterator[discord.Client]:
    """A client for requests, with these options. Failing to reach Discord raises LoginError, inside the block too."""
    if not token:
        raise BadToken("DISCORD_TOKEN is not set.")
    if not re.fullmatch(r"[!-~]+", token):
        raise BadToken("DISCORD_TOKEN holds a space or another character that no token has.")
    try:
        async with discord.Client(intents=discord.Intents(guilds=True), **options) as client:
            async with asyncio.timeout(PATIENCE):
                await client.login(token)
            yield client
    except discord.LoginFailure:
        raise BadToken from None
    except BrokenPipeError:
        raise  # Our own output's.
    except (*UNREACHABLE, discord.RateLimited) as error:
        raise unreachable(error, token) from None


async def look_up(client: discord.Client) -> Account:
    async with asyncio.timeout(PATIENCE):
        shards, _, limit = await client.http.get_bot_gateway()
    application = client.application
    assert application is not None
    logins = Logins(limit["total"], limit["remaining"], limit["reset_after"] / 1000, shards)
    return Account(
        application.id,
        application.name,
        application.bot_public,
        _obstacles(application),
        _pitfalls(application),
        logins,
    )


def unreachable(error: Exception, token: str) -> LoginError:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return LoginError(certificates.explain(error))
    cause = " ".join(str(error).split())[:200] or "no answer"
    problem = f"Discord could not be reached ({cause}). Check the network, and try again."
    if token.count(".") != 2:
        problem += "\nAlso, DISCORD_TOKEN does not look like a bot's token, which has three parts joined by dots."
        return BadToken(problem)
    return LoginError(f"{problem}\nThe token was not checked.\n\n{TOKEN_HELP}")


def _obstacles(application: discord.AppInfo) -> tuple[str, ...]:
    found = []
    if application.interactions_endpoint_url:
        found.append(f"Clicks go to the Interactions Endpoint URL and never reach this bot. Clear it at {PORTAL}.")
    if application.bot_require_code_grant:
        found.append(f"The invite link cannot work while Requires OAuth2 Code Grant is on. Turn it off at {PORTAL}.")
    if application.user_integration_config and not application.guild_integration_config:
        found.append(f"No server can add the bot. Tick Guild Install on the Installation page at {PORTAL}.")
    return tuple(found)


def _pitfalls(application: discord.AppInfo) -> tuple[str, ...]:
    page, found = f"On the Installation page at {PORTAL}", []
    config = application.guild_integration_config
    link = (config.oauth2_install_params if config else None) or application.install_params
    if link and not application.custom_install_url:
        granted = link.permissions
        needs = (missing_permissions(granted, thread=thread, new_thread=True) for thread in (False, True))
        missing = [] if granted.administrator else list(dict.fromkeys(name for each in needs for name in each))
        if "bot" not in link.scopes:
            found.append(
                f"Discord's Add App link installs the commands without the bot, so no game can start.\n{page}, "
                "set Install Link to None, or add the scope bot and its permissions under Guild Install."
            )
        elif missing:
            found.append(
                f"Discord's Add App link does not grant {listed(missing)}.\n{page}, "
                "set Install Link to None, or add that under Guild Install."
            )
    if application.user_integration_config:
        found.append(
            f"People can add the application to their accounts, where it does nothing.\n{page}, untick User Install."
        )
    return tuple(found)
