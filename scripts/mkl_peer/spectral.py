"""Spectral clustering by ?syevr, with the scipy variant's dense Laplacian and its kmeans."""

import numpy as np

from scipy_peer import spectral
from worker.call import Array, Call, DType

from ._fortran import lapack, length_of


def start(dtype: DType) -> dict[str, str]:
    lowest(np.eye(2, dtype=dtype), 1)
    return spectral.start(dtype)


def solve(call: Call, x: Array, k: int) -> dict[str, Array]:
    with call.stage("laplacian"):
        laplacian = spectral.dense_laplacian(x)
    with call.stage("eigen"):
        values, z = lowest(laplacian, k)
    return spectral.cluster(call, values, z)


def lowest(laplacian: Array, k: int) -> tuple[Array, Array]:
    n, dtype = len(laplacian), laplacian.dtype
    values, z = np.empty(n, dtype), np.empty((n, k), dtype, order="F")
    found, supports = np.empty(1, np.int32), np.empty(2 * k, np.int32)
    problem = b"V", b"I", b"L", n, laplacian.T, n, 0.0, 0.0, 1, k, 0.0
    answer = found, values, z, n, supports
    wanted, indices_wanted = np.empty(1, dtype), np.empty(1, np.int32)
    lapack("syevr", dtype, *problem, *answer, wanted, -1, indices_wanted, -1)
    work, indices = np.empty(length_of(wanted), dtype), np.empty(indices_wanted[0], np.int32)
    lapack("syevr", dtype, *problem, *answer, work, len(work), indices, len(indices))
    return values[:k], z
