"""The ways to lay a railway, as menus: what each gives, and to whom."""

from collections.abc import Iterator
from itertools import groupby

from engines.core import Choice, Group, Layout, count, listed, who
from engines.nucleum.components.board import RED_COST
from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.components.terms import action_text, amounts_text, verb_text
from engines.nucleum.moves import LayRailway
from engines.nucleum.position import Position
from engines.nucleum.rules import railways, turns
from engines.nucleum.rules.resources import conversions_for
from engines.nucleum.steps import Laying
from engines.nucleum.text.consequences import unpowered_buildings
from engines.nucleum.text.labels import FUELLED, NO_USE, labelled

AT_HOME = "📍"
"""Marks a link that starts in one of the player's cities."""


def placements(state: Position, step: Laying, moves: list[LayRailway]) -> Iterator[Group]:
    cut_off = [site for site, fuelled in unpowered_buildings(state, state.players[step.seat]).items() if not fuelled]
    ways = sorted((_Placement(state, step, move, cut_off) for move in moves), key=_Placement.menu)
    for (_, title), members in groupby(ways, _Placement.menu):
        yield Group(title, tuple(each.choice() for each in members), Layout.MENU)


class _Placement:
    def __init__(self, state: Position, step: Laying, move: LayRailway, cut_off: list[int]) -> None:
        self.state, self.step, self.move = state, step, move
        self.space = state.board.spaces[move.space]
        self.link = state.board.links[self.space.link]
        self.owners = [*railways.owners_of(state, self.link), step.seat]
        self.completes = len(self.owners) == len(self.link.spaces)
        self.matched = railways.matches(state, step.seat, step.tile, self.space, move.turned)
        self.own: list[tuple[Action, bool]] = []
        """The player's matched actions, and whether each could be used straight away."""
        self.fuelled: list[int] = []
        """The sites of the player's buildings to which the new line would bring enough fuel."""

        own = [index for owner, index in self.matched if owner == step.seat]
        if own or (cut_off and self.completes):
            after = state.copy()
            player = after.players[step.seat]
            railways.lay(after, step, move, [])
            self.own = [(state.box.actions[each], turns.why_not_action(after, player, each) is None) for each in own]
            if cut_off and self.completes:
                self.fuelled = [
                    site for site, now in unpowered_buildings(after, player).items() if now and site in cut_off
                ]

    def menu(self) -> tuple[int, str]:
        """Its place in the order, and its title."""
        usable = [action for action, can in self.own if can]
        if self.fuelled:
            return 0, "Fuel for your building…"
        if len(usable) > 1:
            return 1, "Two or more actions…"
        if not usable:
            return 4, "No action…"
        return (3, f"{action_text(usable[0])}…") if usable[0].do is Verb.SUBSIDIZE else (2, f"{verb_text(usable[0])}…")

    def choice(self) -> Choice:
        state, space, link, seat = self.state, self.space, self.link, self.step.seat
        board, player = state.board, state.players[seat]
        # The end that faces an empty space is the one that a later railway can match.
        side = 0 if railways.facing(state, space, 0) is None else 1
        end, toward = state.box.tiles[self.step.tile].ends[side ^ self.move.turned], board.cities[link.cities[side]].tag
        gives = " + ".join(action_text(action) + f" ({NO_USE})" * (not can) for action, can in self.own)
        label = f"{space.tag} {link.name}: {gives or f'no action ({end.edge} to {toward})'}"
        if len(label) > 80:
            verbs = " + ".join(verb_text(action) for action, can in self.own if can)
            label = f"{space.tag}: {verbs or NO_USE} ({end.edge} to {toward})"

        gifts = [(owner, state.box.actions[index]) for owner, index in self.matched if owner != seat]
        words = action_text if len(gifts) == 1 and len(action_text(gifts[0][1])) < 30 else verb_text
        steps = railways.inauguration_steps(link, self.owners.count(seat))
        line = f"Full line: {count(steps, 'VP step')}" if steps else "Completes the line"
        converted = amounts_text(0, *conversions_for(player, RED_COST * space.red, 1), none="")
        at_home = any(city in player.cities for city in link.cities)
        return labelled(
            self.move,
            label,
            f"Red: {RED_COST} Thaler" * space.red,
            converted and f"Converts {converted}",
            *(f"{who(owner)} gets {words(action)}" for owner, action in gifts),
            line * self.completes,
            f"Fuel for {listed(board.sites[site].tag for site in self.fuelled)}" * bool(self.fuelled),
            f"{verb_text(end.action)} ({end.edge}) faces {toward}",
            emoji=FUELLED if self.fuelled else AT_HOME * at_home,
        )
