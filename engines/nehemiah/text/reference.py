"""The help topics that come from the components: house values, work cards and leaders."""

from collections.abc import Iterator

from engines.core import Source, Topic, count, listed
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.components.schema import AREAS, PLAYER_COUNTS, ROUNDS, ROWS, Card, Effect, column_count
from engines.nehemiah.components.terms import card_rule
from engines.nehemiah.text.prompts import leader_topic

_HOUSE = "House values"
_SOURCES = {
    Source.RULEBOOK: "from the rulebook",
    Source.PUBLISHED: "as published",
    Source.HOUSE: "house values",
    Source.OWNER: "from the owner's box",
}
_FACES = {Source.HOUSE: " The card itself is a house design.", Source.OWNER: " The card is from the owner's box."}
_CARD_NOTES = {
    Effect.GATE: " It cannot be used once all the gates are built.",
    Effect.REFRESH: " A worker that was exhausted this turn stays down.",
    Effect.USE: " The worker there may be standing or exhausted, in any column. It cannot reach another Use card.",
}


def topics(box: NehemiahBox) -> list[Topic]:
    cards = (_card(index, card) for index, card in enumerate(box.cards) if any(card.copies))
    return [*_house_values(box), *cards, *_leaders(box)]


def owners_note(source: Source) -> str:
    return " These numbers are from the owner's box." if source is Source.OWNER else ""


def _house_values(box: NehemiahBox) -> Iterator[Topic]:
    def sizes(players: int) -> str:
        decks = box.decks[players]
        clears = [len(decks[0]) // ROWS - column_count(players) + 1, *(len(deck) // ROWS for deck in decks[1:])]
        return f"{listed(str(len(deck)) for deck in decks)} cards, for rounds of {listed(map(str, clears))} clears"

    odd = any(len(deck) % ROWS for decks in box.decks.values() for deck in decks)
    origins = listed(sorted({_SOURCES[card.copies_source] for card in box.cards}), "or")
    yield Topic(
        "decks",
        "The decks",
        _HOUSE,
        f"The rulebook gives 72 work cards, but not how they are divided. These counts are {origins}. With two or four "
        f"players the decks hold {sizes(4)}. With three they hold {sizes(3)}. Each card's entry lists its copies."
        + " A deck's last cards are not dealt if they cannot fill a column."
        * odd,
        keywords=("mix", "copies", "house"),
    )
    tables = [
        f"- {entry.area.title()}, {entry.players} players"
        + ("" if len(set(entry.rounds)) == ROUNDS else f", round {listed('I' * each for each in entry.rounds)}")
        + f": {' / '.join(map(str, entry.points))} ({_SOURCES[entry.source]})"
        for players in PLAYER_COUNTS
        for area in AREAS
        for entry in box.parts.scoring
        if (entry.players, entry.area) == (players, area)
    ]
    intro = (
        "Points by place. The rulebook's examples show only that the temple pays 4 and 2 with three players, and that "
        "the guard pays 6 and 4, and little after that, with four.\n"
    )
    yield Topic("tables", "The scoring tables", _HOUSE, intro + "\n".join(tables), keywords=("points", "house"))
    theirs = any(leader.source is Source.OWNER for leader in box.parts.leaders)
    yield Topic(
        "leader-names",
        "The leaders' names and number",
        _HOUSE,
        "The rulebook describes the leaders without naming them, so the names are not the printed ones. It counts 15 "
        "and describes 14. We read its first description as two cards: one for the two cubes, and one for the gate."
        + " Leaders from the owner's box say so in their entries."
        * theirs,
        keywords=("house",),
    )


def _card(index: int, card: Card) -> Topic:
    copies = f"Copies in decks I, II and III: {listed(map(str, card.copies))}"
    if removed := sum(card.removed_for_three):
        copies += f"; three players use {count(removed, 'copy', 'copies')} fewer"
    face = _FACES.get(card.source, "")
    text = f"{card_rule(card)}{_CARD_NOTES.get(card.effect, '')}{face}\n{copies} ({_SOURCES[card.copies_source]})."
    return Topic(f"card-{index + 1}", card.name, "Work cards", text, keywords=(card.effect.value, "card"))


def _leaders(box: NehemiahBox) -> Iterator[Topic]:
    for leader in box.parts.leaders:
        if not leader.copies:
            continue
        power, name, face = leader.power, leader.name, box.leaders[leader.power]
        text = f"**{face.timing}.** {face.rule}" + f" The deck has {leader.copies} of it." * (leader.copies > 1)
        text += _FACES[Source.OWNER] * (leader.source is Source.OWNER)
        tip = f"{name} ({face.timing.lower()}): {face.brief.lower()}."
        yield Topic(leader_topic(power), name, "Leaders", text, tip, ("leader",))
