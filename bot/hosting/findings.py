"""What `doctor` and `selftest` say of one thing that they checked."""

import textwrap
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    PROBLEM = "problem"
    NOT_TRIED = "not tried"


Finding = tuple[Verdict, str]


def as_line(finding: Finding, width: int) -> str:
    verdict, text = finding
    return f"{verdict:{width}} {textwrap.indent(text, ' ' * (width + 1)).lstrip()}"
