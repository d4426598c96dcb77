"""What must hold between any two moves.

Most moves leave most of the table alone, so the slow checks are pure functions whose results are cached.
"""

from collections import Counter
from functools import lru_cache

from engines.core import ensure
from engines.nucleum.components.box import BUILDINGS, MINES, TURBINES, NucleumBox
from engines.nucleum.components.schema import Grade
from engines.nucleum.position import WORKERS, Occupant, Player, Position, Railway
from engines.nucleum.rules.endgame import ENDGAME_VP, KINGS_DAYS, conditions_needed
from engines.nucleum.rules.flow import RULES, answers
from engines.nucleum.rules.networks import add_city, join
from engines.nucleum.steps import NARROWING, Marking, Retrieving

Numbers = tuple[int, ...]
Places = tuple[int | None, ...]
Reach = tuple[tuple[Numbers, ...], Numbers, int, int]


def check(state: Position) -> None:
    box, players, rails = state.box, state.players, tuple(state.rails)
    sites = tuple([player.sites for player in players])
    tiles, contracts = state.tile_pile + state.unused_tiles + state.market, state.offer + state.purple
    for player in players:
        _check_player(state, player)
        tiles += player.pool + player.played
        contracts += player.contracts + player.fulfilled
    _check_pieces(box, tuple(state.occupants), tuple(state.energized), state.neutrals, sites)
    _check_routes(box, rails, state.grids, sites, tuple([_reach(player) for player in players]))
    _check_tiles(box, tiles, rails, tuple([player.experiment for player in players]))
    _check_contracts(box, contracts + state.silver_pile + state.gold_pile + state.unused_contracts, len(players))
    ensure(len(set(state.nucleums)) + sum(state.segment_nucleums) == 4, "four nucleums, and no two in one plant")
    ensure(None not in [state.board.cities[city].nucleum_bonus for city in state.nucleums], "nucleums are in plants")
    ensure(min(state.coal_sold) >= 0, "coal is never returned")
    _check_progress(state)


def _check_player(state: Position, player: Player) -> None:
    ensure(min(player.thaler, player.workers, player.reserve, player.achievements) >= 0, "no amount is negative")
    ensure(player.workers + player.reserve + player.railways == WORKERS, "each worker is somewhere")
    ensure(player.contract_vp + player.income_vp + player.royal_vp <= player.vp, "VP add up")
    ensure(len(player.played) <= state.box.slots, "tiles fit on the board")
    if extra := len(player.markers) - player.recharges:
        recharging = Retrieving(player.seat) in state.steps and Marking(player.seat) not in state.steps
        ensure(extra == 1 and (recharging or state.scoring), "each Recharge places one marker")
    _check_board(state.box, player.sites, player.stock, player.income, player.markers)
    _check_abilities(state.box, player.experiment, player.sites, player.technologies, player.powers)


@lru_cache(maxsize=16)
def _check_board(box: NucleumBox, sites: Places, stock: Numbers, income: Numbers, markers: Numbers) -> None:
    for mine, row, uranium in zip(MINES, box.rows, stock, strict=True):
        ensure(0 <= uranium <= (0 if sites[mine] is None else row.capacity), "uranium fits in its mine")
    ensure(min(income) >= 1 and max(income) <= box.last_income_space, "income markers are on their tracks")
    tiers = [box.tier_of[space] for space in markers if space]
    ensure(len(set(tiers)) == len(tiers), "a player has one marker per tier")


@lru_cache(maxsize=16)
def _check_abilities(
    box: NucleumBox, experiment: int | None, sites: Places, unlocked: Numbers, powers: Numbers
) -> None:
    ensure(len(set(unlocked)) == len(unlocked), "a technology is unlocked once")
    earned: list[int | None] = []
    if experiment is not None:
        kit, technologies = box.kits[experiment], box.parts.experiments[experiment].technologies
        earned += [kit.effects[index] for index in unlocked if technologies[index].ongoing]
        earned += [kit.turbine_powers[row] for row, piece in enumerate(TURBINES) if sites[piece] is not None]
    ensure(len(earned) == len(powers) and set(earned) == set(powers), "abilities come from technologies and turbines")


@lru_cache(maxsize=4)
def _check_pieces(
    box: NucleumBox,
    occupants: tuple[Occupant | None, ...],
    energized: tuple[bool, ...],
    neutrals: Numbers,
    sites: tuple[Places, ...],
) -> None:
    board, plots, pieces, buildings = box.boards[len(sites)], box.plots[len(sites)], len(neutrals), list(neutrals)
    for seat, own in enumerate(sites):
        for piece, site in enumerate(own):
            if site is not None:
                pieces += 1
                buildings += [site] * (piece in BUILDINGS)
                ensure(occupants[site] == Occupant(seat, piece), "a built piece is on its site")
                ensure(site in [plot.site for plot in plots[piece][board.sites[site].city]], "a piece suits its site")
    found = sum([each is not None and each.piece is not None for each in occupants])
    ensure(found == pieces, "every piece on the map is a player's or neutral")
    ensure(sum([energized[site] for site in buildings]) == sum(energized), "only buildings are energized")


def _reach(player: Player) -> Reach:
    return tuple(sorted(player.networks)), player.cities, player.railways, player.lines


@lru_cache(maxsize=4)
def _check_routes(
    box: NucleumBox,
    rails: tuple[Railway | None, ...],
    grids: Numbers,
    sites: tuple[Places, ...],
    reaches: tuple[Reach, ...],
) -> None:
    """Networks and grids are kept up move by move, so here they are derived afresh."""
    board, players = box.boards[len(sites)], [Player(seat, 0, 0, 0, ()) for seat in range(len(sites))]
    derived = list(range(len(board.cities)))
    for link in board.links:
        owners = [rail.owner for space in link.spaces if (rail := rails[space]) is not None]
        for owner in owners:
            players[owner].railways += 1
        if len(owners) == len(link.spaces):
            kept, lost = sorted((derived[link.cities[0]], derived[link.cities[1]]))
            derived = [kept if grid == lost else grid for grid in derived]
            for owner in set(owners):
                join(players[owner], *link.cities)
                players[owner].lines += 1
        elif owners:
            ends = rails[link.spaces[0]], rails[link.spaces[-1]]
            ensure(ends != (None, None), "a railway touches a city or another railway")
            for rail, city in zip(ends, link.cities, strict=True):
                if rail is not None:
                    add_city(players[rail.owner], city)
    for player, own in zip(players, sites, strict=True):
        for site in own:
            if site is not None:
                add_city(player, board.sites[site].city)
    ensure(tuple(derived) == grids, "the grids follow the completed lines")
    ensure(tuple(map(_reach, players)) == reaches, "networks, railways and lines follow the map")


@lru_cache(maxsize=4)
def _check_tiles(box: NucleumBox, held: Places, rails: tuple[Railway | None, ...], experiments: Places) -> None:
    laid = [rail.tile for rail in rails if rail is not None]
    ensure(all(box.tiles[tile].ends for tile in laid), "a Special Directive is never a railway")
    found = {*held, *laid} - {None}
    ensure(len(found) == len(held) - held.count(None) + len(laid), "each tile is in one place")
    expected = set(range(len(box.parts.tiles)))
    for kit in (box.kits[experiment] for experiment in experiments if experiment is not None):
        expected.update(kit.tiles)
        found.difference_update(kit.special_tiles)
    ensure(found == expected, "no tile is lost")


@lru_cache(maxsize=4)
def _check_contracts(box: NucleumBox, places: Places, players: int) -> None:
    found = [contract for contract in places if contract is not None]
    ensure(len(set(found)) == len(found), "each contract is in one place")
    stock = Counter([contract.grade for contract in box.contracts])
    stock[Grade.INITIAL], stock[Grade.PURPLE] = players, 3
    ensure(Counter([box.contracts[each].grade for each in found]) == stock, "no contract is lost")


def _check_progress(state: Position) -> None:
    players, steps = state.players, state.steps
    recharges = min([player.recharges for player in players])
    ensure(state.kings_days == min(KINGS_DAYS, recharges), "King's Days follow Recharges")
    facts = [
        not state.tile_pile,
        not state.silver_pile and not state.gold_pile,
        state.kings_days == KINGS_DAYS,
        max([len(player.technologies) for player in players]) == 8,
        max([player.vp for player in players]) >= ENDGAME_VP,
    ]
    met = [seat is not None for seat in state.conditions]
    ensure(met == facts or (state.scoring and met[:-1] == facts[:-1]), "endgame conditions are marked when met")
    due = state.stalled or sum(met) >= conditions_needed(state)
    ensure(due == (state.last_round is not None), "the end is triggered when it is due")
    if steps:
        step = steps[-1]
        ensure(RULES[step.task].offers is not None, "play stops only for a decision")
        if type(step) in NARROWING:
            ensure(answers(state, step), "no step is a dead end")
    else:
        ensure(state.scoring, "play goes on until the last round is over")
