"""The estimator. It inherits scikit-learn's conventions, and replaces its fits and transforms."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np
from scipy.sparse import issparse
from sklearn import decomposition
from sklearn.utils import Tags, assert_all_finite, check_array
from sklearn.utils.validation import check_is_fitted, validate_data

from . import _dask, _export, _model_file, _native, _pickling
from ._inputs import (
    Array,
    DType,
    Matrix,
    accumulate,
    borrowable,
    check_options,
    is_borrowable,
    naming_faults_in,
    precision_of,
)
from ._projection import Projection
from ._settings import Settings, rows_needed, settings_of
from ._threads import threads_for

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline
    from typing_extensions import Self

# Up to so many columns, a fit goes through the m × m sums, and keeps them for `partial_fit`.
NARROW = 1024
# Up to so many, it does so rather than convert a tall array whole.
SUMMABLE = 4096
# Sums of products in f32 lose digits of a variance that is below this share of the largest.
LEAST_SINGLE_SHARE = 1e-3
BY_COMPONENT = "components_", "explained_variance_", "explained_variance_ratio_", "singular_values_"


class PCA(decomposition.PCA):  # type: ignore[misc]
    """Principal component analysis, with the interface of `sklearn.decomposition.PCA`.

    It takes dense, sparse and Dask arrays, and data frames.

    Parameters
    ----------
    n_components : int, float, "mle" or None
        How many components to keep, the share of the variance that they must pass, Minka's
        estimate of their number, or all.
    whiten : bool
        Whether to give each component's scores a variance of 1.
    scale : bool
        Whether to divide each column by its standard deviation, which `scale_` then holds.
    tol : float
        If positive, an iteration may stop once ‖C·v − λ·v‖ ≤ tol·λ for every component.
    copy, svd_solver, iterated_power, n_oversamples, power_iteration_normalizer, random_state
        Accepted. The input is never changed, and the shape chooses the method.
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **decomposition.PCA._parameter_constraints,
        "scale": ["boolean"],
    }

    components_: Array
    explained_variance_: Array
    explained_variance_ratio_: Array
    singular_values_: Array
    noise_variance_: float
    mean_: Array
    scale_: Array | None
    n_components_: int
    n_samples_: int
    n_features_in_: int

    def __init__(
        self,
        n_components: int | float | Literal["mle"] | None = None,
        *,
        copy: bool = True,
        whiten: bool = False,
        svd_solver: str = "auto",
        tol: float = 0.0,
        iterated_power: int | Literal["auto"] = "auto",
        n_oversamples: int = 10,
        power_iteration_normalizer: str = "auto",
        random_state: int | np.random.RandomState | None = None,
        scale: bool = False,
    ) -> None:
        self.n_components = n_components
        self.copy = copy
        self.whiten = whiten
        self.svd_solver = svd_solver
        self.tol = tol
        self.iterated_power = iterated_power
        self.n_oversamples = n_oversamples
        self.power_iteration_normalizer = power_iteration_normalizer
        self.random_state = random_state
        self.scale = scale

    def fit(self, X: Matrix, y: object = None) -> Self:
        """Finds the components of the rows of X. `y` is ignored."""
        self._fit_checked(self._check(X, reset=True))
        return self

    def fit_transform(self, X: Matrix, y: object = None) -> Matrix:
        """Fits X, and returns its scores."""
        checked = self._check(X, reset=True)
        self._fit_checked(checked)
        return self._transform_checked(checked)

    def partial_fit(self, X: Matrix, y: object = None) -> Self:
        """Adds rows. The result is that of one fit to all so far, once there are enough."""
        self._validate_params()
        is_first = not hasattr(self, "_sums")
        if is_first and self.__sklearn_is_fitted__():
            raise ValueError(
                "this fit kept no sums of its rows, so partial_fit cannot go on from it. "
                "Give every batch to partial_fit, or start again from sklearn.clone(pca)"
            )
        x = self._check(X, reset=is_first)
        sums = self._sum(x, getattr(self, "_sums", None))
        self._sums, self.n_samples_seen_ = sums, sums.rows
        if sums.rows >= rows_needed(self, x.shape[1]):
            self._adopt(sums.fit(self._settings(x, sums)))
        return self

    def transform(self, X: Matrix) -> Matrix:
        """The scores of the rows of X. For a Dask array they are lazy."""
        check_is_fitted(self)
        return self._transform_checked(self._check(X, reset=False))

    def inverse_transform(self, X: Matrix) -> Matrix:
        """The rows that have these scores. For a Dask array they are lazy."""
        check_is_fitted(self)
        count, columns = self.components_.shape
        if is_lazy := _dask.is_dask(X):
            x, _ = _dask.as_row_chunks(X)
        else:
            x = check_array(X, **check_options(X) | {"accept_sparse": False})
        if x.shape[1] != count:
            raise ValueError(f"X has {x.shape[1]} features, but PCA has {count} components.")
        projection = Projection.of(self, x)
        if is_lazy:
            return _dask.map_rows(projection.inverse_transform, x, columns, projection.mean.dtype)
        return projection.inverse_transform(x, threads_for(len(x) * columns))

    def save(self, path: _model_file.FilePath, *, overwrite: bool = False) -> None:
        """Writes the fit as `model.json`, for `load` and for the command `pca --model`."""
        check_is_fitted(self)
        _model_file.write(self, path, overwrite)

    @classmethod
    def load(cls, path: _model_file.FilePath) -> Self:
        """Reads a `model.json`. The result takes a data frame's columns by their names."""
        pca, (model, attributes) = cls(), _model_file.read(path)
        pca.__dict__.update(attributes)
        pca._adopt(model)
        return pca

    def to_sklearn(self) -> decomposition.PCA | Pipeline:
        """This fit as scikit-learn's own PCA. With `scale=True` a StandardScaler comes first."""
        check_is_fitted(self)
        return _export.to_sklearn(self)

    def get_covariance(self) -> Array:
        """The covariance under probabilistic PCA, in the columns' own units."""
        covariance: Array = self._of_scaled_columns().get_covariance() * self._scale_products()
        return covariance

    def get_precision(self) -> Array:
        """The inverse of `get_covariance()`."""
        precision: Array = self._of_scaled_columns().get_precision() / self._scale_products()
        return precision

    def _of_scaled_columns(self) -> decomposition.PCA:
        plain = decomposition.PCA()
        plain.__dict__.update(self.__dict__)
        return plain

    def _scale_products(self) -> Array | float:
        scale = getattr(self, "scale_", None)
        return 1.0 if scale is None else np.outer(scale, scale)

    def _check(self, X: Matrix, reset: bool) -> Matrix:
        if not reset and (columns := _model_file.columns_by_name(self, X)):
            X = X[columns]
            return (
                _dask.as_row_chunks(X)[0]
                if _dask.is_dask(X)
                else check_array(X, **check_options(X))
            )
        if not _dask.is_dask(X):
            return validate_data(self, X, reset=reset, **check_options(X))
        x, sample = _dask.as_row_chunks(X)
        validate_data(self, sample, reset=reset, skip_check_array=True)
        return x

    def _settings(self, x: Matrix, sums: _native.Accumulator | None = None) -> Settings:
        if sums is None:
            return settings_of(self, x.shape[0], x.shape[1], x.dtype == np.float32, issparse(x))
        return settings_of(self, sums.rows, x.shape[1], sums.is_single, is_sparse=False)

    def _fit_checked(self, x: Matrix) -> None:
        self._validate_params()
        self._forget_fit()
        if _dask.is_dask(x):
            self._sums = self._sum(x, None)
            return self._adopt(self._sums.fit(self._settings(x, self._sums)))
        self._fit_in(precision_of(x), x)
        if self._needs_more_digits(x):
            self._forget_fit()
            self._fit_in(np.dtype(np.float64), x)
            self._round_to_single()

    def _fit_in(self, dtype: DType, x: Matrix) -> None:
        (rows, columns), settings = x.shape, self._settings(x)
        spares_a_copy = columns < min(rows, SUMMABLE) and not is_borrowable(x, dtype)
        if not issparse(x) and (columns <= NARROW or spares_a_copy):
            sums = _native.Accumulator(columns, dtype == np.float32)
            accumulate(sums, x, settings.threads)
            self._sums = sums
            return self._adopt(sums.fit(settings))
        with naming_faults_in(x):
            self._adopt(_native.fit(borrowable(x, dtype), settings))

    def _needs_more_digits(self, x: Matrix) -> bool:
        """Whether the fit came from products in f32 where scikit-learn's would come from an SVD,
        and has a variance small enough for that to show."""
        (rows, columns), variances = x.shape, list(self.explained_variance_[: x.shape[0] - 1])
        is_like_theirs = (rows >= 10 * columns and columns <= 1000) or (
            rows <= columns and self.n_components is None
        )
        if x.dtype != np.float32 or issparse(x) or is_like_theirs or not variances:
            return False
        if self.n_components == "mle":
            variances.append(self.noise_variance_)
        return bool(min(variances) < LEAST_SINGLE_SHARE * variances[0])

    def _round_to_single(self) -> None:
        mean = self.mean_
        for name, value in self.__dict__.pop("_model").attributes().items():
            if isinstance(value, np.ndarray | np.floating):
                setattr(self, name, value.astype(np.float32))
        self._mean_remainder = (mean - self.mean_).astype(np.float32)

    def _sum(self, x: Matrix, earlier: _native.Accumulator | None) -> _native.Accumulator:
        """Adds all of the rows or, if one is at fault, none."""
        dtype = precision_of(x)
        sums = earlier or _native.Accumulator(x.shape[1], dtype == np.float32)
        if _dask.is_dask(x):
            dtype = dtype if sums.is_single else np.dtype(np.float64)
            state = _dask.sum_rows(x, dtype)
            # No rows, which only settle the precision.
            sums.add(np.empty((0, x.shape[1]), dtype), 1)
            sums.merge(state)
            return sums
        if earlier and not is_borrowable(x, dtype if sums.is_single else np.dtype(np.float64)):
            assert_all_finite(x, estimator_name="PCA", input_name="X")
        accumulate(sums, x, threads_for(x.shape[0] * x.shape[1]))
        return sums

    def _forget_fit(self) -> None:
        for name in "_sums", "_model", "_file_columns", "n_samples_seen_", "components_":
            self.__dict__.pop(name, None)

    def _adopt(self, model: _native.Model) -> None:
        self.__dict__.update(model.attributes(), _model=model)
        if self.n_components == 0:
            # A model has at least one component.
            total = self.explained_variance_[0] / (self.explained_variance_ratio_[0] or 1)
            self.noise_variance_ = total / min(self.n_samples_, len(self.mean_))
            self.n_components_ = 0
            for name in BY_COMPONENT:
                setattr(self, name, getattr(self, name)[:0])

    def _transform_checked(self, x: Matrix) -> Matrix:
        projection = Projection.of(self, x)
        if _dask.is_dask(x):
            count, dtype = len(projection.components), projection.components.dtype
            return _dask.map_rows(projection.transform, x, count, dtype)
        return projection.transform(x, threads_for(x.shape[0] * x.shape[1]))

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "components_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.array_api_support, tags.input_tags.sparse = False, True
        return tags

    def __getstate__(self) -> dict[str, Any]:
        return _pickling.pack(self.__dict__)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(_pickling.unpack(state))


for _name in "transform", "fit_transform":
    setattr(PCA, _name, _dask.keeping_lazy(getattr(PCA, _name)))
