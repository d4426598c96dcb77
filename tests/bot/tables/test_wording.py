import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import Struct

import bot.events
import bot.store
import bot.tables
from bot.tables import news, reasons
from bot.tables.reasons import Reason
from bot.ui.wording.refusals import refusal_text

DISCORD = re.compile(r"(?<![\w/.])/[a-z]+|<[@#]|<t:|\b[Pp]ress(es)?\b|\bunder (More|Options)\b|`|\*\*")


def strings(source):
    """All string literals and pieces of f-strings, but for docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    literals = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in literals if isinstance(node.value, str)]


@pytest.mark.parametrize("package", [bot.tables, bot.events, bot.store])
def test_no_string_names_a_command_a_mention_or_a_button(package):
    paths = Path(package.__file__).parent.rglob("*.py")
    texts = [(path.name, text) for path in paths for text in strings(path.read_text("utf-8"))]
    assert texts
    assert not [(name, text) for name, text in texts if DISCORD.search(text)]


@pytest.mark.parametrize("code", ['say("Use /mod end.")', 'say(f"In <#{id}>")', 'x = f"<@{id}>"', 'x = "Press Join."'])
def test_that_search_finds_each_kind(code):
    assert any(map(DISCORD.search, strings(code)))


def test_each_plain_reason_has_a_sentence_of_its_own():
    texts = {refusal_text(reason) for reason in Reason}
    assert len(texts) == len(Reason)
    assert all(text.endswith(".") for text in texts)


@pytest.mark.parametrize(("module", "union"), [(reasons, reasons.AnyReason), (news, news.News)])
def test_each_struct_is_in_the_union_whose_words_mypy_checks(module, union):
    structs = {each for each in vars(module).values() if isinstance(each, type) and Struct in each.__bases__}
    assert structs == set(get_args(union)) - {Reason}
