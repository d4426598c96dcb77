"""The lines that tell a position in whole words."""

from collections.abc import Iterable

from engines.core import at, count, listed, who
from engines.core.phrases import fill
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import KIND, KINDS, Card, Cards, Face, lacking
from engines.nodwick.components.terms import spelled
from engines.nodwick.position import Call, Offer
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


def worded(box: Deck, faces: Iterable[Face]) -> str:
    """With no emoji."""
    return spelled(box.names, faces, emoji=False)


def name(view: NodwickView, seat: int) -> str:
    return "you" if seat == view.seat else who(seat)


def glass(view: NodwickView) -> str:
    if view.over:
        return "The sand has run out."
    if view.unready:
        waiting = listed(name(view, seat) for seat in view.unready)
        return f"Play begins {at(view.starts_at)}, or as soon as everyone is ready. Waiting for {waiting}."
    if view.ends_at is not None:
        return f"Last sand! The game ends {at(view.ends_at)}. Only trades and heals are left."
    if view.glass.holder != view.seat:
        return f"{who(view.glass.holder)} has the hourglass, empty {at(view.glass.empty_at)}."
    flip = f" Your chance to flip it ends {at(window_ends(view.glass))}." * view.glass.may_flip
    return f"You have the hourglass, empty {at(view.glass.empty_at)}.{flip}"


def offer(view: NodwickView, made: Offer) -> str:
    box = view.box
    if made.maker != view.seat:
        to = "" if made.to is None else f" {name(view, made.to)}"
        return f"#{made.id} {who(made.maker)} offers{to} {offer_text(box, made.shown, made.wants, emoji=False)}"
    cards = next(stake.cards for stake in view.stakes if stake.offer == made.id)
    to = "" if made.to is None else f" {who(made.to)}"
    secret = "" if cards == made.shown else f" (really {spelled(box.names, cards, emoji=False)})"
    return f"#{made.id} You offer{to} {offer_text(box, made.shown, made.wants, emoji=False)}{secret}"


def call(view: NodwickView, made: Call) -> str:
    caller = "You call" if made.caller == view.seat else f"{who(made.caller)} calls"
    return f"{caller} for {spelled(view.box.names, made.wants, emoji=False)}"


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
