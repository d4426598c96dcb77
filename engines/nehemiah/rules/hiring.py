"""Hiring a leader, and the leaders that act at once."""

from engines.core import Event, Move, count, who
from engines.core.rules import Action, Log, Rule, skip_unless
from engines.nehemiah.components.schema import AREAS, TEMPLE, WALL, Power
from engines.nehemiah.components.terms import ON_AREA, goods
from engines.nehemiah.moves import DONE, Done, MoveCube, Offer
from engines.nehemiah.position import LEADER_POINTS, Position, cube_mark
from engines.nehemiah.rules import actions, cards, leaders
from engines.nehemiah.steps import Step, Task

POINTS_PER_PAIR = 2


def hire(state: Position, seat: int, power: Power, log: Log) -> None:
    player, text = state.players[seat], f"{who(seat)} hires the {state.box.names[power]}"
    uses: tuple[str, ...] = state.box.leader_uses[power]
    if power is Power.BENEFACTOR:
        state.steps += [Step(Task.GIFT, seat, TEMPLE), Step(Task.GIFT, seat, WALL)]
    elif power is Power.PRIEST:
        state.steps.append(Step(Task.OFFERING, seat))
        uses = ()
    elif power is not Power.GATEKEEPER:
        player.leaders += (power,)
        uses = uses if power in (Power.FORESTER, Power.TREASURER) else ()
    elif state.gates_built < len(state.box.gates):
        text += f" and takes a gate worth {count(cards.build_gate(state, player), 'point')}"
    else:
        text += ", but no gate is left"
    log.append(Event(f"{text}.", marks=("gates",) if power is Power.GATEKEEPER else (), uses=uses))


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
