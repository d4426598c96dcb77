"""Values of any type of a schema, which go through its fixed words and bounds in turn."""

import random
from collections import Counter

from msgspec import inspect

from engines.workbook.kinds import alternatives, bare, bounds, choices, collection_of, default_of, is_optional

TEXTS = (
    "a", "none", "nothing", "2 wood", "=1+1", "+1", "-x", "1/2", "007", "1e3", "TRUE", "a, b", "a; (b", '"so"', 'a"b',
    "“so”", "'tis", "and", "x2", "#N/A", "a: b", "Žižka", "猫", "1,5", "example", "remove",
)  # fmt: skip


class Values:
    def __init__(self, seed):
        self.rng, self.turns = random.Random(seed), Counter()

    def next_of(self, key, options):
        self.turns[key] += 1
        return options[self.turns[key] % len(options)]

    def of(self, kind, depth=0):
        if is_optional(kind) and (depth > 5 or self.rng.random() < 0.25):
            return None
        if options := choices(kind):
            return self.next_of(id(kind), options)
        match bare(kind):
            case inspect.BoolType():
                return self.rng.random() < 0.5
            case inspect.IntType():
                low, high = bounds(kind)
                low, high = -5 if low is None else low, 999 if high is None else high
                return self.rng.choice([low, high, min(high, low + 1), self.rng.randint(low, high)])
            case inspect.FloatType():
                return round(self.rng.uniform(*bounds(kind)), 3)
            case inspect.StrType(min_length=least, max_length=most):
                text = self.next_of("text", [*TEXTS, *[""] * (not least)])[:most]
                return text.lower() if "folded" in repr(kind) else text
            case inspect.CollectionType(item_type=item, min_length=least, max_length=most) as collection:
                size = min(most or 99, (least or 0) + self.rng.randrange(1 if depth > 5 else 4))
                return collection_of(collection)(self.of(item, depth + 1) for _ in range(size))
            case inspect.TupleType(item_types=kinds):
                return tuple(self.of(each, depth + 1) for each in kinds)
            case inspect.DictType(key_type=key, value_type=item):
                return {self.of(key): self.of(item, depth + 1) for _ in range(self.rng.randrange(3))}
            case inspect.StructType() as struct:
                fields = {
                    field.name: self.of(field.type, depth + 1)
                    if field.required or self.rng.random() < min(0.6, 3 / len(struct.fields))
                    else default_of(field)
                    for field in struct.fields
                }
                return fields if type(struct) is not inspect.StructType else struct.cls(**fields)
            case inspect.UnionType() as union:
                return self.of(self.rng.choice(alternatives(union)), depth)
        raise TypeError(kind)
