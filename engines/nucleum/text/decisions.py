"""A step as a panel: its groups of choices, and why other choices are missing."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engines.core import Decision, Layout, Move, listed
from engines.nucleum import moves as m
from engines.nucleum import steps as s
from engines.nucleum.components.box import BUILDINGS, MINES, contract_tag
from engines.nucleum.components.schema import Verb
from engines.nucleum.components.terms import progress_text, verb_text
from engines.nucleum.position import Player
from engines.nucleum.rules import building, energize, fuel, turns
from engines.nucleum.rules.tallies import contract_progress
from engines.nucleum.rules.technologies import technologies_of
from engines.nucleum.state import NucleumState
from engines.nucleum.text.consequences import ready_contracts, why_barred
from engines.nucleum.text.explanations import ACTION_NOTES, STEP_NOTES
from engines.nucleum.text.groups import groups
from engines.nucleum.text.labels import Labeller
from engines.nucleum.text.placements import placements
from engines.nucleum.text.prompts import prompt
from engines.nucleum.views import Focus

MOST_REASONS = 6
_MOST_NAMES = 3
_STEP_FOCUS: dict[type[s.Step], Focus] = {
    s.ChoosingExperiment: Focus.EXPERIMENTS,
    s.StartingTurn: Focus.TURN,
    s.Acting: Focus.ACTIONS,
    s.Routing: Focus.POWER,
    s.Fuelling: Focus.POWER,
    s.Signing: Focus.CONTRACTS,
    s.Buying: Focus.MARKET,
    s.Advancing: Focus.INCOME,
    s.Researching: Focus.TECHNOLOGIES,
    s.Marking: Focus.MILESTONES,
    s.MarkingLast: Focus.MILESTONES,
}
_ACTION_FOCUS = {
    Verb.URBANIZE: Focus.BUILDINGS,
    Verb.INDUSTRIALIZE: Focus.INDUSTRY,
    Verb.DEVELOP: Focus.MARKET,
    Verb.CONTRACT: Focus.CONTRACTS,
    Verb.ENERGIZE: Focus.POWER,
    Verb.SUBSIDIZE: Focus.ACTIONS,
}


def decision(state: NucleumState, seat: int) -> Decision | None:
    if not (moves := state.moves(seat)):
        return None
    step, player = state.steps[-1], state.players[seat]
    verb = _verb(state, step)
    note = STEP_NOTES[type(step)] if verb is None else ACTION_NOTES[verb]
    topics = note.topics
    if isinstance(step, s.Acting):
        origins = {s.Origin.DIRECTIVE: ("directive",), s.Origin.RAILWAY: ("matches",)}
        topics = (*("fulfil",) * bool(ready_contracts(state, player, step)), *origins.get(step.origin, ()), *topics)
    elif isinstance(step, s.StartingTurn) and any(each is not None for each in state.conditions):
        topics = (*topics, "endgame")
    question = Decision(
        prompt=prompt(state, player, step),
        groups=(),
        explain=note.text,
        missing=_by_reason(_missing(state, player, step, verb))[:MOST_REASONS],
        topics=tuple(dict.fromkeys(topics)),
        focus=_focus(state, player, step, verb),
    )
    return _with_choices(question, state, step, moves)


def _with_choices(question: Decision, state: NucleumState, step: s.Step, moves: Sequence[Move]) -> Decision:
    if isinstance(step, s.Laying):
        return placements(question, state, step, [move for move in moves if isinstance(move, m.LayRailway)])
    labeller = Labeller(state, step)
    rows = groups(question, state, [labeller.choice(move) for move in moves if isinstance(move, m.NucleumMove)])
    buttons = [choice for group in rows if group.layout is not Layout.MENU for choice in group.choices]
    warnings = list(labeller.cautions(buttons))
    ready = ready_contracts(state, state.players[step.seat], step)
    if ready and isinstance(step, s.Acting) and step.actions:
        warnings.append(f"You can fulfil {listed(map(contract_tag, ready), 'or')} before your turn ends.")
    return replace(question, groups=rows, warning=" ".join(warnings))


def _focus(state: NucleumState, player: Player, step: s.Step, verb: Verb | None) -> Focus:
    if verb is None or not isinstance(step, s.Acting | s.Doing) or step.action is None:
        return _STEP_FOCUS.get(type(step), Focus.MAP)
    if turns.why_not_action(state, player, step.action):
        return Focus.ACTIONS
    gain = state.box.actions[step.action].gain
    raises_income = gain.thaler_steps or gain.worker_steps or gain.vp_steps or gain.any_steps
    return Focus.INCOME if verb is Verb.SUBSIDIZE and raises_income else _ACTION_FOCUS[verb]


def _verb(state: NucleumState, step: s.Step) -> Verb | None:
    """The action whose first choice this step offers."""
    if isinstance(step, s.Acting | s.Doing) and step.action is not None:
        return state.box.actions[step.action].do
    return None


def _by_reason(missing: Iterator[tuple[str, str]]) -> tuple[str, ...]:
    """One line for each reason, which names the first few things that it rules out."""
    ruled_out: dict[str, list[str]] = {}
    for name, reason in dict.fromkeys(missing):
        ruled_out.setdefault(reason, []).append(name)
    lines = []
    for reason, names in ruled_out.items():
        shown = [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"] if len(names) > _MOST_NAMES + 1 else names
        lines.append(f"{listed(shown)}: {reason}")
    return tuple(lines)


def _missing(state: NucleumState, player: Player, step: s.Step, verb: Verb | None) -> Iterator[tuple[str, str]]:
    """Each reason is the rule's own refusal of the move."""
    for name, move in _expected(state, player, step, verb):
        if (reason := state.refusal(player.seat, move)) is not None:
            yield name, reason
    if isinstance(step, s.StartingTurn | s.Acting):
        held = (
            step.actions if isinstance(step, s.Acting) else [a for t in player.pool for a in state.box.tiles[t].actions]
        )
        for index in held:
            if (reason := why_barred(state, player, index)) is not None:
                yield verb_text(state.box.actions[index]), reason
    if isinstance(step, s.Acting) and step.may_fulfil:
        for index in (index for index in player.contracts + state.purple if index is not None):
            contract = state.box.contracts[index]
            if (reached := contract_progress(state, player, contract)) < contract.needed:
                yield contract_tag(index), f"You have {progress_text(contract, reached)}."


def _expected(
    state: NucleumState, player: Player, step: s.Step, verb: Verb | None
) -> Iterator[tuple[str, m.NucleumMove]]:
    """The moves that a player might look for here."""
    box, board = state.box, state.board
    if verb in building.PIECES_FOR:
        unbuilt = (piece for piece in building.PIECES_FOR[verb] if player.sites[piece] is None)
        yield from ((box.piece_names[piece], m.PickPiece(piece)) for piece in unbuilt)
    elif verb is Verb.ENERGIZE:
        for site in fuel.targets(state, player):
            yield f"{board.sites[site].tag} {energize.building_name(state, site)}", m.PickBuilding(site)
    elif verb is Verb.DEVELOP or isinstance(step, s.Buying):
        yield from ((f"Tile {slot + 1}", m.Buy(slot)) for slot, tile in enumerate(state.market) if tile is not None)
    elif isinstance(step, s.StartingTurn):
        yield from (("Playing a tile", m.PlayTile(tile)) for tile in player.pool)
        yield from (("As a railway", m.PickRailway(tile)) for tile in player.pool)
    elif isinstance(step, s.Laying):
        free = (space for space in board.spaces if state.rails[space.index] is None)
        yield from ((f"Space {space.tag}", m.LayRailway(space.index, False)) for space in free)
    elif isinstance(step, s.Placing):
        for city in sorted(board.cities, key=lambda city: city.index not in player.cities):
            sites = city.urban if step.piece in BUILDINGS else city.mining if step.piece in MINES else city.turbines
            for site in (site for site in sites if state.occupants[site] is None):
                yield (board.sites[site].tag if city.index in player.cities else city.name), m.Build(site)
    elif isinstance(step, s.Routing):
        for plant in board.plants:
            yield from ((board.cities[plant].name, m.PickPlant(plant, uranium)) for uranium in (0, 1))
    elif isinstance(step, s.Researching):
        technologies = enumerate(technologies_of(state, player))
        yield from ((each.name, m.Unlock(index)) for index, each in technologies if index not in player.technologies)
    elif isinstance(step, s.Marking | s.MarkingLast):
        yield from (
            (f"The ×{tier.multiplier} tier", m.PlaceMarker(tier.spaces[0])) for tier in box.parts.side_board.tiers
        )
