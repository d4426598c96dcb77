"""Fits a choice's words to a phone."""

import re
from collections.abc import Iterable

from engines.core import LABEL_LIMIT

_DETAIL_LIMIT = 100
_NAME = re.compile(r"\{\d\}")


def label(*wordings: str) -> str:
    """The first that fits a button, or else the last, cut."""
    return next((each for each in wordings if len(each) <= LABEL_LIMIT), f"{wordings[-1][: LABEL_LIMIT - 1]}…")


def detail(parts: Iterable[str]) -> str:
    """The parts, most important first, as far as they fit with names of 20 characters."""
    text = ""
    for part in filter(None, parts):
        longer = f"{text} · {part}" if text else part
        if len(_NAME.sub("N" * 20, longer)) <= _DETAIL_LIMIT:
            text = longer
        elif not text and not _NAME.search(part):
            text = f"{part[: _DETAIL_LIMIT - 1]}…"
    return text
