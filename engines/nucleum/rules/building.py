"""Urbanize and Industrialize: putting buildings, mines and turbines on the map."""

from collections.abc import Iterator

from engines import core
from engines.core import Actions, Event, Log, Rule
from engines.nucleum.components.board import Plot
from engines.nucleum.components.box import BUILDINGS, MINES, TURBINES
from engines.nucleum.components.schema import Action, Trigger, Verb
from engines.nucleum.components.terms import amounts_text
from engines.nucleum.moves import Build, NucleumMove, PickPiece
from engines.nucleum.position import OWN_BOARD, SEATS, Occupant, Player, Position, changed
from engines.nucleum.rules.networks import add_city
from engines.nucleum.rules.resources import can_pay, pay, why_not_pay
from engines.nucleum.rules.rewards import reward, trigger_powers
from engines.nucleum.steps import Acting, Doing, Placing, Storing

PIECES_FOR = {Verb.URBANIZE: BUILDINGS, Verb.INDUSTRIALIZE: range(MINES.start, TURBINES.stop)}


def row_of(piece: int) -> int:
    return piece % 4


def cost(state: Position, action: Action, piece: int, surcharge: int = 0) -> tuple[int, int]:
    """In Thaler and workers. A discount never goes below nothing."""
    if piece in BUILDINGS:
        return max(0, state.box.buildings[piece].cost + surcharge - action.thaler_off), 0
    return max(0, surcharge - action.thaler_off), max(0, state.box.rows[row_of(piece)].workers - action.workers_off)


def open_plots(state: Position, player: Player, action: Action, piece: int) -> Iterator[Plot]:
    """Where a piece may go: in the player's networks or, while it has none, anywhere."""
    by_city, occupants = state.box.plots[len(state.players)][piece], state.occupants
    for city in player.cities if player.cities and not action.anywhere else range(len(by_city)):
        for plot in by_city[city]:
            if occupants[plot.site] is None and not (plot.barred_by and _barred(state, plot)):
                yield plot


def _barred(state: Position, plot: Plot) -> bool:
    return any(state.occupants[site] is None for site in plot.barred_by)


def least_surcharge(state: Position, player: Player, action: Action, piece: int) -> int | None:
    """None when the piece has nowhere to go."""
    least = None
    for plot in open_plots(state, player, action, piece):
        least = plot.surcharge
        if not least:
            break
    return least


def pieces(state: Position, player: Player, action: Action) -> Iterator[NucleumMove]:
    icons, surcharge = None, None
    for piece in PIECES_FOR[action.do]:
        if player.sites[piece] is None:
            if icons != (icons := state.box.piece_icons[piece]):
                surcharge = least_surcharge(state, player, action, piece)
            if surcharge is not None and can_pay(player, *cost(state, action, piece, surcharge)):
                yield PickPiece(piece)


def why_not_piece(state: Position, player: Player, action: Action, piece: int) -> str | None:
    if piece not in PIECES_FOR.get(action.do, ()):
        return "This action does not build that."
    if player.sites[piece] is not None:
        return "You have built that already."
    if (surcharge := least_surcharge(state, player, action, piece)) is None:
        return "No free site in your networks suits it."
    return why_not_pay(player, *cost(state, action, piece, surcharge))


def why_not_pick_piece(state: Position, step: Acting | Doing, move: PickPiece) -> str | None:
    player = state.players[step.seat]
    if step.action is None:
        return "Choose an action first."
    return why_not_piece(state, player, state.action(player, step.action), move.piece)


def pick_piece(state: Position, step: Acting | Doing, move: PickPiece, log: Log) -> None:
    assert step.action is not None
    state.steps.append(Placing(step.seat, step.action, move.piece))


def sites(state: Position, step: Placing) -> list[NucleumMove]:
    player = state.players[step.seat]
    action = state.action(player, step.action)
    return [
        Build(plot.site)
        for plot in open_plots(state, player, action, step.piece)
        if not plot.surcharge or can_pay(player, *cost(state, action, step.piece, plot.surcharge))
    ]


def _plot(state: Position, piece: int, site: int) -> Plot | None:
    for plot in state.box.plots[len(state.players)][piece][state.board.sites[site].city]:
        if plot.site == site:
            return plot
    return None


def why_not_build(state: Position, step: Placing, move: Build) -> str | None:
    player = state.players[step.seat]
    action = state.action(player, step.action)
    if not 0 <= move.site < len(state.occupants) or (plot := _plot(state, step.piece, move.site)) is None:
        return "That site does not take this piece."
    if state.occupants[move.site] is not None:
        return "That site is taken."
    if player.cities and not action.anywhere and state.board.sites[move.site].city not in player.cities:
        return "That city is in none of your networks."
    if _barred(state, plot):
        return "Friendly placement: use the city's free single-icon site first."
    return why_not_pay(player, *cost(state, action, step.piece, plot.surcharge))


def cost_at(state: Position, action: Action, piece: int, site: int) -> tuple[int, int]:
    plot = _plot(state, piece, site)
    return cost(state, action, piece, plot.surcharge if plot else 0)


def mine_yield(state: Position, player: Player, site: int) -> int:
    """One uranium for each of the player's mines, the new one included, and the site's bonus."""
    return sum(player.sites[mine] not in (None, site) for mine in MINES) + 1 + state.board.sites[site].bonus


def partner(piece: int) -> int:
    """The turbine that the player board links to a mine, and the other way round."""
    return (TURBINES if piece in MINES else MINES)[row_of(piece)]


def build(state: Position, step: Placing, move: Build, log: Log) -> None:
    player = state.players[step.seat]
    action, piece, site = state.action(player, step.action), step.piece, state.board.sites[move.site]
    state.spend_action(step.action)
    state.last_progress = state.turn
    thaler, workers = cost_at(state, action, piece, site.index)
    pay(state, player, thaler, workers, log)
    state.occupants[site.index] = Occupant(player.seat, piece)
    player.sites = changed(player.sites, piece, site.index)
    add_city(player, site.city)

    uranium = mine_yield(state, player, site.index) if piece in MINES else 0
    text = f"{SEATS[player.seat]} builds {state.box.piece_names[piece]} in {state.board.site_name(site.index)}"
    text += f" for {amounts_text(thaler, workers, none='free')}" + (
        f", and mines {uranium} uranium." if uranium else "."
    )
    brief = f"{state.box.piece_names[piece]} in {state.board.cities[site.city].name}"
    log.append(Event(text, marks=(f"site:{site.tag}", *OWN_BOARD[player.seat]), brief=brief, weight=3))
    if piece not in BUILDINGS and player.sites[partner(piece)] is not None:
        reward(state, player, state.box.rows[row_of(piece)].pair, "for a mine and turbine pair", log)
    if uranium:
        state.steps.append(Storing(player.seat, uranium))
    reward(state, player, action.gain, "from the action", log)
    trigger_powers(state, player, Trigger.URBANIZE if piece in BUILDINGS else Trigger.INDUSTRIALIZE, log)
    if piece not in BUILDINGS:
        trigger_powers(state, player, Trigger.MINE if piece in MINES else Trigger.TURBINE, log)
    if piece in TURBINES and player.experiment is not None:
        power = state.box.kits[player.experiment].turbine_powers[row_of(piece)]
        player.powers = tuple(sorted((*player.powers, power)))


FIRST_MOVES: Actions = {PickPiece: core.Action(pick_piece, why_not_pick_piece, keeps_step=True)}

RULES = {
    Placing: Rule(
        asks="choose a site", offers=sites, actions={Build: core.Action(build, why_not_build, keeps_step=True)}
    ),
}
