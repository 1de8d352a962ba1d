"""The workloads through SciPy and scikit-learn, as a cortexbench worker.

It is also the example of the protocol in docs/workers.md. To race a solver of your own, copy this
file, change `SOLVERS`, and run:

    cargo xtask bench --external 'mine=python3 my_worker.py'
"""

from __future__ import annotations

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy.linalg import eigh, get_blas_funcs, get_lapack_funcs, svd
from scipy.sparse import coo_array
from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist, pdist, squareform
from threadpoolctl import ThreadpoolController, threadpool_info

Array = NDArray[np.floating[Any]]
Message = dict[str, Any]
Operator = Callable[[Array], Array]
Pairs = tuple[Array, Array]
Sparse: TypeAlias = "coo_array[np.floating[Any], tuple[int, int]]"

PROJECTIONS = 3
SMALL_DEVIATION = 0.005
SMALL_EIGENVALUE = 0.0005
MAX_PASSES = 1000
# From so many columns, the bounds of Elkan's form of Lloyd's algorithm pay for themselves.
WIDE = 256
# Lanczos's method beats the dense solver from so many points, in all and for each eigenpair.
LANCZOS_POINTS = 300
LANCZOS_POINTS_A_PAIR = 16
# A graph that keeps up to this share of its weights is built faster by a k-d tree.
SPARSE_SHARE = 0.4
# L is singular. A smaller shift would converge sooner, and cost the larger eigenvalues digits.
SHIFT = 0.01


class Stages:
    """The seconds spent in each named stage."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[name] += time.perf_counter() - start


def pca(x: Array, stage: Stages, mode: str) -> dict[str, Array]:
    """Every product goes through SciPy's BLAS: NumPy's would start a second pool of threads.

    A row-major matrix is passed as its transpose, which Fortran takes without a copy.
    """
    n, m = x.shape
    blas: Any = get_blas_funcs(("gemv", "syrk", "gemm", "symm"), dtype=x.dtype)
    gemv, syrk, gemm, symm = blas
    syevd: Any = get_lapack_funcs("syevd", dtype=x.dtype)

    with stage("standardise"):
        a = x if mode == "S" else x - gemv(1.0, x.T, np.ones(n, x.dtype)) / n
    with stage("gram"):
        c = syrk(1.0, a.T, lower=True)
    with stage("standardise"):
        # Scaling C is cheaper than scaling the data.
        scales = np.ones(m, x.dtype)
        if mode == "R":
            squares = c.diagonal()
            scales /= np.sqrt(np.where(np.sqrt(squares / n) <= SMALL_DEVIATION, n, squares))
            c *= scales
            c *= scales[:, None]
            np.fill_diagonal(c, 1)
    with stage("eigen"):
        # LAPACK's minimum, and room for ?ormtr to apply its reflectors in blocks.
        work = 1 + 6 * m + 2 * m * m + 64 * (m + 65)
        values, vectors, info = syevd(c, lower=True, lwork=work)
        if info != 0:
            raise ArithmeticError(f"?syevd failed with info = {info}")
        values, vectors = values[::-1], vectors[:, ::-1]
    with stage("project"):
        leading, top = vectors[:, :PROJECTIONS], values[:PROJECTIONS]
        roots = np.sqrt(np.where(top.astype(np.float64) > SMALL_EIGENVALUE, top, np.inf))
        return {
            "eigenvalues": values,
            "eigenvectors": vectors,
            "row_projections": gemm(1.0, a.T, leading * scales[:, None], trans_a=True),
            "column_projections": symm(1.0, c, leading / roots, lower=True),
        }


def svd3(x: Array, stage: Stages) -> dict[str, Array]:
    """By ?gesdd, on the transpose."""
    with stage("svd"):
        v, values, ut = svd(x.T, full_matrices=False, check_finite=False)
    with stage("project"):
        u = ut.T
        scaled = {"u_sigma": u * values, "v_sigma": v * values}
        return {"singular_values": values, "u": u, "v": v, **scaled}


def kmeans(x: Array, stage: Stages, k: int) -> dict[str, Array]:
    """scikit-learn refills an empty cluster, and may then reach another fixed point."""
    from sklearn import config_context
    from sklearn.cluster import KMeans

    with stage("cluster"), config_context(assume_finite=True, skip_parameter_validation=True):
        # Its last assignment is not one of its iterations.
        model = KMeans(
            k,
            init=x[:: len(x) // k][:k],
            n_init=1,
            tol=0,
            max_iter=MAX_PASSES - 1,
            algorithm="elkan" if x.shape[1] >= WIDE and k > 1 else "lloyd",
        ).fit(x)
        labels, error = model.labels_, model.inertia_
        if model.n_iter_ == MAX_PASSES - 1:
            clusters = (x[labels == label] for label in np.unique(labels))
            error = sum(np.square(points - points.mean(axis=0)).sum() for points in clusters)
        return {"labels": labels, "error": np.asarray(error)}


def spectral(x: Array, stage: Stages, k: int) -> dict[str, Array]:
    """By Lanczos's method on the inverse of L + SHIFT·I, or else by ?syevr."""
    n, dense, pairs = len(x), None, None
    if n >= max(LANCZOS_POINTS, LANCZOS_POINTS_A_PAIR * k):
        with stage("laplacian"):
            graph: Array | Sparse | None = sparse_laplacian(x)
            if graph is None:
                graph = dense = dense_laplacian(x)
        with stage("eigen"):
            if isinstance(graph, np.ndarray):
                invert = dense_inverse(graph)
            else:
                invert = banded_inverse(graph, x)
            pairs = lowest_by_lanczos(invert, n, k, x.dtype)
    if pairs is None:
        with stage("laplacian"):
            dense = dense_laplacian(x) if dense is None else dense
        with stage("eigen"):
            pairs = eigh(dense.T, subset_by_index=(0, k - 1), overwrite_a=True, check_finite=False)
    values, z = pairs
    # OpenBLAS's idle threads still spin, and OpenMP's would wait for their cores.
    with thread_pools().limit(limits=1, user_api="openmp"):
        labels = kmeans(z, stage, k)["labels"]
    return {"eigenvalues": values, "labels": labels, "embedding": z}


def dense_laplacian(x: Array) -> Array:
    exponents = pdist(x, "sqeuclidean").astype(x.dtype, copy=False)
    a: Array = squareform(np.exp(np.negative(exponents, out=exponents), out=exponents))
    scales = 1 / np.sqrt(a.sum(axis=1))
    a *= scales
    a *= -scales[:, None]
    # Products of smaller elements would be subnormal, which many processors are slow at.
    a *= a < -(np.finfo(x.dtype).eps ** 2)
    np.fill_diagonal(a, 1)
    return a


def sparse_laplacian(x: Array) -> Sparse | None:
    """L above its diagonal, or None if the graph is too dense to gain by that.

    With r the distance from a point to its nearest, its weights past r² + ln(n/ε) are lost in
    rounding. Most points share one search, and the remote ones search further.
    """
    n, margin = len(x), np.log(len(x) / np.finfo(x.dtype).eps)
    if np.mean(cdist(x[:: n // 16 + 1], x, "sqeuclidean") < margin) > SPARSE_SHARE:
        return None
    tree: Any = KDTree(x)
    reaches = np.sqrt(tree.query(x, k=[2])[0][:, 0] ** 2 + margin)
    common = np.quantile(reaches, 0.98)
    i, j = tree.query_pairs(common, output_type="ndarray").T
    if len(remote := np.flatnonzero(reaches > common)):
        distances = cdist(x[remote], x)
        rows, others = np.nonzero((distances > common) & (distances <= reaches[remote, None]))
        ends = np.sort([remote[rows], others], axis=0)
        i, j = np.hstack([(i, j), np.divmod(np.unique(ends[0] * n + ends[1]), n)])
    weights = np.exp(-sum(np.square(column[i] - column[j]) for column in x.T.copy()))
    sums = np.bincount(i, weights, n) + np.bincount(j, weights, n)
    scales = (1 / np.sqrt(sums)).astype(x.dtype)
    return coo_array((-weights * scales[i] * scales[j], (i, j)), shape=(n, n))


def dense_inverse(laplacian: Array) -> Operator:
    potrf: Any = get_lapack_funcs("potrf", dtype=laplacian.dtype)
    trsv: Any = get_blas_funcs("trsv", dtype=laplacian.dtype)
    shifted = laplacian.copy()
    np.fill_diagonal(shifted, 1 + SHIFT)
    factor, _ = potrf(shifted.T, lower=True, overwrite_a=True, clean=False)
    return lambda v: trsv(factor, trsv(factor, v, lower=True), lower=True, trans=True)


def banded_inverse(upper: Sparse, x: Array) -> Operator:
    """In the order of the points' widest coordinate L is a band, which is faster than SuperLU."""
    lapack: Any = get_lapack_funcs(("pbtrf", "pbtrs"), dtype=x.dtype)
    pbtrf, pbtrs = lapack
    order = np.argsort(x[:, x.std(axis=0).argmax()])
    places = np.argsort(order)
    i, j = places[upper.row], places[upper.col]
    offsets = abs(i - j)
    band = np.zeros((offsets.max() + 1, len(x)), x.dtype, order="F")
    band[offsets, np.minimum(i, j)] = upper.data
    band[0] = 1 + SHIFT
    factor, _ = pbtrf(band, lower=True, overwrite_ab=True)
    return lambda v: pbtrs(factor, v[order], lower=True)[0][places]


def lowest_by_lanczos(invert: Operator, n: int, k: int, dtype: np.dtype[Any]) -> Pairs | None:
    """L's k lowest pairs, from the largest of its shifted inverse. None if ARPACK fails.

    One Krylov sequence can miss eigenvalues that coincide. So a new one searches the space outside
    the pairs that were found, until it finds nothing larger.
    """
    random, rounding = np.random.default_rng(1), np.sqrt(n) * np.finfo(dtype).eps

    def largest(times: Operator, count: int, tolerance: float, basis: int | None = None) -> Pairs:
        operator: Any = LinearOperator((n, n), times, dtype=dtype)
        start = random.standard_normal(n, dtype)
        return eigsh(operator, count, which="LA", v0=start, ncv=basis, tol=tolerance, maxiter=30)

    def outside(v: Array) -> Array:
        inside: Array = np.einsum("ij,j", z, np.einsum("ij,i", z, v))
        return v - inside

    def invert_outside(v: Array) -> Array:
        return outside(invert(outside(v)))

    with suppress(ArpackError):
        values, z = largest(invert, k, rounding)
        for _ in range(k):
            if largest(invert_outside, 1, 0.01, basis=6)[0][0] * 1.1 < values[0]:
                break
            (value,), vector = largest(invert_outside, 1, rounding)
            if 1 / value > 1 / values[0] - rounding:
                break
            values[0], z[:, :1] = value, vector
            order = np.argsort(values)
            values, z = values[order], z[:, order]
        return 1 / values[::-1] - SHIFT, z[:, ::-1]
    return None


@cache
def thread_pools() -> ThreadpoolController:
    """It sees only libraries that are loaded, so scikit-learn is imported first."""
    import_module("sklearn.cluster")
    return ThreadpoolController()


SOLVERS: dict[str, Callable[..., dict[str, Array]]] = {
    "pca": pca,
    "svd3": svd3,
    "kmeans": kmeans,
    "spectral": spectral,
}


class Worker:
    """One method for each request."""

    def load(self, request: Message) -> Message:
        if request["workload"] not in SOLVERS:
            return {"declined": True}
        self.solve = SOLVERS[request["workload"]]
        dtype = {"f32": np.float32, "f64": np.float64}[request["precision"]]
        shape = request["rows"], request["columns"]
        self.x: Array = np.fromfile(request["input"], dtype).reshape(shape)
        self.parameters: Message = request["parameters"]
        # The harness has set OPENBLAS_NUM_THREADS, so there are no threads to choose.
        details = {"scipy": scipy.__version__}
        if "k" in self.parameters:
            # The imports take a second, so other workloads skip them and no call pays for them.
            self.solve(np.eye(2, dtype=dtype), Stages(), k=1)
            details["scikit-learn"] = version("scikit-learn")
        for pool in threadpool_info():
            if pool["user_api"] == "blas" and Path(pool["filepath"]).parent.name != "numpy.libs":
                details["blas"] = f"{pool['internal_api']} {pool['version']}"
                details["kernel"] = str(pool.get("architecture"))
        if "OPENBLAS_CORETYPE" in os.environ:
            details["warning"] = (
                "OPENBLAS_CORETYPE is set, so OpenBLAS may not run its fastest kernels"
            )
        return {"details": details}

    def run(self, request: Message) -> Message:
        calls, seconds, stages = 0, 0.0, Stages()
        while calls == 0 or seconds < request["min_seconds"]:
            self.answer: dict[str, Array] = {}
            start = time.perf_counter()
            self.answer = self.solve(self.x, stages, **self.parameters)
            seconds += time.perf_counter() - start
            calls += 1
        return {"calls": calls, "seconds": seconds, "stages": stages.seconds}

    def save(self, request: Message) -> Message:
        for name, array in self.answer.items():
            np.ascontiguousarray(array, np.float64).tofile(Path(request["folder"], name))
        return {"shapes": {name: array.shape for name, array in self.answer.items()}}


def main() -> None:
    worker = Worker()
    handlers = {"load": worker.load, "run": worker.run, "save": worker.save}
    for line in sys.stdin:
        request = json.loads(line)
        print("cortexbench:" + json.dumps(handlers[request["do"]](request)), flush=True)


if __name__ == "__main__":
    main()
