"""Who may use `/mod`. Discord checks that for the command, but not for a button on its answer."""

from contextlib import suppress

import discord
from discord import AppCommandPermissionType

from bot.ui.call import Call
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.errors import Declined


async def require_moderator(call: Call) -> None:
    member, permissions = call.interaction.user, call.interaction.permissions
    if permissions.administrator:
        return
    delegated = await _delegated(call, member) if isinstance(member, discord.Member) else False
    if not (permissions.manage_messages if delegated is None else delegated):
        raise Declined("Only those who may use `/mod` can do that, so nothing changed.")


async def _delegated(call: Call, member: discord.Member) -> bool | None:
    """What the server has set for `/mod` under Integrations: for the member, else their roles, else everybody."""
    overrides = await _overrides(call)
    roles = {role.id for role in member.roles} - {call.guild_id}
    for kind, ids in (
        (AppCommandPermissionType.user, {member.id}),
        (AppCommandPermissionType.role, roles),
        (AppCommandPermissionType.role, {call.guild_id}),
    ):
        if found := [each.permission for each in overrides if each.type is kind and each.id in ids]:
            return any(found)
    return None


async def _overrides(call: Call) -> list[discord.app_commands.AppCommandPermissions]:
    """Discord answers Not Found if there are none. With no answer, too, Manage Messages decides."""
    services, guild = call.services, call.interaction.guild
    with suppress(*NETWORK_ERRORS):
        if services.mod_command is None:
            await call.sender.wait_for_global_limit()
            commands = await call.interaction.client.tree.fetch_commands()  # type: ignore[attr-defined]
            services.mod_command = discord.utils.get(commands, name="mod")
        if services.mod_command is not None and guild is not None:
            await call.sender.wait_for_global_limit()
            return (await services.mod_command.fetch_permissions(guild)).permissions
    return []
