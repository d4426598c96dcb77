"""What nobody knows: the order of the draw piles, and what was left in the box."""

from engines.nucleum.components.schema import Grade
from engines.nucleum.position import Position


def redraw(state: Position, seat: int | None) -> None:
    """No seat knows more than another."""
    shuffle_undrawn(state)


def shuffle_undrawn(state: Position) -> None:
    """Nobody knows which tiles and contracts were left in the box, so those take part too."""
    tiles, contracts, rng = state.box.parts.tiles, state.box.contracts, state.rng
    unseen = rng.shuffled(sorted(state.tile_pile + state.unused_tiles))
    unused = [tile for tile in unseen if not tiles[tile].dotted][: len(state.unused_tiles)]
    state.unused_tiles = tuple(unused)
    state.tile_pile = rng.shuffled(sorted(set(unseen).difference(unused)))

    unseen = rng.shuffled(sorted(state.silver_pile + state.gold_pile + state.unused_contracts))
    silver = tuple([each for each in unseen if contracts[each].grade is Grade.SILVER])
    gold = tuple([each for each in unseen if contracts[each].grade is Grade.GOLD])
    state.unused_contracts = silver[len(state.silver_pile) :] + gold[len(state.gold_pile) :]
    state.silver_pile, state.gold_pile = silver[: len(state.silver_pile)], gold[: len(state.gold_pile)]
