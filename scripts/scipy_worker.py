"""The workloads through SciPy and scikit-learn, as a cortexbench worker.

It is also the example of the protocol in docs/workers.md. To race a solver of your own, copy this
file, change `SOLVERS`, and run:

    cargo xtask bench --external 'mine=python3 my_worker.py'
"""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy.linalg import eigh, get_blas_funcs, get_lapack_funcs, svd
from threadpoolctl import ThreadpoolController, threadpool_info

Array = NDArray[np.floating[Any]]
Message = dict[str, Any]

PROJECTIONS = 3
SMALL_DEVIATION = 0.005
SMALL_EIGENVALUE = 0.0005
MAX_PASSES = 1000
# From so many columns, the bounds of Elkan's form of Lloyd's algorithm pay for themselves.
WIDE = 256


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
    """By ?syevr, for k pairs alone. ARPACK misses eigenvalues that coincide."""
    from scipy.spatial.distance import pdist, squareform

    with stage("laplacian"):
        exponents = pdist(x, "sqeuclidean").astype(x.dtype, copy=False)
        a: Any = squareform(np.exp(np.negative(exponents, out=exponents), out=exponents))
        scales = 1 / np.sqrt(a.sum(axis=1))
        a *= scales
        a *= -scales[:, None]
        # Products of smaller elements would be subnormal, which many processors are slow at.
        a *= a < -(np.finfo(x.dtype).eps ** 2)
        np.fill_diagonal(a, 1)
    with stage("eigen"):
        values, z = eigh(a.T, subset_by_index=(0, k - 1), overwrite_a=True, check_finite=False)
    # OpenBLAS's idle threads still spin, and OpenMP's would wait for their cores.
    with thread_pools().limit(limits=1, user_api="openmp"):
        labels = kmeans(z, stage, k)["labels"]
    return {"eigenvalues": values, "labels": labels, "embedding": z}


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
