"""The REST routes that the bot uses. Each takes the stand-in, the body, the uploads and the path's parts."""

import base64
import re
import time

from tests.standin import limits, pictures
from tests.standin.access import admit_post, reach, require_active
from tests.standin.errors import Refusal
from tests.standin.world import (
    APPLICATION,
    BOT,
    BOT_PERMISSIONS,
    EPHEMERAL,
    LAYOUT,
    LOADING,
    PRIVATE_THREAD,
    TEXT,
    Message,
    snowflake,
)

REPLY, THINK, DEFER, UPDATE = 4, 5, 6, 7
ROUTES = []


def route(method, template):
    def register(handler):
        ROUTES.append((method, re.compile(template.replace("{}", "([^/]+)")), handler))
        return handler

    return register


@route("GET", "/users/@me")
def me(discord, body, files):
    return BOT.json()


def install_settings(scopes=("applications.commands", "bot"), permissions=BOT_PERMISSIONS):
    """For `StandIn.application`. A new application has only the first scope, and no permissions."""
    params = {"scopes": list(scopes), "permissions": str(permissions)}
    return {"install_params": params, "integration_types_config": {"0": {"oauth2_install_params": params}}}


@route("GET", "/applications/@me")
@route("GET", "/oauth2/applications/@me")
def application(discord, body, files):
    known = {"id": str(APPLICATION), "name": BOT.name, "description": "", "icon": None, "verify_key": ""}
    known |= {"owner": BOT.json(), "bot_public": False, "bot_require_code_grant": False}
    known |= {"approximate_guild_count": sum(guild.has_bot for guild in discord.guilds)}
    return known | install_settings() | discord.application


@route("GET", "/applications/{}/emojis")
def list_emojis(discord, body, files, application):
    return {"items": list(discord.emojis.values())}


@route("POST", "/applications/{}/emojis")
def create_emoji(discord, body, files, application):
    if len(discord.emojis) >= limits.MOST_EMOJIS:
        raise Refusal(30008)
    if not re.fullmatch(r"\w{2,32}", body["name"], re.ASCII):
        raise Refusal(50035, {"name": ("STRING_TYPE_REGEX", "String value did not match validation regex.")})
    if any(each["name"] == body["name"] for each in discord.emojis.values()):
        raise Refusal(50035, {"name": ("APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "The name is taken.")}, provoked=True)
    if len(base64.b64decode(body["image"].partition(",")[2])) > limits.EMOJI_SIZE:
        raise Refusal(50035, {"image": ("BINARY_TYPE_MAX_SIZE", "File cannot be larger than 256.0 kb.")})
    emoji = {"id": str(snowflake()), "name": body["name"], "user": BOT.json(), "roles": [], "available": True}
    discord.emojis[emoji["id"]] = emoji
    return emoji


@route("DELETE", "/applications/{}/emojis/{}")
def delete_emoji(discord, body, files, application, emoji):
    if discord.emojis.pop(emoji, None) is None:
        raise Refusal(10014)


@route("GET", "/gateway/bot")
def gateway(discord, body, files):
    remaining = discord.gateway.logins_left
    logins = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
    return {"url": discord.gateway.url, "shards": discord.gateway.shards, "session_start_limit": logins}


@route("PUT", "/applications/{}/commands")
def sync_commands(discord, body, files, application):
    discord.commands = [each | {"id": str(snowflake()), "application_id": application} for each in body]
    return discord.commands


@route("GET", "/applications/{}/commands")
def list_commands(discord, body, files, application):
    return discord.commands


@route("POST", "/users/@me/channels")
def open_dm(discord, body, files):
    return discord.dm_of(discord.users[int(body["recipient_id"])]).json()


@route("GET", "/channels/{}")
def get_channel(discord, body, files, channel):
    return reach(discord, channel).json()


@route("POST", "/channels/{}/threads")
def create_thread(discord, body, files, channel):
    private = body.get("type", PRIVATE_THREAD) == PRIVATE_THREAD
    channel = reach(discord, channel, "create_private_threads" if private else "create_public_threads")
    if channel.kind != TEXT:
        raise Refusal(50024)
    if not 1 <= len(body["name"]) <= 100:
        raise Refusal(50035, {"name": ("BASE_TYPE_BAD_LENGTH", "Must be between 1 and 100 in length.")})
    return discord.add_thread(channel, private=private, members=[BOT], name=body["name"]).json()


@route("PATCH", "/channels/{}")
def edit_thread(discord, body, files, channel):
    """Whoever made a thread may archive it, but locking takes Manage Threads."""
    thread = reach(discord, channel, *["manage_threads"] * bool(body.get("locked")))
    discord.archive(thread, body.get("archived", thread.archived))
    return thread.json()


@route("DELETE", "/channels/{}")
def delete_thread(discord, body, files, channel):
    """It takes Manage Threads even for the bot's own, and the invite link does not ask for that."""
    return discord.channels.pop(reach(discord, channel, "manage_threads").id).json()


@route("GET", "/channels/{}/thread-members/{}")
def get_thread_member(discord, body, files, channel, user):
    thread = reach(discord, channel)
    if (member := next((each for each in thread.members if each.id == int(user)), None)) is None:
        raise Refusal(10007)
    return thread.member_json(member)


@route("GET", "/guilds/{}")
def get_guild(discord, body, files, guild):
    if (found := next((each for each in discord.guilds if each.id == int(guild) and each.has_bot), None)) is None:
        raise Refusal(10004)
    return {key: value for key, value in found.json().items() if key not in ("members", "channels", "threads")}


@route("GET", "/guilds/{}/members/{}")
def get_member(discord, body, files, guild, user):
    get_guild(discord, body, files, guild)
    if (member := BOT if int(user) == BOT.id else discord.users.get(int(user))) is None:
        raise Refusal(10007)
    return member.member_json()


@route("POST", "/channels/{}/messages")
def post(discord, body, files, channel):
    channel, nonce = admit_post(discord, channel, files), body.get("nonce")
    if len(str(nonce)) > 25:
        raise Refusal(50035, {"nonce": ("NONCE_TYPE_TOO_LONG", "Must be 25 or fewer characters long.")})
    if body.get("enforce_nonce") and (first := discord.nonces.get(nonce)) and time.monotonic() - first[0] < 120:
        return first[1].json()
    message = _write(discord, Message(channel), body, files)
    discord.nonces[nonce] = time.monotonic(), message
    return message.json()


@route("GET", "/channels/{}/messages/{}")
def get_message(discord, body, files, channel, message):
    reach(discord, channel, "read_message_history")
    return _public(discord, channel, message).json()


@route("PATCH", "/channels/{}/messages/{}")
def edit(discord, body, files, channel, message):
    message = _public(discord, channel, message)
    require_active(reach(discord, channel, *["attach_files"] * bool(files)))
    was_plain = not message.flags & LAYOUT
    _write(discord, message, body, files)
    message.channel.conversions += was_plain and bool(message.flags & LAYOUT)
    return message.json()


@route("DELETE", "/channels/{}/messages/{}")
def delete(discord, body, files, channel, message):
    discord.delete(_public(discord, channel, message))


@route("POST", "/interactions/{}/{}/callback")
def respond(discord, body, files, _, token):
    interaction = discord.interactions.get(token)
    if interaction is not None and interaction.acknowledged_at is not None:
        raise Refusal(40060)
    if interaction is None or time.monotonic() - interaction.sent_at > discord.deadline:
        raise Refusal(10062)
    kind, data = body["type"], body.get("data") or {}
    if kind in (REPLY, THINK):
        loading = {"flags": data.get("flags", 0) | LOADING} if kind == THINK else {}
        interaction.original = _reply(discord, interaction, data | loading, files)
    elif kind in (DEFER, UPDATE):
        interaction.original = interaction.message
    if kind == UPDATE:
        _write(discord, _existing(interaction.message), data, files, interaction)
    interaction.acknowledged_at = time.monotonic()
    about, resource = {"id": str(interaction.id), "type": 3 if interaction.message else 2}, {"type": kind}
    if kind in (REPLY, THINK, UPDATE):
        about |= {
            "response_message_id": str(interaction.original.id),
            "response_message_loading": kind == THINK,
            "response_message_ephemeral": interaction.original.viewer is not None,
        }
    if kind in (REPLY, UPDATE):
        resource["message"] = interaction.original.json()
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/{}/{}")
def follow_up(discord, body, files, _, token):
    interaction = _live(discord, token)
    if interaction.original and interaction.original.flags & LOADING:
        return edit_reply(discord, body, files, _, token, "@original")
    return _reply(discord, interaction, body, files).json()


@route("GET", "/webhooks/{}/{}/messages/{}")
def get_reply(discord, body, files, _, token, message):
    return _own(_live(discord, token), message).json()


@route("PATCH", "/webhooks/{}/{}/messages/{}")
def edit_reply(discord, body, files, _, token, message):
    interaction = _live(discord, token)
    message = _write(discord, _own(interaction, message), body, files, interaction)
    interaction.answered.set()
    return message.json()


@route("DELETE", "/webhooks/{}/{}/messages/{}")
def delete_reply(discord, body, files, _, token, message):
    discord.delete(_own(_live(discord, token), message))


def _existing(message):
    if message is None or message.id not in message.channel.messages:
        raise Refusal(10008)
    return message


def _public(discord, channel, message):
    message = reach(discord, channel).messages.get(int(message))
    return _existing(None if message and message.viewer else message)


def _live(discord, token):
    interaction = discord.interactions.get(token)
    if interaction is None or time.monotonic() - interaction.sent_at > discord.token_life:
        raise Refusal(50027)
    if interaction.acknowledged_at is None:
        raise Refusal(10015)
    return interaction


def _own(interaction, message):
    if message == "@original":
        return _existing(interaction.original)
    reachable = (each for each in (interaction.original, *interaction.replies) if each and each.id == int(message))
    return _existing(next(reachable, None))


def _reply(discord, interaction, body, files):
    viewer = interaction.user if body.get("flags", 0) & EPHEMERAL else None
    message = _write(discord, Message(interaction.channel, viewer), body, files)
    interaction.replies.append(message)
    if not message.flags & LOADING:
        interaction.answered.set()
    return message


def _write(discord, message, body, files, through=None):
    limits.check_files(files)
    attachments = pictures.attach(discord, message, body, files)
    content = body.get("content", message.content) or ""
    components = body.get("components", message.components) or []
    flags = message.flags & ~LOADING | (body.get("flags") or 0)
    if not (content or components or attachments or body.get("embeds") or flags & LOADING):
        raise Refusal(50006)
    limits.check_message(content, components, attachments, flags, strict_menus=discord.strict_menus)
    limits.check_emojis(components, discord.emojis)
    pictures.resolve(discord, message, components, attachments)
    message.content, message.components, message.attachments, message.flags = content, components, attachments, flags
    discord.show(message, through)
    return message
