"""Everything that Nehemiah says, apart from the log."""

from collections.abc import Callable, Mapping, Sequence

from engines.core import Asset, Decision, Move, Topic, Wording, count, listed, who
from engines.nehemiah.components.box import NehemiahBox
from engines.nehemiah.components.schema import NOWHERE, ROUNDS, ROWS, Effect
from engines.nehemiah.components.terms import COLUMNS, EMOJI, LEADER, POINTS, TAGS, WORKER, card_rule
from engines.nehemiah.position import Worker
from engines.nehemiah.state import NehemiahState
from engines.nehemiah.steps import Task
from engines.nehemiah.text import contrast, decisions, reasons, rulebook
from engines.nehemiah.views import NehemiahView, Standing


class NehemiahWording(Wording[NehemiahState, NehemiahView, NehemiahBox]):
    def decision(self, state: NehemiahState, seat: int) -> Decision | None:
        return decisions.decision(state, seat)

    def status(self, view: NehemiahView) -> str:
        if view.lot:
            return f"**Round {'I' * view.round} of III** · bids for the {view.box.names[view.lot]}"
        return _progress(view)

    def reason(self, state: NehemiahState, seat: int, move: Move) -> str:
        return reasons.reason(state, seat, move)

    def deed(self, state: NehemiahState, seat: int, move: Move) -> str:
        return contrast.deed(state, seat, move)

    def assets(self, state: NehemiahState, seat: int) -> Sequence[Asset]:
        return contrast.assets(state, seat)

    def hand(self, view: NehemiahView) -> str:
        if view.seat is None or view.screen is None:
            return ""
        screen, own = view.screen, view.players[view.seat]
        points = screen.points + sum(own.gates)
        goods = [
            f"{EMOJI[Effect.WOOD]} **{screen.wood}** wood",
            f"{EMOJI[Effect.GOLD]} **{screen.gold}** gold",
            f"{WORKER} **{screen.spare}** spare {'worker' if screen.spare == 1 else 'workers'}",
            f"{POINTS} **{points}** {'point' if points == 1 else 'points'}",
        ]
        held = (
            f"{LEADER} **{view.box.names[power]}**: {view.box.leaders[power].brief.lower()}" for power in own.leaders
        )
        bid = [f"Your {'sealed' if own.sealed else 'unsealed'} bid: **{screen.bid.text}**"] * bool(view.lot)
        return "\n".join([" · ".join(goods[:2]), " · ".join(goods[2:]), *held, *bid])

    def describe(self, view: NehemiahView) -> str:
        parts = [
            [_progress(view).replace("**", ""), *(line.replace("**", "") for line in _auction(view))],
            [
                f"{view.box.names[x]}. {view.box.leaders[x].timing}: {view.box.leaders[x].rule}"
                for x in (view.lot, *view.on_offer)
                if x
            ],
            *(_column(view, column) for column in range(len(view.cards) // ROWS)),
            [*map(_area, view.areas), f"Gates left, from the top: {listed(map(str, view.gates_left)) or 'none'}."],
            [_player(view, seat) for seat in range(len(view.players))],
        ]
        if screen := view.screen:
            goods = f"{screen.wood} wood, {screen.gold} gold, {count(screen.spare, 'spare worker')}"
            parts.append([f"Behind your screen: {goods} and {count(screen.points, 'point')}, gates aside."])
            parts.append([_chain(*chain) for chain in view.chains if len(chain) > 1])
        if view.outcome:
            parts.append(
                [f"{who(x)} ends with {count(total, 'point')}." for x, total in enumerate(view.outcome.scores)]
            )
        return "\n\n".join("\n".join(lines) for lines in parts if lines)

    def topics(self, box: NehemiahBox) -> Sequence[Topic]:
        return rulebook.topics(box)

    def sheets(self) -> Mapping[str, Callable[[NehemiahView], str]]:
        return {"Cards": _cards_in_play}


def _progress(view: NehemiahView) -> str:
    if view.outcome:
        return "**The work is done.**"
    heading = f"**Round {'I' * view.round} of III**"
    if view.task is Task.MOVE_CUBE:
        return f"{heading} · about to be scored"
    if view.turns_left is not None:
        left = f"last turns, {view.turns_left} more after this one" if view.turns_left else "the very last turn"
        return f"{heading} · {left}"
    event = "last turns" if view.round == ROUNDS else "scoring"
    return f"{heading} · {event} {f'in {view.deals_left + 1} clears' if view.deals_left else 'at the next clear'}"


def _auction(view: NehemiahView) -> list[str]:
    names, lines = view.box.names, []
    if view.lot:
        lines.append(f"Up for auction: **{names[view.lot]}**, {view.box.leaders[view.lot].summary}")
    if view.on_offer:
        lines.append(f"Leaders on offer: {listed(names[power] for power in view.on_offer)}")
    lines += (f"{who(x.buyer)} won the {names[x.power]} for {x.price.text}." for x in view.sales)
    return lines


def _chain(*slots: int) -> str:
    *above, own = (TAGS[slot] for slot in slots)
    return f"From {own} you may pay for {listed(above)}, each with a fee of 1 gold."


def _column(view: NehemiahView, column: int) -> list[str]:
    slots = range(column * ROWS, (column + 1) * ROWS)
    if view.cards[slots[0]] == NOWHERE:
        return [f"Column {COLUMNS[column]} has no cards."]
    faces = {slot: view.box.cards[view.cards[slot]] for slot in slots}
    lines = [f"{TAGS[x]}, {card.name}. {card_rule(card)} {_occupant(view.workers[x])}." for x, card in faces.items()]
    return [f"Column {COLUMNS[column]}, from the top:", *lines]


def _occupant(worker: Worker | None) -> str:
    if worker is None:
        return "No worker"
    if worker.neutral:
        return "An exhausted neutral"
    return f"{'An exhausted' if worker.exhausted else 'A standing'} worker of {who(worker.owner)}"


def _area(standing: Standing) -> str:
    holders = [
        f"{who(seat)} has {count(cubes, 'cube')}, worth {standing.awards[seat]} now"
        for seat, cubes in enumerate(standing.cubes)
        if cubes
    ]
    places = listed(map(str, standing.table))
    return f"The {standing.area} pays {places} points by place. {'; '.join(holders) or 'It has no cubes'}."


def _player(view: NehemiahView, seat: int) -> str:
    player = view.players[seat]
    facts = [f"{count(player.supply, 'cube')} in supply"]
    facts += [f"gates worth {listed(map(str, player.gates))}"] * bool(player.gates)
    facts += [f"the {view.box.names[power]} ({view.box.leaders[power].brief.lower()})" for power in player.leaders]
    facts += [f"{count(player.aside, 'worker')} set aside"] * bool(player.aside)
    facts += [f"{count(player.neutrals, 'neutral')} to place"] * (len(view.players) == 2)
    facts += [f"{x.wood} wood and {x.gold} gold to sell" for x in view.screens[seat : seat + 1]]
    facts += ["a sealed bid"] * player.sealed + ["the starting marker"] * (seat == view.first)
    return f"{who(seat)} has {listed(facts)}."


def _cards_in_play(view: NehemiahView) -> str:
    faces = [view.box.cards[face] for face in sorted(set(view.cards) - {NOWHERE})]
    lines = [f"{EMOJI[card.effect]} **{card.name}**: {card_rule(card)}" for card in faces]
    powers = dict.fromkeys(x for x in (view.lot, *view.on_offer, *(y for z in view.players for y in z.leaders)) if x)
    for power in powers:
        holders = listed(who(seat) for seat, player in enumerate(view.players) if power in player.leaders)
        lines.append(f"{LEADER} **{view.box.names[power]}** ({holders or 'on offer'}): {view.box.leaders[power].rule}")
    return "\n".join(lines) or "No cards are left on the table."
