"""`/mod components`: hands out a server's components as a workbook, and checks a file that comes back."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import discord

from bot.component_files import check_file, export_file
from bot.store.boxes import StoredBox, Upload
from bot.tables.workers import WorkerFailed
from bot.ui.call import Call
from bot.ui.cards.components.faults import fault_file
from bot.ui.cards.components.overview import overview_card
from bot.ui.controls.components import GetToml, Origin
from bot.ui.delivery.faults import NETWORK_ERRORS
from bot.ui.errors import Declined
from bot.ui.handlers.mod.proposals import propose, restored
from bot.ui.handlers.mod.rights import require_moderator
from bot.ui.lookup import find_game
from bot.ui.router import handles
from engines import workbook
from engines.core import AnyGame, Box, toml_file

T = TypeVar("T")
Args = TypeVarTuple("Args")

_JOB_SECONDS = 120


async def components(call: Call, key: str, file: discord.Attachment | None, reset: bool) -> None:
    game = find_game(key)
    if reset and file is not None:
        raise Declined("Give either a file or `reset`, not both.")
    if reset:
        await propose(call, game, Origin.STANDARD)
        return
    present = await call.store.boxes.present(call.guild_id, key)
    if (box := await restored(game, present.data)) is None:
        raise Declined(f"{game.title} has changed, and no longer takes this server's components. Use `reset`.")
    with call.one_job():
        await (_hand_out(call, game, present, box) if file is None else _take(call, game, present, box, file))


@handles(GetToml)
async def get_toml(call: Call, control: GetToml) -> None:
    await require_moderator(call)
    game = find_game(control.game)
    text = "The standard components, for a text editor. Upload it as you would the workbook."
    await call.tell(text, (f"{game.key}.toml", game.component_file.read_bytes()))


async def _hand_out(call: Call, game: AnyGame, present: StoredBox, box: Box[Any]) -> None:
    boxes = call.store.boxes
    data = await _work(call, export_file, game.key, box)
    upload = await boxes.upload(call.guild_id, game.key, call.user_id)
    offered = {
        Origin.UPLOAD: upload is not None and upload.base == present.digest,
        Origin.EARLIER: await boxes.earlier(call.guild_id, game.key) is not None,
        Origin.STANDARD: present.data is not None,
    }
    await call.show(overview_card(game, box, [origin for origin, on in offered.items() if on]))
    await call.tell(f"This server's {game.title} workbook:", (f"{game.key}.xlsx", data))


async def _take(call: Call, game: AnyGame, present: StoredBox, base: Box[Any], file: discord.Attachment) -> None:
    box, report, marked = await _work(call, check_file, game.key, await _download(file), base)
    upload = Upload(present.digest, box.data if box else None, report)
    await call.store.boxes.hold(call.guild_id, game.key, call.user_id, upload, call.clock.unix_time())
    await propose(call, game, Origin.UPLOAD)
    if marked is not None:
        await call.tell(
            "Your workbook with the faults in red, to mend and upload:", (f"{game.key}-faults.xlsx", marked)
        )
    elif (listing := fault_file(report)) is not None:
        await call.tell("The faults in one list:", (f"{game.key}-faults.txt", listing))


async def _download(file: discord.Attachment) -> bytes:
    is_toml = file.filename.lower().endswith(".toml")
    kind, largest = ("a TOML file", toml_file.LARGEST) if is_toml else ("a workbook", workbook.LARGEST)
    if file.size > largest:
        advice = "" if is_toml else " Remove any pictures from it."
        raise Declined(f"That file has {file.size:,} bytes, and {kind} may have {largest:,}.{advice} Nothing changed.")
    try:
        return await file.read()
    except NETWORK_ERRORS:
        raise Declined("Discord did not give me that file, so nothing changed. Upload it again.") from None


async def _work(call: Call, job: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return await call.services.component_checker.run(_JOB_SECONDS, job, *args)
    except WorkerFailed:
        raise Declined("I could not finish with that file in time, so nothing changed. Try again.") from None
