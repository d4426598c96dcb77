"""Every fault at full size, on the real process: `python -m tests.benchmarks.faults [NAME...]`. Linux only."""

import argparse
import asyncio
import tempfile
import traceback
from functools import partial

from engines import GAMES
from tests.faults import scenarios
from tests.faults.scenarios import TURN_BASED, an_evening
from tests.standin.server import Weather

FAULTS = {
    "sigkill": "SIGKILL",
    "sigterm": "SIGTERM",
    "gateway": "Gateway cut",
    "5xx": "Every request answered with a 5xx",
    "429": "80% of requests answered with a 429",
    "cut": "30% of connections cut, 200 ms latency",
    "disk": "Full disk",
    "search": "Dead search process",
    "drawing": "Dead drawing process",
    "flood": "Flooding user",
}


def scenario(name, kills, seconds):
    def in_weather(**weather):
        return partial(scenarios.bad_weather, weather=Weather(**weather), seconds=seconds)

    return {
        "sigkill": partial(scenarios.kills, count=kills),
        "sigterm": partial(scenarios.stops, count=max(1, kills // 10)),
        "gateway": partial(scenarios.gateway_drops, count=max(1, kills // 10)),
        "5xx": in_weather(errors=1),
        "429": in_weather(limited=0.8),
        "cut": in_weather(dropped=0.3, latency=0.2),
        "disk": partial(scenarios.full_disk, seconds=seconds),
        "search": partial(scenarios.dead_searches, count=max(1, kills // 20)),
        "drawing": partial(scenarios.dead_drawers, count=max(1, kills // 20)),
        "flood": partial(scenarios.flood, seconds=seconds),
    }[name]


async def visit(name, kills, seconds):
    games, hard = (TURN_BASED[:1], 1) if name == "search" else (GAMES, 0)
    with tempfile.TemporaryDirectory() as folder:
        async with an_evening(folder, games, hard=hard, drawers=int(name != "search")) as evening:
            outcome = await scenario(name, kills, seconds)(evening)
    return f"{outcome} | {evening.ledger.messages_checked:,} | {evening.traced:,}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"{', '.join(FAULTS)} (default: all)")
    parser.add_argument("--kills", type=int, default=200, help="SIGKILLs; the other counts scale with it")
    parser.add_argument("--seconds", type=int, default=60, help="how long each lasting fault lasts")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(FAULTS):
        parser.error(f"no such fault: {', '.join(unknown)}")
    print("| Fault | Outcome | Messages checked | Moves traced |\n|---|---|---|---|", flush=True)
    status = 0
    for name in arguments.names or FAULTS:
        try:
            outcome = asyncio.run(visit(name, arguments.kills, arguments.seconds))
        except AssertionError:
            traceback.print_exc()
            outcome, status = "**failed** | |", 1
        print(f"| {FAULTS[name]} | {outcome} |", flush=True)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
