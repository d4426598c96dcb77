"""What resources buy: the face-up quests and the heirlooms, as cards and as lines."""

from typing import NamedTuple

from PIL import Image

from engines.core import count
from engines.nocturion.views import NONE, PIECES, Goal, NocturionBox, effect_label
from render.kit import SMALLEST, WIDTH, Canvas, Colour, Weight, inline, mix, sprite, tag
from render.nocturion import palette
from render.nocturion.palette import BONE, EDGE, GAP, GILT, GROUND, INNER, MARGIN, MIST, NIGHT, STONE, WINE
from render.nocturion.pieces import (
    BANNER_HEIGHT,
    Tags,
    draw_changed,
    draw_cost,
    draw_name,
    effect_words,
    points_badge,
    sheet,
    stash_bar,
)

GOAL_HEIGHT = 50
HEIRLOOM_HEIGHT = 102
_WIDTH, _HEIGHT = (INNER - 2 * GAP) // 3, 164
_HEADING = 38
_FOOT = BANNER_HEIGHT + 3 * (_HEADING + _HEIGHT) + 2


class Purse(NamedTuple):
    """What a player has to buy with."""

    house: int
    worn: tuple[int, ...]
    stash: tuple[int, ...]
    limit: int | None


def draw_quests(
    box: NocturionBox,
    quests: tuple[int, ...],
    decks: tuple[int, ...],
    purse: Purse | None,
    affordable: tuple[Goal, ...],
    tags: Tags,
    marks: frozenset[str],
) -> Image.Image:
    canvas = sheet("Quests", f"{inline('check-circle-outline')} marks what you have" if purse else "")
    for slot, quest in enumerate(quests):
        level, place = divmod(slot, 3)
        x, y = MARGIN + place * (_WIDTH + GAP), BANNER_HEIGHT - 4 + _HEADING + level * (_HEADING + _HEIGHT)
        locked = purse is not None and len(purse.worn) <= level
        if place == 0:
            needs = f"{inline('lock' if locked else 'diamond-stone')} Needs {count(level + 1, 'heirloom')}"
            canvas.text(needs, (x + 2, y - 18), SMALLEST, MIST if locked else GILT, Weight.BOLD)
            canvas.text(f"{decks[level]} more", (WIDTH - MARGIN, y - 18), SMALLEST, MIST, Weight.MEDIUM, "rm")
        lit = quest != NONE and any(goal.quest == quest for goal in affordable)
        stash = purse.stash if purse else ()
        canvas.paste(card(box, quest, stash, tags.get(f"quest:{slot}", ""), lit, locked), (x, y))
        if f"quest:{slot}" in marks:
            draw_changed(canvas, (x, y, _WIDTH, _HEIGHT))
    if purse is None:
        return canvas.image.crop((0, 0, WIDTH, _FOOT + MARGIN))
    if purse.house != NONE:
        draw_heirlooms(canvas, _FOOT + 4, box, purse, affordable, tags)
    canvas.paste(stash_bar(purse.stash, purse.limit), (MARGIN, _FOOT + 4 + HEIRLOOM_HEIGHT + 6))
    return canvas.image


def _colours(ground: Colour, lit: bool) -> tuple[Colour, Colour]:
    return (palette.PARCHMENT, palette.SEPIA) if lit else (ground, BONE)


@sprite
def card(box: NocturionBox, index: int, stash: tuple[int, ...], label: str, lit: bool, locked: bool) -> Image.Image:
    canvas, area = Canvas.new(_WIDTH, _HEIGHT, NIGHT), (0, 0, _WIDTH, _HEIGHT)
    if index == NONE:
        canvas.rect(area, None, 12, mix(GROUND, EDGE, 0.5))
        canvas.text("No quest", (_WIDTH / 2, _HEIGHT / 2), SMALLEST, MIST, Weight.MEDIUM, "mm")
        return canvas.image
    quest, (fill, ink) = box.quests[index], _colours(GROUND if locked else mix(STONE, WINE, 0.6), lit)
    canvas.rect(area, fill, 12)
    canvas.text(quest.name, (8, 23), 29, ink, Weight.BOLD, fit=_WIDTH - 12)
    draw_cost(canvas, quest.cost, (8, 67), 46, _WIDTH - 66, stash)
    canvas.paste(points_badge(quest.points, 50), (_WIDTH - 4, 68), "rm")
    room = _WIDTH - 16 - 50 * bool(label)
    words = effect_words(quest.effect, SMALLEST, 1.6 * room)
    canvas.paragraph(words, (9, 96, room, 64), SMALLEST, ink if lit else MIST, anchor="lm", leading=1.12)
    if label:
        canvas.paste(tag(label, 30), (_WIDTH - 3, _HEIGHT - 5), "rb")
    return canvas.image


def draw_heirlooms(
    canvas: Canvas, top: int, box: NocturionBox, purse: Purse, affordable: tuple[Goal, ...], tags: Tags
) -> None:
    for piece in range(len(PIECES)):
        label = tags.get(f"piece:{piece}", "")
        lit = bool(label) or any(goal.piece == piece for goal in affordable)
        canvas.paste(_heirloom(box, purse, piece, label, lit), (MARGIN + piece * (_WIDTH + GAP), top))


@sprite
def _heirloom(box: NocturionBox, purse: Purse, piece: int, label: str, lit: bool) -> Image.Image:
    canvas, area = Canvas.new(_WIDTH, HEIRLOOM_HEIGHT, NIGHT), (0, 0, _WIDTH, HEIRLOOM_HEIGHT)
    heirloom, (fill, ink) = box.houses[purse.house].heirlooms[piece], _colours(STONE, lit)
    if piece in purse.worn:
        canvas.rect(area, palette.HOUSE_COLOURS[purse.house], 12, GILT, 3)
        canvas.text(f"{inline('check-bold')} Equipped", (10, 72), 29, BONE, Weight.MEDIUM)
    else:
        canvas.rect(area, fill, 12)
        draw_cost(canvas, heirloom.cost, (8, 73), 46, _WIDTH - 66, purse.stash)
    canvas.icon("diamond-stone", (25, 26), 32, ink if lit else GILT)
    draw_name(canvas, PIECES[piece], label, (50, 25), 30, ink, _WIDTH)
    canvas.paste(points_badge(heirloom.points, 50), (_WIDTH - 6, 69), "rm")
    return canvas.image


@sprite
def goal_line(box: NocturionBox, purse: Purse, goal: Goal) -> Image.Image:
    if goal.quest == NONE:
        house = box.houses[purse.house]
        powers = (power.name for power in house.powers if power.heirlooms == len(purse.worn) + 1)
        name, cost = f"{inline('diamond-stone')} {PIECES[goal.piece]}", house.heirlooms[goal.piece].cost
        gain, ground = f"Unlocks {next(powers, 'quests')}", STONE
    else:
        quest = box.quests[goal.quest]
        name, cost, gain, ground = quest.name, quest.cost, effect_label(quest.effect), mix(STONE, WINE, 0.6)
    canvas, middle = Canvas.new(INNER, GOAL_HEIGHT, NIGHT), GOAL_HEIGHT / 2
    fill, ink = _colours(ground, not goal.short)
    canvas.rect((0, 0, INNER, GOAL_HEIGHT), fill, 12)
    canvas.text(name, (10, middle), 28, ink, Weight.BOLD, fit=256)
    draw_cost(canvas, cost, (272, middle - 1), 42, 196, purse.stash)
    canvas.text(gain, (INNER - 56, middle), SMALLEST, ink, Weight.MEDIUM, "rm", 298)
    canvas.paste(points_badge(goal.points, 44), (INNER - 5, middle), "rm")
    return canvas.image
