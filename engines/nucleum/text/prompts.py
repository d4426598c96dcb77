"""What a panel asks at each step, with as much as a newcomer needs to answer it."""

from collections.abc import Iterator

from engines.core import count, listed, who
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, contract_tag
from engines.nucleum.components.schema import Action, Trigger, Verb
from engines.nucleum.components.terms import PURPOSES, action_text, contract_text, verb_text
from engines.nucleum.position import Player
from engines.nucleum.rules import contracts, develop, energize, recharge, turns
from engines.nucleum.rules.endgame import KINGS_DAYS
from engines.nucleum.state import NucleumState
from engines.nucleum.text.consequences import unpowered_buildings
from engines.nucleum.text.labels import VERBS
from engines.nucleum.text.placements import AT_HOME

_MOST_NAMED = 3
_ASKS = {
    Verb.URBANIZE: "which building? It gives and scores nothing until you energize it with the power shown.",
    Verb.INDUSTRIALIZE: "which mine or turbine? Mines give uranium, and turbines improve your Energize.",
    Verb.DEVELOP: "which tile? You can use it from your next turn.",
    Verb.CONTRACT: "which contract? It pays when you have what it asks for and fulfil it.",
    Verb.ENERGIZE: "which building? Each shows its cheapest fuel.",
}


def prompt(state: NucleumState, player: Player, step: s.Step) -> str:
    box, board = state.box, state.board
    match step:
        case s.ChoosingExperiment():
            return (
                "**Choose your experiment:** five starting tiles, and eight technologies to unlock later. "
                "Any is fine for a first game."
            )
        case s.StartingTurn():
            return _turn_prompt(state, player)
        case s.Acting():
            return _action_prompt(state, player, step)
        case s.Doing(action=action):
            return _ask(state.action(player, action))
        case s.Laying(tile=tile):
            ends = " | ".join(f"{action_text(end.action)}, {end.edge} edge" for end in box.tiles[tile].ends)
            return (
                f"**Where does the railway go?** The tile and 1 worker stay there for good.\n{ends}\n"
                f"The menus sort the spaces by what you get.{f' {AT_HOME} is by your network.' * bool(player.cities)}"
            )
        case s.Placing(piece=piece):
            first = " Your first piece may go anywhere. Later ones go only where you have a piece or a railway."
            return f"**Where does {box.piece_names[piece]} go?**{first * (not player.cities)}"
        case s.Signing(contract=contract):
            return (
                f"**Which slot for {contract_tag(contract)}?** ({contract_text(box.contracts[contract])})\n"
                "The slot pays you now."
            )
        case s.Routing(site=site) | s.Fuelling(site=site):
            need, own = state.building_at(site).need, state.action(player, step.action).power
            target = f"{energize.building_name(state, site)} in {board.site_name(site)} needs {need} power"
            ask = "Which plant, and how much uranium?" if isinstance(step, s.Routing) else "Which coal?"
            return f"**{ask}** The {target}{f', and you have {own} without fuel' if own else ''}."
        case s.Buying(second=second, discount=discount):
            extra = f"**Buy a second tile?** It costs {develop.SECOND_TILE} Thaler extra."
            return extra if second else f"**Take a market tile**{f', {discount} Thaler off' * bool(discount)}."
        case s.PayingFees(fees=fees):
            return f"**Whose turbine do you use?** {count(fees, 'fee')} to give, already paid with the fuel."
        case s.Storing(uranium=uranium):
            return f"**Store {uranium} uranium**, one at a time. Your mines are not all connected."
        case s.Advancing(steps=steps):
            return f"**Which income track** rises by {count(steps, 'step')}? Each Recharge pays from all three."
        case s.Researching(level=level):
            return f"**Unlock a technology** of level {level}{' or lower' * (level > 1)}."
        case s.Installing():
            return "**Place the nucleum.** Anyone may then burn uranium at that plant."
    held = f"You have {count(player.achievements, 'achievement')}, and keep none."
    if isinstance(step, s.MarkingLast):
        return f"**Place a final milestone marker.** {held}"
    prizes = " The highest markers also win King's Days." * (state.kings_days < KINGS_DAYS)
    return f"**Place your milestone marker.** {held} It scores at the end, for what you have then.{prizes}"


def _turn_prompt(state: NucleumState, player: Player) -> str:
    title = "Your last turn" if state.round == state.last_round else "Your turn"
    kinds = {type(move) for move in state.moves(player.seat)}
    ways = {m.PlayTile: "play a tile", m.PickRailway: "lay a railway", m.Recharge: "recharge"}
    lines = [f"**{title}:** {listed((text for kind, text in ways.items() if kind in kinds), 'or')}."]
    barred = _barred_verbs(state, player) if m.PlayTile in kinds else []
    lines += _guidance(state, player, barred)
    if barred:
        lines.append(f"Not possible now: {listed(verb.title() for verb in barred)}.")
    if ready := contracts.fulfillable(state, player):
        when = "if you play a tile to your board" if m.PlayTile in kinds else "once you can play a tile again"
        lines.append(f"You can fulfil {listed(map(contract_tag, ready), 'or')} {when}.")
    return "\n".join((*lines, _recharge_line(state, player)))


def _barred_verbs(state: NucleumState, player: Player) -> list[Verb]:
    """The main actions in the pool that no tile could carry out. A Special Directive alone does not count."""
    tiles, actions = [state.box.tiles[tile] for tile in player.pool], state.box.actions
    shown = {actions[index].do for tile in tiles if not tile.directive for index in tile.actions}
    held = {index for tile in tiles for index in tile.actions if actions[index].do in shown}
    possible = {actions[index].do for index in held if turns.why_not_action(state, player, index) is None}
    return [verb for verb in PURPOSES if verb in shown - possible]


def _guidance(state: NucleumState, player: Player, barred: list[Verb]) -> Iterator[str]:
    """What a newcomer should do next, and which of the player's buildings fuel reaches."""
    if state.round == 1:
        yield from (f"{VERBS[verb]} **{verb.title()}** {purpose}" for verb, purpose in PURPOSES.items())
    if not player.recharges and not any(player.sites[piece] is not None for piece in BUILDINGS):
        yield "To score: build, link to a power plant by rail, and energize."
    dark = unpowered_buildings(state, player)
    if fuelled := [site for site in dark if dark[site]]:
        yield f"Fuel can reach {_names_of(state, fuelled)}{', but you cannot pay for it' * (Verb.ENERGIZE in barred)}."
    if cut_off := [site for site in dark if not dark[site]]:
        yield f"Not enough fuel reaches {_names_of(state, cut_off)} yet."


def _names_of(state: NucleumState, sites: list[int]) -> str:
    if len(sites) > _MOST_NAMED:
        return f"your buildings on {listed(state.board.sites[site].tag for site in sites)}"
    return "your " + listed(f"{energize.building_name(state, site)} ({state.board.sites[site].tag})" for site in sites)


def _recharge_line(state: NucleumState, player: Player) -> str:
    effects = [f"returns {count(len(player.played), 'tile')}"] * bool(player.played)
    abilities = (state.box.powers[power].ability for power in player.powers)
    effects += [f"adds {action_text(each.action)}" for each in abilities if each.when is Trigger.RECHARGE]
    spaces = recharge.marker_spaces(state, player)
    effects.append(f"places a milestone marker {f'as high as {spaces[0]}' if spaces else 'on 0 (−3 VP at the end)'}")
    return f"A Recharge now {listed(effects)}."


def _ask(action: Action, times: int = 1) -> str:
    title = action_text(action) + f" (×{times})" * (times > 1)
    if action.do is not Verb.SUBSIDIZE:
        return f"**{title}:** {_ASKS[action.do]}"
    gain = action.gain
    steps = gain.thaler_steps or gain.worker_steps or gain.vp_steps or gain.any_steps
    return f"**Take {title}?**" + " A step raises what your Recharges pay." * bool(steps)


def _action_prompt(state: NucleumState, player: Player, step: s.Acting) -> str:
    lead = f"From {step.name}. " if step.name else ""
    if step.origin is s.Origin.RAILWAY:
        lead = "Colour match. " if step.seat == state.active else f"{who(state.active)}'s railway matches yours. "
    if not step.actions:
        return "**Fulfil a contract** before your turn ends?"
    if step.origin is s.Origin.DIRECTIVE:
        return "**Special Directive:** choose one main action, 1 Thaler cheaper."
    barred = [
        f"**{verb_text(state.box.actions[index])} is not possible now.** {reason}"
        for index in dict.fromkeys(step.actions)
        if (reason := turns.why_not_action(state, player, index))
    ]
    if step.action is None:
        return lead + "\n".join(("**Which action first?**", *barred))
    return lead + (barred[0] if barred else _ask(state.action(player, step.action), len(step.actions)))
