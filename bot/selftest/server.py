"""The checks of commands, threads, emojis and the rate of edits."""

import io
import secrets
from contextlib import suppress

import discord

from bot.hosting.findings import Verdict
from bot.selftest import BUTTON
from bot.selftest.cleanup import Stays
from bot.selftest.context import Context
from bot.selftest.remedies import REPORT_IT, Failed
from bot.selftest.samples import require_same
from bot.timing import Timing
from bot.ui.card import Card
from engines.core import listed
from render.kit.symbols import SEAT_SYMBOLS

BURST = 10
SLOWEST_EDIT = 2 * Timing().edit_gap
"""Seconds, on average. The bot edits a message twice as often, and skips what it cannot show in time."""


async def check_commands(context: Context) -> None:
    client, report = context.client, context.report

    async def registered() -> str:
        names = [each["name"] for each in await client.http.get_global_commands(client.application_id or 0)]
        if "play" not in names:
            raise Failed(
                "Discord has no /play.\nStart the bot, which registers them. If it runs, its log has the cause."
            )
        return f"Discord has {len(names)}, with /play."

    await report.check("Slash commands", registered())


async def check_thread(context: Context) -> None:
    place, report = context.place, context.report
    if not isinstance(place.channel, discord.TextChannel):
        report.skip("only a text channel has threads.", "Thread")
    elif missing := place.missing(for_threads=True):
        report.add(Verdict.PROBLEM, f"Thread: the bot lacks {listed(missing)}.\nGrant that, to have tables in threads.")
    else:
        await report.check("Thread", _use_thread(context, place.channel))


async def _use_thread(context: Context, channel: discord.TextChannel) -> str:
    async def remove(thread: discord.Thread) -> None:
        with suppress(discord.NotFound):  # Discord announces a thread in a message that has the thread's id.
            await channel.get_partial_message(thread.id).delete()
        if not context.place.granted.manage_threads:
            await thread.edit(archived=True)
            raise Stays("empty and closed: deleting takes Manage Threads, which games do not need")
        await thread.delete()

    opening = channel.create_thread(
        name="Tablekeeper self-test", type=discord.ChannelType.public_thread, auto_archive_duration=10080
    )
    thread = await context.cleanup.make("the test's thread", opening, remove)
    await thread.edit(archived=True)
    card = Card().text("Self-test: this message reopens the thread.")
    require_same(card, await (await context.post("a message in the test's thread", card, thread.id)).fetch())
    if getattr(await context.client.fetch_channel(thread.id), "archived", True):
        raise Failed(f"a new message did not reopen it.\nPlay slow games outside threads. {REPORT_IT}")
    return "opened, archived, and reopened by a message."


async def use_emoji(context: Context) -> str:
    client = context.client
    held = len(await client.fetch_application_emojis())
    SEAT_SYMBOLS[0].picture.draw().save(png := io.BytesIO(), "PNG")
    name = f"selftest_{secrets.token_hex(4)}"
    uploading = client.create_application_emoji(name=name, image=png.getvalue())
    emoji = await context.cleanup.make(f"the application's emoji {name}", uploading, discord.Emoji.delete)
    card = Card().text(f"Self-test: {emoji} is an application emoji.")
    card.buttons(discord.ui.Button(label="On a button", emoji=emoji, custom_id=f"{BUTTON}emoji", disabled=True))
    # Not through the sender, which would leave a rejected emoji out.
    message = await context.cleanup.post(
        "the emoji's message", context.place.channel.send(view=card.view(), silent=True)
    )
    require_same(card, await message.fetch())
    return f"one was uploaded beside the application's {held}, and shown in text and on a button."


async def time_burst(context: Context) -> str:
    cards = [Card().text(f"Self-test: edit {number} of {BURST}.") for number in range(BURST + 1)]
    message, requests = await context.post("the burst's message", cards[0]), context.report.requests
    sender, before = context.sender(), len(requests)
    for card in cards[1:]:
        await sender.edit(message.channel.id, message.id, card, {})
    edits = requests[before:]
    seconds = edits[-1].ended - edits[0].started
    require_same(cards[-1], await message.fetch())
    window = max((float(each.resets_in) for each in edits if each.resets_in), default=0)
    limit = f"The route allows {edits[-1].limit} in {window:.1f} s" if edits[-1].limit else "Discord named no limit"
    seen = f"{BURST} took {seconds:.1f} s. {limit}, and refused {sum(each.status == 429 for each in edits)}."
    if seconds > BURST * SLOWEST_EDIT:
        raise Failed(f"{seen}\nTables will lag. Try a channel with no game in it, and check the network. {REPORT_IT}")
    return seen
