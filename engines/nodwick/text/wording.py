"""All that Nodwick says to people."""

from collections.abc import Callable, Mapping, Sequence

from engines.core import Decision, Topic, Wording, count, listed, who
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ITEMS, KIND, KINDS, PARTS, Card, lacking
from engines.nodwick.components.terms import EMOJI, spelled
from engines.nodwick.rules.healing import fits
from engines.nodwick.state import NodwickState
from engines.nodwick.text import decisions, lines, reference, rulebook
from engines.nodwick.views import NodwickView

LIMIT = 700


class NodwickWording(Wording[NodwickState, NodwickView, Deck]):
    def decision(self, state: NodwickState, seat: int) -> Decision | None:
        return decisions.decision(state, seat)

    def status(self, view: NodwickView) -> str:
        text = [lines.glass(view), f"🏁 {lines.progress(view)}" + (" · Piffany's lenient rule" * view.lenient)]
        text += [f"📣 {lines.call(view, call)}" for call in view.calls]
        text += [f"🤝 {lines.offer(view, offer)}" for offer in reversed(view.offers)]
        return lines.within(text, LIMIT, "…and more on the players' panels.")

    def hand(self, view: NodwickView) -> str:
        assert view.seat is not None
        names, hand = view.box.names, view.hand
        items = [f"{EMOJI[item]} {names[item]} ×{hand.count(item)}" for item in ITEMS if item in hand]
        parts = [names[card] for card in hand if card in PARTS]
        text = (
            f"**Your henchman:** {lines.standing(view, view.seat)} · {lines.progress(view)}\n"
            f"**Piffany cards:** {' · '.join(items) or 'none'}\n"
            f"**Parts:** {', '.join(parts) or 'none'}"
        )
        return lines.clipped(text, LIMIT)

    def describe(self, view: NodwickView) -> str:
        box = view.box
        top = f", with {box.names[view.discards[-1]]} on top" if view.discards else ""
        table = [
            lines.glass(view).replace("**", "").lstrip("⏳⌛ "),
            f"{lines.progress(view)}." + " Piffany's lenient rule is on." * view.lenient,
            f"Draw pile: {count(view.pile, 'card')}. Discard pile: {count(len(view.discards), 'card')}{top}.",
        ]
        if view.winners:
            table.append(f"Won by {listed(map(who, view.winners))}.")
        sections = [table, [_seat(view, seat) for seat in range(len(view.seats))], _market(view, emoji=False)]
        if view.seat is not None:
            items = spelled(box.names, [card for card in view.hand if card in ITEMS], emoji=False)
            parts = [_part(view, view.seat, card) for card in view.hand if card in PARTS]
            sections.append([f"Your Piffany cards: {items or 'none'}.", *(parts or ["You hold no parts."])])
        return "\n\n".join("\n".join(section) for section in sections)

    def topics(self, box: Deck) -> Sequence[Topic]:
        return [*rulebook.TOPICS, *reference.topics(box)]

    def sheets(self) -> Mapping[str, Callable[[NodwickView], str]]:
        return {"Market": lambda view: "\n".join(_market(view, emoji=True))}


def _seat(view: NodwickView, seat: int) -> str:
    each = view.seats[seat]
    text = f"{who(seat)}: {lines.standing(view, seat)}, {count(each.cards, 'card')} in hand."
    if each.body:
        text += f" Healed: {listed(f'{view.box.names[part]} ({len(view.box.costs[part])})' for part in each.body)}."
    if each.place is None:
        healed = [KIND[part] for part in each.body]
        text += f" Lacks {listed(kind for index, kind in enumerate(KINDS) if index not in healed)}."
    return text


def _market(view: NodwickView, *, emoji: bool) -> list[str]:
    text = []
    for offer in view.offers:
        declined = f" Declined by {listed(lines.name(view, seat) for seat in offer.declined)}." * bool(offer.declined)
        costs = "" if emoji else "".join(f" {_cost(view.box, face)}." for face in offer.shown if face in PARTS)
        text.append(f"{lines.offer(view, offer, emoji=emoji)}.{costs}{declined}")
    text += [f"{lines.call(view, call, emoji=emoji)}." for call in view.calls]
    return text or ["No offers or calls are open."]


def _cost(box: Deck, part: Card) -> str:
    return f"{box.names[part].capitalize()}: costs {spelled(box.names, box.costs[part], emoji=False)}"


def _part(view: NodwickView, seat: int, part: Card) -> str:
    if not fits(view.seats[seat].body, part):
        verdict = "Spare, since you have healed that part"
    elif missing := lacking(view.hand, view.box.costs[part]):
        verdict = f"You still need {spelled(view.box.names, missing, emoji=False)}"
    else:
        verdict = "You can heal it now"
    return f"{_cost(view.box, part)}. {verdict}."
