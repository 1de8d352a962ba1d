"""A Dask array of 2 GB on two worker processes, against dask-ml's PCA."""

from operator import methodcaller
from pathlib import Path

import dask.array as da
import numpy as np
from dask_ml.decomposition import PCA
from distributed import Client, LocalCluster, wait

import cortexbench

from .timing import report_times, time_fit

ROUNDS = 3
SHAPE = 1_000_000, 250
CHUNK_ROWS = 31_250
COMPONENTS = 20


def race(built: Path, folder: Path) -> None:
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": folder}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as workers, Client(workers):
        noise = da.random.default_rng(1).normal(size=SHAPE, chunks=(CHUNK_ROWS, -1))
        deviations = 0.9 ** np.arange(SHAPE[1]) + 0.001
        x = (noise * deviations + 5).persist()
        wait(x)
        pair = cortexbench.PCA(COMPONENTS), PCA(COMPONENTS, random_state=1)
        rounds = [[time_fit(pca, methodcaller("fit", x)) for pca in pair] for _ in range(ROUNDS)]
        ours, theirs = map(list, zip(*rounds, strict=True))
        exact = np.linalg.eigvalsh(da.cov(x, rowvar=False).compute())[::-1][:COMPONENTS]
    np.testing.assert_allclose(ours[0].eigenvalues, exact, rtol=1e-9)
    # dask-ml's default solver is randomized, with no power iteration, so its error is only shown.
    report_times(f"{COMPONENTS} components of a Dask array", ours, theirs)
    print(
        f"  their largest relative error: {np.max(np.abs(theirs[0].eigenvalues / exact - 1)):.2f}"
    )
