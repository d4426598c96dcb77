"""What a power plant can burn for a player, and what that costs."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec

from engines.nucleum.components.board import URANIUM_POWER
from engines.nucleum.components.box import BUILDINGS
from engines.nucleum.components.schema import Action
from engines.nucleum.moves import Energize
from engines.nucleum.position import Player, Position
from engines.nucleum.rules.resources import ROWS, mine_grid

TOP_PRICE = 3


class Supply(msgspec.Struct, frozen=True, gc=False):
    """One plant, as one player can use it."""

    plant: int
    coal: tuple[bool, bool]
    """By area, whether completed lines bring its coal here."""
    uranium: int
    """The most that the player can bring and burn."""
    own_turbines: int
    rivals: tuple[int, ...]
    """The owner of each other turbine."""


def supply_at(state: Position, player: Player, plant: int) -> Supply:
    board, grids = state.board, state.grids
    grid = grids[plant]
    ruhr, silesia = board.coal_cities
    coal = (grid in [grids[city] for city in ruhr], grid in [grids[city] for city in silesia])
    if plant not in state.nucleums or not any(player.stock):
        return Supply(plant, coal, 0, 0, ())
    occupants = [state.occupants[site] for site in board.cities[plant].turbines]
    owners = [each.owner for each in occupants if each is not None and each.owner is not None]
    rivals = tuple([owner for owner in owners if owner != player.seat])
    mined = sum([player.stock[row] for row in ROWS if player.stock[row] and mine_grid(state, player, row) == grid])
    return Supply(plant, coal, min(mined, 1 + len(owners)), len(owners) - len(rivals), rivals)


def supplies_for(state: Position, player: Player, site: int) -> list[Supply]:
    """The plants that anyone's completed lines connect to a building."""
    board, grids = state.board, state.grids
    grid = grids[board.sites[site].city]
    return [supply_at(state, player, plant) for plant in board.plants if grids[plant] == grid]


def targets(state: Position, player: Player) -> list[int]:
    """The sites of the player's own and the neutral buildings that are not energized yet."""
    sites = player.sites[: BUILDINGS.stop] + state.neutrals
    return [site for site in sites if site is not None and not state.energized[site]]


def turbine_fees(supply: Supply, uranium: int) -> int:
    """Each uranium beyond the plant's own slot and the player's turbines goes through a rival's, at 1 Thaler."""
    free = 1 + supply.own_turbines
    return max(0, uranium - free)


def coal_price(wagons: int, sold: int) -> int:
    """Each wagon sells one coal at 1 Thaler and, once all are flipped, one at 2."""
    return 1 if sold < wagons else 2 if sold < 2 * wagons else TOP_PRICE


def wagons_of(state: Position) -> tuple[int, int]:
    return state.box.setups[len(state.players)].wagons


@lru_cache(maxsize=8192)
def _coal_cost(wagons: int, sold: int, coal: int, discount: int) -> int:
    return sum(max(0, coal_price(wagons, sold + each) - discount) for each in range(coal))


def bill(state: Position, action: Action, supply: Supply, uranium: int, ruhr: int, silesia: int) -> int:
    """The Thaler for coal and rivals' turbines."""
    wagons, sold = wagons_of(state), state.coal_sold
    coal = _coal_cost(wagons[0], sold[0], ruhr, action.coal_off)
    coal += _coal_cost(wagons[1], sold[1], silesia, action.coal_off)
    return max(0, coal + turbine_fees(supply, uranium) - action.thaler_off)


@lru_cache(maxsize=8192)
def _ruhr_share(wagons: tuple[int, int], sold: tuple[int, ...], coal: int) -> int:
    """How much of this coal comes from the Ruhr, when each is bought where it is cheaper."""
    ruhr = 0
    for bought in range(coal):
        ruhr += coal_price(wagons[0], sold[0] + ruhr) <= coal_price(wagons[1], sold[1] + bought - ruhr)
    return ruhr


def coal_needed(action: Action, need: int, uranium: int) -> int:
    return max(0, need - action.power - URANIUM_POWER * uranium)


def least_coal(state: Position, action: Action, supply: Supply, need: int, uranium: int) -> tuple[int, int] | None:
    """The cheapest coal, by area, that makes up the rest. None when no coal can get here."""
    coal = coal_needed(action, need, uranium)
    from_ruhr, from_silesia = supply.coal
    if from_ruhr and from_silesia:
        ruhr = _ruhr_share(wagons_of(state), state.coal_sold, coal)
        return ruhr, coal - ruhr
    return (coal, 0) if from_ruhr or not coal else (0, coal) if from_silesia else None


def mixes(state: Position, action: Action, site: int, supplies: list[Supply]) -> Iterator[tuple[int, Energize]]:
    """For each plant and amount of uranium, the cheapest mix and its worth: its Thaler, and 1 for each uranium."""
    need = state.building_at(site).need
    for supply in supplies:
        for uranium in range(supply.uranium + 1):
            if (coal := least_coal(state, action, supply, need, uranium)) is not None:
                yield (
                    bill(state, action, supply, uranium, *coal) + uranium,
                    Energize(site, supply.plant, uranium, *coal),
                )


def cheapest(state: Position, action: Action, site: int, supplies: list[Supply]) -> tuple[int, Energize] | None:
    """Among equals, the mix that keeps the most uranium. If the player cannot afford this one, it can afford none."""
    best = None
    for mix in mixes(state, action, site, supplies):
        if best is None or mix[0] < best[0] or (mix[0] == best[0] and mix[1].uranium < best[1].uranium):
            best = mix
    return best


def proposals(state: Position, player: Player, action: Action) -> Iterator[tuple[int, Energize]]:
    """The cheapest mix, and its worth, for each building that the player can afford to energize."""
    funds, sites = player.funds, state.board.sites
    by_grid: dict[int, list[Supply]] = {}
    for site in targets(state, player):
        grid = state.grids[sites[site].city]
        if (supplies := by_grid.get(grid)) is None:
            supplies = by_grid[grid] = supplies_for(state, player, site)
        if supplies and (best := cheapest(state, action, site, supplies)) is not None and best[0] <= funds:
            yield best
