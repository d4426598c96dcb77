"""Checks what a game says against the limits that the contract states. Each failure is a `BrokenInvariant`."""

import re
from collections.abc import Iterable
from typing import Any

from engines.core import AnyGame, Box, BrokenInvariant, Decision, Event, Group, Layout, State, ensure
from engines.core.moves import KEY_LIMIT
from engines.core.phrases import NAME_WIDTH, fill

_COUNTDOWN = "<t:0000000000:R>"
_SEAT = re.compile(r"\{(\d)\}")


def check_text(what: str, text: str, limit: int | None, players: int, *, required: bool = True) -> None:
    shown = fill(text, lambda _: "N" * NAME_WIDTH, lambda _: _COUNTDOWN)
    ensure(shown.strip() or not required, f"{what} is empty")
    if limit is not None and len(shown) > limit:
        raise BrokenInvariant(f"{what} has {len(shown)} characters, and {limit} is the limit: {text[:120]!r}")
    if any(int(seat) >= players for seat in _SEAT.findall(text)):
        raise BrokenInvariant(f"{what} names a seat that does not exist: {text[:120]!r}")


def check_events(events: Iterable[Event], players: int) -> None:
    for event in events:
        check_text("an event", event.text, 1000, players, required=False)
        ensure(all(0 <= seat < players for seat in event.audience or ()), "an event's audience is seats of the game")


def check_texts(game: AnyGame, state: State, seat: int | None) -> None:
    """All that one seat, or with None the spectators, can read now."""
    view, players = state.view(seat), state.player_count
    check_text("the description", game.wording.describe(view), None, players)
    if seat is None:
        check_text("the status", game.wording.status(view), 700, players)
        return
    check_text("the hand", game.wording.hand(view), 700, players, required=False)
    for label, sheet in game.wording.sheets().items():
        check_text(f"the sheet {label!r}", sheet(view), None, players)
    decision = game.wording.decision(state, seat)
    if decision is None:
        ensure(not state.moves(seat), "a seat with moves has a decision")
    else:
        ensure(state.moves(seat) or game.realtime, "in a game of turns, a seat without moves has no decision")
        check_decision(game, decision, state, seat)


def check_decision(game: AnyGame, decision: Decision, state: State, seat: int) -> None:
    players = state.player_count
    check_text("the prompt", decision.prompt, 1200, players)
    check_text("the warning", decision.warning, 1200, players, required=False)
    check_text("the explanation", decision.explain, 3000, players)
    for reason in decision.missing:
        check_text("the reason for a missing choice", reason, 1000, players)
    legal = set(state.moves(seat))
    if absent := legal.difference(choice.move for choice in decision.choices()):
        raise BrokenInvariant(f"no choice offers the legal move {absent.pop()}")
    for narrower in decision.narrower():
        ensure(any(choice.move for choice in narrower.choices()), f"the question {narrower.prompt!r} has an answer")
    for group in (group for question in decision.questions() for group in question.groups):
        _check_group(group, players)
        for choice in group.choices:
            if choice.move is None or choice.move in legal:
                continue
            is_present_value = choice.selected and group.layout is Layout.FIELD
            may_become_legal = game.realtime and choice.move.lasting
            if not (is_present_value or may_become_legal):
                raise BrokenInvariant(f"the choice {choice.label!r} offers the illegal move {choice.move}")


def _check_group(group: Group, players: int) -> None:
    check_text("a group's title", group.title, 150, players, required=False)
    most = {Layout.BUTTONS: 10, Layout.FIELD: 25}.get(group.layout, len(group.choices))
    ensure(len(group.choices) <= most, f"the group {group.title!r} has {len(group.choices)} choices, over {most}")
    if group.layout is Layout.FIELD:
        ensure(sum(choice.selected for choice in group.choices) <= 1, f"the field {group.title!r} has one value")
    for choice in group.choices:
        check_text("a label", choice.label, 80, players)
        check_text("a choice's detail", choice.detail, 100, players, required=False)
        ensure("**" not in choice.label, f"a label cannot show bold: {choice.label!r}")
        if choice.move is not None:
            key = choice.move.key()
            ensure(len(key) <= KEY_LIMIT, f"the key {key} is longer than {KEY_LIMIT} characters")
            if group.layout in (Layout.FIELD, Layout.TOGGLES):
                ensure(choice.move.draft, f"the field {group.title!r} holds {choice.move}, which is no draft move")


def check_topics(game: AnyGame, box: Box[Any]) -> None:
    keys: set[str] = set()
    for topic in game.wording.topics(box):
        ensure(topic.key not in keys, f"two topics have the key {topic.key!r}")
        keys.add(topic.key)
        check_text("a topic's key", topic.key, 100, 0)
        check_text(f"the title of topic {topic.key!r}", topic.title, 100, 0)
        check_text(f"the section of topic {topic.key!r}", topic.section, 100, 0)
        check_text(f"the text of topic {topic.key!r}", topic.text, 3000, 0)
        check_text(f"the tip of topic {topic.key!r}", topic.tip, 1000, 0, required=False)
