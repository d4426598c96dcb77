"""Builds a view from a state."""

from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, MINES
from engines.nucleum.components.schema import Verb
from engines.nucleum.position import RUBBLE, Player, Position, Railway
from engines.nucleum.rules.building import row_of
from engines.nucleum.rules.develop import price_in
from engines.nucleum.rules.endgame import conditions_needed
from engines.nucleum.rules.energize import building_name
from engines.nucleum.rules.flow import answers
from engines.nucleum.rules.fuel import coal_price, wagons_of
from engines.nucleum.rules.railways import owners_of
from engines.nucleum.rules.recharge import income
from engines.nucleum.rules.scoring import SOURCES, milestone_count, points
from engines.nucleum.rules.tallies import tally
from engines.nucleum.views import Coal, Focus, NucleumView, Piece, PlayerView, Rail

_STEP_FOCUS: dict[type[s.Step], Focus] = {
    s.ChoosingExperiment: Focus.EXPERIMENTS,
    s.Laying: Focus.MAP,
    s.Placing: Focus.MAP,
    s.Routing: Focus.MAP,
    s.Fuelling: Focus.MAP,
    s.Storing: Focus.MAP,
    s.Installing: Focus.MAP,
    s.Signing: Focus.CONTRACTS,
    s.Buying: Focus.MARKET,
    s.Advancing: Focus.INCOME,
    s.Researching: Focus.TECHNOLOGIES,
    s.Marking: Focus.MILESTONES,
    s.MarkingLast: Focus.MILESTONES,
}
_ACTION_FOCUS = {
    Verb.URBANIZE: Focus.BUILDINGS,
    Verb.INDUSTRIALIZE: Focus.INDUSTRY,
    Verb.DEVELOP: Focus.MARKET,
    Verb.CONTRACT: Focus.CONTRACTS,
    Verb.ENERGIZE: Focus.MAP,
}


def view_of(state: Position, seat: int | None) -> NucleumView:
    deciding = state.steps[-1].seat if state.steps else None
    step = state.steps[-1] if seat is not None and seat == deciding else None
    return NucleumView(
        seat=seat,
        box=state.box,
        players=tuple(_player(state, player) for player in state.players),
        round=min(state.round, state.last_round or state.round),
        active=state.active,
        deciding=deciding,
        last_round=state.last_round,
        pieces=tuple(_piece(state, site) for site in range(len(state.occupants))),
        rubble=tuple(site for site, occupant in enumerate(state.occupants) if occupant == RUBBLE),
        rails=tuple(_rail(state, space, rail) if rail else None for space, rail in enumerate(state.rails)),
        nucleums=state.nucleums,
        coal=tuple(map(_coal, wagons_of(state), state.coal_sold)),
        market=state.market,
        tiles_left=len(state.tile_pile),
        offer=state.offer,
        silver_left=len(state.silver_pile),
        gold_left=len(state.gold_pile),
        purple=state.purple,
        milestones=state.milestones,
        segment_nucleums=state.segment_nucleums,
        kings_days=state.kings_days,
        conditions=state.conditions,
        conditions_needed=conditions_needed(state),
        sources=SOURCES,
        focus=Focus.NONE if step is None else _focus(state, step),
        legal=() if step is None else _legal(state, step),
        held_tile=step.tile if isinstance(step, s.Laying) else None,
        held_piece=step.piece if isinstance(step, s.Placing) else None,
        prices=_prices(state, step),
        picked=_picked(state, step),
    )


def _player(state: Position, player: Player) -> PlayerView:
    contracts = (index for index in player.contracts + state.offer + state.purple if index is not None)
    projection = points(state, player)
    return PlayerView(
        experiment=player.experiment,
        vp=player.vp if state.steps else sum(projection),
        thaler=player.thaler,
        workers=player.workers,
        reserve=player.reserve,
        uranium=sum(player.stock),
        achievements=player.achievements,
        income=player.income,
        next_income=income(state, player.income, len(player.played)),
        pool=player.pool,
        played=player.played,
        sites=player.sites,
        railways=player.railways,
        networks=tuple(sorted(player.networks, key=lambda network: (-len(network), network))),
        contracts=player.contracts,
        fulfilled=player.fulfilled,
        progress={index: tally(state, player, state.box.contracts[index].tally) for index in contracts},
        technologies=player.technologies,
        recharges=player.recharges,
        markers=player.markers,
        milestone_counts=tuple(milestone_count(state, player, segment) for segment in range(len(state.milestones))),
        projection=projection,
    )


def _piece(state: Position, site: int) -> Piece | None:
    occupant, box = state.occupants[site], state.box
    if occupant is None or (piece := occupant.piece) is None:
        return None
    if (owner := occupant.owner) is None or piece in BUILDINGS:
        building, level = state.building_at(site), 0 if owner is None else row_of(piece) + 1
        return Piece(owner, building_name(state, site), building.icons, level, building, state.energized[site])
    row = row_of(piece)
    uranium, capacity = (state.players[owner].stock[row], box.rows[row].capacity) if piece in MINES else (0, 0)
    return Piece(owner, box.piece_names[piece], box.piece_icons[piece], row + 1, None, False, uranium, capacity)


def _rail(state: Position, space: int, rail: Railway) -> Rail:
    link, (first, second) = state.board.links[state.board.spaces[space].link], state.box.tiles[rail.tile].ends
    waiting = any(isinstance(step, s.Inaugurating) and step.link == link.index for step in state.steps)
    face_down = len(owners_of(state, link)) == len(link.spaces) and not waiting
    return Rail(rail.owner, (second, first) if rail.turned else (first, second), face_down)


def _coal(wagons: int, sold: int) -> Coal:
    return Coal(max(0, wagons - sold), max(0, min(sold, 2 * wagons - sold)), coal_price(wagons, sold))


def _focus(state: Position, step: s.Step) -> Focus:
    if isinstance(step, s.Acting | s.Doing) and step.action is not None:
        return _ACTION_FOCUS.get(state.box.actions[step.action].do, Focus.TURN)
    return _STEP_FOCUS.get(type(step), Focus.TURN)


def _prices(state: Position, step: s.Step | None) -> tuple[int, ...]:
    if not isinstance(step, s.Acting | s.Doing | s.Buying) or _focus(state, step) is not Focus.MARKET:
        return ()
    return tuple(price_in(state, step, slot) for slot in range(len(state.market)))


def _picked(state: Position, step: s.Step | None) -> tuple[str, ...]:
    if not isinstance(step, s.Routing | s.Fuelling):
        return ()
    site = f"site:{state.board.sites[step.site].tag}"
    return (site, f"plant:{state.board.cities[step.plant].tag}") if isinstance(step, s.Fuelling) else (site,)


def _legal(state: Position, step: s.Step) -> tuple[str, ...]:
    player = state.players[step.seat]
    places = (_place(state, player, step, move) for move in answers(state, step))
    return tuple(dict.fromkeys(filter(None, places)))


def _place(state: Position, player: Player, step: s.Step, move: m.NucleumMove) -> str | None:
    board = state.board
    match move:
        case m.Build(site) | m.PickBuilding(site):
            return f"site:{board.sites[site].tag}"
        case m.Store(row):
            return f"site:{board.sites[player.sites[MINES[row]] or 0].tag}"
        case m.LayRailway(space):
            return f"space:{board.spaces[space].tag}"
        case m.PickPlant(plant) | m.PlaceNucleum(plant):
            return f"plant:{board.cities[plant].tag}"
        case m.PlayTile(tile) | m.PickRailway(tile):
            return f"tile:{tile}"
        case m.PickPiece(piece):
            return f"piece:{piece}"
        case m.Buy(slot):
            return f"market:{slot}"
        case m.Sign(slot=slot) if isinstance(step, s.Signing):
            return f"slot:{slot}"
        case m.PickContract(contract) | m.Sign(contract) | m.Fulfil(contract):
            return f"contract:{contract}"
        case m.Unlock(technology):
            return f"technology:{technology}"
        case m.PlaceMarker(space):
            return f"milestone:{space}"
        case m.Advance(track):
            return f"track:{track}"
    return None
