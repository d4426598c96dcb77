"""Sorts a step's choices into rows of buttons and menus. Rare ones wait behind a button in the last row."""

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, listed
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, MINES, contract_tag
from engines.nucleum.components.signs import NUCLEUM, POWER
from engines.nucleum.position import Position
from engines.nucleum.text.consequences import contracts_served
from engines.nucleum.text.explanations import CONVERTING, OTHER_FUEL
from engines.nucleum.views import MOST_TARGETS

_MOST_LONG_BUTTONS = 4
_TILE_ROW = 4
"""The buttons with a sign and a number that fit a phone's row."""
_KINDS: dict[type, tuple[str, int]] = {
    m.PlayTile: ("Play a tile…", 0),
    m.PickRailway: ("Lay a tile as a railway…", 0),
    m.Energize: ("Energize…", _MOST_LONG_BUTTONS),
    m.PickBuilding: ("Choose other fuel for…", _MOST_LONG_BUTTONS),
    m.PickPlant: ("Choose a plant and its fuel…", _MOST_LONG_BUTTONS),
    m.PlaceMarker: ("Place your marker on…", 0),
    m.Unlock: ("Unlock…", _MOST_LONG_BUTTONS),
    m.Fulfil: ("Fulfil a contract…", 2),
}
"""By kind of move, its menu's title and how many may be buttons instead."""
_BEHIND: dict[type, tuple[str, str, str]] = {
    m.PickBuilding: ("Other fuel", "**Other fuel** for which building?", OTHER_FUEL),
    m.ConvertWorker: ("Convert", "**Convert what?** Payments also convert by themselves.", CONVERTING),
}
"""By kind of move, the label of the button that it waits behind, the question that this opens, and its Explain."""


def groups(question: Decision, state: Position, choices: list[Choice]) -> tuple[Group, ...]:
    if isinstance(step := state.steps[-1], s.Placing):
        return _sites(state, step, choices)
    if isinstance(step, s.Fuelling):
        return _coal(choices)
    front: list[Choice] = []
    last: list[Choice] = []
    behind: dict[type, list[Choice]] = {}
    for choice in choices:
        kind = m.ConvertWorker if isinstance(choice.move, m.ConvertUranium) else type(choice.move)
        if kind in _BEHIND:
            behind.setdefault(kind, []).append(choice)
        else:
            (last if kind in (m.Pass, m.Recharge) else front).append(choice)
    for kind, members in behind.items():
        label, prompt, explain = _BEHIND[kind]
        inner = replace(question, prompt=prompt, explain=explain, groups=_by_kind(state, members))
        last.append(Choice(None, label, then=inner))
    return _by_kind(state, front) + ((Group("", tuple(last), Layout.BUTTONS),) if last else ())


def _by_kind(state: Position, choices: list[Choice]) -> tuple[Group, ...]:
    kinds: dict[tuple[str, int], list[Choice]] = {}
    for number, choice in enumerate(choices):
        key = _KINDS.get(type(choice.move), ("Choose…", 5))
        if isinstance(choice.move, m.PlayTile) and choice.tag:
            key = f"Tiles, row {number // _TILE_ROW + 1}", _TILE_ROW
        if isinstance(choice.move, m.PickPiece):
            key = f"Build a {state.box.piece_icons[choice.move.piece][0].title()}…", 0
        members = kinds.setdefault(key, [])
        off_the_picture = isinstance(choice.move, m.Energize | m.PickBuilding) and len(members) >= MOST_TARGETS
        members.append(replace(choice, place="", tag="") if off_the_picture else choice)
    note = ""
    if stores := [choice for choice in choices if isinstance(choice.move, m.Store)]:
        connected = any(choice.emoji for choice in stores)
        note = f"{NUCLEUM}: connected to a nucleum." if connected else "No nucleum is connected yet."
    return tuple(
        Group(title, tuple(members), Layout.MENU if len(members) > most else Layout.BUTTONS, note)
        for (title, most), members in kinds.items()
    )


def _coal(choices: list[Choice]) -> tuple[Group, ...]:
    """Just enough coal is in front. More than that only raises the price for others."""
    amounts = [(each, each.move.ruhr + each.move.silesia) for each in choices if isinstance(each.move, m.Energize)]
    least = min(amount for _, amount in amounts)
    enough, spare = (tuple(each for each, n in amounts if (n == least) is wanted) for wanted in (True, False))
    layout = Layout.MENU if len(enough) > _MOST_LONG_BUTTONS else Layout.BUTTONS
    rows = Group("Buy just enough coal…", enough, layout), Group("Buy more than it needs…", spare, Layout.MENU)
    return tuple(row for row in rows if row.choices)


def _sites(state: Position, step: s.Placing, choices: list[Choice]) -> tuple[Group, ...]:
    """Those that fuel reaches, or that reach a nucleum, come first."""
    good, others = (tuple(each for each in choices if bool(each.emoji) is wanted) for wanted in (True, False))
    sign, means, title, lack = NUCLEUM, "has a nucleum", "At a nucleum…", "None has a nucleum yet."
    if step.piece in BUILDINGS:
        sign, means, title, lack = (
            POWER,
            "enough fuel can reach it",
            "Where fuel reaches…",
            "Too little fuel reaches it yet.",
        )
    elif step.piece in MINES:
        means, title, lack = "connected to a nucleum", "Connected to a nucleum…", "No nucleum is connected yet."
    if len(choices) > _MOST_LONG_BUTTONS:
        menus = (Group(title, good, Layout.MENU), Group("Elsewhere…" if good else "Build on…", others, Layout.MENU))
        return tuple(menu for menu in menus if menu.choices)
    served: dict[int, list[str]] = {}
    for move in (each.move for each in choices if isinstance(each.move, m.Build)):
        for contract in contracts_served(state, state.players[step.seat], step.piece, move.site):
            served.setdefault(contract, []).append(state.board.sites[move.site].tag)
    notes = [f"{sign}: {means}." if good else lack]
    notes += [f"{listed(tags, 'or')} counts for {contract_tag(contract)}." for contract, tags in served.items()]
    return (Group("Build on…", good + others, Layout.BUTTONS, " ".join(notes)),)
