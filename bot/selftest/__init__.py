"""`tablekeeper selftest`: tries on a real server what only a real server can show."""

import discord

BUTTON = "selftest:"
"""How the ids of its buttons start."""


def clicked_id(interaction: discord.Interaction) -> str:
    return str(dict(interaction.data or ()).get("custom_id", ""))


def owns(interaction: discord.Interaction) -> bool:
    """Discord sends a click to every process with the token, and takes only one answer."""
    return clicked_id(interaction).startswith(BUTTON)
