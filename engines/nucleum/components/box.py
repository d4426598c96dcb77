"""The components, numbered for play. States know tiles, actions, abilities, contracts and pieces by their index."""

from functools import lru_cache

import msgspec

from engines.core import Box
from engines.nucleum.components.board import Board, lay_out, plots
from engines.nucleum.components.schema import (
    Action,
    Building,
    Colour,
    Components,
    End,
    Gain,
    Kind,
    Ongoing,
    Setup,
    Tile,
    Verb,
)
from engines.nucleum.components.sheets import SHEETS
from engines.nucleum.components.terms import NUMERALS, action_text
from engines.nucleum.components.validation import validate

LETTERS = "ABCD"
MAIN_ACTIONS = (Verb.URBANIZE, Verb.INDUSTRIALIZE, Verb.DEVELOP, Verb.CONTRACT, Verb.ENERGIZE)

# A player's pieces: Residences, Factories and Laboratories I to IV, then mines and turbines by row.
BUILDINGS = range(12)
MINES = range(12, 16)
TURBINES = range(16, 20)
PIECES = range(20)

INCOME_BONUSES = (3, 6, 10)
"""Final VP for each of an income track's three top spaces."""

_AMOUNTS = tuple(name for name in Gain.__struct_fields__ if name not in ("technology", "market_tile", "special_tile"))


class ActionTile(msgspec.Struct, frozen=True):
    tag: str
    """Such as "M07" in the market, "SA2" at the start, and "XB1" for a special tile."""
    name: str
    """Both of its actions, in words."""
    ends: tuple[End, ...]
    """Two, or none for a Special Directive."""
    actions: tuple[int, ...]
    """By end. A Special Directive lists the five main actions, of which it gives one."""
    edges: tuple[Colour, ...]

    @property
    def directive(self) -> bool:
        return not self.ends


class Power(msgspec.Struct, frozen=True):
    """An ongoing ability of a technology or a turbine."""

    name: str
    ability: Ongoing
    action: int


class Kit(msgspec.Struct, frozen=True):
    """What an experiment brings, by index."""

    tiles: tuple[int, ...]
    special_tiles: tuple[int, ...]
    turbine_powers: tuple[int, ...]
    """By row."""
    effects: tuple[int | None, ...]
    """By technology: the action of an immediate one, or the power of an ongoing one."""


class NucleumBox(Box[Components]):
    schema = Components
    sheets = SHEETS

    def prepare(self) -> None:
        parts = self.parts
        validate(parts)
        small, large = lay_out(parts.small_map), lay_out(parts.large_map)
        self.boards: dict[int, Board] = {2: small, 3: large, 4: large}
        self.setups: dict[int, Setup] = {setup.players: setup for setup in parts.setups}
        self.contracts = parts.contracts
        self.buildings: tuple[Building, ...] = parts.player_board.buildings
        self.rows = parts.player_board.industry
        self.piece_names = (
            *(f"{self.buildings[piece].icons[0].title()} {NUMERALS[piece % 4]}" for piece in BUILDINGS),
            *(f"{kind} {numeral}" for kind in ("Mine", "Turbine") for numeral in NUMERALS),
        )
        self.piece_icons = (*(each.icons for each in self.buildings), *[(Kind.MINE,)] * 4, *[(Kind.TURBINE,)] * 4)

        self.plots = {
            players: tuple(plots(board, icons) for icons in self.piece_icons) for players, board in self.boards.items()
        }
        """By player count, piece and city."""

        self.actions: list[Action] = []
        self.powers: list[Power] = []
        self.tiles: list[ActionTile] = []
        for number, tile in enumerate(parts.tiles, 1):
            self._add_tile(f"M{number:02}", tile)
        self.kits = tuple(self._add_kit(experiment) for experiment in range(len(LETTERS)))
        self.plain = {verb: self._add_action(Action(verb)) for verb in MAIN_ACTIONS}
        self.boosted = lru_cache(maxsize=4096)(self._boosted)

        tiers = parts.side_board.tiers
        self.tier_of = {space: index for index, tier in enumerate(tiers) for space in tier.spaces}
        self.segment_of = {space: sum(end < space for end in parts.side_board.segment_ends) for space in self.tier_of}
        self.top_space = max(self.tier_of)
        self.slots = max(parts.income.under_slot)
        self.last_income_space = len(parts.income.under_slot)

    def multiplier(self, space: int) -> int:
        return self.parts.side_board.tiers[self.tier_of[space]].multiplier

    def _boosted(self, index: int, powers: tuple[int, ...]) -> Action:
        """An action, with all that these powers add to it."""
        action = self.actions[index]
        for power in powers:
            ability = self.powers[power].ability
            boost = ability.action
            if ability.when is None and boost.do is action.do:
                action = msgspec.structs.replace(
                    action,
                    thaler_off=action.thaler_off + boost.thaler_off,
                    workers_off=action.workers_off + boost.workers_off,
                    coal_off=action.coal_off + boost.coal_off,
                    power=action.power + boost.power,
                    double=action.double or boost.double,
                    anywhere=action.anywhere or boost.anywhere,
                    gain=added(action.gain, boost.gain),
                )
        return action

    def _add_action(self, action: Action) -> int:
        if action not in self.actions:
            self.actions.append(action)
        return self.actions.index(action)

    def _add_power(self, name: str, ability: Ongoing) -> int:
        self.powers.append(Power(name, ability, self._add_action(ability.action)))
        return len(self.powers) - 1

    def _add_tile(self, tag: str, tile: Tile | None) -> int:
        if tile is None:
            actions = tuple(
                self._add_action(Action(verb, thaler_off=int(verb is not Verb.CONTRACT))) for verb in MAIN_ACTIONS
            )
            self.tiles.append(ActionTile(tag, "Special Directive", (), actions, ()))
        else:
            name = " | ".join(action_text(end.action) for end in tile.ends)
            actions = tuple(self._add_action(end.action) for end in tile.ends)
            self.tiles.append(ActionTile(tag, name, tile.ends, actions, tuple(end.edge for end in tile.ends)))
        return len(self.tiles) - 1

    def _add_kit(self, index: int) -> Kit:
        experiment, letter = self.parts.experiments[index], LETTERS[index]
        effects: list[int | None] = []
        for technology in experiment.technologies:
            if technology.ongoing is not None:
                effects.append(self._add_power(technology.name, technology.ongoing))
            else:
                effects.append(None if technology.once is None else self._add_action(technology.once))
        return Kit(
            tuple(self._add_tile(f"S{letter}{n}", tile) for n, tile in enumerate((*experiment.tiles, None), 1)),
            tuple(self._add_tile(f"X{letter}{n}", tile) for n, tile in enumerate(experiment.special_tiles, 1)),
            tuple(
                self._add_power(self.piece_names[piece], row.ability or experiment.turbine.ability)
                for piece, row in zip(TURBINES, self.rows, strict=True)
            ),
            tuple(effects),
        )


def added(gain: Gain, more: Gain) -> Gain:
    """With the amounts of `more`. A technology or a tile is no amount."""
    return msgspec.structs.replace(gain, **{name: getattr(gain, name) + getattr(more, name) for name in _AMOUNTS})


def contract_tag(contract: int) -> str:
    return f"C{contract + 1:02}"


def technology_tag(experiment: int, technology: int) -> str:
    return f"{LETTERS[experiment]}{technology + 1}"
