"""What the work cards cost and do."""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement

from engines.core import Event, count, listed, who
from engines.core.rules import Log
from engines.nehemiah.components.schema import AREA_OF, AREAS, NOWHERE, Effect
from engines.nehemiah.components.terms import ON_AREA, TAGS, goods
from engines.nehemiah.moves import Picks
from engines.nehemiah.position import EXHAUSTED, STANDING, Player, Position, added, cube_mark

FEE = 1
_ONE_WAY: Sequence[Picks] = ((),)
# Module constants are faster to read than enum members, and these are read for every move.
_WOOD, _GOLD, _GATE, _REFRESH, _USE = Effect.WOOD, Effect.GOLD, Effect.GATE, Effect.REFRESH, Effect.USE


def ways_to_use(state: Position, seat: int, slot: int, fees: int = 0) -> Sequence[Picks]:
    """Each way in which the seat can use this card in full, after paying `fees`."""
    player, card = state.players[seat], state.box.cards[state.cards[slot]]
    if player.wood < card.wood or player.gold < card.gold + fees:
        return ()
    effect = card.effect
    if effect in AREA_OF:
        return _ONE_WAY if player.supply >= card.amount else _cube_sources(player, AREA_OF[effect], card.amount)
    if effect is _GATE:
        return _ONE_WAY if state.gates_built < len(state.box.gates) else ()
    if effect is _REFRESH:
        tired = [each for each in state.exhausted(seat) if each not in state.just_exhausted]
        return [picks for size in range(card.amount, 0, -1) for picks in combinations(tired, size)]
    if effect is _USE:
        if player.gold < fees + FEE:
            return ()
        return [(target, *picks) for target in targets(state) for picks in ways_to_use(state, seat, target, fees + FEE)]
    return _ONE_WAY


def targets(state: Position) -> list[int]:
    """A Use card reaches any occupied card but another Use card."""
    faces, cards = state.box.cards, state.cards
    return [slot for slot, worker in enumerate(state.workers) if worker and faces[cards[slot]].effect is not _USE]


def _cube_sources(player: Player, area: int, cubes: int) -> list[Picks]:
    """Cubes come from the supply first, and then from the player's other areas."""
    others = [other for other in range(len(AREAS)) if other != area]
    return [
        picks
        for picks in combinations_with_replacement(others, cubes - player.supply)
        if all(picks.count(other) <= player.cubes[other] for other in others)
    ]


def obstacle(state: Position, seat: int, slot: int, fees: int = 0) -> str:
    """Why `ways_to_use` finds none."""
    player, card = state.players[seat], state.card(slot)
    gold = card.gold + fees + (FEE if card.effect is _USE else 0)
    if card.effect is _GATE and state.gates_built == len(state.box.gates):
        return "all the gates are built"
    if player.wood < card.wood:
        return f"needs {card.wood} wood, you have {player.wood}"
    if player.gold < gold:
        return f"needs {gold} gold{' with the fee' if gold > card.gold else ''}, you have {player.gold}"
    if card.effect is _REFRESH:
        return "you have no worker that was exhausted before this turn"
    if card.effect is _USE:
        return "there is no occupied card that you could use"
    return "you have too few cubes outside that area"


def why_not_use(state: Position, seat: int, slot: int, picks: Picks, fees: int = 0) -> str | None:
    options = ways_to_use(state, seat, slot, fees)
    if picks in options:
        return None
    cause = "it cannot be used in that way" if options else obstacle(state, seat, slot, fees)
    return f"{TAGS[slot]} ({state.card(slot).name}): {cause}."


def payee(state: Position, seat: int, slot: int) -> int | None:
    """A fee goes to the rival whose worker is on the card, and otherwise to the bank."""
    worker = state.workers[slot]
    return None if worker is None or worker.neutral or worker.owner == seat else worker.owner


def pay_and_use(state: Position, seat: int, slot: int, picks: Picks, log: Log) -> int:
    state.players[seat].gain(0, -FEE)
    rival = payee(state, seat, slot)
    if rival is not None:
        state.players[rival].gain(0, FEE)
    opening = f"{who(seat)} pays {'the bank' if rival is None else who(rival)} {FEE} gold for {TAGS[slot]}"
    if rival is not None:
        log.append(Event("", (rival,), brief=f"paid {who(rival)} {FEE} gold"))
    return use(state, seat, slot, picks, opening, log)


def use(state: Position, seat: int, slot: int, picks: Picks, opening: str, log: Log) -> int:
    """Carry out a card. Returns the first target of a Use card that allows a second, and otherwise NOWHERE."""
    player, face = state.players[seat], state.cards[slot]
    card, uses = state.box.cards[face], state.box.card_uses[face]
    effect = card.effect
    marks: tuple[str, ...] = (TAGS[slot],)
    player.gain(-card.wood, -card.gold)
    if effect is _WOOD:
        amount = card.goods_given(player.leaders)
        player.gain(amount, 0)
        deed, brief = f"takes {amount} wood", f"+{amount} wood"
    elif effect is _GOLD:
        amount = card.goods_given(player.leaders)
        player.gain(0, amount)
        deed, brief = f"takes {amount} gold", f"+{amount} gold"
    elif effect in AREA_OF:
        area = AREA_OF[effect]
        for source in picks:
            take_cube(player, source)
        put_cubes(player, area, card.amount)
        deed, brief = f"puts {count(card.amount, 'cube')} {ON_AREA[area]}", f"+{card.amount} {effect}"
        if picks:
            deed += f" ({sources(picks)})"
        marks += tuple(cube_mark(each, seat) for each in (area, *picks))
    elif effect is _GATE:
        points = build_gate(state, player)
        deed, brief = f"builds a gate worth {count(points, 'point')}", f"{points}-point gate"
        marks += ("gates",)
    elif effect is _REFRESH:
        for tired in picks:
            state.workers[tired] = STANDING[seat]
        refreshed = listed(TAGS[tired] for tired in picks)
        deed, brief = f"refreshes {refreshed}", f"refreshed {refreshed}"
        marks += tuple(TAGS[tired] for tired in picks)
    else:
        log.append(Event(f"{opening} to use another card.", marks=marks, uses=uses))
        pay_and_use(state, seat, picks[0], picks[1:], log)
        return picks[0] if card.amount > 1 else NOWHERE
    if card.wood or card.gold:
        deed += f" for {goods(card.wood, card.gold)}"
    scores = effect is _GATE or effect in AREA_OF
    log.append(Event(f"{opening} and {deed}.", marks=marks, uses=uses, brief=brief, weight=3 if scores else 1))
    return NOWHERE


def sources(picks: Picks) -> str:
    return listed(f"{picks.count(area)} from the {AREAS[area]}" for area in dict.fromkeys(picks))


def put_cubes(player: Player, area: int, cubes: int) -> None:
    player.supply -= cubes
    player.cubes = added(player.cubes, area, cubes)


def take_cube(player: Player, area: int) -> None:
    put_cubes(player, area, -1)


def build_gate(state: Position, player: Player) -> int:
    points = state.box.gates[state.gates_built]
    state.gates_built += 1
    player.gates += (points,)
    return points


def exhaust(state: Position, slot: int) -> None:
    worker = state.workers[slot]
    assert worker is not None
    state.workers[slot] = EXHAUSTED[worker.owner]
    state.just_exhausted += (slot,)
