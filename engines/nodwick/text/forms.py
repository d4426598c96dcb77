"""The panel while a player drafts an offer, or chooses a payment."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, Move, Tone, listed, who
from engines.nodwick.components.cards import (
    ANY_CARD,
    ANY_PART,
    ITEMS,
    KIND,
    KINDS,
    PARTS,
    Card,
    Face,
    Reveal,
    face_of,
    lacking,
    reveals_of,
)
from engines.nodwick.components.terms import EMOJI, icons, spelled
from engines.nodwick.moves import Accept, Address, Decline, Give, Heal, Pay, Send, SendFor, Show, Want
from engines.nodwick.position import Draft, Offer, Payment, Pick
from engines.nodwick.rules.drafting import SIDE_LIMIT
from engines.nodwick.rules.trading import OFFER_LIMIT, demand
from engines.nodwick.text import lines
from engines.nodwick.text.labels import MENU_LIMIT, heal_choice, hourglass_row, menu
from engines.nodwick.text.planning import plan
from engines.nodwick.text.prompts import EXPLAIN_DRAFT, EXPLAIN_PAYMENT, PROMPT_LIMIT
from engines.nodwick.views import NodwickView


def offer_form(view: NodwickView, seat: int, legal: Sequence[Move], draft: Draft, leaving: Sequence[Offer]) -> Decision:
    names = view.box.names
    gives = [_card(view, seat, move, draft.gives) for move in legal if isinstance(move, Give)]
    wants = [_want(view, move, draft.asks) for move in legal if isinstance(move, Want)]
    send = next((move for move in legal if isinstance(move, Send)), None)
    verb = "Call for it" if draft.asks and not draft.gives else "Send offer" if draft.asks else "Send gift"
    tone = Tone.GOOD if draft.gives else Tone.PLAIN
    groups = [
        hourglass_row(view, legal),
        *_toggles("You give…", gives),
        Group("You want…", tuple(wants), Layout.TOGGLES),
        Group("To…", _addresses(view, seat, draft), Layout.FIELD),
        Group("Send", (Choice(send, verb, emoji="🤝" if draft.gives else "📣", tone=tone),), Layout.BUTTONS),
    ]
    if colours := tuple(_send_for(view, draft, move) for move in legal if isinstance(move, SendFor)):
        title = f"Or {'send' if draft.gives else 'call'} for {'one' if draft.colour is None else 'another'} colour…"
        groups.append(Group(title, colours, Layout.MENU))
    groups += [_reveal_field(view, pick) for pick in draft.gives]

    seen = "" if draft.shown == draft.cards else f", shown as {spelled(names, draft.shown, shown=True)}"
    prompt = [
        lines.glass(view),
        f"**You want:** {spelled(names, draft.wants) or 'nothing, which makes it a gift'}",
        f"**You give:** {spelled(names, draft.cards) or 'nothing yet'}{seen}",
        f"👉 {_next_step(draft)}",
    ]
    if asked := demand(view.offers, view.calls, seat):
        prompt.append(f"-# Others are asking for {listed(names[face] for face in asked)}.")
    warning = ""
    if draft.gives and leaving:
        warning = (
            f"This withdraws your offer {listed(f'#{offer.id}' for offer in leaving)}: you may have {OFFER_LIMIT} "
            "open, and a concealed card stands in only one."
        )
    missing = [] if send else ["Send: choose something to give, or something to call for"]
    if SIDE_LIMIT in (len(draft.gives), len(draft.asks)):
        missing.append(f"More cards: each side of an offer holds at most {SIDE_LIMIT}")
    missing.append("Discarding and other offers: send this draft first, or go back")
    return Decision(
        lines.within(prompt, PROMPT_LIMIT, "…"),
        (*groups, *_heals(view, seat, legal)),
        EXPLAIN_DRAFT,
        tuple(missing),
        ("drafting", "concealing", "calls") if draft.gives else ("drafting", "calls"),
        warning,
    )


def _next_step(draft: Draft) -> str:
    if not draft.gives:
        return "Tick your cards under **You give…**" + ", or just call for it." * bool(draft.asks)
    if not draft.asks:
        return "Name a price under **You want…**, or press **Send gift**."
    by_colour = draft.asks_for_parts and draft.colour is None
    return "Press **Send offer**" + (", or pick the colour that you want below it." if by_colour else ".")


def payment_form(view: NodwickView, seat: int, legal: Sequence[Move], payment: Payment) -> Decision:
    offer = next(offer for offer in view.offers if offer.id == payment.offer)
    wanted = spelled(view.box.names, offer.wants)
    accepts = [move for move in legal if isinstance(move, Accept)]
    decline = Choice(Decline(offer.id), f"Decline #{offer.id}", emoji="🚫")
    if len(offer.wants) == 1:
        choices = [_card(view, seat, move, ()) for move in accepts]
        groups = [menu("Pay with…", "No card of yours fits any more", choices), Group("Decline", (decline,))]
        step = "👉 Pick your card under **Pay with…**, which makes the swap."
        missing: tuple[str, ...] = ()
    else:
        toggles = [_card(view, seat, move, payment.gives) for move in legal if isinstance(move, Pay)]
        take = Choice(accepts[0] if accepts else None, f"Take #{offer.id}", emoji="🤝", tone=Tone.GOOD)
        groups = [*_toggles("Pay with…", toggles), Group("Take or decline", (take, decline), Layout.BUTTONS)]
        step = f"👉 Tick {wanted} under **Pay with…**, and press **Take**."
        missing = () if accepts else (f"Take: tick exactly {wanted}",)
    prompt = [lines.glass(view), f"🤝 {lines.offer(view, offer)}", step]
    return Decision(
        lines.within(prompt, PROMPT_LIMIT, "…"),
        (hourglass_row(view, legal), *groups, *_heals(view, seat, legal)),
        EXPLAIN_PAYMENT,
        missing,
        ("taking",),
    )


def _heals(view: NodwickView, seat: int, legal: Sequence[Move]) -> list[Group]:
    choices = tuple(heal_choice(view, seat, move) for move in legal if isinstance(move, Heal))
    return [Group("Heal now…", choices, Layout.MENU)] if choices else []


def _toggles(title: str, choices: Sequence[Choice]) -> list[Group]:
    pages = [tuple(choices[start : start + MENU_LIMIT]) for start in range(0, len(choices), MENU_LIMIT)]
    return [Group(f"{title} (more)" if index else title, page, Layout.TOGGLES) for index, page in enumerate(pages)]


def _numbered(name: str, copy: int) -> str:
    return name[0].upper() + name[1:] + (f" ({copy + 1})" if copy else "")


def _card(view: NodwickView, seat: int, move: Give | Pay | Accept, picks: Sequence[Pick]) -> Choice:
    card, copy = (move.payment[0], 0) if isinstance(move, Accept) else (move.card, move.copy)
    selected = any((pick.face, pick.copy) == (card, copy) for pick in picks)
    label = _numbered(view.box.names[card], copy)
    return Choice(move, label, _worth(view, seat, card, copy), EMOJI[card], selected=selected)


def _worth(view: NodwickView, seat: int, card: Card, copy: int) -> str:
    """Whether the player can spare a card, since the hand's picture may have scrolled away."""
    body = view.seats[seat].body
    spare = copy < plan(view.box, view.hand, body).spare.count(card)
    if card in ITEMS:
        return "Spare" if spare else "Needed for a part in your hand"
    if any(KIND[part] == KIND[card] for part in body):
        return f"Spare: you have healed the {KINDS[KIND[card]]}"
    return f"Costs {icons(view.box.costs[card])}" + (f"; you hold another {KINDS[KIND[card]]} card" if spare else "")


def _want(view: NodwickView, move: Want, picks: Sequence[Pick]) -> Choice:
    selected = any((pick.face, pick.copy) == (move.face, move.copy) for pick in picks)
    detail = {ANY_PART: "Their choice of part", ANY_CARD: "Their choice of card"}.get(move.face, "")
    return Choice(move, _numbered(view.box.names[move.face], move.copy), detail, EMOJI[move.face], selected=selected)


def _addresses(view: NodwickView, seat: int, draft: Draft) -> tuple[Choice, ...]:
    partners = [other for other, each in enumerate(view.seats) if other != seat and each.place is None]
    return tuple(
        Choice(Address(to), "To the whole table" if to is None else f"To {who(to)} only", selected=to == draft.to)
        for to in (None, *partners)
    )


def _send_for(view: NodwickView, draft: Draft, move: SendFor) -> Choice:
    wants = replace(draft, colour=move.colour).wants
    parts = [face for face in wants if face not in ITEMS and face != ANY_CARD]
    label = lines.clipped(f"{'Send' if draft.gives else 'Call'} for {spelled(view.box.names, wants, emoji=False)}", 80)
    return Choice(move, label, _prospects(view, parts[0]) if len(parts) == 1 else "", EMOJI[parts[0]])


def _prospects(view: NodwickView, face: Face) -> str:
    """What an exact part would cost to heal, unless the player can see that no rival holds it."""
    if face not in PARTS:
        return ""
    if face in view.hand:
        return "You hold it"
    if face in view.discards or any(face in each.body for each in view.seats):
        return "Nobody holds it: it is discarded" if face in view.discards else "Nobody holds it: it is healed"
    missing = lacking(view.hand, view.box.costs[face])
    return f"Costs {icons(view.box.costs[face])}; {f'you lack {icons(missing)}' if missing else 'you hold them all'}"


def _reveal_field(view: NodwickView, pick: Pick) -> Group:
    card, names = pick.face, view.box.names
    name = _numbered(names[card], pick.copy)
    ways = {
        Reveal.ALL: "all",
        Reveal.COLOUR: "only its colour",
        Reveal.PART: "only its part",
        Reveal.NOTHING: "nothing",
    }
    choices = tuple(
        Choice(
            Show(card, pick.copy, reveal),
            f"{name}: reveal {ways[reveal]}",
            f"They see {spelled(names, [face_of(card, reveal)], shown=True)}"
            + (" and its cost" if card in PARTS and reveal is Reveal.ALL else ""),
            selected=reveal is pick.reveal,
        )
        for reveal in reveals_of(card)
    )
    return Group(f"{name}: reveal…", choices, Layout.FIELD)
