"""The buttons and menu entries of a panel."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core import Choice, Group, Layout, Move, Tone, count, who
from engines.nodwick.components.cards import ANY_CARD, ITEMS, KIND, KINDS, OF_KIND, PARTS, Face, lacking
from engines.nodwick.components.terms import EMOJI, brief, icons, spelled
from engines.nodwick.moves import (
    Accept,
    Answer,
    Ask,
    CallTime,
    Consider,
    Decline,
    Discard,
    Flip,
    Heal,
    Hush,
    Pass,
    Withdraw,
)
from engines.nodwick.position import Offer
from engines.nodwick.rules.healing import candidates
from engines.nodwick.rules.trading import offer_text
from engines.nodwick.text import lines
from engines.nodwick.text.panel import Panel
from engines.nodwick.text.planning import gain
from engines.nodwick.views import NodwickView

MENU_LIMIT = 25


def hourglass_row(view: NodwickView, legal: Sequence[Move]) -> Group:
    """Time stays lit even when it is too early, since its lighting up would tell everyone that the sand is out."""
    receipt = view.glass.receipt
    passing, flipping = (move if move in legal else None for move in (Pass(receipt), Flip(receipt)))
    time = CallTime(receipt) if view.ends_at is None and not view.unready else None
    choices = (
        Choice(passing, "Pass", emoji="⏳", tone=Tone.PRIMARY if passing else Tone.PLAIN),
        Choice(flipping, "Flip", emoji="🔄"),
        Choice(time, "Time!", emoji="⏰"),
    )
    return Group("Hourglass", choices, Layout.BUTTONS)


def heal_choice(view: NodwickView, seat: int, move: Heal) -> Choice:
    box = view.box
    points = count(gain(box, view.seats[seat].body, move.part), "point")
    detail = f"Pay {spelled(box.names, box.costs[move.part])}"
    return Choice(move, f"Heal the {box.names[move.part]}: +{points}", detail, EMOJI[move.part])


def menu(title: str, empty: str, choices: Sequence[Choice]) -> Group:
    return Group(title, tuple(choices), Layout.MENU) if choices else Group(empty, (Choice(None, empty),), Layout.MENU)


def part_button(panel: Panel, kind: int) -> Choice:
    """No emoji, so that three fit a phone's row whether they are lit or not."""
    title = KINDS[kind].title()
    if move := panel.best_heals.get(kind):
        return Choice(move, f"{title} +{gain(panel.box, panel.body, move.part)}", tone=Tone.GOOD)
    return Choice(None, f"{title} ✓" if any(KIND[part] == kind for part in panel.body) else title)


def discard_button(panel: Panel) -> Choice:
    """This row's buttons have icons or an emoji but never both, so that a phone wraps them two by two."""
    if not panel.pairs:
        return Choice(None, "Discard", emoji="♻️")
    move = panel.pairs[0]
    return Choice(move, f"Discard {icons((move.first, move.second))}")


def take_button(panel: Panel, number: int) -> Choice:
    if (move := panel.takes.get(number)) is None:
        return Choice(None, "No offer", emoji="🤝")
    offer = panel.offers[number]
    price = brief(move.payment) or "free" if isinstance(move, Accept) else f"{brief(offer.wants)}…"
    return Choice(move, f"#{number} {price}→{brief(offer.shown)}", tone=Tone.PRIMARY)


def pair_choice(panel: Panel, move: Discard) -> Choice:
    pair = spelled(panel.box.names, (move.first, move.second))
    return Choice(move, f"Discard {pair}", "Draw 1 card", "♻️")


def ask_choice(panel: Panel, move: Ask) -> Choice:
    if move.want is None:
        return Choice(move, "Nothing: make a gift", emoji="🎁")
    name = panel.box.item(move.want).name if move.want in ITEMS else panel.box.names[move.want]
    return Choice(move, name[0].upper() + name[1:], lines.clipped(_use_of(panel, move.want), 100), EMOJI[move.want])


def _use_of(panel: Panel, want: Face) -> str:
    if want in PARTS:
        return f"Matches your colour; costs {icons(panel.box.costs[want])}"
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
        if move != panel.takes[move.offer]:
            choices.append(_earlier_way(panel, move))
        elif move.offer not in panel.slots:
            choices.append(_about(panel, move, "Take", panel.offers[move.offer], "🤝"))
    for call in view.calls:
        wanted = lines.clipped(f"Calls for {spelled(panel.box.names, call.wants)}", 100)
        if Answer(call.id) in panel.legal:
            choices.append(Choice(Answer(call.id), f"Answer {who(call.caller)}", wanted, "📣"))
        elif Hush(call.id) in panel.legal:
            choices.append(Choice(Hush(call.id), "Withdraw your call", wanted, "🤫"))
    for kind, verb, emoji in (Withdraw, "Withdraw", "↩️"), (Decline, "Decline", "🚫"):
        moves = [(kind(offer.id), offer) for offer in view.offers]
        choices += [_about(panel, move, verb, offer, emoji) for move, offer in moves if move in panel.legal]
    return choices


def _earlier_way(panel: Panel, move: Accept | Consider) -> Choice:
    choice = _about(panel, move, "Take", panel.offers[move.offer], "🤝")
    how = f"paying {spelled(panel.box.names, move.payment)}" if isinstance(move, Accept) else "choosing a payment"
    return replace(choice, label=lines.clipped(f"Take #{move.offer}, {how}", 80))


def _about(panel: Panel, move: Move, verb: str, offer: Offer, emoji: str) -> Choice:
    source = "" if offer.maker == panel.seat else f" from {who(offer.maker)}"
    detail = lines.clipped(offer_text(panel.box, offer.shown, offer.wants), 100)
    return Choice(move, f"{verb} #{offer.id}{source}", detail, emoji)
