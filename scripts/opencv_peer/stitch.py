"""OpenCV finds the candidates, and each corner paints what it covers on a map."""

from typing import Any

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from worker.call import Array, Call

from ._filters import (
    BINOMIAL,
    DIFFERENCE,
    SQUARE,
    TRIANGLE,
    Bytes,
    disc,
    passes,
    places_of,
    response,
)

REACH = 24
COVER = 0.9
STEP, SAMPLES = 5, 8
# So many candidates are looked up at once, and only those not covered yet go through Python.
BATCH = 1024


def solve(call: Call, image: Bytes) -> dict[str, NDArray[Any]]:
    with call.stage("candidates"):
        blurred = passes(image, BINOMIAL, BINOMIAL, call.dtype)
        responses = harris(blurred)
        y, x = places_of((responses == cv2.dilate(responses, SQUARE)) & (responses > 0))
    with call.stage("spread"):
        corners = spread(x, y, responses[y, x], image.shape)
    with call.stage("describe"):
        samples = passes(blurred, BINOMIAL, BINOMIAL, call.dtype)[::STEP, ::STEP]
        left, top = np.clip(corners // STEP, 3, np.array(image.shape[::-1]) // STEP - 5).T - 3
        squares = sliding_window_view(samples.T, (SAMPLES, SAMPLES))[left, top]
        centred = squares.reshape(-1, SAMPLES**2) - squares[:, 0, :1]
        centred -= centred.mean(axis=1, keepdims=True)
        sigmas = np.sqrt((centred**2).mean(axis=1, keepdims=True))
        return {"corners": corners, "descriptors": centred / np.where(sigmas > 0, sigmas, 1)}


def harris(blurred: Array) -> Array:
    dtype, one = blurred.dtype, np.ones(1)
    x, y = passes(blurred, DIFFERENCE, one, dtype), passes(blurred, one, DIFFERENCE, dtype)
    products = cv2.multiply(x, y), cv2.multiply(x, x, dst=x), cv2.multiply(y, y, dst=y)
    b, a, c = (passes(product, TRIANGLE, TRIANGLE, dtype) for product in products)
    return response(a, b, c, 2.2204e-16)


def spread(
    x: NDArray[np.intp], y: NDArray[np.intp], responses: Array, shape: tuple[int, ...]
) -> NDArray[np.intp]:
    # Equal responses do not cover each other, so their order does not matter.
    order = np.argsort(-responses)
    x, y, responses = x[order], y[order], responses[order]
    stamp = disc(REACH).astype(responses.dtype) * COVER
    painted, corners = np.zeros(np.add(shape, 2 * REACH), responses.dtype), []
    covers = painted[REACH:, REACH:]
    for start in range(0, len(order), BATCH):
        batch = slice(start, start + BATCH)
        free = start + np.flatnonzero(covers[y[batch], x[batch]] < responses[batch])
        for p, q, own in zip(
            x[free].tolist(), y[free].tolist(), responses[free].tolist(), strict=True
        ):
            if covers[q, p] < own:
                square = painted[q : q + len(stamp), p : p + len(stamp)]
                cv2.max(square, stamp * own, square)
                corners.append((p, q))
    return np.array(corners, np.intp).reshape(-1, 2)
