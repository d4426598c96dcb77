"""A player's own board: buildings, mines and turbines, and the income tracks."""

from engines.core import capitalized
from engines.nucleum.views import (
    BUILDINGS,
    MINES,
    NUMERALS,
    TRACKS,
    TURBINES,
    Kind,
    NucleumBox,
    Ongoing,
    Piece,
    gain_text,
    ongoing_text,
    signs,
    step_outlook,
    track_pay,
)
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, inline, split
from render.nucleum import palette
from render.nucleum.page import GAP, INNER, MARGIN, Section, area, badge, vacant
from render.nucleum.signs import phrase, signed


class Buildings(Section, frozen=True):
    box: NucleumBox
    places: tuple[str, ...]
    """By building, the city that it stands in."""
    energized: tuple[bool, ...]

    def draw(self, canvas: Canvas) -> None:
        cards = split(area(canvas), len(BUILDINGS), 3, GAP)
        for piece, face in enumerate(self.box.buildings):
            x, y, width, height = card = cards[piece % 4 * 3 + piece // 4]
            built, lit = self.places[piece], self.energized[piece]
            canvas.rect(card, palette.STEEL if built else palette.CREAM, 12)
            ink, room, rows = (
                WHITE if built else INK,
                width - 18,
                [y + height * share for share in (0.15, 0.39, 0.63, 0.86)],
            )
            title = f"{signs.KINDS[face.icons[0]]} {self.box.piece_names[piece]}"
            phrase(canvas, title, (x + 6, rows[0]), 30, ink, width - 10, weight=Weight.BOLD)
            need = f"{face.need}{signs.POWER}"
            if built:
                phrase(canvas, f"in {built}", (x + 10, rows[1]), SMALLEST, palette.MIST, room)
            else:
                phrase(canvas, f"{face.cost}{signs.THALER}", (x + 10, rows[1]), 33, INK, weight=Weight.BLACK)
                phrase(canvas, f"needs {need}", (x + width - 8, rows[1]), 29, INK, anchor="r")
            gives = signed(gain_text(face.benefit))
            gives = f"{signs.POWER} energized" if lit else f"needs {need}" if built else gives
            phrase(canvas, gives, (x + 10, rows[2]), SMALLEST, palette.SPARK if lit else ink, room)
            each = f" per {signs.KINDS[face.icons[0]]}" * (Kind.GOVERNMENT in face.icons)
            phrase(canvas, f"{face.vp} VP{each}", (x + 10, rows[3]), SMALLEST, ink, room, weight=Weight.BOLD)

    def alt(self) -> str:
        built = (f"{name} in {place}" for name, place in zip(self.box.piece_names, self.places, strict=False) if place)
        return f"The twelve buildings, with cost, power and reward. Built: {', '.join(built) or 'none'}."


def _turbine_text(ability: Ongoing | None) -> str:
    if ability is None:
        return "Energize: by experiment"
    return signed(ongoing_text(ability).removeprefix("Every ").removeprefix("When you "))


class Industry(Section, frozen=True):
    box: NucleumBox
    experiment: int | None
    places: tuple[str, ...]
    """By piece, the city that it stands in."""

    def draw(self, canvas: Canvas) -> None:
        for number, (x, y, width, height) in enumerate(split(area(canvas), 4, 1, GAP)):
            row, numeral = self.box.rows[number], NUMERALS[number]
            own = None if self.experiment is None else self.box.parts.experiments[self.experiment].turbine.ability
            holds, cost = f"holds {row.capacity}{signs.URANIUM}", f"{row.workers}{signs.WORKER}"
            mine, turbine = (x, y, 330, height - 46), (x + 336, y, width - 336, height - 46)
            self._card(canvas, mine, f"{signs.KINDS[Kind.MINE]} Mine {numeral}", cost, holds, MINES[number])
            title, does = f"{signs.KINDS[Kind.TURBINE]} Turbine {numeral}", _turbine_text(row.ability or own)
            self._card(canvas, turbine, title, cost, does, TURBINES[number])
            pair = f"{inline('link-variant')} both: {signed(gain_text(row.pair))}"
            phrase(canvas, pair, (x + 333, y + height - 23), SMALLEST, palette.BRASS, 600, "m")

    def _card(self, canvas: Canvas, box: Rect, title: str, cost: str, does: str, piece: int) -> None:
        x, y, width, height = box
        built = self.places[piece]
        ink = WHITE if built else INK
        canvas.rect(box, palette.STEEL if built else palette.CREAM, 12)
        corner = inline("check-bold") if built else cost
        taken = phrase(canvas, corner, (x + width - 10, y + height * 0.29), 33, ink, anchor="r", weight=Weight.BLACK)
        phrase(canvas, title, (x + 8, y + height * 0.29), 33, ink, width - taken - 24, weight=Weight.BOLD)
        does = f"in {built}" if built and piece in MINES else does
        phrase(canvas, does, (x + 12, y + height * 0.73), 29, ink, width - 20, weight=Weight.MEDIUM)

    def alt(self) -> str:
        built = (
            f"{self.box.piece_names[each]} in {self.places[each]}" for each in (*MINES, *TURBINES) if self.places[each]
        )
        return f"The four mines and turbines, with cost and ability. Built: {', '.join(built) or 'none'}."


class Works(Section, frozen=True):
    box: NucleumBox
    places: tuple[str, ...]
    pieces: tuple[Piece | None, ...]

    def draw(self, canvas: Canvas) -> None:
        for index, card in enumerate(split(area(canvas), len(self.pieces), 4, 6)):
            (x, y, width, height), piece = card, self.pieces[index]
            title = f"{signs.KINDS[self.box.piece_icons[index][0]]} {NUMERALS[index % 4]}"
            if piece is None:
                vacant(canvas, card, title)
                continue
            state = f"{piece.uranium} of {piece.capacity}{signs.URANIUM}" * bool(piece.capacity)
            if piece.building:
                state = "energized" if piece.energized else f"needs {piece.building.need}{signs.POWER}"
            canvas.rect(card, palette.SPARK if piece.energized else palette.CREAM, 12)
            for text, size, share in ((title, 36, 0.22), (self.places[index], 28, 0.55), (state, 28, 0.82)):
                phrase(canvas, text, (x + width / 2, y + height * share), size, INK, width - 8, "m")

    def alt(self) -> str:
        built = (f"{name} in {place}" for name, place in zip(self.box.piece_names, self.places, strict=True) if place)
        return f"Built: {', '.join(built) or 'nothing'}."


class Income(Section, frozen=True):
    box: NucleumBox
    markers: tuple[int, ...]
    played: int
    steps: tuple[int, ...]
    """By track, the steps that are on offer."""
    tags: tuple[str, ...]

    def draw(self, canvas: Canvas) -> None:
        tracks = self.box.parts.income
        pitch = INNER / len(tracks.under_slot)
        area(canvas, "Tiles played", "a value pays only under a played tile")
        for slot in dict.fromkeys(tracks.under_slot):
            box = (
                MARGIN + tracks.under_slot.index(slot) * pitch + 2,
                48,
                tracks.under_slot.count(slot) * pitch - 4,
                50,
            )
            played = slot <= self.played
            canvas.rect(box, palette.BRASS if played else None, 8, palette.BRASS if played else palette.RIVET, 3)
            canvas.text(str(slot), (box[0] + box[2] / 2, 73), 30, INK if played else palette.MIST, Weight.BOLD, "mm")
        values = ((tracks.thaler, tracks.thaler_vp), (tracks.workers, tracks.workers_vp), (tracks.vp, ()))
        for track, (amounts, points) in enumerate(values):
            top = 112 + track * 228
            self._heading(canvas, track, top)
            for space, amount in enumerate(amounts):
                self._cell(canvas, track, space, (MARGIN + space * pitch + 1, top + 104, pitch - 2, 62), amount)
                if points and points[space]:
                    at = (MARGIN + (space + 0.5) * pitch, top + 186)
                    canvas.text(f"+{points[space]}", at, SMALLEST, palette.BRASS, anchor="mm")
            if points and not any(points[:2]):
                canvas.text("and VP", (MARGIN + 2, top + 186), SMALLEST, palette.BRASS)

    def _heading(self, canvas: Canvas, track: int, top: int) -> None:
        name, marker = capitalized(TRACKS[track]), self.markers[track]
        phrase(canvas, signs.TRACK_SIGNS[track], (MARGIN, top + 28), 42, WHITE)
        if self.tags[track]:
            badge(canvas, name, (MARGIN + 62 + (42 if len(name) < 3 else 76), top + 28), True)
        else:
            canvas.text(name, (MARGIN + 62, top + 28), 36, WHITE, Weight.BOLD)
        now = f"pays up to {signed(track_pay(self.box, track, marker))}"
        phrase(canvas, now, (MARGIN + INNER, top + 28), 30, WHITE, 560, "r")
        outlook = step_outlook(self.box, track, marker, self.steps[track]) if self.steps[track] else []
        phrase(canvas, signed(" · ".join(outlook)), (MARGIN, top + 78), 30, palette.GLOW, INNER)

    def _cell(self, canvas: Canvas, track: int, space: int, box: Rect, amount: int) -> None:
        marker = self.markers[track]
        passed, gained = space < marker, marker <= space < marker + self.steps[track]
        fill = palette.CREAM if passed else palette.STEEL
        canvas.rect(box, fill, 8, palette.GLOW if gained else None, 4)
        at = (box[0] + box[2] / 2, box[1] + box[3] / 2)
        canvas.text(str(amount), at, 30, INK if passed else WHITE, Weight.BOLD, "mm")

    def alt(self) -> str:
        pays = (track_pay(self.box, track, marker) for track, marker in enumerate(self.markers))
        return f"The income tracks pay up to: {'; '.join(pays)}."
