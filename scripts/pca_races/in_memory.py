"""The Python package on arrays in memory, against scikit-learn's default solver."""

from collections.abc import Callable
from operator import methodcaller
from pathlib import Path
from typing import Any

import numpy as np
from sklearn import decomposition
from sklearn.datasets import load_iris

import cortexbench

from .timing import Array, report, time_fit

ROUNDS = 7
IRIS_CALLS = 200


def race_on(
    title: str, x: Array, count: int, call: Callable[[Any], object], calls: int = 1
) -> None:
    kinds = cortexbench.PCA, decomposition.PCA
    rounds = [[time_fit(kind(count), call, calls) for kind in kinds] for _ in range(ROUNDS + 1)]
    ours, theirs = map(list, zip(*rounds[1:], strict=True))
    report(title, ours, theirs, 1e4 * float(np.finfo(x.dtype).eps))


def race(built: Path, folder: Path) -> None:
    random = np.random.default_rng(1)
    table = random.normal(size=(30_000, 700)) @ random.normal(size=(700, 700))
    forms: dict[str, Array] = {
        "f64": table,
        "f64 by columns": np.asfortranarray(table),
        "f32": table.astype(np.float32),
    }
    for name, x in forms.items():
        race_on(f"20 components of 30000 × 700, {name}", x, 20, methodcaller("fit", x))
    race_on("the same in f64, with the scores", table, 20, methodcaller("fit_transform", table))
    iris = load_iris().data
    race_on(
        "iris, fit and transform", iris, 2, lambda pca: pca.fit(iris).transform(iris), IRIS_CALLS
    )
