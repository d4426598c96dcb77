"""Drawing cards, and turning the discards into a new pile."""

from engines.core import TABLE, Event, count, who
from engines.core.rules import Log
from engines.nodwick.components.cards import Cards, joined
from engines.nodwick.components.terms import in_brief, spelled
from engines.nodwick.position import Position


def draw(state: Position, seat: int, number: int, log: Log) -> None:
    """Draw what there is, and recycle the discards the moment that the pile is empty."""
    drawn: Cards = ()
    for _ in range(number):
        _recycle(state, log)
        drawn += state.pile[-1:]
        state.pile = state.pile[:-1]
        _recycle(state, log)
    if drawn:
        player = state.players[seat]
        player.hand = joined(player.hand, drawn)
        text = f"You draw {spelled(state.box.names, drawn)}."
        marks, brief = tuple(f"hand {seat} {card}" for card in drawn), f"You drew {in_brief(state.box.names, drawn)}"
        log.append(Event(text, (seat,), marks, reveals=True, brief=brief, by=TABLE))
    if len(drawn) < number:
        log.append(Event(f"Both piles are empty, so {who(seat)} draws {count(len(drawn), 'card')}."))


def _recycle(state: Position, log: Log) -> None:
    if state.discards and not state.pile:
        state.recycled = tuple(sorted(state.discards))
        state.pile, state.discards = state.rng.shuffled(state.discards), ()
        text = f"The discards are shuffled into a new draw pile of {count(len(state.pile), 'card')}."
        log.append(Event(text, reveals=True))
