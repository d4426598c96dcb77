"""Builds only the position that a test needs, and plays moves written as a person would say them."""

import pytest

from engines.core import IllegalMove
from engines.nehemiah.components.schema import ROWS, Power
from engines.nehemiah.components.terms import TAGS
from engines.nehemiah.game import GAME
from engines.nehemiah.moves import DONE, Activate, Borrow, Chain, Lead, Order, Pick, Place, Recruit, Rest, Swap
from engines.nehemiah.position import Worker
from engines.nehemiah.rules import turns
from engines.nehemiah.rules.cards import put_cubes

RED, BLUE, YELLOW, GREEN = range(4)
FACES = {card.name: face for face, card in enumerate(GAME.components.cards)}
_VERBS = {"send": Place, "rest": Rest, "recruit": Recruit, "order": Order, "pick": Pick, "swap": Swap}
_USES = {"activate": Activate, "pay": Chain, "second": Borrow}


def standing(seat, card="1 wood"):
    return card, Worker(seat)


def exhausted(seat, card="1 wood"):
    return card, Worker(seat, exhausted=True)


def neutral(placer, card="1 wood"):
    return card, Worker(placer, exhausted=True, neutral=True)


def free(card="1 wood"):
    return card, None


def position(players=4, active=RED, leaders=None, last_deal_of=None, stops=(), **columns):
    """Red starts, and all have 2 wood and 4 gold. `leaders` are by seat; in round `last_deal_of` the deck is empty."""
    state = GAME.start(players, seed=1, options=() if leaders is None else ["leaders"])
    state.first, state.active, state.steps, state.stops = RED, active, [], stops
    for seat, player in enumerate(state.players):
        player.wood, player.gold, player.leaders = 2, 4, tuple((leaders or {}).get(seat, ()))
    for name, rows in columns.items():
        for slot, (card, worker) in enumerate(rows, "abcde".index(name) * ROWS):
            state.cards[slot], state.workers[slot] = FACES[card], worker
            if worker and worker.neutral:
                state.players[worker.owner].neutrals -= 1
            elif worker:
                state.players[worker.owner].spare -= 1
    if last_deal_of:
        state.round = last_deal_of
        state.decks[:last_deal_of] = [()] * last_deal_of
    state.idle_turns = 0
    turns.begin_turn(state)
    state.settle([])
    return state


def give_cubes(state, area, *cubes):
    for player, amount in zip(state.players, cubes, strict=False):
        put_cubes(player, area, amount)


def move(said):
    """Such as "send A1", "activate A2", "pay A1", "activate A1 B3" (with picks), "lead herald" or "done"."""
    if not isinstance(said, str):
        return said
    verb, *words = said.split()
    if verb == "done":
        return DONE
    if verb == "lead":
        return Lead(Power(words[0]))
    slot, *rest = (TAGS.index(word) for word in words)
    return _USES[verb](slot, tuple(rest)) if verb in _USES else _VERBS[verb](slot, *rest)


def play(state, seat, *moves):
    events = []
    for each in map(move, moves):
        assert each in state.moves(seat), state.refusal(seat, each)
        events += state.apply(seat, each)
    return events


def refused(state, seat, said):
    """The reason, once it is sure that the move is not offered and changes nothing."""
    before = GAME.save(state)
    assert move(said) not in state.moves(seat)
    with pytest.raises(IllegalMove) as error:
        state.apply(seat, move(said))
    assert GAME.save(state) == before
    return str(error.value)


def purse(state, seat):
    return state.players[seat].wood, state.players[seat].gold


def on(state, tag):
    return state.workers[TAGS.index(tag)]


def any_turn(state):
    """Plays a turn that clears nothing if it can, and returns whose it was."""
    seat, turn = state.active, state.turn
    while state.turn == turn and state.outcome() is None:
        moves = state.moves(seat)
        state.apply(seat, DONE if DONE in moves else moves[0])
    return seat
