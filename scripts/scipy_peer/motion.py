"""Block matching in NumPy: every block and every offset at once, in 16-bit integers.

A frame is split by its row and column modulo 5 into planes, in which a step is one block.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from worker.call import Array, Call

Greys = NDArray[np.int16]

SIDE = 5
OFFSETS = 2 * SIDE
REACH = OFFSETS + SIDE - 1


def solve(call: Call, frames: NDArray[np.uint8]) -> dict[str, Array]:
    with call.stage("search"):
        first, searches = windows(frames[0]), []
        searches.append([seek(first, first)] * 2)
        for frame in frames[1:]:
            other = windows(frame)
            searches.append([seek(other, first), seek(first, other)])
        blocks = np.array(searches, call.dtype)
    with call.stage("median"):
        middle = (blocks.shape[2] - 1) // 2
        medians = np.partition(blocks, middle, axis=2)[:, :, middle]
        return {"motion": np.maximum(medians[:, 0], -medians[:, 1]), "blocks": blocks}


def windows(frame: NDArray[np.uint8]) -> Greys:
    """The 14 × 14 pixels that each block is sought in, with the blocks on the last axis."""
    down, across = (side // SIDE - 2 for side in frame.shape)
    squares = sliding_window_view(frame, (REACH, REACH))[::SIDE, ::SIDE][:down, :across]
    return squares.transpose(2, 3, 0, 1).astype(np.int16, order="C").reshape(REACH, REACH, -1)


def seek(own: Greys, other: Greys) -> Array:
    block, count = own[SIDE : 2 * SIDE, SIDE : 2 * SIDE], own.shape[2]
    distances = np.zeros((OFFSETS, OFFSETS, count), np.int16)
    step = np.empty_like(distances)
    for i, j in np.ndindex(SIDE, SIDE):
        np.subtract(other[i : i + OFFSETS, j : j + OFFSETS], block[i, j], out=step)
        distances += np.abs(step, out=step)
    top, left = np.divmod(distances.reshape(-1, count).argmin(axis=0), OFFSETS)

    within = (REACH * np.arange(SIDE)[:, None] + np.arange(SIDE))[:, :, None]
    places = (within + REACH * top + left) * count + np.arange(count)
    patch = other.take(places).astype(np.float32)
    gradients: Any = np.gradient(patch, axis=(0, 1))
    (y, x), z = gradients, block - patch
    # The sums are exact in f32, and their products in f64.
    pairs = (x, x), (x, y), (y, y), (z, x), (z, y)
    a, b, c, p, q = (np.einsum("ijn,ijn->n", u, v).astype(np.float64) for u, v in pairs)
    determinant = a * c - b * b
    determinant[determinant == 0] = np.inf
    fractions = np.stack([c * p - b * q, a * q - b * p]) / determinant
    vectors: Array = (np.stack([left, top]) - SIDE + fractions).T
    return vectors
