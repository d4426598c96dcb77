"""Run the machine with fresh seeds, and print each distinct fault as it is found."""

import argparse
import secrets
import sys
import time
from collections import Counter

from tests.bot.machine.machine import explore
from tests.bot.machine.run import kind_of, report, shrink

_RUNS_PER_SEED = 30


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bot.machine", description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--steps", type=int, default=200, help="the most in one run")
    parser.add_argument("--shrink", type=float, default=30, help="the seconds spent on shortening each fault's steps")
    options = parser.parse_args()
    start, reached, kinds = time.monotonic(), Counter(), Counter()

    def time_is_up(_=None):
        return time.monotonic() - start >= 60 * options.minutes

    while not time_is_up():
        findings = explore(secrets.randbits(32), _RUNS_PER_SEED, options.steps, time_is_up)
        reached += findings.reached
        for run, fault in findings.faults:
            kinds[kind := kind_of(fault)] += 1
            if kinds[kind] == 1:
                print(f"\nFAULT {len(kinds)}: {kind}\n{report(*shrink(run, fault, options.shrink))}\n", flush=True)
        print(
            f"{(time.monotonic() - start) / 60:.1f} min, {time.process_time():.0f} CPU s: {reached['runs']:,} runs, "
            f"{reached['steps']:,} steps, {reached['changes']:,} saved changes, {len(kinds)} distinct faults",
            flush=True,
        )
    print("\nReached:", *(f"{times:>9,} {what}" for what, times in sorted(reached.items())), sep="\n")
    print("\nFaults:", *(f"{times:>9,} {kind}" for kind, times in kinds.items()), sep="\n")
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
