"""Whatever is done to a file, the reader gives a box or a `ComponentError` that is safe to show."""

import random
import re

import pytest

from engines.core import ComponentError
from engines.core.plain_text import hazard
from tablekeeper.conformance.comparing import parts
from tablekeeper.conformance.playthroughs import DEPTH
from tests.engines.toy.game import TOY, TOY_FILE

PIECES = (
    *"[]{}\"'=,.#\\\n\r\0 -_@*<>|`~“”\ufeff\u202e\u0301é山",
    *(
        '"""',
        "'''",
        "[[cards]]",
        "[bonus]",
        "[cards.size]",
        "true",
        "inf",
        "-nan",
        "1e999",
        "0x7f",
        "9" * 60,
        "0",
        "{}",
    ),
    *(
        "[]",
        "[[]]",
        "1979-05-27T07:32:00Z",
        "07:32:00",
        "2024-13-45",
        r"\u0040",
        r"\ud800",
        r"\U0010FFFF",
        "@here",
        '""',
    ),
)


def damaged(rng):
    tokens = re.findall(r'"[^"]*"|\w+|\W' if rng.random() < 0.5 else r"\w+|\W", TOY_FILE)
    for _ in range(rng.randint(1, 3)):
        at, piece = rng.randrange(len(tokens)), rng.choice(rng.choice([PIECES, tokens]))
        tokens[at : at + rng.choice([0, 1, 1, 1, 5])] = [piece] * rng.choice([0, 1, 1, 1, 20])
    data = bytearray("".join(tokens).encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.05 else data)


def with_another_value(rng):
    value = rng.choice(list(re.finditer(r"(?<== )(\w+|\".*?\"|\[.*\])", TOY_FILE)))
    return (
        TOY_FILE[: value.start()]
        + rng.choice(["{}", '"a{}b"', "[{}]"]).format(rng.choice(PIECES))
        + TOY_FILE[value.end() :]
    ).encode()


def read(data):
    try:
        return TOY.read_components(data)
    except ComponentError as error:
        return error


@pytest.mark.parametrize("change", [damaged, with_another_value])
def test_a_changed_file_is_read_or_refused_safely(change):
    rng, refused = random.Random(1), 0
    for _ in range(1000 * DEPTH):
        result = read(data := change(rng))
        if isinstance(result, ComponentError):
            refused += 1
            assert "cannot use it" not in result.cause, data
            assert all(result.args), data
            assert len(str(result)) < 600, data
            assert hazard(str(result)) is None, data
        else:
            assert not any(isinstance(part, str) and hazard(part) for _, part in parts(result.parts)), data
            assert result.restore(result.data).parts == result.parts
    assert 0 < refused < 1000 * DEPTH
