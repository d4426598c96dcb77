"""Which pictures a viewer gets, and their alt text."""

from msgspec.structs import replace

from engines.core import count, listed, who
from engines.nehemiah.views import COLUMNS, LEADERS, NOWHERE, ROWS, TAGS, NehemiahView
from render.kit import Painter, Picture, Scene
from render.nehemiah.aid import draw_aid
from render.nehemiah.closeups import draw_column, draw_leaders, draw_player, draw_screen
from render.nehemiah.table import draw_ending, draw_playing_area, draw_table, named, progress


class NehemiahPainter(Painter[NehemiahView]):
    accent = 0xB8893A

    def table(self, scene: Scene[NehemiahView]) -> Picture:
        if scene.view.outcome:
            return Picture.of(_ending_alt(scene.view), draw_ending, scene.view, scene.names)
        return Picture.of(_board_alt(scene.view), draw_table, scene.view, scene.names, scene.marks)

    def panel(self, scene: Scene[NehemiahView], deciding: bool) -> list[Picture]:
        view = scene.view
        if view.seat is None or view.screen is None:
            return [self.table(scene)]
        if deciding:
            # Who has sealed a bid is not drawn here, so it must not cause a redraw.
            shown = replace(view, players=tuple(replace(player, sealed=False) for player in view.players))
            board = Picture.of(_board_alt(view), draw_playing_area, shown, scene.marks)
            return [_leaders(view), board] if view.lot or view.on_offer else [board]
        screen, own = view.screen, view.players[view.seat]
        gates, held = sum(own.gates), named(view, *own.leaders)
        things = [f"{screen.wood} wood", f"{screen.gold} gold", count(screen.spare, "spare worker")]
        things += [count(screen.points + gates, "point"), *(f"the {name}" for _, name in held)]
        alt = f"Your screen: {listed(things)}."
        return [Picture.of(alt, draw_screen, view.seat, scene.names[view.seat], screen, gates, held)]

    def closeups(self, scene: Scene[NehemiahView]) -> dict[str, Picture]:
        view = scene.view
        pictures = {"Leaders on offer": _leaders(view)} if view.lot or view.on_offer else {}
        for column in range(len(view.cards) // ROWS):
            alt = _column_alt(view, column)
            pictures[f"Column {COLUMNS[column]}"] = Picture.of(alt, draw_column, view, scene.names, column)
        for seat, name in enumerate(scene.names):
            pictures[who(seat)] = Picture.of(_player_alt(view, seat), draw_player, view, name, seat)
        return pictures

    def aid(self, scene: Scene[NehemiahView]) -> Picture:
        alt = (
            "Player aid. On your turn, send a worker to a column's first free card, or activate one to use its card "
            "and then pay 1 gold each for exhausted cards above it. Activating row 4 clears the column. Points come "
            "from majorities at the wall, temple and guard, from gates, and from leftover wood and gold."
        )
        return Picture.of(alt, draw_aid, scene.view.box)


def _leaders(view: NehemiahView) -> Picture:
    lines = [
        f"{name}{', for sale now' if view.lot and index == 0 else ''}: {LEADERS[power].brief.lower()}."
        for index, (power, name) in enumerate(named(view, view.lot, *view.on_offer))
    ]
    alt = " ".join(["Leaders on offer.", *lines])
    return Picture.of(alt, draw_leaders, named(view, view.lot), named(view, *view.on_offer), view.round)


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
    things += [count(len(player.gates), "gate"), *(f"the {name}" for _, name in named(view, *player.leaders))]
    return f"{who(seat)} has {listed(things)}."


PAINTER = NehemiahPainter()
