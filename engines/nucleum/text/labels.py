"""Each move as a person reads it: what it costs and what it gives."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from engines.core import Choice, Tone, count, listed, who
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, LETTERS, MINES, contract_tag, technology_tag
from engines.nucleum.components.schema import Action, Colour, Income, Kind, Trigger, Verb
from engines.nucleum.components.terms import (
    PURPOSES,
    TRACKS,
    action_text,
    amounts_text,
    building_vp_text,
    gain_text,
    icons_text,
    milestone_text,
    ongoing_text,
    progress_text,
    tally_noun,
    technology_text,
    verb_text,
)
from engines.nucleum.position import Player, Position
from engines.nucleum.rules import building, contracts, develop, fuel, recharge, scoring, turns
from engines.nucleum.rules.energize import building_name, fuel_text
from engines.nucleum.rules.resources import conversions_for, mine_grid
from engines.nucleum.rules.tallies import tally
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.text import consequences

THALER, WORKER, URANIUM, ACHIEVEMENT, POINTS = "🪙", "👷", "☢️", "🏅", "🏆"
RAILWAY, RECHARGE, TECHNOLOGY, DONE = "🚂", "🔄", "🔬", "✅"
VERBS = {
    Verb.URBANIZE: "🏠",
    Verb.INDUSTRIALIZE: "⛏️",
    Verb.DEVELOP: "🛠️",
    Verb.CONTRACT: "📜",
    Verb.ENERGIZE: "⚡",
    Verb.SUBSIDIZE: "🎁",
}
_KINDS = {Kind.RESIDENCE: "🏠", Kind.FACTORY: "🏭", Kind.LABORATORY: "🧪", Kind.MINE: "⛏️", Kind.TURBINE: "🌀"}
FUELLED = VERBS[Verb.ENERGIZE]
NO_USE = "no use now"
_NAME = re.compile(r"\{\d\}")


def _fitted(parts: Iterable[str], limit: int) -> str:
    """The parts, most important first, as far as they fit with names of 20 characters."""
    text = ""
    for part in filter(None, parts):
        longer = f"{text} · {part}" if text else part
        if len(_NAME.sub("N" * 20, longer)) <= limit:
            text = longer
        elif not text and not _NAME.search(part):
            text = f"{part[: limit - 1]}…"
    return text


def labelled(move: m.NucleumMove, label: str, *details: str, emoji: str = "", tone: Tone = Tone.PLAIN) -> Choice:
    return Choice(move, _fitted([label], 80), _fitted(details, 100), emoji, tone)


class Labeller:
    def __init__(self, state: Position, step: s.Step) -> None:
        self.state, self.step, self.player = state, step, state.players[step.seat]
        self.box, self.board = state.box, state.board

    @property
    def action(self) -> Action:
        assert isinstance(self.step, s.Acting | s.Doing | s.Placing | s.Signing | s.Routing | s.Fuelling)
        assert self.step.action is not None
        return self.state.action(self.player, self.step.action)

    def price(self, thaler: int, workers: int = 0) -> str:
        """With the conversions that paying it takes."""
        converted = amounts_text(0, *conversions_for(self.player, thaler, workers), none="")
        return amounts_text(thaler, workers, none="free") + (f" (converts {converted})" if converted else "")

    def choice(self, move: m.NucleumMove) -> Choice:
        choice = self._plain_choice(move)
        if not (lost := consequences.forfeited(self.state, move)):
            return choice
        warning = f"You would lose {listed(map(verb_text, lost))}"
        return replace(choice, detail=_fitted((warning, *choice.detail.split(" · ")), 100), tone=Tone.PLAIN)

    def _plain_choice(self, move: m.NucleumMove) -> Choice:
        box, player = self.box, self.player
        match move:
            case m.ChooseExperiment(index):
                experiment = box.parts.experiments[index]
                goals = (f"Aims for {tally_noun(each.goal.tally)}" for each in experiment.technologies if each.goal)
                return labelled(move, f"{LETTERS[index]} {experiment.name}", *goals, emoji=TECHNOLOGY)
            case m.PlayTile(tile):
                return self.tile_to_play(move, tile)
            case m.PickRailway(tile):
                edges = " | ".join(box.tiles[tile].edges)
                return labelled(move, f"{box.tiles[tile].tag} {box.tiles[tile].name}", f"Edges: {edges}", emoji=RAILWAY)
            case m.Recharge():
                thaler, workers, vp = recharge.income(self.state, player.income, len(player.played))
                label = f"Recharge: {amounts_text(thaler, workers, vp=vp, none='no income')}"
                return labelled(move, label, emoji=RECHARGE, tone=Tone.PLAIN if player.pool else Tone.PRIMARY)
            case m.PickAction(index):
                action = self.state.action(player, index)
                purpose = PURPOSES[action.do].capitalize() * (not player.recharges)
                return labelled(move, action_text(action), purpose, emoji=VERBS[action.do], tone=Tone.PRIMARY)
            case m.Subsidize(index, instead):
                action = box.actions[index]
                gain = gain_text(action.instead if instead and action.instead else action.gain)
                label = f"{self.price(action.price)} → {gain}" if action.price else f"Take {gain}"
                return labelled(move, label, emoji=VERBS[Verb.SUBSIDIZE], tone=Tone.PRIMARY)
            case m.PickPiece():
                return self.piece(move)
            case m.Build():
                return self.site(move)
            case m.Buy():
                return self.purchase(move)
            case m.PickContract() | m.Sign() | m.Fulfil():
                return self.contract(move)
            case m.PickBuilding(site):
                label = f"{self.board.sites[site].tag} {building_name(self.state, site)}"
                return labelled(move, label, f"Needs {self.state.building_at(site).need} power")
            case m.PickPlant():
                return self.plant(move)
            case m.Energize():
                return self.fuel(move)
            case m.PayFee(owner):
                return labelled(move, f"Pay {who(owner)} 1 Thaler", emoji=THALER)
            case m.Store(row):
                return labelled(move, f"Store in {self.mine(row)}", self.reactors(row), emoji=URANIUM)
            case m.Advance():
                return self.track(move)
            case m.Unlock(index):
                return self.technology(move, index)
            case m.PlaceMarker():
                return self.marker(move)
            case m.PlaceNucleum(plant):
                city = self.board.cities[plant]
                bonus = gain_text(city.nucleum_bonus) if city.nucleum_bonus else "nothing"
                mines = sum(mine_grid(self.state, player, row) == self.state.grids[plant] for row in range(len(MINES)))
                reach = f"Connected to {mines} of your mines" if mines else ""
                return labelled(move, f"{city.tag} {city.name} → {bonus}", reach, emoji=URANIUM)
            case m.ConvertWorker():
                return labelled(move, "1 worker → 1 Thaler", emoji=WORKER)
            case m.ConvertUranium(row):
                tag = self.board.sites[player.sites[MINES[row]] or 0].tag
                gain = "1 worker" if player.reserve else "1 Thaler"
                return labelled(move, f"1 uranium from {tag} → {gain}", self.reactors(row), emoji=URANIUM)
        return self.passing(move)

    def tile_to_play(self, move: m.NucleumMove, index: int) -> Choice:
        tile = self.box.tiles[index]
        verbs = [self.box.actions[action].do for action in tile.actions]
        emoji = "✳️" if tile.directive else VERBS[min(verbs, key=lambda verb: verb is Verb.SUBSIDIZE)]
        barred = [each for each in tile.actions if turns.why_not_action(self.state, self.player, each)]
        label = f"{tile.tag} {tile.name}"
        if len(barred) == len(tile.actions):
            return labelled(move, label, "You could use none of it now", emoji=emoji)
        return labelled(move, label, emoji=emoji, tone=Tone.PLAIN if barred and not tile.directive else Tone.PRIMARY)

    def piece(self, move: m.PickPiece) -> Choice:
        piece, box, player = move.piece, self.box, self.player
        surcharge = building.least_surcharge(self.state, player, self.action, piece) or 0
        label = f"{box.piece_names[piece]}: {self.price(*building.cost(self.state, self.action, piece, surcharge))}"
        emoji, red = _KINDS[box.piece_icons[piece][0]], "Red sites only" * bool(surcharge)
        if piece in BUILDINGS:
            face = box.buildings[piece]
            powered = f"{face.need} power → {gain_text(face.benefit)}, {building_vp_text(face)}"
            return labelled(move, label, powered, red, emoji=emoji)
        row = box.rows[building.row_of(piece)]
        pair = f"Completes a pair: {gain_text(row.pair)}" * (player.sites[building.partner(piece)] is not None)
        if piece in MINES:
            mined = sum(player.sites[mine] is not None for mine in MINES) + 1
            return labelled(
                move, label, f"Gives at least {mined} uranium, holds {row.capacity}", pair, red, emoji=emoji
            )
        power = box.powers[box.kits[player.experiment or 0].turbine_powers[building.row_of(piece)]]
        return labelled(move, label, ongoing_text(power.ability), pair, red, emoji=emoji)

    def site(self, move: m.Build) -> Choice:
        assert isinstance(self.step, s.Placing)
        state, piece, site = self.state, self.step.piece, self.board.sites[move.site]
        city = self.board.cities[site.city]
        label = f"{site.tag} {city.name}: {self.price(*building.cost_at(state, self.action, piece, site.index))}"
        colour = "Praha" if city.colour is Colour.WILD else f"{city.colour.title()} city"
        if served := consequences.contracts_served(state, self.player, piece, site.index):
            colour += f", counts for {listed(map(contract_tag, served))}"
        if piece in BUILDINGS:
            fuelled = consequences.fuel_reaches(state, self.player, site.index, self.box.buildings[piece].need)
            power = "Enough fuel can reach it" if fuelled else "Not enough fuel reaches it yet"
            if not fuel.supplies_for(state, self.player, site.index):
                power = "No plant connected yet"
            double, kind = "Double VP" * (city.colour is Colour.WILD), f"{icons_text(site.icons) or 'Red'} site"
            return labelled(move, label, power, colour, double, kind, emoji=FUELLED * fuelled)
        if piece in MINES:
            abilities = (self.box.powers[power].ability for power in self.player.powers)
            extras = [self.action, *(each.action for each in abilities if each.when is Trigger.INDUSTRIALIZE)]
            uranium = building.mine_yield(state, self.player, site.index) + sum(each.gain.uranium for each in extras)
            return labelled(
                move, f"{label} → {uranium} uranium", colour, "Red" * site.red, self.reactors_near(city.index)
            )
        nucleum = "Has a nucleum" if city.index in state.nucleums else "No nucleum here yet"
        return labelled(move, label, colour, "Red" * site.red, nucleum)

    def mine(self, row: int) -> str:
        site = self.player.sites[MINES[row]] or 0
        return f"{self.board.site_name(site)}, {self.player.stock[row]} of {self.box.rows[row].capacity}"

    def reactors(self, row: int) -> str:
        return self.reactors_near(self.board.sites[self.player.sites[MINES[row]] or 0].city)

    def reactors_near(self, city: int) -> str:
        grids = self.state.grids
        names = [self.board.cities[plant].name for plant in self.state.nucleums if grids[plant] == grids[city]]
        return f"Nucleum in {listed(names)}" if names else "No nucleum connected yet"

    def purchase(self, move: m.Buy) -> Choice:
        assert isinstance(self.step, s.Acting | s.Doing | s.Buying)
        tile = self.box.tiles[self.state.market[move.slot] or 0]
        price = self.price(develop.price_in(self.state, self.step, move.slot))
        verbs = " | ".join(verb_text(end.action) for end in tile.ends)
        return labelled(
            move,
            f"Tile {move.slot + 1}: {price} → {verbs}",
            tile.name * (tile.name != verbs),
            f"Edges: {' | '.join(tile.edges)}",
        )

    def contract(self, move: m.PickContract | m.Sign | m.Fulfil) -> Choice:
        contract, tag = self.box.contracts[move.contract], contract_tag(move.contract)
        progress = progress_text(contract, tally(self.state, self.player, contract.tally))
        if isinstance(move, m.Fulfil):
            return labelled(move, f"Fulfil {tag} → {gain_text(contract.reward)}", emoji=DONE, tone=Tone.GOOD)
        slot = gain_text(contracts.slot_reward(self.state, self.action, move.slot)) if isinstance(move, m.Sign) else ""
        if isinstance(move, m.Sign) and isinstance(self.step, s.Signing):
            return labelled(move, f"Slot {move.slot + 1} → {slot}")
        reward = f"{contract.grade.title()} → {gain_text(contract.reward)}"
        return labelled(
            move, f"{tag}: {progress}", reward, slot and f"Its slot gives {slot} now", emoji=VERBS[Verb.CONTRACT]
        )

    def _bill(self, move: m.Energize) -> tuple[str, str]:
        supply = fuel.supply_at(self.state, self.player, move.plant)
        thaler = fuel.bill(self.state, self.action, supply, move.uranium, move.ruhr, move.silesia)
        fees = fuel.turbine_fees(supply, move.uranium)
        return self.price(thaler), f"With {count(fees, 'turbine fee')}" if fees else ""

    def plant(self, move: m.PickPlant) -> Choice:
        assert isinstance(self.step, s.Routing)
        state, city = self.state, self.board.cities[move.plant]
        supply, need = fuel.supply_at(state, self.player, move.plant), state.building_at(self.step.site).need
        ruhr, silesia = fuel.least_coal(state, self.action, supply, need, move.uranium) or (0, 0)
        price, fees = self._bill(m.Energize(self.step.site, move.plant, move.uranium, ruhr, silesia))
        label = f"{city.tag} {city.name}: {move.uranium or 'no'} uranium"
        return labelled(move, label, f"Then {ruhr + silesia} coal, at best {price}", fees)

    def fuel(self, move: m.Energize) -> Choice:
        state, face, (price, fees) = self.state, self.state.building_at(move.site), self._bill(move)
        if isinstance(self.step, s.Fuelling):
            made = self.action.power + fuel.URANIUM_POWER * move.uranium + move.ruhr + move.silesia
            wasted = f"Wastes {made - face.need} power" * (made > face.need)
            return labelled(move, f"{fuel_text(move)}: {price}", wasted, fees, emoji=VERBS[Verb.ENERGIZE])
        cost = price if not move.uranium else f"{move.uranium} uranium" + (f", {price}" if price != "free" else "")
        label = f"{self.board.sites[move.site].tag} {building_name(state, move.site)}: {cost}"
        burnt = f"{self.board.cities[move.plant].name} burns {fuel_text(move)}"
        gains = f"Gives {count(face.need, 'achievement')} + {gain_text(face.benefit)}"
        final = ""
        if move.site in self.player.sites:
            vp = scoring.building_vp(state, self.player, self.player.sites.index(move.site), move.site)
            final = f"{vp} VP at the end"
        return labelled(move, label, gains, burnt, fees, final, emoji=VERBS[Verb.ENERGIZE], tone=Tone.PRIMARY)

    def technology(self, move: m.NucleumMove, index: int) -> Choice:
        technology, experiment = technologies_of(self.state, self.player)[index], self.player.experiment or 0
        special = technology.once.gain.special_tile if technology.once else 0
        tile = self.box.tiles[self.box.kits[experiment].special_tiles[special - 1]].name if special else ""
        label = f"{technology_tag(experiment, index)} {technology.name}"
        effect = self.box.kits[experiment].effects[index] if technology.once else None
        if effect is not None and turns.why_not_action(self.state, self.player, effect):
            label += f" ({NO_USE})"
        return labelled(move, label, technology_text(technology), tile, emoji=TECHNOLOGY)

    def track(self, move: m.Advance) -> Choice:
        assert isinstance(self.step, s.Advancing)
        track, tracks, before = move.track, self.box.parts.income, self.player.income[move.track]
        space = min(before + self.step.steps, self.box.last_income_space)
        beyond, bonus = before + self.step.steps - space, scoring.track_vp(self.state, space)
        tiles = count(tracks.under_slot[space - 1], "tile")
        return labelled(
            move,
            f"{TRACKS[track][0].upper()}{TRACKS[track][1:]} track: +{self.step.steps}",
            f"Pays {_track_pay(tracks, track, space)} after {tiles}" * (space > before),
            f"Was {_track_pay(tracks, track, before)}" * (space > before),
            f"{beyond} VP now" * bool(beyond),
            f"{bonus} VP at the end" * (bonus > scoring.track_vp(self.state, before)),
            emoji=(THALER, WORKER, POINTS)[track],
        )

    def marker(self, move: m.PlaceMarker) -> Choice:
        state, box, space = self.state, self.box, move.space
        if not space:
            return labelled(move, f"0: {gain_text(recharge.BAILOUT)}, but −3 VP at the end")
        segment = box.segment_of[space]
        milestone = milestone_text(box.parts.milestones[state.milestones[segment]])
        label = f"{space}: {box.multiplier(space)} VP {milestone}"
        extra = ""
        if isinstance(self.step, s.Marking) and segment == recharge.TOP_SEGMENT:
            extra = f"level-{recharge.TOP_SEGMENT_LEVEL} tech"
        elif isinstance(self.step, s.Marking) and state.segment_nucleums[segment]:
            extra = "places a nucleum"
        top = f"+{recharge.TOP_SPACE_VP} VP" * (space == box.top_space)
        worth = f"{scoring.marker_vp(state, self.player, space)} VP" + " so far" * isinstance(self.step, s.Marking)
        return labelled(move, label, worth, top, extra, emoji=ACHIEVEMENT)

    def passing(self, move: m.NucleumMove) -> Choice:
        step = self.step
        if isinstance(step, s.Researching):
            return labelled(move, f"Take {step.level} VP instead", emoji=POINTS)
        if isinstance(step, s.Buying):
            return labelled(move, "No second tile" if step.second else "No tile")
        if not isinstance(step, s.Acting):
            return labelled(move, "Leave the nucleum" if isinstance(step, s.Installing) else "No final marker")
        label = "End turn" if not step.actions else "Skip" if len(step.actions) == 1 else "Skip the rest"
        if step.actions and isinstance(self.state.steps[-2], s.EndingTurn):
            label = "Skip and end turn"
        return labelled(move, label, tone=Tone.DANGER if ready_contracts(self.state, self.player, step) else Tone.PLAIN)


def _track_pay(tracks: Income, track: int, marker: int) -> str:
    """The most that one track pays with its marker on this space."""
    space = marker - 1
    return (
        amounts_text(thaler=tracks.thaler[space], vp=tracks.thaler_vp[space]),
        amounts_text(workers=tracks.workers[space], vp=tracks.workers_vp[space]),
        amounts_text(vp=tracks.vp[space]),
    )[track]


def ready_contracts(state: Position, player: Player, step: s.Step) -> list[int]:
    """Those that could be fulfilled in this very step."""
    return contracts.fulfillable(state, player) if isinstance(step, s.Acting) and step.may_fulfil else []
