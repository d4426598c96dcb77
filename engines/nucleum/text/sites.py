"""The choices that build on the map, power it or store in it, as a person reads them."""

from engines.core import Choice, Tone, count, listed
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components import signs
from engines.nucleum.components.board import COAL_AREAS, URANIUM_POWER
from engines.nucleum.components.box import BUILDINGS, MINES, contract_tag
from engines.nucleum.components.schema import Colour, Trigger, Verb
from engines.nucleum.components.terms import (
    amounts_text,
    as_income,
    building_vp_text,
    gain_text,
    icons_text,
    ongoing_text,
)
from engines.nucleum.rules import building, fuel, scoring
from engines.nucleum.rules.energize import building_name, fuel_text
from engines.nucleum.rules.resources import mine_grid
from engines.nucleum.text import consequences
from engines.nucleum.text.fitting import label
from engines.nucleum.text.offers import Offers


class SiteLabeller(Offers):
    def piece(self, move: m.PickPiece) -> Choice:
        piece, box, player = move.piece, self.box, self.player
        surcharge = building.least_surcharge(self.state, player, self.action, piece) or 0
        cost = building.cost(self.state, self.action, piece, surcharge)
        text = label(f"{box.piece_names[piece]}: {amounts_text(*cost, none='free').replace(' and', ',')}")
        emoji, red = signs.KINDS[box.piece_icons[piece][0]], "Red sites only" * bool(surcharge)
        if piece in BUILDINGS:
            face = box.buildings[piece]
            powered = f"{face.need} power → {as_income(gain_text(face.benefit))}, {building_vp_text(face)}"
            return self.offer(move, text, self.converts(*cost), powered, red, emoji=emoji)
        row = box.rows[building.row_of(piece)]
        pair = f"Completes a pair: {gain_text(row.pair)}" * (player.sites[building.partner(piece)] is not None)
        if piece in MINES:
            mined = sum(player.sites[mine] is not None for mine in MINES) + 1
            gives = f"Gives at least {mined} uranium, holds {row.capacity}"
        else:
            power = box.kits[player.experiment or 0].turbine_powers[building.row_of(piece)]
            gives = ongoing_text(box.powers[power].ability)
        return self.offer(move, text, self.converts(*cost), gives, pair, red, emoji=emoji)

    def site(self, move: m.Build) -> Choice:
        assert isinstance(self.step, s.Placing)
        state, piece, site = self.state, self.step.piece, self.board.sites[move.site]
        city, price = self.board.cities[site.city], amounts_text(*consequences.price_of(state, move), none="free")
        colour = "Praha" if city.colour is Colour.WILD else f"{city.colour.title()} city"
        if served := consequences.contracts_served(state, self.player, piece, site.index):
            colour += f", counts for {listed(map(contract_tag, served))}"
        if piece in BUILDINGS:
            fuelled = consequences.fuel_reaches(state, self.player, site.index, self.box.buildings[piece].need)
            power = "Enough fuel can reach it" if fuelled else "Not enough fuel reaches it yet"
            if not fuel.supplies_for(state, self.player, site.index):
                power = "No plant connected yet"
            double, kind = "Double VP" * (city.colour is Colour.WILD), f"{icons_text(site.icons) or 'Red'} site"
            details, emoji = [power, colour, double, kind], signs.POWER * fuelled
        elif piece in MINES:
            abilities = (self.box.powers[power].ability for power in self.player.powers)
            triggered = (each.action for each in abilities if each.when in (Trigger.INDUSTRIALIZE, Trigger.MINE))
            extras = [self.action, *(each for each in triggered if each.do is Verb.SUBSIDIZE)]
            uranium = building.mine_yield(state, self.player, site.index) + sum(each.gain.uranium for each in extras)
            details = [f"{price} → {uranium} uranium", colour, self.reactors_near(city.index)]
            price = f"{price.replace(' and', ',')} → {uranium} uranium"
            emoji = signs.NUCLEUM * any(state.grids[plant] == state.grids[city.index] for plant in state.nucleums)
        else:
            has_one = city.index in state.nucleums
            details, emoji = [colour, "Has a nucleum" if has_one else "No nucleum here yet"], signs.NUCLEUM * has_one
        text = label(
            f"{site.tag} {city.name}: {price}", f"{site.tag}: {price}", f"{site.tag}: {price.partition(' →')[0]}"
        )
        return self.offer(move, text, *details, emoji=emoji, at=(f"site:{site.tag}", city.tag))

    def store(self, move: m.Store) -> Choice:
        site = self.board.sites[self.player.sites[MINES[move.row]] or 0]
        city, held = (
            self.board.cities[site.city],
            f"{self.player.stock[move.row]} of {self.box.rows[move.row].capacity}",
        )
        text, at = f"{site.tag} {city.name}: holds {held}", (f"site:{site.tag}", city.tag)
        connected = any(self.state.grids[plant] == self.state.grids[site.city] for plant in self.state.nucleums)
        return self.offer(move, text, self.reactors(move.row), emoji=signs.NUCLEUM * connected, at=at)

    def nucleum(self, move: m.PlaceNucleum) -> Choice:
        city, grid = self.board.cities[move.plant], self.state.grids[move.plant]
        bonus = gain_text(city.nucleum_bonus) if city.nucleum_bonus else "nothing"
        mines = sum(mine_grid(self.state, self.player, row) == grid for row in range(len(MINES)))
        gain = f"gain {as_income(bonus)}"
        text = label(f"{city.tag} {city.name}: {gain}", f"{city.tag}: {gain}", f"{city.tag} {city.name}")
        reach = f"Connected to {mines} of your mines" if mines else ""
        return self.offer(move, text, bonus, reach, emoji=signs.NUCLEUM, at=(f"plant:{city.tag}", city.tag))

    def reactors(self, row: int) -> str:
        return self.reactors_near(self.board.sites[self.player.sites[MINES[row]] or 0].city)

    def reactors_near(self, city: int) -> str:
        grids = self.state.grids
        names = [self.board.cities[plant].name for plant in self.state.nucleums if grids[plant] == grids[city]]
        return f"Nucleum in {listed(names)}" if names else "No nucleum connected yet"

    def other_fuel(self, move: m.PickBuilding) -> Choice:
        name, tag = building_name(self.state, move.site), self.board.sites[move.site].tag
        text = label(f"{tag} {name}", f"{tag} neutral building")
        return self.offer(move, text, f"Needs {self.state.building_at(move.site).need} power", at=(f"site:{tag}", tag))

    def _fees(self, plant: int, uranium: int) -> str:
        fees = fuel.turbine_fees(fuel.supply_at(self.state, self.player, plant), uranium)
        return f"Includes {count(fees, 'turbine fee')}" if fees else ""

    def plant(self, move: m.PickPlant) -> Choice:
        assert isinstance(self.step, s.Routing)
        state, city = self.state, self.board.cities[move.plant]
        supply, need = fuel.supply_at(state, self.player, move.plant), state.building_at(self.step.site).need
        ruhr, silesia = fuel.least_coal(state, self.action, supply, need, move.uranium) or (0, 0)
        price = amounts_text(fuel.bill(state, self.action, supply, move.uranium, ruhr, silesia), none="free")
        burnt = [f"{amount} {name}" for amount, name in ((move.uranium, "uranium"), (ruhr + silesia, "coal")) if amount]
        text = label(f"{city.tag}: {' + '.join(burnt) or 'no fuel'}, {price}", f"{city.tag}: {move.uranium} uranium")
        details = f"{city.name} burns {listed(burnt) or 'no fuel'}", price * (price not in text)
        fees, at = self._fees(move.plant, move.uranium), (f"plant:{city.tag}", city.tag)
        return self.offer(move, text, *details, fees, at=at)

    def fuel(self, move: m.Energize) -> Choice:
        state, face, fees = self.state, self.state.building_at(move.site), self._fees(move.plant, move.uranium)
        thaler, tag = consequences.price_of(state, move)[0], self.board.sites[move.site].tag
        if isinstance(self.step, s.Fuelling):
            made = self.action.power + URANIUM_POWER * move.uranium + move.ruhr + move.silesia
            wasted = f"Wastes {made - face.need} power" * (made > face.need)
            coal = [f"{n} {area}" for n, area in zip((move.ruhr, move.silesia), COAL_AREAS, strict=True) if n]
            text = f"{' + '.join(coal) or 'No'}{' coal' * (len(coal) < 2)}: {amounts_text(thaler, none='free')}"
            details = wasted, f"Burns {fuel_text(move)}", fees
            return self.offer(move, text, *details, emoji=signs.POWER, tone=Tone.PRIMARY, at=("coal", ""))
        final = ""
        if move.site in self.player.sites:
            vp = scoring.building_vp(state, self.player, self.player.sites.index(move.site), move.site)
            final = f"{vp} VP at the end"
        return self.offer(
            move,
            f"{tag}: {amounts_text(thaler, uranium=move.uranium, none='free')}",
            f"{building_name(state, move.site)} gives {count(face.need, 'achievement')} + {gain_text(face.benefit)}",
            final,
            f"{self.board.cities[move.plant].name} burns {fuel_text(move)}",
            fees,
            emoji=signs.POWER,
            tone=Tone.PRIMARY,
            at=(f"site:{tag}", tag),
        )
