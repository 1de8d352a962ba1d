"""Starts the faiss variant."""

import os
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_info

from worker import serve


def describe_libraries() -> dict[str, str]:
    details = {"faiss": faiss.__version__}
    for pool in threadpool_info():
        if pool["user_api"] == "blas" and Path(pool["filepath"]).parent.name != "numpy.libs":
            details["kernel"] = str(pool.get("architecture"))
    return details


if __name__ == "__main__":
    # FAISS comes with an old OpenBLAS, which takes SSE kernels on a processor that it does not
    # know. That is a third of the speed, so the right kernels are named before it loads.
    levels = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    if "X86_V3" in levels:
        os.environ.setdefault("OPENBLAS_CORETYPE", "SkylakeX" if "X86_V4" in levels else "Haswell")

    import faiss

    import faiss_peer

    serve(faiss_peer, describe_libraries)
