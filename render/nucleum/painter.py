"""Which pictures a table, a panel and `/board` show."""

from engines.core import Outcome, who
from engines.nucleum.views import Focus, NucleumView
from render.kit import Painter, Picture, Scene
from render.kit.chart import score_chart
from render.nucleum.aid import draw_aid
from render.nucleum.contracts import Contracts
from render.nucleum.pictures import Pictures
from render.nucleum.sections import Section, stacked
from render.nucleum.table import REGIONS


class NucleumPainter(Painter[NucleumView]):
    accent = 0xE9BD66

    def table(self, scene: Scene[NucleumView]) -> Picture:
        return Pictures(scene).table()

    def panel(self, scene: Scene[NucleumView], deciding: bool) -> list[Picture]:
        seat = scene.view.seat
        if seat is None:
            return [self.table(scene)]
        if not deciding:
            return [stacked(*_board(Pictures(Scene(scene.view, scene.names)), seat))]
        return _step(Pictures(scene, choosing=True), seat)

    def closeups(self, scene: Scene[NucleumView]) -> dict[str, Picture]:
        show, view = Pictures(scene), scene.view
        pictures = {f"Map: {region}": show.region(region) for region in REGIONS}
        pictures["Market and contracts"] = stacked(show.market(), show.offer(), show.purple())
        pictures["Milestones and endgame"] = stacked(show.milestones(), show.endgame())
        points = {name: [each.projection[index] for each in view.players] for index, name in enumerate(view.sources)}
        pictures["Projected scores"] = score_chart(
            "Nucleum", scene.names, Outcome.ranked("", points), "If it ended now"
        )
        for seat, player in enumerate(view.players):
            pictures[f"{who(seat)}: tiles and contracts"] = stacked(*_board(show, seat))
            plate = show.plate(seat)
            pictures[f"{who(seat)}: buildings and industry"] = stacked(plate, show.buildings(seat), show.industry(seat))
            technologies = [] if player.experiment is None else [show.technologies(seat, player.experiment)]
            pictures[f"{who(seat)}: income and technologies"] = stacked(plate, show.income(seat), *technologies)
        return pictures

    def aid(self, scene: Scene[NucleumView]) -> Picture:
        return draw_aid(scene.view.box)


def _board(show: Pictures, seat: int) -> list[Section]:
    return [show.plate(seat), show.purse(seat), show.pool(seat), show.slots(seat), show.contracts(seat)]


def _step(show: Pictures, seat: int) -> list[Picture]:
    view = show.view
    if show.position.legal_spaces:
        held = [] if view.held_tile is None else [show.held(view.held_tile)]
        return [show.choices(), stacked(*held, show.lines())]
    sections = _sections(show, seat)
    # A contract can be fulfilled beside any action.
    if view.focus is not Focus.CONTRACTS and (ready := show.ready(seat)).deals:
        sections = [each for each in sections if not isinstance(each, Contracts)] + [ready]
    # The map costs as much to send as all the rest, so it comes only with the steps that it helps to decide.
    if view.focus is Focus.EXPERIMENTS or (view.focus is Focus.TURN and _just_called(view, seat)):
        return [stacked(*sections), show.table()]
    if view.focus in (Focus.BUILDINGS, Focus.INDUSTRY):
        return [stacked(*sections), show.bare_map() if seat == view.active else show.choices()]
    if view.focus is Focus.MAP and show.sites().towns and not view.picked and not show.dark_buildings().buildings:
        return [stacked(*sections), show.choices()]
    return [stacked(*sections)]


def _just_called(view: NucleumView, seat: int) -> bool:
    """At a turn's start, or for a matched action, the player has not seen the table for a while."""
    player = view.players[seat]
    only_recharge = not player.pool or len(player.played) == view.box.slots
    return seat != view.active or only_recharge or any(name.startswith("tile:") for name in view.legal)


def _sections(show: Pictures, seat: int) -> list[Section]:
    view, purse = show.view, show.purse(seat)
    experiment = view.players[seat].experiment
    match view.focus:
        case Focus.EXPERIMENTS:
            return [show.experiments()]
        case Focus.MAP if show.dark_buildings().buildings:
            return [show.dark_buildings(), show.coal()]
        case Focus.MAP if show.sites().towns:
            return [show.sites(), show.coal()] if view.picked else [show.sites()]
        case Focus.BUILDINGS:
            return [purse, show.buildings(seat)]
        case Focus.INDUSTRY:
            return [purse, show.industry(seat)]
        case Focus.MARKET:
            return [purse, show.market(), show.pool(seat)]
        case Focus.CONTRACTS:
            return [show.offer(), show.contracts(seat), show.purple()]
        case Focus.MILESTONES:
            return [purse, show.milestones()]
        case Focus.TECHNOLOGIES if experiment is not None:
            return [purse, show.technologies(seat, experiment)]
        case Focus.INCOME:
            return [purse, show.slots(seat), show.income(seat)]
        case _ if _just_called(view, seat):
            return _board(show, seat)
        case _:
            return [purse, show.slots(seat), show.contracts(seat)]


PAINTER = NucleumPainter()
