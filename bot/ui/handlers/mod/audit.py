"""The server's log of what its moderators did."""

from contextlib import suppress
from functools import partial

from bot.store.guilds import AuditEntry
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.paging import add_page
from bot.ui.controls.mod import PendingStep
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.handlers.mod.pending import hold_step
from bot.ui.text import audit_line, paginate, safe_reason, small


async def record(call: Call, action: str, why: str) -> None:
    """Enter an action in the server's log, and post it in its log channel."""
    why = safe_reason(why)
    await call.store.guilds.record(call.guild_id, AuditEntry(call.clock.unix_time(), call.user_id, action, why))
    if channel_id := (await call.store.guilds.get(call.guild_id)).log_channel_id:
        with suppress(*NETWORK_ERRORS):
            await call.sender.send(channel_id, Card().text(f"<@{call.user_id}> {action}.", small(why)))


async def record_and_reply(call: Call, action: str, why: str, *notes: str) -> None:
    await record(call, action, why)
    await call.show(Card().text(f"You {action}.", *notes))


async def log(call: Call, page: int) -> None:
    lines = [
        audit_line(entry.user_id, "moderator", entry.action, entry.at, entry.reason)
        for entry in await call.store.guilds.audit_log(call.guild_id)
    ]
    pages = paginate(lines or ["No moderator has done anything yet."], 1800)
    await call.show(add_page(Card(), "Moderation log", pages, page, partial(PendingStep, hold_step(call, log))))
