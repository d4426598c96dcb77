"""Each move as a button or a menu's entry: what it costs and what it gives."""

from collections.abc import Callable
from typing import Any

from engines.core import Choice, Move, Tone, count, listed, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import BLOCK_SIZE, INDEX, NONE
from engines.nocturion.components.schema import Beast, Does, Location, Timing
from engines.nocturion.components.terms import (
    BLOCKS,
    PIECES,
    RESOURCE_NAMES,
    effect_clause,
    effect_text,
    lasting_text,
    price_text,
    units,
)
from engines.nocturion.rules import beasts, city, dice, quests
from engines.nocturion.rules.effects import can_happen
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task, step_for
from engines.nocturion.text.phrases import (
    DIE_EMOJI,
    RESOURCE_EMOJI,
    ability_text,
    arrow_text,
    clipped,
    dice_text,
    space_text,
)

PLAIN, PRIMARY, GOOD, DANGER = Tone.PLAIN, Tone.PRIMARY, Tone.GOOD, Tone.DANGER
_OF_NO_USE = "its ability is of no use now"
_NEED_A_TARGET = frozenset({Does.HAMMER, Does.CURSE, Does.CHURCH, Does.PORTAL, Does.REFRESH_OR_EXHAUST})


def choice_for(state: NocturionState, seat: int, move: Move) -> Choice:
    choice = _LABELS[type(move)](state, seat, move)
    return Choice(move, clipped(choice.label, 80), clipped(choice.detail, 100), choice.emoji, choice.tone)


def _blocks(state: NocturionState, face: int) -> str:
    return " or ".join(BLOCKS[spot // BLOCK_SIZE] for spot in state.box.spots_for[face][::BLOCK_SIZE])


def _lead(state: NocturionState, seat: int, move: m.Lead) -> Choice:
    house = state.box.houses[move.house]
    return Choice(move, house.name, house.style, "🏰", PRIMARY)


def _pick(state: NocturionState, seat: int, move: m.Pick) -> Choice:
    box, spots = state.box, state.box.spots_for[move.face]
    hauls = sorted((city.forecast(state, seat, spot).gathered, box.produces[state.city[spot]]) for spot in spots)
    best = {resource: gathered for gathered, resource in hauls if gathered}
    offers = [units(best[resource], resource) for resource in sorted(best, key=lambda each: (-best[each], each))]
    detail = f"Now offers {listed(offers, 'or')}" if offers else "Its locations are empty now"
    effects = (box.locations[state.city[spot]].effect for spot in spots)
    if any(effect and effect.does is Does.PORTAL for effect in effects):
        detail += "; has a portal for beasts"
    return Choice(move, f"Pick {move.face}: {_blocks(state, move.face)}", detail, DIE_EMOJI[move.face], PRIMARY)


def _ability(state: NocturionState, seat: int, location: Location, last_round: bool) -> str:
    """What a location's ability would do for this player, as far as that is known before gathering."""
    effect = location.effect
    if effect is None:
        return "no ability"
    step = step_for(effect, seat, location.name, resource=INDEX[location.resource])
    if (effect.does is Does.HAMMER and last_round) or (effect.does in _NEED_A_TARGET and not can_happen(state, step)):
        return _OF_NO_USE
    if effect.does is Does.CHURCH:
        return "lift a curse" if state.players[seat].curses else "take the Holy Cup against curses"
    if effect.does is Does.ROLL and not dice.can_save_a_roll(state, seat):
        return "take any resource"
    if effect.does is Does.PORTAL:
        cards = {move.beast for move in beasts.summonings(state, step)}
        which = state.box.beasts[min(cards)].name if len(cards) == 1 else f"one of {len(cards)} beasts"
        search = ["search for a beast"] if state.beast_deck or state.beast_discards else []
        return listed([f"summon {which}"] * bool(cards) + search, "or") or _OF_NO_USE
    return effect_clause(effect)


def _activate(state: NocturionState, seat: int, move: m.Activate) -> Choice:
    location = state.box.locations[state.city[move.spot]]
    space, new_year, _, gathered = city.forecast(state, seat, move.spot)
    haul = f"{location.resource.title()} +{gathered}" if gathered else "empty"
    season = "marker stays" if space == state.marker else f"marker to {space_text(state.box, space)}"
    if new_year:
        season += ", last round" if state.year + 1 == state.last_year else ", new year"
    ability = _ability(state, seat, location, state.year + new_year == state.last_year)
    detail = f"{'Doubled; ' if gathered > 1 else ''}{season}; {ability}"
    tone = GOOD if gathered > 1 else PRIMARY if gathered else PLAIN
    return Choice(move, f"{location.name}: {haul}", detail[0].upper() + detail[1:], DIE_EMOJI[move.face], tone)


def _save(state: NocturionState, seat: int, move: m.SaveDie) -> Choice:
    if state.players[seat].saved:
        return Choice(move, f"Trade the {move.face} for any resource", emoji="🎲")
    if state.year == state.last_year:
        return Choice(move, f"Save the {move.face} (no round is left)", emoji="🎲")
    return Choice(move, f"Save the {move.face}", emoji="🎲")


def _nudge(state: NocturionState, seat: int, move: m.Nudge) -> Choice:
    to = dice.nudged(state, move.beast, move.face)
    blocks = _blocks(state, to)
    label = f"{move.face} → {to}: exhaust {state.box.beasts[move.beast].name}"
    return Choice(move, label, f"A {to} goes to the {blocks} block", DIE_EMOJI[to])


def _equip(state: NocturionState, seat: int, move: m.Equip) -> Choice:
    box, player = state.box, state.players[seat]
    house = box.houses[player.house]
    heirloom, worn = house.heirlooms[move.piece], len(player.heirlooms) + 1
    free = state.steps[-1].task is Task.EQUIP
    price = "Free" if free else price_text(player.payment(box.heirloom_prices[player.house][move.piece]))
    unlocked = "".join(f" and {power.name}" for power in house.powers if power.heirlooms == worn)
    detail = f"{price} → {heirloom.name}; opens level {worn} quests{unlocked}"
    return Choice(move, f"Equip {PIECES[move.piece]}: +{heirloom.points} VP", detail, "🛡️", GOOD)


def _fulfil(state: NocturionState, seat: int, move: m.Fulfil) -> Choice:
    quest = state.box.quests[move.quest]
    detail = f"Pay {price_text(state.players[seat].payment(state.box.quest_prices[move.quest]))}"
    if quest.effect:
        detail += f"; then {effect_clause(quest.effect)}"
    return Choice(move, f"{quest.name}: +{quests.quest_points(state, seat, move.quest)} VP", detail, "📜", GOOD)


def _use_beast(state: NocturionState, seat: int, move: m.UseBeast) -> Choice:
    beast = state.box.beasts[move.beast]
    verb = "Discard" if beast.timing is Timing.DISCARD else "Use"
    tone = PRIMARY if state.steps[-1].task is Task.REACT else PLAIN
    return Choice(
        move, f"{verb} {beast.name}", ability_text(beast), RESOURCE_EMOJI[state.box.affinity[move.beast]], tone
    )


def _use_power(state: NocturionState, seat: int, move: m.UsePower) -> Choice:
    power = state.box.houses[state.players[seat].house].powers[move.power]
    if power.effect and power.effect.does is Does.REFRESH and not state.players[seat].exhausted:
        return Choice(move, f"Use {power.name} on a rival", "Only rivals have a beast to refresh", "✨", DANGER)
    detail = f"{effect_text(power.effect, power.bonus)} One House ability a round."
    return Choice(move, f"Use {power.name}", detail, "✨")


def _end_turn(state: NocturionState, seat: int, move: m.EndTurn) -> Choice:
    if unused := state.players[seat].dice:
        return Choice(move, f"End turn, losing the {dice_text(unused)}", tone=DANGER)
    return Choice(move, "End turn", emoji="✅", tone=PRIMARY)


def _accept(state: NocturionState, seat: int, move: m.Accept) -> Choice:
    task = state.steps[-1].task
    if task is Task.ROLL and dice.can_save_a_roll(state, seat):
        return Choice(move, "Roll a die and save it", emoji="🎲", tone=PRIMARY)
    label, emoji = {
        Task.HAMMER: ("Take the Hammer", "🔨"),
        Task.CHURCH: ("Take the Holy Cup", "🏆"),
        Task.CURSE: ("Draw a curse", "💀"),
    }.get(task, ("Take a resource instead of a die", "🎲"))
    return Choice(move, label, emoji=emoji, tone=PRIMARY)


def _decline(state: NocturionState, seat: int, move: m.Decline) -> Choice:
    return Choice(move, "Pass" if state.steps[-1].task in (Task.REACT, Task.STOP) else "Skip")


def _take(state: NocturionState, seat: int, move: m.Take) -> Choice:
    return Choice(move, f"{RESOURCE_NAMES[move.resource]} +1", emoji=RESOURCE_EMOJI[move.resource], tone=PRIMARY)


def _give(state: NocturionState, seat: int, move: m.Give) -> Choice:
    step, one = state.steps[-1], units(1, move.resource)
    label = f"{one} → {step.amount} VP" if step.task is Task.SELL else f"Discard {one}"
    return Choice(move, label, emoji=RESOURCE_EMOJI[move.resource])


def _swap(state: NocturionState, seat: int, move: m.Swap) -> Choice:
    return Choice(move, f"{RESOURCE_NAMES[move.give]} → {RESOURCE_NAMES[move.take]}", emoji=RESOURCE_EMOJI[move.take])


def _steal(state: NocturionState, seat: int, move: m.Steal) -> Choice:
    label = f"Steal {units(1, move.resource)} from {who(move.rival)}"
    return Choice(move, label, emoji=RESOURCE_EMOJI[move.resource])


def _forage(state: NocturionState, seat: int, move: m.Forage) -> Choice:
    location = state.city[move.spot]
    resource = state.box.produces[location]
    label = f"{state.box.locations[location].name}: {RESOURCE_NAMES[resource]} +1"
    return Choice(move, label, emoji=RESOURCE_EMOJI[resource])


def _turn_die(state: NocturionState, seat: int, move: m.TurnDie) -> Choice:
    blocks = _blocks(state, move.to)
    return Choice(move, f"{move.face} → {move.to}: {blocks}", emoji=DIE_EMOJI[move.to])


def _summon(state: NocturionState, seat: int, move: m.Summon) -> Choice:
    box, cost = state.box, beasts.summoning_cost(state, state.steps[-1], move.beast)
    beast, emoji = box.beasts[move.beast], RESOURCE_EMOJI[box.affinity[move.beast]]
    deal = "free" if cost == NONE else units(1, cost)
    deal += f" → {beasts.summoning_points(state, seat, move.beast)} VP"
    if move.replacing == NONE:
        return Choice(move, f"Summon {beast.name}: {deal}", ability_text(beast), emoji, GOOD)
    old = box.beasts[move.replacing]
    return Choice(move, f"Replace {old.name}: {deal}", f"You lose {ability_text(old)}", emoji)


def _search(state: NocturionState, seat: int, move: m.Search) -> Choice:
    return Choice(move, "Search: draw 3, keep 1", emoji="🔍", tone=PRIMARY)


def _card_text(beast: Beast) -> str:
    return f"{beast.resource.title()}, die {arrow_text(beast)}. {ability_text(beast)}"


def _keep(state: NocturionState, seat: int, move: m.Keep) -> Choice:
    beast, emoji = state.box.beasts[move.beast], RESOURCE_EMOJI[state.box.affinity[move.beast]]
    return Choice(move, f"Keep {beast.name} ({beast.points} VP)", _card_text(beast), emoji, PRIMARY)


def _discard(state: NocturionState, seat: int, move: m.Discard) -> Choice:
    beast = state.box.beasts[move.beast]
    worth = f": +{beast.points} VP" if state.steps[-1].task is Task.CASH_IN else f" ({beast.points} VP)"
    emoji = RESOURCE_EMOJI[state.box.affinity[move.beast]]
    return Choice(move, f"Discard {beast.name}{worth}", _card_text(beast), emoji)


def _token(state: NocturionState, seat: int, move: m.Exhaust | m.Refresh) -> Choice:
    owner, refresh = beasts.owner(state, move.beast), isinstance(move, m.Refresh)
    whose = "your" if owner == seat else f"{who(owner)}'s"
    label = f"{'Refresh' if refresh else 'Exhaust'} {whose} {state.box.beasts[move.beast].name}"
    tone = PRIMARY if refresh == (owner == seat) else PLAIN
    return Choice(move, label, ability_text(state.box.beasts[move.beast]), "🔄" if refresh else "💤", tone)


def _afflict(state: NocturionState, seat: int, move: m.Afflict) -> Choice:
    rival = state.players[move.rival]
    detail = f"{rival.score(state.box)} VP, {count(len(rival.curses), 'curse')}"
    return Choice(move, f"Curse {who(move.rival)}", detail, "💀", DANGER)


def _lift(state: NocturionState, seat: int, move: m.Lift) -> Choice:
    curse = state.box.curses[move.curse]
    return Choice(move, f"Remove {curse.name}", lasting_text(state.box, curse.lasting), "🕯️", PRIMARY)


_LABELS: dict[type[Move], Callable[[NocturionState, int, Any], Choice]] = {
    m.Lead: _lead, m.Pick: _pick, m.Activate: _activate, m.SaveDie: _save, m.Nudge: _nudge, m.Equip: _equip,
    m.Fulfil: _fulfil, m.UseBeast: _use_beast, m.UsePower: _use_power, m.EndTurn: _end_turn, m.Accept: _accept,
    m.Decline: _decline, m.Take: _take, m.Give: _give, m.Swap: _swap, m.Steal: _steal, m.Forage: _forage,
    m.TurnDie: _turn_die, m.Summon: _summon, m.Search: _search, m.Keep: _keep, m.Discard: _discard,
    m.Exhaust: _token, m.Refresh: _token, m.Afflict: _afflict, m.Lift: _lift,
}  # fmt: skip
