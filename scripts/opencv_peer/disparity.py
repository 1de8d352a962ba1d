"""Window sums by OpenCV's saturating additions, on bands of rows.

That is exact, since a cost from 255² up never wins, and it is faster than `sqrBoxFilter`. A band is
one flat array, in which a step across is 1 and a step down is the length of a row.
"""

from concurrent.futures import ThreadPoolExecutor
from math import ceil
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from worker.call import Call

from ._filters import Bytes

Words = NDArray[Any]

BAND_PIXELS = 400 * 1024
NO_MATCH = 65025


def solve(call: Call, frames: Bytes, window: int, shifts: int) -> dict[str, NDArray[Any]]:
    _, height, width = frames.shape
    half, side, stride = window // 2, window - 1, width + window
    best, threads = np.empty((height, width), np.uint32), cv2.getNumThreads()
    rows = ceil(height / (threads * ceil(height * width / (threads * BAND_PIXELS))))
    left = np.pad(frames[0], ((half, half + 1), (half, half)))
    right = np.pad(frames[1], ((half, half + 1), (half + shifts, half)))

    def search(top: int) -> None:
        own, other = (padded[top + 2 : top + rows + window + 1] for padded in (left, right))
        count = (len(own) - side) * stride
        least = np.full((1, count), NO_MATCH, np.uint16)
        found = np.zeros((1, count), np.min_scalar_type(shifts))
        difference, is_better = np.empty_like(own), np.empty((1, count), bool)
        for shift in range(shifts):
            cv2.absdiff(own, other[:, shifts - shift :][:, :stride], difference)
            squares = difference.reshape(1, -1).astype(np.uint16)
            squares *= squares
            cost = window_sums(window_sums(squares, side, stride), side, 1)[:, :count]
            np.less(cost, least, out=is_better)
            np.minimum(cost, least, out=least)
            np.maximum(found, is_better.view(np.uint8) * found.dtype.type(shift), out=found)
        found[least == NO_MATCH] = shifts
        best[top : top + rows] = found.reshape(-1, stride)[:, 2 : width + 2]

    with call.stage("match"), ThreadPoolExecutor(threads) as pool:
        list(pool.map(search, range(0, height, rows)))
    return {"disparity": best}


def window_sums(terms: Words, count: int, step: int) -> Words:
    """Sums so many terms that are a step apart, by doubling."""
    if count == 1:
        return terms
    if count % 2 == 1:
        first, second = (
            window_sums(terms[:, :-step], count - 1, step),
            terms[:, (count - 1) * step :],
        )
    else:
        halves, gap = window_sums(terms, count // 2, step), count // 2 * step
        first, second = halves[:, :-gap], halves[:, gap:]
    sums: Words = cv2.add(first, second)
    return sums
