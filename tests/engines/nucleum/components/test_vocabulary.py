"""What a component file can say beyond our own cards: it is played, worded and valued."""

import pytest
from msgspec.structs import replace

from engines.computer.match import play
from engines.computer.players import Level, advise
from engines.core import ComponentError, Rng
from engines.nucleum.components.box import NucleumBox
from engines.nucleum.components.schema import Action, Colour, Gain, Ongoing, Spread, Tally, Thing, Trigger, Verb
from engines.nucleum.components.terms import action_text, contract_text, goal_text, milestone_text, ongoing_text
from engines.nucleum.computer.values import Values
from engines.nucleum.game import GAME
from engines.nucleum.moves import Build, Fulfil, Pass, PickPiece, Recharge, Subsidize
from engines.nucleum.rules.scoring import milestone_count, ultimate_goal_vp
from engines.nucleum.rules.tallies import tally
from engines.nucleum.steps import Acting, Researching
from tests.engines.nucleum.positions import (
    BOX,
    click,
    contract,
    decision,
    give_action,
    play_tile,
    position,
    put,
    put_lines,
    refusal,
    site,
)
from tests.engines.nucleum.wide import ABILITIES, COLOURS, ENDS, GOAL, LIT_CITIES, PAIRS, WIDE, experiment_with


def holding(tag):
    return position(box=WIDE, thaler=9, contracts=(contract(tag), None, None, None))


def able(*technologies):
    powers = tuple(WIDE.kits[0].effects[each] for each in technologies)
    return position(box=WIDE, thaler=9, technologies=technologies, powers=powers)


def pick(state, name):
    state.apply(0, PickPiece(BOX.piece_names.index(name)))


def build(state, name, tag):
    give_action(state, Action(Verb.INDUSTRIALIZE))
    pick(state, name)
    state.apply(0, Build(site(state, tag)))


def energized(*technologies, uranium=0):
    state = able(*technologies)
    put_lines(state, 1, "Brüx–Glashütte", "Dresden–Glashütte", *["Riesa–Dresden"] * (not uranium))
    put(state, 0, "Residence I", "DR1")
    put(state, 0, "Mine I", "BR1", uranium=uranium)
    give_action(state, Action(Verb.ENERGIZE))
    state.apply(0, state.moves(0)[0])
    return state.players[0]


def test_the_words():
    assert [contract_text(WIDE.contracts[contract(tag)]) for tag in ("C05", "C06", "C07", "C18")] == [
        "2 Factories and 1 mine → 2 VP + level-1 tech",
        "3 city colours with a building → 2 VP + level-1 tech",
        "2 mine & turbine pairs → 2 VP + level-1 tech",
        "2 cities with an energized Factory → 4 VP + 10 Thaler + 1 worker + level-2 tech",
    ]
    assert milestone_text(WIDE.parts.milestones[0]) == "per mine & turbine pair"
    assert goal_text(GOAL) == "4 city colours with a building score 15 VP"
    assert [*map(action_text, ENDS[:3])] == [
        "Pay 1 Thaler for 1 uranium or 2 VP steps",
        "Energize (coal −1 Thaler each, +1 power, +1 VP)",
        "2 Thaler + 1 worker or 1 VP + 2 achievements",
    ]
    assert [*map(ongoing_text, ABILITIES[:5])] == [
        "When you build a mine: 2 uranium",
        "When you build a turbine: level-1 tech",
        "When you Energize with coal: 2 VP",
        "When you Recharge: Urbanize (−2 Thaler)",
        "Every Energize: +1 power, +2 Thaler",
    ]


def test_a_contract_for_several_things_needs_each_of_them():
    state, fulfil = holding("C05"), Fulfil(contract("C05"))
    for name, tag in (("Factory I", "DR2"), ("Factory II", "RI2"), ("Factory III", "CH1")):
        put(state, 0, name, tag)
    play_tile(state, "SA1")
    assert refusal(state, fulfil) == "You have 2 of 3 toward 2 Factories and 1 mine."
    assert state.view(0).players[0].progress[contract("C05")] == 2
    put(state, 0, "Mine I", "BR1")
    state.apply(0, fulfil)
    assert state.players[0].vp == 2


def test_a_building_with_two_icons_counts_for_both_requirements():
    state = holding("C19")
    for name, tag in (("Residence I", "DR1"), ("Factory IV", "DR2"), ("Laboratory I", "FR1")):
        put(state, 0, name, tag)
    play_tile(state, "SA1")
    assert refusal(state, Fulfil(contract("C19"))) is None


def test_praha_has_no_colour_and_a_colour_or_city_counts_once():
    state = position(box=WIDE, technologies=(7,))
    for name, tag in (("Factory I", "DR2"), ("Factory II", "DR3"), ("Factory III", "CH1"), ("Residence I", "PR2")):
        put(state, 0, name, tag, energized=True)
    put(state, 0, "Mine I", "BR1")
    player = state.players[0]
    assert (tally(state, player, COLOURS), tally(state, player, LIT_CITIES)) == (1, 2)
    for name, tag, vp in (("Residence II", "LE1", 0), ("Residence III", "RI1", 0), ("Laboratory I", "ZW3", 15)):
        put(state, 0, name, tag)
        assert ultimate_goal_vp(state, player) == vp


def test_a_milestone_counts_pairs():
    state = position(box=WIDE)
    for name, tag, pairs in (("Mine I", "BR1", 0), ("Mine II", "BR2", 0), ("Turbine III", "GL1", 1)):
        put(state, 0, name, tag)
        assert milestone_count(state, state.players[0], state.milestones.index(0)) == pairs


def test_a_subsidy_may_have_a_price_and_two_options():
    state = position(box=WIDE)
    give_action(state, ENDS[0])
    state.apply(0, Subsidize(WIDE.actions.index(ENDS[0]), instead=True))
    assert (state.players[0].thaler, state.players[0].income) == (3, (1, 1, 3))


def test_a_doubled_slot_doubles_both_its_parts():
    state = position(box=WIDE)
    give_action(state, Action(Verb.CONTRACT, double=True))
    state.apply(0, state.moves(0)[0])
    click(state, "Slot 1")
    assert (state.players[0].thaler, state.players[0].vp) == (6, 2)


def test_a_mine_and_a_turbine_each_set_off_their_own_ability():
    mined, installed = able(0, 1), able(0, 1)
    build(mined, "Mine I", "BR1")
    assert (mined.players[0].stock[0], mined.active) == (3, 1)
    build(installed, "Turbine I", "GL1")
    assert (installed.steps[-1], installed.players[0].workers) == (Researching(0, 1), 1)


def test_an_ability_may_ask_for_coal():
    assert (energized(2).vp, energized(2, uranium=1).vp) == (2, 0)


def test_an_ability_may_improve_an_action_and_add_a_reward():
    assert (energized().thaler, energized(4).thaler) == (7, 10)


def test_an_ability_may_give_a_main_action():
    state = able(3)
    state.apply(0, Recharge())
    pick(state, "Residence I")
    state.apply(0, Build(site(state, "DR1")))
    assert (state.players[0].thaler, state.players[0].recharges, state.active) == (9 + 2, 1, 1)


def test_an_action_from_each_bought_tile_comes_between_the_purchases():
    state = able(5)
    give_action(state, Action(Verb.DEVELOP))
    for _ in range(2):
        click(state, "Tile")
        assert isinstance(state.steps[-1], Acting)
        assert "From Idea 6" in decision(state).prompt
        state.apply(0, Pass())
    assert None not in state.market
    assert state.active == 1


def test_abilities_that_would_set_each_other_off_are_refused_by_name():
    loop = Ongoing(Action(Verb.DEVELOP), Trigger.COAL), Ongoing(Action(Verb.ENERGIZE), Trigger.DEVELOP)
    with pytest.raises(ComponentError, match=r"technology 1 \(Idea 1\): it could set itself off"):
        NucleumBox(replace(BOX.parts, experiments=(experiment_with(loop), *BOX.parts.experiments[1:])))


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        (Tally(Thing.MINES, paired_with=Thing.RAILWAYS), "railways take no filter"),
        (Tally(Thing.FACTORIES, energized=True, paired_with=Thing.MINES), "mines are never energized"),
        (Tally(Thing.MINES, paired_with=Thing.MINES), "with themselves"),
        (replace(PAIRS, different=Spread.CITIES), "make no pairs"),
        (replace(COLOURS, colour=Colour.GREEN), "one colour and for different ones"),
    ],
)
def test_a_senseless_requirement_is_refused_with_the_contracts_tag(what, cause):
    contracts = list(WIDE.contracts)
    contracts[4] = replace(contracts[4], also=(replace(contracts[4].also[0], tally=what),))
    with pytest.raises(ComponentError, match=rf"\(C05\): .*{cause}"):
        NucleumBox(replace(WIDE.parts, contracts=tuple(contracts)))


def test_the_computer_wishes_only_for_what_is_lacking():
    def wishes(tag, *built):
        state = holding(tag)
        state.milestones, state.players[0].experiment = (3,) * 4, 1
        for name, where in built:
            put(state, 0, name, where)
        values = Values(state, state.players[0])

        def wish(name, where):
            city = state.board.sites[site(state, where)].city
            return values.wish_for(BOX.piece_names.index(name), city, False, False)[0]

        return wish

    wish = wishes("C05", ("Factory I", "DR2"), ("Factory II", "RI2"))
    assert wish("Mine I", "BR1") > wish("Factory III", "CH1") == 0
    wish = wishes("C06", ("Factory I", "DR2"))
    assert wish("Factory II", "RI2") > wish("Factory II", "CH1") == wish("Factory II", "PR2") == 0
    wish = wishes("C07", ("Mine I", "BR1"))
    assert wish("Turbine I", "GL1") > wish("Mine II", "BR2") == 0


def test_the_computer_values_every_ability_and_a_richer_one_more():
    state = position(box=WIDE)
    values = Values(state, state.players[0])
    assert min(map(values.ability, ABILITIES)) > 0
    assert values.ability(ABILITIES[4]) > values.ability(Ongoing(replace(ABILITIES[4].action, gain=Gain())))


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD, Level.EXPERT])
def test_the_computer_builds_the_piece_that_completes_a_contract(level):
    state = holding("C07")
    for name, tag in (("Mine I", "BR1"), ("Mine II", "BR2"), ("Turbine I", "GL1")):
        put(state, 0, name, tag)
    state.players[0].workers, state.players[0].reserve = 4, 14
    give_action(state, Action(Verb.INDUSTRIALIZE), may_fulfil=True)
    while state.active == 0:
        state.apply(0, advise(GAME, state, 0, level, Rng.seeded(1)).move)
    assert state.players[0].fulfilled == (contract("C07"),)


@pytest.mark.parametrize("level", [Level.RANDOM, Level.EASY])
def test_a_whole_game_keeps_the_invariants_and_has_words_for_every_step(level):
    state = GAME.start(4, 2, components=WIDE)
    while not state.round:
        state.apply(state.active, state.moves(state.active)[0])
    player = next(each for each in state.players if each.experiment == 0)
    player.technologies, player.powers = tuple(range(7)), WIDE.kits[0].effects[:7]
    for _ in play(GAME, state, [level] * 4, Rng.seeded(2)):
        state.check()
        if state.steps and state.steps[-1].seat == player.seat:
            assert decision(state).prompt
    assert state.outcome()
    assert any("2 Factories and 1 mine" in topic.text for topic in GAME.wording.topics(WIDE))
