"""What the bot says when it joins a server."""

import logging

import discord

from bot.invite import missing_in
from bot.ui.card import PlainMessage
from bot.ui.delivery.faults import NETWORK_ERRORS, describe
from bot.ui.delivery.sender import Sender, nonce_of
from engines.core import listed

log = logging.getLogger(__name__)

_WELCOME = (
    "Hello! Use `/play` in a channel to open a table, or `/learn` for a private, coached game. "
    "Moderators choose where games may be with `/mod settings`."
)


async def greet(sender: Sender, guild: discord.Guild) -> None:
    """Only in the channel that the server has chosen for system messages."""
    channel, text = guild.system_channel, _WELCOME
    usable = [each for each in guild.text_channels if not missing_in(each)]
    if not usable and (first := channel or next(iter(guild.text_channels), None)):
        needed = listed(missing_in(first))
        text += f"\n⚠️ No channel lets me host a game yet. In {first.mention}, a moderator must grant me {needed}."
        log.warning(
            "Joined server %d, where no channel allows a game. Channel %d lacks %s.", guild.id, first.id, needed
        )
    else:
        log.info("Joined server %d. Use /play there to open a table.", guild.id)
    if channel is not None and channel.permissions_for(guild.me).send_messages:
        try:
            await sender.send_plain(channel.id, PlainMessage(text), nonce=nonce_of("welcome", guild.id), silent=True)
        except NETWORK_ERRORS as error:
            log.warning("Server %d could not be greeted (%s)", guild.id, describe(error))
