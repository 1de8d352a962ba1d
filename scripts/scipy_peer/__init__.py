"""A module for each workload that the scipy variant offers.

Each has `solve(call, **inputs, **parameters)`, which returns the answer's arrays by name. It may
also have `start(dtype)`, which runs once, untimed, and returns details for the report. If
it has `prepare(hints, **inputs, **parameters)`, that also runs once, untimed, and returns the
arguments that `solve` gets instead.
"""

WORKLOADS = (
    "pca",
    "svd3",
    "kmeans",
    "spectral",
    "srr",
    "motion",
    "liblinear",
    "rbm",
)
