"""`model.json`, which the `pca` command and the Rust library also read and write."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from sklearn import decomposition

from . import _native
from ._inputs import Matrix
from ._pickling import is_same

FilePath = str | os.PathLike[str]


def default_names(count: int) -> list[str]:
    return [f"V{place + 1}" for place in range(count)]


def read(path: FilePath) -> tuple[_native.Model, dict[str, Any]]:
    """The model, and the parameters and the attributes that it does not give itself."""
    model = _native.Model.load(Path(path).read_bytes())
    stored = json.loads(model.save())
    names = stored["columns"]
    attributes = {
        "n_components": len(stored["eigenvalues"]),
        "whiten": stored["whiten"],
        "scale": stored["mode"] == "correlation",
        "n_features_in_": len(names),
        "_file_columns": names,
    }
    if names != default_names(len(names)):
        attributes["feature_names_in_"] = np.array(names, dtype=object)
    return model, attributes


def columns_by_name(pca: decomposition.PCA, frame: Matrix) -> list[Any] | None:
    """A frame's columns that a loaded model takes, if it has them all. As in the command, the
    spaces around a name do not count."""
    own = {str(name).strip(): name for name in getattr(frame, "columns", ())}
    wanted = getattr(pca, "_file_columns", None)
    return [own[name] for name in wanted] if wanted and own.keys() >= set(wanted) else None


def write(pca: decomposition.PCA, path: FilePath, overwrite: bool) -> None:
    names = getattr(pca, "feature_names_in_", default_names(pca.n_features_in_))
    stored = _fit_of(pca)
    stored.update(whiten=bool(pca.whiten), columns=[name.strip() for name in names])
    if stored["whiten"] and not all(stored["eigenvalues"]):
        raise ValueError("a component with no variance cannot be whitened; lower n_components")
    text = _native.Model.load(json.dumps(stored).encode()).save()
    target = Path(path).resolve()
    with TemporaryDirectory(prefix=".cortexbench-", dir=target.parent) as folder:
        draft = Path(folder, "model.json")
        draft.write_bytes(text)
        if not overwrite and os.path.lexists(path):
            raise FileExistsError(f"{path} exists; choose another name, or give overwrite=True")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _fit_of(pca: decomposition.PCA) -> dict[str, Any]:
    """The fit's own model, unless the attributes are no longer that model's."""
    model = getattr(pca, "_model", None)
    if model and all(is_same(getattr(pca, name), own) for name, own in model.attributes().items()):
        return dict(json.loads(model.save()))
    if not pca.n_components_:
        raise ValueError("a model file needs at least one component")
    variances, ratios = pca.explained_variance_, pca.explained_variance_ratio_
    return {
        "kind": "cortexbench-pca model",
        "format": 1,
        "precision": "f32" if pca.components_.dtype == np.float32 else "f64",
        "mode": "covariance" if pca.scale_ is None else "correlation",
        "rows": int(pca.n_samples_),
        "constant_columns": [],
        "dropped_components": 0,
        "means": pca.mean_.tolist(),
        "mean_remainders": pca._mean_remainder.tolist(),
        "scales": [1] * len(pca.mean_) if pca.scale_ is None else pca.scale_.tolist(),
        "total_variance": float(variances[0] / (ratios[0] or 1)),
        "eigenvalues": variances.tolist(),
        "components": pca.components_.tolist(),
    }
