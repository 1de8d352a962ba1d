"""OpenCV smooths each level and finds the extrema within it, and NumPy examines those."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._filters import SQUARE, Bytes, passes, places_of

THRESHOLD = 0.04 / 6
RATIO = 2 ** (1 / 3)
SIGMAS = [1.56**0.5] + [1.6 * (RATIO**2 - 1) ** 0.5 * RATIO**level for level in range(5)]


def solve(call: Call, image: Bytes) -> dict[str, NDArray[Any]]:
    found = []
    with call.stage("smooth"):
        first = smooth(doubled(image, call.dtype), SIGMAS[0])
    for octave in range(min(image.shape).bit_length() - 4):
        with call.stage("smooth"):
            level, differences = first, []
            for sigma in SIGMAS[1:]:
                smoother = smooth(level, sigma)
                differences.append(cv2.subtract(smoother, level, dst=level))
                level = smoother
                if len(differences) == 3:
                    first = level[::2, ::2].copy()
        with call.stage("search"):
            found += [search(differences, octave, index) for index in (1, 2, 3)]
    return dict(
        zip(
            ("sites", "values", "offsets"),
            map(np.concatenate, zip(*found, strict=True)),
            strict=True,
        )
    )


def doubled(image: Bytes, dtype: DType) -> Array:
    low, high, _, _ = cv2.minMaxLoc(image)
    scaled = (image.astype(dtype) - low) / max(high - low, 1)
    result = np.zeros(np.multiply(image.shape, 2), dtype)
    result[::2, ::2] = scaled
    result[::2, 1:-1:2] = cv2.addWeighted(scaled[:, :-1], 0.5, scaled[:, 1:], 0.5, 0)
    cv2.addWeighted(result[:-2:2], 0.5, result[2::2], 0.5, 0, dst=result[1:-1:2])
    return result


def smooth(source: Array, sigma: float) -> Array:
    taps = cv2.getGaussianKernel(2 * int(np.ceil(4 * sigma)) + 1, sigma)
    return passes(source, taps, taps, source.dtype)


def search(differences: list[Array], octave: int, level: int) -> tuple[NDArray[Any], ...]:
    own = differences[level]
    (rows, columns), least = own.shape, 0.8 * THRESHOLD
    high, low = cv2.dilate(own, SQUARE), cv2.erode(own, SQUARE)
    y, x = places_of((own == high) | (own == low))
    is_site = (x > 3) & (x < columns - 3) & (y > 3) & (y < rows - 3)
    is_site &= (level * columns + x) * rows + y < rows * columns + rows + 1 + 3 * (rows - 2) * (
        columns - 2
    )
    values = own[y, x]
    signs = np.sign(values)
    is_site &= abs(values) >= least
    for other in differences[level - 1], differences[level + 1]:
        is_site &= abs(values) > signs * other[y, x]
    y, x, values, signs = y[is_site], x[is_site], values[is_site], signs[is_site]

    around = np.arange(-1, 2)
    places = y * columns + x + (columns * around[:, None] + around)[:, :, None]
    cube = np.stack([plane.take(places) for plane in differences[level - 1 : level + 2]])
    is_extremum = (signs * cube >= abs(values)).sum(axis=(0, 1, 2)) == 1
    before = np.stack([cube[1, 1, 0], cube[1, 0, 1], cube[0, 1, 1]])
    after = np.stack([cube[1, 1, 2], cube[1, 2, 1], cube[2, 1, 1]])
    offsets, (a, c, _) = (before - after) / 2, before + after - 2 * values
    b = (cube[1, 2, 2] + cube[1, 0, 0] - cube[1, 0, 2] - cube[1, 2, 0]) / 4
    is_strong = abs(values - (offsets**2).sum(axis=0) / 2) > THRESHOLD
    kept = is_extremum & is_strong & (12 * (a * c - b * b) > (a + c) ** 2)
    sites = np.stack(np.broadcast_arrays(octave, level, x, y), axis=1)
    return sites[kept], values[kept], offsets.T[kept]
