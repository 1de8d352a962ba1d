"""Every component of a CSV file, against scikit-learn with pandas or with polars."""

import shutil
import sys
from pathlib import Path

import numpy as np

from .timing import Fit, measure, report

ROUNDS = 7
SHAPE = 250_000, 100
COMPONENTS = 10

# Each reports its own time, which leaves out the imports. Covariances spare it a scaling pass.
PEER = """
import json, sys, time, {reader}, sklearn.decomposition
path, is_labelled, start = sys.argv[1], sys.argv[2] == "labelled", time.perf_counter()
values = sklearn.decomposition.PCA().fit({table}).explained_variance_
print(json.dumps(dict(seconds=time.perf_counter() - start, eigenvalues=values.tolist())))
"""
TABLES = {
    "pandas": "pandas.read_csv(path, index_col=0 if is_labelled else None)",
    "polars": "polars.read_csv(path)[:, int(is_labelled) :].to_numpy()",
}


def race(built: Path, folder: Path) -> None:
    random, columns = np.random.default_rng(1), SHAPE[1]
    table = random.normal(size=SHAPE) @ random.normal(size=(columns, columns))
    path, labelled = folder / "table.csv", folder / "labelled.csv"
    header = ",".join(f"x{j}" for j in range(columns))
    np.savetxt(path, table, "%.4f", ",", header=header, comments="")
    with path.open() as plain, labelled.open("w") as file:
        file.writelines(f"sample{i or ''},{line}" for i, line in enumerate(plain))
    fit: list[str | Path] = [built / "cortexbench", "pca", "--json", "--mode", "covariance"]
    for kind, file_path in ("plain", path), ("labelled", labelled):
        ours, theirs = [], {reader: list[Fit]() for reader in TABLES}
        for _ in range(ROUNDS):
            ours.append(measure(*fit, file_path))
            for reader, fits in theirs.items():
                script = PEER.format(reader=reader, table=TABLES[reader])
                fits.append(measure(sys.executable, "-c", script, file_path, kind))
        name = f"a {kind} CSV file of {file_path.stat().st_size / 1e6:.0f} MB"
        for reader, fits in theirs.items():
            report(f"{name}, against {reader}", ours, fits, 1e-6)

    def show(name: str, result: Fit) -> None:
        print(f"  ours on the plain file {name}: {result.seconds:.2f} s, {result.megabytes:.0f} MB")

    show("with --out", measure(*fit, path, "--out", folder / "out"))
    shutil.rmtree(folder / "out")
    body = path.read_bytes().partition(b"\n")[2]
    with path.open("ab") as longer:
        longer.writelines([body] * 9)
    show("with ten times the rows", measure(*fit, path))
    few = "--components", str(COMPONENTS), "--out", folder / "out"
    show(f"with those, {COMPONENTS} components and --out", measure(*fit, path, *few))
