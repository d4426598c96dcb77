"""What must hold, by subject. A check keeps its own record of what people did, and asks the host for no verdict."""

from tests.bot.machine.checks import (  # noqa: F401
    between_turns,
    clocks,
    consent,
    depth,
    erasing,
    events,
    leagues,
    matching,
    pings,
    plans,
    private,
    results,
    saving,
    sight,
    stranding,
    undo,
    wording,
)
