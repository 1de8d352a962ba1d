"""A plain loop over the pixels, which drops a repeated candidate by its stamp, and abandons a cost
that cannot win. The draws make the pixels serial.

A source is its place in the sample in row order. Indices are unsigned, so that Numba need not test
them for negative values.
"""

import numpy as np
from numpy.typing import NDArray

from worker.call import Call, DType

from ._cache import from_cache
from ._compile import compiled, inlined

Greys = NDArray[np.uint8]
Places = NDArray[np.uint32]

MULTIPLIER, INCREMENT, STATE_BITS = np.uint64(25214903917), np.uint64(11), np.uint64(48)
STATE_MASK = np.uint64(2**48 - 1)
VALID, BAD_COLUMN, BAD_ROW = 0, 1, 2


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.ones((3, 3), np.uint8), scale=1, window=3)
    return {}


def solve(
    call: Call, sample: Greys, scale: int, window: int, **_: Greys
) -> dict[str, Greys | Places]:
    r = window // 2
    with call.stage("grow"):
        faults = np.full(sample.shape, BAD_COLUMN, np.uint8)
        faults[:, r:-r], faults[r:-r, r:-r] = BAD_ROW, VALID
        sources, image = grow(sample, faults.ravel(), scale, window)
    return {"sources": sources[:, r:-r], "image": image[:, r:-r]}


@inlined
def draw(state: np.uint64, side: int, r: int) -> tuple[np.uint64, int]:
    state = (state * MULTIPLIER + INCREMENT) & STATE_MASK
    return state, r + int(np.int64((state * np.uint64(side - 2 * r)) >> STATE_BITS))


@inlined
def put(sources: Places, image: Greys, at: int, source: int, grey: np.uint8) -> None:
    sources[np.uint64(at)], image[np.uint64(at)] = source, grey


@compiled
def grow(sample: Greys, faults: Greys, scale: int, window: int) -> tuple[Places, Greys]:
    """Each row of the result has r columns more at either end, which wrap around."""
    (h, w), r, greys = sample.shape, window // 2, sample.ravel()
    height, width, side = scale * h, scale * w, 2 * r + 1
    stride, state = width + 2 * r, np.uint64(0)
    sources, image = np.empty(height * stride, np.uint32), np.empty(height * stride, np.uint8)
    for y in range(height):
        for x in range(width):
            state, q = draw(state, w, r)
            state, p = draw(state, h, r)
            put(sources, image, y * stride + r + x, p * w + q, greys[np.uint64(p * w + q)])
        for x in range(r):
            for at, other in (x, width + x), (r + width + x, r + x):
                put(
                    sources,
                    image,
                    y * stride + at,
                    sources[y * stride + other],
                    image[y * stride + other],
                )

    stamps, pixel = np.zeros(h * w, np.uint32), np.uint32(0)
    starts, lengths = np.empty(side, np.int64), np.empty(side, np.int64)
    for visit in range(height + r):
        y, is_full = visit % height, visit + r >= height
        depth = side if is_full else r + 1
        for a in range(depth):
            starts[a] = (y + a - r) % height * stride
            is_omitted = a > r and y > window and y + a - r < height
            lengths[a] = 0 if is_omitted else r if a == r and not is_full else side
        for x in range(width):
            pixel, least, best = np.uint32(pixel + 1), 2**62, 0
            for i in range(depth - 1, -1, -1):
                for j in range(r if i == r else side):
                    source = sources[np.uint64(starts[np.uint64(i)] + x + j)] + (r - i) * w + r - j
                    fault = faults[np.uint64(source)]
                    if fault == BAD_COLUMN:
                        state, q = draw(state, w, r)
                        state, p = draw(state, h, r)
                        source = p * w + q
                    elif fault == BAD_ROW:
                        state, p = draw(state, h, r)
                        state, q = draw(state, w, r)
                        source = p * w + q
                    if stamps[np.uint64(source)] == pixel:
                        continue
                    stamps[np.uint64(source)], cost = pixel, 0
                    for a in range(depth):
                        theirs, ours = source + (a - r) * w - r, starts[np.uint64(a)] + x
                        for b in range(lengths[np.uint64(a)]):
                            grey = np.int64(greys[np.uint64(theirs + b)])
                            difference = int(grey - np.int64(image[np.uint64(ours + b)]))
                            cost += difference * difference
                        if cost >= least:
                            break
                    if cost < least:
                        least, best = cost, source
            at, grey = y * stride + r + x, greys[np.uint64(best)]
            put(sources, image, at, best, grey)
            if x < r:
                put(sources, image, at + width, best, grey)
            if x >= width - r:
                put(sources, image, at - width, best, grey)
    return sources.reshape(height, stride), image.reshape(height, stride)
