"""The More menu: what a player can do about their seat and the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.store.records import Motion, Pace
from bot.tables import ranking, seats, votes
from bot.tables.allowance import DAYS_A_YEAR
from bot.tables.paces import TIME_LIMITS, duration
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option, button
from bot.ui.cards.drawing import new_card
from bot.ui.controls.advice import Hint
from bot.ui.controls.base import InPlace
from bot.ui.controls.board import ShowBoard, ShowLog, ShowSheet, ShowText
from bot.ui.controls.holidays import ShowHoliday
from bot.ui.controls.more import ActionMenu, Propose, RewindMenu, ShowMore, Step, TakeStep
from bot.ui.controls.notes import ShowNote
from bot.ui.controls.powers import ShowPowers
from bot.ui.controls.rules import ShowAid, ShowRules
from bot.ui.controls.settings import ShowBlocks, ShowSettings
from bot.ui.layout import MENU_OPTIONS
from bot.ui.text import Formatter, small
from bot.ui.wording.refusals import refusal_text
from engines.core import who


@dataclass(frozen=True)
class Action:
    kind: Step | Motion
    subject: int
    label: str
    detail: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"


def actions_for(snapshot: Snapshot, seat: int, now: float) -> Iterator[Action]:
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
                    Step.WARN,
                    other,
                    f"Warn {who(other)} for absence",
                    f"After {grace}, and any time they have left, they can be replaced.",
                )
        if snapshot.running:
            yield Action(Motion.PAUSE, 0, "Pause the game", f"All clocks stop until a player resumes.{most}")
        if not snapshot.game.realtime and not table.private:
            label = "Play over days" if table.pace is Pace.LIVE else "Play live"
            yield Action(Motion.PACE, votes.other_pace(snapshot), label, f"Changes the pings and deadlines.{everybody}")
            if table.pace is Pace.DAYS and not table.holidays:
                away = f"Each player can be away for {DAYS_A_YEAR} days a year.{everybody}"
                yield Action(Motion.HOLIDAYS, 0, "Allow holidays", away)
        if table.first_try:
            yield Action(Motion.ABANDON, 0, "Abandon the game", "Your first try is then used up, with no result.")
            return
        yield Action(Motion.REWIND, 0, "Rewind to an earlier turn", f"The moves since are dropped.{everybody}")
        too_short = table.rated and not snapshot.damaged and ranking.barely_played(snapshot)
        ends = "The game ends, too soon to be rated." if too_short else "The game ends, and counts as it stands."
        yield Action(Motion.SCORE, 0, "Score now", f"{ends}{everybody}")
        yield Action(Motion.ABANDON, 0, "Abandon the game", f"It ends with no result.{everybody}")
        if not table.private:
            loss = " Still away at the end, you rank last." if table.rated else ""
            yield Action(Step.HAND_OVER, 0, "Let the computer play for me", f"You can take the seat back.{loss}")
    if not table.private:
        yield Action(Step.RESIGN, 0, "Resign", "You rank last, and the computer plays your seat out. This is final.")


def more_card(snapshot: Snapshot, formatter: Formatter, user_id: int, now: float) -> Card:
    table, key = snapshot.table, snapshot.game.key
    card = new_card(key).text(f"### {snapshot.game.title} · table {table.id}").buttons(
        button("Board", InPlace(ShowBoard(table.id)), emoji="🔍"),
        button("As text", InPlace(ShowText(table.id))),
        button("Log", InPlace(ShowLog(table.id)), emoji="📜"),
        button("Rules", InPlace(ShowRules(key, table.id)), emoji="📖"),
        button("Player aid", InPlace(ShowAid(key, table.id)), emoji="🗺️"),
        *(button(label, InPlace(ShowSheet(table.id))) for label in snapshot.game.wording.sheets()),
    )  # fmt: skip
    own = [button("My settings", InPlace(ShowSettings()), emoji="⚙️"), button("Block", InPlace(ShowBlocks()))]
    if user_id in table.people() and snapshot.started and not table.status.over:
        seat, _ = snapshot.seat(user_id)
        actions = (
            each
            for each in actions_for(snapshot, seat, now)
            if isinstance(each.kind, Step) or not votes.why_blocked(snapshot, each.kind, seat, now)
        )
        options = (Option(formatter.label(each.label, 100), each.key, each.detail) for each in actions)
        if (blocked := votes.why_blocked(snapshot, Motion.PAUSE, seat, now)) is not None:
            card.text(small(formatter.say(refusal_text(blocked))))
        card.menu("Pause or abandon…" if table.first_try else "Pause, rewind, resign…", ActionMenu(table.id), options)
        own.append(button("My note", InPlace(ShowNote(table.id)), emoji="📝"))
        if table.pace is Pace.DAYS and not table.private:
            own.append(button("Holiday", InPlace(ShowHoliday())))
        if snapshot.running and (snapshot.state.abilities(seat) or snapshot.state.can_stop(seat)):
            own.append(button("Powers", InPlace(ShowPowers(table.id))))
        if table.hints:
            own.append(button("Hint", Hint(table.id), emoji="💡"))
    return card.below(*own)


def rewind_card(snapshot: Snapshot, formatter: Formatter, turns: Sequence[tuple[int, int]]) -> Card:
    """`turns` holds each turn's number, and how many secrets had been revealed by then."""
    openings = {entry.turn: entry.text for entry in reversed(snapshot.visible(None)) if entry.actor is not None}
    options = (
        Option(
            f"Turn {turn}" + (", secrets revealed since" if reveals < snapshot.table.reveals else ""),
            turn,
            formatter.label(openings.get(turn, ""), 100).replace("**", ""),
        )
        for turn, reveals in turns[: -MENU_OPTIONS - 1 : -1]
    )
    further = "" if snapshot.table.private else small("A moderator can go further back.")
    card = new_card(snapshot.game.key).text("### Rewind", further)
    card.menu("To the start of…", RewindMenu(snapshot.table.id), options)
    return card.below(button("Cancel", InPlace(ShowMore(snapshot.table.id))))


def confirmation_card(snapshot: Snapshot, formatter: Formatter, action: Action) -> Card:
    table_id, kind = snapshot.table.id, action.kind
    confirm = (
        TakeStep(table_id, kind, action.subject) if isinstance(kind, Step) else Propose(table_id, kind, action.subject)
    )
    style = ButtonStyle.danger if kind in (Step.RESIGN, *votes.DESTRUCTIVE) else ButtonStyle.primary
    card = new_card(snapshot.game.key).text(f"### {formatter.say(action.label)}?", action.detail)
    return card.buttons(button("Confirm", confirm, style=style), button("Cancel", InPlace(ShowMore(table_id))))
