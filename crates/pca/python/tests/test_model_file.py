"""`model.json`, as the command writes and reads it."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import assert_same_fit, table

from cortexbench import PCA

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("mode", ["correlation", "covariance", "sscp"])
def test_the_commands_model_gives_the_commands_scores(mode, tmp_path):
    """Each fixture is from `pca plants.csv --mode MODE --components 2 --out`."""
    plants = pd.read_csv(FIXTURES / "plants.csv")
    expected = pd.read_csv(FIXTURES / mode / "scores.csv")[["PC1", "PC2"]]
    pca = PCA.load(FIXTURES / mode / "model.json")
    for rows in plants, plants[plants.columns[::-1]], plants.iloc[:, 1:]:
        assert_allclose(pca.transform(rows), expected, rtol=0, atol=1e-12)
    with pytest.raises(ValueError, match="height"):
        pca.transform(plants.drop(columns="height"))
    pca.save(tmp_path / "model.json")
    stored = [json.loads((f / "model.json").read_text()) for f in (tmp_path, FIXTURES / mode)]
    assert stored[0] == stored[1]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("options", [{}, {"whiten": True, "scale": True}])
def test_a_saved_fit_loads_to_the_same_bits(dtype, options, tmp_path):
    x = (table(30, 6) + 1000).astype(dtype)
    pca = PCA(3, **options).fit(x)
    pca.save(tmp_path / "model.json")
    loaded = PCA.load(str(tmp_path / "model.json"))
    assert_same_fit(loaded, pca, tolerance=0)
    assert loaded.get_params() == pca.get_params()
    assert_array_equal(loaded.transform(x), pca.transform(x), strict=True)


def test_changed_attributes_are_saved_and_nothing_is_overwritten_unasked(tmp_path):
    x, path = table(30, 6), tmp_path / "model.json"
    pca = PCA(3).fit(x)
    pca.save(path)
    pca.components_[1] *= -1
    with pytest.raises(FileExistsError):
        pca.save(path)
    path.chmod(0o600)
    pca.save(path, overwrite=True)
    assert path.stat().st_mode & 0o777 == 0o600
    assert_allclose(PCA.load(path).transform(x), pca.transform(x), atol=1e-12)
    assert list(tmp_path.iterdir()) == [path]


def test_another_file_is_refused():
    with pytest.raises(ValueError, match="model"):
        PCA.load(FIXTURES / "plants.csv")
