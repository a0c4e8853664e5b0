"""Measure a test suite by the mutants of correct programs that it kills."""

import argparse
import sys
import tempfile
import time
from collections import Counter
from enum import Enum
from pathlib import Path

import pool
from cases import MAX_DAYS, Case, read_tests
from mutants import mutate
from native import Batch, Bench, Measurement, compile_subject

SUBJECTS = sorted((Path(__file__).parent / "subjects").glob("*.c"))


class Fate(Enum):
    NOT_COMPILING = "not compiling"
    DUPLICATE = "same code"
    KILLED = "killed"
    WRONG = "shown wrong"
    NO_WITNESS = "no witness"


def calibrate(bench: Bench, cases: list[Case]) -> list[tuple[Case, Measurement]]:
    """Pair each case with the subjects' common answer and their longest time."""
    runs = []
    for subject in SUBJECTS:
        assembly = compile_subject(subject.read_text())
        if assembly is None:
            raise ValueError(f"{subject.name} does not compile")
        bench.load(assembly)
        runs.append(bench.measure(cases))
    expected = []
    for case, *results in zip(cases, *runs, strict=True):
        if len({result.answer for result in results}) > 1:
            if max(result.answer for result in results) > MAX_DAYS:
                continue
            raise ValueError(f"the subjects disagree on:\n{case.text()}")
        expected.append((case, max(results, key=lambda result: result.microseconds)))
    return expected


def prepare_suite(bench: Bench, folder: Path) -> Batch:
    cases, answers = read_tests(folder)
    expected = calibrate(bench, cases)
    found = {case.name: result.answer for case, result in expected}
    for case, answer in zip(cases, answers, strict=True):
        if found.get(case.name) != answer:
            raise ValueError(f"the subjects do not all answer {answer} on {case.name}")
    return bench.batch("suite", expected)


def prepare_pool(bench: Bench) -> Batch:
    """Put the smallest grids first, so that witnesses are easy to read."""
    cases = sorted(dict.fromkeys(pool.generate()), key=lambda case: case.side)
    legal = [pair for pair in calibrate(bench, cases) if pair[1].answer <= MAX_DAYS]
    return bench.batch("pool", legal)


def try_mutants(
    bench: Bench, subject: Path, suite: Batch, inputs: Batch, witnesses: Path
) -> Counter[Fate]:
    """Decide the fate of each mutant of a subject, and print the survivors."""
    source = subject.read_text()
    seen = {compile_subject(source)}
    fates: Counter[Fate] = Counter()
    for number, mutant in enumerate(mutate(source), 1):
        assembly = compile_subject(mutant.source)
        if assembly is None or assembly in seen:
            fates[Fate.DUPLICATE if assembly else Fate.NOT_COMPILING] += 1
            continue
        seen.add(assembly)
        bench.load(assembly)
        if bench.first_failure(suite):
            fates[Fate.KILLED] += 1
            continue
        failure = bench.first_failure(inputs)
        fate = Fate.WRONG if failure else Fate.NO_WITNESS
        fates[fate] += 1
        report = f"{fate.value}: {subject.name}:{mutant.line}: {mutant.change}"
        if failure:
            case = failure.case
            witness = witnesses / f"{subject.stem}-{number}.in"
            witness.write_text(case.text())
            report += f" [{failure.cause}: {witness.name}, {case.name}, N={case.side}]"
        print(report, flush=True)
    return fates


def print_table(results: dict[str, Counter[Fate]]) -> None:
    rows = [["subject", "mutants", *(fate.value for fate in Fate)]]
    total = sum(results.values(), Counter[Fate]())
    for name, fates in [*results.items(), ("total", total)]:
        rows.append([name, str(fates.total()), *(str(fates[fate]) for fate in Fate)])
    for name, *figures in rows:
        print(name.ljust(16) + "".join(figure.rjust(15) for figure in figures))


def run(tests: Path, witnesses: Path | None) -> None:
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        suite, inputs = prepare_suite(bench, tests), prepare_pool(bench)
        witnesses = witnesses or Path(tempfile.mkdtemp(prefix="witnesses-"))
        witnesses.mkdir(parents=True, exist_ok=True)
        results = {
            subject.stem: try_mutants(bench, subject, suite, inputs, witnesses)
            for subject in SUBJECTS
        }
    print(f"\n{len(suite.cases)} tests, {len(inputs.cases)} inputs in the pool")
    print(f"{time.monotonic() - start:.0f} s; witnesses are in {witnesses}\n")
    print_table(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "tests", type=Path, help="folder of 1.in, 1.out, 2.in, ..., cheapest first"
    )
    parser.add_argument(
        "--witnesses", type=Path, help="where to save them (default: a new temp folder)"
    )
    arguments = parser.parse_args()
    try:
        run(arguments.tests, arguments.witnesses)
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
