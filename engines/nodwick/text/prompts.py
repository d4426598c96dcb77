"""What a panel says: the prompt, the explanation, and what cannot be done just now."""

from engines.core import who
from engines.nodwick.components.cards import OF_KIND, lacking
from engines.nodwick.components.terms import spelled
from engines.nodwick.moves import Ask, Flip, Pass
from engines.nodwick.text import lines, short_lines
from engines.nodwick.text.panel import Panel

GOAL = (
    "🧩 Build a henchman of six parts.",
    "🎴 **Heal** a part with its cards.",
    "🤝 **Trade** for the rest. No turns!",
)
FINISHED = ("🧩 Your henchman is complete!", "🤝 You trade no more.", "🎴 Cards in hand break ties.")
EXPLAIN = (
    "There are no turns. Parts score when you heal them, so collect the Piffany cards that they show.\n"
    "- **Heal** pays a part's cards, scores a point for each, and draws you 2.\n"
    "- **Pass** hands the hourglass on, and draws you 1. **Flip** turns it over, just after you get it. "
    "**Time!** catches a player whose sand has run out.\n"
    "- **Take A**, **B** and **C** make the swap in the line with that letter. 👍 helps your hand, and 👎 costs cards "
    "that you need. **Market** shows every offer in full.\n"
    "- The menus start a trade, answer calls, and discard a pair for a new card."
)
EXPLAIN_DRAFT = (
    "Nobody sees this draft until you send it, and its cards stay yours until somebody takes it. With nothing wanted "
    "it is a gift. With nothing given it is a call, which tells the table what you need.\n"
    "The third menu names the colours that you want, picks one player, and hides what you give. "
    "**Back** drops the draft."
)
EXPLAIN_PAYMENT = (
    "Several of your cards fit this offer, so choose which to give. The offer stays open to others until you pay. "
    "Only its maker learns which cards you chose. **Back** leaves the offer on the table."
)


def main_prompt(panel: Panel) -> str:
    """The most pressing thing to do, in a line."""
    view, names = panel.view, panel.box.names
    if stall := short_lines.stall(view):
        return stall
    if len(panel.heals) > 1:
        return f"You can **Heal** one of {len(panel.heals)} parts."
    if panel.heals:
        return f"**Heal** your {names[panel.heals[0].part]} now."
    if Pass(view.glass.receipt) in panel.legal:
        return "**Pass** to draw. Low sand? **Flip**." if view.glass.may_flip else "**Pass** the glass to draw a card."
    if Ask(None) not in panel.legal:
        return "Wait for the hourglass to draw." if view.ends_at is None else "Wait for the scores."
    if not panel.plan.goals:
        return f"**Trade** for {names[OF_KIND[panel.plan.absent[0]]]}."
    goal = min(panel.plan.goals, key=lambda goal: len(lacking(panel.hand, panel.box.costs[goal.part])))
    missing = tuple(lacking(panel.hand, panel.box.costs[goal.part]))
    return short_lines.fitting(
        f"**Trade** for {lines.worded(panel.box, missing)}.",
        f"**Trade** for {names[missing[0]]} and {len(missing) - 1} more.",
    )


def missing_moves(panel: Panel) -> tuple[str, ...]:
    view, names, reasons = panel.view, panel.box.names, []
    if view.ends_at is not None:
        reasons.append("Pass, Flip, Time and Discard: not during the last run of sand")
    elif view.glass.holder != panel.seat:
        reasons.append(f"Pass and Flip: {who(view.glass.holder)} has the hourglass")
    elif not view.glass.may_flip:
        reasons.append("Flip: only once, and only just after you receive the hourglass")
    for part, missing in lines.nearest(panel.box, panel.hand, panel.body).values():
        if missing:
            reasons.append(f"{names[part].capitalize()}: you still need {spelled(names, missing)}")
    reasons += [f"{kind.title()}: you hold no such part" for kind in lines.unstarted(panel.hand, panel.body)]
    if view.ends_at is None and not panel.pairs:
        reasons.append("Discard: needs two identical Piffany cards, or two parts of one colour")
    if view.seats[panel.seat].place is not None:
        return (*reasons, "Trading: not once your henchman is complete")
    for offer in view.offers:
        if offer.is_open_to(panel.seat) and offer.id not in panel.takes:
            reasons.append(f"Offer #{offer.id}: wants {spelled(names, offer.wants)}, which you cannot pay")
    return tuple(reasons)


def topics_in_play(panel: Panel) -> tuple[str, ...]:
    view = panel.view
    in_play = {
        "ending": view.ends_at is not None,
        "finishing": any(seat.place is not None for seat in view.seats),
        "overview": True,
        "healing": bool(panel.heals),
        "hourglass": view.glass.holder == panel.seat,
        "flipping": Flip(view.glass.receipt) in panel.legal,
        "taking": bool(panel.takes),
        "trading": view.glass.receipt > 1,
        "calls": bool(view.calls),
        "discarding": bool(panel.pairs),
        "scoring": bool(panel.body),
        "time": view.glass.receipt > len(view.seats),
    }
    return tuple(key for key, applies in in_play.items() if applies)
