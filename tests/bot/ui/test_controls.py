"""Controls have one handler each, and their ids read back, those that the release sent included."""

import pkgutil
from dataclasses import fields
from enum import Enum
from importlib import import_module
from itertools import product
from typing import get_args

import pytest

import bot.ui.controls
import bot.ui.handlers
from bot.store.records import Answer, Motion, Pace
from bot.ui.controls import advice, board, lobby, mod, more, moves, powers, records, replay, rules, seats, settings
from bot.ui.controls.base import CONTROLS, InPlace, MenuControl, PrivateView
from bot.ui.controls.codec import Unreadable, read_id, read_value, write_id, write_value
from bot.ui.router import ROUTES, handles
from engines.computer.players import Level
from engines.core.moves import KEY_LIMIT

for module in pkgutil.iter_modules(bot.ui.controls.__path__):
    import_module(f"bot.ui.controls.{module.name}")

RELEASED_BUTTONS = {
    "hand:7": moves.OpenHand(7),
    'move:7:1:2:30:"Bid",{"a":1}': moves.MakeMove(7, 1, 2, 30, '"Bid",{"a":1}'),
    'move:7:1:2:30:"Pass" ': moves.MakeMove(7, 1, 2, 30, '"Pass" '),
    "move:7:1:2:page:-1": moves.TurnChoicePage(7, 1, 2, -1),
    "off:3": moves.Unavailable(3),
    "back:7:1:2:30": moves.GoBack(7, 1, 2, 30),
    "undo:7:1:2": moves.Undo(7, 1, 2),
    "explain:7": advice.Explain(7),
    "hint:7": advice.Hint(7),
    "powers:7": powers.ShowPowers(7),
    "~powers:7": InPlace(powers.ShowPowers(7)),
    "stop:7:1": powers.StopFromPanel(7, on=True),
    "~halt:7:0": powers.StopFromPowers(7, on=False),
    "return:7": seats.TakeSeatBack(7),
    "sit:7": seats.TakeOpenSeat(7),
    "vote:7:4:1": seats.CastVote(7, 4, yes=True),
    "vote:7:4:0": seats.CastVote(7, 4, yes=False),
    "resume:7": seats.Resume(7),
    "wake:7:1": seats.Wake(7, here=True),
    "more:7": more.ShowMore(7),
    "~more:7": InPlace(more.ShowMore(7)),
    "~do:7:hand-over:0": more.TakeStep(7, more.Step.HAND_OVER, 0),
    "~do:7:resign:0": more.TakeStep(7, more.Step.RESIGN, 0),
    "~do:7:warn:2": more.TakeStep(7, more.Step.WARN, 2),
    "~propose:7:rewind:12": more.Propose(7, Motion.REWIND, 12),
    "~thread:nucleum:-": lobby.OpenThread("nucleum", None),
    "~thread:nucleum:days": lobby.OpenThread("nucleum", Pace.DAYS),
    "rematch:7": lobby.Rematch(7),
    "join:7": lobby.Join(7),
    "leave:7": lobby.Leave(7),
    "computer:7:easy": lobby.AddComputer(7, Level.EASY),
    "computer:7:hard": lobby.AddComputer(7, Level.HARD),
    "start:7": lobby.Start(7),
    "setup:7": lobby.ShowSetup(7),
    "board:7": board.ShowBoard(7),
    "~board:7": InPlace(board.ShowBoard(7)),
    "text:7:0": board.ShowText(7),
    "~text:7:2": InPlace(board.ShowText(7, 2)),
    "sheet:7:0": board.ShowSheet(7),
    "~sheet:7:1": InPlace(board.ShowSheet(7, 1)),
    "log:7:-1": board.ShowLog(7),
    "~log:7:3": InPlace(board.ShowLog(7, 3)),
    "replay:7:0": replay.ShowReplay(7),
    "~replay:7:5": InPlace(replay.ShowReplay(7, 5)),
    "~replay-text:7:5:1": replay.ShowReplayText(7, 5, 1),
    "export:7": replay.Export(7),
    "rules:nodwick:0:0": rules.ShowRules("nodwick"),
    "~rules:nodwick:7:9": InPlace(rules.ShowRules("nodwick", 7, 9)),
    "aid:nodwick:7": rules.ShowAid("nodwick", 7),
    "~aid:nodwick:7": InPlace(rules.ShowAid("nodwick", 7)),
    "~settings": InPlace(settings.ShowSettings()),
    "~set:retry": settings.RetryDms(),
    "~erase:0": settings.Erase(confirmed=False),
    "~erase:1": settings.Erase(confirmed=True),
    "~games:1": InPlace(records.ShowGames(1)),
    "~stats:1234567890123456789::1": InPlace(records.ShowStats(1234567890123456789, "", 1)),
    "~stats:42:nehemiah:1": InPlace(records.ShowStats(42, "nehemiah", 1)),
    "~leaderboard:nehemiah:2": InPlace(records.ShowLeaderboard("nehemiah", 2)),
    "~mod:0123456789012e45:1": mod.PendingStep("0123456789012e45", 1),
}
RELEASED_MENUS = [
    ("move:7:1:2:menu:0", moves.MoveMenu(7, 1, 2, 0), '30:"Bid",{"a":1}', (30, '"Bid",{"a":1}')),
    ("move:7:1:2:set:3", moves.ToggleMenu(7, 1, 2, 3), '0:"Keep",4', (0, '"Keep",4')),
    ("~answer:7:card:12", powers.AnswerMenu(7, "card:12"), "ask", Answer.ASK),
    ("~action:7", more.ActionMenu(7), "warn:2", "warn:2"),
    ("~turn:7", more.RewindMenu(7), "12", 12),
    ("~switches:7", lobby.OptionsMenu(7), "hints", "hints"),
    ("~pace:7", lobby.PaceMenu(7), "days:86400", (Pace.DAYS, 86400)),
    ("~invite:7", lobby.InviteMenu(7), "1234567890123456789", 1234567890123456789),
    ("~remove:7", lobby.RemoveMenu(7), "42", "42"),
    ("~board:7", board.CloseUpMenu(7), "2", 2),
    ("~log-page:7", board.LogPageMenu(7), "2", 2),
    ("~replay-turn:7", replay.ReplayStepMenu(7), "2", 2),
    ("~topic:nodwick:7:section", rules.SectionMenu("nodwick", 7), "2", 2),
    ("~topic:nodwick:7:title", rules.TopicMenu("nodwick", 7), "2", 2),
    ("~set:switches", settings.SwitchesMenu(), "dms", "dms"),
    ("~set:from", settings.QuietFromMenu(), "-1", settings.NO_QUIET_HOURS),
    ("~set:until", settings.QuietUntilMenu(), "8", 8),
    ("~set:snooze", settings.SnoozeMenu(), "3600", 3600),
]
LONGEST = {
    "table": 10**9 - 1,
    "user": 2**63 - 1,
    "seat": 5,
    "game": "g" * 32,
    "key": "k" * KEY_LIMIT,
    "ability": "a" * 80,
}


def samples(name, kind):
    """Every value of a small type, and otherwise the longest that is expected."""
    if members := get_args(kind):
        return [value for member in members for value in samples(name, member)]
    if issubclass(kind, Enum):
        return list(kind)
    if name in LONGEST:
        return [LONGEST[name]]
    return {type(None): [None], bool: [False, True], int: [-1, 999_999], str: ["", "x" * 20]}[kind]


def test_every_control_has_one_handler():
    assert set(ROUTES) == set(CONTROLS)
    with pytest.raises(ValueError, match="Undo has a handler already"):
        handles(moves.Undo)(ROUTES[moves.Undo].handler)


def test_no_two_buttons_or_menus_share_a_verb():
    verbs = [(issubclass(kind, MenuControl), kind.verb) for kind in CONTROLS]
    verbs += [(False, f"~{kind.verb}") for kind in CONTROLS if issubclass(kind, PrivateView)]
    assert len(set(verbs)) == len(verbs)


@pytest.mark.parametrize("kind", CONTROLS)
def test_an_id_reads_back_and_fits_discords_limit(kind):
    controls = [kind(*values) for values in product(*(samples(field.name, field.type) for field in fields(kind)))]
    controls += [InPlace(each) for each in controls if isinstance(each, PrivateView)]
    for control in controls:
        assert read_id(write_id(control), menu=isinstance(control, MenuControl)) == control
        assert len(write_id(control)) <= 100


@pytest.mark.parametrize(("custom_id", "control"), RELEASED_BUTTONS.items())
def test_a_released_button_keeps_its_id(custom_id, control):
    assert read_id(custom_id) == control
    assert write_id(control) == custom_id


@pytest.mark.parametrize(("custom_id", "menu", "text", "value"), RELEASED_MENUS)
def test_a_released_menu_keeps_its_id_and_values(custom_id, menu, text, value):
    assert read_id(custom_id, menu=True) == menu
    assert write_id(menu) == custom_id
    assert read_value(menu, text) == value
    assert write_value(value) == text


@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "~",
        "nonsense:1",
        "undo:7:1",
        "undo:7:1:2:3",
        "~undo:7:1:2",
        "hand:x",
        f"hand:{2**63}",
        "computer:7:wizard",
        "~pace:7",
        "move:7:1:2:page:x",
    ],
)
def test_a_malformed_id_is_unreadable(custom_id):
    with pytest.raises(Unreadable):
        read_id(custom_id)


@pytest.mark.parametrize("text", ["", "days", "days:soon", "slow:0"])
def test_a_malformed_value_is_unreadable(text):
    with pytest.raises(Unreadable):
        read_value(lobby.PaceMenu(7), text)


def test_a_colon_that_would_shift_the_fields_is_not_written():
    with pytest.raises(ValueError, match="colon"):
        write_id(rules.ShowRules("my:game"))
