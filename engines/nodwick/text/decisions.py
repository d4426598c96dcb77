"""A player's controls. Every row and button keeps its place, whatever the others do."""

from engines.core import Choice, Decision, Group, Layout, Tone
from engines.nodwick.components.cards import KINDS
from engines.nodwick.moves import Ask, Ready
from engines.nodwick.position import Draft
from engines.nodwick.rules import trading
from engines.nodwick.rules.starting import NOT_YET
from engines.nodwick.state import NodwickState
from engines.nodwick.text import forms, lines
from engines.nodwick.text.labels import (
    MENU_LIMIT,
    answer_choices,
    ask_choice,
    discard_button,
    heal_choice,
    hourglass_row,
    menu,
    pair_choice,
    part_button,
    take_button,
)
from engines.nodwick.text.panel import Panel
from engines.nodwick.text.prompts import EXPLAIN, GOAL, PROMPT_LIMIT, main_prompt, missing_moves, topics_in_play
from engines.nodwick.views import NodwickView


def decision(state: NodwickState, seat: int) -> Decision | None:
    """A player with no move keeps the panel, since Time must not appear only when it can be called."""
    if state.over:
        return None
    view, legal, player = state.view(seat), state.moves(seat), state.players[seat]
    if state.unready:
        return _ready_panel(view, seat)
    if player.draft is None:
        return _main_panel(Panel(view, seat, legal, player.slots))
    if isinstance(player.draft, Draft):
        return forms.offer_form(view, seat, legal, player.draft, trading.replaced_offers(state, seat, player.draft))
    return forms.payment_form(view, seat, legal, player.draft)


def _ready_panel(view: NodwickView, seat: int) -> Decision:
    waiting = seat in view.unready
    button = Choice(Ready() if waiting else None, "Ready" if waiting else "You are ready", emoji="✅", tone=Tone.GOOD)
    return Decision(
        f"{GOAL}\n{lines.glass(view)}" + "\n👉 Look at your cards, and press **Ready**." * waiting,
        (hourglass_row(view, ()), Group("Ready", (button,), Layout.BUTTONS)),
        f"{NOT_YET} Then these controls appear.\n{EXPLAIN}",
        ("Everything else: play has not begun",),
        ("overview",),
    )


def _main_panel(panel: Panel) -> Decision:
    """Each legal move goes on its button if it has one, and otherwise into a menu."""
    parts = [part_button(panel, kind) for kind in range(len(KINDS))]
    spare_heals = [move for move in panel.heals if move not in panel.best_heals.values()]
    others = [
        *(heal_choice(panel.view, panel.seat, move) for move in spare_heals),
        *(pair_choice(panel, move) for move in panel.pairs[1:]),
    ]
    asks = [ask_choice(panel, move) for move in panel.legal if isinstance(move, Ask)]
    answers = answer_choices(panel)
    groups = (
        hourglass_row(panel.view, panel.legal),
        Group("Heal", tuple(parts[:3]), Layout.BUTTONS),
        Group("Heal", tuple(parts[3:]), Layout.BUTTONS),
        Group(
            "Discard or take",
            (discard_button(panel), *(take_button(panel, slot) for slot in panel.slots)),
            Layout.BUTTONS,
        ),
        menu("Trade: ask for…", "You cannot trade", asks),
        menu("Answer a call, take, decline or withdraw…", "No offers or calls to answer", answers[:MENU_LIMIT]),
        menu("Other heals and discards…", "No other heals or discards", others),
        *([Group("More about offers…", tuple(answers[MENU_LIMIT:]), Layout.MENU)] * (len(answers) > MENU_LIMIT)),
    )
    prompt = lines.within(main_prompt(panel), PROMPT_LIMIT, "…and more under **Market**.")
    return Decision(prompt, groups, EXPLAIN, missing_moves(panel), topics_in_play(panel))
