"""Time that passes only when a run says so."""

import asyncio

_MOST_TURNS = 200_000


class Clock:
    def __init__(self):
        self.unix_time = 1.8e9
        self.uptime = 0.0
        """Seconds in which the bot could be reached."""
        self._sleepers = {}

    async def sleep(self, seconds):
        future = asyncio.get_running_loop().create_future()
        self._sleepers[future] = self.unix_time + seconds
        await future

    async def settle(self):
        """Let every other task finish, or fall asleep."""
        for _ in range(_MOST_TURNS):
            self._sleepers = {future: at for future, at in self._sleepers.items() if not future.done()}
            if len(asyncio.all_tasks()) <= 1 + len(self._sleepers):
                return
            await asyncio.sleep(0)
        raise AssertionError("The host never comes to rest")

    async def run(self, seconds, most_alarms):
        """Returns the seconds that passed, which are fewer if computers keep the alarms ringing."""
        start = self.unix_time
        for _ in range(most_alarms):
            await self.settle()
            future = min(self._sleepers, key=self._sleepers.get, default=None)
            if future is None or self._sleepers[future] > start + seconds:
                self._move_to(start + seconds)
                break
            self._move_to(self._sleepers[future])
            future.set_result(None)
        await self.settle()
        return self.unix_time - start

    def _move_to(self, moment):
        self.uptime += max(0, moment - self.unix_time)
        self.unix_time = max(moment, self.unix_time)
