"""PCA by cuBLAS's ?syrk and cuSOLVER's ?syevd."""

import ctypes
from functools import cache
from typing import Any

import torch
from numpy.typing import NDArray

from worker.call import Array, Call
from worker.pca import PROJECTIONS, SMALL_DEVIATION, SMALL_EIGENVALUE

from ._device import DeviceCall

# These are cuBLAS's CUBLAS_FILL_MODE_LOWER and CUBLAS_OP_N.
LOWER, AS_GIVEN = 0, 0


@cache
def cublas() -> ctypes.CDLL:
    """PyTorch has loaded this library already."""
    return ctypes.CDLL(f"libcublas.so.{str(torch.version.cuda).split('.')[0]}")


def gram(a: torch.Tensor) -> torch.Tensor:
    """PyTorch has no ?syrk of its own. The lower triangle by columns is the upper one by rows."""
    (n, m), is_single = a.shape, a.dtype == torch.float32
    c = a.new_zeros(m, m)
    syrk = cublas().cublasSsyrk_v2 if is_single else cublas().cublasDsyrk_v2
    one, zero = (
        ctypes.byref((ctypes.c_float if is_single else ctypes.c_double)(v)) for v in (1, 0)
    )
    handle = ctypes.c_void_p(torch.cuda.current_blas_handle())
    data, products = ctypes.c_void_p(a.data_ptr()), ctypes.c_void_p(c.data_ptr())
    if status := syrk(handle, LOWER, AS_GIVEN, m, n, one, data, m, zero, products, m):
        raise ArithmeticError(f"?syrk failed with status {status}")
    return c + c.triu(1).T


def solve(call: Call, x: Array, mode: str) -> dict[str, NDArray[Any]]:
    gpu, n = DeviceCall(call), len(x)
    a = gpu.upload(x)
    with gpu.stage("standardise"):
        if mode != "S":
            a -= a.mean(dim=0)
    with gpu.stage("gram"):
        c = gram(a)
    with gpu.stage("standardise"):
        # Scaling C is cheaper than scaling the data.
        scales = c.new_ones(len(c))
        if mode == "R":
            squares = c.diagonal()
            scales = torch.where(squares <= n * SMALL_DEVIATION**2, n, squares).rsqrt()
            c *= scales
            c *= scales[:, None]
            c.fill_diagonal_(1)
    with gpu.stage("eigen"):
        values, vectors = torch.linalg.eigh(c)
        values, vectors = values.flip(0), vectors.flip(1)
    with gpu.stage("project"):
        leading, top = vectors[:, :PROJECTIONS], values[:PROJECTIONS]
        roots = torch.where(top.double() > SMALL_EIGENVALUE, top, torch.inf).sqrt()
        by_rows, by_columns = a @ (leading * scales[:, None]), c @ (leading / roots)
    return gpu.download(
        eigenvalues=values,
        eigenvectors=vectors,
        row_projections=by_rows,
        column_projections=by_columns,
    )
