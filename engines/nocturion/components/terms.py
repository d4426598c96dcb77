"""The names of things, and the text of every card, made from its entry in the components."""

from engines.core import capitalized, count, listed
from engines.nocturion.components.box import INDEX, NocturionBox, Price
from engines.nocturion.components.schema import Beast, Does, Effect, Lasting, Modifier, Power, Resource, Timing, Trigger

RESOURCE_NAMES = tuple(resource.title() for resource in Resource)
RESOURCE_EMOJI = ("🔩", "🪵", "🏹", "🔮", "🐴", "💰")
SEASONS = ("Winter", "Spring", "Summer", "Autumn")
BLOCKS = ("North", "East", "South", "West")
PIECES = ("Helm", "Torso", "Legs")

_UNITS = (
    ("Iron", "Iron"), ("Wood", "Wood"), ("Archer", "Archers"), ("Wizard", "Wizards"), ("Knight", "Knights"),
    ("Gold", "Gold"),
)  # fmt: skip


TIMINGS = {
    Timing.INSTANT: "Instant",
    Timing.DISCARD: "Discard",
    Timing.ON_SUMMON: "On Summon",
    Timing.ON_GATHER: "On Gather",
    Timing.REACTION: "Reaction",
}

# A whole clause, and the few words that fit on a tile.
_EFFECTS = {
    Does.GAIN: ("take {units}", "+{units}"),
    Does.CHOOSE: ("take any {resources}", "Any {resources}"),
    Does.ECHO: ("take {n} too", "Take {n} too"),
    Does.EXCHANGE: ("exchange a resource with the reserve", "Exchange"),
    Does.SELL: ("pay any 1 resource for {n} VP", "Sell 1 for {n} VP"),
    Does.STEAL: ("steal a resource from a rival who has 2 or more", "Steal a resource"),
    Does.FORAGE: ("take the resource lying on any location", "Take from the city"),
    Does.POINTS: ("gain {n} VP", "+{n} VP"),
    Does.HOARD: ("gain 1 VP per 2 resources that you hold", "1 VP per 2 resources"),
    Does.KIN: ("gain {n} VP per {resource} beast on your board", "{n} VP per {resource} beast"),
    Does.ROLL: ("roll a die and save it", "Save a new die"),
    Does.TURN_DIE: ("turn one of your dice to any face", "Turn a die"),
    Does.HAMMER: ("take the Hammer, to go first next round", "Go first next"),
    Does.CHURCH: ("lift a curse, or take the Holy Cup if you have none", "Cure or Cup"),
    Does.CURSE: ("curse a rival", "Curse a rival"),
    Does.CLEANSE: ("lift one of your curses", "Lift a curse"),
    Does.CANCEL: ("cancel it", "Cancel it"),
    Does.PORTAL: ("summon a beast or search for one", "Summon"),
    Does.SUMMON: ("summon a beast for free", "Free summon"),
    Does.SEARCH: ("draw 3 beasts and keep 1", "Find a beast"),
    Does.CASH_IN: ("discard one of your beasts to gain its VP again", "Sell a beast for its VP"),
    Does.EXHAUST: ("exhaust up to {beasts}", "Exhaust {beasts}"),
    Does.REFRESH: ("refresh a beast", "Refresh a beast"),
    Does.REFRESH_OR_EXHAUST: ("refresh or exhaust any beast", "Refresh/exhaust"),
    Does.EQUIP: ("equip an heirloom for free", "Free heirloom"),
    Does.EXTRA_DIE: ("draft an extra die next round", "Extra die next"),
}
_SHORTER = {
    Does.FORAGE: "City resource",
    Does.HOARD: "1 VP per 2 held",
    Does.KIN: "{resource}: {n} VP",
    Does.CASH_IN: "Sell a beast",
    Does.EXHAUST: "Exhaust {n}",
    Does.REFRESH_OR_EXHAUST: "Refresh or exhaust",
}
_MODIFIERS = {
    Modifier.EXTRA_DIE: "Draft an extra die each round.",
    Modifier.FREE_SUMMONS: "Your summons are always free.",
    Modifier.WILD_GOLD: "Gold is wild for quests and heirlooms.",
    Modifier.QUEST_POINTS: "Each quest gives you {n} VP {more}.",
    Modifier.SUMMON_POINTS: "Each summon gives you {n} VP {more}.",
    Modifier.STASH_LIMIT: "Your resource limit is {n} {higher}.",
    Modifier.HAND_LIMIT: "Your hand limit is {n} {higher}.",
    Modifier.NO_DOUBLES: "You never gather double.",
    Modifier.NO_ARROWS: "You cannot use your beasts' arrows.",
    Modifier.NO_POWERS: "You cannot exhaust your House's abilities.",
    Modifier.BLOODTHURST: "Lose {losses[0]}, {losses[1]} or {losses[2]} VP for 1, 2 or 3 of these.",
}
_TRIGGERS = {
    Trigger.CURSED: "When you are cursed",
    Trigger.ATTACKED: "If a rival robs you or exhausts your beast",
    Trigger.RIVAL_QUEST: "When a rival completes a quest",
    Trigger.RIVAL_SUMMON: "When a rival summons",
    Trigger.RIVAL_HEIRLOOM: "When a rival equips an heirloom",
}
_CUES = {
    Trigger.CURSED: "If you are cursed",
    Trigger.ATTACKED: "If you are attacked",
    Trigger.RIVAL_QUEST: "On a rival's quest",
    Trigger.RIVAL_SUMMON: "On a rival's summon",
    Trigger.RIVAL_HEIRLOOM: "On a rival's heirloom",
}


def units(amount: int, resource: int) -> str:
    """Gives "1 Knight" or "2 Knights"."""
    return f"{amount} {_UNITS[resource][amount != 1]}"


def price_text(price: Price) -> str:
    return listed(units(amount, resource) for resource, amount in price)


def _filled(template: str, effect: Effect) -> str:
    n, resource = effect.amount, (effect.resource or "").title()
    some = units(n, INDEX[effect.resource]) if effect.resource else ""
    return template.format(n=n, units=some, resource=resource, resources=count(n, "resource"), beasts=count(n, "beast"))


def effect_clause(effect: Effect, bonus: int = 0) -> str:
    return _filled(_EFFECTS[effect.does][0], effect) + (f" and gain {bonus} VP" if bonus else "")


def effect_text(effect: Effect | None, bonus: int = 0) -> str:
    return _sentence(effect_clause(effect, bonus)) if effect else "No ability."


def _sentence(clause: str) -> str:
    return f"{capitalized(clause)}."


def effect_label(effect: Effect | None, bonus: int = 0) -> str:
    if effect is None:
        return "No ability"
    return _filled(_EFFECTS[effect.does][1], effect) + (f", +{bonus} VP" if bonus else "")


def short_label(effect: Effect) -> str:
    """For a location's single line, and a beast that has much else to say."""
    return _filled(_SHORTER.get(effect.does, _EFFECTS[effect.does][1]), effect)


def lasting_text(box: NocturionBox, lasting: Lasting) -> str:
    more, higher = ("more", "higher") if lasting.by > 0 else ("less", "lower")
    return _MODIFIERS[lasting.rule].format(
        n=abs(lasting.by), more=more, higher=higher, losses=box.parts.bloodthurst.losses
    )


def power_text(box: NocturionBox, power: Power) -> str:
    if power.effect:
        return f"Exhaust{' in your turn' * power.own_turn}: {effect_clause(power.effect, power.bonus)}."
    return lasting_text(box, power.lasting) if power.lasting else ""


def power_label(box: NocturionBox, power: Power) -> str:
    """For a line that has no room for its text."""
    if power.effect:
        return f"{'Your turn' if power.own_turn else 'Exhaust'}: {effect_label(power.effect, power.bonus)}"
    return power_text(box, power)


def beast_cue(beast: Beast) -> str:
    """When the ability works, in the few words that fit on a card."""
    if beast.timing is Timing.ON_GATHER:
        what = (beast.watches or "").title()
        if beast.trigger is Trigger.DOUBLE_GATHER:
            return f"On double {what}" if what else "Double gathered"
        return f"{what or 'Anything'} gathered"
    if beast.trigger in _CUES:
        return _CUES[beast.trigger]
    return {Timing.INSTANT: "Once a round", Timing.DISCARD: "Discard it"}.get(beast.timing, "When summoned")


def beast_label(beast: Beast) -> str:
    effect = beast.effect
    if effect.does is Does.ECHO and beast.watches:
        effect = Effect(Does.GAIN, effect.amount, beast.watches)
    if _is_spent(beast) and beast.bonus:
        return f"Discard: {short_label(effect)}, +{beast.bonus} VP"
    return "Discard: " * _is_spent(beast) + effect_label(effect, beast.bonus)


def _is_spent(beast: Beast) -> bool:
    """Whether it is discarded although its timing does not say so."""
    return beast.discards and beast.timing is not Timing.DISCARD


def beast_text(beast: Beast) -> str:
    """The ability, without the name of its timing."""
    clause = "discard this beast to " * _is_spent(beast) + effect_clause(beast.effect, beast.bonus)
    if beast.timing is Timing.ON_GATHER:
        double = "double " if beast.trigger is Trigger.DOUBLE_GATHER else ""
        what = beast.watches.title() if beast.watches else "" if double else "a resource"
        return f"When anyone gathers {f'{double}{what}'.strip()}, {clause}."
    if beast.trigger in _TRIGGERS:
        return f"{_TRIGGERS[beast.trigger]}, {clause}."
    return _sentence(clause)
