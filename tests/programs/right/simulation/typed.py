from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

BASE_DIR: Path = Path(__file__).resolve().parent
INPUT_PATH: Path = BASE_DIR / "input.txt"


@dataclass
class Problem:
    n: int
    low: int
    high: int
    people: list[int]


def load(path: Path = INPUT_PATH) -> Problem:
    n, low, high, *people = map(int, path.read_text(encoding="utf-8").split())
    return Problem(n, low, high, people)


def solve(p: Problem) -> int:
    n, a, low, high = p.n, p.people, p.low, p.high
    adj: list[list[int]] = [
        [y * n + x for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < n]
        for r in range(n)
        for c in range(n)
    ]
    stamp: list[int] = [-1] * (n * n)
    todo: list[int] = list(range(n * n))
    day: int = 0
    while True:
        changed: list[int] = []
        for s in todo:
            if stamp[s] == day:
                continue
            stamp[s] = day
            group = [s]
            for u in group:
                for v in adj[u]:
                    if stamp[v] != day and low <= abs(a[u] - a[v]) <= high:
                        stamp[v] = day
                        group.append(v)
            if len(group) > 1:
                avg = sum(a[u] for u in group) // len(group)
                for u in group:
                    a[u] = avg
                changed += group
        if not changed:
            return day
        todo = changed
        day += 1


if __name__ == "__main__":
    print(solve(load()))
