"""The thin SVD by ?gesdd, on the transpose."""

import numpy as np

from worker.call import Array, Call, DType

from ._fortran import lapack, length_of


def start(dtype: DType) -> dict[str, str]:
    """MKL's first call loads its kernels, which no timed call should pay for."""
    solve(Call(dtype), np.eye(2, dtype=dtype))
    return {}


def solve(call: Call, x: Array) -> dict[str, Array]:
    (n, m), p, dtype = x.shape, min(x.shape), x.dtype
    with call.stage("svd"):
        values, u, v = np.empty(p, dtype), np.empty((n, p), dtype), np.empty((p, m), dtype).T
        problem = b"S", m, n, x.copy().T, m, values, v, m, u.T, p
        wanted, indices = np.empty(1, dtype), np.empty(8 * p, np.int32)
        lapack("gesdd", dtype, *problem, wanted, -1, indices)
        work = np.empty(length_of(wanted), dtype)
        lapack("gesdd", dtype, *problem, work, len(work), indices)
    with call.stage("project"):
        scaled = {"u_sigma": u * values, "v_sigma": v * values}
        return {"singular_values": values, "u": u, "v": v, **scaled}
