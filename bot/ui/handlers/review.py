"""Review, and Try again."""

import asyncio

from bot.reviews import retries
from bot.reviews.maker import Review
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.cards.review import graph_card, moment_card, progress_card, stopped_card
from bot.ui.controls.review import ShowMoment, ShowReview, TryAgain
from bot.ui.errors import Declined
from bot.ui.router import handles
from bot.ui.text import Formatter
from engines.core import State

_NO_POSITION = "That position cannot be set up again: its save is damaged, or the game's rules have changed since."


async def _review(call: Call, snapshot: Snapshot) -> Review | None:
    """Shows progress while it is made. With None, the message says that it stopped."""
    reviews, time = call.services.reviews, asyncio.get_running_loop().time
    if (review := await reviews.stored(snapshot, call.user_id)) is not None:
        return review
    making, next_edit = await reviews.make(snapshot, call.user_id), 0.0
    while not making.over:
        steps = making.steps_done
        if time() >= next_edit:
            await call.show(progress_card(snapshot, steps, pictures=await call.wants_pictures()))
            next_edit = time() + call.services.timing.edit_gap
        await making.further_than(steps)
    if making.review is None:
        await call.show(stopped_card(snapshot))
    return making.review


async def _position(call: Call, snapshot: Snapshot, review: Review | None, index: int) -> tuple[int, State]:
    """The user's seat, and where it stood."""
    if review is None or review.tenure is None or not 0 <= index < len(review.verdicts.moments):
        raise Declined("Your review has no such decision. Press Review to see what it has.")
    seat = review.tenure.seat
    if (state := await call.services.reviews.position(snapshot, seat, review.verdicts.moments[index])) is None:
        raise Declined(_NO_POSITION)
    return seat, state


@handles(ShowReview)
async def show_review(call: Call, control: ShowReview) -> None:
    if (review := await _review(call, await call.table(control.table))) is not None:
        snapshot = await call.table(control.table)  # A name may have been erased meanwhile.
        formatter = await call.formatter(snapshot)
        await call.show(graph_card(snapshot, formatter, review, pictures=await call.wants_pictures()))


@handles(ShowMoment)
async def show_moment(call: Call, control: ShowMoment) -> None:
    snapshot = await call.table(control.table)
    if (review := await _review(call, snapshot)) is None:
        return
    seat, state = await _position(call, snapshot, review, control.moment)
    then, pictures = Snapshot(snapshot.table, state, []), await call.wants_pictures()
    formatter = Formatter(then, call.clock, marks=pictures).at(review.verdicts.moments[control.moment].entry)
    await call.show(moment_card(then, formatter, seat, review.verdicts, control, pictures=pictures))


@handles(TryAgain, Ack.LATER)
async def try_again(call: Call, control: TryAgain) -> None:
    call.acknowledge(new=True, private=call.interaction.guild_id is not None)
    snapshot = await call.table(control.table)
    review = await call.services.reviews.stored(snapshot, call.user_id)
    if snapshot.game.realtime:
        raise Declined("A game in real time cannot be tried again from the middle.")
    with call.one_job():
        seat, state = await _position(call, snapshot, review, control.moment)
        assert review is not None
        entry = review.verdicts.moments[control.moment].entry
        call.show_panel(await retries.begin(call.host, call.person, snapshot, seat, entry, state))
