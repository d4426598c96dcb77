"""The sheets and columns of a workbook, derived from a game's schema.

A list of parts is a sheet with a row for each, and so is a part at the top of the schema. The fields of a part within
a row are columns of that row. What is optional and repetitive, such as the goods of a reward, shares one phrase.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeAlias

from msgspec import NODEFAULT, inspect

from engines.core.box import Box, Source
from engines.core.phrases import capitalized
from engines.core.shaping import MOST_ENTRIES, fold
from engines.workbook.kinds import Subset, bare, default_of, is_optional, is_scalar
from engines.workbook.parsing import Parser
from engines.workbook.phrases import Phrases
from engines.workbook.words import Words, singular, spaced

START, PHRASES, FAULTS, LISTS = "Start here", "Phrases", "Faults", "Drop-downs"
NUMBER, PARENT, FATE, NOTES, CODE = "No.", "Belongs to", "Keep or remove", "Your notes", "Check code"
REMOVE, KEEP = "remove", "keep ours"
_MOST_LOOSE = 3
"""A nested part with more optional words and numbers than this has them in one phrase."""
_MOST_COLUMNS = 10
"""A nested part that would take more columns than this is one phrase."""
_MAIN_FIELDS = ("do", "does", "of", "rule", "kind")
"""The first field of an effect is headed "Effect", and not "Effect does"."""
_LONGEST_SHEET_NAME = 31

Path: TypeAlias = tuple[str | int, ...]


class Role(Enum):
    VALUE = auto()
    SOURCE = auto()
    EXTRAS = auto()
    """Several fields of the part at the column's path."""
    PRESENCE = auto()
    """Whether there is a part at the column's path, where no other column would show it."""


@dataclass(eq=False)
class Column:
    heading: str
    path: Path
    kind: inspect.Type = field(repr=False)
    default: object = NODEFAULT
    role: Role = Role.VALUE
    meaning: str = ""
    source: "Column | None" = None
    """The column that says where this value comes from, if its row has one."""


@dataclass(eq=False)
class Group:
    """A part, or a short tuple of parts, that is spread over columns."""

    cls: Any
    optional: bool = False
    members: "dict[str | int, Column | Group | Sheet]" = field(default_factory=dict)
    extras: Column | None = None
    presence: Column | None = None

    def columns(self) -> Iterator[Column]:
        if self.presence:
            yield self.presence
        plain = [each for each in self.members.values() if isinstance(each, Column) and each.default is NODEFAULT]
        yield from (each for each in plain[:1] if self.extras)
        if self.extras:
            yield self.extras
        for member in self.members.values():
            if isinstance(member, Group):
                yield from member.columns()
            elif isinstance(member, Column) and not (self.extras and member in plain[:1]):
                yield member


@dataclass(eq=False)
class Sheet:
    name: str
    place: str
    parent: "Sheet | None"
    path: Path
    """From the parent's row to this sheet's list or part."""
    listing: inspect.Type | None = field(repr=False)
    """The type of its list. Without one it has a single row."""
    group: Group = field(init=False)
    columns: list[Column] = field(default_factory=list)
    children: "list[Sheet]" = field(default_factory=list)
    source: Column | None = None
    """The parent's column that speaks for rows with no source of their own."""
    note: str = ""

    @property
    def sizes(self) -> tuple[int, int]:
        """The fewest and the most rows under one parent."""
        match self.listing:
            case inspect.CollectionType(min_length=least, max_length=most):
                return least or 0, most or MOST_ENTRIES
            case inspect.TupleType(item_types=kinds):
                return len(kinds), len(kinds)
        return 1, 1

    @property
    def owner(self) -> "Sheet | None":
        """The sheet whose rows this one's belong to, if there are several to choose from."""
        return self.parent if self.parent and self.parent.listing else None

    @property
    def title_column(self) -> Column | None:
        named = {column.path: column for column in self.columns if is_scalar(column.kind)}
        return named.get(("name",)) or named.get(("id",))

    @property
    def sources(self) -> list[Column]:
        return [column for column in self.columns if column.role is Role.SOURCE]

    def family(self) -> "Iterator[Sheet]":
        yield self
        for child in self.children:
            yield from child.family()


class Layout:
    def __init__(self, kind: type[Box[Any]]) -> None:
        self.words = Words(kind.sheets)
        self.parser = Parser(self.words)
        self.phrases = Phrases(self.parser)
        self._names = {fold(name) for name in (START, PHRASES, FAULTS, LISTS)}
        schema = inspect.type_info(kind.schema)
        assert isinstance(schema, inspect.StructType)
        self.root = self._sheet(schema, None, (), None, ())
        order = {place: index for index, place in enumerate(kind.sheets.names)}
        shown = (sheet for sheet in self.root.family() if sheet.columns or sheet.listing)
        self.sheets = sorted(shown, key=lambda sheet: order.get(sheet.place, len(order)))

    def _sheet(
        self,
        kind: inspect.StructType,
        parent: Sheet | None,
        path: Path,
        listing: inspect.Type | None,
        within: tuple[type, ...],
    ) -> Sheet:
        place = ".".join(filter(None, (parent.place if parent else "", *map(str, path))))
        name = self.words.sheets.names.get(place) or _sheet_name(place)
        sheet = Sheet(_unique(name, self._names, _LONGEST_SHEET_NAME), place, parent, path, listing)
        sheet.note = self.words.sheets.notes.get(place) or self.words.summary(kind.cls) * bool(parent)
        sheet.group = self._group(kind, sheet, (), (), within)
        sheet.columns = sorted(sheet.group.columns(), key=lambda column: column.role is Role.SOURCE)
        taken = {fold(heading) for heading in (NUMBER, PARENT, FATE, NOTES, CODE)}
        for column in sheet.columns:
            column.heading = _unique(column.heading, taken, 80)
        self._assign_sources(sheet.group, None)
        return sheet

    def _group(
        self, kind: inspect.StructType, sheet: Sheet, path: Path, titles: tuple[str, ...], within: tuple[type, ...]
    ) -> Group:
        group = Group(kind.cls)
        loose = [each for each in kind.fields if not each.required and is_scalar(each.type) and not _is_source(each)]
        if path and len(loose) > _MOST_LOOSE and kind.cls.__name__ not in self.words.sheets.spread:
            blank = {each.name: default_of(each) for each in loose}
            subset = Subset(kind.cls, tuple(loose))
            group.extras = Column(_heading(*titles, "extras"), path, subset, blank, Role.EXTRAS)
        for each in kind.fields:
            if not (group.extras and any(each is other for other in loose)):
                own = (*titles, self.words.heading(kind.cls, each.name))
                group.members[each.name] = self._member(each, kind, sheet, (*path, each.name), own, (*within, kind.cls))
        first = next(iter(group.members.values()), None)
        if path and isinstance(first, Column) and self.words.heading(kind.cls, kind.fields[0].name) in _MAIN_FIELDS:
            first.heading = _heading(*titles)
        return group

    def _member(
        self,
        of: inspect.Field,
        struct: inspect.StructType,
        sheet: Sheet,
        path: Path,
        titles: tuple[str, ...],
        within: tuple[type, ...],
    ) -> Column | Group | Sheet:
        kind, default = bare(of.type), default_of(of)
        item = _item_of(kind)
        if item and item.cls not in within and not is_optional(of.type):
            if sheet.parent is None or _is_entry(item) or (sheet.listing is None and not _is_bag(item)):
                sheet.children.append(child := self._sheet(item, sheet, path, kind, within))
                return child
            if isinstance(kind, inspect.TupleType) and of.required:
                group = Group(tuple)
                for index in range(len(kind.item_types)):
                    numbered = (*titles[:-1], f"{singular(titles[-1])} {index + 1}")
                    each = inspect.Field(of.name, of.name, item)
                    group.members[index] = self._member(each, struct, sheet, (*path, index), numbered, within)
                return group
        if isinstance(kind, inspect.StructType) and kind.cls not in within:
            if sheet.parent is None and len(path) == 1 and not is_optional(of.type):
                sheet.children.append(child := self._sheet(kind, sheet, path, None, within))
                return child
            if _is_entry(kind) or (default in (NODEFAULT, None) and not _is_bag(kind)):
                group = self._group(kind, sheet, path, titles, within)
                group.optional = is_optional(of.type)
                if group.optional and not any(_must_be_filled(group)):
                    group.presence = Column(_heading(*titles), path, inspect.BoolType(), False, Role.PRESENCE)
                columns = list(group.columns())
                for column in columns[:1]:
                    column.meaning = column.meaning or self.words.meaning(struct.cls, of.name)
                is_spread = kind.cls.__name__ in self.words.sheets.spread or _holds_entries(group)
                if is_spread or len(columns) <= _MOST_COLUMNS:
                    return group
        role = Role.SOURCE if _is_source(of) else Role.VALUE
        return Column(_heading(*titles), path, of.type, default, role, self.words.meaning(struct.cls, of.name))

    def _assign_sources(self, group: Group, outer: Column | None) -> None:
        own = {
            str(name): each
            for name, each in group.members.items()
            if isinstance(each, Column) and each.role is Role.SOURCE
        }
        main = own.get("source") or outer or next(iter(own.values()), None)
        for column in filter(None, (group.extras, group.presence)):
            column.source = main
        for name, member in group.members.items():
            named = self.words.sheets.sources.get(f"{group.cls.__name__}.{name}", f"{name}_source")
            if isinstance(member, Group):
                self._assign_sources(member, own.get(named, main))
            elif name not in own:
                member.source = own.get(named, main)


_LAYOUTS: dict[type, Layout] = {}


def layout_of(kind: type[Box[Any]]) -> Layout:
    """Always the same one, since sheets and columns are compared by identity."""
    return _LAYOUTS.get(kind) or _LAYOUTS.setdefault(kind, Layout(kind))


def _is_source(of: inspect.Field) -> bool:
    return isinstance(of.type, inspect.EnumType) and of.type.cls is Source


def _is_entry(kind: inspect.StructType) -> bool:
    """A card or the like, rather than a piece of one."""
    return any(_is_source(each) or each.name == "name" for each in kind.fields)


def _is_bag(kind: inspect.StructType) -> bool:
    return not any(each.required for each in kind.fields)


def _item_of(kind: inspect.Type) -> inspect.StructType | None:
    """The one kind of part that a list holds."""
    kinds: Sequence[inspect.Type] = ()
    if isinstance(kind, inspect.VarTupleType | inspect.ListType):
        kinds = [kind.item_type]
    elif isinstance(kind, inspect.TupleType):
        kinds = kind.item_types
    structs = [bare(each) for each in kinds if not is_optional(each)]
    first = structs[0] if structs and len(structs) == len(kinds) else None
    same = isinstance(first, inspect.StructType) and all(getattr(each, "cls", None) is first.cls for each in structs)
    return first if same and isinstance(first, inspect.StructType) else None


def _must_be_filled(group: Group) -> Iterator[bool]:
    for member in group.members.values():
        if isinstance(member, Group) and not member.optional:
            yield from _must_be_filled(member)
        elif isinstance(member, Column) and member.role is Role.VALUE:
            yield blank_value(member) is NODEFAULT


def _holds_entries(group: Group) -> bool:
    return any(
        isinstance(each, Sheet) or (_holds_entries(each) if isinstance(each, Group) else each.role is Role.SOURCE)
        for each in group.members.values()
    )


def blank_value(column: Column) -> object:
    """What an empty cell means, or `NODEFAULT` if it must be filled."""
    if column.default is not NODEFAULT:
        return column.default
    if is_optional(column.kind):
        return None
    match bare(column.kind):
        case inspect.StrType(min_length=None | 0):
            return ""
        case inspect.VarTupleType(min_length=None | 0):
            return ()
        case inspect.StructType(cls=cls) as struct if _is_bag(struct):
            return cls()
    return NODEFAULT


def _heading(*titles: str) -> str:
    words = " ".join(titles).split()
    return (
        capitalized(" ".join(word for at, word in enumerate(words) if word not in words[at - 1 : at] or not at))
        or "Value"
    )


def _sheet_name(place: str) -> str:
    *outer, last = map(spaced, (place or "general").split("."))
    names = [*map(singular, outer), last]
    while len(" ".join(names)) > _LONGEST_SHEET_NAME and len(names) > 2:
        del names[1]
    return capitalized(" ".join(names))


def _unique(name: str, taken: set[str], longest: int) -> str:
    name = re.sub(r"[\[\]:*?/\\]", " ", name) if longest == _LONGEST_SHEET_NAME else name
    candidates = (name[:longest], *(f"{name[: longest - 3]} {number}" for number in range(2, 99)))
    chosen = next(each for each in candidates if fold(each) not in taken)
    taken.add(fold(chosen))
    return chosen
