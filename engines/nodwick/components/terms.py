"""What cards are called in text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core import count, listed
from engines.nodwick.components.cards import (
    ANY_CARD,
    ANY_PART,
    CARDS,
    HENCHMEN,
    ITEMS,
    KIND,
    KINDS,
    OF_KIND,
    PARTS,
    Face,
    Kind,
)

KIND_EMOJI = ("🙂", "👕", "👖", "💪", "🫘", "👻")
ITEM_EMOJI = ("🩹", "👓", "💭", "⚡", "🪄", "🌞")
EMOJI = (*(KIND_EMOJI[KIND[part]] for part in PARTS), *ITEM_EMOJI, *KIND_EMOJI, *["🧩"] * (HENCHMEN + 1), "🎴")
"""By face."""


def face_names(colours: Sequence[str], items: Sequence[str]) -> tuple[str, ...]:
    return (
        *(f"{colour} {kind}" for colour in colours for kind in KINDS),
        *items,
        *(kind.value if kind in (Kind.LEGS, Kind.ARMS) else f"a {kind}" for kind in KINDS),
        *(f"{'an' if colour[0] in 'aeiou' else 'a'} {colour} part" for colour in colours),
        "any part",
        "any card",
    )


def spelled(names: Sequence[str], faces: Iterable[Face], *, shown: bool = False, emoji: bool = True) -> str:
    """Gives "2 🩹 Tape and a head". `shown` faces describe cards that are offered, and not cards that are wanted."""
    return listed(_several(names, face, copies, shown, emoji) for face, copies in Counter(faces).items())


def icons(items: Iterable[Face]) -> str:
    return "".join(EMOJI[item] for item in items)


def in_brief(names: Sequence[str], cards: Sequence[Face]) -> str:
    """In at most 24 characters."""
    text = spelled(names, cards, emoji=False)
    return text if len(text) <= 24 else count(len(cards), "card")


def _several(names: Sequence[str], face: Face, copies: int, shown: bool, emoji: bool) -> str:
    name = "a hidden card" if shown and face == ANY_CARD else names[face]
    if emoji and face in ITEMS:
        name = f"{EMOJI[face]} {name}"
    if copies == 1:
        return name
    if face in CARDS:
        return f"{copies} {name}"
    if face in (ANY_PART, ANY_CARD) and name.startswith("any"):
        return f"any {copies} {name.split()[-1]}s"
    if face in OF_KIND and " " not in name:
        return f"{copies} pairs of {name}"
    return f"{copies} {name.partition(' ')[2]}s"
