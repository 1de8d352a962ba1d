"""The maps between rows and scores, on one machine."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import issparse
from sklearn import decomposition

from . import _native
from ._inputs import (
    Array,
    Matrix,
    borrowable,
    dense_blocks,
    is_borrowable,
    naming_faults_in,
    precision_of,
)


class Projection(NamedTuple):
    """scores = ((x − mean − mean_remainder) / scale) @ components.T / spread"""

    mean: Array
    mean_remainder: Array
    scale: Array
    components: Array
    spread: Array

    @classmethod
    def of(cls, pca: decomposition.PCA, x: Matrix) -> "Projection":
        """From the attributes as they are now, in the wider of their precision and that of x."""
        components = np.asarray(pca.components_)
        dtype = np.result_type(precision_of(x), precision_of(components))
        count, columns = components.shape
        spread, scale = np.ones(count), getattr(pca, "scale_", None)
        if pca.whiten:
            least = np.finfo(precision_of(components)).eps
            spread = np.where(pca.explained_variance_ > 0, np.sqrt(pca.explained_variance_), least)
        remainder = getattr(pca, "_mean_remainder", np.zeros(columns))
        parts = (
            pca.mean_,
            remainder,
            np.ones(columns) if scale is None else scale,
            components,
            spread,
        )
        return cls(*(np.require(part, dtype, "A") for part in parts))

    def transform(self, x: Matrix, threads: int) -> Array:
        dtype = self.components.dtype
        with naming_faults_in(x):
            if issparse(x) or is_borrowable(x, dtype):
                return _native.transform(borrowable(x, dtype), self, threads)
            scores, start = np.empty((len(x), len(self.components)), dtype), 0
            for block in dense_blocks(x, dtype, least_rows=len(self.components)):
                scores[start : start + len(block)] = _native.transform(block, self, threads)
                start += len(block)
            return scores

    def inverse_transform(self, scores: Matrix, threads: int) -> Array:
        with naming_faults_in(scores):
            return _native.inverse_transform(
                borrowable(scores, self.components.dtype), self, threads
            )
