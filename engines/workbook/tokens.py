"""A cell's text as words, marks and brackets."""

import re
from itertools import groupby
from typing import TypeAlias

from engines.workbook.faults import wrong

Tokens: TypeAlias = "list[str | Tokens]"
"""Words, marks and quoted texts, with a list for what stands in brackets."""

DEEPEST = 10
_TOKEN = re.compile(r'"(?:[^"]|"")*"|[(),;:=×/"]|[^\s(),;:=×/"]+')
_NUMBER = re.compile(r"[+\-−]?[0-9]+(?:\.[0-9]+)?")


def tokens_of(text: str) -> Tokens:
    if '"' not in text:
        text = re.sub("[“”„]", '"', text)
    open_: list[Tokens] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            inner: Tokens = []
            open_[-1].append(inner)
            open_.append(inner)
        elif token == ")" and len(open_) > 1:
            open_.pop()
        elif token in (")", '"'):
            raise wrong("a bracket or a quote lacks its partner", "Add it, or remove this one.")
        else:
            open_[-1].append(token)
        if len(open_) > DEEPEST:
            raise wrong(f"its brackets nest more than {DEEPEST} deep", "Look for missing closing brackets.")
    if len(open_) > 1:
        raise wrong("a bracket is never closed", "Add the closing bracket.")
    return open_[0]


def unglued(token: "str | Tokens") -> Tokens:
    """Parts "2vp" into its number and its word."""
    found = re.fullmatch(r"([+\-−]?[0-9]+)([^\W\d].*)", token) if isinstance(token, str) else None
    return [found[1], found[2]] if found else [token]


def split(tokens: Tokens, marks: set[str]) -> list[Tokens]:
    runs = groupby(tokens, lambda token: isinstance(token, str) and token.lower() in marks)
    return [list(run) for is_mark, run in runs if not is_mark]


def around_colon(item: Tokens) -> tuple[Tokens, Tokens] | None:
    """What stands before and after a colon."""
    return next(((item[:at], item[at + 1 :]) for at, token in enumerate(item) if token in (":", "=")), None)


def opened(tokens: Tokens) -> Tokens:
    return tokens[0] if len(tokens) == 1 and isinstance(tokens[0], list) else tokens


def text_of(tokens: Tokens) -> str:
    return " ".join(token if isinstance(token, str) else f"({text_of(token)})" for token in tokens)


def is_digits(token: "str | Tokens") -> bool:
    return isinstance(token, str) and bool(_NUMBER.fullmatch(token))


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text
