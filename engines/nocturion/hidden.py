"""Resampling what a seat cannot see: the decks, the other hands, a search, and a curse that is not given yet."""

from msgspec.structs import replace

from engines.nocturion.position import Position
from engines.nocturion.steps import Task


def redraw(state: Position, seat: int | None) -> None:
    rivals = [player for other, player in enumerate(state.players) if other != seat]
    step = state.steps[-1] if state.steps and state.steps[-1].seat != seat else None
    found = step.cards if step else ()

    unseen = state.reshuffled([*state.beast_deck, *found, *(card for player in rivals for card in player.hand)])
    for player in rivals:
        size = len(player.hand)
        player.hand, unseen = tuple(sorted(unseen[:size])), unseen[size:]
    if step and found:
        state.steps[-1] = replace(step, cards=unseen[: len(found)])
    state.beast_deck = unseen[len(found) :]

    if step and step.task is Task.AFFLICT:
        curses = state.reshuffled([*state.curse_deck, step.subject])
        state.steps[-1], state.curse_deck = replace(step, subject=curses[0]), curses[1:]
    else:
        state.curse_deck = state.reshuffled(state.curse_deck)
    state.quest_decks = tuple(state.reshuffled(deck) for deck in state.quest_decks)


def recall_discards(state: Position, seat: int) -> None:
    """In a resampled state, deal the rivals' hands again from the piles that they were seen to draw from."""
    if not (numbers := state.reshuffles):
        return
    rivals = [player for other, player in enumerate(state.players) if other != seat]
    unseen = [*(card for player in rivals for card in player.hand), *state.beast_deck]
    for player in rivals:
        hand = []
        for number in (*player.redrawn, *(0 for _ in player.hand))[: len(player.hand)]:
            # A game that was begun from a guess, as a plan is, may have no such card left.
            hand.append(next((card for card in unseen if numbers[card] == number), unseen[-1]))
            unseen.remove(hand[-1])
        player.hand = tuple(sorted(hand))
    state.beast_deck = tuple(unseen)


def shuffle_undrawn(state: Position) -> None:
    state.beast_deck, state.curse_deck = state.reshuffled(state.beast_deck), state.reshuffled(state.curse_deck)
    state.quest_decks = tuple(state.reshuffled(deck) for deck in state.quest_decks)
