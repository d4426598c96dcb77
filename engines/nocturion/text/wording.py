"""The table message, a player's own things, and the whole position as text."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from engines.core import Asset, Decision, Move, Topic, Wording, count, listed, who
from engines.nocturion.components.box import BLOCK_SIZE, FACE_UP_QUESTS, NONE, SIDE, NocturionBox
from engines.nocturion.components.schema import House
from engines.nocturion.components.terms import (
    BLOCKS,
    PIECES,
    RESOURCE_EMOJI,
    RESOURCE_NAMES,
    SEASONS,
    effect_text,
    lasting_text,
    power_text,
)
from engines.nocturion.state import NocturionState
from engines.nocturion.text import contrast, decisions, reasons, reference
from engines.nocturion.text.phrases import (
    ability_text,
    beast_facts,
    clipped,
    cost_text,
    dice_text,
    goal_text,
    space_text,
    stash_line,
    stash_text,
    unbroken,
)
from engines.nocturion.views import Court, NocturionView, Phase

_HAND_LIMIT = 700
_SHEET_LIMIT = 3000


class NocturionWording(Wording[NocturionState, NocturionView, NocturionBox]):
    def decision(self, state: NocturionState, seat: int) -> Decision | None:
        return decisions.decision(state, seat)

    def status(self, view: NocturionView) -> str:
        return _when(view)

    def deed(self, state: NocturionState, seat: int, move: Move) -> str:
        return contrast.deed(state, seat, move)

    def assets(self, state: NocturionState, seat: int) -> Sequence[Asset]:
        return contrast.assets(state, seat)

    def hand(self, view: NocturionView) -> str:
        if view.seat is None or view.courts[view.seat].house == NONE:
            return ""
        box, court = view.box, view.courts[view.seat]
        lines = [f"**House {box.houses[court.house].name}** · {court.score} VP"]
        if view.phase is not Phase.HOUSES:
            cards = (f"{RESOURCE_EMOJI[box.affinity[card]]} {box.beasts[card].name}" for card in view.hand)
            lines += stash_line(court.stash), f"Hand: {unbroken(cards) or 'empty'}", goal_text(box, view.goals)
        if court.beasts:
            cards = (box.beasts[card].name + " (exhausted)" * (card in court.exhausted) for card in court.beasts)
            lines.append(f"Summoned: {unbroken(cards)}")
        for kind, copies in Counter(court.curses).items():
            name = box.curses[kind].name + f" ×{copies}" * (copies > 1)
            lines.append(f"💀 {name}: {lasting_text(box, box.curses[kind].lasting)}")
        return clipped("\n".join(lines), _HAND_LIMIT)

    def describe(self, view: NocturionView) -> str:
        parts = [_overview(view), *(_block(view, block) for block in range(len(BLOCKS))), _quests(view)]
        if view.phase is Phase.HOUSES:
            taken = {court.house for court in view.courts}
            parts += [_house(view.box, house) for index, house in enumerate(view.box.houses) if index not in taken]
        parts += [_court(view, seat) for seat in range(len(view.courts))]
        if view.seat is not None:
            parts.append(_secrets(view))
        return "\n\n".join("\n".join(lines) for lines in parts)

    def topics(self, box: NocturionBox) -> Sequence[Topic]:
        return reference.topics(box)

    def reason(self, state: NocturionState, seat: int, move: Move) -> str:
        return reasons.reason(state, seat, move)

    def sheets(self) -> Mapping[str, Callable[[NocturionView], str]]:
        return {"My cards": _sheet}


def _when(view: NocturionView) -> str:
    if view.phase is Phase.HOUSES:
        return f"{view.phase}. The game lasts until year {view.last_year}."
    last = view.year == view.last_year and view.phase is not Phase.OVER
    year = "**Last round**" if last else f"Year {view.year} of {view.last_year}"
    return f"{year} · Round {view.round} · {view.phase}"


def _overview(view: NocturionView) -> Iterator[str]:
    box = view.box
    yield _when(view).replace("**", "").replace(" · ", ". ")
    if view.winners:
        yield f"Won by {listed(map(who, view.winners))}."
    if view.asked != NONE:
        yield f"Waiting for {who(view.asked)}."
    if view.pool:
        yield f"Dice in the pool: {dice_text(view.pool)}."
    if view.marker == NONE:
        yield "The season marker is not on the panel yet."
    else:
        yield (
            f"The season marker is on {space_text(box, view.marker)}, beside the {BLOCKS[view.doubled_block]} block "
            f"and opposite the {BLOCKS[view.restocked_block]} block."
        )
    for side, season in enumerate(SEASONS):
        spaces = listed(RESOURCE_NAMES[resource] for resource in box.panel[side * SIDE :][:SIDE])
        yield f"{season}, by the {BLOCKS[side]} block: {spaces}."
    yield f"Reserve: {stash_text(view.reserve)}."
    discards = listed(box.beasts[card].name for card in view.beast_discards) or "none"
    yield f"Decks: {count(view.beast_deck, 'beast')} and {count(view.curse_deck, 'curse')}."
    yield f"Discarded beasts: {discards}."


def _block(view: NocturionView, block: int) -> Iterator[str]:
    low, high = view.box.parts.blocks[block].dice
    yield f"{BLOCKS[block]} block, for a {low} or {high}:"
    for site in view.sites[block * BLOCK_SIZE :][:BLOCK_SIZE]:
        location = view.box.locations[site.location]
        use = f"taken by {who(site.placer)}'s {site.die}" if site.die else f"free, would give {site.gives}"
        use += " and begin a year" * (site.new_year and not site.die)
        stock = "stocked" if site.stocked else "empty"
        yield f"{location.name}: {location.resource.title()}, {stock}, {use}. {effect_text(location.effect)}"


def _quests(view: NocturionView) -> Iterator[str]:
    affordable = [goal.quest for goal in view.goals if not goal.short]
    for level, left in enumerate(view.quest_decks):
        yield f"Level {level + 1} quests, with {left} more in the deck:"
        for card in view.quests[level * FACE_UP_QUESTS :][:FACE_UP_QUESTS]:
            if card != NONE:
                quest, reach = view.box.quests[card], " You can afford it." if card in affordable else ""
                yield f"{quest.name}: {cost_text(quest.cost)} for {quest.points} VP. {effect_text(quest.effect)}{reach}"


def _house(box: NocturionBox, house: House, court: Court | None = None) -> Iterator[str]:
    worn = court.heirlooms if court else ()
    if court is None:
        yield f"House {house.name}, free to choose. {house.style}"
    for piece, heirloom in enumerate(house.heirlooms):
        deal = "equipped" if piece in worn else f"{cost_text(heirloom.cost)} for {heirloom.points} VP"
        yield f"{PIECES[piece]}, {heirloom.name}: {deal}."
    for power in house.powers:
        if power.heirlooms > len(worn):
            state = f"needs {count(power.heirlooms, 'heirloom')}"
        else:
            state = "used up this round" if power.effect and court and court.power_spent else "unlocked"
        yield f"{power.name} ({state}): {power_text(box, power)}"


def _court(view: NocturionView, seat: int) -> Iterator[str]:
    box, court = view.box, view.courts[seat]
    names = ("the First Player token", "the Hammer", "the Holy Cup")
    tokens = listed(name for name, held in zip(names, (court.first, court.hammer, court.cup), strict=True) if held)
    house = "no House yet" if court.house == NONE else f"House {box.houses[court.house].name}"
    yield f"{who(seat)}, {house}: {court.score} VP." + (f" Holds {tokens}." if tokens else "")
    yield f"Resources: {stash_text(court.stash)}, with a limit of {court.stash_limit}."
    yield f"Dice: {dice_text(court.dice) or 'none'}. Saved die: {court.saved or 'none'}."
    if court.extra_picks:
        yield f"Drafts {count(court.extra_picks, 'extra die', 'extra dice')} next round."
    yield f"{count(court.hand_size, 'beast')} in hand, {count(court.quests, 'quest')} completed."
    if court.house != NONE:
        yield from _house(box, box.houses[court.house], court)
    for card in court.beasts:
        yield f"{'Exhausted' if card in court.exhausted else 'Active'} beast: {_beast(box, card)}"
    for curse in court.curses:
        yield f"Curse: {box.curses[curse].name}. {lasting_text(box, box.curses[curse].lasting)}"


def _beast(box: NocturionBox, card: int) -> str:
    beast = box.beasts[card]
    return f"{beast.name} ({beast_facts(beast)}). {ability_text(beast)}"


def _secrets(view: NocturionView) -> Iterator[str]:
    yield "Your hand:" if view.hand else "Your hand is empty."
    yield from (_beast(view.box, card) for card in view.hand)
    yield from (f"Found in your search: {_beast(view.box, card)}" for card in view.found)
    if view.drawn_curse != NONE:
        yield f"The curse that you drew: {view.box.curses[view.drawn_curse].name}."


def _sheet(view: NocturionView) -> str:
    if view.seat is None:
        return ""
    text = "\n".join(_secrets(view)) + "\n\n" + "\n".join(_court(view, view.seat))
    return clipped(text, _SHEET_LIMIT)
