"""Builds just the position that a test needs, with cards named as players name them."""

import msgspec

from engines.core import Rng, Source
from engines.core.phrases import fill
from engines.nodwick.components.box import Deck
from engines.nodwick.components.cards import ANY_CARD, ITEMS, KINDS, Reveal, part_of, without
from engines.nodwick.components.schema import Colour, Components, Ending
from engines.nodwick.game import GAME
from engines.nodwick.moves import Address, Ask, Give, Heal, Pass, Send, Show, Want
from engines.nodwick.position import Glass, later
from engines.nodwick.rules.drafting import picks_of

A, B, C, D, E, F = range(6)
BOX = GAME.components


def card(name):
    return [each.lower() for each in BOX.names].index(name.strip())


def cards(names):
    return tuple(sorted(map(card, names.split(",")))) if names else ()


def costing(**costs):
    """The shipped cards, with every part costing one Tape but for those given as `blue_head="tape, kick"`."""
    henchmen = [
        msgspec.structs.replace(
            man, **{kind.value: tuple(costs.get(f"{man.colour}_{kind}", "tape").split(", ")) for kind in KINDS}
        )
        for man in BOX.parts.henchmen
    ]
    return Deck(msgspec.structs.replace(BOX.parts, henchmen=tuple(henchmen)))


CHEAP = costing()


def every_length():
    """Each henchman's parts cost one card more than the last one's, from 1 to 8, in every mix of kinds."""
    ids = [item.id for item in BOX.parts.items]
    return costing(
        **{
            f"{man.colour}_{kind}": ", ".join(ids[(size + each % (kinds + 1)) % len(ids)] for each in range(size))
            for size, man in enumerate(BOX.parts.henchmen, 1)
            for kinds, kind in enumerate(KINDS)
        }
    )


def owners_box():
    """Every length of cost, the colours that ours lacks, the longest names, other copies and other endings."""
    parts, replace = every_length().parts, msgspec.structs.replace
    items = [
        replace(item, name=f"Well-Worn {item.id.title()}".ljust(24, "s"), copies=copies, source=Source.OWNER)
        for item, copies in zip(parts.items, (20, 8, 9, 14, 11, 12), strict=True)
    ]
    henchmen = [
        replace(man, name=f"{man.name} the Much Mended", colour=colour, source=Source.OWNER)
        for man, colour in zip(parts.henchmen, list(Colour)[-len(parts.henchmen) :], strict=True)
    ]
    endings = [(3, 1, (4,)), (4, 2, (3, 1)), (5, 3, (3, 3, 1)), (6, 4, (20, 5, 2))]
    return Deck(Components(tuple(items), tuple(henchmen), tuple(Ending(*each, Source.OWNER) for each in endings)))


def position(*hands, players=4, bodies=(), pile=None, discards="", box=CHEAP, sand=60, options=()):
    """A holds the glass. The cards that are not named lie in the draw pile or, if that is given, in the last hand."""
    state = GAME.start(players, 1, options, box)
    for seat, player in enumerate(state.players):
        player.hand = cards(hands[seat]) if seat < len(hands) else ()
        player.body = cards(bodies[seat]) if seat < len(bodies) else ()
    state.discards = cards(discards)
    state.pile = without(box.cards, [*state.discards, *(each for p in state.players for each in p.hand + p.body)])
    if pile is not None:
        state.players[-1].hand = tuple(sorted(state.players[-1].hand + without(state.pile, cards(pile))))
        state.pile = cards(pile)
    state.unready, state.starts_at = (), 0.0
    state.glass = Glass(A, later(0, sand))
    state.check()
    return state


def nearly_done(players=4, **details):
    """Each seat lacks only the soul of its own colour, and holds it with the Tape that heals it."""
    hands = [f"{BOX.names[part_of(seat, 5)]}, tape" for seat in range(players)]
    bodies = [", ".join(BOX.names[part_of(seat, kind)] for kind in range(5)) for seat in range(players)]
    return position(*hands, players=players, bodies=bodies, **details)


def play(state, seat, move):
    events = state.apply(seat, move)
    state.check()
    return events


def finish(state, seat):
    return play(state, seat, Heal(part_of(seat, 5)))


def pass_glass(state):
    return play(state, state.glass.holder, Pass(state.glass.receipt))


def offer(state, seat, gives, wants="", to=None, reveal=Reveal.ALL):
    """Drafts and sends an offer or, with nothing given, a call. Returns its number."""
    play(state, seat, Ask(None))
    for pick in picks_of(cards(wants)):
        play(state, seat, Want(pick.face, pick.copy))
    for pick in picks_of(cards(gives)):
        play(state, seat, Give(pick.face, pick.copy))
        if reveal is not Reveal.ALL:
            play(state, seat, Show(pick.face, pick.copy, reveal))
    if to is not None:
        play(state, seat, Address(to))
    play(state, seat, Send(state.players[seat].sent))
    return state.last_id


def named(text):
    return fill(text, "ABCDEF".__getitem__)


def told(events, seat):
    return named(" ".join(event.text for event in events if event.visible_to(seat)))


def crowded():
    """A holds 25 cards, and can meet each of ten offers."""
    hand = (
        "tape, " * 4
        + "glasses, glasses, thoughts, thoughts, kick, kick, staff, power, "
        + ", ".join(BOX.names[part] for part in (0, 1, 2, 7, 9, 14, 16, 21, 23, 28, 30, 35, 37))
    )
    goods = [[BOX.names[part] for part in parts] for parts in ((3, 4), (10, 11), (17, 18), (24, 25), (40, 41))]
    state = position(hand, *map(", ".join, goods), players=6, box=BOX)
    for seat, parts in enumerate(goods, 1):
        offer(state, seat, parts[0], BOX.names[ITEMS[seat]].lower())
        offer(state, seat, parts[1], BOX.names[ANY_CARD] if seat % 2 else "tape")
    return state


def busy_game(players, seed, options=()):
    """Random play that picks a kind of move first, and so heals and trades far more than uniform play does."""
    state, rng = GAME.start(players, seed, options), Rng.seeded("busy", seed)
    while state.outcome() is None:
        if seats := state.may_act():
            seat = rng.choice(seats)
            moves = state.moves(seat)
            kind = rng.choice(list(dict.fromkeys(map(type, moves))))
            move = rng.choice([move for move in moves if type(move) is kind])
            yield state, seat, move, state.apply(seat, move)
        state.advance(0.5)
