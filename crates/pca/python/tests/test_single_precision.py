"""A fit in f32 is as accurate as scikit-learn's default."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import datasets, decomposition

from cortexbench import PCA


def worst_error(estimator, x):
    exact = decomposition.PCA(svd_solver="full").fit(x.astype(float)).explained_variance_
    found = estimator.fit(x).explained_variance_
    assert found.dtype == np.float32
    count = min(len(found), len(x) - 1)
    return np.abs(found[:count] / exact[:count] - 1).max()


@pytest.mark.parametrize("rows", [None, 100, 20])
@pytest.mark.parametrize("load", [datasets.load_breast_cancer, datasets.load_wine])
def test_small_variances_keep_their_digits(load, rows):
    x = load().data[:rows].astype(np.float32)
    for count in None, 10:
        theirs = worst_error(decomposition.PCA(count), x)
        assert worst_error(PCA(count), x) <= max(2 * theirs, 1e-4)


def test_mle_finds_them():
    x = datasets.load_breast_cancer().data.astype(np.float32)
    assert PCA("mle").fit(x).n_components_ == 29


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("deviation", [1e-9, 1e-17, 1e9])
def test_whitening_gives_unit_variance_at_any_scale(dtype, deviation):
    x = (np.random.default_rng(0).normal(size=(500, 4)) * deviation).astype(dtype)
    assert_allclose(PCA(whiten=True).fit_transform(x).std(axis=0, ddof=1), 1, rtol=1e-4)
