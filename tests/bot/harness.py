"""The real bot on a simulated Discord, and people who click only what they are shown.

Tests reach simcord through this module.
"""

import copy
import itertools
import logging
import math
import random
import sqlite3
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import dataclass, replace
from unittest.mock import patch

import discord
import simcord
import simcord.components
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult

from bot.app import create_bot
from bot.invite import PERMISSIONS
from bot.policies import Policies
from bot.timing import Timing
from bot.ui.controls.moves import question_key
from engines.computer.players import Level, advise
from engines.core import Rng

QUICK = Timing(edit_gap=0, effort=0.02, requests_per_second=math.inf, clicks_per_second=1e6, emoji_gap=None)
NO_POLICIES = Policies()
BUTTON, MENU, USER_MENU, TEXT, GALLERY = 2, 3, 5, 10, 12
EPHEMERAL, THINKING, SILENT = 1 << 6, 1 << 7, 1 << 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


@dataclass
class Shown:
    """A message as somebody saw it at one moment."""

    id: int
    channel_id: int
    payload: dict

    @property
    def parts(self):
        return list(walk(self.payload["components"]))

    @property
    def text(self):
        texts = [self.payload["content"], *(part["content"] for part in self.parts if part["type"] == TEXT)]
        return "\n".join(filter(None, texts)).replace("\u00a0", " ")

    @property
    def controls(self):
        return [part for part in self.parts if "custom_id" in part and not part.get("disabled")]

    @property
    def moves(self):
        return [control for control in self.controls if control["custom_id"].startswith("move:")]

    @property
    def labels(self):
        return [control["label"] for control in self.controls if "label" in control]

    @property
    def pictures(self):
        return [item for part in self.parts if part["type"] == GALLERY for item in part["items"]]

    @property
    def ephemeral(self):
        return bool(self.payload["flags"] & EPHEMERAL)

    def button(self, label):
        found = [control for control in self.controls if control.get("label", "").startswith(label)]
        assert found, f"no button {label!r} among {self.labels} on:\n{self.text}"
        return found[0]

    def option(self, label):
        options = [(control, option) for control in self.controls for option in control.get("options", ())]
        found = [pair for pair in options if pair[1]["label"].startswith(label)]
        assert found, f"no option {label!r} among {[option['label'] for _, option in options]}"
        return found[0]


@dataclass
class Reply:
    message: Shown | None
    """The response, or the clicked message as it is now."""
    said: str
    """What the user alone was told in words."""

    @property
    def text(self):
        return "\n".join(filter(None, (self.message and self.message.text, self.said)))


class Person:
    def __init__(self, world, member):
        self.world, self.member, self.id = world, member, member.id

    async def slash(self, name, channel=None, /, **options):
        return self.world.reply(await self.member.slash(channel or self.world.channel, name, **options))

    async def slash_in_dm(self, name, **options):
        return self.world.reply(await self.member.user.slash(name, **options))

    async def suggestions(self, name, option, typed, **filled):
        return await self.member.autocomplete(self.world.channel, name, option, typed, **filled)

    def send_click(self, message, control, values=None):
        """Emit a click without waiting, from a message that may since have changed."""
        backend = self.world.env.backend
        guild_id = backend.get_channel(message.channel_id).guild_id
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values is not None:
            data["values"] = values
        record, payload = interactions.base_payload(
            backend, type=3, channel_id=message.channel_id, guild_id=guild_id, user_id=self.id, data=data
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": message.payload})
        return InteractionResult(self.world.env, record)

    async def use(self, message, control, values=None):
        result = self.send_click(message, control, values)
        await self.world.env.settle()
        return self.world.reply(result, message)

    async def press(self, message, label):
        message = message.message if isinstance(message, Reply) else message
        return await self.use(message, message.button(label))

    async def pick(self, message, *labels):
        message = message.message if isinstance(message, Reply) else message
        found = [message.option(label) for label in labels]
        return await self.use(message, found[0][0], [option["value"] for _, option in found])

    def random_click(self, message):
        """Arguments for `use` or `send_click`."""
        rng = self.world.rng
        control = rng.choice(message.moves)
        if control["type"] == BUTTON:
            return message, control
        options = [option["value"] for option in control["options"]]
        several = control.get("min_values") == 0
        return message, control, rng.sample(options, rng.randint(0, min(2, len(options))) if several else 1)

    async def move(self, message=None):
        return await self.use(*self.random_click(message or self.panel))

    def sensible_click(self, message, snapshot):
        """The control for the easy computer's move, if it is on show. Such games are short, and meet every rule."""
        seat = snapshot.table.seat_of(self.id)
        if seat in snapshot.state.may_act():
            rng = Rng.seeded(self.world.rng.getrandbits(32))
            move = advise(snapshot.game, snapshot.state, seat, Level.EASY, rng).move
            for key, control in itertools.product(_keys_towards(snapshot, seat, move), message.moves):
                if control["custom_id"].endswith(f":{key}"):
                    return message, control
                options, several = control.get("options", ()), control.get("min_values") == 0
                if wanted := {each["value"] for each in options if each["value"].endswith(f":{key}")}:
                    picked = {each["value"] for each in options if each.get("default") and several}
                    return message, control, sorted(wanted ^ picked)
            if move is None and message.moves[0]["type"] == BUTTON and snapshot.game.realtime:
                return message, message.moves[0]
        return self.random_click(message)

    async def more(self, action):
        """Choose something under More, and confirm it."""
        menu = await self.press(self.world.table, "More")
        return await self.press(await self.pick(menu, action), "Confirm")

    async def confirm(self, command, channel=None, /, **options):
        """Use a `/mod` command that asks first."""
        return await self.press(await self.slash(f"mod {command}", channel, **options), "Confirm")

    @property
    def dms(self):
        return self.world.messages(self.member.user.dm_channel)

    @property
    def panel(self):
        """The newest DM."""
        return self.dms[-1]


def _keys_towards(snapshot, seat, move):
    """The move's key, and then those of the narrower questions that lead to it, the narrowest first."""
    if move is None:
        return []
    question, path, keys = snapshot.game.wording.decision(snapshot.state, seat), [], []
    for choice in question.route(move)[:-1]:
        path.append(question.narrower().index(question := choice.then))
        keys.append(question_key(path))
    return [move.key(), *reversed(keys)]


class World:
    def __init__(self, env, database, make_bot, seed):
        self.env, self.database, self._make_bot = env, database, make_bot
        self.rng = random.Random(seed)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.errors = []
        """Log records of level ERROR. A test that expects some takes them out."""

    @property
    def bot(self):
        return self.env.bot

    def person(self, name, guild=None, *, moderator=False, organiser=False):
        guild = guild or self.guild
        roles = [guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))] if moderator else []
        if organiser:
            roles.append(guild.create_role("Organiser", permissions=discord.Permissions(manage_events=True)))
        return Person(self, guild.add_member(self.env.create_user(name), roles=roles))

    def shown(self, stored):
        return Shown(stored.id, stored.channel_id, dict(serializers.message_payload(self.env.backend, stored)))

    def fresh(self, message):
        return self.shown(self.env.backend.get_message(message.channel_id, message.id))

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [self.shown(message) for message in stored if not message.is_ephemeral]

    def said(self, words, channel=None):
        """The messages with these words, but for the table message, which repeats the log."""
        found = [message for message in self.messages(channel) if words in message.text]
        return [message for message in found if "Final scores" in message.text or not message.text.startswith("## ")]

    def table_in(self, channel):
        """The newest lobby or table message."""
        tables = [each for each in self.messages(channel) if each.text.startswith("## ")]
        return [each for each in tables if "Final scores" not in each.text][-1]

    @property
    def table(self):
        return self.table_in(self.channel)

    def reply(self, result, clicked=None):
        assert result.acknowledged, "an interaction went unanswered"
        response = result.response
        if response and clicked and response.id == clicked.id and response.content:
            response = None  # A notice, which a click leaves as it is.
        message = response and self.fresh(response)
        words = [each.content for each in (response, *result.followups) if each and each.content]
        assert all(each.ephemeral for each in result.followups)
        assert not (message and message.payload["content"]) or message.ephemeral
        return Reply(None if message and message.payload["content"] else message, "\n".join(words))

    async def lobby(self, game, names=("Ann", "Bob"), *, computers=0, options=(), channel=None, **play):
        people = [self.person(name) if isinstance(name, str) else name for name in names]
        channel = channel or self.channel
        await people[0].slash("play", channel, game=game, **play)
        for person in people[1:]:
            await person.press(self.table_in(channel), "Join")
        for _ in range(computers):
            await people[0].press(self.table_in(channel), "Add computer")
        for labels in options:
            await people[0].pick(await people[0].press(self.table_in(channel), "Options"), *labels)
        for person in people[1:]:
            if "Accept" in self.table_in(channel).labels:
                await person.press(self.table_in(channel), "Accept")
        return people

    async def start(self, game, *args, channel=None, **kwargs):
        people = await self.lobby(game, *args, channel=channel, **kwargs)
        await people[0].press(self.table_in(channel or self.channel), "Start")
        return people

    async def snapshot(self, table_id=1):
        return await self.bot.host.get(table_id)

    async def saved(self, table_id=1):
        return self.sql("SELECT state FROM tables WHERE id = ?", table_id)[0][0]

    async def in_turn(self, people, table_id=1):
        """The people, those whom the table waits for first."""
        snapshot = await self.snapshot(table_id)
        awaited = [snapshot.table.seats[seat].user_id for seat in snapshot.state.waiting_for()]
        return sorted(people, key=lambda person: person.id not in awaited)

    async def play_until(self, people, done, panel=lambda person: person.panel, *, pause=0, sensible=False, most=2000):
        """Click among the moves shown, at random unless `sensible`. `done` gets the table as it is saved."""
        for _ in range(most):
            if done(snapshot := await self.snapshot()):
                return
            able = [(person, shown) for person in people if (shown := panel(person)).moves]
            if able:
                person, shown = self.rng.choice(able)
                await person.use(*person.sensible_click(shown, snapshot) if sensible else person.random_click(shown))
            if pause or not able:
                await self.wait(pause or 1)
        raise AssertionError("the game did not get there")

    async def skip_to(self, reached):
        """Let the easy computer play every seat, unseen, until the state is as wanted."""
        async with self.edit() as change:
            rng = Rng.seeded(1)
            while not reached(change.state):
                seat = change.state.waiting_for()[0]
                change.play(seat, advise(change.game, change.state, seat, Level.EASY, rng).move)

    @asynccontextmanager
    async def edit(self):
        """As the bot's own work, so that simcord waits for what follows from it."""
        with self.env._bot_scope():
            async with self.bot.host.edit(1) as change:
                yield change
        await self.env.settle()

    async def play_out(self, people, *args, **kwargs):
        await self.play_until(people, lambda snapshot: snapshot.table.outcome, *args, **kwargs)
        await self.wait(2)

    async def play_enough_to_rate(self):
        await self.skip_to(lambda state: state.turn > 7 * state.player_count)

    async def score_now(self, proposer, *others):
        await proposer.more("Score now")
        for person in others:
            await person.press(self.table, "Yes")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0.0, meanwhile=lambda: None, clean=True):
        """Without `clean`, the old bot gets no chance to tidy up, as in a crash."""
        old = self.bot
        await self.env.settle()
        if not clean:
            old.host.store.database._later.clear()
        await old.close()
        self.env.backend.advance_clock(down_for)
        meanwhile()
        await self.env.restart_bot(self._make_bot())

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def fail(self, method, path, code, status=403, times=None):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        self.env.backend.faults.clear()

    def close_dms(self, person):
        self.fail("POST", f"/channels/{person.member.user.dm_channel.id}/messages", 50007)

    def take_away(self, permissions):
        """Leave the bot's role with what the invite link asks for, less these."""
        guild = self.env.backend.get_guild(self.guild.id)
        for role in guild.roles.values():
            everyone = role.id == guild.id
            if everyone or role.id in guild.members[self.bot.user.id].role_ids:
                role.permissions = (role.permissions if everyone else PERMISSIONS.value) & ~permissions.value
                payload = {"guild_id": str(guild.id), "role": serializers.role_payload(role)}
                self.env.backend.emit("GUILD_ROLE_UPDATE", payload)

    def forget_traffic(self):
        """Keeps a long test small and quick."""
        backend = self.env.backend
        backend.http_requests.clear()
        backend.transcript.clear()
        for messages in backend.messages.values():
            for message in [each for each in messages.values() if each.is_ephemeral]:
                del messages[message.id]

    @property
    def requests(self):
        return self.env.http_requests

    def notified(self, person, since=0):
        """The new messages that would have made this person's phone buzz."""
        dm = f"/channels/{person.member.user.dm_channel.id}/messages"
        posts = (each for each in self.requests[since:] if each.method == "POST" and each.path.endswith("/messages"))
        return [
            each
            for each in posts
            if not each.json.get("flags", 0) & SILENT
            and (each.path == dm or person.id in map(int, each.json["allowed_mentions"].get("users", ())))
        ]


def _clone(value):
    """simcord spends half of a test's time in `deepcopy`, on plain JSON."""
    if type(value) is dict:
        return {key: _clone(each) for key, each in value.items()}
    if type(value) is list:
        return [_clone(each) for each in value]
    return value if type(value) in (str, int, bool, type(None)) else copy.deepcopy(value)


simcord.components.deepcopy = _clone


class _Errors(logging.Handler):
    def __init__(self, records):
        super().__init__(logging.ERROR)
        self.emit = records.append


@asynccontextmanager
async def open_world(tmp_path, *, seed=1, drawn=False, timing=QUICK, policies=NO_POLICIES, **changes):
    """Fails on any logged error and any unanswered interaction. Without `drawn`, a picture's key stands in for it."""
    database, seeds = tmp_path / "tablekeeper.db", itertools.count(seed)

    def make_bot():
        return create_bot(database, timing=replace(timing, **changes), seeds=seeds.__next__, policies=policies)

    async with simcord.run(make_bot(), settle_timeout=60) as env:
        world = World(env, database, make_bot, seed)
        handler = _Errors(world.errors)
        logging.getLogger().addHandler(handler)
        try:
            with nullcontext() if drawn else patch("bot.ui.renderer._paint", lambda picture: picture.key.encode()):
                yield world
        finally:
            await env.bot.close()
            logging.getLogger().removeHandler(handler)
        assert not world.errors, [logging.Formatter().format(record) for record in world.errors]
        assert all(record.responded for record in env.backend.interactions.values())
        stored = (message for messages in env.backend.messages.values() for message in messages.values())
        assert not [message for message in stored if message.flags & THINKING]
