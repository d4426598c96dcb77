"""Blocking people."""

from bot.ui.call import Call
from bot.ui.cards.settings import MOST_BLOCKS, blocks_card
from bot.ui.controls.settings import Block, BlockMenu, ShowBlocks, UnblockAll, UnblockMenu
from bot.ui.errors import Declined
from bot.ui.router import all_picked, handles


@handles(ShowBlocks)
async def blocks(call: Call, control: ShowBlocks) -> None:
    blocked = await call.store.blocks.blocked_by(call.user_id)
    suggested = None if control.suggested in (call.user_id, *blocked) else control.suggested
    await call.show(blocks_card(blocked, suggested))


@handles(Block)
async def block(call: Call, control: Block) -> None:
    await _block(call, [control.user])


@handles(BlockMenu)
async def block_picked(call: Call, menu: BlockMenu) -> None:
    await _block(call, all_picked(call, menu))


async def _block(call: Call, user_ids: list[int]) -> None:
    if call.user_id in user_ids:
        raise Declined("You cannot block yourself. To get no pings at all, switch them off in `/settings`.")
    if len({*await call.store.blocks.blocked_by(call.user_id), *user_ids}) > MOST_BLOCKS:
        raise Declined(f"You can block {MOST_BLOCKS} people at most. Unblock somebody first.")
    for user_id in user_ids:
        await call.store.blocks.add(call.user_id, user_id)
    await blocks(call, ShowBlocks())


@handles(UnblockMenu)
async def unblock(call: Call, menu: UnblockMenu) -> None:
    await _unblock(call, all_picked(call, menu))


@handles(UnblockAll)
async def unblock_all(call: Call, _: UnblockAll) -> None:
    await _unblock(call, await call.store.blocks.blocked_by(call.user_id))


async def _unblock(call: Call, user_ids: list[int]) -> None:
    for user_id in user_ids:
        await call.store.blocks.remove(call.user_id, user_id)
    await blocks(call, ShowBlocks())
