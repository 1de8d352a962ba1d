"""The leading components of a large file or array, against scikit-learn's default solver.

We race twice: at our exact default, and at the residual that scikit-learn reaches. Both sides'
residuals are measured here.
"""

import sys
from collections.abc import Iterator
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import scipy.io
import scipy.sparse
from sklearn import decomposition

import cortexbench

from .timing import Array, Fit, measure, report, time_fit

# A dense array or a sparse one.
Matrix: TypeAlias = Any

ROUNDS = 3
COMPONENTS = 40
RANK = 90
TALL, WIDE, SPARSE = (16_000, 4500), (2500, 24_000), (40_000, 15_000)
DENSITY = 0.02
# A relative residual below this is rounding error.
EXACT = 1e-11

# It reports its own time, which leaves out the imports and the printing.
SCIKIT_LEARN = """
import json, sys, time, numpy, scipy.io, scipy.sparse, sklearn.decomposition
readers = {"npy": numpy.load, "npz": scipy.sparse.load_npz, "mtx": scipy.io.mmread}
start = time.perf_counter()
x = readers[sys.argv[1][-3:]](sys.argv[1])
model = sklearn.decomposition.PCA(int(sys.argv[2]), random_state=1).fit(x)
seconds = time.perf_counter() - start
values, vectors = model.explained_variance_.tolist(), model.components_.tolist()
print(json.dumps({"seconds": seconds, "eigenvalues": values, "components": vectors}))
"""

# The strength of each of the planted directions, beside noise of 1.
SPECTRA = {
    "fast decay": 0.8 ** np.arange(RANK),
    "slow decay": 0.3 / np.sqrt(1 + np.arange(RANK)),
    "no decay": np.zeros(RANK),
}


def dense(shape: tuple[int, int], strengths: Array) -> Array:
    random = np.random.default_rng(1)
    left, right = random.normal(size=(shape[0], RANK)), random.normal(size=(RANK, shape[1]))
    x: Array = (left * strengths) @ right
    x += random.normal(size=shape)
    x += random.normal(size=shape[1])
    return x


def counts(groups: int) -> Matrix:
    """Like cells' genes: each group of rows has its own rate for each column."""
    random, (n, m) = np.random.default_rng(1), SPARSE
    rates = random.lognormal(size=m) * random.lognormal(sigma=0.7, size=(groups, m))
    rates *= 1.1 * DENSITY / rates.mean()
    draws = (random.poisson(rate, (n // groups, m)).astype(np.uint8) for rate in rates)
    x = scipy.sparse.vstack([scipy.sparse.csr_array(draw) for draw in draws])
    return x.tocsr()[random.permutation(n)].astype(np.float64)


def uniform() -> Matrix:
    return scipy.sparse.random_array(SPARSE, density=DENSITY, format="csr", rng=1)


def jobs(folder: Path) -> Iterator[tuple[str, Matrix, Path]]:
    for shape in TALL, WIDE:
        for name, strengths in SPECTRA.items():
            x = dense(shape, strengths)
            np.save(folder / "x.npy", x)
            yield name, x, folder / "x.npy"
    x = counts(80)
    scipy.io.mmwrite(folder / "x.mtx", x, field="integer")
    yield "counts in 80 groups", x, folder / "x.mtx"
    for name, matrix in ("counts in 80 groups", x), ("no decay", uniform()):
        scipy.sparse.save_npz(folder / "x.npz", matrix)
        yield name, matrix, folder / "x.npz"


def residual(x: Matrix, fit: Fit) -> float:
    vectors, values = np.array(fit.components).T, np.array(fit.eigenvalues)
    means = x.mean(axis=0)
    scores = x @ vectors - means @ vectors
    products = (x.T @ scores - np.outer(means, scores.sum(axis=0))) / (x.shape[0] - 1)
    return float(np.max(np.linalg.norm(products - vectors * values, axis=0) / values))


def report_both(name: str, x: Matrix, rounds: list[list[Fit]], tolerance: float) -> None:
    """Each round has their fit, ours by default, and if theirs is inexact, ours at its residual."""
    theirs, exact, *loose = map(list, zip(*rounds, strict=True))
    report(f"{name}, by default", exact, theirs, max(2 * tolerance, 1e-9))
    reached = residual(x, exact[0])
    print(f"  residual: ours {reached:.1e}, theirs {tolerance:.1e}")
    assert reached <= EXACT
    for ours in loose:
        report("  at their residual", ours, theirs, 2 * tolerance)
        assert residual(x, ours[0]) <= tolerance


def race(built: Path, folder: Path) -> None:
    for name, x, path in jobs(folder):
        peer: list[str | Path] = [sys.executable, "-c", SCIKIT_LEARN, path, str(COMPONENTS)]
        flags = f"pca --json --mode covariance --components {COMPONENTS}".split()
        fit: list[str | Path] = [built / "cortexbench", *flags, path]
        first = measure(*peer)
        tolerance = residual(x, first)
        loose = [tolerance] if tolerance > EXACT else []
        ours = [fit] + [[*fit, "--tolerance", str(bound)] for bound in loose]
        rounds = [
            [measure(*peer) if index else first, *(measure(*command) for command in ours)]
            for index in range(ROUNDS)
        ]
        title = f"{COMPONENTS} components of {x.shape[0]} × {x.shape[1]}, {name}"
        report_both(f"{title}, {path.suffix}", x, rounds, tolerance)
        if path.suffix != ".mtx":
            estimators = [decomposition.PCA(COMPONENTS, random_state=1)]
            estimators += [cortexbench.PCA(COMPONENTS, tol=bound) for bound in [0.0, *loose]]
            call = methodcaller("fit", x)
            rounds = [[time_fit(pca, call) for pca in estimators] for _ in range(ROUNDS)]
            report_both(f"{title}, in Python", x, rounds, tolerance)
