"""A league as its people see it."""

from bot.events.league import results
from bot.events.league.record import League
from bot.tables import lifecycle
from bot.tables.paces import HOUR
from tests.bot.events.evening import Evening


class Season(Evening):
    async def announce(self, when="in 2 hours", game="nehemiah", **options):
        asked = await self.organiser.slash("event league", when=when, game=game, **options)
        return await self.organiser.press(asked, "Confirm")

    async def begin(self, count, **options):
        await self.announce(**options)
        self.people = await self.gather(count)
        await self.world.wait(2 * HOUR + 1)
        return self.people

    async def record(self, event_id=1):
        return await self.world.bot.services.events.get(event_id, League)

    async def open_tables(self):
        return [table for table in await self.tables() if not table.status.over]

    async def finish_round(self):
        """Each game is scored at once, unseen, so that its players tie. `finish` does the same by clicks."""
        for table in await self.open_tables():
            with self.world.env._bot_scope():
                async with self.world.bot.host.edit(table.id) as change:
                    lifecycle.finish_early(change, "The test says so.")
        await self.world.env.settle()

    async def points(self):
        league = await self.record()
        return {league.entrant(row.player).name: row.points for row in results.table(league)}

    async def seated(self, number):
        """The people of a match, in its order of play."""
        league, by_id = await self.record(), {each.id: each for each in self.people}
        return [by_id[league.entrant(player).user_id] for player in league.matches[number - 1].seats]

    async def log(self):
        return (await self.organiser.slash("event log", event=1)).text
