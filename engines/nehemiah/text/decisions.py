"""A seat's decision, put together from its prompt, labels and warnings."""

from engines.core import Decision
from engines.nehemiah.position import Position
from engines.nehemiah.text import labels, prompts, unavailable, warnings


def decision(state: Position, seat: int) -> Decision | None:
    moves = state.moves(seat)
    if not moves:
        return None
    prompt = prompts.prompt(state, seat, moves)
    return Decision(
        prompt.ask,
        labels.groups(state, seat, moves),
        prompt.explain,
        unavailable.missing(state, seat),
        prompt.topics,
        warnings.warning(state, seat, moves),
        prompt.subject,
    )
