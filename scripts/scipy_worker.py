"""Starts the scipy variant.

To race a solver of your own, copy the folder scripts, change a module in scipy_peer, and run:

    cargo xtask bench --external 'mine=target/venv/bin/python my_copy/scipy_worker.py'
"""

from pathlib import Path

import scipy
from threadpoolctl import threadpool_info

import scipy_peer
from worker import serve


def describe_libraries() -> dict[str, str]:
    details = {"scipy": scipy.__version__}
    for pool in threadpool_info():
        if pool["user_api"] == "blas" and Path(pool["filepath"]).parent.name != "numpy.libs":
            details["blas"] = f"{pool['internal_api']} {pool['version']}"
            details["kernel"] = str(pool.get("architecture"))
    return details


if __name__ == "__main__":
    serve(scipy_peer, describe_libraries)
