"""All that Nodwick says to people."""

from collections.abc import Callable, Mapping, Sequence

from engines.core import Decision, Move, Topic, Wording, at, count, listed, who
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ITEMS, KIND, KINDS, PARTS, Card, lacking
from engines.nodwick.components.terms import spelled
from engines.nodwick.position import Draft, Payment
from engines.nodwick.rules.healing import fits
from engines.nodwick.state import NodwickState
from engines.nodwick.text import contrast, decisions, lines, reasons, reference, rulebook, short_lines
from engines.nodwick.text.panel import Panel
from engines.nodwick.views import NodwickView

LIMIT = 700


class NodwickWording(Wording[NodwickState, NodwickView, Deck]):
    def decision(self, state: NodwickState, seat: int) -> Decision | None:
        return decisions.decision(state, seat)

    def status(self, view: NodwickView) -> str:
        if view.over:
            return lines.progress(view)
        return "\n".join(filter(None, (short_lines.glass(view), short_lines.stall(view))))

    def trade(self, state: NodwickState, seat: int, move: Move) -> Mapping[int, str]:
        return contrast.trade(state, seat, move)

    def hand(self, view: NodwickView) -> str:
        assert view.seat is not None
        items = lines.worded(view.box, [card for card in view.hand if card in ITEMS])
        parts = [view.box.names[card] for card in view.hand if card in PARTS]
        text = (
            f"**Your henchman:** {lines.standing(view, view.seat)}\n"
            f"**Piffany cards:** {items or 'none'}\n"
            f"**Parts:** {', '.join(parts) or 'none'}"
        )
        return lines.clipped(text, LIMIT)

    def describe(self, view: NodwickView) -> str:
        box = view.box
        table = [
            lines.glass(view),
            f"{lines.progress(view)}." + " Piffany's lenient rule is on." * view.lenient,
            f"Draw pile: {count(view.pile, 'card')}. Discard pile: {count(len(view.discards), 'card')}.",
        ]
        if view.stalls_at is not None:
            table.append(f"Unless somebody heals, the last sand starts {at(view.stalls_at)}.")
        if view.winners:
            table.append(f"Won by {listed(map(who, view.winners))}.")
        sections = [_market(view), table, [_seat(view, seat) for seat in range(len(view.seats))]]
        if view.discards:
            sections.append([f"Discarded: {lines.worded(box, sorted(view.discards))}."])
        if view.seat is not None:
            items = spelled(box.names, [card for card in view.hand if card in ITEMS], emoji=False)
            parts = [_part(view, view.seat, card) for card in view.hand if card in PARTS]
            sections.insert(0, [f"Your Piffany cards: {items or 'none'}.", *(parts or ["You hold no parts."])])
        if view.draft is not None:
            sections.insert(0, [_draft(view, view.draft)])
        return "\n\n".join("\n".join(section) for section in sections)

    def reason(self, state: NodwickState, seat: int, move: Move) -> str:
        return reasons.reason(Panel(state.view(seat), seat, state.moves(seat)), move)

    def topics(self, box: Deck) -> Sequence[Topic]:
        return [*rulebook.TOPICS, *reference.topics(box)]

    def sheets(self) -> Mapping[str, Callable[[NodwickView], str]]:
        return {"Market": lambda view: "\n".join(_market(view))}


def _seat(view: NodwickView, seat: int) -> str:
    each = view.seats[seat]
    text = f"{who(seat)}: {lines.standing(view, seat)}, {count(each.cards, 'card')} in hand."
    if each.body:
        text += f" Healed: {listed(f'{view.box.names[part]} ({len(view.box.costs[part])})' for part in each.body)}."
    if each.place is None:
        healed = [KIND[part] for part in each.body]
        text += f" Lacks {listed(kind for index, kind in enumerate(KINDS) if index not in healed)}."
    return text


def _draft(view: NodwickView, draft: Draft | Payment) -> str:
    gives = lines.worded(view.box, draft.cards) or "nothing"
    if isinstance(draft, Payment):
        return f"You are choosing a payment for offer #{draft.offer}, and have ticked {gives}."
    to, wants = "the table" if draft.to is None else who(draft.to), lines.worded(view.box, draft.wants) or "nothing"
    shown = spelled(view.box.names, draft.shown, shown=True, emoji=False)
    return f"Your draft to {to} gives {gives} and wants {wants}." + f" They see {shown}." * (draft.shown != draft.cards)


def _market(view: NodwickView) -> list[str]:
    text = []
    for offer in view.offers:
        declined = f" Declined by {listed(lines.name(view, seat) for seat in offer.declined)}." * bool(offer.declined)
        costs = "".join(f" {_cost(view.box, face)}." for face in offer.shown if face in PARTS)
        text.append(f"{lines.offer(view, offer)}.{costs}{declined}")
    text += [f"{lines.call(view, call)}." for call in view.calls]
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
