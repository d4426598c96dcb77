"""Plays whole games by clicks, and measures every deciding panel as a phone 390 px wide shows it.

Two people, or one in real time, play as the easy computer would, beside easy computers: at the fewest players, and at
the most with every variant. Each turn also measures the table message and a waiting panel. It needs Chromium.
"""

import argparse
import asyncio
import tempfile
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import median

from engines import GAMES
from tests.benchmarks.measuring import print_table, verdict
from tests.bot.harness import open_world
from tests.bot.phone import open_phone, side_by_side

MEDIAN, TALLEST, WORDS = 750, 950, 45
_LISTED = 4
_MOST_CLICKS = 3000


class Survey:
    def __init__(self, name, phone, options):
        self.name, self._phone, self._options = name, phone, options
        self.screens, self._tallest, self._seen = defaultdict(list), [], Counter()
        self._samples = []
        self.clicks = Counter()

    async def measure(self, kind, message, viewer):
        self._seen[kind] += 1
        if (self._seen[kind] - 1) % self._options.every:
            return
        screen = await self._phone.show(message, viewer)
        self.screens[kind].append(screen)
        if len(self._tallest) < _LISTED or screen.height > self._tallest[-1][0]:
            self._tallest.append((screen.height, kind, screen.text, await self._phone.screenshot()))
            self._tallest = sorted(self._tallest, key=lambda each: -each[0])[:_LISTED]
        if self._options.all:
            self._samples.append(await self._phone.screenshot())

    def rows(self):
        for kind, screens in self.screens.items():
            heights, words = [each.height for each in screens], median(each.words for each in screens)
            is_met = median(heights) <= MEDIAN and max(heights) <= TALLEST and (kind != "deciding" or words <= WORDS)
            figures = len(screens), median(heights), max(heights), words
            yield self.name, kind, *(f"{figure:.0f}" for figure in figures), verdict(is_met)

    def steadiness(self):
        """In real time: whether one panel after another has its controls, and its lower edge, in the same places."""
        screens = self.screens["deciding"]
        places = [[box[:2] for box in screen.controls] for screen in screens]
        moved = sum(before != after for before, after in pairwise(places))
        resized = sum(before.height != after.height for before, after in pairwise(screens))
        reach = max(y + height for screen in screens for _, y, _, height in screen.controls)
        figures = len(screens), len(places[0]), moved, resized, reach
        return self.name, *map(str, figures), verdict(not moved and not resized and reach <= MEDIAN)

    def report(self, folder):
        side_by_side([shot for *_, shot in self._tallest]).save(file := folder / f"{self.name}-tallest.png")
        for start in range(0, len(self._samples), _LISTED):
            side_by_side(self._samples[start : start + _LISTED]).save(folder / f"{self.name}-{start:03}.png")
        clicks = f"; clicks a turn, median: {median(self.clicks.values()):g}" if self.clicks else ""
        print(f"\n{self.name}{clicks}. The tallest, in {file}:")
        for height, kind, text, _ in self._tallest:
            print(f"- {height} px, {kind}: {' '.join(text.split())[:140]}")


async def survey(game, players, variants, options):
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder), seed=options.seed, drawn=True, emoji_gap=0) as world:
            world.env.backend.bot_user.name = "Tablekeeper"
            names = ["Player"] if game.realtime else ["Player", "Rival"]
            labels = [[option.label for option in variants]] if variants else []
            people = await world.start(game.key, names, computers=players - len(names), options=labels)
            async with open_phone(world, people) as phone:
                found = Survey(f"{game.key}-{players}p", phone, options)
                await play(world, people, found, options.clicks)
    return found


async def play(world, people, found, most):
    """A second person makes the first one wait. Only the first one's panels are measured."""
    you, turn = people[0], None
    panels = {person: (await person.slash("hand")).message for person in people}
    for _ in range(most):
        snapshot = await world.snapshot()
        if snapshot.table.outcome:
            return
        state, realtime = snapshot.state, snapshot.game.realtime
        awaited = {snapshot.table.seats[seat].user_id for seat in state.waiting_for()}
        mover = next((person for person in people if person.id in awaited), you)
        panels = {person: world.fresh(panel) for person, panel in panels.items()}
        if turn != (turn := state.turn):
            await found.measure("table", world.table, you)
            if mover is not you:
                await found.measure("waiting", panels[you], you)
        if mover is you and panels[you].moves:
            await found.measure("deciding", panels[you], you)
            if not realtime and state.window(snapshot.table.seat_of(you.id)) is None:
                found.clicks[turn] += 1
        if panels[mover].moves:
            await mover.use(*mover.sensible_click(panels[mover], snapshot))
        if realtime or not panels[mover].moves:
            await world.wait(4)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=list(GAMES), action="append", help="default: all")
    parser.add_argument("--players", type=int, help="only this count, with every variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="for a quick look, measure only every Nth message")
    parser.add_argument("--clicks", type=int, default=_MOST_CLICKS, help="for a quick look, stop after so many")
    parser.add_argument("--all", action="store_true", help="keep a screenshot of each message that is measured")
    parser.add_argument("--out", type=Path, default=Path("build/screens"), help="the folder for the screenshots")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    rows, steady = [], []
    for game in (GAMES[key] for key in options.game or GAMES):
        setups = [(game.players[0], ()), (game.players[-1], game.options)]
        for players, variants in [(options.players, game.options)] if options.players else setups:
            found = asyncio.run(survey(game, players, variants, options))
            found.report(options.out)
            rows += found.rows()
            steady += [found.steadiness()] if game.realtime else []
    header = (
        "Game",
        "Message",
        "Measured",
        "Median, px",
        "Tallest, px",
        "Words, median",
        f"{MEDIAN} / {TALLEST} / {WORDS}",
    )
    print_table("Messages at 390 px", header, rows, timed=False)
    if steady:
        header = "Game", "Panels", "Controls", "Times one moved", "Times resized", "Lowest control, px", "None moves"
        print_table("Real-time panels at 390 px", header, steady, timed=False)


if __name__ == "__main__":
    main()
