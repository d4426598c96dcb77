"""The body of a player's board: income tracks, buildings, mines and turbines."""

from itertools import groupby

import msgspec

from engines.nucleum.views import (
    BUILDINGS,
    INCOME_BONUSES,
    MINES,
    NUMERALS,
    TRACKS,
    TURBINES,
    IndustryRow,
    Kind,
    NucleumBox,
    ongoing_text,
)
from render.kit import INK, SEATS, WHITE, Canvas, Rect, Weight, inline, seat_mark
from render.nucleum import palette
from render.nucleum.sections import HEADING, INNER, MARGIN, Section, headed, label

_LABELS, _TRACK = 64, 78


class Income(Section, frozen=True):
    box: NucleumBox
    seat: int
    markers: tuple[int, ...]
    played: int

    def draw(self) -> Canvas:
        income = self.box.parts.income
        canvas = headed("Income", 46 + 3 * _TRACK + 34, "best value left of the marker, under a tile")
        step = (INNER - _LABELS) / (len(income.under_slot) + 1)
        left = MARGIN + _LABELS
        canvas.text("slot", (MARGIN, HEADING + 19), 26, palette.MIST, Weight.MEDIUM)
        column = 0
        for slot, run in groupby(income.under_slot):
            span, used = len(list(run)), slot <= self.played
            place = (left + column * step, HEADING, span * step - 4, 38)
            canvas.rect(place, palette.BRASS if used else None, 8, palette.BRASS if used else palette.RIVET)
            centre = (place[0] + place[2] / 2, HEADING + 19)
            canvas.text(str(slot), centre, 26, INK if used else palette.MIST, Weight.BOLD, "mm")
            column += span
        covered = sum(slot <= self.played for slot in income.under_slot)
        tracks = (
            (palette.THALER, income.thaler, income.thaler_vp),
            (palette.WORKER, income.workers, income.workers_vp),
            (None, income.vp, (0,) * len(income.vp)),
        )
        for row, ((icon, values, extras), marker) in enumerate(zip(tracks, self.markers, strict=True)):
            y = HEADING + 46 + row * _TRACK
            if icon:
                palette.token(canvas, icon, (MARGIN + 26, y + 36), 26)
            else:
                canvas.text("VP", (MARGIN + 26, y + 36), 34, WHITE, Weight.BLACK, "mm")
            for space, cell in enumerate((*zip(values, extras, strict=True), None)):
                place = (left + space * step, y, step - 4, _TRACK - 6)
                self._space(canvas, place, cell, space == marker, space == min(marker, covered) - 1)
        y, first = HEADING + 46 + 3 * _TRACK + 16, len(income.under_slot) + 1 - len(INCOME_BONUSES)
        canvas.text(
            "VP at the end for a marker here", (left + first * step - 8, y), 26, palette.MIST, Weight.MEDIUM, "rm"
        )
        for space, bonus in enumerate(INCOME_BONUSES, first):
            canvas.text(str(bonus), (left + (space + 0.5) * step - 2, y), 28, palette.BRASS, Weight.BOLD, "mm")
        return canvas

    def _space(self, canvas: Canvas, place: Rect, cell: tuple[int, int] | None, marker: bool, paying: bool) -> None:
        x, y, width, height = place
        fill, ink = (palette.CREAM, INK) if paying else (palette.STEEL, WHITE)
        if marker:
            fill, ink = SEATS[self.seat].colour, SEATS[self.seat].ink
        canvas.rect(place, fill, 8)
        if marker:
            canvas.paste(seat_mark(self.seat, 34, ink, None), (x + width / 2, y + height / 2), "mm")
        elif cell:
            amount, vp = cell
            canvas.text(str(amount), (x + width / 2, y + (24 if vp else 36)), 30, ink, Weight.BOLD, "mm", width - 4)
            if vp:
                note_ink = palette.SEPIA if paying else palette.BRASS
                canvas.text(f"{vp}VP", (x + width / 2, y + 55), 20, note_ink, Weight.BOLD, "mm", width - 2)
        else:
            canvas.icon("flag-checkered", (x + width / 2, y + height / 2), 32, palette.MIST)

    def alt(self) -> str:
        markers = ", ".join(f"{track} on space {space}" for track, space in zip(TRACKS, self.markers, strict=True))
        return f"Income markers: {markers}. The last three spaces score {'/'.join(map(str, INCOME_BONUSES))} VP."


class Built(msgspec.Struct, frozen=True):
    """Where a piece stands."""

    site: str
    energized: bool
    uranium: int


class Works(Section, frozen=True):
    box: NucleumBox
    pieces: tuple[Built | None, ...]
    """By piece."""
    legal: tuple[int, ...]

    def _built(self, pieces: range) -> str:
        names = [f"{self.box.piece_names[piece]} on {built.site}" for piece in pieces if (built := self.pieces[piece])]
        return ", ".join(names) or "none"

    def _ground(self, canvas: Canvas, place: Rect, piece: int) -> tuple[str, str]:
        """A piece still to build is a pale tile, and a built one the hollow that it left. Returns two inks for it."""
        built = self.pieces[piece]
        canvas.rect(place, palette.STEEL if built else palette.CREAM, 12)
        return (WHITE, palette.MIST) if built else (INK, palette.SEPIA)


class Buildings(Works, frozen=True):
    def draw(self) -> Canvas:
        height, width = 98, (INNER + 10) / 3
        canvas = headed("Buildings", 44 + 4 * height, f"cost · {inline(palette.POWER)}needed · benefit · final VP")
        for column, kind in enumerate((Kind.RESIDENCE, Kind.FACTORY, Kind.LABORATORY)):
            x = MARGIN + column * width
            canvas.text(f"{inline(palette.KINDS[kind])} {kind.title()}", (x + 4, HEADING + 16), 31, WHITE, Weight.BOLD)
            for level in range(4):
                self._tile(canvas, (x, HEADING + 44 + level * height, width - 10, height - 8), 4 * column + level)
        return canvas

    def _tile(self, canvas: Canvas, place: Rect, piece: int) -> None:
        x, y, width, _ = place
        building, built = self.box.buildings[piece], self.pieces[piece]
        ink, soft = self._ground(canvas, place, piece)
        label(canvas, NUMERALS[piece % 4], x + 6, y + 27, piece in self.legal, 26, ink)
        where = built.site if built else f"{building.cost}{inline(palette.THALER)}"
        canvas.text(where, (x + 88, y + 26), 31, ink, Weight.BOLD)
        if built and built.energized:
            canvas.pill(f"{inline(palette.POWER)}on", (x + width - 8, y + 27), 25, palette.SPARK, "rm")
        else:
            canvas.text(f"{inline(palette.POWER)}{building.need}", (x + width - 12, y + 26), 31, ink, Weight.BOLD, "rm")
        each = f"/{inline(palette.KINDS[building.icons[0]])}" if Kind.GOVERNMENT in building.icons else ""
        taken = canvas.text(f"{building.vp} VP{each}", (x + width - 12, y + 67), 28, soft, anchor="rm")
        canvas.text(palette.shorthand(building.benefit), (x + 12, y + 67), 28, soft, fit=width - taken - 32)

    def alt(self) -> str:
        return f"Buildings built: {self._built(BUILDINGS)}."


class Industry(Works, frozen=True):
    experiment: int | None

    def draw(self) -> Canvas:
        height = 88
        canvas = headed("Industry", 44 + 4 * height)
        titles = (
            (4, "Cost"),
            (100, f"{inline(palette.KINDS[Kind.MINE])} Mine"),
            (346, "Both"),
            (450, f"{inline(palette.KINDS[Kind.TURBINE])} Turbine"),
        )
        for x, title in titles:
            canvas.text(title, (MARGIN + x, HEADING + 16), 31, WHITE, Weight.BOLD)
        for index, row in enumerate(self.box.rows):
            y = HEADING + 44 + index * height
            canvas.text(f"{row.workers}{inline(palette.WORKER)}", (MARGIN + 4, y + 40), 34, WHITE, Weight.BOLD)
            self._mine(canvas, (MARGIN + 96, y, 224, height - 8), index, row)
            self._turbine(canvas, (MARGIN + 446, y, INNER - 446, height - 8), index, row)
            paired = self.pieces[MINES[index]] and self.pieces[TURBINES[index]]
            canvas.rect((MARGIN + 320, y + 18, 126, 44), palette.MET if paired else palette.RIVET)
            text = inline("check-bold") if paired else palette.shorthand(row.pair)
            canvas.text(text, (MARGIN + 383, y + 40), 29, WHITE, Weight.BOLD, "mm", 118)
        return canvas

    def _mine(self, canvas: Canvas, place: Rect, index: int, row: IndustryRow) -> None:
        x, y, width, height = place
        built = self.pieces[MINES[index]]
        ink, _ = self._ground(canvas, place, MINES[index])
        label(canvas, NUMERALS[index], x + 6, y + height / 2, MINES[index] in self.legal, 26, ink)
        if built:
            canvas.text(built.site, (x + width - 12, y + 21), 27, ink, Weight.BOLD, "rm")
        for cube in range(row.capacity):
            centre = (x + width - 26 - (row.capacity - 1 - cube) * 35, y + (57 if built else height / 2))
            if built and cube < built.uranium:
                palette.token(canvas, palette.URANIUM, centre, 16)
            else:
                canvas.circle(centre, 15, None, palette.MIST if built else palette.SEPIA, 3)

    def _turbine(self, canvas: Canvas, place: Rect, index: int, row: IndustryRow) -> None:
        x, y, width, height = place
        built = self.pieces[TURBINES[index]]
        ink, _ = self._ground(canvas, place, TURBINES[index])
        label(canvas, NUMERALS[index], x + 6, y + height / 2, TURBINES[index] in self.legal, 26, ink)
        taken = canvas.text(built.site, (x + width - 12, y + height / 2), 27, ink, Weight.BOLD, "rm") if built else 0
        ability = row.ability
        if ability is None and self.experiment is not None:
            ability = self.box.parts.experiments[self.experiment].turbine.ability
        text = ongoing_text(ability) if ability else "Your experiment's ability"
        canvas.paragraph(text, (x + 80, y + 4, width - 98 - taken, height - 8), 28, ink, anchor="lm", leading=1.1)

    def alt(self) -> str:
        return f"Mines: {self._built(MINES)}. Turbines: {self._built(TURBINES)}."
