"""A game of Nocturion in progress."""

from collections.abc import Sequence
from typing import Self

from engines.core import Ability, Event, Move, Outcome, Rng, State, Window
from engines.nocturion import abilities, flow, hidden, invariants, rounds
from engines.nocturion.components import FACE_UP_QUESTS, NONE, RESOURCES, SPOTS, SUPPLY, NocturionBox
from engines.nocturion.moves import DECLINE, Lift, UseBeast
from engines.nocturion.parts import Timing, Trigger
from engines.nocturion.player import Player
from engines.nocturion.steps import Step, Task
from engines.nocturion.views import NocturionView, view_of

_CLOCKWISE = {size: [tuple((seat + i) % size for i in range(size)) for seat in range(size)] for size in (2, 3, 4)}
_WINDOW_TIMINGS = (Timing.ON_GATHER, Timing.REACTION)


class Nocturion(State, kw_only=True):
    box: NocturionBox
    players: list[Player]
    steps: list[Step]
    """The game is over when none is left."""
    first: int
    opener: int
    """The first round's First Player."""
    active: int
    """Whose pick or turn it is; NONE after the round's last turn."""
    round: int = 0
    year: int = 1
    marker: int = NONE
    """The season marker's space, clockwise from the first of Winter."""
    idle_rounds: int = 0
    """The rounds begun since the marker last moved."""
    stalled: bool = False

    city: tuple[int, ...]
    """By spot, its location. Each block has three spots, and the blocks go clockwise from the north."""
    stocked: list[bool]
    placed: list[int]
    """By spot, the face of its die, or 0."""
    placers: list[int]
    reserve: list[int]
    pool: tuple[int, ...] = ()
    hammer: int = NONE
    cup: int = NONE

    quests: tuple[int, ...]
    """The nine face-up slots, level 1 first."""
    quest_decks: tuple[tuple[int, ...], ...]
    beast_deck: tuple[int, ...]
    beast_discards: tuple[int, ...] = ()
    curse_deck: tuple[int, ...]
    curse_discards: tuple[int, ...] = ()

    worked: tuple[int, ...] = ()
    """Each use of a beast in this turn."""
    last_actor: int = NONE
    """Whose action is under way. When it is over, the others get their stops."""
    begun: int = 0
    """The last turn in which its player has made a move."""

    @classmethod
    def opening(cls, players: int, box: NocturionBox, rng: Rng) -> Self:
        def shuffled(cards: Sequence[int]) -> tuple[int, ...]:
            rng.shuffle(pile := list(cards))
            return tuple(pile)

        first = rng.below(players)
        levels = [shuffled([i for i, quest in enumerate(box.quests) if quest.level == level]) for level in (1, 2, 3)]
        # With more than ten locations of one resource, the last ones start empty.
        city, stocked, reserve = shuffled(range(SPOTS)), [], [SUPPLY for _ in RESOURCES]
        for location in city:
            stocked.append(reserve[box.produces[location]] > 0)
            reserve[box.produces[location]] -= stocked[-1]
        return cls(
            box=box,
            serials=[1] * players,
            players=[Player() for _ in range(players)],
            steps=[Step(Task.ROUND), *(Step(Task.LEAD, seat) for seat in reversed(_CLOCKWISE[players][first]))],
            first=first,
            opener=first,
            active=first,
            city=city,
            stocked=stocked,
            placed=[0] * SPOTS,
            placers=[NONE] * SPOTS,
            reserve=reserve,
            quests=tuple(quest for level in levels for quest in level[:FACE_UP_QUESTS]),
            quest_decks=tuple(level[FACE_UP_QUESTS:] for level in levels),
            beast_deck=shuffled(range(len(box.beasts))),
            curse_deck=shuffled(box.curse_deck),
            rng=rng,
        )

    # What the rules share

    @property
    def last_year(self) -> int:
        return self.box.last_years[len(self.players)]

    def shuffled(self, cards: Sequence[int]) -> tuple[int, ...]:
        self.rng.shuffle(pile := sorted(cards))
        return tuple(pile)

    def can(self, step: Step) -> bool:
        return flow.can(self, step)

    def listens(self, seat: int, trigger: Trigger) -> bool:
        return not self.box.listeners[trigger].isdisjoint(self.players[seat].beasts)

    def announce(self, trigger: Trigger, actor: int, subject: int = NONE, amount: int = 1) -> None:
        """Let beasts answer a deed, clockwise from the active seat. Its doer has a say only in a gathering."""
        for seat in reversed(self.clockwise(actor if self.active == NONE else self.active)):
            if (seat != actor or trigger is Trigger.GATHER) and self.listens(seat, trigger):
                self.steps.append(Step(Task.REACT, seat, amount, subject, True, "", actor, trigger))

    def threaten(self, blow: Step, trigger: Trigger) -> None:
        """The victim's reactions come before the blow that they may cancel."""
        self.steps += (blow, Step(Task.REACT, blow.seat, 1, blow.subject, True, "", blow.rival, trigger))

    # Playing

    def waiting_for(self) -> Sequence[int]:
        return (self.steps[-1].seat,) if self.steps else ()

    def may_act(self) -> Sequence[int]:
        if not self.steps:
            return ()
        step = self.steps[-1]
        if step.task not in flow.BETWEEN_ACTIONS:
            return (step.seat,)
        seats, any_time = [step.seat], self.box.any_time
        for seat, player in enumerate(self.players):
            might = (player.heirlooms and not player.power_spent) or not any_time.isdisjoint(player.beasts)
            if might and seat != step.seat and abilities.any_time_uses(self, seat):
                seats.append(seat)
        return seats

    def moves(self, seat: int) -> list[Move]:
        return flow.moves(self, seat)

    def refusal(self, seat: int, move: Move) -> str | None:
        return flow.refusal(self, seat, move)

    def play(self, seat: int, move: Move) -> list[Event]:
        return flow.play(self, seat, move)

    def mid_action(self) -> bool:
        if not self.steps:
            return False
        # A turn is many small actions and reactions, and spectators get them together.
        begun = self.begun == self.turn and any(step.task is Task.TURN for step in self.steps)
        return begun or self.window(self.steps[-1].seat) is not None

    # Acting out of turn

    def window(self, seat: int) -> Window | None:
        if seat not in self.waiting_for():
            return None
        step = self.steps[-1]
        if step.task is Task.STOP:
            return Window(DECLINE)
        if step.task is Task.MAKE_ROOM:
            return Window(Lift(self.players[seat].curses[0]))
        if seat == self.active:
            return None
        if step.task is Task.REACT:
            uses = [move for move in flow.answers(self, step) if isinstance(move, UseBeast)]
            standing = step.trigger is not Trigger.SUMMONED
            return Window(DECLINE, {_key(move.beast): move for move in uses if standing})
        return Window(None)

    def abilities(self, seat: int) -> Sequence[Ability]:
        box = self.box
        return [
            Ability(_key(beast), f"{box.beasts[beast].name}, on rivals' turns")
            for beast in self.players[seat].beasts
            if box.beasts[beast].timing in _WINDOW_TIMINGS
        ]

    def can_stop(self, seat: int) -> bool:
        player = self.players[seat]
        unlocked = self.box.house_powers[player.house][len(player.heirlooms)]
        return bool(unlocked) or not self.box.any_time.isdisjoint(player.beasts)

    # The end

    def outcome(self) -> Outcome | None:
        if self.steps:
            return None
        reason = "The season marker stood still until the last year." if self.stalled else "The last year has come."
        return rounds.final_score(self, reason)

    def score_now(self) -> Outcome:
        return self.outcome() or rounds.final_score(self, "The game was ended early.")

    # Knowledge

    def view(self, seat: int | None) -> NocturionView:
        return view_of(self, seat)

    def copy(self) -> Self:
        other: Self = self.__copy__()  # type: ignore[attr-defined]
        other.rng = self.rng.copy()
        other.serials, other.steps = self.serials.copy(), self.steps.copy()
        other.players = [player.__copy__() for player in self.players]  # type: ignore[attr-defined]
        other.stocked, other.reserve = self.stocked.copy(), self.reserve.copy()
        other.placed, other.placers = self.placed.copy(), self.placers.copy()
        return other

    def redraw_hidden(self, seat: int | None) -> None:
        hidden.redraw(self, seat)

    def shuffle_undrawn(self) -> None:
        self.beast_deck, self.curse_deck = self.shuffled(self.beast_deck), self.shuffled(self.curse_deck)
        self.quest_decks = tuple(self.shuffled(deck) for deck in self.quest_decks)

    # Checks and reports

    def check(self) -> None:
        invariants.check(self)

    def roles(self) -> Sequence[str]:
        return [self.box.houses[player.house].name if player.house != NONE else "" for player in self.players]

    def measures(self) -> dict[str, float]:
        players, winners = self.players, self.score_now().winners
        order = enumerate(self.clockwise(self.opener), 1)
        return {
            **{f"win share, opening place {place}": (seat in winners) / len(winners) for place, seat in order},
            "rounds": self.round,
            "quests each": sum(len(player.quests) for player in players) / len(players),
            "heirlooms each": sum(len(player.heirlooms) for player in players) / len(players),
            "beasts each": sum(len(player.beasts) for player in players) / len(players),
        }


def _key(beast: int) -> str:
    return f"beast-{beast}"
