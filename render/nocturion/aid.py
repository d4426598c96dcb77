"""The player aid."""

from PIL import Image

from engines.nocturion.views import NocturionBox
from render.kit import Weight, inline
from render.nocturion.palette import BONE, GAP, GILT, GROUND, INNER, MARGIN, WIDTH
from render.nocturion.pieces import BANNER_HEIGHT, KEY_HEIGHT, draw_resource_key, sheet

_LINE, _TITLE = 35, 44
_Section = tuple[str, tuple[tuple[str, str, str], ...]]


def _sections(box: NocturionBox) -> tuple[_Section, ...]:
    losses = " / ".join(map(str, box.parts.bloodthurst.losses))
    return (
        ("Each round", (
            ("dice-multiple", "Draft", "Pick a die. You hold two at most."),
            ("play", "Actions", "In turn, do all that you want and can."),
            ("broom", "Clean-up", "Keep 6 resources, refill to 3 beasts, refresh."),
        )),
        ("Put a die on a free location of its block", (
            ("numeric-1-circle", "Season", "If it is stocked, move the marker to its resource."),
            ("numeric-2-circle", "Restock", "Fill the block opposite the marker."),
            ("numeric-3-circle", "Gather", "Take 1, or 2 if the marker is now by your block."),
            ("numeric-4-circle", "Ability", "Use it if you wish, even when empty."),
        )),
        ("Also on your turn", (
            ("lock", "Save", "Keep one die for the next round."),
            ("diamond-stone", "Heirloom", "Gives VP, a House ability and a quest level."),
            ("script-text", "Quest", "Pay, gain its VP, use its ability."),
            ("paw", "Beast", "Exhaust it for its ability, or a die ±1."),
        )),
        ("In the city", (
            ("orbit", "Portal", "Search, or summon: free if the resources match."),
            ("skull", "Curse", f"Hampers a rival. Bloodthurst costs {losses} VP."),
            ("trophy", "Church", "Lifts a curse; the uncursed get the Holy Cup."),
            ("hammer", "Hammer", f"Be {inline('crown')} First Player next round."),
        )),
    )  # fmt: skip


def draw_aid(box: NocturionBox) -> Image.Image:
    sections = _sections(box)
    heights = [_TITLE + len(lines) * _LINE + GAP for _, lines in sections]
    canvas = sheet(sum(heights) + len(heights) * GAP + KEY_HEIGHT + 48, "Nocturion", "Most VP wins")
    y = BANNER_HEIGHT
    for (title, lines), height in zip(sections, heights, strict=True):
        canvas.rect((MARGIN, y, INNER, height), GROUND, 14)
        canvas.text(title, (MARGIN + 14, y + 24), 26, GILT, Weight.BLACK)
        for index, (icon, term, meaning) in enumerate(lines):
            middle = y + _TITLE + (index + 0.5) * _LINE
            canvas.text(f"{inline(icon)} {term}", (MARGIN + 14, middle), 24, BONE, Weight.BOLD)
            canvas.text(meaning, (MARGIN + 174, middle), 24, BONE, Weight.MEDIUM, fit=INNER - 183)
        y += height + GAP
    draw_resource_key(canvas, y)
    years = " / ".join(str(box.last_years[players]) for players in (2, 3, 4))
    ending = f"The last round reaches year {years} with 2 / 3 / 4 players."
    canvas.text(ending, (WIDTH / 2, y + KEY_HEIGHT + 30), 24, GILT, Weight.BOLD, "mm", INNER)
    return canvas.image
