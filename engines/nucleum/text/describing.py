"""The whole table in words, for a screen reader; and the projected score."""

from collections.abc import Iterator

from engines.core import count, listed, who
from engines.nucleum.components.board import COAL_AREAS, City, Link, Site
from engines.nucleum.components.box import NucleumBox, contract_tag
from engines.nucleum.components.outlooks import marker_outlook, milestone_standing
from engines.nucleum.components.schema import Colour, Kind
from engines.nucleum.components.terms import (
    action_text,
    amounts_text,
    building_vp_text,
    contract_text,
    gain_text,
    icons_text,
    milestone_text,
    ongoing_text,
    progress_text,
    technology_text,
)
from engines.nucleum.views import Condition, NucleumView, PlayerView


def projection(view: NucleumView) -> str:
    lines = ["**If the game ended now**"]
    for seat, player in sorted(enumerate(view.players), key=lambda each: -sum(each[1].projection)):
        parts = [f"{source} {vp}" for source, vp in zip(view.sources, player.projection, strict=True) if vp]
        lines.append(f"{who(seat)}: **{sum(player.projection)} VP**" + (f"\n{' · '.join(parts)}" if parts else ""))
    if view.seat is not None and (markers := list(_markers(view, view.players[view.seat]))):
        lines += ["", "**Your milestone markers**", *markers]
    lines += ["", "It counts the best final marker for unspent achievements, and the best conversion of leftovers."]
    return "\n".join(lines)


def _markers(view: NucleumView, player: PlayerView) -> Iterator[str]:
    box = view.box
    for space in player.markers:
        if space:
            segment = box.segment_of[space]
            times, milestone = player.milestone_counts[segment], box.parts.milestones[view.milestones[segment]]
            each = box.multiplier(space)
            yield f"Space {space}: {each} VP {milestone_text(milestone)}, {times * each} VP so far"
        else:
            yield "Space 0: −3 VP"


def describe(view: NucleumView) -> str:
    seats = sorted(range(len(view.players)), key=lambda seat: seat != view.seat)
    parts = (
        _progress(view),
        *(_player(view, seat) for seat in seats),
        _market(view),
        _contracts(view),
        _milestones(view),
        _coal(view),
        ("Cities:", *(_city(view, city) for city in view.board.cities)),
        ("Links:", *(_link(view, link) for link in view.board.links)),
    )
    return "\n\n".join("\n".join(lines) for lines in parts)


def _progress(view: NucleumView) -> Iterator[str]:
    stage = f"Round {view.round}" if view.round else "Choosing experiments"
    yield f"{stage}. " + ("The game is over." if view.deciding is None else f"{who(view.deciding)} is to act.")
    if view.last_round is not None:
        yield f"Round {view.last_round} is the last."
    states = (
        f"{each}: {'not met' if seat is None else f'met by {who(seat)}'}"
        for each, seat in zip(Condition, view.conditions, strict=True)
    )
    yield f"Endgame conditions, of which {view.conditions_needed} end the game. {'; '.join(states)}."
    if not view.round:
        for experiment in view.box.parts.experiments:
            effects = "; ".join(map(technology_text, experiment.technologies))
            yield f"Experiment {experiment.name}: {effects}. Turbine: {ongoing_text(experiment.turbine.ability)}."


def tile_text(box: NucleumBox, index: int) -> str:
    tile = box.tiles[index]
    ends = " | ".join(f"{action_text(end.action)}, {end.edge} edge" for end in tile.ends)
    return f"[{ends or tile.name}]"


def _player(view: NucleumView, seat: int) -> Iterator[str]:
    box, player = view.box, view.players[seat]
    yield (
        f"{who(seat)}{' (you)' * (seat == view.seat)}: {player.vp} VP, {player.thaler} Thaler, "
        f"{count(player.workers, 'worker')} and {player.reserve} in reserve, {player.uranium} uranium, "
        f"{count(player.achievements, 'achievement')}, {count(player.railways, 'railway')}, "
        f"{count(player.recharges, 'recharge')}."
    )
    thaler, workers, vp = player.next_income
    yield (
        "Income markers: Thaler on {}, workers on {}, VP on {}.".format(*player.income)
        + f" A Recharge now pays {amounts_text(thaler, workers, vp=vp)}."
    )
    yield f"{marker_outlook(box, player.achievements, player.marker_reach)}."
    yield f"Pool: {'; '.join(tile_text(box, tile) for tile in player.pool) or 'empty'}."
    played = "; ".join(tile_text(box, tile) for tile in player.played)
    yield f"Played, {len(player.played)} of {box.slots}: {played or 'none'}."
    for slot, (index, reward) in enumerate(
        zip(player.contracts, box.parts.player_board.contract_slots, strict=True), 1
    ):
        held = f"free, gives {gain_text(reward)}" if index is None else _contract(view, index, player)
        yield f"Contract slot {slot}: {held}."
    yield f"Fulfilled: {', '.join(map(contract_tag, player.fulfilled)) or 'none'}."
    networks = (listed(view.board.cities[city].name for city in network) for network in player.networks)
    yield f"Networks: {'; '.join(networks) or 'none yet'}."
    built = [
        f"{name} on {view.board.sites[site].tag}"
        for name, site in zip(box.piece_names, player.sites, strict=True)
        if site is not None
    ]
    yield f"Built: {', '.join(built) or 'nothing'}."
    yield f"Milestone markers: {'; '.join(_markers(view, player)) or 'none'}."
    if player.experiment is not None:
        experiment = box.parts.experiments[player.experiment]
        yield f"Experiment {experiment.name}."
        yield f"Turbine tile: {ongoing_text(experiment.turbine.ability)}."
        for index, technology in enumerate(experiment.technologies):
            status = "unlocked" if index in player.technologies else f"locked, level {technology.level}"
            yield f"{technology.name}, {status}. {technology_text(technology)}."


def _contract(view: NucleumView, index: int, player: PlayerView | None) -> str:
    contract = view.box.contracts[index]
    if player is None:
        return f"{contract_tag(index)}, {contract.grade}, {contract_text(contract)}"
    progress = progress_text(contract, player.progress[index])
    return f"{contract_tag(index)}, {contract.grade}, {progress} → {gain_text(contract.reward)}"


def _market(view: NucleumView) -> Iterator[str]:
    yield f"Market, with {count(view.tiles_left, 'tile')} left to draw:"
    for slot, (tile, price) in enumerate(zip(view.market, view.box.parts.side_board.market, strict=True), 1):
        yield f"{slot}, for {price} Thaler: {'empty' if tile is None else tile_text(view.box, tile)}."


def _contracts(view: NucleumView) -> Iterator[str]:
    viewer = None if view.seat is None else view.players[view.seat]
    yield f"Contracts on offer and purple ones, with {view.silver_left} silver and {view.gold_left} gold left to draw:"
    yield from (f"{_contract(view, index, viewer)}." for index in view.offer + view.purple if index is not None)


def _milestones(view: NucleumView) -> Iterator[str]:
    box = view.box
    tiers = (f"×{tier.multiplier} on {', '.join(map(str, tier.spaces))}" for tier in box.parts.side_board.tiers)
    yield f"Milestone track, with {view.kings_days} of 3 King's Days held. Tiers: {'; '.join(tiers)}."
    for segment, index in enumerate(view.milestones):
        spaces = [space for space, each in box.segment_of.items() if each == segment]
        extra = "gives a level-3 tech"
        if segment < len(view.segment_nucleums):
            extra = "its nucleum is there" if view.segment_nucleums[segment] else "its nucleum is taken"
        milestone = box.parts.milestones[index]
        if view.seat is not None:
            extra = f"{milestone_standing(milestone, view.players[view.seat].milestone_tallies[segment])}; {extra}"
        yield f"Spaces {spaces[0]} to {spaces[-1]} score {milestone_text(milestone)}; {extra}."


def _coal(view: NucleumView) -> Iterator[str]:
    for area, coal, cities in zip(COAL_AREAS, view.coal, view.board.coal_cities, strict=True):
        entries = listed(view.board.cities[city].name for city in cities)
        wagons = f"{count(coal.cheap, 'wagon')} at 1 Thaler and {coal.dear} at 2"
        yield f"{area} coal arrives in {entries} and now costs {coal.price} Thaler: {wagons}."


def _city(view: NucleumView, city: City) -> str:
    plant = ""
    if city.index in view.nucleums:
        plant = ", plant with a nucleum"
    elif city.nucleum_bonus is not None:
        plant = f", plant whose nucleum would give {gain_text(city.nucleum_bonus)}"
    elif city.plant:
        plant = ", coal plant"
    sites = (_site(view, view.board.sites[site]) for site in (*city.urban, *city.mining, *city.turbines))
    colour = "all colours" if city.colour is Colour.WILD else city.colour
    return f"{city.name} ({city.tag}), {colour}{plant}. {'; '.join(sites)}."


def _site(view: NucleumView, site: Site) -> str:
    if site.index in view.rubble:
        return f"{site.tag} rubble"
    if (piece := view.pieces[site.index]) is None:
        kind = f"{'red ' * site.red}{icons_text(site.icons) or 'urban'}"
        return f"{site.tag} free {kind} site" + (f", +{site.bonus} uranium" if site.bonus else "")
    text = f"{site.tag} {piece.name}" if piece.owner is None else f"{site.tag} {who(piece.owner)}'s {piece.name}"
    if (building := piece.building) is None:
        return f"{text} with {piece.uranium} of {piece.capacity} uranium" if Kind.MINE in piece.icons else text
    text += ", energized" if piece.energized else f", needs {building.need} power for {gain_text(building.benefit)}"
    return text if piece.owner is None else f"{text}, {building_vp_text(building)}"


def _link(view: NucleumView, link: Link) -> str:
    first, second = (view.board.cities[city].tag for city in link.cities)
    complete = all(view.rails[space] is not None for space in link.spaces)
    spaces = []
    for space in (view.board.spaces[index] for index in link.spaces):
        if (rail := view.rails[space.index]) is None:
            spaces.append(f"{space.tag} free{', red' * space.red}")
        elif complete:
            spaces.append(f"{space.tag} {who(rail.owner)}")
        else:
            ends = (
                f"{end.edge} {action_text(end.action)} toward {to}"
                for end, to in zip(rail.ends, (first, second), strict=True)
            )
            spaces.append(f"{space.tag} {who(rail.owner)}, {' and '.join(ends)}")
    reward = f", {link.steps} VP steps {'per railway' if link.per_railway else 'each'} when completed" * bool(
        link.steps
    )
    return f"{link.name}{', completed' if complete else reward}: {'; '.join(spaces)}."
