"""Spectral clustering, on a sparse graph where that is faster."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
from scipy.linalg import eigh, get_blas_funcs, get_lapack_funcs
from scipy.sparse import coo_array
from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist, pdist, squareform
from threadpoolctl import ThreadpoolController

from worker.call import Array, Call

from . import kmeans

Operator = Callable[[Array], Array]
Pairs = tuple[Array, Array]
Sparse: TypeAlias = "coo_array[np.floating[Any], tuple[int, int]]"

# Lanczos's method beats the dense solver from so many points, in all and for each eigenpair.
LANCZOS_POINTS = 300
LANCZOS_POINTS_A_PAIR = 16
# A graph that keeps up to this share of its weights is built faster by a k-d tree.
SPARSE_SHARE = 0.4
# L is singular. A smaller shift would converge sooner, and cost the larger eigenvalues digits.
SHIFT = 0.01

# It sees only the libraries that are loaded, and by now scikit-learn's are.
THREAD_POOLS = ThreadpoolController()

start = kmeans.start


def solve(call: Call, x: Array, k: int) -> dict[str, Array]:
    """By Lanczos's method on the inverse of L + SHIFT·I, or else by ?syevr."""
    n, dense, pairs = len(x), None, None
    if n >= max(LANCZOS_POINTS, LANCZOS_POINTS_A_PAIR * k):
        with call.stage("laplacian"):
            graph: Array | Sparse | None = sparse_laplacian(x)
            if graph is None:
                graph = dense = dense_laplacian(x)
        with call.stage("eigen"):
            if isinstance(graph, np.ndarray):
                invert = dense_inverse(graph)
            else:
                invert = banded_inverse(graph, x)
            pairs = lowest_by_lanczos(invert, n, k, x.dtype)
    if pairs is None:
        with call.stage("laplacian"):
            dense = dense_laplacian(x) if dense is None else dense
        with call.stage("eigen"):
            pairs = eigh(dense.T, subset_by_index=(0, k - 1), overwrite_a=True, check_finite=False)
    return cluster(call, *pairs)


def cluster(call: Call, values: Array, z: Array) -> dict[str, Array]:
    # The eigensolver's idle threads still spin, and scikit-learn's would wait for their cores.
    with THREAD_POOLS.limit(limits=1, user_api="openmp"):
        labels = kmeans.solve(call, z, len(values))["labels"]
    return {"eigenvalues": values, "labels": labels, "embedding": z}


def dense_laplacian(x: Array) -> Array:
    exponents = pdist(x, "sqeuclidean").astype(x.dtype, copy=False)
    a: Array = squareform(np.exp(np.negative(exponents, out=exponents), out=exponents))
    scales = 1 / np.sqrt(a.sum(axis=1))
    a *= scales
    a *= -scales[:, None]
    # Products of smaller elements would be subnormal, which many processors are slow at.
    a *= a < -(np.finfo(x.dtype).eps ** 2)
    np.fill_diagonal(a, 1)
    return a


def sparse_laplacian(x: Array) -> Sparse | None:
    """L above its diagonal, or None if the graph is too dense to gain by that.

    With r the distance from a point to its nearest, its weights past r² + ln(n/ε) are lost in
    rounding. Most points share one search, and the remote ones search further.
    """
    n, margin = len(x), np.log(len(x) / np.finfo(x.dtype).eps)
    if np.mean(cdist(x[:: n // 16 + 1], x, "sqeuclidean") < margin) > SPARSE_SHARE:
        return None
    tree: Any = KDTree(x)
    reaches = np.sqrt(tree.query(x, k=[2])[0][:, 0] ** 2 + margin)
    common = np.quantile(reaches, 0.98)
    i, j = tree.query_pairs(common, output_type="ndarray").T
    if len(remote := np.flatnonzero(reaches > common)):
        distances = cdist(x[remote], x)
        rows, others = np.nonzero((distances > common) & (distances <= reaches[remote, None]))
        ends = np.sort([remote[rows], others], axis=0)
        i, j = np.hstack([(i, j), np.divmod(np.unique(ends[0] * n + ends[1]), n)])
    weights = np.exp(-sum(np.square(column[i] - column[j]) for column in x.T.copy()))
    sums = np.bincount(i, weights, n) + np.bincount(j, weights, n)
    scales = (1 / np.sqrt(sums)).astype(x.dtype)
    return coo_array((-weights * scales[i] * scales[j], (i, j)), shape=(n, n))


def dense_inverse(laplacian: Array) -> Operator:
    potrf: Any = get_lapack_funcs("potrf", dtype=laplacian.dtype)
    trsv: Any = get_blas_funcs("trsv", dtype=laplacian.dtype)
    shifted = laplacian.copy()
    np.fill_diagonal(shifted, 1 + SHIFT)
    factor, _ = potrf(shifted.T, lower=True, overwrite_a=True, clean=False)
    return lambda v: trsv(factor, trsv(factor, v, lower=True), lower=True, trans=True)


def banded_inverse(upper: Sparse, x: Array) -> Operator:
    """In the order of the points' widest coordinate L is a band, which is faster than SuperLU."""
    lapack: Any = get_lapack_funcs(("pbtrf", "pbtrs"), dtype=x.dtype)
    pbtrf, pbtrs = lapack
    order = np.argsort(x[:, x.std(axis=0).argmax()])
    places = np.argsort(order)
    i, j = places[upper.row], places[upper.col]
    offsets = abs(i - j)
    band = np.zeros((offsets.max() + 1, len(x)), x.dtype, order="F")
    band[offsets, np.minimum(i, j)] = upper.data
    band[0] = 1 + SHIFT
    factor, _ = pbtrf(band, lower=True, overwrite_ab=True)
    return lambda v: pbtrs(factor, v[order], lower=True)[0][places]


def lowest_by_lanczos(invert: Operator, n: int, k: int, dtype: np.dtype[Any]) -> Pairs | None:
    """L's k lowest pairs, from the largest of its shifted inverse. None if ARPACK fails.

    One Krylov sequence can miss eigenvalues that coincide. So a new one searches the space outside
    the pairs that were found, until it finds nothing larger.
    """
    random, rounding = np.random.default_rng(1), np.sqrt(n) * np.finfo(dtype).eps

    def largest(times: Operator, count: int, tolerance: float, basis: int | None = None) -> Pairs:
        operator: Any = LinearOperator((n, n), times, dtype=dtype)
        start = random.standard_normal(n, dtype)
        return eigsh(operator, count, which="LA", v0=start, ncv=basis, tol=tolerance, maxiter=30)

    def outside(v: Array) -> Array:
        inside: Array = np.einsum("ij,j", z, np.einsum("ij,i", z, v))
        return v - inside

    def invert_outside(v: Array) -> Array:
        return outside(invert(outside(v)))

    with suppress(ArpackError):
        values, z = largest(invert, k, rounding)
        for _ in range(k):
            if largest(invert_outside, 1, 0.01, basis=6)[0][0] * 1.1 < values[0]:
                break
            (value,), vector = largest(invert_outside, 1, rounding)
            if 1 / value > 1 / values[0] - rounding:
                break
            values[0], z[:, :1] = value, vector
            order = np.argsort(values)
            values, z = values[order], z[:, order]
        return 1 / values[::-1] - SHIFT, z[:, ::-1]
    return None
