"""A House's whole board, and the Houses to choose from."""

from collections import Counter

from PIL import Image

from engines.core import count
from engines.nocturion.views import INDEX, NONE, Court, Goal, NocturionBox, lasting_text, power_label, power_text
from render.kit import SMALLEST, Canvas, Weight, inline, mix, name_plate, seat_mark, sprite, width_of
from render.nocturion import beasts, courts, palette, quests
from render.nocturion.palette import BLOOD, BONE, GAP, GILT, GROUND, HEIGHT, INNER, MARGIN, MIST, NIGHT
from render.nocturion.pieces import (
    BANNER_HEIGHT,
    Tags,
    draw_cost,
    draw_crest,
    draw_name,
    points_badge,
    sheet,
    stash_bar,
    token,
)

_HEAD, _HAND, _POWERS, _LINE = 96, 50, 120, 36
_GAP = 6


def draw_board(
    box: NocturionBox,
    seat: int,
    name: str,
    court: Court,
    purse: quests.Purse,
    hand: tuple[int, ...],
    affordable: tuple[Goal, ...],
    marks: frozenset[str],
) -> Image.Image:
    """`hand` and `affordable` are for its own player. Many curses push the hand off."""
    canvas, y = sheet(), MARGIN
    for row in (_head(box, seat, name, court), stash_bar(purse.stash, purse.limit)):
        canvas.paste(row, (MARGIN, y))
        y += row.height + _GAP
    quests.draw_heirlooms(canvas, y, box, purse, affordable, {})
    y += quests.HEIRLOOM_HEIGHT + _GAP
    rows = [powers_panel(box, court.house, len(court.heirlooms), court.power_spent)]
    for row in rows + [_curses(box, court.curses)] * bool(court.curses):
        canvas.paste(row, (MARGIN, y))
        y += row.height + _GAP
    y = beasts.draw_lying(canvas, y, box, court.beasts, court.exhausted, {}, marks)
    if hand and not hand[3:] and y + 30 + beasts.SMALL_HEIGHT <= HEIGHT:
        canvas.text("Your hand", (MARGIN + 4, y + 11), SMALLEST, GILT, Weight.BOLD)
        for index, card in enumerate(hand):
            image = beasts.small(box.beasts[card])
            canvas.paste(image, (MARGIN + index * (image.width + GAP), y + 30))
    elif hand and y + _HAND <= HEIGHT:
        canvas.paste(_hand(box, hand), (MARGIN, y))
    elif y + _HAND <= HEIGHT:
        facts = f"{count(court.hand_size, 'beast')} in hand · {count(court.quests, 'quest')} completed"
        canvas.text(facts, (MARGIN + 4, y + _HAND / 2), 29, MIST, Weight.MEDIUM)
    return canvas.image


def _head(box: NocturionBox, seat: int, name: str, court: Court) -> Image.Image:
    canvas = Canvas.new(INNER, _HEAD, NIGHT)
    canvas.rect((0, 0, INNER, _HEAD), palette.HOUSE_COLOURS[court.house], 14)
    draw_crest(canvas, court.house, (50, _HEAD / 2), 80)
    canvas.text(f"House {box.houses[court.house].name}", (98, 22), 31, BONE, Weight.BLACK, fit=380)
    canvas.paste(name_plate(seat, name, 380, 50, courts.score_text(court)), (98, 42))
    held = " ".join(f"{inline(icon)} {word}" for icon, word in courts.honours(court))
    if width_of(held, SMALLEST) > 338:
        held = " ".join(inline(icon) for icon, _ in courts.honours(court))
    canvas.text(held, (INNER - 10, 22), SMALLEST, BONE, anchor="rm", fit=338)
    courts.draw_dice(canvas, seat, court, INNER - 10, 67)
    return canvas.image


@sprite
def _hand(box: NocturionBox, cards: tuple[int, ...]) -> Image.Image:
    """Each card's resource and, where they all fit, its name."""
    canvas, names = Canvas.new(INNER, _HAND, NIGHT), [box.beasts[card].name for card in cards]
    canvas.rect((0, 0, INNER, _HAND), GROUND, 12)
    x = 24 + canvas.text("Hand", (12, _HAND / 2), 29, MIST)
    named = x + sum(54 + width_of(name, SMALLEST) for name in names) <= INNER
    for card, name in zip(cards, names, strict=True):
        canvas.paste(token(INDEX[box.beasts[card].resource], 36), (x, _HAND / 2), "lm")
        x += 54 + canvas.text(name, (x + 40, _HAND / 2), SMALLEST, BONE) if named else 42
    return canvas.image


@sprite
def powers_panel(box: NocturionBox, house: int, worn: int, spent: bool) -> Image.Image:
    """`worn` is NONE on a House that is shown by itself."""
    powers, canvas = box.houses[house].powers, Canvas.new(INNER, _POWERS, NIGHT)
    canvas.rect((0, 0, INNER, _POWERS), GROUND, 12)
    for index, power in enumerate(powers):
        y, unlocked = 4 + (index + 0.5) * (_POWERS - 8) / len(powers), power.heirlooms <= worn
        resting = unlocked and spent and power.effect is not None
        icon = "diamond-stone" if worn == NONE else "sleep" if resting else "check-bold" if unlocked else "lock"
        lit = worn == NONE or (unlocked and not resting)
        lead = f"{inline(icon)}{power.heirlooms} {power.name}"
        x = 20 + canvas.text(lead, (8, y), SMALLEST, GILT if lit else MIST, Weight.BOLD, fit=280)
        text, room = power_text(box, power), INNER - x - 4
        if width_of(text, SMALLEST, Weight.REGULAR) > room:
            text = power_label(box, power)
        canvas.text(text, (x, y), SMALLEST, BONE if lit else MIST, Weight.REGULAR, fit=room)
    return canvas.image


@sprite
def _curses(box: NocturionBox, curses: tuple[int, ...]) -> Image.Image:
    kinds = Counter(curses)
    canvas = Canvas.new(INNER, len(kinds) * _LINE + _GAP, NIGHT)
    canvas.rect((0, 0, *canvas.image.size), palette.WINE, 12)
    for index, (kind, copies) in enumerate(kinds.items()):
        y, curse = _GAP / 2 + (index + 0.5) * _LINE, box.curses[kind]
        x = 20 + canvas.text(f"{inline('skull') * copies} {curse.name}", (8, y), SMALLEST, BLOOD, Weight.BOLD, fit=280)
        canvas.text(lasting_text(box, curse.lasting), (x, y), SMALLEST, BONE, Weight.REGULAR, fit=INNER - x - 4)
    return canvas.image


def draw_houses(box: NocturionBox, leaders: tuple[int, ...], tags: Tags) -> Image.Image:
    """`leaders` holds each seat's House."""
    canvas, head = sheet("Houses", "Heirlooms: their cost, VP and abilities"), 66
    for index, house in enumerate(box.houses):
        y, colour = BANNER_HEIGHT + index * (head + _POWERS + 9), palette.HOUSE_COLOURS[index]
        canvas.rect((MARGIN, y, INNER, head), colour, 12)
        if index in leaders:
            canvas.paste(seat_mark(leaders.index(index), 48), (MARGIN + 33, y + head / 2), "mm")
        else:
            draw_crest(canvas, index, (MARGIN + 33, y + head / 2), 54)
        draw_name(canvas, house.name, tags.get(f"house:{index}", ""), (MARGIN + 70, y + head / 2), 31, BONE, 172)
        for piece, heirloom in enumerate(house.heirlooms):
            x = MARGIN + 252 + piece * 191
            canvas.rect((x, y + 6, 185, head - 12), mix(colour, NIGHT, 0.55), 11)
            draw_cost(canvas, heirloom.cost, (x + 5, y + head / 2), 42, 130)
            canvas.paste(points_badge(heirloom.points, 44), (x + 182, y + head / 2), "rm")
        canvas.paste(powers_panel(box, index, NONE, False), (MARGIN, y + head + 1))
    return canvas.image
