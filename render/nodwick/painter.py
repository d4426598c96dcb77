"""Chooses Nodwick's pictures, and gives each only what it shows."""

from collections.abc import Iterable

from engines.core import Part, count, listed, who
from engines.nodwick.views import ITEMS, KIND, KINDS, PARTS, SLOT_LETTERS, Card, Cards, Deck, NodwickView, lacking
from render.kit import SHORTEST, Painter, Picture, Scene, Tab
from render.nodwick.aid import draw_aid
from render.nodwick.cards import Use
from render.nodwick.entries import draw_item, draw_parts
from render.nodwick.hand import PLACES, Held, draw_hand, draw_henchman
from render.nodwick.market import Deal, draw_discards, draw_market, market_pages
from render.nodwick.symbols import SYMBOLS
from render.nodwick.table import Bed, Middle, draw_bed, draw_table

_TABLE_HEIGHT = 680
_MARKET_CLOSEUPS = 9


class NodwickPainter(Painter[NodwickView]):
    accent = 0xFF8FBD
    symbols = SYMBOLS

    def table(self, scene: Scene[NodwickView]) -> Picture:
        return _table(scene, _TABLE_HEIGHT)

    def tabs(self, scene: Scene[NodwickView]) -> list[Tab]:
        """Offers are text on the panel, so that the open picture is sent again only when the hand changes."""
        return [
            Tab("Hand", _hand(scene), opens=True),
            Tab("Market", _market(scene)),
            Tab("Table", {"The henchmen": _table(scene, SHORTEST)}),
        ]

    def closeups(self, scene: Scene[NodwickView]) -> dict[str, Picture]:
        view, box = scene.view, scene.view.box
        pictures = dict(list(_market(scene).items())[:_MARKET_CLOSEUPS])
        discards = f"The discard pile, of {count(len(view.discards), 'card')}."
        pictures["Discard pile"] = Picture.of(discards, draw_discards, box, tuple(sorted(view.discards)))
        for seat in range(len(view.seats)):
            pictures[f"{who(seat)}'s henchman"] = Picture.of(_summary(view, seat), draw_bed, box, _bed(scene, seat))
        for colour, man in enumerate(box.parts.henchmen):
            alt = f"The six cards of {man.name}, the {man.colour} henchman, with their costs."
            pictures[f"Cards: {man.name} ({man.colour})"] = Picture.of(alt, draw_henchman, box, colour)
        return pictures

    def cards(self, box: Deck) -> Iterable[tuple[Part, Picture]]:
        for card, item in zip(ITEMS, box.parts.items, strict=True):
            yield item, Picture.of(f"{item.name}, of which the deck holds {item.copies}.", draw_item, box, card)
        for colour, man in enumerate(box.parts.henchmen):
            costs = "; ".join(f"{kind}: {listed(cost)}" for kind, cost in zip(KINDS, man.costs, strict=True))
            yield man, Picture.of(f"{man.name}, the {man.colour} henchman. {costs}.", draw_parts, box, colour)

    def aid(self, scene: Scene[NodwickView]) -> Picture:
        alt = (
            "Nodwick has no turns. Heal a part by paying the cards shown on it, and draw 2. Trade freely. Discard a "
            "pair, or pass the hourglass, to draw 1. Call Time when its sand has run out. Score 1 for each icon on a "
            "healed part, 1 for each part of your commonest colour, and a bonus for finishing early."
        )
        return Picture.of(alt, draw_aid, scene.view.box)


def _table(scene: Scene[NodwickView], height: int) -> Picture:
    view, holder = scene.view, _holder(scene.view)
    beds = tuple(_bed(scene, seat) for seat in range(len(view.seats)))
    phase = "Game over" if view.over else "Last sand!" if holder is None else ""
    middle = Middle(phase, view.pile, len(view.discards), view.box.endings[len(beds)].finishers)
    glass = "" if holder is None else f" {who(holder)} has the hourglass."
    alt = f"The henchmen.{glass} " + " ".join(_summary(view, bed.seat) for bed in beds)
    return Picture.of(alt, draw_table, view.box, beds, middle, height)


def _hand(scene: Scene[NodwickView]) -> dict[str, Picture]:
    """The parts that are nearest to healing come first, and spare ones last."""
    view = scene.view
    assert view.seat is not None
    own, kinds = view.seats[view.seat], sorted(set(view.hand))
    fresh = tuple(card for card in kinds if f"hand {view.seat} {card}" in scene.marks)
    names = (f"{view.box.names[card]}{f' ×{view.hand.count(card)}' * (view.hand.count(card) > 1)}" for card in kinds)
    alt = f"Your henchman has {len(own.body)} of {len(KINDS)} parts. You hold {listed(names) or 'no cards'}."
    parts = [_held(scene, own.body, part, part in fresh) for part in kinds if part in PARTS]
    parts.sort(key=lambda held: (held.use is Use.SPARE, len(held.missing), -held.points))
    items, size = tuple(card for card in view.hand if card in ITEMS), len(PLACES) - (len(parts) > len(PLACES))
    pictures = {}
    for start in range(0, len(parts) or 1, size):
        rest = parts[start + size :]
        kind = "spare" if all(held.use is Use.SPARE for held in rest) else "more"
        more = f"{len(rest)} {kind}: press Hand" if rest else ""
        page, title = tuple(parts[start : start + size]), f"Your hand {start // size + 1}"
        pictures[title] = Picture.of(alt, draw_hand, view.box, items, fresh, own.body, own.points or 0, page, more)
    return pictures


def _held(scene: Scene[NodwickView], body: Cards, part: Card, fresh: bool) -> Held:
    box = scene.view.box
    if any(KIND[healed] == KIND[part] for healed in body):
        return Held(part, Use.SPARE, (), 0, fresh, "")
    missing, tag = tuple(lacking(scene.view.hand, box.costs[part])), scene.tags.get(f"part {part}", "")
    return Held(part, Use.PLAIN if missing else Use.READY, missing, box.gain(body, part), fresh, tag)


def _market(scene: Scene[NodwickView]) -> dict[str, Picture]:
    """Those on the viewer's buttons come first."""
    view, names = scene.view, scene.names
    letters = dict(zip(view.slots, SLOT_LETTERS, strict=False))
    deals = [
        Deal(each.maker, names[each.maker], each.id, each.shown, each.wants, each.to, letters.get(each.id, ""))
        for each in view.offers
    ]
    deals += [Deal(call.caller, names[call.caller], call.id, (), call.wants) for call in view.calls]
    pages = market_pages(sorted(deals, key=lambda deal: (not deal.letter, deal.letter, deal.number)))
    items = None if view.seat is None else tuple(card for card in view.hand if card in ITEMS)
    alt = f"{count(len(view.offers), 'open offer')} and {count(len(view.calls), 'call')}."
    return {
        "Offers and calls" + f" {number}" * (number > 1): Picture.of(
            alt, draw_market, view.box, page, items, number, len(pages)
        )
        for number, page in enumerate(pages, 1)
    }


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
