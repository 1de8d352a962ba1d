"""Pickles of this release, and of the first."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import ATTRIBUTES, table

from cortexbench import PCA


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("wanted", [0, 3, None])
def test_a_pickle_gives_the_same_bits_and_holds_no_row(dtype, wanted):
    x = (table(9, 20) + 1000).astype(dtype)
    pca = PCA(wanted, whiten=True, scale=True).fit(x)
    loaded = pickle.loads(text := pickle.dumps(pca))
    assert b"cortexbench-pca model" in text and x[0].tobytes() not in text
    for name in ATTRIBUTES:
        assert_array_equal(getattr(loaded, name), getattr(pca, name), strict=True)
    assert_array_equal(loaded.transform(x), pca.transform(x))


def test_changed_attributes_and_an_unfitted_estimator_survive():
    pca = PCA(2).fit(table(20, 4))
    pca.components_[1] *= -1
    assert_array_equal(copy.deepcopy(pca).components_, pca.components_)
    assert copy.deepcopy(PCA(0.5)).get_params() == PCA(0.5).get_params()


def test_a_later_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        PCA().__setstate__(PCA().__getstate__() | {"_format": 2})


def test_format_1_loads_and_its_stream_goes_on():
    """The fixture is `PCA(2, whiten=True)` after `partial_fit` on rows 0 to 9, and on row 10."""
    x = np.sin(np.arange(60.0) ** 2).reshape(20, 3)
    pca = pickle.loads((Path(__file__).parent / "fixtures/format-1.pickle").read_bytes())
    assert_allclose(pca.transform(x), PCA(2, whiten=True).fit(x[:11]).transform(x), atol=1e-12)
    assert_allclose(
        pca.partial_fit(x[11:]).transform(x), PCA(2, whiten=True).fit_transform(x), atol=1e-12
    )
