"""`/help`."""

from bot.ui.call import Call
from bot.ui.cards.help import help_card


async def show_help(call: Call) -> None:
    await call.show(help_card(call.services.policies))
