"""Short pieces of text that panels, the table message and the rules share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import listed
from engines.nocturion.components.box import INDEX, SIDE, NocturionBox
from engines.nocturion.components.schema import Arrow, Beast, Resource
from engines.nocturion.components.terms import RESOURCE_NAMES, SEASONS, TIMINGS, beast_text, units

RESOURCE_EMOJI = ("🔩", "🪵", "🏹", "🔮", "🐴", "💰")
DIE_EMOJI = {face: f"{face}\ufe0f\u20e3" for face in range(1, 7)}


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


def arrow_text(beast: Beast) -> str:
    return "+1" if beast.arrow is Arrow.UP else "−1"


def ability_text(beast: Beast) -> str:
    return f"{TIMINGS[beast.timing]}: {beast_text(beast)}"


def beast_facts(beast: Beast) -> str:
    return f"{beast.resource.title()}, {beast.points} VP, die {arrow_text(beast)}"
