"""A player's panel, made to fit a phone: heading, recap, one picture, the question, the choices and the tabs."""

from functools import partial

from discord import ButtonStyle

from bot.store.records import Answer, Entry, Status
from bot.tables import moves, undo, votes
from bot.tables.snapshot import Snapshot
from bot.ui.card import Button, Card, button
from bot.ui.cards.choices import ChoicePage
from bot.ui.cards.drawing import add_picture, painter_of, scene_for
from bot.ui.cards.notes import note_line
from bot.ui.cards.paging import board_start
from bot.ui.cards.queued import queued_buttons, queued_text
from bot.ui.cards.recap import brief_recap, recap_text, since_last_move
from bot.ui.cards.status import (
    awaited_text,
    resume_button,
    table_link,
    vote_buttons,
    vote_text,
    why_stopped,
    win_button,
)
from bot.ui.cards.steady import disabled, with_short_names
from bot.ui.cards.tabs import OpenTabs
from bot.ui.controls.advice import Explain, Hint
from bot.ui.controls.board import ShowText
from bot.ui.controls.more import ShowMore
from bot.ui.controls.moves import CloseQuestion, GoBack, OpenTab, Undo
from bot.ui.controls.plans import ShowPlan
from bot.ui.controls.powers import StopFromPanel
from bot.ui.controls.seats import TakeSeatBack
from bot.ui.open_panels import OpenPanel
from bot.ui.text import SEAT_MARKS, Formatter, paginate, size, small
from engines.core import Decision, capitalized, who

_RECAP_AS_TEXT = 20
_RECAP_IN_REAL_TIME = 2


def panel_card(snapshot: Snapshot, formatter: Formatter, user_id: int, opened: OpenPanel, *, pictures: bool) -> Card:
    index = snapshot.table.seat_of(user_id)
    if index is None or snapshot.table.seats[index].resigned:
        return Card(None).text(_heading(snapshot), "You no longer play at this table.")
    if snapshot.loaded is None or snapshot.table.status.over:
        return Card(None).text(_heading(snapshot), why_stopped(snapshot, formatter))
    panel = (_RealTimePanel if snapshot.game.realtime else _Panel)(snapshot, formatter, index, opened)
    return panel.with_picture() if pictures else panel.as_text()


def decision_of(snapshot: Snapshot, seat: int) -> Decision | None:
    playable = snapshot.running and snapshot.table.seats[seat].in_person
    return snapshot.game.wording.decision(snapshot.state, seat) if playable else None


def _heading(snapshot: Snapshot, headline: str = "") -> str:
    table, title = snapshot.table, " · ".join(filter(None, (snapshot.game.title, headline)))
    return f"**{title}**" + ("" if table.private else f" · [Table\u00a0{table.id}]({table_link(table)})")


class _Panel:
    def __init__(self, snapshot: Snapshot, formatter: Formatter, index: int, opened: OpenPanel) -> None:
        self.snapshot, self.formatter, self.index, self.opened = snapshot, formatter, index, opened
        self.table, self.game, self.seat = snapshot.table, snapshot.game, snapshot.table.seats[index]
        self.decision = decision_of(snapshot, index)
        self.question = self.decision and self.decision.at(opened.path)
        self.required = self.decision is not None and index in snapshot.state.waiting_for()
        self.deciding = self.required or (self.decision is not None and self.game.realtime)
        """An optional move brings no picture of its own, or each move of a rival would redraw this panel."""
        self.choices = ChoicePage(snapshot, formatter, index, self.question, opened)

    def with_picture(self) -> Card:
        card, tabs = Card(None, self.table.game), self._tabs()
        recap = "" if self.opened.path else brief_recap(self.snapshot, self.formatter, self._news(), self.index)
        add_picture(card.text(self._heading(), recap), self.formatter, tabs.picture)
        own_lines = self._note(whole=False), self._queued(whole=False)
        card.text(*own_lines, *self._request_lines(), *self.choices.notes(pictured=self.deciding))
        self.choices.add_to(card)
        tab_buttons, own = tabs.buttons(partial(OpenTab, self.table.id), steady=False), self._own_buttons(pictures=True)
        if self.question is not None and card.spare_components > len(tab_buttons) + len(own) + 3:
            card.divider()
        return card.below(*tab_buttons).below(*own)

    def as_text(self) -> Card:
        """Every fact in words, with no limit of height."""
        card, formatter, view = Card(None), self.formatter, self.snapshot.state.view(self.index)
        # The request is shown last, just above the buttons, but its room is set aside first so that it is never cut.
        request = "\n".join(filter(None, (self._note(whole=True), self._queued(whole=True), *self._request_lines())))
        top = self._heading(), f"You are {formatter.name(self.index)}.", formatter.say(self.game.wording.hand(view))
        room = card.room - size("".join((*top, request))) - 200
        notes = paginate(self.choices.notes(pictured=False), max(1, room - 300))[0]
        room -= size(notes)
        recap = recap_text(formatter, self._news(), _RECAP_AS_TEXT, room // 3)
        card.text(*top, recap and f"\n{recap}")
        if self.deciding and (room := room - size(recap) - 80) > 200:
            card.text(*board_start(formatter.say(self.game.wording.describe(view)).splitlines(), room))
        self.choices.add_to(card.text(request, notes))
        return card.below(*self._own_buttons(pictures=False))

    def _queued(self, *, whole: bool) -> str:
        return queued_text(self.snapshot, self.formatter, self.index, whole=whole)

    def _tabs(self) -> OpenTabs:
        scene = scene_for(self.snapshot, self.formatter, self.index).asked(self.question if self.deciding else None)
        return OpenTabs(painter_of(self.table.game).tabs(scene), self.opened)

    def _heading(self) -> str:
        return self.formatter.mark(self.index) + _heading(self.snapshot, self._headline())

    def _headline(self) -> str:
        if not self.snapshot.running:
            return "Stopped" if self.table.status is Status.PLAYING else self.table.status.capitalize()
        if self.game.realtime:
            return "Live"
        if not self.required:
            return "Waiting"
        return "Your call" if self.snapshot.state.window(self.index) else "Your turn"

    def _news(self) -> list[Entry]:
        """A waiting panel tells only of turns that are over, so that it is edited once a turn."""
        entries = since_last_move(self.snapshot, self.index)
        return entries if self.required else [entry for entry in entries if entry.turn < self.snapshot.state.turn]

    def _note(self, *, whole: bool) -> str:
        return note_line(self.snapshot, self.index, whole=whole) if self.required or self.game.realtime else ""

    def _request_lines(self) -> list[str]:
        formatter, seat, question = self.formatter, self.seat, self.question
        lines = [why_stopped(self.snapshot, formatter), vote_text(self.snapshot, formatter) if self._may_vote() else ""]
        if self.snapshot.running and not self.deciding:
            lines.append(awaited_text(self.snapshot, formatter))
        lines.append(small(formatter.say(seat.remark)))
        if not seat.in_person:
            lines.append("The computer plays for you.")
        if seat.away is not None and len(self.table.people()) > 1:
            lines.append(small("You are on holiday. A move here ends it."))
        if seat.grace_ends is not None and self.snapshot.running:
            lines.append(f"⏰ The table is waiting. Your grace period ends {formatter.when(seat.grace_ends)}.")
        if self.decision is not None and question is not None:
            lines += (f"💡 **{topic.title}.** {topic.tip}" for topic in moves.tips(self.snapshot, self.decision.topics))
            lines += formatter.say(question.prompt), question.warning and f"⚠️ {formatter.say(question.warning)}"
            if self.required and seat.deadline is not None and seat.away is None:
                lines.append(small(self._deadline(self.decision, formatter.when(seat.deadline))))
        for ability in self.snapshot.state.abilities(self.index):
            if (answer := seat.answers.get(ability.key, Answer.ASK)) is not Answer.ASK:
                lines.append(small(f"{ability.label}: {answer}, while you hold it. Cancel under More."))
        if seat.stop and not self.deciding:
            lines.append(small("The game stops for you, until you switch that off."))
        return lines

    def _deadline(self, decision: Decision, when: str) -> str:
        window = self.snapshot.state.window(self.index)
        if window is None or window.default is None:
            return f"The computer decides for you {when}."
        label = decision.route(window.default)[-1].label
        begun = self.snapshot.state.can_go_back(self.index)
        return self.formatter.say(
            f"Unless you confirm, “{label}” counts {when}." if begun else f"“{label}” counts {when}."
        )

    def _may_vote(self) -> bool:
        vote = self.table.vote
        return vote is not None and self.index in votes.voters(self.snapshot, vote) and self.index not in vote.ballots

    def _own_buttons(self, *, pictures: bool) -> list[Button]:
        """The most important first, since a full message leaves the last ones out."""
        table, index = self.table, self.index
        playing = self.snapshot.running and self.seat.in_person
        buttons = [*self.choices.page_buttons(), *self._seat_buttons(), *self._back_button()]
        buttons += queued_buttons(self.snapshot, index)
        if playing and undo.last_point(self.snapshot, index):
            buttons.append(button("Undo", Undo(table.id, index, table.epoch)))
        if self.decision is not None:
            buttons.append(button("Explain", Explain(table.id)))
        if not pictures:
            buttons.append(button("Text board", ShowText(table.id)))
        buttons += button("More", ShowMore(table.id)), button("Plan", ShowPlan(table.id))
        if table.hints and self.deciding:
            buttons.append(button("Hint", Hint(table.id), emoji="💡"))
        if playing and (self.seat.stop or (not self.deciding and self.snapshot.state.can_stop(index))):
            label = "Stop for me: on" if self.seat.stop else "Stop for me"
            buttons.append(button(label, StopFromPanel(table.id, on=not self.seat.stop), emoji="✋"))
        return buttons

    def _seat_buttons(self) -> list[Button]:
        buttons = resume_button(self.table) + win_button(self.snapshot)
        if not self.seat.in_person:
            buttons.append(button("Take my seat back", TakeSeatBack(self.table.id), style=ButtonStyle.primary))
        return buttons + (vote_buttons(self.table) if self._may_vote() else [])

    def _back_button(self) -> list[Button]:
        table, state = self.table, self.snapshot.state
        if self.question is not self.decision:
            return [button("Back", CloseQuestion(table.id))]
        possible = self.decision is not None and state.can_go_back(self.index)
        control = GoBack(table.id, self.index, table.epoch, state.serials[self.index])
        return [button("Back", control, on=possible)] if possible or self.game.realtime else []


class _RealTimePanel(_Panel):
    """It changes under the player's thumb, so it has the same lines and the same buttons at every moment.

    A chat holds its last message by the lower edge, so even the height stays. Only rare notices add to it, at the end.
    """

    def __init__(self, snapshot: Snapshot, formatter: Formatter, index: int, opened: OpenPanel) -> None:
        super().__init__(snapshot, formatter, index, opened)
        self.shown, self.short = self.question, with_short_names(formatter)
        if self.shown is None and (idle := self.game.wording.decision(snapshot.state, index)):
            self.shown = disabled(idle)
            self.choices = ChoicePage(snapshot, formatter, index, self.shown, opened)

    def with_picture(self) -> Card:
        card, tabs, table = Card(None, self.table.game), self._tabs(), self.table
        add_picture(card.text(self._heading(), self._latest_news()), self.formatter, tabs.picture)
        card.text(self.short.say(self._prompt()))
        self.choices.add_to(card, self.short.say, self._steady_buttons())
        card.below(*tabs.buttons(partial(OpenTab, table.id), steady=True), *self._hint_button())
        card.text(self._note(whole=False), *self._notices(), *self.choices.notes(pictured=True))
        return card.below(*self.choices.page_buttons(), *self._seat_buttons())

    def as_text(self) -> Card:
        """Whole words wrap, so here they all come after the controls."""
        card, formatter, view = Card(None), self.formatter, self.snapshot.state.view(self.index)
        self.choices.add_to(card.text(self._heading()), lambda _: "", self._steady_buttons())
        card.below(button("Text board", ShowText(self.table.id)), *self._hint_button())
        notes = [formatter.say(group.note) for group in self.shown.groups] if self.shown else []
        lines = [
            *(capitalized(note) for note in notes[:1]),
            formatter.say(self._prompt()),
            self._note(whole=True),
            *self._notices(),
            *self.choices.notes(pictured=False),
            recap_text(formatter, self._news(), _RECAP_IN_REAL_TIME, card.room // 4),
            f"You are {formatter.name(self.index)}.",
            *formatter.say(self.game.wording.describe(view)).splitlines(),
        ]
        card.text(*board_start(filter(None, lines), card.room - 80))
        return card.below(*self.choices.page_buttons(), *self._seat_buttons())

    def _prompt(self) -> str:
        if self.question is not None:
            return self.question.prompt
        return "The computer is playing." if self.snapshot.running else "The sand stands still."

    def _notices(self) -> list[str]:
        prompt = self.formatter.say(self._prompt())
        return [line for line in self._request_lines() if line != prompt]

    def _steady_buttons(self) -> list[Button]:
        explain = button("Explain", Explain(self.table.id), on=self.decision is not None)
        return [explain, button("More", ShowMore(self.table.id)), *self._back_button()]

    def _hint_button(self) -> list[Button]:
        return [button("Hint", Hint(self.table.id), on=self.decision is not None)] * self.table.hints

    def _news(self) -> list[Entry]:
        mine = (each for each in self.snapshot.visible(self.index) if who(self.index) in each.text or each.audience)
        return [entry for entry in mine if entry.text][-_RECAP_IN_REAL_TIME:]

    def _latest_news(self) -> str:
        """Always one line, and always with a seat's symbol, which makes a line taller."""
        told = (each for each in self.snapshot.visible(self.index) if each.brief)
        mine = [each for each in told if each.audience or who(self.index) in each.brief]
        news = brief_recap(self.snapshot, self.short, mine[-1:], self.index) or small("No news for you")
        if any(mark in news for mark in SEAT_MARKS):
            return news
        return small(self.formatter.mark(self.index) + news.removeprefix("-# "))
