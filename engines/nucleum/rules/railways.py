"""Laying a tile as a railway: colour matches, completed lines and their inauguration."""

from engines import core
from engines.core import Event, Log, Rule, by_itself
from engines.core.tuples import without
from engines.nucleum.components.board import RED_COST, Link, Space
from engines.nucleum.components.schema import Colour, Trigger
from engines.nucleum.moves import LayRailway, NucleumMove, PickRailway
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, Railway
from engines.nucleum.rules.networks import add_city, connect, join
from engines.nucleum.rules.resources import can_pay, pay, why_not_pay
from engines.nucleum.rules.rewards import VP_TRACK, climb, trigger_powers
from engines.nucleum.steps import Acting, EndingTurn, Inaugurating, Laying, Origin, StartingTurn

SIDES = (0, 1)


def is_open(state: Position, space: Space) -> bool:
    """Empty, and next to a city or to anyone's railway."""
    rails = state.rails
    before, after = space.neighbours
    return rails[space.index] is None and (
        before is None or after is None or rails[before] is not None or rails[after] is not None
    )


def open_spaces(state: Position, player: Player) -> list[Space]:
    red_too = can_pay(player, RED_COST, 1)
    return [space for space in state.board.spaces if (red_too or not space.red) and is_open(state, space)]


def why_not_railway(state: Position, player: Player) -> str | None:
    if not can_pay(player, 0, 1):
        return "A railway needs a worker, and you have none."
    for space in state.board.spaces:
        if is_open(state, space) and (not space.red or can_pay(player, RED_COST, 1)):
            return None
    return "No railway space that you can afford is free."


def why_not_pick_railway(state: Position, step: StartingTurn, move: PickRailway) -> str | None:
    player = state.players[step.seat]
    if move.tile not in player.pool:
        return "That tile is not in your pool."
    if state.box.tiles[move.tile].directive:
        return "A Special Directive can never be a railway."
    return why_not_railway(state, player)


def pick_railway(state: Position, step: StartingTurn, move: PickRailway, log: Log) -> None:
    state.steps.append(Laying(step.seat, move.tile))


def placements(state: Position, step: Laying) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [LayRailway(space.index, turned) for space in open_spaces(state, player) for turned in (False, True)]


def colours_match(first: Colour, second: Colour) -> bool:
    return first is second or first is Colour.WILD or second is Colour.WILD


def facing(state: Position, space: Space, side: int) -> tuple[Colour, Railway | None] | None:
    """The colour that an edge meets on this side, and the railway that shows it. None beside an empty space."""
    if (city := space.cities[side]) is not None:
        return state.board.cities[city].colour, None
    neighbour = space.neighbours[side]
    if neighbour is None or (rail := state.rails[neighbour]) is None:
        return None
    return state.box.tiles[rail.tile].edges[(1 - side) ^ rail.turned], rail


def matches(state: Position, seat: int, tile: int, space: Space, turned: bool) -> list[tuple[int, int]]:
    """Each action that a placement would match, with the seat that gets it."""
    return matches_at(state, seat, tile, space, turned, 0) + matches_at(state, seat, tile, space, turned, 1)


def matches_at(state: Position, seat: int, tile: int, space: Space, turned: bool, side: int) -> list[tuple[int, int]]:
    tiles, met = state.box.tiles, facing(state, space, side)
    if met is None or not colours_match(tiles[tile].edges[side ^ turned], met[0]):
        return []
    own, rail = (seat, tiles[tile].actions[side ^ turned]), met[1]
    return [own] if rail is None else [own, (rail.owner, tiles[rail.tile].actions[(1 - side) ^ rail.turned])]


def owners_of(state: Position, link: Link) -> list[int]:
    """The owner of each railway on a link."""
    return [rail.owner for space in link.spaces if (rail := state.rails[space]) is not None]


def inauguration_steps(link: Link, railways: int) -> int:
    return link.steps * (railways if link.per_railway else min(railways, 1))


def why_not_lay(state: Position, step: Laying, move: LayRailway) -> str | None:
    player = state.players[step.seat]
    if not 0 <= move.space < len(state.rails) or state.rails[move.space] is not None:
        return "That is no free railway space."
    space = state.board.spaces[move.space]
    if not is_open(state, space):
        return "A railway must touch a city or another railway."
    return why_not_pay(player, RED_COST * space.red, 1)


def lay(state: Position, step: Laying, move: LayRailway, log: Log) -> None:
    player = state.players[step.seat]
    seat, tile, space = player.seat, state.box.tiles[step.tile], state.board.spaces[move.space]
    link, matched = state.board.links[space.link], matches(state, seat, step.tile, space, move.turned)
    state.drop_narrowing_steps()
    state.steps[-1] = EndingTurn(seat)
    state.last_progress = state.turn
    pay(state, player, RED_COST * space.red, 1, log)
    player.reserve -= 1  # the worker stays on the railway
    player.railways += 1
    player.pool = without(player.pool, step.tile)
    state.rails[space.index] = Railway(seat, step.tile, move.turned)
    text = f"{SEATS[seat]} lays [{tile.name}] as a railway on {link.name} (space {space.tag})"
    text += f" for {RED_COST} Thaler." if space.red else "."
    marks = (f"space:{space.tag}", *OWN_BOARD[seat])
    log.append(Event(text, marks=marks, uses=(f"tile: {tile.tag}",), brief=f"Railway {link.name}", weight=3))

    for city in space.cities:
        if city is not None:
            add_city(player, city)
    if len(owners := owners_of(state, link)) == len(link.spaces):
        _complete(state, link, owners)
    for each in reversed(state.in_turn_order()) if matched else ():
        if actions := tuple([action for owner, action in matched if owner == each.seat]):
            state.steps.append(Acting(each.seat, actions, Origin.RAILWAY, fresh=each is player))
    trigger_powers(state, player, Trigger.RAILWAY, log)


def _complete(state: Position, link: Link, owners: list[int]) -> None:
    """The line can be used at once, but its reward waits for the matched actions."""
    connect(state, *link.cities)
    for owner in set(owners):
        join(state.players[owner], *link.cities)
        state.players[owner].lines += 1
    state.steps.append(Inaugurating(state.active, link.index))


def inaugurate(state: Position, step: Inaugurating, log: Log) -> None:
    link = state.board.links[step.link]
    owners = owners_of(state, link)
    marks = tuple([f"space:{state.board.spaces[space].tag}" for space in link.spaces])
    log.append(Event(f"The line {link.name} is completed.", marks=marks, brief="Line completed", by=step.seat))
    participants = [player for player in state.in_turn_order() if player.seat in owners]
    for player in participants:
        if steps := inauguration_steps(link, owners.count(player.seat)):
            climb(state, player, VP_TRACK, steps, " at its inauguration", log)
    for player in reversed(participants):
        trigger_powers(state, player, Trigger.LINE, log)


RULES = {
    Laying: Rule(
        asks="choose a railway space",
        offers=placements,
        actions={LayRailway: core.Action(lay, why_not_lay, keeps_step=True)},
    ),
    Inaugurating: Rule(settle=by_itself(inaugurate)),
}
