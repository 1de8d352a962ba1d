"""Races `cortexbench pca` and its library against pandas and scikit-learn.

`cargo xtask pca-benchmark --install-deps` builds what it needs and runs it. It takes a few minutes,
and 3 GB in the temporary folder. Rounds alternate, and a ratio is the median of the rounds' ratios.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.decomposition import PCA

Array = NDArray[np.floating[Any]]

ROUNDS = 7
CSV_SHAPE = 250_000, 100
LARGE_SHAPE = 5000, 1059
COMPONENTS = 10
EXACT_SOLVERS = "covariance_eigh", "full", "arpack"
# Idle threads spin for a while, and must not share the cores with the next contestant.
SETTLE_SECONDS = 0.3

# A child starts with its parent's peak memory, so a small process has to be the parent.
MEASURE = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, check=True).stdout
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
peak *= 1 if sys.platform == "darwin" else 1024
print(json.dumps({"seconds": seconds, "peak": peak} | json.loads(output)))
"""

# It reports its own time, which leaves out the imports. Covariances spare it a scaling pass.
PANDAS = """
import json, sys, time, pandas, sklearn.decomposition
start = time.perf_counter()
values = sklearn.decomposition.PCA().fit(pandas.read_csv(sys.argv[1])).explained_variance_
print(json.dumps({"seconds": time.perf_counter() - start, "eigenvalues": values.tolist()}))
"""


class Fit(NamedTuple):
    seconds: float
    eigenvalues: list[float]
    megabytes: float = 0.0


def measure(*command: str | Path) -> Fit:
    result = json.loads(subprocess.check_output([sys.executable, "-S", "-c", MEASURE, *command]))
    return Fit(result["seconds"], result["eigenvalues"], result["peak"] / 1e6)


def report(name: str, ours: list[Fit], theirs: list[Fit], tolerance: float) -> None:
    np.testing.assert_allclose(ours[0].eigenvalues, theirs[0].eigenvalues, rtol=tolerance)
    ratios = [their.seconds / our.seconds for our, their in zip(ours, theirs, strict=True)]
    times = [median(fit.seconds for fit in fits) for fits in (ours, theirs)]
    print(
        f"{name}: ours {times[0]:.3f} s, theirs {times[1]:.3f} s, "
        f"{median(ratios):.2f}× (from {min(ratios):.2f} to {max(ratios):.2f})"
    )


def race_on_a_file(program: Path, folder: Path) -> None:
    random, columns = np.random.default_rng(1), CSV_SHAPE[1]
    table = random.normal(size=CSV_SHAPE) @ random.normal(size=(columns, columns))
    path, header = folder / "table.csv", ",".join(f"x{j}" for j in range(columns))
    np.savetxt(path, table, "%.4f", ",", header=header, comments="")
    fit: list[str | Path] = [program, "pca", "--json", "--mode", "covariance"]
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(measure(*fit, path))
        theirs.append(measure(sys.executable, "-c", PANDAS, path))
    report(f"a CSV file of {path.stat().st_size / 1e6:.0f} MB", ours, theirs, 1e-6)
    print(f"  peak memory: ours {ours[0].megabytes:.0f} MB, theirs {theirs[0].megabytes:.0f} MB")

    def show(name: str, result: Fit) -> None:
        print(f"  ours {name}: {result.seconds:.2f} s, {result.megabytes:.0f} MB")

    show("with --out", measure(*fit, path, "--out", folder / "out"))
    shutil.rmtree(folder / "out")
    body = path.read_bytes().partition(b"\n")[2]
    with path.open("ab") as file:
        file.writelines([body] * 9)
    show("on ten times the rows", measure(*fit, path))
    few = "--components", str(COMPONENTS), "--out", folder / "out"
    show(f"on those, with {COMPONENTS} components and --out", measure(*fit, path, *few))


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


def main() -> None:
    built = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as name:
        folder, example = Path(name), built / "examples/time_fit"
        race_in_memory(example, "the large case", large_case(), folder / "cells")
        race_in_memory(example, "the same in fractions", large_case() / 7, folder / "cells")
        race_on_a_file(built / "cortexbench", folder)


if __name__ == "__main__":
    main()
