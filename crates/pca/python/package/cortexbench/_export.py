"""A fit as scikit-learn's own objects, for tools that look estimators up by class."""

from copy import deepcopy

import numpy as np
from sklearn import decomposition
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler


def to_sklearn(pca: decomposition.PCA) -> decomposition.PCA | Pipeline:
    plain = decomposition.PCA()
    plain.set_params(**{name: getattr(pca, name) for name in plain.get_params()})
    fitted = {name: value for name, value in vars(pca).items() if name.endswith("_")}
    fitted = deepcopy(fitted)
    scale = fitted.pop("scale_", None)
    vars(plain).update(fitted)
    if scale is None:
        return plain

    scaler = StandardScaler()
    scaler.mean_, scaler.scale_, scaler.var_ = plain.mean_, scale, scale**2
    scaler.n_features_in_, scaler.n_samples_seen_ = len(scale), pca.n_samples_
    # The scaler takes the named columns, and hands on an array that is centred.
    if hasattr(plain, "feature_names_in_"):
        scaler.feature_names_in_ = vars(plain).pop("feature_names_in_")
    plain.mean_ = np.zeros_like(plain.mean_)
    return make_pipeline(scaler, plain)
