"""The library on an array in memory, against the fastest of scikit-learn's exact solvers."""

import subprocess
import time
from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA

from .timing import Array, Fit, report

ROUNDS = 7
LARGE_SHAPE = 5000, 1059
COMPONENTS = 10
EXACT_SOLVERS = "covariance_eigh", "full", "arpack"
# Idle threads spin for a while, and must not share the cores with the next contestant.
SETTLE_SECONDS = 0.3


def large_case() -> Array:
    """As docs/datasets.md defines it."""
    draws = np.arange(1, 2 * LARGE_SHAPE[0] * LARGE_SHAPE[1] + 1, dtype=np.uint64)
    draws *= np.uint64(0x9E3779B97F4A7C15)
    draws += np.uint64(1)
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
        draws = (draws ^ (draws >> np.uint64(shift))) * np.uint64(factor)
    cells = np.where(draws[::2] % 100 < 13, 300 + draws[1::2] % 700, 0)
    return cells.astype(np.float64).reshape(LARGE_SHAPE)


def scikit_learn(x: Array, solver: str) -> Fit:
    time.sleep(SETTLE_SECONDS)
    start = time.perf_counter()
    model = PCA(COMPONENTS, svd_solver=solver).fit(x)
    return Fit(time.perf_counter() - start, model.explained_variance_.tolist())


def library(timer: subprocess.Popen[str], precision: str) -> Fit:
    assert timer.stdin is not None and timer.stdout is not None
    time.sleep(SETTLE_SECONDS)
    print(precision, file=timer.stdin, flush=True)
    seconds, *values = map(float, timer.stdout.readline().split())
    return Fit(seconds, values)


def race_in_memory(example: Path, name: str, cells: Array, path: Path) -> None:
    cells.astype("<f8").tofile(path)
    command = [str(example), str(path), str(cells.shape[1]), str(COMPONENTS)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as timer:
        for precision, x in ("f64", cells), ("f32", cells.astype(np.float32)):
            trials = [(scikit_learn(x, solver).seconds, solver) for solver in 2 * EXACT_SOLVERS]
            solver = min(trials)[1]
            library(timer, precision)
            rounds = [(library(timer, precision), scikit_learn(x, solver)) for _ in range(ROUNDS)]
            ours, theirs = map(list, zip(*rounds, strict=True))
            title = f"{COMPONENTS} components of {name}, {precision}, against {solver}"
            report(title, ours, theirs, 1e4 * float(np.finfo(x.dtype).eps))


def race(built: Path, folder: Path) -> None:
    example = built / "examples/time_fit"
    race_in_memory(example, "the large case", large_case(), folder / "cells")
    race_in_memory(example, "the same in fractions", large_case() / 7, folder / "cells")
