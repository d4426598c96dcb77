"""Players' networks, which decide where they may build, and the grids over which anyone's fuel and power travel."""

from engines.nucleum.position import Player, Position


def add_city(player: Player, city: int) -> None:
    if city not in player.cities:
        player.cities = tuple(sorted((*player.cities, city)))
        player.networks = (*player.networks, (city,))


def join(player: Player, first: int, second: int) -> None:
    """A line with one of the player's railways now runs between these cities."""
    add_city(player, first)
    add_city(player, second)
    joined = {*network_of(player, first), *network_of(player, second)}
    player.networks = (*(each for each in player.networks if each[0] not in joined), tuple(sorted(joined)))


def network_of(player: Player, city: int) -> tuple[int, ...]:
    return next((network for network in player.networks if city in network), ())


def connect(state: Position, first: int, second: int) -> None:
    kept, lost = sorted((state.grids[first], state.grids[second]))
    state.grids = tuple([kept if grid == lost else grid for grid in state.grids])
