"""scikit-learn's LIBSVM, on one kernel matrix from BLAS, at the loosest tolerance that passes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import config_context
from sklearn.svm import SVC

from worker.call import Array, Call

Labels = NDArray[np.uint32]

DIVISOR = 256
TOLERANCES = 1.5, 1.0, 0.7, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 1e-3, 1e-4, 1e-5, 1e-6


def prepare(
    hints: dict[str, list[float]],
    train: Array,
    labels: Labels,
    test: Array,
    penalty: float,
    **_: Array,
) -> dict[str, Any]:
    kernel, tolerance = kernel_of(train, train).astype(np.float64), TOLERANCES[-1]
    signs = signs_of(labels)
    for tolerance in TOLERANCES if hints else ():
        weights, offsets = fit(kernel, signs, penalty, tolerance)
        sums = weights @ kernel
        slacks = np.maximum(0, 1 - signs * (sums - offsets[:, None]))
        if all((weights * sums / 2 + penalty * slacks).sum(axis=1) <= hints["objective_limits"]):
            break
    return dict(train=train, labels=labels, test=test, penalty=penalty, tolerance=tolerance)


def solve(
    call: Call, train: Array, labels: Labels, test: Array, penalty: float, tolerance: float
) -> dict[str, Array]:
    with call.stage("kernel"):
        kernel = kernel_of(train, train).astype(np.float64, copy=False)
    with call.stage("train"):
        weights, offsets = fit(kernel, signs_of(labels), penalty, tolerance)
    with call.stage("score"):
        weights, offsets = weights.astype(call.dtype), offsets.astype(call.dtype)
        support = weights.any(axis=0)
        scores = kernel_of(test, train[support]) @ weights[:, support].T - offsets
    return {"alphas": np.abs(weights), "offsets": offsets, "scores": scores}


def kernel_of(left: Array, right: Array) -> Array:
    """NumPy calls syrk where both are one array."""
    dots: Array = left @ right.T
    cubes: Array = dots * dots
    dots *= 1 / DIVISOR
    cubes *= dots
    return cubes


def signs_of(labels: Labels) -> NDArray[np.int64]:
    return np.where(labels == np.arange(labels.max() + 1)[:, None], 1, -1)


def fit(
    kernel: Array, signs: NDArray[np.int64], penalty: float, tolerance: float
) -> tuple[Array, Array]:
    """Returns each model's a·y, and its offset."""
    weights, offsets = np.zeros(signs.shape), np.empty(len(signs))
    with config_context(assume_finite=True, skip_parameter_validation=True):
        for model, y in enumerate(signs):
            found = SVC(C=penalty, kernel="precomputed", tol=tolerance).fit(kernel, y)
            weights[model, found.support_] = found.dual_coef_[0]
            offsets[model] = -found.intercept_[0]
    return weights, offsets
