"""The checks that need a person: one click, its acknowledgement, a private panel and a DM."""

import asyncio
import secrets
import time

import discord

from bot.hosting.account import PATIENCE, Account, logged_in
from bot.selftest import BUTTON, clicked_id
from bot.selftest.context import Context
from bot.selftest.panels import Panel
from bot.selftest.remedies import Failed
from bot.ui.card import Card, PlainMessage
from bot.ui.delivery.pictures import Uploads
from bot.ui.delivery.sender import Sender
from engines import GAMES

_NAMES = _ACKNOWLEDGEMENT, _PRIVATE, _DM = "Acknowledgement", "Private panel", "Panel by DM"


class _PrivatePanel(Panel):
    def __init__(self, context: Context, game: str, click: discord.Interaction) -> None:
        super().__init__(context, game)
        self._click = click

    async def show_first(self, card: Card) -> discord.Message:
        return await self.edit(self.context.sender(), card, {})

    async def edit(self, sender: Sender, card: Card, held: Uploads) -> discord.Message:
        return await sender.edit_response(self._click, card, held)

    async def read_back(self) -> discord.Message:
        return await self._click.followup.fetch_message(self.message.id)


class _PanelByDm(Panel):
    """Sent as a ping is: as plain text, which notifies, and then edited into the panel."""

    def __init__(self, context: Context, game: str, user_id: int) -> None:
        super().__init__(context, game)
        self._user_id = user_id

    async def show_first(self, card: Card) -> discord.Message:
        sender, ping = self.context.sender(), PlainMessage("Self-test: this is how your turn is announced.")
        sending = sender.send_plain(await sender.open_dm(self._user_id), ping, nonce=secrets.token_hex(12))
        self.message = await self.context.cleanup.post("the DM", sending)
        return await self.edit(sender, card, {})


async def check_click(context: Context, account: Account, wait: int) -> None:
    report, logins = context.report, account.logins
    if not wait or logins.remaining <= logins.allowed // 10:
        report.skip("too few of today's logins are left." if wait else "no click was asked for.", *_NAMES)
        return
    shard = (context.place.channel.guild.id >> 22) % logins.shards
    options = {"shard_id": shard, "shard_count": logins.shards, "http_trace": context.client.http.http_trace}
    listener = await context.closing.enter_async_context(logged_in(context.client.http.token or "", **options))
    custom_id = BUTTON + secrets.token_hex(8)
    clicked = asyncio.ensure_future(listener.wait_for("interaction", check=lambda each: clicked_id(each) == custom_id))
    connection = asyncio.create_task(listener.connect(reconnect=True))
    try:
        if not await report.check("Gateway", _ask(context, listener, connection, custom_id, wait)):
            report.skip("no click could be asked for.", *_NAMES)
            return
        print(f"\nPress Test in the channel within {wait} s.\n", flush=True)
        await asyncio.wait([clicked], timeout=wait)
        if clicked.done():
            await _answer(context, clicked.result())
        elif account.obstacles:
            report.skip("no click arrived. Mend the application's settings above.", *_NAMES)
        else:
            report.skip(f"nobody clicked within {wait} s.", *_NAMES)
    finally:
        clicked.cancel()
        connection.cancel()
        await asyncio.gather(clicked, connection, return_exceptions=True)


async def _ask(
    context: Context, listener: discord.Client, connection: "asyncio.Task[None]", custom_id: str, wait: int
) -> str:
    connected = asyncio.ensure_future(listener.wait_for("connect"))
    try:
        await asyncio.wait([connected, connection], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
        if not connected.done():
            code = getattr(connection.exception(), "code", None) if connection.done() else None
            cause = f"Discord closed it with code {code}" if code else "it could not be reached"
            raise Failed(
                f"{cause}, so no click arrives.\n"
                "Let WebSockets to discord.gg through the firewall and any proxy, and run `tablekeeper doctor`."
            )
    finally:
        connected.cancel()
    card = Card().text(f"Self-test: press within {wait} s. You get a private panel and one DM, and both go again.")
    card.buttons(discord.ui.Button(label="Test", custom_id=custom_id, style=discord.ButtonStyle.primary))
    await context.post("the Test button", card)
    return "connected."


async def _answer(context: Context, click: discord.Interaction) -> None:
    async def acknowledge() -> str:
        started, deferring = time.monotonic(), click.response.defer(ephemeral=True, thinking=True)
        await context.cleanup.make("the private panel", deferring, lambda _: click.delete_original_response())
        return f"Discord took it {time.monotonic() - started:.2f} s after the click arrived, of the 3 s allowed."

    game = next(iter(GAMES))
    if await context.report.check(_ACKNOWLEDGEMENT, acknowledge()):
        await _PrivatePanel(context, game, click).check(_PRIVATE)
    else:
        context.report.skip("it needs the acknowledgement.", _PRIVATE)
    await _PanelByDm(context, game, click.user.id).check(_DM)
