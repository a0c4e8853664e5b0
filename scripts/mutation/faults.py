"""Faults that skip a statement at one edge or corner of the grid, or past a count.

A subject marks such a statement with a comment. Rows and columns count from 0.

    // @cell(ROW, COLUMN) what goes wrong there
    // @step(ROW, COLUMN, NEXT_ROW, NEXT_COLUMN) its direction, if it has only one
    // @cap(COUNTER)
"""

import re
from collections.abc import Iterator

from cases import MAX_DAYS, MAX_SIDE

# A description, and the C condition under which the statement is skipped.
Fault = tuple[str, str]

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}

# Each place, with the directions that lead from it off the grid.
PLACES = {
    "top edge": ["up"],
    "bottom edge": ["down"],
    "left edge": ["left"],
    "right edge": ["right"],
    "top left corner": ["up", "left"],
    "top right corner": ["up", "right"],
    "bottom left corner": ["down", "left"],
    "bottom right corner": ["down", "right"],
}
CAPS = [100, 1000, MAX_DAYS - 1]


def within(place: str, row: str, column: str) -> str:
    edges = {
        "up": f"({row}) == 0",
        "down": f"({row}) == n - 1",
        "left": f"({column}) == 0",
        "right": f"({column}) == n - 1",
    }
    return " && ".join(edges[side] for side in PLACES[place])


def cell_faults(row: str, column: str, effect: str) -> Iterator[Fault]:
    for place, outward in PLACES.items():
        condition = within(place, row, column)
        yield f"{place} {effect}", condition
        if "down" in outward or "right" in outward:
            largest = f"n == {MAX_SIDE} && {condition}"
            yield f"{place} {effect} when N = {MAX_SIDE}", largest


def step_faults(ends: list[str], directions: list[str]) -> Iterator[Fault]:
    row, column, next_row, next_column = ends
    for direction in directions:
        down, right = DIRECTIONS[direction]
        heading = (
            f"({next_row}) - ({row}) == {down} && "
            f"({next_column}) - ({column}) == {right}"
        )
        for place, outward in PLACES.items():
            enters = f"{heading} && {within(place, next_row, next_column)}"
            leaves = f"{heading} && {within(place, row, column)}"
            if OPPOSITE[direction] in outward:
                yield f"no step {direction} leaves the {place}", leaves
            else:
                yield f"no step {direction} enters the {place}", enters


def placed_faults(comment: str) -> Iterator[Fault]:
    match = re.fullmatch(r" @(\w+)\((.*)\) ?(.*)", comment)
    if not match:
        return
    kind, arguments, words = match[1], match[2].split(", "), match[3]
    if kind == "cell":
        yield from cell_faults(arguments[0], arguments[1], words)
    elif kind == "step":
        yield from step_faults(arguments, words.split() or list(DIRECTIONS))
    elif kind == "cap":
        for cap in CAPS:
            yield f"{arguments[0]} stops at {cap}", f"{arguments[0]} >= {cap}"
    else:
        raise ValueError(f"unknown marker @{kind}")
