"""scikit-learn's parameters, as the settings of one fit."""

from numbers import Integral
from typing import NamedTuple

import numpy as np
from sklearn import decomposition

from ._threads import threads_for


class Settings(NamedTuple):
    """At most one of the first three is set."""

    components: int | None
    share: float | None
    likeliest: bool
    scale: bool
    tolerance: float | None
    threads: int


def rows_needed(pca: decomposition.PCA, columns: int) -> int:
    """The fewest that can be fitted, if any number can."""
    wanted = columns if pca.n_components == "mle" else pca.n_components
    return max(2, int(wanted)) if isinstance(wanted, Integral) and int(wanted) <= columns else 2


def settings_of(
    pca: decomposition.PCA, rows: int, columns: int, is_single: bool, is_sparse: bool
) -> Settings:
    wanted, most = pca.n_components, min(rows, columns)
    if rows < 2:
        raise ValueError(f"Found array with {rows} sample(s), while a minimum of 2 is required.")
    if wanted == "mle" and rows < columns:
        raise ValueError("n_components='mle' is only supported if n_samples >= n_features")

    count, share = None, None
    if isinstance(wanted, Integral):
        if int(wanted) > most:
            raise ValueError(
                f"n_components={wanted} must be between 0 and min(n_samples, n_features)={most}"
            )
        count = max(1, int(wanted))
    elif wanted is None and (
        pca.svd_solver == "arpack" or (pca.svd_solver == "auto" and is_sparse)
    ):
        # scikit-learn's result has one fewer here.
        count = max(1, most - 1)
    elif wanted not in (None, "mle"):
        # scikit-learn's components pass the share, and the library's need only reach it.
        rounding = float(np.finfo(np.float32 if is_single else np.float64).eps)
        share = min(1.0, float(wanted or 0) * (1 + 16 * rounding))
    tolerance, threads = float(pca.tol) or None, threads_for(rows * columns)
    return Settings(count, share, wanted == "mle", bool(pca.scale), tolerance, threads)
