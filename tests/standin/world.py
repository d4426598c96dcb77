"""What the stand-in knows: people, channels, messages and interactions, and the JSON that Discord makes of them."""

import asyncio
import base64
import itertools
import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

APPLICATION = 900_000_000_000_000_001
TOKEN = f"{base64.b64encode(str(APPLICATION).encode()).decode()}.standin.{'only-good-on-loopback' * 2}"
BOT_PERMISSIONS = 309237763072
MEMBER_PERMISSIONS = BOT_PERMISSIONS | 1 << 31 | 1 << 20
TEXT, VOICE, THREAD, PRIVATE_THREAD = 0, 2, 11, 12
EPHEMERAL = 1 << 6
LOADING = 1 << 7
LAYOUT = 1 << 15

_serial = itertools.count()


class Clock:
    """Discord's own, which its ids and `Date` headers tell."""

    ahead = 0.0
    """Of the host's, in seconds."""

    @classmethod
    def now(cls):
        return time.time() + cls.ahead


def snowflake():
    return int(Clock.now() * 1000 - 1420070400000) << 22 | next(_serial) & 0x3FFFFF


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    dm: "Channel | None" = None
    dms_open: bool = True

    def json(self):
        user = {"id": str(self.id), "username": self.name, "global_name": self.name, "discriminator": "0"}
        return user | {"avatar": None, "bot": self.id == APPLICATION}

    def member_json(self):
        member = {"user": self.json(), "roles": [], "joined_at": "2020-01-01T00:00:00+00:00", "flags": 0}
        return member | {"deaf": False, "mute": False, "permissions": str(MEMBER_PERMISSIONS)}


BOT = User("Tablekeeper", APPLICATION)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: list = field(default_factory=list)
    """With its threads."""
    has_bot: bool = True
    """False if only its commands were installed."""
    system_channel: "Channel | None" = None

    def json(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(MEMBER_PERMISSIONS), "position": 0}
        return {
            "id": str(self.id),
            "name": "Server",
            "owner_id": "1",
            "unavailable": False,
            "member_count": 2,
            "roles": [everyone | {"colors": {"primary_color": 0}}],
            "members": [BOT.member_json()],
            "channels": [channel.json() for channel in self.channels if not channel.parent],
            "threads": [each.json() for each in self.channels if each.parent and each.known and not each.archived],
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            **{key: [] for key in ("emojis", "stickers", "features")},
        }


@dataclass(eq=False)
class Channel:
    guild: Guild | None = None
    recipient: User | None = None
    id: int = field(default_factory=snowflake)
    messages: dict = field(default_factory=dict)
    requests: Counter = field(default_factory=Counter)
    """Those that counted toward the global limit, by route."""
    conversions: int = 0
    """How many plain messages were edited into layouts."""
    kind: int = TEXT
    name: str = "table"
    denied: int = 0
    """The permissions that an overwrite takes from the bot."""
    parent: "Channel | None" = None
    """Of a thread, as is all that follows."""
    members: set = field(default_factory=set)
    archived: bool = False
    locked: bool = False

    @property
    def permissions(self):
        """The bot's."""
        return MEMBER_PERMISSIONS & ~(self.parent or self).denied

    @property
    def known(self):
        """Whether the gateway tells the bot of it."""
        return self.kind != PRIVATE_THREAD or BOT in self.members

    def member_json(self, user):
        return {"id": str(self.id), "user_id": str(user.id), "join_timestamp": "2020-01-01T00:00:00+00:00", "flags": 0}

    def json(self):
        if self.guild is None:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.json()]}
        channel = {"id": str(self.id), "type": self.kind, "guild_id": str(self.guild.id), "name": self.name}
        if self.parent is None:
            overwrites = [{"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(self.denied)}] * bool(self.denied)
            voice = {"bitrate": 64000, "user_limit": 0} if self.kind == VOICE else {}
            return channel | voice | {"position": 0, "permission_overwrites": overwrites}
        metadata = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 10080}
        return channel | {
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.messages),
            "member_count": len(self.members),
            "thread_metadata": metadata | {"archive_timestamp": "2020-01-01T00:00:00+00:00"},
            **({"member": self.member_json(BOT)} if BOT in self.members else {}),
        }


@dataclass(eq=False)
class Message:
    """Of an upload, only the name and size are kept."""

    channel: Channel
    viewer: User | None = None
    """The only one who sees it, if it is ephemeral."""
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    flags: int = 0
    changed_at: float = 0.0
    clicks: list = field(default_factory=list)
    """The interactions on it that have not been redrawn yet."""

    @property
    def text(self):
        return "\n".join([self.content, *(each["content"] for each in walk(self.components) if "content" in each)])

    @property
    def pictures(self):
        """The file name of each, or None for one that does not show."""
        media = [item["media"] for each in walk(self.components) for item in each.get("items", ())]
        return [each["url"].partition("?")[0].rpartition("/")[2] if "attachment_id" in each else None for each in media]

    def controls(self, prefix=""):
        return [
            each
            for each in walk(self.components)
            if "custom_id" in each and each["custom_id"].startswith(prefix) and not each.get("disabled")
        ]

    def button(self, label):
        return next((each for each in self.controls() if each.get("label") == label), None)

    def json(self):
        message = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.json(),
            "type": 0,
            "content": self.content,
            "components": self.components,
            # A layout's files are named only where its components show them.
            "attachments": [] if self.flags & LAYOUT else self.attachments,
            "flags": self.flags,
            "timestamp": datetime.fromtimestamp(((self.id >> 22) + 1420070400000) / 1000, UTC).isoformat(),
            "edited_timestamp": None,
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            **{key: [] for key in ("embeds", "mentions", "mention_roles")},
        }
        return message | ({"guild_id": str(self.channel.guild.id)} if self.channel.guild else {})


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    data: dict
    message: Message | None = None
    """The message whose control was used. A command has none."""
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: base64.b64encode(b"interaction:").decode() + secrets.token_urlsafe(60))
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    redrawn_at: float | None = None
    """When its message was edited through its token or a later one, or replaced. Any other edit may predate it."""
    given_up: bool = False
    """Its user no longer waits for an answer."""
    original: Message | None = None
    replies: list = field(default_factory=list)
    """The messages that it made."""
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once the user sees something: the clicked message changed, or a reply."""

    def json(self):
        guild = self.channel.guild
        interaction = {
            "id": str(self.id),
            "application_id": str(APPLICATION),
            "type": 3 if self.message else 2,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.json(),
            "app_permissions": str(self.channel.permissions),
            "attachment_size_limit": 10 << 20,
            "locale": "en-US",
            "context": 0 if guild else 1,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
        }
        if self.message:
            interaction["message"] = self.message.json()
        if guild:
            partial = {"id": str(guild.id), "locale": "en-US", "features": []}
            return interaction | {"guild_id": str(guild.id), "guild": partial, "member": self.user.member_json()}
        return interaction | {"user": self.user.json()}
