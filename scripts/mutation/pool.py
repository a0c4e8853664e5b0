"""A seeded pool of inputs, made without any knowledge of the suite."""

from collections.abc import Callable, Iterator
from random import Random

from cases import MAX_DAYS, MAX_POPULATION, MAX_SIDE, Case

SEED = 16234


def noise(rng: Random, side: int) -> Case:
    """Random populations from a range that may be narrow."""
    spread = rng.choice([2, 4, 9, 30, 100, 100])
    base = rng.choice([0, MAX_POPULATION - spread])
    low = rng.randint(1, max(1, spread // rng.choice([1, 2, 5])))
    high = rng.choice([low, rng.randint(low, spread), MAX_POPULATION])
    cells = rng.choices(range(base, base + spread + 1), k=side * side)
    return Case("noise", side, low, high, bytes(cells))


def patch(rng: Random, side: int) -> Case:
    """A few live countries in dead land, mostly at an edge or a corner."""
    spread = rng.choice([3, 9, 45])
    low = rng.randint(1, max(1, spread // 4))
    high = rng.randint(low, spread)
    height, width = (rng.randint(1, min(side, 4)) for _ in range(2))
    top, left = (
        rng.choice([0, side - extent, side - extent, rng.randint(0, side - extent)])
        for extent in (height, width)
    )
    cells = bytearray([MAX_POPULATION]) * side**2
    for row in range(top, top + height):
        for column in range(left, left + width):
            if rng.random() < 0.85:
                cells[row * side + column] = rng.randint(0, spread)
    if rng.random() < 0.5:
        cells = bytearray(MAX_POPULATION - cell for cell in cells)
    return Case("patch", side, low, high, bytes(cells))


def checkerboard(rng: Random, side: int) -> Case:
    """One giant union, and a few outsiders that may react to its average."""
    gap = rng.choice([1, 2, 10, 50, 100])
    base = rng.choice([0, MAX_POPULATION - gap])
    cells = [base + gap * (sum(divmod(i, side)) % 2) for i in range(side * side)]
    for _ in range(rng.choice([0, 1, 3])):
        near = base + gap // 2 + rng.choice([-gap, 0, gap]) + rng.randint(-1, 1)
        cells[rng.randrange(len(cells))] = max(0, min(MAX_POPULATION, near))
    return Case("checkerboard", side, gap, gap, bytes(cells))


def exact_share(rng: Random, side: int) -> Case:
    """A union of 49 with a whole average, beside a country that reacts to just that.

    49 is the least size whose reciprocal, as a double, can leave a quotient one short.
    """
    share = rng.randint(3, 32)
    cells = [MAX_POPULATION] * side**2
    for row in range(7):
        for column in range(7):
            cells[row * side + column] = share + (1 if (row + column) % 2 else -1)
    cells[0] = share
    cells[7] = share + 2
    return Case("exact share", side, 1, 2, bytes(cells))


def dominoes(rng: Random, side: int) -> Case:
    """As many unions as fit: every country pairs with one neighbour."""
    step = rng.randint(3, 9)
    cells = [
        (row + column // 2) % 2 * step + column % 2
        for row in range(side)
        for column in range(side)
    ]
    return Case("dominoes", side, 1, 1, bytes(cells))


def front(rng: Random, side: int) -> Case:
    """A lower population that creeps down a winding corridor, one country a day."""
    corridor: list[int] = []
    for row in range(side):
        line = range(row * side, (row + 1) * side)
        corridor += [line, line[-1:], line[::-1], line[:1]][row % 4]
    # There and back takes two days a country, less four.
    corridor = corridor[: MAX_DAYS // 2 + 2]
    level = rng.randint(2, 98)
    cells = [MAX_POPULATION] * side**2
    for index in corridor:
        cells[index] = level
    cells[corridor[-1]] = level - 2
    for index in corridor[:2]:
        cells[index] = level - 1
    return Case("front", side, 1, 1, bytes(cells))


# Each shape, with how many to make of sides up to 8, of any side, and of the largest.
SHAPES: list[tuple[Callable[[Random, int], Case], int, int, int]] = [
    (noise, 2000, 40, 30),
    (patch, 2000, 60, 300),
    (checkerboard, 100, 50, 40),
    (dominoes, 5, 3, 2),
    (front, 10, 0, 1),
]


def generate() -> Iterator[Case]:
    """Yield inputs within every limit but the one on days, which the caller checks."""
    rng = Random(SEED)
    for shape, small, medium, largest in SHAPES:
        sides = [1 + i % 8 for i in range(small)]
        sides += [MAX_SIDE - 1 - i % (MAX_SIDE - 9) for i in range(medium)]
        sides += [MAX_SIDE] * largest
        for side in sides:
            yield shape(rng, side)
    for side in range(8, 28):
        yield exact_share(rng, side)
