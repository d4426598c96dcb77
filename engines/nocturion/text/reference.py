"""The rules, rulings, house values and cards, for `/rules` and the docs."""

from collections.abc import Iterator

from engines.core import Source, Topic, count, listed
from engines.nocturion.components.box import SIDE, NocturionBox
from engines.nocturion.components.terms import (
    BLOCKS,
    PIECES,
    RESOURCE_NAMES,
    SEASONS,
    effect_text,
    lasting_text,
    power_text,
)
from engines.nocturion.text.phrases import ability_text, beast_facts, cost_text
from engines.nocturion.text.rulebook import RULES, RULINGS


def topics(box: NocturionBox) -> list[Topic]:
    return [*RULES, *RULINGS, *_house_values(box), *_cards(box)]


def _origin(source: Source, printed: str = "") -> str:
    if source is Source.OWNER:
        return "From the owner's box."
    if source is not Source.HOUSE:
        return "From the rulebook." if source is Source.RULEBOOK else "As published."
    return f"House value; the rulebook gives {printed}." if printed else "House value."


def _house_values(box: NocturionBox) -> Iterator[Topic]:
    parts = box.parts
    kinds = {
        "locations": [location.source for location in box.locations],
        "Houses": [house.source for house in box.houses],
        "quests": [quest.source for quest in box.quests],
        "beasts": [beast.source for beast in box.beasts],
        "kinds of curse": [curse.source for curse in box.curses],
    }
    ours = [f"- {sources.count(Source.HOUSE)} of the {len(sources)} {kind}" for kind, sources in kinds.items()]
    yield Topic(
        "house-values",
        "What is ours and what is printed",
        "House values",
        "The rulebook shows almost none of the cards, so most are our own design and differ from those in the box. "
        "Each card's entry names its source. These are house values, in whole or in part:\n" + "\n".join(ours) + "\n"
        "A moderator who owns the game can load a component file with the printed cards.",
        keywords=("components", "custom", "unofficial"),
    )
    blocks = [
        f"- **{name}**, beside {season}: a {block.dice[0]} or {block.dice[1]}. {_origin(block.source)}"
        for name, season, block in zip(BLOCKS, SEASONS, parts.blocks, strict=True)
    ]
    yield Topic("blocks", "The blocks' dice", "House values", "\n".join(blocks), keywords=("numbers", "city"))
    sides = [
        f"- **{season}**: {listed(RESOURCE_NAMES[resource] for resource in box.panel[side * SIDE :][:SIDE])}"
        for side, season in enumerate(SEASONS)
    ]
    yield Topic("panel", "The season panel's order", "House values", "\n".join([*sides, _origin(parts.panel.source)]))
    years = [f"- {entry.players} players: year {entry.year}. {_origin(entry.source)}" for entry in parts.last_years]
    yield Topic("last-year", "The last year", "House values", "\n".join(years), keywords=("length",))


def _cards(box: NocturionBox) -> Iterator[Topic]:
    for index, location in enumerate(box.locations):
        text = f"Produces {location.resource.title()}. {effect_text(location.effect)}"
        yield _card("Locations", index, location.name, text, _origin(location.source, location.printed))
    for index, house in enumerate(box.houses):
        lines = [house.style] if house.style else []
        lines += [
            f"- **{heirloom.name}** ({piece}): {cost_text(heirloom.cost)} for {heirloom.points} VP."
            for piece, heirloom in zip(PIECES, house.heirlooms, strict=True)
        ]
        lines += [
            f"- **{power.name}**, with {count(power.heirlooms, 'heirloom')}. {power_text(box, power)}"
            for power in house.powers
        ]
        parts = (*(heirloom.name for heirloom in house.heirlooms), *(power.name for power in house.powers))
        yield _card("Houses", index, f"House {house.name}", "\n".join(lines) + "\n", _origin(house.source), parts)
    for index, quest in enumerate(box.quests):
        text = f"Level {quest.level}: {cost_text(quest.cost)} for {quest.points} VP. {effect_text(quest.effect)}"
        yield _card("Quests", index, quest.name, text, _origin(quest.source))
    for index, beast in enumerate(box.beasts):
        text = f"{beast_facts(beast)}. {ability_text(beast)}"
        yield _card("Beasts", index, beast.name, text, _origin(beast.source, beast.printed))
    for index, curse in enumerate(box.curses):
        text = f"{count(curse.copies, 'copy', 'copies')}. {lasting_text(box, curse.lasting)}"
        yield _card("Curses", index, curse.name, text, _origin(curse.source, curse.printed))


def _card(section: str, index: int, name: str, text: str, origin: str, keywords: tuple[str, ...] = ()) -> Topic:
    kind = section.lower().removesuffix("s")
    return Topic(f"{kind}-{index + 1}", name, section, f"{text}\n*{origin}*", keywords=(kind, *keywords))
