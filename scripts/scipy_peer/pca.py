"""PCA by ?syrk and ?syevd."""

from typing import Any

import numpy as np
from scipy.linalg import get_blas_funcs, get_lapack_funcs

from worker import pca
from worker.call import Array, Call


def solve(call: Call, x: Array, mode: str) -> dict[str, Array]:
    """Every product goes through SciPy's BLAS: NumPy's would start a second pool of threads.

    A row-major matrix is passed as its transpose, which Fortran takes without a copy.
    """
    blas: Any = get_blas_funcs(("gemv", "syrk", "gemm", "symm"), dtype=x.dtype)
    gemv, syrk, gemm, symm = blas
    routines = pca.Routines(
        column_sums=lambda x: gemv(1.0, x.T, np.ones(len(x), x.dtype)),
        gram=lambda a: syrk(1.0, a.T, lower=True),
        eigen=eigen,
        times=lambda a, b: gemm(1.0, a.T, b, trans_a=True),
        symmetric_times=lambda c, b: symm(1.0, c, b, lower=True),
    )
    return pca.solve(routines, call, x, mode)


def eigen(c: Array) -> tuple[Array, Array]:
    syevd: Any = get_lapack_funcs("syevd", dtype=c.dtype)
    values, vectors, info = syevd(c, lower=True, lwork=pca.workspace(len(c)))
    if info != 0:
        raise ArithmeticError(f"?syevd failed with info = {info}")
    return values, vectors
