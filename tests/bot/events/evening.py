"""A game night as its people see it."""

from bot.events.night.record import Night
from bot.tables.paces import HOUR

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kim"]


class Evening:
    def __init__(self, world):
        self.world, self.organiser = world, world.person("Olga", organiser=True)

    async def announce(self, when="in 2 hours", **options):
        asked = await self.organiser.slash("event night", when=when, **options)
        return await self.organiser.press(asked, "Confirm")

    async def gather(self, count):
        people = [self.world.person(name) for name in NAMES[:count]]
        for person in people:
            await person.press(self.message, self.message.labels[0])
        return people

    async def begin(self, count, **options):
        """So many people sign up and check in, and the night starts."""
        await self.announce("in 20 minutes", **options)
        people = await self.gather(count)
        await self.world.wait(HOUR / 3 + 1)
        return people

    @property
    def messages(self):
        return [each for each in self.world.messages() if each.text.startswith("### ")]

    @property
    def message(self):
        return self.messages[-1]

    async def record(self, event_id=1):
        return await self.world.bot.services.events.get(event_id, Night)

    async def tables(self):
        return [(await self.world.snapshot(each)).table for (each,) in self.world.sql("SELECT id FROM tables")]

    def thread(self, table):
        return self.world.env.backend.get_channel(table.channel_id)

    async def finish(self, table, people):
        """By a vote to score now."""
        first, *others = [each for each in people if each.id in table.people()]
        menu = await first.press(self.world.table_in(self.thread(table)), "More")
        await first.press(await first.pick(menu, "Score now"), "Confirm")
        for person in others:
            await person.press(self.world.table_in(self.thread(table)), "Yes")

    def pings(self, person, since=0):
        """In the night's own channel."""
        here = f"/channels/{self.world.channel.id}/messages"
        return [each.json["content"] for each in self.world.notified(person, since) if each.path == here]
