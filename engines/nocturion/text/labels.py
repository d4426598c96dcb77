"""Each move as a button or a menu's entry: what it costs and what it gives."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

from msgspec.structs import replace

from engines.core import LABEL_LIMIT, Choice, Move, Tone, count, listed, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import BLOCK_SIZE, NONE
from engines.nocturion.components.schema import Beast, Does
from engines.nocturion.components.terms import (
    BLOCKS,
    PIECES,
    RESOURCE_EMOJI,
    RESOURCE_NAMES,
    beast_cue,
    beast_label,
    effect_clause,
    effect_label,
    effect_text,
    lasting_text,
    price_text,
    units,
)
from engines.nocturion.rules import beasts, city, dice, effects, quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task
from engines.nocturion.text.phrases import ability_text, beast_facts, clipped, dice_text, space_text
from engines.nocturion.views import CARDS_SHOWN

PLAIN, PRIMARY, GOOD, DANGER = Tone.PLAIN, Tone.PRIMARY, Tone.GOOD, Tone.DANGER
_TAG_LIMIT = 12
"""The characters of a name that fit a tag on a location's tile."""


def choice_for(state: NocturionState, seat: int, move: Move) -> Choice:
    choice = _LABELS[type(move)](state, seat, move)
    return replace(choice, label=clipped(choice.label, LABEL_LIMIT), detail=clipped(choice.detail, 100))


def _blocks(state: NocturionState, face: int) -> str:
    return " or ".join(BLOCKS[spot // BLOCK_SIZE] for spot in state.box.spots_for[face][::BLOCK_SIZE])


def _lead(state: NocturionState, seat: int, move: m.Lead) -> Choice:
    house = state.box.houses[move.house]
    name = clipped(house.name, _TAG_LIMIT)
    return Choice(move, name, house.style, "", PRIMARY, place=f"house:{move.house}", tag=name)


def face_text(state: NocturionState, seat: int, face: int) -> str:
    """Where a die with this face goes, and what it would fetch there now."""
    box = state.box
    spots = [spot for spot in box.spots_for[face] if not state.placed[spot]]
    hauls = sorted((city.forecast(state, seat, spot).gathered, box.produces[state.city[spot]]) for spot in spots)
    best = {resource: gathered for gathered, resource in hauls if gathered}
    offers = [units(best[resource], resource) for resource in sorted(best, key=lambda each: (-best[each], each))]
    text = f"{_blocks(state, face)}: {listed(offers, 'or') or 'nothing'} now"
    printed = (box.locations[state.city[spot]].effect for spot in spots)
    return text + "; has a portal" * any(effect and effect.does is Does.PORTAL for effect in printed)


def _pick(state: NocturionState, seat: int, move: m.Pick) -> Choice:
    face = str(move.face)
    return Choice(move, face, face_text(state, seat, move.face), "🎲", PRIMARY, place=f"die:{move.face}", tag=face)


def ability_clause(state: NocturionState, seat: int, spot: int) -> str:
    """What a location's ability would do for this player."""
    location = state.city[spot]
    if (effect := effects.ability_at(state, seat, spot)) is None:
        return "its ability is of no use now" if state.box.locations[location].effect else "no ability"
    if effect.does is Does.PORTAL:
        step = Step(Task.PORTAL, seat, subject=state.box.produces[location])
        cards = {move.beast for move in beasts.summonings(state, step)}
        which = state.box.beasts[min(cards)].name if len(cards) == 1 else f"one of {len(cards)} beasts"
        return f"summon {which}" + " or search" * bool(state.beast_deck or state.beast_discards)
    return "take the Holy Cup against curses" if effect.does is Does.CHURCH else effect_clause(effect)


def _activate(state: NocturionState, seat: int, move: m.Activate) -> Choice:
    location = state.city[move.spot]
    name, resource = clipped(state.box.locations[location].name, _TAG_LIMIT), state.box.produces[location]
    space, new_year, _, gathered = city.forecast(state, seat, move.spot)
    season = "marker stays" if space == state.marker else f"marker to {space_text(state.box, space)}"
    if new_year:
        season += ", last round" if state.year + 1 == state.last_year else ", new year"
    haul = units(gathered, resource) if gathered else "Empty"
    detail = f"{haul}; {season}; {ability_clause(state, seat, move.spot)}"
    label, emoji = (f"{name} +{gathered}", RESOURCE_EMOJI[resource]) if gathered else (name, "")
    tone = GOOD if gathered > 1 else PRIMARY if gathered else PLAIN
    return Choice(move, label, detail, emoji, tone, place=f"spot:{move.spot}", tag=name)


def _save(state: NocturionState, seat: int, move: m.SaveDie) -> Choice:
    if state.players[seat].saved:
        return Choice(move, f"Trade {move.face} for any resource")
    if state.year == state.last_year:
        return Choice(move, f"Save {move.face} in vain")
    return Choice(move, f"Save {move.face} for later")


def _nudge(state: NocturionState, seat: int, move: m.Nudge) -> Choice:
    to = dice.nudged(state, move.beast, move.face)
    label = f"{move.face} → {to}: {state.box.beasts[move.beast].name}"
    return Choice(move, label, face_text(state, seat, to), "💤", place=f"die:{to}", tag=str(to))


def _equip(state: NocturionState, seat: int, move: m.Equip) -> Choice:
    box, player, piece = state.box, state.players[seat], PIECES[move.piece]
    heirloom = box.houses[player.house].heirlooms[move.piece]
    free = state.steps[-1].task is Task.EQUIP
    price = "nothing" if free else price_text(player.payment(box.heirloom_prices[player.house][move.piece]))
    label, detail = f"{piece} +{heirloom.points} VP", f"Pay {price} to equip the {heirloom.name}"
    return Choice(move, label, detail, "💎", GOOD, place=f"piece:{move.piece}", tag=piece)


def _fulfil(state: NocturionState, seat: int, move: m.Fulfil) -> Choice:
    quest, slot = state.box.quests[move.quest], state.quests.index(move.quest)
    detail = f"Pay {price_text(state.players[seat].payment(state.box.quest_prices[move.quest]))}"
    if quest.effect:
        detail += f"; then {effect_clause(quest.effect)}"
    tag = ascii_uppercase[slot]
    label = f"{tag}: {clipped(quest.name, 22)} +{quests.quest_points(state, seat, move.quest)} VP"
    return Choice(move, label, detail, "📜", GOOD, place=f"quest:{slot}", tag=tag)


def _use_beast(state: NocturionState, seat: int, move: m.UseBeast) -> Choice:
    beast = state.box.beasts[move.beast]
    name = f"Discard {beast.name}" if beast.is_discarded else beast.name
    if beast.effect.does is Does.REFRESH and not state.players[seat].exhausted:
        return _ability(move, name, "Help a rival", "Only rivals have a beast to refresh", "🐾", DANGER)
    tone = PRIMARY if state.steps[-1].task is Task.REACT else PLAIN
    return _ability(move, name, beast_label(beast).removeprefix("Discard: "), ability_text(beast), "🐾", tone)


def _use_power(state: NocturionState, seat: int, move: m.UsePower) -> Choice:
    power = state.box.houses[state.players[seat].house].powers[move.power]
    if power.effect and power.effect.does is Does.REFRESH and not state.players[seat].exhausted:
        return _ability(move, power.name, "Help a rival", "Only rivals have a beast to refresh", "✨", DANGER)
    detail = f"{effect_text(power.effect, power.bonus)} One House ability a round."
    return _ability(move, power.name, effect_label(power.effect, power.bonus), detail, "✨", PLAIN)


def _ability(move: Move, name: str, gist: str, detail: str, emoji: str, tone: Tone) -> Choice:
    """A label that holds the effect needs no line of its own beside a picture."""
    if len(label := f"{name}: {gist}") <= LABEL_LIMIT - 2:
        return Choice(move, label, detail, emoji, tone, place="label")
    return Choice(move, name, gist, emoji, tone)


def _end_turn(state: NocturionState, seat: int, move: m.EndTurn) -> Choice:
    if unused := state.players[seat].dice:
        return Choice(move, f"End turn, losing the {dice_text(unused)}", tone=DANGER)
    return Choice(move, "End turn", tone=PRIMARY)


def _accept(state: NocturionState, seat: int, move: m.Accept) -> Choice:
    task = state.steps[-1].task
    if task is Task.ROLL and dice.can_save_a_roll(state, seat):
        return Choice(move, "Roll and save", emoji="🎲", tone=PRIMARY)
    label, emoji = {
        Task.HAMMER: ("Take the Hammer", "🔨"),
        Task.CHURCH: ("Take the Holy Cup", "🏆"),
        Task.CURSE: ("Draw a curse", "💀"),
    }.get(task, ("Take a resource", ""))
    return Choice(move, label, emoji=emoji, tone=PRIMARY)


def _decline(state: NocturionState, seat: int, move: m.Decline) -> Choice:
    return Choice(move, "Pass" if state.steps[-1].task in (Task.REACT, Task.STOP) else "Skip")


def _take(state: NocturionState, seat: int, move: m.Take) -> Choice:
    return Choice(move, RESOURCE_NAMES[move.resource], emoji=RESOURCE_EMOJI[move.resource], tone=PRIMARY)


def _give(state: NocturionState, seat: int, move: m.Give) -> Choice:
    step, name = state.steps[-1], RESOURCE_NAMES[move.resource]
    label = f"{name} → {step.amount} VP" if step.task is Task.SELL else name
    return Choice(move, label, emoji=RESOURCE_EMOJI[move.resource])


def _swap(state: NocturionState, seat: int, move: m.Swap) -> Choice:
    return Choice(move, f"For {RESOURCE_NAMES[move.take]}", emoji=RESOURCE_EMOJI[move.take], tone=PRIMARY)


def _steal(state: NocturionState, seat: int, move: m.Steal) -> Choice:
    return Choice(move, f"{RESOURCE_NAMES[move.resource]} from {who(move.rival)}", emoji=RESOURCE_EMOJI[move.resource])


def _forage(state: NocturionState, seat: int, move: m.Forage) -> Choice:
    location = state.city[move.spot]
    name, resource = clipped(state.box.locations[location].name, _TAG_LIMIT), state.box.produces[location]
    return Choice(
        move, name, units(1, resource), RESOURCE_EMOJI[resource], PRIMARY, place=f"spot:{move.spot}", tag=name
    )


def _turn_die(state: NocturionState, seat: int, move: m.TurnDie) -> Choice:
    label, detail = f"{move.face} → {move.to}", face_text(state, seat, move.to)
    return Choice(move, label, detail, tone=PRIMARY, place=f"die:{move.to}", tag=str(move.to))


def _card(move: Move, state: NocturionState, card: int, row: tuple[int, ...], label: str, tone: Tone) -> Choice:
    """A beast that the picture shows among `row`, where a letter tells it from the others."""
    beast, emoji = state.box.beasts[card], RESOURCE_EMOJI[state.box.affinity[card]]
    if card not in row:
        return Choice(move, label, _card_text(beast), emoji, tone)
    tag = ascii_uppercase[row.index(card)]
    return Choice(move, f"{tag}: {label}", _card_text(beast), emoji, tone, place=f"beast:{card}", tag=tag)


def _card_text(beast: Beast) -> str:
    return f"{beast_facts(beast)}. {beast_cue(beast)}: {beast_label(beast)}"


def _summon(state: NocturionState, seat: int, move: m.Summon) -> Choice:
    box, player = state.box, state.players[seat]
    if move.replacing != NONE:
        return _card(move, state, move.replacing, player.beasts, f"Replace {box.beasts[move.replacing].name}", PLAIN)
    cost = beasts.summoning_cost(state, state.steps[-1], move.beast)
    label = f"{clipped(box.beasts[move.beast].name, 16)}, {'free' if cost == NONE else f'pay {RESOURCE_NAMES[cost]}'}"
    return _card(move, state, move.beast, player.hand[:CARDS_SHOWN], label, GOOD)


def _search(state: NocturionState, seat: int, move: m.Search) -> Choice:
    return Choice(move, "Search: draw 3, keep 1", emoji="🌀", tone=PRIMARY)


def _keep(state: NocturionState, seat: int, move: m.Keep) -> Choice:
    return _card(move, state, move.beast, state.steps[-1].cards, state.box.beasts[move.beast].name, PRIMARY)


def _discard(state: NocturionState, seat: int, move: m.Discard) -> Choice:
    beast, player = state.box.beasts[move.beast], state.players[seat]
    if state.steps[-1].task is Task.CASH_IN:
        return _card(move, state, move.beast, player.beasts, f"{clipped(beast.name, 22)} +{beast.points} VP", PLAIN)
    return _card(move, state, move.beast, player.hand[:CARDS_SHOWN], beast.name, PLAIN)


def _token(state: NocturionState, seat: int, move: m.Exhaust | m.Refresh) -> Choice:
    owner, refresh, beast = beasts.owner(state, move.beast), isinstance(move, m.Refresh), state.box.beasts[move.beast]
    summoned = tuple(card for player in state.players for card in player.beasts)
    label = f"{'Refresh' if refresh else 'Exhaust'} {'your ' * (owner == seat)}{beast.name}"
    choice = _card(move, state, move.beast, summoned, label, PRIMARY if refresh == (owner == seat) else PLAIN)
    detail = f"{who(owner)}'s. " * (owner != seat) + clipped(ability_text(beast), 76)
    return replace(choice, detail=detail, emoji="🔄" if refresh else "💤")


def _afflict(state: NocturionState, seat: int, move: m.Afflict) -> Choice:
    rival = state.players[move.rival]
    detail = f"{rival.score(state.box)} VP, {count(len(rival.curses), 'curse')}"
    return Choice(move, who(move.rival), detail, "💀", DANGER, place=f"seat:{move.rival}")


def _lift(state: NocturionState, seat: int, move: m.Lift) -> Choice:
    curse = state.box.curses[move.curse]
    detail = lasting_text(state.box, curse.lasting)
    return Choice(move, f"Lift {curse.name}", detail, "🕯️", PRIMARY, place=f"curse:{move.curse}")


_LABELS: dict[type[Move], Callable[[NocturionState, int, Any], Choice]] = {
    m.Lead: _lead, m.Pick: _pick, m.Activate: _activate, m.SaveDie: _save, m.Nudge: _nudge, m.Equip: _equip,
    m.Fulfil: _fulfil, m.UseBeast: _use_beast, m.UsePower: _use_power, m.EndTurn: _end_turn, m.Accept: _accept,
    m.Decline: _decline, m.Take: _take, m.Give: _give, m.Swap: _swap, m.Steal: _steal, m.Forage: _forage,
    m.TurnDie: _turn_die, m.Summon: _summon, m.Search: _search, m.Keep: _keep, m.Discard: _discard,
    m.Exhaust: _token, m.Refresh: _token, m.Afflict: _afflict, m.Lift: _lift,
}  # fmt: skip
