"""A separable blur, NumPy's sort of the edges that are light enough to merge, and a union-find.

Indices are unsigned, so that Numba need not test them for negative values.
"""

import numpy as np
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._cache import from_cache
from ._compile import compiled_exactly

Indices = NDArray[np.uint32]


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.ones((5, 5), np.uint8), k=4.0, min_size=10)
    return {}


def solve(call: Call, image: NDArray[np.uint8], k: float, min_size: int) -> dict[str, Indices]:
    with call.stage("weigh"):
        ends, gaps = connect(blurred_squares(image))
    with call.stage("sort"):
        light = np.flatnonzero((gaps > 0) & (gaps <= min(int(k * k) + 1, 2**16 - 1)))
        heaviest_first = light[np.argsort(~gaps[light], kind="stable")]
        order = np.concatenate([heaviest_first, np.arange(np.count_nonzero(gaps), len(gaps))])
    with call.stage("merge"):
        labels = segment(ends, gaps, order.astype(np.uint32), image.size, np.float32(k), min_size)
    return {"labels": labels.reshape(image.shape)}


@compiled_exactly
def blurred_squares(image: NDArray[np.uint8]) -> Array:
    height, width = image.shape
    sums, squares = np.zeros(image.shape, np.uint16), np.zeros(image.shape, np.float32)
    for y in range(2, height - 2):
        row, out = image[y], sums[y, 2:]
        for x in range(width - 4):
            out[x] = row[x] + row[x + 4] + 4 * (row[x + 1] + row[x + 3]) + 6 * row[x + 2]
    for y in range(2, height - 2):
        a, b, c, d, e = sums[y - 2], sums[y - 1], sums[y], sums[y + 1], sums[y + 2]
        for x in range(width):
            total = np.uint16(a[x] + e[x] + 4 * (b[x] + d[x]) + 6 * c[x])
            grey = np.float32(total) * np.float32(1 / 256)
            squares[y, x] = grey * grey
    return squares


@compiled_exactly
def connect(squares: Array) -> tuple[Indices, NDArray[np.uint16]]:
    """Returns each edge's two pixels, and the square of its weight."""
    (height, width), cells = squares.shape, squares.ravel()
    ends, gaps = np.empty((4 * len(cells), 2), np.uint32), np.empty(4 * len(cells), np.uint16)
    count = np.uint64(0)
    for y in range(height):
        for x in range(width):
            own = np.uint64(y * width + x)
            for down, across in (0, 1), (1, 0), (1, 1), (-1, 1):
                if 0 <= y + down < height and x + across < width:
                    other = np.uint64((y + down) * width + x + across)
                    ends[count, 0], ends[count, 1] = own, other
                    gaps[count] = np.int32(abs(cells[own] - cells[other]))
                    count += np.uint64(1)
    return ends[:count], gaps[:count]


@compiled_exactly
def segment(
    ends: Indices,
    gaps: NDArray[np.uint16],
    order: Indices,
    pixels: int,
    k: np.float32,
    min_size: int,
) -> Indices:
    parents, sizes = np.arange(pixels).astype(np.uint32), np.ones(pixels, np.uint32)
    thresholds = np.full(pixels, k, np.float32)

    # Numba inlines these two, with no counting of references.
    def find(at: np.uint32) -> np.uint32:
        while parents[at] != at:
            parents[at] = parents[parents[at]]
            at = parents[at]
        return at

    def merge(a: np.uint32, b: np.uint32) -> np.uint32:
        small, large = (a, b) if sizes[a] < sizes[b] else (b, a)
        parents[small] = large
        sizes[large] += sizes[small]
        return large

    for edge in order:
        a, b, weight = find(ends[edge, 0]), find(ends[edge, 1]), np.sqrt(np.float32(gaps[edge]))
        if a != b and weight <= thresholds[a] and weight <= thresholds[b]:
            root = merge(a, b)
            thresholds[root] = weight + k / np.float32(sizes[root])
    for edge in range(len(ends)):
        a, b = find(ends[edge, 0]), find(ends[edge, 1])
        if a != b and min(sizes[a], sizes[b]) < min_size:
            merge(a, b)
    labels, of_root, count = np.empty(pixels, np.uint32), np.full(pixels, -1, np.int32), 0
    for pixel in range(pixels):
        root = find(np.uint32(pixel))
        if of_root[root] < 0:
            of_root[root], count = count, count + 1
        labels[pixel] = of_root[root]
    return labels
