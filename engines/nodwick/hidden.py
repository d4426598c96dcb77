"""Dealing anew all that a seat cannot see."""

from engines.nodwick.components.cards import CARDS, FITS, OF_KIND, Card, Face, lacking
from engines.nodwick.position import Player, Position, Stake


def redraw(state: Position, viewer: int | None) -> None:
    """Rivals keep the cards that their offers show, and get a fitting card for each that is concealed."""
    unseen = list(state.pile)
    rivals = [seat for seat in range(state.player_count) if seat != viewer]
    face_down = [seat for seat in rivals if state.players[seat].finished is not None and not state.over]
    for seat in rivals:
        unseen += state.players[seat].hand
    for seat in face_down:
        unseen += state.players[seat].body
    unseen.sort()

    hands: dict[int, list[Card]] = {seat: [] for seat in rivals}
    concealed_faces = [face for _ in face_down for face in OF_KIND]
    for offer in state.offers:
        if offer.maker != viewer:
            hands[offer.maker] += lacking(hands[offer.maker], [face for face in offer.shown if face in CARDS])
            concealed_faces += [face for face in offer.shown if face not in CARDS]
    for hand in hands.values():
        for card in hand:
            unseen.remove(card)
    state.rng.shuffle(unseen)
    matched = iter(_match(concealed_faces, unseen))
    if concealed_faces:
        state.rng.shuffle(unseen)

    bodies = {seat: tuple(sorted(next(matched) for _ in OF_KIND)) for seat in face_down}
    stakes: dict[int, tuple[Stake, ...]] = dict.fromkeys(rivals, ())
    for offer in state.offers:
        if offer.maker != viewer:
            cards = tuple(face if face in CARDS else next(matched) for face in offer.shown)
            hands[offer.maker] += [card for card, face in zip(cards, offer.shown, strict=True) if card != face]
            stakes[offer.maker] += (Stake(offer.id, cards),)
    for seat in rivals:
        old = state.players[seat]
        unknown = len(old.hand) - len(hands[seat])
        held = tuple(sorted(hands[seat] + unseen[:unknown]))
        del unseen[:unknown]
        body = bodies.get(seat, old.body)
        sold = tuple(each for each in old.purchases if each.seller == viewer)
        state.players[seat] = Player(
            held, body, old.finished, stakes[seat], sent=old.sent, pairs=old.pairs, purchases=sold, seen=old.seen
        )
    state.pile = tuple(unseen)


def shuffle_undrawn(state: Position) -> None:
    state.pile = state.rng.shuffled(sorted(state.pile))


def _match(faces: list[Face], unseen: list[Card]) -> list[Card]:
    """Take a card for each face out of `unseen`, by augmenting paths. The real cards prove that it can be done."""
    taken_by: dict[int, int] = {}

    def serve(wanted: int, tried: set[int]) -> bool:
        fitting = [index for index, card in enumerate(unseen) if card in FITS[faces[wanted]]]
        for index in sorted(fitting, key=taken_by.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in taken_by or serve(taken_by[index], tried):
                    taken_by[index] = wanted
                    return True
        return False

    for wanted in range(len(faces)):
        serve(wanted, set())
    matched = [unseen[index] for index in sorted(taken_by, key=taken_by.__getitem__)]
    for index in sorted(taken_by, reverse=True):
        del unseen[index]
    return matched
