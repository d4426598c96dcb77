"""A player's powers that act out of turn, with their standing answers."""

from discord import ButtonStyle

from bot.store.records import Answer
from bot.tables.snapshot import Snapshot
from bot.ui.card import Card, Option, button
from bot.ui.cards.drawing import new_card
from bot.ui.controls.powers import AnswerMenu, StopFromPowers
from bot.ui.text import small


def powers_card(snapshot: Snapshot, user_id: int) -> Card:
    if user_id not in snapshot.table.people() or snapshot.loaded is None or snapshot.table.status.over:
        return Card().text("### Acting out of turn", "You have no more use for powers at this table.")
    index, seat = snapshot.seat(user_id)
    card = new_card(snapshot.game.key).text(
        "### Acting out of turn",
        "When one of these powers could be used, the game can ask you, always use it, or never use it.",
        small("An answer lasts as long as you hold the power, in this game only. Choose Ask to cancel it."),
    )
    abilities = snapshot.state.abilities(index)[:12]
    for ability in abilities:
        present = seat.answers.get(ability.key, Answer.ASK)
        answers = (Option(f"{ability.label}: {answer}", answer, picked=answer is present) for answer in Answer)
        card.menu(ability.label, AnswerMenu(snapshot.table.id, ability.key), answers)
    if not abilities:
        card.text("You hold no such power now.")
    if seat.stop or snapshot.state.can_stop(index):
        card.text(small("Stop for me holds the game between others' actions, until you switch it off."))
        style = ButtonStyle.success if seat.stop else ButtonStyle.secondary
        card.buttons(
            button(
                f"Stop for me: {'on' if seat.stop else 'off'}",
                StopFromPowers(snapshot.table.id, on=not seat.stop),
                style=style,
            )
        )
    return card
