"""What a component file must satisfy beyond its schema."""

from collections import Counter
from collections.abc import Sequence

from engines.core import ComponentError, listed
from engines.nodwick.components.cards import HENCHMEN, ITEMS, KINDS
from engines.nodwick.components.schema import Components, Ending, Henchman, Item

COST_LIMIT = 8
NAME_LIMIT = 24
WORD_LIMIT = 8
PLACES = 3


def validate(parts: Components) -> None:
    _check_items(parts.items)
    _check_henchmen(parts.henchmen, parts.items)
    _check_endings(parts.endings)


def _check_items(items: Sequence[Item]) -> None:
    if len(items) != len(ITEMS):
        raise ComponentError("items", f"there are {len(items)}", f"List the {len(ITEMS)} kinds of Piffany card.")
    _check_unique("items", "id", [item.id for item in items])
    for item in items:
        if len(item.id) > WORD_LIMIT or not (item.id.isascii() and item.id.isalpha()):
            raise ComponentError(
                f"item {item.id}",
                "its id is printed on cards and buttons, and does not fit there",
                f"Use one word of at most {WORD_LIMIT} letters from a to z.",
            )
        _check_name(f"item {item.id}", item.name)


def _check_henchmen(henchmen: Sequence[Henchman], items: Sequence[Item]) -> None:
    if len(henchmen) != HENCHMEN:
        raise ComponentError("henchmen", f"there are {len(henchmen)}", f"List exactly {HENCHMEN} henchmen.")
    _check_unique("henchmen", "colour", [man.colour.value for man in henchmen])
    copies = {item.id: item.copies for item in items}
    for man in henchmen:
        _check_name(f"henchman {man.name}", man.name)
        for kind, cost in zip(KINDS, man.costs, strict=True):
            entry = f"henchman {man.name}, {kind}"
            if not 1 <= len(cost) <= COST_LIMIT:
                raise ComponentError(entry, f"it costs {len(cost)} cards", f"List 1 to {COST_LIMIT} items.")
            for item, needed in Counter(cost).items():
                if item not in copies:
                    raise ComponentError(entry, f"there is no item {item!r}", f"Use {listed(copies, 'or')}.")
                if needed > copies[item]:
                    cause = f"it costs {needed} {item}, but the deck holds only {copies[item]}"
                    raise ComponentError(entry, cause, "Lower the cost or add copies.")


def _check_endings(endings: Sequence[Ending]) -> None:
    if sorted(ending.players for ending in endings) != [3, 4, 5, 6]:
        raise ComponentError("endings", "they do not cover each player count once", "List 3, 4, 5 and 6 players.")
    for ending in endings:
        entry = f"ending for {ending.players} players"
        if ending.finishers > ending.players:
            raise ComponentError(entry, f"{ending.finishers} can never finish", f"Use at most {ending.players}.")
        if not 1 <= len(ending.bonuses) <= PLACES:
            raise ComponentError(entry, f"it has {len(ending.bonuses)} bonuses", f"List 1 to {PLACES}.")
        if list(ending.bonuses) != sorted(ending.bonuses, reverse=True):
            raise ComponentError(entry, "a later place earns more than an earlier one", "Put the largest bonus first.")


def _check_unique(entry: str, field: str, values: Sequence[str]) -> None:
    if repeated := [value for value, times in Counter(values).items() if times > 1]:
        raise ComponentError(entry, f"two have the {field} {repeated[0]!r}", f"Give each its own {field}.")


def _check_name(entry: str, name: str) -> None:
    if len(name) > NAME_LIMIT:
        raise ComponentError(entry, f"its name has {len(name)} characters", f"Shorten it to {NAME_LIMIT}.")
