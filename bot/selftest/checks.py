"""The order of the checks."""

from contextlib import AsyncExitStack

from bot.discord_time import DiscordTime
from bot.hosting.account import LoginError, logged_in, look_up
from bot.hosting.channel import UnusableChannel, find_place
from bot.hosting.checkup import account_findings
from bot.hosting.findings import Verdict
from bot.rate_limits import LONGEST_WAIT, use_long_windows
from bot.selftest.click import check_click
from bot.selftest.context import Context
from bot.selftest.panels import check_panels
from bot.selftest.report import Report
from bot.selftest.server import check_commands, check_thread, time_burst, use_emoji


async def run_checks(token: str, channel_id: int, wait: int, report: Report) -> None:
    """What it posts is removed however it ends, also when it is cancelled."""
    discord_time = DiscordTime()
    report.watch(discord_time.trace)
    try:
        async with (
            logged_in(token, http_trace=discord_time.trace, max_ratelimit_timeout=LONGEST_WAIT) as client,
            AsyncExitStack() as closing,
        ):
            use_long_windows(client.http)
            account = await look_up(client)
            report.add(Verdict.OK, "Token: Discord accepts it.")
            for finding in account_findings(account, discord_time):
                report.add(*finding)
            place = await find_place(client, channel_id)
            report.add(*place.finding())
            if place.missing():
                report.skip("it needs those permissions.", "All else")
                return
            context = Context(client, place, report, closing)
            closing.push_async_callback(context.renderer.close)
            try:
                await check_commands(context)
                await check_panels(context)
                await check_thread(context)
                await report.check("Emojis", use_emoji(context))
                await report.check("Burst of edits", time_burst(context))
                await check_click(context, account, wait)
            finally:
                await context.cleanup.remove_all(report)
    except (LoginError, UnusableChannel) as error:
        report.add(Verdict.PROBLEM, str(error))
