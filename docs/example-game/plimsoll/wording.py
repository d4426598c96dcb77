"""All that the game says."""

from plimsoll.components import HAND, PlimsollBox
from plimsoll.position import Load, PlimsollView, weigh
from plimsoll.state import PlimsollState
from tablekeeper import Choice, Decision, Group, Layout, Move, Tone, Topic, Wording, count, listed, who

SAILS, SINKS = "⛴️", "🌊"
LETTERS = "ABC"
LOADING = (
    "Load one crate onto any ferry, and draw another. A ferry that is loaded **exactly** to its line sails: each crate "
    "aboard scores its weight for its owner, and you get the bonus. One that is loaded **over** its line sinks: its "
    "crates are lost, and you pay the fine. Either way, it is replaced by an empty one."
)


def choice(state: PlimsollState, move: Load) -> Choice:
    name, letter = state.box.ferries[move.ferry].name, LETTERS[move.ferry]
    left = state.room(move.ferry) - move.weight
    if left == 0:
        verb, detail, emoji, tone = "sails", f"The {name} sails, and you get its bonus", SAILS, Tone.GOOD
    elif left < 0:
        verb, detail, emoji, tone = "sinks", f"The {name} sinks, and you pay the fine", SINKS, Tone.DANGER
    else:
        verb, detail, emoji, tone = "on", f"The {name} then has {left} to go", "", Tone.PLAIN
    return Choice(move, f"{move.weight} {verb} {letter}", detail, emoji, tone, place=name, tag=letter)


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
        explain = "A crate scores only if its ferry is filled exactly. One too heavy sinks all that is aboard."
        return Decision("Load a crate onto a ferry.", groups, explain, topics=("loading",))

    def reason(self, state: PlimsollState, seat: int, move: Move) -> str:
        assert isinstance(move, Load)
        ferry, cargo = state.box.ferries[move.ferry], state.cargo[move.ferry]
        left, own = state.room(move.ferry) - move.weight, sum(crate.weight for crate in cargo if crate.seat == seat)
        if left == 0:
            return f"The {ferry.name} sails, and you score {own + move.weight + ferry.bonus}."
        if left < 0:
            return f"The {ferry.name} sinks, with a weight of {weigh(cargo) - own} that your rivals loaded."
        return f"It puts {move.weight} of yours aboard the {ferry.name}, and leaves a gap of {left}."

    def status(self, view: PlimsollView) -> str:
        return f"Round {view.round} of {view.box.parts.rounds}"

    def hand(self, view: PlimsollView) -> str:
        return f"Your crates weigh {listed(map(str, view.hand))}."

    def describe(self, view: PlimsollView) -> str:
        scores = "\n".join(f"{who(seat)} has {count(score, 'point')}." for seat, score in enumerate(view.scores))
        parts = [self.status(view), scores, "\n".join(harbour(view))]
        return "\n\n".join([*parts, self.hand(view)] if view.hand else parts)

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
            Topic("overview", "How to play", "Rules", overview, keywords=("win", "score")),
            Topic("loading", "Loading a crate", "Rules", LOADING, tip, ("turn", "sail", "sink")),
            Topic("end", "The end", "Rulings", "Crates still in the harbour score nothing. Tied players share a rank."),
            Topic("values", "Ferries and crates", "House values", "\n".join(values)),
        ]
