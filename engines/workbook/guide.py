"""What a workbook says about itself: the instructions, what each column takes, and the list of phrases."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import NODEFAULT, inspect

from engines.core.phrases import capitalized, listed
from engines.workbook.kinds import alternatives, bare, bounds, choices, default_of, is_number, is_scalar, subject_of
from engines.workbook.layout import FATE, KEEP, NUMBER, PHRASES, REMOVE, Column, Layout, Role, blank_value
from engines.workbook.words import spaced

STEPS = (
    ("Type in your cards", "Each row is a card. Yellow values are ours, made up: type what your card shows over them."),
    ("Pick or write", f"Click a cell to see what it takes. The last sheet, “{PHRASES}”, explains the words."),
    ("Ours is right?", "Choose “my box” under “Source”. A row that you change gets that mark when you hand it in."),
    ("A card more?", f"Type it below the last row, and leave its “{NUMBER}” empty."),
    ("A card fewer?", f"Choose “{REMOVE}” under “{FATE}”. A row that you only delete stays in the game."),
    ("No words for a card?", f"Choose “{KEEP}” under “{FATE}”. You will be told which cards those are."),
    ("Hand it in", "Save as .xlsx, and upload it with /mod components. You see every fault and change first."),
    ("Stop when you like", "A half-done file works. Go on in it another day, and hand it in again."),
)
_FEW_WORDS = 8


@dataclass
class Section:
    title: str
    used_in: list[str] = field(default_factory=list)
    """The names of sheets."""
    lines: list[tuple[str, str]] = field(default_factory=list)
    """What to write, and what it means."""
    summary: str = ""


def hint(layout: Layout, column: Column) -> str:
    """What to type into a column, as a sentence."""
    return f"{'Choose' if choices(column.kind) else 'Write'} {_takes(layout, column.kind)}."


def prompt(layout: Layout, column: Column) -> str:
    """What a spreadsheet shows beside the selected cell."""
    if column.role is Role.SOURCE:
        return "“house” is our invention. Choose “my box” if your card is the same. A changed row needs no choice."
    blank = blank_value(column)
    empty = "" if blank is NODEFAULT else "It may be empty."
    if blank is not NODEFAULT and blank and is_scalar(column.kind):
        empty = f"Empty means {layout.phrases.write(column.kind, blank)}."
    return " ".join(filter(None, (column.meaning, hint(layout, column), empty)))


def _takes(layout: Layout, kind: inspect.Type) -> str:
    if words := [layout.words.choice(each) for each in choices(kind)]:
        return listed(words, "or") if len(words) <= _FEW_WORDS else "a word from the list"
    match bare(kind):
        case inspect.BoolType():
            return "yes or no"
        case inspect.IntType() | inspect.FloatType():
            return f"a number{_range(kind)}"
        case inspect.StrType(max_length=longest):
            return f"a text of up to {longest} characters" if longest else "a text"
        case inspect.CollectionType(item_type=item, min_length=least, max_length=most) if is_scalar(item):
            size = f"{least} " if least and least == most else f"{least or 0} to {most} " if most else ""
            return _list_of(layout, size, item)
        case inspect.TupleType(item_types=kinds) if all(map(is_scalar, kinds)):
            return _list_of(layout, f"{len(kinds)} ", kinds[0])
        case inspect.CollectionType() | inspect.TupleType():
            return f"phrases from the sheet “{PHRASES}”, with a semicolon between them"
        case inspect.DictType():
            return "pairs such as “red: 2”, with commas between them"
    return f"words from the sheet “{PHRASES}”, with commas between them"


def _list_of(layout: Layout, size: str, item: inspect.Type) -> str:
    if is_number(item):
        return f"{size}numbers{_range(item)}, with a comma and a space between them"
    words = [layout.words.choice(each) for each in choices(item)]
    among = f" ({', '.join(words)})" if 0 < len(words) <= _FEW_WORDS else ""
    return f"{size}words{among} with commas between them. A number before a word repeats it"


def _range(kind: inspect.Type) -> str:
    low, high = bounds(kind)
    return f" from {low:g}" * (low is not None) + f" to {high:g}" if high is not None and low is not None else ""


def sections(layout: Layout) -> list[Section]:
    """A section for each set of fixed words and each kind of phrase, in the order that the sheets first use them."""
    found: dict[object, Section] = {}
    for sheet in layout.sheets:
        for column in sheet.columns:
            for kind in _within(column.kind, set()) if column.role is not Role.SOURCE else ():
                key = kind.cls, type(kind)
                if key not in found:
                    found[key] = _section(layout, kind)
                if sheet.name not in found[key].used_in:
                    found[key].used_in.append(sheet.name)
    for sheet in layout.sheets:
        headings: dict[str, list[str]] = {}
        for column in sheet.columns:
            headings.setdefault(column.meaning, []).append(column.heading)
        lines = [(", ".join(names), meaning) for meaning, names in headings.items() if meaning]
        found.setdefault(tuple(lines), Section("Columns", [], lines)).used_in.append(sheet.name)
    return [each for each in found.values() if each.lines]


def _within(kind: inspect.Type, seen: set[type]) -> Iterator[inspect.StructType | inspect.EnumType]:
    inner: list[inspect.Type] = []
    match bare(kind):
        case inspect.EnumType() as words:
            yield words
        case inspect.StructType() as struct if struct.cls not in seen:
            seen.add(struct.cls)
            yield struct
            inner = [each.type for each in struct.fields]
        case inspect.CollectionType(item_type=item):
            inner = [item]
        case inspect.TupleType(item_types=kinds):
            inner = list(kinds)
        case inspect.DictType(key_type=key, value_type=value):
            inner = [key, value]
        case inspect.UnionType() as union:
            inner = alternatives(union)
    for each in inner:
        yield from _within(each, seen)


def _section(layout: Layout, kind: inspect.StructType | inspect.EnumType) -> Section:
    words = layout.words
    section = Section(capitalized(words.title(kind.cls)), summary=words.summary(kind.cls))
    if isinstance(kind, inspect.EnumType):
        lines = [(words.choice(each), words.meaning(kind.cls, str(each.value))) for each in kind.cls]
        plain = ", ".join(word for word, meaning in lines if not meaning)
        explained = [line for line in lines if line[1]]
        section.lines = explained + [("Also" if explained else "One of", plain)] * bool(plain)
        return section
    if kind.tag is not None:
        section.lines.append((spaced(str(kind.tag)).lower(), "The phrase starts with this."))
    for each in kind.fields:
        meaning = words.meaning(kind.cls, each.name)
        if is_number(each.type):
            low, high = bounds(each.type)
            sample = next(n for n in (2, 1, high, low) if n is not None and (low or 0) <= n <= (high or n))
            said, takes = layout.phrases.piece(kind, each, sample), f"Any number{_range(each.type)}."
        elif isinstance(bare(each.type), inspect.BoolType):
            said, takes = layout.phrases.piece(kind, each, not default_of(each) or each.required), ""
        elif options := choices(each.type):
            said, takes = (
                layout.phrases.piece(kind, each, options[0]),
                f"Or another word under {_titles(layout, each)}.",
            )
        elif is_scalar(each.type):
            said, takes = f'{words.field(kind.cls, each.name)} "…"', "A text in quotes."
        elif each is subject_of(kind):
            said, takes = "…", f"Words under {_titles(layout, each)}."
        else:
            inside = _titles(layout, each)
            said = f"{words.field(kind.cls, each.name)} (…)"
            takes = (
                f"In the brackets: words under {inside}." if inside else capitalized(_takes(layout, each.type)) + "."
            )
        section.lines.append((said, " ".join(filter(None, (meaning, takes, "It must be there." * each.required)))))
    return section


def _titles(layout: Layout, of: inspect.Field) -> str:
    first = next(_within(of.type, set()), None)
    return f"“{capitalized(layout.words.title(first.cls))}”" if first else ""
