"""From a file's bytes, as people really save them, to TOML's tables."""

import re
import tomllib
from typing import Any

from engines.core.decoding import decode
from engines.core.errors import ComponentError
from engines.core.plain_text import quoted

LARGEST = 300_000
"""In bytes."""
DEEPEST = 10
"""Brackets inside brackets, and the parts of a dotted key."""
LONGEST_WORD = 64
"""A key or a number."""

# A code fence, left by pasting from a chat, counts as a comment.
# Each closing quote is optional, so that no input makes the scan start over.
_TOKEN = re.compile(
    r"""(?P<comment>(?:\#|```)[^\n]*)
    |(?P<string>"{3}(?:\\.|[^"\\]|"(?!""))*+"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5}|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?)
    |[“”„](?P<curly>[^“”"\n]*+)[“”"]?
    |(?P<word>[\w+\-−]+)
    |(?P<space>[^\S\n]+)
    |(?P<nothing>[\ufeff\u200b\u2060\x1a]+)
    |.""",
    re.VERBOSE | re.DOTALL,
)
_WHERE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_SAVE_AS = "Save a spreadsheet as an Excel workbook (.xlsx), or TOML from a text editor, as UTF-8."
_OTHER_TEXTS = (
    (re.compile(r"\s*+<[?!h]"), "XML or a web page"),
    (re.compile(r"[^\n=#\[{,;\t]*+(?:[,;\t][^\n=,;\t]*+){2,}+\n[^\n=,;\t]*+[,;\t]"), "a single sheet saved as CSV"),
)
_ADVICE = (
    ("Cannot overwrite", "this key is given twice", "Remove one, or start a new entry with its header."),
    ("Cannot declare", "this header is given twice", "Each entry of a list starts with double square brackets."),
    ("Cannot", "this was already given in another form", "Give it once, in the form that the exported file has."),
    ("Duplicate inline", "a key is given twice", "Remove one of them."),
    ("Invalid value", "a value cannot be read", 'Put words in "quotes", and write numbers as plain digits.'),
    ("Illegal character", "a text is not closed on its line", "Add the closing quote."),
    ("Unterminated", "a text is never closed", "Add the closing quote."),
    ('Expected "\'"', "a text is never closed", "Add the closing quote."),
    ("Unescaped", "a text holds a backslash", "Remove it."),
    ("Unclosed", "a list or a table is not closed", "Look for a missing comma or bracket here and on the line before."),
    (
        "Expected '='",
        "a key has no value",
        "Write key = value, with no spaces in the key. A comment starts with a hash sign.",
    ),
    ("Expected newline", "something follows the value", 'Put words in "quotes", and write numbers as plain digits.'),
)


def read_tables(data: bytes) -> dict[str, Any]:
    """Bare keys come back in lower case."""
    if len(data) > LARGEST:
        raise ComponentError("The file", f"it is larger than {LARGEST // 1000} kB", "Start from the exported file.")
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text or text.lstrip("\ufeff").startswith(("{\\rtf", "%PDF")):
        raise ComponentError("The file", "it is not plain text, nor a workbook", _SAVE_AS)
    try:
        tables = tomllib.loads(_straighten(text))
    except tomllib.TOMLDecodeError as error:
        if other := next((what for start, what in _OTHER_TEXTS if start.match(text)), None):
            raise ComponentError("The file", f"it looks like {other}", _SAVE_AS) from error
        raise _syntax_error(str(error), text) from error
    if not tables:
        raise ComponentError("The file", "it is empty", "Start from the exported file.")
    return tables


def _straighten(text: str) -> str:
    """Undo what editors do outside quotes, and refuse what would make the parser slow. Lines keep their numbers."""
    pieces: list[str] = []
    depth = dots = 0
    for token in _TOKEN.finditer(text):
        piece = token[0]
        match token.lastgroup:
            case "comment" | "nothing":
                piece = ""
            case "space":
                piece = " "
            case "curly":
                piece = f'"{token["curly"]}"'
            case "word":
                piece = piece.lower().replace("−", "-")
            case None:
                depth = max(0, depth + (piece in "[{") - (piece in "]}"))
                dots = dots + 1 if piece == "." else 0
        if depth > DEEPEST or dots >= DEEPEST:
            raise _on_line(
                text, token.start(), f"it nests more than {DEEPEST} deep", "Look for missing closing brackets."
            )
        if token.lastgroup == "word" and len(piece) > LONGEST_WORD:
            raise _on_line(text, token.start(), f"a key or number has over {LONGEST_WORD} characters", "Shorten it.")
        pieces.append(piece)
    return "".join(pieces)


def _on_line(text: str, offset: int, cause: str, suggestion: str) -> ComponentError:
    return ComponentError(_line(text, text.count("\n", 0, offset) + 1), cause, suggestion)


def _line(text: str, number: int) -> str:
    lines = text.split("\n")
    return f"Line {number} ({quoted(lines[min(number, len(lines)) - 1])})"


def _syntax_error(message: str, text: str) -> ComponentError:
    where = _WHERE.search(message)
    entry = _line(text, int(where[1])) if where and where[1] else "The end of the file"
    for start, cause, suggestion in _ADVICE:
        if message.startswith(start):
            return ComponentError(entry, cause, suggestion)
    return ComponentError(entry, "this is not valid TOML", "Compare it with the exported file.")
