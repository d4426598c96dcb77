"""What a player's panel holds at each step."""

from engines.core import Choice, Decision, Tone, count, listed
from engines.nodwick.moves import Accept, Ask, Ready
from engines.nodwick.position import SLOT_LETTERS, Draft
from engines.nodwick.rules import trading
from engines.nodwick.rules.starting import NOT_YET
from engines.nodwick.state import NodwickState
from engines.nodwick.text import forms, short_lines
from engines.nodwick.text.frame import Slots, framed, menu
from engines.nodwick.text.labels import answer_choices, ask_choice, pair_choice, take_button
from engines.nodwick.text.panel import Panel
from engines.nodwick.text.prompts import (
    EXPLAIN_GOAL,
    FINISHED,
    GOAL,
    explanation,
    main_prompt,
    missing_moves,
    topics_in_play,
)

ASK, ANSWER, DISCARD = "Trade: ask for…", "Offers and calls…", "Discard a pair, draw 1…"
_THUMBS = {1: "👍", 0: "🤝", -1: "👎"}


def decision(state: NodwickState, seat: int) -> Decision | None:
    """A player with no move keeps the panel, since Time must not appear only when it can be called."""
    if state.over:
        return None
    panel, draft = Panel(state.view(seat), seat, state.moves(seat)), state.players[seat].draft
    if state.unready:
        return _ready_panel(panel)
    if draft is None:
        return _main_panel(panel)
    if isinstance(draft, Draft):
        return forms.offer_form(panel, draft, trading.replaced_offers(state, seat, draft))
    return forms.payment_form(panel, draft)


def _ready_panel(panel: Panel) -> Decision:
    """Ready stands where Send will, so that a late tap on it meets a disabled button."""
    unready = panel.view.unready
    waiting = panel.seat in unready
    slots = Slots(
        "See your cards, and press **Ready**." if waiting else f"Waiting for {count(len(unready), 'player')}.",
        GOAL,
        [menu(title) for title in (ASK, ANSWER, DISCARD)],
        send=Choice(Ready() if waiting else None, "Ready", tone=Tone.GOOD),
    )
    return framed(panel, slots, f"{NOT_YET}\n{EXPLAIN_GOAL}", [], ["overview"])


def _main_panel(panel: Panel) -> Decision:
    asks = [ask_choice(panel, move) for move in panel.legal if isinstance(move, Ask)]
    answers, pairs = answer_choices(panel), [pair_choice(panel, move) for move in panel.pairs]
    menus = (
        menu(ASK if asks else "You cannot trade", asks),
        menu(_answers_title(panel) if answers else "No offers or calls to answer", answers),
        menu(DISCARD if pairs else "No pair to discard", pairs),
    )
    takes = [take_button(panel, *slot) for slot in zip(SLOT_LETTERS, panel.view.slots, strict=True)]
    lines = _market_lines(panel) if panel.view.seats[panel.seat].place is None else FINISHED
    slots = Slots(main_prompt(panel), lines, menus, takes)
    return framed(panel, slots, explanation(panel), missing_moves(panel), topics_in_play(panel))


def _answers_title(panel: Panel) -> str:
    view = panel.view
    verbs = {
        "take more": any(number not in view.slots for number in panel.takes),
        "answer": any(call.caller != panel.seat for call in view.calls),
        "withdraw": bool(view.stakes) or any(call.caller == panel.seat for call in view.calls),
        "decline": any(offer.is_open_to(panel.seat) for offer in view.offers),
    }
    return listed([verb for verb, applies in verbs.items() if applies][:2], "or").capitalize() + "…"


def _market_lines(panel: Panel) -> list[str]:
    """A line for each Take button. A button without an offer lends its line to the market's other news."""
    view = panel.view
    others = [short_lines.own_offer(view, offer) for offer in view.offers[::-1] if offer.maker == panel.seat]
    others[1:1] = [short_lines.call(view, call) for call in view.calls[::-1]]
    others += [short_lines.too_dear(view, offer) for offer in panel.too_dear[::-1] if offer.id not in view.slots]
    lines = []
    for letter, number in zip(SLOT_LETTERS, view.slots, strict=True):
        if panel.offers.get(number) in panel.too_dear:
            lines.append(short_lines.too_dear(view, panel.offers[number]))
            continue
        if (move := panel.takes.get(number)) is None:
            lines.append(others.pop(0) if others else f"🤝 **{letter}** No offer")
            continue
        offer = panel.offers[number]
        price, thumb = move.payment if isinstance(move, Accept) else offer.wants, _THUMBS[panel.verdict(offer)]
        lines.append(short_lines.deal(panel.box, f"{thumb} **{letter}** Get", offer.shown, price))
    return lines
