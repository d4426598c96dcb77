"""Slash commands. They only name their options and hand over to the handlers."""

from discord import app_commands

from bot.commands import events, league, moderators, players

__all__ = ["add_commands", "league"]


def add_commands(tree: app_commands.CommandTree) -> None:
    for command in players.COMMANDS:
        tree.add_command(command)
    tree.add_command(events.event)
    tree.add_command(moderators.mod)
