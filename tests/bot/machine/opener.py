"""The real opener, on a Discord that grants every thread."""

from types import SimpleNamespace

from bot.ui.opener import Opener

_FIRST_THREAD = 1000


class OpenerWithoutDiscord(Opener):
    def __init__(self, world, tasks):
        client = SimpleNamespace(
            is_ready=lambda: True,
            get_guild=lambda guild_id: SimpleNamespace(id=guild_id, unavailable=False, get_channel=lambda each: each),
        )
        super().__init__(client, world.host, None, tasks)
        self._threads = world.memory("threads")

    def _usable(self, guild_id, channel_id):
        return None

    async def _thread(self, opening, channel):
        return self._threads.setdefault(opening.key, _FIRST_THREAD + len(self._threads))
