"""Why a hinted move is good."""

from engines.core import Move, count, who
from engines.nodwick.components.cards import FITS, OF_KIND, PARTS, Face, lacking
from engines.nodwick.moves import (
    Accept,
    Address,
    Answer,
    Ask,
    CallTime,
    Consider,
    Decline,
    Discard,
    Flip,
    Give,
    Heal,
    Hush,
    Pass,
    Pay,
    Ready,
    Show,
    Tint,
    Want,
    Withdraw,
)
from engines.nodwick.position import Draft, Offer
from engines.nodwick.rules.healing import fits
from engines.nodwick.text.lines import clipped, worded
from engines.nodwick.text.panel import Panel


def reason(panel: Panel, move: Move) -> str:
    return clipped(_own_reason(panel, move) or _trading_reason(panel, move), 200)


def _own_reason(panel: Panel, move: Move) -> str:
    view, box = panel.view, panel.box
    match move:
        case Ready():
            return "Play begins as soon as everyone is ready."
        case Heal():
            points = count(box.gain(panel.body, move.part), "point")
            if view.ends_at is not None:
                return f"The {box.names[move.part]} scores {points} before the sand runs out."
            return f"The {box.names[move.part]} scores {points}, and draws you 2 cards."
        case Pass():
            return "Passing draws you a card, which you lose if Time is called on you first."
        case Flip():
            return "A flip leaves you the sand that had run out, so that nobody can call Time on you yet."
        case CallTime():
            return f"The sand is out, so the hourglass leaves {who(view.glass.holder)} and comes round sooner."
        case Discard():
            return f"A new card promises more than {worded(box, (move.first, move.second))}."
    return ""


def _trading_reason(panel: Panel, move: Move) -> str:
    match move:
        case Accept() | Consider():
            return _taking(panel, panel.offers[move.offer])
        case Decline():
            return f"Offer #{move.offer} is not worth its price to you, and its maker can then try another."
        case Withdraw():
            return f"Offer #{move.offer} has found no taker, and no longer suits your hand."
        case Hush():
            return "Your call has not brought what you need, so make room for another."
        case Answer():
            return "You can spare what they call for, so you can name a price for it."
        case Ask(want=None):
            return "A gift costs you only what you put in it."
        case Ask(want=int(face)) | Want(face=face):
            return _need(panel, face) or f"Asking for {panel.box.names[face]} brings a card that may serve you later."
        case Give() | Pay():
            return f"Of what may find a taker, you miss {panel.box.names[move.card]} least."
        case Show():
            return "What a rival sees of a card decides what they will pay for it."
        case Tint():
            return "An exact part has a cost that you know, and may match your colour."
        case Address():
            return "That decides who may take the offer."
    draft = panel.view.draft
    wants = draft.wants if isinstance(draft, Draft) else ()
    needs = filter(None, (_need(panel, face) for face in wants))
    return next(needs, "Nobody can answer your draft until it is sent.")


def _taking(panel: Panel, offer: Offer) -> str:
    needs = filter(None, (_need(panel, face) for face in offer.shown))
    return next(needs, f"What offer #{offer.id} brings is worth more to your hand than what it costs.")


def _need(panel: Panel, face: Face) -> str:
    names = panel.box.names
    for goal in panel.plan.goals:
        if face in goal.missing:
            return f"You still lack {names[face]} to heal your {names[goal.part]}."
    if face in PARTS and fits(panel.body, face) and not lacking(panel.hand, panel.box.costs[face]):
        return f"You hold all that the {names[face]} costs."
    for kind in panel.plan.absent:
        if FITS[face] <= FITS[OF_KIND[kind]]:
            return f"Your henchman needs {names[OF_KIND[kind]]}, and you hold none."
    return ""
