"""Runs many candidates in one process. `src/repair/worker.rs` describes the batch and the log."""

from __future__ import annotations

import io
import json
import os
import sys
import threading
from itertools import repeat
from operator import length_hint
from types import CodeType
from typing import Any

MOST_DIVISIONS = 64
RECURSION_LIMIT = sys.getrecursionlimit()


class Probes:
    """What a candidate calls. A step too many raises StopIteration."""

    def __init__(self, steps: int) -> None:
        self.steps = repeat(None, steps)
        self.tick = self.steps.__next__
        self.dividend: Any = 0
        self.divisions: set[str] = set()

    def value(self, is_size: int, value: Any) -> Any:
        if not is_size:
            self.dividend = value
        elif value != 1 and len(self.divisions) < MOST_DIVISIONS:
            self.divisions.add(f"{self.dividend}/{value}")
        return value


def give(case: str, names: list[str]) -> None:
    """Makes a case the standard input, and the content of each named file."""
    for name in names:
        with open(case, "rb") as original, open(name, "wb") as copy:
            copy.write(original.read())
    descriptor = os.open(case, os.O_RDONLY)
    # The last candidate may have closed its input, which frees the number 0.
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = os.fdopen(0, closefd=False)


def run(code: CodeType, days: str, probes: Probes) -> str:
    printed = io.BytesIO()
    sys.stdout = output = io.TextIOWrapper(printed, write_through=True)
    sys.stderr = io.StringIO()
    variables = {"__name__": "__main__", "__file__": "main.py", "popmove_fix": probes}
    has_crashed = False
    try:
        exec(code, variables)  # noqa: S102
        for thread in threading.enumerate()[1:]:
            thread.join()
    except SystemExit as stop:
        has_crashed = bool(stop.code)
    except Exception:  # noqa: BLE001
        has_crashed = True
    sys.setrecursionlimit(RECURSION_LIMIT)
    # This closes its files now, and not in the middle of another run.
    variables.clear()
    if not length_hint(probes.steps):
        return "endless"
    if has_crashed or output.closed:
        return "crash"
    answer = printed.getvalue().rstrip().rpartition(b"\n")[2].strip()
    return "right" if answer == days.encode() else "wrong"


def main() -> None:
    with open("batch", encoding="utf-8") as batch:
        (mode, *names), limits = next(batch).split(), next(batch).split()
        candidates = list(batch)
    with open("log", "w", encoding="utf-8") as log:
        for candidate in candidates:
            try:
                code = compile(
                    json.loads(candidate), "main.py", "exec", dont_inherit=True
                )
            except SyntaxError:
                print(file=log, flush=True)
                continue
            for place, (days, steps) in enumerate(zip(limits[::2], limits[1::2])):
                give(f"case-{place}", names)
                probes = Probes(int(steps))
                ending = run(code, days, probes)
                taken = int(steps) - length_hint(probes.steps)
                print(*probes.divisions, taken, ending, file=log)
                if ending != "right" and mode == "first":
                    break
            print(file=log, flush=True)
            if ending == "right" and mode == "first":
                return


main()
