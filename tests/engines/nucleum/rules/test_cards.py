"""Every contract, milestone, technology, turbine tile and action tile does what its entry says."""

import msgspec
import pytest

from engines.nucleum.components.box import BUILDINGS, PIECES, contract_tag, technology_tag
from engines.nucleum.components.schema import Action, Colour, Gain, Tally, Thing, Trigger, Verb
from engines.nucleum.moves import Fulfil, LayRailway, Pass, PickRailway, Subsidize, Unlock
from engines.nucleum.rules.scoring import milestone_count, ultimate_goal_vp
from engines.nucleum.rules.tallies import PIECES_OF, tally
from engines.nucleum.steps import Acting, Advancing, Buying, Researching
from tests.engines.nucleum.positions import (
    BOX,
    click,
    contract,
    give,
    give_action,
    labels,
    play_tile,
    position,
    put,
    put_lines,
    put_neutral,
    refusal,
    tile,
)

TECHNOLOGIES = [(each, index) for each in range(4) for index in range(8)]
ABILITIES = [(each, index) for each, index in TECHNOLOGIES if BOX.parts.experiments[each].technologies[index].ongoing]


def having(what, number, **fields):
    """A position in which the first player has exactly so many."""
    state = position(**fields)
    player, board = state.players[0], state.board
    if what.of in PIECES_OF:
        pieces = [piece for piece in PIECES[PIECES_OF[what.of]] if piece in BUILDINGS or not what.energized]
        if what.of is Thing.CITIES:
            sites = [each.urban[0] for each in board.cities if each.urban]
        else:
            sites = [each.index for each in board.sites if what.colour in (None, board.cities[each.city].colour)]
        for piece, site in zip(pieces[:number], sites, strict=False):
            put(state, 0, BOX.piece_names[piece], board.sites[site].tag, what.energized)
    else:
        name, value = {
            Thing.NETWORK: ("networks", (tuple(range(number)), (18,))),
            Thing.CONTRACTS: ("fulfilled", tuple(range(number))),
            Thing.TECHNOLOGIES: ("technologies", tuple(range(number))),
            Thing.URANIUM: ("stock", (number, 0, 0, 0)),
        }.get(what.of, (what.of, number))
        setattr(player, name, value)
    return state


def holdings(state):
    """What the first player has or is about to choose, as the gain that would give it from nothing."""
    player = state.players[0]
    waiting = {type(step): step for step in state.steps}
    return {
        "vp": player.vp,
        "thaler": player.thaler,
        "workers": player.workers,
        "uranium": sum(player.stock),
        "achievements": player.achievements,
        **dict(zip(("thaler_steps", "worker_steps", "vp_steps"), player.income, strict=True)),
        "any_steps": waiting[Advancing].steps if Advancing in waiting else 0,
        "technology": waiting[Researching].level if Researching in waiting else 0,
    }


def gained(before, after):
    return Gain(**{name: after[name] - before[name] for name in before})


@pytest.mark.parametrize("index", range(50), ids=contract_tag)
def test_a_contract_needs_its_count_and_pays_its_reward(index):
    card = BOX.contracts[index]
    short, state = (having(card.tally, n, contracts=(index, None, None, None)) for n in (card.count - 1, card.count))
    play_tile(short, "SA1")
    assert refusal(short, Fulfil(index)).startswith(f"You have {card.count - 1} of {card.count} ")
    if card.reward.uranium:
        put(state, 0, "Mine III", "BR1")
    play_tile(state, "SA1")
    before = holdings(state)
    state.apply(0, Fulfil(index))
    assert gained(before, holdings(state)) == card.reward


@pytest.mark.parametrize("index", range(8))
def test_a_milestone_counts_its_things(index):
    milestone = BOX.parts.milestones[index]
    state = having(milestone.tally, 3)
    state.milestones = (index,) * 4
    assert milestone_count(state, state.players[0], 0) == 3 // milestone.per


def test_praha_has_no_colour_and_a_two_icon_building_counts_once_in_totals():
    state = position()
    put(state, 0, "Factory IV", "PR1")
    put(state, 0, "Turbine I", "GL1")
    put(state, 0, "Residence I", "LE1", energized=True)
    put(state, 0, "Residence II", "LE2", energized=True)
    put(state, 1, "Factory I", "LE5", energized=True)
    counts = {
        Tally(Thing.PIECES, colour=Colour.WHITE): 3,
        Tally(Thing.PIECES, colour=Colour.GREEN): 0,
        Tally(Thing.BUILDINGS, colour=Colour.WILD): 1,
        Tally(Thing.FACTORIES): 1,
        Tally(Thing.GOVERNMENTS): 1,
        Tally(Thing.BUILDINGS): 3,
        Tally(Thing.CITIES): 3,
        Tally(Thing.CITIES, energized=True): 1,
    }
    assert {what: tally(state, state.players[0], what) for what in counts} == counts


def laboratory(experiment):
    """A player of this experiment who can take any action, and has room for uranium."""
    state = position(2, experiments=(experiment, (experiment + 1) % 4), thaler=20, workers=6)
    put(state, 0, "Mine I", "BR2", uranium=1)
    put(state, 0, "Mine III", "BR3")
    put(state, 0, "Factory III", "DR2")
    put_lines(state, 0, "Glashütte–Brüx", "Dresden–Glashütte")
    return state


def unlock(state, index):
    give(state, Gain(technology=3))
    state.apply(0, Unlock(index))


def cause(state, trigger):
    """Makes the trigger happen once, and stops at the first choice after it."""
    if trigger in (Trigger.RAILWAY, Trigger.LINE):
        state.apply(0, PickRailway(state.players[0].pool[0]))
        space = next(link.spaces[0] for link in state.board.links if link.name == "Plauen–Chemnitz")
        state.apply(0, LayRailway(space, False))
        if isinstance(state.steps[-1], Acting) and not state.steps[-1].name:
            state.apply(0, Pass())
    elif trigger is Trigger.RECHARGE:
        state.players[0].achievements = 1
        click(state, "Recharge")
    elif trigger is Trigger.FULFIL:
        state.players[0].contracts = (contract("C10"), None, None, None)
        give_action(state, Action(Verb.DEVELOP), may_fulfil=True)
        click(state, "Fulfil")
    else:
        verb = Verb.ENERGIZE if trigger is Trigger.URANIUM else Verb(trigger)
        give_action(state, Action(verb))
        clicks = {"urbanize": ("Residence I:", "DR1"), "industrialize": ("Turbine IV", "GL1"), "develop": ("Tile 5",)}
        click(state, *clicks.get(verb, ("C", "Slot 1") if verb is Verb.CONTRACT else ("DR2",)))


def assert_works(ability, without, with_it):
    if ability.when is None:
        plain = BOX.actions.index(Action(ability.action.do))
        assert with_it.action(with_it.players[0], plain) == ability.action
    trigger = ability.when or Trigger(ability.action.do)
    for state in (without, with_it):
        cause(state, trigger)
    if ability.when is None:
        assert with_it.players[0].funds > without.players[0].funds
        return
    if ability.action.instead is not None:
        with_it.apply(0, Subsidize(BOX.actions.index(ability.action)))
    assert gained(holdings(without), holdings(with_it)) == ability.action.gain


@pytest.mark.parametrize(("experiment", "index"), ABILITIES, ids=[technology_tag(*each) for each in ABILITIES])
def test_an_ongoing_technology_works_whenever_its_moment_comes(experiment, index):
    state = laboratory(experiment)
    unlock(state, index)
    assert_works(BOX.parts.experiments[experiment].technologies[index].ongoing, laboratory(experiment), state)


@pytest.mark.parametrize("experiment", range(4))
def test_the_second_turbine_has_the_experiments_ability(experiment):
    state = laboratory(experiment)
    put(state, 0, "Turbine II", "PL2")
    assert_works(BOX.parts.experiments[experiment].turbine.ability, laboratory(experiment), state)


OTHERS = [each for each in TECHNOLOGIES if each not in ABILITIES]


@pytest.mark.parametrize(("experiment", "index"), OTHERS, ids=[technology_tag(*each) for each in OTHERS])
def test_an_immediate_technology_happens_at_once_and_a_goal_scores_by_its_steps(experiment, index):
    technology, state = BOX.parts.experiments[experiment].technologies[index], laboratory(experiment)
    before = holdings(state)
    unlock(state, index)
    if goal := technology.goal:
        for number, vp in zip((goal.counts[0] - 1, *goal.counts), (0, *goal.vp), strict=True):
            state = having(goal.tally, number, players=2, experiments=(experiment, (experiment + 1) % 4))
            state.players[0].technologies = (index,)
            assert ultimate_goal_vp(state, state.players[0]) == vp
    elif technology.once.do is Verb.SUBSIDIZE:
        gain = technology.once.gain
        assert gained(before, holdings(state)) == msgspec.structs.replace(gain, special_tile=0)
        assert state.players[0].pool[5:] == ((tile(f"XB{gain.special_tile}"),) if gain.special_tile else ())
    else:
        assert [BOX.actions[action] for action in state.steps[-1].actions] == [technology.once]
        click(state, "Skip")
        assert holdings(state) == before


def test_anywhere_ignores_networks():
    state = laboratory(1)
    unlock(state, 2)
    click(state, "Mine II:", "JO1")
    assert len(state.players[0].networks) == 2


def test_a_technology_reward_is_limited_by_its_level_or_scores_it():
    state = position()
    give(state, Gain(technology=2))
    assert "takes a reward of level 3" in refusal(state, Unlock(6))
    click(state, "Take 2 VP")
    assert (state.players[0].vp, state.players[0].technologies) == (2, ())


def test_a_chain_of_technologies_resolves_depth_first():
    state = position(thaler=20)
    put(state, 0, "Laboratory II", "RI3")
    put_neutral(state, "laboratory", 2, "RI1")
    unlock(state, 1)
    play_tile(state, "SA4")
    texts = click(state, "Energize", "RI3", "A6", "RI1", "A3", "Factory I:", "RI2")
    assert sum("from Metered Supply" in text for text in texts) == 2
    assert labels(state)[0] == "Pay 1 Thaler for any income +1"


def test_a_tile_gained_as_a_reward_allows_no_second_one():
    state = position()
    give(state, Gain(market_tile=2))
    assert state.steps[-1] == Buying(0, 2, second=False)
    click(state, "Tile 1")
    assert (state.players[0].thaler, len(state.steps), None in state.market) == (4, 1, False)


SUBSIDIES = sorted({each for tile in BOX.tiles for each in tile.actions if BOX.actions[each].do is Verb.SUBSIDIZE})


@pytest.mark.parametrize("index", SUBSIDIES)
def test_a_subsidy_gives_either_option_for_its_price(index):
    action = BOX.actions[index]
    for instead, gain in enumerate(filter(None, (action.gain, action.instead))):
        state = laboratory(0)
        give_action(state, action)
        before = holdings(state)
        before["thaler"] -= action.price
        state.apply(0, Subsidize(index, bool(instead)))
        assert gained(before, holdings(state)) == gain
