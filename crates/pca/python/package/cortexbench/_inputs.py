"""People's arrays, in the forms that the Rust side borrows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.utils import assert_all_finite

from . import _native

Array: TypeAlias = NDArray[np.floating[Any]]
DType: TypeAlias = np.dtype[np.floating[Any]]
# An array, a list, a data frame, a sparse array or a Dask array.
Matrix: TypeAlias = Any

CONVERTED_ELEMENTS = 1 << 21


def precision_of(x: Matrix) -> DType:
    return np.dtype(np.float32 if x.dtype == np.float32 else np.float64)


def check_options(x: Matrix) -> dict[str, Any]:
    """For scikit-learn's checks. An array of numbers is converted later, a block at a time, and
    the products find any NaN."""
    is_numbers = isinstance(x, np.ndarray) and x.dtype.kind in "biuf"
    dtype = None if is_numbers else [np.float64, np.float32]
    return {"dtype": dtype, "accept_sparse": ("csr", "csc"), "ensure_all_finite": False}


def is_borrowable(x: Matrix, dtype: DType) -> bool:
    return isinstance(x, np.ndarray) and x.dtype == dtype and x.flags.aligned


def borrowable(x: Matrix, dtype: DType) -> Matrix:
    """The matrix itself where it can be, and else a copy."""
    if not issparse(x):
        return np.require(x, dtype, "A")
    matrix: Any = x
    arrays = matrix.data, matrix.indices, matrix.indptr
    is_plain = all(array.flags.c_contiguous and array.flags.aligned for array in arrays)
    is_plain &= matrix.indices.dtype == matrix.indptr.dtype and len(matrix.data) == matrix.nnz
    if is_plain and matrix.has_canonical_format:
        return matrix.astype(dtype, copy=False)
    copy = matrix.astype(dtype, copy=True)
    copy.sum_duplicates()
    return copy


def dense_blocks(x: Matrix, dtype: DType, least_rows: int = 1) -> Iterator[Array]:
    """The whole array if it can be borrowed, and else converted rows."""
    if is_borrowable(x, dtype):
        yield x
        return
    rows, is_sparse = max(CONVERTED_ELEMENTS // x.shape[1], least_rows), issparse(x)
    source = x.tocsr() if is_sparse else x
    for start in range(0, max(x.shape[0], 1), rows):
        block = source[start : start + rows]
        yield borrowable(block.toarray() if is_sparse else block, dtype)


def accumulate(sums: _native.Accumulator, x: Matrix, threads: int) -> None:
    dtype = precision_of(x) if sums.is_single else np.dtype(np.float64)
    with naming_faults_in(x):
        for block in dense_blocks(x, dtype, least_rows=min(x.shape[1] + 1, 2048)):
            sums.add(block, threads)


@contextmanager
def naming_faults_in(x: Matrix) -> Iterator[None]:
    """Raises scikit-learn's own error for a NaN or an infinity."""
    try:
        yield
    except _native.NotFiniteError as found:
        fault = ValueError(str(found))
    else:
        return
    assert_all_finite(x, estimator_name="PCA", input_name="X")
    raise fault
