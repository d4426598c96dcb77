"""Energize: powering one building from one plant."""

from collections.abc import Iterator

from engines import core
from engines.core import Actions, Event, Log, Rule, count, listed, skip_unless
from engines.core.tuples import without
from engines.nucleum.components.board import COAL_AREAS
from engines.nucleum.components.schema import NOTHING, Action, Trigger, Verb
from engines.nucleum.components.terms import gain_text, icons_text
from engines.nucleum.moves import Energize, NucleumMove, PayFee, PickBuilding, PickPlant
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.rules.fuel import (
    Supply,
    bill,
    cheapest,
    coal_needed,
    least_coal,
    mixes,
    proposals,
    supplies_for,
    supply_at,
    targets,
    turbine_fees,
)
from engines.nucleum.rules.resources import ROWS, mine_grid, mine_marks, pay
from engines.nucleum.rules.rewards import receive, reward, trigger_powers, within_tracks
from engines.nucleum.steps import Acting, Doing, Fuelling, PayingFees, Routing


def building_name(state: Position, site: int) -> str:
    occupant = state.occupants[site]
    if occupant is not None and occupant.owner is not None and occupant.piece is not None:
        return state.box.piece_names[occupant.piece]
    return f"neutral {icons_text(state.building_at(site).icons)}"


def fuel_text(move: Energize) -> str:
    parts = [f"{move.uranium} uranium"] if move.uranium else []
    parts += [f"{coal} {area} coal" for coal, area in zip((move.ruhr, move.silesia), COAL_AREAS, strict=True) if coal]
    return listed(parts) or "no fuel"


# The building


def buildings(state: Position, player: Player, action: Action) -> Iterator[NucleumMove]:
    """Each can be energized at once with its cheapest fuel, or picked in order to choose other fuel."""
    for _, move in proposals(state, player, action):
        yield move
        yield PickBuilding(move.site)


def _why_not_target(state: Position, player: Player, site: int) -> str | None:
    if site in targets(state, player):
        return None
    return "You can energize only your own and neutral buildings, each once."


def why_not_building(state: Position, player: Player, action: Action, site: int) -> str | None:
    if reason := _why_not_target(state, player, site):
        return reason
    if not (supplies := supplies_for(state, player, site)):
        return "No completed lines connect it to a power plant."
    if (best := cheapest(state, action, site, supplies)) is None:
        return f"It needs {state.building_at(site).need} power, and not enough fuel can reach its plants."
    return _why_not_afford(player, best[0], best[1].uranium)


def _why_not_afford(player: Player, worth: int, uranium: int) -> str | None:
    if worth <= player.funds:
        return None
    return f"The fuel costs {worth - uranium} Thaler; you can raise {player.funds - uranium}."


def _energizing(state: Position, step: Acting | Doing | Fuelling) -> Action | None:
    player = state.players[step.seat]
    action = None if step.action is None else state.action(player, step.action)
    return action if action is not None and action.do is Verb.ENERGIZE else None


def why_not_pick_building(state: Position, step: Acting | Doing, move: PickBuilding) -> str | None:
    player = state.players[step.seat]
    if (action := _energizing(state, step)) is None:
        return "That takes an Energize action."
    return why_not_building(state, player, action, move.site)


def pick_building(state: Position, step: Acting | Doing, move: PickBuilding, log: Log) -> None:
    assert step.action is not None
    state.steps.append(Routing(step.seat, step.action, move.site))


# The plant and its uranium


def plants(state: Position, step: Routing) -> list[NucleumMove]:
    player = state.players[step.seat]
    found = mixes(state, state.action(player, step.action), step.site, supplies_for(state, player, step.site))
    return [PickPlant(move.plant, move.uranium) for worth, move in found if worth <= player.funds]


def _why_not_plant(state: Position, player: Player, site: int, plant: int, uranium: int) -> str | Supply:
    if plant not in state.board.plants or state.grids[plant] != state.grids[state.board.sites[site].city]:
        return "No completed lines connect the building to such a plant."
    if uranium and plant not in state.nucleums:
        return "A plant without a nucleum burns no uranium."
    supply = supply_at(state, player, plant)
    if not 0 <= uranium <= supply.uranium:
        return f"That plant's turbines and your connected mines allow {supply.uranium} uranium."
    return supply


def why_not_pick_plant(state: Position, step: Routing, move: PickPlant) -> str | None:
    player = state.players[step.seat]
    action, supply = (
        state.action(player, step.action),
        _why_not_plant(state, player, step.site, move.plant, move.uranium),
    )
    if isinstance(supply, str):
        return supply
    if (coal := least_coal(state, action, supply, state.building_at(step.site).need, move.uranium)) is None:
        return "That is too little power, and no coal can reach that plant."
    return _why_not_afford(player, bill(state, action, supply, move.uranium, *coal) + move.uranium, move.uranium)


def pick_plant(state: Position, step: Routing, move: PickPlant, log: Log) -> None:
    state.steps.append(Fuelling(step.seat, step.action, step.site, move.plant, move.uranium))


# The coal


def coal_mixes(state: Position, step: Fuelling) -> list[NucleumMove]:
    player = state.players[step.seat]
    action, supply = state.action(player, step.action), supply_at(state, player, step.plant)
    need, funds = state.building_at(step.site).need, player.funds - step.uranium
    from_ruhr, from_silesia = supply.coal
    return [
        Energize(step.site, step.plant, step.uranium, ruhr, coal - ruhr)
        for coal in range(coal_needed(action, need, step.uranium), need + 1)
        for ruhr in range(0 if from_silesia else coal, (coal if from_ruhr else 0) + 1)
        if bill(state, action, supply, step.uranium, ruhr, coal - ruhr) <= funds
    ]


def why_not_energize(state: Position, step: Acting | Doing | Fuelling, move: Energize) -> str | None:
    player = state.players[step.seat]
    if (action := _energizing(state, step)) is None:
        return "That takes an Energize action."
    if reason := _why_not_target(state, player, move.site) or _why_not_fuel(state, player, action, move):
        return reason
    if isinstance(step, Fuelling):
        same = (move.site, move.plant, move.uranium) == (step.site, step.plant, step.uranium)
        return None if same else "Go back to choose another building, plant or amount of uranium."
    best = cheapest(state, action, move.site, supplies_for(state, player, move.site))
    return None if best and move == best[1] else "For other fuel than the cheapest, pick the building first."


def _why_not_fuel(state: Position, player: Player, action: Action, move: Energize) -> str | None:
    supply, need = _why_not_plant(state, player, move.site, move.plant, move.uranium), state.building_at(move.site).need
    if isinstance(supply, str):
        return supply
    for coal, arrives, area in zip((move.ruhr, move.silesia), supply.coal, COAL_AREAS, strict=True):
        if coal < 0 or (coal and not arrives):
            return f"No completed lines bring {area} coal to that plant."
    if move.ruhr + move.silesia < coal_needed(action, need, move.uranium):
        return f"The building needs {need} power."
    if move.ruhr + move.silesia > need:
        return f"You may import no more coal than the {need} power that the building needs."
    thaler = bill(state, action, supply, move.uranium, move.ruhr, move.silesia)
    return _why_not_afford(player, thaler + move.uranium, move.uranium)


def energize(state: Position, step: Acting | Doing | Fuelling, move: Energize, log: Log) -> None:
    player = state.players[step.seat]
    assert step.action is not None
    action, supply = state.action(player, step.action), supply_at(state, player, move.plant)
    board, building = state.board, state.building_at(move.site)
    thaler = bill(state, action, supply, move.uranium, move.ruhr, move.silesia)
    state.spend_action(step.action)
    state.last_progress = state.turn
    _burn(state, player, move.plant, move.uranium)
    pay(state, player, thaler, 0, log)
    state.coal_sold = (state.coal_sold[0] + move.ruhr, state.coal_sold[1] + move.silesia)
    state.energized[move.site] = True
    player.achievements += building.need

    benefit = within_tracks(state, player, building.benefit)
    text = (
        f"{SEATS[player.seat]} energizes {building_name(state, move.site)} in {board.site_name(move.site)} from "
        f"{board.cities[move.plant].name} with {fuel_text(move)}{f' for {thaler} Thaler' if thaler else ''}, and gains "
        f"{count(building.need, 'achievement')}{f' + {gain_text(benefit)}' * (benefit != NOTHING)}."
    )
    marks = (
        f"site:{board.sites[move.site].tag}",
        *(mine_marks(state, player) if move.uranium else OWN_BOARD[player.seat]),
        *(f"coal:{area}" for area, coal in enumerate((move.ruhr, move.silesia)) if coal),
    )
    occupant = state.occupants[move.site]
    uses = (
        (f"neutral: {occupant.piece + 1}",)
        if occupant and occupant.owner is None and occupant.piece is not None
        else ()
    )
    brief = f"Energized in {board.cities[board.sites[move.site].city].name}"
    log.append(Event(text, marks=marks, uses=uses, brief=brief, weight=4))
    receive(state, player, building.benefit, log)
    reward(state, player, action.gain, "from the action", log)
    trigger_powers(state, player, Trigger.ENERGIZE, log)
    if move.uranium:
        trigger_powers(state, player, Trigger.URANIUM, log)
    if move.ruhr or move.silesia:
        trigger_powers(state, player, Trigger.COAL, log)
    if fees := turbine_fees(supply, move.uranium):
        state.steps.append(PayingFees(player.seat, fees, supply.rivals))


def _burn(state: Position, player: Player, plant: int, uranium: int) -> None:
    for row in ROWS if uranium else ():
        if mine_grid(state, player, row) == state.grids[plant]:
            taken = min(uranium, player.stock[row])
            player.stock = changed(player.stock, row, player.stock[row] - taken)
            uranium -= taken


# Turbine fees: they are paid with the fuel, and only who gets them is left to choose


def payees(state: Position, step: PayingFees) -> list[NucleumMove]:
    return [PayFee(owner) for owner in sorted(set(step.owners))]


def has_choice_of_payee(state: Position, step: PayingFees) -> bool:
    return step.fees < len(step.owners) and len(set(step.owners)) > 1


def pay_next_fee(state: Position, step: PayingFees, log: Log) -> None:
    pay_fee(state, step, PayFee(step.owners[0]), log)


def why_not_pay_fee(state: Position, step: PayingFees, move: PayFee) -> str | None:
    return None if move.owner in step.owners else "That player has no unused turbine at the plant."


def pay_fee(state: Position, step: PayingFees, move: PayFee, log: Log) -> None:
    if step.fees > 1:
        state.steps.append(PayingFees(step.seat, step.fees - 1, without(step.owners, move.owner)))
    state.players[move.owner].thaler += 1
    text = f"{SEATS[move.owner]} gets 1 Thaler for the use of a turbine."
    log.append(Event(text, marks=OWN_BOARD[move.owner], brief=f"Paid {SEATS[move.owner]} 1 Thaler", by=step.seat))


_ENERGIZE = core.Action(energize, why_not_energize, keeps_step=True)

FIRST_MOVES: Actions = {
    PickBuilding: core.Action(pick_building, why_not_pick_building, keeps_step=True),
    Energize: _ENERGIZE,
}

RULES = {
    Routing: Rule(
        asks="choose a power plant",
        offers=plants,
        actions={PickPlant: core.Action(pick_plant, why_not_pick_plant, keeps_step=True)},
    ),
    Fuelling: Rule(asks="choose the coal", offers=coal_mixes, actions={Energize: _ENERGIZE}),
    PayingFees: Rule(
        asks="choose whose turbine to use",
        offers=payees,
        actions={PayFee: core.Action(pay_fee, why_not_pay_fee)},
        settle=skip_unless(has_choice_of_payee, pay_next_fee),
    ),
}
