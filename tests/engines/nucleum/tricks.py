"""Plays cheap tricks on easy: `python -m tests.engines.nucleum.tricks PLAYERS GAMES [TRICK ...]`.

A trick is easy's own play with a strong taste for some moves, so fair play would win one game in PLAYERS.
"""

import sys
from itertools import permutations

from engines.nucleum import moves as m
from engines.nucleum.components.box import TURBINES
from engines.nucleum.components.schema import Verb
from engines.nucleum.computer import easy
from engines.nucleum.game import GAME
from engines.nucleum.rules import scoring
from engines.nucleum.steps import Laying


def plays(state, move, verb):
    actions = state.box.tiles[move.tile].actions if isinstance(move, m.PlayTile) else ()
    return any(state.box.actions[each].do is verb for each in actions)


def starve(state, player, move):
    """Buys all the tiles that it can."""
    if isinstance(move, m.Buy):
        return 8
    picks = isinstance(move, m.PickAction) and state.box.actions[move.action].do is Verb.DEVELOP
    return 4 * bool(state.tile_pile and (picks or plays(state, move, Verb.DEVELOP)))


def rush(state, player, move):
    """Empties the piles, and recharges early."""
    if state.last_round:
        return 0
    early = isinstance(move, m.Recharge) and player.recharges < 3 and len(player.played) >= 3
    if early or isinstance(move, m.PickContract):
        return 8
    if None in player.contracts and plays(state, move, Verb.CONTRACT):
        return 4
    return starve(state, player, move) if state.tile_pile else 0


def drag(state, player, move):
    """Leaves the last tiles, contracts and technology alone."""
    ends = {
        m.Buy: 0 < len(state.tile_pile) <= 8,
        m.PickContract: 0 < len(state.silver_pile) + len(state.gold_pile) <= 3,
        m.Unlock: len(player.technologies) == 7,
    }
    return -30 * (not state.last_round and ends.get(type(move), False))


def block(state, player, move):
    """Lays more railways. `blocking` puts them where the next player wants to."""
    return 2 * isinstance(move, m.PickRailway)


def blocking(state, player, moves):
    own = easy.MoveScorer(state, player)
    wanted = easy.MoveScorer(state, state.players[(player.seat + 1) % len(state.players)]).spaces

    def worth(move):
        space = state.board.spaces[move.space]
        return own.space(space) + own.matched(state.steps[-1].tile, space, move.turned) + wanted.get(move.space, 0)

    return max(moves, key=worth)


def fees(state, player, move):
    """Brings its turbines and the nucleums together."""
    match move:
        case m.PickPiece():
            return 6 * (move.piece in TURBINES)
        case m.Build():
            return 10 * (state.steps[-1].piece in TURBINES and state.board.sites[move.site].city in state.nucleums)
        case m.PlaceNucleum():
            turbines = (state.occupants[site] for site in state.board.cities[move.plant].turbines)
            return 5 * sum(each is not None and each.owner == player.seat for each in turbines)
    return 0


def rails(state, player, move):
    return 5 * isinstance(move, m.PickRailway)


TRICKS = {trick.__name__: trick for trick in (rush, drag, starve, block, rails, fees)}


def tricky_move(state, player, trick):
    scored = easy.scored_moves(state, player.seat)
    if trick is block and isinstance(state.steps[-1], Laying):
        return blocking(state, player, [move for _, move in scored])
    return max(scored, key=lambda each: each[0] + trick(state, player, each[1]))[1]


def lead(trick, players, number):
    """The trickster's final score less its best rival's. It plays each deal once from every seat."""
    deal, trickster = divmod(number, players)
    orders = list(permutations(range(4), players))
    state, experiments = GAME.start(players, 5000 + deal), orders[deal * 5 % len(orders)]
    while state.steps:
        seat = state.steps[-1].seat
        if not state.round:
            move = m.ChooseExperiment(experiments[seat])
        elif seat == trickster:
            move = tricky_move(state, state.players[seat], trick)
        else:
            move = easy.best_move(state, seat)
        state.play(seat, move)
    scores = [sum(scoring.points(state, player)) for player in state.players]
    return scores.pop(trickster) - max(scores)


if __name__ == "__main__":
    players, games = map(int, sys.argv[1:3])
    for name in sys.argv[3:] or TRICKS:
        leads = [lead(TRICKS[name], players, number) for number in range(games)]
        wins = sum(each > 0 for each in leads) + leads.count(0) / 2
        print(f"{name}: wins {wins:g} of {games}, with a mean lead of {sum(leads) / games:+.0f} VP")
