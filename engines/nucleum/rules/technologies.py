"""Experiments and their technologies."""

from engines import core
from engines.core import Event, Log, Rule, skip_unless
from engines.nucleum.components.box import LETTERS, technology_tag
from engines.nucleum.components.schema import Technology
from engines.nucleum.components.terms import Condition, technology_text
from engines.nucleum.moves import ChooseExperiment, NucleumMove, Pass, Unlock
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position
from engines.nucleum.rules.endgame import meet_condition, score
from engines.nucleum.rules.passing import passing
from engines.nucleum.rules.rewards import grant
from engines.nucleum.steps import ChoosingExperiment, Researching


def experiments(state: Position, step: ChoosingExperiment) -> list[NucleumMove]:
    taken = [each.experiment for each in state.players]
    return [ChooseExperiment(experiment) for experiment in range(len(LETTERS)) if experiment not in taken]


def settle_experiment(state: Position, step: ChoosingExperiment, log: Log) -> bool:
    state.active = step.seat
    last, *others = experiments(state, step)
    if not others and isinstance(last, ChooseExperiment):
        state.steps.pop()
        choose_experiment(state, step, last, log)
    return not others


def why_not_choose(state: Position, step: ChoosingExperiment, move: ChooseExperiment) -> str | None:
    return None if move in experiments(state, step) else "That experiment is not free."


def choose_experiment(state: Position, step: ChoosingExperiment, move: ChooseExperiment, log: Log) -> None:
    player = state.players[step.seat]
    state.turn += 1
    player.experiment, player.pool = move.experiment, state.box.kits[move.experiment].tiles
    name = state.box.parts.experiments[move.experiment].name
    text = f"{SEATS[player.seat]} takes the experiment {name}."
    log.append(Event(text, marks=OWN_BOARD[player.seat], brief=name, by=player.seat))
    if not state.round and not isinstance(state.steps[-1], ChoosingExperiment):
        state.round, state.active = 1, 0


def technologies_of(state: Position, player: Player) -> tuple[Technology, ...]:
    return () if player.experiment is None else state.box.parts.experiments[player.experiment].technologies


def unlockable(state: Position, player: Player, level: int) -> list[int]:
    technologies = enumerate(technologies_of(state, player))
    return [index for index, each in technologies if each.level <= level and index not in player.technologies]


def unlocks(state: Position, step: Researching) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [*map(Unlock, unlockable(state, player, step.level)), Pass()]


def can_unlock(state: Position, step: Researching) -> bool:
    return bool(unlockable(state, state.players[step.seat], step.level))


def take_points(state: Position, step: Researching, log: Log) -> None:
    player = state.players[step.seat]
    text = f"{SEATS[player.seat]} scores {step.level} VP in place of a technology."
    log.append(Event(text, marks=OWN_BOARD[player.seat], brief=f"+{step.level} VP", by=player.seat))
    score(state, player, step.level, log)


def why_not_unlock(state: Position, step: Researching, move: Unlock) -> str | None:
    player = state.players[step.seat]
    if move.technology in unlockable(state, player, step.level):
        return None
    technologies = technologies_of(state, player)
    if not 0 <= move.technology < len(technologies) or move.technology in player.technologies:
        return "Choose a technology that you have not unlocked yet."
    return f"That takes a reward of level {technologies[move.technology].level}; this one is level {step.level}."


def unlock(state: Position, step: Researching, move: Unlock, log: Log) -> None:
    player = state.players[step.seat]
    assert player.experiment is not None
    technologies, tag = technologies_of(state, player), technology_tag(player.experiment, move.technology)
    technology, effect = technologies[move.technology], state.box.kits[player.experiment].effects[move.technology]
    player.technologies = tuple(sorted((*player.technologies, move.technology)))
    text = f"{SEATS[player.seat]} unlocks {technology.name}. {technology_text(technology)}."
    log.append(Event(text, marks=OWN_BOARD[player.seat], uses=(f"technology: {tag}",), brief="New tech", weight=2))
    if len(player.technologies) == len(technologies):
        meet_condition(state, player, Condition.TECHNOLOGIES, log)
    if effect is not None and technology.once is not None:
        grant(state, player, effect, technology.name, log)
    elif effect is not None:
        player.powers = tuple(sorted((*player.powers, effect)))


RULES = {
    ChoosingExperiment: Rule(
        asks="choose an experiment",
        offers=experiments,
        actions={ChooseExperiment: core.Action(choose_experiment, why_not_choose)},
        settle=settle_experiment,
    ),
    Researching: Rule(
        asks="choose a technology",
        offers=unlocks,
        actions={Unlock: core.Action(unlock, why_not_unlock), Pass: passing(take_points)},
        settle=skip_unless(can_unlock, take_points),
    ),
}
