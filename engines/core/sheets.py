"""What a game may say about its workbook, where the names in its schema are not plain enough."""

from collections.abc import Mapping

import msgspec


class Sheets(msgspec.Struct, frozen=True, kw_only=True):
    """A place is the fields that lead to it, joined by dots, such as "houses.powers".

    A word is a field, as "Gain.thaler", or a fixed word, as "Resource.wood". A field's class may be left out.
    """

    names: Mapping[str, str] = {}
    """A name for the sheet at a place. These sheets come first, in this order."""
    notes: Mapping[str, str] = {}
    """A sentence for the top of the sheet at a place. The default is the docstring of its rows' class."""
    headings: Mapping[str, str] = {}
    """What a field adds to its column's heading, by word. It may be nothing. Also a class's title among the phrases."""
    spellings: Mapping[str, str] = {}
    """How a word is written in a cell. A number goes where `#` stands: "level # technology"."""
    meanings: Mapping[str, str] = {}
    """What a word means. The default is the docstring below it in the schema."""
    sources: Mapping[str, str] = {}
    """The field that holds the source of a word, where a part has several."""
    spread: frozenset[str] = frozenset()
    """The classes that keep a column for each field, however many they have."""
