"""A moderator's buttons. Discord checks permissions only on the command, so their steps wait in memory."""

import secrets
from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.ui.call import Ack, Call
from bot.ui.card import Card, button
from bot.ui.errors import Declined
from bot.ui.router import control

_LIFETIME_SECONDS = 600


def hold_step(call: Call, step: Callable[[Call, int], Awaitable[None]]) -> str:
    """A key for a control. Its step waits in memory, so only the moderator whom Discord let through can take it."""
    pending, now, key = call.services.pending, call.clock.unix_time(), secrets.token_hex(8)
    for lapsed in [each for each, (_, until, _) in pending.items() if until < now]:
        del pending[lapsed]
    pending[key] = call.user_id, now + _LIFETIME_SECONDS, step
    return key


@control("~mod", Ack.UPDATE)
async def take_step(call: Call, key: str, number: int) -> None:
    user_id, until, step = call.services.pending.get(key, (0, 0.0, None))
    if step is None or user_id != call.user_id or until < call.clock.unix_time():
        raise Declined("That button was used already, or has lapsed. Use the command again.")
    del call.services.pending[key]
    await step(call, number)


async def confirm(call: Call, question: str, confirmed: Callable[[Call], Awaitable[None]]) -> None:
    key = hold_step(call, lambda call, yes: confirmed(call) if yes else call.show(Card().text("Nothing changed.")))
    buttons = button("Confirm", "~mod", key, 1, style=ButtonStyle.danger), button("Cancel", "~mod", key, 0)
    await call.show(Card().text(question).buttons(*buttons))
