"""Builds a view from a state."""

from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, MINES
from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.position import RUBBLE, Player, Position, Railway
from engines.nucleum.rules.building import row_of
from engines.nucleum.rules.develop import price_in
from engines.nucleum.rules.endgame import conditions_needed
from engines.nucleum.rules.energize import building_name
from engines.nucleum.rules.fuel import cheapest, coal_price, supplies_for, targets, wagons_of
from engines.nucleum.rules.railways import SIDES, matches_at, open_spaces, owners_of
from engines.nucleum.rules.recharge import income, marker_spaces
from engines.nucleum.rules.scoring import SOURCES, milestone_count, points
from engines.nucleum.rules.tallies import contract_progress, tally
from engines.nucleum.rules.turns import why_not_action
from engines.nucleum.views import Coal, Match, NucleumView, Piece, PlayerView, Powering, Rail, Source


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
        held_tile=step.tile if isinstance(step, s.Laying) else None,
        matches=_matches(state, step) if isinstance(step, s.Laying) else {},
        actions=tuple(state.action(state.players[step.seat], each) for each in _held(step)) if step else (),
        barred=_barred(state, step) if step else (),
        income_steps=step.steps if isinstance(step, s.Advancing) else 0,
        prices=_prices(state, step),
        obstacles=_obstacles(state, step) if isinstance(step, s.Acting | s.Doing) else {},
        powering=_powering(state, step) if isinstance(step, s.Routing | s.Fuelling) else None,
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
        progress={index: contract_progress(state, player, state.box.contracts[index]) for index in contracts},
        technologies=player.technologies,
        recharges=player.recharges,
        markers=player.markers,
        marker_reach=max(marker_spaces(state, player), default=0),
        milestone_tallies=tuple(
            tally(state, player, state.box.parts.milestones[each].tally) for each in state.milestones
        ),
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


def _prices(state: Position, step: s.Step | None) -> tuple[int, ...]:
    if not isinstance(step, s.Acting | s.Doing | s.Buying):
        return ()
    if not isinstance(step, s.Buying) and (
        step.action is None or state.box.actions[step.action].do is not Verb.DEVELOP
    ):
        return ()
    return tuple(price_in(state, step, slot) for slot in range(len(state.market)))


def _obstacles(state: Position, step: s.Acting | s.Doing) -> dict[int, str]:
    player, found = state.players[step.seat], {}
    if step.action is None or (action := state.action(player, step.action)).do is not Verb.ENERGIZE:
        return {}
    for site in targets(state, player):
        if not (supplies := supplies_for(state, player, site)):
            found[site] = "no completed line to a plant"
        elif (best := cheapest(state, action, site, supplies)) is None:
            found[site] = "too little fuel reaches it"
        elif best[0] > player.funds:
            found[site] = f"too dear: its fuel costs {best[0] - best[1].uranium} Thaler"
    return found


def _powering(state: Position, step: s.Routing | s.Fuelling) -> Powering:
    sources = tuple(
        Source(each.plant, each.coal, each.plant in state.nucleums, each.uranium, 1 + each.own_turbines)
        for each in supplies_for(state, state.players[step.seat], step.site)
        if isinstance(step, s.Routing) or each.plant == step.plant
    )
    return Powering(step.site, sources, step.uranium if isinstance(step, s.Fuelling) else None)


def _matches(state: Position, step: s.Laying) -> dict[tuple[int, bool], tuple[Match, ...]]:
    return {
        (space.index, turned): tuple(
            Match(owner, state.box.actions[action], side)
            for side in SIDES
            for owner, action in matches_at(state, step.seat, step.tile, space, turned, side)
        )
        for space in open_spaces(state, state.players[step.seat])
        for turned in (False, True)
    }


def _held(step: s.Step) -> tuple[int, ...]:
    if isinstance(step, s.Acting):
        return step.actions
    return (step.action,) if isinstance(step, s.Doing | s.Signing | s.Routing | s.Fuelling) else ()


def _barred(state: Position, step: s.Step) -> tuple[Action, ...]:
    player = state.players[step.seat]
    if isinstance(step, s.StartingTurn):
        pooled = dict.fromkeys(each for tile in player.pool for each in state.box.tiles[tile].actions)
        return tuple(state.box.actions[each] for each in pooled if why_not_action(state, player, each))
    return tuple(state.action(player, each) for each in _held(step) if why_not_action(state, player, each))
