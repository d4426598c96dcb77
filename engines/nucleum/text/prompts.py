"""What a panel asks at each step, with as much as a newcomer needs to answer it."""

from engines.core import count, listed, who
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, contract_tag
from engines.nucleum.components.schema import Action, Trigger, Verb
from engines.nucleum.components.signs import DONE, POWER
from engines.nucleum.components.terms import action_text, verb_text
from engines.nucleum.position import Player
from engines.nucleum.rules import contracts, develop, energize
from engines.nucleum.state import NucleumState
from engines.nucleum.text.consequences import can_pay_for_fuel, unpowered_buildings, why_barred

_ASKS = {
    Verb.URBANIZE: "which building?",
    Verb.INDUSTRIALIZE: "build what?",
    Verb.DEVELOP: "buy which tile?",
    Verb.CONTRACT: "take which one?",
    Verb.ENERGIZE: "which building?",
}


def prompt(state: NucleumState, player: Player, step: s.Step) -> str:
    match step:
        case s.ChoosingExperiment():
            return "**Choose your experiment.** Any is fine for a first game."
        case s.StartingTurn():
            return _turn_prompt(state, player)
        case s.Acting():
            return _action_prompt(state, player, step)
        case s.Doing(action=action):
            return _ask(state.action(player, action))
        case s.Laying():
            return "**Where does the railway go?**"
        case s.Placing(piece=piece):
            first = " Later pieces go only where you have a piece or a railway."
            return f"**Where does {state.box.piece_names[piece]} go?**{first * (not player.cities)}"
        case s.Signing(contract=contract):
            return f"**Which slot for {contract_tag(contract)}?** It pays you now."
        case s.Routing(site=site) | s.Fuelling(site=site):
            need, own = state.building_at(site).need, state.action(player, step.action).power
            ask = "Which plant and fuel?" if isinstance(step, s.Routing) else "Which coal?"
            target = f"{state.board.sites[site].tag} needs {need} power"
            return f"**{ask}** {target}{f', and you have {own} without fuel' if own else ''}."
        case s.Buying(second=second, discount=discount):
            extra = f"**Buy a second tile?** Prices include {develop.SECOND_TILE} Thaler extra."
            return extra if second else f"**Take a market tile**{f', {discount} Thaler off' * bool(discount)}."
        case s.PayingFees(fees=fees):
            if fees == 1:
                return "**Who gets your turbine fee?** It is 1 Thaler, which you paid with the fuel."
            return f"**Who gets the next of {fees} turbine fees?** Each is 1 Thaler, which you paid with the fuel."
        case s.Storing(uranium=uranium):
            which = "your new uranium" if uranium == 1 else f"the next of {uranium} uranium"
            return f"**Which mine takes {which}?**"
        case s.Advancing(steps=steps):
            return f"**Which income** rises by {count(steps, 'step')}?"
        case s.Researching(level=level):
            return f"**Unlock a technology** of level {level}{' or lower' * (level > 1)}."
        case s.Installing():
            return "**Place the nucleum.** Anyone may then burn uranium there."
    final = "a final" if isinstance(step, s.MarkingLast) else "your"
    return f"**Place {final} milestone marker.** It takes all your achievements."


def _turn_prompt(state: NucleumState, player: Player) -> str:
    kinds = {type(move) for move in state.moves(player.seat)}
    ways = {m.PlayTile: "play a tile", m.PickRailway: "lay a railway", m.Recharge: "recharge"}
    ask = listed((text for kind, text in ways.items() if kind in kinds), "or")
    lines = [f"**Your last turn:** {ask}." if state.round == state.last_round else f"**{ask.capitalize()}.**"]
    if not player.recharges and not any(player.sites[piece] is not None for piece in BUILDINGS):
        lines.append("To score: build, link to a power plant by rail, and energize.")
    if fuelled := [site for site, reached in unpowered_buildings(state, player).items() if reached]:
        names = [state.board.sites[site].tag for site in fuelled]
        if len(fuelled) == 1:
            names = [f"your {energize.building_name(state, fuelled[0])}"]
        if any(can_pay_for_fuel(state, player, site) for site in fuelled):
            lines.append(f"{POWER} Fuel can reach {listed(names)}.")
        else:
            lines.append(f"{POWER} Fuel can reach {listed(names)}, but you cannot pay for it yet.")
    abilities = (state.box.powers[power].ability for power in player.powers)
    if added := [action_text(each.action) for each in abilities if each.when is Trigger.RECHARGE]:
        lines.append(f"A Recharge adds {listed(added)}.")
    if m.PlayTile in kinds and (ready := contracts.fulfillable(state, player)):
        lines.append(f"{DONE} Play any tile to fulfil {listed(map(contract_tag, ready), 'or')}.")
    return "\n".join(lines)


def _ask(action: Action, times: int = 1) -> str:
    repeats = f" (×{times})" * (times > 1)
    if action.do is not Verb.SUBSIDIZE:
        return f"**{action_text(action)}{repeats}:** {_ASKS[action.do]}"
    if action.price:
        return f"**{action_text(action)}{repeats}?**"
    return f"**Choose your subsidy{repeats}.**" if action.instead else f"**Collect your subsidy{repeats}.** It is free."


def _action_prompt(state: NucleumState, player: Player, step: s.Acting) -> str:
    lead = f"From {step.name}. " if step.name else ""
    if step.origin is s.Origin.RAILWAY:
        lead = "Colour match. " if step.seat == state.active else f"{who(state.active)}'s railway matches yours. "
    if not step.actions:
        return "**Fulfil a contract** before your turn ends?"
    if step.origin is s.Origin.DIRECTIVE:
        return "**Special Directive:** which action?"
    barred = [
        f"**{verb_text(state.box.actions[index])} is not possible now.** {reason}"
        for index in dict.fromkeys(step.actions)
        if (reason := why_barred(state, player, index))
    ]
    if step.action is None:
        return lead + "\n".join(("**Which action?**" if barred else "**Which action first?**", *barred))
    return lead + (barred[0] if barred else _ask(state.action(player, step.action), len(step.actions)))
