"""What Explain and Hint say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.tables.snapshot import Snapshot
from bot.ui import layout
from bot.ui.card import Card, button
from bot.ui.cards.choices import NO_UNDO, revealing
from bot.ui.controls.base import InPlace
from bot.ui.controls.rules import ShowRules
from bot.ui.text import Formatter, small
from bot.ui.topics import topics_of
from engines.core import Choice, Decision, Layout, Move

_RELATED = 3


def explanation_card(snapshot: Snapshot, formatter: Formatter, seat: int, decision: Decision, asked: Decision) -> Card:
    """`asked` is the decision, or the narrower question of it that is open."""
    key, table_id = snapshot.game.key, snapshot.table.id
    card = Card(None, snapshot.game.key).text("### This step", formatter.say(asked.explain or decision.explain))
    if revealing(snapshot, seat, asked.shown()):
        card.text(small(f"{NO_UNDO} marks a choice that reveals something hidden or rolls a die, so Undo stops there."))
    if asked.missing:
        card.text("**Not available now**", small(formatter.say("\n".join(asked.missing))))
    topics = {topic.key: (at, topic) for at, topic in enumerate(topics_of(snapshot.game, snapshot.state.box))}
    related = [topics[key] for key in dict.fromkeys((*asked.topics, *decision.topics))][:_RELATED]
    return card.below(
        *(button(topic.title, InPlace(ShowRules(key, table_id, at)), emoji="📖") for at, topic in related)
    )


@dataclass(frozen=True)
class HintStep:
    decision: Decision
    move: Move


def hint_text(steps: Sequence[HintStep], opened: Sequence[int], reason: str, gain: float | None) -> str:
    """The steps fill in a draft, if there is one, and the last plays the move. `opened` leads to the open question."""
    if gain is None:
        worth = ""
    elif gain < 0.1:
        worth = "It is a close call."
    else:
        worth = f"About {gain:.1f} points better than the next best choice."
    route = " › ".join(f"**{click}**" for click in _clicks(steps, opened))
    return "\n".join(filter(None, (f"💡 I would choose {route}.", reason, small(worth))))


def _clicks(steps: Sequence[HintStep], opened: Sequence[int]) -> Iterator[str]:
    """For each step: Back until its move lies within the open question, and then each choice on the way to it."""
    path = list(opened)
    for step in steps:
        while not (route := (question := step.decision.at(path)).route(step.move)):
            path.pop()
            if step.decision.at(path) is not question:
                yield "Back"
        for choice in route:
            yield _name(question, choice)
            if choice.then is not None:
                path.append(question.narrower().index(choice.then))
                question = choice.then


def _name(question: Decision, choice: Choice) -> str:
    """An option is out of sight until its menu is opened, so the menu is named too."""
    row = next(row for page in layout.pages(question) for row in page if choice in row.choices)
    label = f"untick {choice.label}" if row.layout is Layout.TOGGLES and choice.selected else choice.label
    if row.layout is Layout.BUTTONS:
        return f"{choice.emoji} {label}".strip()
    menu = row.title.rstrip("….: ")
    return label if label.startswith(menu) else f"{menu}: {label}"
