"""Inputs of the problem, and folders of tests."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

MAX_SIDE = 50
MAX_POPULATION = 100
MAX_DAYS = 2000


@dataclass(frozen=True)
class Case:
    """One input, with its populations row by row."""

    name: str
    side: int
    low: int
    high: int
    cells: bytes

    def __post_init__(self) -> None:
        if not (
            1 <= self.side <= MAX_SIDE
            and 1 <= self.low <= self.high <= MAX_POPULATION
            and len(self.cells) == self.side**2
            and max(self.cells) <= MAX_POPULATION
        ):
            raise ValueError(f"{self.name} breaks the contest limits")

    def text(self) -> str:
        starts = range(0, len(self.cells), self.side)
        rows = [" ".join(map(str, self.cells[i : i + self.side])) for i in starts]
        return "\n".join([f"{self.side} {self.low} {self.high}", *rows, ""])


def read_tests(folder: Path) -> tuple[list[Case], list[int]]:
    """Read 1.in, 1.out, 2.in, ... and return the inputs and their answers."""
    cases, answers = [], []
    for number in count(1):
        path = folder / f"{number}.in"
        if not path.exists():
            break
        side, low, high, *cells = map(int, path.read_text().split())
        cases.append(Case(path.name, side, low, high, bytes(cells)))
        answers.append(int(path.with_suffix(".out").read_text()))
    if not cases:
        raise ValueError(f"{folder} holds no 1.in")
    return cases, answers
