"""Dask arrays and data frames. Dask supplies the parallelism, so each task has one thread."""

import sys
from collections.abc import Callable
from functools import partial, wraps
from importlib import import_module
from inspect import unwrap
from typing import Any

import numpy as np
from sklearn import get_config
from sklearn.base import BaseEstimator
from sklearn.utils import check_array

from . import _native
from ._inputs import Array, DType, Matrix, accumulate, check_options

State = dict[str, Any]

# The sums that one task merges.
FAN_IN = 4


def is_dask(x: Matrix) -> bool:
    """This does not import Dask, which need not be installed."""
    kinds = ("dask.array", "Array"), ("dask.dataframe", "DataFrame")
    return any(isinstance(x, getattr(sys.modules.get(module), name, ())) for module, name in kinds)


def as_row_chunks(x: Matrix) -> tuple[Matrix, Matrix]:
    """An array whose chunks are whole rows, and a sample of no rows that has the same columns."""
    if hasattr(x, "to_dask_array"):
        numbers = x if set(x.dtypes) == {np.dtype(np.float32)} else x.astype(np.float64)
        return numbers.to_dask_array(), x._meta
    if x.ndim != 2:
        raise ValueError(f"Expected 2D array, got {x.ndim}D array instead")
    if np.isnan(x.shape[1]):
        x = x.copy().compute_chunk_sizes()
    if x.shape[1] == 0:
        raise ValueError("Found array with 0 feature(s), while a minimum of 1 is required.")
    return x.rechunk({1: -1}), np.empty((0, x.shape[1]))


def _checked(chunk: Matrix, dtype: DType) -> Matrix:
    """A chunk need not have the type that its array states."""
    checked = check_array(
        chunk, ensure_min_samples=0, ensure_min_features=0, **check_options(chunk)
    )
    return checked.astype(dtype, copy=False) if dtype == np.float32 else checked


def _sum_chunk(chunk: Matrix, columns: int, dtype: DType) -> State:
    sums = _native.Accumulator(columns, dtype == np.float32)
    accumulate(sums, _checked(chunk, dtype), threads=1)
    return sums.state()


def _merge(first: State, *others: State) -> State:
    sums = _native.Accumulator.from_state(first)
    for other in others:
        sums.merge(other)
    return sums.state()


def sum_rows(x: Matrix, dtype: DType) -> State:
    """Each chunk is summed where it lies, and the sums are merged in a tree."""
    from dask.delayed import delayed

    level = [delayed(_sum_chunk)(chunk, x.shape[1], dtype) for chunk in x.to_delayed().ravel()]
    while len(level) > 1:
        level = [delayed(_merge)(*level[i : i + FAN_IN]) for i in range(0, len(level), FAN_IN)]
    state: State = level[0].compute()
    return state


def _map_chunk(function: Callable[[Matrix, int], Array], dtype: DType, chunk: Matrix) -> Array:
    return function(_checked(chunk, dtype), 1)


def map_rows(
    function: Callable[[Matrix, int], Array], x: Matrix, columns: int, dtype: DType
) -> Matrix:
    """Lazily, to an array of so many columns."""
    task, meta = partial(_map_chunk, function, dtype), np.empty((0, 0), dtype)
    return x.map_blocks(task, chunks=(x.chunks[0], (columns,)), dtype=dtype, meta=meta)


def keeping_lazy(wrapped: Callable[..., Matrix]) -> Callable[..., Matrix]:
    """Takes over `set_output` for Dask input, which scikit-learn would compute at once."""

    @wraps(wrapped)
    def method(pca: BaseEstimator, X: Matrix, *arguments: object, **options: object) -> Matrix:
        if not is_dask(X):
            return wrapped(pca, X, *arguments, **options)
        scores = unwrap(wrapped)(pca, X, *arguments, **options)
        chosen = getattr(pca, "_sklearn_output_config", {})
        container = chosen.get("transform", get_config()["transform_output"])
        return _in_container(container, scores, X, list(pca.get_feature_names_out()))

    return method


def _in_container(container: str, scores: Matrix, x: Matrix, names: list[str]) -> Matrix:
    if container == "pandas":
        frames = import_module("dask.dataframe")
        return frames.from_dask_array(scores, columns=names, index=getattr(x, "index", None))
    if container == "polars":
        # Dask has no frame of this kind.
        return import_module("polars").DataFrame(scores.compute(), schema=names, orient="row")
    if container != "default":
        raise ValueError(f"output config must be default, pandas or polars, got {container}")
    return scores
