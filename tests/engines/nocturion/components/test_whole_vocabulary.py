"""One box that uses every word of the schema: through a workbook, and in the computers' hands."""

from itertools import cycle

import pytest

from bot.cli import main
from engines import workbook
from engines.computer.match import play
from engines.computer.players import Level
from engines.core import Rng
from engines.nocturion.components.schema import Does, Modifier, Resource, Timing, Trigger
from engines.nocturion.components.validation import COUNTED, SIGNED
from engines.nocturion.game import GAME
from tests.engines.nocturion.positions import altered

CUES = [
    {"timing": Timing.INSTANT},
    {"timing": Timing.DISCARD},
    {"timing": Timing.ON_SUMMON, "trigger": Trigger.SUMMONED, "discards": True},
    {"timing": Timing.ON_GATHER, "trigger": Trigger.GATHER},
    {"timing": Timing.ON_GATHER, "trigger": Trigger.DOUBLE_GATHER, "watches": Resource.KNIGHTS, "discards": True},
    {"timing": Timing.REACTION, "trigger": Trigger.CURSED},
    {"timing": Timing.REACTION, "trigger": Trigger.ATTACKED, "discards": True},
    {"timing": Timing.REACTION, "trigger": Trigger.RIVAL_QUEST},
    {"timing": Timing.REACTION, "trigger": Trigger.RIVAL_SUMMON},
    {"timing": Timing.REACTION, "trigger": Trigger.RIVAL_HEIRLOOM},
]


def effect(does):
    resource = Resource.ARCHERS if does in (Does.GAIN, Does.KIN) else None
    return {"does": does, "amount": 2 if does in COUNTED else 1, "resource": resource}


def lasting(rule, by):
    return {"rule": rule, "by": by if rule in SIGNED else 1}


def use_every_word(data):
    effects = [effect(does) for does in Does if does not in (Does.ECHO, Does.CANCEL)]
    for card, each in zip([*data["quests"], *data["locations"][4:]], cycle(effects)):
        card["effect"] = each
    data["quests"][-1].update(cost=[*Resource, Resource.GOLD, Resource.GOLD], points=30)
    data["quests"].append(data["quests"][0] | {"name": "A Plain Quest", "effect": None})

    beasts = [*zip(cycle(CUES), effects), (CUES[4], effect(Does.ECHO)), (CUES[6], effect(Does.CANCEL))]
    plain = {"trigger": None, "watches": None, "discards": False}
    data["beasts"] = [
        card | plain | cue | {"effect": each, "bonus": number % 3}
        for number, (card, (cue, each)) in enumerate(zip(data["beasts"], beasts, strict=False))
    ]
    data["curses"] = [
        {"name": f"Curse {number}", "copies": 1 + number % 2, "lasting": lasting(rule, -2), "source": "house"}
        for number, rule in enumerate(Modifier, 1)
    ]
    for number, (house, rule) in enumerate(zip(data["houses"], sorted(SIGNED), strict=True)):
        house["powers"].append({"name": "Birthright", "heirlooms": 1, "lasting": lasting(rule, 1)})
        house["powers"][0].update(lasting=None, effect=effects[-1 - number], own_turn=number < 2, bonus=number % 2)
    for last in data["last_years"]:
        last["year"] = 4


BOX = altered(use_every_word)


def test_the_box_leaves_no_word_out():
    assert {beast.effect.does for beast in BOX.beasts} == set(Does)
    assert {beast.timing for beast in BOX.beasts} == set(Timing)
    assert {beast.trigger for beast in BOX.beasts} == {None, *Trigger}


def test_it_is_exported_as_a_workbook_and_checked_unchanged(tmp_path, capsys):
    theirs, again = tmp_path / "theirs.xlsx", tmp_path / "again.xlsx"
    theirs.write_bytes(workbook.write(GAME, BOX))
    assert main(["components", "export", "nocturion", "--components", str(theirs), "--out", str(again)]) == 0
    assert main(["components", "check", str(again)]) == 0
    assert f"They are different from ours ({BOX.digest})." in capsys.readouterr().out


@pytest.mark.parametrize(("level", "effort"), [(Level.EASY, 1), (Level.HARD, 0.2), (Level.EXPERT, 0.05)])
def test_each_computer_beats_random_play_with_it(level, effort):
    game = GAME.start(2, 1, components=BOX)
    for _ in play(GAME, game, [level, Level.RANDOM], Rng.seeded(1), effort):
        game.check()
    assert game.outcome().winners == (0,)
