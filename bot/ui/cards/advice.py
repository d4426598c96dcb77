"""What Explain and Hint say."""

from collections.abc import Sequence

from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, button
from bot.ui.cards.drawing import new_card
from bot.ui.controls.base import InPlace
from bot.ui.controls.rules import ShowRules
from bot.ui.text import Formatter
from engines.core import Choice, Decision


def explanation_card(snapshot: Snapshot, formatter: Formatter, decision: Decision) -> Card:
    key, table_id = snapshot.game.key, snapshot.table.id
    card = new_card(key).text("### This step", formatter.say(decision.explain))
    if decision.missing:
        card.text("**Not available now**", *(f"- {formatter.say(line)}" for line in decision.missing))
    topics = {
        topic.key: (number, topic) for number, topic in enumerate(snapshot.game.wording.topics(snapshot.state.box))
    }
    related = [topics[key] for key in dict.fromkeys(decision.topics)][:5]
    return card.below(
        *(button(topic.title, InPlace(ShowRules(key, table_id, at)), emoji="📖") for at, topic in related)
    )


def hint_text(choice: Choice, certain: Sequence[str], gain: float | None) -> str:
    """`certain` tells what the choice is sure to bring about."""
    if gain is None:
        worth = ""
    elif gain < 0.1:
        worth = "It is a close call: the next best choice looks as good."
    else:
        worth = f"Looking ahead, that is about {gain:.1f} points better than the next best choice."
    lines = (
        f"💡 I would choose **{choice.label}**.",
        choice.detail,
        *(f"> {text}" for text in certain[:4] if text),
        worth,
    )
    return "\n".join(filter(None, lines))
