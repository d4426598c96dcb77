"""What a panel says: the prompt, the explanation, and what cannot be done just now."""

from engines.core import listed, who
from engines.nodwick.components.cards import OF_KIND, lacking
from engines.nodwick.components.terms import spelled
from engines.nodwick.moves import Ask, Flip, Pass
from engines.nodwick.position import SAND, SLOT_LETTERS
from engines.nodwick.text import lines, short_lines
from engines.nodwick.text.panel import Panel

GOAL = (
    "🧩 Build a henchman of six parts.",
    "🧩 Pay a part's cards to **Heal** it.",
    "🤝 **Trade** for the rest. No turns!",
)
FINISHED = ("🧩 Your henchman is complete!", "🤝 You trade no more.", "🎴 Cards in hand break ties.")
EXPLAIN_GOAL = "**Heal** pays a part's cards, for a point each. Each part of your commonest colour scores 1 more."
EXPLAIN_DRAFT = (
    "Your cards stay yours until somebody takes the offer. Giving nothing makes it a call, which tells the table what "
    "you need. **Back** drops it."
)
EXPLAIN_PAYMENT = "Several of your cards fit this offer. Others can still take it until you pay. **Back** leaves it."


def explanation(panel: Panel) -> str:
    """How to score, and what matters most just now."""
    view = panel.view
    if view.ends_at is not None:
        now = "The game ends with this sand, and nobody draws any more."
    elif view.glass.holder == panel.seat:
        now = "**Pass** draws a card, unless your sand runs out and a rival calls **Time!** first."
        now += " **Flip** helps when under half is left." * view.glass.may_flip
    elif panel.takes:
        now = "**Take** makes the swap in its line. 👍 helps your hand, and 👎 costs cards that you need."
    else:
        now = "When a rival's sand is out, **Time!** sends the hourglass on."
        now += "" if view.lenient else " They lose their draw."
    return f"{EXPLAIN_GOAL}\n{now}"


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
        flip_helps = view.glass.may_flip and view.glass.sand(view.glass.received) < SAND / 2
        return "**Pass** to draw. Low sand? **Flip**." if flip_helps else "**Pass** the glass to draw a card."
    if Ask(None) not in panel.legal:
        if view.seats[panel.seat].place is None:
            return "Nobody is left to trade with."
        return "Wait for the hourglass to draw." if view.ends_at is None else "Wait for the scores."
    for letter, number in zip(SLOT_LETTERS, view.slots, strict=True):
        if number in panel.takes and panel.verdict(panel.offers[number]) > 0:
            return f"**Take {letter}** would help your hand."
    if not panel.plan.goals:
        return f"**Trade** for {names[OF_KIND[panel.plan.absent[0]]]}."
    goal = min(panel.plan.goals, key=lambda goal: len(lacking(panel.hand, panel.box.costs[goal.part])))
    missing = tuple(lacking(panel.hand, panel.box.costs[goal.part]))
    return short_lines.fitting(
        f"**Trade** for {lines.worded(panel.box, missing)}.",
        f"**Trade** for {names[missing[0]]} and {len(missing) - 1} more.",
    )


def missing_moves(panel: Panel) -> tuple[str, ...]:
    view, reasons = panel.view, []
    if view.ends_at is not None:
        reasons.append("Pass, Flip, Time and Discard: not during the last run of sand")
    elif view.glass.holder != panel.seat:
        reasons.append(f"Pass and Flip: {who(view.glass.holder)} has the hourglass")
    elif not view.glass.may_flip:
        reasons.append("Flip: only once, and only just after you receive the hourglass")
    if not panel.heals:
        reasons.append(_why_no_heal(panel))
    if view.ends_at is None and not panel.pairs:
        reasons.append("Discard: needs two identical Piffany cards, or two parts of one colour")
    if view.seats[panel.seat].place is not None:
        return (*reasons, "Trading: not once your henchman is complete")
    if panel.too_dear:
        reasons.append(f"Taking {listed(f'#{offer.id}' for offer in panel.too_dear)}: you cannot pay")
    return tuple(reasons)


def _why_no_heal(panel: Panel) -> str:
    """Tells of the part that lacks the least, since the hand shows the others."""
    options = lines.nearest(panel.box, panel.hand, panel.body).values()
    if not options:
        return "Heal: you hold no part that your henchman lacks"
    part, missing = min(options, key=lambda option: len(option[1]))
    return f"Heal {panel.box.names[part]}: you still need {spelled(panel.box.names, missing)}"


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
