"""The More menu's actions: choosing one, confirming it, and carrying it out."""

from bot.store.records import Motion
from bot.tables import lifecycle, seats, votes
from bot.tables.errors import Refused
from bot.ui.call import Call
from bot.ui.cards.drawing import new_card
from bot.ui.cards.more import Action, actions_for, confirmation_card, more_card, rewind_card
from bot.ui.controls.more import ActionMenu, Propose, RewindMenu, ShowMore, Step, TakeStep
from bot.ui.errors import Declined
from bot.ui.router import handles, picked

_GONE = "That is not possible any more. Open More again."


@handles(ShowMore)
async def more(call: Call, control: ShowMore) -> None:
    snapshot = await call.table(control.table)
    await call.show(more_card(snapshot, await call.formatter(snapshot), call.user_id, call.clock.now()))


@handles(ActionMenu)
async def choose_action(call: Call, menu: ActionMenu) -> None:
    snapshot = await call.table(menu.table)
    seat, _ = snapshot.seat(call.user_id)
    snapshot.require_unfinished()
    actions = {each.key: each for each in actions_for(snapshot, seat, call.clock.now())}
    action = actions.get(picked(call, menu))
    if action is None:
        raise Declined(_GONE)
    if isinstance(action.kind, Motion) and (why := votes.why_blocked(snapshot, action.kind, seat, call.clock.now())):
        raise Refused(why)
    formatter = await call.formatter(snapshot)
    if action.kind is Motion.REWIND:
        await call.show(rewind_card(snapshot, formatter, await call.store.tables.turns(menu.table)))
    else:
        await call.show(confirmation_card(snapshot, formatter, action))


@handles(RewindMenu)
async def choose_turn(call: Call, menu: RewindMenu) -> None:
    snapshot, turn = await call.table(menu.table), picked(call, menu)
    secrets = await lifecycle.secrets_since(call.store.tables, snapshot.table, turn)
    action = Action(Motion.REWIND, turn, f"Rewind to turn {turn}", secrets)
    await call.show(confirmation_card(snapshot, await call.formatter(snapshot), action))


@handles(TakeStep)
async def take_step(call: Call, control: TakeStep) -> None:
    snapshot = await call.table(control.table)
    async with call.host.edit(control.table) as change:
        if control.step is Step.WARN:
            await seats.report_absent(change, call.user_id, control.subject)
        elif control.step is Step.RESIGN:
            seats.resign(change, call.user_id)
        else:
            seats.hand_over(change, call.user_id)
    await call.show(new_card(snapshot.game.key).text("Done. The table has been told."))


@handles(Propose)
async def propose(call: Call, control: Propose) -> None:
    snapshot = await call.table(control.table)
    async with call.host.edit(control.table) as change:
        await votes.propose(change, call.user_id, control.motion, control.subject)
    await call.show(new_card(snapshot.game.key).text("The vote is open." if change.table.vote else "Done."))
