"""The checks on Discord's side that `doctor` and `selftest` share. They only read."""

from collections.abc import Iterator

from bot.discord_time import WORTH_TELLING, DiscordTime
from bot.hosting.account import Account
from bot.hosting.findings import Finding, Verdict


def account_findings(account: Account, discord_time: DiscordTime) -> Iterator[Finding]:
    yield from ((Verdict.PROBLEM, each) for each in account.obstacles)
    yield from ((Verdict.WARNING, each) for each in account.pitfalls)
    if not (account.obstacles or account.pitfalls):
        yield Verdict.OK, "Install settings: nothing adds the commands without the bot and its permissions."
    if abs(ahead := discord_time.ahead) > WORTH_TELLING:
        wrong = f"{abs(ahead):.0f} s {'slow' if ahead > 0 else 'fast'}"
        yield Verdict.WARNING, f"Clock: this machine's is {wrong}. Games go on, but turn on its automatic time setting."
    else:
        yield Verdict.OK, f"Clock: this machine's is within {WORTH_TELLING:.0f} s of Discord's."
