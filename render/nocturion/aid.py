"""The player aid."""

from PIL import Image

from engines.nocturion.views import RESOURCE_NAMES, NocturionBox
from render.kit import SMALLEST, Weight, inline
from render.nocturion.palette import BONE, GILT, GROUND, INNER, MARGIN
from render.nocturion.pieces import BANNER_HEIGHT, sheet, token

_LINE, _TITLE, _GAP = 37, 44, 6
_Section = tuple[str, tuple[tuple[str, str, str], ...]]


def _sections(box: NocturionBox) -> tuple[_Section, ...]:
    losses = " / ".join(map(str, box.parts.bloodthurst.losses))
    years = " / ".join(str(box.last_years[players]) for players in (2, 3, 4))
    return (
        ("Each round: pick a die, take a turn, keep 6 resources", (
            ("numeric-1-circle", "Place", "On a free location of a block with that face."),
            ("numeric-2-circle", "Season", "If it is stocked, the marker goes to its resource."),
            ("numeric-3-circle", "Restock", "The block opposite the marker fills up."),
            ("numeric-4-circle", "Gather", "Take 1, or 2 if the marker is by your block."),
            ("numeric-5-circle", "Ability", "Use it if you wish, even when empty."),
        )),
        ("Also on your turn", (
            ("lock", "Save", "Keep one die for the next round."),
            ("diamond-stone", "Heirloom", "Gives VP, a House ability and a quest level."),
            ("script-text", "Quest", "Pay, gain its VP, use its ability."),
            ("paw", "Beast", "Exhaust it for its ability, or a die ±1."),
        )),
        ("In the city", (
            ("orbit", "Summon", "Pay the beast's resource, unless it is made here."),
            ("skull", "Curse", f"Hampers a rival. Bloodthurst: {losses} VP."),
            ("trophy", "Cup", "Nobody can curse you this round."),
            ("hammer", "Hammer", f"Be {inline('crown')} First Player next round."),
            ("moon-waning-crescent", "End", f"In year {years}, with 2 / 3 / 4 players."),
        )),
    )  # fmt: skip


def draw_aid(box: NocturionBox) -> Image.Image:
    canvas, y = sheet("Nocturion", "The most victory points (VP) win"), BANNER_HEIGHT
    for title, lines in _sections(box):
        height = _TITLE + len(lines) * _LINE + _GAP
        canvas.rect((MARGIN, y, INNER, height), GROUND, 14)
        canvas.text(title, (MARGIN + 12, y + 25), 29, GILT, Weight.BOLD)
        for index, (icon, term, meaning) in enumerate(lines):
            middle = y + _TITLE + (index + 0.5) * _LINE
            canvas.text(f"{inline(icon)} {term}", (MARGIN + 12, middle), SMALLEST, BONE, Weight.BOLD)
            canvas.text(meaning, (MARGIN + 184, middle), SMALLEST, BONE, Weight.REGULAR, fit=INNER - 190)
        y += height + _GAP
    for resource, name in enumerate(RESOURCE_NAMES):
        x = MARGIN + (resource + 0.5) * INNER / len(RESOURCE_NAMES)
        canvas.paste(token(resource, 52), (x, y + 29), "mm")
        canvas.text(name, (x, y + 75), SMALLEST, BONE, anchor="mm")
    return canvas.image
