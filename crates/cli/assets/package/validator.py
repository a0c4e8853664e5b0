"""Exits with 42 if standard input is a valid test, and with 43 if not."""

import re
import sys

# The limits: N, population, R, days.
MAX_N, MAX_POPULATION, MAX_R, MAX_DAYS = 0, 0, 0, 0


def require(condition: bool, message: str) -> None:
    if not condition:
        print(message, file=sys.stderr)
        sys.exit(43)


def lasts_too_long(rows: "list[list[int]]", low: int, high: int) -> bool:
    grid = {(r, c): p for r, row in enumerate(rows) for c, p in enumerate(row)}
    starts = list(grid)
    for _ in range(MAX_DAYS + 1):
        seen, moved = set(), []
        for start in starts:
            if start in seen:
                continue
            seen.add(start)
            union = [start]
            for r, c in union:
                for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    gap = abs(grid[r, c] - grid[near]) if near in grid else 0
                    if near not in seen and low <= gap <= high:
                        seen.add(near)
                        union.append(near)
            if len(union) > 1:
                average = sum(grid[member] for member in union) // len(union)
                grid.update(dict.fromkeys(union, average))
                moved += union
        if not moved:
            return False
        starts = moved
    return True


def main() -> None:
    text = sys.stdin.buffer.read().decode("latin-1")
    number = "(?:0|[1-9][0-9]{0,8})"
    layout = re.fullmatch(f"(?:{number}(?: {number})*\n)+", text)
    require(layout is not None, "not lines of single-spaced plain numbers")
    header, *rows = [list(map(int, line.split())) for line in text.splitlines()]
    require(len(header) == 3, "the first line is not N L R")
    n, low, high = header
    require(1 <= n <= MAX_N, "N is out of range")
    require(1 <= low <= high <= MAX_R, "L or R is out of range")
    require([len(row) for row in rows] == [n] * n, "the grid is not N by N")
    require(max(map(max, rows)) <= MAX_POPULATION, "a population is out of range")
    require(not lasts_too_long(rows, low, high), "the run lasts too many days")
    sys.exit(42)


main()
