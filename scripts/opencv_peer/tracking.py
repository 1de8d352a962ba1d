"""OpenCV filters whole frames, and NumPy moves all the points at once."""

from typing import Any

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._filters import (
    BINOMIAL,
    DIFFERENCE,
    TRIANGLE,
    Bytes,
    depth_of,
    disc,
    passes,
    places_of,
    response,
)

SPACING = 10
TRACE_FLOOR = 1e-5
LEAST_TEXTURE = LEAST_MOVE = 0.03

Mask = NDArray[np.bool_]


def solve(
    call: Call, frames: Bytes, window: int, candidates: int, iterations: int, quirks: str = "mend"
) -> dict[str, NDArray[Any]]:
    with call.stage("filter"):
        old = new = levels(frames[0], call.dtype)
    with call.stage("corners"):
        corners = choose(new[0], window, candidates)
    tracks = np.zeros((len(frames), *corners.shape), call.dtype)
    followed, live = np.zeros(len(corners), np.uint32), np.arange(len(corners))
    points, sign = corners.astype(call.dtype), 1 if quirks == "keep" else -1
    for k, frame in enumerate(frames):
        with call.stage("filter"):
            old, new = new, levels(frame, call.dtype) if k else new
        with call.stage("follow"):
            moves = np.zeros_like(points)
            for level in 1, 0:
                moves *= 2
                places = points / 2**level
                kept = improve(old[level], new[level], places, moves, window, iterations, sign)
                live, points, moves = live[kept], points[kept], moves[kept]
            points = tracks[k, live] = points + moves
            followed[live] += 1
    return {"corners": corners, "tracks": tracks, "followed": followed}


def levels(frame: Bytes, dtype: DType) -> tuple[Array, Array]:
    height, width = frame.shape
    fine = np.empty(frame.shape, dtype)
    taps, depth = BINOMIAL.astype(dtype), depth_of(dtype)
    cv2.sepFilter2D(frame[2:-2], depth, taps, taps, fine[2:-2], borderType=cv2.BORDER_CONSTANT)
    fine[:2] = fine[-2:] = fine[:, :2] = fine[:, -2:] = 0
    coarse = np.zeros(((height + 1) // 2, (width + 1) // 2), dtype)
    rows, columns = (height - 3) // 2, (width - 3) // 2
    coarse[:rows, :columns] = cv2.pyrDown(fine)[1 : rows + 1, 1 : columns + 1]
    return fine, coarse


def choose(level: Array, window: int, candidates: int) -> NDArray[np.intp]:
    x = passes(level, DIFFERENCE, TRIANGLE, level.dtype)
    y = passes(level, TRIANGLE, DIFFERENCE, level.dtype)
    products = cv2.multiply(x, y), cv2.multiply(x, x, dst=x), cv2.multiply(y, y, dst=y)
    b, a, c = (
        cv2.boxFilter(product, -1, (window, window), product, normalize=False)
        for product in products
    )
    strengths = response(a, b, c, TRACE_FLOOR)[window:-window, window:-window]
    if strengths.size == 0:
        return np.zeros((0, 2), np.intp)
    # The Nth largest of a sample is a threshold that at least N pixels reach.
    sample = strengths[::8, ::4].ravel()
    least = np.partition(sample, -candidates)[-candidates] if sample.size > candidates else 0
    rows, columns = places_of(strengths >= max(least, np.finfo(level.dtype).tiny))
    order = np.argsort(-strengths[rows, columns], kind="stable")[:candidates]
    places = np.stack([columns[order], rows[order]], axis=1) + window

    is_taken = np.zeros(np.add(level.shape, 2 * SPACING), bool)
    stamp, corners = disc(SPACING), []
    for p, q in places.tolist():
        if not is_taken[q + SPACING, p + SPACING]:
            is_taken[q : q + len(stamp), p : p + len(stamp)] |= stamp
            corners.append((p, q))
    return np.array(corners, np.intp).reshape(-1, 2)


def is_inside(level: Array, places: Array, window: int) -> Mask:
    ends = np.array(level.shape[::-1]) - window - 1
    inside: Mask = np.logical_and.reduce((places >= window) & (places < ends), axis=1)
    return inside


def interpolate(squares: Array, places: Array) -> Array:
    p, q = (places % 1).T[:, :, None, None]
    across = squares[:, :, :-1] + p * np.diff(squares, axis=2)
    samples: Array = across[:, :-1] + q * np.diff(across, axis=1)
    return samples


def patches(level: Array, places: Array, window: int) -> Array:
    x, y = places.astype(np.intp).T - window
    return interpolate(sliding_window_view(level, (2 * window + 1,) * 2)[y, x], places)


def gradients(level: Array, places: Array, window: int) -> tuple[Array, Array]:
    """The patches of the Sobel, which is taken only there. Its ring is the first row and column."""
    offsets = np.arange(-window - 1, window + 2)
    x, y = (at[:, None] + offsets for at in places.astype(np.intp).T)
    squares = level[y[:, :, None], x[:, None, :]]
    has_row, has_column = (y > 0)[:, :, None], (x > 0)[:, None, :]
    across = (squares[:, :, :-2] - squares[:, :, 2:]) * has_row
    down = (squares[:, :-2] - squares[:, 2:]) * has_column
    weights = (has_row[:, 1:-1] & has_column[:, :, 1:-1]).astype(level.dtype) / 8
    return (
        interpolate((across[:, :-2] + 2 * across[:, 1:-1] + across[:, 2:]) * weights, places),
        interpolate((down[:, :, :-2] + 2 * down[:, :, 1:-1] + down[:, :, 2:]) * weights, places),
    )


def improve(
    old: Array, new: Array, places: Array, moves: Array, window: int, iterations: int, sign: int
) -> Mask:
    """Adds to the moves on one level, and says which points are not lost."""

    def dot(u: Array, v: Array) -> Array:
        sums: Array = np.einsum("nij,nij->n", u, v)
        return sums

    is_kept = is_inside(new, places, window)
    points = np.flatnonzero(is_kept)
    if len(points) == 0:
        return is_kept
    before, (x, y) = patches(old, places[points], window), gradients(new, places[points], window)
    a, b, c = dot(x, x), dot(x, y), dot(y, y)
    determinant = a * c - b * b
    is_kept[points] = determinant / (a + c + TRACE_FLOOR) >= LEAST_TEXTURE
    moving = np.flatnonzero(is_kept[points])
    for _ in range(iterations):
        targets = places[points[moving]] + moves[points[moving]]
        is_kept[points[moving]] = stays = is_inside(new, targets, window)
        moving = moving[stays]
        if len(moving) == 0:
            break
        difference = before[moving] - patches(new, targets[stays], window)
        e, f = dot(difference, x[moving]), dot(difference, y[moving])
        sums = [c[moving] * e - b[moving] * f, a[moving] * f - b[moving] * e]
        step = sign * np.stack(sums) / determinant[moving]
        moves[points[moving]] += step.T
        moving = moving[(step**2).sum(axis=0) >= LEAST_MOVE]
    return is_kept
