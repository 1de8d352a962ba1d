"""Seeded tables, and the comparison of two fits."""

import numpy as np
from numpy.testing import assert_allclose

ATTRIBUTES = (
    "components_",
    "explained_variance_",
    "explained_variance_ratio_",
    "singular_values_",
    "noise_variance_",
    "mean_",
    "n_components_",
    "n_samples_",
    "n_features_in_",
)


def table(rows, columns, seed=0):
    """Its variances are well apart, so its components are well defined."""
    random = np.random.default_rng(seed)
    rank = min(rows, columns)
    directions = np.linalg.qr(random.normal(size=(columns, rank)))[0]
    strengths = 10 * np.maximum(0.85 ** np.arange(rank), 0.01 - 1e-6 * np.arange(rank))
    return (random.normal(size=(rows, rank)) * strengths) @ directions.T + random.normal(
        size=columns
    )


def assert_same_fit(ours, theirs, tolerance=1e-9):
    for name in ATTRIBUTES:
        found, wanted = getattr(ours, name), getattr(theirs, name)
        assert np.shape(found) == np.shape(wanted), name
        atol = tolerance * np.max(np.abs(wanted), initial=0)
        assert_allclose(found, wanted, rtol=0, atol=atol, err_msg=name)
