"""Makes a step's choices, and keeps track of those that cost more than they seem to."""

from collections.abc import Iterator

from engines.core import Choice, Tone, listed
from engines.nucleum import steps as s
from engines.nucleum.components.schema import Action
from engines.nucleum.components.terms import amounts_text, verb_text
from engines.nucleum.moves import NucleumMove
from engines.nucleum.position import Position
from engines.nucleum.rules.resources import conversions_for
from engines.nucleum.text.consequences import forfeited, price_of
from engines.nucleum.text.fitting import detail, label


class Offers:
    def __init__(self, state: Position, step: s.Step) -> None:
        self.state, self.step, self.player = state, step, state.players[step.seat]
        self.box, self.board = state.box, state.board
        self._catches: dict[str, list[Choice]] = {}

    @property
    def action(self) -> Action:
        assert isinstance(self.step, s.Acting | s.Doing | s.Placing | s.Signing | s.Routing | s.Fuelling)
        assert self.step.action is not None
        return self.state.action(self.player, self.step.action)

    def converts(self, thaler: int, workers: int = 0) -> str:
        converted = amounts_text(0, *conversions_for(self.player, thaler, workers), none="")
        return converted and f"Converts {converted}"

    def offer(
        self,
        move: NucleumMove,
        text: str,
        *details: str,
        emoji: str = "",
        tone: Tone = Tone.PLAIN,
        at: tuple[str, str] = ("", ""),
    ) -> Choice:
        """`at` is the choice's place and tag."""
        lost = listed(map(verb_text, forfeited(self.state, move)))
        catches = [
            each for each in (lost and f"You would lose {lost}", self.converts(*price_of(self.state, move))) if each
        ]
        words = detail((*catches, *details))
        choice = Choice(move, label(text), words, emoji, Tone.PLAIN if lost else tone, place=at[0], tag=at[1])
        for catch in catches:
            self._catches.setdefault(catch, []).append(choice)
        return choice

    def cautions(self, buttons: list[Choice]) -> Iterator[str]:
        """The catches of those buttons whose details give way to the picture."""
        pictured = [choice for choice in buttons if choice.place]
        for catch, choices in self._catches.items():
            names = [choice.label.partition(":")[0] for choice in choices if choice in pictured]
            if names:
                yield (
                    f"{catch}."
                    if len(names) == len(pictured)
                    else f"{', '.join(names)}: {catch[0].lower()}{catch[1:]}."
                )
