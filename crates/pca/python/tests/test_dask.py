"""Dask arrays, on a cluster of worker processes on this machine."""

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from numpy.testing import assert_allclose
from scipy import sparse
from support import assert_same_fit, table

from cortexbench import PCA


@pytest.fixture(scope="module", autouse=True)
def cluster():
    options = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as workers, Client(workers):
        yield


@pytest.mark.parametrize(
    "chunks", [(100, 12), (3, 5), ((0, 1, 250, 0, 49), 12), (300, 12)], ids=str
)
@pytest.mark.parametrize("offset", [0, 1e9])
def test_any_chunks_give_the_fit_of_one_machine(chunks, offset):
    x = table(300, 12) + offset
    lazy, ours, plain = da.from_array(x, chunks), PCA(4, whiten=True), PCA(4, whiten=True).fit(x)
    scores = ours.fit_transform(lazy)
    assert_same_fit(ours, plain)
    assert isinstance(scores, da.Array)
    assert_allclose(scores.compute(), plain.transform(x), atol=1e-9)
    assert_allclose(
        ours.inverse_transform(scores).compute(), plain.inverse_transform(plain.transform(x))
    )


def test_chunks_of_unknown_size_and_other_kinds():
    x = np.round(table(200, 6) * 4)
    lazy = da.from_array(x, (7, 4))
    rows, columns = lazy[:, 0] > 0, da.from_array(np.arange(6) != 2, 4)
    for given, same in [
        (lazy[rows], x[x[:, 0] > 0]),
        (lazy[:, columns], np.delete(x, 2, axis=1)),
        (lazy.astype(np.int32), x),
        (lazy.rechunk((50, 6)).map_blocks(sparse.csr_array), x),
    ]:
        ours, plain = PCA(0.9), PCA(0.9)
        assert_allclose(ours.fit_transform(given).compute(), plain.fit_transform(same), atol=1e-9)
        assert_same_fit(ours, plain)


def test_single_precision_and_batches():
    x = table(200, 6).astype(np.float32)
    lazy = da.from_array(x, 30)
    pca = PCA(2).partial_fit(lazy[:90]).partial_fit(x[90:150]).partial_fit(lazy[150:])
    assert pca.transform(lazy).compute().dtype == np.float32
    assert_same_fit(pca, PCA(2).fit(x), 1e-5)


def test_a_transform_waits_and_a_fault_arrives_with_its_cause():
    x = table(50, 3)
    pca = PCA(2).fit(x)
    x[41, 1] = np.nan
    lazy = da.from_array(x, 10)
    scores = pca.transform(lazy)
    for fail, cause in [
        (scores.compute, "NaN"),
        (lambda: PCA(2).fit(lazy), "NaN"),
        (lambda: PCA(2).fit(lazy[:0]), "0 sample"),
        (lambda: pca.transform(lazy[:, :2]), "2 features"),
    ]:
        with pytest.raises(ValueError, match=cause):
            fail()


def test_set_output_keeps_a_frame_lazy_and_its_index():
    x = pd.DataFrame(table(60, 4), index=np.arange(60) * 7 % 61, columns=list("abcd"))
    lazy = dd.from_pandas(x, npartitions=3, sort=False)
    expected = PCA(2).set_output(transform="pandas").fit_transform(x)
    scores = PCA(2).set_output(transform="pandas").fit_transform(lazy)
    assert isinstance(scores, dd.DataFrame)
    pd.testing.assert_frame_equal(scores.compute(), expected, check_column_type=False)
    in_polars = PCA(2).set_output(transform="polars").fit_transform(lazy)
    assert in_polars.columns == list(expected.columns)
    assert_allclose(in_polars.to_numpy(), expected, atol=1e-9)
