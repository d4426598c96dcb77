"""What each step asks and explains."""

from collections.abc import Sequence

import msgspec

from engines.core import Move, who
from engines.nehemiah.components.schema import AREA_OF, AREAS, LAST_ROW, NOWHERE, ROUNDS, ROWS, Effect, Power
from engines.nehemiah.components.terms import COLUMNS, TAGS
from engines.nehemiah.moves import DONE, Auction, Direct, Lead, Recruit
from engines.nehemiah.position import Focus, Position
from engines.nehemiah.rules import actions, cards, hiring
from engines.nehemiah.steps import Step, Task
from engines.nehemiah.text.card_choices import named
from engines.nehemiah.text.unavailable import unusable
from engines.nehemiah.views import Subject

_CARD_TOPICS = {Effect.GATE: "gates", Effect.REFRESH: "refresh", Effect.USE: "use"} | dict.fromkeys(AREA_OF, "scoring")
_SUBJECTS = {Power.BENEFACTOR: Subject.AREAS, Power.SCRIBE: Subject.AREAS, Power.PRIEST: Subject.SCREEN}
_AIM = "It reserves a card, which you get when you activate it later. Score with most cubes on wall, temple and guard."
_ACTIONS = {
    (True, True): "**Send** a worker, or **activate** one.",
    (True, False): "**Send** a worker.",
    (False, True): "**Activate** a worker.",
}
_OUT_OF_TURN = (
    "Some leaders work on other players' turns, between actions and never inside one. Declining keeps the leader "
    "for later in this round."
)


class Prompt(msgspec.Struct, frozen=True):
    ask: str
    explain: str
    topics: tuple[str, ...]
    subject: Subject = Subject.WORK


def leader_topic(power: Power) -> str:
    return f"leader-{power}"


def prompt(state: Position, seat: int, moves: Sequence[Move]) -> Prompt:
    step, names = state.steps[-1], state.box.names
    if state.lot is not None:
        return Prompt(
            f"**Bid in secret for the {names[state.lot]}.**\nThe largest total wins, and pays.",
            "Only the winner pays, and paid workers are away for this round. Ties go to most workers, then most wood, "
            f"then clockwise from {who(step.seat)}.\n\n{names[state.lot]}: {state.box.leaders[state.lot].rule}",
            ("auctions", leader_topic(state.lot)),
            Subject.LEADERS,
        )
    if seat != step.seat:
        ask = "You may play a leader meanwhile, but nobody waits for it."
        return Prompt(ask, _OUT_OF_TURN, ("out-of-turn", *_leader_topics(moves)))
    if state.focus:
        return _focus_prompt(state, state.focus)
    match step.task:
        case Task.TURN:
            return _turn_prompt(state, seat, moves)
        case Task.CHAIN:
            return _chain_prompt(state, step, moves)
        case Task.NEUTRAL:
            return Prompt(
                "**Block a card** with a neutral worker. Those below it can pay to use that card.",
                "With two players, each worker that you send brings a neutral along. It lies exhausted, so its card "
                "is open, for 1 gold to the bank, to anyone who activates a worker below it.",
                ("neutrals", "chain"),
            )
        case Task.CHOOSE_LEADER:
            return Prompt(
                "**Which leader** is auctioned next?",
                "Everyone then bids for it in secret. Each player opens one auction, and the last leader stays unsold.",
                ("leaders", "auctions", *_leader_topics(moves)),
                Subject.LEADERS,
            )
        case Task.AFTER_ACTION:
            return Prompt(
                "**Play a leader, or end your turn.**",
                "You hold a leader that works before or after your action. Ending the turn keeps it for later.",
                ("leaders", *_leader_topics(moves)),
            )
        case Task.INTERRUPT:
            ask = f"{_moment(state, step)} **Play a leader?**"
            return Prompt(ask, _OUT_OF_TURN, ("out-of-turn", *_leader_topics(moves)))
    power, ask = _leader_step(state, step)
    subject = _SUBJECTS.get(power, Subject.WORK)
    return Prompt(ask, f"{names[power]}: {state.box.leaders[power].rule}", (leader_topic(power),), subject)


def _moment(state: Position, step: Step) -> str:
    if step.slot != NOWHERE:
        return f"Column {COLUMNS[step.slot // ROWS]} is new."
    if state.steps[0].task is Task.END_GAME:
        return "The final scoring is next."
    return "Play stops for you." if state.turn_begun else f"{who(state.active)} is about to move."


def _leader_step(state: Position, step: Step) -> tuple[Power, str]:
    match step.task:
        case Task.SECOND_PLACEMENT:
            return Power.HERALD, "**Send your second worker.**"
        case Task.SECOND_ACTIVATION:
            return Power.TASKMASTER, "**Activate your second worker.**"
        case Task.ORDER:
            return Power.GOVERNOR, f"**Choose what {who(state.active)} must do** this turn."
        case Task.OBEY:
            return Power.GOVERNOR, f"You are ordered to **activate {named(state, step.slot)}**. You may skip its card."
        case Task.GIFT:
            return Power.BENEFACTOR, f"Your supply is empty. **Bring a cube over to the {AREAS[step.slot]}?**"
        case Task.OFFERING:
            price = "Each takes 1 wood or 1 gold with it, and is away this round."
            return Power.PRIEST, f"**Give up workers for {hiring.POINTS_PER_PAIR} points each?** {price}"
    return Power.SCRIBE, "The areas are about to score. **Move one cube**, yours or a rival's?"


def _focus_prompt(state: Position, focus: Focus) -> Prompt:
    power, name = focus.power, state.box.names[focus.power]
    ask = {
        Power.ARCHITECT: "Which two cards trade places?",
        Power.HERALD: "Send the first of two workers.",
        Power.TASKMASTER: "Activate the first of two workers.",
        Power.ENVOY: "Activate a rival's worker.",
        Power.FOREMAN: "Swap two workers. Which is the first?",
        Power.GUIDE: "Which worker moves?",
    }[power]
    if focus.slot != NOWHERE:
        tag = TAGS[focus.slot]
        ask = f"Where does the worker on {tag} go?" if power is Power.GUIDE else f"Swap the worker on {tag} with which?"
    return Prompt(f"**{name}:** {ask}", f"{name}: {state.box.leaders[power].rule}", (leader_topic(power),))


def _turn_prompt(state: Position, seat: int, moves: Sequence[Move]) -> Prompt:
    standing, can_send = state.standing(seat), bool(actions.open_slots(state, seat))
    can_act = can_send or bool(standing)
    if can_act:
        ask = _ACTIONS[can_send, bool(standing)]
    else:
        ask = "You can neither send nor activate a worker. **Play a leader, or pass.**"
    if state.turn <= len(state.players) + state.with_leaders:
        ask += f" {_AIM}"
    topics = ["send"] * can_send + ["activate"] * bool(standing) + ["passing"] * (not can_act)
    topics += [_CARD_TOPICS[effect] for slot in standing if (effect := state.card(slot).effect) in _CARD_TOPICS]
    topics += ["clear"] * any(state.workers[LAST_ROW::ROWS]) + ["screen"] * bool(standing)
    topics += ["rounds", "scoring"] * state.next_clear_ends_round() + ["ending"] * (state.round == ROUNDS)
    return Prompt(
        ask,
        "Sending reserves a card and gives nothing yet. Activating uses it, and lets you pay 1 gold each for the cards "
        "above whose workers lie down. So a low card is richer, but whoever activates row 4 sends the column home.",
        tuple(dict.fromkeys([*topics, *_leader_topics(moves)])),
    )


def _chain_prompt(state: Position, step: Step, moves: Sequence[Move]) -> Prompt:
    lines, topics = [], ["chain"]
    above = actions.chain_slots(state, step)
    if actions.borrow_slots(state, step):
        order = f" It lapses if you first pay for one above {TAGS[step.slot]}." * bool(above)
        lines.append(f"**Use a second card?**{order}")
        topics.insert(0, "use")
    elif above:
        lines.append(f"**Pay for a card above {TAGS[step.slot]}?**")
    if list(moves) == [DONE]:
        reasons = unusable(state, step.seat, above, cards.FEE)
        lines = ["Nothing more to pay for: press **Done**.", *(f"{reason}." for reason in reasons[:1])]
    if step.slot % ROWS == LAST_ROW:
        lines.append(f"Column {COLUMNS[step.slot // ROWS]} clears when you are done.")
        topics.append("clear")
    return Prompt(
        "\n".join(lines),
        "Each card above yours whose worker lies down can be used once, in any order, for its price and a fee of 1 "
        "gold to that worker's owner. You are asked even when you cannot pay, so that your purse stays secret.",
        tuple(topics),
    )


def _leader_topics(moves: Sequence[Move]) -> list[str]:
    powers = [
        move.power
        if isinstance(move, Lead | Auction)
        else Power.GOVERNOR
        if isinstance(move, Direct)
        else Power.RECRUITER
        for move in moves
        if isinstance(move, Lead | Auction | Direct | Recruit)
    ]
    return [leader_topic(power) for power in dict.fromkeys(powers)]
