"""Laying a railway as two questions: the space, with the useful ones in front, and then the way round."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.core import Choice, Decision, Group, Layout, Tone, capitalized, count, listed, who
from engines.nucleum.components.board import RED_COST
from engines.nucleum.components.schema import Action, Verb
from engines.nucleum.components.signs import POWER, RAILWAY, VERBS
from engines.nucleum.components.terms import action_text, amounts_text, as_income, verb_text
from engines.nucleum.moves import LayRailway
from engines.nucleum.position import Position
from engines.nucleum.rules import railways, turns
from engines.nucleum.rules.resources import conversions_for
from engines.nucleum.steps import Laying
from engines.nucleum.text.consequences import unpowered_buildings
from engines.nucleum.text.fitting import detail, label
from engines.nucleum.views import Focus

IN_FRONT = 4
_REGIONS = {
    "North-west": "LE GR RI FR",
    "North-east": "DR BA GZ ZI GL",
    "South-west": "PL CH ZW JO KA",
    "South-east": "MA PZ BR AU PR",
}
"""By city tag. A link belongs where its first city does."""


def placements(question: Decision, state: Position, step: Laying, moves: list[LayRailway]) -> Decision:
    cut_off = [site for site, fuelled in unpowered_buildings(state, state.players[step.seat]).items() if not fuelled]
    ways: dict[int, list[Way]] = {}
    for move in moves:
        ways.setdefault(move.space, []).append(Way(state, step, move, cut_off))
    ranked = sorted(
        (sorted(pair, key=Way.worth, reverse=True) for pair in ways.values()),
        key=lambda pair: pair[0].worth(),
        reverse=True,
    )
    spaces = [(pair[0], _space(question, pair)) for pair in ranked]
    # Neighbouring tags would cover each other on the whole map, so a link has one space in front.
    best: dict[int, Choice] = {}
    for way, choice in spaces:
        if way.usable or way.fuelled or way.at_home:
            best.setdefault(way.link.index, replace(choice, label=way.headline(), tone=Tone.PRIMARY))
    front = tuple(best.values())[:IN_FRONT]
    note = f"{POWER}: brings fuel to your building." * any(way.fuelled for way, _ in spaces)
    regions = Group(
        "Any other space…" if front else "Choose a part of the map…", tuple(_regions(question, spaces)), Layout.MENU
    )
    return replace(question, groups=(Group("", front, Layout.BUTTONS, note), regions) if front else (regions,))


def _regions(question: Decision, spaces: list[tuple["Way", Choice]]) -> Iterator[Choice]:
    for name, tags in _REGIONS.items():
        here = [(way, choice) for way, choice in spaces if way.cities[0].tag in tags.split()]
        if here:
            menu = Group("Choose a space…", tuple(choice for _, choice in here), Layout.MENU)
            inner = replace(question, prompt=f"**Which space in the {name.lower()}?**", groups=(menu,))
            cities = ", ".join(dict.fromkeys(city.name for way, _ in here for city in way.cities))
            yield Choice(None, f"{name}: {count(len(here), 'space')}", detail([cities]), then=inner)


def _space(question: Decision, pair: list["Way"]) -> Choice:
    """The better way round comes first."""
    best, space = pair[0], pair[0].space
    wasted = dict.fromkeys(verb_text(action) for way in pair for action, can in way.own if not can)
    ways = Group(
        "", tuple(way.choice(best) for way in pair), Layout.BUTTONS, f"No use now: {listed(wasted)}." * bool(wasted)
    )
    inner = replace(
        question,
        prompt=" ".join((f"**Which way round on {space.tag}?**", *(f"{each}." for each in best.results()))),
        groups=(ways,),
        warning=best.converts and f"{best.converts}.",
        focus=f"{Focus.WAY}:{space.index}",
    )
    gives = "; ".join(map(_deed, best.usable)) or "no action"
    words = detail((capitalized(gives), best.price, *best.results(), "By your network" * best.at_home))
    return Choice(
        None,
        label(f"{space.tag} {best.link.name}"),
        words,
        best.emoji,
        place=f"space:{space.tag}",
        tag=space.tag,
        then=inner,
    )


def _name(action: Action) -> str:
    return verb_text(action) if action.do is Verb.SUBSIDIZE else action_text(action)


def _deed(action: Action) -> str:
    """A bare "2 Thaler" would read as the price of the space."""
    text = as_income(action_text(action))
    if action.do is not Verb.SUBSIDIZE:
        return text
    return text[0].lower() + text[1:] if action.price else f"take {text}"


class Way:
    """One way round on one space."""

    def __init__(self, state: Position, step: Laying, move: LayRailway, cut_off: list[int]) -> None:
        self.state, self.step, self.move = state, step, move
        self.space = state.board.spaces[move.space]
        self.link = state.board.links[self.space.link]
        self.cities = [state.board.cities[city] for city in self.link.cities]
        self.owners = [*railways.owners_of(state, self.link), step.seat]
        self.completes = len(self.owners) == len(self.link.spaces)
        self.at_home = any(city in state.players[step.seat].cities for city in self.link.cities)
        matched = railways.matches(state, step.seat, step.tile, self.space, move.turned)
        self.gifts = [(owner, state.box.actions[index]) for owner, index in matched if owner != step.seat]
        self.own: list[tuple[Action, bool]] = []
        """The player's matched actions, and whether each could be used straight away."""
        self.fuelled: list[int] = []
        """The sites of the player's buildings to which the new line would bring enough fuel."""

        own = [index for owner, index in matched if owner == step.seat]
        if own or (cut_off and self.completes):
            after = state.copy()
            player = after.players[step.seat]
            railways.lay(after, step, move, [])
            self.own = [(state.box.actions[each], turns.why_not_action(after, player, each) is None) for each in own]
            if cut_off and self.completes:
                self.fuelled = [
                    site for site, now in unpowered_buildings(after, player).items() if now and site in cut_off
                ]
        usable = (action for action, can in self.own if can)
        self.usable = sorted(usable, key=lambda action: action.do is Verb.SUBSIDIZE)

    def worth(self) -> tuple[int, ...]:
        """Only for the order in which spaces are offered."""
        main = sum(action.do is not Verb.SUBSIDIZE for action in self.usable)
        gains = (
            3 * bool(self.fuelled) + 2 * len(self.usable) + main + 2 * self.at_home + self.completes - self.space.red
        )
        return bool(self.fuelled), gains, -len(self.gifts)

    @property
    def emoji(self) -> str:
        """The sign for power is kept for fuel, even where the action is Energize."""
        verbs = [action.do for action in self.usable if action.do is not Verb.ENERGIZE]
        return POWER if self.fuelled else VERBS[verbs[0]] if verbs else RAILWAY

    @property
    def converts(self) -> str:
        needed = conversions_for(self.state.players[self.step.seat], RED_COST * self.space.red, 1)
        return f"Converts {amounts_text(0, *needed)}" if any(needed) else ""

    @property
    def price(self) -> str:
        return f"Costs {RED_COST} Thaler" * self.space.red

    def headline(self) -> str:
        return self._label(self.space.tag, f", costs {RED_COST} Thaler" * self.space.red)

    def _label(self, tag: str, tail: str = "") -> str:
        wordings = [" + ".join(map(words, self.usable)) or "no action" for words in (_deed, _name, verb_text)]
        fitting = wordings[len(self.usable) > 1 :]
        return label(*(f"{tag}: {each}{tail}" for each in (*fitting, count(len(self.usable), "action"))))

    def results(self) -> Iterator[str]:
        """What comes of the space, whichever way round."""
        if self.fuelled:
            yield f"Brings fuel to {listed(self.state.board.sites[site].tag for site in self.fuelled)}"
        if self.completes:
            steps = railways.inauguration_steps(self.link, self.owners.count(self.step.seat))
            yield "Completes the line" + f", for {count(steps, 'VP step')}" * bool(steps)

    def choice(self, best: "Way") -> Choice:
        tag, end = "A" if self is best else "B", self.state.box.tiles[self.step.tile].ends[self.move.turned]
        words = action_text if len(self.gifts) == 1 else verb_text
        details = (
            self.converts,
            *(f"{who(owner)} gets {words(action)}" for owner, action in self.gifts),
            f"{verb_text(end.action)} ({end.edge}) faces {self.cities[0].name}",
            self.price,
        )
        tone = Tone.PRIMARY if self.usable else Tone.PLAIN
        return Choice(
            self.move, self._label(tag), detail(details), tone=tone, place=f"way:{self.move.turned:d}", tag=tag
        )
