"""A set of components as the rows of its sheets, and rows as a set of components again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import msgspec
from msgspec import NODEFAULT

from engines.core.box import Box, fingerprint
from engines.core.errors import ComponentError
from engines.core.phrases import count
from engines.workbook.kinds import collection_of
from engines.workbook.layout import Column, Group, Layout, Path, Role, Sheet, blank_value, layout_of

Values: TypeAlias = dict[Column, Any]
"""The columns of an optional part that is absent are left out."""


@dataclass(eq=False)
class Entry:
    sheet: Sheet
    number: int
    """Its place on its sheet, from 1."""
    parent: "Entry | None"
    part: Any
    values: Values
    children: "dict[Sheet, list[Entry]]" = field(default_factory=dict)

    def title(self, layout: Layout) -> str:
        """Its name, if it has one."""
        column = self.sheet.title_column
        return str(layout.phrases.write(column.kind, self.values[column])) if column else ""

    def code(self, source: Column | None) -> str:
        """Stands for the values that this source speaks for, whatever fields a later release adds."""
        return fingerprint(self._spoken_for(source))[:6]

    def codes(self) -> list[str]:
        return [self.code(source) for source in self.sheet.sources] or [self.code(None)]

    def _spoken_for(self, source: Column | None) -> object:
        own = {
            str(column.path): _trimmed(value, column.default)
            for column, value in self.values.items()
            if column.source is source and column.role is not Role.SOURCE and value != column.default
        }
        for sheet, children in self.children.items():
            if sheet.source is source and not sheet.sources and children:
                own[str(sheet.path)] = [child._spoken_for(None) for child in children]
        return own


def entries_of(box: Box[Any]) -> dict[Sheet, list[Entry]]:
    return entries_in(layout_of(type(box)), box.parts)


def entries_in(layout: Layout, parts: object) -> dict[Sheet, list[Entry]]:
    found: dict[Sheet, list[Entry]] = {sheet: [] for sheet in layout.root.family()}

    def add(sheet: Sheet, parent: Entry | None, part: object) -> Entry:
        entry = Entry(sheet, len(found[sheet]) + 1, parent, part, dict(_split(sheet.group, part)))
        found[sheet].append(entry)
        for child in sheet.children:
            held = _at(part, child.path)
            entry.children[child] = [add(child, entry, each) for each in ((held or ()) if child.listing else [held])]
        return entry

    add(layout.root, None, parts)
    return found


def _at(part: Any, path: Path) -> Any:
    for step in path:
        if part is not None:
            part = part[step] if isinstance(step, int) else getattr(part, step)
    return part


def _split(group: Group, part: Any) -> Iterator[tuple[Column, object]]:
    if part is None:
        return
    if group.presence:
        yield group.presence, True
    if group.extras:
        assert isinstance(group.extras.default, dict)
        yield group.extras, {name: getattr(part, name) for name in group.extras.default}
    for name, member in group.members.items():
        if isinstance(member, Group):
            yield from _split(member, _at(part, (name,)))
        elif isinstance(member, Column):
            yield member, _at(part, (name,))


def _trimmed(value: object, default: object = NODEFAULT) -> object:
    """Plain data without the fields that have their defaults."""
    if isinstance(value, msgspec.Struct):
        defaults = dict(zip(reversed(value.__struct_fields__), reversed(value.__struct_defaults__), strict=False))
        return [value.__struct_config__.tag, _trimmed(msgspec.structs.asdict(value), defaults)]
    if isinstance(value, dict):
        usual = default if isinstance(default, dict) else {}
        return {str(key): _trimmed(each) for key, each in value.items() if each != usual.get(key, NODEFAULT)}
    return [_trimmed(each) for each in value] if isinstance(value, tuple | list) else value


def settled(group: Group, typed: Values, lacking: list[Column]) -> Values:
    """The typed values with what the empty cells mean. Empty cells that must be filled are added to `lacking`."""
    said = (column for column in group.columns() if column in typed and column.role is not Role.SOURCE)
    if group.optional and all(typed[column] == column.default for column in said):
        return {}
    values: Values = {group.presence: True} if group.presence else {}
    for member in (*group.members.values(), group.extras):
        if isinstance(member, Group):
            values |= settled(member, typed, lacking)
        elif isinstance(member, Column):
            values[member] = typed.get(member, blank_value(member))
            if values[member] is NODEFAULT:
                lacking.append(member)
    return values


def build(sheet: Sheet, values: Values, children: Mapping[Sheet, Sequence[object]]) -> Any:
    """The part of one row, from its children's parts. Raises `ComponentError` if a list has the wrong length."""
    return _build(sheet.group, values, children)


def _build(group: Group, values: Values, children: Mapping[Sheet, Sequence[object]]) -> object:
    if group.optional and not any(column in values for column in group.columns()):
        for member in group.members.values():
            if isinstance(member, Sheet) and children[member]:
                cause = f"a row belongs to one whose “{next(group.columns()).heading}” is empty"
                raise ComponentError(member.place, cause, "Fill that in, or remove the row.")
        return None
    fields: dict[Any, object] = dict(values[group.extras]) if group.extras else {}
    for name, member in group.members.items():
        if isinstance(member, Sheet):
            fields[name] = _listed(member, children[member])
        else:
            fields[name] = _build(member, values, children) if isinstance(member, Group) else values[member]
    return tuple(fields.values()) if group.cls is tuple else group.cls(**fields)


def _listed(sheet: Sheet, parts: Sequence[object]) -> object:
    least, most = sheet.sizes
    if not least <= len(parts) <= most:
        wanted = (
            f"exactly {most}" if least == most else f"at least {least}" if len(parts) < least else f"at most {most}"
        )
        cause = f"{f'a row of {sheet.owner.name}' if sheet.owner else 'it'} would have {count(len(parts), 'row')}"
        raise ComponentError(sheet.place, cause + " here" * bool(sheet.owner), f"Give it {wanted}.")
    return collection_of(sheet.listing)(parts) if sheet.listing else parts[0]
