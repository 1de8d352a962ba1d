"""PCA by ?syrk and ?syevd. Fortran sees a row-major matrix as its transpose."""

import numpy as np

from worker import pca
from worker.call import Array, Call, DType

from ._fortran import blas, lapack, length_of


def start(dtype: DType) -> dict[str, str]:
    """MKL's first call loads its kernels, which no timed call should pay for."""
    solve(Call(dtype), np.eye(2, dtype=dtype), "R")
    return {}


def solve(call: Call, x: Array, mode: str) -> dict[str, Array]:
    return pca.solve(pca.Routines(column_sums, gram, eigen, times, symmetric_times), call, x, mode)


def column_sums(x: Array) -> Array:
    (n, m), sums = x.shape, np.empty(x.shape[1], x.dtype)
    blas("gemv", x.dtype, b"N", m, n, 1.0, x.T, m, np.ones(n, x.dtype), 1, 0.0, sums, 1)
    return sums


def gram(a: Array) -> Array:
    n, m = a.shape
    c = np.zeros((m, m), a.dtype, order="F")
    blas("syrk", a.dtype, b"L", b"N", m, n, 1.0, a.T, m, 0.0, c, m)
    return c


def eigen(c: Array) -> tuple[Array, Array]:
    m, dtype = len(c), c.dtype
    values, vectors = np.empty(m, dtype), c.copy(order="F")
    problem = b"V", b"L", m, vectors, m, values
    wanted, indices_wanted = np.empty(1, dtype), np.empty(1, np.int32)
    lapack("syevd", dtype, *problem, wanted, -1, indices_wanted, -1)
    work = np.empty(max(length_of(wanted), pca.workspace(m)), dtype)
    indices = np.empty(indices_wanted[0], np.int32)
    lapack("syevd", dtype, *problem, work, len(work), indices, len(indices))
    return values, vectors


def times(a: Array, b: Array) -> Array:
    (n, m), p, b = a.shape, b.shape[1], np.asfortranarray(b)
    product = np.empty((n, p), a.dtype, order="F")
    blas("gemm", a.dtype, b"T", b"N", n, p, m, 1.0, a.T, m, b, m, 0.0, product, n)
    return product


def symmetric_times(c: Array, b: Array) -> Array:
    (m, p), b = b.shape, np.asfortranarray(b)
    product = np.empty_like(b)
    blas("symm", c.dtype, b"L", b"L", m, p, 1.0, c, m, b, m, 0.0, product, m)
    return product
