"""It does what scikit-learn's PCA does."""

import inspect

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse, stats
from sklearn import decomposition
from sklearn.datasets import load_iris, load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator
from support import assert_same_fit, table

from cortexbench import PCA


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("pca", [PCA(), PCA(1, whiten=True, scale=True)], ids=str)
def test_it_passes_scikit_learns_checks(pca):
    results = check_estimator(pca)
    assert sum(result["status"] == "passed" for result in results) > 40


def test_it_has_the_same_defaults():
    theirs = inspect.signature(decomposition.PCA).parameters
    assert PCA().get_params() == {name: p.default for name, p in theirs.items()} | {"scale": False}


@pytest.mark.parametrize("whiten", [False, True])
@pytest.mark.parametrize(
    ("shape", "wanted"),
    [((200, 12), wanted) for wanted in (None, 0, 1, np.int64(5), 0.5, 0.99, "mle")]
    + [((15, 40), 6), ((15, 40), 0.9), ((60, 1500), 4), ((2500, 1300), 3)],
)
def test_every_attribute_and_method_agrees(shape, wanted, whiten):
    x, other = table(*shape), table(7, shape[1], seed=1)
    ours = PCA(wanted, whiten=whiten)
    theirs = decomposition.PCA(wanted, whiten=whiten, svd_solver="full")
    assert_allclose(ours.fit_transform(x), theirs.fit_transform(x), atol=1e-8)
    assert_same_fit(ours, theirs)
    scores = ours.transform(other)
    assert_allclose(scores, theirs.transform(other), atol=1e-8)
    assert_array_equal(ours.get_feature_names_out(), theirs.get_feature_names_out())
    if wanted != 0 and shape[1] < 100:
        assert_allclose(ours.inverse_transform(scores), theirs.inverse_transform(scores), atol=1e-8)
        assert_allclose(ours.get_covariance(), theirs.get_covariance(), atol=1e-8)
        assert_allclose(ours.score_samples(other), theirs.score_samples(other), rtol=1e-7)


@pytest.mark.parametrize("seed", range(20))
def test_minkas_estimate_agrees(seed):
    random = np.random.default_rng(seed)
    rows, columns, rank = random.integers(30, 300), random.integers(2, 25), random.integers(1, 9)
    signal = random.normal(size=(rows, rank)) @ random.normal(size=(rank, columns))
    x = signal + random.normal(size=signal.shape) * 10 ** random.uniform(-2, 0.5)
    assert PCA("mle").fit(x).n_components_ == decomposition.PCA("mle").fit(x).n_components_


def test_a_near_tie_has_scikit_learns_sign():
    x = np.outer(np.arange(9), [1, -1.0001]).astype(np.float32)
    assert PCA(1).fit(x).components_[0, 1] > 0


def test_scaling_standardises_and_scores_in_the_columns_own_units():
    x = load_wine().data
    deviations = x.std(axis=0, ddof=1)
    ours, theirs = PCA(4, scale=True), decomposition.PCA(4)
    assert_allclose(ours.fit_transform(x), theirs.fit_transform(x / deviations), atol=1e-10)
    assert_allclose(ours.scale_, deviations)
    whole = PCA(scale=True).fit(x)
    assert_allclose(whole.inverse_transform(whole.transform(x)), x)
    assert_allclose(whole.get_covariance(), np.cov(x.T), atol=1e-9)
    assert_allclose(
        whole.score_samples(x), stats.multivariate_normal(x.mean(0), np.cov(x.T)).logpdf(x)
    )


@pytest.mark.parametrize("fitted", [np.float32, np.float64, np.int32])
@pytest.mark.parametrize("given", [np.float32, np.float64, np.uint8])
def test_precisions_follow_scikit_learns(fitted, given):
    x = 10 * load_iris().data
    ours, theirs = PCA(2).fit(x.astype(fitted)), decomposition.PCA(2).fit(x.astype(fitted))
    for name in (
        "components_",
        "mean_",
        "explained_variance_",
        "singular_values_",
        "noise_variance_",
    ):
        assert getattr(ours, name).dtype == getattr(theirs, name).dtype
    found, wanted = ours.transform(x.astype(given)), theirs.transform(x.astype(given))
    assert found.dtype == wanted.dtype
    assert_allclose(found, wanted, atol=2e-3)


def test_a_grid_search_in_other_processes_gives_the_same_scores():
    def search(pca):
        pipeline = make_pipeline(pca, LogisticRegression())
        grid = GridSearchCV(pipeline, {"pca__n_components": [1, 3]}, cv=3, n_jobs=2)
        return grid.fit(*load_iris(return_X_y=True)).cv_results_["mean_test_score"]

    assert_allclose(search(PCA()), search(decomposition.PCA()))


def test_data_frames_keep_their_names():
    frame = pd.DataFrame(table(20, 3), columns=["a", "b", "c"], index=range(5, 25))
    frame["d"] = pd.array(range(20), dtype="Int64")
    pca = PCA(2).set_output(transform="pandas")
    wanted = decomposition.PCA(2).set_output(transform="pandas").fit_transform(frame)
    pd.testing.assert_frame_equal(pca.fit_transform(frame), wanted)
    assert list(pca.feature_names_in_) == list("abcd")
    with pytest.raises(ValueError, match="same order"):
        pca.transform(frame[list("bacd")])


def test_changed_attributes_are_heeded():
    x = table(30, 5)
    pca = PCA(3).fit(x)
    scores = pca.transform(x)
    pca.components_ = -pca.components_[:2]
    assert_allclose(pca.transform(x), -scores[:, :2])
    pca.mean_ = pca.mean_[:2]
    with pytest.raises(ValueError, match="columns"):
        pca.transform(x)


def test_whitening_what_has_no_variance_stays_finite():
    for x in np.ones((5, 3)), table(4, 9), np.c_[table(30, 2), np.full(30, 0.1)]:
        assert np.isfinite(PCA(whiten=True).fit_transform(x)).all()


def with_cell(value, shape=(40, 4), form=np.asarray):
    x = table(*shape)
    x[3, 2] = value
    return form(x)


@pytest.mark.parametrize(
    ("wanted", "x", "cause"),
    [
        (2, with_cell(np.nan), "contains NaN"),
        (2, with_cell(np.inf, (5, 2000)), "contains infinity"),
        (2, with_cell(np.nan, form=sparse.csr_array), "contains NaN"),
        (2, np.empty((0, 3)), "0 sample"),
        (2, np.empty((3, 0)), "0 feature"),
        (2, np.arange(5.0), "Expected 2D"),
        (2, [["a", "b"], ["c", "d"]], "could not convert"),
        (2, np.ones((3, 3), complex), "Complex"),
        (5, table(40, 4), "n_components=5 must be between 0 and"),
        (-1, table(40, 4), "'n_components' parameter"),
        ("mle", table(3, 4), "n_samples >= n_features"),
    ],
)
def test_bad_input_raises_what_scikit_learn_raises(wanted, x, cause):
    with pytest.raises(ValueError, match=cause) as ours:
        PCA(wanted).fit(x)
    with pytest.raises(ValueError, match=cause) as theirs:
        decomposition.PCA(wanted).fit(x)
    assert ours.type is theirs.type


def test_a_transform_refuses_what_a_fit_does():
    pca = PCA(2).fit(np.c_[table(40, 2), np.zeros((40, 2))])
    for x, cause in (
        (with_cell(np.nan), "NaN"),
        (with_cell(-np.inf), "infinity"),
        (table(3, 5), "5 features"),
    ):
        with pytest.raises(ValueError, match=cause):
            pca.transform(x)
    with pytest.raises(ValueError, match="2 components"):
        pca.inverse_transform(table(3, 3))


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("whiten", [False, True])
def test_scikit_learns_own_objects_give_the_same_scores(scale, whiten):
    x = load_wine(as_frame=True).data
    ours = PCA(3, scale=scale, whiten=whiten).fit(x)
    theirs = ours.to_sklearn()
    assert type(theirs[-1] if scale else theirs) is decomposition.PCA
    assert_allclose(theirs.transform(x), ours.transform(x), atol=1e-9)
