"""Why a hinted move is good, in a sentence from the position."""

from engines.core import Move, count, who
from engines.nocturion import moves as m
from engines.nocturion.components.box import NONE
from engines.nocturion.components.terms import effect_clause, lasting_text, units
from engines.nocturion.rules import beasts, city, dice, effects, quests, resources
from engines.nocturion.state import NocturionState
from engines.nocturion.steps import Task
from engines.nocturion.text.labels import ability_clause
from engines.nocturion.text.phrases import clipped, goal_name, goal_text

_LIMIT = 180


def reason(state: NocturionState, seat: int, move: Move) -> str:
    text = _of_dice(state, seat, move) or _of_resources(state, seat, move) or _of_cards(state, seat, move)
    return clipped(text or _of_the_rest(state, seat, move), _LIMIT)


def _use(state: NocturionState, seat: int, resource: int, amount: int = 1) -> str:
    """What more of a resource is good for, to follow its name."""
    for goal in quests.goals(state, seat):
        if goal.short and (lacking := dict(goal.missing).get(resource)):
            verb = "completes the price of" if min(amount, lacking) >= goal.short else "you need for"
            return f", which {verb} {goal_name(state.box, goal)}"
    return ""


def _visit(state: NocturionState, seat: int, spot: int) -> str:
    location, gathered = state.city[spot], city.forecast(state, seat, spot).gathered
    name, resource = state.box.locations[location].name, state.box.produces[location]
    ability = f"lets you {ability_clause(state, seat, spot)}" if effects.ability_at(state, seat, spot) else ""
    if not gathered:
        return f"the {name} is empty, but {ability or 'leaves the season marker where it is'}"
    haul = f"the {name} gives {units(gathered, resource)}{_use(state, seat, resource, gathered)}"
    return f"{haul}, and {ability}" if ability else haul


def _reach(state: NocturionState, seat: int, face: int) -> str:
    def promise(spot: int) -> tuple[bool, int]:
        gathered = city.forecast(state, seat, spot).gathered
        return bool(gathered and _use(state, seat, state.box.produces[state.city[spot]])), gathered

    spots = [spot for spot in state.box.spots_for[face] if not state.placed[spot]]
    return f"With a {face}, {_visit(state, seat, max(spots, key=promise))}." if spots else f"A {face} can be saved."


def _of_dice(state: NocturionState, seat: int, move: Move) -> str:
    match move:
        case m.Pick(face) | m.TurnDie(_, face):
            return _reach(state, seat, face)
        case m.Nudge(beast, face):
            return _reach(state, seat, dice.nudged(state, beast, face))
        case m.Activate(spot, _):
            return f"T{_visit(state, seat, spot)[1:]}."
        case m.SaveDie() if state.players[seat].saved:
            return "You have a die saved already, so this one buys any resource that you like."
        case m.SaveDie(face) if state.year == state.last_year:
            return f"No round is left for the {face}, but saving it costs nothing."
        case m.SaveDie(face):
            return f"The {face} is a second die next round, when the locations are free again."
    return ""


def _of_resources(state: NocturionState, seat: int, move: Move) -> str:
    match move:
        case m.Take(resource) | m.Swap(_, resource) | m.Steal(_, resource):
            return f"You get {units(1, resource)}{_use(state, seat, resource)}."
        case m.Forage(spot):
            resource = state.box.produces[state.city[spot]]
            return f"You get {units(1, resource)} without a die{_use(state, seat, resource)}."
        case m.Give(resource) if state.steps[-1].task is Task.SELL:
            return f"It turns {units(1, resource)} into {state.steps[-1].amount} VP."
        case m.Give(resource):
            after = state.copy()
            resources.spend(after, seat, resource)
            return f"You can spare {units(1, resource)}. {goal_text(state.box, quests.goals(after, seat))}"
        case m.Equip(piece):
            player = state.players[seat]
            points = state.box.houses[player.house].heirlooms[piece].points
            return f"It gives {points} VP, and opens the level {len(player.heirlooms) + 1} quests."
        case m.Fulfil(quest):
            effect = state.box.quests[quest].effect
            more = f", and lets you {effect_clause(effect)}" if effect else ""
            return f"It gives {quests.quest_points(state, seat, quest)} VP before a rival can take it{more}."
    return ""


def _of_cards(state: NocturionState, seat: int, move: Move) -> str:
    box = state.box
    match move:
        case m.Summon(card, _):
            cost = beasts.summoning_cost(state, state.steps[-1], card)
            price = "nothing" if cost == NONE else units(1, cost)
            return f"{box.beasts[card].name} gives {beasts.summoning_points(state, seat, card)} VP for {price}."
        case m.Keep(card):
            beast = box.beasts[card]
            return f"{beast.name} is worth {beast.points} VP, and can {effect_clause(beast.effect, beast.bonus)}."
        case m.Discard(card) if state.steps[-1].task is Task.CASH_IN:
            return f"You gain its {box.beasts[card].points} VP again, and a place for another beast."
        case m.Discard(card):
            return f"{box.beasts[card].name} would give only {box.beasts[card].points} VP."
        case m.UseBeast(card):
            return f"It lets you {effect_clause(box.beasts[card].effect, box.beasts[card].bonus)}, without a die."
        case m.UsePower(index) if effect := (power := box.houses[state.players[seat].house].powers[index]).effect:
            return f"It lets you {effect_clause(effect, power.bonus)}, and is ready again next round."
        case m.Refresh(card):
            return f"{box.beasts[card].name} can then work again this round."
        case m.Exhaust(card):
            return f"{box.beasts[card].name} can then do nothing for {who(beasts.owner(state, card))} this round."
        case m.Lift(curse):
            return f"It ends this: “{lasting_text(box, box.curses[curse].lasting)}”"
    return ""


def _of_the_rest(state: NocturionState, seat: int, move: Move) -> str:
    match move:
        case m.Lead(house):
            return state.box.houses[house].style or "Its heirlooms open the quests like any other's."
        case m.Afflict(rival):
            victim = state.players[rival]
            return f"{who(rival)} has {victim.score(state.box)} VP and {count(len(victim.curses), 'curse')}."
        case m.Search():
            return "It costs nothing, and gives you one more beast to choose from at the next portal."
        case m.Accept():
            return {
                Task.HAMMER: "You get the first pick of the dice next round, and the first turn.",
                Task.CHURCH: "It costs nothing, and nobody can curse you for the rest of the round.",
                Task.CURSE: "It costs you nothing, and hampers a rival until they lift it.",
            }.get(state.steps[-1].task, "It costs nothing, and gives you another die or a resource.")
        case m.EndTurn():
            return f"You keep your resources. {goal_text(state.box, quests.goals(state, seat))}"
    return "Passing keeps your resources and beasts as they are."
