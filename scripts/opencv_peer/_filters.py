"""What the solvers on OpenCV share."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from worker.call import Array, DType

Bytes = NDArray[np.uint8]

BINOMIAL = np.array([1, 4, 6, 4, 1]) / 16
TRIANGLE = np.array([1, 2, 1]) / 4
DIFFERENCE = np.array([0.5, 0, -0.5])
SQUARE = np.ones((3, 3), np.uint8)


def depth_of(dtype: DType) -> int:
    return int(cv2.CV_32F if dtype == np.float32 else cv2.CV_64F)


def passes(source: NDArray[Any], across: Array, down: Array, dtype: DType) -> Array:
    """Two passes that take the picture as zero outside."""
    taps = across.astype(dtype), down.astype(dtype)
    sums: Array = cv2.sepFilter2D(source, depth_of(dtype), *taps, borderType=cv2.BORDER_CONSTANT)
    return sums


def response(a: Array, b: Array, c: Array, floor: float) -> Array:
    """Computes (ac − b²) / (a + c + floor), in the memory of its arguments."""
    determinant = cv2.subtract(cv2.multiply(a, c), cv2.multiply(b, b, dst=b), dst=b)
    ratio: Array = cv2.divide(determinant, cv2.addWeighted(a, 1, c, 1, floor, dst=a), dst=b)
    return ratio


def places_of(mask: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The y and x of a mask's pixels, in row order."""
    y, x = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return y, x


def disc(radius: int) -> NDArray[np.bool_]:
    squares = np.arange(-radius, radius + 1) ** 2
    inside: NDArray[np.bool_] = squares[:, None] + squares <= radius**2
    return inside
