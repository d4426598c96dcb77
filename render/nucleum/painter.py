"""Which pictures a table, a panel's tabs and `/board` show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from engines.core import Outcome, Part, who
from engines.nucleum.views import Focus, NucleumBox, NucleumView
from render.kit import Painter, Picture, Scene, Tab
from render.kit.chart import score_chart
from render.kit.picture import Parts
from render.nucleum.aid import draw_aid
from render.nucleum.cards import pictures_of
from render.nucleum.map import REGIONS
from render.nucleum.pictures import Pictures
from render.nucleum.signs import SYMBOLS

_MAP, _MARKET, _ME, _RIVALS = "Map", "Market", "Me", "Rivals"
_Makers = dict[str, Callable[[], Picture]]


class NucleumPainter(Painter[NucleumView]):
    accent = 0xE9BD66
    symbols = SYMBOLS

    def table(self, scene: Scene[NucleumView]) -> Picture:
        return Pictures(scene).table()

    def tabs(self, scene: Scene[NucleumView]) -> Sequence[Tab]:
        view, seat = scene.view, scene.view.seat or 0
        plain = Pictures(Scene(view, scene.names, scene.marks))
        # The parts of the map keep the tags of a question that is asked on it.
        on_map = Pictures(scene) if scene.focus == Focus.MAP else plain
        rivals = ((seat + step) % len(view.players) for step in range(1, len(view.players)))
        regions = {name.capitalize(): partial(on_map.region, name) for name in REGIONS}
        tabs: dict[str, _Makers] = {
            _MAP: {"Whole map": plain.overview, **regions},
            _MARKET: {"Market and contracts": plain.side_board, "Milestones": plain.milestones},
            _ME: _boards(plain, seat),
            _RIVALS: {who(rival): partial(plain.board, rival) for rival in rivals},
        }
        opens = _ME
        if scene.deciding and scene.focus:
            opens, title, picture = _asked(Pictures(scene), seat)
            others = {name: each for name, each in tabs[opens].items() if name != title}
            tabs[opens] = {title: lambda: picture, **others}
        return [Tab(label, Parts(makers), label == opens) for label, makers in tabs.items()]

    def closeups(self, scene: Scene[NucleumView]) -> dict[str, Picture]:
        view = scene.view
        show = Pictures(replace(scene, deciding=False, tags={}))
        pictures = {f"Map: {region}": show.region(region) for region in REGIONS}
        pictures["Market and contracts"] = show.side_board()
        pictures["Milestones and endgame"] = show.milestones()
        points = {name: [each.projection[index] for each in view.players] for index, name in enumerate(view.sources)}
        pictures["Projected scores"] = score_chart(
            "Nucleum", scene.names, Outcome.ranked("", points), "If it ended now"
        )
        for seat in range(len(view.players)):
            pictures[f"{who(seat)}: tiles and contracts"] = show.board(seat)
            pictures[f"{who(seat)}: buildings and industry"] = show.works(seat)
            pictures[f"{who(seat)}: income"] = show.income(seat)
            pictures[f"{who(seat)}: technologies"] = show.technologies(seat)
        return pictures

    def aid(self, scene: Scene[NucleumView]) -> Picture:
        return draw_aid(scene.view.box)

    def cards(self, box: NucleumBox) -> Iterable[tuple[Part, Picture]]:
        return pictures_of(box)


def _boards(show: Pictures, seat: int) -> _Makers:
    return {
        "Tiles and contracts": partial(show.board, seat),
        "Buildings": partial(show.buildings, seat),
        "Industry": partial(show.industry, seat),
        "Income": partial(show.income, seat),
        "Technologies": partial(show.technologies, seat),
    }


def _asked(show: Pictures, seat: int) -> tuple[str, str, Picture]:
    """The tab for the question, and the title and picture of the part that is made for it."""
    focus, _, space = show.scene.focus.partition(":")
    if focus == Focus.WAY:
        return _MAP, "Both ways round", show.ways(seat, int(space))
    tab, title, build = {
        Focus.MAP: (_MAP, "Your choices", show.choices),
        Focus.POWER: (_ME, "Energize", lambda: show.power(seat)),
        Focus.MARKET: (_MARKET, "Tiles for sale", lambda: show.purchase(seat)),
        Focus.CONTRACTS: (_MARKET, "Contracts", lambda: show.signing(seat)),
        Focus.MILESTONES: (_MARKET, "Milestones", show.milestones),
        Focus.EXPERIMENTS: (_ME, "Technologies", show.experiments),
        Focus.TURN: (_ME, "Tiles and contracts", lambda: show.board(seat)),
        Focus.ACTIONS: (_ME, "Actions", lambda: show.actions(seat)),
        Focus.BUILDINGS: (_ME, "Buildings", lambda: show.buildings(seat)),
        Focus.INDUSTRY: (_ME, "Industry", lambda: show.industry(seat)),
        Focus.INCOME: (_ME, "Income", lambda: show.income(seat)),
        Focus.TECHNOLOGIES: (_ME, "Technologies", lambda: show.technologies(seat)),
    }[Focus(focus)]
    return tab, title, build()


PAINTER = NucleumPainter()
