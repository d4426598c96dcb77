"""The lines above a panel's controls. None may wrap on a phone, so each says as much as fits.

A sign makes its line a little taller, so the prompt never has one, and every other line starts with one.
"""

from collections import Counter

from engines.core import at, count, who
from engines.core.phrases import fill
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ANY_CARD, ITEMS, PARTS, Faces
from engines.nodwick.components.terms import EMOJI, spelled
from engines.nodwick.position import Call, Offer
from engines.nodwick.views import NodwickView

LINE = 35
"""In letters. A sign is as wide as three, and a name with its seat's sign as ten."""
STALL_WARNING = 180.0
"""The countdown to the stall shows from the first handover of the hourglass that is so near to it."""


def span(text: str) -> int:
    shown = fill(text.replace("**", ""), lambda _: " " * 10, lambda _: " " * 13)
    return sum(3 if ord(letter) > 0x2300 else 1 for letter in shown)


def fitting(*wordings: str) -> str:
    """The first that fits a line. The last one must."""
    return next((each for each in wordings if span(each) <= LINE), wordings[-1])


def glass(view: NodwickView) -> str:
    if view.unready:
        return f"⏳ Play begins {at(view.starts_at)}"
    if view.ends_at is not None:
        return f"⏳ **Last sand** ends {at(view.ends_at)}"
    holder = "**Yours**" if view.glass.holder == view.seat else who(view.glass.holder)
    return f"⏳ {holder}: empty {at(view.glass.empty_at)}"


def stall(view: NodwickView) -> str:
    """Empty while somebody has healed lately."""
    if view.stalls_at is None or view.stalls_at - view.glass.received > STALL_WARNING:
        return ""
    return f"No heal? **Last sand** {at(view.stalls_at)}"


def namings(box: Deck, faces: Faces, *, shown: bool = False) -> tuple[str, str, str, str]:
    """Four ways to name some cards, from the fullest to a bare count."""
    items = Counter(face for face in faces if face in ITEMS)
    signs = "".join(EMOJI[item] * copies if copies < 3 else f"{copies}{EMOJI[item]}" for item, copies in items.items())
    others = [face for face in faces if face not in ITEMS]
    hidden = shown and set(others) == {ANY_CARD}
    words = f"{len(others)} hidden" if hidden else spelled(box.names, others, shown=shown)
    short = " + ".join(filter(None, (signs, words)))
    is_one_part = len(faces) == 1 and faces[0] in PARTS
    full = box.priced[faces[0]] if is_one_part and shown else spelled(box.names, faces, shown=shown)
    kind = EMOJI[faces[0]] if is_one_part and not shown else short
    return full, short, kind, count(len(faces), "card")


def deal(box: Deck, start: str, shown: Faces, wants: Faces) -> str:
    """Gives "Get 🩹 Tape for ⚡ Kick". What is paid is named for as long as it can be."""
    goods = namings(box, shown, shown=True)
    prices = [f"for {each}" if wants else "free" for each in namings(box, wants)]
    pairs = (0, 0), (0, 1), (1, 1), (1, 2), (3, 1), (1, 3), (3, 3)
    return fitting(*(f"{start} {goods[mine]} {prices[theirs]}" for mine, theirs in pairs))


def side(box: Deck, start: str, faces: Faces, *, shown: bool = False) -> str:
    full, short, _, counted = namings(box, faces, shown=shown)
    return fitting(*(f"{start} {each}" for each in (full, short, counted)))


def own_offer(view: NodwickView, offer: Offer) -> str:
    cards = next(stake.cards for stake in view.stakes if stake.offer == offer.id)
    return deal(view.box, "🤝 You offer", cards, offer.wants)


def too_dear(view: NodwickView, offer: Offer) -> str:
    return deal(view.box, "🤝 Can't pay:", offer.shown, offer.wants)


def call(view: NodwickView, made: Call) -> str:
    return side(view.box, "📣 You need" if made.caller == view.seat else f"📣 {who(made.caller)} needs", made.wants)
