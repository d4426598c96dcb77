"""For a review: what a move does in a few words, and what tells two positions apart."""

from engines.core import Asset, Move, who
from engines.core.wording import point_assets
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.terms import PIECES, RESOURCE_NAMES, units
from engines.nocturion.position import Position
from engines.nocturion.rules import dice
from engines.nocturion.steps import Task

_OFFERS = {
    Task.HAMMER: "take the Hammer",
    Task.CHURCH: "take the Holy Cup",
    Task.CURSE: "draw a curse",
    Task.ROLL: "roll a die",
}
_GIVING = {Task.SELL: "sell", Task.TRIM_STASH: "discard"}


def deed(state: Position, seat: int, move: Move) -> str:
    return _of_dice(state, seat, move) or _of_resources(state, move) or _of_cards(state, seat, move)


def _of_dice(state: Position, seat: int, move: Move) -> str:
    task = state.steps[-1].task
    match move:
        case m.Pick(face):
            return f"pick a {face}"
        case m.Activate(spot, face):
            return f"{face} on the {state.box.locations[state.city[spot]].name}"
        case m.SaveDie(face):
            return f"trade in the {face}" if state.players[seat].saved else f"save the {face}"
        case m.Nudge(beast, face):
            return f"turn {face} to {dice.nudged(state, beast, face)} with {state.box.beasts[beast].name}"
        case m.TurnDie(face, to):
            return f"turn {face} to {to}"
        case m.EndTurn():
            return "end the turn"
        case m.Accept():
            return _OFFERS.get(task, "use the ability")
        case m.Decline():
            return "pass" if task in (Task.REACT, Task.STOP) else "skip the ability"
    return ""


def _of_resources(state: Position, move: Move) -> str:
    match move:
        case m.Take(resource):
            return f"take {units(1, resource)}"
        case m.Give(resource):
            return f"{_GIVING.get(state.steps[-1].task, 'give')} {units(1, resource)}"
        case m.Swap(give, take):
            return f"swap {RESOURCE_NAMES[give]} for {RESOURCE_NAMES[take]}"
        case m.Steal(rival, resource):
            return f"steal {units(1, resource)} from {who(rival)}"
        case m.Forage(spot):
            return f"take from the {state.box.locations[state.city[spot]].name}"
    return ""


def _of_cards(state: Position, seat: int, move: Move) -> str:
    box = state.box
    match move:
        case m.Lead(house):
            return f"lead House {box.houses[house].name}"
        case m.Equip(piece):
            return f"equip the {PIECES[piece]}"
        case m.Fulfil(quest):
            return f"complete {box.quests[quest].name}"
        case m.UsePower(power):
            return f"use {box.houses[state.players[seat].house].powers[power].name}"
        case m.UseBeast(beast):
            return f"use {box.beasts[beast].name}"
        case m.Summon(beast, replacing):
            instead = "" if replacing == NONE else f" for {box.beasts[replacing].name}"
            return f"summon {box.beasts[beast].name}{instead}"
        case m.Search():
            return "search for a beast"
        case m.Keep(beast) | m.Discard(beast) | m.Exhaust(beast) | m.Refresh(beast):
            return f"{_BEAST_VERBS[type(move)]} {box.beasts[beast].name}"
        case m.Afflict(rival):
            return f"curse {who(rival)}"
        case m.Lift(curse):
            return f"lift {box.curses[curse].name}"
    return ""


_BEAST_VERBS: dict[type[Move], str] = {m.Keep: "keep", m.Discard: "discard", m.Exhaust: "exhaust", m.Refresh: "refresh"}


def assets(state: Position, seat: int) -> list[Asset]:
    box, player, rivals = state.box, state.players[seat], state.clockwise(seat)[1:]
    points, share = point_assets(state, seat, state.score_now().scores, "VP", "VP"), 1 / len(rivals)
    if not state.steps:
        return points
    return [
        *points,
        *(_resource(resource, amount) for resource, amount in enumerate(player.stash)),
        *(Asset(f"{box.quests[quest].name} completed", 1, 0.6, feat=True) for quest in player.quests),
        *(Asset(f"the {PIECES[piece]} equipped", 1, 2, feat=True) for piece in player.heirlooms),
        *(Asset("curse", len(state.players[each].curses), share, suffix=f"on {who(each)}") for each in rivals),
        Asset("curse", len(player.curses), -1.5),
        Asset("summoned beast", len(player.beasts), 1.5),
        Asset("exhausted beast", len(player.exhausted), -0.4),
        Asset("saved die", bool(player.saved), 1.5, "saved dice"),
        Asset("the Hammer", state.hammer == seat, 0.7, feat=True),
        Asset("the Holy Cup", state.cup == seat, 0.7, feat=True),
    ]


def _resource(resource: int, amount: int) -> Asset:
    one, several = (units(number, resource).partition(" ")[2] for number in (1, 2))
    return Asset(one, amount, 0.9, several)
