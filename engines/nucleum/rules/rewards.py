"""Gaining things: rewards, subsidies, income steps, and the abilities that an event sets off."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines import core
from engines.core import Event, Log, Rule, count
from engines.nucleum.components.schema import NOTHING, Gain, Trigger, Verb
from engines.nucleum.components.terms import TRACKS, gain_text
from engines.nucleum.moves import Advance, NucleumMove, Subsidize
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.rules.endgame import score
from engines.nucleum.rules.resources import can_pay, gain_workers, pay, why_not_pay
from engines.nucleum.steps import Acting, Advancing, Buying, Origin, Researching, Storing

THALER_TRACK, WORKER_TRACK, VP_TRACK = range(len(TRACKS))


def receive(state: Position, player: Player, gain: Gain, log: Log) -> None:
    """What needs a choice is stacked so that a technology comes last, and can use all the rest."""
    player.thaler += gain.thaler
    player.achievements += gain.achievements
    if gain.workers:
        gain_workers(player, gain.workers, log)
    if gain.vp:
        score(state, player, gain.vp, log)
    if gain.thaler_steps:
        raise_income(state, player, THALER_TRACK, gain.thaler_steps, log)
    if gain.worker_steps:
        raise_income(state, player, WORKER_TRACK, gain.worker_steps, log)
    if gain.vp_steps:
        raise_income(state, player, VP_TRACK, gain.vp_steps, log)
    if gain.special_tile and player.experiment is not None:
        tile = state.box.kits[player.experiment].special_tiles[gain.special_tile - 1]
        player.pool = (*player.pool, tile)
    if gain.technology:
        state.steps.append(Researching(player.seat, gain.technology))
    if gain.market_tile is not None:
        state.steps.append(Buying(player.seat, gain.market_tile, second=False))
    if gain.any_steps:
        state.steps.append(Advancing(player.seat, gain.any_steps))
    if gain.uranium:
        state.steps.append(Storing(player.seat, gain.uranium))


def reward(state: Position, player: Player, gain: Gain, cause: str, log: Log) -> None:
    if gain == NOTHING:
        return
    if (told := within_tracks(state, player, gain)) != NOTHING:
        verb = "gains" if gain.market_tile is None else "is offered"
        text = f"{SEATS[player.seat]} {verb} {gain_text(told)} {cause}."
        log.append(
            Event(text, marks=OWN_BOARD[player.seat], brief=_brief(told), by=player.seat, weight=min(told.vp, 1))
        )
    if gain.any_steps:
        log.append(Event(f"{SEATS[player.seat]} chooses an income to raise {cause}.", marks=OWN_BOARD[player.seat]))
    receive(state, player, gain, log)


def _brief(gain: Gain) -> str:
    """Workers and uranium are left out, since they may turn into something else."""
    if gain.vp:
        return f"+{gain.vp} VP"
    if gain.thaler_steps or gain.worker_steps or gain.vp_steps:
        return "Raised income"
    return (
        f"+{gain.thaler} Thaler"
        if gain.thaler
        else f"+{count(gain.achievements, 'achievement')}" * bool(gain.achievements)
    )


def within_tracks(state: Position, player: Player, gain: Gain) -> Gain:
    """A gain without the steps beyond a track's end, which the log tells as VP, or those whose track is still open."""
    if not (gain.thaler_steps or gain.worker_steps or gain.vp_steps or gain.any_steps):
        return gain
    thaler, workers, vp = (state.box.last_income_space - marker for marker in player.income)
    return replace(
        gain,
        thaler_steps=min(gain.thaler_steps, thaler),
        worker_steps=min(gain.worker_steps, workers),
        vp_steps=min(gain.vp_steps, vp),
        any_steps=0,
    )


def grant(state: Position, player: Player, index: int, name: str, log: Log) -> None:
    """Give an action from a technology or turbine: at once, if it holds no choice."""
    action = state.box.actions[index]
    if action.do is Verb.SUBSIDIZE and action.instead is None and not action.price:
        reward(state, player, action.gain, f"from {name}", log)
    else:
        state.steps.append(Acting(player.seat, (index,), Origin.TECHNOLOGY, name=name))


def trigger_powers(state: Position, player: Player, trigger: Trigger, log: Log) -> None:
    for index in player.powers:
        power = state.box.powers[index]
        if power.ability.when is trigger:
            grant(state, player, power.action, power.name, log)


# Income steps


def raise_income(state: Position, player: Player, track: int, steps: int, log: Log) -> None:
    space = min(player.income[track] + steps, state.box.last_income_space)
    beyond = player.income[track] + steps - space
    player.income = changed(player.income, track, space)
    if beyond:
        text = f"{SEATS[player.seat]} is at the end of the {TRACKS[track]} track, and scores {beyond} VP."
        log.append(Event(text, marks=OWN_BOARD[player.seat], brief=f"+{beyond} VP", by=player.seat))
        player.income_vp += beyond
        score(state, player, beyond, log)


def climb(state: Position, player: Player, track: int, steps: int, occasion: str, log: Log) -> None:
    """Raises an income, and logs the steps that the marker really takes."""
    if taken := min(steps, state.box.last_income_space - player.income[track]):
        text = f"{SEATS[player.seat]} raises {TRACKS[track]} income by {count(taken, 'step')}{occasion}."
        log.append(Event(text, marks=OWN_BOARD[player.seat], brief="Raised income", by=player.seat, weight=0))
    raise_income(state, player, track, steps, log)


def advances(state: Position, step: Advancing) -> list[NucleumMove]:
    return [Advance(track) for track in range(len(TRACKS))]


def why_not_advance(state: Position, step: Advancing, move: Advance) -> str | None:
    return None if 0 <= move.track < len(TRACKS) else "There is no such income track."


def advance(state: Position, step: Advancing, move: Advance, log: Log) -> None:
    climb(state, state.players[step.seat], move.track, step.steps, "", log)


# Subsidies


def subsidies(state: Position, player: Player, index: int) -> Iterator[NucleumMove]:
    action = state.box.actions[index]
    if can_pay(player, action.price):
        yield Subsidize(index)
        if action.instead is not None:
            yield Subsidize(index, instead=True)


def why_not_subsidize(state: Position, step: Acting, move: Subsidize) -> str | None:
    player = state.players[step.seat]
    if move.action not in step.actions or (action := state.box.actions[move.action]).do is not Verb.SUBSIDIZE:
        directive = step.origin is Origin.DIRECTIVE
        return "A Special Directive gives only a main action." if directive else "You have no such subsidy to take."
    if move.instead and action.instead is None:
        return "That subsidy has no other option."
    return why_not_pay(player, action.price)


def subsidize(state: Position, step: Acting, move: Subsidize, log: Log) -> None:
    player = state.players[step.seat]
    action = state.box.actions[move.action]
    state.spend_action(move.action)
    pay(state, player, action.price, 0, log)
    cause = f"for {action.price} Thaler" if action.price else f"from {step.name or 'a subsidy'}"
    reward(state, player, action.instead if move.instead and action.instead else action.gain, cause, log)


RULES = {
    Advancing: Rule(
        asks="choose an income track", offers=advances, actions={Advance: core.Action(advance, why_not_advance)}
    ),
}
