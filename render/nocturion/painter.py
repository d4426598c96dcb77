"""Which picture goes with which moment, and what each says in words."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from engines.core import Part, count, listed, who
from engines.nocturion.views import NONE, SEASONS, Focus, Goal, NocturionBox, NocturionView, Phase, units
from render.kit import Painter, Picture, Scene, Tab
from render.kit.picture import Parts
from render.nocturion import aid, beasts, city, courts, houses, quests, table
from render.nocturion.cards import pictures_of
from render.nocturion.symbols import SYMBOLS

_Scene = Scene[NocturionView]
_GOALS_SHOWN = 2


class NocturionPainter(Painter[NocturionView]):
    accent = 0x7B5CD6
    symbols = SYMBOLS

    def table(self, scene: _Scene) -> Picture:
        view = scene.view
        scores = listed(f"{who(seat)} {court.score} VP" for seat, court in enumerate(view.courts))
        if view.winners:
            alt = f"The crest of {listed(map(who, view.winners))}, who won. The scores: {scores}."
            return Picture.of(alt, table.draw_ending, view.box, view.courts, scene.names, view.winners)
        faces = view.courts[view.active].dice if view.phase is Phase.ACTIONS and view.active != NONE else ()
        shown = _city(scene, faces)._replace(marks=_marks(scene, "spot", "year", "seat"))
        alt = f"{_city_alt(view)} The players: {scores}."
        return Picture.of(alt, table.draw_table, shown, _moment(view), view.pool, view.courts, scene.names, view.active)

    def tabs(self, scene: _Scene) -> list[Tab]:
        view, seat, focus = scene.view, scene.view.seat, scene.focus or Focus.BOARD
        if seat is None:
            return [Tab("Table", {"The table": self.table(scene)})]
        chosen = view.courts[seat].house != NONE
        own = {"Your House": lambda: _board(scene, seat, own=True), "Your beasts": lambda: _beasts(scene, seat)}
        if focus == Focus.BEASTS:
            own = dict(reversed(own.items()))
        others = (rival for rival, court in enumerate(view.courts) if rival != seat and court.house != NONE)
        boards = {f"{who(rival)}'s board": partial(_board, scene, rival, own=False) for rival in others}
        return [
            Tab("City", Parts({"The city": lambda: _city_picture(scene, seat)}), focus == Focus.CITY),
            Tab("Quests", Parts({"The quests": lambda: _quests(scene, seat)}), focus == Focus.QUESTS),
            Tab("Me", Parts(own) if chosen else {"The Houses": _houses(scene)}, focus in (Focus.BOARD, Focus.BEASTS)),
            Tab("Rivals", Parts({"Everyone": lambda: _everyone(scene), **boards}), focus == Focus.RIVALS),
        ]

    def closeups(self, scene: _Scene) -> dict[str, Picture]:
        view = scene.view
        return {
            "City": _city_picture(scene, view.seat),
            "Quests": _quests(scene, view.seat),
            "Houses": _houses(scene),
            "Everyone": _everyone(scene),
            **{f"{who(seat)}'s board": _board(scene, seat, own=False) for seat in range(len(view.courts))},
        }

    def cards(self, box: NocturionBox) -> Iterable[tuple[Part, Picture]]:
        return pictures_of(box)

    def aid(self, scene: _Scene) -> Picture:
        alt = "Player aid: a round, the steps of placing a die, the other actions, the end and the resources."
        return Picture.of(alt, aid.draw_aid, scene.view.box)


def _marks(scene: _Scene, *kinds: str) -> frozenset[str]:
    return frozenset(mark for mark in scene.marks if mark.startswith(kinds))


def _beast_marks(scene: _Scene, cards: tuple[int, ...]) -> frozenset[str]:
    return scene.marks & {f"beast:{card}" for card in cards}


def _tags(scene: _Scene, focus: Focus) -> dict[str, str]:
    return dict(scene.tags) if scene.focus == focus else {}


def _moment(view: NocturionView) -> str:
    if view.phase is Phase.HOUSES:
        return view.phase.value
    return f"{'Last round' if view.year == view.last_year else f'Round {view.round}'} · {view.phase.value}"


def _purse(view: NocturionView, seat: int) -> quests.Purse:
    court = view.courts[seat]
    limit = None if view.year == view.last_year else court.stash_limit
    return quests.Purse(court.house, court.heirlooms, court.stash, limit)


def _affordable(view: NocturionView) -> tuple[Goal, ...]:
    return tuple(goal for goal in view.goals if not goal.short)


def _city(scene: _Scene, faces: tuple[int, ...]) -> city.City:
    view = scene.view
    return city.City(view.box, view.sites, view.marker, view.year, view.last_year, faces, _marks(scene, "spot", "year"))


def _city_alt(view: NocturionView) -> str:
    season = "not on the panel yet" if view.marker == NONE else f"in {SEASONS[view.doubled_block]}"
    pool = f" The pool holds {listed(map(str, view.pool))}." if view.pool else ""
    taken = listed(view.box.locations[site.location].name for site in view.sites if site.die) or "no location"
    when = f"in year {view.year} of {view.last_year}"
    return f"The city's four blocks {when}, with the season marker {season}.{pool} Dice lie on {taken}."


def _city_picture(scene: _Scene, seat: int | None) -> Picture:
    view, tags = scene.view, _tags(scene, Focus.CITY)
    owner = NONE if view.pool or seat is None else seat
    dice = view.pool if owner == NONE else view.courts[owner].dice
    faces = tuple(face for face in range(1, 7) if f"die:{face}" in tags) or dice
    purse = None if seat is None else _purse(view, seat)
    goals = view.goals[:_GOALS_SHOWN]
    return Picture.of(_city_alt(view), city.draw_city, _city(scene, faces), dice, owner, purse, goals, tags)


def _quests(scene: _Scene, seat: int | None) -> Picture:
    view = scene.view
    names = listed(view.box.quests[quest].name for quest in view.quests if quest != NONE) or "none"
    purse = None if seat is None else _purse(view, seat)
    shown = view.box, view.quests, view.quest_decks, purse, _affordable(view)
    alt = f"The face-up quests: {names}."
    return Picture.of(alt, quests.draw_quests, *shown, _tags(scene, Focus.QUESTS), _marks(scene, "quest"))


def _named(view: NocturionView, cards: tuple[int, ...]) -> str:
    return listed(view.box.beasts[card].name for card in cards) or "none"


def _beasts(scene: _Scene, seat: int) -> Picture:
    view, court = scene.view, scene.view.courts[seat]
    cards, below = (view.found, view.hand) if view.found else (view.hand, court.beasts)
    alt = f"Your search found {_named(view, cards)}." if view.found else f"Your hand: {_named(view, cards)}."
    shown = view.box, cards, below, court.exhausted, court.stash, _tags(scene, Focus.BEASTS)
    marks = _beast_marks(scene, cards + below)
    return Picture.of(alt, beasts.draw_beasts, *shown, marks, searching=bool(view.found), unpaid=view.unpaid)


def _houses(scene: _Scene) -> Picture:
    box, leaders = scene.view.box, tuple(court.house for court in scene.view.courts)
    alt = f"The heirlooms and abilities of {listed(house.name for house in box.houses)}."
    return Picture.of(alt, houses.draw_houses, box, leaders, _tags(scene, Focus.BOARD))


def _everyone(scene: _Scene) -> Picture:
    view = scene.view
    alt = " ".join(_court_alt(view, seat) for seat in range(len(view.courts)))
    marks = _marks(scene, "seat") | _beast_marks(scene, tuple(card for court in view.courts for card in court.beasts))
    return Picture.of(alt, courts.draw_everyone, view.box, view.courts, scene.names, _tags(scene, Focus.RIVALS), marks)


def _court_alt(view: NocturionView, seat: int) -> str:
    court = view.courts[seat]
    held = listed(units(amount, resource) for resource, amount in enumerate(court.stash) if amount)
    return (
        f"{who(seat)}: {court.score} VP, {held or 'no resources'}, {count(len(court.heirlooms), 'heirloom')} "
        f"and {count(len(court.curses), 'curse')}. Summoned beasts: {_named(view, court.beasts)}."
    )


def _board(scene: _Scene, seat: int, *, own: bool) -> Picture:
    view, court, alt = scene.view, scene.view.courts[seat], _court_alt(scene.view, seat)
    if court.house == NONE:
        return _houses(scene)
    hand, affordable = (view.hand, tuple(goal for goal in _affordable(view) if goal.quest == NONE)) if own else ((), ())
    if own:
        # This changes on others' turns, and would redraw a waiting panel.
        court, alt = replace(court, first=False), f"{alt} Hand: {_named(view, hand)}."
    shown = view.box, seat, scene.names[seat], court, _purse(view, seat), hand, affordable
    return Picture.of(alt, houses.draw_board, *shown, _beast_marks(scene, court.beasts))


PAINTER = NocturionPainter()
