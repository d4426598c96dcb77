"""Takes from a scene just what each picture shows, so that a picture's key changes only when its pixels do."""

from engines.core import count
from engines.nucleum.views import NucleumView, gain_text
from render.kit import Picture, Scene
from render.nucleum.choices import CoalPrices, DarkBuilding, DarkBuildings, HeldTile, Lines, Sites
from render.nucleum.cities import Lot
from render.nucleum.contracts import Contracts, Deal
from render.nucleum.experiments import Experiments, Technologies
from render.nucleum.hand import Plate, Pool, Purse, Slots
from render.nucleum.map import numbered, position_of
from render.nucleum.side_board import Endgame, Market, Milestones
from render.nucleum.table import Progress, Standing, draw_choices, draw_region, draw_table
from render.nucleum.works import Buildings, Built, Income, Industry


class Pictures:
    """With `choosing`, the view's legal choices are tagged."""

    def __init__(self, scene: Scene[NucleumView], choosing: bool = False) -> None:
        self.view, self.names, self.marks = scene.view, scene.names, scene.marks
        self.box = scene.view.box
        self.legal = frozenset(scene.view.legal if choosing else ())
        self.position = position_of(self.view, self.marks, self.legal, self.view.picked if choosing else ())

    # The map

    def table(self) -> Picture:
        view = self.view
        standings = tuple(
            Standing(
                seat,
                self.names[seat],
                player.vp,
                (player.thaler, player.workers, player.uranium, player.achievements),
                seat == view.deciding,
                f"player:{seat}" in self.marks,
            )
            for seat, player in enumerate(view.players)
        )
        progress = Progress(self._stage(), tuple(seat is not None for seat in view.conditions), view.conditions_needed)
        players = " ".join(
            f"{name} has {player.vp} VP, {count(player.railways, 'railway')} and "
            f"{count(sum(site is not None for site in player.sites), 'piece')} on the map."
            for name, player in zip(self.names, view.players, strict=True)
        )
        alt = f"Nucleum's map of Saxony and Bohemia. {progress.stage}. {players}"
        return Picture.of(alt, draw_table, self.position, progress, standings)

    def _stage(self) -> str:
        view = self.view
        if view.deciding is None:
            return "Game over"
        if not view.round:
            return "Setup"
        return f"Round {view.round} of {view.last_round}" if view.last_round else f"Round {view.round}"

    def region(self, region: str) -> Picture:
        return Picture.of(f"A close-up of the {region} of the map.", draw_region, self.position, region)

    def choices(self) -> Picture:
        tagged = self.position.legal_spaces or self.sites().towns
        alt = "The map of Saxony and Bohemia" + (", with a tag on each place that you may choose." if tagged else ".")
        return Picture.of(alt, draw_choices, self.position)

    def bare_map(self) -> Picture:
        """Without tags or marks, and so the same for every step and seat until the map changes."""
        position = position_of(self.view, frozenset(), frozenset(), ())
        return Picture.of("The map of Saxony and Bohemia.", draw_choices, position)

    def sites(self) -> Sites:
        towns = tuple(town for town in self.position.towns if any(cell.legal or cell.picked for cell in town.cells))
        return Sites(self._site_title(), towns)

    def _site_title(self) -> str:
        if self.view.held_piece is not None:
            return f"Sites for {self.box.piece_names[self.view.held_piece]}"
        if self.view.picked:
            return "Building and plant"
        return "Power plants" if any(name.startswith("plant:") for name in self.legal) else "Your mines"

    def dark_buildings(self) -> DarkBuildings:
        lots = ((town, cell) for town in self.position.towns for cell in town.cells if isinstance(cell, Lot))
        return DarkBuildings(
            tuple(
                DarkBuilding(town.name, lot, lot.piece.name, lot.piece.building)
                for town, lot in lots
                if lot.legal and lot.piece and lot.piece.building
            )
        )

    def coal(self) -> CoalPrices:
        return CoalPrices(self.view.coal)

    def lines(self) -> Lines:
        return Lines(self.box, len(self.view.players), self.view.rails, self.position.legal_spaces)

    def held(self, tile: int) -> HeldTile:
        return HeldTile(self.box.tiles[tile])

    # A player's board

    def plate(self, seat: int) -> Plate:
        return Plate(seat, self.names[seat], self.view.players[seat].vp, f"player:{seat}" in self.marks)

    def purse(self, seat: int) -> Purse:
        player = self.view.players[seat]
        return Purse(player.thaler, player.workers, player.uranium, player.achievements)

    def pool(self, seat: int) -> Pool:
        return Pool(self.box, self.view.players[seat].pool, numbered("tile", self.legal))

    def slots(self, seat: int) -> Slots:
        player = self.view.players[seat]
        return Slots(self.box, player.played, player.next_income)

    def contracts(self, seat: int) -> Contracts:
        player = self.view.players[seat]
        slots = self.box.parts.player_board.contract_slots
        rewards = tuple(f"Slot {slot} gives\n{gain_text(gain)}" for slot, gain in enumerate(slots, 1))
        note = f"{len(player.fulfilled)} fulfilled"
        deals = self._deals(player.contracts, seat)
        return Contracts(self.box, "Contracts", note, deals, rewards, legal_slots=numbered("slot", self.legal))

    def ready(self, seat: int) -> Contracts:
        candidates = self._deals(self.view.players[seat].contracts + self.view.purple, seat)
        deals = tuple(deal for deal in candidates if deal and deal.legal)
        return Contracts(self.box, "Ready to fulfil", "one a turn", deals, ())

    def income(self, seat: int) -> Income:
        player = self.view.players[seat]
        return Income(self.box, seat, player.income, len(player.played))

    def buildings(self, seat: int) -> Buildings:
        return Buildings(self.box, self._pieces(seat), numbered("piece", self.legal))

    def industry(self, seat: int) -> Industry:
        return Industry(self.box, self._pieces(seat), numbered("piece", self.legal), self.view.players[seat].experiment)

    def technologies(self, seat: int, experiment: int) -> Technologies:
        return Technologies(
            self.box, experiment, self.view.players[seat].technologies, numbered("technology", self.legal)
        )

    def _pieces(self, seat: int) -> tuple[Built | None, ...]:
        def built(site: int | None) -> Built | None:
            if site is None or (piece := self.view.pieces[site]) is None:
                return None
            return Built(self.view.board.sites[site].tag, piece.energized, piece.uranium)

        return tuple(map(built, self.view.players[seat].sites))

    def _deals(self, contracts: tuple[int | None, ...], seat: int | None) -> tuple[Deal | None, ...]:
        progress = {} if seat is None else self.view.players[seat].progress
        return tuple(
            None if each is None else Deal(each, progress.get(each), f"contract:{each}" in self.legal)
            for each in contracts
        )

    # The side board

    def experiments(self) -> Experiments:
        taken = {player.experiment for player in self.view.players}
        return Experiments(self.box, tuple(index for index in range(len(self.box.kits)) if index not in taken))

    def market(self) -> Market:
        view = self.view
        legal, changed = numbered("market", self.legal), "market" in self.marks
        return Market(self.box, view.market, view.tiles_left, legal, changed, view.prices if legal else ())

    def offer(self) -> Contracts:
        view = self.view
        note = f"{view.silver_left} silver and {view.gold_left} gold to draw"
        deals = self._deals(view.offer, view.seat)
        return Contracts(self.box, "On offer", note, deals, ("",) * len(deals), "contracts" in self.marks)

    def purple(self) -> Contracts:
        deals = self._deals(self.view.purple, self.view.seat)
        return Contracts(self.box, "Purple contracts", "for whoever is first", deals, ("Fulfilled",) * len(deals))

    def milestones(self) -> Milestones:
        view = self.view
        return Milestones(
            self.box,
            view.milestones,
            view.segment_nucleums,
            tuple(player.markers for player in view.players),
            () if view.seat is None else view.players[view.seat].milestone_counts,
            view.kings_days,
            numbered("milestone", self.legal),
            "milestones" in self.marks,
        )

    def endgame(self) -> Endgame:
        return Endgame(self.view.conditions, self.view.conditions_needed, "endgame" in self.marks)
