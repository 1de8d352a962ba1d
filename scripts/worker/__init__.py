"""The one worker that every peer in Python runs, and what their solvers share.

A peer is a package with a module for each workload that it offers, named after that workload.
Each has `solve(call, **inputs, **parameters)`, which returns the answer's arrays by name. Two more
functions are optional, and each runs once, untimed:

- `start(dtype)` returns details for the report.
- `prepare(hints, **inputs, **parameters)` returns the arguments that `solve` gets instead.
"""

import os

from .protocol import serve

__all__ = ["THREADS", "serve"]

# The harness gives each worker its number of threads here, which not every library reads itself.
THREADS = int(os.environ.get("OMP_NUM_THREADS", "1"))
