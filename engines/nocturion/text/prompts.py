"""The question on a panel, worded for the position."""

from collections.abc import Sequence

from engines.core import Move, count, listed, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.schema import Trigger
from engines.nocturion.components.terms import RESOURCE_NAMES, lasting_text, units
from engines.nocturion.rules import beasts, city, dice, rounds
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task
from engines.nocturion.text.questions import QUESTIONS


def prompt(state: NocturionState, step: Step, moves: Sequence[Move]) -> str:
    box, player = state.box, state.players[step.seat]
    match step.task:
        case Task.LEAD | Task.PICK:
            return QUESTIONS[step.task].prompt
        case Task.TURN:
            return _turn(state, step.seat, moves)
        case Task.REACT:
            used = (box.beasts[move.beast] for move in moves if isinstance(move, m.UseBeast))
            verb = listed(sorted({"discard" if beast.is_discarded else "exhaust" for beast in used}), "or").capitalize()
            ask = f"**{verb} it** for that?" if step.trigger is Trigger.SUMMONED else f"**{verb} a beast** to react?"
            return f"{_occasion(state, step)} {ask}"
        case Task.STOP:
            moment = "Last call before clean-up." if step.rival == NONE else f"{who(step.rival)} is about to act."
            return f"{moment} Use an ability, or pass."
        case Task.AFFLICT:
            return f"You draw {_curse(state, step.subject)}\nWho gets it?"
        case Task.MAKE_ROOM:
            room = "Lift an old one to make room."
            return f"Your fourth curse is {_curse(state, step.subject)}\n{room}"
        case Task.PORTAL if not any(isinstance(move, m.Summon) for move in moves):
            if not beasts.replaceable(player):
                return f"**{step.source}**: your four beasts are exhausted, so none can make way."
            return f"**{step.source}**: you {'can pay for' if player.hand else 'hold'} no beast to summon."
        case Task.TRIM_STASH:
            limit = player.stash_limit(box)
            return f"You may keep {count(limit, 'resource')}. **Discard {sum(player.stash) - limit}.**"
        case Task.TRIM_HAND:
            limit = player.hand_limit(box)
            return f"Your hand may keep {count(limit, 'beast')}. **Discard {len(player.hand) - limit}.**"
    return f"**{step.source}**: {'you may ' if step.optional else ''}{_offer(state, step)}"


def _offer(state: NocturionState, step: Step) -> str:
    player, plain = state.players[step.seat], QUESTIONS[step.task].prompt
    match step.task:
        case Task.CHOOSE | Task.EXHAUST if step.amount > 1:
            return f"{plain} ({step.amount} to go)"
        case Task.ROLL if not dice.can_save_a_roll(state, step.seat):
            return f"take any resource, since {'you have a die saved already' if player.saved else 'no die is free'}."
        case Task.ROLL if state.year == state.last_year:
            return "roll a die and save it, though no round is left to use it in."
        case Task.CHURCH if not player.curses:
            return "take the Holy Cup, so that nobody can curse you this round."
    return plain


def _curse(state: NocturionState, kind: int) -> str:
    curse = state.box.curses[kind]
    return f"**{curse.name}**: {lasting_text(state.box, curse.lasting)}"


def _turn(state: NocturionState, seat: int, moves: Sequence[Move]) -> str:
    dice = state.players[seat].dice
    if len(set(dice)) > 1:
        return "**Which die** do you use first?"
    if dice:
        return placing(dice[0])
    if any(isinstance(move, m.Equip | m.Fulfil) for move in moves):
        last = state.year == state.last_year
        return "**Spend your resources** while you can." if last else "**Spend your resources**, or keep them."
    return "**Use an ability**, or end your turn." if moves[1:] else "Nothing is left to do. **End your turn.**"


def placing(face: int) -> str:
    return f"**Place your {face}** to gather there."


def _occasion(state: NocturionState, step: Step) -> str:
    box, actor = state.box, who(step.rival)
    match step.trigger:
        case Trigger.GATHER:
            subject = "You gather" if step.rival == step.seat else f"{actor} gathers"
            return f"{subject} {units(step.amount, step.subject)}."
        case Trigger.SUMMONED:
            return f"{box.beasts[step.subject].name}'s ability works only now."
        case Trigger.CURSED:
            return f"{actor} curses you with {_curse(state, step.subject)}"
        case Trigger.ATTACKED if state.steps[-2].task is Task.THEFT_LANDS:
            return f"{actor} is stealing your {RESOURCE_NAMES[step.subject]}."
        case Trigger.ATTACKED:
            return f"{actor} is exhausting your {box.beasts[step.subject].name}."
        case Trigger.RIVAL_SUMMON:
            return f"{actor} has summoned {box.beasts[step.subject].name}."
        case Trigger.RIVAL_QUEST:
            return f"{actor} has completed a quest."
    return f"{actor} has equipped an heirloom."


def warning(state: NocturionState, seat: int, moves: Sequence[Move]) -> str:
    """For a turn, or the part of it that these moves are."""
    player = state.players[seat]
    if state.year == state.last_year:
        return "This is your last turn."
    if state.year + 1 == state.last_year:
        spots = dict.fromkeys(move.spot for move in moves if isinstance(move, m.Activate))
        if ending := [spot for spot in spots if city.forecast(state, seat, spot).new_year]:
            names = listed((state.box.locations[state.city[spot]].name for spot in ending), "or")
            return f"{names} makes this the last round."
    extra = sum(player.stash) - player.stash_limit(state.box)
    if extra > 0 and not player.dice and not rounds.is_last(state):
        return f"You are {extra} over your stash limit."
    return ""
