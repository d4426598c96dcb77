"""Hiring a leader, and the leaders that act at once."""

from engines.core import Event, Move, count, who
from engines.core.rules import Action, Log, Rule, skip_unless
from engines.nehemiah.components.schema import AREA_OF, AREAS, Effect, Gift, Power
from engines.nehemiah.components.terms import ON_AREA, goods
from engines.nehemiah.moves import DONE, Done, MoveCube, Offer
from engines.nehemiah.position import LEADER_POINTS, Position, cube_mark
from engines.nehemiah.rules import actions, cards, leaders
from engines.nehemiah.steps import Step, Task

POINTS_PER_PAIR = 2


def hire(state: Position, seat: int, power: Power, log: Log) -> None:
    player, text = state.players[seat], f"{who(seat)} hires the {state.box.names[power]}"
    uses: tuple[str, ...] = state.box.leader_uses[power]
    gifts = state.box.gifts.get(power, ())
    if gifts:
        state.steps += [Step(Task.GIFT, seat, AREA_OF[Effect(x)]) for x in reversed(gifts) if x is not Gift.GATE]
        text += _give_gates(state, seat, gifts.count(Gift.GATE))
    elif power is Power.PRIEST:
        state.steps.append(Step(Task.OFFERING, seat))
        uses = ()
    else:
        player.leaders += (power,)
        uses = uses if power in (Power.FORESTER, Power.TREASURER) else ()
    log.append(Event(f"{text}.", marks=("gates",) if Gift.GATE in gifts else (), uses=uses))


def _give_gates(state: Position, seat: int, gates: int) -> str:
    """Returns the end of the sentence that tells of the hiring."""
    left = len(state.box.gates) - state.gates_built
    taken = [cards.build_gate(state, state.players[seat]) for _ in range(min(gates, left))]
    if not taken:
        return ", but no gate is left" if gates else ""
    return f" and takes {'a gate' if len(taken) == 1 else f'{len(taken)} gates'} worth {count(sum(taken), 'point')}"


def _give_cube(state: Position, step: Step, log: Log) -> None:
    if not state.players[step.seat].supply:
        return
    cards.put_cubes(state.players[step.seat], step.slot, 1)
    text = f"{who(step.seat)} puts 1 cube {ON_AREA[step.slot]}."
    log.append(Event(text, marks=(cube_mark(step.slot, step.seat),), brief=f"+1 {AREAS[step.slot]}", by=step.seat))


def _offerings(state: Position, seat: int) -> list[Move]:
    player = state.players[seat]
    return [
        Offer(wood, pairs - wood)
        for pairs in range(1, player.spare + 1)
        for wood in range(max(0, pairs - player.gold), min(pairs, player.wood) + 1)
    ]


def _offer(state: Position, step: Step, move: Offer, log: Log) -> None:
    seat = step.seat
    player, pairs = state.players[seat], move.wood + move.gold
    player.gain(-move.wood, -move.gold)
    player.spare -= pairs
    player.aside += pairs
    player.score(LEADER_POINTS, POINTS_PER_PAIR * pairs)
    given = f"{count(pairs, 'worker')} with {goods(move.wood, move.gold)}"
    text = f"{who(seat)} gives up {given} for {POINTS_PER_PAIR * pairs} points."
    log.append(Event(text, uses=state.box.leader_uses[Power.PRIEST], brief=f"+{POINTS_PER_PAIR * pairs} points"))


RULES = {
    Task.GIFT: Rule(
        asks="bring a cube over from another area, or decline",
        offers=lambda state, step: [*leaders.cube_moves(state, step), DONE],
        actions={MoveCube: Action(leaders.move_cube), Done: actions.DECLINE},
        settle=skip_unless(
            lambda state, step: not state.players[step.seat].supply and leaders.cube_moves(state, step), _give_cube
        ),
    ),
    Task.OFFERING: Rule(
        asks="give up only workers, wood and gold that you have",
        offers=lambda state, step: [*_offerings(state, step.seat), DONE],
        actions={Offer: Action(_offer), Done: actions.DECLINE},
        settle=skip_unless(lambda state, step: state.players[step.seat].spare),
    ),
}
