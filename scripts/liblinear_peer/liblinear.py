"""LIBLINEAR, through its authors' package."""

import ctypes
from typing import Any

import numpy as np
from liblinear import liblinearutil

from worker.call import Array
from worker.linear_svm import Examples, Hints, Solver, arguments, solve

__all__ = ["prepare", "solve"]


def prepare(hints: Hints, **inputs: Any) -> dict[str, Any]:  # noqa: ANN401
    """The rows are put in LIBLINEAR's own form here, as its reader of files would put them."""
    examples, c_library = Examples(**inputs), ctypes.CDLL(None)
    problem = liblinearutil.problem(examples.y, examples.x)
    models = 1 if len(examples.classes) == 2 else len(examples.classes)

    def train(solver: Solver) -> Array:
        # It shuffles by the C library's generator, and every call must take the same path.
        c_library.srand(1)
        options = f"-q -s {1 if solver.is_dual else 2} -e {solver.tolerance} -c {examples.penalty}"
        model = liblinearutil.train(problem, options)
        weights: Array = np.ctypeslib.as_array(model.w, (problem.n, models)).T.copy()
        return weights

    return arguments(hints, examples, train)
