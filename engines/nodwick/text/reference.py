"""The house values and the cards, written from the components in play."""

from collections import Counter

from engines.core import Source, Topic, count, listed
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ITEMS, KINDS, PARTS, part_of
from engines.nodwick.components.terms import EMOJI, KIND_EMOJI, spelled

HOUSE = "House values"
_OWNERS = "From the owner's box."


def topics(box: Deck) -> list[Topic]:
    return [_costs(box), _bonuses(box), *_items(box), *_henchmen(box)]


def _costs(box: Deck) -> Topic:
    sizes = sorted(Counter(map(len, box.costs)).items())
    ours = [man.name for man in box.parts.henchmen if man.source == "house"]
    origin = (
        "The rulebook lists no part's cost, no henchman's name and only four colours: blue, orange, white and green. "
        f"{listed(ours)} {'is a house design' if len(ours) == 1 else 'are house designs'}, with costs that are not "
        "the printed ones."
        if ours
        else "This set's henchmen are not house designs."
    )
    spread = listed(f"{parts} cost {size}" for size, parts in sizes)
    text = f"{origin}\nOf the {len(PARTS)} parts, {spread}. A moderator can load a file with other values."
    return Topic("house-costs", "The parts' costs", HOUSE, text, keywords=("printed", "components"))


def _bonuses(box: Deck) -> Topic:
    rows = [
        f"- {players} players: the last sand starts with {count(ending.finishers, 'finisher')}; bonuses by place "
        f"{', '.join(map(str, ending.bonuses))} ({_origin(ending.source)})."
        for players, ending in sorted(box.endings.items())
    ]
    intro = "Our rulebook's bonus table is blank. Its one example, for six players, gives the first 2 and the third 0."
    return Topic("house-bonuses", "Finishing bonuses", HOUSE, "\n".join((intro, *rows)), keywords=("first", "place"))


def _origin(source: Source) -> str:
    return "from the owner's box" if source is Source.OWNER else source


def _items(box: Deck) -> list[Topic]:
    found = []
    for card in ITEMS:
        item, users = box.item(card), [part for part in PARTS if card in box.costs[part]]
        text = (
            f"{EMOJI[card]} **{box.names[card]}** on cards and buttons. The deck holds {item.copies}. "
            f"It helps to heal {count(len(users), 'part')}{': ' if users else ''}"
            f"{listed(box.names[part] for part in users)}."
        ) + f"\n{_OWNERS}" * (item.source is Source.OWNER)
        found.append(Topic(f"item-{item.id}", item.name, "Piffany cards", text, keywords=(item.id,)))
    return found


def _henchmen(box: Deck) -> list[Topic]:
    found = []
    for colour, man in enumerate(box.parts.henchmen):
        costs = [box.costs[part_of(colour, kind)] for kind in range(len(KINDS))]
        rows = [
            f"- {emoji} **{kind.title()}**, {count(len(cost), 'point')}: {spelled(box.names, cost)}"
            for emoji, kind, cost in zip(KIND_EMOJI, KINDS, costs, strict=True)
        ]
        text = "\n".join((*rows, "", _OWNERS if man.source is Source.OWNER else f"Source: {man.source} values."))
        keywords = tuple(f"{man.colour} {kind}" for kind in KINDS)
        found.append(Topic(f"henchman-{man.colour}", f"{man.name} ({man.colour})", "Henchmen", text, keywords=keywords))
    return found
