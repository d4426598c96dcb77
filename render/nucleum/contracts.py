"""Contracts, one to a row: what each asks, how far the viewer is, and what it pays."""

import msgspec

from engines.nucleum.views import Contract, Gain, contract_tag, contract_text, gain_text, requirement_text
from render.kit import INK, SMALLEST, WHITE, Canvas, Rect, Weight, ink_on, inline, split
from render.nucleum import palette
from render.nucleum.page import Section, area, badge, vacant
from render.nucleum.signs import phrase, signed


class Deal(msgspec.Struct, frozen=True):
    index: int
    contract: Contract
    reached: int | None
    tag: str = ""


class Slot(msgspec.Struct, frozen=True):
    """A free one on a player's board."""

    reward: Gain
    times: int = 1
    tag: str = ""


class Contracts(Section, frozen=True):
    title: str
    rows: tuple[Deal | Slot | None, ...]
    note: str = ""
    changed: bool = False

    def draw(self, canvas: Canvas) -> None:
        places = split(area(canvas, self.title, self.note, self.changed), len(self.rows), 1, 6)
        for each, place in zip(self.rows, places, strict=True):
            if isinstance(each, Deal):
                _deal(canvas, each, place)
            elif each is None:
                vacant(canvas, place)
            else:
                vacant(
                    canvas, place, f"free slot: gives {signed(gain_text(each.reward))}" + " twice" * (each.times > 1)
                )
                if each.tag:
                    badge(canvas, each.tag, (place[0] + 52, place[1] + place[3] / 2), True, size=SMALLEST)

    def alt(self) -> str:
        deals = (
            f"{contract_tag(each.index)} {contract_text(each.contract)}" for each in self.rows if isinstance(each, Deal)
        )
        return f"{self.title}: {'; '.join(deals) or 'none'}."


def _deal(canvas: Canvas, deal: Deal, box: Rect) -> None:
    x, y, width, height = box
    contract, middle, grade = deal.contract, y + height / 2, palette.GRADES[deal.contract.grade]
    met = deal.reached is not None and deal.reached >= contract.needed
    canvas.rect(box, "#d6f0d0" if met else palette.CREAM, 10)
    canvas.rect((x, y, 104, height), grade, 10)
    badge(canvas, contract_tag(deal.index), (x + 52, middle), bool(deal.tag), ink_on(grade), 30)
    right = x + width - 10
    right -= phrase(canvas, signed(gain_text(contract.reward)), (right, middle), 29, INK, 250, "r", Weight.BOLD) + 10
    left, text = x + 114.0, requirement_text(contract)
    if deal.reached is not None:
        count, text = str(contract.needed), text if contract.also else text.partition(" ")[2]
        state = inline("check-bold") + count if met else f"{deal.reached}/{count}"
        left += canvas.pill(state, (left - 2, middle), SMALLEST, palette.MET if met else palette.STEEL, "lm", WHITE) + 6
    phrase(canvas, text, (left, middle), 30, INK, right - left, weight=Weight.MEDIUM)
