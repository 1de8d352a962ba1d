"""Any array gives the same fit, without a copy, at once or in batches."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import decomposition
from sklearn.exceptions import NotFittedError
from support import assert_same_fit, table

from cortexbench import PCA
from cortexbench._projection import Projection


def in_records(x):
    records = np.zeros(x.shape, [("flag", "u1"), ("value", "f8")])
    records["value"] = x
    return records["value"]


def read_only(x):
    return np.frombuffer(x.tobytes()).reshape(x.shape)


def shuffled_and_doubled(x):
    m = sparse.csr_array(x[:, ::-1])
    indices = np.repeat(x.shape[1] - 1 - m.indices, 2)
    return sparse.csr_array((np.repeat(m.data / 2, 2), indices, 2 * m.indptr), x.shape)


def with_long_indices(x):
    m = sparse.csc_array(x)
    m.indices, m.indptr = m.indices.astype(np.int64), m.indptr.astype(np.int64)
    return m


FORMS = {
    "fortran": np.asfortranarray,
    "strided": lambda x: np.repeat(np.repeat(x, 2, 0), 3, 1)[::2, ::3],
    "reversed": lambda x: x[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": in_records,
    "big-endian": lambda x: x.astype(">f8"),
    "read-only": read_only,
    "integers": lambda x: x.astype(np.int16),
    "lists": np.ndarray.tolist,
    "csr": sparse.csr_matrix,
    "coo of integers": lambda x: sparse.coo_array(x.astype(int)),
    "csc": with_long_indices,
    "duplicates": shuffled_and_doubled,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("shape", [(300, 20), (20, 70), (1700, 1300)], ids=str)
def test_every_form_gives_the_same_fit(form, shape):
    x = np.round(3 * table(*shape))
    ours, plain = PCA(3), PCA(3)
    assert_allclose(ours.fit_transform(FORMS[form](x)), plain.fit_transform(x), atol=1e-7)
    assert_same_fit(ours, plain)


def test_a_repeated_row_or_column_needs_no_memory():
    assert not PCA(2).fit_transform(np.broadcast_to(np.arange(5.0), (400, 5))).any()
    pca = PCA(1).fit(np.broadcast_to(np.arange(400.0)[:, None], (400, 4)))
    assert_allclose(pca.components_, 0.5)


def test_a_sparse_matrix_is_left_as_it_was_and_has_scikit_learns_default_count():
    x = shuffled_and_doubled(table(30, 6))
    indices = x.indices.copy()
    ours = PCA().fit(x)
    assert_array_equal(x.indices, indices)
    assert_same_fit(ours, decomposition.PCA().fit(sparse.csr_array(table(30, 6))))


def test_a_malformed_sparse_matrix_is_refused():
    for index in -1, 99:
        x = sparse.csr_array(np.eye(4))
        x.indices[2] = index
        with pytest.raises(ValueError, match="malformed"):
            PCA(1).fit(x)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_batches_of_any_size_give_the_one_fit(form):
    x, pca = table(300, 12) + 1e9, PCA(5)
    pca.partial_fit(form(x[:1]))
    with pytest.raises(NotFittedError):
        pca.transform(x)
    for batch in np.split(x[1:], [1, 3, 9, 11, 200]):
        pca.partial_fit(form(batch))
    assert_same_fit(pca, PCA(5).fit(x))
    assert_allclose(pca.explained_variance_, PCA(5).fit(x - 1e9).explained_variance_, rtol=1e-12)
    assert pca.n_samples_seen_ == 300


def test_a_bad_batch_adds_nothing_and_a_wider_one_widens():
    x = table(90, 4).astype(np.float32)
    pca = PCA(2).partial_fit(x[:3])
    with pytest.raises(ValueError, match="NaN"):
        pca.partial_fit(np.r_[x, np.full((1, 4), np.nan, np.float32)])
    assert_same_fit(pca.partial_fit(x[3:].astype(float)), PCA(2).fit(x.astype(float)))


def test_partial_fit_goes_on_from_a_fit_or_says_that_it_cannot():
    x = table(90, 4)
    assert_same_fit(PCA(2).fit(x[:50]).partial_fit(x[50:]), PCA(2).fit(x))
    assert PCA(2).partial_fit(x).fit(x[:9]).n_samples_ == 9
    with pytest.raises(ValueError, match="cannot go on"):
        PCA(2).fit(sparse.csr_array(x)).partial_fit(x[:9])


def test_a_projection_that_arrives_unaligned_works():
    x = table(9, 4)
    pca = PCA(2).fit(x)
    moved = Projection(*map(in_records, Projection.of(pca, x)))
    assert_array_equal(moved.transform(x, threads=1), pca.transform(x))
