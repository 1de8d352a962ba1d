"""How the loops are compiled. The code is cached on disk, so that later workers start quickly."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered and fused, which lets them vectorise. Infinities and NaN keep their meaning.
OPTIONS = {"cache": True, "error_model": "numpy", "fastmath": {"contract", "reassoc", "nsz"}}

# Numba would take TBB wherever another peer has installed it.
numba.config.THREADING_LAYER_PRIORITY = ["omp", "workqueue", "tbb"]


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(**OPTIONS)(function))


def compiled_exactly(function: Function) -> Function:
    """For a function whose result depends on each rounding."""
    return cast(Function, numba.njit(**OPTIONS | {"fastmath": False})(function))


def inlined(function: Function) -> Function:
    """For a short function, whose calls would each count references to their arrays."""
    return cast(Function, numba.njit(inline="always", **OPTIONS)(function))


def compiled_in_parallel(function: Function) -> Function:
    """Threads share the turns of each `prange`."""
    return cast(Function, numba.njit(parallel=True, **OPTIONS)(function))
