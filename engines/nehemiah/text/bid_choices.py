"""A bid: a click for each thing added, and one to seal it."""

from engines.core import Choice, Decision, Group, Layout, Tone, count
from engines.nehemiah.components.schema import Effect
from engines.nehemiah.components.terms import EMOJI, WORKER
from engines.nehemiah.moves import Abstain, Confirm, Good, SetBid
from engines.nehemiah.position import Player
from engines.nehemiah.rules import auction
from engines.nehemiah.views import Subject

_EMOJI = {Good.WORKERS: WORKER, Good.WOOD: EMOJI[Effect.WOOD], Good.GOLD: EMOJI[Effect.GOLD]}


def groups(player: Player) -> tuple[Group, ...]:
    """An empty draft can be sealed too, but only under the fields, so that no two buttons bid nothing."""
    fields = [_field(player, good) for good in Good if auction.available(player, good)]
    seal = Choice(Confirm(), f"Bid {player.bid.text.replace(' + ', ', ')}", tone=Tone.GOOD)
    amounts = Decision(
        "**Set your bid**, and then seal it.",
        (*fields, Group("Seal your bid", (seal,))),
        "Nothing counts until you seal it with the green button.",
        focus=Subject.LEADERS,
    )
    others = Choice(Abstain(), "Bid nothing"), Choice(None, "Amounts…", then=amounts)
    return (
        Group("Raise your bid", tuple(_one_more(player, good) for good in Good), Layout.BUTTONS),
        Group("Seal your bid", (seal, *others) if player.bid.total else others),
    )


def _amount(good: Good, amount: int) -> str:
    return count(amount, "worker") if good is Good.WORKERS else f"{amount} {good}"


def _one_more(player: Player, good: Good) -> Choice:
    amount = auction.drafted(player, good) + 1
    move = SetBid(good, amount) if amount <= auction.available(player, good) else None
    return Choice(move, f"+{_amount(good, 1)}", tone=Tone.PRIMARY)


def _field(player: Player, good: Good) -> Group:
    drafted = auction.drafted(player, good)
    choices = (
        Choice(SetBid(good, amount), _amount(good, amount), emoji=_EMOJI[good], selected=amount == drafted)
        for amount in auction.amounts(player, good)
    )
    return Group(f"{good.title()} to bid", tuple(choices), Layout.FIELD)
