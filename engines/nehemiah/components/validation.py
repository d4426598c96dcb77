"""What a component file must satisfy beyond its types."""

from collections import Counter
from itertools import product

from engines.core import ComponentError
from engines.nehemiah.components.schema import (
    AREA_OF,
    AREAS,
    PLAYER_COUNTS,
    ROUNDS,
    ROWS,
    Area,
    Effect,
    Parts,
    Power,
    column_count,
)

LEADERS_NEEDED = (PLAYER_COUNTS[-1] + 1) * ROUNDS
NAME_LIMITS = {"cards": 18, "leaders": 14}
DECK_LIMIT = 60
_LARGEST_AMOUNT = {Effect.GATE: 1, Effect.REFRESH: 2, Effect.USE: 2} | dict.fromkeys(AREA_OF, 3)


def validate(parts: Parts) -> None:
    """Raise `ComponentError` for the first fault."""
    _check_cards(parts)
    _check_leaders(parts)
    for players in PLAYER_COUNTS:
        _check_decks(parts, players)
    for players, round_, area in product(PLAYER_COUNTS, range(1, ROUNDS + 1), AREAS):
        _check_table(parts, area, players, round_)


def _check_cards(parts: Parts) -> None:
    _check_names("cards", [card.name for card in parts.cards])
    for card in parts.cards:
        entry = f"cards, {card.name}"
        if card.amount > (largest := _LARGEST_AMOUNT.get(card.effect, card.amount)):
            cause = f"a {card.effect} card cannot have an amount of {card.amount}"
            raise ComponentError(entry, cause, f"Use at most {largest}.")
        if card.effect is Effect.USE and (card.wood or card.gold):
            raise ComponentError(entry, "a use card costs only its fees", "Remove its wood and gold.")
        if any(removed > copies for removed, copies in zip(card.removed_for_three, card.copies, strict=True)):
            raise ComponentError(entry, "it removes more copies than a deck has", "Lower removed_for_three.")


def _check_leaders(parts: Parts) -> None:
    _check_names("leaders", [leader.name for leader in parts.leaders])
    for power, entries in Counter(leader.power for leader in parts.leaders).items():
        if entries > 1:
            raise ComponentError("leaders", f"{power} has {entries} entries", "Keep one, and set its copies.")
    for leader in parts.leaders:
        if leader.gives and leader.power is not Power.BENEFACTOR:
            cause = f"a leader with the {leader.power} power gives nothing else"
            raise ComponentError(f"leaders, {leader.name}", cause, "Leave gives empty, or enter it as the benefactor.")
    total = sum(leader.copies for leader in parts.leaders)
    if total < LEADERS_NEEDED:
        cause = f"there are {total} cards, and four players reveal {LEADERS_NEEDED}"
        raise ComponentError("leaders", cause, "Add leaders or copies.")


def _check_decks(parts: Parts, players: int) -> None:
    for number, deck in enumerate(parts.decks(players), 1):
        least = ROWS * (column_count(players) if number == 1 else 2)
        if not least <= len(deck) <= DECK_LIMIT:
            raise ComponentError(
                "cards",
                f"deck {'I' * number} has {len(deck)} cards with {players} players",
                f"Change copies or removed_for_three to get from {least} to {DECK_LIMIT} cards.",
            )


def _check_table(parts: Parts, area: Area, players: int, round_: int) -> None:
    found = parts.tables(area, players, round_)
    entry = f"scoring, {area} for {players} players"
    if len(found) != 1:
        raise ComponentError(
            entry,
            f"for the {area} with {players} players, round {round_} has {len(found)} tables",
            "Give it exactly one.",
        )
    points = found[0]
    if len(points) > players or list(points) != sorted(points, reverse=True):
        cause = f"{list(points)} is not a list of places"
        raise ComponentError(entry, cause, f"List at most {players} numbers, the largest first.")


def _check_names(section: str, names: list[str]) -> None:
    for name in names:
        if len(name) > NAME_LIMITS[section]:
            cause = "the name does not fit on a card"
            raise ComponentError(f"{section}, {name}", cause, f"Use at most {NAME_LIMITS[section]} characters.")
        if sum(other.casefold() == name.casefold() for other in names) > 1:
            raise ComponentError(f"{section}, {name}", "two entries have this name", "Rename one of them.")
