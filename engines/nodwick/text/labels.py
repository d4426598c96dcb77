"""The buttons and menu entries of a panel."""

from engines.core import Choice, Move, Tone, capitalized, count, who
from engines.nodwick.components.cards import ANY_CARD, ITEMS, KIND, KINDS, OF_KIND, PARTS, Face, lacking
from engines.nodwick.components.terms import EMOJI
from engines.nodwick.moves import (
    Accept,
    Answer,
    Ask,
    Consider,
    Decline,
    Discard,
    Heal,
    Hush,
    Withdraw,
)
from engines.nodwick.position import Offer
from engines.nodwick.rules.healing import candidates
from engines.nodwick.rules.trading import offer_text
from engines.nodwick.text import lines
from engines.nodwick.text.lines import worded
from engines.nodwick.text.panel import Panel


def heal_text(panel: Panel, move: Heal) -> str:
    box, points = panel.box, count(panel.box.gain(panel.body, move.part), "point")
    text = f"{box.names[move.part].capitalize()}: pay {worded(box, box.costs[move.part])}, score {points}"
    return lines.clipped(text, 100)


def heal_choice(panel: Panel, move: Heal) -> Choice:
    label = f"Heal {panel.box.names[move.part]}: +{panel.box.gain(panel.body, move.part)}"
    return Choice(move, label, f"Pay {worded(panel.box, panel.box.costs[move.part])}", EMOJI[move.part])


def take_button(panel: Panel, letter: str, number: int) -> Choice:
    if (move := panel.takes.get(number)) is None:
        return Choice(None, f"Take {letter}")
    tone = Tone.GOOD if panel.verdict(panel.offers[number]) > 0 else Tone.PLAIN
    return Choice(move, f"Take {letter}", _terms(panel, move), tone=tone, place=f"offer {number}")


def _terms(panel: Panel, move: Accept | Consider) -> str:
    offer = panel.offers[move.offer]
    price = move.payment if isinstance(move, Accept) else offer.wants
    verdict = {1: " Useful.", 0: "", -1: " You need what it costs."}[panel.verdict(offer)]
    return lines.clipped(f"#{offer.id}: get {offer_text(panel.box, offer.shown, price, emoji=False)}.{verdict}", 100)


def pair_choice(panel: Panel, move: Discard) -> Choice:
    pair, names = (move.first, move.second), panel.box.names
    both = f"2 {names[move.first]}" if move.first in ITEMS else f"{names[move.first]}, {KINDS[KIND[move.second]]}"
    detail = "You could still use one of them" if lacking(panel.plan.spare, pair) else "Both are spare"
    return Choice(move, f"Discard {both}", detail, EMOJI[move.first])


def ask_choice(panel: Panel, move: Ask) -> Choice:
    if move.want is None:
        return Choice(move, "Nothing: make a gift", emoji="🎁")
    name = panel.box.item(move.want).name if move.want in ITEMS else panel.box.names[move.want]
    return Choice(move, capitalized(name), lines.clipped(_use_of(panel, move.want), 100), EMOJI[move.want])


def _use_of(panel: Panel, want: Face) -> str:
    if want in PARTS:
        return f"Matches your colour; costs {worded(panel.box, panel.box.costs[want])}"
    if want in ITEMS:
        parts = candidates(panel.hand, panel.body)
        needy = [part for part in parts if want in lacking(panel.hand, panel.box.costs[part])]
        return f"Missing for your {lines.part_names(panel.box, needy)}" if needy else ""
    if want in OF_KIND:
        return "Of any colour, or name one as you send"
    return "A blind swap" if want == ANY_CARD else ""


def answer_choices(panel: Panel) -> list[Choice]:
    """Newer entries come last in each kind, so that an open menu shifts as little as it can."""
    view, choices = panel.view, []
    for move in panel.ways:
        if move != panel.takes[move.offer] or move.offer not in view.slots:
            choices.append(_take(panel, move))
    for call in view.calls:
        wanted = lines.clipped(f"Calls for {worded(panel.box, call.wants)}", 100)
        if Answer(call.id) in panel.legal:
            choices.append(Choice(Answer(call.id), f"Answer {who(call.caller)}", wanted, "📣"))
        elif Hush(call.id) in panel.legal:
            choices.append(Choice(Hush(call.id), "Withdraw your call", wanted, "🤫"))
    for kind, verb, emoji in (Withdraw, "Withdraw", "↩️"), (Decline, "Decline", "🚫"):
        moves = [(kind(offer.id), offer) for offer in view.offers]
        choices += [_about(panel, move, verb, offer, emoji) for move, offer in moves if move in panel.legal]
    return choices


def _take(panel: Panel, move: Accept | Consider) -> Choice:
    source = who(panel.offers[move.offer].maker)
    how = f"from {source}" if isinstance(move, Accept) else f"from {source}…"
    return Choice(move, f"Take #{move.offer} {how}", _terms(panel, move), "🤝")


def _about(panel: Panel, move: Move, verb: str, offer: Offer, emoji: str) -> Choice:
    source = "" if offer.maker == panel.seat else f" from {who(offer.maker)}"
    detail = lines.clipped(offer_text(panel.box, offer.shown, offer.wants, emoji=False), 100)
    return Choice(move, f"{verb} #{offer.id}{source}", detail, emoji)
