"""The solver that a scientist would write: SciPy labels the unions, NumPy averages them.

Countries sit on the even rows and columns of an image and borders between them, so that
a union is one connected component.
"""

import sys

import numpy as np
from scipy import ndimage  # type: ignore[import-untyped]


def main() -> None:
    size, low, high = map(int, sys.stdin.readline().split())
    grid = np.loadtxt(sys.stdin, dtype=np.int16, ndmin=2)
    image = np.zeros((2 * size - 1, 2 * size - 1), dtype=bool)
    image[::2, ::2] = True
    days = 0
    while True:
        for axis, borders in enumerate((image[1::2, ::2], image[::2, 1::2])):
            difference = np.abs(np.diff(grid, axis=axis))
            borders[:] = (low <= difference) & (difference <= high)
        labels, count = ndimage.label(image)
        if count == grid.size:
            break
        union = labels[::2, ::2].ravel() - 1
        totals = np.bincount(union, weights=grid.ravel())
        averages = (totals // np.bincount(union)).astype(np.int16)
        grid = averages[union].reshape(size, size)
        days += 1
    print(days)


main()
