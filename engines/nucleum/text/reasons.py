"""For a hint: what a move achieves in this position."""

from engines.core import Move, count, listed, who
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.board import URANIUM_POWER
from engines.nucleum.components.box import BUILDINGS, MINES, contract_tag
from engines.nucleum.components.outlooks import marker_outlook, step_outlook
from engines.nucleum.components.terms import (
    PURPOSES,
    action_text,
    amounts_text,
    building_vp_text,
    gain_text,
    milestone_text,
    progress_text,
    tally_noun,
    technology_text,
)
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import building, contracts, railways, recharge, scoring, turns
from engines.nucleum.rules.energize import building_name
from engines.nucleum.rules.tallies import contract_progress
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.text import consequences
from engines.nucleum.text.labels import Labeller
from engines.nucleum.text.placements import Way

_LIMIT = 200


def reason(state: Position, player: Player, move: Move) -> str:
    text = _turn(state, player, move) or _action(state, player, move) or _reward(state, player, move)
    return text if len(text) <= _LIMIT else f"{text[: _LIMIT - 1]}…"


def _turn(state: Position, player: Player, move: Move) -> str:
    box, step = state.box, state.steps[-1]
    match move:
        case m.ChooseExperiment(index):
            goals = (tally_noun(each.goal.tally) for each in box.parts.experiments[index].technologies if each.goal)
            return f"Any experiment is fine; this one's goal rewards {listed(goals) or 'nothing'}."
        case m.PlayTile(index):
            tile = box.tiles[index]
            usable = [
                action_text(box.actions[each]) for each in tile.actions if not turns.why_not_action(state, player, each)
            ]
            gives = ["any one main action, 1 Thaler cheaper"] if tile.directive else usable
            if ready := contracts.fulfillable(state, player):
                gives.append(f"the chance to fulfil {contract_tag(ready[0])}")
            return f"This tile gives you {listed(gives)}." if gives else "One more played tile uncovers more income."
        case m.PickRailway(index):
            laying = s.Laying(player.seat, index)
            state.steps.append(laying)
            ways = (
                _way(state, player, laying, each)
                for each in railways.placements(state, laying)
                if isinstance(each, m.LayRailway)
            )
            best = max(ways, key=Way.worth)
            return f"On {best.link.name}, for one, this tile {_railway_gives(best)}."
        case m.LayRailway() if isinstance(step, s.Laying):
            return f"This railway {_railway_gives(_way(state, player, step, move))}."
        case m.Recharge():
            thaler, workers, vp = recharge.income(state, player.income, len(player.played))
            marker = marker_outlook(box, player.achievements, max(recharge.marker_spaces(state, player), default=0))
            tiles = count(len(player.played), "tile")
            return f"It pays {amounts_text(thaler, workers, vp=vp)}, and returns {tiles}. {marker}."
    return ""


def _way(state: Position, player: Player, step: s.Laying, move: m.LayRailway) -> Way:
    dark = consequences.unpowered_buildings(state, player)
    return Way(state, step, move, [site for site in dark if not dark[site]])


def _railway_gives(way: Way) -> str:
    results = [each[0].lower() + each[1:] for each in way.results()]
    gives = [f"gives you {' + '.join(map(action_text, way.usable))}"] * bool(way.usable)
    return listed(gives + results) or f"begins a line between {way.cities[0].name} and {way.cities[1].name}"


def _action(state: Position, player: Player, move: Move) -> str:
    box, step = state.box, state.steps[-1]
    match move:
        case m.PickAction(index):
            action = state.action(player, index)
            return f"{action_text(action)} {PURPOSES[action.do]}, and you can pay for it now."
        case m.Subsidize(index, instead):
            action = box.actions[index]
            gain = gain_text(action.instead if instead and action.instead else action.gain)
            return f"It gives you {gain} for {amounts_text(action.price, none='free')}."
        case m.PickPiece(piece) if piece in BUILDINGS:
            face = box.buildings[piece]
            gives, scores = gain_text(face.benefit), building_vp_text(face)
            return f"With {face.need} power, {box.piece_names[piece]} gives {gives} and scores {scores}."
        case m.PickPlant(plant, uranium):
            name = state.board.cities[plant].name
            if uranium:
                return f"In {name}, {uranium} uranium gives {URANIUM_POWER * uranium} power, which saves coal."
            return f"{name} can power it without uranium."
        case m.PickPiece() | m.Store() | m.PickBuilding():
            return f"{Labeller(state, step).choice(move).detail.replace(' · ', '. ')}."
        case m.Build(site) if isinstance(step, s.Placing):
            return _site(state, player, step.piece, site)
        case m.Buy(slot):
            price = amounts_text(*consequences.price_of(state, move), none="free")
            return f"For {price}, your pool gains [{box.tiles[state.market[slot] or 0].name}]."
        case m.PickContract(index) | m.Sign(index):
            contract = box.contracts[index]
            progress = progress_text(contract, contract_progress(state, player, contract))
            slots = box.parts.player_board.contract_slots
            now = f" The slot's reward is {gain_text(slots[move.slot])}." if isinstance(move, m.Sign) else ""
            return f"You have {progress}, and it pays {gain_text(contract.reward)}.{now}"
        case m.Energize(site):
            face = state.building_at(site)
            gains = f"{count(face.need, 'achievement')} and {gain_text(face.benefit)}"
            return f"Power the {building_name(state, site)}, and you gain {gains}."
    return ""


def _site(state: Position, player: Player, piece: int, site: int) -> str:
    city = state.board.cities[state.board.sites[site].city]
    merits = [f"counts for {contract_tag(each)}" for each in consequences.contracts_served(state, player, piece, site)]
    if piece in BUILDINGS and consequences.fuel_reaches(state, player, site, state.box.buildings[piece].need):
        merits.append("gets enough fuel to be energized")
    if piece in MINES:
        merits.append(f"mines {building.mine_yield(state, player, site)} uranium")
    price = amounts_text(*consequences.price_of(state, m.Build(site)))
    return f"In {city.name} it {listed([*merits, f'costs {price}'])}."


def _reward(state: Position, player: Player, move: Move) -> str:
    box, step = state.box, state.steps[-1]
    match move:
        case m.Fulfil(index):
            return f"It pays {gain_text(box.contracts[index].reward)}, and costs you nothing."
        case m.Advance(track) if isinstance(step, s.Advancing):
            return f"{'. '.join(step_outlook(box, track, player.income[track], step.steps))}."
        case m.Unlock(index):
            return f"{technology_text(technologies_of(state, player)[index])}."
        case m.PlaceMarker(0):
            return f"The bailout gives {gain_text(recharge.BAILOUT)}, and leaves your tiers free."
        case m.PlaceMarker(space):
            milestone = milestone_text(box.parts.milestones[state.milestones[box.segment_of[space]]])
            so_far = scoring.marker_vp(state, player, space)
            return f"It scores {box.multiplier(space)} VP {milestone}: {so_far} VP so far."
        case m.PlaceNucleum(plant) if bonus := state.board.cities[plant].nucleum_bonus:
            return f"You gain {gain_text(bonus)}, and {state.board.cities[plant].name} can then burn uranium."
        case m.PayFee(owner):
            return f"The fee is paid either way, and {who(owner)} has {state.players[owner].vp} VP."
        case m.ConvertWorker() | m.ConvertUranium():
            return "It turns a spare resource into one that you can spend on more things."
    if isinstance(step, s.Researching):
        return f"You score {step.level} VP at once."
    return f"You keep your {amounts_text(player.thaler, player.workers, none='options open')} for later."
