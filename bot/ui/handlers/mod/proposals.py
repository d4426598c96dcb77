"""A set of components that would take the present one's place: what it changes, and the moderator's decision."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec

from bot.store.boxes import Report, StoredBox
from bot.store.records import Status
from bot.tables import lobby
from bot.tables.errors import Refused
from bot.ui.call import Call
from bot.ui.card import Card
from bot.ui.cards.components.changes import changes_card, confirmed_lines, summary
from bot.ui.cards.components.faults import faults_card
from bot.ui.cards.components.proposal import Proposal
from bot.ui.controls.components import ChangeMenu, Decide, Origin, Propose, TurnChangePage, TurnFaultPage
from bot.ui.errors import Declined
from bot.ui.handlers.mod.audit import record_and_reply
from bot.ui.handlers.mod.rights import require_moderator
from bot.ui.lookup import find_game
from bot.ui.router import handles, picked
from engines.core import AnyGame, Box, ComponentError, fingerprint

_OUTDATED = "That message is out of date, so nothing changed. `/mod components` shows how things stand."
_OVERTAKEN = (
    "This server's components have changed since you uploaded that file, so I did not use it. "
    "Upload it again, and I will lay it over the new ones. `/mod log` says who changed them."
)
_DEEDS = {
    Origin.UPLOAD: "loaded this server's own components for {}",
    Origin.EARLIER: "went back to the earlier components of {}",
    Origin.STANDARD: "went back to the standard components of {}",
}


async def restored(game: AnyGame, data: bytes | None) -> Box[Any] | None:
    """None if the game no longer takes them, as when its package has changed."""
    with suppress(msgspec.DecodeError, ComponentError):
        box: Box[Any] = await asyncio.to_thread(game.box_type.restore, data) if data else game.components
        return box
    return None


async def propose(call: Call, game: AnyGame, origin: Origin) -> None:
    proposal = await _find(call, game, origin)
    await (call.show(faults_card(proposal, 0)) if proposal.report.faults else _show(call, proposal, 0))


@handles(Propose)
async def open_proposal(call: Call, control: Propose) -> None:
    await require_moderator(call)
    await propose(call, find_game(control.game), control.origin)


@handles(TurnFaultPage)
async def turn_fault_page(call: Call, control: TurnFaultPage) -> None:
    await call.show(faults_card(await _clicked(call, control.game, Origin.UPLOAD, control.seal), control.page))


@handles(TurnChangePage)
async def turn_change_page(call: Call, control: TurnChangePage) -> None:
    await _show(call, await _clicked(call, control.game, control.origin, control.seal), control.page)


@handles(ChangeMenu)
async def pick_part(call: Call, menu: ChangeMenu) -> None:
    await _show(call, await _clicked(call, menu.game, menu.origin, menu.seal), picked(call, menu))


@handles(Decide)
async def decide(call: Call, control: Decide) -> None:
    proposal = await _clicked(call, control.game, control.origin, control.seal)
    game, new, boxes = proposal.game, proposal.new, call.store.boxes
    if control.confirmed:
        if new is None:
            raise Declined(_OUTDATED)
        lines, why = await asyncio.to_thread(lambda: (confirmed_lines(proposal), summary(proposal)))
        await _settle_lobbies(call, game)
        stored = StoredBox() if new == game.components else StoredBox(new.digest, new.data)
        if not await boxes.replace(call.guild_id, game.key, stored, proposal.replaces):
            raise Declined(_OUTDATED)
    if control.origin is Origin.UPLOAD:
        await boxes.drop(call.guild_id, game.key, call.user_id)
    if control.confirmed:
        await record_and_reply(call, _DEEDS[control.origin].format(game.title), why, *lines)
    else:
        await call.show(Card().text("Nothing changed."))


async def _show(call: Call, proposal: Proposal, page: int) -> None:
    await call.show(await asyncio.to_thread(changes_card, proposal, page, pictures=await call.wants_pictures()))


async def _clicked(call: Call, key: str, origin: Origin, seal: str) -> Proposal:
    await require_moderator(call)
    proposal = await _find(call, find_game(key), origin)
    if proposal.seal != seal:
        raise Declined(_OUTDATED)
    return proposal


async def _find(call: Call, game: AnyGame, origin: Origin) -> Proposal:
    boxes, report = call.store.boxes, Report()
    present = await boxes.present(call.guild_id, game.key)
    new: Box[Any] | None = game.components
    if origin is Origin.UPLOAD:
        if (upload := await boxes.upload(call.guild_id, game.key, call.user_id)) is None:
            raise Declined("No file of yours is waiting: it was used or cancelled, or is over a week old.")
        if upload.base != present.digest:
            raise Declined(_OVERTAKEN)
        new, report = await restored(game, upload.box) if upload.box else None, upload.report
    elif origin is Origin.EARLIER:
        if (earlier := await boxes.earlier(call.guild_id, game.key)) is None:
            raise Declined(f"This server has no earlier {game.title} components to go back to.")
        if (new := await restored(game, earlier.data)) is None:
            raise Declined(f"{game.title} has changed, and no longer takes the earlier components.")
    elif present.data is None:
        raise Declined(f"This server plays {game.title} with the standard components already.")
    seal = fingerprint((present.digest, new, report))[:12]
    return Proposal(game, origin, seal, present.digest, await restored(game, present.data), new, report)


async def _settle_lobbies(call: Call, game: AnyGame) -> None:
    """A lobby from the first release has not fixed its components yet, and must not get the new ones."""
    for listing in await call.store.tables.of_guild(call.guild_id, [Status.LOBBY]):
        with suppress(Refused):
            if listing.game == game.key and (await call.host.get(listing.id)).table.components is None:
                async with call.host.edit(listing.id) as change:
                    await lobby.keep_components(change)
