"""PCA on any BLAS and LAPACK, which the peers that have those share."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .call import Array, Call

PROJECTIONS = 3
SMALL_DEVIATION = 0.005
SMALL_EIGENVALUE = 0.0005


class Routines(NamedTuple):
    """The data is row-major. A symmetric matrix is column-major, with its lower triangle set."""

    column_sums: Callable[[Array], Array]
    gram: Callable[[Array], Array]
    # The eigenvalues ascend, and the matrix is left as it is.
    eigen: Callable[[Array], tuple[Array, Array]]
    times: Callable[[Array, Array], Array]
    symmetric_times: Callable[[Array, Array], Array]


def workspace(order: int) -> int:
    """?syevd's minimum, and room for ?ormtr to apply its reflectors in blocks."""
    return 1 + 6 * order + 2 * order * order + 64 * (order + 65)


def solve(routines: Routines, call: Call, x: Array, mode: str) -> dict[str, Array]:
    n, m = x.shape
    with call.stage("standardise"):
        a = x if mode == "S" else x - routines.column_sums(x) / n
    with call.stage("gram"):
        c = routines.gram(a)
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
        values, vectors = routines.eigen(c)
        values, vectors = values[::-1], vectors[:, ::-1]
    with call.stage("project"):
        leading, top = vectors[:, :PROJECTIONS], values[:PROJECTIONS]
        roots = np.sqrt(np.where(top.astype(np.float64) > SMALL_EIGENVALUE, top, np.inf))
        return {
            "eigenvalues": values,
            "eigenvectors": vectors,
            "row_projections": routines.times(a, leading * scales[:, None]),
            "column_projections": routines.symmetric_times(c, leading / roots),
        }
