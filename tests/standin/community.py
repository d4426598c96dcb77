"""The stand-in's servers and people, and what they do."""

import asyncio
import time

from discord import Permissions

from tests.standin import limits
from tests.standin.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, Gateway
from tests.standin.world import BOT, PRIVATE_THREAD, TEXT, THREAD, Channel, Guild, Interaction, User


class Community:
    def __init__(self, weather):
        self.weather = weather
        self.users, self.channels, self.guilds = {}, {}, []
        self.commands, self.interactions, self.nonces = [], {}, {}
        self.gateway = Gateway(self.guilds)
        self.watchers = []
        """Each is called with every message that appears or changes."""
        self.listeners = []
        """Each is called with every interaction."""

    def add_user(self, name):
        user = User(name)
        self.users[user.id] = user
        return user

    def add_channel(self, kind=TEXT, *, has_bot=True, beside=None):
        """In a server of its own, or that of `beside`. Without `has_bot`, the server installed only the commands."""
        guild = beside.guild if beside else Guild(has_bot=False)
        channel = Channel(guild, kind=kind)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        if beside:
            self._tell("CHANNEL_CREATE", channel)
            return channel
        self.guilds.append(guild)
        if has_bot:
            self.invite_bot(guild)
        return channel

    def dm_of(self, user):
        if user.dm is None:
            user.dm = Channel(recipient=user)
            self.channels[user.dm.id] = user.dm
        return user.dm

    def invite_bot(self, guild):
        guild.has_bot = True
        self.gateway.dispatch("GUILD_CREATE", guild.json() | {"unavailable": None}, guild)

    def deny(self, channel, *permissions):
        """The bot lacks just these there, named as discord.py names them."""
        channel.denied = Permissions(**dict.fromkeys(permissions, True)).value
        self._tell("CHANNEL_UPDATE", channel)

    def add_thread(self, parent, *, private=False, members=(), name="thread"):
        kind = PRIVATE_THREAD if private else THREAD
        thread = Channel(parent.guild, kind=kind, name=name, parent=parent, members=set(members))
        parent.guild.channels.append(thread)
        self.channels[thread.id] = thread
        self._tell("THREAD_CREATE", thread)
        return thread

    def mention_bot(self, thread):
        thread.members.add(BOT)
        self._tell("THREAD_CREATE", thread)

    def archive(self, thread, archived=True, *, locked=False):
        thread.archived, thread.locked = archived, locked
        self._tell("THREAD_UPDATE", thread)

    def _tell(self, event, channel):
        if channel.guild.has_bot and channel.known:
            self.gateway.dispatch(event, channel.json(), channel.guild)

    def show(self, message, through=None):
        new = message.id not in message.channel.messages
        message.channel.messages[message.id] = message
        message.changed_at = time.monotonic()
        for click in message.clicks:
            click.answered.set()
            if through is not None and click.sent_at <= through.sent_at:
                click.redrawn_at = message.changed_at
        message.clicks = [click for click in message.clicks if click.redrawn_at is None]
        if self._is_announced(message):
            self.gateway.dispatch("MESSAGE_CREATE" if new else "MESSAGE_UPDATE", message.json(), message.channel.guild)
        for watcher in self.watchers:
            watcher(message)

    def delete(self, message):
        del message.channel.messages[message.id]
        for click in message.clicks:
            click.redrawn_at = time.monotonic()
            click.answered.set()
        if self._is_announced(message):
            ids = {key: value for key, value in message.json().items() if key in ("id", "channel_id", "guild_id")}
            self.gateway.dispatch("MESSAGE_DELETE", ids, message.channel.guild)

    def _is_announced(self, message):
        intent = GUILD_MESSAGES if message.channel.guild else DIRECT_MESSAGES
        return message.viewer is None and self.gateway.intents & intent

    def slash(self, user, channel, name, /, **options):
        """`name` may have a subcommand, as in "mod repair"."""
        name, _, subcommand = name.partition(" ")
        command = next(each for each in self.commands if each["name"] == name)
        inner = next(each for each in command["options"] if each["name"] == subcommand) if subcommand else command
        types = {option["name"]: option["type"] for option in inner.get("options", ())}
        given = [{"name": key, "type": types[key], "value": value} for key, value in options.items()]
        data = {"id": command["id"], "name": name, "type": 1}
        for option in given:
            if isinstance(named := option["value"], Channel):
                allowed = next(each for each in inner["options"] if each["name"] == option["name"])["channel_types"]
                assert named.kind in allowed, "Discord's picker does not offer that kind of channel"
                option["value"] = str(named.id)
                channels = data.setdefault("resolved", {"channels": {}})["channels"]
                channels[str(named.id)] = named.json() | {"permissions": str(named.permissions)}
        data["options"] = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
        return self._send(Interaction(user, channel, data))

    def click(self, user, message, control, values=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        click = Interaction(user, message.channel, data if values is None else data | {"values": values}, message)
        message.clicks.append(click)
        return self._send(click)

    def _send(self, interaction):
        # Old tokens are forgotten, so that a soak measures the bot's memory beside a steady stand-in.
        while self.interactions:
            oldest = next(iter(self.interactions.values()))
            if interaction.sent_at - oldest.sent_at <= limits.TOKEN_LIFE:
                break
            del self.interactions[oldest.token]
        self.interactions[interaction.token] = interaction
        for listener in self.listeners:
            listener(interaction)
        event = "INTERACTION_CREATE", interaction.json(), interaction.channel.guild
        if self.weather.latency:
            asyncio.get_running_loop().call_later(self.weather.latency / 2, self.gateway.dispatch, *event)
        else:
            self.gateway.dispatch(*event)
        return interaction
