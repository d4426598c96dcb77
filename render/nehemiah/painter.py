"""Which pictures a viewer gets, and their alt text."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from engines.core import Part, count, listed, who
from engines.nehemiah.views import (
    COLUMNS,
    NOWHERE,
    ROWS,
    TAGS,
    Bid,
    NehemiahBox,
    NehemiahView,
    Screen,
    Subject,
    card_rule,
)
from render.kit import Painter, Picture, Scene, Tab
from render.kit.picture import Parts
from render.nehemiah import leaders
from render.nehemiah.aid import draw_aid
from render.nehemiah.bands import plates_of, progress
from render.nehemiah.cards import face_at
from render.nehemiah.closeups import Holdings, draw_column, draw_player, draw_screen
from render.nehemiah.ending import draw_ending
from render.nehemiah.entries import pictures_of
from render.nehemiah.scores import draw_scores
from render.nehemiah.symbols import SYMBOLS
from render.nehemiah.table import board_of, draw_table, draw_work

_OPENS = {Subject.AREAS.value: "Scores", Subject.LEADERS.value: "Leaders", Subject.SCREEN.value: "Me"}


class NehemiahPainter(Painter[NehemiahView]):
    accent = 0xB8893A
    symbols = SYMBOLS

    def table(self, scene: Scene[NehemiahView]) -> Picture:
        view = scene.view
        if view.outcome:
            return Picture.of(_ending_alt(view), draw_ending, view, scene.names)
        return _auction(scene) if view.lot or view.on_offer else _columns(scene)

    def tabs(self, scene: Scene[NehemiahView]) -> list[Tab]:
        view = scene.view
        if view.seat is None or view.screen is None:
            return [Tab("Work", {"The table": self.table(scene)})]
        seat, screen = view.seat, replace(view.screen, bid=Bid())
        own = _holdings(scene, seat)
        gates = sum(own.gates)
        parts: dict[str, Mapping[str, Picture]] = {
            "Work": Parts({"The columns": lambda: _work(scene, seat, screen, gates)}),
            "Scores": Parts({"The areas": lambda: _scores(scene)}),
            "Me": {"Your screen": Picture.of(_screen_alt(own, screen), draw_screen, own, screen)},
        }
        if view.with_leaders:
            rows, bid = leaders.rows_of(scene)[: leaders.MOST_ROWS], leaders.bid_note(view)
            alt = f"{_leaders_alt(rows)} {bid}".strip()
            picture = Picture.of(alt, leaders.draw_leaders, view.round, rows, bid, seat, screen, gates)
            parts["Leaders"] = {"The leaders": picture}
        waiting = "Leaders" if view.lot or view.on_offer else "Me"
        opens = _OPENS.get(scene.focus, "Work") if scene.deciding else waiting
        return [Tab(label, pictures, label == opens) for label, pictures in parts.items()]

    def closeups(self, scene: Scene[NehemiahView]) -> dict[str, Picture]:
        """Menus that were sent name these by their position, so new ones go last."""
        view, selling = scene.view, bool(scene.view.lot or scene.view.on_offer)
        pictures = {"Leaders on offer": _auction(scene)} if selling else {}
        for column, letter in enumerate(COLUMNS[: len(view.cards) // ROWS]):
            slots = range(column * ROWS, (column + 1) * ROWS)
            faces = tuple(face_at(view, slot) for slot in slots)
            rules = tuple(card_rule(view.box.cards[view.cards[slot]]) for slot in slots if view.cards[slot] != NOWHERE)
            alt = _column_alt(view, column)
            pictures[f"Column {letter}"] = Picture.of(alt, draw_column, letter, faces, rules, scene.names)
        for seat in range(len(view.players)):
            pictures[who(seat)] = Picture.of(_player_alt(view, seat), draw_player, _holdings(scene, seat), view.areas)
        pictures["Scores"] = _scores(scene)
        if selling or view.outcome:
            pictures["All columns"] = _columns(scene)
        elif view.with_leaders:
            pictures["Leaders"] = _auction(scene)
        return pictures

    def cards(self, box: NehemiahBox) -> Iterable[tuple[Part, Picture]]:
        return pictures_of(box)

    def aid(self, scene: Scene[NehemiahView]) -> Picture:
        alt = (
            "Player aid. On your turn, send a worker to a column's first free card, or activate one to use its card "
            "and then pay 1 gold each for exhausted cards above it. Activating row 4 clears the column. Points come "
            "from majorities at the wall, temple and guard, from gates, and from leftover wood and gold."
        )
        return Picture.of(alt, draw_aid)


def _work(scene: Scene[NehemiahView], seat: int, screen: Screen, gates: int) -> Picture:
    return Picture.of(_board_alt(scene.view), draw_work, board_of(scene), seat, screen, gates)


def _columns(scene: Scene[NehemiahView]) -> Picture:
    return Picture.of(_board_alt(scene.view), draw_table, board_of(scene), plates_of(scene.view, scene.names))


def _auction(scene: Scene[NehemiahView]) -> Picture:
    rows, plates = leaders.rows_of(scene)[: leaders.MOST_ROWS], plates_of(scene.view, scene.names)
    return Picture.of(_leaders_alt(rows), leaders.draw_auction, scene.view.round, rows, plates)


def _scores(scene: Scene[NehemiahView]) -> Picture:
    view = scene.view
    lines = [
        f"{who(seat)} has {cubes} at the {standing.area}, worth {standing.awards[seat]}."
        for standing in view.areas
        for seat, cubes in enumerate(standing.cubes)
        if cubes
    ]
    alt = f"Cubes. {' '.join(lines)} Gates left: {listed(map(str, view.gates_left)) or 'none'}."
    return Picture.of(alt, draw_scores, progress(view), view.areas, view.gates_left, scene.names, scene.marks)


def _holdings(scene: Scene[NehemiahView], seat: int) -> Holdings:
    view, player = scene.view, scene.view.players[seat]
    held = tuple((power, view.box.names[power]) for power in player.leaders)
    return Holdings(seat, scene.names[seat], seat == view.first, player.supply, player.gates, player.aside, held)


def _screen_alt(own: Holdings, screen: Screen) -> str:
    things = [f"{screen.wood} wood", f"{screen.gold} gold", count(screen.spare, "spare worker")]
    things += [count(screen.points + sum(own.gates), "point"), *(f"the {name}" for _, name in own.leaders)]
    return f"Your screen: {listed(things)}."


def _leaders_alt(rows: tuple[leaders.Row, ...]) -> str:
    def standing(row: leaders.Row) -> str:
        return "for sale now" if row.for_sale else "on offer" if row.owner is None else f"won by {who(row.owner)}"

    return " ".join(["Leaders.", *(f"{x.name}, {standing(x)}: {x.face.brief.lower()}." for x in rows)])


def _board_alt(view: NehemiahView) -> str:
    heading, note = progress(view)
    seats = ", ".join(who(seat) for seat in range(len(view.players)))
    cubes = "; ".join(f"{standing.area} {', '.join(map(str, standing.cubes))}" for standing in view.areas)
    alt = f"Nehemiah. {heading}, {note}. Cubes of {seats}: {cubes}. Cards from the top:"
    for column in range(len(view.cards) // ROWS):
        slots = [slot for slot in range(column * ROWS, (column + 1) * ROWS) if view.cards[slot] != NOWHERE]
        faces = (view.box.cards[view.cards[slot]].name + (" (taken)" if view.workers[slot] else "") for slot in slots)
        alt += f" {COLUMNS[column]}: {', '.join(faces) or 'none'}."
    return alt


def _ending_alt(view: NehemiahView) -> str:
    assert view.outcome
    scores = (f"{who(seat)} has {count(score, 'point')}" for seat, score in enumerate(view.outcome.scores))
    return f"Nehemiah is over, and the wall is rebuilt. {listed(scores)}."


def _column_alt(view: NehemiahView, column: int) -> str:
    lines = []
    for slot in range(column * ROWS, (column + 1) * ROWS):
        if view.cards[slot] != NOWHERE:
            worker, occupant = view.workers[slot], "free"
            if worker:
                owner = "a neutral" if worker.neutral else who(worker.owner)
                occupant = f"{owner}, {'exhausted' if worker.exhausted else 'standing'}"
            lines.append(f"{TAGS[slot]}, {view.box.cards[view.cards[slot]].name}: {occupant}.")
    return " ".join([f"Column {COLUMNS[column]}.", *(lines or ["It has no cards."])])


def _player_alt(view: NehemiahView, seat: int) -> str:
    player = view.players[seat]
    things = [count(standing.cubes[seat], f"{standing.area} cube") for standing in view.areas]
    things += [count(len(player.gates), "gate"), *(f"the {view.box.names[power]}" for power in player.leaders)]
    return f"{who(seat)} has {listed(things)}."


PAINTER = NehemiahPainter()
