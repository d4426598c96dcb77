"""Reads a component file that is TOML."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from engines.core.box import Box
from engines.core.errors import ComponentError
from engines.core.plain_text import quoted
from engines.core.shaping import fold, shape
from engines.core.toml_file import read_tables

B = TypeVar("B", bound=Box[Any])


def read_box(kind: type[B], data: bytes, base: B | None = None) -> B:
    """Raises `ComponentError`, and nothing else, for a file that is wrong. Its message is safe to show in Discord.

    A file that lacks a whole section takes all that it lacks from `base`.
    """
    tables, given = read_tables(data), msgspec.structs.fields(kind.schema)
    keys = set(map(fold, tables))
    lacking = [field for field in given if fold(field.encode_name) not in keys]
    schema = msgspec.inspect.type_info(kind.schema)
    kept = {}
    if base and any(field.required for field in lacking):
        assert isinstance(schema, msgspec.inspect.StructType)
        kept = {field.encode_name: msgspec.to_builtins(getattr(base.parts, field.name)) for field in lacking}
        optional = tuple(msgspec.structs.replace(field, required=False) for field in schema.fields)
        schema = msgspec.structs.replace(schema, fields=optional)
    fields = kept | shape(tables, schema)
    with refusing():
        return kind(msgspec.convert(fields, kind.schema))


@contextmanager
def refusing() -> Iterator[None]:
    """A game that trips over its components has refused them."""
    try:
        yield
    except ComponentError:
        raise
    except Exception as error:
        cause = f"the game cannot use it ({type(error).__name__}: {quoted(str(error), 120)})"
        raise ComponentError("The file", cause, "Undo your changes one by one to find the cause.") from error
