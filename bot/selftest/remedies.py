"""What a host can do about a check that failed."""

import discord

from bot.hosting.account import PORTAL
from bot.ui.delivery.faults import NETWORK_ERRORS, Fault, classify, describe

REPORT_IT = "Please file a bug with this test's report."

_BY_CODE = {
    10062: "The answer came after Discord's 3 s. Use a machine that is less busy, or has a quicker network.",
    40060: "Another program with this token answered first. Stop it, or upgrade it if it is an older Tablekeeper.",
    30008: f"There is no room for emojis, so games show plain ones. Delete some on the Emojis page at {PORTAL}.",
}
_BY_FAULT = {
    Fault.TEMPORARY: "Check the network and Discord's status page, and try again in a few minutes.",
    Fault.MESSAGE_GONE: "Something removed the message. Have moderation bots leave this bot's messages alone.",
    Fault.DM_REFUSED: "Whoever clicked takes no DMs from this server, and would play in the channel. "
    "To test DMs, allow them in the server's Privacy Settings.",
    Fault.QUARANTINED: "Discord suspects the application of spam, so games are played in channels. "
    "Appeal to Discord's developer support.",
    Fault.CHANNEL_GONE: "The channel was deleted. Give another.",
    Fault.FORBIDDEN: "The bot lacks access there. `tablekeeper doctor --channel ID` names a missing permission.",
    Fault.THREAD_LOCKED: "The thread is locked. Unlock it.",
    Fault.TOO_MANY_THREADS: "The server has too many active threads. Close some.",
    Fault.FILTERED: "A filter blocked the message. Exempt the bot's role under the server's AutoMod settings.",
}


class Failed(Exception):
    """A check saw something wrong. The message says what, and what to do."""


class NotTried(Exception):
    """The message says why."""


def explain(error: Exception) -> str:
    if isinstance(error, Failed):
        return str(error)
    if isinstance(error, discord.RateLimited):
        return f"Discord's rate limit asks for a wait of {error.retry_after:.0f} s.\nTry again after that."
    if not isinstance(error, NETWORK_ERRORS):
        return f"{type(error).__name__} was raised.\nThis is a fault in Tablekeeper or in a game. {REPORT_IT}"
    remedy = _BY_FAULT.get(classify(error), f"Discord differs from its documentation here. {REPORT_IT}")
    if isinstance(error, discord.HTTPException):
        return f"Discord refused it ({describe(error)}).\n{_BY_CODE.get(error.code, remedy)}"
    return f"Discord did not answer ({describe(error)}).\n{remedy}"
