"""Builds each picture from a scene, and passes it only what it shows."""

from functools import cached_property

from engines.nucleum.views import BUILDINGS, Action, Colour, NucleumView, Powering, marker_outlook, signs
from render.kit import Picture, Scene, inline
from render.nucleum import palette
from render.nucleum.actions import Actions, Recharging
from render.nucleum.contracts import Contracts, Deal, Slot
from render.nucleum.experiments import Experiments, Technologies
from render.nucleum.map import REGIONS, Corner, Position, position_of, window_on
from render.nucleum.milestones import Endgame, Milestones
from render.nucleum.page import BODY, Caption, Header, Section, page
from render.nucleum.power import Fuel, Plant, Plants, Target, Targets
from render.nucleum.table import Domino, Standing, Standings, draw_map_page, draw_table
from render.nucleum.tiles import Held, Market, Pool
from render.nucleum.ways import Neighbour, Way, Ways
from render.nucleum.works import Buildings, Income, Industry, Works

_OVERVIEW_KEY = (
    f"{inline(palette.PLANT)} plant   {signs.NUCLEUM} nucleum   {inline('pickaxe')} mines   shapes: who built there"
)
_CLOSE_KEY = f"number: power needed   {signs.POWER} energized   red: costs 2{signs.THALER} more"


class Pictures:
    def __init__(self, scene: Scene[NucleumView]) -> None:
        self.scene, self.view, self.box, self.marks = scene, scene.view, scene.view.box, scene.marks

    def _tag(self, kind: str, index: int | str) -> str:
        return self.scene.tags.get(f"{kind}:{index}", "")

    def _header(self, title: str, seat: int | None) -> Header:
        """A rival's page bears their name. So does the viewer's own, where it has no other title."""
        if seat is None:
            return Header(title)
        player, named = self.view.players[seat], seat != self.view.seat or not title
        holdings = (player.thaler, player.workers, player.uranium, player.achievements, player.vp)
        changed = seat != self.view.seat and f"player:{seat}" in self.marks
        return Header(self.scene.names[seat] if named else title, seat, holdings, named, changed)

    # The map

    @cached_property
    def position(self) -> Position:
        return position_of(self.view, self.marks, self.scene.tags)

    def table(self) -> Picture:
        view, names = self.view, self.scene.names
        standings = tuple(
            Standing(names[seat], player.vp, seat == view.deciding, f"player:{seat}" in self.marks)
            for seat, player in enumerate(view.players)
        )
        scores = "; ".join(f"{each.name} {each.vp} VP" for each in standings)
        alt = f"The map of Saxony and Bohemia, with everyone's railways and cities. {scores}."
        return Picture.of(alt, draw_table, self.position, Standings(standings))

    def _map(self, title: str, corner: Corner | None) -> Picture:
        view, held = self.view, self.view.held_tile
        footer: Section = Caption(_CLOSE_KEY if corner else _OVERVIEW_KEY)
        if held is not None and self.scene.deciding:
            footer = Domino(self.box.tiles[held].ends)
        tags = ", ".join(dict.fromkeys(self.scene.tags.values()))
        alt = f"{'A part of the' if corner else 'The whole'} map: {title}." + f" You can choose {tags}." * bool(tags)
        return Picture.of(alt, draw_map_page, self._header(title, view.seat), self.position, corner, footer)

    def overview(self) -> Picture:
        return self._map("Map", None)

    def region(self, name: str) -> Picture:
        return self._map(name.capitalize(), REGIONS[name])

    def choices(self) -> Picture:
        """Close up where all the tags fit."""
        tagged = self.position.tagged_cities or self.position.tagged_spaces
        return self._map(
            "Map" if self.view.held_tile is None else "Railway", window_on(self.position) if tagged else None
        )

    def ways(self, seat: int, index: int) -> Picture:
        view, space = self.view, self.view.board.spaces[index]
        assert view.held_tile is not None
        ends, neighbours = self.box.tiles[view.held_tile].ends, []
        for side, beside in enumerate(space.neighbours):
            city = view.board.cities[view.board.links[space.link].cities[side]]
            if beside is not None and (rail := view.rails[beside]):
                neighbours.append(Neighbour(city.name, rail.ends[1 - side].edge, rail.owner))
            else:
                neighbours.append(Neighbour(city.name, city.colour if beside is None else None))
        ways = (
            Way(self._tag("way", int(turned)), ends[::-1] if turned else ends, view.matches[index, turned])
            for turned in (False, True)
        )
        section = Ways(seat, space.red, tuple(neighbours), tuple(sorted(ways, key=lambda way: way.tag)))
        return page(self._header(f"Space {space.tag}", seat), (section, BODY))

    def _target(self, index: int, tagged: bool) -> Target:
        site, piece = self.view.board.sites[index], self.view.pieces[index]
        assert piece is not None
        city = self.view.board.cities[site.city]
        return Target(
            site.tag, city.name, piece, tagged, city.colour is Colour.WILD, self.view.obstacles.get(index, "")
        )

    def _targets(self, seat: int) -> Targets:
        targets = [
            self._target(site.index, bool(self._tag("site", site.tag)))
            for site, piece in zip(self.view.board.sites, self.view.pieces, strict=True)
            if piece and piece.building and not piece.energized and piece.owner in (seat, None)
        ]
        return Targets(tuple(sorted(targets, key=lambda each: (not each.tagged, each.piece.owner is None))))

    def _plants(self, powering: Powering) -> Plants:
        cities, chosen = self.view.board.cities, powering.uranium is not None
        plants = tuple(
            Plant(city.tag, city.name, source, chosen or bool(self._tag("plant", city.tag)))
            for source in powering.sources
            for city in (cities[source.plant],)
        )
        return Plants(self._target(powering.site, False), plants, self.view.actions[0].power, powering.uranium)

    def power(self, seat: int) -> Picture:
        view = self.view
        choice = self._plants(view.powering) if view.powering else self._targets(seat)
        return page(self._header("Energize", seat), (choice, BODY - 150), (Fuel(view.coal, view.actions[0].power), 146))

    # A player's board

    def _pool(self, seat: int, title: str = "") -> Pool:
        barred: tuple[Action, ...] = (
            self.view.barred if self.scene.deciding and not title and seat == self.view.seat else ()
        )
        tiles = ((self.box.tiles[index], self._tag("tile", index)) for index in self.view.players[seat].pool)
        held = (Held(tile, tag, tuple(end.action for end in tile.ends if end.action in barred)) for tile, tag in tiles)
        return Pool(tuple(held), title)

    def _deals(self, indices: tuple[int | None, ...], seat: int | None) -> tuple[Deal | None, ...]:
        progress = {} if seat is None else self.view.players[seat].progress
        return tuple(
            None
            if each is None
            else Deal(each, self.box.contracts[each], progress.get(each), self._tag("contract", each))
            for each in indices
        )

    def _own_contracts(self, seat: int, times: int = 1) -> Contracts:
        player, rewards = self.view.players[seat], self.box.parts.player_board.contract_slots
        deals = enumerate(self._deals(player.contracts, seat))
        rows = tuple(deal or Slot(rewards[slot], times, self._tag("slot", slot)) for slot, deal in deals)
        return Contracts(
            "Your contracts" if seat == self.view.seat else "Contracts", rows, f"{len(player.fulfilled)} fulfilled"
        )

    def board(self, seat: int) -> Picture:
        player = self.view.players[seat]
        marker = marker_outlook(self.box, player.achievements, player.marker_reach)
        recharging = Recharging(player.next_income, len(player.played), self.box.slots, marker)
        return page(self._header("", seat), (self._pool(seat), 436), (recharging, 94), (self._own_contracts(seat), 246))

    def actions(self, seat: int) -> Picture:
        actions = Actions(self.view.actions, self.view.barred)
        if len(self.view.actions) > 2:
            return page(self._header("Actions", seat), (actions, 530), (self._own_contracts(seat), 246))

        return page(
            self._header("Actions", seat), (actions, 324), (self._own_contracts(seat), 252), (self._purple(), 200)
        )

    def _places(self, seat: int) -> tuple[str, ...]:
        board, sites = self.view.board, self.view.players[seat].sites
        return tuple("" if site is None else board.cities[board.sites[site].city].name for site in sites)

    def buildings(self, seat: int) -> Picture:
        pieces = (
            None if site is None else self.view.pieces[site] for site in self.view.players[seat].sites[: len(BUILDINGS)]
        )
        section = Buildings(
            self.box, self._places(seat)[: len(BUILDINGS)], tuple(bool(each and each.energized) for each in pieces)
        )
        return page(self._header("Buildings", seat), (section, BODY - 6))

    def industry(self, seat: int) -> Picture:
        section = Industry(self.box, self.view.players[seat].experiment, self._places(seat))
        return page(self._header("Industry", seat), (section, BODY))

    def works(self, seat: int) -> Picture:
        """Where each piece stands, without the faces, which are the same for everyone."""
        sites = self.view.players[seat].sites
        pieces = tuple(None if site is None else self.view.pieces[site] for site in sites)
        return page(self._header("Pieces", seat), (Works(self.box, self._places(seat), pieces), BODY - 6))

    def income(self, seat: int) -> Picture:
        view, player, steps = self.view, self.view.players[seat], (0, 0, 0)
        if self.scene.deciding and seat == view.seat:
            gain = view.actions[0].gain if view.actions else None
            anywhere = view.income_steps or (gain.any_steps if gain else 0)
            named = (gain.thaler_steps, gain.worker_steps, gain.vp_steps) if gain else steps
            steps = (anywhere, anywhere, anywhere) if anywhere else named
        tags = tuple(self._tag("track", track) for track in range(3))
        return page(
            self._header("Income", seat), (Income(self.box, player.income, len(player.played), steps, tags), BODY)
        )

    def technologies(self, seat: int) -> Picture:
        player = self.view.players[seat]
        if player.experiment is None:
            return self.experiments()
        experiment = self.box.parts.experiments[player.experiment]
        tags = tuple(self._tag("technology", index) for index in range(len(experiment.technologies)))
        specials = tuple(self.box.tiles[each].name for each in self.box.kits[player.experiment].special_tiles)
        section = Technologies(experiment, specials, player.technologies, tags)
        return page(self._header("Technologies", seat), (section, BODY - 6))

    def experiments(self) -> Picture:
        experiments, chosen = self.box.parts.experiments, [player.experiment for player in self.view.players]
        owners = tuple(chosen.index(index) if index in chosen else None for index in range(len(experiments)))
        tags = tuple(self._tag("experiment", index) for index in range(len(experiments)))
        return page(
            Header("Experiments, with a taste of their technologies"),
            (Experiments(experiments, owners, tags), BODY - 6),
        )

    # The side board

    def _market(self) -> Market:
        view = self.view
        tiles = tuple(
            None if each is None else Held(self.box.tiles[each], self._tag("market", slot))
            for slot, each in enumerate(view.market)
        )
        prices = view.prices if self.scene.deciding and view.prices else self.box.parts.side_board.market
        return Market(tiles, prices, view.tiles_left, "market" in self.marks)

    def _offer(self) -> Contracts:
        view = self.view
        left = f"{view.silver_left + view.gold_left} left to draw"
        return Contracts("Contracts on offer", self._deals(view.offer, view.seat), left, "contracts" in self.marks)

    def _purple(self) -> Contracts:
        return Contracts("Purple contracts", self._deals(self.view.purple, self.view.seat), "anyone may fulfil them")

    def side_board(self) -> Picture:
        return page(
            self._header("Market", self.view.seat), (self._market(), 318), (self._offer(), 256), (self._purple(), 202)
        )

    def purchase(self, seat: int) -> Picture:
        return page(self._header("Market", seat), (self._market(), 500), (self._pool(seat, "Your tiles"), 276))

    def signing(self, seat: int) -> Picture:
        own = self._own_contracts(seat, 1 + any(action.double for action in self.view.actions))
        return page(self._header("Contracts", seat), (self._offer(), 310), (own, 270), (self._purple(), 196))

    def milestones(self) -> Picture:
        view = self.view
        track = Milestones(
            self.box,
            view.milestones,
            view.segment_nucleums,
            tuple(player.markers for player in view.players),
            () if view.seat is None else view.players[view.seat].milestone_tallies,
            tuple(space for space in self.box.tier_of if self._tag("milestone", space)),
        )
        endgame = Endgame(view.conditions, view.conditions_needed, view.kings_days, "endgame" in self.marks)
        return page(self._header("Milestones", view.seat), (track, BODY - 132), (endgame, 126))
