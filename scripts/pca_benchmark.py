"""Races `cortexbench pca` and the Python package against pandas, polars, scikit-learn and Dask.

`cargo xtask pca-benchmark --install-deps` builds what it needs and runs it. It takes about 20
minutes, and 3 GB in the temporary folder. Rounds alternate, and a ratio is the median of theirs.
"""

import argparse
import tempfile
from pathlib import Path

from pca_races import cluster, csv_file, in_memory, leading

RACES = {
    "memory": in_memory.race,
    "csv": csv_file.race,
    "leading": leading.race,
    "dask": cluster.race,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="cargo xtask pca-benchmark")
    parser.add_argument("built", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", choices=RACES, action="append", help="one race; may be repeated")
    arguments = parser.parse_args()
    for name in arguments.only or RACES:
        with tempfile.TemporaryDirectory() as folder:
            RACES[name](arguments.built, Path(folder))


if __name__ == "__main__":
    main()
