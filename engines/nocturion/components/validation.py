"""What a component file must satisfy beyond its types."""

from collections.abc import Iterable

from engines.core import ComponentError, listed
from engines.nocturion.components.schema import (
    Beast,
    Does,
    Effect,
    Lasting,
    Modifier,
    Parts,
    Power,
    Resource,
    Timing,
    Trigger,
)

COUNTED = frozenset({Does.GAIN, Does.CHOOSE, Does.ECHO, Does.SELL, Does.POINTS, Does.KIN, Does.EXHAUST})
SIGNED = frozenset({Modifier.QUEST_POINTS, Modifier.SUMMON_POINTS, Modifier.STASH_LIMIT, Modifier.HAND_LIMIT})
_GATHERS = (Trigger.GATHER, Trigger.DOUBLE_GATHER)
_THREATS = (Trigger.CURSED, Trigger.ATTACKED)
_TRIGGERS: dict[Timing, tuple[Trigger | None, ...]] = {
    Timing.INSTANT: (None,),
    Timing.DISCARD: (None,),
    Timing.ON_SUMMON: (None, Trigger.SUMMONED),
    Timing.ON_GATHER: (None, *_GATHERS),
    Timing.REACTION: (*_THREATS, Trigger.RIVAL_QUEST, Trigger.RIVAL_SUMMON, Trigger.RIVAL_HEIRLOOM),
}


def validate(parts: Parts) -> None:
    _check_board(parts)
    _check_names("locations", (location.name for location in parts.locations))
    _check_names("houses", (house.name for house in parts.houses))
    _check_names("quests", (quest.name for quest in parts.quests))
    _check_names("beasts", (beast.name for beast in parts.beasts))
    _check_names("curses", (curse.name for curse in parts.curses))
    for location in parts.locations:
        _check_effect(f"Location {location.name}", location.effect)
    for quest in parts.quests:
        _check_effect(f"Quest {quest.name}", quest.effect)
    for house in parts.houses:
        _check_names(f"House {house.name}, powers", (power.name for power in house.powers))
        _check_names(f"House {house.name}, heirlooms", (piece.name for piece in house.heirlooms))
        for power in house.powers:
            _check_power(f"House {house.name}, power {power.name}", power)
    for beast in parts.beasts:
        _check_beast(f"Beast {beast.name}", beast)
    for curse in parts.curses:
        _check_lasting(f"Curse {curse.name}", curse.lasting)
    for level in (1, 2, 3):
        if (found := sum(quest.level == level for quest in parts.quests)) < 3:
            raise ComponentError("quests", f"level {level} has {found}, but 3 lie face up", "Add quests of that level.")


def _check_board(parts: Parts) -> None:
    if absent := sorted(set(range(1, 7)).difference(face for block in parts.blocks for face in block.dice)):
        raise ComponentError("blocks", f"no block takes a {absent[0]}", "Put each face from 1 to 6 on some block.")
    for season in ("winter", "spring", "summer", "autumn"):
        if sorted(getattr(parts.panel, season)) != sorted(Resource):
            raise ComponentError(f"panel, {season}", "a side shows each resource once", f"List {listed(Resource)}.")
    if sorted(entry.players for entry in parts.last_years) != [2, 3, 4]:
        raise ComponentError("last_years", "a number of players is missing", "Give one entry each for 2, 3 and 4.")


def _check_names(entry: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise ComponentError(entry, f"two are called {name}", "Players choose by name, so number or rename one.")
        seen.add(name.casefold())


def _check_effect(entry: str, effect: Effect | None, trigger: Trigger | None = None) -> None:
    if effect is None:
        return
    does = effect.does
    if does in (Does.GAIN, Does.KIN):
        if effect.resource is None:
            raise ComponentError(entry, f'"{does}" names no resource', 'Add one, such as resource = "wood".')
    elif effect.resource is not None:
        raise ComponentError(entry, f'"{does}" takes no resource', "Remove the effect's resource.")
    if effect.amount != 1 and does not in COUNTED:
        raise ComponentError(entry, f'"{does}" takes no amount', "Remove the effect's amount.")
    if does is Does.ECHO and trigger not in _GATHERS:
        raise ComponentError(entry, '"echo" copies what was just gathered', "Give it to an on_gather beast only.")
    if does is Does.CANCEL and trigger not in _THREATS:
        raise ComponentError(entry, '"cancel" has nothing to cancel', 'Use it with trigger "cursed" or "attacked".')


def _check_lasting(entry: str, lasting: Lasting) -> None:
    if lasting.rule in SIGNED and lasting.by == 0:
        raise ComponentError(entry, "a change by 0 does nothing", "Give a number from -3 to 3 other than 0.")
    if lasting.rule not in SIGNED and lasting.by != 1:
        raise ComponentError(entry, f'"{lasting.rule}" takes no number', 'Remove "by".')


def _check_power(entry: str, power: Power) -> None:
    if (power.effect is None) == (power.lasting is None):
        raise ComponentError(entry, "a power has either an effect or a lasting rule", "Give exactly one of the two.")
    _check_effect(entry, power.effect)
    if power.lasting:
        _check_lasting(entry, power.lasting)
        if power.own_turn:
            raise ComponentError(entry, "a lasting power holds in every turn", 'Remove "own_turn".')
        if power.bonus:
            raise ComponentError(entry, "a lasting power is never used, so it pays no bonus", "Remove the bonus.")


def _check_beast(entry: str, beast: Beast) -> None:
    allowed = _TRIGGERS[beast.timing]
    if beast.trigger not in allowed:
        names = [f'"{trigger}"' for trigger in allowed if trigger]
        advice = f"Set trigger to {listed(names, 'or')}." if names else "Remove the trigger."
        raise ComponentError(entry, f'its trigger does not fit the timing "{beast.timing}"', advice)
    gathers = beast.timing is Timing.ON_GATHER
    if beast.watches and not gathers:
        raise ComponentError(entry, "only an on_gather beast watches a resource", 'Remove "watches".')
    if beast.discards and beast.timing is Timing.INSTANT:
        raise ComponentError(entry, "an Instant beast is exhausted, not discarded", 'Give it the timing "discard".')
    _check_effect(entry, beast.effect, Trigger.GATHER if gathers else beast.trigger)
