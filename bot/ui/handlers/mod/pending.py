"""A moderator's buttons. Discord checks permissions only on the command, so their steps wait in memory."""

import secrets
from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.ui.call import Call
from bot.ui.card import Card, button
from bot.ui.controls.mod import PendingStep
from bot.ui.errors import Declined
from bot.ui.router import handles

_LIFETIME_SECONDS = 600


def hold_step(call: Call, step: Callable[[Call, int], Awaitable[None]]) -> str:
    """Keep a step for this moderator alone to take, once. Returns the key for its `PendingStep` buttons."""
    pending, now, key = call.services.pending, call.clock.unix_time(), secrets.token_hex(8)
    for lapsed in [each for each, (_, until, _) in pending.items() if until < now]:
        del pending[lapsed]
    pending[key] = call.user_id, now + _LIFETIME_SECONDS, step
    return key


@handles(PendingStep)
async def take_step(call: Call, control: PendingStep) -> None:
    user_id, until, step = call.services.pending.get(control.key, (0, 0.0, None))
    if step is None or user_id != call.user_id or until < call.clock.unix_time():
        raise Declined("That button was used already, or has lapsed. Use the command again.")
    del call.services.pending[control.key]
    await step(call, control.argument)


async def confirm(call: Call, question: str, confirmed: Callable[[Call], Awaitable[None]]) -> None:
    key = hold_step(call, lambda call, yes: confirmed(call) if yes else call.show(Card().text("Nothing changed.")))
    buttons = button("Confirm", PendingStep(key, 1), style=ButtonStyle.danger), button("Cancel", PendingStep(key, 0))
    await call.show(Card().text(question).buttons(*buttons))
