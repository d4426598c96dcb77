"""Guesses at the hidden cards that agree with all that the table has seen."""

from engines.core import Rng
from engines.nodwick.components.cards import CARDS, Card, joined, lacking
from engines.nodwick.position import Position
from engines.nodwick.state import NodwickState


def recall(state: NodwickState, seat: int, rng: Rng) -> NodwickState:
    """A resampled state in which rivals hold the cards seen with them, and the pile only cards shuffled into it."""
    world = state.resample(seat, rng)
    hands = {rival: _staked(world, rival) for rival in range(world.player_count) if rival != seat}
    loose = list(world.pile)
    for rival, hand in hands.items():
        loose += lacking(hand, world.players[rival].hand)
    for rival, hand in hands.items():
        player = world.players[rival]
        for card in lacking(hand, player.seen):
            if card in loose and len(hand) < len(player.hand):
                loose.remove(card)
                hand.append(card)
    never_shuffled_in = lacking(world.recycled, loose)
    loose = [*rng.shuffled(lacking(never_shuffled_in, loose)), *rng.shuffled(never_shuffled_in)]
    world.pile, held = tuple(loose[: len(world.pile)]), list(rng.shuffled(loose[len(world.pile) :]))
    for rival, hand in hands.items():
        player = world.players[rival]
        player.hand = joined(tuple(hand), [held.pop() for _ in player.hand[len(hand) :]])
    return world


def _staked(state: Position, seat: int) -> list[Card]:
    """The fewest cards that back the seat's offers."""
    concealed: list[Card] = []
    in_full: list[Card] = []
    made = [offer for offer in state.offers if offer.maker == seat]
    for offer, stake in zip(made, state.players[seat].stakes, strict=True):
        concealed += [card for card, face in zip(stake.cards, offer.shown, strict=True) if card != face]
        in_full += lacking(in_full, [face for face in offer.shown if face in CARDS])
    return concealed + in_full
