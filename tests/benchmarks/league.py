"""How even leagues' schedules are: `python -m tests.benchmarks.league`."""

import time

from bot.events.league.pairing import fewest_repeats, fixed_rounds, repeats, table_sizes
from tests.benchmarks.measuring import print_table

PLAYERS = 64


def schedules():
    rows = []
    for wanted, legal, rounds in ((4, range(2, 5), 4), (4, range(2, 5), 8), (5, range(3, 7), 4)):
        missed, slowest = {}, 0.0
        for count in range(3, PLAYERS + 1):
            sizes, began = [table_sizes(count, wanted, legal)] * rounds, time.process_time()
            tables = [each for tables in fixed_rounds(range(count), sizes, seed=1) for each in tables]
            slowest = max(slowest, time.process_time() - began)
            if over := repeats(tables) - fewest_repeats(sizes):
                missed[count] = over
        told = ", ".join(f"{count}: +{over}" for count, over in missed.items())
        rows.append([f"{rounds} rounds, tables of {wanted}", f"{62 - len(missed)} of 62", told, f"{slowest:.2f} s"])
    print_table("Fixed schedules", ["", "Sizes at the bound", "Repeats beyond it, by size", "Slowest"], rows)


if __name__ == "__main__":
    schedules()
