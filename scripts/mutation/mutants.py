"""Mechanical one-line changes to a subject's source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from faults import placed_faults

OPERATORS = {
    "<": ["<=", "!="],
    "<=": ["<", "=="],
    ">": [">=", "=="],
    ">=": [">", "=="],
    "==": ["!="],
    "!=": ["==", ">"],
    "&&": ["||"],
    "||": ["&&"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "%": ["/"],
    "+=": ["="],
}
NARROW_TYPES = {
    "int": ["char", "unsigned char", "short"],
    "medium": ["char", "unsigned char"],
}
TYPICAL_SIZES = [100, 1000, 2000]

# A declaration of variables. Loop counters and parameters are left alone.
DECLARATION = re.compile(r"\s*(?:static )?(int|medium) \w+[\[,; ]")
ARRAYS = re.compile(r"static (?:int|medium|small) \w+\[")


@dataclass(frozen=True)
class Mutant:
    """A subject's source with one line changed."""

    line: int
    change: str
    source: str


def replace(code: str, match: re.Match[str], new: str) -> str:
    """Put `new` in place of the match's first group."""
    return code[: match.start(1)] + new + code[match.end(1) :]


def operators(code: str) -> Iterator[str]:
    for match in re.finditer(r" ([-+*/%<>=!&|]+)(?= )", code):
        for operator in OPERATORS.get(match[1], []):
            # Counting up to a bound with != is the same loop.
            if not (operator == "!=" and "for (" in code):
                yield replace(code, match, operator)
    for match in re.finditer(r"(\babs|!)(?=[(\w])", code):
        yield replace(code, match, "")
    for match in re.finditer(r"\b(continue);", code):
        yield replace(code, match, "break")


def bounds(code: str) -> Iterator[str]:
    for match in re.finditer(r"[<>]=? ([a-z_]+)(?=[;)]| &&| \|\|)", code):
        for sign in "+-":
            yield replace(code, match, f"{match[1]} {sign} 1")


def constants(code: str) -> Iterator[str]:
    if not ARRAYS.match(code):
        for match in re.finditer(r"(?<![\w\[])(\d+)", code):
            for step in (1, -1):
                yield replace(code, match, f"({int(match[1]) + step})")


def averages(code: str) -> Iterator[str]:
    """Round a quotient up, to the nearest, or through a reciprocal."""
    if match := re.search(r"= (((?:sum|total|union_sum)\S*) / (.+));", code):
        total, size = match[2], match[3]
        yield replace(code, match, f"({total} + {size} - 1) / {size}")
        yield replace(code, match, f"({total} + {size} / 2) / {size}")
        yield replace(code, match, f"{total} * (1.0 / {size})")


def widths(code: str) -> Iterator[str]:
    if match := DECLARATION.match(code):
        for narrow in NARROW_TYPES[match[1]]:
            yield replace(code, match, narrow)


def array_sizes(code: str) -> Iterator[str]:
    if ARRAYS.match(code):
        for match in re.finditer(r"\[(\d\d+)\]", code):
            size = int(match[1])
            for smaller in [size - 1, *(s for s in TYPICAL_SIZES if s < size)]:
                yield replace(code, match, str(smaller))


def dropped_statements(code: str) -> Iterator[str]:
    statement = code.strip()
    needed = re.match(r"(static|int|medium|small|return)\b|}", statement)
    if statement.endswith(";") and not needed:
        yield f"; /* {statement} */"


MUTATORS = [
    operators,
    bounds,
    constants,
    averages,
    widths,
    array_sizes,
    dropped_statements,
]


def mutate(source: str) -> Iterator[Mutant]:
    lines = source.splitlines()
    for index, line in enumerate(lines):
        code, _, comment = line.partition("//")
        changes = [(new.strip(), new) for each in MUTATORS for new in each(code)]
        for fault, condition in placed_faults(comment):
            changes.append((fault, f"if (!({condition})) {code}"))
        for change, new in changes:
            mutated = [*lines[:index], new, *lines[index + 1 :], ""]
            yield Mutant(index + 1, change, "\n".join(mutated))
