"""The panel while a player drafts an offer, or chooses a payment."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, Tone, count, listed, who
from engines.nodwick.components.cards import (
    ANY_CARD,
    ANY_PART,
    FITS,
    ITEMS,
    KIND,
    KINDS,
    PARTS,
    Card,
    Face,
    Reveal,
    face_of,
    lacking,
)
from engines.nodwick.components.terms import EMOJI, spelled
from engines.nodwick.moves import Accept, Address, Decline, Give, Pay, Send, SendFor, Show, Tint, Want
from engines.nodwick.position import Draft, Offer, Payment, Pick
from engines.nodwick.rules.drafting import SIDE_LIMIT
from engines.nodwick.rules.healing import fits
from engines.nodwick.rules.trading import OFFER_LIMIT, demand
from engines.nodwick.text import lines, short_lines
from engines.nodwick.text.frame import MENU_LIMIT, NO_SEND, Slots, framed, menu
from engines.nodwick.text.lines import worded
from engines.nodwick.text.panel import Panel
from engines.nodwick.text.prompts import EXPLAIN_DRAFT, EXPLAIN_PAYMENT
from engines.nodwick.views import NodwickView


def offer_form(panel: Panel, draft: Draft, leaving: Sequence[Offer]) -> Decision:
    view, legal, box = panel.view, panel.legal, panel.box
    gives = [_card(panel, "Give", move, draft.gives) for move in legal if isinstance(move, Give)]
    wants = [_want(panel, move, draft.asks) for move in legal if isinstance(move, Want)]
    colours = [_send_for(view, draft, move) for move in legal if isinstance(move, SendFor)]
    tints = [_tint(view, draft, move) for move in legal if isinstance(move, Tint)]
    options = [
        *(tints or colours),
        *(_address(move) for move in legal if isinstance(move, Address)),
        *(_show(view, move) for move in legal if isinstance(move, Show)),
        *(colours if tints else ()),
    ]
    title = "Colour, one player, or hide…" if tints or colours else "To one player, or hide a card…"
    give, beyond = _toggles("You give…", gives)
    to = "🤝 **To** the table" if draft.to is None else f"🤝 **To** {who(draft.to)}"
    slots = Slots(
        f"**Send** ends {count(len(leaving), 'older offer')}." if draft.gives and leaving else _next_step(panel, draft),
        (
            short_lines.side(box, "📣 **Want**", draft.wants) if draft.asks else "📣 **Want** nothing: a gift",
            short_lines.side(box, "🤝 **Give**", draft.cards) if draft.gives else "🤝 **Give** nothing yet: a call",
            to if draft.shown == draft.cards else short_lines.side(box, f"{to} as", draft.shown, shown=True),
        ),
        (menu("You want…", wants, Layout.TOGGLES), give, menu(title, [*beyond, *options])),
        send=Choice(next((move for move in legal if isinstance(move, Send)), None), "Send", tone=Tone.GOOD),
    )
    missing = [] if slots.send.move else ["Send: choose something to give, or something to call for"]
    if SIDE_LIMIT in (len(draft.gives), len(draft.asks)):
        missing.append(f"More cards: each side of an offer holds at most {SIDE_LIMIT}")
    if draft.gives and leaving:
        missing.append(
            f"Keeping your offer {listed(f'#{offer.id}' for offer in leaving)}: you may have {OFFER_LIMIT} open, and a "
            "concealed card stands in only one"
        )
    missing.append("Discard and Take: send this draft first")
    topics = ("drafting", "concealing", "calls") if draft.gives else ("drafting", "calls")
    return framed(panel, slots, EXPLAIN_DRAFT, missing, topics)


def _next_step(panel: Panel, draft: Draft) -> str:
    if panel.view.ends_at is None and panel.view.glass.holder == panel.seat:
        return "**Pass** to draw. Your draft stays."
    if not draft.gives:
        return "Now tick what you give for it." if draft.asks else "Tick the cards that you give."
    if not draft.asks:
        return "Name a price, or **Send** a gift."
    return "**Send** it, or name a colour." if draft.asks_for_parts and draft.colour is None else "**Send** your offer."


def payment_form(panel: Panel, payment: Payment) -> Decision:
    offer, box = panel.offers[payment.offer], panel.box
    accepts = [move for move in panel.legal if isinstance(move, Accept)]
    options = [Choice(Decline(offer.id), f"Decline #{offer.id}", emoji="🚫")]
    if len(offer.wants) == 1:
        pay, send = menu("Pay with…", [_card(panel, "Pay", move, ()) for move in accepts]), NO_SEND
        prompt, missing = "Pick the card that you pay with.", []
    else:
        cards = [_card(panel, "Pay", move, payment.gives) for move in panel.legal if isinstance(move, Pay)]
        pay, beyond = _toggles("Pay with…", cards)
        options += beyond
        send, prompt = (
            Choice(accepts[0] if accepts else None, "Send", tone=Tone.GOOD),
            "Tick your cards, and **Send** them.",
        )
        missing = [] if accepts else [f"Send: tick exactly {worded(box, offer.wants)}"]
    terms = (
        short_lines.side(box, "📣 **Get**", offer.shown, shown=True),
        short_lines.side(box, "🤝 **Pay**", offer.wants),
        f"🤝 **To** {who(offer.maker)}",
    )
    slots = Slots(prompt, terms, (menu(f"Taking offer #{offer.id}"), pay, menu("Decline…", options)), send=send)
    return framed(panel, slots, EXPLAIN_PAYMENT, missing, ["taking"])


def _toggles(title: str, choices: Sequence[Choice]) -> tuple[Group, list[Choice]]:
    """The cards that one menu has no room for become single picks, for another menu."""
    beyond = [
        replace(each, selected=False, detail="Ticked: pick it again to keep it") if each.selected else each
        for each in choices[MENU_LIMIT:]
    ]
    return menu(title, choices[:MENU_LIMIT], Layout.TOGGLES), beyond


def _numbered(name: str, copy: int) -> str:
    return name + (f" ({copy + 1})" if copy else "")


def _card(panel: Panel, verb: str, move: Give | Pay | Accept, picks: Sequence[Pick]) -> Choice:
    """The verb is in each entry, since a menu hides its title once something is ticked."""
    card, copy = (move.payment[0], 0) if isinstance(move, Accept) else (move.card, move.copy)
    selected = any((pick.face, pick.copy) == (card, copy) for pick in picks)
    wanted = demand(panel.view.offers, panel.view.calls, panel.seat)
    asked = any(card in FITS[face] for face in wanted if face < ANY_PART)
    detail = lines.clipped(_worth(panel, card, copy) + ". A rival asks for it" * asked, 100)
    return Choice(move, f"{verb} {_numbered(panel.box.names[card], copy)}", detail, EMOJI[card], selected=selected)


def _worth(panel: Panel, card: Card, copy: int) -> str:
    """Whether the player can spare a card, since an open menu covers the hand's picture."""
    spare = copy < panel.plan.spare.count(card)
    if card in ITEMS:
        return "Spare" if spare else "Needed for a part in your hand"
    if not fits(panel.body, card):
        return f"Spare: you have healed the {KINDS[KIND[card]]}"
    if spare:
        return f"Spare: you hold another {KINDS[KIND[card]]} card"
    return f"Costs {worded(panel.box, panel.box.costs[card])}"


def _want(panel: Panel, move: Want, picks: Sequence[Pick]) -> Choice:
    selected = any((pick.face, pick.copy) == (move.face, move.copy) for pick in picks)
    detail = {ANY_PART: "Their choice of part", ANY_CARD: "Their choice of card"}.get(move.face, "")
    label = f"Want {_numbered(panel.box.names[move.face], move.copy)}"
    return Choice(move, label, detail, EMOJI[move.face], selected=selected)


def _address(move: Address) -> Choice:
    return Choice(move, "To the whole table" if move.seat is None else f"To {who(move.seat)} only", emoji="🤝")


def _tint(view: NodwickView, draft: Draft, move: Tint) -> Choice:
    face = draft.wanted(Pick(move.face, move.copy, colour=move.colour))
    return Choice(move, f"Want {_numbered(view.box.names[face], move.copy)}", _prospects(view, face), EMOJI[face])


def _send_for(view: NodwickView, draft: Draft, move: SendFor) -> Choice:
    wants = replace(draft, colour=move.colour).wants
    parts = [face for face in wants if face not in ITEMS and face != ANY_CARD]
    verb = "Send" if draft.gives else "Call"
    if len(parts) == 1:
        return Choice(move, f"{verb} for {view.box.names[parts[0]]}", _prospects(view, parts[0]), EMOJI[parts[0]])
    colour = "any colour" if move.colour is None else view.box.parts.henchmen[move.colour].colour
    return Choice(move, f"{verb} for parts in {colour}", lines.clipped(worded(view.box, wants), 100), EMOJI[ANY_PART])


def _prospects(view: NodwickView, face: Face) -> str:
    """What an exact part would cost to heal, unless the player can see that no rival holds it."""
    if face not in PARTS:
        return ""
    if face in view.hand:
        return "You hold it"
    if face in view.discards or any(face in each.body for each in view.seats):
        return "Nobody holds it: it is discarded" if face in view.discards else "Nobody holds it: it is healed"
    cost = view.box.costs[face]
    if missing := lacking(view.hand, cost):
        return f"Scores {len(cost)}; you lack {worded(view.box, missing)}"
    return f"Scores {len(cost)}; you hold all that it costs"


def _show(view: NodwickView, move: Show) -> Choice:
    ways = {Reveal.ALL: "Show", Reveal.COLOUR: "Colour only:", Reveal.PART: "Kind only:", Reveal.NOTHING: "Hide"}
    seen = spelled(view.box.names, [face_of(move.card, move.reveal)], shown=True, emoji=False)
    label = f"{ways[move.reveal]} {_numbered(view.box.names[move.card], move.copy)}"
    return Choice(move, label, f"They see {seen}", EMOJI[face_of(move.card, move.reveal)])
