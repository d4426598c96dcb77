"""Turns the bytes of a file that a person saved into text."""

import json

UNREADABLE = "\ufffd"


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Any other byte becomes `UNREADABLE`.

    An older encoding is not guessed: one stray byte in a comment would then garble every accent of a UTF-8 file.
    """
    return data.decode(json.detect_encoding(data), "replace")
