"""PCA by ?syrk and ?syevd through SciPy, as a cortexbench worker.

It is also the example of the protocol in docs/workers.md. To race a solver of your own, copy this
file, change `pca`, and run:

    cargo xtask bench --external 'mine=python3 my_worker.py'
"""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy.linalg import get_blas_funcs, get_lapack_funcs
from threadpoolctl import threadpool_info

Array = NDArray[np.floating[Any]]
Message = dict[str, Any]

PROJECTIONS = 3
SMALL_DEVIATION = 0.005
SMALL_EIGENVALUE = 0.0005


class Stages:
    """The seconds spent in each named stage."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[name] += time.perf_counter() - start


def pca(x: Array, mode: str, stage: Stages) -> dict[str, Array]:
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


class Worker:
    """One method for each request."""

    def load(self, request: Message) -> Message:
        if request["workload"] != "pca":
            return {"unavailable": f"it does not offer {request['workload']}"}
        dtype = {"f32": np.float32, "f64": np.float64}[request["precision"]]
        shape = request["rows"], request["columns"]
        self.x: Array = np.fromfile(request["input"], dtype).reshape(shape)
        self.mode: str = request["parameters"]["mode"]
        # The harness has set OPENBLAS_NUM_THREADS, so there are no threads to choose.
        details = {"scipy": scipy.__version__}
        for pool in threadpool_info():
            if Path(pool["filepath"]).parent.name != "numpy.libs":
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
            self.answer = pca(self.x, self.mode, stages)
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
