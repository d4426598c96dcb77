"""Simulated players. They know only what the stand-in shows them, and click its controls at random."""

import asyncio
import itertools
import random
import re
import time

from tests.standin.process import until

BUTTON, PRIMARY = 2, 1
IMPATIENCE = 4.0
"""Seconds after which a player whose click had no effect tries again."""
_numbers = itertools.count(1)


class Party:
    """Some people in a channel of their own, who play one game after another by DM."""

    def __init__(self, discord, game, people, *, computers=(), tabs=0.0):
        """`computers` are their levels. `tabs` is the share of the clicks on a panel that open one."""
        self.discord, self.game, self.computers, self.tabs = discord, game, list(computers), tabs
        self.browsing = set()
        """Those who have opened a tab."""
        self.channel = discord.add_channel()
        self.users = [discord.add_user(f"Player{next(_numbers)}") for _ in range(people)]
        self._last = {}

    @property
    def message(self):
        """The lobby or the table message of the present game."""
        public = (each for each in reversed(self.channel.messages.values()) if each.viewer is None)
        return next((each for each in public if each.button("Start") or each.controls("board:")), None)

    @property
    def table(self):
        """The number of the game that is being played."""
        hand = (message := self.message) and message.controls("hand:")
        return int(hand[0]["custom_id"].split(":")[1]) if hand else None

    def panel(self, user):
        messages = reversed(user.dm.messages.values()) if user.dm else ()
        return next((each for each in messages if each.viewer is None and each.components), None)

    def act(self, rng):
        """One of them does the next thing, if any can. Returns the interaction."""
        free = [user for user in self.users if self._is_free(user)]
        if self.table is None:
            interaction = self._set_up() if len(free) == len(self.users) else None
        elif deciding := [user for user in free if (panel := self.panel(user)) and panel.controls("move:")]:
            interaction = self.decide(rng.choice(deciding), rng)
        else:
            interaction = None
        if interaction is not None:
            self._last[interaction.user] = interaction
        return interaction

    def decide(self, user, rng):
        panel, last = self.panel(user), self._last.get(user)
        controls = panel.controls("move:")
        if last is not None and not last.answered.is_set():
            # Like a person, they press the same thing again. That is how a move could come to count twice.
            same = [each for each in controls if each["custom_id"] == last.data.get("custom_id")]
            if same and {*last.data.get("values", ())} <= {each["value"] for each in same[0].get("options", ())}:
                return self.discord.click(user, panel, same[0], last.data.get("values"))
        if self.tabs and rng.random() < self.tabs and (tabs := _other_tabs(panel)):
            self.browsing.add(user)
            return self.discord.click(user, panel, rng.choice(tabs))
        control = rng.choice(controls)
        if control["type"] == BUTTON:
            return self.discord.click(user, panel, control)
        values = {rng.choice(control["options"])["value"]}
        if control.get("min_values") == 0:
            values ^= {each["value"] for each in control["options"] if each.get("default")}
        return self.discord.click(user, panel, control, sorted(values))

    def lose_patience(self):
        for interaction in self._last.values():
            interaction.given_up = True

    def _is_free(self, user):
        last = self._last.get(user)
        return last is None or last.answered.is_set() or last.given_up or time.monotonic() - last.sent_at > IMPATIENCE

    def _set_up(self):
        lobby, host = self.message, self.users[0]
        if lobby is None or not lobby.button("Start"):
            return self.discord.slash(host, self.channel, "play", game=self.game)
        for user in self.users:
            if not re.search(rf"{user.name}\b", lobby.text):
                return self.discord.click(user, lobby, lobby.button("Join"))
        missing = self.computers[lobby.text.count("🤖") :]
        label = f"Add {missing[0]} computer".replace("easy ", "") if missing else "Start"
        return self.discord.click(host, lobby, lobby.button(label))


def _other_tabs(panel):
    return [each for each in panel.controls("tab:") if each["style"] != PRIMARY or each["label"].endswith("›")]


async def gather_round(parties, at_once=4):
    """Take each party through its lobby, until everybody has a panel."""
    room, rng = asyncio.Semaphore(at_once), random.Random(0)

    async def open_table(party):
        async with room:
            await until(lambda: party.table or (party.act(rng) and False), "a game to start")
            await until(lambda: all(map(party.panel, party.users)), "the panels")

    await asyncio.gather(*map(open_table, parties))


class Crowd:
    """Parties that share a rate of clicks, which arrive at random moments.

    A click is skipped if everybody is waiting for the bot, unless the crowd is insistent: then one clicks again.
    """

    def __init__(self, parties, rate, seed=0, *, insistent=False):
        self.parties, self.rate, self.insistent = parties, rate, insistent
        self.clicks = []
        self._rng = random.Random(seed)

    async def play(self, seconds=600):
        began = time.monotonic()
        for moment in sorted(self._rng.uniform(0, seconds) for _ in range(round(self.rate * seconds))):
            await asyncio.sleep(began + moment - time.monotonic())
            if not self._act() and self.insistent:
                self._rng.choice(self.parties).lose_patience()
                self._act()
        await asyncio.sleep(began + seconds - time.monotonic())

    def _act(self):
        first = self._rng.randrange(len(self.parties))
        for party in self.parties[first:] + self.parties[:first]:
            if interaction := party.act(self._rng):
                self.clicks.append(interaction)
                return True
        return False
