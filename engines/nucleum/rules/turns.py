"""The three kinds of turn, the order of a turn's actions, and the handover to the next player."""

from collections.abc import Callable, Iterator

from engines import core
from engines.core import Actions, Event, Log, Rule, by_itself, listed, skip_unless
from engines.core.tuples import without
from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.components.terms import action_text
from engines.nucleum.moves import Fulfil, NucleumMove, Pass, PickAction, PickRailway, PlayTile, Recharge, Subsidize
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position
from engines.nucleum.rules import building, contracts, develop, energize
from engines.nucleum.rules.endgame import end_if_stalled
from engines.nucleum.rules.passing import always_legal, passing
from engines.nucleum.rules.railways import pick_railway, why_not_pick_railway, why_not_railway
from engines.nucleum.rules.recharge import recharge
from engines.nucleum.rules.resources import can_pay
from engines.nucleum.rules.rewards import subsidies, subsidize, why_not_subsidize
from engines.nucleum.steps import Acting, Doing, EndingTurn, MarkingLast, Origin, StartingTurn

_FIRST_CHOICES: dict[Verb, Callable[[Position, Player, Action], Iterator[NucleumMove]]] = {
    Verb.URBANIZE: building.pieces,
    Verb.INDUSTRIALIZE: building.pieces,
    Verb.DEVELOP: develop.first_tiles,
    Verb.CONTRACT: contracts.on_offer,
    Verb.ENERGIZE: energize.buildings,
}
_IMPOSSIBLE = {
    Verb.URBANIZE: "No building that you can afford has a free site in your networks.",
    Verb.INDUSTRIALIZE: "No mine or turbine that you can afford has a free site in your networks.",
    Verb.DEVELOP: "The market has no tile that you can afford.",
    Verb.CONTRACT: "You need a free contract slot, and a contract in the offer.",
    Verb.ENERGIZE: "No building of yours or neutral one is connected to a plant with fuel that you can afford.",
    Verb.SUBSIDIZE: "You cannot pay for it.",
}


def turn_choices(state: Position, step: StartingTurn) -> list[NucleumMove]:
    player = state.players[step.seat]
    moves: list[NucleumMove] = [*map(PlayTile, player.pool)] if len(player.played) < state.box.slots else []
    if player.pool and why_not_railway(state, player) is None:
        moves += [PickRailway(tile) for tile in player.pool if state.box.tiles[tile].ends]
    moves.append(Recharge())
    return moves


def why_not_play(state: Position, step: StartingTurn, move: PlayTile) -> str | None:
    player = state.players[step.seat]
    if move.tile not in player.pool:
        return "That tile is not in your pool."
    return None if len(player.played) < state.box.slots else "All the slots on top of your board are full."


def play_tile(state: Position, step: StartingTurn, move: PlayTile, log: Log) -> None:
    player = state.players[step.seat]
    tile, seat = state.box.tiles[move.tile], player.seat
    player.pool, player.played = without(player.pool, move.tile), (*player.played, move.tile)
    origin = Origin.DIRECTIVE if tile.directive else Origin.BOARD
    state.steps += EndingTurn(seat), Acting(seat, tile.actions, origin, may_fulfil=True, fresh=True)
    log.append(Event(f"{SEATS[seat]} plays [{tile.name}].", marks=OWN_BOARD[seat], uses=(f"tile: {tile.tag}",)))


# Actions


def first_choices(state: Position, player: Player, index: int) -> Iterator[NucleumMove]:
    action = state.action(player, index)
    if action.do is Verb.SUBSIDIZE:
        return subsidies(state, player, index)
    return _FIRST_CHOICES[action.do](state, player, action)


def why_not_action(state: Position, player: Player, index: int) -> str | None:
    action = state.action(player, index)
    if action.do is Verb.SUBSIDIZE:
        possible = can_pay(player, action.price)
    else:
        possible = next(_FIRST_CHOICES[action.do](state, player, action), None) is not None
    return None if possible else _IMPOSSIBLE[action.do]


def actions(state: Position, step: Acting) -> list[NucleumMove]:
    player = state.players[step.seat]
    moves: list[NucleumMove] = []
    if (only := step.action) is not None:
        moves += first_choices(state, player, only)
    else:
        for index in dict.fromkeys(step.actions):
            if state.box.actions[index].do is Verb.SUBSIDIZE:
                moves += subsidies(state, player, index)
            elif why_not_action(state, player, index) is None:
                moves.append(PickAction(index))
    if step.may_fulfil:
        moves += map(Fulfil, contracts.fulfillable(state, player))
    moves.append(Pass())
    return moves


def action_choices(state: Position, step: Doing) -> list[NucleumMove]:
    player = state.players[step.seat]
    return list(first_choices(state, player, step.action))


def why_not_pick_action(state: Position, step: Acting, move: PickAction) -> str | None:
    player = state.players[step.seat]
    if (
        step.action is not None
        or move.action not in step.actions
        or state.box.actions[move.action].do is Verb.SUBSIDIZE
    ):
        return "That is not among the main actions that you choose from."
    return why_not_action(state, player, move.action)


def pick_action(state: Position, step: Acting, move: PickAction, log: Log) -> None:
    state.steps.append(Doing(step.seat, move.action))


def can_act(state: Position, step: Acting) -> bool:
    player = state.players[step.seat]
    for index in step.actions:
        if why_not_action(state, player, index) is None:
            return True
    return step.may_fulfil and bool(contracts.fulfillable(state, player))


def lose_actions(state: Position, step: Acting, log: Log) -> None:
    """Actions that cannot be taken are lost without asking: all that decides it is public."""
    _log_unused(state, step, "cannot use", log)


def skip_actions(state: Position, step: Acting, log: Log) -> None:
    _log_unused(state, step, "skips", log)


def _log_unused(state: Position, step: Acting, verb: str, log: Log) -> None:
    if step.actions:
        texts = [action_text(state.box.actions[index]) for index in step.actions]
        what = "the Special Directive" if step.origin is Origin.DIRECTIVE else listed(texts)
        matched = "the matched " if step.origin is Origin.RAILWAY else ""
        log.append(Event(f"{SEATS[step.seat]} {verb} {matched}{what}."))


def end_turn(state: Position, step: EndingTurn, log: Log) -> None:
    end_if_stalled(state, log)
    state.turn += 1
    state.active = (step.seat + 1) % len(state.players)
    state.round += state.active == 0
    if state.scoring:
        state.steps[:] = [MarkingLast(each.seat) for each in reversed(state.players)]
        log.append(Event("The last turn is over. Leftover achievements may place a final milestone marker."))
    else:
        state.steps.append(StartingTurn(state.active))


_FIRST_MOVES: Actions = {**building.FIRST_MOVES, **contracts.FIRST_MOVES, **develop.FIRST_MOVES, **energize.FIRST_MOVES}
"""The moves that begin a main action."""

RULES = {
    StartingTurn: Rule(
        asks="play a tile, lay a railway or recharge",
        offers=turn_choices,
        actions={
            PlayTile: core.Action(play_tile, why_not_play),
            PickRailway: core.Action(pick_railway, why_not_pick_railway, keeps_step=True),
            Recharge: core.Action(recharge, always_legal),
        },
    ),
    Acting: Rule(
        asks="choose an action",
        offers=actions,
        actions={
            **_FIRST_MOVES,
            PickAction: core.Action(pick_action, why_not_pick_action, keeps_step=True),
            Subsidize: core.Action(subsidize, why_not_subsidize, keeps_step=True),
            Fulfil: core.Action(contracts.fulfil, contracts.why_not_fulfil, keeps_step=True),
            Pass: passing(skip_actions),
        },
        settle=skip_unless(can_act, lose_actions),
    ),
    Doing: Rule(asks="carry out the action", offers=action_choices, actions=_FIRST_MOVES),
    EndingTurn: Rule(settle=by_itself(end_turn)),
}
