"""All that the game says."""

from plimsoll.components import HAND, PlimsollBox
from plimsoll.position import Load, PlimsollView, weigh
from plimsoll.state import PlimsollState
from tablekeeper import Choice, Decision, Group, Layout, Tone, Topic, Wording, count, listed, who

LOADING = (
    "Load one crate onto any ferry, and draw another. A ferry that is loaded **exactly** to its line sails: each crate "
    "aboard scores its weight for its owner, and you get the bonus. One that is loaded **over** its line sinks: its "
    "crates are lost, and you pay the fine. Either way, it is replaced by an empty one."
)


def choice(state: PlimsollState, move: Load) -> Choice:
    name, left = state.box.ferries[move.ferry].name, state.room(move.ferry) - move.weight
    if left == 0:
        return Choice(move, f"{move.weight} sails {name}", emoji="⛴️", tone=Tone.GOOD)
    if left < 0:
        return Choice(move, f"{move.weight} sinks {name}", emoji="🌊", tone=Tone.DANGER)
    return Choice(move, f"{move.weight} on {name}")


def harbour(view: PlimsollView) -> list[str]:
    return [
        f"The {ferry.name} carries {weigh(cargo)} of {ferry.line}, with a bonus of {ferry.bonus}: "
        f"{listed(f'{crate.weight} of {who(crate.seat)}' for crate in cargo) or 'no crates'}."
        for ferry, cargo in zip(view.box.ferries, view.cargo, strict=True)
    ]


class PlimsollWording(Wording[PlimsollState, PlimsollView, PlimsollBox]):
    def decision(self, state: PlimsollState, seat: int) -> Decision | None:
        if not (moves := [move for move in state.moves(seat) if isinstance(move, Load)]):
            return None
        groups = tuple(
            Group(ferry.name, tuple(choice(state, move) for move in moves if move.ferry == index), Layout.BUTTONS)
            for index, ferry in enumerate(state.box.ferries)
        )
        prompt = f"{self.hand(state.view(seat))} Load one onto a ferry."
        return Decision(prompt, groups, explain=LOADING, topics=("loading",))

    def status(self, view: PlimsollView) -> str:
        scores = " · ".join(f"{who(seat)} **{score}**" for seat, score in enumerate(view.scores))
        return f"Round {view.round} of {view.box.parts.rounds}\n{scores}"

    def hand(self, view: PlimsollView) -> str:
        return f"Your crates weigh {listed(map(str, view.hand))}."

    def describe(self, view: PlimsollView) -> str:
        return "\n\n".join([self.status(view), "\n".join(harbour(view)), *([self.hand(view)] if view.hand else [])])

    def topics(self, box: PlimsollBox) -> list[Topic]:
        overview = (
            f"You hold {HAND} crates that nobody else sees, and share the ferries with your rivals. Get your crates "
            f"across, and sink theirs. After {box.parts.rounds} rounds, the most points win."
        )
        values = [
            *(f"- The {each.name} has a line of {each.line} and a bonus of {each.bonus}." for each in box.ferries),
            *(f"- Weight {each.weight}: {count(each.copies, 'crate')}." for each in box.parts.crates),
            f"- The fine is {count(box.parts.fine, 'point')}.",
        ]
        tip = "Leave a gap that only you can fill. A rival with nothing aboard may gladly pay the fine."
        return [
            Topic("overview", "How to play", "Rules", overview),
            Topic("loading", "Loading a crate", "Rules", LOADING, tip),
            Topic("end", "The end", "Rulings", "Crates still in the harbour score nothing. Tied players share a rank."),
            Topic("values", "Ferries and crates", "House values", "\n".join(values)),
        ]
