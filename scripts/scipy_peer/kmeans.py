"""Lloyd's algorithm, by scikit-learn."""

import numpy as np
import sklearn
from sklearn import config_context
from sklearn.cluster import KMeans

from worker.call import Array, Call, DType

MAX_PASSES = 1000
# From so many columns, the bounds of Elkan's form of Lloyd's algorithm pay for themselves.
WIDE = 256


def start(dtype: DType) -> dict[str, str]:
    """scikit-learn's first fit looks for its thread pools, which no call should pay for."""
    solve(Call(dtype), np.eye(2, dtype=dtype), k=1)
    return {"scikit-learn": sklearn.__version__}


def solve(call: Call, x: Array, k: int) -> dict[str, Array]:
    """scikit-learn refills an empty cluster, and may then reach another fixed point."""
    with call.stage("cluster"), config_context(assume_finite=True, skip_parameter_validation=True):
        # Its last assignment is not one of its iterations.
        model = KMeans(
            k,
            init=x[:: len(x) // k][:k],
            n_init=1,
            tol=0,
            max_iter=MAX_PASSES - 1,
            algorithm="elkan" if x.shape[1] >= WIDE and k > 1 else "lloyd",
        ).fit(x)
        labels, error = model.labels_, model.inertia_
        if model.n_iter_ == MAX_PASSES - 1:
            clusters = (x[labels == label] for label in np.unique(labels))
            error = sum(np.square(points - points.mean(axis=0)).sum() for points in clusters)
        return {"labels": labels, "error": np.asarray(error)}
