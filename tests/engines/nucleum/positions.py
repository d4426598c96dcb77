"""Builds just the position that a test needs, and plays it by the labels that a player reads."""

import re

from engines.nucleum.components.box import MINES, TURBINES
from engines.nucleum.components.schema import Kind
from engines.nucleum.game import GAME
from engines.nucleum.moves import ChooseExperiment, PlayTile, Unlock
from engines.nucleum.position import Occupant, Railway, changed
from engines.nucleum.rules import building, networks, railways
from engines.nucleum.rules.rewards import receive
from engines.nucleum.steps import Acting, EndingTurn, Origin, StartingTurn

BOX = GAME.components
A, B, C, D = range(4)


def position(players=4, experiments=(A, B, C, D), box=None, **fields):
    """The first turn on an empty map, with no contract held. `fields` are set on the first player."""
    state = GAME.start(players, 1, components=box)
    while not state.round:
        seat = state.waiting_for()[0]
        state.apply(seat, ChooseExperiment(experiments[seat]))
    state.occupants, state.neutrals = [None] * len(state.occupants), ()
    state.nucleums, state.purple = (city(state, "Glashütte"),), (None, None, None)
    for player in state.players:
        player.contracts = (None,) * 4
    for name, value in fields.items():
        setattr(state.players[0], name, value)
    state.players[0].reserve = fields.get("reserve", 18 - state.players[0].workers)
    return state


def city(state, name):
    return next(each.index for each in state.board.cities if each.name == name)


def site(state, tag):
    return next(each.index for each in state.board.sites if each.tag == tag)


def tile(tag):
    return next(index for index, each in enumerate(BOX.tiles) if each.tag == tag)


def contract(tag):
    return int(tag[1:]) - 1


def put(state, seat, name, tag, energized=False, uranium=0):
    player, piece, index = state.players[seat], BOX.piece_names.index(name), site(state, tag)
    state.occupants[index], state.energized[index] = Occupant(seat, piece), energized
    player.sites = changed(player.sites, piece, index)
    networks.add_city(player, state.board.sites[index].city)
    if piece in MINES:
        player.stock = changed(player.stock, building.row_of(piece), uranium)
    if piece in TURBINES:
        power = BOX.kits[player.experiment].turbine_powers[building.row_of(piece)]
        player.powers = tuple(sorted((*player.powers, power)))


def put_neutral(state, icon, need, tag):
    index = next(n for n, each in enumerate(BOX.parts.neutrals) if each.icons == (Kind(icon),) and each.need == need)
    state.occupants[site(state, tag)] = Occupant(None, index)
    state.neutrals += (site(state, tag),)


def put_rail(state, seat, number, tag="M01", turned=False):
    space, player = state.board.spaces[number - 1], state.players[seat]
    link = state.board.links[space.link]
    state.rails[space.index] = Railway(seat, tile(tag), turned)
    player.railways += 1
    for each in space.cities:
        if each is not None:
            networks.add_city(player, each)
    if len(owners := railways.owners_of(state, link)) == len(link.spaces):
        networks.connect(state, *link.cities)
        for owner in set(owners):
            networks.join(state.players[owner], *link.cities)
            state.players[owner].lines += 1


def put_lines(state, seat, *names):
    for name in names:
        for space in next(link.spaces for link in state.board.links if link.name == name):
            put_rail(state, seat, space + 1)


def hold(state, *tags):
    player = state.players[state.active]
    player.pool += tuple(tile(tag) for tag in tags if tile(tag) not in player.pool)


def play_tile(state, tag):
    hold(state, tag)
    return state.apply(state.active, PlayTile(tile(tag)))


def give_action(state, action, may_fulfil=False):
    """Starts a turn that has this one action."""
    state.steps[-1:] = EndingTurn(0), Acting(0, (state.box.actions.index(action),), Origin.BOARD, may_fulfil)
    state.settle([])


def give(state, gain, seat=0):
    log = []
    receive(state, state.players[seat], gain, log)
    state.settle(log)
    return log


def decision(state):
    return GAME.wording.decision(state, state.waiting_for()[0])


def labels(state):
    return [choice.label for choice in decision(state).choices()]


def find(state, start):
    """By the start of its label or, for a tile or a technology, by its name in the catalogue."""
    move = None
    if start in (each.tag for each in BOX.tiles):
        move = PlayTile(tile(start))
    elif re.fullmatch(r"[A-D][1-8]", start):
        move = Unlock(int(start[1]) - 1)
    choices = decision(state).choices()
    found = [choice for choice in choices if (choice.move == move if move else choice.label.startswith(start))]
    assert found, f"no label starts with {start!r}: {labels(state)}"
    return found[0]


def click(state, *starts):
    """Plays the first choice whose label starts with each text, and returns the texts of the events."""
    events = []
    for start in starts:
        events += state.apply(state.waiting_for()[0], find(state, start).move)
    return [event.text for event in events if event.text]


def refusal(state, move):
    return state.refusal(state.waiting_for()[0], move)


def turn_of(state, seat):
    state.active, state.steps = seat, [StartingTurn(seat)]
