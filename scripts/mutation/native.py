"""Compiling C sources, and running them through the driver."""

import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cases import Case

HERE = Path(__file__).parent

# -Og runs about as fast as -O1 here and compiles in half the time.
# Undefined behaviour either traps or is given one meaning.
SUBJECT_FLAGS = [
    "-Og",
    "-w",
    "-pipe",
    "-fPIC",
    "-fwrapv",
    "-fsigned-char",
    "-fno-asynchronous-unwind-tables",
    "-fsanitize=bounds,integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
]
MEASURING_LIMIT_US = 10_000_000
SLOWDOWN_ALLOWED = 10
GRACE_US = 20_000


@dataclass(frozen=True)
class Measurement:
    answer: int
    microseconds: int

    def limit_us(self) -> int:
        return GRACE_US + SLOWDOWN_ALLOWED * self.microseconds


@dataclass(frozen=True)
class Failure:
    case: Case
    cause: str


@dataclass(frozen=True)
class Batch:
    """Cases, and the file that holds them in the driver's format."""

    cases: list[Case]
    path: Path


def record(case: Case, answer: int, limit_us: int) -> bytes:
    numbers = bytes([case.side, case.low, case.high]) + case.cells
    return struct.pack("=3i", answer, limit_us, len(numbers)) + numbers


def compile_subject(source: str) -> bytes | None:
    """Return the assembly, or None if the source does not compile."""
    command = ["gcc", *SUBJECT_FLAGS, f"-I{HERE}", "-S", "-xc", "-", "-o", "-"]
    result = subprocess.run(
        command, input=source.encode(), capture_output=True, check=False
    )
    return result.stdout if result.returncode == 0 else None


class Bench:
    """Runs one program at a time in a scratch folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._driver = folder / "driver"
        self._library = folder / "subject.so"
        flags = ["-O2", "-rdynamic", "-ldl"]
        command = ["gcc", str(HERE / "driver.c"), *flags, "-o", str(self._driver)]
        subprocess.run(command, check=True)

    def load(self, assembly: bytes) -> None:
        """Make this the program that `measure` and `first_failure` run."""
        unlinked = self._folder / "subject.o"
        subprocess.run(["as", "-o", unlinked], input=assembly, check=True)
        subprocess.run(["ld", "-shared", unlinked, "-o", self._library], check=True)

    def measure(self, cases: list[Case]) -> list[Measurement]:
        path = self._folder / "measured.cases"
        path.write_bytes(b"".join(record(c, 0, MEASURING_LIMIT_US) for c in cases))
        lines = self._drive("measure", path).splitlines()
        return [Measurement(*map(int, line.split())) for line in lines]

    def batch(self, name: str, expected: list[tuple[Case, Measurement]]) -> Batch:
        path = self._folder / f"{name}.cases"
        records = (record(case, m.answer, m.limit_us()) for case, m in expected)
        path.write_bytes(b"".join(records))
        return Batch([case for case, _ in expected], path)

    def first_failure(self, batch: Batch) -> Failure | None:
        index, _, cause = self._drive("check", batch.path).strip().partition(" ")
        return Failure(batch.cases[int(index)], cause) if index else None

    def _drive(self, mode: str, cases: Path) -> str:
        command = [str(self._driver), mode, str(self._library), str(cases)]
        return subprocess.check_output(command, text=True)
