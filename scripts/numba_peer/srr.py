"""Chebyshev iteration, with threads sharing bands of rows.

A sample of Bₖf is a weighted sum of four neighbouring boxes, each the sum of 4 × 4 pixels. So
A − 2.5·I takes the boxes' sums, applies one 3 × 3 stencil, and spreads the result over each box.
Every image lies inside a margin of zeros, and a box is named by its top left pixel.
"""

import numpy as np
from numba import prange
from numpy.typing import NDArray

from worker.call import Array, Call, DType
from worker.srr import DAMPING, DATA_WEIGHT, SCALE, shifts, whole

from ._cache import from_cache
from ._compile import compiled, compiled_in_parallel

Integers = NDArray[np.int64]

MARGIN = SCALE
BAND = 32
# A's eigenvalues lie within this share of this centre.
CENTRE = DAMPING + DATA_WEIGHT / 2
RADIUS = 1 - DAMPING / CENTRE
# Each step multiplies the residual by this.
RATE = (1 - np.sqrt(1 - RADIUS**2)) / RADIUS


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.zeros((1, 2, 2), np.uint8), np.zeros((1, 2)))
    return {}


def solve(call: Call, frames: NDArray[np.uint8], vectors: Array) -> dict[str, Array]:
    _, height, width = frames.shape
    x, y = vectors.astype(np.float64).T
    with call.stage("right-side"):
        corners, weights = boxes(x, y)
        shape = SCALE * height + 2 * MARGIN, SCALE * width + 2 * MARGIN
        sums, h = np.zeros(shape, call.dtype), np.zeros(shape, call.dtype)
        right_side(frames, np.stack(shifts(x, y), axis=1), corners, weights / CENTRE, sums, h)
    with call.stage("solve"):
        rows = np.tile(stencil(corners, weights) / CENTRE, width + 2).astype(call.dtype)
        sums[:] = 0
        before, current, omega = sums, h.copy(), 2.0
        for _ in range(1, int(np.log(32 * np.finfo(call.dtype).eps) / np.log(RATE)) + 1):
            omega = 1 / (1 - RADIUS**2 * omega / 4)
            factors = np.array([1 - omega, omega * RADIUS, omega], call.dtype)
            step(rows, h, current, before, factors)
            before, current = current, before
        return {"image": current[MARGIN:-MARGIN, MARGIN:-MARGIN]}


def boxes(x: Array, y: Array) -> tuple[Integers, Array]:
    """The first of the 2 × 2 boxes in each frame's sample (0, 0), and their weights."""
    across, down = SCALE * (x - whole(x)), SCALE * (y - whole(y))
    # The original has the fractions on the wrong axes.
    u, v = (np.stack([1 - z % 1, z % 1], axis=1) for z in (across, down))
    corners = np.floor(np.stack([down, across], axis=1)).astype(np.int64)
    return corners, u[:, :, None] * v[:, None, :] / SCALE**2


@compiled
def stencil(corners: Integers, weights: Array) -> Array:
    """The weights by the box's row modulo 4, by its neighbour, and by its column modulo 4."""
    sums = np.zeros((SCALE, 3, 3, SCALE))
    for k, i, j, p, q in np.ndindex(len(corners), 2, 2, 2, 2):
        row, column = (corners[k, 0] + i) % SCALE, (corners[k, 1] + j) % SCALE
        sums[row, 1 + p - i, 1 + q - j, column] += DATA_WEIGHT * weights[k, i, j] * weights[k, p, q]
    return sums


@compiled_in_parallel
def right_side(
    frames: NDArray[np.uint8],
    moves: Integers,
    corners: Integers,
    weights: Array,
    sums: Array,
    h: Array,
) -> None:
    count, height, width = frames.shape
    for y in prange(len(sums)):
        for k, i in np.ndindex(count, 2):
            r, phase = divmod(y - MARGIN - corners[k, 0] - i, SCALE)
            if phase == 0 and 0 <= r < height:
                source = frames[k, min(max(r - moves[k, 0], 0), height - 1)]
                target = sums[y, MARGIN + corners[k, 1] :]
                for c in range(width):
                    grey = source[min(max(c - moves[k, 1], 0), width - 1)]
                    target[SCALE * c] += weights[k, i, 0] * grey
                    target[SCALE * c + 1] += weights[k, i, 1] * grey
    for y in prange(MARGIN, len(h) - MARGIN):
        columns, out = np.empty_like(h[y]), h[y, MARGIN:-MARGIN]
        add_four_rows(sums[y - 3 : y + 1], columns)
        for x in range(len(out)):
            out[x] = (columns[x + 1] + columns[x + 2]) + (columns[x + 3] + columns[x + 4])


@compiled
def add_four_rows(rows: Array, out: Array) -> None:
    for x in range(len(out)):
        out[x] = (rows[0, x] + rows[1, x]) + (rows[2, x] + rows[3, x])


@compiled_in_parallel
def step(stencils: Array, h: Array, current: Array, before: Array, factors: Array) -> None:
    """Overwrites the iterate before the current one with the next."""
    height = len(h) - 2 * MARGIN
    for band in prange((height + BAND - 1) // BAND):
        first = MARGIN + band * BAND
        step_band(stencils, h, current, before, factors, first, min(first + BAND, MARGIN + height))


@compiled
def step_band(
    stencils: Array, h: Array, current: Array, before: Array, factors: Array, first: int, end: int
) -> None:
    """The last rows of boxes, and of their weighted sums, are kept in rings."""
    width = h.shape[1]
    columns = np.empty(width, h.dtype)
    sums, weighted = np.zeros((3, width), h.dtype), np.zeros((SCALE, width), h.dtype)
    of_before, of_current, of_residual = factors[0], factors[1], factors[2]
    for y in range(first - SCALE - 1, end):
        add_four_rows(current[y + 1 : y + 5], columns)
        above, level, below = sums[(y - 1) % 3], sums[y % 3], sums[(y + 1) % 3]
        for x in range(width - 3):
            below[x] = (columns[x] + columns[x + 1]) + (columns[x + 2] + columns[x + 3])
        if y < first - 3:
            continue
        weights, out = stencils[y % SCALE], weighted[y % SCALE]
        for x in range(width - 2):
            total = weights[0, 0, x + 1] * above[x] + weights[0, 1, x + 1] * above[x + 1]
            total += weights[0, 2, x + 1] * above[x + 2]
            for j in range(3):
                total += weights[1, j, x + 1] * level[x + j] + weights[2, j, x + 1] * below[x + j]
            out[x + 1] = total
        if y >= first:
            add_four_rows(weighted, columns)
            f, g, out = current[y, MARGIN:], h[y, MARGIN:], before[y, MARGIN:-MARGIN]
            for x in range(len(out)):
                spread = (columns[x + 1] + columns[x + 2]) + (columns[x + 3] + columns[x + 4])
                out[x] = of_before * out[x] + of_current * f[x] + of_residual * (g[x] - spread)
