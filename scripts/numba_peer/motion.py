"""Block matching in 16-bit integers, with the searches shared between threads.

Each row of a frame is split by its column modulo 5. The same pixel of a whole row of blocks is then
one run of memory, so the loop over those blocks vectorises.
"""

import numpy as np
from numba import prange
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._cache import from_cache
from ._compile import compiled, compiled_in_parallel

Greys = NDArray[np.uint8]
Planes = NDArray[np.int16]

SIDE = 5
OFFSETS = 2 * SIDE
# A row of blocks is padded to whole vectors of this length.
LANES = 32


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.zeros((2, 3 * SIDE, 3 * SIDE), np.uint8))
    return {}


def solve(call: Call, frames: Greys) -> dict[str, Array]:
    count, height, width = frames.shape
    with call.stage("search"):
        blocks = np.empty((count, 2, (height // SIDE - 2) * (width // SIDE - 2), 2), call.dtype)
        seek_in_every_frame(frames, blocks)
    with call.stage("median"):
        middle = (blocks.shape[2] - 1) // 2
        components = np.ascontiguousarray(blocks.swapaxes(2, 3))
        components.partition(middle)
        medians = components[..., middle]
        return {"motion": np.maximum(medians[:, 0], -medians[:, 1]), "blocks": blocks}


@compiled_in_parallel
def seek_in_every_frame(frames: Greys, blocks: Array) -> None:
    first = split(frames[0])
    for k in prange(len(frames)):
        planes = split(frames[k])
        seek(frames[k], planes, frames[0], first, blocks[k, 0])
        if k == 0:
            copy(blocks[k, 0], blocks[k, 1])
        else:
            seek(frames[0], first, frames[k], planes, blocks[k, 1])


@compiled
def copy(source: Array, target: Array) -> None:
    for block in range(len(source)):
        target[block, 0], target[block, 1] = source[block, 0], source[block, 1]


@compiled
def split(frame: Greys) -> Planes:
    height, width = frame.shape
    planes = np.zeros((height, SIDE, width // SIDE + LANES), np.int16)
    for y in range(height):
        for phase in range(SIDE):
            for block in range(width // SIDE):
                planes[y, phase, block] = frame[y, SIDE * block + phase]
    return planes


@compiled
def seek(own: Greys, own_planes: Planes, other: Greys, planes: Planes, out: Array) -> None:
    across = own.shape[1] // SIDE - 2
    padded = (across + LANES - 1) // LANES * LANES
    least, best = np.empty(padded, np.int16), np.empty(padded, np.int16)
    for row in range(own.shape[0] // SIDE - 2):
        search(own_planes[SIDE * (row + 1) :], planes[SIDE * row :], least, best)
        for block in range(across):
            y, x = SIDE * (row + 1), SIDE * (block + 1)
            dy, dx = best[block] // OFFSETS - SIDE, best[block] % OFFSETS - SIDE
            fraction = refine(own, y, x, other, y + dy, x + dx)
            out[row * across + block, 0] = dx + fraction[0]
            out[row * across + block, 1] = dy + fraction[1]


@compiled
def search(own: Planes, other: Planes, least: NDArray[np.int16], best: NDArray[np.int16]) -> None:
    """Finds the best offset for each block of a row."""
    least[:], distances = np.iinfo(np.int16).max, np.empty_like(least)
    for top in range(OFFSETS):
        for left in range(OFFSETS):
            distances[:] = 0
            for i in range(SIDE):
                for block in range(len(best)):
                    total = distances[block]
                    for j in range(SIDE):
                        column, side = np.uint64(left + j), np.uint64(SIDE)
                        p = own[i, j, block + 1]
                        q = other[top + i, column % side, column // side + np.uint64(block)]
                        total = np.int16(total + np.int16(max(p, q) - min(p, q)))
                    distances[block] = total
            for block, total in enumerate(distances):
                best[block] = OFFSETS * top + left if total < least[block] else best[block]
                least[block] = min(least[block], total)


@compiled
def refine(own: Greys, y: int, x: int, other: Greys, top: int, left: int) -> tuple[float, float]:
    """The gradients are doubled, so that every sum is a whole number."""
    a = b = c = p = q = 0
    for i in range(SIDE):
        above, below = max(i - 1, 0), min(i + 1, SIDE - 1)
        for j in range(SIDE):
            before, after = max(j - 1, 0), min(j + 1, SIDE - 1)
            gx = grey(other, top + i, left + after) - grey(other, top + i, left + before)
            gy = grey(other, top + below, left + j) - grey(other, top + above, left + j)
            gx, gy = gx * (3 - after + before), gy * (3 - below + above)
            z = grey(own, y + i, x + j) - grey(other, top + i, left + j)
            a, b, c, p, q = a + gx * gx, b + gx * gy, c + gy * gy, p + z * gx, q + z * gy
    determinant = a * c - b * b
    if determinant == 0:
        return 0.0, 0.0
    return 2 * (c * p - b * q) / determinant, 2 * (a * q - b * p) / determinant


@compiled
def grey(frame: Greys, y: int, x: int) -> int:
    """Unsigned indices spare Numba's test for negative ones."""
    return int(np.int64(frame[np.uint64(y), np.uint64(x)]))
