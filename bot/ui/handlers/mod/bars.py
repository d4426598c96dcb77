"""Barring a user from a server's games."""

from bot.tables import members
from bot.ui.call import Call
from bot.ui.errors import Declined
from bot.ui.handlers.mod.audit import record_and_reply
from bot.ui.handlers.mod.pending import confirm


async def bar(call: Call, user_id: int, why: str) -> None:
    async def confirmed(call: Call) -> None:
        await call.store.guilds.update(call.guild_id, lambda guild: guild.bar(user_id, True))
        await members.remove(call.host, call.guild_id, user_id, "can no longer play here")
        call.services.finder.wake()
        await record_and_reply(call, f"barred <@{user_id}> from games", why)

    await confirm(call, f"Bar <@{user_id}> from games on this server? The computer takes over their seats.", confirmed)


async def unbar(call: Call, user_id: int, why: str) -> None:
    if user_id not in (await call.store.guilds.get(call.guild_id)).barred:
        raise Declined(f"<@{user_id}> is not barred.")
    await call.store.guilds.update(call.guild_id, lambda guild: guild.bar(user_id, False))
    await record_and_reply(call, f"lifted the bar on <@{user_id}>", why)
