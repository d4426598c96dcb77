"""The stand-in's gateway: shards, with heartbeats, resuming and a count of logins."""

import asyncio
import secrets
from collections import defaultdict, deque

import msgspec
from aiohttp import WSMsgType, web

from tests.standin.world import APPLICATION, BOT, TOKEN

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 9, 1 << 12
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


class Session:
    """One shard's."""

    def __init__(self):
        self.id, self.sequence = None, 0
        self.backlog = deque(maxlen=1000)
        self.outbox = self.transport = None

    def dispatch(self, name, data):
        """With no connection, the event waits for a resume. A new login never gets it."""
        self.sequence += 1
        frame = _frame(DISPATCH, data, t=name, s=self.sequence)
        self.backlog.append((self.sequence, frame))
        if self.outbox is not None:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, guilds):
        self.url = ""
        self.shards = 1
        """How many Discord recommends."""
        self.held = {}
        """By shard, an `asyncio.Event` until which its login gets no answer."""
        self.logins = 0
        self.logins_left = 1000
        self.resumes = 0
        self.intents = 0
        self.close_code = None
        """If set, every login is refused with it."""
        self._guilds = guilds
        self._sessions = defaultdict(Session)
        self._earlier = []
        """Each shard and session that was still connected when another logged in. Both get every event."""
        self._count = 1
        """How many shards the bot says that it has."""

    @property
    def connected(self):
        return all(self._sessions[shard].outbox is not None for shard in range(self._count))

    def shard_of(self, guild):
        return (guild.id >> 22) % self._count if guild else 0

    def dispatch(self, name, data, guild=None):
        self._sessions[self.shard_of(guild)].dispatch(name, data)
        for shard, session in self._earlier:
            if shard == self.shard_of(guild):
                session.dispatch(name, data)

    def drop(self, *, resumable=True, shard=None):
        """Cut the connections without a word, as a network does."""
        for session in self._sessions.values() if shard is None else [self._sessions[shard]]:
            if not resumable:
                session.id = None
            if session.transport is not None:
                session.transport.abort()
            session.outbox = session.transport = None

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        outbox = asyncio.Queue()
        outbox.put_nowait(_frame(HELLO, {"heartbeat_interval": 41250}))
        sender = asyncio.create_task(_send(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                said = msgspec.json.decode(frame.data)
                if said["op"] == HEARTBEAT:
                    # discord.py notes when it sent a heartbeat only afterwards, and misreads an instant answer.
                    asyncio.get_running_loop().call_later(0.05, outbox.put_nowait, _frame(HEARTBEAT_ACK, None))
                elif said["op"] == IDENTIFY and (code := self._refusal(said["d"])):
                    await socket.close(code=code)
                elif said["op"] == IDENTIFY:
                    shard, self._count = said["d"].get("shard", [0, 1])
                    if shard in self.held:
                        await self.held[shard].wait()
                    if self._sessions[shard].outbox is not None:
                        self._earlier.append((shard, self._sessions.pop(shard)))
                    self._sessions[shard].outbox, self._sessions[shard].transport = outbox, request.transport
                    self._identify(said["d"], shard)
                elif said["op"] == RESUME and (session := self._resumable(said["d"])):
                    session.outbox, session.transport = outbox, request.transport
                    self._resume(session, said["d"]["seq"])
                elif said["op"] == RESUME:
                    outbox.put_nowait(_frame(INVALID_SESSION, False))
        finally:
            sender.cancel()
            self._earlier = [each for each in self._earlier if each[1].outbox is not outbox]
            for session in self._sessions.values():
                if session.outbox is outbox:
                    session.outbox = session.transport = None
        return socket

    def _refusal(self, login):
        if login["token"] != TOKEN:
            return 4004
        return 4014 if login["intents"] & PRIVILEGED else self.close_code

    def _identify(self, login, shard):
        self.logins += 1
        self.logins_left -= 1
        self.intents = login["intents"]
        session = self._sessions[shard]
        session.id, session.sequence = secrets.token_hex(8), 0
        session.backlog.clear()
        guilds = [guild for guild in self._guilds if guild.has_bot and self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": BOT.json(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self._count],
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.json())

    def _resumable(self, said):
        known = (each for each in self._sessions.values() if each.id is not None and each.id == said["session_id"])
        return next((each for each in known if each.backlog[0][0] <= (said["seq"] or 0) + 1), None)

    def _resume(self, session, seen):
        self.resumes += 1
        for sequence, frame in session.backlog:
            if sequence > (seen or 0):
                session.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})


def _frame(op, data, **fields):
    return msgspec.json.encode({"op": op, "d": data, **fields})


async def _send(socket, outbox):
    try:
        while True:
            await socket.send_frame(await outbox.get(), WSMsgType.TEXT)
    except ConnectionError:
        pass
