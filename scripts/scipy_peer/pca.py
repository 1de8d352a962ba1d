"""PCA by ?syrk and ?syevd."""

from typing import Any

import numpy as np
from scipy.linalg import get_blas_funcs, get_lapack_funcs

from worker.call import Array, Call

PROJECTIONS = 3
SMALL_DEVIATION = 0.005
SMALL_EIGENVALUE = 0.0005


def solve(call: Call, x: Array, mode: str) -> dict[str, Array]:
    """Every product goes through SciPy's BLAS: NumPy's would start a second pool of threads.

    A row-major matrix is passed as its transpose, which Fortran takes without a copy.
    """
    n, m = x.shape
    blas: Any = get_blas_funcs(("gemv", "syrk", "gemm", "symm"), dtype=x.dtype)
    gemv, syrk, gemm, symm = blas
    syevd: Any = get_lapack_funcs("syevd", dtype=x.dtype)

    with call.stage("standardise"):
        a = x if mode == "S" else x - gemv(1.0, x.T, np.ones(n, x.dtype)) / n
    with call.stage("gram"):
        c = syrk(1.0, a.T, lower=True)
    with call.stage("standardise"):
        # Scaling C is cheaper than scaling the data.
        scales = np.ones(m, x.dtype)
        if mode == "R":
            squares = c.diagonal()
            scales /= np.sqrt(np.where(np.sqrt(squares / n) <= SMALL_DEVIATION, n, squares))
            c *= scales
            c *= scales[:, None]
            np.fill_diagonal(c, 1)
    with call.stage("eigen"):
        # LAPACK's minimum, and room for ?ormtr to apply its reflectors in blocks.
        work = 1 + 6 * m + 2 * m * m + 64 * (m + 65)
        values, vectors, info = syevd(c, lower=True, lwork=work)
        if info != 0:
            raise ArithmeticError(f"?syevd failed with info = {info}")
        values, vectors = values[::-1], vectors[:, ::-1]
    with call.stage("project"):
        leading, top = vectors[:, :PROJECTIONS], values[:PROJECTIONS]
        roots = np.sqrt(np.where(top.astype(np.float64) > SMALL_EIGENVALUE, top, np.inf))
        return {
            "eigenvalues": values,
            "eigenvectors": vectors,
            "row_projections": gemm(1.0, a.T, leading * scales[:, None], trans_a=True),
            "column_projections": symm(1.0, c, leading / roots, lower=True),
        }
