"""Counts a player's things, for contracts, milestones and ultimate goals."""

from engines.nucleum.components.box import BUILDINGS, MINES, PIECES, TURBINES
from engines.nucleum.components.schema import Tally, Thing
from engines.nucleum.position import Player, Position

PIECES_OF = {
    Thing.RESIDENCES: slice(0, 4),
    Thing.FACTORIES: slice(4, 8),
    Thing.LABORATORIES: slice(8, 12),
    Thing.GOVERNMENTS: slice(3, 12, 4),
    Thing.BUILDINGS: slice(BUILDINGS.stop),
    Thing.MINES: slice(MINES.start, MINES.stop),
    Thing.TURBINES: slice(TURBINES.start, TURBINES.stop),
    Thing.INDUSTRY: slice(MINES.start, TURBINES.stop),
    Thing.PIECES: slice(PIECES.stop),
    Thing.CITIES: slice(PIECES.stop),
}


def tally(state: Position, player: Player, what: Tally) -> int:
    thing = what.of
    if (pieces := PIECES_OF.get(thing)) is not None:
        sites = player.sites[pieces]
        if what.energized or what.colour or thing is Thing.CITIES:
            return _tally_filtered(state, what, sites)
        return len(sites) - sites.count(None)
    match thing:
        case Thing.RAILWAYS:
            return player.railways
        case Thing.LINES:
            return player.lines
        case Thing.NETWORK:
            return max(map(len, player.networks), default=0)
        case Thing.CONTRACTS:
            return len(player.fulfilled)
        case Thing.TECHNOLOGIES:
            return len(player.technologies)
        case Thing.ACHIEVEMENTS:
            return player.achievements
        case _:
            return sum(player.stock)


def _tally_filtered(state: Position, what: Tally, sites: tuple[int | None, ...]) -> int:
    board, energized = state.board, state.energized
    cities = [board.sites[site].city for site in sites if site is not None and (energized[site] or not what.energized)]
    if what.colour:
        cities = [city for city in cities if board.cities[city].colour is what.colour]
    return len(set(cities) if what.of is Thing.CITIES else cities)
