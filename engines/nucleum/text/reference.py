"""The component reference, generated from a box so that it describes the very values in play."""

from collections.abc import Iterable, Iterator, Sequence

from engines.core import Source, Topic, count, listed
from engines.nucleum.components.board import COAL_AREAS, Board
from engines.nucleum.components.box import BUILDINGS, LETTERS, NucleumBox, contract_tag
from engines.nucleum.components.schema import Colour, Map, MapCity
from engines.nucleum.components.terms import (
    NUMERALS,
    building_vp_text,
    contract_text,
    gain_text,
    icons_text,
    milestone_text,
    ongoing_text,
    requirement_text,
    setup_lines,
    technology_text,
)
from engines.nucleum.text.describing import tile_text

PAGE = 2900
HOUSE, OWNER = "†", "‡"
_MARKS = {Source.HOUSE: f" {HOUSE}", Source.OWNER: f" {OWNER}"}


def reference(box: NucleumBox) -> Iterator[Topic]:
    yield _house_values(box)
    yield from _pages("player-board", "The player board", "Boards", _player_board(box))
    yield from _pages("income-tracks", "The income tracks", "Boards", _income(box))
    yield from _pages("side-board", "The side board and milestone tiles", "Boards", _side_board(box))
    for key, title, side, players in (
        ("small-map", "The map for two", box.parts.small_map, 2),
        ("large-map", "The map for three and four", box.parts.large_map, 4),
    ):
        yield from _pages(f"{key}-cities", f"{title}: cities", "Boards", _cities(side, box.boards[players]))
        yield from _pages(f"{key}-links", f"{title}: links", "Boards", _links(side, box.boards[players]))
    yield from _pages("setup-cards", "Setup figures and cards", "Boards", _setup(box))
    for index, experiment in enumerate(box.parts.experiments):
        title = f"Experiment {LETTERS[index]}: {experiment.name}"
        names = [each.name for each in experiment.technologies]
        names += [f"{LETTERS[index]}{number}" for number in range(1, len(names) + 1)]
        yield from _pages(f"experiment-{LETTERS[index].lower()}", title, "Experiments", _experiment(box, index), names)
    yield from _contracts(box)
    for dotted, title in ((True, "Dotted action tiles, in every game"), (False, "Undotted action tiles")):
        tiles = [index for index, tile in enumerate(box.parts.tiles) if tile.dotted is dotted]
        lines = (
            f"- {box.tiles[index].tag} {tile_text(box, index)}{_mark(box.parts.tiles[index].source)}" for index in tiles
        )
        tags = [box.tiles[index].tag for index in tiles]
        yield from _pages("tiles-dotted" if dotted else "tiles-undotted", title, "Tiles", lines, tags)
    lines = (
        _line(icons_text(each.icons), f"needs {each.need} power, gives {gain_text(each.benefit)}", each.source)
        for each in box.parts.neutrals
    )
    lead = "Anyone may energize a neutral building, for its achievements and benefit. It scores no VP at the end."
    yield from _pages("neutral-buildings", "Neutral buildings", "Tiles", (lead, *lines), ["neutral"])


def _contracts(box: NucleumBox) -> Iterator[Topic]:
    for index, each in enumerate(box.contracts):
        tag, category = contract_tag(index), f", category {each.category}" * bool(each.category)
        text = f"{each.grade.title()}{category}: {contract_text(each)}."
        text += f" {HOUSE} A house value." * (each.source is Source.HOUSE)
        text += " From the owner's box." * (each.source is Source.OWNER)
        yield Topic(tag.lower(), f"{tag}: {requirement_text(each)}", "Contracts", text, keywords=(tag,))


def _mark(source: Source) -> str:
    return _MARKS.get(source, "")


def _line(name: str, text: str, source: Source) -> str:
    return f"- **{name}:** {text}{_mark(source)}"


def _pages(key: str, title: str, section: str, lines: Iterable[str], keywords: Sequence[str] = ()) -> Iterator[Topic]:
    """One topic, or several where a long list would not fit."""
    pages = [""]
    for line in lines:
        if len(pages[-1]) + len(line) > PAGE:
            pages.append("")
        pages[-1] += f"{line}\n"
    for number, page in enumerate(filter(None, pages), 1):
        text = page + (f"\n{HOUSE} marks a house value." if HOUSE in page else "")
        text += f"\n{OWNER} is from the owner's box." * (OWNER in page)
        found = tuple(word for word in keywords if word in page)
        yield Topic(
            key + f"-{number}" * (number > 1), title + f" ({number})" * (number > 1), section, text.strip(), "", found
        )


def _house_values(box: NucleumBox) -> Topic:
    parts = box.parts
    cities = parts.small_map.cities + parts.large_map.cities
    kinds = {
        "market tiles": [each.source for each in parts.tiles],
        "starting and special tiles": [t.source for each in parts.experiments for t in each.tiles + each.special_tiles],
        "contracts": [each.source for each in parts.contracts],
        "technologies": [t.source for each in parts.experiments for t in each.technologies],
        "turbine tiles": [each.turbine.source for each in parts.experiments],
        "buildings on a player board": [each.source for each in parts.player_board.buildings],
        "neutral buildings": [each.source for each in parts.neutrals],
        "milestone tiles": [each.source for each in parts.milestones],
        "sites on the two maps": [source for city in cities for source in _site_sources(city)],
        "links on the two maps": [each.source for each in parts.small_map.links + parts.large_map.links],
    }
    lines = (f"- {sources.count(Source.HOUSE)} of {len(sources)} {kind}" for kind, sources in kinds.items())
    text = (
        "The rules that we worked from show no component faces. Printed figures come from public reviews and rules "
        "summaries, or were model-read from photographs. The rest is our own design, and so is any entry with a figure "
        f"that was too blurred to be sure of. The reference marks them with {HOUSE}:\n"
        + "\n".join(lines)
        + "\n\nThe names of experiments and technologies, the categories of the purple contracts, and the slot over "
        "the base income are ours too. If you own the game, you can type its values into a component file."
    )
    return Topic(
        "house-values", "What is printed, and what is ours", "House values", text, keywords=("source", "unofficial")
    )


def _site_sources(city: MapCity) -> list[Source]:
    turbines = [each.source for each in city.plant.turbines] if city.plant else []
    return [*(each.source for each in city.urban), *(each.source for each in city.mining), *turbines]


def _player_board(box: NucleumBox) -> Iterator[str]:
    for piece, each in zip(BUILDINGS, box.buildings, strict=True):
        text = f"{each.cost} Thaler; needs {each.need} power, gives {gain_text(each.benefit)}; {building_vp_text(each)}"
        yield _line(box.piece_names[piece], text, each.source)
    for numeral, row in zip(NUMERALS, box.rows, strict=True):
        ability = ongoing_text(row.ability) if row.ability else "the experiment's tile"
        text = f"{count(row.workers, 'worker')} each. The mine holds {row.capacity}."
        text += f" Turbine: {ability}. Both: {gain_text(row.pair)}"
        yield _line(f"Mine and Turbine {numeral}", text, row.source)
    board = box.parts.player_board
    yield _line("Contract slots", ", ".join(map(gain_text, board.contract_slots)), board.source)


def _income(box: NucleumBox) -> Iterator[str]:
    tracks = box.parts.income
    yield "A value is paid when the marker is beyond its space and its slot holds a tile. Markers start on space 1."
    for space, slot in enumerate(tracks.under_slot):
        thaler = f"{tracks.thaler[space]} Thaler" + f" + {tracks.thaler_vp[space]} VP" * bool(tracks.thaler_vp[space])
        workers = count(tracks.workers[space], "worker") + f" + {tracks.workers_vp[space]} VP" * bool(
            tracks.workers_vp[space]
        )
        name = f"Space {space}" if space else "Base"
        yield _line(f"{name}, slot {slot}", f"{thaler}; {workers}; {tracks.vp[space]} VP", tracks.source)


def _side_board(box: NucleumBox) -> Iterator[str]:
    side = box.parts.side_board
    yield _line("Market prices", f"{', '.join(map(str, side.market))} Thaler", side.source)
    for tier in side.tiers:
        yield _line(f"Tier ×{tier.multiplier}", f"spaces {', '.join(map(str, tier.spaces))}", side.source)
    yield _line("Segments", f"they end on {listed(map(str, side.segment_ends))}", side.source)
    for number, milestone in enumerate(box.parts.milestones, 1):
        yield _line(f"Milestone {number}", f"1 VP {milestone_text(milestone)}", milestone.source)


def _cities(side: Map, board: Board) -> Iterator[str]:
    for listing, city in zip(side.cities, board.cities, strict=True):
        parts = []
        if listing.plant is not None:
            bonus = (
                "coal plant"
                if city.nucleum_bonus is None
                else f"plant (nucleum bonus: {gain_text(city.nucleum_bonus)})"
            )
            parts.append(bonus + _mark(listing.plant.source))
        sites = (board.sites[site] for site in (*city.urban, *city.mining, *city.turbines))
        for site, source in zip(sites, _site_sources(listing), strict=True):
            words = (
                "red" * site.red,
                icons_text(site.icons),
                f"+{site.bonus}" * bool(site.bonus),
                "for four" * site.four_players,
            )
            parts.append(f"{site.tag} {' '.join(filter(None, words))}{_mark(source)}")
        colour = "all colours" if city.colour is Colour.WILD else city.colour
        yield f"- **{city.name}, {colour}{_mark(listing.source)}:** {'; '.join(parts)}"


def _links(side: Map, board: Board) -> Iterator[str]:
    for area, cities in zip(COAL_AREAS, board.coal_cities, strict=True):
        yield _line(f"{area} coal", f"arrives in {listed(board.cities[city].name for city in cities)}", side.source)
    for each in side.inaugurations:
        reward = f"{each.steps} VP steps {'per own railway' if each.per_railway else 'for each owner'}"
        yield _line(f"Inauguration of {each.spaces} spaces", reward, each.source)
    for listing, link in zip(side.links, board.links, strict=True):
        spaces = ", ".join(board.spaces[space].tag + " (red)" * board.spaces[space].red for space in link.spaces)
        yield _line(link.name, f"{'space' if len(link.spaces) == 1 else 'spaces'} {spaces}", listing.source)


def _setup(box: NucleumBox) -> Iterator[str]:
    for each in box.parts.setups:
        text = (
            f"{each.undotted} undotted tiles, {each.silver} silver and {each.gold} gold contracts, "
            f"{each.wagons[0]} Ruhr and {each.wagons[1]} Silesia wagons; "
            f"{each.thaler} Thaler and {count(each.workers, 'worker')} each"
        )
        yield _line(f"{each.players} players", text, each.source)
    for number, card in enumerate(box.parts.setup_cards, 1):
        yield _line(f"Card {number}", "; ".join(setup_lines(card)), card.source)


def _experiment(box: NucleumBox, index: int) -> Iterator[str]:
    experiment, kit = box.parts.experiments[index], box.kits[index]
    for number, each in enumerate(experiment.technologies, 1):
        yield _line(f"{LETTERS[index]}{number} {each.name}, level {each.level}", technology_text(each), each.source)
    yield _line("Turbine tile", ongoing_text(experiment.turbine.ability), experiment.turbine.source)
    for tile, face in zip(kit.tiles, experiment.tiles, strict=False):
        yield _line(f"Starting tile {box.tiles[tile].tag}", tile_text(box, tile), face.source)
    for number, (tile, face) in enumerate(zip(kit.special_tiles, experiment.special_tiles, strict=True), 1):
        yield _line(f"Special tile {number}", tile_text(box, tile), face.source)
