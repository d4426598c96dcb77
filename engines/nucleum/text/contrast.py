"""For a review: what a move does in a few words, and what tells two positions apart."""

from engines.core import Asset, Move, count, who
from engines.core.wording import point_assets
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, MINES, TURBINES, contract_tag
from engines.nucleum.components.terms import TRACKS, as_income, gain_text, verb_text
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import scoring
from engines.nucleum.rules.energize import building_name
from engines.nucleum.rules.tallies import tally
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.text.consequences import unpowered_buildings


def deed(state: Position, player: Player, move: Move) -> str:
    return _action(state, move) or _choice(state, player, move)


def _tile(state: Position, index: int, *, turned: bool = False) -> str:
    tile = state.box.tiles[index]
    ends = tile.ends[::-1] if turned else tile.ends
    return tile.name if tile.directive else "/".join(verb_text(end.action) for end in ends)


def _action(state: Position, move: Move) -> str:
    box, board, step = state.box, state.board, state.steps[-1]
    match move:
        case m.PlayTile(index):
            return f"play {_tile(state, index)}"
        case m.LayRailway(index, turned) if isinstance(step, s.Laying):
            space = board.spaces[index]
            return f"lay {_tile(state, step.tile, turned=turned)} on {board.links[space.link].name}"
        case m.Recharge():
            return "recharge"
        case m.Subsidize(index, instead):
            action = box.actions[index]
            gain = as_income(gain_text(action.instead if instead and action.instead else action.gain))
            return f"take {gain.partition(' (')[0]}"
        case m.Build(site) if isinstance(step, s.Placing):
            return f"build {box.piece_names[step.piece]} in {board.cities[board.sites[site].city].name}"
        case m.Buy(slot):
            return f"buy {_tile(state, state.market[slot] or 0)}"
        case m.Sign(contract):
            return f"take {contract_tag(contract)}"
        case m.Fulfil(contract):
            return f"fulfil {contract_tag(contract)}"
        case m.Energize(site, _, uranium):
            fuel = f" with {uranium} uranium" * bool(uranium)
            return f"energize {building_name(state, site)} ({board.sites[site].tag}){fuel}"
    return ""


def _choice(state: Position, player: Player, move: Move) -> str:
    step = state.steps[-1]
    match move:
        case m.ChooseExperiment(index):
            return f"choose {state.box.parts.experiments[index].name}"
        case m.PayFee(owner):
            return f"pay {who(owner)}"
        case m.Store(row):
            return f"store uranium in {state.box.piece_names[MINES[row]]}"
        case m.Advance(track):
            return f"raise {TRACKS[track]} income"
        case m.Unlock(index):
            return f"unlock {technologies_of(state, player)[index].name}"
        case m.PlaceMarker(space):
            return f"mark milestone {space}"
        case m.PlaceNucleum(plant):
            return f"nucleum to {state.board.cities[plant].name}"
        case m.ConvertWorker():
            return "convert a worker"
        case m.ConvertUranium():
            return "convert uranium"
        case m.Pass() if isinstance(step, s.Researching):
            return f"take {count(step.level, 'VP', 'VP')}"
        case m.Pass() if isinstance(step, s.Buying):
            return "buy no more" if step.second else "take no tile"
        case m.Pass() if isinstance(step, s.Acting):
            return "skip the rest" if step.actions else "end the turn"
        case m.Pass():
            return "leave the nucleum" if isinstance(step, s.Installing) else "place no marker"
    return ""


def assets(state: Position, seat: int) -> list[Asset]:
    player = state.players[seat]
    points = point_assets(state, seat, [_vp(state, each) for each in state.players], "VP", "VP")
    if not state.steps or state.scoring:
        return points
    tiles = len(player.pool) + len(player.played)
    reached = unpowered_buildings(state, player)
    return [
        *points,
        *_contracts(state, player),
        *(Asset(f"{name} income step", space, 0.9) for name, space in zip(TRACKS, player.income, strict=True)),
        Asset("Thaler", player.thaler, 0.4, "Thaler"),
        Asset("worker", player.workers, 0.8),
        Asset("uranium", sum(player.stock), 0.9, "uranium"),
        Asset("achievement", player.achievements, 0.5),
        Asset("technology", len(player.technologies), 3, "technologies"),
        Asset("action tile", tiles, 1.2),
        Asset("tile", len(player.pool), 0.3, suffix="left to play"),
        Asset("completed line", player.lines, 1.5),
        Asset("city", len(player.cities), 0.6, "cities", "in your networks"),
        Asset("building", _built(player, BUILDINGS), 3),
        Asset("building", len(reached) - sum(reached.values()), -1, suffix="out of fuel's reach"),
        Asset("mine", _built(player, MINES), 2.5),
        Asset("turbine", _built(player, TURBINES), 2.5),
    ]


def _vp(state: Position, player: Player) -> int:
    """As final scoring would count them, but for the leftovers, which are told as what they are."""
    return sum(scoring.points(state, player)) - scoring.leftover_vp(player) * bool(state.steps and not state.scoring)


def _built(player: Player, pieces: range) -> int:
    return sum(player.sites[piece] is not None for piece in pieces)


def _contracts(state: Position, player: Player) -> list[Asset]:
    held = [(index, state.box.contracts[index]) for index in player.contracts if index is not None]
    met = [index for index, contract in held if tally(state, player, contract.tally) >= contract.count]
    return [
        Asset("contract", len(held) + len(player.fulfilled), 1.5),
        *(Asset(f"{contract_tag(index)} fulfilled", 1, 2, feat=True) for index in player.fulfilled),
        *(Asset(f"{contract_tag(index)}'s goal met", 1, 1.5, feat=True) for index in (*met, *player.fulfilled)),
    ]
