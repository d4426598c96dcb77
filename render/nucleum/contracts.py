"""Contracts: on a player's board, in the offer, and the purple ones."""

import msgspec

from engines.nucleum.views import (
    NucleumBox,
    contract_tag,
    contract_text,
    gain_text,
    progress_text,
    requirement_text,
)
from render.kit import INK, WHITE, Canvas, Rect, Weight, ink_on, inline, wrap
from render.nucleum import palette
from render.nucleum.sections import Section, grid, grid_height, headed, label, vacant

_HEIGHT, _BAND = 168, 52


class Deal(msgspec.Struct, frozen=True):
    """A contract as one player sees it."""

    contract: int
    reached: int | None
    """None for a spectator."""
    legal: bool = False


class Contracts(Section, frozen=True):
    box: NucleumBox
    title: str
    note: str
    deals: tuple[Deal | None, ...]
    empty: tuple[str, ...]
    """By place, what it says without a contract."""
    changed: bool = False
    legal_slots: tuple[int, ...] = ()

    def draw(self) -> Canvas:
        columns, height = (3, _HEIGHT + 56) if len(self.deals) == 3 else (2, _HEIGHT)
        canvas = headed(self.title, grid_height(len(self.deals), columns, height), self.note, self.changed)
        for slot, place in enumerate(grid(len(self.deals), columns, height)):
            if deal := self.deals[slot]:
                _card(canvas, place, self.box, deal)
            else:
                vacant(canvas, place, self.empty[slot])
            if slot in self.legal_slots:
                label(canvas, str(slot + 1), place[0] + 14, place[1] + 40, legal=True)
        return canvas

    def alt(self) -> str:
        texts = []
        for deal in filter(None, self.deals):
            contract = self.box.contracts[deal.contract]
            text = contract_text(contract) if deal.reached is None else progress_text(contract, deal.reached)
            texts.append(f"{contract_tag(deal.contract)} {text}")
        return f"{self.title}: {'; '.join(texts) or 'none'}."


def _card(canvas: Canvas, place: Rect, box: NucleumBox, deal: Deal) -> None:
    x, y, width, height = place
    contract = box.contracts[deal.contract]
    fill, wide = palette.GRADES[contract.grade], width > 400
    canvas.rect(place, palette.CREAM, 14)
    canvas.rect((x, y, width, _BAND), fill, 14)
    canvas.rect((x, y + _BAND - 14, width, 14), fill)
    middle = y + _BAND / 2
    taken = label(canvas, contract_tag(deal.contract), x + 8, middle, deal.legal, 26, ink_on(fill))
    if wide or deal.reached is None:
        canvas.text(contract.grade.title(), (x + taken + 22, middle), 26, ink_on(fill), Weight.MEDIUM)
    if deal.reached is not None and deal.reached >= contract.count:
        canvas.pill(f"{inline('check-bold')} met", (x + width - 8, middle), 27, palette.MET, "rm", outline=WHITE)
    elif deal.reached is not None:
        canvas.text(
            f"{deal.reached} of {contract.count}", (x + width - 14, middle), 30, ink_on(fill), Weight.BOLD, "rm"
        )
        canvas.rect((x, y + _BAND, width, 6), palette.LINEN)
        canvas.rect((x, y + _BAND, width * deal.reached / contract.count, 6), palette.MET)

    left, reward_height = x + 14, 40 if wide else 64
    if wide:
        centre = (x + 48, y + (_BAND + height) / 2 + 2)
        canvas.icon(palette.THINGS[contract.tally.of], centre, 62, palette.SEPIA)
        if contract.tally.energized:
            canvas.circle((centre[0] - 20, centre[1] + 26), 17, INK)
            canvas.icon(palette.POWER, (centre[0] - 20, centre[1] + 26), 28, palette.SPARK)
        if contract.tally.colour:
            palette.colour_disc(canvas, contract.tally.colour, (centre[0] + 22, centre[1] + 26), 17)
        left = x + 98
    room = x + width - 12 - left
    need = (left, y + _BAND + 8, room, height - _BAND - reward_height - 12)
    canvas.paragraph(requirement_text(contract), need, 32, INK, Weight.BOLD, "lm", 1.03)
    words = gain_text(contract.reward).replace(" tech", "\N{NO-BREAK SPACE}tech")
    if len(wrap(f"→ {words}", 24, room)) > (1 if wide else 2):
        words = palette.shorthand(contract.reward)
    reward = (left, y + height - reward_height - 6, room, reward_height)
    canvas.paragraph(f"→ {words}", reward, 28, palette.SEPIA, anchor="lm", leading=1.05)
