"""How a server's components stand, and how to enter one's own."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.ui.card import Card, button
from bot.ui.cards.drawing import new_card
from bot.ui.controls.components import GetToml, Origin, Propose
from bot.ui.text import small
from bot.ui.wording.components import tally_text
from engines.core import AnyGame, Box
from engines.workbook import tally

_LABELS = {Origin.UPLOAD: "Your last upload", Origin.EARLIER: "Go back", Origin.STANDARD: "Reset"}


def overview_card(game: AnyGame, box: Box[Any], offered: Sequence[Origin]) -> Card:
    card = new_card(game.key).text(f"### {game.title}: your own box", small(tally_text(tally(box))))
    card.text(
        "1. Open the workbook below in any spreadsheet.",
        "2. Type in your cards, as few as you like.",
        "3. Save it as .xlsx, and upload it with `/mod components` and its `file` option.",
    ).text(small("You see what changes before it takes effect."))
    styles = {Origin.UPLOAD: ButtonStyle.primary}
    return card.below(
        *(
            button(_LABELS[each], Propose(game.key, each), style=styles.get(each, ButtonStyle.secondary))
            for each in offered
        ),
        button("TOML", GetToml(game.key)),
    )
