"""The players: a summary each on the table, their whole boards, and the Houses to choose from."""

from collections.abc import Sequence

from PIL import Image

from engines.core import count
from engines.nocturion.views import NONE, PIECES, RESOURCE_NAMES, Court, NocturionBox, lasting_text, power_text
from render.kit import Canvas, Rect, Weight, grid, inline, mark_changed, mix, name_plate, sprite
from render.nocturion import beasts, palette
from render.nocturion.palette import BLOOD, BONE, EDGE, GAP, GILT, GROUND, INNER, MARGIN, MIST, NIGHT, STONE, WIDTH
from render.nocturion.pieces import (
    BANNER_HEIGHT,
    KEY_HEIGHT,
    banner,
    die,
    draw_cost,
    draw_resource_key,
    points_badge,
    sheet,
    shield,
    token,
)

SUMMARY_WIDTH, SUMMARY_HEIGHT = (INNER - GAP) // 2, 120
_HEAD, _STASH, _HEIRLOOM, _LINE = 99, 87, 95, 39
_THIRD = (INNER - 2 * GAP) // 3
_NOTE = 34
_HOUSE_NOTES = (
    "Beside each name: what its three heirlooms cost, and their VP.",
    f"{inline('diamond-stone')} The heirlooms that you need for an ability.",
    "Exhaust: you may use one such ability a round.",
)


def _honours(court: Court) -> list[tuple[str, str]]:
    held = {("crown", "First"): court.first, ("hammer", "Hammer"): court.hammer, ("trophy", "Cup"): court.cup}
    return [honour for honour, has in held.items() if has]


@sprite
def summary(seat: int, name: str, court: Court, standing: str) -> Image.Image:
    """`standing` is "acting", "winner" or nothing."""
    canvas, width = Canvas.new(SUMMARY_WIDTH, SUMMARY_HEIGHT, NIGHT), SUMMARY_WIDTH
    outline = {"acting": BONE, "winner": GILT}.get(standing)
    canvas.rect((0, 0, width, SUMMARY_HEIGHT), GROUND, 12, outline, 3)
    right = width - 6
    if court.saved:
        canvas.paste(die(court.saved, 37), (right, 25), "rm")
        canvas.icon("lock", (right - 49, 25), 24, BONE)
        right -= 62
    for face in reversed(court.dice):
        canvas.paste(die(face, 37, seat), (right, 25), "rm")
        right -= 40
    icon = {"acting": inline("play") + " ", "winner": inline("star") + " "}.get(standing, "")
    canvas.paste(name_plate(seat, name, right - 6, 39, icon + _score(court)), (6, 6))

    held = [(resource, amount) for resource, amount in enumerate(court.stash) if amount]
    pitch = min(72, (width - 12) // max(1, len(held)))
    for index, (resource, amount) in enumerate(held):
        canvas.paste(token(resource, 36), (7 + index * pitch, 67), "lm")
        canvas.text(str(amount), (45 + index * pitch, 67), 27, BONE, Weight.BOLD, fit=pitch - 36)
    if not held:
        canvas.text("No resources", (10, 67), 24, MIST, Weight.MEDIUM)
    right = width - 8
    if court.curses:
        right -= 4 + canvas.text(f"{inline('skull')}{len(court.curses)}", (right, 101), 24, BLOOD, Weight.BOLD, "rm")
    right -= canvas.text("".join(inline(icon) for icon, _ in _honours(court)), (right, 101), 24, GILT, anchor="rm")
    owned = f"{count(len(court.heirlooms), 'heirloom')} · {count(len(court.beasts), 'beast')}"
    canvas.text(owned, (10, 101), 24, MIST, fit=right - 14)
    return canvas.image


@sprite
def key() -> Image.Image:
    """For the place beside the third of three players."""
    canvas = Canvas.new(SUMMARY_WIDTH, SUMMARY_HEIGHT, NIGHT)
    canvas.rect((0, 0, SUMMARY_WIDTH, SUMMARY_HEIGHT), None, 12, STONE)
    canvas.paste(points_badge(3, 34), (30, 24), "mm")
    canvas.icon("diamond-stone", (30, 60), 29, GILT)
    canvas.rect((15, 83, 30, 24), palette.PARCHMENT, 6)
    for row, meaning in enumerate(("Victory points (VP)", "Heirlooms needed", "Pale: within reach now")):
        canvas.text(meaning, (57, 24 + 36 * row), 24, MIST, Weight.MEDIUM)
    return canvas.image


def draw_victors(canvas: Canvas, area: Rect, victors: Sequence[tuple[int, str, Court]], box: NocturionBox) -> None:
    """Each is a seat, its name and its court. Several share the area side by side."""
    left, top, full, height = area
    width = (full + GAP) // len(victors) - GAP
    for index, (seat, name, court) in enumerate(victors):
        x, house = left + index * (width + GAP), box.houses[court.house].name
        canvas.rect((x, top, width, height), palette.HOUSE_COLOURS[court.house], 15, GILT, 3)
        _crest(canvas, court.house, (x + width / 2, top + 64), 104)
        title = house if victors[1:] else f"House {house} prevails"
        canvas.text(title, (x + width / 2, top + 143), 36, BONE, Weight.BLACK, "mm", width - 18)
        plate = name_plate(seat, name, min(round(width) - 18, 440), 45, "" if victors[2:] else _score(court))
        canvas.paste(plate, (x + width / 2, top + 193), "mm")


def _score(court: Court) -> str:
    return f"{court.score} VP".replace("-", "−")


def plans(
    box: NocturionBox, house: int, worn: tuple[int, ...], affordable: tuple[int, ...], hand: tuple[int, ...]
) -> Image.Image:
    """What the table does not show and choosing a location needs: the heirlooms still to buy, and the hand."""
    top = _HEIRLOOM + GAP if len(worn) < len(PIECES) else 0
    canvas = sheet(top + beasts.hand_height(len(hand)), f"House {box.houses[house].name}", beasts.hand_note(len(hand)))
    if top:
        canvas.paste(_heirlooms(box, house, worn, affordable), (MARGIN, BANNER_HEIGHT))
    beasts.draw_hand(canvas, BANNER_HEIGHT + top, box, hand, ())
    return canvas.image


def board(
    box: NocturionBox,
    seat: int,
    name: str,
    court: Court,
    hand: tuple[int, ...],
    marks: tuple[str, ...],
) -> Image.Image:
    """A House's board and, for its own player, the hand under it."""
    rows = [_head(box, seat, name, court), _stash(court.stash, court.stash_limit)]
    if court.house != NONE:
        if len(court.heirlooms) < len(PIECES):
            rows.append(_heirlooms(box, court.house, court.heirlooms, court.affordable_heirlooms))
        rows.append(_powers(box, court.house, len(court.heirlooms), court.power_spent))
    if court.curses:
        rows.append(_curses(box, court.curses))
    top = MARGIN + sum(row.height + GAP for row in rows)
    bottom = top + (len(court.beasts) + 1) // 2 * (beasts.LYING_HEIGHT + GAP)
    below = BANNER_HEIGHT + beasts.hand_height(len(hand)) + GAP if hand else 0
    canvas, y = Canvas.new(WIDTH, bottom + below + GAP, NIGHT), MARGIN
    for row in rows:
        canvas.paste(row, (MARGIN, y))
        y += row.height + GAP
    places = grid((MARGIN, top), (beasts.LYING_WIDTH, beasts.LYING_HEIGHT), len(court.beasts), 2, GAP)
    for card, place in zip(court.beasts, places, strict=True):
        x, y = round(place[0]), round(place[1])
        canvas.paste(beasts.lying(box.beasts[card], card in court.exhausted), (x, y))
        if f"beast:{card}" in marks:
            mark_changed(canvas, (x + 2, y + 2, beasts.LYING_WIDTH - 4, beasts.LYING_HEIGHT - 4), 12, 4)
    if hand:
        canvas.paste(banner("Beasts", beasts.hand_note(len(hand))), (0, bottom))
        beasts.draw_hand(canvas, bottom + BANNER_HEIGHT, box, hand, marks)
    return canvas.image


def _crest(canvas: Canvas, house: int, centre: tuple[float, float], size: int) -> None:
    shield(canvas, centre, size, mix(palette.HOUSE_COLOURS[house], NIGHT, 0.5), GILT)
    canvas.icon(palette.HOUSE_ICONS[house], (centre[0], centre[1] - size * 0.03), size * 0.55, GILT)


def _head(box: NocturionBox, seat: int, name: str, court: Court) -> Image.Image:
    canvas, chosen = Canvas.new(INNER, _HEAD, NIGHT), court.house != NONE
    canvas.rect((0, 0, INNER, _HEAD), palette.HOUSE_COLOURS[court.house] if chosen else GROUND, 14)
    if chosen:
        _crest(canvas, court.house, (51, _HEAD / 2), 81)
    title = f"House {box.houses[court.house].name}" if chosen else "No House yet"
    canvas.text(title, (99, 27), 32, BONE, Weight.BLACK, fit=368)
    canvas.paste(name_plate(seat, name, 368, 41, _score(court)), (99, 51))
    honours = "  ".join(f"{inline(icon)} {word}" for icon, word in _honours(court))
    canvas.text(honours, (INNER - 12, 24), 23, BONE, Weight.BOLD, "rm", 293)
    right = INNER - 12
    if court.saved:
        canvas.paste(die(court.saved, 45), (right, 69), "rm")
        right -= 66 + canvas.text("Saved", (right - 51, 69), 23, BONE, Weight.BOLD, "rm")
    for index, face in enumerate(reversed(court.dice)):
        canvas.paste(die(face, 45, seat), (right - 51 * index, 69), "rm")
    return canvas.image


@sprite
def _stash(stash: tuple[int, ...], limit: int) -> Image.Image:
    canvas, pitch = Canvas.new(INNER, _STASH, NIGHT), 111
    canvas.rect((0, 0, INNER, _STASH), GROUND, 14)
    for resource, amount in enumerate(stash):
        x, ink = 11 + resource * pitch, BONE if amount else MIST
        canvas.paste(token(resource, 47, amount > 0), (x + 6, 32), "lm")
        canvas.text(str(amount), (x + 59, 32), 33, ink, Weight.BLACK if amount else Weight.MEDIUM)
        canvas.text(RESOURCE_NAMES[resource], (x + 44, 71), 24, ink, anchor="mm")
    ink = BLOOD if sum(stash) > limit else MIST
    canvas.text(f"{sum(stash)}/{limit}", (INNER - 53, 32), 29, ink, Weight.BOLD, "mm")
    canvas.text("Limit", (INNER - 53, 71), 24, ink, anchor="mm")
    return canvas.image


@sprite
def _heirlooms(box: NocturionBox, house: int, worn: tuple[int, ...], affordable: tuple[int, ...]) -> Image.Image:
    canvas = Canvas.new(INNER, _HEIRLOOM, NIGHT)
    for piece, heirloom in enumerate(box.houses[house].heirlooms):
        x = piece * (_THIRD + GAP)
        fill, ink = (palette.PARCHMENT, palette.SEPIA) if piece in affordable else (STONE, BONE)
        if piece in worn:
            canvas.rect((x, 0, _THIRD, _HEIRLOOM), palette.HOUSE_COLOURS[house], 12, GILT, 3)
            canvas.text(f"{inline('check-bold')} Equipped", (x + 11, 66), 24, BONE, Weight.BOLD)
        else:
            canvas.rect((x, 0, _THIRD, _HEIRLOOM), fill, 12)
            draw_cost(canvas, heirloom.cost, (x + 9, 66), 42, _THIRD - 63)
        canvas.text(f"{inline('diamond-stone')} {PIECES[piece]}", (x + 9, 23), 27, ink, Weight.BOLD)
        canvas.paste(points_badge(heirloom.points, 44), (x + _THIRD - 8, 65), "rm")
    return canvas.image


@sprite
def _powers(box: NocturionBox, house: int, worn: int, spent: bool) -> Image.Image:
    """`worn` is NONE on a House that nobody leads yet."""
    powers = box.houses[house].powers
    canvas = Canvas.new(INNER, len(powers) * _LINE + GAP, NIGHT)
    canvas.rect((0, 0, *canvas.image.size), GROUND, 12)
    for index, power in enumerate(powers):
        y, unlocked = GAP / 2 + (index + 0.5) * _LINE, power.heirlooms <= worn
        resting = unlocked and spent and power.effect is not None
        icon = "diamond-stone" if worn == NONE else "sleep" if resting else "check-bold" if unlocked else "lock"
        lit = worn == NONE or (unlocked and not resting)
        canvas.pill(f"{inline(icon)}{power.heirlooms}", (6, y), 23, GILT if lit else EDGE, "lm")
        x = 78 + canvas.text(power.name, (78, y), 25, GILT if lit else MIST, Weight.BOLD, fit=195) + 11
        canvas.text(power_text(box, power), (x, y), 25, BONE if lit else MIST, Weight.MEDIUM, fit=INNER - x - 9)
    return canvas.image


@sprite
def _curses(box: NocturionBox, curses: tuple[int, ...]) -> Image.Image:
    canvas = Canvas.new(INNER, len(curses) * _LINE + GAP, NIGHT)
    canvas.rect((0, 0, *canvas.image.size), palette.WINE, 12)
    for index, kind in enumerate(curses):
        y, curse = GAP / 2 + (index + 0.5) * _LINE, box.curses[kind]
        x = 23 + canvas.text(f"{inline('skull')} {curse.name}", (12, y), 25, BLOOD, Weight.BOLD, fit=225)
        canvas.text(lasting_text(box, curse.lasting), (x, y), 25, BONE, Weight.MEDIUM, fit=INNER - x - 9)
    return canvas.image


def houses(box: NocturionBox, shown: tuple[int, ...]) -> Image.Image:
    powers = [_powers(box, house, NONE, False) for house in shown]
    head = 69
    height = sum(head + image.height + 2 * GAP for image in powers) + KEY_HEIGHT + GAP + len(_HOUSE_NOTES) * _NOTE
    canvas = sheet(height, "The Houses", "Heirlooms and abilities")
    y = BANNER_HEIGHT
    for house, image in zip(shown, powers, strict=True):
        canvas.rect((MARGIN, y, INNER, head), palette.HOUSE_COLOURS[house], 12)
        _crest(canvas, house, (MARGIN + 35, y + head / 2), 57)
        canvas.text(box.houses[house].name, (MARGIN + 69, y + head / 2), 30, BONE, Weight.BLACK, fit=171)
        for piece, heirloom in enumerate(box.houses[house].heirlooms):
            x = MARGIN + 248 + piece * 174
            canvas.rect((x, y + 9, 168, head - 18), mix(palette.HOUSE_COLOURS[house], NIGHT, 0.55), 11)
            draw_cost(canvas, heirloom.cost, (x + 6, y + head / 2), 38, 119)
            canvas.paste(points_badge(heirloom.points, 39), (x + 165, y + head / 2), "rm")
        canvas.paste(image, (MARGIN, y + head + 4))
        y += head + image.height + 2 * GAP
    draw_resource_key(canvas, y)
    for row, note in enumerate(_HOUSE_NOTES):
        canvas.text(note, (MARGIN, y + KEY_HEIGHT + GAP + (row + 0.5) * _NOTE), 25, MIST, Weight.MEDIUM, fit=INNER)
    return canvas.image
