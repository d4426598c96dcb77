"""Each step's moves, as buttons and menus with their labels."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engines.core import Choice, Group, Layout, Move, Tone, count, listed, who
from engines.nehemiah.components.schema import AREAS, LAST_ROW, ROWS, Effect, Power
from engines.nehemiah.components.terms import COLUMNS, EMOJI, LEADER, LEADERS, POINTS, REST, TAGS, WORKER, goods, trade
from engines.nehemiah.moves import (
    DONE,
    Abstain,
    Activate,
    Auction,
    Borrow,
    Chain,
    Confirm,
    Direct,
    Good,
    Lead,
    MoveCube,
    Offer,
    Order,
    Pick,
    Picks,
    Place,
    Recruit,
    Rest,
    SetBid,
    Swap,
)
from engines.nehemiah.position import Position
from engines.nehemiah.rules import auction, cards, hiring, leaders
from engines.nehemiah.rules.cards import FEE
from engines.nehemiah.steps import Task

_GOODS_EMOJI = {Good.WORKERS: WORKER, Good.WOOD: EMOJI[Effect.WOOD], Good.GOLD: EMOJI[Effect.GOLD]}
_DONE_LABELS = {Task.TURN: "Pass", Task.CHAIN: "Done", Task.AFTER_ACTION: "End turn", Task.INTERRUPT: "Not now"}
_FEW_WAYS = 3


def groups(state: Position, seat: int, moves: Sequence[Move]) -> tuple[Group, ...]:
    if state.lot is not None:
        return _bid_groups(state, seat)
    labeller = _Labeller(state, seat)
    placements = [labeller.placement(move) for move in moves if isinstance(move, Place)]
    uses, menus = labeller.card_groups([move for move in moves if isinstance(move, Activate | Chain | Rest)])
    borrows = [labeller.card_use(move) for move in moves if isinstance(move, Borrow)]
    recruits = [labeller.placement(move) for move in moves if isinstance(move, Recruit)]
    plays = [labeller.leader(move) for move in moves if isinstance(move, Lead | Direct | Auction)]
    details = [choice for move in moves if (choice := labeller.leader_choice(move))]
    done = [Choice(DONE, _DONE_LABELS.get(state.steps[-1].task, "Decline"))] if DONE in moves else []
    done_last = plays or details or borrows or recruits or any(menu.choices for menu in menus)
    found = [
        Group("Send a worker", tuple(placements)),
        Group("Use a card", tuple(uses if done_last else uses + done)),
        Group("Use a second card…", tuple(borrows), Layout.MENU),
        *menus,
        Group(f"{state.box.names[Power.RECRUITER]}: send an extra worker…", tuple(recruits), Layout.MENU),
        Group("Choose…", tuple(details)),
        Group("Leaders", tuple(plays + done if done_last else plays)),
    ]
    return tuple(group for group in found if group.choices)


def _bid_groups(state: Position, seat: int) -> tuple[Group, ...]:
    player = state.players[seat]
    fields = [
        Group(
            f"{good.title()} to bid",
            tuple(
                Choice(
                    SetBid(good, amount),
                    count(amount, "worker") if good is Good.WORKERS else f"{amount} {good}",
                    emoji=emoji,
                    selected=amount == auction.drafted(player, good),
                )
                for amount in auction.amounts(player, good)
            ),
            Layout.FIELD,
        )
        for good, emoji in _GOODS_EMOJI.items()
        if auction.available(player, good)
    ]
    confirm = Choice(Confirm(), f"Confirm: {auction.bid_text(player.bid)}", tone=Tone.GOOD)
    return (*fields, Group("Seal your bid", (confirm, Choice(Abstain(), "Bid nothing"))))


def named(state: Position, slot: int) -> str:
    return f"{TAGS[slot]} ({state.card(slot).name})"


class _Labeller:
    def __init__(self, state: Position, seat: int) -> None:
        self.state, self.seat = state, seat

    def emoji(self, slot: int) -> str:
        return EMOJI[self.state.card(slot).effect]

    def placement(self, move: Place | Recruit) -> Choice:
        neutral = self.state.steps[-1].task is Task.NEUTRAL
        label = f"{'Neutral' if neutral else 'Send'} to {named(self.state, move.slot)}"
        return Choice(move, label, emoji=WORKER, tone=Tone.PRIMARY)

    def card_groups(self, moves: Iterable[Activate | Chain | Rest]) -> tuple[list[Choice], list[Group]]:
        """A card is a button, or a menu of its own if it can be used in many ways. Declining a card is tucked away."""
        buttons, menus, rests = list[Choice](), list[Group](), list[Choice]()
        for slot, group in groupby(moves, key=lambda move: move.slot):
            offered = list(group)
            uses = [self.card_use(move) for move in offered if not isinstance(move, Rest)]
            (rests if uses else buttons).extend(self.rest(move) for move in offered if isinstance(move, Rest))
            if len(uses) > _FEW_WAYS or (uses and self.state.card(slot).effect is Effect.USE):
                verb = "Pay for" if isinstance(offered[0], Chain) else "Activate"
                menus.append(Group(f"{self.emoji(slot)} {verb} {named(self.state, slot)}…", tuple(uses), Layout.MENU))
            else:
                buttons += uses
        return buttons, [*menus, Group(f"{REST} Activate, card unused…", tuple(rests), Layout.MENU)]

    def rest(self, move: Rest) -> Choice:
        state, seat, slot = self.state, self.seat, move.slot
        detail = state.card(slot).name
        if not cards.ways_to_use(state, seat, slot):
            detail += f" cannot be used ({cards.obstacle(state, seat, slot)})"
        return Choice(move, f"Activate {TAGS[slot]}, card unused{self.clearing(slot)}", detail, REST)

    def clearing(self, slot: int) -> str:
        return f" · clears {COLUMNS[slot // ROWS]}" if slot % ROWS == LAST_ROW else ""

    def card_use(self, move: Activate | Chain | Borrow) -> Choice:
        slot, picks = move.slot, move.picks
        paid = [] if isinstance(move, Activate) else [slot]
        clearing = "" if paid else self.clearing(slot)
        if self.state.card(slot).effect is Effect.USE:
            target, paid = picks[0], [*paid, picks[0]]
            label = f"{TAGS[target]} by {TAGS[slot]}: {self.effect(target, picks[1:], len(paid))}"
            return Choice(move, label, self.fees(paid) + clearing, self.emoji(target))
        label = f"{TAGS[slot]}: {self.effect(slot, picks, len(paid))}"
        if isinstance(move, Borrow):
            return Choice(move, label, self.fees(paid), self.emoji(slot))
        label = f"{'Pay for' if paid else 'Activate'} {label}{clearing}"
        return Choice(move, label, emoji=self.emoji(slot), tone=Tone.GOOD)

    def effect(self, slot: int, picks: Picks, paid_cards: int) -> str:
        card, gain = self.state.card(slot), ""
        if card.effect is Effect.REFRESH:
            gain = f"refresh {listed(TAGS[each] for each in picks)}"
        elif card.effect is Effect.GATE:
            gain = f"{self.state.box.gates[self.state.gates_built]}-point gate"
        elif picks:
            gain = f"{card.amount} {card.effect}, from {'+'.join(AREAS[area] for area in picks)}"
        return trade(card, self.state.players[self.seat].leaders, gain, paid_cards * FEE)

    def fees(self, slots: list[int]) -> str:
        payees = [cards.payee(self.state, self.seat, slot) for slot in slots]
        return "Includes " + listed(f"{FEE} gold to {'the bank' if each is None else who(each)}" for each in payees)

    def leader(self, move: Lead | Direct | Auction) -> Choice:
        names = self.state.box.names
        if isinstance(move, Direct):
            return Choice(move, f"{names[Power.GOVERNOR]}: direct {who(move.victim)}", emoji=LEADER)
        face = LEADERS[move.power]
        if isinstance(move, Auction):
            return Choice(move, names[move.power], face.summary, LEADER, Tone.PRIMARY)
        if move.power is Power.OVERSEER:
            points = count(leaders.overseen_columns(self.state, self.seat), "point")
            return Choice(move, f"{names[move.power]}: +{points}", emoji=LEADER)
        return Choice(move, f"Play {names[move.power]}", face.brief, LEADER)

    def leader_choice(self, move: Move) -> Choice | None:
        state = self.state
        match move:
            case Pick(slot):
                return Choice(move, self.occupied(slot), emoji=self.emoji(slot))
            case Swap(first, second) if state.focus and state.focus.power is Power.ARCHITECT:
                return Choice(move, f"{named(state, first)} ⇄ {named(state, second)}")
            case Swap(first, second):
                ends = [(first, second), (second, first)]
                clears = "".join(self.clearing(to) for at, to in ends if (x := state.workers[at]) and x.exhausted)
                return Choice(move, self.occupied(second) + clears, emoji=self.emoji(second))
            case Order(slot) if state.workers[slot]:
                return Choice(move, f"Must activate {named(state, slot)}{self.clearing(slot)}", emoji=self.emoji(slot))
            case Order(slot):
                return Choice(move, f"Must send to {named(state, slot)}", emoji=WORKER, tone=Tone.PRIMARY)
            case MoveCube(owner, source, target):
                return Choice(
                    move, f"{who(owner)}: {AREAS[source]} → {AREAS[target]}", emoji=EMOJI[Effect(AREAS[target])]
                )
            case Offer(wood, gold):
                pairs = wood + gold
                label = f"{count(pairs, 'worker')}, {goods(wood, gold)} → {hiring.POINTS_PER_PAIR * pairs} points"
                return Choice(move, label, emoji=POINTS)
        return None

    def occupied(self, slot: int) -> str:
        worker = self.state.workers[slot]
        if worker is None:
            return named(self.state, slot)
        owner = (
            "neutral" if worker.neutral else f"{who(worker.owner)}, {'exhausted' if worker.exhausted else 'standing'}"
        )
        return f"{named(self.state, slot)}: {owner}"
