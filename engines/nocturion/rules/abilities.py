"""Using beasts and House abilities, in or out of turn."""

from msgspec.structs import replace

from engines.core import Move
from engines.core.rules import Action, FreeMoves, Log
from engines.nocturion.components.box import INDEX, NONE
from engines.nocturion.components.schema import Does, Effect, Modifier, Trigger
from engines.nocturion.moves import UseBeast, UsePower
from engines.nocturion.position import Earned, Position
from engines.nocturion.rules.beasts import dismiss
from engines.nocturion.rules.choices import choice
from engines.nocturion.rules.dice import why_not_ready
from engines.nocturion.rules.effects import can_happen
from engines.nocturion.rules.events import NOTABLE, seat_event
from engines.nocturion.rules.resources import earn
from engines.nocturion.steps import Step, Task, step_for

_EXHAUST, _CANCEL = Does.EXHAUST, Does.CANCEL
_REFRESHES = frozenset({Does.REFRESH, Does.REFRESH_OR_EXHAUST})
_NO_EFFECT = "That ability would do nothing now."
_NO_TARGET = {
    Does.GAIN: "The reserve has none of that resource.",
    Does.EXCHANGE: "You have nothing to exchange.",
    Does.SELL: "You have no resource to pay.",
    Does.STEAL: "No rival holds two resources.",
    Does.FORAGE: "Every location is empty.",
    Does.TURN_DIE: "You have no die to turn.",
    Does.HAMMER: "You hold the Hammer already, or no round is left to start.",
    Does.CURSE: "No rival can be cursed.",
    Does.CLEANSE: "You have no curse.",
    Does.EXHAUST: "No other beast is active.",
    Does.REFRESH: "No beast is exhausted.",
    Does.REFRESH_OR_EXHAUST: "No other beast is summoned.",
    Does.EXTRA_DIE: "No round is left.",
}


def _step(effect: Effect, seat: int, source: str, optional: bool, resource: int, beast: int) -> Step:
    step = step_for(effect, seat, source, optional, resource)
    return replace(step, spared=beast) if effect.does in _REFRESHES else step


def _why_not_effect(
    state: Position, seat: int, effect: Effect, bonus: int, beast: int = NONE, resource: int = NONE
) -> str | None:
    if effect.does is _EXHAUST:  # It may exhaust none and still give its bonus. A beast cannot target itself.
        works = bool(bonus) or any(other != beast for player in state.players for other in player.active_beasts())
    else:
        works = effect.does is _CANCEL or can_happen(state, _step(effect, seat, "", False, resource, beast))
    return None if works else _NO_TARGET.get(effect.does, _NO_EFFECT)


def why_not_use_beast(state: Position, seat: int, move: UseBeast) -> str | None:
    """For a use between actions, without a trigger."""
    if reason := why_not_ready(state, state.players[seat], move.beast):
        return reason
    if move.beast not in state.box.any_time:
        return "That beast's ability waits for its trigger."
    card = state.box.beasts[move.beast]
    return _why_not_effect(state, seat, card.effect, card.bonus, move.beast)


def why_not_use_power(state: Position, seat: int, move: UsePower) -> str | None:
    box, player = state.box, state.players[seat]
    if move.power not in box.house_powers[player.house][len(player.heirlooms)]:
        return "You have not unlocked such an ability."
    if player.power_spent:
        return "You have used a House ability this round already."
    if player.modifier(box, Modifier.NO_POWERS):
        return "A curse keeps you from using your House's abilities."
    power = box.houses[player.house].powers[move.power]
    if power.own_turn and not state.has_turn(seat):
        return "That ability works only in your own turn."
    return _why_not_effect(state, seat, power.effect, power.bonus) if power.effect else _NO_EFFECT


def any_time_uses(state: Position, seat: int) -> list[Move]:
    moves: list[Move] = []
    box, player = state.box, state.players[seat]
    if player.heirlooms and not player.power_spent:
        for power in box.house_powers[player.house][len(player.heirlooms)]:
            if not why_not_use_power(state, seat, use := UsePower(power)):
                moves.append(use)
    for beast in player.beasts:
        if (
            beast in box.any_time
            and beast not in player.exhausted
            and not why_not_use_beast(state, seat, UseBeast(beast))
        ):
            moves.append(UseBeast(beast))
    return moves


def use_power(state: Position, seat: int, move: UsePower, log: Log) -> None:
    player = state.players[seat]
    power = state.box.houses[player.house].powers[move.power]
    player.power_spent = True
    deed = f"uses {power.name}{_bonus(state, seat, power.bonus)}"
    log.append(seat_event(seat, deed, _brief(power.name, power.bonus), NOTABLE, uses=(f"power: {power.name}",)))
    if power.effect:
        _begin(state, seat, power.effect, power.name)


def use_beast(state: Position, seat: int, move: UseBeast, log: Log, resource: int = NONE) -> None:
    player, card = state.players[seat], state.box.beasts[move.beast]
    state.worked += (move.beast,)
    if card.is_discarded:
        dismiss(state, player, move.beast)
    else:
        player.exhausted += (move.beast,)
    deed = f"{'discards' if card.is_discarded else 'uses'} {card.name}"
    if card.effect.does is Does.CANCEL:
        threat = _cancel(state)
        deed, brief = f"{deed} to ward off the {threat}", f"Warded off the {threat}"
    else:
        brief = _brief(card.name, card.bonus)
        _begin(state, seat, card.effect, card.name, resource, move.beast)
    deed += _bonus(state, seat, card.bonus)
    log.append(seat_event(seat, deed, brief, NOTABLE, uses=(f"ability: {card.name}",)))


def _brief(name: str, bonus: int) -> str:
    """The effect has a brief of its own."""
    return f"{name} +{bonus} VP" if bonus else ""


def _begin(state: Position, seat: int, effect: Effect, source: str, resource: int = NONE, beast: int = NONE) -> None:
    # A portal may offer nothing that the hand can pay for, and exhausting is "up to" a number.
    optional = effect.does in (Does.PORTAL, Does.EXHAUST)
    state.steps.append(_step(effect, seat, source, optional, resource, beast))


def _bonus(state: Position, seat: int, points: int) -> str:
    if not points:
        return ""
    earn(state, seat, Earned.ABILITIES, points)
    return f" and gains {points} VP"


def _cancel(state: Position) -> str:
    """Remove the open question and the threat under it, and name that threat."""
    state.steps.pop()
    threat = state.steps.pop()
    if threat.task is not Task.CURSE_LANDS:
        return "attack"
    state.curse_discards += (threat.subject,)
    return "curse"


def _is_triggered(state: Position, step: Step, beast: int) -> bool:
    trigger = state.box.triggers[beast]
    if step.trigger is Trigger.GATHER:
        if trigger is not Trigger.GATHER and not (trigger is Trigger.DOUBLE_GATHER and step.amount > 1):
            return False
        return INDEX[state.box.beasts[beast].watches] in (NONE, step.subject)
    return trigger is step.trigger and (trigger is not Trigger.SUMMONED or beast == step.subject)


def _gathered(step: Step) -> int:
    return step.subject if step.trigger is Trigger.GATHER else NONE


def _reactions(state: Position, step: Step) -> list[Move]:
    player, cards = state.players[step.seat], state.box.beasts
    return [
        UseBeast(beast)
        for beast in player.beasts
        if _is_triggered(state, step, beast)
        and not why_not_ready(state, player, beast)
        and not _why_not_effect(state, step.seat, cards[beast].effect, cards[beast].bonus, beast, _gathered(step))
    ]


def _react(state: Position, step: Step, move: UseBeast, log: Log) -> None:
    state.steps.append(step)  # Another beast may answer the same trigger.
    use_beast(state, step.seat, move, log, _gathered(step))


ANY_TIME = FreeMoves(
    any_time_uses, {UseBeast: Action(use_beast, why_not_use_beast), UsePower: Action(use_power, why_not_use_power)}
)

RULES = {Task.REACT: choice(_reactions, {UseBeast: _react})}
