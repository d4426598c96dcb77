"""What a choice would lead to, so that its label can say so before it is too late."""

from msgspec.structs import replace

from engines.core.tuples import without
from engines.nucleum.components.schema import Action, Thing, Verb
from engines.nucleum.moves import Build, Buy, Energize, NucleumMove, Pass, Sign, Subsidize
from engines.nucleum.position import Player, Position, changed
from engines.nucleum.rules import building, contracts, develop, energize, fuel, turns
from engines.nucleum.rules.tallies import tally
from engines.nucleum.steps import NARROWING, Acting, Buying, Doing, Fuelling, Origin, Placing, Signing, Step


def fuel_reaches(state: Position, player: Player, site: int, need: int) -> bool:
    """Whether a plain Energize could make this much power at a site, whatever the fuel would cost."""
    energize = state.action(player, state.box.plain[Verb.ENERGIZE])
    supplies = fuel.supplies_for(state, player, site)
    return any(fuel.least_coal(state, energize, each, need, each.uranium) is not None for each in supplies)


def unpowered_buildings(state: Position, player: Player) -> dict[int, bool]:
    """The sites of the player's own buildings that wait for power, and whether fuel reaches each."""
    own = (site for site in fuel.targets(state, player) if site not in state.neutrals)
    return {site: fuel_reaches(state, player, site, state.building_at(site).need) for site in own}


def can_pay_for_fuel(state: Position, player: Player, site: int) -> bool:
    """With a plain Energize, or with any in the pool."""
    held = (state.box.plain[Verb.ENERGIZE], *(each for tile in player.pool for each in state.box.tiles[tile].actions))
    actions = (state.action(player, each) for each in held if state.box.actions[each].do is Verb.ENERGIZE)
    return any(energize.why_not_building(state, player, action, site) is None for action in actions)


def why_barred(state: Position, player: Player, index: int) -> str | None:
    """The rule's reason or, where only money stands in the way of an Energize, the lowest price."""
    reason, action = turns.why_not_action(state, player, index), state.action(player, index)
    if reason is None or action.do is not Verb.ENERGIZE:
        return reason
    sites = fuel.targets(state, player)
    mixes = (fuel.cheapest(state, action, site, fuel.supplies_for(state, player, site)) for site in sites)
    if (best := min(filter(None, mixes), key=lambda mix: mix[0], default=None)) is None:
        return reason
    worth, move = best
    price, funds = worth - move.uranium, player.funds - move.uranium
    return f"Fuel for {state.board.sites[move.site].tag} costs {price} Thaler, and you can raise {funds}."


def contracts_served(state: Position, player: Player, piece: int, site: int) -> list[int]:
    """The player's unmet contracts that ask where pieces stand, and that a piece on this site would bring nearer."""
    built, cards = replace(player, sites=changed(player.sites, piece, site)), state.box.contracts
    return [
        index
        for index in player.contracts
        if index is not None
        and any(
            ((what := each.tally).colour or what.different or what.of is Thing.CITIES)
            and tally(state, player, what) < min(each.count, tally(state, built, what))
            for each in cards[index].requirements
        )
    ]


def price_of(state: Position, move: NucleumMove) -> tuple[int, int]:
    """In Thaler and workers, for a move that buys something in the present step."""
    step = state.steps[-1]
    player = state.players[step.seat]
    if isinstance(move, Buy) and isinstance(step, Acting | Doing | Buying):
        return develop.price_in(state, step, move.slot), 0
    if isinstance(move, Subsidize):
        return state.box.actions[move.action].price, 0
    if isinstance(move, Build) and isinstance(step, Placing):
        return building.cost_at(state, state.action(player, step.action), step.piece, move.site)
    if isinstance(move, Energize) and isinstance(step, Acting | Doing | Fuelling) and step.action is not None:
        action, supply = state.action(player, step.action), fuel.supply_at(state, player, move.plant)
        return fuel.bill(state, action, supply, move.uranium, move.ruhr, move.silesia), 0
    return 0, 0


def ready_contracts(state: Position, player: Player, step: Step) -> list[int]:
    """Those that could be fulfilled in this very step."""
    return contracts.fulfillable(state, player) if isinstance(step, Acting) and step.may_fulfil else []


def forfeited(state: Position, move: NucleumMove) -> list[Action]:
    """The actions that the player could take now, but would lose by making this move first."""
    top, depth = state.steps[-1], len(state.steps) - 1
    if not isinstance(move, Build | Buy | Energize | Sign | Subsidize):
        return []
    while type(state.steps[depth]) in NARROWING:
        depth -= 1
    step, player = state.steps[depth], state.players[top.seat]
    if not isinstance(step, Acting) or step.origin is Origin.DIRECTIVE or len(step.actions) < 2:
        return []
    assert isinstance(top, Acting | Doing | Placing | Signing | Fuelling)
    taken = move.action if isinstance(move, Subsidize) else top.action
    assert taken is not None

    after = state.copy()
    after.play(step.seat, move)
    if isinstance(move, Buy) and isinstance(after.steps[-1], Buying):
        after.play(step.seat, Pass())
    if any(
        isinstance(each, Acting) and (each.seat, each.origin) == (step.seat, step.origin)
        for each in after.steps[depth : depth + 1]
    ):
        return []
    others = dict.fromkeys(without(step.actions, taken))
    return [state.box.actions[index] for index in others if turns.why_not_action(state, player, index) is None]
