"""Counts a player's things, for contracts, milestones and ultimate goals."""

from msgspec.structs import replace

from engines.nucleum.components.box import BUILDINGS, MINES, PIECES, TURBINES
from engines.nucleum.components.schema import Colour, Contract, Spread, Tally, Thing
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
        if what.paired_with:
            return tally(state, player, scarcer(state, player, what))
        if what.energized or what.colour or what.different or thing is Thing.CITIES:
            return len(counted_places(state, player, what))
        sites = player.sites[pieces]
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


def contract_progress(state: Position, player: Player, contract: Contract) -> int:
    """Toward `contract.needed`. A surplus of one thing does not make up for another."""
    if not contract.also:
        return tally(state, player, contract.tally)
    return sum([min(each.count, tally(state, player, each.tally)) for each in contract.requirements])


def scarcer(state: Position, player: Player, what: Tally) -> Tally:
    """Of a tally of pairs, the half that the player has fewer of. Any other is returned as it is."""
    if what.paired_with is None:
        return what
    halves = replace(what, paired_with=None), replace(what, of=what.paired_with, paired_with=None)
    return min(halves, key=lambda half: tally(state, player, half))


def counted_places(state: Position, player: Player, what: Tally) -> list[int] | set[int] | set[Colour]:
    """For a tally of pieces: the city of each, or the different cities or colours."""
    board, energized, sites = state.board, state.energized, player.sites[PIECES_OF[what.of]]
    cities = [board.sites[site].city for site in sites if site is not None and (energized[site] or not what.energized)]
    if what.colour:
        cities = [city for city in cities if board.cities[city].colour is what.colour]
    if what.different is Spread.COLOURS:
        return {board.cities[city].colour for city in cities} - {Colour.WILD}
    return set(cities) if what.different or what.of is Thing.CITIES else cities
