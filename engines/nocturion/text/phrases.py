"""Short pieces of text that panels, the table message and the rules share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import listed
from engines.nocturion.components.box import INDEX, NONE, SIDE, NocturionBox
from engines.nocturion.components.schema import Arrow, Beast, Resource
from engines.nocturion.components.terms import (
    PIECES,
    RESOURCE_EMOJI,
    RESOURCE_NAMES,
    SEASONS,
    TIMINGS,
    beast_text,
    price_text,
    units,
)
from engines.nocturion.views import Goal


def clipped(text: str, limit: int) -> str:
    """Long names from a custom file must not push a text past what Discord takes."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def cost_text(cost: Iterable[Resource]) -> str:
    return " + ".join(units(amount, INDEX[resource]) for resource, amount in Counter(cost).items())


def stash_text(stash: Sequence[int]) -> str:
    return listed(units(amount, resource) for resource, amount in enumerate(stash) if amount) or "nothing"


def stash_line(stash: Sequence[int]) -> str:
    held = (f"{RESOURCE_EMOJI[resource]} {units(amount, resource)}" for resource, amount in enumerate(stash) if amount)
    return unbroken(held) or "No resources"


def unbroken(items: Iterable[str]) -> str:
    """A list that wraps only between its items."""
    return " · ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in items)


def dice_text(dice: Iterable[int]) -> str:
    return listed(map(str, dice))


def space_text(box: NocturionBox, space: int) -> str:
    return f"{SEASONS[space // SIDE]} {RESOURCE_NAMES[box.panel[space]]}"


def goal_name(box: NocturionBox, goal: Goal) -> str:
    return f"your {PIECES[goal.piece]}" if goal.quest == NONE else f"“{box.quests[goal.quest].name}”"


def goal_text(box: NocturionBox, goals: Sequence[Goal]) -> str:
    """What the player can afford or, failing that, what is nearest."""
    if not goals:
        return "No quest is left, so only beasts and abilities can still give you VP."
    if within_reach := [goal_name(box, goal) for goal in goals if not goal.short]:
        more = [f"{len(within_reach) - 2} more"] if within_reach[3:] else within_reach[2:]
        return f"You can afford {listed(within_reach[:2] + more, 'or')}."
    goal = goals[0]
    return f"Nearest goal: {goal_name(box, goal)}, for which you lack {price_text(goal.missing)}.{gold_text(goal)}"


def gold_text(goal: Goal) -> str:
    covered = sum(amount for _, amount in goal.missing) - goal.short
    return f" Your Gold covers {covered} of these." if covered else ""


def arrow_text(beast: Beast) -> str:
    return "+1" if beast.arrow is Arrow.UP else "−1"


def ability_text(beast: Beast) -> str:
    return f"{TIMINGS[beast.timing]}: {beast_text(beast)}"


def beast_facts(beast: Beast) -> str:
    return f"{beast.resource.title()}, {beast.points} VP, die {arrow_text(beast)}"
