"""The top of a player's board: who they are, what they have, and their action tiles."""

from engines.core import count
from engines.nucleum.views import NucleumBox
from render.kit import WHITE, Canvas, Weight, changed_spark, name_plate
from render.nucleum import palette
from render.nucleum.sections import HEADING, INNER, MARGIN, WIDTH, Section, grid, grid_height, headed, label, vacant
from render.nucleum.tiles import TILE_HEIGHT, action_tile, small_tile

_MOST_IN_WORDS = 16
"""A larger pool shows only icons, or its picture would be taller than a phone."""


class Plate(Section, frozen=True):
    seat: int
    name: str
    vp: int
    changed: bool

    def draw(self) -> Canvas:
        canvas = Canvas.new(WIDTH, 84, palette.IRON)
        canvas.paste(name_plate(self.seat, self.name, INNER, 68, f"{self.vp} VP"), (MARGIN, 14))
        if self.changed:
            canvas.paste(changed_spark(36), (WIDTH - MARGIN, 19), "mm")
        return canvas

    def alt(self) -> str:
        return f"{self.name}, with {self.vp} VP."


class Purse(Section, frozen=True):
    thaler: int
    workers: int
    uranium: int
    achievements: int

    def draw(self) -> Canvas:
        canvas = Canvas.new(WIDTH, 116, palette.IRON)
        holdings = (
            (palette.THALER, self.thaler, "Thaler"),
            (palette.WORKER, self.workers, "workers"),
            (palette.URANIUM, self.uranium, "uranium"),
            (palette.ACHIEVEMENT, self.achievements, "achievements"),
        )
        for (x, _, width, _), (icon, amount, noun) in zip(grid(4, 4, 0), holdings, strict=True):
            canvas.rect((x, 10, width, 102), palette.STEEL, 14)
            palette.token(canvas, icon, (x + width / 2 - 32, 45), 25)
            canvas.text(str(amount), (x + width / 2 + 4, 45), 48, WHITE, Weight.BLACK, fit=width / 2 - 10)
            canvas.text(noun, (x + width / 2, 89), 28, palette.MIST, Weight.MEDIUM, "mm")
        return canvas

    def alt(self) -> str:
        return (
            f"{self.thaler} Thaler, {count(self.workers, 'worker')}, "
            f"{self.uranium} uranium, {count(self.achievements, 'achievement')}."
        )


class Pool(Section, frozen=True):
    box: NucleumBox
    tiles: tuple[int, ...]
    legal: tuple[int, ...] = ()

    def draw(self) -> Canvas:
        hoard = len(self.tiles) > _MOST_IN_WORDS
        columns, height = (7, 76 + 42) if hoard else (3 if len(self.tiles) <= 9 else 4, TILE_HEIGHT + 42)
        if not self.tiles:
            canvas = headed("Tiles", 72)
            vacant(canvas, (MARGIN, HEADING, INNER, 72), "None: a Recharge brings back those that were played")
            return canvas
        canvas = headed("Tiles", grid_height(len(self.tiles), columns, height))
        for (x, y, width, _), index in zip(grid(len(self.tiles), columns, height), self.tiles, strict=True):
            tile = self.box.tiles[index]
            face = small_tile(tile, round(width), 76) if hoard else action_tile(tile, round(width))
            canvas.paste(face, (x, y + 42))
            label(canvas, tile.tag, x + 4, y + 21, index in self.legal, 26, palette.MIST)
        return canvas

    def alt(self) -> str:
        tiles = (self.box.tiles[index] for index in self.tiles)
        return f"Tiles: {'; '.join(f'{tile.tag} {tile.name}' for tile in tiles) or 'none'}."


class Slots(Section, frozen=True):
    box: NucleumBox
    played: tuple[int, ...]
    income: tuple[int, int, int]

    def draw(self) -> Canvas:
        canvas = headed("Played", 76, self._payment())
        for slot, place in enumerate(grid(self.box.slots, 8, 76)):
            if slot < len(self.played):
                canvas.paste(small_tile(self.box.tiles[self.played[slot]], round(place[2]), 76), place[:2])
            else:
                vacant(canvas, place, str(slot + 1))
        return canvas

    def alt(self) -> str:
        return f"{len(self.played)} of {self.box.slots} slots are used. {self._payment()}."

    def _payment(self) -> str:
        thaler, workers, vp = self.income
        return f"Recharge pays {thaler} Thaler, {count(workers, 'worker')}, {vp} VP"
