"""What a panel says: the prompt, the explanation, and what cannot be done just now."""

from engines.core import count, listed, who
from engines.nodwick.components.cards import FITS, KIND, OF_KIND, lacking
from engines.nodwick.components.terms import icons, spelled
from engines.nodwick.moves import Accept, Ask, Flip, Pass
from engines.nodwick.position import Offer
from engines.nodwick.text import lines
from engines.nodwick.text.panel import Panel
from engines.nodwick.text.planning import plan

PROMPT_LIMIT = 1200
GOAL = (
    "**Build a henchman from six parts.** To heal a part, pay the Piffany cards shown on it, a point for each. Trade "
    "for those that you lack. There are no turns!"
)
EXPLAIN = (
    "There are no turns: act whenever you like.\n"
    "- **Pass** hands the hourglass on and draws you a card. **Flip** turns it over, just after you get it. "
    "**Time!** catches a player whose sand has run out.\n"
    "- A green **body part** button heals that part: you pay the Piffany cards shown on it, score a point for each, "
    "and draw 2 cards.\n"
    "- **Discard** swaps the pair that you need least for one new card. Other pairs are in the last menu.\n"
    "- A blue button with a number takes that offer. It reads *what you pay → what you get*.\n"
    "- **Trade: ask for…** starts an offer, a gift or a call. The menu below it answers calls, and holds all else "
    "that you can do about offers."
)
EXPLAIN_DRAFT = (
    "Nobody sees this draft until you send it. Tick what you give and what you want, in any ratio. With nothing wanted "
    "it is a gift, and with nothing given it is a call, which tells the table what you need.\n"
    "To want a part of one colour, pick that colour under the Send button, last of all: the pick sends the draft.\n"
    "For each card that you give, choose how much the others learn. What they are told is always true.\n"
    "The cards stay in your hand until somebody takes the offer. **Back** drops the draft."
)
EXPLAIN_PAYMENT = (
    "Several of your cards fit this offer, so choose which to give. The offer stays open to others until you pay. "
    "Only its maker learns which cards you chose. **Back** leaves the offer on the table."
)


def main_prompt(panel: Panel) -> list[str]:
    view, names = panel.view, panel.box.names
    text = [lines.glass(view)]
    if view.seats[panel.seat].place is not None:
        advice = "Cards in hand break ties, so keep drawing." if view.ends_at is None else "Wait for the scores."
        text.append(f"🎉 Your henchman is complete. {advice}")
    if panel.best_heals:
        ready = [move.part for _, move in sorted(panel.best_heals.items())]
        text.append(f"✅ **Heal now:** {lines.part_names(panel.box, ready)}, with the green button.")
    nearest = sorted(lines.nearest(panel.box, panel.hand, panel.body).values(), key=lambda each: len(each[1]))
    wanting = [f"{icons(missing)} for {names[part]}" for part, missing in nearest if missing]
    if absent := lines.unstarted(panel.hand, panel.body):
        wanting.append(f"no {listed(absent, 'or')} in hand")
    if wanting:
        text.append(f"🔎 **Missing:** {' · '.join(wanting)}")
    if Ask(None) in panel.legal and not panel.heals and Pass(view.glass.receipt) not in panel.legal:
        waiting = ", or wait for the hourglass to bring a card" * (view.ends_at is None)
        text.append(f"👉 Ask for what you lack under **Trade**{waiting}.")
    if panel.pairs:
        pair = panel.pairs[0].first, panel.pairs[0].second
        needed = lacking(plan(panel.box, panel.hand, panel.body).spare, pair)
        regret = ", but you could still use that" * bool(needed)
        text.append(f"♻️ **Discard** swaps {spelled(names, pair)} for a new card{regret}.")
    meetable = [offer for offer in view.offers if offer.id in panel.takes]
    own = [offer for offer in view.offers if offer.maker == panel.seat]
    rest = [offer for offer in view.offers if offer.is_open_to(panel.seat) and offer.id not in panel.takes]
    text += ["🤝 **Offers that you can take** (buttons read pay→get)"] * bool(meetable)
    text += [f"{_line(panel, offer)}{_verdict(panel, offer)}" for offer in meetable]
    text += [f"📣 {lines.call(view, call)}" for call in view.calls]
    text += [f"📤 {_line(panel, offer)}" for offer in own]
    return text + [f"-# {count(len(rest), 'offer')} that you cannot pay: see Market."] * bool(rest)


def _line(panel: Panel, offer: Offer) -> str:
    move, line = panel.takes.get(offer.id), lines.offer(panel.view, offer)
    if isinstance(move, Accept) and move.payment != offer.wants:
        return f"{line} (you pay {spelled(panel.box.names, move.payment)})"
    return line


def _verdict(panel: Panel, offer: Offer) -> str:
    """Nobody has time to hold each offer against their hand."""
    goals = plan(panel.box, panel.hand, panel.body)
    needs = [*(item for goal in goals.goals for item in goal.missing), *(OF_KIND[kind] for kind in goals.absent)]
    if any(FITS[face] <= FITS[need] for face in offer.shown for need in needs):
        return " · **useful**"
    healed = [FITS[OF_KIND[KIND[part]]] for part in panel.body]
    return " · healed already" if all(any(FITS[face] <= kind for kind in healed) for face in offer.shown) else ""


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
