"""The side board: the tile market, the milestone track and the endgame conditions."""

from engines.core import count
from engines.nucleum.views import Condition, NucleumBox, milestone_text
from render.kit import INK, WHITE, Canvas, Rect, Weight, inline, seat_mark, tag
from render.nucleum import palette
from render.nucleum.sections import GUTTER, HEADING, INNER, MARGIN, Section, grid, grid_height, headed, label, vacant
from render.nucleum.tiles import TILE_HEIGHT, action_tile

CONDITION_ICONS = (palette.TILE, "file-sign", "refresh", palette.TECHNOLOGY, "trophy")

_TIERS = ("#f4ecd8", "#ecdcae", "#e6c985", "#e0b364", "#db9c4e", "#d58540")
_ACROSS, _SPACE, _SEGMENT_TITLE = 7, 116, 58


class Market(Section, frozen=True):
    box: NucleumBox
    tiles: tuple[int | None, ...]
    left: int
    legal: tuple[int, ...] = ()
    changed: bool = False
    own_prices: tuple[int, ...] = ()
    """What the tiles cost a viewer who is buying one."""

    @property
    def prices(self) -> tuple[int, ...]:
        return self.own_prices or self.box.parts.side_board.market

    def draw(self) -> Canvas:
        height, prices = TILE_HEIGHT + 52, self.prices
        note = "what you pay now" if self.own_prices else "a second tile costs 2 Thaler more"
        canvas = headed("Market", grid_height(len(prices), 3, height), note, self.changed)
        *places, pile = ((x, y + 52, width, TILE_HEIGHT) for x, y, width, _ in grid(len(prices) + 1, 3, height))
        for slot, (place, tile) in enumerate(zip(places, self.tiles, strict=True)):
            x, y, width, _ = place
            if tile is None:
                vacant(canvas, place)
            else:
                canvas.paste(action_tile(self.box.tiles[tile], round(width)), (x, y))
            label(canvas, str(slot + 1), x + 4, y - 26, slot in self.legal, 28, palette.MIST)
            price = f"{prices[slot]} Thaler" if prices[slot] else "free"
            canvas.text(price, (x + width - 6, y - 24), 31, palette.BRASS, Weight.BOLD, "rm")
        vacant(canvas, pile, f"{count(self.left, 'tile')}\nleft to draw")
        return canvas

    def alt(self) -> str:
        offers = zip(self.tiles, self.prices, strict=True)
        texts = (f"{self.box.tiles[tile].name} for {price}" for tile, price in offers if tile is not None)
        return f"Market, with prices in Thaler: {'; '.join(texts) or 'empty'}."


class Milestones(Section, frozen=True):
    box: NucleumBox
    tiles: tuple[int, ...]
    nucleums: tuple[bool, ...]
    markers: tuple[tuple[int, ...], ...]
    """By seat."""
    counts: tuple[int, ...]
    """By segment, how often the viewer meets it; empty for a spectator."""
    kings_days: int
    legal: tuple[int, ...] = ()
    changed: bool = False

    def draw(self) -> Canvas:
        segments = [[s for s, of in self.box.segment_of.items() if of == index] for index in range(len(self.tiles))]
        heights = [_SEGMENT_TITLE + -(-len(spaces) // _ACROSS) * _SPACE + 4 for spaces in segments]
        note = f"{self.kings_days} of 3 King's Days held"
        canvas = headed("Milestones", sum(heights) + GUTTER * len(heights) + 84, note, self.changed)
        y = HEADING
        for index in reversed(range(len(segments))):
            self._segment(canvas, (MARGIN, y, INNER, heights[index]), index, segments[index])
            y += heights[index] + GUTTER
        self._bailout(canvas, y)
        return canvas

    def _segment(self, canvas: Canvas, place: Rect, index: int, spaces: list[int]) -> None:
        x, y, width, _ = place
        milestone, middle = self.box.parts.milestones[self.tiles[index]], y + _SEGMENT_TITLE / 2 + 1
        canvas.rect(place, palette.STEEL, 14)
        right = x + width - 10
        if index == len(self.nucleums):
            right -= canvas.pill(f"{inline(palette.TECHNOLOGY)} level 3", (right, middle), 27, palette.BRASS, "rm")
        elif self.nucleums[index]:
            right -= canvas.pill(f"{inline(palette.NUCLEUM)} nucleum", (right, middle), 27, palette.GLOW, "rm")
        if self.counts:
            right -= canvas.text(f"you: {self.counts[index]}", (right - 14, middle), 28, palette.MIST, anchor="rm") + 14
        canvas.icon(palette.THINGS[milestone.tally.of], (x + 34, middle), 40, palette.BRASS)
        title = (x + 64, y + 2, right - x - 80, _SEGMENT_TITLE - 2)
        canvas.paragraph(f"VP {milestone_text(milestone)}", title, 31, WHITE, Weight.BOLD, "lm", 1.0)
        step = (width - 12) / min(_ACROSS, max(5, len(spaces)))
        for position, space in enumerate(spaces):
            row, column = divmod(position, _ACROSS)
            self._space(
                canvas, (x + 10 + column * step, y + _SEGMENT_TITLE + row * _SPACE, step - 8, _SPACE - 6), space
            )

    def _space(self, canvas: Canvas, place: Rect, space: int) -> None:
        x, y, width, _ = place
        canvas.rect(place, _TIERS[self.box.tier_of[space]], 10)
        if space in self.legal:
            canvas.paste(tag(str(space), 27), (x + 2, y + 28), "lm")
        else:
            canvas.text(str(space), (x + 9, y + 28), 36, INK, Weight.BLACK)
        canvas.text(f"×{self.box.multiplier(space)}", (x + width - 6, y + 28), 28, INK, Weight.MEDIUM, "rm")
        seats = [seat for seat, markers in enumerate(self.markers) if space in markers]
        pitch = min(44, (width - 42) / max(1, len(seats) - 1))
        for index, seat in enumerate(seats):
            centre = (x + width / 2 + (index - (len(seats) - 1) / 2) * pitch, y + 80)
            canvas.paste(seat_mark(seat, 44 if len(seats) < 3 else 38, edge=INK), centre, "mm")
        if space == self.box.top_space and not seats:
            canvas.text("+9 VP", (x + width / 2, y + 80), 28, INK, Weight.BOLD, "mm")

    def _bailout(self, canvas: Canvas, y: int) -> None:
        canvas.rect((MARGIN, y, INNER, 84), palette.STEEL, 14)
        label(canvas, "0", MARGIN + 12, y + 42, 0 in self.legal, 32, WHITE)
        canvas.text("2 Thaler and 1 worker now,", (MARGIN + 84, y + 26), 28, palette.MIST, Weight.MEDIUM)
        canvas.text("−3 VP at the end", (MARGIN + 84, y + 60), 28, palette.MIST, Weight.MEDIUM)
        x = MARGIN + INNER - 12
        for seat, markers in reversed(list(enumerate(self.markers))):
            if 0 in markers:
                x -= canvas.text(f"×{markers.count(0)}", (x, y + 42), 28, WHITE, anchor="rm", fit=52)
                canvas.paste(seat_mark(seat, 42), (x - 2, y + 42), "rm")
                x -= 56

    def alt(self) -> str:
        goals = (milestone_text(self.box.parts.milestones[tile]) for tile in self.tiles)
        return f"The milestone track. From the lowest segment up, markers score {'; '.join(goals)}."


class Endgame(Section, frozen=True):
    met: tuple[int | None, ...]
    needed: int
    changed: bool = False

    def draw(self) -> Canvas:
        canvas = headed("Endgame", 150, f"{self._tally()} · 3 VP to whoever meets one", self.changed)
        for place, condition, icon, seat in zip(grid(5, 5, 150), Condition, CONDITION_ICONS, self.met, strict=True):
            x, y, width, _ = place
            fill, ink = (palette.STEEL, WHITE) if seat is None else (palette.BRASS, INK)
            canvas.rect(place, fill, 14)
            canvas.icon(icon, (x + width / 2 - (0 if seat is None else 28), y + 38), 48, ink)
            if seat is not None:
                canvas.paste(seat_mark(seat, 46, edge=INK), (x + width / 2 + 28, y + 38), "mm")
            canvas.paragraph(condition, (x + 4, y + 70, width - 8, 74), 26, ink, Weight.SEMIBOLD, "mm", 1.1)
        return canvas

    def alt(self) -> str:
        met = [condition for condition, seat in zip(Condition, self.met, strict=True) if seat is not None]
        return f"Endgame conditions: {self._tally()}{': ' if met else ''}{', '.join(met)}."

    def _tally(self) -> str:
        return f"{sum(seat is not None for seat in self.met)} met, {self.needed} needed"
