"""A player's panel: their own things and, when they can act, the board, the recap and their choices."""

from functools import partial

from discord import ButtonStyle

from bot.store.records import Answer, Entry, Kind, Status
from bot.tables import moves, votes
from bot.tables.snapshot import Snapshot
from bot.ui import layout
from bot.ui.card import Button, Card, button
from bot.ui.cards.choices import ChoicePage
from bot.ui.cards.drawing import add_picture, new_card, painter_of, scene_for
from bot.ui.cards.paging import page_buttons
from bot.ui.cards.recap import recap_text
from bot.ui.cards.status import resume_button, table_link, vote_buttons, vote_text, why_stopped
from bot.ui.controls.advice import Explain, Hint
from bot.ui.controls.board import ShowBoard, ShowSheet, ShowText
from bot.ui.controls.more import ShowMore
from bot.ui.controls.moves import GoBack, TurnChoicePage, Undo
from bot.ui.controls.powers import ShowPowers, StopFromPanel
from bot.ui.controls.seats import TakeSeatBack
from bot.ui.layout import nearest_index
from bot.ui.text import Formatter, paginate, size, small
from engines.core import Decision, who

_RECAP = 20
_RECAP_IN_REAL_TIME = 3


def panel_card(snapshot: Snapshot, formatter: Formatter, user_id: int, *, pictures: bool, page: int = 0) -> Card:
    index = snapshot.table.seat_of(user_id)
    if index is None or snapshot.table.seats[index].resigned:
        card = new_card(snapshot.table.game)
        return card.text(f"### {snapshot.game.title}", _table_line(snapshot), "You no longer play at this table.")
    return _Panel(snapshot, formatter, index).card(pictures, page)


def decision_of(snapshot: Snapshot, seat: int) -> Decision | None:
    playable = snapshot.running and snapshot.table.seats[seat].in_person
    return snapshot.game.wording.decision(snapshot.state, seat) if playable else None


def _table_line(snapshot: Snapshot) -> str:
    table = snapshot.table
    return small("A private, coached game" if table.coached else f"[Table {table.id}]({table_link(table)})")


class _Panel:
    def __init__(self, snapshot: Snapshot, formatter: Formatter, index: int) -> None:
        self.snapshot, self.formatter, self.index = snapshot, formatter, index
        self.table, self.game, self.seat = snapshot.table, snapshot.game, snapshot.table.seats[index]
        self.decision = decision_of(snapshot, index)
        self.required = self.decision is not None and index in snapshot.state.waiting_for()
        self.deciding = self.required or (self.decision is not None and self.game.realtime)
        """Whether to show the board. An optional move does not, or each move of a rival would redraw this panel."""

    def card(self, pictures: bool, page: int) -> Card:
        snapshot, formatter = self.snapshot, self.formatter
        card = new_card(self.table.game)
        heading = (
            f"### {self.game.title} · {self._headline()}",
            f"{_table_line(snapshot)} · you are {formatter.name(self.index)}",
        )
        if snapshot.loaded is None or self.table.status.over:
            return card.text(*heading, why_stopped(snapshot))
        scene = scene_for(snapshot, formatter, self.index)
        laid_out = layout.pages(self.decision) if self.decision else [[]]
        page = nearest_index(page, laid_out)
        choices = ChoicePage(snapshot, formatter, self.index, laid_out[page])
        # The request is shown last, just above the buttons, but its room is set aside first so that it is never cut.
        request = "\n".join(filter(None, self._request_lines()))
        hand = formatter.say(self.game.wording.hand(scene.view))
        room = card.room - size("".join((*heading, hand, request))) - 10
        notes = paginate(choices.notes(), max(1, room - 300))[0]
        room -= size(notes)
        recap = recap_text(formatter, self._recap_entries(), _RECAP, room if pictures else room // 3)
        card.text(*heading, hand, recap and f"\n{recap}")
        if pictures:
            for picture in reversed(painter_of(self.table.game).panel(scene, self.deciding)):
                add_picture(card, formatter, picture)
        elif self.deciding and (room := room - size(recap) - 80) > 200:
            first, *rest = paginate(formatter.say(self.game.wording.describe(scene.view)).splitlines(), room)
            card.text(first, "The rest is under Text board." if rest else "")
        card.text(request, notes)
        choices.add_to(card)
        turn_to = partial(TurnChoicePage, self.table.id, self.index, self.table.epoch)
        return card.below(*page_buttons(page, len(laid_out), turn_to), *self._own_buttons(pictures))

    def _headline(self) -> str:
        if not self.snapshot.running:
            return "Stopped" if self.table.status is Status.PLAYING else self.table.status.capitalize()
        if not self.seat.in_person:
            return "The computer plays for you"
        if self.game.realtime:
            return "Live"
        if not self.required:
            return "Waiting for the others"
        if self.seat.reminders > 1:
            return "Still waiting for you"
        return "Your call" if self.snapshot.state.window(self.index) else "Your turn"

    def _recap_entries(self) -> list[Entry]:
        """A waiting player's panel must not change as others play, so it tells only of their own last action."""
        if self.game.realtime:
            mine = (each for each in self.snapshot.visible(self.index) if who(self.index) in each.text or each.audience)
            return [entry for entry in mine if entry.text][-_RECAP_IN_REAL_TIME:]
        entries = self.snapshot.visible(self.index, self.seat.seen)
        if self.required:
            # Computers reply at once, so what the player's last click brought about has not been shown yet.
            reply = next((entry.number for entry in entries if entry.actor != self.index), 0)
            clicks = (
                each.number for each in self.snapshot.recent if each.kind is Kind.MOVE and each.actor == self.index
            )
            last = max((number for number in clicks if number < reply), default=0)
            return [entry for entry in entries if entry.number > last]
        own = [entry for entry in entries if entry.actor == self.index and entry.kind is Kind.EVENT]
        return own if self.seat.in_person else []

    def _request_lines(self) -> list[str]:
        formatter, seat, decision = self.formatter, self.seat, self.decision
        lines = [why_stopped(self.snapshot), vote_text(self.snapshot, formatter) if self._may_vote() else ""]
        if seat.grace_ends is not None and self.snapshot.running:
            lines.append(f"⏰ The table is waiting. Your grace period ends {formatter.when(seat.grace_ends)}.")
        if decision is not None:
            lines += (f"💡 **{topic.title}.** {topic.tip}" for topic in moves.tips(self.snapshot, decision.topics))
            lines += formatter.say(decision.prompt), f"⚠️ {formatter.say(decision.warning)}" if decision.warning else ""
            if self.required and seat.deadline is not None:
                lines.append(small(f"Time runs out {formatter.when(seat.deadline)}. {self._at_the_deadline(decision)}"))
        for ability in self.snapshot.state.abilities(self.index):
            if (answer := seat.answers.get(ability.key, Answer.ASK)) is not Answer.ASK:
                lines.append(small(f"{ability.label}: {answer}, as long as you hold it. Cancel under Powers."))
        if seat.stop:
            lines.append(small("The game stops for you between others' actions, until you switch that off."))
        return lines

    def _at_the_deadline(self, decision: Decision) -> str:
        window = self.snapshot.state.window(self.index)
        if window is None or window.default is None:
            return "Then the computer decides for you."
        label = next(choice.label for choice in decision.choices() if choice.move == window.default)
        return self.formatter.say(f"Then your answer is “{label}”.")

    def _may_vote(self) -> bool:
        vote = self.table.vote
        return vote is not None and self.index in votes.voters(self.snapshot, vote) and self.index not in vote.ballots

    def _own_buttons(self, pictures: bool) -> list[Button]:
        table, state, index = self.table, self.snapshot.state, self.index
        playing = self.snapshot.running and self.seat.in_person
        panel = table.id, index, table.epoch
        buttons = resume_button(table)
        if not self.seat.in_person:
            buttons.append(button("Take my seat back", TakeSeatBack(table.id), style=ButtonStyle.primary))
        if playing and state.can_go_back(index):
            buttons.append(button("Back", GoBack(*panel, state.serials[index]), emoji="⬅️"))
        if playing and moves.undo_point(self.snapshot, index):
            buttons.append(button("Undo", Undo(*panel), emoji="↩️"))
        if self._may_vote():
            buttons += vote_buttons(table)
        if self.decision is not None:
            buttons.append(button("Explain", Explain(table.id)))
        if not pictures:
            buttons.append(button("Text board", ShowText(table.id)))
        elif not (self.required or self.game.realtime):
            buttons.append(button("Board", ShowBoard(table.id)))
        buttons.append(button("More", ShowMore(table.id)))
        buttons += (button(label, ShowSheet(table.id)) for label in self.game.wording.sheets())
        if table.hints and self.deciding:
            buttons.append(button("Hint", Hint(table.id), emoji="💡"))
        if playing and (self.seat.stop or state.can_stop(index)):
            label = "Stop for me: on" if self.seat.stop else "Stop for me"
            buttons.append(button(label, StopFromPanel(table.id, on=not self.seat.stop), emoji="✋"))
        if playing and state.abilities(index):
            buttons.append(button("Powers", ShowPowers(table.id)))
        return buttons
