"""Timing a command or a fit, and reporting a race."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Estimator: TypeAlias = Any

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


class Fit(NamedTuple):
    seconds: float
    eigenvalues: list[float]
    megabytes: float = 0.0
    components: list[list[float]] | None = None


def measure(*command: str | Path) -> Fit:
    result = json.loads(subprocess.check_output([sys.executable, "-S", "-c", MEASURE, *command]))
    megabytes = result["peak"] / 1e6
    return Fit(result["seconds"], result["eigenvalues"], megabytes, result.get("components"))


def time_fit(pca: Estimator, call: Callable[[Estimator], object], calls: int = 1) -> Fit:
    """In this process."""
    time.sleep(SETTLE_SECONDS)
    start = time.perf_counter()
    for _ in range(calls):
        call(pca)
    seconds = (time.perf_counter() - start) / calls
    return Fit(seconds, pca.explained_variance_.tolist(), components=pca.components_.tolist())


def report(name: str, ours: list[Fit], theirs: list[Fit], tolerance: float) -> None:
    np.testing.assert_allclose(ours[0].eigenvalues, theirs[0].eigenvalues, rtol=tolerance)
    report_times(name, ours, theirs)


def report_times(name: str, ours: list[Fit], theirs: list[Fit]) -> None:
    ratios = [their.seconds / our.seconds for our, their in zip(ours, theirs, strict=True)]
    times = [median(fit.seconds for fit in fits) for fits in (ours, theirs)]
    print(
        f"{name}: ours {times[0]:.3g} s, theirs {times[1]:.3g} s, "
        f"{median(ratios):.2f}× (from {min(ratios):.2f} to {max(ratios):.2f})",
        flush=True,
    )
    if ours[0].megabytes:
        print(
            f"  peak memory: ours {ours[0].megabytes:.0f} MB, theirs {theirs[0].megabytes:.0f} MB"
        )
