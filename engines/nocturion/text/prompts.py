"""The question on a panel, worded for the position, with what the player is working towards."""

from collections.abc import Sequence

from engines.core import Move, count, listed, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.schema import Modifier, Trigger
from engines.nocturion.components.terms import PIECES, RESOURCE_NAMES, lasting_text, price_text, units
from engines.nocturion.rules import beasts, dice, quests
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Step, Task
from engines.nocturion.text.questions import QUESTIONS

_ABOUT_RESOURCES = frozenset(
    {Task.PICK, Task.CHOOSE, Task.EXCHANGE, Task.SELL, Task.STEAL, Task.FORAGE, Task.TURN_DIE, Task.TRIM_STASH}
)
_MOST_REASONS = 4


def prompt(state: NocturionState, step: Step, moves: Sequence[Move]) -> str:
    question = _question(state, step, moves)
    return f"{question}\n{_goal(state, step.seat)}" if step.task in _ABOUT_RESOURCES else question


def _question(state: NocturionState, step: Step, moves: Sequence[Move]) -> str:
    box, player = state.box, state.players[step.seat]
    match step.task:
        case Task.LEAD | Task.PICK:
            return QUESTIONS[step.task].prompt
        case Task.TURN:
            return _turn(state, step.seat, moves)
        case Task.REACT:
            return f"{_occasion(state, step)} Use {'it' if step.trigger is Trigger.SUMMONED else 'a beast'}?"
        case Task.STOP:
            moment = "Last call before clean-up." if step.rival == NONE else f"{who(step.rival)} is about to act."
            return f"{moment} Use an ability, or pass."
        case Task.AFFLICT:
            return f"You draw {_curse(state, step.subject)}\nWho gets it?"
        case Task.MAKE_ROOM:
            room = "Remove one of the old three to make room. If time runs out, the oldest goes."
            return f"Your fourth curse is {_curse(state, step.subject)}\n{room}"
        case Task.PORTAL if not any(isinstance(move, m.Summon) for move in moves):
            search = " You may search for another." if m.SEARCH in moves else ""
            reasons = filter(None, (beasts.why_not_summon(state, step, card) for card in player.hand[:_MOST_REASONS]))
            return "\n".join((f"**{step.source}**: you can summon no beast from your hand here.{search}", *reasons))
        case Task.TRIM_STASH:
            limit = player.stash_limit(box)
            return f"The round ends, and you may keep {count(limit, 'resource')}. Discard {sum(player.stash) - limit}."
        case Task.TRIM_HAND:
            limit = player.hand_limit(box)
            return (
                f"The round ends, and your hand may hold {count(limit, 'beast')}. Discard {len(player.hand) - limit}."
            )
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
        case Task.PORTAL | Task.SUMMON if NONE not in beasts.replaceable(player):
            return f"{plain} You have four, so it replaces an active one."
    return plain


def _curse(state: NocturionState, kind: int) -> str:
    curse = state.box.curses[kind]
    return f"**{curse.name}**: {lasting_text(state.box, curse.lasting)}"


def _turn(state: NocturionState, seat: int, moves: Sequence[Move]) -> str:
    box, player, last = state.box, state.players[seat], state.year == state.last_year
    if player.dice:
        held = listed(f"a **{face}**" for face in player.dice)
        other = ", or trade it for a resource" if player.saved else "" if last else ", or save it for the next round"
        lines = [f"You have {held}. Put a die on a location to gather there{other}."]
    else:
        unused = [
            box.beasts[move.beast].name
            if isinstance(move, m.UseBeast)
            else box.houses[player.house].powers[move.power].name
            for move in moves
            if isinstance(move, m.UseBeast | m.UsePower)
        ]
        still = f", but can still use {listed(unused, 'or')}" if unused else ""
        lines = [f"You have no die left{still}. End the turn when you are done."]
    lines.append(_goal(state, seat))
    if last:
        lines.append("**This is the last round.**")
    return "\n".join(lines)


def _goal(state: NocturionState, seat: int) -> str:
    """What the player can afford or, failing that, what is nearest."""
    box, player = state.box, state.players[seat]
    prices = box.heirloom_prices[player.house]
    goals = [(f"your {name}", prices[piece]) for piece, name in enumerate(PIECES) if piece not in player.heirlooms]
    face_up = [quest for quest in reversed(quests.open_quests(state, player)) if quest != NONE]
    goals += [(f"“{box.quests[quest].name}”", box.quest_prices[quest]) for quest in face_up]
    if not goals:
        return "No quest is left, so only beasts and abilities can still give you VP."
    wild = player.modifier(box, Modifier.WILD_GOLD)
    why = "" if player.heirlooms else " That heirloom opens the first quests."
    if within_reach := [name for name, price in goals if not player.lacks(price, wild)]:
        return f"You can afford {listed(within_reach, 'or')}."
    name, price = min(goals, key=lambda goal: player.lacks(goal[1], wild))
    lacking = tuple((each, amount - player.stash[each]) for each, amount in price if amount > player.stash[each])
    return f"Nearest goal: {name}, for which you lack {price_text(lacking)}.{player.gold_note(price, wild)}{why}"


def _occasion(state: NocturionState, step: Step) -> str:
    box, actor = state.box, who(step.rival)
    match step.trigger:
        case Trigger.GATHER:
            subject = "You gather" if step.rival == step.seat else f"{actor} gathers"
            return f"{subject} {units(step.amount, step.subject)}."
        case Trigger.SUMMONED:
            return f"{box.beasts[step.subject].name} has an On Summon ability, which works only now."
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


def warning(state: NocturionState, seat: int) -> str:
    player = state.players[seat]
    if player.dice and state.year == state.last_year:
        if player.saved:
            return "There is no next round, so place each die or trade it for a resource."
        return "There is no next round, so a die that you save or keep is wasted."
    if player.dice:
        return "An unused die is lost when you end the turn."
    extra = sum(player.stash) - player.stash_limit(state.box)
    return f"You will have to discard {count(extra, 'resource')} at the end of the round." if extra > 0 else ""
