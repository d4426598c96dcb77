"""The opening position."""

from typing import TypeVar

from engines.core import Rng
from engines.nucleum.components.board import Board, City
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import Building, Grade, SetupCard
from engines.nucleum.position import RUBBLE, WORKERS, Occupant, Player, Position
from engines.nucleum.steps import ChoosingExperiment, StartingTurn

P = TypeVar("P", bound=Position)

SETUP_CARDS = 4
OFFERED = 2
SEGMENTS = 4
CATEGORIES = (1, 2, 3)


def set_up(state_type: type[P], players: int, extra_workers: int, box: NucleumBox, rng: Rng) -> P:
    parts, board, setup = box.parts, box.boards[players], box.setups[players]
    undotted = rng.shuffled([index for index, tile in enumerate(parts.tiles) if not tile.dotted])
    tiles = rng.shuffled(
        [*(index for index, tile in enumerate(parts.tiles) if tile.dotted), *undotted[: setup.undotted]]
    )
    initial, silver, gold, purple = (
        rng.shuffled([index for index, contract in enumerate(parts.contracts) if contract.grade is grade])
        for grade in Grade
    )
    cards = rng.shuffled(parts.setup_cards)[:SETUP_CARDS]
    first_nucleum = board.find(cards[0].nucleum)
    assert first_nucleum is not None
    workers, market = setup.workers + extra_workers, len(parts.side_board.market)
    state = state_type(
        box=box,
        rng=rng,
        serials=[1] * players,
        players=[
            Player(seat, setup.thaler, workers, WORKERS - workers, (None, None, None, initial[seat]))
            for seat in range(players)
        ],
        steps=[StartingTurn(0), *map(ChoosingExperiment, range(players))],
        active=players - 1,
        occupants=[RUBBLE if site.four_players and players < 4 else None for site in board.sites],
        energized=[False] * len(board.sites),
        rails=[None] * len(board.spaces),
        grids=tuple(range(len(board.cities))),
        nucleums=(first_nucleum.index,),
        market=tiles[:market],
        tile_pile=tiles[market:],
        unused_tiles=undotted[setup.undotted :],
        offer=silver[:OFFERED] + gold[:OFFERED],
        silver_pile=silver[OFFERED : setup.silver],
        gold_pile=gold[OFFERED : setup.gold],
        unused_contracts=silver[setup.silver :] + gold[setup.gold :],
        purple=tuple(next(each for each in purple if parts.contracts[each].category == kind) for kind in CATEGORIES),
        milestones=rng.shuffled(range(len(parts.milestones)))[:SEGMENTS],
    )
    neutrals = list(rng.shuffled(range(len(parts.neutrals))))
    for card in cards:
        if (city := board.find(card.neutral)) is not None:
            _place_neutral(state, city, neutrals)
    if players < 4:
        _place_rubble(state, cards[0])
    return state


def _place_neutral(state: Position, city: City, pile: list[int]) -> None:
    """The first building of the pile that fits: on a red site, or else a single-icon one, or else a two-icon one."""
    for neutral in pile:
        building = state.box.parts.neutrals[neutral]
        if sites := [
            site for site in city.urban if state.occupants[site] is None and _fits(state.board, site, building)
        ]:
            site = min(sites, key=lambda site: len(state.board.sites[site].icons))
            state.occupants[site] = Occupant(None, neutral)
            state.neutrals = (*state.neutrals, site)
            pile.remove(neutral)
            return


def _fits(board: Board, site: int, building: Building) -> bool:
    return board.sites[site].red or any(icon in board.sites[site].icons for icon in building.icons)


def _place_rubble(state: Position, card: SetupCard) -> None:
    """On a red site where one is free."""
    board, three = state.board, len(state.players) == 3
    urban = map(board.find, card.urban_rubble + card.urban_rubble_for_three * three)
    mining = map(board.find, card.mining_rubble + card.mining_rubble_for_three * three)
    for sites in (*(city.urban for city in urban if city), *(city.mining for city in mining if city)):
        if free := [site for site in sites if state.occupants[site] is None]:
            state.occupants[max(free, key=lambda site: (board.sites[site].red, site))] = RUBBLE
