"""Chooses Nodwick's pictures, and gives each only what it shows."""

from engines.core import count, listed, who
from engines.nodwick.views import KINDS, NodwickView
from render.kit import Painter, Picture, Scene
from render.nodwick.aid import draw_aid
from render.nodwick.hand import draw_hand, draw_henchman
from render.nodwick.market import Deal, draw_discards, draw_market
from render.nodwick.table import Bed, Middle, draw_bed, draw_table


class NodwickPainter(Painter[NodwickView]):
    accent = 0xFF8FBD

    def table(self, scene: Scene[NodwickView]) -> Picture:
        view = scene.view
        beds = tuple(_bed(scene, seat) for seat in range(len(view.seats)))
        needed = view.box.endings[len(beds)].finishers
        middle = Middle(_holder(view), view.over, view.pile, len(view.discards), needed)
        glass = "" if middle.holder is None else f" {who(middle.holder)} has the hourglass."
        alt = f"The henchmen.{glass} " + " ".join(_summary(view, bed.seat) for bed in beds)
        return Picture.of(alt, draw_table, view.box, beds, middle)

    def panel(self, scene: Scene[NodwickView], deciding: bool) -> list[Picture]:
        """The offers are text on the panel, so that the picture is sent again only when the hand changes."""
        view = scene.view
        assert view.seat is not None
        own, kinds = view.seats[view.seat], sorted(set(view.hand))
        fresh = tuple(card for card in kinds if f"hand {view.seat} {card}" in scene.marks)
        held = (f"{view.box.names[card]}{f' ×{view.hand.count(card)}' * (view.hand.count(card) > 1)}" for card in kinds)
        alt = f"Your henchman has {len(own.body)} of {len(KINDS)} parts. You hold {listed(held) or 'no cards'}."
        return [Picture.of(alt, draw_hand, view.box, view.hand, own.body, own.points or 0, fresh)]

    def closeups(self, scene: Scene[NodwickView]) -> dict[str, Picture]:
        view, box = scene.view, scene.view.box
        deals = {
            offer.id: Deal(offer.maker, scene.names[offer.maker], f"#{offer.id}", offer.shown, offer.wants, offer.to)
            for offer in view.offers
        }
        deals |= {call.id: Deal(call.caller, scene.names[call.caller], "", (), call.wants) for call in view.calls}
        market = f"{count(len(view.offers), 'open offer')} and {count(len(view.calls), 'call')}."
        discards = f"The discard pile, of {count(len(view.discards), 'card')}."
        pictures = {
            "Offers and calls": Picture.of(market, draw_market, box, tuple(deals[each] for each in sorted(deals))),
            "Discard pile": Picture.of(discards, draw_discards, box, tuple(sorted(view.discards))),
        }
        for seat in range(len(view.seats)):
            pictures[f"{who(seat)}'s henchman"] = Picture.of(_summary(view, seat), draw_bed, box, _bed(scene, seat))
        for colour, man in enumerate(box.parts.henchmen):
            alt = f"The six cards of {man.name}, the {man.colour} henchman, with their costs."
            pictures[f"Cards: {man.name} ({man.colour})"] = Picture.of(alt, draw_henchman, box, colour)
        return pictures

    def aid(self, scene: Scene[NodwickView]) -> Picture:
        alt = (
            "Nodwick has no turns. Heal a part by paying the cards shown on it, and draw 2. Trade freely. Discard a "
            "pair, or pass the hourglass, to draw 1. Call Time when its sand has run out. Score 1 for each icon on a "
            "healed part, 1 for each part of your commonest colour, and a bonus for finishing early."
        )
        return Picture.of(alt, draw_aid, scene.view.box)


def _holder(view: NodwickView) -> int | None:
    return view.glass.holder if view.ends_at is None else None


def _bed(scene: Scene[NodwickView], seat: int) -> Bed:
    view = scene.view
    fresh = tuple(kind for kind in range(len(KINDS)) if f"body {seat} {kind}" in scene.marks and view.seats[seat].body)
    return Bed(seat, scene.names[seat], view.seats[seat], seat == _holder(view), seat in view.winners, fresh)


def _summary(view: NodwickView, seat: int) -> str:
    shown = view.seats[seat]
    if shown.points is None:
        return f"{who(seat)}: complete and face down; {count(shown.cards, 'card')}."
    parts = ", ".join(view.box.names[part] for part in shown.body) or "no parts"
    return f"{who(seat)}: {parts}; {count(shown.points, 'point')}, {count(shown.cards, 'card')}."


PAINTER = NodwickPainter()
