"""The choices that use a work card. Where a card leaves something open, a narrower question settles it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from engines.core import Choice, Decision, Group, Tone, listed, who
from engines.nehemiah.components.schema import AREA_OF, AREAS, LAST_ROW, ROWS, Effect
from engines.nehemiah.components.terms import COLUMNS, EMOJI, REST, TAGS, card_rule, trade
from engines.nehemiah.moves import Activate, Borrow, Chain, Picks, Rest
from engines.nehemiah.position import Position
from engines.nehemiah.rules import cards
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.views import Subject

Use = Activate | Chain | Borrow
Way = tuple[Use, Picks]
"""A move, and those of its picks that no question has settled yet."""


def named(state: Position, slot: int) -> str:
    return f"{TAGS[slot]} ({state.card(slot).name})"


def clearing(slot: int) -> str:
    return f", clear {COLUMNS[slot // ROWS]}" if slot % ROWS == LAST_ROW else ""


class CardChoices:
    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat = state, seat

    def activations(self, uses: Sequence[Activate], rests: Sequence[Rest]) -> list[Choice]:
        """A button for each worker. Declining a card that could be used is rare, so it is tucked away."""
        usable = self._by_card(
            ((move.slot, (move, move.picks)) for move in uses),
            (),
            lambda slot, _: f"Activate {TAGS[slot]}{clearing(slot)}",
        )
        slots = {move.slot for move in uses}
        choices = [*usable, *(self._rest(move) for move in rests if move.slot not in slots)]
        if declined := tuple(self._rest(move) for move in rests if move.slot in slots):
            question = Decision(
                "**Activate** a worker without using its card?",
                (Group("Activate, card unused…", declined),),
                "You need not use your card. The worker still lies down, and you may still pay for cards above it.",
            )
            choices.append(Choice(None, "Skip a card…", emoji=REST, then=question))
        return choices

    def chains(self, moves: Sequence[Chain]) -> list[Choice]:
        ways = ((move.slot, (move, move.picks)) for move in moves)
        return self._by_card(ways, (), lambda slot, paid: f"{TAGS[slot]}: {self._deal(slot, paid)}", fee=True)

    def second_target(self, moves: Sequence[Borrow]) -> list[Choice]:
        if not moves:
            return []
        question = self._targets([(move, (move.slot, *move.picks)) for move in moves], ())
        return [Choice(None, "Second card…", emoji=EMOJI[Effect.USE], tone=Tone.GOOD, then=question)]

    def _rest(self, move: Rest) -> Choice:
        state, slot, tag = self.state, move.slot, TAGS[move.slot]
        card, player = state.card(slot), state.players[self.seat]
        short = player.wood < card.wood or player.gold < card.gold + FEE * (card.effect is Effect.USE)
        label, detail = f"Activate {tag}: {'cannot pay' if short else 'no effect'}{clearing(slot)}", card.name
        if not cards.ways_to_use(state, self.seat, slot):
            detail += f" cannot be used ({cards.obstacle(state, self.seat, slot)})"
        return Choice(move, label, detail[:100], REST, place=tag, tag=tag)

    def _by_card(
        self,
        ways: Iterable[tuple[int, Way]],
        paid: tuple[int, ...],
        label: Callable[[int, tuple[int, ...]], str],
        *,
        fee: bool = False,
    ) -> list[Choice]:
        """`paid` holds the cards whose fees are due on the way to these, and `fee` says whether these cost one too."""
        choices = []
        for slot, group in groupby(ways, key=lambda each: each[0]):
            own, due = [way for _, way in group], (*paid, slot) if fee else paid
            question = self._question(slot, own, due)
            detail = self._trade(slot, self._gate(slot), due) + self._fees(due)
            emoji, tag = EMOJI[self.state.card(slot).effect], TAGS[slot]
            move = None if question else own[0][0]
            choices.append(Choice(move, label(slot, due), detail, emoji, Tone.GOOD, place=tag, tag=tag, then=question))
        return choices

    def _question(self, slot: int, ways: list[Way], paid: tuple[int, ...]) -> Decision | None:
        card = self.state.card(slot)
        if card.effect is Effect.USE:
            return self._targets(ways, paid)
        if card.effect is Effect.REFRESH and len(ways) > 1:
            choices = tuple(self._refresh(move, picks) for move, picks in ways)
            return Decision("**Who stands up** again?", (Group("Refresh…", choices),), card_rule(card))
        if card.effect in AREA_OF and ways[0][1]:
            return Decision(
                f"Your supply is short. **Take the cubes for the {card.effect} from where?**",
                (Group("Take cubes…", tuple(map(_cube_source, ways))),),
                "Cubes come from your supply first, and the rest from your other areas.",
                focus=Subject.AREAS,
            )
        return None

    def _targets(self, ways: list[Way], paid: tuple[int, ...]) -> Decision:
        targets = ((picks[0], (move, picks[1:])) for move, picks in ways)
        choices = self._by_card(targets, paid, lambda slot, _: TAGS[slot], fee=True)
        return Decision(
            "**Which card** do you use?",
            (Group("Use a card…", tuple(choices)),),
            "Any occupied card will do, for its price and a fee of 1 gold. Its worker stays as it is.",
            focus=Subject.PAID_TARGETS if paid else Subject.TARGETS,
        )

    def _refresh(self, move: Use, picks: Picks) -> Choice:
        detail = listed(self.state.card(slot).name for slot in picks)
        label, tag = " + ".join(TAGS[slot] for slot in picks), TAGS[picks[0]]
        return Choice(move, label, detail, tone=Tone.GOOD, place=tag, tag=tag)

    def _trade(self, slot: int, gain: str, paid: tuple[int, ...]) -> str:
        """A Use card's price includes the fee for its first target, as on the picture."""
        card = self.state.card(slot)
        fees = len(paid) + (card.effect is Effect.USE)
        return trade(card, self.state.players[self.seat].leaders, gain, fees * FEE)

    def _gate(self, slot: int) -> str:
        state = self.state
        return f"{state.box.gates[state.gates_built]}-point gate" if state.card(slot).effect is Effect.GATE else ""

    def _deal(self, slot: int, paid: tuple[int, ...]) -> str:
        """Short enough for a button."""
        card = self.state.card(slot)
        words = {Effect.GATE: "gate", Effect.REFRESH: "refresh", Effect.USE: "use a card"}
        gain = f"{card.amount} {card.effect}" if card.effect in AREA_OF else words.get(card.effect, "")
        return self._trade(slot, gain, paid)

    def _fees(self, paid: tuple[int, ...]) -> str:
        payees = [cards.payee(self.state, self.seat, slot) for slot in paid]
        names = listed("the bank" if each is None else who(each) for each in dict.fromkeys(payees))
        return f" · {'fees' if len(paid) > 1 else 'fee'} to {names}" if paid else ""


def _cube_source(way: Way) -> Choice:
    move, picks = way
    label = " + ".join(f"{picks.count(area)} from {AREAS[area]}" for area in dict.fromkeys(picks))
    return Choice(move, label, emoji=EMOJI[Effect(AREAS[picks[0]])], tone=Tone.GOOD)
