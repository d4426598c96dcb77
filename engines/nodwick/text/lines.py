"""The lines that the table message, the panel and the text version have in common."""

from collections.abc import Iterable, Sequence

from engines.core import at, count, listed, who
from engines.core.phrases import fill
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import KIND, KINDS, Card, Cards, lacking
from engines.nodwick.components.terms import spelled
from engines.nodwick.position import SAND, Call, Offer
from engines.nodwick.rules.healing import candidates
from engines.nodwick.rules.hourglass import window_ends
from engines.nodwick.rules.trading import offer_text
from engines.nodwick.views import NodwickView

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def width(text: str) -> int:
    """The most characters that a text can take once names and countdowns are filled in."""
    return len(fill(text, lambda _: " " * 20, lambda _: " " * 16))


def clipped(text: str, limit: int) -> str:
    """Cut between words, so that no placeholder is torn."""
    if width(text) <= limit:
        return text
    while width(text) >= limit and " " in text:
        text = text.rpartition(" ")[0]
    return text.rstrip(",") + "…"


def within(lines: Sequence[str], limit: int, rest: str) -> str:
    """As many lines as fit, and then where to find the rest."""
    if width(text := "\n".join(lines)) <= limit:
        return text
    kept, room = [], limit - len(rest)
    for line in lines:
        if (room := room - width(line) - 1) < 0:
            break
        kept.append(line)
    return "\n".join((*kept, rest))


def name(view: NodwickView, seat: int) -> str:
    return "you" if seat == view.seat else who(seat)


def glass(view: NodwickView) -> str:
    if view.over:
        return "The sand has run out."
    if view.unready:
        waiting = listed(name(view, seat) for seat in view.unready)
        return f"⏳ Play begins {at(view.starts_at)}, or as soon as everyone is ready. Waiting for {waiting}."
    if view.ends_at is not None:
        return f"⌛ **Last sand!** The game ends {at(view.ends_at)}. Only trades and heals are left."
    if view.glass.holder != view.seat:
        return f"⏳ {who(view.glass.holder)} has the hourglass, empty {at(view.glass.empty_at)}."
    text = f"⏳ **You have the hourglass**, empty {at(view.glass.empty_at)}. **Pass** it to draw a card."
    if view.glass.may_flip:
        text += f" With under {SAND / 2:.0f} seconds left, **Flip** it first: that chance ends "
        text += f"{at(window_ends(view.glass))}."
    return text


def offer(view: NodwickView, made: Offer, *, emoji: bool = True) -> str:
    box = view.box
    if made.maker != view.seat:
        to = "" if made.to is None else f" {name(view, made.to)}"
        return f"#{made.id} {who(made.maker)} offers{to} {offer_text(box, made.shown, made.wants, emoji=emoji)}"
    cards = next(stake.cards for stake in view.stakes if stake.offer == made.id)
    to = "" if made.to is None else f" {who(made.to)}"
    secret = "" if cards == made.shown else f" (really {spelled(box.names, cards, emoji=emoji)})"
    return f"#{made.id} You offer{to} {offer_text(box, made.shown, made.wants, emoji=emoji)}{secret}"


def call(view: NodwickView, made: Call, *, emoji: bool = True) -> str:
    caller = "You call" if made.caller == view.seat else f"{who(made.caller)} calls"
    return f"{caller} for {spelled(view.box.names, made.wants, emoji=emoji)}"


def progress(view: NodwickView) -> str:
    done = sum(seat.place is not None for seat in view.seats)
    needed = view.box.endings[len(view.seats)].finishers
    return f"{done} of {needed} henchmen complete" if done <= needed else f"{done} henchmen complete"


def standing(view: NodwickView, seat: int) -> str:
    each = view.seats[seat]
    parts = f"{len(each.body)} of {len(KINDS)} parts" if each.place is None else f"finished {ORDINALS[each.place]}"
    return f"{parts}, {'face down' if each.points is None else count(each.points, 'point')}"


def part_names(box: Deck, parts: Iterable[Card]) -> str:
    return listed(box.names[part] for part in parts)


def nearest(box: Deck, hand: Cards, body: Cards) -> dict[int, tuple[Card, list[Card]]]:
    """By kind, the part in hand that lacks the fewest Piffany cards, and those cards."""
    options = [(part, lacking(hand, box.costs[part])) for part in candidates(hand, body)]
    options.sort(key=lambda option: (len(option[1]), -len(box.costs[option[0]])), reverse=True)
    return dict(sorted({KIND[part]: (part, missing) for part, missing in options}.items()))


def unstarted(hand: Cards, body: Cards) -> list[str]:
    """The kinds that are neither healed nor in hand."""
    present = {KIND[part] for part in (*body, *candidates(hand, body))}
    return [kind.value for index, kind in enumerate(KINDS) if index not in present]
