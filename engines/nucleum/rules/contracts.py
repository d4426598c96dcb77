"""Taking contracts, and fulfilling them."""

from collections.abc import Iterator

from engines import core
from engines.core import Actions, Event, Log, Rule
from engines.nucleum.components.box import added, contract_tag
from engines.nucleum.components.schema import Action, Gain, Grade, Trigger, Verb
from engines.nucleum.components.terms import Condition, gain_text, progress_text, requirement_text
from engines.nucleum.moves import Fulfil, NucleumMove, PickContract, Sign
from engines.nucleum.position import OWN_BOARD, SEATS, Player, Position, changed
from engines.nucleum.rules.endgame import meet_condition
from engines.nucleum.rules.rewards import receive, reward, trigger_powers
from engines.nucleum.rules.tallies import contract_progress
from engines.nucleum.steps import Acting, Doing, Origin, Signing

# The Contract action


def free_slots(player: Player) -> list[int]:
    return [slot for slot, contract in enumerate(player.contracts) if contract is None]


def slot_reward(state: Position, action: Action, slot: int) -> Gain:
    gain = state.box.parts.player_board.contract_slots[slot]
    return added(gain, gain) if action.double else gain


def on_offer(state: Position, player: Player, action: Action) -> Iterator[NucleumMove]:
    """With one free slot there is nothing more to choose."""
    slots = free_slots(player)
    for contract in state.offer if slots else ():
        if contract is not None:
            yield Sign(contract, slots[0]) if len(slots) == 1 else PickContract(contract)


def slots(state: Position, step: Signing) -> list[NucleumMove]:
    player = state.players[step.seat]
    return [Sign(step.contract, slot) for slot in free_slots(player)]


def why_not_take(state: Position, step: Acting | Doing, move: PickContract | Sign) -> str | None:
    player = state.players[step.seat]
    if step.action is None or (action := state.box.actions[step.action]).do is not Verb.CONTRACT:
        return "Taking a contract takes a Contract action."
    if None not in player.contracts:
        return "All your contract slots are full."
    if move.contract not in state.offer:
        return "Only the silver and gold contracts in the offer can be taken."
    return None if move in on_offer(state, player, action) else "Choose the contract, and then a free slot."


def pick_contract(state: Position, step: Acting | Doing, move: PickContract, log: Log) -> None:
    assert step.action is not None
    state.steps.append(Signing(step.seat, step.action, move.contract))


def why_not_sign(state: Position, step: Acting | Doing | Signing, move: Sign) -> str | None:
    if not isinstance(step, Signing):
        return why_not_take(state, step, move)
    return None if move in slots(state, step) else "Choose a free slot for the contract that you picked."


def sign(state: Position, step: Acting | Doing | Signing, move: Sign, log: Log) -> None:
    player = state.players[step.seat]
    assert step.action is not None
    action, contract = state.action(player, step.action), state.box.contracts[move.contract]
    state.spend_action(step.action)
    state.last_progress = state.turn
    player.contracts = changed(player.contracts, move.slot, move.contract)
    gain = slot_reward(state, action, move.slot)
    name = f"{contract_tag(move.contract)} ({requirement_text(contract)})"
    text = f"{SEATS[player.seat]} takes contract {name}, and gains {gain_text(gain)}."
    log.append(Event(text, marks=("contracts", *OWN_BOARD[player.seat]), brief="Took a contract", weight=2))
    receive(state, player, gain, log)
    reward(state, player, action.gain, "from the action", log)
    trigger_powers(state, player, Trigger.CONTRACT, log)
    _refill(state, player, state.offer.index(move.contract), contract.grade, log)


def _refill(state: Position, player: Player, place: int, grade: Grade, log: Log) -> None:
    """From the pile of the same colour, or else from the other."""
    drawn = None
    if state.silver_pile and (grade is Grade.SILVER or not state.gold_pile):
        drawn, state.silver_pile = state.silver_pile[0], state.silver_pile[1:]
    elif state.gold_pile:
        drawn, state.gold_pile = state.gold_pile[0], state.gold_pile[1:]
    state.offer = changed(state.offer, place, drawn)
    if drawn is not None:
        log.append(Event("", marks=("contracts",), reveals=True))
        if not state.silver_pile and not state.gold_pile:
            meet_condition(state, player, Condition.CONTRACTS, log)


# Fulfilling


def fulfillable(state: Position, player: Player) -> list[int]:
    """Among the player's own contracts and the purple ones. Requirements are minimums, and nothing is spent."""
    contracts = state.box.contracts
    return [
        index
        for index in player.contracts + state.purple
        if index is not None and contract_progress(state, player, contracts[index]) >= contracts[index].needed
    ]


def why_not_fulfil(state: Position, step: Acting, move: Fulfil) -> str | None:
    player = state.players[step.seat]
    if step.origin not in (Origin.BOARD, Origin.DIRECTIVE):
        return "Contracts are fulfilled only between the actions of a tile that you play to your board."
    if not step.may_fulfil:
        return "You may fulfil only one contract a turn."
    if move.contract not in player.contracts + state.purple:
        return "That contract is neither on your board nor among the purple ones."
    contract = state.box.contracts[move.contract]
    reached = contract_progress(state, player, contract)
    return None if reached >= contract.needed else f"You have {progress_text(contract, reached)}."


def fulfil(state: Position, step: Acting, move: Fulfil, log: Log) -> None:
    player = state.players[step.seat]
    state.steps[-1] = Acting(step.seat, step.actions, step.origin, may_fulfil=False, fresh=step.fresh)
    state.last_progress = state.turn
    marks, contract, tag = OWN_BOARD[player.seat], state.box.contracts[move.contract], contract_tag(move.contract)
    if move.contract in state.purple:
        state.purple = changed(state.purple, state.purple.index(move.contract), None)
        marks = ("contracts", *marks)
    else:
        player.contracts = changed(player.contracts, player.contracts.index(move.contract), None)
    player.fulfilled = (*player.fulfilled, move.contract)
    player.contract_vp += contract.reward.vp
    text = f"{SEATS[player.seat]} fulfils {tag} ({requirement_text(contract)}) for {gain_text(contract.reward)}."
    brief = f"Fulfilled {tag}" + f", +{contract.reward.vp} VP" * bool(contract.reward.vp)
    log.append(Event(text, marks=marks, uses=(f"contract: {tag}",), brief=brief, weight=4))
    receive(state, player, contract.reward, log)
    trigger_powers(state, player, Trigger.FULFIL, log)


_SIGN = core.Action(sign, why_not_sign, keeps_step=True)

FIRST_MOVES: Actions = {PickContract: core.Action(pick_contract, why_not_take, keeps_step=True), Sign: _SIGN}

RULES = {Signing: Rule(asks="choose a contract slot", offers=slots, actions={Sign: _SIGN})}
