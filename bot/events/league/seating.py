"""The order of play at each table, so that everybody has each seat about equally often."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

Held = Counter[tuple[int, int]]
"""How often a player has a seat."""


def rotate_seats(tables: Sequence[list[int]], played: Iterable[Sequence[int]] = ()) -> None:
    """Reorders `tables`. If they are all of one size and none was played, a player's counts differ by one at most."""
    held = Counter((player, seat) for table in (*played, *tables) for seat, player in enumerate(table))
    players = sorted({player for table in tables for player in table})
    pairs = list(permutations(range(max(map(len, tables))), 2))
    while sum(_pass_on(tables, held, player, often, seldom) for player in players for often, seldom in pairs):
        pass


def _pass_on(tables: Sequence[list[int]], held: Held, player: int, often: int, seldom: int) -> bool:
    """Trade one of the player's seats for another, along a chain of tables to somebody who can spare that one."""
    surplus = held[player, often] - held[player, seldom]
    if surplus < 1:
        return False
    chains: dict[int, list[list[int]]] = {player: []}
    for giver in (queue := [player]):
        for table in tables:
            if len(table) <= max(often, seldom) or table[often] != giver or (taker := table[seldom]) in chains:
                continue
            chains[taker] = [*chains[giver], table]
            queue.append(taker)
            if held[taker, often] - held[taker, seldom] < surplus - 2:
                for link in chains[taker]:
                    link[often], link[seldom] = link[seldom], link[often]
                held.update([(player, seldom), (taker, often)])
                held.subtract([(player, often), (taker, seldom)])
                return True
    return False
