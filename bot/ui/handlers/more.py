"""The More menu: what a player can do about their seat and the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from discord import ButtonStyle

from bot.store.records import Motion, Pace
from bot.tables import lifecycle, seats, votes
from bot.tables.paces import TIME_LIMITS, duration
from bot.tables.snapshot import Snapshot
from bot.ui.call import Ack, Call
from bot.ui.card import button, custom_id, option
from bot.ui.cards.drawing import new_card
from bot.ui.errors import Declined
from bot.ui.layout import MENU_OPTIONS
from bot.ui.router import control, number, picked
from bot.ui.text import small
from bot.ui.wording.refusals import refusal_text
from engines.core import who

_GONE = "That is not possible any more. Open More again."


class Step(StrEnum):
    """What needs no vote."""

    HAND_OVER = "hand-over"
    RESIGN = "resign"
    WARN = "warn"


@dataclass(frozen=True)
class Action:
    kind: Step | Motion
    subject: int
    label: str
    detail: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"


def _actions(snapshot: Snapshot, seat: int, now: float) -> Iterator[Action]:
    table = snapshot.table
    if table.seats[seat].in_person:
        alone = len(table.people()) == 1
        most, everybody = ("", "") if alone else (" The table votes.", " Everybody must agree.")
        for other in votes.absent(snapshot, now):
            if other != seat:
                yield Action(
                    Motion.STAND_IN, other, f"Computer for {who(other)}", f"They can take the seat back.{most}"
                )
                if not table.seats[other].open:
                    yield Action(
                        Motion.SUBSTITUTE, other, f"Substitute for {who(other)}", f"Anyone may take over.{most}"
                    )
        grace = duration(TIME_LIMITS[table.pace].grace)
        for other in seats.can_be_warned(table.seats, snapshot.game.realtime) if snapshot.running else ():
            if other != seat:
                yield Action(
                    Step.WARN, other, f"Warn {who(other)} for absence", f"After {grace}, they can be replaced."
                )
        if snapshot.running:
            yield Action(Motion.PAUSE, 0, "Pause the game", f"All clocks stop until a player resumes.{most}")
        if not snapshot.game.realtime and not table.coached:
            label = "Play over days" if table.pace is Pace.LIVE else "Play live"
            yield Action(Motion.PACE, votes.other_pace(snapshot), label, f"Changes the pings and deadlines.{most}")
        yield Action(Motion.REWIND, 0, "Rewind to an earlier turn", f"The moves since are dropped.{everybody}")
        yield Action(Motion.SCORE, 0, "Score now", f"The game ends, and counts as it stands.{everybody}")
        yield Action(Motion.ABANDON, 0, "Abandon the game", f"It ends with no result.{everybody}")
        if not table.coached:
            loss = " Still away at the end, you rank last." if table.rated else ""
            yield Action(Step.HAND_OVER, 0, "Let the computer play for me", f"You can take the seat back.{loss}")
    if not table.coached:
        yield Action(Step.RESIGN, 0, "Resign", "You rank last, and the computer plays your seat out. This is final.")


@control("more", Ack.PRIVATE)
async def more(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    table, key, formatter = snapshot.table, snapshot.game.key, await call.formatter(snapshot)
    card = new_card(key).text(f"### {snapshot.game.title} · table {table_id}").buttons(
        button("Board", "~board", table_id, emoji="🔍"),
        button("As text", "~text", table_id, 0),
        button("Log", "~log", table_id, -1, emoji="📜"),
        button("Rules", "~rules", key, table_id, 0, emoji="📖"),
        button("Player aid", "~aid", key, table_id, emoji="🗺️"),
        *(button(label, "~sheet", table_id, 0) for label in snapshot.game.wording.sheets()),
    )  # fmt: skip
    own = [button("My settings", "~settings", emoji="⚙️")]
    if call.user_id in table.people() and snapshot.started and not table.status.over:
        seat, _ = snapshot.seat(call.user_id)
        actions = (
            each
            for each in _actions(snapshot, seat, call.clock.now())
            if isinstance(each.kind, Step) or not votes.why_blocked(snapshot, each.kind)
        )
        options = (option(formatter.label(each.label, 100), each.key, each.detail) for each in actions)
        if (blocked := votes.why_blocked(snapshot, Motion.PAUSE)) is not None:
            card.text(small(formatter.say(refusal_text(blocked))))
        card.menu("Pause, rewind, resign…", options, custom_id("~action", table_id))
        if snapshot.running and (snapshot.state.abilities(seat) or snapshot.state.can_stop(seat)):
            own.append(button("Powers", "~powers", table_id))
        if table.hints:
            own.append(button("Hint", "hint", table_id, emoji="💡"))
    await call.show(card.below(*own))


@control("~action", Ack.UPDATE)
async def choose(call: Call, table_id: int) -> None:
    snapshot = await call.table(table_id)
    seat, _ = snapshot.seat(call.user_id)
    snapshot.require_unfinished()
    action = next((each for each in _actions(snapshot, seat, call.clock.now()) if each.key == picked(call)), None)
    if action is None:
        raise Declined(_GONE)
    if action.kind is Motion.REWIND:
        await _offer_turns(call, snapshot)
    else:
        await _confirm(call, snapshot, action)


async def _offer_turns(call: Call, snapshot: Snapshot) -> None:
    table_id, formatter = snapshot.table.id, await call.formatter(snapshot)
    turns = (await call.store.tables.turns(table_id))[: -MENU_OPTIONS - 1 : -1]
    openings = {entry.turn: entry.text for entry in reversed(snapshot.visible(None)) if entry.actor is not None}
    options = (
        option(
            f"Turn {turn}" + (", secrets revealed since" if reveals < snapshot.table.reveals else ""),
            turn,
            formatter.label(openings.get(turn, ""), 100).replace("**", ""),
        )
        for turn, reveals in turns
    )
    card = new_card(snapshot.game.key).text("### Rewind", small("A moderator can go further back."))
    card.menu("To the start of…", options, custom_id("~turn", table_id))
    await call.show(card.below(button("Cancel", "~more", table_id)))


@control("~turn", Ack.UPDATE)
async def choose_turn(call: Call, table_id: int) -> None:
    snapshot, turn = await call.table(table_id), number(picked(call))
    secrets = await lifecycle.secrets_since(call.store.tables, snapshot.table, turn)
    await _confirm(call, snapshot, Action(Motion.REWIND, turn, f"Rewind to turn {turn}", secrets))


async def _confirm(call: Call, snapshot: Snapshot, action: Action) -> None:
    formatter, table_id = await call.formatter(snapshot), snapshot.table.id
    grave = action.kind in (Step.RESIGN, *votes.UNANIMOUS)
    verb, style = (
        "~do" if isinstance(action.kind, Step) else "~propose",
        ButtonStyle.danger if grave else ButtonStyle.primary,
    )
    card = new_card(snapshot.game.key).text(f"### {formatter.say(action.label)}?", action.detail)
    await call.show(
        card.buttons(button("Confirm", verb, table_id, action.key, style=style), button("Cancel", "~more", table_id))
    )


@control("~do", Ack.UPDATE)
async def do(call: Call, table_id: int, step: Step, subject: int) -> None:
    snapshot = await call.table(table_id)
    async with call.host.edit(table_id) as change:
        if step is Step.WARN:
            await seats.report_absent(change, call.user_id, subject)
        elif step is Step.RESIGN:
            seats.resign(change, call.user_id)
        else:
            seats.hand_over(change, call.user_id)
    await call.show(new_card(snapshot.game.key).text("Done. The table has been told."))


@control("~propose", Ack.UPDATE)
async def propose(call: Call, table_id: int, motion: Motion, subject: int) -> None:
    snapshot = await call.table(table_id)
    async with call.host.edit(table_id) as change:
        await votes.propose(change, call.user_id, motion, subject)
    await call.show(new_card(snapshot.game.key).text("The vote is open." if change.table.vote else "Done."))
