"""Conjugate gradients on tiles of 4 × 4 pixels, with A as nine matrix products.

A tile is a row of 16 numbers. The tiles lie in one array, inside a ring of zeros, so that each
neighbour of a run of tiles is another run.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import get_blas_funcs
from scipy.sparse.linalg import LinearOperator, cg

from worker.call import Array, Call
from worker.srr import DAMPING, DATA_WEIGHT, SCALE, shifts, whole

TILE = SCALE * SCALE
# So many tiles stay in the cache through their nine products.
RUN = 1024


def solve(call: Call, frames: NDArray[np.uint8], vectors: Array) -> dict[str, Array]:
    _, height, width = frames.shape
    x, y = vectors.astype(np.float64).T
    with call.stage("right-side"):
        sampling, system = (block.astype(call.dtype) for block in blocks(x, y))
        h = multiply(sampling, samples(frames, x, y).astype(call.dtype))
    with call.stage("solve"):

        def times(f: Array) -> Array:
            return multiply(system, f.reshape(h.shape)).ravel()

        operator: Any = LinearOperator((h.size, h.size), times, dtype=call.dtype)
        f, info = cg(operator, h.ravel(), rtol=64 * float(np.finfo(call.dtype).eps), maxiter=100)
        if info != 0:
            raise ArithmeticError("cg did not converge")
        tiles = f.reshape(height + 2, width + 2, SCALE, SCALE)[1:-1, 1:-1]
        return {"image": tiles.swapaxes(1, 2).reshape(SCALE * height, SCALE * width)}


def blocks(x: Array, y: Array) -> tuple[Array, Array]:
    """For each of a tile's nine neighbours, what takes its samples to h, and its pixels to A·f."""
    across, down = SCALE * (x - whole(x)), SCALE * (y - whole(y))

    def weights(offset: Array, fraction: Array) -> Array:
        """By frame, neighbour and pixel, on one axis. The neighbours reach two tiles away."""
        first = np.floor(offset)[:, None, None] + SCALE * np.arange(-2, 3)[:, None]
        index, last = np.arange(SCALE) - first, fraction[:, None, None]
        return np.select(
            [index == 0, index == SCALE], [1 - last, last], (index > 0) & (index < SCALE)
        )

    # The original has the fractions on the wrong axes.
    b = np.einsum("kip,kjq->ijkpq", weights(down, across % 1), weights(across, down % 1))
    b = b.reshape(5, 5, -1, TILE) / TILE
    sampling = b[1:4, 1:4]
    theirs = [b[2 - i : 5 - i, 2 - j : 5 - j].reshape(-1, TILE) for i, j in np.ndindex(3, 3)]
    system = DATA_WEIGHT * np.array(theirs).swapaxes(1, 2) @ sampling.reshape(-1, TILE)
    system[4] += DAMPING * np.eye(TILE)
    return sampling.reshape(9, -1, TILE), system


def samples(frames: NDArray[np.uint8], x: Array, y: Array) -> NDArray[np.uint8]:
    """The shifted frames, as a tile of 16 samples for each pixel."""
    count, height, width = frames.shape
    down, across = shifts(x, y)
    tiles = np.zeros((height + 2, width + 2, count), np.uint8)
    for k, frame in enumerate(frames):
        rows = frame.take(np.arange(height) - down[k], axis=0, mode="clip")
        tiles[1:-1, 1:-1, k] = rows.take(np.arange(width) - across[k], axis=1, mode="clip")
    return tiles


def multiply(nine: Array, tiles: Array) -> Array:
    """Row-major arrays are passed as their transposes, which ?gemm adds to in place."""
    gemm: Any = get_blas_funcs("gemm", dtype=tiles.dtype)
    stride, product = tiles.shape[1], np.empty_like(tiles)
    source, target = tiles.reshape(-1, TILE), product.reshape(-1, TILE)
    steps = [i * stride + j for i in (-1, 0, 1) for j in (-1, 0, 1)]
    end = len(source) - stride - 1
    for first in range(stride + 1, end, RUN):
        last = min(first + RUN, end)
        for index, (block, step) in enumerate(zip(nine, steps, strict=True)):
            run = source[first + step : last + step]
            gemm(1.0, block.T, run.T, float(index > 0), target[first:last].T, overwrite_c=True)
    product[[0, -1]] = product[:, [0, -1]] = 0
    return product
